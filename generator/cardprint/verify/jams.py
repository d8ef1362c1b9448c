"""Find a game that ends only because its players follow a tip. A tip is advice, and they are free not to."""

from collections.abc import Iterator

from cardprint.engine.play import OUTCOMES, STEP_LIMIT, Result, Table
from cardprint.engine.players.strategies import PlayerMaker, SensiblePlayer
from cardprint.engine.program import Program
from cardprint.engine.run import Run
from cardprint.engine.state import PHASE, Move, State
from cardprint.language.limits import MAX_GAME_WORK
from cardprint.language.model import Rule
from cardprint.verify.findings import WITNESSED, Finding, Reporter

STEPS, MOST_GAMES = 6_000, 60
USUAL_GAMES = 3
FEWEST_STEPS_OF_A_JAM = 1_500
TIMES_THE_LONGEST = 20  # A jam lasts this many times as long as the usual games, with all the tips.
MOST_NEW_POSITIONS = 0.1  # The share of them in play that is trapped, and does not merely wander.
KEPT_SLOT_WORK = 4


class _Unadvised(SensiblePlayer):
    """Ignores one tip, and notes how the later part of a long game goes."""

    def __init__(self, program: Program, run: Run, tip: Rule, wait: int) -> None:
        super().__init__(program, run, [tip.id])
        self.program, self.wait = program, wait
        self.choices = self.advised = 0
        self.positions: set[int] = set()

    def choose(self, state: State, moves: list[Move]) -> Move:
        self.wait -= 1
        if self.wait < 0:
            self.run.spend(KEPT_SLOT_WORK * len(state))
            self.choices += 1
            self.advised += bool(self.tips[state[PHASE]])
            piles = (bytes(sorted(state[slot])) for slot in self.program.layout.piles)
            self.positions.add(hash(tuple(piles)))
        return super().choose(state, moves)

    @property
    def is_jammed(self) -> bool:
        """Players who have no aim left may wander for ages, which is no fault of the rules."""
        return self.advised > 0 or len(self.positions) < MOST_NEW_POSITIONS * self.choices


def check_jams(program: Program, seed: int, work: float) -> Iterator[Finding]:
    tips = [rule for rule in program.game.rules if rule.preferences]
    if program.players == 1 or not tips:
        return  # A lone player never goes round in circles while there is anything else to do.
    usual = [_play(program, seed + each, SensiblePlayer, STEP_LIMIT, work / 8) for each in range(USUAL_GAMES)]
    lengths = [result.steps for result in usual if result.outcome in OUTCOMES.values()]
    limit = max(FEWEST_STEPS_OF_A_JAM, TIMES_THE_LONGEST * max(lengths, default=STEP_LIMIT))
    work -= sum(result.work for result in usual)
    if limit > STEP_LIMIT:
        return
    for tip in tips:
        yield from _without(program, tip, seed, limit, work / len(tips))


def _play(program: Program, seed: int, player: PlayerMaker, steps: int, work: float) -> Result:
    run = Run(seed)
    run.allow(min(work, MAX_GAME_WORK))
    return Table(program, program.new_state(), run, player).play_from(1, steps)


def _without(program: Program, tip: Rule, first_seed: int, limit: int, work: float) -> Iterator[Finding]:
    players: list[_Unadvised] = []

    def seat(program: Program, run: Run) -> _Unadvised:
        players.append(_Unadvised(program, run, tip, wait=limit // 4))
        return players[-1]

    steps = 0
    for seed in range(first_seed, first_seed + MOST_GAMES):
        result = _play(program, seed, seat, limit, work)
        if result.outcome == "unfinished" and result.steps == limit:
            advised = _play(program, seed, SensiblePlayer, limit // 2, work)
            if players[-1].is_jammed and advised.outcome in OUTCOMES.values():
                yield _finding(program, tip, seed, advised.steps, limit)
            return
        steps, work = steps + result.steps, work - result.work
        if steps > STEPS or work < 0:
            return


def _finding(program: Program, tip: Rule, seed: int, steps: int, limit: int) -> Finding:
    message = (
        f"the game can jam unless this tip is followed: the deal of seed {seed} ends in "
        f"{steps:,} steps with it, and had not ended after {limit:,} without it"
    )
    hint = "Add a rule that breaks the jam or ends the game. Players need not follow a tip."
    report = Reporter(program.game, program.players, program.deck)
    return report.finding("needs-tip", tip, message, hint, WITNESSED)
