"""What the rules can still do with each zone once the first choice has been reached.

Every answer errs on the side of "it may". It is read from the checked trees and from what the table of
operations says of each node, never from sample games. An operation that is not in that table is an error.
"""

from collections.abc import Iterator
from functools import lru_cache

from cardprint.analysis.canonical.rewrite import canonical_game
from cardprint.language.model import Game, Phase, Rule
from cardprint.language.ops import OPS, Effect, Reads, Transfer
from cardprint.language.tree import CARD, PILE, Node, Type

Zones = frozenset[str]
READS_OF_PILES = Reads.SIZE | Reads.TOP | Reads.CONTENTS | Reads.LOCATION
ANYWHERE = ""  # Marks a card or pile that was named or kept, and so not found by looking in a zone.


def holds_type(kind: Type, *wanted: Type) -> bool:
    return kind in wanted or bool(kind.item and holds_type(kind.item, *wanted))


def keeps(game: Game, kind: Type) -> bool:
    return any(each.role != "memory" and holds_type(each.start.type, kind) for each in game.variables)


def mechanics(rule: Rule) -> list[Node]:
    return [*rule.bindings, *filter(None, (rule.when, rule.do, rule.each))]


def only_loses(game: Game, rule: Rule) -> bool:
    """Whether a rule does nothing but end the game without a win."""
    actions = {action.op for action in rule.do.args} - {"count"} if rule.do else set()
    return actions in ({"lose_alone"}, {"draw"}) and all(each.anchor != rule.id for each in game.rules)


def _rules_of(game: Game, phase: Phase) -> Iterator[Rule]:
    watching = (rule for rule in game.rules if phase.name in rule.during)
    waiting = [*phase.before, *phase.moves, *phase.after, *watching]
    while waiting:
        rule = waiting.pop()
        if rule.kind not in ("tip", "example"):
            yield rule
            waiting += [each for each in game.rules if each.anchor == rule.id]


def rules_in_play(game: Game) -> list[Rule]:
    """The rules that can run at or after a choice."""
    numbers = {phase.name: number for number, phase in enumerate(game.phases)}
    reached = [number for number, phase in enumerate(game.phases) if phase.moves]
    found: set[str] = set()
    waiting = reached[:]
    while waiting:
        number = waiting.pop()
        rules = list(_rules_of(game, game.phases[number]))
        found |= {rule.id for rule in rules}
        parts = (part for rule in rules for part in rule.action_parts)
        onward = {numbers[part.value] for part in parts if part.op == "go"}
        runs_on = not game.phases[number].moves or game.phases[number].each
        if runs_on and number + 1 < len(game.phases):
            onward.add(number + 1)
        new = onward.difference(reached)
        reached += new
        waiting += new
    return [rule for rule in game.rules if rule.id in found]


class Usage:
    def __init__(self, game: Game) -> None:
        self.rules = rules_in_play(canonical_game(game))
        self.parts = [part for rule in self.rules for tree in mechanics(rule) for part in tree.walk()]
        self.counted: set[str] = set()  # Their sizes are read.
        self.topped: set[str] = set()  # Their top cards are read.
        self.searched: set[str] = set()  # Cards below the top are read.
        self.flows: set[tuple[str, str]] = set()  # Cards can go from the one to the other.
        self._everywhere = frozenset({ANYWHERE, *(str(zone.name) for zone in game.zones)})
        self._locals: dict[int, Zones] = {}
        self._cards_have_moved = False
        prepared = {rule.anchor for rule in self.rules if rule.kind == "before"}
        while True:  # Until a pass over the rules finds nothing new.
            before = (set(self.flows), dict(self._locals))
            for rule in self.rules:
                self._cards_have_moved = bool(rule.anchor) or rule.id in prepared
                for tree in mechanics(rule):
                    self._visit(tree)
            if before == (self.flows, self._locals):
                break

    def has(self, *ops: str) -> bool:
        return any(part.op in ops for part in self.parts)

    @property
    def reads_faces(self) -> bool:
        """Whether a value depends on which cards have been turned face down."""
        ops = (OPS[part.op] for part in self.parts)
        return any(Reads.FACE in op.reads and op.effect is Effect.NONE for op in ops)

    def is_final(self, zone: str) -> bool:
        """Whether a card that lay in this zone before a move is sure to lie there after it."""
        return all(source != zone for source, _ in self.flows)

    @property
    def cards_can_wander(self) -> bool:
        """Whether a card may move within a zone, or come back to one that it has left."""
        return any(self._onward(frozenset([target])) & {source} for source, target in self.flows)

    def is_shallow(self, zone: str) -> bool:
        """Whether nothing matters about a pile here but its size and its top card."""
        return self.is_final(zone) and zone not in self.searched

    def zones(self, value: Node) -> Zones:
        """The zones that these piles may belong to, or that these cards may have been found in."""
        if not holds_type(value.type, CARD, PILE):
            return frozenset()
        reads = OPS[value.op].reads
        if value.op == "zone":
            return frozenset([str(value.value)])
        if value.op == "local":
            return self._locals.get(value.value, frozenset())
        if Reads.NAMED in reads:
            return self._everywhere
        sources = value.args[:1] if value.op == "comprehension" else value.args
        zones = frozenset[str]().union(*map(self.zones, sources))
        return self._onward(zones) if Reads.LOCATION in reads and self._cards_have_moved else zones

    def _onward(self, zones: Zones) -> Zones:
        """These zones, and all that their cards can reach."""
        further = zones | {target for source, target in self.flows if source in zones}
        return zones if further == zones else self._onward(further)

    def targets(self, action: Node, transfer: Transfer) -> Zones:
        """The zones that an action may move cards to."""
        if isinstance(transfer.target, str):
            return frozenset([transfer.target])
        return self.zones(action.args[transfer.target])

    def _visit(self, node: Node, size_only: bool = False) -> None:
        op, args = OPS[node.op], node.args
        if op.name == "for":
            self._cards_have_moved = True
        in_order = (*args[1:], args[0]) if op.name == "comprehension" else args
        for arg in in_order:
            self._visit(arg, Reads.LENGTH in op.reads or (op.name == "meaning" and size_only))
        if op.name == "bind":
            self._may_hold(node.value, args[0])
        elif op.name == "assign" and args[0].op == "local":
            self._may_hold(args[0].value, args[1])
        self._note_reads(node, op.reads, size_only)
        if isinstance(op.effect, Transfer):
            self._carry(self.zones(args[op.effect.source]), self.targets(node, op.effect))

    def _note_reads(self, node: Node, reads: Reads, size_only: bool) -> None:
        if size_only and reads == Reads.STATE | Reads.CONTENTS:
            reads = Reads.SIZE
        zones = frozenset[str]().union(*map(self.zones, node.args)) if reads & READS_OF_PILES else frozenset()
        if Reads.SIZE in reads:
            self.counted |= zones
        if Reads.TOP in reads:
            self.topped |= zones
        if Reads.CONTENTS in reads:
            self.searched |= zones
        if Reads.LOCATION in reads and ANYWHERE in zones:
            self.searched |= self._everywhere

    def _may_hold(self, local: int, value: Node) -> None:
        self._locals[local] = self._locals.get(local, frozenset()) | self.zones(value)

    def _carry(self, sources: Zones, targets: Zones) -> None:
        self.flows |= {(source, target) for source in sources for target in targets}
        self._cards_have_moved = True


usage_of = lru_cache(maxsize=64)(Usage)
