"""Makes a Book into PDFs in one of the layouts, and says how to print them."""

from collections.abc import Sequence
from pathlib import Path

from cardprint.common.mentions import option
from cardprint.common.plurals import counted
from cardprint.documents.booklet.compose import Composer, compose
from cardprint.documents.booklet.content import Book
from cardprint.documents.booklet.handouts import handouts
from cardprint.documents.booklet.layouts import BookletLayout
from cardprint.documents.booklet.pages import Page
from cardprint.documents.booklet.render import render
from cardprint.documents.booklet.volumes import volumes
from cardprint.documents.templating import Templates
from cardprint.press.options import Printer
from cardprint.press.printed import PAGES_TO_A_SHEET, Output, beside
from cardprint.press.theme import Theme


def publish(
    book: Book,
    path: Path,
    layout: BookletLayout,
    printer: Printer,
    theme: Theme,
    templates: Templates,
    *,
    two_pass: bool = False,
    text_size: float | None = None,
) -> Output:
    (width, height), paper = printer.paper.size, printer.paper.label
    if layout is BookletLayout.HANDOUT:
        sheets = handouts(book, theme, templates, (width, height), text_size)
        pdf = render(book, [side for sheet in sheets for side in sheet])
        return Output({path: pdf}, _handout_advice(book, sheets, paper))
    if layout is BookletLayout.FOLD:
        composer = Composer(book, theme, templates, (height / 2, width), text_size)
        return _folded(book, composer, path, printer, two_pass)
    size = (width, height) if layout is BookletLayout.FULL else (height / 2, width)
    pages = compose(book, theme, templates, size, folded=False, text_size=text_size)
    if layout is BookletLayout.FULL:
        advice = (
            f"{len(pages)} pages of {paper}.\nPrint on both sides, so that each game's pages face each other."
        )
    else:
        advice = (
            f"{len(pages)} pages, each half a sheet of {paper}, in reading order.\n"
            f"Print two to a sheet, or add {option('layout', 'fold')} for a book to fold and staple."
        )
    return Output({path: render(book, pages)}, advice)


def _handout_advice(book: Book, sheets: Sequence[Sequence[Page]], paper: str) -> str:
    two_sided, longer, first = [], [], 1
    for game, sides in zip(book.games, sheets, strict=True):
        where = f"{game.title} (pages {first} to {first + len(sides) - 1})"
        if len(sides) > 2:
            longer.append(where)
        elif len(sides) == 2:
            two_sided.append(where)
        first += len(sides)
    lines = [f"{counted(len(sheets), 'handout')} on {counted(first - 1, 'page')} of {paper}."]
    if not two_sided and not longer:
        lines.append("Print on one side.")
    elif len(two_sided) == len(sheets):
        lines.append("Print on both sides, flipped on the long edge.")
    else:
        lines.append("Print each game by itself, so that no two share a sheet.")
        if two_sided:
            lines.append(f"Both sides of one sheet: {', '.join(two_sided)}.")
    if longer:
        cure = f"a smaller {option('text_size')} or larger {option('paper')}"
        lines.append(
            f"{counted(len(longer), 'game')} will not go on one sheet without {cure}: {', '.join(longer)}."
        )
    return "\n".join(lines)


def _folded(book: Book, composer: Composer, path: Path, printer: Printer, two_pass: bool) -> Output:
    from cardprint.press.sheets.folding import print_folded  # pypdf is slow to import.

    def fold(part: Book, pages: Sequence[Page], file: Path) -> Output:
        return print_folded(render(part, pages, tagged=False), file, printer, two_pass=two_pass)

    whole = composer.pages(book, folded=True)
    output = fold(book, whole, path)
    contents, lines = dict(output.contents), []
    for volume, pages in volumes(book, whole, composer):
        files = fold(volume, pages, beside(path, f"volume-{volume.volume}")).contents
        contents |= files
        sheets, games = counted(len(pages) // PAGES_TO_A_SHEET, "sheet"), counted(len(volume.games), "game")
        lines.append(f"  {' and '.join(file.name for file in files)}: {games} on {sheets}")
    if not lines:
        return output
    size, how = output.advice.split("\n", 1)
    warning = f"{size} That is too thick for a home stapler, so print the volumes instead, one at a time:"
    return Output(contents, "\n".join([warning, *lines, how]))
