"""Find a claim whose `when` spares it the cases in which its sentence is false."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from cardprint.engine.play import play_game
from cardprint.engine.players.strategies import PLAYERS
from cardprint.engine.program import Program, compile_game
from cardprint.engine.run import Watcher
from cardprint.engine.state import State
from cardprint.engine.view import conjuncts
from cardprint.language.model import Condition, Game, Rule
from cardprint.language.ops import Reads, ops_reading
from cardprint.language.tree import Node, all_of
from cardprint.verify.findings import WITNESSED, Finding, Reporter
from cardprint.verify.sampling import Effort

STEPS, STEPS_TO_A_GAME, MOST_GAMES = 4_000, 1_000, 20
OFTEN = 1 / 4  # Rarer cases are taken for exceptions that other sentences state.
FEWEST_CASES = 5


def check_claims(program: Program, seed: int, work: float) -> Iterator[Finding]:
    """Test each claim again without each part of its `when` that no words state."""
    game = program.game
    doubts = [(rule, *each) for rule in game.rules for each in _unstated(rule)]
    for rule, test, condition in doubts:
        assert rule.when
        rest = [each for each in conjuncts(rule.when) if each is not test]
        wider = replace(rule, when=all_of(rest) if rest else None)
        tally = _Tally(program.rule_index[rule.id])
        changed = compile_game(_with_rule(game, wider), program.players, program.deck, traced=True)
        play = partial(
            play_game, changed, player=PLAYERS["sensible"], watcher=tally, step_limit=STEPS_TO_A_GAME
        )
        results = list(Effort(STEPS, MOST_GAMES, work / len(doubts), 1).games(seed, play))
        is_guard = any(result.gap for _, result in results)
        if not is_guard and tally.false >= max(FEWEST_CASES, OFTEN * tally.tested):
            message = (
                f"this is checked only when `{condition.text}`, which it does not say. "
                f"Without that, it was false in {tally.false:,} of {tally.tested:,} cases"
            )
            hint = "Say in the sentence when it holds."
            report = Reporter(game, program.players, program.deck)
            yield report.finding("narrow-claim", rule, message, hint, WITNESSED)


def _unstated(rule: Rule) -> Iterator[tuple[Node, Condition]]:
    """One test may pick out the moment that a sentence is about, as may any that the claim itself reads."""
    if not rule.so or not rule.when or rule.do or rule.is_move or rule.kind == "instead_of":
        return
    tests = conjuncts(rule.when)
    for test in tests:
        parts = set(test.walk())
        conditions = [each for each in rule.conditions if parts.intersection(each.tests)]
        if not conditions or rule.words_for(test) or any(each.is_guard for each in conditions):
            continue
        is_about_table = test.holds(*ops_reading(Reads.SETTING))
        if is_about_table or (test is not tests[0] and _kept(test).isdisjoint(_kept(rule.so))):
            yield test, conditions[0]


def _kept(tree: Node) -> set[Any]:
    return {part.value for part in tree.walk() if part.op in ("variable", "entries")}


def _with_rule(game: Game, changed: Rule) -> Game:
    def swapped(rules: tuple[Rule, ...]) -> tuple[Rule, ...]:
        return tuple(changed if rule.id == changed.id else rule for rule in rules)

    phases = (replace(each, before=swapped(each.before), after=swapped(each.after)) for each in game.phases)
    return replace(game, rules=swapped(game.rules), phases=tuple(phases))


class _Tally(Watcher):
    def __init__(self, rule: int) -> None:
        self.rule = rule
        self.tested = self.false = 0

    def took_effect(self, rule: int, state: State) -> None:
        if rule == self.rule:
            self.tested += 1

    def claim_failed(self, rule: int) -> None:
        if rule == self.rule:
            self.false += 1
