"""Put the report together."""

from base64 import b64encode
from collections.abc import Sequence
from dataclasses import dataclass, fields
from hashlib import sha256

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from cardprint.common.capitals import capitalised
from cardprint.common.errors import Problem
from cardprint.common.files import shipped
from cardprint.common.mentions import Wording, worded
from cardprint.common.plurals import counted
from cardprint.common.wordings import COMMAND_LINE
from cardprint.documents.report.decks import Decks
from cardprint.documents.report.faults import Fault, add_deal, fault_of
from cardprint.documents.report.games import Allowance, Part, add_play, part_of
from cardprint.documents.report.scope import scope_of, variants_checked
from cardprint.documents.report.tables import TableData
from cardprint.engine.work import PoolSpentError, WorkPool, drawing_on
from cardprint.language.limits import MAX_VERIFY_WORK
from cardprint.language.rulebook import Rulebook
from cardprint.packs.model import Pack
from cardprint.press.theme import load_theme
from cardprint.verify.verification import Verification

# Shared among all the games and variants of one report, within these bounds for each.
TIMED, FEWEST_TIMED, MOST_TIMED = 300_000, 3_000, 60_000
SHOWN, FEWEST_SHOWN, MOST_SHOWN = 8_000, 80, 2_000
FONTS = (
    ("Nunito", 400, "Nunito-Regular"),
    ("Nunito", 700, "Nunito-Bold"),
    ("Fredoka", 600, "Fredoka-SemiBold"),
    ("Suits", 400, "CardprintSuits"),
)


@dataclass(frozen=True)
class Chapter:
    book: Rulebook
    faults: list[Fault]
    parts: list[Part]
    data: TableData
    is_cut_short: bool  # The work ran out before all of its pictures were taken.

    @property
    def verdict(self) -> str:
        return min((each.finding.severity for each in self.faults if not each.finding.accepted), default="ok")


def report_page(result: Verification, wording: Wording = COMMAND_LINE, pack: Pack | None = None) -> str:
    """`pack` is the one that was played with, unless each game had its usual one."""
    parts = len({(row.game, row.variant) for row in result.rows}) or 1
    allowance = Allowance(
        min(MOST_TIMED, max(FEWEST_TIMED, TIMED // parts)), min(MOST_SHOWN, max(FEWEST_SHOWN, SHOWN // parts))
    )
    chapters = [_chapter(result, index, Decks(pack), allowance) for index in range(len(result.books))]
    faults = [each for chapter in chapters for each in chapter.faults]
    faults.sort(key=lambda each: (bool(each.finding.accepted), each.finding.severity))
    return _rendered("report.html", wording, chapters=chapters, faults=faults, scope=scope_of(result))


def slip_page(problems: Sequence[Problem], wording: Wording = COMMAND_LINE) -> str:
    """For files that could not be read, so that nothing was checked."""
    return _rendered("slip.html", wording, problems=problems)


def _chapter(result: Verification, index: int, decks: Decks, allowance: Allowance) -> Chapter:
    book, data = result.books[index], TableData(decks)
    rows = [row for row in result.rows if row.game == book.id]
    faults = [
        fault_of(finding, number, index, book.game(finding.variant))
        for number, finding in enumerate([*result.findings, *result.accepted], 1)
        if finding.game == book.id
    ]
    parts = []
    for place, variant in enumerate(variants_checked(book, rows)):
        own_rows = [row for row in rows if row.variant == variant]
        parts.append(part_of(book.game(variant), own_rows, place > 0, faults, data))
    fault_steps = min(MOST_SHOWN, max(FEWEST_SHOWN, SHOWN // (len(result.findings) or 1)))
    try:
        with drawing_on(WorkPool(MAX_VERIFY_WORK)):
            for fault in faults:
                add_deal(fault, book.game(fault.finding.variant), rows, data, fault_steps)
            for part in parts:
                add_play(part, data, allowance)
    except PoolSpentError:
        return Chapter(book, faults, parts, data, is_cut_short=True)
    return Chapter(book, faults, parts, data, is_cut_short=False)


def report_script() -> str:
    return (shipped("templates") / "report" / "report.js").read_text("utf-8")


def _rendered(template: str, wording: Wording, **values: object) -> str:
    folder, colours = shipped("templates") / "report", load_theme().colours
    script = report_script()
    jinja = Environment(
        loader=FileSystemLoader(folder),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    jinja.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    jinja.filters["some"] = counted
    jinja.filters["figures"] = "{:,}".format
    jinja.filters["capitalised"] = capitalised
    jinja.filters["worded"] = lambda text: worded(text, wording)
    jinja.filters["replayed"] = lambda replay: replay.worded(wording)
    return jinja.get_template(template).render(
        colours={each.name: _hex(getattr(colours, each.name).rgb()) for each in fields(colours)},
        fonts=[
            (family, weight, _base64((shipped("fonts") / f"{file}.ttf").read_bytes()))
            for family, weight, file in FONTS
        ],
        script=Markup(script),
        script_hash=_base64(sha256(script.encode()).digest()),
        **values,
    )


def _hex(channels: Sequence[float]) -> str:
    return "#" + bytes(round(255 * channel) for channel in channels).hex()


def _base64(data: bytes) -> str:
    return b64encode(data).decode()
