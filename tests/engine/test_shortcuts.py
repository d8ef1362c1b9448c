"""Tables and streaks only save time: every result, gap and count of work is that of the plain loops."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardprint.engine.deck import deck_for
from cardprint.engine.play import play_game
from cardprint.engine.players.strategies import RandomPlayer, SensiblePlayer
from cardprint.engine.program import Program
from cardprint.engine.python import emit_sieves, memos
from cardprint.engine.run import GapError, Run
from cardprint.engine.session import Session
from cardprint.language.catalogue import find_rulebook, shipped_paths
from cardprint.language.rulebook import read_rulebook
from small_games import one_step, small_file, small_game

QUICK = ["black-lady", "crazy-eights", "go-fish", "golf", "old-maid", "whist"]
GAMES = [name if name in QUICK else pytest.param(name, marks=pytest.mark.slow) for name in shipped_paths()]


class OneMoveAtATime(RandomPlayer):
    """Only the plain players get streaks."""


class SensibleOneMoveAtATime(SensiblePlayer):
    pass


PLAYERS = ((RandomPlayer, OneMoveAtATime), (SensiblePlayer, SensibleOneMoveAtATime))


def program_of(game, traced=False):
    return Program(game, game.panel.usual_players, deck_for(game), traced)


def without_tables(game, monkeypatch, traced=False):
    with monkeypatch.context() as patch:
        patch.setattr(emit_sieves, "MOST_KEYS", 0)
        return program_of(game, traced)


@pytest.mark.parametrize("name", GAMES)
def test_a_shipped_game_plays_the_same_without_shortcuts(name, monkeypatch):
    game = find_rulebook(name).game()
    for traced in (False, True):
        quick, plain = program_of(game, traced), without_tables(game, monkeypatch, traced)
        for seed, limit in enumerate((20, 150, 400)):
            for player, slow_player in PLAYERS:
                expected = play_game(plain, seed, slow_player, step_limit=limit)
                assert play_game(quick, seed, player, step_limit=limit) == expected


@pytest.mark.parametrize(
    ("rules", "outcome", "blamed"),
    [
        ("- {id: take, say: Take., may: {card: pack}, do: 'put(card, hand[player])'}", "gap", "take"),
        ("- {id: turn, say: Turn., keep: {n: 0}, may: {card: 'pack[:1]'}, do: n = 1 - n}", "endless", None),
        ("- {id: turn, say: Turn., keep: {n: 0}, may: {card: pack}, do: n += 1}", "unfinished", None),
        (
            "- {id: take, say: Take., may: {card: all_cards}, do: 'put(card, hand[player])'}\n"
            "- {id: burn, say: Burn., do: discard(pack.top)}",
            "gap",
            "burn",
        ),
    ],
)
def test_a_streak_ends_as_the_usual_loop_does(tmp_path, rules, outcome, blamed):
    program = program_of(small_game(tmp_path, rules, players=2))
    assert program.streaks
    result = play_game(program, 1, RandomPlayer, step_limit=500)
    assert (result.outcome, result.gap and result.gap.rule) == (outcome, blamed)
    assert result == play_game(program, 1, OneMoveAtATime, step_limit=500)
    assert result == play_game(program, 1, SensiblePlayer, step_limit=500)


@pytest.mark.parametrize(
    "number",
    [
        "len([c for c in pack if c.suit == row[0].top.suit])",
        "len([c for c in pack if c.value > 13 and c.suit == hand[player].top.suit])",
        "len([c for c in pack if c.value > 12 and c.suit == hand[player].top.suit])",
        "sum(len([d for d in pack if d.rank == c.rank]) for c in cards(row))",
        "sum(100 * c.value - 500 for c in pack if c.suit != row[1].top.suit)",
        "len(having('lowest', {c: c.value for c in pack[:9] if c.suit != row[1].top.suit}))",
        "any(c.value == row[2].top.value for c in pack[:9]) + all(c.value > 1 for c in pack[:9])",
    ],
)
def test_a_table_gives_what_its_loop_would(tmp_path, monkeypatch, number):
    game = small_game(tmp_path, one_step(f"count(x, {number})"))
    quick, plain = program_of(game), without_tables(game, monkeypatch)
    assert quick._values.sieves._room < plain._values.sieves._room
    assert all(play_game(quick, seed) == play_game(plain, seed) for seed in range(30))


def is_even_unless_a_gap(state, run, once, card):
    if card % 7 == 0:
        raise GapError(str(card), "")
    return card % 2 == 0


def outcome_of(function, *arguments):
    try:
        return function(*arguments)
    except GapError as gap:
        return gap.message


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(st.lists(st.integers(1, 15), max_size=6).map(bytes), max_size=8))
def test_a_sieve_meets_the_gaps_that_a_loop_would_whatever_it_has_seen(hands):
    sieve, run = memos.Sieve(is_even_unless_a_gap, ()), Run(0)
    for hand in hands:
        for method, loop in ((sieve.passing, bytes), (sieve.any, any)):
            passing = (card for card in hand if is_even_unless_a_gap([], run, {}, card))
            assert outcome_of(method, [], run, hand, 3) == outcome_of(loop, passing)
    assert run.work_done == 2 * 3 * sum(map(len, hands))


def test_a_memo_stays_small():
    memo = memos.Memo(lambda size: tuple(range(size)))
    held = []
    for size in range(300):
        assert len(memo[size]) == size
        held.append(sum(map(len, memo.values())))
    assert memos.MOST_ITEMS / 2 < max(held) <= memos.MOST_ITEMS


def test_a_card_is_moved_even_if_the_words_for_its_pile_no_longer_name_one(tmp_path):
    rules = """
    - {id: finish, say: Win., as_soon_as: n == 4, do: win(player)}
    - id: take
      say: Take.
      keep: {n: 0}
      may: {card: 'row[n]'}
      do: |
        n += 1
        put(card, hand[player])
    """
    result = play_game(program_of(small_game(tmp_path, rules)), 1)
    assert (result.outcome, result.gap) == ("won", None)


def test_a_tip_may_hold_a_fixed_gap_that_it_never_reaches(tmp_path):
    rules = """
    - {id: take, say: Take., may: {card: 'cards(row)'}, do: 'win(player)'}
    """
    never = "[3, 4][len(players) + 1] * len(suits) + len(ranks)"
    tip = f"take: card.value * (1 if len(players) == 1 else {never})"
    path = small_file(tmp_path, rules)
    path.write_text(path.read_text() + f"tips:\n  - id: high\n    say: Go high.\n    prefer:\n      {tip}\n")
    assert play_game(program_of(read_rulebook(path).game()), 1).outcome == "won"


def test_playing_a_copy_does_not_change_the_work_of_a_session(tmp_path):
    rules = """
    - id: take
      say: Take.
      may: {card: 'cards(row)'}
      do: |
        count(x, sum(n * n for n in range(card.value + 1)))
        win(player)
    """
    program = program_of(small_game(tmp_path, rules), traced=True)
    session = Session(program, 1)
    copies = [session.copy(), session.copy(), session]
    for each in copies:
        list(each.play(RandomPlayer))
    assert len({each.result().work for each in copies}) == 1
