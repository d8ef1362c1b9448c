import re
from fractions import Fraction
from math import inf

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardprint.measure.activity import Activity
from cardprint.measure.figures import figures_of
from cardprint.measure.measurements import DealAllowance, Lengths, Measurement, Verdicts, Wins
from cardprint.measure.phrases import WORDS, chances_text, how_long_phrase, short_time_phrase, variation_text
from cardprint.measure.rounding import nearest_chance, share_winnable


def figures(wins, verdicts=None):
    lengths = Lengths(1, 1, (Activity(moves=60),) * 3, 1, 1)
    return figures_of(Measurement("", None, (lengths,), wins, verdicts), age=9)


@pytest.mark.parametrize(
    ("wins", "words"),
    [
        (Wins(1000, 1000), "You will win nearly every game."),
        (Wins(1000, 670), "You will win about 2 games in 3."),
        (Wins(13_000, 1000), "You will win about 1 game in 13."),
        (Wins(4800, 12), "You will win roughly 1 game in 400."),
        (Wins(6, 6), "You will win roughly 9 games in 10."),
        (Wins(5000, 1), "Wins are rare: fewer than 1 game in 800."),
        (Wins(2000, 0), "Wins are rare: fewer than 1 game in 500."),
        (Wins(4, 3), ""),
        (Wins(1, 0), ""),
        (Wins(900, 90, 300), "You will win about 1 game in 10. About 1 deal in 3 will have no move at all."),
    ],
)
def test_a_chance_claims_no_more_than_the_sample_shows(wins, words):
    assert chances_text(figures(wins)) == words


@pytest.mark.parametrize(
    ("verdicts", "words"),
    [
        (Verdicts(300, 200, 0, 30), "About 2 deals in 3 can be won. The tips alone win about 1 game in 10."),
        (
            Verdicts(300, 200, 90, 30),
            "At least 3 deals in 5 can be won. The tips alone win about 1 game in 10.",
        ),
        (Verdicts(100, 44, 8, 10), "Roughly 1 deal in 2 can be won. The tips alone win about 1 game in 10."),
        (Verdicts(8, 7, 1, 0), "At least 1 deal in 2 can be won. The tips alone win about 1 game in 10."),
        (Verdicts(27, 27, 0, 2), "Nearly every deal can be won. The tips alone win about 1 game in 10."),
        (
            Verdicts(63, 15, 22, 1),
            "At least 1 deal in 7 can be won, and perhaps many more. The tips alone win about 1 game in 10.",
        ),
        (Verdicts(40, 6, 30, 1), "It pays to plan ahead. The tips alone win about 1 game in 10."),
        (Verdicts(300, 31, 0, 30), "You will win about 1 game in 10."),
        (Verdicts(300, 30, 270, 30), "You will win about 1 game in 10."),
    ],
)
def test_a_puzzle_says_how_often_it_can_be_won(verdicts, words):
    assert chances_text(figures(Wins(1000, 100), verdicts)) == words


def test_a_game_that_defeats_the_solver_is_not_called_rarely_won():
    words = chances_text(figures(Wins(150, 0), Verdicts(9, 0, 9, 0)))
    assert words == "It pays to plan ahead. You will need more than the tips to find the way."


@given(st.integers(5, 300), st.integers(0, 300), st.integers(0, 300))
def test_undecided_deals_are_claimed_neither_way(winnable, undecided, lost):
    deals = winnable + undecided + lost
    chance = share_winnable(Verdicts(deals, winnable, undecided, 0))
    if chance.kind == "perhaps_many_more":
        assert chance.share <= Fraction(winnable, deals)
    elif chance.kind == "at_least":
        assert Fraction(winnable + undecided, 2 * deals) <= chance.share <= Fraction(winnable, deals)
    elif chance.kind == "roughly":
        assert all(
            abs(chance.share - Fraction(each, deals)) < 0.15 for each in (winnable, winnable + undecided)
        )
    else:
        assert all(0.8 < chance.share * deals / each < 1.25 for each in (winnable, winnable + undecided))


def test_a_deal_gets_more_work_only_while_that_settles_deals():
    allowance, given = DealAllowance(10, 80), []
    for was_decided, work in [(True, 70), *[(False, 0)] * 4, (True, 2), (True, 9)]:
        allowance.record(was_decided, work)
        given.append(allowance.work)
    assert given == [80, 40, 20, 10, 10, 10, 20]


@given(st.integers(0, 400), st.integers(1, 400), st.integers(0, 100), st.integers(0, 100))
def test_any_counts_can_be_put_into_words(won, lost, solved, undecided):
    verdicts = Verdicts(won + solved + undecided + 1, won + solved, undecided, won)
    assert variation_text(figures(Wins(won + lost, won, lost), verdicts)).startswith("It takes about")


@given(st.floats(1e-6, 0.949))
def test_a_friendly_chance_is_near_the_true_one(chance):
    assert 1 / 1.25 < nearest_chance(chance).share / chance < 1.25


def test_no_phrase_speaks_of_the_method():
    assert not re.search("trial|program|computer|solver|sample", str(list(WORDS.values())), re.IGNORECASE)


@pytest.mark.parametrize(
    ("shortest", "longest", "words"),
    [
        (0.2, 0.9, "About 1 minute"),
        (1.2, 4.1, "1 to 4 minutes"),
        (21, 73, "20 minutes to 1¼ hours"),
        (58, 95, "1 to 1½ hours"),
        (30, inf, "30 minutes or much more"),
        (400, 900, "More than 3 hours"),
        (inf, inf, "It may never end"),
    ],
)
def test_times(shortest, longest, words):
    assert how_long_phrase(shortest, longest) == words


def test_short_times():
    assert [short_time_phrase(each) for each in (0.4, 38, 76, inf)] == ["1 min", "40 min", "1¼ hr", "3+ hr"]
