"""Find the sentence to change, and the values to quote, once a fault has been seen."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from cardprint.engine.play import play_game
from cardprint.engine.players.strategies import PlayerMaker
from cardprint.engine.program import STOPS, Program
from cardprint.engine.run import Run, Watcher
from cardprint.engine.session import Session
from cardprint.engine.state import State
from cardprint.language.model import FACE_UP, Example, Game, Rule
from cardprint.language.rulebook import Rulebook
from cardprint.language.tree import CARD, NUMBER, Node
from cardprint.verify.findings import Finding

Locals = dict[int, Any]
SLOT_WORK = 5


def claim_found(program: Program, rule: Rule, seed: int, player: PlayerMaker, step_limit: int) -> str:
    """The two sides of the first comparison that made a claim false in one game, if there is one."""
    move: Sequence[Any] = ()
    for event in Session(program, seed, step_limit=step_limit).play(player):
        move = event.move or move
        if event.rule is rule and event.claim_failed and rule.so:
            picks = program.game.rules[move[0]].bindings if move else ()
            values = {pick.value: value for pick, value in zip(picks, move[1:], strict=True)}
            return _both_sides(program, rule.so, event.after, values)
    return ""


def _both_sides(program: Program, claim: Node, state: State, values: Locals) -> str:
    """Words to follow "this is not true", or none."""
    if not claim.free <= values.keys():
        return ""
    try:
        return next(_Explainer(program, state).differences(claim, values), "")
    except STOPS:
        return ""


class _Explainer:
    def __init__(self, program: Program, state: State) -> None:
        self.program, self.state, self.run = program, state, Run(0)

    def value(self, node: Node, values: Locals) -> Any:
        return self.program.evaluate(node, self.state, self.run, values)

    def differences(self, test: Node, values: Locals) -> Iterator[str]:
        test = test.bare
        if self.value(test, values):
            return
        if test.op in ("and", "or"):
            for part in test.args:
                yield from self.differences(part, values)
        elif test.op == "all" and test.args[0].bare.op == "comprehension":
            item, *clauses = test.args[0].bare.args
            for inner in self.each(clauses, values):
                yield from self.differences(item, inner)
        elif test.op in ("compare", "beyond") and test.args[-1].type == test.args[-2].type in (NUMBER, CARD):
            found, said = sorted(test.args[-2:], key=_is_stated)
            yield f": play gave {self.word(found, values)}, against {self.word(said, values)} in the sentence"
        elif test.op == "not" and test.args[0].op == "truth" and test.args[0].args[0].type.item == CARD:
            yield f": play left {len(self.value(test.args[0].args[0], values))} there, and not none"

    def each(self, clauses: Sequence[Node], values: Locals) -> Iterator[Locals]:
        if not clauses:
            yield values
        elif clauses[0].op == "bind":
            for item in self.value(clauses[0].args[0], values):
                yield from self.each(clauses[1:], values | {clauses[0].value: item})
        elif self.value(clauses[0], values):
            yield from self.each(clauses[1:], values)

    def word(self, node: Node, values: Locals) -> str:
        value = self.value(node, values)
        return f"the {self.program.deck.name(value)}" if node.type == CARD else f"{value:,}"


def _is_stated(side: Node) -> bool:
    """Whether it is a value from the words, or a choice among such values."""
    side = side.bare
    return side.fixed or (side.op == "either" and sum(map(_is_stated, side.args)) > 1)


class _Recycling(Watcher):
    """Notes the rules that put cards back into hidden piles, and how large those piles are."""

    def __init__(self, program: Program) -> None:
        layout = program.layout
        self.sizes = {slot: 0 for slot in layout.piles if layout.places[slot].face != FACE_UP}
        self.weights: Counter[int] = Counter()
        self.times: Counter[int] = Counter()

    def joined(self, run: Run) -> None:
        self.run = run

    def took_effect(self, rule: int, state: State) -> None:
        self.run.spend(SLOT_WORK * len(self.sizes))
        self.times[rule] += 1
        for slot, size in self.sizes.items():
            if len(state[slot]) > size:
                self.weights[rule] += len(state[slot])
            self.sizes[slot] = len(state[slot])


def circling_rule(program: Program, seed: int, player: PlayerMaker, step_limit: int) -> Rule | None:
    """In an endless game, the rule that keeps bringing the same cards round: the place for a shuffle."""
    watcher = _Recycling(program)
    play_game(program, seed, player, watcher=watcher, step_limit=step_limit)
    repeated = [index for index, _ in watcher.weights.most_common() if watcher.times[index] > 1]
    return program.game.rules[repeated[0]] if repeated else None


def without_misled_tips(books: Sequence[Rulebook], findings: list[Finding]) -> list[Finding]:
    """Where a rule of play needs a card that is hidden, tips trip over it too, through no fault of theirs."""
    checked = {(each.game, each.variant) for each in findings}
    games = [
        book.game(name) for book in books for name in (None, *book.variants) if (book.id, name) in checked
    ]
    tips = {(game.id, game.variant, rule.id) for game in games for rule in game.section("tips")}

    def is_tip(finding: Finding) -> bool:
        return (finding.game, finding.variant, finding.rule) in tips

    peeping = {(each.game, each.variant) for each in findings if each.kind == "hidden" and not is_tip(each)}
    return [
        each
        for each in findings
        if not (each.kind in ("gap", "hidden") and (each.game, each.variant) in peeping and is_tip(each))
    ]


def dealing_rule(game: Game, example: Example) -> Rule | None:
    """The rule that shuffles or deals afresh when an example is played from a phase of the deal."""
    if not example.until:
        return None
    names = [phase.name for phase in game.phases]
    for phase in game.phases[names.index(example.phase) :]:
        for rule in phase.before:
            if rule.section not in ("start", "deal"):
                return None
            if rule.do and rule.do.holds("shuffle", "deal", "deal_all"):
                return rule
        if phase.moves:
            break
    return None
