"""What the faces of all packs share. They are laid out for a poker card, then fitted to any other."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from math import cos, hypot, pi, sin

from reportlab.lib.colors import Color, white
from reportlab.pdfgen.canvas import Canvas

from cardprint.documents.credits import CREDIT_HEIGHT, draw_credit, needs_credit
from cardprint.documents.pack_art.pictures import PackPictures
from cardprint.documents.pack_art.shades import Shades
from cardprint.packs.model import Card, Picture
from cardprint.press.canvas import clip, moved
from cardprint.press.cards import Surface
from cardprint.press.options import Ink
from cardprint.press.pictures.drawing import Rect
from cardprint.press.theme import Theme

POKER_WIDTH, POKER_HEIGHT = 180, 252
MARGIN = 7  # A white edge hides a crooked cut, and needs no bleed.
CLEAR_EDGE = 4.5  # As much of the margin as is sure to be outside a frame's stroke.
CORNER_RADIUS = 10
RAYS = 14
SCALLOPS = 11


def unit(width: float, height: float) -> float:
    """Points to one unit of the layout."""
    return min(width / POKER_WIDTH, height / POKER_HEIGHT)


def panel(width: float, height: float) -> Rect:
    """The printed part of a card, in units."""
    scale = unit(width, height)
    return Rect(0, 0, width / scale, height / scale).inset(MARGIN)


@contextmanager
def in_units(surface: Surface) -> Iterator[Rect]:
    inset = max(0, surface.safe - CLEAR_EDGE * unit(surface.width, surface.height))
    width, height = surface.width - 2 * inset, surface.height - 2 * inset
    with moved(surface.canvas, inset, inset, scale=unit(width, height)):
        yield panel(width, height)


@dataclass(frozen=True)
class BandedFace:
    """An Alphabet or word card. Twins compare equal, so the press draws them once."""

    card: Card
    colour: str
    pictures: PackPictures


def between_bands(panel: Rect, header: float, footer: float) -> Rect:
    return Rect(panel.x, panel.y + footer, panel.width, panel.height - header - footer)


def panel_border(canvas: Canvas, theme: Theme, panel: Rect, colours: Shades) -> None:
    canvas.setStrokeColor(theme.line(colours.own))
    canvas.setLineWidth(2.4 if theme.ink is Ink.COLOUR else 1.2)
    canvas.roundRect(*panel, CORNER_RADIUS)


def sunburst(
    canvas: Canvas, box: Rect, centre: tuple[float, float], colours: Shades, radius: float = 0
) -> None:
    if colours.tint == white:
        return
    with moved(canvas):
        clip(canvas, *box, radius)
        canvas.setFillColor(colours.pale)
        canvas.rect(*box, stroke=0, fill=1)
        reach, rays = hypot(box.width, box.height), canvas.beginPath()
        for ray in range(RAYS):
            rays.moveTo(*centre)
            for edge in (ray + 0.25, ray + 0.75):
                turn = 2 * pi * edge / RAYS
                rays.lineTo(centre[0] + reach * cos(turn), centre[1] + reach * sin(turn))
        canvas.setFillColor(colours.tint)
        canvas.drawPath(rays, stroke=0, fill=1)


def white_shape(
    canvas: Canvas, theme: Theme, box: Rect, radius: float, colours: Shades, edge: float = 0
) -> None:
    """It gains an edge when ink is being saved, as there is then no colour behind it."""
    edge = edge if theme.ink is Ink.COLOUR else 0.6
    canvas.setFillColor(white)
    canvas.setStrokeColor(theme.line(colours.own))
    canvas.setLineWidth(edge)
    canvas.roundRect(*box, radius, stroke=bool(edge), fill=1)


def drawing_frame(canvas: Canvas, box: Rect, colour: Color) -> None:
    """An empty white frame, for a card that has no picture."""
    with moved(canvas):
        canvas.setFillGray(1)
        canvas.setStrokeColor(colour)
        canvas.setLineWidth(0.9)
        canvas.setDash(4, 3)
        canvas.roundRect(*box, 6, fill=1)


def credit_outlines(canvas: Canvas, theme: Theme, window: Rect, pictures: Iterable[Picture | None]) -> None:
    """Up the left side of the picture window. Each card has its own, since cards are parted."""
    if needs_credit(theme, pictures):
        with moved(canvas, window.x + 2 + CREDIT_HEIGHT, window.y + 6, degrees=90):
            draw_credit(canvas, theme, window.height - 18)


def awning(canvas: Canvas, theme: Theme, panel: Rect, header: float, colours: Shades) -> None:
    """A band across the top of the panel, with a scalloped edge."""
    with moved(canvas):
        clip(canvas, *panel, CORNER_RADIUS)
        step, bottom = panel.width / SCALLOPS, panel.top - header
        path = canvas.beginPath()
        path.moveTo(panel.x, panel.top)
        path.lineTo(panel.x, bottom)
        for left in (panel.x + step * scallop for scallop in range(SCALLOPS)):
            path.curveTo(left + 0.2 * step, bottom - 6, left + 0.8 * step, bottom - 6, left + step, bottom)
        path.lineTo(panel.right, panel.top)
        canvas.drawPath(path, **theme.paint(canvas, colours.own))


def row_of_dots(canvas: Canvas, theme: Theme, x: float, y: float, colours: Shades) -> None:
    if theme.ink is Ink.COLOUR:
        canvas.setFillColor(colours.tint)
        for dot in range(-3, 4):
            canvas.circle(x + 15 * dot, y, 4.5 - 0.8 * abs(dot), stroke=0, fill=1)
