"""The face of a designer's card."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from reportlab.pdfgen.canvas import Canvas

from cardprint.common.capitals import capitalised
from cardprint.common.catalogue import tr
from cardprint.documents.credits import CREDIT_HEIGHT, draw_credit, needs_credit
from cardprint.documents.pack_art.pictures import PackPictures
from cardprint.documents.pack_art.shades import Shades, shades
from cardprint.documents.pack_cards.layout import (
    CORNER_RADIUS,
    in_units,
    sunburst,
    white_shape,
)
from cardprint.engine.deck import CardLook
from cardprint.press.canvas import moved
from cardprint.press.cards import Surface
from cardprint.press.pictures.drawing import Rect
from cardprint.press.theme import Theme
from cardprint.press.type.text import Span, Style, draw_block, draw_line, text_width, wrap

BORDER, HEADER, FOOTER, CORNER = 4, 38, 13, 30
TEXT = Style("body", 10.5, align="centre", leading=1.16)
TEXT_MARGIN, PLATE_HEIGHT = 7, 14
SHORTEST_TEXT_BOX, TALLEST_SHARED_BOX, TALLEST_TEXT_BOX = 44, 70, 104
SMALLEST_NAME, SMALLEST_TEXT = 5, 6.5


def largest_window(panel: Rect) -> Rect:
    return Rect(panel.x + BORDER, panel.y + FOOTER, panel.width - 2 * BORDER, panel.height - HEADER - FOOTER)


def _spans(look: CardLook) -> list[Span]:
    return [Span(words, "bold" if is_value else None) for words, is_value in look.text]


def text_heights(theme: Theme, looks: Sequence[CardLook], panel: Rect) -> list[float]:
    """Cards share a height, so that their pictures line up. Only a wordy one has its own."""
    width = largest_window(panel).width - 2 * TEXT_MARGIN
    needed = [wrap(theme, _spans(look), width, TEXT).height + 2 * TEXT_MARGIN + 2 for look in looks]
    shared = max([SHORTEST_TEXT_BOX, *(height for height in needed if height <= TALLEST_SHARED_BOX)])
    return [min(TALLEST_TEXT_BOX, max(shared, height)) for height in needed]


@dataclass(frozen=True, eq=False)
class OwnFace:
    look: CardLook
    pictures: PackPictures
    text_height: float

    def __call__(self, surface: Surface) -> None:
        canvas, theme, look = surface.canvas, surface.theme, self.look
        colours = shades(theme, look.colour)
        with in_units(surface) as panel:
            theme.panel(canvas, *panel, colours.own, CORNER_RADIUS)
            window = largest_window(panel)
            if look.text:
                self._text(canvas, theme, window._replace(height=self.text_height), colours)
                rise = self.text_height + 3
                window = window._replace(y=window.y + rise, height=window.height - rise)
            self._picture(canvas, theme, window, colours)
            self._heading(canvas, theme, panel, colours)
            self._corner(canvas, theme, panel, colours)
            self._traits(canvas, theme, window, colours)
            self._copies(canvas, theme, panel, colours)

    def _picture(self, canvas: Canvas, theme: Theme, window: Rect, colours: Shades) -> None:
        look = self.look
        white_shape(canvas, theme, window, 6, colours)
        sunburst(canvas, window, window.centre, colours, 6)
        if look.picture:
            self.pictures.draw(canvas, look.picture, window, margin=13, radius=6)
            if needs_credit(theme, [look.picture]):
                with moved(canvas, window.x + CORNER + 4, window.top - CREDIT_HEIGHT - 2):
                    draw_credit(canvas, theme, window.width - CORNER - 8)
            return
        words, size = (look.name, 40) if look.number is None else (look.figure, 0.6 * window.height)
        style = Style("heading", size, colours.lettering, "centre", 1.0)
        draw_block(canvas, theme, words, window.inset(14), style, smallest=SMALLEST_NAME)

    def _heading(self, canvas: Canvas, theme: Theme, panel: Rect, colours: Shades) -> None:
        style = Style("heading", 21, colours.reversed, "centre", 1.0, red_suits=False)
        box = Rect(panel.x, panel.top - HEADER + 2, panel.width, HEADER - 5)
        beside = BORDER + CORNER + 4
        # A short name stands in the middle of the card, and a longer one in the room beside the corner.
        is_short = text_width(theme, self.look.name, style) <= box.width - 2 * beside
        box = box._replace(x=box.x + beside, width=box.width - beside - (beside if is_short else 7))
        draw_block(canvas, theme, self.look.name, box, style, smallest=SMALLEST_NAME)

    def _corner(self, canvas: Canvas, theme: Theme, panel: Rect, colours: Shades) -> None:
        """What shows in a fan: the number, and under it the picture."""
        look = self.look
        figure = look.figure or ("" if look.picture else look.name[0])
        height = 2 * CORNER - 4 if figure and look.picture else CORNER
        corner = Rect(panel.x + BORDER, panel.top - BORDER - height, CORNER, height)
        white_shape(canvas, theme, corner, 7, colours, 1.2)
        if figure:
            style = Style("heading", 22, colours.lettering, "centre")
            draw_line(canvas, theme, figure, corner.centre[0], corner.top - 22.5, style, width=CORNER - 5)
        if look.picture:
            self.pictures.draw_round(
                canvas, look.picture, corner.centre[0], corner.y + CORNER / 2, CORNER / 2 - 1.5
            )

    def _traits(self, canvas: Canvas, theme: Theme, window: Rect, colours: Shades) -> None:
        if not self.look.traits:
            return
        words = " · ".join(capitalised(trait) for trait in self.look.traits)
        style = Style("heading", 9.5, colours.reversed, "centre", 1.0, red_suits=False)
        width = min(window.width - 14, text_width(theme, words, style) + 24)
        plate = Rect(window.centre[0] - width / 2, window.y - 1.5 - PLATE_HEIGHT / 2, width, PLATE_HEIGHT)
        if not self.look.text:
            plate = plate._replace(y=window.y - 2)
        theme.panel(canvas, *plate, colours.own, PLATE_HEIGHT / 2)
        draw_block(canvas, theme, words, Rect(plate.x + 5, plate.y + 1, width - 10, 12), style, smallest=4)

    def _text(self, canvas: Canvas, theme: Theme, box: Rect, colours: Shades) -> None:
        white_shape(canvas, theme, box, 6, colours)
        inside = Rect(box.x + TEXT_MARGIN, box.y + 4, box.width - 2 * TEXT_MARGIN, box.height - 11)
        draw_block(canvas, theme, _spans(self.look), inside, TEXT, smallest=SMALLEST_TEXT)

    def _copies(self, canvas: Canvas, theme: Theme, panel: Rect, colours: Shades) -> None:
        style = replace(TEXT, role="bold", size=7, colour=colours.reversed)
        draw_line(
            canvas,
            theme,
            tr("{count} in the pack", count=self.look.copies),
            panel.centre[0],
            panel.y + 4,
            style,
        )
