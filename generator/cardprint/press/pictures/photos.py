"""A picture file in, a Bitmap out: upright, in sRGB, cropped, reduced, and with no metadata."""

import io
import re
import warnings
import zlib
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from PIL import ExifTags, Image, ImageChops, ImageFilter, ImageOps, UnidentifiedImageError

from cardprint.common.errors import InputError, Problem
from cardprint.common.files import check_size, read_bytes
from cardprint.press.fonts.faces import Face
from cardprint.press.options import DOTS_PER_INCH, INCH
from cardprint.press.pictures import faces
from cardprint.press.pictures.drawing import Bitmap
from cardprint.press.pictures.framing import (
    CLOSEST_PORTRAIT,
    WHOLE,
    Area,
    Point,
    crop_at,
    heads_of,
    safe_crop,
)

BLURRED_BELOW = 150  # dots per inch
SHARP_ENOUGH = 200  # dots per inch. A crop goes no closer to a face than this allows.
LARGEST_PHOTO_BYTES = 100_000_000
MOST_JPEG_PIXELS = 120_000_000  # A JPEG can be read at a fraction of its size; the others cannot.
MOST_PIXELS = 52_000_000
FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP")
NEVER_OPENED = ("EPS", "WMF", "IPTC")  # Pillow would hand these to Ghostscript or to Windows.
HEIC_BRANDS = (b"ftypheic", b"ftypheix", b"ftyphevc", b"ftypmif1", b"ftypmsf1")
SIDEWAYS = (5, 6, 7, 8)  # EXIF orientations
JPEG_TABLES = (0xC0, 0xC1, 0xC4, 0xDB, 0xDD)  # The segments that a baseline JPEG cannot do without.
JPEG_SCAN, JPEG_END = 0xDA, b"\xff\xd9"
JPEG_MARKER = re.compile(rb"\xff[^\x00\xd0-\xd7]")

# Pillow then decodes each photo into the memory of the last.
Image.core.set_blocks_max(4)  # type: ignore[attr-defined]


@dataclass(frozen=True)
class Framing:
    wanted: Point  # The window, in pixels.
    focus: Point | None
    zoom: float
    spares_faces: bool

    def cover(self, size: tuple[int, int]) -> float:
        """The scale at which a photo just covers the window."""
        return max(self.wanted[0] / size[0], self.wanted[1] / size[1])

    def crop(self, size: tuple[int, int], found: Sequence[Area]) -> Area | None:
        if not self.focus:
            return None
        cover = self.cover(size)
        widest = min(1, self.wanted[0] / (size[0] * cover)), min(1, self.wanted[1] / (size[1] * cover))
        if self.spares_faces and self.zoom == 1:
            return safe_crop(found, widest, DOTS_PER_INCH / (cover * SHARP_ENOUGH))
        return crop_at(heads_of(found).centre if found else self.focus, widest, self.zoom)

    def scale(self, size: tuple[int, int], crop: Area | None) -> float:
        if crop:
            return self.wanted[0] / (size[0] * crop.width)
        return min(self.wanted[0] / size[0], self.wanted[1] / size[1])


def prepare_photo(
    path: Path,
    window: tuple[float, float],
    focus: tuple[float, float] | None,
    *,
    zoom: float = 1,
    spare_faces: bool = False,
    outline: bool = False,
    extra_fonts: Sequence[Face] = (),
    data: bytes | None = None,
) -> Bitmap:
    """The window is in points. With no focus, or with clear parts, the picture is shown whole.

    With `spare_faces`, faces outrank the focus, and a crop that might cut one is not made.
    """
    data = read_bytes(path, LARGEST_PHOTO_BYTES) if data is None else data
    check_size(data, str(path), LARGEST_PHOTO_BYTES)
    wanted = (window[0] * DOTS_PER_INCH / INCH, window[1] * DOTS_PER_INCH / INCH)
    missing = ""
    if path.suffix.lower() == ".svg":
        from cardprint.press.pictures.svg import svg_to_png

        data, missing = svg_to_png(data, round(max(wanted)), str(path), extra_fonts)
        focus = None
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # Pillow warns of odd metadata, which is thrown away in any case.
            framing = Framing(wanted, focus, zoom, spare_faces)
            bitmap = _prepare(data, _open(data, str(path)), framing, outline)
            return replace(bitmap, missing_characters=missing) if missing else bitmap
    except Image.DecompressionBombError:
        message = f"has more than the limit of {MOST_PIXELS:,} pixels ({MOST_JPEG_PIXELS:,} for a JPEG)"
        raise InputError(Problem(message, str(path), hint="Save a smaller copy.")) from None
    except UnidentifiedImageError:
        hint = "Save it as JPEG, PNG, WebP or SVG."
        raise InputError(Problem("is damaged, or is not a picture", str(path), hint=hint)) from None
    except (OSError, SyntaxError, ValueError, EOFError, RuntimeError) as error:
        hint = "Copy it again from the camera or the phone."
        raise InputError(Problem(f"is damaged or cut short: {error}", str(path), hint=hint)) from None


def _open(data: bytes, file: str) -> Image.Image:
    if data[4:12] not in HEIC_BRANDS or b"avif" in data[12:40]:
        with suppress(UnidentifiedImageError):  # Loading every format's reader is slow.
            return Image.open(io.BytesIO(data), formats=FORMATS)
        Image.init()
        return Image.open(io.BytesIO(data), formats=[name for name in Image.ID if name not in NEVER_OPENED])
    try:
        from pillow_heif import register_heif_opener
    except ImportError:
        hint = "Install it with: pip install pillow-heif (the extra 'heic'). Or save the photo as a JPEG."
        raise InputError(Problem("is a HEIC photo, which needs an extra library", file, hint=hint)) from None
    register_heif_opener()
    return Image.open(io.BytesIO(data), formats=["HEIF"])


def _prepare(data: bytes, image: Image.Image, framing: Framing, outline: bool) -> Bitmap:
    if image.width * image.height > (MOST_JPEG_PIXELS if image.format in ("JPEG", "MPO") else MOST_PIXELS):
        raise Image.DecompressionBombError
    orientation = image.getexif().get(ExifTags.Base.Orientation, 1)
    size = (image.height, image.width) if orientation in SIDEWAYS else image.size
    if image.has_transparency_data:
        image = _with_alpha(image)
        if image.getchannel("A").getextrema() != (255, 255):
            framing = replace(framing, focus=None)
    is_plain = image.format == "JPEG" and image.mode == "RGB" and orientation == 1 and not outline
    is_plain = is_plain and not {"icc_profile", "adobe"} & set(image.info)
    profile = image.info.get("icc_profile")

    upright, found = None, []
    if framing.focus and framing.spares_faces and faces.detector():
        upright = _upright(image, framing.cover(size) * max(framing.zoom, CLOSEST_PORTRAIT))
        found = faces.find_faces(upright)
    crop = framing.crop(size, found)
    scale, area = framing.scale(size, crop), crop or WHOLE
    box = [round(share * side) for share, side in zip(area, size * 2, strict=True)]

    # Only a photo that loses nothing can keep its own bytes: what is cropped away must not be in the PDF.
    bare = _only_pixels(data) if is_plain and scale >= 1 and box == [0, 0, *size] else None
    if bare:
        bitmap = Bitmap(bare, size)
    else:
        upright = upright or _upright(image, scale)
        bitmap = _encode(_cropped(upright, area, size, min(1, scale)), profile, outline)
    head = None
    if len(found) == 1:
        corners = heads_of(found)
        head = Area(*area.place_of(corners[:2]), *area.place_of(corners[2:]))
    focus = area.place_of(framing.focus) if crop and framing.focus else None
    if crop and found:
        focus = area.place_of(heads_of(found).centre)
    cut_faces = sum(not area.holds(face) for face in found)
    return replace(bitmap, focus=focus, dots_per_inch=DOTS_PER_INCH / scale, head=head, cut_faces=cut_faces)


def _upright(image: Image.Image, scale: float) -> Image.Image:
    """Decoded at no less than this scale."""
    image.draft(None, (max(1, round(image.width * scale)), max(1, round(image.height * scale))))
    image.load()
    image.getexif()  # Pillow keeps this copy. It would rewrite the one in `info`, and fail on a damaged tag.
    image.info = {}
    ImageOps.exif_transpose(image, in_place=True)
    return _in_eight_bits(image)


def _cropped(image: Image.Image, area: Area, size: tuple[int, int], scale: float) -> Image.Image:
    """`size` is the photo's own, which the image may have been reduced from."""
    pixels = max(1, round(size[0] * area.width * scale)), max(1, round(size[1] * area.height * scale))
    across, down = image.size
    box = (area.left * across, area.top * down, area.right * across, area.bottom * down)
    return image.resize(pixels, Image.Resampling.HAMMING, box, reducing_gap=2)


def _only_pixels(jpeg: bytes) -> bytes | None:
    """A baseline JPEG without its metadata, and without the loss and the time of compressing it again."""
    kept, at = [jpeg[:2]], 2
    while jpeg[at : at + 1] == b"\xff" and at + 4 < len(jpeg):
        kind, end = jpeg[at + 1], at + 2 + int.from_bytes(jpeg[at + 2 : at + 4])
        if kind == JPEG_SCAN:
            _check_tables(b"".join([*kept, jpeg[at:end], JPEG_END]))
            last = JPEG_MARKER.search(jpeg, end)
            if not last or last[0] != JPEG_END:
                return None
            return b"".join([*kept, memoryview(jpeg)[at : last.end()]])
        if kind in JPEG_TABLES:
            kept.append(jpeg[at:end])
        elif kind < 0xE0:
            break
        at = end
    return None


@lru_cache(maxsize=8)  # Photos from one camera have the same tables.
def _check_tables(empty_jpeg: bytes) -> None:
    """Only its tables can make a complete JPEG unreadable, and without its pixels it decodes in no time."""
    image = Image.open(io.BytesIO(empty_jpeg), formats=["JPEG"])
    image.draft("L", (1, 1))
    image.load()


def _with_alpha(image: Image.Image) -> Image.Image:
    if image.mode == "RGBA":
        return image
    if not image.mode.startswith("I"):
        return image.convert("RGBA")
    # Pillow's own conversion clips 16-bit levels, which turns nearly all of them white.
    opacities = [255] * 2**16
    opacities[image.info["transparency"]] = 0
    grey = _in_eight_bits(image)
    converted = Image.merge("RGBA", (grey, grey, grey, image.convert("I").point(opacities, "L")))
    converted.info = image.info
    return converted


def _in_eight_bits(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):
        return image.point(lambda level: level / 256).convert("L")
    return image if image.mode in ("L", "RGB", "RGBA", "CMYK") else image.convert("RGB")


@lru_cache(maxsize=8)
def _to_srgb(profile: bytes, mode: str) -> Any:
    """None if the profile is damaged or is for another mode: the colours are then taken as they stand."""
    from PIL import ImageCms

    with suppress(ImageCms.PyCMSError):
        return ImageCms.buildTransform(io.BytesIO(profile), ImageCms.createProfile("sRGB"), mode, "RGB")
    return None


def _encode(image: Image.Image, profile: bytes | None, outline: bool) -> Bitmap:
    opacity = None
    if image.mode == "RGBA":
        opacity = zlib.compress(image.getchannel("A").tobytes())
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")
    transform = _to_srgb(profile, image.mode) if profile else None
    image = transform.apply(image) if transform else image.convert("RGB")
    if outline:
        image = _pencilled(image)
    elif _is_grey(image):
        image = image.convert("L")  # It then prints in black ink alone.
    image.info.clear()
    jpeg = io.BytesIO()
    image.save(jpeg, "JPEG", quality=88, subsampling="4:4:4" if opacity else "4:2:0")
    return Bitmap(jpeg.getvalue(), image.size, grey=image.mode == "L", opacity=opacity)


def _is_grey(image: Image.Image) -> bool:
    glimpse = image.resize((8, 8), Image.Resampling.NEAREST)  # It shows most photos to be in colour.
    return all(len({channel.tobytes() for channel in each.split()}) == 1 for each in (glimpse, image))


def _pencilled(image: Image.Image) -> Image.Image:
    """Dark lines on white, wherever the picture is darker than its surroundings."""
    grey = ImageOps.autocontrast(image.convert("L")).filter(ImageFilter.GaussianBlur(1))
    edges = ImageChops.subtract(grey.filter(ImageFilter.GaussianBlur(4)), grey)
    return edges.point(lambda level: 255 - min(255, max(0, level - 2) * 22))
