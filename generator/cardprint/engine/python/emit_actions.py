"""Python source for checked actions, each line remembering the rule that it came from."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from cardprint.engine import state
from cardprint.engine.python.emit_values import Values, joined
from cardprint.engine.python.metering import COMPILE_WORK, KEPT_ITEM_WORK, MOST_UNMETERED, is_tuple
from cardprint.language.model import FACE_DOWN
from cardprint.language.ops import OPS
from cardprint.language.tree import NUMBER, PLAYER, Node

TEMPLATES = {
    "shuffle": "shuffle(S, X, {0})",
    "show": "show(S, X, {0}, {1})",
    "win": f"end(S, {state.WON}, {{0}})",
    "draw": f"end(S, {state.DRAWN}, ())",
}


def _may_grow_fast(number: Node) -> bool:
    if number.op in ("add", "subtract") and number.args[0].op == "variable" and number.args[1].fixed:
        return False
    return not all(arg.fixed for arg in number.args)


class Line(NamedTuple):
    code: str
    rule: int


class Source:
    def __init__(self, values: Values) -> None:
        self.lines: list[str] = []
        self.rules: list[int] = []
        self.rule = 0
        self._values = values
        self._depth = 0

    def add(self, *lines: str) -> None:
        for line in lines:
            self._insert(len(self.lines), line, self.rule)

    def body_from(self, heading: int) -> list[Line]:
        """The lines of the function that has just been written, without their first indent."""
        lines = zip(self.lines[heading + 1 :], self.rules[heading + 1 :], strict=True)
        return [Line(code.removeprefix("    "), rule) for code, rule in lines]

    def _insert(self, place: int, line: str, rule: int) -> None:
        self._values.run.spend(COMPILE_WORK)
        self.lines.insert(place, "    " * self._depth + line)
        self.rules.insert(place, rule)

    @contextmanager
    def block(self, heading: str, turns: int = 1, most_unpaid: int = MOST_UNMETERED) -> Iterator[None]:
        """It pays for its work on entry, unless that is little enough to leave to the code outside."""
        meter = self._values.meter
        self.add(f"{heading}:")
        self._depth += 1
        start, outer = len(self.lines), meter.unpaid
        meter.unpaid = 0
        yield
        work, meter.unpaid = meter.unpaid, outer
        if len(self.lines) == start:
            self.add("pass")
        if work * turns > most_unpaid:
            longest_line = max(range(start, len(self.lines)), key=lambda line: len(self.lines[line]))
            blamed = self.rules[longest_line]
            self._insert(start, f"X.work_left -= {work}", blamed)
            self._insert(start + 1, "if X.work_left < 0: X.settle()", blamed)
        else:
            meter.add(work * turns)
        self._depth -= 1


class Actions:
    def __init__(
        self, source: Source, values: Values, phase_numbers: dict[str, int], remembers: bool
    ) -> None:
        self.source = source
        self.values = values
        self.layout = values.layout
        self.phase_numbers = phase_numbers
        self.remembers = remembers
        self.fresh_each_turn: dict[int, Any] = {}  # What these slots hold when a turn begins.
        self.likely_pile: dict[int, Node] = {}  # For a picked card, the pile that it was picked from.

    def emit(self, node: Node) -> None:
        node = self.values.guards.added_to(node)
        self.values.meter.add(OPS[node.op].work)
        if node.op in TEMPLATES:
            self.source.add(TEMPLATES[node.op].format(*map(self.values.code, node.args)))
        else:
            getattr(self, f"emit_{node.op}")(node, *node.args)

    def emit_block(self, node: Node, *statements: Node) -> None:
        for statement in statements:
            self.emit(statement)

    def emit_if(self, node: Node, test: Node, then: Node, otherwise: Node) -> None:
        with self.source.block(f"if {self.values.test(test)}"):
            self.emit(then)
        if otherwise.args:
            with self.source.block("else"):
                self.emit(otherwise)

    def emit_for(self, node: Node, clause: Node, body: Node) -> None:
        items, meter = clause.args[0], self.values.meter
        meter.note_binding(clause)
        with self.source.block(f"for v{clause.value} in {self.values.sequence(items)}", meter.longest(items)):
            meter.add(OPS["bind"].work)
            self.emit(body)

    def emit_assign(self, node: Node, place: Node, value: Node) -> None:
        code = self._joining_once(value)
        if is_tuple(place.type):
            code = self.values.each_within(value, code, KEPT_ITEM_WORK)
        elif place.type == NUMBER and _may_grow_fast(value):
            code = f"bounded({code})"
        self.source.add(f"{self.values.reference(place)} = {code}")
        if place.op == "player":
            self.restore(self.fresh_each_turn)

    def _joining_once(self, value: Node) -> str:
        """Its code, after a line for each run of piles whose cards it reads more than once."""
        values = self.values
        zones = [part.args[0].bare for part in value.walk() if part.op == "cards"]
        runs = Counter(self.layout.slots[zone.value] for zone in zones if zone.op == "zone")
        values.joined_already = {slots: f"cards_{slots.start}" for slots in runs if runs[slots] > 1}
        for slots, name in values.joined_already.items():
            self.source.add(f"{name} = {joined(slots)}")
        code, values.joined_already = values.code(value), {}
        return code

    def restore(self, values: dict[int, Any]) -> None:
        if values:
            self.values.meter.add(len(values))
            self.source.add(
                f"{''.join(f'S[{slot}], ' for slot in values)}= {self.values.named([*values.values()])}"
            )

    def emit_reveal(self, node: Node, cards: Node) -> None:
        self.source.add(f"show(S, X, {self.values.code(cards)}, {tuple(range(self.layout.players))})")

    def emit_lay(self, node: Node, cards: Node, piles: Node) -> None:
        self.source.add(f"lay(S, {self._searched_for(cards)}, {self.values.code(piles)})")

    def _searched_for(self, cards: Node) -> str:
        """Cards that are moved from wherever they lie."""
        return self.values.meter.for_each(cards, self.values.code(cards), 12 + len(self.layout.piles))

    def emit_go(self, node: Node) -> None:
        self.source.add(f"onward = {self.phase_numbers[node.value]}")

    def emit_count(self, node: Node, amount: Node) -> None:
        self.source.add(f"S[{self.layout.count_slots[node.value]}] += {self.values.code(amount)}")

    def emit_pay(self, node: Node, amount: Node, payer: Node, payee: Node) -> None:
        values = self.values
        self.source.add(f"pay(S, {values.code(amount)}, {values.address(payer)}, {values.address(payee)})")

    def emit_turn(self, node: Node, cards: Node, face: Node) -> None:
        turned = self.values.meter.for_each(cards, self.values.code(cards), 2)
        self.source.add(f"turned, face = {turned}, {self.values.code(face)}")
        if self.values.traced:
            self.source.add(f"if face != {FACE_DOWN}: X.watcher.turning_up(S, turned)")
        self.source.add(f"turn(S, turned, face, {self.remembers})")

    def _receivers(self, piles: Node) -> str:
        code = self.values.meter.for_each(piles, self.values.code(piles), 8)
        return f"from_dealer(S, {code})" if piles.type.key == PLAYER else code

    def emit_deal(self, node: Node, each: Node, source: Node, piles: Node) -> None:
        code = self.values.code
        if self.values.known(each) == (1,) and piles.op == "list" and len(piles.args) == 1:
            self.source.add(f"to = {code(piles.args[0])}")
            self._pop(source)
            self.source.add("S[to] += moving")
        else:
            self.source.add(f"deal(S, {code(each)}, {code(source)}, {self._receivers(piles)})")

    def emit_deal_all(self, node: Node, source: Node, piles: Node) -> None:
        self.source.add(f"deal_all(S, {self.values.code(source)}, {self._receivers(piles)})")

    def emit_discard(self, node: Node, cards: Node) -> None:
        self._lift(cards)
        self.source.add(f"S[{self.layout.slots['discards'].start}] += moving")

    def emit_put(self, node: Node, cards: Node, pile: Node) -> None:
        self.source.add(f"to = {self.values.code(pile)}")
        self._lift(cards)
        self.source.add("S[to] += moving")

    def emit_put_at(self, node: Node, cards: Node, pile: Node, end: Node) -> None:
        self.source.add(f"to = {self.values.code(pile)}", f"on_top = {self.values.code(end)}")
        self._lift(cards)
        self.source.add("S[to] = S[to] + moving if on_top else moving + S[to]")

    def _pop(self, pile: Node) -> None:
        self.source.add(f"slot = {self.values.code(pile)}", "pile = S[slot] or no_card(slot)")
        self.source.add("moving = pile[-1:]", "S[slot] = pile[:-1]")

    def _lift(self, cards: Node) -> None:
        """Take the cards into `moving`, without a search where their pile is plain to see."""
        code, add = self.values.code, self.source.add
        single = cards.args[0] if cards.op == "list" and len(cards.args) == 1 else None
        if cards.op == "contents":
            add(f"slot = {code(cards.args[0])}", "moving = S[slot]", "S[slot] = b''")
        elif cards.op == "cards" and (slots := self.values.stretch(cards.args[0])):
            self.values.meter.add(len(slots))
            add(f"moving = {joined(slots)}", "".join(f"S[{slot}] = " for slot in slots) + "b''")
        elif cards.op == "cards":
            add(f"moving = sweep(S, {self.values.scanned(cards.args[0], 4)})")
        elif single and single.op == "top":
            self._pop(single.args[0])
        elif single and single.op == "local" and single.value in self.likely_pile:
            add(f"slot = {code(self.likely_pile[single.value])}", f"moving = ONE[{code(single)}]")
            add("pile = S[slot]", "S[slot] = rest = pile.replace(moving, b'')")
            add("if rest == pile: lift_one(S, moving)")
        elif single:
            add(f"moving = lift_one(S, {self._searched_for(cards)})")
        else:
            add(f"moving = lift(S, {self._searched_for(cards)})")

    def emit_win_alone(self, node: Node) -> None:
        if self.layout.players > 1:
            self.source.add(
                "gap('with several players, a rule must say who wins or loses', 'Write win(player).')"
            )
        self.source.add(
            f"end(S, {state.WON}, (0,))" if node.op == "win_alone" else f"end(S, {state.LOST}, ())"
        )

    emit_lose_alone = emit_win_alone

    def emit_lose(self, node: Node, losers: Node) -> None:
        everyone = tuple(range(self.layout.players))
        self.source.add(f"out = {self.values.code(losers)} or gap('the game is lost, but by nobody')")
        self.source.add(f"rest = [seat for seat in {everyone} if seat not in out]")
        self.source.add(f"end(S, {state.WON} if rest else {state.LOST}, rest)")
