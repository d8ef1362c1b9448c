"""The one way in from the page: JSON and bytes in, JSON and bytes out.

It keeps no state that it cannot rebuild, reads no path that the page names, and starts no thread or process.
So it can be stopped at any moment, and can run in a worker process or in the browser itself.
"""

import json
import os
import traceback
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from importlib import import_module

from cardprint.common.errors import InputError, Problem, one_of
from cardprint.jobs.control import Control
from cardprint.studio.calls import Call, Handler, Json, problem_json

SCREENS = ("pack", "booklet", "printer", "play", "rules")
MOST_PROGRESS_REPORTS = 100  # For each stage of a job.
Report = Callable[[str, int, int], None]
"""Hears a stage's label, the steps done and the steps in all."""
Answer = tuple[str, Mapping[str, bytes]]


def answer(name: str, request: str, files: Mapping[str, bytes], report: Report) -> Answer:
    """`name` is such as "pack.check". The JSON has `result`, or else `problems`."""
    try:
        control = Control(sink=partial(_reporting, report))
        reply = _handler(name)(Call(_whole_characters(json.loads(request)), files, control))
        return json.dumps({"result": reply.result}), reply.files
    except InputError as error:
        return refusal(*error.problems)
    except Exception as error:
        if os.environ.get("CARDPRINT_TRACEBACK"):
            traceback.print_exc()
        message = f"a fault in cardprint stopped this: {type(error).__name__}: {error}"
        return refusal(Problem(message, hint="Your work is safe. Please report it."))


def refusal(*problems: Problem) -> Answer:
    return json.dumps({"problems": [problem_json(problem) for problem in problems]}), {}


def _whole_characters(request: Json) -> Json:
    """A browser's text may hold half an emoji, which cannot be saved or printed."""
    mended: Json = json.loads(json.dumps(request, ensure_ascii=False).encode(errors="replace"))
    return mended


def _handler(name: str) -> Handler:
    screen, _, call = name.partition(".")
    module = import_module(f"cardprint.studio.screens.{one_of(screen, SCREENS, 'the screen')}")
    calls: dict[str, Handler] = module.CALLS
    return calls[one_of(call, calls, "the call")]


@contextmanager
def _reporting(report: Report, label: str, total: int) -> Iterator[Callable[[], None]]:
    done = 0
    stride = total // MOST_PROGRESS_REPORTS + 1

    def advance() -> None:
        nonlocal done
        done += 1
        if done % stride == 0 or done == total:
            report(label, done, total)

    report(label, 0, total)
    yield advance
