"""The face of a word card: a word, a picture, or both."""

from functools import partial

from reportlab.pdfgen.canvas import Canvas

from cardprint.documents.pack_art.shades import Shades, shades
from cardprint.documents.pack_cards.layout import (
    CORNER_RADIUS,
    POKER_WIDTH,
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
from cardprint.documents.pack_cards.lettering import draw_word, ruled_line
from cardprint.packs.model import Card
from cardprint.press.canvas import clip, moved, stamp
from cardprint.press.cards import Surface
from cardprint.press.pictures.drawing import Rect
from cardprint.press.theme import Theme
from cardprint.press.type.text import Style, draw_block

HEADER, FOOTER = 22, 66
BAND = 30  # At the foot of a card that has no word there.
WORD_SIZE, LONE_WORD_SIZE = 34, 42
PLATE_HEIGHT = 96
WIDEST_GROWTH = 1.6
SHORT_TEXT = 24  # characters. A longer one has a taller plate.


def scene_on(panel: Rect, card: Card) -> Rect:
    """Where the picture goes, or else the lone word."""
    return between_bands(panel, HEADER, FOOTER if card.shows_word and card.shows_picture else BAND)


class WordFace(BandedFace):
    def __call__(self, surface: Surface) -> None:
        canvas, theme, card = surface.canvas, surface.theme, self.card
        colours = shades(theme, self.colour)
        with in_units(surface) as panel:
            has_both = card.shows_word and card.shows_picture
            scene = scene_on(panel, card)
            stamp(
                canvas,
                ("word scene", colours, scene),
                partial(sunburst, canvas, scene, scene.centre, colours),
            )
            if card.shows_picture:
                self._picture(canvas, theme, scene, colours)
            frame = partial(_frame, canvas, theme, panel, colours, has_footer=has_both)
            stamp(canvas, ("word frame", colours, panel, has_both), frame)
            if has_both:
                self._words(canvas, theme, Rect(panel.x, panel.y, panel.width, FOOTER), WORD_SIZE, colours)
            elif card.shows_word:
                is_short = len(card.name + card.translation) <= SHORT_TEXT
                growth = min(WIDEST_GROWTH, max(1, panel.width / POKER_WIDTH))  # On a wide card.
                height = growth * PLATE_HEIGHT if is_short else scene.height - 24
                plate = Rect(scene.x + 6, scene.centre[1] - height / 2 - 2, scene.width - 12, height)
                white_shape(canvas, theme, plate, 9, colours, 1.4)
                self._words(canvas, theme, plate, growth * LONE_WORD_SIZE, colours)

    def _picture(self, canvas: Canvas, theme: Theme, scene: Rect, colours: Shades) -> None:
        picture, clear = self.card.picture, scene._replace(height=scene.height - 4)
        if not picture:
            drawing_frame(canvas, clear.inset(8), colours.lettering)
        elif self.pictures.covers(picture):
            self.pictures.draw(canvas, picture, scene)
        else:
            self.pictures.draw(canvas, picture, clear, margin=12)
        credit_outlines(canvas, theme, scene, [picture])

    def _words(self, canvas: Canvas, theme: Theme, area: Rect, size: float, colours: Shades) -> None:
        card, box = self.card, Rect(area.x + 9, area.y + 7, area.width - 18, area.height - 14)
        if card.translation:
            share = 0.36 if len(card.translation) <= SHORT_TEXT else 0.64
            below = box._replace(y=box.y - 1, height=share * box.height)
            style = Style("reader", 0.5 * size, colours.lettering, "centre", 1.05)
            draw_block(canvas, theme, card.translation, below, style)
            box = Rect(box.x, below.top + 1, box.width, box.height - below.height + 2)
        draw_word(canvas, theme, card, box, size, colours, is_ruled=not card.translation)


def _frame(canvas: Canvas, theme: Theme, panel: Rect, colours: Shades, *, has_footer: bool) -> None:
    awning(canvas, theme, panel, HEADER, colours)
    if has_footer:
        ruled_line(canvas, panel.x, panel.right, panel.y + FOOTER, theme.line(colours.own), 0.8)
    else:
        with moved(canvas):
            clip(canvas, *panel, CORNER_RADIUS)
            theme.panel(canvas, panel.x, panel.y, panel.width, BAND, colours.own)
        row_of_dots(canvas, theme, panel.centre[0], panel.y + BAND / 2, colours)
    panel_border(canvas, theme, panel, colours)
