"""The back of a card: the same either way up, with a wide plain border that hides misalignment."""

from dataclasses import dataclass
from math import ceil, cos, pi, sin

from reportlab.lib.colors import Color, black, white
from reportlab.pdfgen.canvas import Canvas

from cardprint.documents.credits import draw_credit_line
from cardprint.documents.set_signs import draw_set_sign
from cardprint.press.canvas import clip, moved, stamp
from cardprint.press.cards import Draw, Surface
from cardprint.press.fonts.faces import RED_SUITS, draw_suit
from cardprint.press.options import MM, Ink, Size
from cardprint.press.pictures.drawing import Bitmap, Rect, draw_bitmap, fitted
from cardprint.press.theme import is_pale, mix
from cardprint.press.type.text import Style, draw_block

BORDER = 5 * MM
CREDIT_GAP = 4.1  # From the frame to the credit's baseline.
PETALS = 20
SUITS_RADIUS = 44
SIGN_INSET = 13
PHOTO_MAT, CAPTION = 4, 30


@dataclass(frozen=True, eq=False)
class CardBack:
    """A photo takes the place of the medallions, and gives the back a top and a bottom."""

    colour: Color | None = None
    motif: Draw | None = None  # Drawn on a square in each of two medallions, in place of the suit signs.
    credit: bool = False  # The motif is one of OpenMoji's outlines.
    is_for_rules: bool = False  # It keeps its own look, whatever the user chooses, so it is not shuffled in.
    title: str = ""
    photo: Bitmap | None = None
    set_number: int = 0  # From 1, if there are several sets.

    def __call__(self, surface: Surface) -> None:
        canvas, theme = surface.canvas, surface.theme
        colour = self.colour or theme.colours.back
        ground = theme.area(colour)
        if theme.ink is Ink.COLOUR:
            surface.flood(colour)
            trim = mix(colour, black, 0.55) if is_pale(colour) else mix(theme.colours.highlight, white, 0.25)
        else:
            trim = theme.line(mix(colour, black, 0.4) if is_pale(colour) else colour)
        unit, across, up = _frame(surface.width, surface.height)
        if self.credit and not self.photo:
            for degrees in (0, 180):  # On both sides, so that the back stays the same either way up.
                with (
                    moved(canvas, surface.width / 2, surface.height / 2, degrees),
                    moved(canvas, across * unit + CREDIT_GAP, 0, 90),
                ):
                    draw_credit_line(canvas, theme, 2 * up * unit)
        with moved(canvas, surface.width / 2, surface.height / 2, scale=unit):
            canvas.setFillColor(ground)
            canvas.setStrokeColor(trim)
            canvas.setLineWidth(1.5)
            canvas.roundRect(-across, -up, 2 * across, 2 * up, 7, fill=1)
            _field(canvas, across - 4, up - 4, ground, trim, is_filled=theme.ink is Ink.COLOUR)
            if self.photo:
                self._photo(surface, self.photo, _photo_area(across, up, self.title), colour, trim)
            else:
                self._medallions(surface, up, ground, trim)
            if self.title and not self.photo:
                self._two_way_title(surface, across, up, colour, trim)
            if self.set_number:
                for degrees in (0, 180):
                    with moved(canvas, degrees=degrees):
                        for x in (-across + SIGN_INSET, across - SIGN_INSET):
                            draw_set_sign(canvas, theme, self.set_number, x, up - SIGN_INSET, colour)

    def _medallions(self, surface: Surface, up: float, ground: Color, trim: Color) -> None:
        canvas = surface.canvas
        if self.motif is None and not self.title:
            _medallion(surface, SUITS_RADIUS, ground, trim)
            _suits(surface, trim)
            return
        radius, height = (min(30, 0.245 * up), 0.63 * up) if self.title else (min(38, 0.36 * up), 0.46 * up)
        for degrees in (0, 180):
            with moved(canvas, degrees=degrees), moved(canvas, 0, height):
                _medallion(surface, radius, ground, trim)
                if self.motif:
                    side = 1.12 * radius
                    canvas.translate(-side / 2, -side / 2)
                    self.motif(Surface(canvas, side, side, 0, surface.theme))
                else:
                    canvas.scale(radius / SUITS_RADIUS, radius / SUITS_RADIUS)
                    _suits(surface, trim)

    def _two_way_title(self, surface: Surface, across: float, up: float, colour: Color, trim: Color) -> None:
        canvas, half = surface.canvas, min(36, 0.31 * up)
        plate = Rect(-across + 10, -half, 2 * across - 20, 2 * half)
        _plate(surface, plate, trim)
        canvas.setLineWidth(0.5)
        canvas.line(plate.x + 14, 0, plate.right - 14, 0)
        canvas.setFillColor(trim)
        canvas.circle(0, 0, 1.8, stroke=0, fill=1)
        for degrees in (0, 180):
            with moved(canvas, degrees=degrees):
                self._title(surface, Rect(plate.x + 7, 3, plate.width - 14, half - 8), colour)

    def _photo(self, surface: Surface, photo: Bitmap, area: Rect, colour: Color, trim: Color) -> None:
        canvas, shown = surface.canvas, fitted(photo, area)
        paper = shown.inset(-PHOTO_MAT)
        if self.title:
            paper = Rect(-area.width / 2, shown.y - CAPTION, area.width, shown.height + CAPTION)
            paper = paper.inset(-PHOTO_MAT)
        _plate(surface, paper, trim, has_inner_line=False)
        with moved(canvas):
            clip(canvas, *shown, 3)
            draw_bitmap(canvas, photo, shown)
        if self.title:
            self._title(surface, Rect(paper.x + 14, paper.y + 4, paper.width - 28, CAPTION - 3), colour)

    def _title(self, surface: Surface, box: Rect, colour: Color) -> None:
        lettering = surface.theme.line(mix(colour, black, 0.55 if is_pale(colour) else 0.15))
        style = Style("heading", 19, lettering, "centre", 1.0, red_suits=False)
        draw_block(surface.canvas, surface.theme, self.title, box, style, smallest=4)


def photo_window(size: Size, title: str) -> tuple[float, float]:
    """The room for a photo, in points."""
    unit, across, up = _frame(*size)
    area = _photo_area(across, up, title)
    return area.width * unit, area.height * unit


def _frame(width: float, height: float) -> tuple[float, float, float]:
    """Points to a unit, and the units from the middle to the side and to the top of the frame."""
    unit = min(width, height) / 180
    border = min(BORDER, 20 * unit)
    return unit, (width / 2 - border) / unit, (height / 2 - border) / unit


def _photo_area(across: float, up: float, title: str) -> Rect:
    side, end = 14, 30  # The ends leave room for a set's signs.
    caption = CAPTION if title else 0
    return Rect(side - across, end - up + caption, 2 * (across - side), 2 * (up - end) - caption)


def _plate(surface: Surface, box: Rect, trim: Color, *, has_inner_line: bool = True) -> None:
    canvas, theme = surface.canvas, surface.theme
    canvas.setFillColor(theme.area(theme.colours.tint))
    canvas.setStrokeColor(trim)
    canvas.setLineWidth(1.4)
    canvas.roundRect(*box, 6, fill=1)
    if has_inner_line:
        canvas.setLineWidth(0.4)
        canvas.roundRect(*box.inset(2.6), 4)


def _field(canvas: Canvas, across: float, up: float, ground: Color, trim: Color, *, is_filled: bool) -> None:
    """Interlocking circles, which leave four petals round a dot, with a fan in each corner."""
    step = 2 * across / round(2 * across / 18)
    canvas.setLineWidth(0.5)
    canvas.roundRect(-across, -up, 2 * across, 2 * up, 4)
    with moved(canvas):
        clip(canvas, -across, -up, 2 * across, 2 * up, 4)
        columns, rows = ceil(across / step), ceil(up / step)

        def row_of_flowers() -> None:
            for column in range(-columns, columns + 1):
                with moved(canvas, column * step, scale=step / 2):
                    _flower(canvas, ground, trim, is_filled)

        for row in range(-rows, rows + 1):
            with moved(canvas, 0, row * step):
                stamp(canvas, ("flowers", step, columns, ground, trim, is_filled), row_of_flowers)
        for x in (-across, across):
            for y in (-up, up):
                canvas.setFillColor(ground)
                canvas.setLineWidth(1)
                canvas.circle(x, y, 24, fill=1)
                _petals(canvas, x, y, 8, 20.5, trim, is_filled)
                canvas.circle(x, y, 6, fill=1)


def _flower(canvas: Canvas, ground: Color, trim: Color, is_filled: bool) -> None:
    path = canvas.beginPath()
    for x, y in ((1, 1), (-1, 1), (-1, -1), (1, -1)):
        path.moveTo(0, 0)
        path.curveTo(0.55 * x, 0, x, 0.45 * y, x, y)
        path.curveTo(0.45 * x, y, 0, 0.55 * y, 0, 0)
    canvas.setFillColor(mix(ground, white, 0.13))
    canvas.setStrokeColor(mix(ground, white, 0.36) if is_filled else mix(trim, white, 0.45))
    canvas.setLineWidth(0.045)
    canvas.drawPath(path, stroke=1, fill=is_filled)
    canvas.setFillColor(trim)
    for x, y in ((1, 0), (0, 1), (-1, 0), (0, -1)):
        canvas.circle(x, y, 0.11, stroke=0, fill=1)


def _petals(
    canvas: Canvas, x: float, y: float, inner: float, outer: float, trim: Color, is_filled: bool
) -> None:
    path = canvas.beginPath()
    for petal in range(PETALS):
        middle, spread = 2 * pi * petal / PETALS, 1.25 * pi / PETALS
        waist = inner + 0.6 * (outer - inner)
        root, left, tip, right = (
            (x + radius * cos(middle + turn), y + radius * sin(middle + turn))
            for radius, turn in ((inner, 0), (waist, spread), (outer, 0), (waist, -spread))
        )
        path.moveTo(*root)
        path.curveTo(*root, *left, *tip)
        path.curveTo(*right, *root, *root)
    with moved(canvas):
        canvas.setFillColor(trim)
        canvas.setLineWidth(0.4)
        canvas.drawPath(path, stroke=not is_filled, fill=is_filled)


def _medallion(surface: Surface, radius: float, ground: Color, trim: Color) -> None:
    canvas, theme = surface.canvas, surface.theme
    canvas.setFillColor(ground)
    canvas.setLineWidth(1.2)
    canvas.circle(0, 0, 1.16 * radius, fill=1)
    _petals(canvas, 0, 0, 0.74 * radius, 1.1 * radius, trim, theme.ink is Ink.COLOUR)
    canvas.setFillColor(theme.area(theme.colours.tint))
    canvas.circle(0, 0, 0.8 * radius, fill=1)
    canvas.setLineWidth(0.4)
    canvas.circle(0, 0, 0.74 * radius)


def _suits(surface: Surface, trim: Color) -> None:
    """Each suit twice, opposite itself."""
    canvas, theme = surface.canvas, surface.theme
    for place, suit in enumerate("♠♥♣♦" * 2):
        with moved(canvas, degrees=45 * place):
            canvas.setFillColor(theme.line(theme.colours.red if suit in RED_SUITS else theme.colours.black))
            draw_suit(canvas, suit, 0, 22, 13)
    _petals(canvas, 0, 0, 3, 12, trim, theme.ink is Ink.COLOUR)
