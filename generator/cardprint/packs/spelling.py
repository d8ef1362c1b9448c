"""Letters and their cases, in any alphabet."""

import re
import unicodedata
from functools import lru_cache

ACCENTS = re.compile("[\u0300-\u036f]")
INVISIBLE = re.compile("[\u200b\u2060\ufeff\u00ad]")
# Thai, Lao, New Tai Lue and Tai Viet write these before the consonant under which a word is listed.
LEADING_VOWEL = re.compile("[\u0e40-\u0e44\u0ec0-\u0ec4\u19b5-\u19b7\u19ba\uaab5\uaab6\uaab9\uaabb\uaabc]")
# Far past the limit on a name. Sorting out a longer run of accents would take minutes.
MOST_LOOKED_AT = 300
# In these languages an accent makes no new letter, apart from those given.
LETTERS_WITH_ACCENTS = {"ca": "ç", "el": "", "es": "ñ", "fr": "", "ga": "", "it": "", "nl": "", "pt": ""}

SPLIT_DIGRAPH = re.compile(r"\w-\w")  # The a-e of 'cake'.
# English phonics teaches these with a capital. Other groups have one only at the start of their card's word.
ENGLISH_OPENINGS = ("ch", "kn", "ph", "qu", "sh", "th", "wh", "wr")


def tidy(text: str) -> str:
    """Composed accents (macOS takes them apart in file names), and single spaces."""
    return unicodedata.normalize("NFC", " ".join(INVISIBLE.sub("", text).split())[:MOST_LOOKED_AT])


@lru_cache(maxsize=4096)
def key(text: str) -> str:
    """The same for two ways of typing one name."""
    if text.isascii() and text.isalnum():
        return text[:MOST_LOOKED_AT].lower()
    plain = unicodedata.normalize("NFKC", tidy(text)).casefold().replace("’", "'")
    return " ".join(plain.replace("-", " ").replace("_", " ").split()).rstrip(".")


def without_accents(text: str) -> str:
    return unicodedata.normalize("NFC", ACCENTS.sub("", unicodedata.normalize("NFD", text)))


def small(text: str, language: str) -> str:
    dotless = "ı" if language == "tr" else "i"
    return text.replace("I", dotless).replace("İ", "i").lower()


def capital(letter: str, language: str) -> str:
    """'sh' gives 'Sh'. A digraph that is given in capitals, such as 'IJ', keeps them."""
    if letter.isupper() or (letter.lower(), language) == ("ij", "nl"):
        return letter.upper()
    special = {"ß": "ẞ", "i": "İ" if language == "tr" else "I"}
    return special.get(letter[0], letter[0].upper()) + letter[1:]


@lru_cache(maxsize=256)
def in_capitals(text: str, language: str) -> str:
    """A capital for each character, so that places in the text stay the same."""
    capitals = [capital(each, language) for each in text]
    if language == "el":  # Greek in capitals has no stress marks.
        capitals = [unicodedata.normalize("NFD", each).replace("\u0301", "") for each in capitals]
        capitals = [unicodedata.normalize("NFC", each) for each in capitals]
    return "".join(big if len(big) == 1 else each for each, big in zip(text, capitals, strict=True))


def takes_capital(letter: str, language: str, *, starts_word: bool) -> bool:
    """Whether the letter is ever written as at the start of a sentence. 'Ck' and 'A-e' are not."""
    if SPLIT_DIGRAPH.fullmatch(letter):
        return False
    return language != "en" or len(letter) == 1 or starts_word or letter.lower() in ENGLISH_OPENINGS


def first_letter(word: str, language: str) -> str:
    found = re.search(r"[^\W_][\u0300-\u036f]*", LEADING_VOWEL.sub("", word) or word)
    letter = found[0] if found else ""
    if language == "nl" and word.lower().startswith("ij"):
        return "ij"
    if language in LETTERS_WITH_ACCENTS and letter.lower() not in LETTERS_WITH_ACCENTS[language]:
        return without_accents(letter)
    return letter


def as_letter(text: str) -> str:
    """A letter as teachers write it: 'Aa', 'Sh sh', '/s/' or 'a_e'."""
    letter = tidy(text)
    letter = (letter.strip("/()[].:") or letter).replace("_", "-")
    joined = re.sub("[ /,]", "", letter)
    first, second = joined[: len(joined) // 2], joined[len(joined) // 2 :]
    if first != second and first.lower() == second.lower():
        return first if second.islower() else second
    return letter


def find_letter(letter: str, word: str, language: str) -> tuple[int, int] | None:
    """Where a letter first stands in a word. A plain E is found in 'Éléphant'."""
    wanted = small(letter, language)
    for start in range(len(word)):
        part = small(word[start : start + len(letter)], language)
        if wanted in (part, without_accents(part)):
            return start, start + len(letter)
    if SPLIT_DIGRAPH.fullmatch(wanted):
        split = wanted.replace("-", r"[^\Waeiou]{1,2}")
        # The end of the word comes first: 'delete' has its e-e there.
        for pattern in (rf"{split}(?=[sd]?\b)", split, wanted.replace("-", r"\w{1,2}?")):
            if found := re.search(pattern, word, re.IGNORECASE):
                return found.span()
    return None
