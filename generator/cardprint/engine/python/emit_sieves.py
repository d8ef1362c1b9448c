"""Python source that tests a whole list of cards at once. The work is paid as if a loop had run.

That suits a test whose verdict on a card depends on only a few other things, such as the card that was led.
Those are its key, and each value of the key has a `Sieve`. Sums and maxima over cards have `Scores`.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from math import prod
from typing import Any, NamedTuple, Protocol

from cardprint.engine.layout import Layout
from cardprint.engine.python.memos import Memo, Scores, Sieve
from cardprint.engine.python.metering import Meter
from cardprint.engine.python.unset_values import Guards
from cardprint.language.ops import OPS, Reads
from cardprint.language.tree import CARD, Node

Table = type[Sieve] | type[Scores]
MOST_KEYS = 1_000  # For one test. With more, too few of them would be met twice.
MOST_KEYS_IN_ALL = 10_000  # This limits the memory of one program's sieves.


class Clause(NamedTuple):
    """The code of a loop's list, or of one of its tests."""

    node: Node
    code: str
    price: int = 0  # What each item of the list costs, as the loop starts.
    pays: bool = False  # Whether the test pays for work as it runs, and so cannot be skipped.

    @property
    def is_test(self) -> bool:
        return self.node.op != "bind"

    def __str__(self) -> str:
        if self.is_test:
            return f"if {self.code}"
        items = f"each(X, {self.code}, {self.price})" if self.price else self.code
        return f"for v{self.node.value} in {items}"


class Writer(Protocol):
    """The part of `Values` that is needed here."""

    layout: Layout
    meter: Meter
    guards: Guards
    namespace: dict[str, Any]
    secrets: set[str]
    watched: set[str]

    def code(self, node: Node) -> str: ...

    def known(self, node: Node) -> tuple[Any] | None: ...

    def named(self, value: object) -> str: ...

    def number_of(self, value: Node) -> float: ...


class _NoKeyError(Exception):
    """The test reads something that a key cannot hold, or running it has an effect."""


def as_bytes(cards: Node, code: str) -> str:
    """`Values.sequence` leaves some lists of cards as Python lists."""
    return f"bytes({code})" if cards.bare.op in ("comprehension", "having") else code


def is_keyed_pile(node: Node) -> bool:
    """Such as `hand[player]`. Unlike any other index, it cannot miss."""
    return node.op == "index" and node.args[0].op == "zone" and node.args[0].type.key is not None


class Sieves:
    def __init__(self, writer: Writer) -> None:
        self.writer = writer
        self._room: float = MOST_KEYS_IN_ALL

    def applied(self, clauses: Sequence[Clause]) -> list[Clause]:
        """The same loop, with the tests that follow each list of cards folded into it where they can be."""
        result, waiting = [], list(clauses)
        while waiting:
            clause = waiting.pop(0)
            for count in range(len(waiting), 0, -1):
                sifted = self.call("passing", clause, waiting[:count])
                if sifted:
                    clause, waiting = Clause(clause.node, sifted), waiting[count:]
                    break
            result.append(clause)
        return result

    def call(self, method: str, cards: Clause, tests: Sequence[Clause]) -> str | None:
        """Code that calls a method of the `Sieve` for these tests, if they can have one."""
        return self._call(Sieve, method, cards, tests, " and ".join(test.code for test in tests))

    def call_scores(self, method: str, clauses: Sequence[Clause], score: Clause) -> str | None:
        """Likewise for the `Scores` of a loop's cards."""
        cards, *tests = clauses
        passes = " and ".join(test.code for test in tests) or "True"
        return self._call(Scores, method, cards, [*tests, score], f"{score.code} if {passes} else None")

    def _call(
        self, kind: Table, method: str, cards: Clause, parts: Sequence[Clause], code: str
    ) -> str | None:
        """`code` gives the table's entry for one card, and was put together from `parts`."""
        if cards.is_test or cards.node.type != CARD or not cards.node.reads_table:
            return None
        if self.writer.guards.are_needed or any(part.pays or not part.is_test for part in parts):
            return None
        card = cards.node.value
        outer = frozenset(local for part in parts for local in part.node.free if local != card)
        locals_ = [f"v{local}" for local in sorted(outer)]
        try:
            inputs = dict(each for part in parts for each in self._inputs(part.node, outer))
        except _NoKeyError:
            return None
        keys = prod(inputs.values())
        if keys > min(MOST_KEYS, self._room):
            return None
        self._room -= keys
        source = f"lambda S, X, once, v{card}, {', '.join(locals_)}: {code}"
        entry = eval(compile(source, "<table of cards>", "eval"), self.writer.namespace)
        table = self._look_up(partial(kind, entry), list(dict.fromkeys([*locals_, *inputs])), len(locals_))
        return f"{table}.{method}(S, X, {as_bytes(cards.node.args[0], cards.code)}, {cards.price})"

    def _look_up(self, new_table: Callable[[Sequence[Any]], object], key: list[str], locals_: int) -> str:
        """The key starts with this many locals, which a new table needs."""
        if not key:
            return self.writer.named(new_table(()))
        if len(key) == 1:
            tables = Memo(lambda value: new_table((value,)[:locals_]))
        else:
            tables = Memo(lambda values: new_table(values[:locals_]))
        return f"{self.writer.named(tables)}[{', '.join(key)}]"

    def _inputs(self, node: Node, outer: frozenset[int]) -> Iterator[tuple[str, float]]:
        """The code of all that part of a test reads, besides the card, and how many values each can have."""
        if node.fixed:
            return
        pile = _pile_whose_top_settles(node)
        if pile and self._is_safe(pile, outer):
            yield from self._inputs(pile, outer)
            yield f"S[{self._code(pile)}][-1:]", len(self.writer.layout.deck) + 1
            return
        if node.op == "meaning" and node.value in self.writer.watched:
            raise _NoKeyError
        if node.op in ("local", "variable", "player", "dealer") and self._is_safe(node, outer):
            for arg in node.args:
                yield from self._inputs(arg, outer)
            yield self._code(node), self.writer.number_of(node)
        elif Reads.STATE in OPS[node.op].reads and node.op != "known":
            raise _NoKeyError
        else:
            for arg in node.args:
                yield from self._inputs(arg, outer)

    def _is_safe(self, node: Node, outer: frozenset[int]) -> bool:
        """Whether it can be read before the loop, with no risk of a gap that the loop would not meet."""
        node = node.bare
        if node.fixed:
            return bool(self.writer.known(node))
        if node.op == "local":
            return node.value in outer
        if node.op == "variable":
            return node.value not in self.writer.secrets and all(
                self._is_safe(arg, outer) for arg in node.args
            )
        if is_keyed_pile(node):
            return self._is_safe(node.args[1], outer)
        return node.op in ("player", "dealer")

    def _code(self, node: Node) -> str:
        """Its work has been weighed already, as part of the test."""
        code, _ = self.writer.meter.weigh(self.writer.code, node)
        return code


def _pile_whose_top_settles(node: Node) -> Node | None:
    if node.op == "top":
        return node.args[0]
    if node.op == "truth" and node.args[0].op == "contents":
        return node.args[0].args[0]
    return None
