"""Python source for a checked expression.

Nothing that an author wrote reaches the source as code: locals and slots are numbers made here. In it,
`S` is the position and `X` the Run. A list of cards is `bytes`, and any other list a tuple.
"""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from math import inf, prod
from operator import itemgetter
from types import CodeType
from typing import Any

from cardprint.engine import state
from cardprint.engine.layout import Layout
from cardprint.engine.python.emit_sieves import Clause, Sieves, as_bytes, is_keyed_pile
from cardprint.engine.python.memos import Memo
from cardprint.engine.python.metering import (
    COMPILE_WORK,
    KEPT_ITEM_WORK,
    MOST_UNMETERED,
    Meter,
    Written,
    is_nested,
    is_tuple,
    items_in,
)
from cardprint.engine.python.runtime import Runtime
from cardprint.engine.python.unset_values import Guards
from cardprint.engine.run import GapError, Run
from cardprint.engine.work import CURRENT_POOL, WorkPool, drawing_on
from cardprint.language.lexicon import LACKING
from cardprint.language.limits import MAX_LIST, MAX_NESTED_ITEMS
from cardprint.language.model import FACE_DOWN, PACKS, Game
from cardprint.language.ops import OPS, Reads
from cardprint.language.tree import CARD, PILE, PLAYER, RANK, SUIT, TRUTH, Node, Type

TEMPLATES = {
    "player": f"S[{state.PLAYER}]",
    "dealer": f"S[{state.DEALER}]",
    "winners": f"S[{state.WINNERS}]",
    "won": f"(S[{state.PHASE}] == {state.WON})",
    "drawn": f"(S[{state.PHASE}] == {state.DRAWN})",
    "contents": "S[{0}]",
    "top": "(S[{0}] or no_card({0}))[-1]",
    "bottom": "(S[{0}] or no_card({0}))[0]",
    "row": "PLACE[{0}].row",
    "column": "PLACE[{0}].column",
    "rank": "RANK[{0}]",
    "suit": "SUIT[{0}]",
    "value": "VALUE[{0}]",
    "rank_value": "RANK_VALUE[{0}]",
    "height": "HEIGHT[{1}][{0}]",
    "card_of": "card_of({0}, {1})",
    "copies": "copies({0})",
    "first_copy": "first_copy({0})",
    "first_copies": "{0}.translate(FIRST_COPY)",
    "known": f"({{0}} != {state.UNSEEN})",
    "at_random": "at_random(X, {0})",
    "circle": "CIRCLE[{1}][{0}]",
    "truth": "(True if {0} else False)",
    "negate": "(-{0})",
    "add": "({0} + {1})",
    "subtract": "({0} - {1})",
    "divide": "({0} // divisor({1}))",
    "remainder": "({0} % divisor({1}))",
    "beyond": "(({1} - {2}) * {0} > 0)",
    "abs": "abs({0})",
    "min": "min({0}, {1})",
    "max": "max({0}, {1})",
    "least": "min({0} or no_items())",
    "greatest": "max({0} or no_items())",
    "slice": "{0}[{1}:{2}]",
    "reversed": "{0}[::-1]",
    "position": "position({0}, {1})",
    "scored": "({0}, {1})",
    "power": "power({0}, {1})",
    "next_rank": "next_rank({0}, {1})",
    "next_among": "next_among({0}, {1}, {2})",
    "members": "members({0})",
    "other_side": "(-{0})",
    "other_order": "(-{0})",
    "owner": "owner({0})",
    "new_pile": "new_pile(S, {0})",
}
# Each has a helper of its own name in groups.py, which pays for its work.
SELF_PAYING = (
    "some", "sets", "runs", "runs_alike", "runs_by", "adding_to", "best_split", "is_run", "is_run_of",
    "sorted_cards", "sorted_numbers", "sorted_by", "neighbours", "top_run", "flatten", "without",
)  # fmt: skip
# Templates repeat their arguments, so nested ones could double at every level.
LONGEST_REPEATED = 120
LONGEST_LITERAL = 1_000
LOOK_UP = re.compile(r"(S\[|v\d|[-+\d ()\]])+")  # Slots, locals and numbers, added or subtracted.
LONGEST_LOOK_UP = 30
FEWEST_TOPS_IN_A_LOOP, FEWEST_PILES_IN_A_JOIN = 4, 5  # For fewer, it is quicker to add them one by one.
SMALLEST_MEMOISED = 8
LOOKUP_WORK = 5
# A memo with few keys is paid for in full when it is compiled, and then costs only its look-ups.
MOST_PREPAID_KEYS, MOST_PREPAID_WORK = 20_000, 400_000
# These hand on a list that they did not build, so nothing has yet paid for going through it.
HANDS_ON_A_LIST = ("local", "variable", "index", "the", "at_random")
# These can pass over some of their parts.
SHORT_CIRCUITS = ("and", "or", "either", "comprehension", "meaning")
CARD_TRAITS = Reads.RANK | Reads.SUIT | Reads.TRAITS


def _is_free_in(part: Node, whole: Node) -> bool:
    return part.op == "local" and part.value in whole.free


def _is_simple_test(name: str) -> bool:
    """Whether an operation does the same for a card wherever the cards lie, and never stops for just one."""
    if name in ("constant", "variable", "need"):
        return True
    op = OPS[name]
    return not op.can_stop and op.reads in CARD_TRAITS and name not in (*SHORT_CIRCUITS, *SELF_PAYING)


def _is_bound_by(item: Node, binding: Node) -> bool:
    return item.op == "local" and item.value == binding.value


def joined(slots: range) -> str:
    """Code for the cards of these piles."""
    if len(slots) < FEWEST_PILES_IN_A_JOIN:
        return "(" + " + ".join(f"S[{slot}]" for slot in slots) + ")"
    return f"b''.join(S[{slots.start}:{slots.stop}])"


def _comprehension(item: str, clauses: Sequence[Clause]) -> str:
    return " ".join([item, *map(str, clauses)])


def _is_look_up(code: str) -> bool:
    """Whether this is quick and has no effect, so that it may be run more than once."""
    return len(code) <= LONGEST_LOOK_UP and LOOK_UP.fullmatch(code) is not None


@lru_cache(maxsize=4096)
def _compiled(expression: str) -> CodeType:
    """The same few fixed values turn up in rule after rule."""
    return compile(expression, "<fixed value>", "eval")


class Values:
    def __init__(self, layout: Layout, game: Game, traced: bool) -> None:
        self.layout = layout
        self.rule_index = {rule.id: index for index, rule in enumerate(game.rules)}
        # A rule that only defines something takes effect when its definition is read.
        self.watched = {rule.id for rule in game.rules if traced and rule.kind == "words"}
        self.traced = traced
        self.runtime = Runtime(layout)
        self.namespace = self.runtime.namespace()
        self.settled: set[int] = set()  # Definitions that were worked out while compiling.
        self._known: dict[Node, Any] = {}
        self.meter = Meter(layout, self.known)
        self.is_laid_out = False  # Whether the layout has all its piles yet.
        self._prepaid_room: float = MOST_PREPAID_KEYS
        self.guards = Guards(game)
        self.sieves = Sieves(self)
        self.secrets = {variable.name for variable in game.variables if variable.is_secret}
        self.cards_may_be_hidden = False  # True while writing code that runs on one player's view.
        # While writing a tip's score: the picks that what is being written may depend on.
        self.scored_picks: frozenset[int] = frozenset()
        # While writing one statement: a name for the cards of these piles.
        self.joined_already: dict[range, str] = {}
        pool = CURRENT_POOL.get()
        self.renew_work(WorkPool(pool.left) if pool else None)  # Stop as soon as the pool could not pay.

    def renew_work(self, pool: WorkPool | None = None) -> None:
        """Compiling has a game's limit of work. The result is cached, so `compile_game` pays the pool."""
        with drawing_on(pool):
            self.run = Run(0)

    def evaluate(self, node: Node) -> Any:
        """The value of a fixed node."""
        if node.op == "constant":
            return self._constant(node.value, node.type)
        if node not in self._known:
            self.settled |= {
                self.rule_index[part.value]
                for part in node.walk()
                if part.op == "meaning" and part.value in self.watched
            }
            payments = self.meter.payments
            code, work = self.meter.weigh(self._unfolded, self.guards.added_to(node))
            self.meter.payments = payments
            self.run.spend(work + COMPILE_WORK)
            self.namespace["X"] = self.run
            value = eval(_compiled(code), self.namespace)
            self.run.spend(KEPT_ITEM_WORK * items_in(value))
            self._known[node] = value
        return self._known[node]

    def known(self, node: Node) -> tuple[Any] | None:
        """The node's value, if it can be worked out now. A gap is left for play to find."""
        try:
            return (self.evaluate(node),) if node.fixed else None
        except GapError as gap:
            if gap.kind == "limit":
                raise
            return None

    def _constant(self, value: Any, kind: Type) -> Any:
        if value is not None and kind.item:
            items = (self._constant(item, kind.item) for item in value)
            return bytes(items) if kind.item == CARD else tuple(items)
        if value is not None and kind in (RANK, SUIT) and value >= self.layout.key_count(kind):
            self.runtime.gap(f"this names {kind} that is not in the pack", "Check which pack the game uses.")
        return self.runtime.card_of(*value) if kind == CARD and value else value

    def code(self, node: Node) -> str:
        """Code for a value. If that is a list, going through it once is paid for."""
        node = self.guards.added_to(node)
        code = self.reference(node)
        if not is_tuple(node.type):
            return code
        known = self.known(node)
        if known:
            self.meter.add(items_in(known[0]))
        elif node.op in HANDS_ON_A_LIST or self._is_worth_memoising(node):
            return self.each_within(node, code, 1)
        return code

    def each_within(self, items: Node, code: str, work: int) -> str:
        if is_nested(items.type):
            return self.meter.paying("each_within", code, work + 5)
        return self.meter.for_each(items, code, work)

    def reference(self, node: Node) -> str:
        """Code for a value, where the items of a list will not be gone through."""
        node = self.guards.added_to(node)
        self.run.spend(COMPILE_WORK)
        known = self.known(node)
        if known:
            return self._literal(known[0])
        if self._is_worth_memoising(node):
            return self._memoised(node)
        if self._is_shared_by_moves(node):
            return self._once_for_a_choice(node)
        return self._unfolded(node)

    def _is_shared_by_moves(self, node: Node) -> bool:
        """Whether part of a tip's score is the same for several of the moves on offer."""
        if node.fixed:
            return False  # It holds a gap, and may be compiled outside the tip, as part of a fixed value.
        is_worth_it = node.size >= SMALLEST_MEMOISED and not is_tuple(node.type) and node.op != "scored"
        return is_worth_it and node.free < self.scored_picks

    def _once_for_a_choice(self, node: Node) -> str:
        """`once` is a dictionary that lasts while one tip scores the moves of one choice."""
        outer, self.scored_picks = self.scored_picks, node.free
        code = self._unfolded(node)
        self.scored_picks = outer
        key = "(" + ", ".join([self.named(object()), *(f"v{local}" for local in sorted(node.free))]) + ")"
        return f"(once[{key}] if {key} in once else once.setdefault({key}, {code}))"

    def _literal(self, value: Any) -> str:
        if items_in(value) > LONGEST_LITERAL or len(repr(value)) > LONGEST_LITERAL:
            return self.named(value)
        self.run.spend(COMPILE_WORK * items_in(value) // 8)
        return f"({value!r})"

    def _memoised(self, node: Node) -> str:
        """A game's work must not depend on what earlier games have left in a memo."""
        payments = self.meter.payments
        code, work = self.meter.weigh(self._unfolded, node)
        pays_as_it_goes = self.meter.payments != payments
        key = ", ".join(f"v{local}" for local in sorted(node.free))
        free = {part.value: part for part in node.walk() if _is_free_in(part, node)}.values()
        kinds = [local.type for local in free]
        if pays_as_it_goes and kinds == [PILE] and (table := self._for_each_pile(key, code, work)):
            self.meter.payments = payments
            self.meter.add(LOOKUP_WORK)
            name = self.named(table)
            return f"({name}[{key}] if {key} in {name} else {code})"  # For any other pile, it meets its gap.
        if pays_as_it_goes:
            self.meter.add(work)
            key = f"({self.named(object())}, {key})"
            return f"(X.memos[{key}] if {key} in X.memos else remember_in_run(X, {key}, {code}))"
        memo, key = self.named({}), f"({key})"
        keys = prod(map(self.number_of, free))
        if keys <= self._prepaid_room and keys * work <= MOST_PREPAID_WORK:
            self._prepaid_room -= keys
            self.run.spend(int(keys * work))
            self.meter.add(LOOKUP_WORK)
            return f"({memo}[{key}] if {key} in {memo} else {memo}.setdefault({key}, {code}))"
        self.meter.add(work)
        return f"({memo}[{key}] if {key} in {memo} else remember({memo}, {key}, {code}))"

    def number_of(self, value: Node) -> float:
        """How many values it can have."""
        kind = value.type
        if kind.item == CARD and self.meter.longest(value) <= 2:
            return len(self.layout.deck) * (len(self.layout.deck) + 1)
        if kind == CARD:
            return len(self.layout.deck) + 1
        if kind == PILE:
            return len(self.layout.piles) if self.is_laid_out else inf
        return self.layout.key_count(kind) if kind in (PLAYER, SUIT, RANK) else inf

    def _for_each_pile(self, local: str, code: str, work: int) -> dict[int, Any] | None:
        """A value for each pile that has one, such as its neighbours, if that takes little work."""
        if not self.is_laid_out:
            return None
        with drawing_on(None):
            trial = Run(0)
        trial.allow(MOST_PREPAID_WORK)
        table = {}
        function = eval(_compiled(f"lambda X, {local}: {code}"), self.namespace)
        try:
            for pile in self.layout.piles:
                trial.spend(work)
                try:
                    table[pile] = function(trial, pile)
                except GapError as gap:
                    if gap.kind == "limit":
                        raise
                trial.spend(KEPT_ITEM_WORK * items_in(table.get(pile)))
        except GapError:
            return None
        finally:
            self.run.spend(trial.work_done + len(code) * COMPILE_WORK // 10)
        return table

    def _is_worth_memoising(self, node: Node) -> bool:
        """Whether the value depends only on locals, and takes longer to work out than to look up."""
        if node.reads_table or not node.free or node.size < SMALLEST_MEMOISED or node.op == "scored":
            return False
        for part in node.walk():
            if part.op == "meaning" and part.value in self.watched:
                return False
            if _is_free_in(part, node) and is_tuple(part.type):
                return False
        return True

    def _unfolded(self, node: Node) -> str:
        self.meter.add(OPS[node.op].work)
        if node.op in TEMPLATES:
            return self._fill(TEMPLATES[node.op], *(self._argument(node, arg) for arg in node.args))
        if node.op in SELF_PAYING:
            return self._self_paying(node)
        code: str = getattr(self, f"emit_{node.op}")(node, *node.args)
        return code

    def _self_paying(self, node: Node) -> str:
        arguments = list(map(self.code, node.args))
        if node.op in ("runs_by", "adding_to", "sorted_by"):
            arguments.append("bytes" if node.args[-1].type.item == CARD else "tuple")
        return self.meter.paying(node.op, *arguments)

    def _argument(self, node: Node, arg: Node) -> str:
        """An operation that reads a card's rank or suit needs a card that can be seen."""
        code = self.code(arg)
        if arg.type != CARD or not self.cards_may_be_hidden or not OPS[node.op].reads & CARD_TRAITS:
            return code
        if arg.op == "local":
            return f"({code} if {code} != {state.UNSEEN} else hidden())"
        self.meter.add(3)
        return f"seen({code})"

    def _fill(self, template: str, *arguments: str) -> str:
        if template.count("{0}") > 1 and len(arguments[0]) > LONGEST_REPEATED:
            return f"(lambda first: {template.format('first', *arguments[1:])})({arguments[0]})"
        return template.format(*arguments)

    def named(self, value: object) -> str:
        name = f"DATA_{len(self.namespace)}"
        self.namespace[name] = value
        return name

    def test(self, node: Node) -> str:
        """Code that is only tested, and so need not be a bool."""
        self.meter.add(1)
        if node.op == "truth":
            return self.reference(node.args[0])
        if node.op in ("and", "or") and not node.fixed:
            return self._chain(node, self.test)
        return self.code(node)

    def _chain(self, node: Node, write: Callable[[Node], str]) -> str:
        first, *others = node.args
        tests = [write(first), *(self.meter.if_reached(write, test) for test in others)]
        return "(" + f" {node.op} ".join(tests) + ")"

    def sequence(self, node: Node) -> str:
        """Code for a list that may be of any kind. The caller pays for going through it."""
        node = self.guards.added_to(node)
        if node.op == "meaning" and node.value not in self.watched:
            return self.sequence(node.args[0])
        if node.op == "having" and node.reads_table:
            return self._having(*node.args)
        if node.op == "comprehension" and node.reads_table:
            return self._listing(*node.args)
        return self.reference(node)

    def scanned(self, items: Node, work: int) -> str:
        """Code for a list, each of whose items will take this much work."""
        return self.meter.for_each(items, self.sequence(items), work)

    def _listing(self, item: Node, *clauses: Node, kind: Type | None = None) -> str:
        """What a comprehension gives: as a list of that kind, or else in whatever form is quickest."""
        item_code, written = self._weighed_loop(clauses, lambda: self.code(item))
        sifted = self.sieves.applied(written)
        loop = _comprehension(item_code, sifted)
        if _is_bound_by(item, clauses[0]) and len(sifted) == 1 < len(written):
            return sifted[0].code
        items = (
            self.meter.paying("nested", f"({loop})") if is_tuple(item.type) else self.limited(loop, clauses)
        )
        return self._as(kind, items) if kind else items

    def _gathered(self, item: str, written: Sequence[Clause], clauses: Sequence[Node]) -> str:
        return self.limited(_comprehension(item, self.sieves.applied(written)), clauses)

    def limited(self, loop: str, clauses: Sequence[Node]) -> str:
        """A list of what a loop gives, stopped before it can fill the memory."""
        if sum(clause.op == "bind" for clause in clauses) < 2:
            return f"[{loop}]"
        most = self.meter.most_turns(clauses)
        if most > MAX_NESTED_ITEMS:
            return f"gather({loop})"
        return f"[{loop}]" if most < MAX_LIST else f"short([{loop}])"

    def loop(self, clauses: Sequence[Node], write_item: Callable[[], str]) -> str:
        """The inside of a comprehension that runs to its end."""
        item, written = self._weighed_loop(clauses, write_item)
        return _comprehension(item, self.sieves.applied(written))

    def _weighed_loop(
        self, clauses: Sequence[Node], write_item: Callable[[], Written]
    ) -> tuple[Written, list[Clause]]:
        """It is written from the innermost turn outwards, to weigh each."""
        meter, written = self.meter, []
        for clause in clauses:
            if clause.op == "bind":
                meter.note_binding(clause)
        item, work = meter.weigh(write_item)
        for clause in reversed(clauses):
            if clause.op == "bind":
                binding, work = meter.weigh(self._binding, clause, work + OPS["bind"].work)
                written.append(binding)
            else:
                if work > MOST_UNMETERED // 2:
                    written.append(Clause(clause, meter.paying("charge", work), pays=True))
                    work = 0
                test, test_work = meter.weigh(self._part, self.test, clause)
                written.append(test)
                work += test_work
        meter.add(work + OPS["comprehension"].work)
        return item, written[::-1]

    def _binding(self, clause: Node, work: int) -> Clause:
        items = clause.args[0]
        return Clause(clause, self.sequence(items), self.meter.price(items, work))

    def _part(self, write: Callable[[Node], str], node: Node) -> Clause:
        """A test or a value that a loop works out at each turn."""
        payments = self.meter.payments
        code = write(node)
        return Clause(node, code, pays=self.meter.payments != payments)

    def allowed_cards(self, clauses: Sequence[Node]) -> str | None:
        """The cards that a move's one pick and its test allow, where that needs no loop in Python.

        A test that reads only the card and kept values, as following suit does, is tried once on the whole
        pack for each setting of those values. Tracing does without, because it must notice an unseen card.
        """
        if not clauses or clauses[0].type != CARD or clauses[2:]:
            return None
        cards = self.code(clauses[0].args[0])
        if len(clauses) == 1:
            return cards
        test = clauses[1]
        if self.layout.deck.has_gaps:
            return None
        if self.traced or self.guards.are_needed or not all(map(_is_simple_test, test.ops)):
            return None
        kept = [part for part in test.walk() if part.op == "variable"]
        if any(part.args or is_tuple(part.type) for part in kept):
            return None
        passes, work = self.meter.weigh(self._part, self.test, test)
        if passes.pays:
            return None
        self.meter.add(work * len(self.layout.deck) // 4)  # The memo spares most of it.
        memo, key = self.named({}), "(" + ", ".join(map(self.code, kept)) + ")"
        card = f"v{clauses[0].value}"
        failing = f"bytes([{card} for {card} in {self.emit_all_cards(test)} if not {passes.code}])"
        # A comprehension in the calling function would make all its uses of `S` slower.
        find = self.named(eval(_compiled(f"lambda S, X: {failing}"), self.namespace))
        known, found = f"{memo}[{key}] if {key} in {memo}", f"remember({memo}, {key}, {find}(S, X))"
        if _is_look_up(cards):  # With no cards, the test is not tried, and so meets no gap.
            return f"{cards}.translate(None, {known} else {cards} and {found})"
        return self._fill("({0} and {0}.translate(None, {1}))", cards, f"{known} else {found}")

    def address(self, node: Node) -> str:
        """The slot of a kept value."""
        layout = self.layout
        start = (layout.memory_slots.get(node.value) or layout.slots[node.value]).start
        return f"{start} + {self.code(node.args[0])}" if node.args else str(start)

    def _holder(self, node: Node) -> str:
        return "X.memory" if node.value in self.layout.memory_slots else "S"

    def _as(self, kind: Type, items: str) -> str:
        return f"bytes({items})" if kind.item == CARD else f"tuple({items})"

    def _built(self, kind: Type, items: str) -> str:
        """A new list of these items, within the limit for a list of lists."""
        if kind.item and is_tuple(kind.item):
            items = self.meter.paying("nested", items)
        return self._as(kind, items)

    def stretch(self, piles: Node) -> range | None:
        """The slots of these piles, if they are fixed and lie together."""
        slots = (self.known(piles) or [()])[0]
        together = range(slots[0], slots[0] + len(slots)) if slots else None
        return together if together and tuple(together) == slots else None

    def _contents(self, piles: Node) -> str:
        slots = self.stretch(piles)
        if not slots:
            scanned, known = self.scanned(piles, 4), self.known(piles)
            if known and 1 < len(known[0]) <= MOST_UNMETERED // 4:
                return f"{self.named(itemgetter(*known[0]))}(S)"
            return f"map(S.__getitem__, {scanned})"
        self.meter.add(len(slots))
        return f"S[{slots.start}:{slots.stop}]"

    def _trait_masks(self, traits: Node) -> str:
        known = self.known(traits)
        if not known:
            self.meter.add(25)
            return f"trait_masks({self.code(traits)})"
        return self.named(self.runtime.trait_masks(known[0]))

    def emit_constant(self, node: Node) -> str:
        return "card_of(None, None)"  # Every other constant is known: this one is not in the pack.

    def emit_local(self, node: Node) -> str:
        return f"v{node.value}"

    def emit_players(self, node: Node) -> str:
        return repr(tuple(range(self.layout.key_count(node.type.item))))

    emit_teams = emit_players

    def emit_team(self, node: Node, player: Node) -> str:
        return f"({self.code(player)} % {self.layout.teams})"

    def emit_share(self, node: Node, zone: Node, key: Node) -> str:
        slots = tuple(self.layout.slots[zone.value])
        size = len(slots) // self.layout.key_count(key.type)
        self.meter.add(size)
        shares = [slots[start : start + size] for start in range(0, len(slots), size)]
        return f"{self.named(shares)}[{self.code(key)}]"

    def emit_in_use(self, node: Node, piles: Node) -> str:
        return f"tuple([pile for pile in {self.scanned(piles, 2)} if S[pile]])"

    def emit_suits(self, node: Node) -> str:
        return repr(tuple(sorted(set(self.layout.deck.suits) - {LACKING})))

    def emit_ranks(self, node: Node) -> str:
        return repr(tuple(sorted(set(self.layout.deck.ranks) - {LACKING})))

    def emit_fetch(self, node: Node, named: Node) -> str:
        return f"fetch(S, {self.scanned(named, len(self.layout.deck))}, {node.value})"

    def emit_this_pack(self, node: Node) -> str:
        return str(PACKS.index(self.layout.deck.kind))

    def emit_all_cards(self, node: Node) -> str:
        return repr(bytes(range(len(self.layout.deck))))

    def emit_zone(self, node: Node) -> str:
        slots = self.layout.slots[node.value]
        return repr(tuple(slots) if node.type.item else slots.start)

    def emit_variable(self, node: Node, *key: Node) -> str:
        return self._unless_secret(node, f"{self._holder(node)}[{self.address(node)}]")

    def _unless_secret(self, node: Node, code: str) -> str:
        return f"not_secret({code})" if self.cards_may_be_hidden and node.value in self.secrets else code

    def emit_entries(self, node: Node) -> str:
        slots = self.layout.memory_slots.get(node.value) or self.layout.slots[node.value]
        entries = self._unless_secret(node, f"{self._holder(node)}[{slots.start}:{slots.stop}]")
        if node.type.item == CARD and self.guards.are_needed:
            entries = f"all_set({entries})"
        return self._built(node.type, entries)

    def emit_need(self, node: Node, value: Node) -> str:
        return self._fill(f"({{0}} if {{0}} is not None else unset({node.value!r}))", self.code(value))

    def emit_meaning(self, node: Node, body: Node) -> str:
        code = self.code(body)
        return (
            f"(X.watcher.was_used({self.rule_index[node.value]}) or {code})"
            if node.value in self.watched
            else code
        )

    def emit_list(self, node: Node, *items: Node) -> str:
        self.meter.add(len(items))
        codes = [self.code(item) for item in items]
        if node.type.item == CARD and len(codes) == 1:
            return f"ONE[{codes[0]}]"
        listed = "(" + "".join(f"{code}, " for code in codes) + ")"
        return self._built(node.type, listed) if node.type.item == CARD or is_nested(node.type) else listed

    def emit_comprehension(self, node: Node, item: Node, *clauses: Node) -> str:
        return self._listing(item, *clauses, kind=None if item.op == "scored" else node.type)

    def emit_index(self, node: Node, items: Node, index: Node) -> str:
        if is_keyed_pile(node):
            return f"({self.layout.slots[items.value].start} + {self.code(index)})"
        if self.known(index) in ((0,), (-1,)):
            return f"({self.reference(items)} or no_items())[{self.code(index)}]"
        if index.op == "negate" and index.args[0].fixed:
            return f"at({self.code(items)}[::-1], {self.code(index.args[0])} - 1)"
        listed, place = self.reference(items), self.code(index)
        known = self.known(items)
        if known:
            return f"{self.named(Memo(partial(self.runtime.at, known[0])))}[{place}]"
        checked = f"at({listed}, {place})"
        if _is_look_up(listed) and _is_look_up(place):
            return f"({listed}[{place}] if 0 <= {place} < len({listed}) else {checked})"
        return checked

    def emit_and(self, node: Node, *tests: Node) -> str:
        return self._chain(node, self.code)

    emit_or = emit_and

    def emit_not(self, node: Node, value: Node) -> str:
        return f"(not {self.test(value)})"

    def emit_either(self, node: Node, test: Node, first: Node, second: Node) -> str:
        then, otherwise = (self.meter.if_reached(self.code, value) for value in (first, second))
        return f"({then} if {self.test(test)} else {otherwise})"

    def emit_times(self, node: Node, left: Node, right: Node) -> str:
        product = f"({self.code(left)} * {self.code(right)})"
        only_turns_round = self.known(left) in ((1,), (-1,))  # As a linked "highest" or "lowest" does.
        is_safe = only_turns_round or (self._is_small(left) and self._is_small(right))
        return product if is_safe else f"bounded{product}"

    def _is_small(self, number: Node) -> bool:
        """Whether the product of two such numbers is surely within the limit."""
        known = self.known(number)
        return abs(known[0]) <= MAX_LIST if known else number.bare.type == TRUTH or number.bare.op == "len"

    def emit_compare(self, node: Node, left: Node, right: Node) -> str:
        operator = node.value
        if right.op == "constant" and right.value is None and not left.fixed:
            operator = {"==": "is", "!=": "is not"}.get(operator, operator)
        return f"({self.code(left)} {operator} {self.code(right)})"

    def emit_len(self, node: Node, items: Node) -> str:
        return f"len({self.sequence(items)})"

    def emit_sum(self, node: Node, items: Node) -> str:
        if items.bare.op != "comprehension" or not items.reads_table:
            return f"sum({self.code(items)})"
        while items.op == "meaning" and items.value not in self.watched:
            items = items.args[0]
        if items.op == "meaning":
            return f"sum({self.sequence(items)})"
        item, *clauses = items.args
        term, written = self._weighed_loop(clauses, lambda: self._part(self.code, item))
        total = self.sieves.call_scores("total", written, term)
        return total or f"sum({self._gathered(term.code, written, clauses)})"

    def emit_range(self, node: Node, stop: Node) -> str:
        return self.meter.paying("span", 0, self.code(stop))

    def emit_range_from(self, node: Node, start: Node, stop: Node) -> str:
        return self.meter.paying("span", self.code(start), self.code(stop))

    def emit_choose(self, node: Node, count: Node, items: Node) -> str:
        return self.meter.paying("choose", self.code(count), self.code(items))

    def emit_join(self, node: Node, first: Node, second: Node) -> str:
        joined = f"({self.code(first)} + {self.code(second)})"
        if self.meter.longest(first) + self.meter.longest(second) >= MAX_LIST:
            joined = f"short{joined}"
        return self._built(node.type, joined) if node.type.item and is_tuple(node.type.item) else joined

    def emit_pile_of(self, node: Node, card: Node) -> str:
        self.meter.add(len(self.layout.piles))
        return f"pile_of(S, {self.code(card)})"

    def emit_face_up(self, node: Node, pile: Node) -> str:
        slot = self.code(pile)
        if _is_look_up(slot):
            not_turned_down = f"S[{slot}].translate(None, S[{state.TURNED_DOWN}])"
            return f"(b'' if PLACE[{slot}].face == {FACE_DOWN} else {not_turned_down})"
        return f"face_up(S, {slot})"

    def emit_filled(self, node: Node, piles: Node) -> str:
        return f"tuple(map(bool, {self._contents(piles)}))"

    def emit_any(self, node: Node, items: Node) -> str:
        if items.op == "comprehension":
            return self._search(node.op, *items.args)
        return f"{node.op}({self._contents(items.args[0]) if items.op == 'filled' else self.code(items)})"

    emit_all = emit_any

    def _search(self, any_or_all: str, test: Node, *clauses: Node) -> str:
        """A loop that stops at the first item that settles it."""
        settles, written = self._weighed_loop(clauses, lambda: self._part(self.test, test))
        loop = f"{any_or_all}({_comprehension(settles.code, written)})"
        if any_or_all == "any":
            return self.sieves.call("any", written[0], [*written[1:], settles]) or loop
        fails = settles._replace(code=f"not {settles.code}")
        any_fails = self.sieves.call("any", written[0], [*written[1:], fails])
        return f"(not {any_fails})" if any_fails else loop

    def emit_cards(self, node: Node, piles: Node) -> str:
        contents, slots = self._contents(piles), self.stretch(piles)
        cards = f"b''.join({contents})"
        if slots:
            cards = self.joined_already.get(slots) or joined(slots)
        return cards if piles.bare.op == "zone" else f"short({cards})"  # A list can name a pile many times.

    def emit_tops(self, node: Node, piles: Node) -> str:
        contents, slots = self._contents(piles), (self.known(piles) or [()])[0]
        if 0 < len(slots) < FEWEST_TOPS_IN_A_LOOP:
            return "(" + " + ".join(f"S[{slot}][-1:]" for slot in slots) + ")"
        return f"bytes([pile[-1] for pile in {contents} if pile])"

    def emit_the(self, node: Node, items: Node) -> str:
        return f"the({self.sequence(items)}, {node.type.name!r})"

    def emit_having(self, node: Node, order: Node, scores: Node) -> str:
        return self._as(node.type, self._having(order, scores))

    def _having(self, order: Node, scores: Node) -> str:
        way = self.code(order)
        if not order.fixed or not self._scores_its_cards(scores):
            return f"having({way}, {self.code(scores)})"
        scored, *clauses = scores.args
        self.meter.add(OPS[scores.op].work)

        def write_score() -> Clause:
            self.meter.add(OPS[scored.op].work)
            return self._part(self.code, scored.args[1])

        score, written = self._weighed_loop(clauses, write_score)
        highest = self.sieves.call_scores("highest", written, score._replace(code=f"{way} * {score.code}"))
        pair = f"(v{clauses[0].value}, {score.code})"
        return highest or f"having({way}, {self._gathered(pair, written, clauses)})"

    def _scores_its_cards(self, scores: Node) -> bool:
        """Whether this is a loop, run afresh each time, that scores each card of a list."""
        if scores.op != "comprehension" or not scores.reads_table or self._is_shared_by_moves(scores):
            return False
        scored, binding, *_ = scores.args
        return binding.type == CARD and _is_bound_by(scored.args[0], binding)

    def emit_alike(self, node: Node, traits: Node, first: Node, second: Node) -> str:
        table = self._trait_masks(traits)
        cards = self._argument(node, first), self._argument(node, second)
        return self._fill("({0}[{1}] & {0}[{2}] != 0)", table, *cards)

    def emit_all_alike(self, node: Node, traits: Node, cards: Node) -> str:
        masks, group, known = self._trait_masks(traits), self.scanned(cards, 2), self.known(traits)
        if known and self.meter.longest(cards) <= 2:  # Larger groups are seldom met twice.
            return f"{self.named(self.runtime.alike_groups(known[0]))}[{as_bytes(cards, group)}]"
        return f"all_alike({masks}, {group})"

    def emit_next(self, node: Node, player: Node, side: Node) -> str:
        return f"(({self.code(player)} + {self.code(side)}) % {self.layout.key_count(PLAYER)})"
