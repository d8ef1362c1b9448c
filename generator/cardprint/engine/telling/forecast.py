"""What a move would do, as far as its player can tell before making it."""

from itertools import groupby
from typing import Any

from cardprint.engine.picks import HiddenCard, map_cards
from cardprint.engine.program import STOPS, Program
from cardprint.engine.run import Run
from cardprint.engine.state import DEALER, PLAYER, UNSEEN, Move, State
from cardprint.engine.telling.changes import Movement, Turning
from cardprint.engine.view import Viewpoint, is_spoken_pick
from cardprint.language.model import FACE_DOWN
from cardprint.language.tree import CARD, Node


class Forecast:
    """The start of what a move would do, worked out on a table where the hidden cards are blank.

    It stops at the first cards to be moved, or at anything that it cannot be sure of.
    """

    def __init__(self, program: Program, viewpoint: Viewpoint, state: State, move: Move) -> None:
        self.program, self.viewpoint, self.state, self.run = program, viewpoint, state, Run(0)
        self.table = state[:]
        self.movements: list[Movement] = []
        self.turnings: list[Turning] = []
        self.payments: list[tuple[int, int, int]] = []
        for pile in viewpoint.piles(state):
            self.table[pile.slot] = bytes(card if isinstance(card, int) else UNSEEN for card in pile.cards)
        self.assigned: set[str] = set()  # The kept values that the move has set so far.
        self.locals: dict[int, Any] = {}
        self.hidden_picks: list[HiddenCard] = []
        rule = program.game.rules[move[0]]
        for clause, value in zip(rule.bindings, move[1:], strict=True):
            self.locals[clause.value] = value
            if not is_spoken_pick(rule, clause):
                blanked = map_cards(value, clause.type, self._blanked)
                if clause.type == CARD:
                    self.locals[clause.value] = blanked
        actions = rule.do.args if rule.do else ()
        try:
            for action in actions:
                if not self._follow(action):
                    break
        except STOPS:
            self.movements = []

    def _blanked(self, card: int) -> int:
        seen = self.viewpoint.card(self.state, card)
        if isinstance(seen, HiddenCard):
            self.hidden_picks.append(seen)
            return UNSEEN
        return card

    def _value(self, node: Node) -> Any:
        return self.program.evaluate(node, self.table, self.run, self.locals)

    def _follow(self, action: Node) -> bool:
        """Whether the next action can be followed too."""
        layout = self.program.layout
        takes_hidden_lists = any(isinstance(self.locals.get(each), bytes | tuple) for each in action.free)
        if self._reads_a_secret(action):
            return False
        if action.holds("at_random") or (
            self.hidden_picks and (action.holds("pile_of") or takes_hidden_lists)
        ):
            return False
        if action.op == "assign":
            self._assign(*action.args)
        elif action.op in ("put", "put_at"):
            self._move(self._value(action.args[0]), self._value(action.args[1]))
        elif action.op == "discard":
            self._move(self._value(action.args[0]), layout.slots["discards"].start)
        elif action.op == "deal":
            each, source, targets = map(self._value, action.args)
            if not action.args[2].type.key:
                cards = self.table[source][::-1][: max(0, each * len(targets))]
                shares = [(target, cards[turn :: len(targets)]) for turn, target in enumerate(targets)]
                self.movements += [Movement(source, target, self._seen(got)) for target, got in shares if got]
        elif action.op == "turn":
            self._turn(*action.args)
        elif action.op == "pay":
            self._pay(*action.args)
        return action.op in ("assign", "count")

    def _reads_a_secret(self, action: Node) -> bool:
        secrets = [variable.name for variable in self.program.game.variables if variable.is_secret]
        read = action.args[:1] if action.op == "pay" else action.args
        parts = (part for value in read for part in value.walk())
        return bool(secrets) and any(
            part.op in ("variable", "entries") and part.value in secrets for part in parts
        )

    def _turn(self, which: Node, face: Node) -> None:
        cards = self._value(which)
        found = [self._value(which.args[0])] if which.op == "contents" else list(map(self._source, cards))
        piles = tuple(pile for pile in found if pile is not None)
        if cards and len(piles) == len(found):
            self.turnings.append(Turning(self._value(face) != FACE_DOWN, piles, self._seen(cards)))

    def _pay(self, amount: Node, payer: Node, payee: Node) -> None:
        counters = self._value(amount)
        for heap, gain in ((payer, -counters), (payee, counters)):
            slot = self._slot(heap)
            if self.viewpoint.knows(slot):
                self.payments.append((slot, self.table[slot], self.table[slot] + gain))

    def _slot(self, variable: Node) -> int:
        key: int = self._value(variable.args[0]) if variable.args else 0
        return self.program.layout.slots[variable.value][key]

    def _assign(self, place: Node, value: Node) -> None:
        if place.op == "local":
            self.locals[place.value] = self._value(value)
        elif place.op == "variable":
            self.assigned.add(place.value)
            self.table[self._slot(place)] = self._value(value)
        elif place.op == "player":
            self.table[PLAYER] = self._value(value)
        else:
            self.table[DEALER] = self._value(value)

    def _move(self, cards: bytes, target: int) -> None:
        for source, group in groupby(cards, self._source):
            self.movements.append(Movement(source, target, self._seen(bytes(group))))

    def _source(self, card: int) -> int | None:
        if card == UNSEEN:
            return self.hidden_picks[0].pile if len(self.hidden_picks) == 1 else None
        return next((pile for pile in self.program.layout.piles if card in self.table[pile]), None)

    def _seen(self, cards: bytes) -> bytes:
        return bytes(card if self._source(card) else UNSEEN for card in cards)
