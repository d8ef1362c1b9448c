"""The chance of winning, the length of a game and each seat's share, from many games."""

import pickle
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property, lru_cache, partial

from cardprint.common.parallel import parallel_map
from cardprint.common.progress import Progress, no_progress
from cardprint.engine.deck import Deck
from cardprint.engine.play import STEP_LIMIT, Result, play_game
from cardprint.engine.players.strategies import PLAYERS, SensiblePlayer
from cardprint.engine.program import Gap, Program, compile_game
from cardprint.language.rulebook import Rulebook
from cardprint.measure.statistics import Z_95, wilson
from cardprint.verify.findings import Finding, Reporter

PERFECT = "perfect"
UNDECIDED = ("undecided", "unfinished", "gap")
USUAL_SAMPLES = (100, 200, 500, 1_000, 2_000, 5_000, 10_000, 20_000, 50_000)
USUAL_WORK = 200_000
FORCED_STEPS_A_MOVE = 20  # About what a move costs the engine.
PILOT_GAMES = 20
BATCHES, LARGEST_BATCH = 200, 2_000


@dataclass(frozen=True)
class Setting:
    """What is played, and by whom. The solver has `seconds` for each deal."""

    book: Rulebook
    variant: str | None = None
    players: int | None = None
    deck: Deck | None = None
    player: str = "sensible"
    seconds: float = 10

    @cached_property
    def program(self) -> Program:
        return compile_game(self.book.game(self.variant), self.players, self.deck)

    def __getstate__(self) -> dict[str, object]:
        return {name: value for name, value in vars(self).items() if name != "program"}

    def play(self, seed: int) -> Result:
        return play_game(self.program, seed, PLAYERS[self.player], step_limit=STEP_LIMIT)


@dataclass
class Tally:
    """Whole numbers only, so that it comes out the same however the games are shared out."""

    outcomes: Counter[str] = field(default_factory=Counter)
    winners: Counter[tuple[int, ...]] = field(default_factory=Counter)
    # These two are of finished games. Each says how many games had each value.
    moves: Counter[int] = field(default_factory=Counter)
    counts: dict[str, Counter[int]] = field(default_factory=dict)
    endless_seed: int | None = None
    gap: tuple[int, Gap] | None = None  # With its seed. Play stops there.

    @property
    def games(self) -> int:
        return self.outcomes.total()

    @property
    def won(self) -> int:
        return self.outcomes["won"]

    @property
    def undecided(self) -> int:
        return sum(self.outcomes[outcome] for outcome in UNDECIDED)

    @property
    def lost(self) -> int:
        """Every game that was certainly not won: drawn and endless ones too."""
        return self.games - self.won - self.undecided

    def interval(self, z: float = Z_95) -> tuple[float, float]:
        """For the chance of a win, with the undecided games counted both ways."""
        return wilson(self.won, self.games, z)[0], wilson(self.won + self.undecided, self.games, z)[1]

    def wins_of(self, seat: int) -> float:
        """A shared win is divided among those who share it."""
        return float(
            sum(Fraction(times, len(seats)) for seats, times in self.winners.items() if seat in seats)
        )

    def record(self, seed: int, result: Result) -> None:
        self.outcomes[result.outcome] += 1
        if result.gap:
            self.gap = seed, result.gap
        elif result.outcome == "endless":
            self.endless_seed = seed if self.endless_seed is None else self.endless_seed
        elif result.outcome != "unfinished":
            self.winners[result.winners] += 1
            self.moves[result.moves] += 1
            for name, value in result.counts.items():
                self.counts.setdefault(name, Counter())[value] += 1

    def add(self, later: "Tally") -> None:
        self.outcomes.update(later.outcomes)
        self.winners.update(later.winners)
        self.moves.update(later.moves)
        for name, values in later.counts.items():
            self.counts.setdefault(name, Counter()).update(values)
        self.endless_seed = later.endless_seed if self.endless_seed is None else self.endless_seed
        self.gap = later.gap


def tally_games(
    setting: Setting,
    first_seed: int,
    games: int | None = None,
    jobs: int | None = 1,
    progress: Progress = no_progress,
) -> Tally:
    """Play games with one seed after another, as far as the first gap."""
    if setting.player == PERFECT:
        from cardprint.solver.solve import require_patience  # Slow to import, like the others below.

        require_patience(setting.program)
    games = games or _usual_sample(setting, first_seed)
    seeds = range(first_seed, first_seed + games)
    size = min(1 + games // BATCHES, LARGEST_BATCH)
    batches = [seeds[start : start + size] for start in range(0, games, size)]
    label = f"{'Solving' if setting.player == PERFECT else 'Playing'} {games:,} games"
    tally = Tally()
    for batch in parallel_map(partial(_tally_batch, _Portable(setting)), batches, jobs, label, progress):
        tally.add(batch)
        if tally.gap:
            break
    return tally


def _usual_sample(setting: Setting, first_seed: int) -> int:
    """A round number of games that takes about ten seconds of one core."""
    games = work = 0
    while setting.player != PERFECT and games < PILOT_GAMES and work < USUAL_WORK / PILOT_GAMES:
        result = setting.play(first_seed + games)
        games, work = games + 1, work + _work_of(result)
        if result.gap:
            break
    return max((size for size in USUAL_SAMPLES if size * work < USUAL_WORK * games), default=USUAL_SAMPLES[0])


def _work_of(result: Result) -> int:
    """A measure of the engine's effort, in moves, that is the same on every machine."""
    return 1 + result.moves + result.steps // FORCED_STEPS_A_MOVE


@dataclass(frozen=True)
class _Portable:
    """A setting that is used as it is in this process, and is unpickled only once in any other."""

    setting: Setting

    @cached_property
    def _pickled(self) -> bytes:
        return pickle.dumps(self.setting)

    def __reduce__(self) -> tuple[Callable[[bytes], "_Portable"], tuple[bytes]]:
        return _unpickled, (self._pickled,)


@lru_cache(maxsize=1)
def _unpickled(setting: bytes) -> _Portable:
    """So that a process checks and compiles the rules once, and not once a batch."""
    return _Portable(pickle.loads(setting))


def _tally_batch(portable: _Portable, seeds: range) -> Tally:
    setting, tally = portable.setting, Tally()
    for seed in seeds:
        if setting.player == PERFECT:
            from cardprint.solver.solve import solve

            found = solve(setting.program, seed, seconds=setting.seconds, shorten=False)
            outcome = {"winnable": "won", "unwinnable": "lost"}.get(found.verdict, "undecided")
            tally.outcomes["gap" if found.gap else outcome] += 1
            tally.gap = (seed, found.gap) if found.gap else None
        else:
            tally.record(seed, setting.play(seed))
        if tally.gap:
            break
    return tally


def findings_of(setting: Setting, tally: Tally) -> list[Finding]:
    """The faults in the rules that these games met."""
    program, findings = setting.program, []
    report = Reporter(program.game, program.players, program.deck)
    if tally.gap:
        seed, gap = tally.gap
        is_solved = setting.player == PERFECT
        replay = report.command("solve", seed=seed) if is_solved else report.replay(seed, setting.player)
        findings.append(report.gap(gap, replay, f", in game number {tally.games:,}"))
    if tally.endless_seed is not None:
        from cardprint.verify.blame import circling_rule
        from cardprint.verify.sampling import ending_rule

        message = f"{tally.outcomes['endless']:,} of {tally.games:,} games go round in a circle for ever"
        replay = report.replay(tally.endless_seed, setting.player)
        traced = compile_game(program.game, program.players, program.deck, traced=True)
        player = PLAYERS.get(setting.player, SensiblePlayer)
        rule = circling_rule(traced, tally.endless_seed, player, STEP_LIMIT) or ending_rule(program.game)
        findings.append(report.endless(rule, message, replay))
    return findings
