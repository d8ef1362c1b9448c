"""What checking and playing a shipped game gives for printing, stored in rules/prepared/ to save the time.

A file is used only while everything that it was worked out from is unchanged, down to the code.
"""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from hashlib import sha256
from pathlib import Path

from cardprint.common.files import shipped, write_atomically
from cardprint.common.json_records import from_json, to_json
from cardprint.documents.booklet.content import BookGame
from cardprint.engine.deck import Deck
from cardprint.engine.telling.scene import Scene
from cardprint.language.catalogue import is_as_shipped, shipped_paths
from cardprint.language.rulebook import Rulebook

PACKAGE = Path(__file__).parents[1]
STAGES = ("common", "language", "analysis", "engine", "solver", "verify", "measure")
CODE = (
    *(f"{stage}/**/*.py" for stage in STAGES),
    "documents/emphasis.py",
    "documents/templating.py",
    *(f"documents/booklet/{name}.py" for name in ("content", "entries", "passages", "words")),
    *(f"jobs/{name}.py" for name in ("book_entry", "prepare", "prepared")),
)
SHARED_RULES = ("lexicon.yaml", "glossary.yaml", "shared/*.yaml", "languages/en/*.yaml")
# Apart from the games' files, so that a change to the code rewrites only those whose content it changes.
SHARED_DIGEST = "shared.sha256"


@dataclass(frozen=True)
class Prepared:
    """In British English, and with no errors found."""

    entry: BookGame
    scenes: dict[str | None, dict[str, Scene]]  # For the rule cards: by variant, then by rule.


def prepared_folder() -> Path:
    return shipped("rules") / "prepared"


def prepared_for(book: Rulebook) -> Prepared | None:
    """None for a user's game, and for a shipped one whose file is missing, damaged or stale."""
    if not is_as_shipped(book) or not is_shared_digest_fresh():
        return None
    return read_prepared(book)


def all_prepared() -> dict[Path, Prepared] | None:
    """Every shipped game by its rule file, which is not parsed. None if any is missing, damaged or stale."""
    if not is_shared_digest_fresh():
        return None
    games = {path: _read(path) for path in shipped_paths().values()}
    fresh = {path: prepared for path, prepared in games.items() if prepared}
    return fresh if len(fresh) == len(games) else None


def read_prepared(book: Rulebook) -> Prepared | None:
    """Whether or not the code and the shared rules have changed."""
    return _read(Path(book.file))


def _read(rule_file: Path) -> Prepared | None:
    try:
        content = json.loads((prepared_folder() / f"{rule_file.stem}.json").read_bytes())
        return from_json(Prepared, content) if content["digest"] == _own_digest(rule_file) else None
    except (OSError, ValueError, LookupError, TypeError):
        return None


def write_prepared(book: Rulebook, prepared: Prepared) -> None:
    content = to_json(prepared, shared=(Scene, Deck), left_out=("position",))
    head = {"generated_by": "tools/refresh_measurements.py", "digest": _own_digest(Path(book.file))}
    text = json.dumps(head | content, ensure_ascii=False, separators=(",", ":"))
    write_atomically(prepared_folder() / f"{book.id}.json", f"{text}\n".encode())


def is_shared_digest_fresh() -> bool:
    path = prepared_folder() / SHARED_DIGEST
    return path.is_file() and path.read_bytes().strip() == shared_digest().encode()


def write_shared_digest() -> None:
    """Only once every game's file has been written again."""
    write_atomically(prepared_folder() / SHARED_DIGEST, f"{shared_digest()}\n".encode())


def _own_digest(rule_file: Path) -> str:
    return _digest([rule_file, shipped("rules") / "measurements" / f"{rule_file.stem}.json"])


@cache
def shared_digest(code: tuple[str, ...] = CODE) -> str:
    emblems = shipped("templates") / "booklet" / "emblems.yaml"
    return _digest([*_files(PACKAGE, code), *_files(shipped("rules"), SHARED_RULES), emblems])


def _files(folder: Path, patterns: Iterable[str]) -> list[Path]:
    return [path for pattern in patterns for path in sorted(folder.glob(pattern), key=Path.as_posix)]


def _digest(paths: Iterable[Path]) -> str:
    digest = sha256()
    for path in filter(Path.is_file, paths):
        digest.update(path.read_bytes().replace(b"\r\n", b"\n") + b"\0")  # Git may change the line ends.
    return digest.hexdigest()
