"""Saved printers, the test sheet, and the pages of a PDF as pictures."""

from dataclasses import asdict, replace

from cardprint.jobs.calibrate import make_test_sheet
from cardprint.jobs.print_choices import PageChoices
from cardprint.press.settings import settings_file
from cardprint.studio.calls import Call, Reply
from cardprint.studio.page_pictures import page_pngs
from cardprint.studio.screens.shared import SETTINGS, printout_reply, saved_settings


def list_printers(call: Call) -> Reply:
    """The usual printer has an empty name."""
    settings = saved_settings(call)
    printers = {"": settings.usual, **settings.named}
    return Reply({"printers": [{"name": name, **asdict(printer)} for name, printer in printers.items()]})


def save(call: Call) -> Reply:
    """Gives the new settings file, for the page to keep."""
    settings, name = saved_settings(call), call.request["name"].strip() or None
    readings = {key: call.request[key] for key in ("paper", "flip", "offset", "scale")}
    printer = PageChoices(**readings).chosen_printer()
    return Reply({}, {SETTINGS: settings_file(settings.with_printer(name, printer))})


def test_sheet(call: Call) -> Reply:
    name = call.request["name"].strip() or None
    choices = PageChoices(paper=call.request["paper"], printer=name)
    return printout_reply(make_test_sheet(replace(choices, saved=saved_settings(call).printer_or_new(name))))


def pages(call: Call) -> Reply:
    numbers = call.request["pages"]
    pngs = page_pngs(call.files["pdf"], numbers, call.request["width"])
    return Reply({}, dict(zip(map(str, numbers), pngs, strict=True)))


CALLS = {"list": list_printers, "save": save, "test_sheet": test_sheet, "pages": pages}
