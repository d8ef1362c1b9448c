"""Part of a position, and what happens in it, as plain data for a diagram."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from cardprint.common.capitals import capitalised
from cardprint.common.catalogue import tr_label
from cardprint.engine.deck import ORDINARY_DECK, Deck
from cardprint.engine.layout import Layout
from cardprint.engine.phrases import phrase
from cardprint.engine.state import TURNED_DOWN, State
from cardprint.language.model import FACE_DOWN, Shown, Zone
from cardprint.language.source import Arrangement, Spread
from cardprint.language.tree import PLAYER


@dataclass(frozen=True)
class Pile:
    cards: tuple[int, ...] = ()  # Bottom first.
    face_down: frozenset[int] = frozenset()
    spread: Spread = "squared"
    label: str = ""
    counters: int | None = None
    slot: int | None = None
    owner: int | None = None
    name: str = ""  # In a sentence: "column 3".
    noun: str = ""  # Beside its owner: "Hand".
    is_cut: bool = False  # Some of its cards are left out, for want of room.

    @property
    def showing(self) -> tuple[int, ...]:
        cards = self.cards[-1:] if self.spread == "squared" else self.cards
        return tuple(card for card in cards if card not in self.face_down)


@dataclass(frozen=True)
class Group:
    label: str
    piles: tuple[Pile, ...]
    arrange: Arrangement = "across"
    per_row: int | None = None
    is_cut: bool = False  # Some of its piles are left out.
    peaks: int = 1  # How many pyramids stand side by side: the piles of a grid's first row.


@dataclass(frozen=True)
class Arrow:
    """Cards, or counters, going from one slot to another."""

    source: int
    target: int
    cards: tuple[int, ...] = ()
    onto: int | None = None  # The card that they land on, if it is not the target's last.
    is_legal: bool | None = None  # With a tick or a cross.


@dataclass(frozen=True)
class ShownBadge:
    label: str
    value: str = ""
    suit: int | None = None
    card: int | None = None  # It is pinned to this card,
    seat: int | None = None  # or to this player, or else it lies on the table.


@dataclass(frozen=True)
class Bubble:
    seat: int
    words: str
    # What the words name, which is drawn beside them for a child who cannot read.
    card: int | None = None
    rank: int | None = None
    suit: int | None = None
    is_refusal: bool = False  # The speaker was asked for that, and has none.


@dataclass(frozen=True)
class Scene:
    rows: tuple[tuple[Group, ...], ...]
    marked: frozenset[int] = frozenset()
    position: tuple[object, ...] = field(default=(), compare=False, repr=False)  # The whole table.
    deck: Deck = field(default=ORDINARY_DECK, compare=False, repr=False)
    arrows: tuple[Arrow, ...] = ()
    are_choices: bool = False  # The arrows are moves that could be made.
    ticked: frozenset[int] = frozenset()
    crossed: frozenset[int] = frozenset()
    is_legal: bool | None = None  # The whole scene has a tick or a cross.
    seats: tuple[int, ...] = ()  # Those who sit round the table.
    has_partners: bool = False  # Everybody is seated, and each must face the player opposite.
    badges: tuple[ShownBadge, ...] = ()
    bubbles: tuple[Bubble, ...] = ()
    beside: "Scene | None" = None  # The table afterwards, or the near miss.
    caption_words: tuple[tuple[str, str], ...] = ()

    @property
    def frames(self) -> tuple["Scene", ...]:
        return (self, self.beside) if self.beside else (self,)

    @property
    def piles(self) -> Iterator[Pile]:
        return (pile for row in self.rows for group in row for pile in group.piles)

    @property
    def ringed(self) -> frozenset[int]:
        return self.marked | self.ticked | self.crossed

    def filled(self, caption: str) -> str:
        """With {right}, {wrong} and {why} put into words."""
        for name, words in self.caption_words:
            caption = caption.replace(f"{{{name}}}", words)
        return caption


def group_of(layout: Layout, state: State, shown: Shown, slots: tuple[int, ...]) -> Group:
    if not slots:
        return Group(tr_label(shown.label or ""), ())
    place = layout.places[slots[0]]
    declared = place.declared
    english = declared.label if isinstance(declared, Zone) else declared.words
    label = tr_label(english)
    by_player = declared.key == PLAYER and len(slots) > 1
    is_a_share = isinstance(declared, Zone) and declared.has_several and declared.key == PLAYER
    if is_a_share and len(slots) > 1:
        by_player = False
        if all(layout.places[slot].index == place.index for slot in slots):
            label = phrase("owned", player=layout.key_name(PLAYER, place.index), label=english)
    elif declared.key == PLAYER:
        label = "" if by_player else place.name
    piles = tuple(_pile(layout, state, slot, shown, by_player) for slot in slots)
    if is_a_share:  # They keep their layout, and are not set at a seat.
        piles = tuple(replace(pile, owner=None) for pile in piles)
    is_grid = isinstance(declared, Zone) and declared.across
    per_row = max(layout.places[slot].column for slot in slots) if is_grid else None
    label = "" if shown.label == "-" else tr_label(shown.label or "") or label
    peaks = sum(layout.places[slot].row == 1 for slot in slots) if is_grid else 1
    return Group(capitalised(label), piles, shown.arrange, per_row, peaks=max(peaks, 1))


def _pile(layout: Layout, state: State, slot: int, shown: Shown, named: bool) -> Pile:
    place = layout.places[slot]
    label = layout.key_name(PLAYER, place.index) if named else ""
    pile = Pile(label=label, slot=slot, owner=place.owner, name=place.name)
    if not isinstance(place.declared, Zone):
        return replace(pile, counters=state[slot], noun=capitalised(tr_label(place.declared.words)))
    cards, spread = state[slot], shown.spread or place.declared.spread
    if shown.face:
        down = frozenset(cards if shown.face == "down" else ())
    else:
        down = frozenset(card for card in cards if place.face == FACE_DOWN or card in state[TURNED_DOWN])
    noun = capitalised(tr_label(place.declared.label))
    return replace(pile, cards=tuple(cards), face_down=down, spread=spread, noun=noun)
