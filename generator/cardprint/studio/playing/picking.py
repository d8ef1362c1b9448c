"""Take a person's touches in stages, until they make a move or a wrong one."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from cardprint.common.capitals import capitalised
from cardprint.engine.picks import NamedMove, Pick
from cardprint.engine.session import Session
from cardprint.engine.telling.naming import Names
from cardprint.language.model import Rule
from cardprint.language.tree import CARDS, NUMBER, PLAYER, RANK, SUIT
from cardprint.studio.playing.labels import label_of, picks_nothing
from cardprint.studio.playing.touches import Plan, Touches, word_touch
from cardprint.studio.playing.wrong_moves import Forbidden, WrongMoves

MOST_MOVES_LISTED = 12


@dataclass(frozen=True)
class Button:
    label: str
    touch: str
    is_allowed: bool = True  # One that is not can still be pressed, to learn why.
    detail: str = ""
    heading: str = ""  # Shared by the buttons for one pick.
    is_race: bool = False


@dataclass(frozen=True)
class Stage:
    touches: Sequence[str] = ()  # Those that still count.
    buttons: Sequence[Button] = ()
    targets: Sequence[str] = ()  # Where the cards that have been picked up may go.
    action: list[object] | None = None  # For the log, once the touches make a move.
    forbidden: Forbidden | None = None
    is_refused: bool = False


class Picking:
    def __init__(self, session: Session, seat: int) -> None:
        self.session, self.seat, self.game = session, seat, session.program.game
        self.table = Touches(session, seat)
        self.moves = self.table.view.moves
        self.wrong_moves = WrongMoves(session, self.table)
        self.names = Names(session.program)

    @cached_property
    def plans(self) -> list[Plan]:
        return [self.table.plan(move) for move in self.moves]

    def stage(self, touches: Sequence[str], is_dragged: bool = False) -> Stage:
        """A last touch of "move:PLACE" confirms that one of the moves."""
        if touches and touches[-1].startswith("move:"):
            complete = [plan for plan in self._fitting(touches[:-1]) if self._is_settled(plan)]
            chosen = [plan for plan in complete if self._confirmation(plan) == touches[-1]]
            return Stage(action=self._action(chosen[0])) if chosen else self.stage([])
        plans = self._fitting(touches)
        if touches and not plans:
            return self._wrong(touches, is_dragged)
        if touches and len(plans) == 1 and self._needs_no_more(plans[0], touches):
            return Stage(action=self._action(plans[0]))
        ready = [plan for plan in plans if touches and not plan.lacks_cards]
        targets = {step.touch for plan in ready for step in plan.steps if step.kind == "target"}
        return Stage(touches, list(self._buttons(plans, touches)), sorted(targets))

    def buried(self) -> list[int]:
        """The piles from which a card below the top one may be picked."""
        touches = {step.touch for plan in self.plans for step in plan.steps if step.kind == "card"}
        touches.update(touch for plan in self.plans for touch in plan.pool)
        slots = {self.table.pile_of(touch) for touch in touches if touch != self._on_top(_pile_touch(touch))}
        return sorted(slot for slot in slots if slot is not None)

    def touches_for(self, move: NamedMove) -> list[str]:
        """The way to make a move, which names its cards as this seat sees them."""
        offered = next(each for each in self.moves if _is_same(each, move))
        plan = self.plans[self.moves.index(offered)]
        wanted = [step.touch for step in plan.needed or plan.steps[:1] if step.kind != "target"]
        if offered.is_open:
            pool, group = offered.picks[-1].value, move.picks[-1].value
            assert isinstance(pool, tuple) and isinstance(group, tuple)
            wanted = [plan.pool[pool.index(card)] for card in group] + wanted
        wanted += [step.touch for step in plan.needed if step.kind == "target"]
        touches: list[str] = []
        left = plan
        for touch in wanted:
            if touch in left.pool or any(step.touch == touch for step in left.steps):
                stage = self.stage(touches)
                if (
                    any(button.touch == self._confirmation(plan) for button in stage.buttons)
                    and not plan.pool
                ):
                    break
                if touch.startswith("word:") and all(button.touch != touch for button in stage.buttons):
                    continue
                touches.append(self._on_top(touch))
                left = self.table.follow(plan, touches) or left
                if self.stage(touches).action:
                    return touches
        return [*touches, self._confirmation(plan)]

    def _on_top(self, touch: str) -> str:
        slot = self.table.pile_of(touch)
        if touch.startswith("pile:") and slot in self.table.piles and self.table.piles[slot].cards:
            return f"card:{slot}:{len(self.table.piles[slot].cards) - 1}"
        return touch

    def _fitting(self, touches: Sequence[str]) -> list[Plan]:
        """Two moves that take the same things to the same place count as one."""
        distinct: dict[object, Plan] = {}
        for plan in self.plans:
            left = self.table.follow(plan, touches)
            if left:
                same = (plan.move.rule, frozenset(plan.steps), plan.destinations)
                distinct.setdefault(same if len(plan.destinations) == 1 else plan.move, left)
        return list(distinct.values())

    def _is_settled(self, plan: Plan) -> bool:
        """Whether it needs nothing more from the table."""
        return not plan.lacks_cards and all(step.kind == "word" for step in plan.needed)

    def _needs_no_more(self, plan: Plan, touches: Sequence[str]) -> bool:
        if plan.pool or not self._is_settled(plan):
            return False
        slot = self.table.pile_of(touches[-1])
        is_held = slot is not None and self.session.program.layout.places[slot].owner == self.seat
        takes_groups = any(each.type == CARDS for rule in self.wrong_moves.rules for each in rule.bindings)
        # A card from the hand may be the first of a group, and must not be thrown away by mistake.
        return not (len(touches) == 1 and is_held and takes_groups)

    def _action(self, plan: Plan) -> list[object]:
        return ["move", self.seat, self.moves.index(plan.move), list(plan.group)]

    def _confirmation(self, plan: Plan) -> str:
        return f"move:{self.moves.index(plan.move)}"

    def _wrong(self, touches: Sequence[str], is_dragged: bool) -> Stage:
        *earlier, last = touches
        if not earlier and not is_dragged and self._can_be_picked_up(last):
            return Stage(touches)
        forbidden = self.wrong_moves.why_not(touches)
        if earlier and not (forbidden and forbidden.spans):
            for space in self._other_spaces(last):
                if self._fitting([*earlier, space]):
                    return self.stage([*earlier, space])
        if earlier and not forbidden:
            if not is_dragged and (self._fitting([last]) or self._can_be_picked_up(last)):
                return self.stage([last])
            if not self._fitting(earlier):
                forbidden = self.wrong_moves.why_not(earlier)
        return replace(self.stage([]), forbidden=forbidden, is_refused=True)

    def _can_be_picked_up(self, touch: str) -> bool:
        is_seen = isinstance(self.table.card_of(touch), int)
        return is_seen and self.wrong_moves.has_move_of_several()

    def _other_spaces(self, touch: str) -> list[str]:
        """Rules offer only the first of several spaces that are alike, but a person may use any."""
        space = self.table.piles.get(self.table.pile_of(touch) or 0)
        if not space or space.cards:
            return []
        alike = (
            pile for pile in self.table.view.piles if (pile.zone, pile.owner) == (space.zone, space.owner)
        )
        return [f"pile:{pile.slot}" for pile in alike if not pile.cards]

    def _buttons(self, plans: list[Plan], touches: Sequence[str]) -> Iterator[Button]:
        for rule in self.wrong_moves.rules:
            own = [plan for plan in plans if plan.move.rule == rule.id]
            if picks_nothing(rule):
                if not touches:
                    detail = self._detail(rule, own[0]) if own else ""
                    yield Button(label_of(rule), f"rule:{rule.id}", bool(own), detail, is_race=rule.is_race)
                elif own:
                    yield Button(label_of(rule), self._confirmation(own[0]), True, self._described(own[0]))
                continue
            settled = [plan for plan in own if self._is_settled(plan)]
            is_numbered = all(_only_lacks_numbers(plan) for plan in settled)
            if touches and is_numbered and len(settled) <= MOST_MOVES_LISTED:
                listed = settled
            else:
                listed = [plan for plan in settled if plan.is_complete][:MOST_MOVES_LISTED]
                yield from self._words(rule, [plan for plan in own if not plan.lacks_cards])
            for plan in listed:
                yield Button(label_of(rule), self._confirmation(plan), True, self._described(plan))

    def _words(self, rule: Rule, plans: list[Plan]) -> Iterator[Button]:
        """A button for each value of the next pick that is said and not pointed at."""
        asked = [(plan, plan.needed[0].pick) for plan in plans if plan.needed and plan.needed[0].pick]
        if not asked:
            return
        plan, first = asked[0]
        allowed = list(dict.fromkeys(pick for _, pick in asked))
        picks = allowed
        if first.type in (PLAYER, RANK, SUIT):
            values = range(self.session.program.layout.key_count(first.type))
            picks = [replace(first, value=value) for value in values]
            picks = [
                pick for pick in picks if pick in allowed or (pick.type, pick.value) != (PLAYER, self.seat)
            ]
        heading = f"{label_of(rule)}: choose the {_noun(first)}"
        for pick in picks:
            yield Button(self._said(pick, plan.move), word_touch(pick), pick in allowed, heading=heading)

    def _said(self, pick: Pick, move: NamedMove) -> str:
        """In a pack of families, a suit is a member of the family that has been picked."""
        deck = self.session.program.deck
        ranks = [each.value for each in move.picks if each.type == RANK]
        if pick.type == SUIT and ranks and not deck.is_ordinary:
            named = [card.name for card in deck.cards if (card.rank, card.suit) == (ranks[0], pick.value)]
            if named:
                return named[0]
        return capitalised(self.names.value(pick.value, pick.type))

    def _detail(self, rule: Rule, plan: Plan) -> str:
        """What a move that picks nothing will do, unless its label has said it all."""
        if rule.is_race or (rule.told and set(rule.told.names) <= {"player"}):
            return ""
        told = self._described(plan)
        return "" if f"“{label_of(rule)}”".lower() in told.lower() else told.partition(". ")[0]

    def _described(self, plan: Plan) -> str:
        return self.session.describe(chosen_move(plan.move, plan.group))


def chosen_move(move: NamedMove, group: Sequence[int]) -> NamedMove:
    if not move.is_open:
        return move
    cards = move.picks[-1].value
    assert isinstance(cards, tuple)
    return move.choosing(cards[place] for place in group)


def _pile_touch(card_touch: str) -> str:
    return f"pile:{card_touch.split(':')[1]}"


def _noun(pick: Pick) -> str:
    return "player" if pick.type == PLAYER else pick.name.replace("_", " ")


def _only_lacks_numbers(plan: Plan) -> bool:
    """Beside a card, a bare number means little, so the whole move is told instead."""
    return all(step.pick and step.pick.type == NUMBER for step in plan.needed)


def _is_same(offered: NamedMove, move: NamedMove) -> bool:
    if offered.is_open:
        return offered.rule == move.rule and offered.picks[:-1] == move.picks[:-1]
    return offered == move
