"""A move as a person makes it: the cards, piles and buttons that they touch, one after another.

A touch is "card:PILE:PLACE", "pile:PILE", "player:SEAT", "rank:RANK", "word:PICK:VALUE" or "rule:ID".
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

from cardprint.engine.picks import HiddenCard, NamedMove, Pick, compiled_move
from cardprint.engine.session import Session
from cardprint.engine.telling.changes import Movement
from cardprint.engine.telling.forecast import Forecast
from cardprint.engine.view import Viewpoint, is_spoken_pick
from cardprint.language.model import FACE_DOWN, Rule
from cardprint.language.tree import CARD, PILE, PLAYER, RANK, Type


@dataclass(frozen=True)
class Step:
    """One thing to touch. A target comes after all that goes onto it."""

    kind: Literal["card", "pile", "word", "target", "handle"]
    touch: str
    is_needed: bool = True
    pick: Pick | None = None  # For a word.


@dataclass(frozen=True)
class Plan:
    """A move, and what is still to be touched to make it."""

    move: NamedMove
    steps: tuple[Step, ...]
    destinations: frozenset[int]
    pool: tuple[str, ...] = ()  # The cards from which a group is chosen.
    group: tuple[int, ...] = ()  # The places in the pool of those chosen so far.

    @property
    def needed(self) -> list[Step]:
        return [step for step in self.steps if step.is_needed]

    @property
    def lacks_cards(self) -> bool:
        sizes = self.move.picks[-1].sizes if self.move.picks else None
        is_short = sizes is not None and len(self.group) < sizes[0]
        return is_short or any(step.kind in ("card", "pile") for step in self.steps)

    @property
    def is_complete(self) -> bool:
        return not self.needed and not self.lacks_cards


class Touches:
    """For one seat, at a table that waits for a move. It goes only by what that seat can see."""

    def __init__(self, session: Session, seat: int) -> None:
        self.program, self.seat, self.state = session.program, seat, session.position
        self.viewpoint, self.view = Viewpoint(session.program, seat), session.view(seat)
        self.piles = {pile.slot: pile for pile in self.view.piles}
        self.places = {
            card: (pile.slot, place) for pile in self.view.piles for place, card in enumerate(pile.cards)
        }

    def pile_of(self, touch: str) -> int | None:
        kind, _, rest = touch.partition(":")
        slot = rest.partition(":")[0]
        is_pile = kind in ("card", "pile") and slot.isdecimal() and int(slot) in self.program.layout.piles
        return int(slot) if is_pile else None

    def card_of(self, touch: str) -> int | HiddenCard | None:
        slot, place = self.pile_of(touch), touch.rpartition(":")[2]
        if slot not in self.piles or not touch.startswith("card:") or not place.isdecimal():
            return None
        cards = self.piles[slot].cards
        return cards[int(place)] if int(place) < len(cards) else None

    def meanings(self, touch: str) -> set[str]:
        """A card also stands for its pile, and for its rank or for the player who holds it."""
        meanings, slot, card = {touch}, self.pile_of(touch), self.card_of(touch)
        if slot is None:
            return meanings
        owner = self.program.layout.places[slot].owner
        meanings.add(f"pile:{slot}")
        if owner not in (None, self.seat):
            meanings.add(f"player:{owner}")
        elif owner is not None and isinstance(card, int):
            meanings.add(f"rank:{self.program.deck.cards[card].rank}")
        return meanings

    def plan(self, move: NamedMove) -> Plan:
        rule = self.program.game.rule[move.rule]
        cards: list[tuple[int, int]] = []
        piles: list[int] = []
        words: list[Step] = []
        for pick, lies_on_table in own_picks(rule, move.picks):
            if not lies_on_table:
                words.append(Step("word", word_touch(pick), pick=pick))
            elif innermost(pick.type) == PILE:
                piles += _items(pick.value, pick.type)
            else:
                cards += [self.places[card] for card in _items(pick.value, pick.type)]
        touches = tuple(f"card:{slot}:{place}" for slot, place in cards)
        pool: tuple[str, ...] = ()
        if move.is_open:
            size = len(_items(move.picks[-1].value, move.picks[-1].type))
            touches, pool = touches[: len(touches) - size], touches[len(touches) - size :]
        movements = [] if move.is_open else self._movements(move)
        destinations = frozenset(each.target for each in movements)
        if not (cards or piles or words):
            handles = (f"rule:{rule.id}", *self._handle(rule, movements))
            return Plan(move, tuple(Step("handle", each, False) for each in handles), destinations)
        sources = [slot for slot, _ in cards] + [each.source for each in movements if each.source]
        targets = [
            slot for slot in piles if sources and slot not in sources and (cards or slot in destinations)
        ]
        lifted = [slot for slot in piles if slot not in targets]
        if targets and not cards and not lifted:
            lifted = sources[:1]
        steps = [Step("card", touch) for touch in touches]
        steps += [Step("pile", f"pile:{slot}") for slot in lifted]
        steps += words
        steps += [Step("target", f"pile:{slot}") for slot in targets]
        if not targets and (cards or piles):
            steps += [Step("target", f"pile:{slot}", False) for slot in sorted(destinations)]
        return Plan(move, tuple(steps), destinations, pool)

    def follow(self, plan: Plan, touches: Sequence[str]) -> Plan | None:
        """What is left of a plan after these touches, or None if one of them is no part of it."""
        left: Plan | None = plan
        for touch in touches:
            left = left and self._after(left, touch)
        return left

    def _after(self, plan: Plan, touch: str) -> Plan | None:
        meanings = self.meanings(touch)
        fitting = {step.kind: step for step in reversed(plan.steps) if step.touch in meanings}
        if "card" in fitting or "pile" in fitting:
            done = [fitting[kind] for kind in ("card", "pile") if kind in fitting]
        elif touch in plan.pool:
            place, sizes = plan.pool.index(touch), plan.move.picks[-1].sizes
            has_room = sizes and len(plan.group) < sizes[1] and place not in plan.group
            return replace(plan, group=(*plan.group, place)) if has_room else None
        elif "word" in fitting and not (plan.lacks_cards and self.pile_of(touch)):
            done = [fitting["word"]]
        elif "handle" in fitting:
            done = list(plan.steps)
        elif "target" in fitting and not plan.lacks_cards:
            done = [fitting["target"]]
        else:
            return None
        return replace(
            plan, steps=tuple(step for step in plan.steps if not any(step is each for each in done))
        )

    def _movements(self, move: NamedMove) -> list[Movement]:
        compiled = compiled_move(self.program, self.state, move)
        return Forecast(self.program, self.viewpoint, self.state, compiled).movements

    def _handle(self, rule: Rule, movements: list[Movement]) -> list[str]:
        """The pile to tap for a move that picks nothing. A waste pile goes back by a tap on the stock."""
        layout = self.program.layout
        pack = layout.slots["pack"].start
        first = movements[0] if movements else None
        if first and first.source is not None:
            goes_back = first.target == pack and layout.places[first.source].face != FACE_DOWN
            return [f"pile:{pack if goes_back else first.source}"]
        parts = rule.action_parts
        return [f"pile:{pack}"] if any(part.op == "zone" and part.value == "pack" for part in parts) else []


def own_picks(rule: Rule, picks: Sequence[Pick]) -> Iterator[tuple[Pick, bool]]:
    """Each pick but the racer, and whether it is pointed at on the table rather than said."""
    for pick, clause in list(zip(picks, rule.bindings, strict=True))[1 if rule.is_race else 0 :]:
        kind = innermost(pick.type)
        yield pick, kind == PILE or (kind == CARD and not is_spoken_pick(rule, clause))


def word_touch(pick: Pick) -> str:
    if pick.type in (PLAYER, RANK):
        return f"{pick.type.name}:{pick.value}"
    return f"word:{pick.name}:{pick.value}"


def innermost(kind: Type) -> Type:
    return innermost(kind.item) if kind.item else kind


def _items(value: Any, kind: Type) -> list[Any]:
    if not kind.item:
        return [value]
    return [item for each in value for item in _items(each, kind.item)]
