"""Words in, pairs of letter cards out."""

import re
from dataclasses import replace
from itertools import cycle

from cardprint.common.errors import InputError, Problem, did_you_mean
from cardprint.common.mentions import option
from cardprint.common.yaml_tree import Text
from cardprint.packs.checker import Checker, first_seen
from cardprint.packs.colours import RAINBOW, side_colours
from cardprint.packs.model import Card, Case, Group, Pairs
from cardprint.packs.people import are_people, is_given_name
from cardprint.packs.records import AlphabetFile, FoundPhoto, Word, word_in
from cardprint.packs.spelling import (
    SPLIT_DIGRAPH,
    as_letter,
    capital,
    find_letter,
    first_letter,
    in_capitals,
    small,
    takes_capital,
    tidy,
    without_accents,
)
from cardprint.packs.warnings import Concern

LONGEST_LETTER = 4


def alphabet_groups(
    record: AlphabetFile, file: str, checker: Checker, pairs: Pairs, case: Case, letters: str | None
) -> list[Group]:
    words, extras = (
        [word_in(each) if isinstance(each, Text) else each for each in part]
        for part in (record.words, record.extras)
    )
    language = checker.language
    checker.count(2 * len(words + extras) if words else 0, file)
    lacks_pictures = not all(isinstance(each.picture, FoundPhoto) or each.picture.strip() for each in words)
    is_register = lacks_pictures and are_people(words, checker.catalogue)  # It needs every picture's name.
    if letters is not None:
        words = _chosen(words, extras, letters, language)
    checker.catalogue = checker.catalogue.among(each.word for each in words if not each.picture.strip())
    groups = []
    seen_words: dict[str, Text] = {}
    seen_letters: dict[str, Text] = {}
    for word, next_colour in zip(words, cycle(RAINBOW)):
        name = checker.text(word.word)
        is_person = is_register and (is_given_name(name) or not checker.catalogue.likely(name))
        picture = checker.card_picture(word.word, word, is_person=is_person)
        own_colour = checker.colour(word.colour)
        letter = _letter(word, language)
        card = with_letter_picked(Card(name, picture), letter, word.word, checker)
        if not card or not checker.is_new(word.word, seen_words):
            continue
        _check_letter(letter, word.word, seen_letters, pairs, checker)
        forms = _forms(letter, card, Case.BOTH, language)
        if pairs is Pairs.CASE:
            first, second = _capital_and_small(card, letter, language)
        else:
            card = replace(card, name=_in_case(name, case, language, is_name=is_register))
            first, second = _pair(card, _forms(letter, card, case, language), pairs)
        if pairs is Pairs.SAME:
            groups.append(Group(forms[0], own_colour or next_colour, (first, second)))
        else:
            colour, other_colour = side_colours(own_colour)
            groups.append(Group(forms[0], colour, (first, replace(second, colour=other_colour))))
    return groups


def with_letter_picked(card: Card, letter: str, where: Text, checker: Checker) -> Card | None:
    """None, with a problem reported, if the letter is not in the card's name."""
    place = _place_of(letter, card.name, where, checker)
    if not place:
        return None
    is_split = bool(SPLIT_DIGRAPH.fullmatch(letter)) and "-" not in card.name[slice(*place)]
    return replace(card, picked=place, is_split=is_split)


def _letter(word: Word, language: str) -> str:
    return as_letter(word.letter) or first_letter(tidy(word.word), language)


def _place_of(letter: str, word: str, where: Text, checker: Checker) -> tuple[int, int] | None:
    if not letter:
        checker.report(where, f"'{word}' has no letter in it", "Write a word here, or remove the line.")
    elif len(letter) > LONGEST_LETTER:
        hint = f"Give one letter, or a group of up to {LONGEST_LETTER} such as 'sh'."
        checker.report(where, f"'{letter[:40]}' is too long to be a letter", hint)
    elif place := find_letter(letter, word, checker.language):
        return place
    else:
        checker.report(
            where, f"'{word}' does not have the letter '{letter}'", "Change the word or the letter."
        )
    return None


def _check_letter(letter: str, where: Text, seen: dict[str, Text], pairs: Pairs, checker: Checker) -> None:
    first = seen.setdefault(small(letter, checker.language), where)
    if first is not where:
        message = f"'{tidy(where)}' has the same letter as '{tidy(first)}' ({first_seen(first)})"
        if pairs is Pairs.SAME:
            hint = "Only twin cards will match, unless you give each word its own letter: 'x - Fox'."
            checker.warn(Concern.SHARED_LETTER, where, message, hint)
        else:
            checker.report(where, message, f"With {option('pairs', pairs)}, a letter can have only one word.")
    if pairs is Pairs.CASE and letter.upper() == letter.lower():
        checker.report(
            where, f"'{letter}' has no capital and small forms", f"Use {option('pairs', 'same')} or picture."
        )


def _forms(letter: str, card: Card, case: Case, language: str) -> tuple[str, ...]:
    """The ways of writing the letter that its cards show."""
    big, little = capital(letter, language), small(letter, language)
    if case is Case.CAPITAL:
        return (in_capitals(letter, language),)
    has_capital = big != little and takes_capital(letter, language, starts_word=card.picked[0] == 0)
    return (big, little) if case is Case.BOTH and has_capital else (little,)


def _in_case(word: str, case: Case, language: str, *, is_name: bool) -> str:
    if case is Case.CAPITAL:
        return in_capitals(word, language)
    # A name, or a German noun, is misspelt without its capital.
    if case is Case.SMALL and not is_name and language != "de":
        return small(word, language)
    return word


def _pair(card: Card, forms: tuple[str, ...], pairs: Pairs) -> tuple[Card, Card]:
    if pairs is Pairs.PICTURE:
        return Card(forms[0], None, forms, shows_word=False), card
    twin = replace(card, letters=forms)
    return twin, twin


def _capital_and_small(card: Card, letter: str, language: str) -> tuple[Card, Card]:
    start, end = card.picked
    before, written, after = card.name[:start], card.name[start:end], card.name[end:]
    if takes_capital(letter, language, starts_word=not before):
        big = capital(letter, language)
        with_big = card.name if before else capital(written, language) + after
    else:
        big, with_big = in_capitals(letter, language), in_capitals(card.name, language)
    with_little = before + small(written, language) + after
    little = small(letter, language)
    return replace(card, name=with_big, letters=(big,)), replace(card, name=with_little, letters=(little,))


def _chosen(words: list[Word], extras: list[Word], letters: str, language: str) -> list[Word]:
    """The words for a name such as 'Zoë', or for a list such as 'a,sh,ch', in that order and once each."""
    is_list = "," in letters or bool(re.fullmatch("[aeiou][-_]e", letters.strip()))
    by_letter: dict[str, list[Word]] = {}
    for word in words + extras if is_list else words:
        by_letter.setdefault(small(_letter(word, language), language), []).append(word)
    asked = small(tidy(letters), language)
    parts = (
        [part.strip().replace("_", "-") for part in asked.split(",")]
        if is_list
        else _spelt_out(asked, list(by_letter))
    )
    # Final sigma is the letter sigma, and ë is e in a pack that has no ë.
    wanted = [part if part in by_letter else without_accents(part).casefold() for part in parts if part]
    wanted = list(dict.fromkeys(wanted))
    missing = [letter for letter in wanted if letter not in by_letter]
    if missing or not wanted:
        message = f"the pack has no letter {', '.join(map(repr, missing))}" if missing else "names no letter"
        raise InputError(Problem(message, option("letters"), hint=did_you_mean("", by_letter)))
    return [word for letter in wanted for word in by_letter[letter]]


def _spelt_out(name: str, letters: list[str]) -> list[str]:
    parts = []
    while name:
        part = max(
            (letter for letter in letters if letter and name.startswith(letter)), key=len, default=name[0]
        )
        if part in letters or part.isalnum():
            parts.append(part)
        name = name[len(part) :]
    return parts
