"""The shipped games, and finding a game by its id or its path."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from cardprint.common.errors import InputError, Problem, did_you_mean
from cardprint.common.files import shipped
from cardprint.common.mentions import command
from cardprint.common.records import read_record
from cardprint.language.limits import MAX_FILE_BYTES
from cardprint.language.model import Game
from cardprint.language.rulebook import Rulebook, read_rulebook


@dataclass
class Chapter:
    title: str
    about: str
    games: list[str]


@dataclass
class _Contents:
    chapters: list[Chapter]


@cache
def chapters() -> list[Chapter]:
    return read_record(shipped("rules") / "contents.yaml", _Contents, MAX_FILE_BYTES).chapters


@cache
def shipped_paths() -> dict[str, Path]:
    """Each shipped game's file, in the order of the book."""
    order = [game for chapter in chapters() for game in chapter.games]
    paths = sorted((shipped("rules") / "games").glob("*.yaml"))
    paths.sort(key=lambda path: order.index(path.stem) if path.stem in order else len(order))
    return {path.stem: path for path in paths}


def example_paths() -> dict[str, Path]:
    """Games with cards of their own, for designers to copy. They are not in the book."""
    return {path.stem: path for path in sorted((shipped("rules") / "examples").glob("*.yaml"))}


def is_shipped(game: Game | Rulebook) -> bool:
    return str(shipped_paths().get(game.id)) == game.file


def is_as_shipped(book: Rulebook) -> bool:
    """Not an edited copy, such as one with another layout, which keeps the file's name."""
    return is_shipped(book) and book is _shipped_rulebook(book.id)


@cache
def _shipped_rulebook(game_id: str) -> Rulebook:
    return read_rulebook(shipped_paths()[game_id])


def find_rulebook(name: str) -> Rulebook:
    game_id = "-".join(name.lower().split())
    if game_id in shipped_paths():
        return _shipped_rulebook(game_id)
    path = Path(name)
    if path.suffix or len(path.parts) > 1 or (len(name) < 200 and path.is_file()):
        return read_rulebook(path)
    if game_id in example_paths():
        hint = f"Copy it first: {command('new game', 'FILE', **{'from': game_id})}"
        raise InputError(Problem(f"'{name}' is an example, and not one of the book's games", hint=hint))
    hint = f"{did_you_mean(game_id, shipped_paths())} '{command('list')}' shows them all."
    raise InputError(Problem(f"there is no game '{name}'", hint=hint))


def find_rulebooks(names: Sequence[str] | None) -> list[Rulebook]:
    """The named games, or all the shipped ones."""
    books = []
    problems: list[Problem] = []
    for name in dict.fromkeys(names or shipped_paths()):
        try:
            books.append(find_rulebook(name))
        except InputError as error:
            problems += error.problems
    if problems:
        raise InputError(*problems)
    return books
