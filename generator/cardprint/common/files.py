"""Reading within a size limit, and writing whole files or nothing."""

import os
from importlib.resources import files
from pathlib import Path
from typing import Literal

from cardprint.common.atomic_writes import write_together
from cardprint.common.errors import InputError, Problem


def shipped(folder: Literal["rules", "templates", "fonts"]) -> Path:
    """Where one of the installed data folders is."""
    return Path(str(files(f"cardprint_{folder}")))


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as stream:
            size = os.fstat(stream.fileno()).st_size or limit  # A pipe has none.
            data = stream.read(min(size, limit) + 1)  # Python sets aside as much memory as is asked for.
    except OSError as error:
        raise InputError(
            Problem(f"cannot be read: {error.strerror}", str(path), hint="Check the name and the folder.")
        ) from None
    check_size(data, str(path), limit)
    return data


def check_size(data: bytes, file: str, limit: int) -> None:
    if len(data) > limit:
        raise InputError(
            Problem(f"is larger than the limit of {limit:,} bytes", file, hint="Use a smaller file.")
        )


def read_text(path: Path, limit: int, code_page: str = "cp1252") -> str:
    return decode_text(read_bytes(path, limit), str(path), code_page)


def decode_text(data: bytes, file: str, code_page: str = "cp1252") -> str:
    """Unicode text, or else text in the code page that Windows would have used."""
    from bs4.dammit import UnicodeDammit  # Slow to import, and few commands need it.

    text = UnicodeDammit(data, user_encodings=["utf-8", code_page]).unicode_markup
    if text is None or "\0" in text:
        raise InputError(Problem("is not a text file", file, hint="Save it as plain text or CSV, in UTF-8."))
    return text


def write_atomically(path: Path, data: bytes) -> None:
    """For cardprint's own files, such as its settings. A job's files go through `outputs.save`."""
    write_together({path: data})
