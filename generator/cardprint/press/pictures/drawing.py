"""Drawing the built-in vector pictures and prepared photos. Each is stored only once in a PDF."""

import re
from dataclasses import dataclass
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFStream, PDFZCompress
from reportlab.pdfgen.canvas import Canvas

from cardprint.common.art import read_art
from cardprint.press.pictures.framing import Area, window_start

ART_UNITS = 1000  # The side of the square in which tools/refresh_art.py draws each picture.
PRINT_BORDER = 2.5
SET_COLOUR = re.compile(r"(?<![\w.])((?:[\d.]+ ){1,3})(scn|SCN)")
# Each channel is under 0.16, as in the lines of the portraits.
NEAR_BLACK = re.compile(r"/\w+ (?:cs|CS) (?:(?:0|0\.1|0\.(?:0|1[0-5])\d*) ){3}(scn|SCN)")


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def top(self) -> float:
        return self.y + self.height

    @property
    def right(self) -> float:
        return self.x + self.width

    def inset(self, by: float) -> "Rect":
        return Rect(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)

    @staticmethod
    def square(centre_x: float, centre_y: float, side: float) -> "Rect":
        return Rect(centre_x - side / 2, centre_y - side / 2, side, side)


class Pixels(NamedTuple):
    """Equal for two copies of a photo, so that the PDF holds one."""

    jpeg: bytes
    opacity: bytes | None

    def __hash__(self) -> int:
        return len(self.jpeg)  # Hashing every photo would be slow.


_photo_names: WeakKeyDictionary[Canvas, dict[Pixels, str]] = WeakKeyDictionary()


@dataclass(frozen=True)
class Bitmap:
    """A photo that is ready to print: upright, small enough, and nothing but pixels."""

    jpeg: bytes
    size: tuple[int, int]
    grey: bool = False
    opacity: bytes | None = None  # A byte for each pixel, deflated.
    focus: tuple[float, float] | None = None  # None if it is shown whole.
    dots_per_inch: float = 300
    missing_characters: str = ""  # Of an SVG's text: no font has them.
    head: Area | None = None  # Of the only person in it, if one was found.
    cut_faces: int = 0  # Those that were found, and that a zoom has cut or left out.

    @property
    def pixels(self) -> Pixels:
        return Pixels(self.jpeg, self.opacity)


def _pdf_object(document: Any, value: Any) -> Any:
    if isinstance(value, list):
        return PDFArray([_pdf_object(document, item) for item in value])
    if isinstance(value, bool):
        return str(value).lower()
    if not isinstance(value, dict):
        return value
    entries = {key: _pdf_object(document, item) for key, item in value.items() if key != "stream"}
    if "stream" not in value:
        return PDFDictionary(entries)
    return document.Reference(_stream(entries, value["stream"]))


def _stream(entries: dict[str, Any], content: str | bytes) -> PDFStream:
    return PDFStream(PDFDictionary(entries), content, [] if "Filter" in entries else [PDFZCompress])


def _place(canvas: Canvas, name: str, box: Rect, units: float) -> None:
    """Written directly, since the canvas would copy its whole state for each picture."""
    canvas.addLiteral(f"q {box.width / units:.6f} 0 0 {box.height / units:.6f} {box.x:.3f} {box.y:.3f} cm")
    canvas.doForm(name)
    canvas.addLiteral("Q")


def _store(canvas: Any, name: str, description: dict[str, Any]) -> None:
    content = description.pop("stream")
    entries = {key: _pdf_object(canvas._doc, value) for key, value in description.items()}
    canvas._doc.addForm(name, _stream({"Type": "/XObject", **entries}, content))


def _as_grey(operator: re.Match[str]) -> str:
    """Some outlines are drawn in a near black, which a printer would mix from its coloured inks."""
    lightest = max(map(float, operator[1].split()))
    level = 0 if lightest < 0.5 else lightest
    return f"{level:g} {'g' if operator[2] == 'scn' else 'G'}"


def _as_black(operator: re.Match[str]) -> str:
    return " 0 g" if operator[1] == "scn" else " 0 G"


def draw_art(canvas: Canvas, name: str, x: float, y: float, size: float, *, outline: bool = False) -> None:
    """Draw a built-in picture, such as 'red-apple', in the square whose bottom left corner is given."""
    style = "outline" if outline else "colour"
    if not canvas.hasForm(f"{style}-{name}"):
        form = read_art(f"{style}/{name}")
        if outline:
            form["stream"] = SET_COLOUR.sub(_as_grey, form["stream"])
        else:
            form["stream"] = NEAR_BLACK.sub(_as_black, form["stream"])
        _store(canvas, f"{style}-{name}", {"Subtype": "/Form", **form})
    _place(canvas, f"{style}-{name}", Rect(x, y, size, size), ART_UNITS)


def draw_bitmap(canvas: Canvas, bitmap: Bitmap, box: Rect) -> None:
    """Cover the box, which the caller clips, or fit inside it if the bitmap has no focus. Never stretch."""
    across, down = bitmap.size
    names = _photo_names.setdefault(canvas, {})
    name = names.setdefault(bitmap.pixels, f"photo{len(names)}")
    if not canvas.hasForm(name):
        image = {"Subtype": "/Image", "Width": across, "Height": down, "BitsPerComponent": 8}
        entries = {"ColorSpace": "/DeviceGray" if bitmap.grey else "/DeviceRGB", "Filter": "/DCTDecode"}
        mask = image | {"ColorSpace": "/DeviceGray", "Filter": "/FlateDecode", "stream": bitmap.opacity}
        _store(
            canvas,
            name,
            image | entries | {"stream": bitmap.jpeg} | ({"SMask": mask} if bitmap.opacity else {}),
        )
    scale = (max if bitmap.focus else min)(box.width / across, box.height / down)
    width, height = across * scale, down * scale
    if bitmap.focus:
        left = box.x - window_start(width, box.width, bitmap.focus[0])
        bottom = box.y - window_start(height, box.height, 1 - bitmap.focus[1])
    else:
        left, bottom = box.centre[0] - width / 2, box.centre[1] - height / 2
    _place(canvas, name, Rect(left, bottom, width, height), 1)


def fitted(bitmap: Bitmap, box: Rect) -> Rect:
    """The largest area of the bitmap's shape in the middle of the box."""
    across, down = bitmap.size
    scale = min(box.width / across, box.height / down)
    width, height = across * scale, down * scale
    return Rect(box.centre[0] - width / 2, box.centre[1] - height / 2, width, height)


def draw_print(canvas: Canvas, bitmap: Bitmap, box: Rect) -> None:
    """The whole bitmap inside the box, with the white border of a printed photograph."""
    picture = fitted(bitmap, box.inset(PRINT_BORDER))
    paper = picture.inset(-PRINT_BORDER)
    canvas.addLiteral("q 1 g 0.72 G 0.5 w {:.3f} {:.3f} {:.3f} {:.3f} re B Q".format(*paper))
    draw_bitmap(canvas, bitmap, picture)
