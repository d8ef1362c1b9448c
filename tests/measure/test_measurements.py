from dataclasses import replace

import pytest

from cardprint.common.errors import InputError
from cardprint.engine.deck import USUAL_DECKS, deck_for, grouped_deck
from cardprint.engine.play import play_game
from cardprint.engine.players.strategies import SensiblePlayer
from cardprint.engine.program import compile_game
from cardprint.language.catalogue import find_rulebook, find_rulebooks
from cardprint.measure import figures, timing
from cardprint.measure.activity import Activity, watched_game
from cardprint.measure.figures import figures_for, figures_of
from cardprint.measure.fingerprint import fingerprint
from cardprint.measure.measurements import SEED, Budget, Lengths, Measurement, Verdicts, Wins, measure
from cardprint.measure.memory import needs_memory, notes_of
from cardprint.measure.pack_trials import common_decks
from cardprint.measure.refresh import is_stale, refreshed
from cardprint.measure.stored import Stored, read_stored, stored_folder, write_stored
from edited_games import edited, endless_war, war_with_a_gap

ORDINARY = USUAL_DECKS["ordinary"]
TINY = Budget(work=4e6, timed_games=5, enough_wins=20, solved_deals=10, work_a_deal=2e5)


@pytest.fixture(autouse=True)
def small_samples(monkeypatch):
    monkeypatch.setattr(figures, "QUICK", TINY)


@pytest.fixture
def released(tmp_path):
    return lambda game, *changes, **options: edited(tmp_path, game, *changes, **options)


def measured(book, budget=TINY):
    return measure(book.game(), deck_for(book.game()), budget)


def test_players_who_lay_cards_face_down_together_take_the_time_of_one():
    watched = watched_game(compile_game(find_rulebook("pig").game(), players=5, traced=True), 1)
    counts = watched.result.counts
    assert watched.activity.moves == counts["passes"] + 4 * counts["deals"]


def test_a_race_has_no_time_for_thought():
    activity = watched_game(compile_game(find_rulebook("speed").game(), traced=True), 1).activity
    assert activity.moves > 0
    assert activity.choice_bits == activity.cards_held == 0


@pytest.mark.parametrize("one_shape_in", [25, pytest.param(1, marks=pytest.mark.slow)])
def test_the_shipped_measurements_are_fresh(one_shape_in):
    books, decks = find_rulebooks(None), common_decks()[::one_shape_in]
    stored = {path.stem: read_stored(path) for path in stored_folder().glob("*.json")}
    stale = [book.id for book in books if is_stale(book, decks, stored.pop(book.id, Stored()))]
    assert not stale, f"Run: python tools/refresh_measurements.py {' '.join(stale)}"
    assert not stored


def test_only_what_is_stale_is_measured_again(released):
    book = released("my-ship-sails")
    old = refreshed(book, [], Stored(), TINY)
    assert not is_stale(book, [], old)
    old.measurements["game"] = replace(old.measurements["game"], first_game=Activity())
    assert is_stale(book, [], old)
    new = refreshed(book, [], old, TINY)
    assert not is_stale(book, [], new)
    assert new.measurements["my-bee-buzzes"] is old.measurements["my-bee-buzzes"]


@pytest.mark.parametrize(
    ("changes", "without"),
    [
        ([("[five](width)", "[5](width)"), ("Shuffle", "Mix the cards")], []),
        ([("game: Baroness", "game: Countess"), ("age: 6", "age: 9")], []),
        ([("tall_piles", "another_id")], []),
        ([], ["pair_example"]),
    ],
)
def test_words_and_examples_make_nothing_stale(released, changes, without):
    stored = refreshed(released("baroness"), [], Stored(), replace(TINY, work=1e5))
    assert not is_stale(released("baroness", *changes, without=without), [], stored)


def test_tying_conditions_to_words_leaves_the_fingerprint_alone(released):
    untied = released(
        "pairs",
        (
            "when: place and place.top not in showing",
            "when: place and (pack or yes) and place.top not in showing",
        ),
    )
    before = fingerprint(untied.game(), ORDINARY)
    tied = released(
        "pairs",
        ("format: 1", "format: 2"),
        ("On your turn, turn any [two]", "On your turn, [turn](there) [any](new) [two]"),
        (
            "when: place and place.top not in showing",
            "when:\n      there: place and (pack or yes)\n      new: place.top not in showing",
        ),
    )
    assert fingerprint(tied.game(), ORDINARY) == before


@pytest.mark.parametrize(
    "change", [("[five](width)", "[six](width)"), ("[13](total)", "[12](total)"), ("[tallest]", "[shortest]")]
)
def test_a_value_or_a_tip_changes_the_fingerprint(released, change):
    before = fingerprint(released("baroness").game(), ORDINARY)
    assert fingerprint(released("baroness", change).game(), ORDINARY) != before


def test_a_copy_gets_the_stored_figures_and_an_edited_game_its_own(released, monkeypatch):
    known = measured(released("baroness"))
    known = replace(known, wins=replace(known.wins, games=1000, won=1000), verdicts=None)
    monkeypatch.setattr(figures, "shipped_measurements", lambda: {known.fingerprint: known})
    assert figures_for(released("baroness")) == figures_of(known, 6)
    assert figures_for(released("baroness", ("[five](width)", "[ten](width)"))) != figures_of(known, 6)


def test_the_seed_and_the_size_reproduce_the_wins(released):
    book = released("clock")
    entry, program = measured(book), compile_game(book.game())
    results = [play_game(program, SEED + number) for number in range(entry.wins.games)]
    assert entry.wins.won == sum(result.outcome == "won" for result in results) > 0
    assert (entry.verdicts, entry.wins.without_a_move) == (None, 0)


def test_times_cover_the_range_of_players_and_deals_are_counted(released):
    found = figures_for(released("napoleon"))
    by_players = found.minutes_by_players
    assert by_players[2] < found.minutes == by_players[4] < by_players[7]
    assert found.duration.shortest < 1.2 * by_players[2] < 0.8 * by_players[7] < found.duration.longest
    assert (found.usual_deals, found.most_deals) == (4, 7)


def test_a_deal_during_play_is_counted_and_a_cut_is_not():
    watched = watched_game(compile_game(find_rulebook("knockout-whist").game(), traced=True), 1)
    assert watched.activity.deals == watched.result.counts["deals"] > 1


def test_a_number_of_players_that_the_pack_cannot_serve_is_left_out(released):
    assert figures_for(
        released("go-fish"), deck=grouped_deck("families", 4, 4)
    ).minutes_by_players.keys() == {2, 3}


@pytest.mark.slow
def test_a_puzzle_is_timed_by_its_solutions(released):
    entry = measured(released("black-hole"), replace(TINY, work=30e6, work_a_deal=20e6, solved_deals=3))
    assert entry.verdicts.winnable > entry.verdicts.won_by_tips
    assert [each.moves for each in entry.lengths[0].quartiles] == [51] * 3


def test_a_memory_game_is_timed_with_a_childs_memory(released):
    program = compile_game(released("pairs").game(), traced=True)
    perfect, child = (
        sum(watched_game(program, seed, *player).activity.moves for seed in range(3))
        for player in ([SensiblePlayer], [])
    )
    assert 1.5 * perfect < child < 3 * perfect
    result, seconds = timing.timed_game(program, 1)
    assert result.moves == play_game(program, 1).moves
    assert seconds == timing.seconds_of(watched_game(program, 1).activity, 2, 4)


def test_only_what_is_kept_for_the_tips_can_be_forgotten(released):
    assert notes_of(released("go-fish").game()) == ["wish_list"]
    game = released("whist").game()
    assert not needs_memory(game)
    program = compile_game(game, traced=True)
    assert watched_game(program, 1).result.state == play_game(program, 1).state


def test_rules_with_a_gap_get_no_figure(tmp_path):
    assert (
        measured(find_rulebook(str(war_with_a_gap(tmp_path))), replace(TINY, timed_games=30, work=1e9))
        is None
    )


def test_an_endless_game_says_so_and_survives_the_file(tmp_path):
    entry = measured(find_rulebook(str(endless_war(tmp_path))), replace(TINY, work=1e8))
    assert figures_of(entry, 4).duration.kind in ("endless", "or_much_more")
    write_stored(tmp_path / "war.json", Stored({"game": entry}, {"abc": 4}))
    assert read_stored(tmp_path / "war.json") == Stored({"game": entry}, {"abc": 4})


def test_what_people_do_is_counted(released):
    program = compile_game(released("alphabet-solitaire").game(), traced=True)
    for seed in range(5):
        watched = watched_game(program, seed)
        covers = watched.result.moves
        assert watched.activity[:7] == (1, 52, 10, 2 * covers, covers, covers, 0)


def test_youth_choice_and_difficulty_each_take_time():
    activity = Activity(moves=50, percent_in_view=100)
    plain = timing.seconds_of(activity, 1, 9)
    assert plain == timing.seconds_of(activity, 1, 12) == 30 + 50 * 2.5
    assert timing.seconds_of(activity, 1, 4) == pytest.approx(1.4 * plain)
    assert timing.seconds_of(activity._replace(choice_bits=20), 1, 9) == plain + 20
    assert timing.seconds_of(activity, 1, 9, difficulty=1) == plain + 50 * 8
    assert timing.seconds_of(activity._replace(percent_in_view=0), 1, 9, difficulty=1) == plain


@pytest.mark.parametrize(("won", "undecided", "moves"), [(0, 9, 102), (1, 9, 50), (0, 0, 50)])
def test_a_puzzle_with_no_win_to_time_gets_a_move_more_for_each_card(won, undecided, moves):
    lost = Activity(deals=1, cards_shuffled=52, cards_handled=50, reaches=50, moves=50)
    lengths = Lengths(1, 21, (lost,) * 3, 1, 1)
    measurement = Measurement("", lost, (lengths,), Wins(100, won), Verdicts(9, 0, undecided, 0))
    timed = lost._replace(cards_handled=moves, reaches=moves, moves=moves)
    assert figures_of(measurement, 9).minutes == timing.seconds_of(timed, 1, 9) / 60


def test_a_damaged_file_is_named(tmp_path):
    (tmp_path / "war.json").write_text("<<<<<<<")
    with pytest.raises(InputError, match=r"war\.json is damaged"):
        read_stored(tmp_path / "war.json")
