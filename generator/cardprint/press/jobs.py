"""What every kind of output shares: what it is given, how it shows progress, and what it hands back."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import NamedTuple

from cardprint.common.files import writing_together

Progress = Callable[[str, int], AbstractContextManager[Callable[[], None]]]
"""Given a label and a number of steps, it yields what to call after each step."""


@contextmanager
def no_progress(label: str, total: int) -> Iterator[Callable[[], None]]:
    yield lambda: None


class Output(NamedTuple):
    """Files that are drawn but not yet written, and how to print them."""

    contents: dict[Path, bytes]
    advice: str


class Printed(NamedTuple):
    files: list[Path]
    advice: str


def beside(path: Path, part: str, suffix: str = ".pdf") -> Path:
    """cards.pdf and 'box' give cards-box.pdf."""
    return path.parent / f"{path.stem}-{part}{suffix}"


def write_files(contents: dict[Path, bytes]) -> list[Path]:
    with writing_together() as write:
        for path, data in contents.items():
            write(path, data)
    return list(contents)


def second_pass_advice(edge: str) -> str:
    return (
        f"Print the fronts, turn the stack over on its {edge} edge, put it back and print the backs. "
        "If your printer then takes the last sheet first, print the backs in reverse order."
    )
