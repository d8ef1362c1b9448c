"""What the words in a link mean, and which words must not stand outside one."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from itertools import count
from typing import Any

from cardprint.common.files import shipped
from cardprint.common.records import to_record
from cardprint.common.yaml_tree import Entries, read_tree
from cardprint.language.limits import MAX_FILE_BYTES
from cardprint.language.tree import CARD, CARDS, NUMBER, RANK, SUIT, TRAIT, TRUTH, Type, list_of

RANK_SIGNS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUIT_SIGNS = "♣♦♥♠"
SUIT_LETTERS = "CDHS"
CardKind = tuple[int, int]  # A rank and a suit.
LACKING = 254  # In place of the rank or suit of a card that has none.
JOKER: CardKind = (LACKING, LACKING)
JOKER_WORDS = ("joker", "jokers", "jk")
COMPARISON = Type("comparison")
COMPARISONS = ("<", "<=", "==", ">=", ">")  # In the order of their values in the lexicon.
ORDINARY_CARD = re.compile(r"(10|[2-9ATJQK])([♣♦♥♠CDHS])\ufe0f?", re.IGNORECASE)
NUMBERED_CARD = re.compile(r"([1-9][0-9]{0,2})\.([1-9][0-9]{0,2})")
ARTICLE = re.compile(r"^(?:an?|the|any|every|each|your) ")
FIGURES = re.compile(r"([0-9]{1,9})(?:st|nd|rd|th)?")
LIST_SEPARATOR = re.compile(r"\s*,\s*(?:(?:and then|and|or|then)\s+)?|\s+(?:and then|and|or|then)\s+")


@dataclass(frozen=True)
class Value:
    type: Type
    value: Any


OwnWords = Mapping[str, Value]  # The names and traits of a designer's cards.


@dataclass
class _Words:
    watched: dict[str, int] = field(default_factory=dict)
    others: dict[str, int] = field(default_factory=dict)


@cache
def _groups() -> dict[str, _Words]:
    path = shipped("rules") / "lexicon.yaml"
    tree = read_tree(path, MAX_FILE_BYTES)
    assert isinstance(tree, Entries)
    return {str(name): to_record(words, _Words, str(path)) for name, words in tree.entries.items()}


@cache
def vocabulary() -> dict[str, Value]:
    return {
        word: Value(Type(name), bool(value) if name == TRUTH.name else value)
        for name, words in _groups().items()
        for word, value in (words.watched | words.others).items()
    }


def read_card(text: str) -> tuple[int, int] | None:
    """The rank and suit of AS, 10♦, JK or GROUP.MEMBER. A letter or family counts as a rank."""
    if text.lower() in JOKER_WORDS:
        return JOKER
    if match := ORDINARY_CARD.fullmatch(text):
        rank, suit = match[1].upper().replace("T", "10"), match[2].upper()
        return RANK_SIGNS.index(rank), (SUIT_SIGNS + SUIT_LETTERS).index(suit) % len(SUIT_SIGNS)
    if match := NUMBERED_CARD.fullmatch(text):
        return int(match[1]) - 1, int(match[2]) - 1
    return None


def cards_in(value: Value) -> tuple[CardKind, ...]:
    if value.type == CARD:
        return (value.value,)
    return tuple(value.value) if value.type == CARDS else ()


def read_words(words: str, own: OwnWords | None = None) -> Value | None:
    """The value of one word or phrase, or of a list of them that are all of one type."""
    words = " ".join(words.lower().split())
    if own:
        return _read_own(words, own)
    if words in vocabulary():
        return vocabulary()[words]
    phrases = [each for phrase in LIST_SEPARATOR.split(words) for each in _spelt_out(phrase)]
    if len(phrases) == 1 and not _read_phrase(phrases[0]):
        phrases = phrases[0].split() or [""]
    values = [value for phrase in phrases if (value := _read_phrase(phrase))]
    if len(values) < len(phrases) or len({value.type for value in values}) != 1:
        return None
    if len(values) == 1:
        return values[0]
    return Value(list_of(values[0].type), tuple(value.value for value in values))


def _read_own(words: str, own: OwnWords) -> Value | None:
    """A game with cards of its own has no ordinary cards, ranks or suits."""

    def look_up(phrase: str) -> Value | None:
        return own.get(phrase) or own.get(ARTICLE.sub("", phrase))

    if whole := look_up(words):
        return whole
    phrases = LIST_SEPARATOR.split(words)
    values = [value for phrase in phrases if (value := look_up(phrase))]
    if len(values) == len(phrases) and all(value.type in (CARD, CARDS) for value in values):
        return Value(CARDS, tuple(card for value in values for card in cards_in(value)))
    values = [value for phrase in phrases if (value := look_up(phrase) or read_words(phrase))]
    if len(values) == len(phrases) and all(value.type == TRAIT for value in values):
        return values[0] if len(values) == 1 else Value(list_of(TRAIT), tuple(each.value for each in values))
    usual = read_words(words)
    return None if usual and (usual.type.item or usual.type) in (CARD, RANK, SUIT) else usual


def _spelt_out(phrase: str) -> list[str]:
    """Each rank of a range such as "twos to eights". It may pass from kings to aces."""
    ends = [_read_phrase(end) for end in phrase.split(" to ", 1)]
    ranks = [end.value for end in ends if end and end.type == RANK]
    if len(ranks) != 2:
        return [phrase]
    steps = range((ranks[1] - ranks[0]) % len(RANK_SIGNS) + 1)
    return [_spell(RANK, (ranks[0] + step) % len(RANK_SIGNS)) for step in steps]


def _read_phrase(phrase: str) -> Value | None:
    known = vocabulary()
    if phrase in known:
        return known[phrase]
    if card := read_card(phrase):
        return Value(CARD, card)
    if figures := FIGURES.fullmatch(phrase):
        return Value(NUMBER, int(figures[1]))
    if match := re.fullmatch(r"(?:(?:an?|the) )+(.+)", phrase):
        return _read_phrase(match[1])
    if match := re.fullmatch(r"(\w+)(-| of | )(\w+)", phrase):
        first, second = _read_phrase(match[1]), _read_phrase(match[3])
        return _join(first, match[2], second) if first and second else None
    return None


def _join(first: Value, joint: str, second: Value) -> Value | None:
    if joint == " of " and second.type == SUIT and first.type == RANK:
        return Value(CARD, (first.value, second.value))
    if joint == " of " and second.type == SUIT and first.type == NUMBER and 2 <= first.value <= 10:
        return Value(CARD, (first.value - 1, second.value))
    if first.type == second.type == NUMBER and joint != " of ":
        if first.value in range(20, 100, 10) and second.value < 10:
            return Value(NUMBER, first.value + second.value)
        if second.value == 100:
            return Value(NUMBER, first.value * second.value)
    return None


@cache
def _watched() -> re.Pattern[str]:
    words = sorted((word for group in _groups().values() for word in group.watched), key=len, reverse=True)
    endings = defaultdict(list)  # By first letter, so that few are tried at any one place.
    for word in (word for word in words if word not in SUIT_SIGNS):
        endings[word[0]].append(re.escape(word[1:]))
    spelt = "|".join(f"{first}(?:{'|'.join(rests)})" for first, rests in endings.items())
    return re.compile(rf"(?:\b(?:10|[2-9AJQK]))?[{SUIT_SIGNS}]|[0-9]+|\b(?=\w)(?:{spelt})\b", re.IGNORECASE)


def watched_words(text: str) -> Iterator[str]:
    return (match[0] for match in _watched().finditer(text))


def other_words(value: Value, own: OwnWords | None = None) -> list[str]:
    """Words for a different value of the same type: one wording, or for a list one for each item changed."""
    kind = value.type.item or value.type
    items = list(value.value) if value.type.item else [value.value]
    if own and kind == CARD:
        names = {each.value: word for word, each in own.items() if each.type == CARD}
        others = [word for card, word in names.items() if card not in items]
        swapped = [*(names[card] for card in items[1:]), *others[:1]]
        return [", ".join(swapped)] if swapped else []
    wordings = []
    for index, item in enumerate(items):
        changed = [*items[:index], _another(kind, item, items), *items[index + 1 :]]
        wordings.append(", ".join(_spell(kind, each) for each in changed))
    return wordings


def _another(kind: Type, value: Any, taken: list[Any]) -> Any:
    if kind == NUMBER:
        return next(number for number in count(value + 1) if number not in taken)
    if kind == CARD and value == JOKER:
        others = [(rank, 0) for rank in range(len(RANK_SIGNS))]
    elif kind == CARD:
        others = [((value[0] + step) % len(RANK_SIGNS), value[1]) for step in range(1, len(RANK_SIGNS))]
    else:
        others = [each.value for each in vocabulary().values() if each.type == kind and each.value != value]
    return next((other for other in others if other not in taken), others[0])


def _spell(kind: Type, value: Any) -> str:
    if kind == CARD and value == JOKER:
        return JOKER_WORDS[0]
    if kind == CARD:
        rank, suit = value
        is_ordinary = rank < len(RANK_SIGNS) and suit < len(SUIT_SIGNS)
        return RANK_SIGNS[rank] + SUIT_SIGNS[suit] if is_ordinary else f"{rank + 1}.{suit + 1}"
    if kind == NUMBER:
        return str(value)
    return next(word for word, each in vocabulary().items() if each == Value(kind, value))
