"""Write the finished PDFs that the README links to: python tools/write_ready_pdfs.py"""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Literal

import cardprint

READY = Path(__file__).parents[1] / "output" / "ready"
PAPERS: tuple[Literal["a4", "letter"], ...] = ("a4", "letter")
Render = Callable[..., cardprint.Rendered]


def documents() -> dict[str, Render]:
    """By file name. Each takes a path and the paper."""
    made: dict[str, Render] = {
        "booklet": cardprint.render_booklet,
        "pack-of-games": partial(cardprint.render_ordinary_pack, rules=True, box=True),
        "playing-cards": partial(cardprint.render_ordinary_pack, box=True),
    }
    packs = {
        "phonics": cardprint.load_pack(kind="alphabet", set="phonics"),
        "happy-families": cardprint.load_pack(kind="families"),
        "alphabet": cardprint.load_pack(kind="alphabet"),
    }
    for language in ("fr", "de", "es", "el", "ru"):
        packs[f"alphabet-{language}"] = cardprint.load_pack(kind="alphabet", language=language)
    for language in ("fr", "de", "es"):
        packs[f"happy-families-{language}"] = cardprint.load_pack(kind="families", language=language)
    for name, pack in packs.items():
        made[name] = partial(cardprint.render_pack, pack=pack, box=True)
    return made


def main() -> None:
    for name, render in documents().items():
        for paper in PAPERS:
            rendered = render(READY / paper / f"{name}.pdf", paper=paper)
            for file in rendered.files:
                print(f"{file.relative_to(READY)}: {file.stat().st_size / 1e6:.2f} MB", *rendered.warnings)
    print(f"In all: {sum(file.stat().st_size for file in READY.rglob('*.pdf')) / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
