"""cardprint studio"""

from pathlib import Path
from typing import Annotated

import typer

from cardprint.cli.console import say
from cardprint.cli.print_options import settings_path

commands = typer.Typer()
USUAL_COLLECTION_THRESHOLD = 700


@commands.command()
def studio(
    port: Annotated[
        int | None,
        typer.Option(metavar="N", min=0, max=65535, help="The port to listen on. By default, any free one."),
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Only print the address.")] = False,
    build: Annotated[
        Path | None,
        typer.Option(metavar="FOLDER", help="Build it as a web site that needs no server. It needs Node.js."),
    ] = None,
) -> None:
    """Make, play and write games, in your browser.

    Only this computer can reach it. Your work is kept as you go. Ctrl-C stops it.

    \b
    Examples:
      cardprint studio
      cardprint studio --port 8000 --no-browser
      cardprint studio --build site
    """
    if build:
        _build(build)
    else:
        _serve(port or 0, no_browser)


def _build(folder: Path) -> None:
    from cardprint.studio.site.build import ONE_FILE, build_site

    build_site(folder, lambda stage: say(stage, err=True))
    say(f"Put {folder} on any static host, or open {folder / ONE_FILE} from your disk.")


def _serve(port: int, no_browser: bool) -> None:
    import gc
    import threading
    import webbrowser

    from cardprint.studio.server import serve

    def announce(address: str) -> None:
        say(address)
        say("The studio is open at that address. Press Ctrl-C here to close it.", err=True)
        if not no_browser:  # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()

    gc.set_threshold(USUAL_COLLECTION_THRESHOLD)  # Unlike the other commands, this one runs for hours.
    serve(port, settings_path(), announce)
