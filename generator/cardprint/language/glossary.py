"""The terms of art that the booklet explains."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache

from cardprint.common.errors import InputError
from cardprint.common.files import shipped
from cardprint.common.records import read_record
from cardprint.common.yaml_tree import Text
from cardprint.language.limits import MAX_FILE_BYTES, MAX_SENTENCE_LENGTH, MAX_TERMS, MAX_TITLE_LENGTH


@dataclass
class Term:
    term: str
    also: list[str]
    means: str
    unless: list[str] = field(default_factory=list)  # Everyday phrases that only look like the term.
    place: bool = False  # A rule card that names it must set it out.
    explained_by: list[str] = field(default_factory=list)  # A rule card must use one of these beside it.

    @property
    def pattern(self) -> str:
        return rf"\b(?:{'|'.join(map(re.escape, (self.term, *self.also)))})\b"

    def is_in(self, text: str) -> bool:
        for phrase in self.unless:
            text = re.sub(re.escape(phrase), "", text, flags=re.IGNORECASE)
        return bool(re.search(self.pattern, text, re.IGNORECASE))


@dataclass
class _Glossary:
    terms: list[Term]
    jargon: list[str]
    everyday_places: list[str]


@cache
def _read() -> _Glossary:
    return read_record(shipped("rules") / "glossary.yaml", _Glossary, MAX_FILE_BYTES)


def glossary() -> list[Term]:
    return _read().terms


def jargon() -> list[str]:
    """Terms of art that the glossary does not explain, so that a game which uses one must."""
    return _read().jargon


def everyday_places() -> list[str]:
    return _read().everyday_places


def own_terms(given: dict[Text, Text]) -> tuple[Term, ...]:
    """From a rule file's `terms`. Each key is a term, then any other forms of it, with commas between."""
    terms = []
    for count, (heading, meaning) in enumerate(given.items(), 1):
        term, *also = (" ".join(form.split()) for form in heading.split(","))
        means = " ".join(meaning.split())
        if count > MAX_TERMS:
            raise InputError(heading.problem(f"a game has at most {MAX_TERMS} terms", "Use plainer words."))
        fits = len(heading) <= MAX_TITLE_LENGTH and len(means) <= MAX_SENTENCE_LENGTH
        if not (all([term, *also, means]) and fits and (heading + means).isprintable()):
            message = f"the term '{heading[:40]}' needs a short name and a sentence that explains it"
            raise InputError(heading.problem(message, "Write it like 'crib: The dealer’s extra hand.'"))
        terms.append(Term(term, [*also, f"{term}s"], means))
    return tuple(terms)


def terms_used(sentences: Iterable[str], known: Iterable[Term]) -> list[Term]:
    """In alphabetical order. Where games explain one word differently, each meaning is given."""
    lines = [(sentence.casefold(), sentence) for sentence in sentences]

    def is_used(term: Term) -> bool:
        """A pattern is slow to go through a whole book, so it is tried only where it may match."""
        forms = [form.casefold() for form in (term.term, *term.also)]
        return any(term.is_in(line) for form in forms for small, line in lines if form in small)

    terms = {(term.term.lower(), term.means): term for term in known if is_used(term)}
    return sorted(terms.values(), key=lambda term: term.term.lower())
