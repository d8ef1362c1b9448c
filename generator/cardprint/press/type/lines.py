"""Breaking a paragraph into lines. Lengths are in ems, so that one measuring serves every size."""

import re
import unicodedata
from bisect import bisect
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, groupby
from math import fsum
from typing import NamedTuple

from reportlab.lib.colors import Color

from cardprint.press.fonts.faces import Face
from cardprint.press.type.direction import embedding_levels, left_to_right
from cardprint.press.type.hyphenation import division_points
from cardprint.press.type.shaping import Shaped, shape

# A line may end after a space, a hyphen between letters, or a Chinese or Japanese character.
WORD = re.compile(r"(.+?(?:(?= )|$|(?<=\w\w[-–/])(?=\w\w)|(?<=[\u3001-\u9fff])(?![、。，！？」』）ー])))( *)")

HYPHEN = "-"
WIDEST_GAP = 3.5  # At the end of a line, in ems, before a word is divided to fill it.
LONGEST_RUNT = 5  # In ems.

WordPart = tuple[Shaped, Color, int]  # The number is its embedding level.


@dataclass(slots=True)  # Never changed, but not frozen: that makes it slow to build.
class MeasuredWord:
    start: int
    end: int
    pieces: list[WordPart]
    ems: float
    spaces: list[WordPart]
    space_ems: float
    is_divided: bool = False  # It ends in a hyphen that the text lacks.


class TextLine(NamedTuple):
    text: str
    words: list[tuple[Shaped, Color]]  # From left to right.
    ems: float


def mend_runt(lines: list[list[MeasuredWord]], ems: float) -> None:
    """Brings a word down to join one that is alone on the last line."""
    if len(lines) < 2 or len(lines[-1]) != 1 or len(lines[-2]) < 4:
        return
    (runt,), word = lines[-1], lines[-2][-1]
    is_whole = lines[-2][-2].spaces and not word.is_divided
    if runt.ems < LONGEST_RUNT and is_whole and word.ems + word.space_ems + runt.ems < ems / 2:
        lines[-1].insert(0, lines[-2].pop())


class MeasuredParagraph:
    """Text with no line break in it, and a font and a colour for each character."""

    def __init__(self, text: str, faces: list[Face], colours: list[Color], language: str) -> None:
        self._language = language
        self._text, self._faces, self._colours = text, faces, colours
        self._levels = embedding_levels(text)
        self._is_one_way = not any(self._levels)
        if self._is_one_way and len(set(faces)) == len(set(map(id, colours))) == 1:
            self._changes = [len(text)]
        else:
            alike = groupby(zip(faces, map(id, colours), self._levels, strict=True))
            self._changes = list(accumulate(len(list(run)) for _, run in alike))
        self.words = list(self._measure())
        self._lines: dict[tuple[int, int, bool], TextLine] = {}

    def _measure(self) -> Iterator[MeasuredWord]:
        """Most words lie, with their spaces, within one run of a font and a colour. They take a short cut."""
        language, run_end = self._language, 0
        for match in WORD.finditer(self._text):
            (start, end), after = match.span(1), match.end()
            if start >= run_end:
                run_end = self._changes[bisect(self._changes, start)]
                face, colour, level = self._faces[start], self._colours[start], self._levels[start]
                is_turned = level % 2 == 1
                space = shape(face, " ", is_turned, language)
                spaces = [(space, colour, level)]
            if after > run_end or after > end + 1:
                yield self._word(start, end, after)
                continue
            shaped = shape(face, match[1], is_turned, language)
            if after > end:
                yield MeasuredWord(start, end, [(shaped, colour, level)], shaped.ems, spaces, space.ems)
            else:
                yield MeasuredWord(start, end, [(shaped, colour, level)], shaped.ems, [], 0)

    def _word(self, start: int, end: int, after_spaces: int) -> MeasuredWord:
        return MeasuredWord(start, end, *self._pieces(start, end), *self._pieces(end, after_spaces))

    def _pieces(self, start: int, end: int) -> tuple[list[WordPart], float]:
        if start == end:
            return [], 0
        if end <= self._changes[bisect(self._changes, start)]:
            level = self._levels[start]
            shaped = shape(self._faces[start], self._text[start:end], level % 2 == 1, self._language)
            return [(shaped, self._colours[start], level)], shaped.ems
        runs = groupby(range(start, end), lambda at: (self._faces[at], self._levels[at]))
        pieces = [piece for _, run in runs for piece in self._coloured(list(run))]
        # Python 3.12 changed how sum rounds, which would change the PDF.
        return pieces, fsum(shaped.ems for shaped, _, _ in pieces)

    def _coloured(self, places: list[int]) -> Iterator[WordPart]:
        """Colour is applied after shaping, so that a letter picked out still joins its neighbours."""
        start, level = places[0], self._levels[places[0]]
        whole = shape(
            self._faces[start], self._text[start : start + len(places)], level % 2 == 1, self._language
        )
        sources = [*sorted({glyph.source for glyph in whole.glyphs}), len(places)]
        runs = groupby(whole.glyphs, lambda glyph: id(self._colours[start + glyph.source]))
        in_reading_order = [list(run) for _, run in runs]
        if level % 2 == 1:
            in_reading_order.reverse()
        for glyphs in in_reading_order:
            first, last = min(glyph.source for glyph in glyphs), max(glyph.source for glyph in glyphs)
            text = whole.text[first : sources[sources.index(last) + 1]]
            yield Shaped.of(whole.face, text, glyphs), self._colours[start + first], level

    def line(self, words: Sequence[MeasuredWord]) -> TextLine:
        if not words:
            return TextLine("", [], 0)
        key = words[0].start, words[-1].end, words[-1].is_divided
        if key not in self._lines:
            self._lines[key] = self._joined(words)
        return self._lines[key]

    def _joined(self, words: Sequence[MeasuredWord]) -> TextLine:
        pieces: list[WordPart] = []
        ems = 0.0
        for word in words[:-1]:
            pieces += word.pieces + word.spaces
            ems += word.ems + word.space_ems
        last = words[-1]
        pieces += last.pieces
        if not self._is_one_way:
            pieces = left_to_right(pieces, [level for _, _, level in pieces])
        text = self._text[words[0].start : last.end] + (HYPHEN if last.is_divided else "")
        return TextLine(text, [piece[:2] for piece in pieces], ems + last.ems)

    def breaks(self, ems: float, *, hyphenated: bool = False) -> Iterator[list[MeasuredWord]]:
        """The words of each line. A word that is longer than a line is divided, hyphenated or not."""
        line: list[MeasuredWord] = []
        used = 0.0
        for word in self.words:
            if line and used + word.ems > ems:
                if hyphenated and ems - used > WIDEST_GAP and (halves := self._divided(word, ems - used)):
                    line.append(halves[0])
                    word = halves[1]
                yield line
                line, used = [], 0
            while word.ems > ems and (halves := self._divided(word, ems)):
                yield [halves[0]]
                word = halves[1]
            if word.ems > ems:
                *parts, word = self._broken(word, ems)
                yield from ([part] for part in parts)
            line.append(word)
            used += word.ems + word.space_ems
        yield line

    def _divided(self, word: MeasuredWord, ems: float) -> tuple[MeasuredWord, MeasuredWord] | None:
        """At the last point where the first part and its hyphen fit."""
        for point in reversed(division_points(self._text[word.start : word.end])):
            at = word.start + point
            pieces, width = self._pieces(word.start, at)
            hyphen = shape(self._faces[at - 1], HYPHEN, False, self._language)
            if width + hyphen.ems <= ems:
                pieces = [*pieces, (hyphen, self._colours[at - 1], self._levels[at - 1])]
                first = MeasuredWord(word.start, at, pieces, width + hyphen.ems, [], 0, is_divided=True)
                return first, MeasuredWord(
                    at, word.end, *self._pieces(at, word.end), word.spaces, word.space_ems
                )
        return None

    def _broken(self, word: MeasuredWord, ems: float) -> Iterator[MeasuredWord]:
        """A word that is longer than a line, broken between letters."""
        start = word.start
        for at in range(word.start + 1, word.end):
            if unicodedata.category(self._text[at])[0] != "M" and self._pieces(start, at + 1)[1] > ems:
                yield self._word(start, at, at)
                start = at
        yield replace(self._word(start, word.end, word.end), spaces=word.spaces, space_ems=word.space_ems)
