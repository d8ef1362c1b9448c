"""The measurements that ship with cardprint: one file for each game, looked up by fingerprint."""

import json
from dataclasses import asdict, dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, Literal, NamedTuple

from cardprint.common.errors import InputError, Problem
from cardprint.common.files import shipped, write_atomically
from cardprint.measure.activity import Activity
from cardprint.measure.measurements import Lengths, Measurement, Verdicts, Wins

Trouble = Literal["too few cards", "seldom won", "may not end", "rules fail"]


class Trial(NamedTuple):
    """The numbers of players for whom a game works with a pack, or else why it does not."""

    fewest: int = 0
    most: int = 0
    trouble: Trouble | None = None

    @property
    def players(self) -> range:
        return range(0) if self.trouble else range(self.fewest, self.most + 1)


@dataclass
class Stored:
    measurements: dict[str, Measurement] = field(default_factory=dict)  # The keys are labels for a reader.
    layouts: dict[str, int] = field(default_factory=dict)  # Tuned values, by the untuned game's fingerprint.
    trials: dict[str, Trial] = field(default_factory=dict)  # Of the game on a pack's rule card.


def stored_folder() -> Path:
    return shipped("rules") / "measurements"


def read_stored(path: Path) -> Stored:
    try:
        content = json.loads(path.read_bytes())
    except ValueError as error:
        hint = "Delete it, and run tools/refresh_measurements.py for that game."
        raise InputError(Problem(f"{path} is damaged: {error}", hint=hint)) from None
    measurements = {label: _measurement(entry) for label, entry in content["measurements"].items()}
    trials = {name: Trial(*each) for name, each in content.get("trials", {}).items()}
    return Stored(measurements, content["layouts"], trials)


def write_stored(path: Path, stored: Stored) -> None:
    """A measurement to a line."""
    entries = ",\n".join(
        f"    {json.dumps(label)}: {json.dumps(asdict(each))}" for label, each in stored.measurements.items()
    )
    lines = [
        "{",
        '  "generated_by": "tools/refresh_measurements.py",',
        f'  "layouts": {json.dumps(stored.layouts)},',
        *([f'  "trials": {json.dumps(stored.trials)},'] if stored.trials else []),
        f'  "measurements": {{\n{entries}\n  }}',
        "}\n",
    ]
    write_atomically(path, "\n".join(lines).encode())


@cache
def shipped_measurements() -> dict[str, Measurement]:
    return {each.fingerprint: each for stored in _all_stored() for each in stored.measurements.values()}


@cache
def shipped_layouts() -> dict[str, int]:
    return {name: value for stored in _all_stored() for name, value in stored.layouts.items()}


@cache
def shipped_trials() -> dict[str, Trial]:
    return {name: trial for stored in _all_stored() for name, trial in stored.trials.items()}


@cache
def _all_stored() -> list[Stored]:
    return [read_stored(path) for path in sorted(stored_folder().glob("*.json"))]


def _measurement(entry: dict[str, Any]) -> Measurement:
    lengths = [each | {"quartiles": tuple(map(_activity, each["quartiles"]))} for each in entry["lengths"]]
    return Measurement(
        fingerprint=entry["fingerprint"],
        first_game=_activity(entry["first_game"]),
        lengths=tuple(Lengths(**each) for each in lengths),
        wins=Wins(**entry["wins"]) if entry["wins"] else None,
        verdicts=Verdicts(**entry["verdicts"]) if entry["verdicts"] else None,
    )


def _activity(counts: list[int] | None) -> Activity | None:
    return Activity(*counts) if counts else None
