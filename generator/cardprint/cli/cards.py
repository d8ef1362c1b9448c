"""`cardprint cards`."""

from typing import Annotated

import typer

from cardprint.cli.print_options import (
    AgeOption,
    LanguageOption,
    PlayersOption,
    TemplatesOption,
    with_print_options,
)
from cardprint.cli.progress_bar import progress_bar
from cardprint.cli.saving import deliver
from cardprint.jobs.control import Control
from cardprint.jobs.print_choices import CardChoices

commands = typer.Typer()


@commands.command()
@with_print_options
def cards(
    names: Annotated[list[str] | None, typer.Argument(metavar="GAME", help="Ids or rule files.")] = None,
    every_game: Annotated[
        bool, typer.Option("--all", help="Every game that comes with cardprint, too.")
    ] = False,
    variant: Annotated[
        str | None, typer.Option(metavar="ID", help="A variant of the one GAME named.")
    ] = None,
    players: PlayersOption = None,
    age: AgeOption = None,
    language: LanguageOption = None,
    templates: TemplatesOption = None,
    *,
    options: CardChoices,
) -> None:
    """Print rule cards that are playing cards.

    With no GAME, the diamond suit.

    \b
    cardprint cards --paper letter --box
    cardprint cards clock my-game.yaml --backs fold
    cardprint cards --all --format png --shop thegamecrafter
    """
    from cardprint.jobs.rule_cards import CardsRequest, make_cards

    request = CardsRequest(names or (), every_game, variant, templates, options, players, age, language)
    deliver(make_cards(request, Control(sink=progress_bar)))
