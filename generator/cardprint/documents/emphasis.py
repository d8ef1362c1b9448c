"""Chooses the words that go in heavy type: those that a reader must get right."""

import re
from itertools import groupby

from cardprint.common.catalogue import current_language
from cardprint.documents.templating import Prose
from cardprint.language.model import Rule
from cardprint.language.sentences import Sentence, Span

ORDER = re.compile(
    r"\b(must( not)?|mustn[’']t|may( not| never| only)?|cannot|never|only( once)?|follow suit)\b",
    re.IGNORECASE,
)
INNOCENT_ONLY = re.compile(r"\b(the|your|their|its|not) only\b", re.IGNORECASE)
CALL = re.compile(r"„[^“”]{1,40}[“”]|«[^»]{1,40}»|“[^”]{1,40}”|\"[^\"]{1,40}\"")
# The kinds of link that are stressed in each section. Numbers in a tip or a tale are not rules.
STRESSED_LINKS = {
    "deal": ("number", "face"),
    "play": ("number", "comparison", "side"),
    "end": ("number", "comparison"),
}


def stressed(rule: Rule, sentence: Sentence | None = None) -> Prose:
    """The rule's sentence, or its brief, with its calls, its orders and the numbers it plays by marked."""
    sentence = sentence or rule.say
    text = sentence.plain
    spans = [match.span() for match in CALL.finditer(text)]
    if rule.section != "tips":
        spans += _orders(rule, sentence) + _values(rule, sentence)
    is_heavy = [False] * len(text)
    for start, end in spans:
        is_heavy[start:end] = [True] * (end - start)
    runs = groupby(zip(text, is_heavy, strict=True), lambda pair: pair[1])
    return Prose(tuple(("".join(letter for letter, _ in run), heavy) for heavy, run in runs))


def unstressed(text: str) -> Prose:
    return Prose(((text, False),))


def _order_words() -> re.Pattern[str]:
    language = current_language()
    if language.is_english:
        return ORDER
    phrases = "|".join(map(re.escape, sorted(filter(None, language.stressed), key=len, reverse=True)))
    return re.compile(rf"\b({phrases or '(?!)'})\b", re.IGNORECASE)


def _orders(rule: Rule, say: Sentence) -> list[Span]:
    """Must, may, only and never, unless the author has marked them as innocent."""
    if rule.section == "start" and not rule.runs:
        return []
    innocent = [phrase.span for phrase in say.phrases if not phrase.names]
    innocent += [span for part, span in say.spans if part.name == ""]
    innocent += [match.span() for match in INNOCENT_ONLY.finditer(say.plain)]
    found = (match.span() for match in _order_words().finditer(say.plain))
    return [span for span in found if not any(start <= span[0] < end for start, end in innocent)]


def _values(rule: Rule, sentence: Sentence) -> list[Span]:
    """A dotted link only repeats a value that another sentence has stressed."""
    kinds = STRESSED_LINKS.get(rule.section, ())
    return [
        span
        for part, span in sentence.spans
        if part.name and part.value and part.value.type.name in kinds
        if "." not in part.name or rule.section == "deal"
        if part.value.value != 1 or rule.section != "end"
    ]
