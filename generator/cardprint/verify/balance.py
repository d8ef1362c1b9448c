"""Check that a game can be won, that its seats are fair, and that its tips help."""

from collections.abc import Iterator
from functools import partial
from math import inf, sqrt

from cardprint.engine.play import STEP_LIMIT, Result, play_game
from cardprint.engine.players.strategies import SensiblePlayer
from cardprint.engine.program import Program
from cardprint.engine.run import Run
from cardprint.engine.state import PLAYER, Move, State
from cardprint.engine.work import CURRENT_POOL, PoolSpentError
from cardprint.language.model import Rule
from cardprint.verify.findings import WITNESSED, Finding, Reporter, not_seen
from cardprint.verify.sampling import Effort, Sample, ending_rule

RARE = 1 / 100  # A game that even perfect play wins less often is hardly ever won.
ENOUGH_GAMES = 20
SOLVED_DEALS = 200
SOLVER_POSITIONS = 5_000
SOLVER_POSITIONS_IN_ALL = 60_000
SOLVER_SECONDS = 0.5  # Of counted work, for the games in which one position costs a great deal.
SOLVER_WORK_IN_ALL = 60_000_000
LEAST_WORK_FOR_A_DEAL = 15_000_000
# So many seats and tips are tested that only a result this many standard errors out counts.
SURE_OF_SEAT, SURE_OF_TIP = 4.0, 2.5
ENOUGH_WINS_A_SEAT = 10  # With fewer, standard errors understate how often chance gives a lopsided result.
UNFAIR_RATIO = 1.25
SHORT_STEP_LIMIT = 1_000
MOST_SLOWING = 2  # Play may wander without a tip, so its trial ends at this many times the usual work.


def check_winnable(program: Program, sample: Sample, first_seed: int) -> Iterator[Finding]:
    played, wins = sample.played, sample.outcomes["won"]
    if played < ENOUGH_GAMES or wins >= RARE * played or sample.outcomes["gap"] * 2 > played:
        return
    tried = f"the sensible player won {wins:,} of {played:,} games"
    if program.players == 1:
        solved, deals, undecided = _solved(program, first_seed)
        # One win proves that it can be won, and the undecided deals may hold more.
        if solved and solved + undecided >= RARE * SOLVED_DEALS:
            return
        if not deals:
            raise PoolSpentError
        wins += solved
        tried += f", and the solver {solved} of {deals} deals ({undecided} undecided)"
    report, rule = Reporter(program.game, program.players, program.deck), ending_rule(program.game)
    replay = report.command("odds")
    if wins:
        hint = "Make it easier, or accept 'hardly-ever-won' with your reason."
        yield report.finding(
            "hardly-ever-won", rule, f"this is hardly ever won: {tried}", hint, WITNESSED, replay=replay
        )
    else:
        hint = "Look for a missing rule. If wins are only very rare, accept 'never-won' with your reason."
        message = f"perhaps this cannot be won: {tried}"
        yield report.finding("never-won", rule, message, hint, not_seen(played), replay=replay)


def _solved(program: Program, first_seed: int) -> tuple[int, int, int]:
    """Wins, deals tried and deals undecided. It stops when it has enough wins, or has worked enough."""
    from cardprint.solver.solve import solve

    wins = deals = undecided = positions = work = 0
    pool = CURRENT_POOL.get()
    while deals < SOLVED_DEALS and wins < RARE * SOLVED_DEALS:
        try:
            solution = solve(
                program, first_seed + deals, None, SOLVER_SECONDS, SOLVER_POSITIONS, shorten=False
            )
        except PoolSpentError:
            break
        deals += 1
        wins += solution.verdict == "winnable"
        undecided += solution.verdict == "undecided"
        positions += solution.positions
        work += solution.work
        has_done_enough = positions > SOLVER_POSITIONS_IN_ALL or work > SOLVER_WORK_IN_ALL
        if has_done_enough or (pool and pool.left < LEAST_WORK_FOR_A_DEAL):
            break
    return wins, deals, undecided


def unfair_seat(sample: Sample, seats: int) -> int | None:
    """The seat, from 1, whose share of the wins is surely far from fair."""
    total = sample.wins.total()
    if seats == 1 or total < ENOUGH_WINS_A_SEAT * seats:
        return None
    fair = total / seats
    seat = max(range(1, seats + 1), key=lambda seat: (abs(sample.wins[seat] - fair), sample.wins[seat]))
    wins = sample.wins[seat]
    is_sure = abs(wins - fair) > SURE_OF_SEAT * sqrt(fair * (1 - 1 / seats))
    return seat if is_sure and not fair / UNFAIR_RATIO < wins < fair * UNFAIR_RATIO else None


def check_fairness(program: Program, sample: Sample) -> Iterator[Finding]:
    seats = program.players
    seat = unfair_seat(sample, seats)
    if seat:
        wins, total = sample.wins[seat], sample.wins.total()
        report = Reporter(program.game, seats, program.deck)
        message = f"seat {seat} had {wins / total:.0%} of {total:,} wins, where {1 / seats:.0%} would be fair"
        hint = "Pass the deal round, or accept 'unfair' with your reason."
        yield report.finding("unfair", None, message, hint, WITNESSED, replay=report.command("odds"))


class _OneDissenter:
    """Everybody follows the tips, except that one seat ignores one of them."""

    def __init__(self, program: Program, run: Run, seat: int, tip: str) -> None:
        self.seat = seat
        self.follower, self.dissenter = SensiblePlayer(program, run), SensiblePlayer(program, run, [tip])

    def choose(self, state: State, moves: list[Move]) -> Move:
        player = self.dissenter if state[PLAYER] == self.seat else self.follower
        return player.choose(state, moves)


def check_tips(program: Program, first_seed: int, effort: Effort, strict: bool) -> Iterator[Finding]:
    """Play the same deals with each tip and without it. If `strict`, a tip must show some gain."""
    tips = [rule for rule in program.game.rules if rule.preferences]
    if not tips:
        return
    # One lone game that wanders to the usual limit could use up all of a limited budget.
    step_limit = STEP_LIMIT
    if program.players == 1 and min(effort.work, effort.enough_work) < inf:
        step_limit = SHORT_STEP_LIMIT
    following = dict(effort.games(first_seed, partial(play_game, program, step_limit=step_limit)))
    for tip in tips:
        gains = losses = games = work = 0
        for seed, result in following.items():
            seat = seed % program.players
            without = play_game(
                program, seed, partial(_OneDissenter, seat=seat, tip=tip.id), step_limit=step_limit
            )
            gains += _won(result, seat) > _won(without, seat)
            losses += _won(result, seat) < _won(without, seat)
            games, work = games + 1, work + without.work
            if work > MOST_SLOWING * effort.enough_work:
                break
        harms = losses - gains > SURE_OF_TIP * sqrt(gains + losses)
        if harms or (strict and gains <= losses):
            yield _unhelpful(program, tip, gains, losses, games, harms)


def _won(result: Result, seat: int) -> bool:
    return seat + 1 in result.winners


def _unhelpful(program: Program, tip: Rule, gains: int, losses: int, games: int, harms: bool) -> Finding:
    report = Reporter(program.game, program.players, program.deck)
    verdict = "does harm" if harms else "shows no gain"
    message = f"this tip {verdict}: in {games:,} deals, following it gained {gains} wins and cost {losses}"
    evidence = WITNESSED if harms else not_seen(games)
    replay = None if harms else report.command("verify", thorough=True)
    return report.finding(
        "unhelpful-tip", tip, message, "Reword it, or leave it out.", evidence, replay=replay
    )
