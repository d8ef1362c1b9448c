"""A pack's cards at the size of a thumbnail, for diagrams: a colour, a picture and a name."""

from dataclasses import replace

from reportlab.lib.colors import white
from reportlab.pdfgen.canvas import Canvas

from cardprint.documents.pack_art.pictures import PackPictures
from cardprint.documents.pack_art.shades import shades
from cardprint.packs.model import Pack
from cardprint.press.canvas import moved, stamp
from cardprint.press.fonts.faces import Fonts
from cardprint.press.options import Ink
from cardprint.press.pictures.drawing import Rect
from cardprint.press.theme import load_theme
from cardprint.press.type.text import Style, draw_line

WIDTH = 45  # The layout's units across a card.
HEADER = 19
PHOTO_WINDOW = (60, 64)  # points


class Miniatures:
    def __init__(self, pack: Pack, *, fonts: Fonts, pictures: PackPictures) -> None:
        self.pack, self.pictures = pack, pictures
        self.theme = replace(
            load_theme(ink=Ink.OUTLINE if pictures.outline else Ink.COLOUR),
            fonts=fonts,
            language=pack.language,
        )

    def draw(
        self, canvas: Canvas, group: int, member: int, x: float, y: float, width: float, height: float
    ) -> None:
        card = Rect(0, 0, WIDTH, round(WIDTH * height / width, 1))
        with moved(canvas, x, y, scale=width / WIDTH):
            stamp(canvas, (self, group, member, card), lambda: self._face(canvas, group, member, card))

    def _face(self, canvas: Canvas, group: int, member: int, edge: Rect) -> None:
        theme, family = self.theme, self.pack.groups[group]
        card, panel = family.cards[member], edge.inset(2)
        colours = shades(theme, card.colour or family.colour)
        canvas.setFillColor(white)
        canvas.setStrokeGray(0.35)
        canvas.setLineWidth(0.5)
        canvas.roundRect(*edge, 3.5, fill=1)
        theme.panel(canvas, *panel, colours.own, 2.5)
        is_letter = self.pack.kind == "alphabet"
        has_heading = is_letter or card.shows_word
        header = HEADER - 1.2 if has_heading else 0
        window = panel._replace(height=panel.height - header).inset(1.2)
        canvas.setFillColor(colours.pale)
        canvas.roundRect(*window, 1.6, stroke=0, fill=1)
        picture = card.picture or family.emblem
        if picture:
            self.pictures.draw(canvas, picture, window, margin=2.5, radius=1.6)
        if not has_heading:
            return
        if is_letter:
            style = Style("reader_bold", 0.8 * HEADER, colours.reversed, "centre")
            lines = [(card.heading or family.name, 0.74)]
        else:
            style = Style("heading", 0.47 * HEADER, colours.reversed, "centre")
            first, second = in_two_lines(card.name)
            lines = [(first, 0.43), (second, 0.86)] if second else [(first, 0.65)]
        for words, depth in lines:
            x, y = panel.centre[0], panel.top - depth * HEADER
            draw_line(canvas, theme, words, x, y, style, width=panel.width - 3, smallest=0)


def in_two_lines(name: str) -> tuple[str, str]:
    """Divided at the space nearest to its middle."""
    words = name.split()
    splits = [(" ".join(words[:count]), " ".join(words[count:])) for count in range(1, len(words))]
    return min(splits, key=lambda lines: max(map(len, lines)), default=(name, ""))
