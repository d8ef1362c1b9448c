"""What one seat can see."""

from dataclasses import dataclass, replace
from functools import lru_cache

from cardprint.analysis.usage import holds_type
from cardprint.engine.layout import Layout
from cardprint.engine.picks import HiddenCard, NamedMove, PickValue, map_cards
from cardprint.engine.program import Program
from cardprint.engine.state import SHOWN, TURNED_DOWN, State
from cardprint.language.model import FACE_DOWN, FACE_OWN, Game, Rule, Variable, Zone
from cardprint.language.tree import CARD, PILE, Node, Type


@dataclass(frozen=True)
class PileView:
    slot: int  # What a pick of this pile holds.
    zone: str
    name: str
    owner: int | None
    cards: tuple[int | HiddenCard, ...]  # Bottom first.


@dataclass(frozen=True)
class ValueView:
    variable: str
    name: str
    owner: int | None
    type: Type
    value: "PickValue | None"
    is_secret: bool = False  # Then it has no value here.


@dataclass(frozen=True)
class SeatView:
    """It is the same however the cards that this seat cannot see may lie."""

    seat: int | None
    turn: int | None
    dealer: int
    piles: tuple[PileView, ...]
    values: tuple[ValueView, ...]
    moves: tuple[NamedMove, ...]  # Those that this seat can make now.


class Viewpoint:
    """One seat, or with None an onlooker, who may see the hands but not the face-down cards."""

    def __init__(self, program: Program, seat: int | None) -> None:
        self.game: Game = program.game
        self.layout: Layout = program.layout
        self.seat = seat

    def sees(self, state: State, pile: int, card: int) -> bool:
        place = self.layout.places[pile]
        if state[SHOWN] and self._was_shown(state, card):
            return True
        if place.face == FACE_DOWN or card in state[TURNED_DOWN]:
            return False
        return place.face != FACE_OWN or self.seat in (None, place.owner)

    def _was_shown(self, state: State, card: int) -> bool:
        return card in (b"".join(state[SHOWN]) if self.seat is None else state[SHOWN][self.seat])

    def knows(self, slot: int) -> bool:
        """Whether it can see this kept value or heap of counters."""
        variable = self.layout.places[slot].declared
        if not isinstance(variable, Variable) or not variable.is_secret:
            return True
        holders = self.layout.holders(slot)
        return bool(holders) if self.seat is None else self.seat in holders

    def card(self, state: State, card: int) -> int | HiddenCard:
        pile = next(pile for pile in self.layout.piles if card in state[pile])
        return card if self.sees(state, pile, card) else HiddenCard(pile, state[pile].index(card))

    def piles(self, state: State) -> tuple[PileView, ...]:
        piles = []
        for slot in self.layout.piles:
            place = self.layout.places[slot]
            if isinstance(place.declared, Zone) and place.declared.grows and not state[slot]:
                continue
            cards = tuple(
                card if self.sees(state, slot, card) else HiddenCard(slot, position)
                for position, card in enumerate(state[slot])
            )
            piles.append(PileView(slot, str(place.declared.name), place.name, place.owner, cards))
        return tuple(piles)

    def value(self, state: State, slot: int, kind: Type) -> ValueView:
        place, value = self.layout.places[slot], state[slot]
        name = str(place.declared.name)
        if not self.knows(slot):
            return ValueView(name, place.name, place.owner, kind, None, is_secret=True)
        if value is not None:
            is_public = name in spoken_values(self.game)
            value = map_cards(value, kind, int if is_public else lambda card: self.card(state, card))
        return ValueView(name, place.name, place.owner, kind, value)

    def move(self, state: State, move: NamedMove) -> NamedMove:
        picks = []
        for pick, clause in zip(move.picks, self.game.rule[move.rule].bindings, strict=True):
            if is_spoken_pick(self.game.rule[move.rule], clause):
                picks.append(pick)
            else:
                seen = map_cards(pick.value, pick.type, lambda card: self.card(state, card))
                picks.append(replace(pick, value=seen))
        return NamedMove(move.rule, tuple(picks))


def conjuncts(test: Node) -> list[Node]:
    if test.op != "and":
        return [test]
    return [part for each in test.args for part in conjuncts(each)]


def _finds_in_pile(test: Node, local: int) -> bool:
    test = test.bare
    return test.op == "compare" and test.value == "in" and local in test.free and test.reads_table


def is_spoken(node: Node) -> bool:
    """Whether these cards are named aloud, as when one is asked for, and not taken from where they lie."""
    node = node.bare
    if node.fixed or node.op == "card_of":
        return True
    if node.op != "comprehension":
        return False
    item, *clauses = node.args
    if item.op != "local":
        return is_spoken(item)
    lists = [clause.args[0] for clause in clauses if clause.op == "bind" and clause.value == item.value]
    tests = [test for clause in clauses if clause.op != "bind" for test in conjuncts(clause)]
    return any(map(is_spoken, lists)) and not any(_finds_in_pile(test, item.value) for test in tests)


def is_spoken_pick(rule: Rule, clause: Node) -> bool:
    tests = conjuncts(rule.when) if rule.when else []
    return is_spoken(clause.args[0]) and not any(_finds_in_pile(test, clause.value) for test in tests)


@lru_cache(maxsize=64)
def secret_picks(game: Game) -> frozenset[int]:
    """The picks, other than cards and piles, from which a secret value is set or a secret heap is paid."""
    secrets = {variable.name for variable in game.variables if variable.is_secret}
    actions = [part for rule in game.rules for part in rule.action_parts]
    hidden: set[int] = set()
    for action in reversed(actions):  # So that a secret is traced back through any locals.
        if action.op == "assign" and action.args[0].value in secrets | hidden:
            hidden |= action.args[1].free
        elif action.op == "pay" and all(heap.value in secrets for heap in action.args[1:]):
            hidden |= action.args[0].free
    picks = [clause for rule in game.rules for clause in rule.bindings[1 if rule.is_race else 0 :]]
    return frozenset(
        clause.value for clause in picks if clause.value in hidden and not holds_type(clause.type, CARD, PILE)
    )


@lru_cache(maxsize=64)
def spoken_values(game: Game) -> frozenset[str]:
    """The kept values that only ever hold what has been named aloud."""
    spoken_picks = {
        clause.value for rule in game.rules for clause in rule.bindings if is_spoken_pick(rule, clause)
    }
    names = {str(variable.name) for variable in game.variables}
    for action in (part for rule in game.rules for part in rule.action_parts):
        if action.op == "assign" and action.args[0].op == "variable":
            target, value = action.args
            is_a_spoken_pick = value.op == "local" and value.value in spoken_picks
            if not is_a_spoken_pick and not is_spoken(value):
                names.discard(target.value)
    return frozenset(names)


def packs_tested(test: Node) -> int | tuple[int, ...] | None:
    """The pack or packs that a test compares with `this_pack`, if that is all that it does."""
    if test.op != "compare" or {side.op for side in test.args} != {"this_pack", "constant"}:
        return None
    named: int | tuple[int, ...] = next(side.value for side in test.args if side.op == "constant")
    return named
