"""A move with its picks by name, and the way to and from the tuple that compiled rules take."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

from cardprint.engine.program import Program
from cardprint.engine.state import Move, State
from cardprint.language.tree import CARD, Type


class HiddenCard(NamedTuple):
    """A card that can be pointed at, but not seen."""

    pile: int
    position: int  # From the bottom, from 0.


# A card is a row of the deck, a pile a slot of the layout, and a player a seat from 0.
PickValue: TypeAlias = "int | HiddenCard | tuple[PickValue, ...]"


@dataclass(frozen=True)
class Pick:
    name: str
    type: Type
    value: PickValue
    # The fewest and the most. If it has them, `value` is the cards to choose from, and not yet a choice.
    sizes: tuple[int, int] | None = None


@dataclass(frozen=True)
class NamedMove:
    rule: str
    picks: tuple[Pick, ...] = ()

    @property
    def is_open(self) -> bool:
        """Whether a group of cards has still to be chosen, with `choosing`."""
        return bool(self.picks and self.picks[-1].sizes)

    def choosing(self, cards: Iterable[PickValue]) -> "NamedMove":
        last = self.picks[-1]
        return NamedMove(self.rule, (*self.picks[:-1], Pick(last.name, last.type, tuple(cards))))

    def __getitem__(self, name: str) -> PickValue:
        return {pick.name: pick.value for pick in self.picks}[name]


def map_cards(value: Any, kind: Type, change: Callable[[Any], Any]) -> Any:
    """The value with each card in it changed, and each list a tuple."""
    if kind.item:
        return tuple(map_cards(item, kind.item, change) for item in value)
    return change(value) if kind == CARD else value


def cards_in(value: Any, kind: Type) -> list[Any]:
    """Each card in the value, however deep in lists."""
    if kind.item:
        return [card for item in value for card in cards_in(item, kind.item)]
    return [value] if kind == CARD else []


def picked_cards(program: Program, move: Move) -> list[int]:
    picks = zip(program.game.rules[move[0]].bindings, move[1:], strict=True)
    return [card for clause, value in picks for card in cards_in(value, clause.type)]


def named_move(program: Program, move: Move) -> NamedMove:
    rule = program.game.rules[move[0]]
    picks = (
        Pick(name, clause.type, map_cards(value, clause.type, int))
        for name, clause, value in zip(rule.pick_names, rule.bindings, move[1:], strict=True)
    )
    return NamedMove(rule.id, tuple(picks))


def compiled_move(program: Program, state: State, move: NamedMove) -> Move:
    def found(card: int | HiddenCard) -> int | None:
        if not isinstance(card, HiddenCard):
            return card
        if card.pile in program.layout.piles and 0 <= card.position < len(state[card.pile]):
            return int(state[card.pile][card.position])
        return None

    def compiled(value: Any, kind: Type) -> Any:
        if not kind.item:
            return found(value) if kind == CARD else value
        items = tuple(compiled(item, kind.item) for item in value)
        are_cards = kind.item == CARD and all(item in range(len(program.deck)) for item in items)
        return bytes(items) if are_cards else items

    return (program.rule_index[move.rule], *(compiled(pick.value, pick.type) for pick in move.picks))


def same_pick(one: Any, other: Any) -> bool:
    """Several things that are picked together may be given in any order."""
    if isinstance(one, bytes | tuple) and isinstance(other, bytes | tuple):
        return len(one) == len(other) and all(any(same_pick(a, b) for b in other) for a in one)
    return bool(one == other)
