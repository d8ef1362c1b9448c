"""Adding, removing or negating a condition in only the words, or only the mechanics, gives a finding.

Nearly all are found by reading. A guard has no words, so a change that only adds or removes one is played.
It is found if a game then fails to end. It is no miss if each game ends with the same table as before,
or if the only new moves that are offered leave every card where it is.
"""

import pytest

from cardprint.common.errors import InputError
from cardprint.common.files import shipped
from cardprint.engine.play import play_game
from cardprint.engine.players.strategies import PLAYERS
from cardprint.engine.program import compile_game
from cardprint.engine.run import Run, Watcher
from cardprint.engine.state import PHASE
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


def table(program, state):
    return [state[pile] for pile in program.layout.piles]


def ends(game):
    program = compile_game(game)
    for seed in SEEDS:
        for player in PLAYERS.values():
            result = play_game(program, seed, player, step_limit=STEP_LIMIT)
            yield result.outcome, result.winners, table(program, result.state)


def is_found_or_harmless_in_play(game, changed):
    if guards(game) == guards(changed):
        return False
    for before, after in zip(ends(game), ends(changed), strict=True):
        if before != after:
            return after[0] in ("gap", "endless", "unfinished") or adds_only_idle_moves(game, changed)
    return True


def adds_only_idle_moves(game, changed):
    watcher = NewMoves(compile_game(game), compile_game(changed))
    for seed in SEEDS:
        play_game(compile_game(changed, traced=True), seed, watcher=watcher, step_limit=STEP_LIMIT)
    return watcher.are_idle == {True}


class NewMoves(Watcher):
    def __init__(self, old, new):
        self.old, self.new, self.are_idle = old, new, set()

    def choosing(self, state, moves):
        for move in set(moves) ^ set(self.old.list_moves[state[PHASE]](state, Run(1))):
            after = state[:]
            self.new.make[move[0]](after, Run(1), move)
            self.are_idle.add(move in moves and table(self.new, after) == table(self.new, state))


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
