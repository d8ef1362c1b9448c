"""`cardprint calibrate`."""

from dataclasses import replace
from typing import Annotated

import typer

from cardprint.cli.console import say, warn
from cardprint.cli.print_options import (
    FlipOption,
    OffsetOption,
    OutputOption,
    PaperOption,
    PrinterOption,
    ScaleOption,
    settings_path,
)
from cardprint.cli.saving import deliver
from cardprint.common.errors import InputError, Problem
from cardprint.jobs.print_choices import PageChoices
from cardprint.press.options import write_pair

commands = typer.Typer()


@commands.command()
def calibrate(
    output: OutputOption = None,
    paper: PaperOption = None,
    flip: FlipOption = None,
    offset: OffsetOption = None,
    scale: ScaleOption = None,
    printer_name: PrinterOption = None,
    save: Annotated[
        bool,
        typer.Option(
            "--save", help="Keep --paper, --flip, --offset and --scale, as your defaults or for --printer."
        ),
    ] = False,
) -> None:
    """Line up your printer, with a test sheet.

    It measures the printer's scale, and how far its two sides are apart.

    \b
    cardprint calibrate --paper letter
    cardprint calibrate --save --paper letter --flip long --offset 1.5,-2
    cardprint calibrate --save --printer school --scale 100,100.6
    """
    from cardprint.press.settings import load_settings

    choices = PageChoices(
        output=output, paper=paper, flip=flip, offset=offset, scale=scale, printer=printer_name
    )
    if save:
        warn(choices.ignored(["output"], "with --save"))
        advice = _save(choices)
        say(f"Wrote {settings_path()}\n{advice}")
        return
    from cardprint.jobs.calibrate import make_test_sheet

    saved = load_settings(settings_path()).printer_or_new(printer_name)
    deliver(make_test_sheet(replace(choices, saved=saved)))


def _save(choices: PageChoices) -> str:
    """Returns what to tell the user."""
    from cardprint.press.settings import load_settings, salvage_settings, save_settings, set_aside

    path, name = settings_path(), choices.printer
    try:
        settings, is_broken = load_settings(path), False
    except InputError:
        settings, is_broken = salvage_settings(path), True
    printer = replace(choices, saved=settings.printer_or_new(name)).chosen_printer()
    settings = settings.with_printer(name, printer)
    if is_broken:
        kept = set_aside(path)
        warn([Problem(f"the settings file was broken, and is mended. The old one is {kept}")])
    save_settings(path, settings)
    when = "From now on" if name is None else f"From now on, for the printer '{name}'"
    return (
        f"{when}: --paper {printer.paper} --flip {printer.flip} "
        f"--offset {write_pair(printer.offset_mm)} --scale {write_pair(printer.scale_percent)}"
    )
