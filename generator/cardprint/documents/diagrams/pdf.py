"""Paints a Drawing on a reportlab canvas."""

import re
from dataclasses import replace
from functools import cache, lru_cache

from reportlab.lib.colors import HexColor
from reportlab.pdfgen.canvas import Canvas

from cardprint.documents.diagrams.drawing import Drawing, Label, Placed, Shape
from cardprint.press.canvas import fill_operator, stamp
from cardprint.press.options import Ink
from cardprint.press.pictures.drawing import draw_art
from cardprint.press.theme import Theme, is_pale
from cardprint.press.type.text import Style, draw_line

BLACK, WHITE, OUTLINE_WIDTH = "#000000", "#ffffff", 1.1
PATH_STEP = re.compile(r"([MLCZ])([^MLCZ]*)")
PATH_OPERATORS = {"M": "m", "L": "l", "C": "c", "Z": "h"}


def paint(canvas: Canvas, theme: Theme, picture: Drawing, x: float, y: float, scale: float = 1) -> None:
    """(x, y) is the picture's bottom left corner."""
    canvas.addLiteral(f"q {scale:.5f} 0 0 {-scale:.5f} {x:.2f} {y + picture.height * scale:.2f} cm")
    _paint(canvas, theme, picture)
    canvas.addLiteral("Q")


def paint_within(
    canvas: Canvas, theme: Theme, picture: Drawing, area: tuple[float, float, float, float]
) -> None:
    """As large as fits in (x, y, width, height), in the middle of it."""
    x, y, width, height = area
    scale = min(width / picture.width, height / picture.height)
    x, y = x + (width - picture.width * scale) / 2, y + (height - picture.height * scale) / 2
    paint(canvas, theme, picture, x, y, scale)


def _paint(canvas: Canvas, theme: Theme, picture: Drawing) -> None:
    if picture.reused:
        stamp(canvas, picture, lambda: _paint_items(canvas, theme, picture))
    else:
        _paint_items(canvas, theme, picture)


def _paint_items(canvas: Canvas, theme: Theme, picture: Drawing) -> None:
    if picture.paint or picture.art:
        canvas.saveState()
        canvas.transform(1, 0, 0, -1, 0, picture.height)
        if picture.paint:
            picture.paint(canvas)
        else:
            draw_art(canvas, picture.art, 0, 0, picture.width, outline=theme.ink is Ink.OUTLINE)
        canvas.restoreState()
        return
    for item in picture.items:
        if isinstance(item, Placed):
            _place(canvas, theme, item)
        elif isinstance(item, Shape):
            canvas.addLiteral(_operators(_in_outline(item) if theme.ink is Ink.OUTLINE else item))
        else:
            _write(canvas, theme, item)


def _place(canvas: Canvas, theme: Theme, placed: Placed) -> None:
    """With z, a zero has no sign, which would depend on the machine's sines."""
    if placed.angle or placed.is_mirrored or placed.scale != 1:
        matrix = "{:z.4f} {:z.4f} {:z.4f} {:z.4f} {:z.2f} {:z.2f}".format(*placed.matrix())
    else:
        x, y = placed.x - placed.picture.width / 2, placed.y - placed.picture.height / 2
        if abs(x) + abs(y) < 0.01:
            _paint(canvas, theme, placed.picture)
            return
        matrix = f"1 0 0 1 {x:z.2f} {y:z.2f}"
    canvas.addLiteral(f"q {matrix} cm")
    _paint(canvas, theme, placed.picture)
    canvas.addLiteral("Q")


def _write(canvas: Canvas, theme: Theme, label: Label) -> None:
    canvas.saveState()
    canvas.transform(1, 0, 0, -1, label.x, label.y)
    style = Style("bold", label.size, theme.line(HexColor(label.colour)), "centre")
    draw_line(canvas, theme, label.text, 0, 0, style)
    canvas.restoreState()


def _in_outline(shape: Shape) -> Shape:
    """Black and white, to colour in."""
    if shape.solid:
        return replace(shape, fill=BLACK)
    if shape.fill:
        return replace(shape, fill=WHITE, stroke=BLACK, width=OUTLINE_WIDTH)
    return replace(shape, stroke=WHITE if is_pale(HexColor(shape.stroke or BLACK)) else BLACK)


@lru_cache(maxsize=1024)
def _operators(shape: Shape) -> str:
    steps = " ".join(
        f"{numbers.strip()} {PATH_OPERATORS[command]}" for command, numbers in PATH_STEP.findall(shape.path)
    )
    fill = _fill(shape.fill) if shape.fill else ""
    dash = f"[{shape.dash:g}] 0 d" if shape.dash else ""
    stroke = f"{_fill(shape.stroke).upper()} {shape.width:g} w 1 J 1 j {dash}" if shape.stroke else ""
    finish = "B" if fill and stroke else "f" if fill else "S"
    return f"q {fill} {stroke} {steps} {finish} Q"


@cache
def _fill(colour: str) -> str:
    return fill_operator(HexColor(colour))
