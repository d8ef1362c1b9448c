"""A booklet's games and choices, as a file. The studio saves and opens it, and the command line prints it."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any, Literal

from cardprint.common.errors import one_of
from cardprint.common.files import read_bytes
from cardprint.common.records import to_record
from cardprint.common.yaml_tree import dump_yaml, parse_tree
from cardprint.jobs.booklet import BookletRequest
from cardprint.jobs.games import GameChoice, RuleText
from cardprint.language.catalogue import shipped_paths

LARGEST_PLAN_BYTES = 5_000_000


@dataclass
class BookletPlan:
    """A game is a shipped one's id, or holds its rule file. It is never a path."""

    format: Literal["1"]
    games: list[str | RuleText]
    title: str | None = None
    layout: Literal["pages", "fold", "full", "handout"] = "pages"
    text_size: float | None = None
    language: str | None = None
    keep_order: bool = False
    paper: Literal["a4", "letter", "a3", "legal"] | None = None
    ink: Literal["colour", "low", "outline"] | None = None

    def chosen_games(self) -> list[GameChoice]:
        return [
            one_of(each, shipped_paths(), "a game") if isinstance(each, str) else each for each in self.games
        ]

    def choices(self) -> dict[str, Any]:
        """Those that were made, by the names of their options."""
        return {
            name: value for name, value in asdict(self).items() if value and name not in ("format", "games")
        }

    def saved(self) -> bytes:
        return dump_yaml({"format": 1, **self.choices(), "games": asdict(self)["games"]})


def parse_plan(data: bytes, file: str) -> BookletPlan:
    return to_record(parse_tree(data, file, LARGEST_PLAN_BYTES), BookletPlan, file)


def read_plan(path: Path) -> BookletPlan:
    return parse_plan(read_bytes(path, LARGEST_PLAN_BYTES), str(path))


def with_plan(
    request: BookletRequest, games: Sequence[GameChoice], choices: dict[str, Any]
) -> BookletRequest:
    """A plan's games come before the request's own, and these choices replace the request's."""
    of_pages = {name: value for name, value in choices.items() if name in ("paper", "ink")}
    of_book = {name: value for name, value in choices.items() if name not in of_pages}
    return replace(
        request,
        games=[*games, *(request.games or ())],
        choices=replace(request.choices, **of_pages),
        **of_book,
    )
