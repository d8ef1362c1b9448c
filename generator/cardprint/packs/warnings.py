"""The kinds of warning about a pack, and a summary of many that fits on a screen."""

from collections.abc import Iterable
from dataclasses import replace
from enum import StrEnum
from pathlib import PurePath

from cardprint.common.errors import Problem

MOST_NAMED = 12
LONGEST_SUBJECT = 80


class Concern(StrEnum):
    """Worst first. Each value follows a count in the summary."""

    ROW_LEFT_OUT = "rows or cells are left out"
    FILE_LEFT_OUT = "files are left out"
    PART_LEFT_OUT = "parts of the workbook are not used"
    COLUMN_LEFT_OUT = "columns are not used"
    SHORT_FAMILY = "families are made up with cards to draw on"
    SHARED_PICTURE = "names have the same picture as an earlier one"
    REPEATED = "words are the same as an earlier one"
    DOUBTFUL_TEXT = "names may not print as you meant"
    CAMERA_NAME = "photos still have the camera's name"
    CUT_FACE = "photos lose part of a face to their zoom"
    BLURRED = "photos are too small to print well"
    UNKNOWN_PICTURE = "pictures that are asked for are not built in"
    GUESSED_PICTURE = "names have a picture with a slightly different name"
    NO_PICTURE = "names have no picture, so their cards have a frame to draw in"
    NO_TRANSLATION = "words have no translation"
    SHARED_LETTER = "words have the same letter as an earlier one"


LOSSES = (Concern.ROW_LEFT_OUT, Concern.FILE_LEFT_OUT)


def warning(concern: Concern, problem: Problem, subject: str) -> Problem:
    """The subject stands for the warning in a summary."""
    return replace(problem, kind=concern, subject=subject)


def summarised(warnings: Iterable[Problem]) -> list[Problem]:
    """One warning for each kind, worst first. Those of no kind come last, as they are."""
    groups: dict[str, list[Problem]] = {concern: [] for concern in Concern}
    others: list[Problem] = []
    for each in warnings:
        groups.get(each.kind, others).append(each)
    return [_merged(group) for group in groups.values() if group] + others


def _merged(group: list[Problem]) -> Problem:
    first = group[0]
    if len(group) == 1:
        return first
    # A row that is left out cannot be seen on the cards, so more of those are named.
    most = 3 * MOST_NAMED if first.kind in LOSSES else MOST_NAMED
    names = ", ".join(each.subject[:LONGEST_SUBJECT] for each in group[:most])
    if len(group) > most:
        names += f" and {len(group) - most:,} more"
    file = first.file
    if any(each.file != file for each in group):
        folders = {str(PurePath(each.file or "").parent) for each in group}
        file = folders.pop() if len(folders) == 1 else None
    hints = dict.fromkeys(_advice(each) for each in group if each.hint)
    message = f"{len(group):,} {first.kind}: {names}"
    return Problem(message, file, hint=" ".join(list(hints)[:3]) or None, kind=first.kind)


def _advice(problem: Problem) -> str:
    """The last sentence of a hint is the cure. Any before it are about that one case."""
    return (problem.hint or "").replace("? ", ". ").rsplit(". ", 1)[-1]
