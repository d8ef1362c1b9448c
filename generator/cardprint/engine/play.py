"""Play one game to its end: the fast loop for batches, which tests hold to a `Session`."""

from dataclasses import dataclass
from functools import lru_cache
from math import floor
from typing import Literal

from cardprint.engine.players.cycle_guard import CycleGuard
from cardprint.engine.players.seating import chooser
from cardprint.engine.players.strategies import (
    Player,
    PlayerMaker,
    RandomPlayer,
    SensiblePlayer,
    tips_by_phase,
)
from cardprint.engine.program import STOPS, Gap, Program, Streak
from cardprint.engine.repeats import RepeatDetector
from cardprint.engine.run import NOBODY_WATCHING, OutOfWorkError, Run, Watcher
from cardprint.engine.state import DRAWN, FIRST_LOOK_FOR_REPEATS, LOST, PHASE, WINNERS, WON, Move, State
from cardprint.language.limits import MAX_PATIENCE_STEPS, MAX_STEPS

Outcome = Literal["won", "lost", "drawn", "endless", "gap", "unfinished"]
OUTCOMES: dict[int, Outcome] = {WON: "won", LOST: "lost", DRAWN: "drawn"}
STEP_LIMIT = 20_000  # For each game of a sample.
LONG_GAME_STEPS = 2_000  # A game that runs out of work after these is long, and its rules are not at fault.


@dataclass(frozen=True)
class Result:
    """`endless` is proved by a repeated position. `unfinished` only means that the step limit came first."""

    outcome: Outcome
    winners: tuple[int, ...]  # Seats, counted from 1.
    counts: dict[str, int]
    moves: int
    steps: int
    options: int  # How many moves were offered, over all the choices.
    gap: Gap | None
    state: State
    work: int


def play_game(
    program: Program,
    seed: int,
    player: PlayerMaker = SensiblePlayer,
    deal: bytes | None = None,
    watcher: Watcher = NOBODY_WATCHING,
    step_limit: int = MAX_STEPS,
) -> Result:
    return Table(program, program.new_state(), Run(seed, deal, watcher), player).play_from(1, step_limit)


def _streaks_for(program: Program, player: Player) -> dict[int, Streak]:
    """For the phases in which this player picks at random."""
    if type(player) is RandomPlayer:
        return program.streaks
    if type(player) is SensiblePlayer and not program.traced:
        return _streaks_without_tips(program, player.ignored_tips)
    return {}


@lru_cache(maxsize=64)
def _streaks_without_tips(program: Program, ignored: frozenset[str]) -> dict[int, Streak]:
    tips = tips_by_phase(program, ignored)
    phases = [number for number, phase in enumerate(program.game.phases, 1) if phase.moves]
    if all(tips[number] for number in phases):
        return {}  # Streaks are compiled only when they are first asked for.
    return {number: streak for number, streak in program.streaks.items() if not tips[number]}


class Table:
    def __init__(self, program: Program, state: State, run: Run, player: PlayerMaker) -> None:
        self.program, self.state, self.run = program, state, run
        seated = player(program, run)
        is_alone = program.players == 1
        self.choose = CycleGuard(program, run, seated).choose if is_alone else chooser(program, run, seated)
        is_unaided = self.choose == seated.choose  # No guard or race stands between it and the moves.
        # The loop picks for plain random players itself, as they would, to save a call at every move.
        self.random = run.random if is_unaided and type(seated) is RandomPlayer else None
        self.streaks = _streaks_for(program, seated) if is_unaided else {}
        self.moves = self.steps = self.options = 0
        self.last_choice = 0  # The step at which a player last had one.
        self.gap: Gap | None = None

    def play_from(self, phase: int, step_limit: int) -> Result:
        state = self.state
        if self.program.players == 1:
            step_limit = min(step_limit, MAX_PATIENCE_STEPS)
        try:
            outcome = self._play(phase, step_limit)
        except STOPS as error:
            outcome, self.gap = "gap", self.program.explain(error, state[PHASE])
            if isinstance(error, OutOfWorkError) and self.steps > LONG_GAME_STEPS:
                outcome, self.gap = "unfinished", None
        self.run.pay_pool()
        counts = {name: state[slot] for name, slot in self.program.layout.count_slots.items()}
        winners = tuple(seat + 1 for seat in state[WINNERS]) if outcome == "won" else ()
        return Result(
            outcome,
            winners,
            counts,
            self.moves,
            self.steps,
            self.options,
            self.gap,
            state,
            self.run.work_done,
        )

    def _play(self, phase: int | None, step_limit: int) -> Outcome:
        program, state, run, choose = self.program, self.state, self.run, self.choose
        enter, list_moves, make = program.enter, program.list_moves, program.make
        choosing = run.watcher.choosing if program.traced else None
        random, streaks = self.random, self.streaks
        is_repeat = RepeatDetector(program).is_repeat
        move: Move | None
        while True:  # Python 3.11 specialises a loop only if it jumps back without a test.
            if self.steps >= step_limit:
                return "unfinished"
            step = self.steps = self.steps + 1
            if phase is None:
                return "endless"
            forced = step - self.last_choice
            if forced > FIRST_LOOK_FOR_REPEATS and is_repeat(state, phase, run.chances, forced):
                state[PHASE] = phase
                phase = program.if_circling[phase](state, run)
            else:
                phase = enter[phase](state, run)
            while phase == 0:
                waiting = state[PHASE]
                if waiting < 0:
                    return OUTCOMES[waiting]
                if waiting in streaks:
                    phase = streaks[waiting](state, run, self, step_limit)
                elif moves := list_moves[waiting](state, run):
                    count = len(moves)
                    if count > 1:
                        self.last_choice = step
                        self.options += count
                    if choosing:
                        choosing(state, moves)
                    if random:
                        move = moves[floor(random() * count)] if count > 1 else moves[0]
                    else:
                        move = choose(state, moves)
                    if move:
                        self.moves += 1
                        phase = make[move[0]](state, run, move)
                    else:
                        phase = program.if_circling[waiting](state, run)
                    continue
                else:
                    phase = program.if_stuck[waiting](state, run)
                if phase is None:
                    self.gap = program.stuck_gap(waiting)
                    return "gap"
