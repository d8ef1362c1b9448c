"""The one source of every printed time and chance: a stored measurement, or else a quick new one."""

from dataclasses import replace
from functools import lru_cache

from cardprint.engine.deck import Deck, deck_for
from cardprint.engine.work import PoolSpentError, WorkPool, drawing_on
from cardprint.language.limits import MAX_MEASURING_WORK
from cardprint.language.model import Game
from cardprint.language.rulebook import Rulebook
from cardprint.measure import rounding
from cardprint.measure.fingerprint import fingerprint
from cardprint.measure.measurements import QUICK, Budget, Lengths, Measurement, measure
from cardprint.measure.rounding import FEWEST_WINS_FOR_A_FIGURE, Duration, Figures
from cardprint.measure.stored import shipped_measurements
from cardprint.measure.timing import played_out, seconds_of

OFTEN_WITHOUT_A_MOVE = 0.1


def figures_for(book: Rulebook, variant: str | None = None, deck: Deck | None = None) -> Figures | None:
    """None if play meets a gap in the rules, or is too slow to measure."""
    game = book.game(variant)
    measurement = _measurement(game, deck_for(game, deck), share_of_work(book, variant))
    return figures_of(measurement, game.panel.age) if measurement else None


def share_of_work(book: Rulebook, variant: str | None) -> float:
    """A rule file has one budget: half for the game, and half for its variants."""
    if not book.variants:
        return 1.0
    return 0.5 / len(book.variants) if variant else 0.5


def scaled(budget: Budget, share: float) -> Budget:
    return replace(budget, work=budget.work * share, work_a_deal=budget.work_a_deal * min(1, 4 * share))


@lru_cache(maxsize=256)
def _measurement(game: Game, deck: Deck, share: float) -> Measurement | None:
    stored = shipped_measurements().get(fingerprint(game, deck))
    if stored:
        return stored
    try:
        with drawing_on(WorkPool(share * MAX_MEASURING_WORK)):
            return measure(game, deck, scaled(QUICK, share))
    except PoolSpentError:
        return None


def figures_of(measurement: Measurement, age: int) -> Figures:
    wins, verdicts, usual = measurement.wins, measurement.verdicts, measurement.lengths[0]
    puzzle = verdicts if verdicts and verdicts.choices_matter else None
    difficulty = puzzle.difficulty if puzzle else 0
    # The computer's games then end long before those of a person who is getting somewhere.
    is_too_hard_to_time = bool(
        verdicts and verdicts.undecided and not verdicts.winnable and wins and not wins.won
    )

    def minutes(lengths: Lengths, quartile: int) -> float:
        activity = lengths.quartiles[quartile]
        if is_too_hard_to_time:
            activity = played_out(activity)
        return seconds_of(activity, lengths.players, age, difficulty) / 60

    def duration() -> Duration:
        every = [minutes(each, quartile) for each in measurement.lengths for quartile in range(3)]
        return rounding.duration(min(every), max(every))

    without_a_move = None
    if wins and wins.without_a_move >= max(OFTEN_WITHOUT_A_MOVE * wins.games, FEWEST_WINS_FOR_A_FIGURE):
        without_a_move = rounding.nearest_chance(wins.without_a_move / wins.games)
    by_tips = rounding.chance_of_winning(wins) if wins else None
    winnable = rounding.share_winnable(puzzle) if puzzle else None
    if winnable and by_tips and winnable.share <= by_tips.share:
        winnable = None
    return Figures(
        duration=duration(),
        minutes=minutes(usual, 1),
        minutes_by_players={each.players: minutes(each, 1) for each in measurement.lengths},
        usual_deals=usual.usual_deals,
        most_deals=max(each.most_deals for each in measurement.lengths),
        wins=by_tips,
        winnable=winnable,
        without_a_move=without_a_move,
        is_puzzle=puzzle is not None or is_too_hard_to_time,
    )
