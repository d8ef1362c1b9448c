"""Check and measure games, and make the booklet of them, or one game's pages as text."""

import textwrap
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from cardprint.common.catalogue import ENGLISH, printing_in
from cardprint.common.control_codes import visible
from cardprint.common.errors import InputError, Problem, one_of
from cardprint.common.languages import load_language
from cardprint.common.mentions import command, option
from cardprint.documents.booklet.content import Book, BookChapter, BookGame
from cardprint.documents.booklet.gather import gather
from cardprint.documents.booklet.layouts import BookletLayout
from cardprint.documents.ready_made import usual_pack
from cardprint.documents.templating import Templates
from cardprint.engine.deck import PACK_TITLES
from cardprint.jobs.control import QUIETLY, Control
from cardprint.jobs.games import (
    GameChoice,
    ListRequest,
    files_of,
    list_games,
    load_game,
    load_games,
    suiting,
    warnings_of,
    without_figures,
)
from cardprint.jobs.packs import ChosenPack, PackChoice, choose_pack, own_pack
from cardprint.jobs.prepared import all_prepared, prepared_for
from cardprint.jobs.print_choices import PageChoices
from cardprint.jobs.printout import Printout
from cardprint.jobs.translations import noted
from cardprint.language.rulebook import Rulebook
from cardprint.language.translation.translator import Edition, Translator
from cardprint.verify.findings import Finding
from cardprint.verify.translations import errors_of

MOST_GAMES = 200
LONGEST_TITLE = 120
SMALLEST_TEXT, LARGEST_TEXT = 8, 18


@dataclass(frozen=True)
class BookletRequest:
    games: Sequence[GameChoice] | None = None  # None is all that the pack can play.
    title: str | None = None
    layout: str = BookletLayout.PAGES
    pack: PackChoice = None
    draft: bool = False  # Print in spite of errors.
    measured: bool = True  # A preview can do without the times and chances, which take seconds.
    templates: Path | None = None
    choices: PageChoices = field(default_factory=PageChoices)
    text_size: float | None = None  # In points.
    players: int | None = None
    age: int | None = None
    keep_order: bool = False  # Otherwise a long book is sorted into chapters.
    language: str | None = None


@dataclass(frozen=True)
class ShownGame:
    text: str
    findings: list[Finding]
    warnings: Sequence[Problem] = ()


class _Contents(NamedTuple):
    book: Book
    files: list[Path]  # That it was read from.
    warnings: list[Problem]
    errors: list[Finding]


def make_booklet(request: BookletRequest, control: Control = QUIETLY) -> Printout:
    translator = Translator(load_language(request.language))
    with printing_in(translator.language):
        return noted(_booklet(request, translator, control), translator)


def _booklet(request: BookletRequest, translator: Translator, control: Control) -> Printout:
    from cardprint.documents.booklet.publish import publish  # Slow to import, and text needs none of it.

    choices, layout = request.choices, one_of(request.layout, BookletLayout, "layout")
    warnings = _check(request, layout)
    printer, templates, theme = choices.chosen_printer(), Templates(request.templates), choices.load_theme()
    contents = _every_game(request, translator) or _chosen_games(request, translator, control)
    warnings += templates.warnings + contents.warnings
    if contents.errors and not request.draft:
        return Printout(findings=contents.errors, warnings=warnings)
    control.check()
    book = replace(contents.book, draft=request.draft, keeps_order=request.keep_order)
    path = choices.pdf_path("booklet")
    with templates.blamed():
        output = publish(
            book,
            path,
            layout,
            printer,
            theme,
            templates,
            two_pass=choices.two_pass,
            text_size=request.text_size,
        )
    return Printout.of(output, warnings, [*contents.files, *choices.inputs], contents.errors)


def _chosen_games(request: BookletRequest, translator: Translator, control: Control) -> _Contents:
    pack = _pictured(request.pack)
    books, left_out = suiting(_books(request.games, pack), request.players, request.age)
    warnings = [*pack.warnings, *warnings_of(books), *(left_out if request.games else ())]
    book, errors = checked_book(
        books, request.title, pack, control, measured=request.measured, translator=translator
    )
    warnings += [*_lost_figures(book), *_lost_pictures(book)]
    if request.keep_order:
        book = _in_order(book, [each.id for each in books])
    return _Contents(book, [*files_of(books), *pack.files], warnings, errors)


def _every_game(request: BookletRequest, translator: Translator) -> _Contents | None:
    """The usual book, which is quicker to make because no rule file has to be parsed."""
    is_chosen = request.games or request.pack or request.players is not None or request.age is not None
    if is_chosen or request.keep_order or not request.measured or translator.language != ENGLISH:
        return None
    games = all_prepared()
    if not games:
        return None
    entries = {str(path): _with_usual_pack(prepared.entry) for path, prepared in games.items()}
    return _Contents(gather(entries, request.title), list(games), [], [])


def _with_usual_pack(entry: BookGame) -> BookGame:
    return replace(entry, pack=usual_pack(entry.packs[0]))


def show_game(
    game: GameChoice, width: int, control: Control = QUIETLY, language: str | None = None
) -> ShownGame:
    from cardprint.documents.booklet.terminal import as_text

    translator = Translator(load_language(language))
    with printing_in(translator.language):
        book, errors = checked_book([load_game(game)], control=control, translator=translator)
    [entry] = book.games
    with printing_in(entry.language):
        text = as_text(book, entry, width)
    if entry.language.notice:
        text += "\n\n" + textwrap.fill(visible(entry.language.notice), width)
    return ShownGame(text, errors, [*translator.warnings(), *_lost_figures(book)])


def _lost_figures(book: Book) -> list[Problem]:
    return without_figures([title for game in book.games for title in game.unmeasured])


def _lost_pictures(book: Book) -> list[Problem]:
    hint = f"Loosen the picture's 'when'. '{command('verify', 'GAME')}' gives its line."
    return [
        Problem(f"{game.title} has no picture for '{rule}', as its moment never came in play", hint=hint)
        for game in book.games
        for rule in game.unpictured
    ]


def _in_order(book: Book, ids: list[str]) -> Book:
    games = sorted(book.games, key=lambda game: ids.index(game.id))
    return replace(book, chapters=(BookChapter("", "", tuple(games)),))


def _check(request: BookletRequest, layout: BookletLayout) -> list[Problem]:
    """Refuses choices that cannot be met, and warns of those that do nothing."""
    if request.title is not None and not 0 < len(request.title.strip()) <= LONGEST_TITLE:
        message = f"{option('title')} needs from 1 to {LONGEST_TITLE} characters"
        raise InputError(Problem(message, hint="Change its length."))
    if request.text_size is not None and not SMALLEST_TEXT <= request.text_size <= LARGEST_TEXT:
        message = f"{option('text_size')} must be from {SMALLEST_TEXT} to {LARGEST_TEXT} points"
        raise InputError(Problem(message, hint="14 is clear print, and 16 to 18 is large print."))
    if layout is BookletLayout.FOLD:
        return []
    if request.choices.two_pass or request.choices.flip:
        message = f"{option('two_pass')} and {option('flip')} are for a folded booklet"
        raise InputError(Problem(message, hint=f"Add {option('layout', 'fold')}."))
    return request.choices.ignored(["offset", "scale"], f"without {option('layout', 'fold')}")


def _pictured(choice: PackChoice) -> ChosenPack:
    """Diagrams need a pack's pictures, so a kind of pack stands for the ready-made one."""
    chosen = choose_pack(choice)
    if chosen.pack or not chosen.deck:
        return chosen
    ready_made = usual_pack(chosen.deck.kind)
    return own_pack(ready_made, chosen.deck.kind) if ready_made else ChosenPack()


def _books(games: Sequence[GameChoice] | None, chosen: ChosenPack) -> list[Rulebook]:
    kind = chosen.deck.kind if chosen.pack and chosen.deck else None
    books = load_games(games) if games else list_games(ListRequest(pack_kind=kind))
    if len(books) > MOST_GAMES:
        raise InputError(Problem(f"a booklet holds at most {MOST_GAMES} games", hint="Make several."))
    if kind and not any(kind in book.panel.packs for book in books):
        hint = "Name no games, and the booklet has all those that it can play."
        raise InputError(Problem(f"none of these games is played with {PACK_TITLES[kind]}", hint=hint))
    return books


def checked_book(
    books: Sequence[Rulebook],
    title: str | None = None,
    chosen: ChosenPack | None = None,
    control: Control = QUIETLY,
    *,
    measured: bool = True,
    translator: Translator | None = None,
) -> tuple[Book, list[Finding]]:
    """The book, and the errors in its rules. Games that can be played with the pack are shown with it."""
    translator, chosen = translator or Translator(ENGLISH), chosen or ChosenPack()
    editions = {book.file: translator.edition(book) for book in books}
    is_usual = measured and not chosen.deck
    entries, errors = {}, errors_of(translator)
    for book in books:
        prepared = prepared_for(book) if is_usual and editions[book.file] == Edition() else None
        if prepared:
            entries[book.file] = _with_usual_pack(prepared.entry)
    waiting = [(book, editions[book.file]) for book in books if book.file not in entries]
    if waiting:
        from cardprint.jobs.book_entry import checked_entries  # It brings in the players and the solver.

        checked, found = checked_entries(waiting, chosen, control, measured=measured)
        entries |= checked
        errors += found
    return gather({book.file: entries[book.file] for book in books}, title), errors
