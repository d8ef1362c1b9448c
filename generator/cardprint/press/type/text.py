"""Plain text in lines and blocks: wrapped and shrunk to fit, never cut."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import groupby
from math import inf
from typing import Literal, NamedTuple

from reportlab.lib.colors import Color
from reportlab.pdfgen.canvas import Canvas

from cardprint.common.errors import Problem
from cardprint.common.mentions import option
from cardprint.press.fonts.faces import RED_SUITS, Face, Role, UnprintableError, excerpt
from cardprint.press.theme import Theme
from cardprint.press.type.glyphs import draw_words
from cardprint.press.type.lines import MeasuredParagraph, TextLine, mend_runt

SMALLEST_TEXT = 6.5
SHRINK_STEP = 0.97
ANCHORS = {"left": 0.0, "centre": 0.5, "right": 1.0}
ODD_SPACE = re.compile(r"[^\S \n\u00a0\u202f]")
RED_SUIT = re.compile(f"[{RED_SUITS}]")
TRIMMED_LINE = re.compile(r"^ *(.*[^ \n]|)", re.MULTILINE)


@dataclass(frozen=True)
class Style:
    role: Role = "body"
    size: float = 10
    colour: Color | None = None
    align: Literal["left", "centre", "right"] = "left"
    leading: float = 1.2
    red_suits: bool = True
    hyphenated: bool = False
    avoids_runts: bool = False  # In `wrap`, a short word is not left alone on the last line.


class Span(NamedTuple):
    """Part of a text that differs from its style."""

    text: str
    role: Role | None = None
    colour: Color | None = None


Words = str | Sequence[Span]


@lru_cache(maxsize=4000)
def _paragraphs(
    theme: Theme, spans: tuple[Span, ...], usual_role: Role, colour: Color | None, red_suits: bool
) -> list[MeasuredParagraph]:
    plain = colour or theme.line(theme.colours.text)
    text = ""
    faces: list[Face] = []
    colours: list[Color] = []
    for role, group in groupby(spans, lambda span: span.role or usual_role):
        for span in group:
            words = unicodedata.normalize("NFC", ODD_SPACE.sub(" ", span.text))
            text += words
            colours += [span.colour or plain] * len(words)
        faces += theme.fonts.faces(text[len(faces) :], role)
    if red_suits:
        for suit in RED_SUIT.finditer(text):
            colours[suit.start()] = theme.line(theme.colours.red)
    lines = [slice(*line.span(1)) for line in TRIMMED_LINE.finditer(text)]
    return [MeasuredParagraph(text[line], faces[line], colours[line], theme.language) for line in lines]


def _measured(theme: Theme, text: Words, style: Style) -> list[MeasuredParagraph]:
    spans = (Span(text),) if isinstance(text, str) else tuple(text)
    return _paragraphs(theme, spans, style.role, style.colour, style.red_suits)


def _too_long(text: Words, smallest: float) -> UnprintableError:
    words = text if isinstance(text, str) else "".join(span.text for span in text)
    message = f"{excerpt(words)} does not fit, even at {smallest:.3g} pt"
    return UnprintableError(Problem(message, hint=f"Shorten it, or choose a larger {option('size')}."))


@dataclass(slots=True)  # Never changed, but not frozen: that makes it slow to build.
class Block:
    """Lines that are ready to draw."""

    lines: list[TextLine]
    width: float
    style: Style

    @property
    def size(self) -> float:
        return self.style.size

    @property
    def height(self) -> float:
        return len(self.lines) * self.size * self.style.leading

    def baseline(self, row: int, top: float) -> float:
        """Capitals stand midway between the top and the bottom of their line."""
        return top - self.size * ((row + 0.5) * self.style.leading + 0.35)

    def draw(self, canvas: Canvas, left: float, top: float) -> None:
        for row, line in enumerate(self.lines):
            x = left + ANCHORS[self.style.align] * (self.width - line.ems * self.size)
            draw_words(canvas, line.words, x, self.baseline(row, top), self.size)


def wrap(theme: Theme, text: Words, width: float, style: Style) -> Block:
    lines: list[TextLine] = []
    ems = width / style.size
    for paragraph in _measured(theme, text, style):
        broken = list(paragraph.breaks(ems, hyphenated=style.hyphenated))
        if style.avoids_runts:
            mend_runt(broken, ems)
        lines += map(paragraph.line, broken)
    return Block(lines, width, style)


def fit_block(
    theme: Theme, text: Words, width: float, height: float, style: Style, *, smallest: float = SMALLEST_TEXT
) -> Block:
    """The text at the largest size that fits. A word is broken only when shrinking can do no more."""
    paragraphs = _measured(theme, text, style)
    longest_word = max((word.ems for each in paragraphs for word in each.words), default=0)
    smallest = min(smallest, style.size)
    size = max(smallest, min(style.size, 0.999 * width / longest_word if longest_word else inf))
    while True:
        broken = [(each, words) for each in paragraphs for words in each.breaks(width / size)]
        if len(broken) * size * style.leading <= height + 0.01:
            lines = [each.line(words) for each, words in broken]
            return Block(lines, width, style if size == style.size else replace(style, size=size))
        if size <= smallest:
            raise _too_long(text, smallest)
        size = max(smallest, size * SHRINK_STEP)


def draw_block(
    canvas: Canvas,
    theme: Theme,
    text: Words,
    box: tuple[float, float, float, float],
    style: Style,
    *,
    smallest: float = SMALLEST_TEXT,
) -> None:
    """Fit the text to a box (left, bottom, width, height), midway between its top and bottom."""
    left, bottom, width, height = box
    block = fit_block(theme, text, width, height, style, smallest=smallest)
    block.draw(canvas, left, bottom + (height + block.height) / 2)


def _one_line(theme: Theme, text: Words, style: Style) -> TextLine:
    if isinstance(text, str):
        text = text.replace("\n", " ")
    else:
        text = [span._replace(text=span.text.replace("\n", " ")) for span in text]
    (paragraph,) = _measured(theme, text, style)
    return paragraph.line(paragraph.words)


def text_width(theme: Theme, text: Words, style: Style) -> float:
    return _one_line(theme, text, style).ems * style.size


def draw_line(
    canvas: Canvas,
    theme: Theme,
    text: Words,
    x: float,
    y: float,
    style: Style,
    *,
    width: float | None = None,
    smallest: float = 4,
) -> None:
    """Draw on the baseline `y`, shrinking to `width` if need be."""
    line = _one_line(theme, text, style)
    size = style.size
    if width is not None and line.ems * size > width:
        size = width / line.ems
        if size < smallest:
            raise _too_long(text, smallest)
    draw_words(canvas, line.words, x - ANCHORS[style.align] * line.ems * size, y, size)
