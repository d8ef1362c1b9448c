"""Write rules: read a rule file into sentences, change them, show its page and card, and verify it."""

from dataclasses import replace
from pathlib import Path

from cardprint.common.errors import InputError
from cardprint.common.files import check_size, decode_text
from cardprint.jobs.games import RuleText, load_game
from cardprint.jobs.starters import FileKind, StarterRequest, starter_file
from cardprint.language.catalogue import example_paths
from cardprint.language.limits import MAX_FILE_BYTES
from cardprint.language.model import Game, Rule
from cardprint.language.sentences import Part
from cardprint.studio.calls import CONTROLS, Call, Json, Reply, for_page, problem_json
from cardprint.studio.page_pictures import page_count, page_pngs
from cardprint.studio.playing.setup import book_of
from cardprint.studio.screens.shared import shipped_game
from cardprint.studio.writing import house_rules
from cardprint.studio.writing.link_words import alternatives
from cardprint.verify.findings import Finding, distinct
from cardprint.verify.preflight import preflight, preflight_pool

PAGE_PIXELS, CARD_PIXELS = 900, 560
MOST_PAGES_SHOWN = 6


def start(call: Call) -> Reply:
    """The text of a shipped game, or with none of a small game to build on."""
    game = call.request.get("game")
    copy_of = game if not game or game in example_paths() else shipped_game(game).id
    text = starter_file(StarterRequest(FileKind.GAME, Path(), copy_of)).decode()
    return Reply({"name": f"my-{copy_of or 'game'}.yaml", "text": text})


def list_examples(call: Call) -> Reply:
    return Reply({"examples": [(name, load_game(str(path)).title) for name, path in example_paths().items()]})


def open_file(call: Call) -> Reply:
    """A file with slips in it opens too, to be mended, so long as it is text within the limit."""
    [(name, data)] = call.files.items()
    check_size(data, name, MAX_FILE_BYTES)
    return Reply({"name": name, "text": decode_text(data, name).replace("\r\n", "\n")})


def read(call: Call) -> Reply:
    """The sentences, or else the slips that stop them being read."""
    try:
        book = book_of(call.request["file"])
        games = book.games()
    except InputError as error:
        return Reply({"slips": [problem_json(problem) for problem in error.problems]})
    variants = [
        {
            "id": game.variant,
            "title": str(book.variants[game.variant].title),
            "rules": [_rule(game, rule) for rule in game.own_rules],
        }
        for game in games
        if game.variant
    ]
    rules = [_rule(games[0], rule) for rule in games[0].rules]
    return Reply({"slips": [], "title": book.title, "rules": rules, "variants": variants})


def _rule(game: Game, rule: Rule) -> Json:
    return {
        "id": rule.id,
        "variant": game.variant,
        "section": rule.section,
        "kind": rule.kind,
        "is_printed": not rule.example or rule.example.printed,
        "runs_on": rule.run_on,
        "parts": [_part(part) for part in rule.say.parts],
    }


def _part(part: Part) -> Json:
    if not part.name or not part.value:
        return {"words": part.words}
    return {
        "words": part.words,
        "link": part.name,
        "holds": str(part.value.type),
        "choices": alternatives(part.words, part.value),
    }


def check(call: Call) -> Reply:
    """The quick check that comes before printing."""
    book, pool = book_of(call.request["file"]), preflight_pool()
    found = [finding for game in book.games() for finding in preflight(game, None, False, pool).findings]
    findings = [_finding(each) for each in distinct(found) if not each.accepted]
    return Reply({"findings": findings, "is_runaway": any(each.kind == "limit" for each in found)})


def change_link(call: Call) -> Reply:
    request = call.request
    place = (request["rule"], request["link"], request["words"], request.get("variant"))
    return Reply({"text": house_rules.with_link_changed(_file(call), *place)})


def change_title(call: Call) -> Reply:
    return Reply({"text": house_rules.with_title(_file(call), call.request["title"])})


def remove_rule(call: Call) -> Reply:
    return Reply(
        {"text": house_rules.without_rule(_file(call), call.request["rule"], call.request.get("variant"))}
    )


def page(call: Call) -> Reply:
    """The game's own pages of the booklet, without the times and chances, which take seconds."""
    from cardprint.jobs.booklet import BookletRequest, make_booklet  # Slow to import.

    request = BookletRequest([book_of(call.request["file"])], layout="handout", measured=False)
    files = make_booklet(request, call.control).files
    [pdf] = (files or make_booklet(replace(request, draft=True), call.control).files).values()
    return _pictures(pdf, PAGE_PIXELS)


def card(call: Call) -> Reply:
    """With errors in the rules there is none."""
    from cardprint.jobs.print_choices import CardChoices
    from cardprint.jobs.rule_cards import CardsRequest, make_cards  # Slow to import.

    request = CardsRequest(
        [book_of(call.request["file"])], with_times=False, choices=CardChoices(format="single", backs="none")
    )
    files = list(make_cards(request, call.control).files.values())
    return _pictures(files[0], CARD_PIXELS) if files else Reply({})


def _pictures(pdf: bytes, width: int) -> Reply:
    pages = range(min(page_count(pdf), MOST_PAGES_SHOWN))
    return Reply({}, {f"{number}.png": png for number, png in enumerate(page_pngs(pdf, pages, width), 1)})


def verify(call: Call) -> Reply:
    from cardprint.jobs import verify as job  # Slow to import.

    result = job.verify(job.VerifyRequest([_file(call)]), call.control)
    found = result.verification
    summary = {
        "findings": list(map(_finding, found.findings)),
        "played": sum(row.played for row in found.rows),
    }
    return Reply(summary, {"report.html": result.report(CONTROLS)})


def _finding(finding: Finding) -> Json:
    replay = finding.replay
    deal = {
        "variant": replay.variant,
        "players": replay.players,
        "pack": replay.pack,
        "seed": replay.seed,
        "computer": replay.player,
    }
    return {
        "severity": finding.severity,
        "rule": finding.rule,
        "variant": finding.variant,
        "line": finding.line,
        "message": for_page(finding.message),
        "hint": for_page(finding.hint),
        "deal": deal if replay.job in ("play", "solve") and replay.seed is not None else None,
    }


def _file(call: Call) -> RuleText:
    return RuleText(call.request["file"]["name"], call.request["file"]["text"])


CALLS = {
    "start": start,
    "examples": list_examples,
    "open": open_file,
    "read": read,
    "check": check,
    "change_link": change_link,
    "change_title": change_title,
    "remove_rule": remove_rule,
    "page": page,
    "card": card,
    "verify": verify,
}
