"""Take a position from one choice to the next.

This is the untyped half of a `Session`. The solver and the cycle guard call it directly, since they try
millions of moves and tell none. Only the loop for batches, in play.py, has its own copy of these steps.
"""

from collections.abc import Callable

from cardprint.engine.program import Program
from cardprint.engine.repeats import RepeatDetector
from cardprint.engine.run import Run
from cardprint.engine.state import FIRST_LOOK_FOR_REPEATS, PHASE, Move, State

NO_MOVE: Move = ()  # What a player who is stuck does, which lets the rules for being stuck run.


class Tape:
    """Keeps a game's random numbers, so that a copy or a search can read ahead and play still meets them."""

    def __init__(self, source: Callable[[], float]) -> None:
        self.source = source
        self.numbers: list[float] = []
        self.place = 0

    def __call__(self) -> float:
        while self.place >= len(self.numbers):
            self.numbers.append(self.source())
        self.place += 1
        return self.numbers[self.place - 1]


class Driver:
    """Each method changes the position in place, lets a gap's error pass, and gives the phase to enter next.

    That is 0 when the game is over or waits for a move, and None when no sentence says how to go on.
    """

    def __init__(self, program: Program, run: Run) -> None:
        self.program, self.run = program, run
        self.repeats = RepeatDetector(program)
        self.forced_steps = 0  # Since a player last had a choice.

    def make(self, state: State, move: Move) -> int | None:
        if move:
            phase: int | None = self.program.make[move[0]](state, self.run, move)
            return phase
        onward: int | None = self.program.if_stuck[state[PHASE]](state, self.run)
        return onward

    def give_up(self, state: State) -> int | None:
        """Run the rules for going round in circles."""
        phase: int | None = self.program.if_circling[state[PHASE]](state, self.run)
        return phase

    def run_on(self, state: State, phase: int | None, steps: int) -> int | None:
        """Pass through phases until there is a choice or an ending, or this many steps have been taken."""
        while phase and steps:
            steps -= 1
            self.forced_steps += 1
            if self.forced_steps > FIRST_LOOK_FOR_REPEATS and self._is_repeat(state, phase):
                state[PHASE] = phase
                phase = self.give_up(state)
            else:
                phase = self.program.enter[phase](state, self.run)
        return phase

    def _is_repeat(self, state: State, phase: int) -> bool:
        return self.repeats.is_repeat(state, phase, self.run.chances, self.forced_steps)
