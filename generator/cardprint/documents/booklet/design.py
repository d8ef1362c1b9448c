"""The page's measurements, its colours, and the strokes that every part of the booklet draws with."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from reportlab.lib.colors import Color, black, white
from reportlab.pdfgen.canvas import Canvas

from cardprint.documents.markdown import TextRun
from cardprint.press.canvas import fill_operator, moved, stamp
from cardprint.press.fonts.faces import Role
from cardprint.press.options import Ink
from cardprint.press.theme import Theme, is_pale, mix
from cardprint.press.type.text import Block, Span, Style, Words, draw_line, wrap

# The design is drawn for A5. A larger page gets larger type as well as longer lines.
A5_WIDTH, A5_HEIGHT, ENLARGEMENT = 419.5, 595.3, 0.62
SIDE_MARGIN, TOP_MARGIN, BOTTOM_MARGIN, GUTTER = 29, 27, 41, 16
BODY_SIZE, SMALL_SIZE, LEADING = 9.6, 8.4, 1.29
LARGE_PRINT = 13  # From this many points, nothing that must be read is set smaller than the rules.
NARROW = 270  # Text narrower than this has no room for two things side by side.
ROLES: dict[tuple[bool, bool], Role] = {
    (True, False): "bold",
    (False, True): "italic",
    (True, True): "bold_italic",
}
Align = Literal["left", "centre", "right"]


@dataclass(frozen=True)
class Design:
    """Lengths are in points before the page is enlarged by `scale`."""

    theme: Theme
    paper: tuple[float, float]
    colour: Color
    scale: float
    margin_scale: float  # Margins grow with the paper, and not with large print.
    width: float  # Of the text, or of its column.
    height: float
    size: float = BODY_SIZE

    @classmethod
    def of(cls, theme: Theme, paper: tuple[float, float], text_size: float | None = None) -> "Design":
        usual = float(max(1, min(paper[0] / A5_WIDTH, paper[1] / A5_HEIGHT)) ** ENLARGEMENT)
        scale = text_size / BODY_SIZE if text_size else usual
        margins = min(usual, scale)
        width = (paper[0] - 2 * SIDE_MARGIN * margins) / scale
        height = (paper[1] - (TOP_MARGIN + BOTTOM_MARGIN) * margins) / scale
        return cls(theme, paper, theme.colours.primary, scale, margins, width, height)

    @property
    def page(self) -> tuple[float, float]:
        return self.paper[0] / self.scale, self.paper[1] / self.scale

    @property
    def is_narrow(self) -> bool:
        return self.width < NARROW

    @property
    def is_large_print(self) -> bool:
        return BODY_SIZE * self.scale >= LARGE_PRINT and self.scale > self.margin_scale

    @property
    def small(self) -> float:
        """The size of captions, notes and the panel."""
        return (
            self.size
            if self.is_large_print
            else max(min(SMALL_SIZE, self.size), self.size * SMALL_SIZE / BODY_SIZE - 0.5)
        )

    def narrowed(self, width: float) -> "Design":
        if width not in self._narrowed:
            self._narrowed[width] = replace(self, width=width)
        return self._narrowed[width]

    @cached_property
    def _narrowed(self) -> dict[float, "Design"]:
        return {self.width: self}

    def column(self, count: int) -> "Design":
        return self.narrowed((self.width + GUTTER) / count - GUTTER)

    @cached_property
    def pen(self) -> Color:
        """The chapter's colour, dark enough for lettering."""
        return self.theme.line(mix(self.colour, black, 0.4) if is_pale(self.colour) else self.colour)

    @property
    def muted(self) -> Color:
        return self.theme.line(self.theme.colours.muted)

    def write(
        self,
        canvas: Canvas,
        text: str,
        x: float,
        y: float,
        size: float,
        role: Role = "body",
        colour: Color | None = None,
        align: Align = "left",
        width: float | None = None,
    ) -> None:
        draw_line(canvas, self.theme, text, x, y, Style(role, size, colour, align), width=width, smallest=2)

    def set(
        self,
        text: Words,
        width: float,
        size: float,
        role: Role = "body",
        colour: Color | None = None,
        align: Align = "left",
        leading: float = LEADING,
    ) -> Block:
        block = wrap(
            self.theme,
            text,
            width,
            Style(role, size, colour, align, leading, hyphenated=role == "body", avoids_runts=True),
        )
        return self.balanced(text, block) if align == "centre" else block

    def balanced(self, text: Words, block: Block) -> Block:
        """The same number of lines, as nearly equal in length as may be."""
        width = block.width
        while len(block.lines) > 1:
            longest = max(line.ems for line in block.lines) * block.size
            narrower = wrap(self.theme, text, longest - 1, block.style)
            words, was = (
                [word for line in each.lines for word in line.text.split()] for each in (narrower, block)
            )
            if len(narrower.lines) > len(block.lines) or words != was or longest > block.width:
                break
            block = narrower
        return replace(block, width=width)

    def wash(
        self, canvas: Canvas, area: tuple[float, float, float, float], colour: Color, radius: float
    ) -> None:
        """A pale ground, or only its outline when ink is being saved."""
        saving = self.theme.ink is not Ink.COLOUR
        canvas.setFillColor(self.theme.area(colour))
        canvas.setStrokeColor(self.theme.line(mix(colour, black, 0.25)))
        canvas.setLineWidth(0.5)
        canvas.roundRect(*area, radius, stroke=saving, fill=not saving)

    def rule(
        self, canvas: Canvas, left: float, right: float, y: float, strength: float = 0.3, dotted: bool = False
    ) -> None:
        self.stroke(canvas, f"{left:.2f} {y:.2f} m {right:.2f} {y:.2f} l", strength, dotted)

    def stroke(self, canvas: Canvas, path: str, strength: float, dotted: bool = False) -> None:
        """Thin lines in a tint of the pen, from PDF path operators."""
        colour = fill_operator(mix(white, self.pen, strength)).upper()
        canvas.addLiteral(f"q {colour} 1 J {'1.1 w [0.01 3.6] 0 d' if dotted else '0.6 w'} {path} S Q")

    def disc(self, canvas: Canvas, x: float, y: float, radius: float) -> None:
        with moved(canvas, x, y):
            key = ("disc", self.colour.hexval(), radius)
            stamp(canvas, key, lambda: canvas.circle(0, 0, radius, **self.theme.paint(canvas, self.colour)))

    def on_disc(self, canvas: Canvas, text: str, x: float, y: float, radius: float) -> None:
        size, colour = 1.25 * radius, self.theme.on_area(self.colour)
        self.write(canvas, text, x, y - 0.35 * size, size, "heading", colour, "centre", 1.45 * radius)


def spans(runs: Sequence[TextRun]) -> list[Span]:
    return [Span(run.text, ROLES.get((run.bold, run.italic))) for run in runs]


def chapter_colour(theme: Theme, index: int) -> Color:
    colours = theme.colours
    palette = (
        mix(colours.accent, colours.red, 0.35),
        colours.table,
        mix(colours.red, colours.back, 0.5),
        colours.primary,
        mix(mix(colours.highlight, colours.accent, 0.5), black, 0.2),
        colours.back,
        mix(colours.red, black, 0.25),
        mix(colours.table, colours.back, 0.55),
    )
    return palette[index % len(palette)]
