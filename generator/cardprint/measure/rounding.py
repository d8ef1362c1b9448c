"""Counts as figures that are easy to say, and claim no more than the sample shows."""

from dataclasses import dataclass
from fractions import Fraction
from math import floor, inf, log, log10
from typing import TYPE_CHECKING, Literal

from cardprint.measure.statistics import wilson

if TYPE_CHECKING:  # Printing stored figures needs neither the players nor the solver.
    from cardprint.measure.measurements import Verdicts, Wins

FEWEST_WINS_FOR_A_FIGURE = 30  # The true chance is then within about two fifths of it.
FEWEST_WINS_FOR_A_GUESS = 5
FEWEST_DEALS_FOR_AN_ESTIMATE = 20
RARE = 0.1
NEARLY_ALWAYS = 0.95
FEW_UNDECIDED = 0.1  # Of the deals. Half of this is within the error of so small a sample.
LOOSEST_BOUND = 0.5  # A bound under this share of what might be true would mislead if it stood alone.
ONE_SIDED_Z = 1.645
FRIENDLY_CHANCES = [
    *map(Fraction, ("9/10", "4/5", "3/4", "2/3", "3/5", "2/5")),
    *(Fraction(1, games) for games in (*range(2, 16), 20, 25, 30, 40, 50, 60, 70, 80)),
    *(Fraction(1, lead * 10**power) for power in range(1, 6) for lead in (10, 15, *range(20, 100, 10))),
]
FRIENDLY_MINUTES = (*range(1, 9), 10, 12, 15, 20, 25, 30, 35, 40, 45, 50, 60, 75, 90, 120, 150, 180)
LONGEST_MINUTES = FRIENDLY_MINUTES[-1]

ChanceKind = Literal["nearly_all", "about", "roughly", "at_least", "perhaps_many_more", "fewer_than"]
DurationKind = Literal["about", "between", "or_much_more", "more_than", "endless"]


@dataclass(frozen=True)
class Chance:
    kind: ChanceKind
    share: Fraction


@dataclass(frozen=True)
class Duration:
    kind: DurationKind
    shortest: int  # Minutes.
    longest: int


@dataclass(frozen=True)
class Figures:
    """Numbers and kinds of phrase. `phrases` puts them into words."""

    duration: Duration  # The middle half of games, at the fewest, the usual and the most players.
    minutes: float  # The median at the usual number of players, to sort and filter by. It may be infinite.
    minutes_by_players: dict[int, float]
    usual_deals: int
    most_deals: int  # Rows that a score sheet needs for 19 games in 20, at any of those numbers of players.
    # The rest are for a patience.
    wins: Chance | None = None  # By following the tips.
    winnable: Chance | None = None  # By the best play. Only where that does clearly better than the tips.
    without_a_move: Chance | None = None  # Only where it is common.
    is_puzzle: bool = False  # The best play beats the tips, or is too hard for the solver to find.


def nearest_chance(chance: float) -> Chance:
    """For a chance above 0."""
    if chance >= NEARLY_ALWAYS:
        return Chance("nearly_all", Fraction(1))
    wanted = _log_odds(chance)
    return Chance("about", min(FRIENDLY_CHANCES, key=lambda each: abs(_log_odds(float(each)) - wanted)))


def chance_of_winning(wins: "Wins") -> Chance | None:
    """None where the sample is too small to say anything."""
    if wins.won >= FEWEST_WINS_FOR_A_GUESS:
        return _estimate(wins.won, wins.games)
    high = wilson(wins.won, wins.games)[1]
    if high > RARE:
        return None
    unit = 10 ** floor(log10(1 / high))
    return Chance("fewer_than", Fraction(1, floor(1 / high / unit) * unit))


def share_winnable(verdicts: "Verdicts") -> Chance | None:
    """An estimate if the undecided deals hardly matter. Otherwise what is proved."""
    deals, winnable = verdicts.deals, verdicts.winnable
    if winnable < FEWEST_WINS_FOR_A_GUESS:
        return None
    perhaps_winnable = winnable + verdicts.undecided
    if deals >= FEWEST_DEALS_FOR_AN_ESTIMATE:
        if winnable == deals:
            return nearest_chance(1)
        estimate = _estimate(winnable, deals)
        if estimate.share == _estimate(perhaps_winnable, deals).share:
            return estimate
        if verdicts.undecided <= min(FEW_UNDECIDED * deals, winnable / 2):
            return _rough_chance((winnable + perhaps_winnable) / 2 / deals)
    low = wilson(winnable, deals, ONE_SIDED_Z)[0]
    bound = max(each for each in FRIENDLY_CHANCES if each <= low)
    is_loose = bound < LOOSEST_BOUND * perhaps_winnable / deals
    return Chance("perhaps_many_more" if is_loose else "at_least", bound)


def _estimate(won: int, games: int) -> Chance:
    if won >= FEWEST_WINS_FOR_A_FIGURE:
        return nearest_chance(won / games)
    return _rough_chance(won / games)


def _rough_chance(chance: float) -> Chance:
    return Chance("roughly", min(nearest_chance(chance).share, FRIENDLY_CHANCES[0]))


def _log_odds(chance: float) -> float:
    return log(chance / (1 - chance))


def duration(shortest: float, longest: float) -> Duration:
    """From a range of minutes. A game that does not finish takes infinitely many."""
    low, high = nearest_minutes(shortest), nearest_minutes(longest)
    if shortest == inf:
        return Duration("endless", low, high)
    if shortest > LONGEST_MINUTES:
        return Duration("more_than", low, high)
    if longest > LONGEST_MINUTES:
        return Duration("or_much_more", low, high)
    return Duration("about" if low == high else "between", low, high)


def nearest_minutes(minutes: float) -> int:
    return min(FRIENDLY_MINUTES, key=lambda each: abs(each - min(minutes, LONGEST_MINUTES)))
