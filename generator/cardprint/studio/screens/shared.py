"""What several screens need: shipped games, print choices and printouts."""

from typing import TYPE_CHECKING, Any

from cardprint.common.errors import InputError, Problem, one_of
from cardprint.jobs.printout import Printout
from cardprint.press.settings import Settings, parse_settings
from cardprint.studio.calls import CONTROLS, Call, Reply, for_page, problem_json
from cardprint.studio.page_pictures import page_count

if TYPE_CHECKING:
    from cardprint.language.rulebook import Rulebook

SETTINGS = "settings.yaml"  # The saved printers come with a call, as a file of this name.


def shipped_game(game_id: str) -> "Rulebook":
    """Unlike `load_game`, it never takes the name for a path."""
    from cardprint.language.catalogue import find_rulebook, shipped_paths  # Packs need none of it.

    return find_rulebook(one_of(game_id, shipped_paths(), "the game"))


def saved_settings(call: Call) -> Settings:
    return parse_settings(call.files[SETTINGS], SETTINGS) if SETTINGS in call.files else Settings()


def print_choices(call: Call, *names: str) -> dict[str, Any]:
    """Arguments for PageChoices or CardChoices. Only those named are taken, since others are paths."""
    chosen = call.request.get("choices", {})
    saved = saved_settings(call).printer(chosen.get("printer") or None)
    return {"saved": saved} | {name: chosen[name] for name in ("paper", "ink", *names) if chosen.get(name)}


def printout_reply(printout: Printout) -> Reply:
    if not printout.files:
        texts = dict.fromkeys(finding.worded(CONTROLS) for finding in printout.findings)
        raise InputError(*map(Problem, texts))
    files = {path.name: data for path, data in printout.files.items()}
    result = {
        "advice": [for_page(line) for line in printout.advice.splitlines()],
        "warnings": [problem_json(warning) for warning in printout.warnings],
        "pages": {name: page_count(data) for name, data in files.items()},
    }
    return Reply(result, files)
