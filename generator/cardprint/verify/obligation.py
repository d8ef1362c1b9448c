"""Decide "may" and "must" in play: whether a player is ever forced, or can ever dodge."""

import re
from collections.abc import Iterator
from functools import partial

from cardprint.engine.picks import picked_cards
from cardprint.engine.play import play_game
from cardprint.engine.players.strategies import RandomPlayer
from cardprint.engine.program import Program
from cardprint.engine.refusals import Referee, Refusal
from cardprint.engine.run import Run, Watcher
from cardprint.engine.state import PHASE, Move, State
from cardprint.language.model import Game, Rule
from cardprint.verify.cards.text import sentences_in
from cardprint.verify.findings import WITNESSED, Finding, Reporter
from cardprint.verify.sampling import Effort
from cardprint.verify.wording import MAY, MUST, PLAYER_MUST

STEPS, STEPS_TO_A_GAME, MOST_GAMES = 2_000, 400, 40
MOST_POSITIONS_REFEREED = 20  # For each rule.
ALWAYS = 30  # A move that had no alternative this many times is taken never to have one.
CHOICE_WORK = 10

_ignoring_case = partial(re.compile, flags=re.IGNORECASE)
MUST_IF_ABLE = _ignoring_case(
    r"\b(?:must|ha(?:ve|s) to)\b[^.!?]*\b(?:if|when|whenever) (?:(?:you|they) can|possible)\b(?!['’]t)"
    r"|\b(?:if|when|whenever|who) (?:you |they )?can\b(?!['’]t)[^.!?]*\b(?:must|ha(?:ve|s) to)\b"
)
CARD_MUST = _ignoring_case(r"\bcard (?:that |which )?can\b(?!['’]t)[^.!?]*\b(?:must|ha(?:ve|s) to)\b(?! not)")
OR_ELSE = (
    r"\beither\b|, or\b|\bor (?:else|you|take|draw|pass|play|pick|turn|deal|pay|knock|discard|lay|put)\b"
)
ONCE_CHOSEN = _ignoring_case(
    r"^(?:to \w+|(?:if|when|before|after) you (?!can|have|hold|are|see|get|do not)\w+)"
    rf"|\bfirst\b|{OR_ELSE}"
)
ANY_CARD = _ignoring_case(r"\bmay (?:\w+ ){1,2}any")
FREEDOM = _ignoring_case(rf"\b(?:any\w*|\w+ever|only|choose|as many|up to|you like)\b|{OR_ELSE}")
LAST_RESORT = _ignoring_case(
    r"\b(?:if|when) (?:(?:you|they) (?:cannot|can['’]t)|(?:nothing|none|no \w+) can)\b"
)
ALTERNATIVE = _ignoring_case(r"^or\b|\binstead\b")


def check_obligations(program: Program, seed: int, work: float) -> Iterator[Finding]:
    """The program must be traced."""
    watcher = _Choices(program)
    if not watcher.optional and not watcher.compulsory:
        return
    play = partial(play_game, program, player=RandomPlayer, watcher=watcher, step_limit=STEPS_TO_A_GAME)
    report = Reporter(program.game, program.players, program.deck)
    for game_seed, _ in Effort(STEPS, MOST_GAMES, work).games(seed, play):
        replay = report.replay(game_seed, "random")
        while watcher.doubts:
            rule, message, hint = watcher.doubts.pop(0)
            yield report.finding("wording", rule, message, hint, WITNESSED, replay=replay)
        if not watcher.optional and not watcher.compulsory:
            return
    for index, times in watcher.times_alone.items():
        rule = program.game.rules[index]
        is_unavoidable = (
            index in watcher.optional and index not in watcher.had_alternative and times >= ALWAYS
        )
        if is_unavoidable and program.players > 1 and not FREEDOM.search(rule.say.plain):
            message = f"this says 'may', but in all {times:,} turns the player could do nothing else"
            hint = "Say 'must', or add a move that lets the player pass."
            yield report.finding("wording", rule, message, hint, WITNESSED)


def _seems_optional(game: Game, rule: Rule) -> bool:
    """Its words leave the player free, and no other sentence says that a move must be made."""
    words = rule.say.plain
    if rule.kind != "may" or not MAY.search(words):
        return False
    if any(MUST_IF_ABLE.search(each.say.plain) for each in game.section(rule.section) if each.kind != "must"):
        return False
    picks = {pick.value for pick in rule.bindings}
    is_unlimited = not (rule.when and rule.when.free & picks) and not any(
        pick.holds("comprehension") for pick in rule.bindings
    )
    return not (is_unlimited and ANY_CARD.search(words)) and not _orders_move(rule)


def _orders_move(rule: Rule) -> bool:
    """Whether its "must" is about making the move, and not about how it is made or what follows."""
    words = rule.say.plain
    opening = sentences_in(words)[0]
    if MAY.search(opening):
        return False
    if MUST_IF_ABLE.search(words) or CARD_MUST.search(words):
        return True
    return bool(PLAYER_MUST.search(opening)) and not ONCE_CHOSEN.search(opening)


class _Choices(Watcher):
    def __init__(self, program: Program) -> None:
        self.program, self.rules = program, program.game.rules
        offered = [(index, rule) for index, rule in enumerate(self.rules) if rule.kind == "may"]
        self.optional = {index for index, rule in offered if _seems_optional(program.game, rule)}
        self.compulsory = {index for index, rule in offered if _orders_move(rule)}
        self.times_alone = dict.fromkeys(sorted(self.optional), 0)
        self.had_alternative: set[int] = set()
        self.doubts: list[tuple[Rule, str, str]] = []

    def joined(self, run: Run) -> None:
        self.run = run

    def choosing(self, state: State, moves: list[Move]) -> None:
        self.run.spend(CHOICE_WORK * len(moves))
        offering = {move[0] for move in moves}
        if len(offering) > 1:
            self.had_alternative |= offering
            for index in sorted(offering & self.compulsory):
                self._look_for_dodge(index, moves)
        elif offering <= self.optional:
            self._look_for_force(moves[0][0], state)

    def _look_for_force(self, index: int, state: State) -> None:
        self.times_alone[index] += 1
        if len(self.program.game.phases[state[PHASE] - 1].moves) == 1:
            return
        if self.times_alone[index] > MOST_POSITIONS_REFEREED:
            return
        rule = self.rules[index]
        for refusal in Referee(self.program, state).near_misses():
            if refusal.rule is not rule and self._is_held_back(refusal, rule):
                self.optional.remove(index)
                message = f"this says 'may', but while it can be done, '{refusal.rule.id}' is not allowed"
                hint = f"Say 'must', or let '{refusal.rule.id}' be chosen freely."
                self.doubts.append((rule, message, hint))
                return

    def _is_held_back(self, refusal: Refusal, by: Rule) -> bool:
        if not refusal.condition:
            return refusal.reason == "outranked"
        parts = set(refusal.condition.walk())
        tests = [
            each.text for rule in self.rules for each in rule.conditions if parts.intersection(each.tests)
        ]
        if any(re.search(rf"\bcan\( ?{by.id}\b", text) for text in tests):
            return True
        says_last_resort = LAST_RESORT.search(refusal.words) and not any("can(" in text for text in tests)
        return (
            bool(says_last_resort) and not refusal.condition.free and refusal.condition.holds("comprehension")
        )

    def _look_for_dodge(self, index: int, moves: list[Move]) -> None:
        rule = self.rules[index]
        cards = {card for move in moves if move[0] == index for card in picked_cards(self.program, move)}
        for move in moves:
            other = self.rules[move[0]]
            if other is rule or _orders_move(other) or ALTERNATIVE.search(other.say.plain):
                continue
            # What a card must do binds only the player who has chosen that card.
            if CARD_MUST.search(rule.say.plain) and cards.isdisjoint(picked_cards(self.program, move)[:1]):
                continue
            self.compulsory.remove(index)
            must = MUST.search(rule.say.plain)
            message = (
                f"this says '{must[0] if must else 'must'}', but a player can choose '{other.id}' instead"
            )
            self.doubts.append((rule, message, "Say 'may', or make it a 'must' move."))
            return
