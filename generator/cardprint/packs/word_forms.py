"""Other ways to write a word: its singular, without its article, and as it sounds."""

import re

from cardprint.packs.spelling import without_accents

# With words that, like an article, leave a thing the same thing: a big sister is a sister.
ARTICLES = {
    "de": "(der|die|das|ein|eine) ",
    "el": "(ο|η|το|οι|τα) ",
    "en": "(a|an|the|to|my|our|big|little|small|baby|toy) ",
    "es": "(el|la|los|las|un|una) ",
    "fr": "(le|la|les|un|une|des) |l'",
}
# Each pair is an ending and what replaces it.
USUAL_ENDINGS = [("$", "s"), ("s$", ""), ("es$", "")]
ENDINGS = {
    "de": [*USUAL_ENDINGS, ("(?<=e)n$", ""), ("(?<=...)(en|er|e)$", "")],
    "el": [("α$", "ο"), ("ια$", "ι"), ("εσ$", "α"), ("οι$", "οσ")],
    "en": [
        ("(?<!short)(?<!tight)$", "s"),
        ("(?<!s)s$", ""),
        ("(s|x|z|ch|sh|o)es$", r"\1"),  # James is not jam.
        ("ies$", "y"),
        ("ves$", "f"),
        ("ves$", "fe"),
    ],
    "es": [*USUAL_ENDINGS, ("ces$", "z")],
    "fr": [*USUAL_ENDINGS, ("aux$", "al"), ("(?<=u)x$", "")],
    "pl": [("(?<=...)[yi]$", ""), ("(?<=...)[yi]$", "a")],
    "ru": [("(?<=...)[ыи]$", ""), ("(?<=...)[ыи]$", "а")],
}
# Spellings that sound alike, so that 'elefant' comes nearer to the word that was meant.
SAME_SOUNDS = [
    (re.compile("ph"), "f"),
    (re.compile("ck"), "k"),
    (re.compile("c(?=[eiy])"), "s"),
    (re.compile("c(?!h)"), "k"),
    (re.compile("^g(?=[eiy])"), "j"),
    (re.compile("aur"), "or"),
    (re.compile(r"(.)(?=\1)"), ""),
]


def other_forms(word: str, language: str) -> list[str]:
    """The word itself, and then what it may be a form of. It is in small letters."""
    bare = re.sub(f"^({ARTICLES[language]})", "", word) if language in ARTICLES else word
    endings = ENDINGS.get(language, USUAL_ENDINGS)
    return list(dict.fromkeys([word, bare, *(re.sub(old, new, bare) for old, new in endings)]))


def verbs_behind(word: str, language: str) -> list[str]:
    """'running' may come from 'run', and 'dancing' from 'dance'."""
    if language != "en" or not word.endswith("ing"):
        return []
    stem = word.removesuffix("ing")
    return [stem, stem + "e", re.sub(r"(.)\1$", r"\1", stem)]


def sound_of(word: str) -> str:
    word = without_accents(word)
    for spelling, sound in SAME_SOUNDS:
        word = spelling.sub(sound, word)
    return word
