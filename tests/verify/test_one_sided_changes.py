"""Adding, removing or negating a condition in only the words, or only the mechanics, gives a finding.

Nearly all are found by reading. A guard has no words, so a change that only adds or removes one is played.
It is no miss if either copy stops at a gap, which is a finding, or if every game ends with the same table.
"""

import pytest

from cardprint.common.errors import InputError
from cardprint.common.files import shipped
from cardprint.engine.play import play_game
from cardprint.engine.players.strategies import PLAYERS
from cardprint.engine.program import compile_game
from cardprint.language.catalogue import find_rulebook, shipped_paths
from cardprint.verify.links import check_links
from cardprint.verify.ties.check import check_words
from one_sided_changes import one_sided_changes

GAMES = {"starter": shipped("templates") / "starters" / "game.yaml", **shipped_paths()}
QUICK = ("starter", "crazy-eights", "pyramid")
SEEDS, STEP_LIMIT = range(1, 7), 2_000


def is_found_by_reading(change):
    if change.reworded and any(not each.accepted for each in check_words(change.reworded)):
        return True
    try:
        return any(not each.accepted for each in check_links(change.book.game()))
    except InputError:
        return True


def guards(game):
    return sum(condition.is_guard for rule in game.rules for condition in rule.conditions)


def ends(game):
    program = compile_game(game)
    for seed in SEEDS:
        for player in PLAYERS.values():
            result = play_game(program, seed, player, step_limit=STEP_LIMIT)
            yield result.outcome, result.winners, [result.state[pile] for pile in program.layout.piles]


def is_found_or_harmless_in_play(game, changed):
    if guards(game) == guards(changed):
        return False
    for before, after in zip(ends(game), ends(changed), strict=True):
        if before != after:
            return after[0] in ("gap", "endless", "unfinished")
    return True


@pytest.mark.parametrize(
    "name", [pytest.param(name, marks=[] if name in QUICK else pytest.mark.slow) for name in GAMES]
)
def test_no_such_change_goes_unnoticed(name):
    book = find_rulebook(str(GAMES[name]))
    survivors, tried = [], 0
    for variant in (None, *book.variants):
        game = book.game(variant)
        assert [str(each) for each in check_links(game) if not each.accepted] == []
        for change in one_sided_changes(book, variant):
            tried += 1
            if not is_found_by_reading(change) and not is_found_or_harmless_in_play(game, change.book.game()):
                survivors.append((variant, change.description))
    assert tried > 50
    assert survivors == []
