"""Moves that very nearly may be made, each filed under the sentence whose words forbid it."""

import re
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

from cardprint.engine.picks import HiddenCard, NamedMove, PickValue, cards_in, compiled_move
from cardprint.engine.program import STOPS, Program
from cardprint.engine.refusals import Refusal
from cardprint.engine.run import Run
from cardprint.engine.session import Session
from cardprint.engine.state import PHASE, PLAYER, Move, State
from cardprint.engine.telling.narrate import narrator_for
from cardprint.engine.view import Viewpoint, is_spoken_pick
from cardprint.language import tree
from cardprint.language.model import Game, Rule
from cardprint.language.sentences import Span
from cardprint.language.tree import Node

MOST_FOR_A_SENTENCE = 3
LOOKS_AT_A_PHASE = 24
MOST_JUDGED = 3_000  # A game whose positions have hundreds of near misses gets fewer looks.
CHOICES_TO_A_LOOK = 5  # Few games seat five, so the looks go round the table.
COMPELLING = re.compile(r"\b(?:must|ha(?:ve|s) to)\b", re.IGNORECASE)


@dataclass(frozen=True)
class NearMiss:
    program: Program
    state: State
    move: NamedMove
    action: str  # The move in words.
    spans: tuple[Span, ...]  # The words that forbid it, if any in particular are tied to the condition.
    condition: Node | None


class _Blame(NamedTuple):
    rule: Rule
    spans: tuple[Span, ...]
    untied: str = ""  # The condition, if no words state it.


class NearMissFinder:
    """Keeps the first near miss for each set of words, among the sentences that are wanted."""

    def __init__(self, game: Game, rule_ids: Collection[str]) -> None:
        self.game = game
        self.found: dict[str, dict[object, NearMiss]] = {name: {} for name in rule_ids}
        self._can_forbid = any(_can_forbid(game.rule[name]) for name in rule_ids)
        self._choices: Counter[int] = Counter()
        self._looks: Counter[int] = Counter()
        self._judged = 0
        self._blames: dict[Node, _Blame | None] = {}

    def of(self, rule: Rule) -> list[NearMiss]:
        """In the order of their words, and then those that no particular words forbid."""
        distinct = {(miss.action, miss.spans): miss for miss in self.found[rule.id].values()}
        found = sorted(distinct.values(), key=lambda miss: (not miss.spans, miss.spans))
        return found[:MOST_FOR_A_SENTENCE]

    @property
    def wants_more(self) -> bool:
        phases = [number for number, phase in enumerate(self.game.phases, 1) if phase.moves]
        has_looks_left = any(self._looks[phase] < LOOKS_AT_A_PHASE for phase in phases)
        return self._can_forbid and has_looks_left and self._judged < MOST_JUDGED

    def offer(self, session: Session) -> None:
        """The session waits for a move. Only some such positions are looked at."""
        state = session.position
        phase = state[PHASE]
        self._choices[phase] += 1
        is_due = self._choices[phase] % CHOICES_TO_A_LOOK == 2
        if is_due and self._looks[phase] < LOOKS_AT_A_PHASE and self.wants_more:
            self._looks[phase] += 1
            legal = [(move, _picked(move)) for move in session.moves]
            for refusal in session.near_misses():
                self._judged += 1
                picked = _picked(refusal.move)
                others = ((move, picks) for move, picks in legal if move.rule != refusal.rule.id)
                alike = [move for move, picks in others if picked and picked <= picks]
                self._file(session.program, state, refusal, alike)

    def _file(self, program: Program, state: State, refusal: Refusal, alike: list[NamedMove]) -> None:
        """`alike` are the legal moves of other rules that pick the same things."""
        if _goes_nowhere(state, refusal.move) or _peeps(program, state, refusal):
            return
        move = compiled_move(program, state, refusal.move)
        if refusal.condition:
            blame = self._blame_for(refusal.rule, _failing_parts(program, state, refusal, move))
        else:
            blame = _blame_for_outranking(refusal)
        if not blame or blame.rule.id not in self.found:
            return
        found, reason = self.found[blame.rule.id], blame.spans or blame.untied
        goes_without_saying = not blame.spans and _picks_oneself(state, refusal.move)
        if reason not in found and not goes_without_saying and _differs(program, state, refusal.move, alike):
            action = narrator_for(program).describe(state, move)
            found[reason] = NearMiss(program, state, refusal.move, action, blame.spans, refusal.condition)

    def _blame_for(self, move: Rule, failing: list[Node]) -> _Blame | None:
        """By the smallest failing part that holds a condition. A guard against an empty pile has no words."""
        for test in reversed(failing):
            if test not in self._blames:
                self._blames[test] = _blame(self.game, move, test)
            blame = self._blames[test]
            if blame:
                return blame if blame.spans or blame.untied else None
        return None


def forbidding_words(program: Program, state: State, refusal: Refusal) -> tuple[Rule, tuple[Span, ...]]:
    """The sentence that forbids a move, and its very words if any in particular do."""
    rule, blame = refusal.rule, _blame_for_outranking(refusal)
    if refusal.condition:
        move = compiled_move(program, state, refusal.move)
        failing = _failing_parts(program, state, refusal, move) or [refusal.condition]
        blame = next(filter(None, (_blame(program.game, rule, test) for test in reversed(failing))), None)
    if blame:
        return blame.rule, blame.spans
    return rule, tuple(phrase.span for phrase in rule.say.phrases if refusal.pick in phrase.names)


def _failing_parts(program: Program, state: State, refusal: Refusal, move: Move) -> list[Node]:
    """The failed test, and then each smaller part of it that is to blame. Empty if several parts fail."""
    test, rule, run = refusal.condition, refusal.rule, Run(0)
    assert test
    values = {clause.value: pick for clause, pick in zip(rule.bindings, move[1:], strict=True)}
    unbound = test.free - values.keys()
    if unbound:
        # A filter has its own name for the item, which is the pick if the list yields it unchanged.
        for clause in rule.bindings:
            for part in clause.walk():
                if part.op == "comprehension" and part.args[0].op == "local" and test in part.walk():
                    values.setdefault(part.args[0].value, values[clause.value])
    if not test.free <= values.keys():
        return [test]

    def fails(part: Node) -> bool:
        try:
            return not program.evaluate(part, state, run, values)
        except STOPS:
            return False  # It rests on an earlier part, which has failed.

    parts = [test]
    while True:
        whole = parts[-1].bare
        if whole.op == "either":
            parts.append(whole.args[2] if fails(whole.args[0]) else whole.args[1])
        elif whole.op == "and":
            failing = list(filter(fails, whole.args))
            if len(failing) != 1:
                return []
            parts += failing
        else:
            return parts


def _blame_for_outranking(refusal: Refusal) -> _Blame | None:
    first = refusal.outranked_by
    if not first:
        return None
    if refusal.rule.kind == "otherwise":
        return _Blame(refusal.rule, tuple(refusal.rule.words_for(None)))
    return _Blame(first, tuple(match.span() for match in COMPELLING.finditer(first.say.plain)))


def _blame(game: Game, move: Rule, test: Node) -> _Blame | None:
    """None if the test holds no condition."""
    inside = set(test.walk())
    owned = [
        (rule, condition)
        for rule in (move, *game.rules)
        for condition in rule.conditions
        if inside.intersection(condition.tests)
    ]
    for owner, _ in owned:
        spans = owner.words_for(test)
        if spans:
            return _Blame(owner, tuple(spans))
    # Another sentence may state this one's condition.
    names = {(owner.id, condition.name) for owner, condition in owned}
    for rule in game.rules:
        spans = [each.span for each in rule.say.phrases if names.intersection(map(rule.target, each.names))]
        if spans:
            return _Blame(rule, tuple(spans))
    for owner, condition in owned:
        if not condition.is_guard:
            return _Blame(owner, (), condition.text)
    return _Blame(move, ()) if owned else None


def _can_forbid(rule: Rule) -> bool:
    return rule.is_move or rule.defines or bool(rule.say.phrases)


def _picked(move: NamedMove) -> set[tuple[tree.Type, PickValue]]:
    return {(pick.type, pick.value) for pick in move.picks}


def _differs(program: Program, state: State, move: NamedMove, alike: list[NamedMove]) -> bool:
    """To forbid a move would mislead if another rule lets the same card go to the same place."""
    if not alike:
        return True
    cards = [pick.value for pick in move.picks if pick.type == tree.CARD and isinstance(pick.value, int)]

    def places_after(made: NamedMove) -> list[int]:
        after, compiled = state[:], compiled_move(program, state, made)
        program.make[compiled[0]](after, Run(0), compiled)
        return [pile for card in cards for pile in program.layout.piles if card in after[pile]]

    try:
        return places_after(move) not in map(places_after, alike)
    except STOPS:
        return False


def _goes_nowhere(state: State, move: NamedMove) -> bool:
    """From a pile to that same pile."""
    piles = [pick.value for pick in move.picks if pick.type == tree.PILE and isinstance(pick.value, int)]
    cards = [pick.value for pick in move.picks if pick.type == tree.CARD]
    return len(set(piles)) < len(piles) or any(card in state[pile] for card in cards for pile in piles)


def _picks_oneself(state: State, move: NamedMove) -> bool:
    return any(pick.type == tree.PLAYER and pick.value == state[PLAYER] for pick in move.picks)


def _peeps(program: Program, state: State, refusal: Refusal) -> bool:
    """Nobody at a table would try a move with a card that lies face down."""
    viewpoint = Viewpoint(program, None)
    cards: list[int] = []
    for pick, clause in zip(refusal.move.picks, refusal.rule.bindings, strict=True):
        if not is_spoken_pick(refusal.rule, clause):
            cards += cards_in(pick.value, pick.type)
    return any(isinstance(viewpoint.card(state, card), HiddenCard) for card in cards)
