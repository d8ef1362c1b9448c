"""The face of an Alphabet card."""

from dataclasses import replace
from functools import partial

from reportlab.lib.colors import Color, black, white
from reportlab.pdfgen.canvas import Canvas

from cardprint.documents.pack_art.shades import Shades, shades
from cardprint.documents.pack_cards.layout import (
    CORNER_RADIUS,
    BandedFace,
    awning,
    between_bands,
    credit_outlines,
    drawing_frame,
    in_units,
    panel_border,
    row_of_dots,
    sunburst,
    white_shape,
)
from cardprint.documents.pack_cards.lettering import X_HEIGHT, draw_word, ruled_line
from cardprint.packs.spelling import without_accents
from cardprint.press.canvas import moved, stamp
from cardprint.press.cards import Surface
from cardprint.press.options import Ink
from cardprint.press.pictures.drawing import Rect
from cardprint.press.theme import Theme, mix
from cardprint.press.type.text import Style, draw_line, text_width

HEADER, FOOTER = 72, 38
LETTER_SIZE, LONE_LETTER_SIZE = 54, 112
TALL_LETTERS = 0.88  # Accented capitals, and alphabets with no capitals, need more room above and below.
TAB_WIDTH, TAB_HEIGHT = 25, 27


class AlphabetFace(BandedFace):
    def __call__(self, surface: Surface) -> None:
        canvas, theme, card = surface.canvas, surface.theme, self.card
        colours = shades(theme, self.colour)
        with in_units(surface) as panel:
            if card.shows_word:
                self._picture_and_word(canvas, theme, panel, colours)
            else:
                _lone_letter(canvas, theme, card.heading, panel, colours)
            panel_border(canvas, theme, panel, colours)
            # Both marks are at the top: upside down at the bottom, b would read as q.
            marks = card.letters or ("",)
            for left, mark in ((panel.x + 4, marks[0]), (panel.right - 4 - TAB_WIDTH, marks[-1])):
                with moved(canvas, left, panel.top - 4 - TAB_HEIGHT):
                    stamp(canvas, ("tab", self.colour, mark or card), partial(self._tab, canvas, theme, mark))

    def _picture_and_word(self, canvas: Canvas, theme: Theme, panel: Rect, colours: Shades) -> None:
        card, window = self.card, between_bands(panel, HEADER, FOOTER)
        is_covered = self.pictures.covers(card.picture)
        if card.picture and is_covered:
            self.pictures.draw(canvas, card.picture, window)
        stamp(
            canvas,
            ("alphabet ground", self.colour, panel, is_covered, bool(card.letters)),
            lambda: _ground(canvas, theme, panel, colours, is_covered, has_header=bool(card.letters)),
        )
        if not card.letters:
            window = window._replace(height=window.height + HEADER / 2)
        if not card.picture:
            drawing_frame(canvas, window._replace(height=window.height - 4).inset(7), colours.lettering)
        elif not is_covered:
            self.pictures.draw(canvas, card.picture, window._replace(height=window.height - 4), margin=7)
        if card.letters:
            line = Rect(
                panel.x + TAB_WIDTH + 9, panel.top - 55, panel.width - 2 * TAB_WIDTH - 18, LETTER_SIZE
            )
            _ruled_letters(canvas, theme, card.heading, line, colours.reversed, theme.area(colours.own))
        box = Rect(panel.x + 7, panel.y + 6, panel.width - 14, FOOTER - 9)
        draw_word(canvas, theme, card, box, 23, colours)
        credit_outlines(canvas, theme, window, [card.picture])

    def _tab(self, canvas: Canvas, theme: Theme, mark: str) -> None:
        card, colours, tab = self.card, shades(theme, self.colour), Rect(0, 0, TAB_WIDTH, TAB_HEIGHT)
        white_shape(canvas, theme, tab, 6.5, colours)
        if mark:
            style = Style("reader_bold", 19, colours.lettering, "centre")
            draw_line(canvas, theme, mark, TAB_WIDTH / 2, 8, style, width=TAB_WIDTH - 4)
            ruled_line(canvas, 2.5, TAB_WIDTH - 2.5, 7.5, colours.lettering, 0.7)
        elif card.picture:
            self.pictures.draw_round(canvas, card.picture, *tab.centre, TAB_WIDTH / 2 - 1)


def _ground(
    canvas: Canvas, theme: Theme, panel: Rect, colours: Shades, is_covered: bool, *, has_header: bool
) -> None:
    window = between_bands(panel, HEADER, FOOTER)
    header = HEADER if has_header or is_covered else HEADER / 2
    if not is_covered:
        scene = window._replace(height=panel.height - FOOTER - header)
        sunburst(canvas, scene, scene.centre, colours)
    awning(canvas, theme, panel, header, colours)
    ruled_line(canvas, panel.x, panel.right, window.y, theme.line(colours.own), 0.8)


def _lone_letter(canvas: Canvas, theme: Theme, letters: str, panel: Rect, colours: Shades) -> None:
    theme.panel(canvas, *panel, colours.own, CORNER_RADIUS)
    paper = Rect(panel.x + 7, panel.y + 30, panel.width - 14, panel.height - 70)
    white_shape(canvas, theme, paper, 8, colours)
    line = Rect(paper.x + 6, paper.centre[1] - 30, paper.width - 12, LONE_LETTER_SIZE)
    _ruled_letters(canvas, theme, letters, line, colours.lettering, white)
    row_of_dots(canvas, theme, panel.centre[0], panel.y + 15, colours)


def _ruled_letters(
    canvas: Canvas, theme: Theme, letters: str, line: Rect, colour: Color, behind: Color
) -> None:
    """Letters on the lines of an exercise book. The baseline shows which way up b, d, p and q go."""
    is_tall = without_accents(letters) != letters or letters.upper() == letters.lower()
    style = Style("reader_bold", line.height * (TALL_LETTERS if is_tall else 1), colour, "centre")
    style = replace(style, size=style.size * min(1, (line.width - 4) / text_width(theme, letters, style)))
    ruled_line(canvas, line.x, line.right, line.y - 0.7, mix(colour, behind, 0.25), 1.4)
    with moved(canvas):
        canvas.setDash(2.5, 3)
        ruled_line(canvas, line.x, line.right, line.y + X_HEIGHT * style.size, mix(colour, behind, 0.55), 0.7)
    with moved(canvas):
        if theme.ink is Ink.OUTLINE:
            with moved(canvas):
                canvas.setStrokeColor(black)
                canvas.setLineWidth(2)
                canvas.setLineJoin(1)
                canvas.addLiteral("1 Tr")  # Stroke the letters, so that they can be coloured in.
                draw_line(canvas, theme, letters, line.centre[0], line.y, style)
            style = replace(style, colour=white)
        draw_line(canvas, theme, letters, line.centre[0], line.y, style)
