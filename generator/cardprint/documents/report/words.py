"""Sentences cut into the pieces that the page styles differently."""

from collections.abc import Iterable
from itertools import pairwise
from textwrap import shorten
from typing import NamedTuple

from cardprint.language.sentences import Sentence, Span

LONGEST_QUOTE = 60


class Piece(NamedTuple):
    words: str
    is_picked: bool


def pieces(text: str, spans: Iterable[Span]) -> list[Piece]:
    """The whole text, with these spans picked out. They may overlap."""
    spans = list(spans)
    cuts = sorted({0, len(text), *(end for span in spans for end in span)})
    result: list[Piece] = []
    for start, end in pairwise(cuts):
        is_picked = any(first <= start < last for first, last in spans)
        if result and result[-1].is_picked == is_picked:
            result[-1] = Piece(result[-1].words + text[start:end], is_picked)
        else:
            result.append(Piece(text[start:end], is_picked))
    return result


def tied_pieces(sentence: Sentence) -> list[Piece]:
    """With the words that the computer plays by picked out."""
    links = [span for part, span in sentence.spans if part.name]
    return pieces(sentence.plain, [*links, *(phrase.span for phrase in sentence.phrases if phrase.names)])


def innocent_spans(sentence: Sentence) -> list[Span]:
    marked = [span for part, span in sentence.spans if part.name == ""]
    return [*marked, *(phrase.span for phrase in sentence.phrases if not phrase.names)]


def quoted(sentence: Sentence) -> str:
    """Enough of a sentence to find it by."""
    return f"“{shorten(sentence.plain, LONGEST_QUOTE, placeholder=' …').rstrip('.')}”"
