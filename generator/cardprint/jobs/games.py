"""Loading rule files, and choosing among the shipped games."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from cardprint.common.errors import InputError, Problem
from cardprint.common.mentions import command, option
from cardprint.common.yaml_tree import parse_tree
from cardprint.language.catalogue import find_rulebook, find_rulebooks
from cardprint.language.limits import MAX_FILE_BYTES
from cardprint.language.rulebook import Rulebook, rulebook_from
from cardprint.packs.warnings import summarised


@dataclass(frozen=True)
class RuleText:
    """A rule file that is on no disk. Its name, such as mine.yaml, gives the game's id."""

    name: str
    text: str


GameChoice = str | RuleText | Rulebook
"""A `str` is an id or a path."""


def load_game(choice: GameChoice) -> Rulebook:
    if isinstance(choice, RuleText):
        path = Path(Path(choice.name).name)  # With no folder, it cannot pass for a shipped file.
        data = choice.text.encode(errors="replace")
        return rulebook_from(parse_tree(data, str(path), MAX_FILE_BYTES), path)
    return find_rulebook(choice) if isinstance(choice, str) else choice


def load_games(choices: Sequence[GameChoice]) -> list[Rulebook]:
    """Each game once. The problems of them all are reported together."""
    books = []
    problems: list[Problem] = []
    for choice in dict.fromkeys(choices):
        try:
            books.append(load_game(choice))
        except InputError as error:
            problems += error.problems
    first = {book.file: book for book in reversed(books)}
    for book in books:
        if book.source != first[book.file].source:
            problems.append(
                Problem("is the name of two different games", book.file, hint="Rename one of them.")
            )
    if problems:
        raise InputError(*problems)
    return books


@dataclass(frozen=True)
class ListRequest:
    """Each None lets every game through."""

    players: int | None = None
    age: int | None = None
    pack_kind: str | None = None
    variant: str | None = None

    def admits(self, book: Rulebook) -> bool:
        return (
            (self.players is None or self.players in book.panel.players)
            and (self.age is None or self.age >= book.panel.age)
            and (self.pack_kind is None or self.pack_kind in book.panel.packs)
            and (not self.variant or self.variant.lower() in book.variants)
        )


def list_games(request: ListRequest | None = None) -> list[Rulebook]:
    """The shipped games that fit, in the order of the booklet."""
    return [book for book in find_rulebooks(None) if request is None or request.admits(book)]


def suiting(
    books: Sequence[Rulebook], players: int | None, age: int | None
) -> tuple[list[Rulebook], list[Problem]]:
    """The games for this many players of this age, and a warning about each of the others."""
    if players is not None and players < 1:
        raise InputError(
            Problem(f"{option('players')} must be 1 or more", hint="Count everyone who will play.")
        )
    if age is not None and age < 0:
        raise InputError(
            Problem(f"{option('age')} cannot be less than 0", hint="Give the youngest player's age.")
        )
    request = ListRequest(players, age)
    asked = " and ".join(
        option(name, value) for name, value in (("players", players), ("age", age)) if value is not None
    )
    suited = [book for book in books if request.admits(book)]
    if not suited:
        hint = f"'{command('list')}' shows the players and the age for each game."
        raise InputError(Problem(f"none of these games suits {asked}", hint=hint))
    others = (book for book in books if not request.admits(book))
    return suited, [Problem(f"{book.title} is left out, because it does not suit {asked}") for book in others]


def files_of(books: Sequence[Rulebook]) -> list[Path]:
    beside = [file for book in books if book.panel.own_cards for file in book.panel.own_cards.listed.files]
    return [*(Path(book.file) for book in books), *beside]


def warnings_of(books: Sequence[Rulebook]) -> list[Problem]:
    """About the cards that they list."""
    listed = (book.panel.own_cards.listed for book in books if book.panel.own_cards)
    return summarised([warning for each in listed for warning in each.warnings])


def without_figures(titles: Sequence[str]) -> list[Problem]:
    """A warning for games whose time and chances had to be left out."""
    if not titles:
        return []
    message = f"no time or chances are printed for {', '.join(titles)}, as sample games could not be finished"
    hint = f"The mechanics are too slow, or play met a gap. '{command('verify', 'GAME')}' shows which rule."
    return [Problem(message, hint=hint)]
