"""What every kind of output hands back, and how it names its files."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

PAGES_TO_A_SHEET = 4  # In a folded book.


class Output(NamedTuple):
    """Files that are drawn but not written, and how to print them."""

    contents: Mapping[Path, bytes]
    advice: str
    folder: Path | None = None  # Of a format that fills one.
    listed: Sequence[Path] = ()  # What to name, if the files are too many.


def beside(path: Path, part: str, suffix: str = ".pdf") -> Path:
    """cards.pdf and 'box' give cards-box.pdf."""
    return path.parent / f"{path.stem}-{part}{suffix}"


def second_pass_advice(edge: str) -> str:
    return (
        f"Print the fronts, turn the stack over on its {edge} edge, put it back and print the backs. "
        "If your printer then takes the last sheet first, print the backs in reverse order."
    )
