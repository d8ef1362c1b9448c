"""Weigh code while it is written, so that it can pay for its work in a few large sums.

Straight code and short loops are weighed here, at their most. Other loops pay as they start, by their length.
"""

from collections.abc import Callable, Sequence
from math import comb, prod
from typing import Any, TypeVar

from cardprint.engine.layout import Layout
from cardprint.language.limits import MAX_LIST
from cardprint.language.model import Game
from cardprint.language.tree import CARD, Node, Type

Written = TypeVar("Written")

MOST_UNMETERED = 300  # A loop or a block that could take more work than this pays for itself.
MOST_UNMETERED_IF_EXACT = 1_200  # For a loop over a fixed list, whose weight is no overestimate.
STEP_WORK = 30  # The driver's share of one pass through a phase.
PAYMENT_WORK = 5
MOVE_WORK = 4  # To list one move.
TRACE_WORK = 40  # To tell a watcher of a rule, besides one for each pile.
KEPT_ITEM_WORK = 16  # An item that stays in memory costs more than its time, so that work limits memory too.
COMPILE_WORK = 700  # To write and compile one operation, or one line.
NO_LONGER_THAN_THEIR_LIST = (
    "meaning", "slice", "reversed", "tops", "filled", "in_use", "without", "top_run", "neighbours",
    "sorted_cards", "sorted_numbers",
)  # fmt: skip


def is_tuple(kind: Type) -> bool:
    """Whether this is a list of anything but cards, which are bytes and take next to no time or room."""
    return kind.item is not None and kind.item != CARD


def is_nested(kind: Type) -> bool:
    return kind.item is not None and kind.item.item is not None


def items_in(value: Any) -> int:
    """The items of a list and of all the lists inside it. A list of cards counts as one."""
    if not isinstance(value, (tuple, list)):
        return 0
    if value and isinstance(value[0], tuple):
        return len(value) + sum(map(items_in, value))
    return len(value)


class Meter:
    def __init__(self, layout: Layout, known: Callable[[Node], tuple[Any] | None]) -> None:
        self.layout, self.known = layout, known
        self.unpaid = 0  # The work of the code that has been written since the last payment.
        self.payments = 0  # How many places that pay have been written.
        self._local_lengths: dict[int, int] = {}
        self.kept_lengths: dict[str, int] = {}

    def add(self, work: int) -> None:
        self.unpaid += work

    def weigh(self, write: Callable[..., Written], *arguments: Any) -> tuple[Written, int]:
        """Some code, and its work, which is left for the caller to add or pay."""
        outer, self.unpaid = self.unpaid, 0
        try:
            return write(*arguments), self.unpaid
        finally:
            self.unpaid = outer

    def paying(self, helper: str, *arguments: object) -> str:
        """A call of a helper that pays for its own work."""
        self._note_payment()
        return f"{helper}(X, {', '.join(map(str, arguments))})"

    def _note_payment(self) -> None:
        self.payments += 1
        self.add(PAYMENT_WORK)

    def for_each(self, items: Node, code: str, work: int) -> str:
        """The code of a list, given that each of its items will take this much work."""
        price = self.price(items, work)
        return f"each(X, {code}, {price})" if price else code

    def price(self, items: Node, work: int) -> int:
        """What a loop must pay for each item as it starts. A short one pays nothing, and is weighed here."""
        most = self.longest(items) * work
        if most > (MOST_UNMETERED_IF_EXACT if items.fixed else MOST_UNMETERED):
            self._note_payment()
            return work
        self.add(most)
        return 0

    def if_reached(self, write: Callable[[Node], str], node: Node) -> str:
        """Code that a condition may pass over. If it is heavy, it pays only when it runs."""
        code, work = self.weigh(write, node)
        if work > MOST_UNMETERED:
            return f"({self.paying('charge', work)} and {code})"
        self.add(work)
        return code

    def note_binding(self, clause: Node) -> None:
        items = clause.args[0].bare
        if items.op == "choose" and (count := self.known(items.args[0])):
            self._local_lengths[clause.value] = max(0, count[0])
        elif items.op == "neighbours":
            self._local_lengths[clause.value] = 2

    def note_kept_lists(self, game: Game) -> None:
        """Find the kept lists that cannot grow, such as the players who are still in."""
        scripts = [rule.do for rule in game.rules] + [
            rule.example.given for rule in game.rules if rule.example
        ]
        assignments: dict[str, list[Node]] = {}
        for script in filter(None, scripts):
            for part in script.walk():
                if part.op == "assign" and part.args[0].op == "variable":
                    assignments.setdefault(part.args[0].value, []).append(part.args[1])
        for variable in game.variables:
            if variable.start.type.item and not is_nested(variable.start.type):
                most = max(self.longest(variable.start), self.layout.players)
                self.kept_lengths[variable.name] = most
                if any(self.longest(value) > most for value in assignments.get(variable.name, ())):
                    del self.kept_lengths[variable.name]

    def longest(self, items: Node) -> int:
        """The most items that a list can have."""
        known = self.known(items)
        if known:
            return len(known[0])
        op, args, pack = items.op, items.args, len(self.layout.deck)
        if op in ("contents", "face_up"):
            return pack
        if op == "cards":
            return pack if args[0].bare.op == "zone" else MAX_LIST
        if op == "share":
            return self.longest(args[0]) // self.layout.key_count(args[1].type)
        if op in ("circle", "winners", "members"):
            return self.layout.players
        if op == "entries":
            return self.layout.key_count(items.type.key)
        if op == "list":
            return len(args)
        if op == "slice" and args[2].op == "constant" and args[2].value is not None and args[2].value >= 0:
            return min(int(args[2].value), self.longest(args[0]))
        if op in NO_LONGER_THAN_THEIR_LIST:
            return self.longest(args[0])
        if op in ("having", "sorted_by"):
            return self.longest(args[1])
        if op == "either":
            return max(map(self.longest, args[1:]))
        if op == "join":
            return min(MAX_LIST, sum(map(self.longest, args)))
        if op == "comprehension":
            return min(MAX_LIST, self.most_turns(args[1:]))
        if op == "choose" and (count := self.known(args[0])) and 0 <= count[0] <= 4:
            return min(MAX_LIST, comb(self.longest(args[1]), count[0]))
        if op == "variable":
            return self.kept_lengths.get(items.value, MAX_LIST)
        if op == "local":
            return self._local_lengths.get(items.value, MAX_LIST)
        return MAX_LIST

    def most_turns(self, clauses: Sequence[Node]) -> int:
        return prod(self.longest(clause.args[0]) for clause in clauses if clause.op == "bind")
