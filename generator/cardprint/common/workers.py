"""Worker processes, each with a pipe of its own, so that the death of either end is seen at once.

The standard pools share one pipe among their workers, and wait for ever if one dies while it holds that.
"""

import signal
import sys
import traceback
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from multiprocessing import Pipe, Process, get_start_method, resource_tracker
from multiprocessing.connection import Connection, wait
from typing import Any, NamedTuple

from cardprint.common.errors import InputError, Problem
from cardprint.common.mentions import option


class Reply(NamedTuple):
    result: Any = None
    error: Exception | None = None


def map_in_workers(
    function: Callable[[Any], Any], tasks: Sequence[Any], workers: int
) -> Generator[Any, None, None]:
    """Results in the order of the tasks. Closing the generator ends the workers."""
    with ExitStack() as stack:
        with holding_ctrl_c(get_start_method()):
            idle = [stack.enter_context(_worker(function)) for _ in range(workers)]
        busy: dict[Connection, int] = {}
        replies: dict[int, Reply] = {}
        given = 0
        for wanted in range(len(tasks)):
            with _noticing_a_death():
                while True:
                    while idle and given < len(tasks):
                        pipe = idle.pop()
                        pipe.send(tasks[given])
                        busy[pipe] = given
                        given += 1
                    if wanted in replies:
                        break
                    ready = wait(list(busy))
                    for pipe in [each for each in busy if each in ready]:
                        replies[busy.pop(pipe)] = pipe.recv()
                        idle.append(pipe)
            reply = replies.pop(wanted)
            if reply.error is not None:
                raise reply.error
            yield reply.result


@contextmanager
def _worker(function: Callable[[Any], Any]) -> Iterator[Connection]:
    ours, theirs = Pipe()
    process = Process(target=_serve, args=(function, theirs, ours), daemon=True)
    with ours:
        with theirs:
            process.start()
        try:
            yield ours
        finally:
            process.kill()
            process.join()


def _serve(function: Callable[[Any], Any], pipe: Connection, other_end: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent hears Ctrl-C, and ends its workers.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    other_end.close()  # Or the pipe would outlive the parent.
    with suppress(EOFError, OSError):
        while True:
            task = pipe.recv()
            try:
                reply = Reply(function(task))
            except Exception as error:
                error.add_note(traceback.format_exc())
                reply = Reply(error=error)
            pipe.send(reply)


@contextmanager
def _noticing_a_death() -> Iterator[None]:
    try:
        yield
    except (EOFError, OSError):
        hint = f"The computer may have run out of memory. Try again, or with {option('jobs', 1)}."
        raise InputError(Problem("a worker process was stopped before it had finished", hint=hint)) from None


@contextmanager
def holding_ctrl_c(start_method: str | None) -> Iterator[None]:
    """Ctrl-C waits until this block ends. A worker that is started in it is deaf, even while it loads."""
    if sys.platform == "win32":  # It has no signal masks.
        yield
        return
    if start_method != "fork":
        resource_tracker.ensure_running()  # Starting it would let the signal through again.
    earlier = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, earlier)
