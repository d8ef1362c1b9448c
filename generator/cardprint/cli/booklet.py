"""`cardprint booklet`"""

import gc
from pathlib import Path
from typing import Annotated

import typer

from cardprint.cli import print_options as shared
from cardprint.cli.play_options import Pack
from cardprint.cli.progress_bar import progress_bar
from cardprint.cli.saved_options import unless_given
from cardprint.cli.saving import deliver
from cardprint.documents.booklet.layouts import BookletLayout
from cardprint.jobs.control import Control
from cardprint.jobs.print_choices import PageChoices
from cardprint.press.options import Ink

# A whole book makes about a million objects, nearly all kept to the end, so collecting would find nothing.
OBJECTS_BETWEEN_COLLECTIONS = 2_000_000

commands = typer.Typer()


@commands.command()
def booklet(
    context: typer.Context,
    games: Annotated[
        list[str] | None, typer.Argument(help="Ids or rule files.  [default: all]", metavar="GAME")
    ] = None,
    output: shared.OutputOption = None,
    title: Annotated[str | None, typer.Option(help="The title on the cover.")] = None,
    layout: Annotated[
        BookletLayout,
        typer.Option(
            help="Half-sheet pages in reading order, sheets to fold and staple, whole-sheet pages, "
            "or a sheet for each game.",
            case_sensitive=False,
        ),
    ] = BookletLayout.PAGES,
    text_size: Annotated[
        float | None, typer.Option(metavar="PT", help="The size of the rules, up to 18.")
    ] = None,
    plan: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The games and choices that the studio saved.")
    ] = None,
    keep_order: Annotated[
        bool, typer.Option("--keep-order", help="Print the games in the order given, with no chapters.")
    ] = False,
    players: shared.PlayersOption = None,
    age: shared.AgeOption = None,
    language: shared.LanguageOption = None,
    paper: shared.PaperOption = None,
    ink: shared.InkOption = Ink.COLOUR,
    flip: shared.FlipOption = None,
    offset: shared.OffsetOption = None,
    scale: shared.ScaleOption = None,
    printer_name: shared.PrinterOption = None,
    two_pass: shared.TwoPassOption = False,
    pack: Pack = None,
    draft: Annotated[
        bool, typer.Option("--draft", help="Print in spite of errors, marked as a draft.")
    ] = False,
    theme: shared.ThemeOption = None,
    templates: shared.TemplatesOption = None,
    font: shared.FontOption = None,
) -> None:
    """Make the book of rules, after checking every game in it.

    \b
    cardprint booklet --layout fold
    cardprint booklet war clock my-game.yaml --title "Rainy Day Games"
    cardprint booklet --players 4 --age 6 --layout handout
    """
    from cardprint.jobs.booklet import BookletRequest, make_booklet

    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    choices = PageChoices(
        output=output,
        saved=shared.saved_printer(printer_name),
        paper=paper,
        flip=flip,
        offset=offset,
        scale=scale,
        two_pass=two_pass,
        ink=ink,
        theme=theme,
        fonts=font or (),
    )
    request = BookletRequest(
        games,
        title,
        layout,
        pack,
        draft,
        templates=templates,
        choices=choices,
        text_size=text_size,
        players=players,
        age=age,
        language=language,
        keep_order=keep_order,
    )
    if plan:
        from cardprint.jobs.booklet_plan import read_plan, with_plan

        saved = read_plan(plan)
        request = with_plan(request, saved.chosen_games(), unless_given(context, saved.choices()))
    printout = make_booklet(request, Control(None, progress_bar))
    deliver(printout, "Nothing was written. Mend the rules, or add --draft to print them as they are.")
