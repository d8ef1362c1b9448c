"""`cardprint list`: the shipped games."""

import typer

from cardprint.cli import play_options as option
from cardprint.cli.console import say
from cardprint.cli.print_options import AgeOption, PlayersOption

commands = typer.Typer()


@commands.command("list")
def list_games(
    players: PlayersOption = None,
    age: AgeOption = None,
    as_json: option.Json = False,
) -> None:
    """List the games.

    \b
    Example:
      cardprint list --players 3 --age 6
    """
    from cardprint.documents.terminal.catalogue import catalogue_json, catalogue_text
    from cardprint.jobs import games as job

    books = job.list_games(job.ListRequest(players, age))
    if as_json:
        say(catalogue_json(books))
    else:
        say(catalogue_text(books) if books else "No game fits. Try without --players or --age.")
