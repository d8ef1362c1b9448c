"""Draws a rule card: a playing card's corners, a title with its facts, the rules and a diagram."""

from dataclasses import dataclass

from reportlab.lib.colors import white
from reportlab.pdfgen.canvas import Canvas

from cardprint.common.catalogue import current_language, tr
from cardprint.documents.rule_cards.corners import draw_corners
from cardprint.documents.rule_cards.layout import (
    NOTE_HEIGHT,
    CardFrame,
    CardPage,
    Summary,
    diagram_room,
    lay_out,
)
from cardprint.press.canvas import moved
from cardprint.press.cards import Draw, Surface
from cardprint.press.fonts.faces import draw_suit
from cardprint.press.options import Size
from cardprint.press.sheets.marks import stroke
from cardprint.press.theme import Theme, mix
from cardprint.press.type.text import SMALLEST_TEXT, Style, draw_block, draw_line, text_width


def rule_faces(summary: Summary, size: Size, theme: Theme) -> list[tuple[str, Draw]]:
    """The name and front of each card that the rules need, with no rank or suit."""
    frame = CardFrame(size, has_index=False)
    pages = lay_out(summary, frame, theme)
    return faces_of(summary, frame, pages, [""] * len(pages))


def faces_of(
    summary: Summary, frame: CardFrame, pages: list[CardPage], corners: list[str]
) -> list[tuple[str, Draw]]:
    shown = [current_language().card_name(corner) for corner in corners]
    names = [corner or tr("card {number}", number=number) for number, corner in enumerate(shown, 1)]
    before = ["", *(tr("continued from {card}", card=name) for name in names[:-1])]
    after = [*(tr("continued on {card}", card=name) for name in names[1:]), ""]
    neighbours = zip(pages, corners, before, after, strict=True)
    faces = [_Face(summary, frame, *each) for each in neighbours]
    if len(faces) == 1:
        return [(f"{corners[0]} {summary.title}".strip(), faces[0])]
    return [
        (f"{face.index} {summary.title}, part {part}".strip(), face) for part, face in enumerate(faces, 1)
    ]


@dataclass(frozen=True, eq=False)
class _Face:
    summary: Summary
    frame: CardFrame
    page: CardPage
    index: str
    continued_from: str
    continued_on: str

    def __call__(self, surface: Surface) -> None:
        canvas, theme, frame = surface.canvas, surface.theme, self.frame
        if self.index:
            draw_corners(canvas, theme, frame, self.index)
        self._title(canvas, theme)
        note = Style("bold_italic", SMALLEST_TEXT + 0.5, theme.line(theme.colours.primary), "centre")
        middle, room = frame.size.width / 2, frame.width - 2 * frame.corner.width
        if self.continued_from:
            draw_line(
                canvas,
                theme,
                self.continued_from,
                middle,
                frame.top - 0.65 * NOTE_HEIGHT,
                note,
                width=frame.width,
                smallest=2,
            )
        self._rules(canvas, theme)
        if self.continued_on:
            draw_line(
                canvas, theme, self.continued_on, middle, frame.margin + 2, note, width=room, smallest=2
            )
        else:
            self._foot(canvas, theme)

    def _title(self, canvas: Canvas, theme: Theme) -> None:
        frame, colours, unit = self.frame, theme.colours, self.frame.unit
        left, right, tall = (
            frame.margin + frame.corner.width,
            frame.size.width - frame.margin,
            frame.corner.height,
        )
        bottom = frame.size.height - frame.margin - tall
        theme.panel(canvas, left, bottom, right - left, tall, colours.primary, 5 * unit)
        ink, room = theme.on_area(colours.primary), right - left - 12 * unit
        facts = " · ".join([self.summary.players, *self.summary.facts])
        style = Style("bold", max(SMALLEST_TEXT, 6.5 * unit), ink)
        draw_line(canvas, theme, facts, left + 6 * unit, bottom + 4.2 * unit, style, width=room, smallest=2)
        foot = 3.6 * unit + style.size
        style = Style("heading", 15 * unit, ink, leading=1, red_suits=False)
        area = (left + 6 * unit, bottom + foot, room, tall - foot - 1.5 * unit)
        draw_block(canvas, theme, self.summary.title, area, style, smallest=3 * unit)

    def _rules(self, canvas: Canvas, theme: Theme) -> None:
        left, size, disc = self.frame.margin, self.page.text_size, theme.colours.primary
        figures = Style("heading", max(SMALLEST_TEXT, 0.85 * size), theme.on_area(disc), "centre")
        for heading, top, indent, number, block in self.page.steps:
            if heading:
                self._heading(canvas, theme, heading, top + 0.35 * size)
            x, y = left + 0.62 * size, top - 0.585 * size
            if number == "•":
                canvas.circle(x, y, 0.25 * size, **theme.paint(canvas, disc))
            elif number is not None:
                canvas.circle(x, y, 0.6 * size, **theme.paint(canvas, disc))
                draw_line(
                    canvas,
                    theme,
                    str(number),
                    x,
                    y - 0.35 * figures.size,
                    figures,
                    width=1.15 * size,
                    smallest=2,
                )
            block.draw(canvas, left + indent, top)

    def _heading(self, canvas: Canvas, theme: Theme, words: str, baseline: float) -> None:
        frame, size = self.frame, self.page.text_size
        style = Style("heading", 1.12 * size, theme.line(theme.colours.accent))
        is_beside_corner = baseline < frame.margin + frame.corner.height + size / 2
        room = frame.width - frame.corner.width if is_beside_corner else frame.width
        draw_line(canvas, theme, words, frame.margin, baseline, style, width=room)
        start, y = text_width(theme, words, style) + 0.5 * size, baseline + 0.33 * size
        if start < room:
            rule = (frame.margin + start, y, frame.margin + room, y)
            stroke(canvas, [rule], theme.line(theme.colours.highlight), 0.6)

    def _foot(self, canvas: Canvas, theme: Theme) -> None:
        """The diagram, or else a row of suits if a playing card would look bare."""
        frame, unit = self.frame, self.frame.unit
        tall = diagram_room(self.summary, frame, self.page)
        if self.summary.diagram and tall:
            with moved(canvas, frame.margin, frame.margin):
                self.summary.diagram.draw(Surface(canvas, frame.diagram_width, tall, 0, theme))
        elif self.index and self.page.foot - frame.margin > 16 * unit:
            canvas.setFillColor(theme.line(mix(theme.colours.highlight, white, 0.1)))
            for place, suit in enumerate("♠♥♣♦"):
                draw_suit(
                    canvas,
                    suit,
                    frame.size.width / 2 + 12 * unit * (place - 1.5),
                    frame.margin + 5 * unit,
                    7 * unit,
                )
