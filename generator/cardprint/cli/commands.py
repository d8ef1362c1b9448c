"""The list of commands, and what happens when one fails or is stopped."""

import atexit
import gc
import io
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from types import TracebackType
from typing import Annotated

import typer

from cardprint.cli.console import plain_streams, refuse, warn
from cardprint.common.errors import InputError, Problem

# Nearly all that a command allocates lives until it ends, so frequent collections only cost time.
OBJECTS_BETWEEN_COLLECTIONS = 500_000
TRACEBACK_SWITCH = "CARDPRINT_TRACEBACK"

# In the order of the help.
MODULE_OF_COMMAND = {
    **{name: name for name in ("studio", "booklet", "cards", "pack", "calibrate")},
    "list": "catalogue",
    **{name: name for name in ("show", "new", "translate", "verify", "play", "solve", "odds", "schema")},
}


def command_line(first_word: str = "") -> typer.Typer:
    """If the word names a command, the others are left out, since building them all takes time."""
    app = typer.Typer(
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        add_completion=False,
        no_args_is_help=True,
        context_settings={
            "help_option_names": ["--help", "-h"],
            "max_content_width": 110,
            "token_normalize_func": lambda word: word.replace("color", "colour"),
        },
    )
    app.callback()(cardprint)
    module = MODULE_OF_COMMAND.get(first_word)
    for name in [module] if module else dict.fromkeys(MODULE_OF_COMMAND.values()):
        app.add_typer(import_module(f"cardprint.cli.{name}").commands)
    return app


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        typer.echo(f"cardprint {version('cardprint')}")
        raise typer.Exit


def cardprint(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Print card-game booklets, rule cards and packs, from rules that are known to work.

    \b
    Examples:
      cardprint studio                    all of it, in your browser
      cardprint booklet --layout fold     a book of games to fold and staple
      cardprint pack alphabet words.csv   your own Alphabet pack
      cardprint new game mine.yaml        a game of your own to edit,
      cardprint verify mine.yaml          and to check by playing it
    """


def run() -> None:
    sys.excepthook = _show_fault
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    gc.enable()
    atexit.register(gc.freeze)  # Nor is a last collection worth waiting for.
    try:
        with plain_streams(), _leaving_tidily_on_sigterm():
            _run_command()
    except OSError as error:
        hint = "Check the name, the folder's permissions and the room on the disk."
        refuse([Problem(error.strerror or str(error), error.filename or "cardprint", hint=hint)])
        sys.stdout = io.StringIO()  # Python would otherwise try again to flush what could not be written.
        sys.exit(2)
    except SystemExit:
        _drop_unwanted_output()
        raise


def _run_command() -> None:
    try:
        command_line(" ".join(sys.argv[1:2]))()
    except InputError as error:
        warn(error.warnings)
        refuse(error.problems)
        sys.exit(2)


def _show_fault(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
    """Any exception that gets this far is cardprint's own fault, and never the user's."""
    import traceback

    frames = traceback.extract_tb(trace)
    place = f" at {Path(frames[-1].filename).name}:{frames[-1].lineno}" if frames else ""
    message = f"a fault in cardprint stopped this command: {kind.__name__}{place}: {error}"
    hint = f"Your files are not to blame. Please report it; set {TRACEBACK_SWITCH}=1 to see the details."
    with plain_streams():  # The error may quote a person's text.
        if os.environ.get(TRACEBACK_SWITCH):
            traceback.print_exception(kind, error, trace)
        refuse([Problem(message, hint=hint)])


def _drop_unwanted_output() -> None:
    """The reader of a pipe, such as `head`, may have gone. Python would complain of that as it ends."""
    try:
        if sys.stdout:
            sys.stdout.flush()
    except OSError:
        sys.stdout = io.StringIO()


@contextmanager
def _leaving_tidily_on_sigterm() -> Iterator[None]:
    """By default the process would end on the spot, and leave its workers running."""
    earlier = signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, earlier)
