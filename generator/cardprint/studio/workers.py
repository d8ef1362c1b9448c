"""The processes that answer calls. PDFium is not thread-safe, and only a process can be stopped at will."""

import multiprocessing
import os
import signal
import threading
from collections.abc import AsyncIterator, Mapping
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any, NamedTuple

import anyio

from cardprint.common.errors import Problem
from cardprint.common.workers import holding_ctrl_c
from cardprint.studio.service import Answer, answer, refusal

WORKERS_IN_A_POOL = 2


class Step(NamedTuple):
    label: str
    done: int
    total: int


class Worker:
    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")  # A fork would inherit the server's socket.
        self.pipe, theirs = context.Pipe()
        self.process = context.Process(target=_serve, args=(theirs,), daemon=True)
        with holding_ctrl_c("spawn"):
            self.process.start()
        theirs.close()

    def stop(self) -> None:
        self.process.kill()
        self.process.join()


class Pool:
    """Workers are started as they are needed. One that is interrupted is ended, and replaced."""

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        self.room = anyio.Semaphore(WORKERS_IN_A_POOL)
        self.idle: list[Worker] = []
        self.busy: set[Worker] = set()
        self.is_closed = False

    def warm(self) -> None:
        if not self.idle and not self.is_closed:
            self.idle.append(Worker())

    async def run(self, name: str, request: str, files: Mapping[str, bytes]) -> AsyncIterator[Step | Answer]:
        """Any steps, and then the answer. Cancelling stops the work."""
        async with self.room:
            self.idle = [worker for worker in self.idle if worker.process.is_alive()]
            worker = self.idle.pop() if self.idle else Worker()  # The last used has the warmest caches.
            self.busy.add(worker)
            deadline = anyio.current_time() + self.seconds
            try:
                await _until(deadline, worker.pipe.send, (name, request, files))
                while isinstance(message := await _until(deadline, worker.pipe.recv), Step):
                    yield message
                self.busy.remove(worker)
                self.idle.append(worker)
            except TimeoutError:
                hint = "If these are rules of your own, look for one that goes on for ever."
                message = refusal(
                    Problem(f"this took over {self.seconds:g} seconds, so it was stopped", hint=hint)
                )
            except (EOFError, OSError):
                hint = "The computer may have run out of memory. Try again."
                message = refusal(Problem("the work stopped before it had finished", hint=hint))
            finally:
                if worker in self.busy:
                    self.busy.remove(worker)
                    worker.stop()
                    self.warm()
        yield message

    def close(self) -> None:
        self.is_closed = True
        for worker in [*self.idle, *self.busy]:
            worker.stop()


async def _until(deadline: float, function: Any, *arguments: object) -> Any:
    with anyio.fail_after(deadline - anyio.current_time()):
        return await anyio.to_thread.run_sync(function, *arguments, abandon_on_cancel=True)


def _serve(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_the_server, daemon=True).start()
    with suppress(EOFError, OSError):
        while True:
            name, request, files = pipe.recv()
            pipe.send(answer(name, request, files, lambda *step: pipe.send(Step(*step))))


def _end_with_the_server() -> None:
    """Even if the server was killed in the middle of a long job."""
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
