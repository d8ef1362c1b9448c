"""A word as an early reader sees it: with its letter picked out, and on the lines of an exercise book."""

from reportlab.lib.colors import Color, white
from reportlab.pdfgen.canvas import Canvas

from cardprint.documents.pack_art.shades import Shades
from cardprint.packs.model import Card
from cardprint.press.canvas import moved
from cardprint.press.fonts.faces import Role
from cardprint.press.pictures.drawing import Rect
from cardprint.press.theme import Theme, mix
from cardprint.press.type.text import Span, Style, fit_block, text_width

X_HEIGHT = 0.508  # Of the early-reader face, in ems.
MOST_RULED_LINES = 3


def ruled_line(canvas: Canvas, left: float, right: float, y: float, colour: Color, width: float) -> None:
    canvas.setStrokeColor(colour)
    canvas.setLineWidth(width)
    canvas.line(left, y, right, y)


def draw_word(
    canvas: Canvas,
    theme: Theme,
    card: Card,
    box: Rect,
    size: float,
    colours: Shades,
    *,
    is_ruled: bool = False,
) -> None:
    """As large as fits, up to `size`, in the middle of the box."""
    spans = _spans(card, colours.lettering)
    style = Style("reader", size, align="centre", leading=1.3 if is_ruled else 1.1)
    block = fit_block(theme, spans, box.width, box.height, style)
    top = box.centre[1] + block.height / 2
    if card.is_split:
        top += 0.1 * block.size  # For the arc.
    baselines = [block.baseline(row, top) for row in range(len(block.lines))]
    if is_ruled and len(baselines) <= MOST_RULED_LINES:
        for y in baselines:
            ruled_line(canvas, box.x, box.right, y - 0.5, mix(theme.line(colours.own), white, 0.5), 0.8)
    block.draw(canvas, box.x, top)
    if card.is_split and len(baselines) == 1:
        _join_split(canvas, theme, spans, block.style, (box.centre[0], baselines[0]), colours.lettering)


def _spans(card: Card, colour: Color) -> list[Span]:
    (start, end), name = card.picked, card.name
    bold: Role = "reader_bold"
    picked = [Span(name[start:end], bold, colour)]
    if card.is_split:
        between = Span(name[start + 1 : end - 1])
        picked = [Span(name[start], bold, colour), between, Span(name[end - 1], bold, colour)]
    return [Span(name[:start]), *picked, Span(name[end:])]


def _join_split(
    canvas: Canvas, theme: Theme, spans: list[Span], style: Style, middle: tuple[float, float], colour: Color
) -> None:
    """The arc with which teachers join the two letters of a split digraph."""
    edges = [text_width(theme, spans[:count], style) for count in range(1, len(spans) + 1)]
    left = middle[0] - edges[-1] / 2
    start, end = left + (edges[0] + edges[1]) / 2, left + (edges[2] + edges[3]) / 2
    y, depth = middle[1] - 0.13 * style.size, 0.26 * style.size
    with moved(canvas):
        canvas.setStrokeColor(colour)
        canvas.setLineWidth(0.055 * style.size)
        canvas.setLineCap(1)
        canvas.bezier(start, y, start + depth / 2, y - depth, end - depth / 2, y - depth, end, y)
