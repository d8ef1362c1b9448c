"""Other words for a link, in the same style as those that it has."""

import re

from cardprint.common.capitals import capitalised
from cardprint.language.lexicon import RANK_SIGNS, SUIT_SIGNS, Value, read_words, vocabulary
from cardprint.language.tree import CARD, NUMBER, RANK

NUMBERS_OFFERED = 12
ORDINALS = (
    "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth", "eleventh",
    "twelfth", "thirteenth",
)  # fmt: skip
ARTICLE = re.compile(r"(an?|the) ", re.IGNORECASE)


def alternatives(words: str, value: Value) -> list[str]:
    """A few to choose from. Any others can be typed."""
    if value.type == NUMBER:
        first = max(1, value.value - NUMBERS_OFFERED // 2)
        values = [Value(NUMBER, number) for number in range(first, first + NUMBERS_OFFERED)]
    elif value.type == CARD and read_words(words):
        values = [Value(CARD, (rank, value.value[1])) for rank in range(len(RANK_SIGNS))]
    else:
        known = {each for each in vocabulary().values() if each.type == value.type}
        # Cards of a game's own have to be listed, so one word cannot change to them or from them.
        own_cards = read_words("own cards")
        alike = (each for each in known if (each == own_cards) == (value == own_cards))
        values = sorted(alike, key=lambda each: each.value)
    spelt = (restyled(words, each) for each in values)
    return [each for each in spelt if each]


def restyled(words: str, value: Value) -> str | None:
    """Figures stay figures, "highest" becomes "lowest", and a capital letter stays."""
    old = read_words(words)
    if old == value:
        return words
    new = _spelt(words.lower(), old, value) if old and old.type == value.type else None
    return with_case_of(words, new) if new and read_words(new) == value else None


def with_case_of(old: str, new: str) -> str:
    starts_sentence = old[:1].isupper() and old[1:2].islower()
    return capitalised(new) if starts_sentence else new


def _spelt(words: str, old: Value, value: Value) -> str | None:
    if value.type == CARD:
        rank, suit = value.value
        is_ordinary = rank < len(RANK_SIGNS) and suit < len(SUIT_SIGNS)
        return RANK_SIGNS[rank] + SUIT_SIGNS[suit] if is_ordinary else None
    same, others = _words_for(old), _words_for(value)
    if value.type == NUMBER:
        if words in ORDINALS and 1 <= value.value <= len(ORDINALS):
            return ORDINALS[value.value - 1]
        return others[0] if others and not words[0].isdigit() else str(value.value)
    if not others:
        return None
    if value.type == RANK:
        is_plural = words.endswith("s")
        word = next((each for each in others if each.endswith("s") == is_plural), others[0])
        if ARTICLE.match(words) and not word.endswith("s"):
            return f"{'an' if word[0] in 'aeiou' else 'a'} {word}"
        return word
    place = same.index(words) if words in same else 0
    return others[place] if place < len(others) else others[0]


def _words_for(value: Value) -> list[str]:
    return [word for word, each in vocabulary().items() if each == value]
