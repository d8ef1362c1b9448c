"""What a screen's function takes and gives, and how messages are worded for the page."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from cardprint.common.control_codes import visible
from cardprint.common.errors import LONGEST_MESSAGE, Problem
from cardprint.common.mentions import Command, Option, worded
from cardprint.common.wordings import COMMAND_LINE
from cardprint.jobs.control import QUIETLY, Control

Json = dict[str, Any]
# The label of the control for each option. The studio has none for the others, such as `font`.
LABELS = {
    "layout": "Edition",
    "copies": "Sets",
    "no_pictures": "Pictures: None",
    "answer_on_back": "Answers on the backs",
    "case": "Letters",
    "size": "Card size",
    "no_rules": "Rule cards",
    "two_pass": "One side at a time",
    "offset": "X and Y",
    "back_colour": "Back colour",
    "backs": "Backs",
    "box": "A box",
    "flip": "Flip",
    "ink": "Ink",
    "language": "Language",
    "pairs": "Pairs",
    "paper": "Paper",
    "pictures": "Pictures",
    "players": "Players",
    "printer": "Printer",
    "scale": "Scale",
    "text_size": "Text size",
    "title": "Title",
    "variant": "Variation",
}


@dataclass(frozen=True)
class Call:
    request: Json
    files: Mapping[str, bytes] = field(default_factory=dict)  # The names are never paths on a disk.
    control: Control = QUIETLY


@dataclass(frozen=True)
class Reply:
    result: Json
    files: Mapping[str, bytes] = field(default_factory=dict)


Handler = Callable[[Call], Reply]


class Controls:
    """An option is called by its control's label. A command stays one to type."""

    def option(self, option: Option) -> str:
        if option.name not in LABELS:
            return f"the command line’s {COMMAND_LINE.option(option)}"
        label = LABELS[option.name]
        return f"“{label}”" if option.value is None else f"“{label}: {option.value}”"

    def command(self, command: Command) -> str:
        return COMMAND_LINE.command(command)


CONTROLS = Controls()


def for_page(text: str) -> str:
    return visible(worded(text, CONTROLS))[:LONGEST_MESSAGE]


def problem_json(problem: Problem) -> Json:
    return {
        "message": for_page(problem.message),
        "hint": for_page(problem.hint or ""),
        "file": problem.file,
        "line": problem.line,
        "column": problem.column,
    }
