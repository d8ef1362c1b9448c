"""Real races in a game with no moves, whose rules leave it to chance who calls first.

Such rules draw a caller with `at_random`, and may draw lots for a tie or a wrong call. Here the people
call for themselves, and the luck is then looked for that makes the rules do what really happened.
"""

import re
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from typing import NamedTuple

from cardprint.engine.events import Event
from cardprint.engine.phrases import SPOKEN
from cardprint.engine.program import STOPS, Program
from cardprint.engine.run import Run
from cardprint.engine.session import Session
from cardprint.engine.state import State
from cardprint.language.model import Rule
from cardprint.language.tree import CARD, PLAYER, Node

MOST_DRAWS_TRIED = 120
MOST_EVENTS_FOLLOWED = 30


class _Outcome(NamedTuple):
    winner: int | None = None
    mistaken: int | None = None
    is_tie: bool = False


def call_in(rule: Rule) -> str | None:
    """What a sentence tells a player to say."""
    spoken = re.search(SPOKEN, rule.say.plain, re.IGNORECASE)
    return spoken[1] if spoken else None


class Calls:
    def __init__(self, program: Program, starts_beat: Callable[[Event], bool]) -> None:
        self.program, self.starts_beat = program, starts_beat
        self.lots: dict[str, Node] = {}  # Each kept value that is drawn, and what it is drawn from.
        self.callers: dict[str, int] = {}  # Each rule that draws a player, and the slot that holds them.
        rules = program.game.rules
        for rule in rules:
            for kept, among in _draws(rule):
                if kept.type == PLAYER:
                    self.callers[rule.id] = program.layout.slots[kept.value].start
                else:
                    self.lots[kept.value] = among
        self.by_lot = {rule.id for rule in rules if self._reads_a_lot(rule)}
        races = (rule for rule in rules if rule.id in self.callers and rule.id not in self.by_lot)
        self.race = next((rule for rule in races if rule.section == "play" and rule.when), None)

    def settled(
        self, session: Session, callers: Collection[int], is_tie: bool, computers: Collection[int]
    ) -> Session | None:
        """The session is about to turn a card. None if there is a race that nobody has yet run."""
        quiet = self._with_lot(session, lambda outcome: outcome.mistaken is None and not outcome.is_tie)
        quiet = quiet or session
        if self._outcome(quiet).winner is None:
            slip = callers and self._with_lot(session, lambda outcome: outcome.mistaken is not None)
            return (slip and self._with_draw(slip, lambda outcome: outcome.mistaken in callers)) or quiet
        tie = is_tie and self._with_lot(session, lambda outcome: outcome.is_tie and outcome.mistaken is None)
        for racers in (callers, computers):
            won = self._with_draw(tie or quiet, lambda outcome: outcome.winner in racers)  # noqa: B023
            if won:
                return won
        return quiet if callers else None

    def watched(self, state: State) -> set[int]:
        """The cards among which the race looks for a match, which the players must be able to see."""
        parts = self.race.when.walk() if self.race and self.race.when else ()
        cards: set[int] = set()
        for part in parts:
            if part.op == "bind" and part.type == CARD and not part.args[0].free:
                with suppress(*STOPS):
                    cards.update(self.program.evaluate(part.args[0], state, Run(0), {}))
        return cards

    def _with_lot(self, session: Session, is_wanted: Callable[[_Outcome], bool]) -> Session | None:
        return next((twin for twin in self._other_lots(session) if is_wanted(self._outcome(twin))), None)

    def _other_lots(self, session: Session) -> Iterator[Session]:
        yield session
        for name, among in self.lots.items():
            try:
                values = self.program.evaluate(among, session.position, Run(0), {})
            except STOPS:
                continue
            for value in values:
                yield session.with_luck(0, {self.program.layout.slots[name].start: value})

    def _with_draw(self, session: Session, is_wanted: Callable[[_Outcome], bool]) -> Session | None:
        twins = (session.with_luck(skipped, {}) for skipped in range(MOST_DRAWS_TRIED))
        return next((twin for twin in twins if is_wanted(self._outcome(twin))), None)

    def _outcome(self, session: Session) -> _Outcome:
        trial, outcome = session.copy(), _Outcome()
        trial.next_event()
        for _ in range(MOST_EVENTS_FOLLOWED):
            event = trial.next_event()
            if not event or self.starts_beat(event):
                break
            name = event.rule.id
            if name in self.callers and name in self.by_lot:
                outcome = outcome._replace(mistaken=event.after[self.callers[name]])
            elif name in self.callers:
                outcome = outcome._replace(winner=event.after[self.callers[name]])
            elif name in self.by_lot:
                outcome = outcome._replace(is_tie=True)
        return outcome

    def _reads_a_lot(self, rule: Rule) -> bool:
        parts = rule.when.walk() if rule.when else ()
        return any(part.op == "variable" and part.value in self.lots for part in parts)


def _draws(rule: Rule) -> Iterator[tuple[Node, Node]]:
    """Each single kept value that a rule sets at random, with the list that it is drawn from."""
    for action in rule.action_parts:
        if action.op == "assign" and action.args[1].op == "at_random":
            kept, among = action.args[0], action.args[1].args[0]
            if kept.op == "variable" and not kept.args and not among.free:
                yield kept, among
