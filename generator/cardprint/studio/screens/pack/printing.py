"""The pack's PDFs, from the same job as the command line's."""

from dataclasses import replace

from cardprint.common.errors import InputError
from cardprint.jobs.pack_cards import PackRequest, make_pack
from cardprint.jobs.print_choices import CardChoices
from cardprint.studio.calls import Call, Reply
from cardprint.studio.screens.pack.document import Document, told
from cardprint.studio.screens.shared import print_choices, printout_reply


def _choices(call: Call, document: Document) -> CardChoices:
    copies = int(call.request["choices"].get("copies", 1))
    printing = print_choices(call, "backs", "box", "sleeves", "two_pass")
    return CardChoices(**printing | document.looks(call.files), copies=copies)


def print_ordinary(call: Call) -> Reply:
    """The 52 playing cards and two jokers, with the same backs and choices as the page's pack."""
    from cardprint.jobs.ordinary_pack import OrdinaryRequest, make_ordinary_pack  # Slow to import.

    request = OrdinaryRequest(call.request["with_rules"], _choices(call, Document(**call.request["pack"])))
    return printout_reply(make_ordinary_pack(request, call.control))


def print_pack(call: Call) -> Reply:
    document = Document(**call.request["pack"]).filled()
    with_rules, choices = not call.request["choices"].get("no_rules"), _choices(call, document)
    try:
        request = PackRequest(document.load(call.files), with_rules, choices)
        printout = make_pack(request, call.control)
    except InputError as error:
        raise InputError(*(replace(each, file=None, line=None) for each in error.problems)) from None
    reply = printout_reply(printout)
    return replace(reply, result=reply.result | {"warnings": [told(each) for each in printout.warnings]})
