"""The pack that a game's sentences make: several packs, a stripped one, or one with jokers."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from cardprint.common.errors import InputError, did_you_mean
from cardprint.common.yaml_tree import Text
from cardprint.language.lexicon import JOKER, RANK_SIGNS, SUIT_SIGNS, CardKind, Value
from cardprint.language.limits import MAX_CARDS
from cardprint.language.source import PackSource
from cardprint.language.tree import CARD, NUMBER, RANK, SUIT

ORDINARY_CARDS = tuple((rank, suit) for suit in range(len(SUIT_SIGNS)) for rank in range(len(RANK_SIGNS)))

Link = tuple[str, str]  # A rule and a name.


@dataclass(frozen=True)
class DeclaredPack:
    cards: tuple[CardKind, ...]  # A card is listed once for each copy.
    links: tuple[Link, ...] = ()  # All that made it.
    needs: tuple[Link, ...] = ()  # Those that ask for more than one pack holds, which the panel must repeat.

    @cached_property
    def copies(self) -> Counter[CardKind]:
        return Counter(self.cards)

    @property
    def has_twins(self) -> bool:
        return len(self.copies) < len(self.cards)


def declared_pack(
    sources: dict[str, PackSource], links: dict[str, dict[str, Value]], whole: Sequence[CardKind]
) -> DeclaredPack:
    """Whatever order the sentences come in, cards are taken out of every pack, and jokers go in last."""
    maker = _Maker(links, whole)
    for rule, source in sources.items():
        maker.follow(rule, source)
    return maker.pack()


class _Maker:
    def __init__(self, links: dict[str, dict[str, Value]], whole: Sequence[CardKind]) -> None:
        self.links = links
        self.cards = list(whole)
        self.numbers: dict[str, tuple[int, Text]] = {}
        self.used: list[Link] = []
        self.needs: list[Link] = []

    def follow(self, rule: str, source: PackSource) -> None:
        for key, name in (("packs", source.packs), ("jokers", source.jokers)):
            if name is not None:
                self.set_number(rule, key, name)
        for names, are_kept in ((source.only, True), (source.without, False)):
            if names:
                self.strip(rule, [names] if isinstance(names, Text) else names, are_kept)

    def value(self, rule: str, name: Text) -> Value:
        if name not in self.links[rule]:
            hint = f"Link the words that give it, as [words](name). {did_you_mean(name, self.links[rule])}"
            raise InputError(name.problem(f"this sentence has no link '{name[:40]}'", hint.strip()))
        self.used.append((rule, str(name)))
        return self.links[rule][name]

    def set_number(self, rule: str, key: str, name: Text) -> None:
        value = self.value(rule, name)
        if value.type != NUMBER:
            message = f"'{name}' is {value.type}, but '{key}' needs a number"
            raise InputError(name.problem(message, f"Write [two]({name}) {key}."))
        if key in self.numbers:
            message = f"line {self.numbers[key][1].line} has already said how many {key} there are"
            raise InputError(name.problem(message, "Say it once. A variant replaces that rule by its id."))
        self.numbers[key] = (value.value, name)
        if value.value > (1 if key == "packs" else 0):
            self.needs.append((rule, str(name)))

    def strip(self, rule: str, names: list[Text], are_kept: bool) -> None:
        named: set[CardKind] = set()
        for name in names:
            named |= self.cards_named(name, self.value(rule, name))
        self.cards = [card for card in self.cards if (card in named) == are_kept]
        if not self.cards:
            raise InputError(names[0].problem("this leaves no cards in the pack", "Take out fewer."))

    def cards_named(self, name: Text, value: Value) -> set[CardKind]:
        kind = value.type.item or value.type
        items = value.value if value.type.item else [value.value]
        if kind not in (CARD, RANK, SUIT):
            hint = "A rank is a plural, as in [twos to eights] or [eights, nines and tens]."
            raise InputError(name.problem(f"'{name}' is {value.type}, not cards, ranks or suits", hint))
        if kind == CARD:
            found = {card for card in self.cards if card in items}
        else:
            place = 0 if kind == RANK else 1
            found = {card for card in self.cards if card[place] in items}
        if not found:
            hint = "Name cards that are in it. It has jokers only where 'jokers' adds them."
            raise InputError(name.problem(f"the pack has none of the cards that '{name}' names", hint))
        return found

    def pack(self) -> DeclaredPack:
        packs, jokers = self.number("packs", 1), self.number("jokers", 0)
        size = len(self.cards) * packs + jokers
        if not packs or size > MAX_CARDS:
            _, name = self.numbers.get("packs") or self.numbers["jokers"]
            message = f"this makes {size:,} cards from {packs:,} packs"
            raise InputError(name.problem(message, f"Use at least one pack, and at most {MAX_CARDS} cards."))
        return DeclaredPack((*self.cards * packs, *[JOKER] * jokers), tuple(self.used), tuple(self.needs))

    def number(self, key: str, usual: int) -> int:
        return self.numbers[key][0] if key in self.numbers else usual
