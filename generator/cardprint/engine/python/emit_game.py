"""Python source for a whole game: a few functions for each phase, move, tip, example and picture.

A function that runs rules returns the number of the phase to enter next, or 0 when play has ended or is
waiting for a move.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import takewhile
from typing import Any

from cardprint.analysis.usage import holds_type
from cardprint.engine.python.emit_actions import Actions, Line, Source
from cardprint.engine.python.emit_sieves import is_keyed_pile
from cardprint.engine.python.emit_streaks import Listing, Offer
from cardprint.engine.python.emit_values import Values
from cardprint.engine.python.metering import (
    MOST_UNMETERED,
    MOVE_WORK,
    STEP_WORK,
    TRACE_WORK,
    is_nested,
    is_tuple,
)
from cardprint.engine.state import PHASE, PLAYER, ROUND, UNSEEN, State
from cardprint.language.model import MOVE_KINDS, Game, Phase, Rule, View
from cardprint.language.ops import OPS, operation
from cardprint.language.tree import CARD, Node
from cardprint.language.vocabulary import ENDINGS


def _endings(rule: Rule) -> set[str]:
    return {part.op for part in rule.action_parts if part.op in ENDINGS}


def _disagree(first: Rule, second: Rule) -> bool:
    """Whether two rules that both hold would leave the result in doubt."""
    if first.kind == "instead_of":
        return True
    one, other = _endings(first), _endings(second)
    return bool(one and other) and (one != other or bool(one & {"win", "lose"}))


def _can_be_named_again(pile: Node) -> bool:
    """Whether working it out is quick and meets no gap, whatever the move has changed by then."""
    if pile.holds("contents", "top", "need", "bind"):
        return False
    changing = (part for part in pile.walk() if part.reads_table and not is_keyed_pile(part))
    return not any(OPS[part.op].can_stop for part in changing)


def _picks(move: Rule) -> str:
    return "".join(f"v{clause.value}, " for clause in move.bindings)


class GameWriter:
    def __init__(self, game: Game, values: Values, start: State) -> None:
        self.game, self.start = game, start
        self.values = values
        self.index = values.rule_index
        self.source = Source(values)
        self.unpaid_in_step = 0
        # What a streak is put together from: each function by its name, and the moves by their phase.
        self.bodies: dict[str, list[Line]] = {}
        self.listings: dict[int, Listing] = {}
        self.numbers = {phase.name: number for number, phase in enumerate(game.phases, 1)}
        tips = [part for rule in game.rules for part in (rule.do, *(each.score for each in rule.preferences))]
        self.actions = Actions(
            self.source, values, self.numbers, any(tip and tip.holds("known") for tip in tips)
        )
        self.actions.fresh_each_turn = self.starting_values("turn")
        self.fresh_each_deal = self.starting_values("deal")
        self.has_rounds = any(phase.each for phase in game.phases)
        scripts = [rule.do or (rule.example and rule.example.given) for rule in game.rules]
        self.shows_cards = any(script and script.holds("show", "reveal") for script in scripts)

    def starting_values(self, lasts: str) -> dict[int, Any]:
        names = [variable.name for variable in self.game.variables if variable.lasts == lasts]
        return {slot: self.start[slot] for name in names for slot in self.values.layout.slots[name]}

    def write(self) -> Source:
        self.values.meter.note_kept_lists(self.game)
        for phase in self.game.phases:
            self.phase(phase)
        for rule in self.game.rules:
            self.source.rule = self.index[rule.id]
            self.tip(rule)
            self.staging(rule)
        return self.source

    @contextmanager
    def function(self, heading: str, most_unpaid: int = 0) -> Iterator[None]:
        start = len(self.source.lines)
        with self.source.block(f"def {heading}", most_unpaid=most_unpaid):
            yield
        self.bodies[heading.partition("(")[0]] = self.source.body_from(start)

    @contextmanager
    def running_rules(self, heading: str, most_unpaid: int = 0) -> Iterator[None]:
        with self.function(heading, most_unpaid):
            self.source.add("onward = 0")
            yield

    @contextmanager
    def on_a_view(self, may_be_hidden: bool) -> Iterator[None]:
        self.values.cards_may_be_hidden = may_be_hidden
        yield
        self.values.cards_may_be_hidden = False

    def returning(self, heading: str, value: Node | None) -> None:
        with self.function(heading):
            self.source.add(f"return {self.values.code(value) if value else True}")

    def pay_for_step(self) -> None:
        """Drivers copy, hash and compare positions, which takes longer when they keep long lists."""
        layout = self.values.layout
        self.values.meter.add(STEP_WORK + layout.position_size // 2 + self.unpaid_in_step)
        for variable in self.game.variables:
            if not is_tuple(variable.start.type) or variable.role == "memory":
                continue
            slots = layout.slots[variable.name]
            if variable.name in self.values.meter.kept_lengths:
                self.values.meter.add(len(slots) * self.values.meter.kept_lengths[variable.name])
            elif is_nested(variable.start.type):
                self.source.add(f"each_within(X, S[{slots.start}:{slots.stop}], 2)")
            else:
                self.source.add(f"X.spend(2 * sum(map(len, S[{slots.start}:{slots.stop}]), {len(slots)}))")

    def phase(self, phase: Phase) -> None:
        number, add = self.numbers[phase.name], self.source.add
        self.moves(phase)
        with self.running_rules(f"enter_{number}(S, X)"):
            self.pay_for_step()
            triggers = self.watching(phase, "as_soon_as")
            for index, rule in enumerate(triggers):
                self.step(rule, triggers[index + 1 :])
            self.start_round(phase)
            for rule in phase.before:
                self.step(rule)
            if phase.moves:
                add(f"S[{PHASE}] = {number}", "return 0")
            else:
                self.run_on(number)
        for kinds in (("stuck", "circling"), ("circling",)):
            with self.running_rules(f"{kinds[0]}_{number}(S, X)"):
                rules = self.watching(phase, *kinds)
                for index, rule in enumerate(rules):
                    self.step(rule, rules[index + 1 :], then=f"return resume_{number}(S, X)")
                add("return None")
        with self.running_rules(f"resume_{number}(S, X)"):
            self.resume(phase)

    def run_on(self, number: int) -> None:
        if number < len(self.game.phases):
            self.source.add(f"return {number + 1}")
        else:
            self.source.rule = self.index[self.last_step().id]
            self.source.add("gap('play runs past the last rule, and the game is not over')")

    def start_round(self, phase: Phase) -> None:
        """Line up the players of a phase with `each`, or leave it when all have had their turn."""
        number, add = self.numbers[phase.name], self.source.add
        if not phase.each:
            if self.has_rounds:
                add(f"S[{ROUND}] = ()")
            return
        self.source.rule = next(self.index[rule.id] for rule in phase.moves if rule.each)
        self.values.meter.add(STEP_WORK + 2 * self.values.meter.longest(phase.each))
        with self.source.block(f"if S[{ROUND}][:1] != ({number},)"):
            add(f"S[{ROUND}] = ({number}, *all_set({self.values.code(phase.each)}))")
            self.next_in_round()
        with self.source.block(f"if not S[{ROUND}][1:]"):
            add(f"S[{ROUND}] = ()")
            self.run_on(number)

    def next_in_round(self) -> None:
        with self.source.block(f"if S[{ROUND}][1:]"):
            self.source.add(f"S[{PLAYER}] = S[{ROUND}][1]")
            self.begin_afresh(self.actions.fresh_each_turn)

    def begin_afresh(self, values: dict[int, Any]) -> None:
        self.actions.restore(values)
        if self.values.traced:
            self.values.meter.add(TRACE_WORK + self.values.layout.position_size)
            self.source.add("X.watcher.began_afresh(S)")

    def resume(self, phase: Phase) -> None:
        for rule in phase.after:
            self.step(rule)
        if phase.each:
            self.source.add(f"S[{ROUND}] = S[{ROUND}][:1] + S[{ROUND}][2:]")
            self.next_in_round()
        self.source.add(f"return {self.numbers[phase.name]}")

    def last_step(self) -> Rule:
        steps = [rule for phase in self.game.phases for rule in (*phase.before, *phase.moves, *phase.after)]
        return (steps or self.game.rules)[-1]

    def watching(self, phase: Phase, *kinds: str) -> list[Rule]:
        return [rule for rule in self.game.rules if rule.kind in kinds and phase.name in rule.during]

    def moves(self, phase: Phase) -> None:
        """Listing the moves and making one happen once to a step, so if they are light, the step pays."""
        number, add, meter = self.numbers[phase.name], self.source.add, self.values.meter
        meter.unpaid = 0
        groups = []
        with self.function(f"moves_{number}(S, X)", MOST_UNMETERED), self.on_a_view(self.values.traced):
            for kind in MOVE_KINDS:
                rules = [rule for rule in phase.moves if rule.kind == kind]
                if rules:
                    groups.append(
                        [self.offer(rule, "+=" if index else "=") for index, rule in enumerate(rules)]
                    )
                    add("if moves: return moves")
            add("return []")
        if groups:
            payment = takewhile(
                lambda line: not line.code.startswith("moves"), self.bodies[f"moves_{number}"]
            )
            self.listings[number] = Listing(list(payment), groups)
        listing = self.unpaid_in_step = meter.unpaid
        for rule in phase.moves:
            self.source.rule = self.index[rule.id]
            meter.unpaid = listing
            with self.running_rules(f"make_{self.index[rule.id]}(S, X, move)", MOST_UNMETERED):
                add(f"_, {_picks(rule)}= move")
                self.whole_effect(rule)
                self.leave(rule)
                if self.values.traced:
                    add(f"return resume_{number}(S, X)")
                else:
                    self.resume(phase)  # Written out again: it saves a call on every move.
            self.unpaid_in_step = max(self.unpaid_in_step, meter.unpaid)

    def offer(self, rule: Rule, operator: str) -> Offer:
        """List a rule's moves, testing each part of its condition as early as its order allows."""
        self.source.rule = self.index[rule.id]
        tests = [] if not rule.when else list(rule.when.args) if rule.when.op == "and" else [rule.when]
        clauses: list[Node] = []
        bound: set[int] = set()
        for clause in (*rule.bindings, None):
            while tests and tests[0].free <= bound:
                clauses.append(tests.pop(0))
            if clause:
                clauses.append(clause)
                bound.add(clause.value)
                domain = clause.args[0]
                if domain.op == "contents" and _can_be_named_again(domain.args[0]):
                    self.actions.likely_pile[clause.value] = domain.args[0]
        first = next((index for index, clause in enumerate(clauses) if clause.op == "bind"), len(clauses))
        cards = self.values.allowed_cards(clauses[first:])
        if cards:
            table = self.values.named([(self.index[rule.id], card) for card in range(UNSEEN + 1)])
            cards = self.values.meter.for_each(clauses[first].args[0], cards, 1)
            code = f"[{table}[card] for card in {cards}]"
        else:
            loop = self.values.loop(clauses[first:], lambda: self.move(rule))
            code = self.values.limited(loop, clauses)
        if first:
            if_allowed = f" if {' and '.join(map(self.values.test, clauses[:first]))} else []"
            code, cards = code + if_allowed, cards and cards + if_allowed
        self.source.add(f"moves {operator} {code}")
        return Offer(self.index[rule.id], code, cards, _picks(rule).removesuffix(", "))

    def move(self, rule: Rule) -> str:
        self.values.meter.add(MOVE_WORK)
        picks = (operation("local", clause.type, value=clause.value) for clause in rule.bindings)
        return f"({self.index[rule.id]}, {''.join(f'{self.values.code(pick)}, ' for pick in picks)})"

    @contextmanager
    def guarded(self, rule: Rule, rivals: Sequence[Rule], keyword: str = "if") -> Iterator[None]:
        self.source.rule = self.index[rule.id]
        with self.source.block(f"{keyword} {self.condition(rule)}"):
            for rival in rivals:
                if _disagree(rule, rival):
                    message = f"the rules '{rule.id}' and '{rival.id}' both apply, and they disagree"
                    hint = "Say which of them counts when both could."
                    self.source.add(f"if {self.condition(rival)}: gap({message!r}, {hint!r}, 'conflict')")
            yield

    def condition(self, rule: Rule) -> str:
        return self.values.test(rule.when) if rule.when else "True"

    def step(
        self, rule: Rule, rivals: Sequence[Rule] = (), then: str | None = None, leaves: bool = True
    ) -> None:
        if not self.values.traced and not any(each.do for each in self.family(rule)):
            return  # Claims are checked only when tracing.
        with self.guarded(rule, rivals):
            self.whole_effect(rule)
            if leaves:
                self.leave(rule)
            if then:
                self.source.add(then)

    def hanging_on(self, rule: Rule, kind: str) -> list[Rule]:
        return [each for each in self.game.rules if each.anchor == rule.id and each.kind == kind]

    def family(self, rule: Rule) -> Iterator[Rule]:
        yield rule
        for each in self.game.rules:
            if each.anchor == rule.id:
                yield from self.family(each)

    def leave(self, rule: Rule) -> None:
        parts = [part for each in self.family(rule) for part in each.action_parts]
        onward = [self.numbers[part.value] for part in parts if part.op == "go"]
        deal = self.numbers.get("deal", 0)
        if self.fresh_each_deal and any(number <= deal for number in onward):
            with self.source.block(f"if 0 < onward <= {deal}"):
                self.begin_afresh(self.fresh_each_deal)
        if onward:
            self.source.add("if onward: return onward")

    def whole_effect(self, rule: Rule) -> None:
        for earlier in self.hanging_on(rule, "before"):
            self.step(earlier)
        exceptions = self.hanging_on(rule, "instead_of")
        for index, exception in enumerate(exceptions):
            with self.guarded(exception, exceptions[index + 1 :], "elif" if index else "if"):
                self.whole_effect(exception)
        if exceptions:
            with self.source.block("else"):
                self.own_effect(rule)
        else:
            self.own_effect(rule)
        for later in self.hanging_on(rule, "after"):
            self.step(later, leaves=False)

    def script(self, actions: Node) -> None:
        if not self.shows_cards:
            self.actions.emit(actions)
            return
        self.values.meter.add(10 + self.values.layout.position_size // 2)
        self.source.add("earlier = S[:]")
        self.actions.emit(actions)
        self.source.add("keep_track(S, X, earlier)")

    def own_effect(self, rule: Rule) -> None:
        index = self.source.rule = self.index[rule.id]
        if rule.do:
            self.script(rule.do)
        if self.values.traced:
            if rule.so:
                self.source.add(f"if not {self.values.test(rule.so)}: X.watcher.claim_failed({index})")
            self.values.meter.add(TRACE_WORK + self.values.layout.position_size)
            self.source.add(f"X.watcher.took_effect({index}, S)")
        if _endings(rule):
            self.source.add(f"if S[{PHASE}] < 0: return 0")

    def tip(self, rule: Rule) -> None:
        index = self.index[rule.id]
        if rule.kind == "tip" and rule.do:
            with self.function(f"think_{index}(S, X)"), self.on_a_view(True):
                self.actions.emit(rule.do)
        if rule.preferences:
            with self.function(f"prefer_{index}(S, X, moves, blindfold)"), self.on_a_view(True):
                self.keep_best(rule)

    def keep_best(self, tip: Rule) -> None:
        """Score each move as the player sees it, and give those that score most."""
        add = self.source.add
        add("once = {}", "best = None")
        with self.source.block("for move in moves", turns=0):  # The player pays for light scores.
            add("rule = move[0]")
            scores = {preference.move: preference.score for preference in tip.preferences}
            for place, (name, score) in enumerate(scores.items()):
                heading = f"{'elif' if place else 'if'} rule == {self.index[name]}"
                with self.source.block(heading, most_unpaid=STEP_WORK):
                    self.score(self.game.rule[name], score)
            add("else: score = 0")
            add(
                "if score == best: kept.append(move)",
                "elif best is None or score > best: best, kept = score, [move]",
            )
        add("return kept")

    def score(self, move: Rule, score: Node) -> None:
        self.source.add(f"_, {_picks(move)}= move")
        for clause in move.bindings:
            pick = f"v{clause.value}"
            if clause.type == CARD:
                self.source.add(f"{pick} = blindfold[{pick}]")
            elif holds_type(clause.type, CARD):
                self.source.add(f"{pick} = as_seen({pick}, blindfold)")
        self.values.scored_picks = frozenset(clause.value for clause in move.bindings)
        self.source.add(f"score = {self.values.code(score)}")
        self.values.scored_picks = frozenset()

    def staging(self, rule: Rule) -> None:
        if not self.values.traced:
            return
        index = self.index[rule.id]
        if rule.example:
            with self.function(f"given_{index}(S, X)"):
                fresh, self.actions.fresh_each_turn = self.actions.fresh_each_turn, {}
                self.script(rule.example.given)
                self.actions.fresh_each_turn = fresh
            self.returning(f"expect_{index}(S, X)", rule.example.expect)
            self.view(index, rule.example.view)
        if rule.picture:
            with self.function(f"moment_{index}(S, X, picks)"):
                self.unpack_picks(rule.picture.view)
                self.source.add(
                    f"return {self.values.code(rule.picture.when) if rule.picture.when else True}"
                )
            self.view(index, rule.picture.view)

    def view(self, index: int, view: View) -> None:
        with self.function(f"view_{index}(S, X, picks)"):
            self.unpack_picks(view)
            self.source.add(f"return {self.shown(view)}")

    def unpack_picks(self, view: View) -> None:
        if view.picks:
            self.source.add("".join(f"v{pick.value}, " for pick in view.picks.values()) + "= picks")

    def shown(self, view: View) -> str:
        """The marked cards, then the slots of each thing shown."""
        code = self.values.code
        parts = [code(view.mark) if view.mark else "b''"]
        for shown in (shown for row in view.rows for shown in row):
            if shown.of.op == "entries":
                slots = repr(tuple(self.values.layout.slots[shown.of.value]))
            elif shown.of.op == "variable":
                slots = f"({self.values.address(self.values.guards.added_to(shown.of))},)"
            else:
                slots = code(shown.of)
            parts.append(slots)
        return ", ".join(parts)
