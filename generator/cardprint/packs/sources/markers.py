"""What stands round the words of a list: bullets, numbers, letters, full stops and emoji.

A mark that could be part of a word is taken off only if the list as a whole has it.
"""

import re
from functools import cache
from itertools import pairwise

from cardprint.packs.sources.grid import Cell, Row, filled, most
from cardprint.packs.spelling import as_letter, find_letter, tidy
from cardprint.packs.vocabulary import plain, vocabulary

# Word's bullets are in the private use area.
BULLETS = "•◦‣⁃∙·●○■□▪▫◆◇❖➢➤►▶→✓✔☐☑☒\uf020-\uf0ff"
MARKER = re.compile(
    rf"(?:[-*+]\s+)?\[[ xX]?\]\s+|[{BULLETS}]\ufe0f?\s*"
    rf"|(?:[-*+>–—]|\(?[0-9]{{1,4}}[.)]{{1,2}}|#[0-9]{{1,4}})\s+"
)
TIGHT_BULLET = re.compile(r"[-*+>–—](?=\w)")
NUMBER = re.compile(r"\(?([0-9]{1,4})(?:\s*[-–—:.)_]\s*|\s+)(?=[^\W\d])")
NUMBER_IN_LINE = re.compile(r"(?<!\S)\(?([0-9]{1,4})[.)] ?(?=[^\W\d])")
RIME = re.compile("[aeiou]{1,2}[^\\Waeiou]{1,3}e?")  # The -at of cat and hat.
ROMAN = re.compile(r"\(?([ivx]{1,6})[.)]\s+", re.IGNORECASE)
LETTER = r"[^\W\d_](?: ?[^\W\d_])?|[^\W\d_]{3}|[^\W\d_][-_][^\W\d_]|[^\W\d_]{2} ?[^\W\d_]{2}"
LETTER_FIRST = re.compile(rf"[(/]?({LETTER})(?:[.)/:]? ?[-–—=>→]+ ?|[.)/:] ?| ?(?:\.\.\.|…) ?| )(\w.*)")
LETTER_LAST = re.compile(r"(.+) [(/]([^\W\d_]{1,3})[)/]")
EMOJI = "[\u2600-\u27bf\u2b50\U0001f000-\U0001faff][\u2600-\u27bf\U0001f000-\U0001faff\u200d\ufe0f]*"
EMOJI_AT_END = re.compile(rf"^{EMOJI}(?= ?\w)|(?<=[\w ]){EMOJI}$")
WRAPPED = re.compile(r'\*\*(.+)\*\*|"([^"]+)"|“([^“”]+)”|« ?([^«»]+?) ?»')
Entry = dict[str, Cell]
LetterAndWord = tuple[str, str]


def is_letter_of(letter: str, word: str) -> bool:
    letter = as_letter(letter)
    return 0 < len(letter) <= 4 and find_letter(letter, tidy(word), "") is not None


def numbers_count_up(numbers: list[int]) -> bool:
    """They may start again at 1, and a few may be missing."""
    steps = list(pairwise(numbers))
    rising = all(after > before or after == 1 for before, after in steps)
    return rising and most(after == before + 1 for before, after in steps)


def has_marker(text: str) -> bool:
    return bool(MARKER.match(text) or TIGHT_BULLET.match(text) or NUMBER.match(text))


def without_marker(text: str) -> str:
    return _after(MARKER, " ".join(text.split()))


def unmarked(cells: Row, *, keeps_punctuation: bool = False) -> Row:
    """Without bullets, numbers, quotation marks and closing punctuation."""
    texts = [without_marker(tidy(cell)) for cell in cells]
    numbers = [int(found[1]) for found in map(NUMBER.match, texts) if found]
    numerals = [found[1].lower() for found in map(ROMAN.match, texts) if found]
    if most(map(TIGHT_BULLET.match, texts)) and not most(map(_is_ending, texts)):
        texts = [_after(TIGHT_BULLET, text) for text in texts]
    elif 2 * len(numbers) > len(texts) and numbers_count_up(numbers) and not _counts_things(texts):
        texts = [_after(NUMBER, text) for text in texts]
    elif numerals[:2] == ["i", "ii"]:
        texts = [_after(ROMAN, text) for text in texts]
    if not keeps_punctuation and len(texts) > 1 and most(text.endswith((".", ",", ";")) for text in texts):
        texts = [text if "." in text.split(" ")[-1][:-1] else text.rstrip(".,;") for text in texts]
    if not keeps_punctuation and all(map(WRAPPED.fullmatch, texts)):
        texts = [text.strip('*"“”«» ') for text in texts]
    return [cell.holding(text) for cell, text in zip(cells, texts, strict=True)]


def _is_ending(text: str) -> bool:
    """'-ing' is a suffix, and '-Apple' has a bullet."""
    ending = text[1:].rstrip(".,;")
    is_known = plain(ending) in vocabulary().endings or bool(RIME.fullmatch(ending))
    return text[:1] in ("-", "–") and ending.islower() and is_known


def items_in(cell: Cell) -> Row:
    """'1.Apple 2.Bee' and '• Apple • Bee' are two items each."""
    marks = list(NUMBER_IN_LINE.finditer(cell))
    if len(marks) > 1 and marks[0].start() == 0 and numbers_count_up([int(mark[1]) for mark in marks]):
        starts = [mark.start() for mark in marks]
        return [cell.holding(cell[start:end]) for start, end in pairwise([*starts, len(cell)])]
    if re.match(f"[{BULLETS}]", cell):
        return filled(map(cell.holding, re.split(f" (?={cell[0]})", cell)))
    return [cell]


def at_conjunction(cell: Cell) -> Row:
    """'Bee and Cat' gives both, and 'and Cat' gives one."""
    conjunctions = "|".join(map(re.escape, vocabulary().conjunctions))
    return filled(map(cell.holding, re.split(f"(?:^| )(?:{conjunctions}) ", cell, maxsplit=1)))


def _after(pattern: re.Pattern[str], text: str) -> str:
    found = pattern.match(text)
    rest = text[found.end() :] if found else ""
    return rest or text


def _counts_things(texts: list[str]) -> bool:
    """'1 apple, 2 bees, 3 cats' is a counting pack."""
    return all(re.fullmatch(r"[0-9]+ .+", text) for text in texts) and (
        not texts[0].endswith("s") and most(text.endswith("s") for text in texts[1:])
    )


def with_pictures(entries: list[Entry], column: str) -> None:
    """An emoji beside a name is its picture, unless every name has the same one."""
    found = [EMOJI_AT_END.search(entry[column]) for entry in entries]
    is_bullet = len(found) > 1 and all(found) and len({each[0] for each in found if each}) == 1
    for entry, emoji in zip(entries, found, strict=True):
        if emoji and "picture" not in entry:
            name = entry[column]
            entry[column] = name.holding(name[: emoji.start()] + name[emoji.end() :])
            if not is_bullet:
                entry["picture"] = name.holding(emoji[0])


@cache
def _linked() -> re.Pattern[str]:
    links = "|".join(map(re.escape, sorted(vocabulary().links, key=len, reverse=True)))
    return re.compile(rf"({LETTER})(?: (?:{links}) | [-–—] |: | ?= ?)(.+)", re.IGNORECASE)


def linked_letter(text: str) -> LetterAndWord | None:
    """The letter and the word of 'sh - Sheep' or 'A comme Avion'."""
    found = _linked().fullmatch(text)
    return (found[1], found[2]) if found and is_letter_of(found[1], found[2]) else None


def with_letters(entries: list[Entry]) -> None:
    """Take the letter out of each word that has one written beside it."""
    words = [entry["word"] for entry in entries]
    for entry, word, pair in zip(entries, words, _letters_and_words(words), strict=True):
        if pair:
            entry["letter"], entry["word"] = map(word.holding, pair)


def _letters_and_words(words: Row) -> list[LetterAndWord | None]:
    """'A is for Apple' always gives a letter. 'A Apple' and 'Apple (A)' do if the list is written so."""
    linked = [linked_letter(word) for word in words]
    if len(words) < 2:
        return linked
    leading = [pair or _leading_letter(word) for pair, word in zip(linked, words, strict=True)]
    given = [pair for pair in leading if pair]
    if most(leading) and not _start_with_names(given):
        are_initials = most(find_letter(as_letter(letter), word[: len(letter)], "") for letter, word in given)
        are_varied = 2 * len({letter for letter, _ in given}) > len(given)
        if are_initials and are_varied:
            return [pair if pair and (len(pair[0]) == 1 or is_letter_of(*pair)) else None for pair in leading]
        if _are_labels(words):
            return [("", pair[1]) if pair else None for pair in leading]
    trailing = [(found[2], found[1]) for found in map(LETTER_LAST.fullmatch, words) if found]
    if len(trailing) == len(words) and all(is_letter_of(*pair) for pair in trailing):
        return [*trailing]
    return linked


def _leading_letter(text: str) -> LetterAndWord | None:
    found = LETTER_FIRST.fullmatch(text)
    return (found[1], found[2]) if found else None


def _start_with_names(pairs: list[LetterAndWord]) -> bool:
    """The 'Jo' of 'Jo Jones' is no letter, and nor are initials that come in no order."""
    if most(letter.istitle() and len(letter) > 1 and as_letter(letter) == letter for letter, _ in pairs):
        return True
    letters = [letter.lower() for letter, _ in pairs]
    return letters != sorted(letters) and not all(is_letter_of(*pair) for pair in pairs)


def _are_labels(words: Row) -> bool:
    """'a) Dog, b) Cat': the letters only count the items."""
    labels = [re.match(r"\(?([a-zA-Z])[.)] ", word) for word in words]
    return [label and ord(label[1].lower()) - ord("a") for label in labels] == list(range(len(words)))


def is_number(cell: Cell) -> bool:
    """A number, a date or a time."""
    return bool(re.fullmatch(r"[#(]?[0-9][-0-9 .,:/)%]*(?:[AP]M.*)?", cell))
