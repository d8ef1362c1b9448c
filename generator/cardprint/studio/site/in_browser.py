"""All that differs when Python runs in a browser, where there is no Pillow, libyaml or python-bidi.

The worker calls `install` before it imports anything else of cardprint's.
"""

import gc
import json
import sys
import zlib
from functools import partial
from pathlib import Path
from types import ModuleType, SimpleNamespace
from typing import TYPE_CHECKING, Any, NoReturn

import yaml

from cardprint.common.errors import InputError, Problem
from cardprint.studio.site.parsed_yaml import ReplayingLoader

if TYPE_CHECKING:
    from cardprint.press.pictures.drawing import Bitmap
    from cardprint.press.pictures.framing import Point

OBJECTS_BETWEEN_COLLECTIONS = 50_000


def install(canvas: Any) -> None:
    """`canvas` is the module browser/canvas.js."""
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    vars(yaml).update(BaseLoader=ReplayingLoader)
    _stand_in_for_pillow()
    _stand_in("bidi", get_display=_refuse_right_to_left)
    from cardprint.press.pictures import photos

    photos.prepare_photo = partial(_prepare_photo, canvas)


def respond(name: str, request: str, files: Any, report: Any) -> Any:
    """`service.answer`, from and to JavaScript's values."""
    from pyodide.ffi import to_js

    from cardprint.studio.service import answer

    text, made = answer(name, request, {file: data.to_bytes() for file, data in files}, report)
    return to_js([text, list(made.items())])


def _stand_in(name: str, **members: object) -> ModuleType:
    module = sys.modules[name] = ModuleType(name)
    vars(module).update(members)
    return module


def _stand_in_for_pillow() -> None:
    """Enough to be imported, and to know the names of colours and of picture files."""
    tables = json.loads(Path(__file__).with_name("pillow.json").read_bytes())
    colours, suffixes = tables["colours"], tables["suffixes"]

    def getrgb(word: str) -> list[int]:
        return colours.get(word) or [int(digit * 2, 16) for digit in word.removeprefix("#")]

    _stand_in("PIL.ImageColor", colormap=colours, getrgb=getrgb)
    image = _stand_in("PIL.Image", registered_extensions=lambda: suffixes, OPEN=set(suffixes.values()))
    vars(image).update(Image=object, core=SimpleNamespace(set_blocks_max=lambda count: None))
    unused = dict.fromkeys(("ExifTags", "ImageChops", "ImageFilter", "ImageOps", "UnidentifiedImageError"))
    _stand_in("PIL", __version__="none", Image=image, **unused)


def _refuse_right_to_left(text: str, debug: bool) -> NoReturn:
    message = f"'{text[:40]}' runs from right to left, which this page cannot print"
    raise InputError(Problem(message, hint="Install cardprint, and give it a font for that script."))


def _prepare_photo(
    canvas: Any,
    path: Path,
    window: "Point",
    focus: "Point | None",
    *,
    zoom: float = 1,
    spare_faces: bool = False,
    outline: bool = False,
    extra_fonts: object = (),
    data: bytes | None = None,
) -> "Bitmap":
    """`photos.prepare_photo`: the same framing, with the pixels left to a canvas."""
    from pyodide.ffi import can_run_sync, run_sync, to_js

    from cardprint.press.options import DOTS_PER_INCH, INCH
    from cardprint.press.pictures.drawing import Bitmap
    from cardprint.press.pictures.framing import WHOLE
    from cardprint.press.pictures.photos import Framing

    if not can_run_sync():
        raise InputError(Problem("cannot be printed by this browser", str(path), hint="Use a newer one."))
    photo = run_sync(canvas.decode(to_js(data)))
    if not photo:
        hint = "Save it as JPEG, PNG or WebP."
        raise InputError(Problem("is damaged, or is a kind that this page cannot read", str(path), hint=hint))
    if photo.isClear:
        focus = None
    size = photo.image.width, photo.image.height
    wanted = window[0] * DOTS_PER_INCH / INCH, window[1] * DOTS_PER_INCH / INCH
    framing = Framing(wanted, focus, zoom, spare_faces)
    crop = framing.crop(size, [])
    scale, area = framing.scale(size, crop), crop or WHOLE
    across = max(1, round(size[0] * area.width * min(1, scale)))
    down = max(1, round(size[1] * area.height * min(1, scale)))
    made = run_sync(canvas.encode(photo, to_js(list(area)), across, down, outline))
    return Bitmap(
        made.jpeg.to_bytes(),
        (across, down),
        opacity=zlib.compress(made.opacity.to_bytes()) if photo.isClear else None,
        focus=area.place_of(focus) if crop and focus else None,
        dots_per_inch=DOTS_PER_INCH / scale,
    )
