"""The checked tree of a rule's mechanics: plain data, with every name resolved and every node typed."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple


class Type(NamedTuple):
    name: str
    item: "Type | None" = None
    key: "Type | None" = None  # A list with one item for each player, team, suit or rank is indexed by that.

    def __str__(self) -> str:
        if self.item:
            return f"a list of {'conditions' if self.item.name == 'truth' else self.item.name + 's'}"
        return DESCRIPTIONS.get(self.name, f"a {self.name}")


DESCRIPTIONS = {
    "truth": "a yes or no",
    "face": "'face up' or 'face down'",
    "side": "'left' or 'right'",
    "order": "a word such as 'highest' or 'down'",
    "end": "'top' or 'bottom'",
    "trait": "'rank', 'suit' or 'colour'",
    "item": "an item",
    "scores": "scores, such as {p: total[p] for p in players}",
}


def list_of(item: Type, key: Type | None = None) -> Type:
    return Type("list", item, key)


NUMBER, TRUTH, CARD, RANK, SUIT = map(Type, ("number", "truth", "card", "rank", "suit"))
PLAYER, PILE, FACE, SIDE = map(Type, ("player", "pile", "face", "side"))
ORDER, END, TRAIT, PACK, ACTION = map(Type, ("order", "end", "trait", "pack", "action"))
TEAM = Type("team")
CARDS, PILES, PLAYERS, NUMBERS = map(list_of, (CARD, PILE, PLAYER, NUMBER))


@dataclass(eq=False, slots=True)  # Never changed, but not frozen: that makes it slow to build.
class Node:
    """One operation. `value` is a constant, a declared name or a local's number, as `op` requires."""

    op: str
    type: Type
    args: tuple["Node", ...]
    value: Any
    reads_table: bool
    free: frozenset[int]  # Locals that something outside this node binds.
    ops: frozenset[str]  # Its own and all those inside it.
    size: int
    depth: int

    @property
    def fixed(self) -> bool:
        """Whether the value is known before any card is dealt."""
        return not self.reads_table and not self.free

    @property
    def bare(self) -> "Node":
        """Without the marks of any definitions that it was written out from."""
        return self.args[0].bare if self.op == "meaning" else self

    def walk(self) -> Iterator["Node"]:
        waiting = [self]
        while waiting:
            yield (part := waiting.pop())
            waiting += reversed(part.args)

    def holds(self, *ops: str) -> bool:
        return not self.ops.isdisjoint(ops)


@lru_cache(maxsize=4096)
def _shared(items: frozenset[Any]) -> frozenset[Any]:
    """Most nodes have the same few sets, which would otherwise be most of a tree's memory."""
    return items


def node(op: str, kind: Type, *args: Node, value: Any = None, reads_table: bool = False) -> Node:
    free, ops, size, depth = frozenset([value] if op == "local" else ()), frozenset([op]), 1, 0
    for arg in args:
        free, ops, size, depth = free | arg.free, ops | arg.ops, size + arg.size, max(depth, arg.depth)
        reads_table |= arg.reads_table
    if op == "comprehension":
        free -= {clause.value for clause in args if clause.op == "bind"}
    return Node(op, kind, args, value, reads_table, _shared(free), _shared(ops), size, depth + 1)


def all_of(tests: Sequence[Node]) -> Node:
    """There is at least one test."""
    return tests[0] if len(tests) == 1 else node("and", TRUTH, *tests)


def constant(value: Any, kind: Type) -> Node:
    """A card is (rank, suit), so that one tree serves packs of any shape; a list is a tuple."""
    return node("constant", kind, value=value)
