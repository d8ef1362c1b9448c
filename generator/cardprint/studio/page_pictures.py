"""The pages of a PDF, as pictures. PDFium is slow to import."""

import struct
import zlib
from collections.abc import Iterable, Iterator
from contextlib import closing
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    pass

MOST_PIXELS_ACROSS = 2400


def page_count(pdf: bytes) -> int:
    import pypdfium2

    with closing(pypdfium2.PdfDocument(pdf)) as document:
        return len(document)


def page_pngs(pdf: bytes, pages: Iterable[int], width: int, *, clear: bool = False) -> Iterator[bytes]:
    """Pages count from 0, and the width is in pixels."""
    import pypdfium2

    ground = (255, 255, 255, 0 if clear else 255)
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        for number in pages:
            with closing(document[number]) as page:
                # PDFium rounds up, and would otherwise leave a white line at the edge.
                scale = (min(width, MOST_PIXELS_ACROSS) - 0.01) / page.get_width()
                with closing(page.render(scale, rev_byteorder=True, fill_color=ground)) as bitmap:
                    yield _png(bitmap)


def _png(bitmap: Any) -> bytes:
    """Written here because a browser's Python has no Pillow."""
    pixels, row = bytes(bitmap.buffer), bitmap.width * bitmap.n_channels
    rows = b"".join(b"\0" + pixels[start : start + row] for start in range(0, len(pixels), bitmap.stride))
    colour_type = {3: 2, 4: 6}[bitmap.n_channels]
    header = struct.pack(">IIBBBBB", bitmap.width, bitmap.height, 8, colour_type, 0, 0, 0)
    chunks = (b"IHDR" + header, b"IDAT" + zlib.compress(rows, 1), b"IEND")
    framed = (
        struct.pack(">I", len(each) - 4) + each + struct.pack(">I", zlib.crc32(each)) for each in chunks
    )
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)
