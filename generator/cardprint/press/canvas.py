"""A reportlab canvas that gives the same bytes on every run, and drawings that are stored once."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from io import BytesIO
from math import cos, radians, sin
from typing import Any
from weakref import WeakKeyDictionary

from reportlab import rl_config
from reportlab.lib.colors import Color
from reportlab.pdfbase import pdfdoc
from reportlab.pdfbase.pdfdoc import PDFResourceDictionary
from reportlab.pdfgen.canvas import Canvas
from reportlab.pdfgen.pathobject import PDFPathObject

from cardprint.press.theme import Theme

UNBOUNDED = 10_000
PDF_VERSION = (1, 7)  # The viewer preference Duplex needs it.
_stamps: WeakKeyDictionary[Canvas, dict[Hashable, str]] = WeakKeyDictionary()


def _encoded(text: str | bytes) -> bytes:
    """reportlab's own looks up every character in a table, although nearly all that it is given is ASCII."""
    if isinstance(text, bytes):
        return text
    return text.encode("ascii" if text.isascii() else "extpdfdoc")


class _StreamedFile(pdfdoc.PDFFile):
    """reportlab's own keeps every piece until the end, and so holds each photo once more."""

    def __init__(self, version: tuple[int, int]) -> None:
        super().__init__(version)
        self._buffer = BytesIO()
        self._buffer.writelines(self.strings)
        self.write: Any = self._buffer.write

    def format(self, document: Any) -> bytes:
        return self._buffer.getvalue()


pdfdoc.PDFFile = _StreamedFile  # type: ignore[misc, assignment]
pdfdoc.pdfdocEnc = _encoded  # type: ignore[assignment]
pdfdoc.PDFName = lru_cache(maxsize=4096)(pdfdoc.PDFName)  # It escapes the same few names again and again.


class _BlackInkCanvas(Canvas):
    """Sets black and greys as DeviceGray. A printer would mix RGB black from its coloured inks."""

    def setFillColor(self, aColor: Any, alpha: float | None = None) -> None:  # noqa: N802, N803
        if _is_grey(aColor):
            self.setFillGray(aColor.red, aColor.alpha if alpha is None else alpha)
        else:
            super().setFillColor(aColor, alpha)

    def setStrokeColor(self, aColor: Any, alpha: float | None = None) -> None:  # noqa: N802, N803
        if _is_grey(aColor):
            self.setStrokeGray(aColor.red, aColor.alpha if alpha is None else alpha)
        else:
            super().setStrokeColor(aColor, alpha)


def _is_grey(colour: object) -> bool:
    return isinstance(colour, Color) and colour.red == colour.green == colour.blue


def fill_operator(colour: Color) -> str:
    """For content that is written directly. In capitals, it sets the colour of strokes."""
    return _fill_operator(colour.red, colour.green, colour.blue)


@lru_cache(maxsize=256)
def _fill_operator(red: float, green: float, blue: float) -> str:
    return f"{red:.4f} g" if red == green == blue else f"{red:.4f} {green:.4f} {blue:.4f} rg"


def new_canvas(size: tuple[float, float], theme: Theme, title: str = "", language: str = "en-GB") -> Canvas:
    rl_config.useA85 = 0  # Encoding pictures as text is twenty times slower.
    # Starting in a font of our own keeps Helvetica, which would not be embedded, out of the file.
    font: Any = theme.fonts.name("body")
    canvas = _BlackInkCanvas(
        "",
        size,
        pdfVersion=PDF_VERSION,
        invariant=True,
        pageCompression=1,
        initialFontName=font,
        lang=language,
    )
    canvas.setTitle(title)
    canvas.setCreator("cardprint")
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setViewerPreference("PrintScaling", "None")
    return canvas


def pdf_bytes(canvas: Canvas) -> bytes:
    return bytes(canvas.getpdfdata())  # type: ignore[no-untyped-call]


@contextmanager
def moved(canvas: Canvas, x: float = 0, y: float = 0, degrees: float = 0, scale: float = 1) -> Iterator[None]:
    """Draw about another origin; colours, clips and the origin are put back afterwards."""
    canvas.saveState()
    if x or y or degrees or scale != 1:
        along, across = scale * cos(radians(degrees)), scale * sin(radians(degrees))
        canvas.transform(along, across, -across, along, x, y)
    yield
    canvas.restoreState()


def clip(canvas: Canvas, x: float, y: float, width: float, height: float, radius: float = 0) -> None:
    canvas.clipPath(_outline(x, y, width, height, radius), stroke=0, fill=0)


@lru_cache(maxsize=100)
def _outline(x: float, y: float, width: float, height: float, radius: float) -> PDFPathObject:
    """Every card clips to the same few shapes, and writing out their curves is slow."""
    path = PDFPathObject()
    if radius:
        path.roundRect(x, y, width, height, radius)
    else:
        path.rect(x, y, width, height)
    return path


def stamp(canvas: Canvas, key: Hashable, draw: Callable[[], None]) -> None:
    """Draw at the current origin. Only the first use of a key calls `draw`; the rest refer to its result."""
    names = _stamps.setdefault(canvas, {})
    if key not in names:
        names[key] = f"stamp{len(names)}"
        canvas.addLiteral("")  # On a page that is still empty, reportlab would not return from the form.
        canvas.beginForm(names[key], -UNBOUNDED, -UNBOUNDED, UNBOUNDED, UNBOUNDED)
        draw()
        canvas.endForm(Resources=_resources(canvas))
    canvas.doForm(names[key])


def _resources(canvas: Any) -> PDFResourceDictionary:
    """Left to itself, reportlab omits a form's gradients and transparency."""
    resources = PDFResourceDictionary(
        ExtGState=canvas._extgstate.getState() or {},
        XObject=canvas._doc.xobjDict(canvas._formsinuse) if canvas._formsinuse else {},
    )
    resources.basicFonts()
    resources.allProcs()
    resources.setShading(canvas._shadingUsed)
    return resources
