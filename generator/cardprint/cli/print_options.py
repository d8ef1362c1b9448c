"""The options that every printing command shares."""

import inspect
import os
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Annotated, Any

import typer

from cardprint.jobs.print_choices import CardChoices
from cardprint.press.options import (
    Backs,
    Flip,
    Format,
    Ink,
    Paper,
    Printer,
    PrintOptions,
    Shop,
)


def _option(name: str, words: str, **more: Any) -> Any:
    return typer.Option(*name.split(), help=words, case_sensitive=False, **more)


# A Path would drop the closing slash that says "this is a folder".
OutputOption = Annotated[
    str | None, _option("--output -o", "Where to write, instead of under output/.", metavar="PATH")
]
PaperOption = Annotated[Paper | None, _option("--paper", "Paper size.  [default: as saved, or a4]")]
FlipOption = Annotated[
    Flip | None,
    _option("--flip", "The edge on which the printer turns the paper over.  [default: as saved, or long]"),
]
OffsetOption = Annotated[
    str | None,
    _option("--offset", "Move the backs right and up, in mm.  [default: as saved, or 0,0]", metavar="X,Y"),
]
ScaleOption = Annotated[
    str | None,
    _option(
        "--scale",
        "Per cent across and down: over 100 for a printer that prints short.  [default: as saved, or 100]",
        metavar="X,Y",
    ),
]
PrinterOption = Annotated[
    str | None, _option("--printer", "One of several printers saved by 'calibrate'.", metavar="NAME")
]
InkOption = Annotated[Ink, _option("--ink", "Full colour, pale tints, or black outlines.")]
ThemeOption = Annotated[Path | None, _option("--theme", "A file of colours and fonts.", metavar="FILE")]
PlayersOption = Annotated[int | None, typer.Option(metavar="N", min=1, help="Only games for this many.")]
AgeOption = Annotated[
    int | None, typer.Option(metavar="N", min=0, help="Only games for a child of this age.")
]
LanguageOption = Annotated[
    str | None,
    typer.Option(
        metavar="CODE", help="The language of the rules: en, en-US, fr, de, es, el, ru or your own."
    ),
]
TemplatesOption = Annotated[
    Path | None, _option("--templates", "A folder of templates to use instead.", metavar="FOLDER")
]
FontOption = Annotated[
    list[Path] | None,
    _option("--font", "A font for characters that the others lack. May be repeated.", metavar="FILE"),
]
TwoPassOption = Annotated[
    bool, _option("--two-pass", "Write fronts and backs as two files, for a one-sided printer.")
]


def settings_path() -> Path:
    return Path(os.environ.get("CARDPRINT_HOME") or typer.get_app_dir("cardprint")) / "settings.yaml"


def saved_printer(name: str | None) -> Printer:
    from cardprint.press.settings import load_printer

    return load_printer(settings_path(), name)


def _print_options(
    *,
    output: OutputOption = None,
    paper: PaperOption = None,
    format_: Annotated[
        Format, _option("--format", "Sheets to cut up, a card a page, pictures, or Tabletop Simulator.")
    ] = Format.SHEETS,
    size: Annotated[
        str, _option("--size", "poker, bridge, tarot, mini, jumbo, or such as 63x88mm.", metavar="SIZE")
    ] = "poker",
    backs: Annotated[
        Backs, _option("--backs", "On the other side, beside the fronts to fold and glue, or none.")
    ] = Backs.DUPLEX,
    ink: InkOption = Ink.COLOUR,
    flip: FlipOption = None,
    offset: OffsetOption = None,
    scale: ScaleOption = None,
    printer_name: PrinterOption = None,
    two_pass: TwoPassOption = False,
    bleed: Annotated[
        str | None,
        _option("--bleed", "Colour beyond the cut.  [default: 0 on sheets, else 3.2]", metavar="MM"),
    ] = None,
    box: Annotated[bool, _option("--box/--no-box", "Add a tuck box.", show_default=False)] = False,
    sleeves: Annotated[bool, _option("--sleeves", "Add a tuck box for cards in sleeves.")] = False,
    thickness: Annotated[
        str | None,
        _option(
            "--thickness",
            f"Of one card, to size the box.  [default: {PrintOptions.thickness_mm}]",
            metavar="MM",
        ),
    ] = None,
    shop: Annotated[
        Shop | None, _option("--shop", "Use a card printer's bleed, with --format png or single.")
    ] = None,
    preview: Annotated[bool, _option("--preview", "Also write one PNG of all the cards.")] = False,
    title: Annotated[
        str | None, _option("--title", "Print this on the backs and the box.", metavar="TEXT")
    ] = None,
    back_colour: Annotated[
        str | None, _option("--back-colour", "Of the backs and the box: a name or a code.", metavar="COLOUR")
    ] = None,
    back_picture: Annotated[
        Path | None, _option("--back-picture", "A photo or a logo for the backs and the box.", metavar="FILE")
    ] = None,
    copies: Annotated[
        int,
        _option("--copies", "This many sets, each with its own colour and sign on the back.", metavar="N"),
    ] = 1,
    theme: ThemeOption = None,
    font: FontOption = None,
) -> CardChoices:
    choices = CardChoices(
        output=output,
        saved=saved_printer(printer_name),
        paper=paper,
        flip=flip,
        offset=offset,
        scale=scale,
        printer=printer_name,
        two_pass=two_pass,
        ink=ink,
        theme=theme,
        fonts=font or (),
        format=format_,
        size=size,
        backs=backs,
        bleed=bleed,
        box=box,
        sleeves=sleeves,
        thickness=thickness,
        shop=shop,
        preview=preview,
        title=title,
        back_colour=back_colour,
        back_picture=back_picture,
        copies=copies,
    )
    choices.options()  # A slip here is told before any source is read.
    return choices


def with_print_options(command: Callable[..., None]) -> Callable[..., None]:
    """Show typer each print option in place of the command's parameter `options`."""
    shared = inspect.signature(_print_options).parameters
    own = [
        each
        for each in inspect.signature(command, eval_str=True).parameters.values()
        if each.name != "options"
    ]

    @wraps(command)
    def run(**arguments: Any) -> None:
        options = _print_options(**{name: arguments.pop(name) for name in shared})
        command(**arguments, options=options)

    parameters = [*own, *shared.values()]
    run.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    run.__annotations__ = {each.name: each.annotation for each in parameters}
    return run
