"""Find each condition in a rule's mechanics, with the names and links that could tie it to words."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from cardprint.language.conditions.guards import Protected, is_guard, is_needed
from cardprint.language.conditions.polarity import is_negative, is_ordering
from cardprint.language.conditions.written import Written
from cardprint.language.model import Condition, ConditionPlace, Rule
from cardprint.language.scope import Declarations, Reading
from cardprint.language.tree import CARD, NUMBER, PILE, TRUTH, Node, node

# A rule of one of these kinds has a condition of that name, with no mechanics of its own.
KINDS_WITH_A_CONDITION = ("otherwise", "stuck", "circling")

Found = Iterator[tuple[str, Condition]]  # Each with the rule that must state it.


@dataclass(frozen=True)
class _Context:
    rule: str  # The rule whose sentence must state what is found here.
    place: ConditionPlace
    protected: Protected = field(default_factory=Protected)
    name: str | None = None
    is_negated: bool = False
    shown: Node | None = None  # What to quote for the whole of a negation or a definition.
    is_action: bool = False  # This value is not part of any test.
    needs_cards: bool = False  # The piles in this list are of no use unless they have cards.


def with_conditions(rules: list[Rule], declared: Declarations) -> list[Rule]:
    """A condition inside a definition belongs to the rule that defines it, and is listed once."""
    finder = _Finder(rules, declared)
    found: dict[str, dict[object, Condition]] = {rule.id: {} for rule in rules}

    def add(conditions: Found) -> None:
        for owner, condition in conditions:
            written = finder.written.tree(condition.tests[0]) if condition.tests else None
            key = (written or condition.text, condition.name)
            if key in found[owner]:
                condition = replace(found[owner][key], tests=found[owner][key].tests + condition.tests)
            found[owner][key] = condition

    for rule in rules:
        add(finder.in_rule(rule))
    # An author may also name something that would need no words of its own. The outermost comes last.
    for value, (owner, name) in reversed(declared.named.items()):
        is_listed = any(condition.name == name for condition in found[owner].values())
        if not is_listed and (value not in declared.named_aside or not finder.rules[owner].acts):
            add(finder.split(value, _Context(owner, "do")))
    return [
        replace(
            rule, conditions=tuple(found[rule.id].values()), tests_left_out=tuple(finder.tests_left_out(rule))
        )
        for rule in rules
    ]


class _Finder:
    def __init__(self, rules: list[Rule], declared: Declarations) -> None:
        self.rules = {rule.id: rule for rule in rules}
        self.declared = declared
        self.written = Written(declared)

    def in_rule(self, rule: Rule) -> Found:
        if rule.kind in KINDS_WITH_A_CONDITION:
            yield rule.id, Condition((), "when", rule.kind, rule.file, rule.line, rule.kind, is_negative=True)
        protected = self.protected_by_when(rule)
        for index, clause in enumerate(rule.bindings):
            later = (*rule.bindings[index + 1 :], *filter(None, [rule.when]))
            pick = node("local", clause.type, value=clause.value)
            needs_cards = clause.type == PILE and is_needed(pick, replace(protected, values=later))
            yield from self.in_list(clause.args[0], _Context(rule.id, "pick", needs_cards=needs_cards))
        if rule.each:
            yield from self.in_list(rule.each, _Context(rule.id, "pick"))
        if rule.when:
            yield from self.split(rule.when, _Context(rule.id, "when", protected))
        if rule.do and rule.kind != "tip":
            yield from self.in_actions(rule.do, _Context(rule.id, "do"))
        for preference in rule.preferences:
            yield from self.in_score(preference.score, _Context(rule.id, "score"))

    def protected_by_when(self, rule: Rule) -> Protected:
        hanging = [each for each in self.rules.values() if each.anchor == rule.id and each.kind != "after"]
        earlier = tuple(part for each in hanging for part in (each.when, each.do) if part)
        return Protected((), rule.do.args if rule.do else (), earlier, rule.is_move)

    def in_list(self, items: Node, context: _Context) -> Found:
        """The filters that decide what a player may pick."""
        if items.op == "meaning":
            context = replace(context, rule=items.value)
        if items.op in ("tops", "cards"):
            context = replace(context, needs_cards=True)
        if items.op == "either" and items.type != NUMBER:
            yield from self.split(items.args[0], context)
            parts = items.args[1:]
        elif items.op == "comprehension":
            yield from self.in_filters(items, context)
            yield from self.in_value(items.args[0], context)
            parts = self.written.sources(items)
        else:
            parts = items.args
        for part in parts:
            yield from self.in_list(part, context)

    def in_filters(self, items: Node, context: _Context) -> Found:
        filters = self.written.filters(items)
        item = items.args[0]
        if context.needs_cards and item.type == PILE:
            item = node("top", CARD, item)
        context = replace(context, protected=Protected((*filters, item)))
        for test in filters:
            yield from self.split(test, context)

    def in_actions(self, action: Node, context: _Context) -> Found:
        if action.op == "if" and _only_counts(action):
            return
        if action.op == "if":
            has_else = bool(action.args[2].args)
            protected = Protected() if has_else else Protected((), action.args[1].args)
            yield from self.split(action.args[0], replace(context, protected=protected))
            parts = action.args[1:]
        elif action.op == "either":
            yield from self.split(action.args[0], replace(context, protected=Protected(action.args[1:2])))
            parts = action.args[1:]
        elif action.op in ("meaning", "comprehension"):
            yield from self.in_value(action, replace(context, is_action=True))
            parts = ()
        else:
            parts = action.args
        for part in parts:
            yield from self.in_actions(part, context)

    def in_value(self, value: Node, context: _Context) -> Found:
        """A list's one filter only says which items are meant. With more tests, each is a condition."""
        if self.declared.format == 1 or not value.holds("comprehension") or self.written.is_can(value):
            return
        origin, filters = self.declared.origins.get(value), self.written.filters(value)
        is_here = origin and origin.rule == context.rule and not (context.is_action and origin.is_defined)
        parts = list(value.args)
        if is_here and (self.written.are_conditions(filters) or self.leaves_out_a_link(filters, context)):
            yield from self.in_filters(value, _Context(context.rule, context.place))
            parts = [part for part in parts if part not in filters]
        for part in parts:
            yield from self.in_value(part, context)

    def leaves_out_a_link(self, filters: tuple[Node, ...], context: _Context) -> bool:
        """As in "all but the hearts". Inside a test, that "not" counts towards the whole."""
        if not context.is_action or not filters or not is_negative(filters[0], self.written):
            return False
        return any(
            part in self.declared.link_nodes for part in self.written.own_parts(filters[0], context.rule)
        )

    def in_score(self, score: Node, context: _Context) -> Found:
        """The terms of a tip's score: each is a reason to like a move."""
        name = self.written.name(score)
        is_own_definition = score.op == "meaning" and score.value == context.rule
        if not name and (score.op in ("add", "subtract", "negate") or is_own_definition):
            for term in score.args:
                yield from self.in_score(term, context)
        elif not name and score.op == "either":
            for term in score.args:
                if term.op != "constant" and not (term.op == "negate" and term.fixed):
                    yield from self.in_score(term, context)
        else:
            yield context.rule, self.leaf(score, replace(context, name=name))

    def split(self, test: Node, context: _Context) -> Found:
        """Take a test apart at each `and`, `or` and `not`, as the author wrote them."""
        if name := self.written.name(test):
            context = replace(context, name=name)
        parts = self.written.parts(test)
        if test.op == "meaning":
            yield from self.in_definition(test, context)
        elif test.op == "not" and isinstance(self.written.tree(test), ast.UnaryOp):
            inner = replace(context, is_negated=not context.is_negated, shown=context.shown or test)
            yield from self.split(test.args[0], replace(inner, protected=Protected()))
        elif len(parts) > 1 or (parts[0] is not test and self.written.are_conditions(parts)):
            yield from self.in_parts(test, parts, context)
        else:
            yield context.rule, self.leaf(test, context)
            for part in test.args:
                yield from self.in_value(part, context)

    def in_parts(self, test: Node, parts: tuple[Node, ...], context: _Context) -> Found:
        items = self.written.quantified(test)
        joint = items.args[0].op if items else test.op
        if joint in ("or", "either"):
            protected = Protected()
        elif items or context.name in self.stated_names(context.rule):
            # Words for one test may cover a guard for that test, and for nothing else.
            protected = Protected(parts)
        else:
            protected = replace(context.protected, values=(*context.protected.values, *parts))
        if items:
            for source in self.written.sources(items):
                yield from self.in_value(source, context)
        # A `not` before a bracket is one negation, however many tests the bracket holds.
        unsaid = self.rules[context.rule].unsaid
        stated = [part for part in parts if self.written.name(part) not in unsaid]
        first = next((part for part in stated if not is_guard(part, protected)), parts[0])
        for part in parts:
            is_negated = context.is_negated and part is first
            yield from self.split(
                part, replace(context, protected=protected, is_negated=is_negated, shown=None)
            )

    def stated_names(self, rule: str) -> list[str]:
        return [*self.declared.phrases[rule], *self.declared.links[rule], *self.rules[rule].unsaid]

    def in_definition(self, use: Node, context: _Context) -> Found:
        """One that serves elsewhere too would outlive this use, so the use needs words of its own."""
        body = use.args[0]
        if use.value == context.rule and self.is_only_use(use):
            inner = list(self.split(body, context))
            yield from inner
            if context.name and all(each.name != context.name or each.is_guard for _, each in inner):
                yield context.rule, self.leaf(use, context)
            return
        yield context.rule, self.leaf(use, context)
        # A sentence that defines one simple test states it by being there.
        if use.type == TRUTH and self.written.are_conditions((body,)):
            yield from self.split(body, _Context(use.value, context.place))
        else:
            yield from self.in_value(
                body, _Context(use.value, context.place) if use.type == TRUTH else context
            )

    def is_only_use(self, use: Node) -> bool:
        tree = self.written.tree(use)
        called = tree.func if isinstance(tree, ast.Call) else tree
        if not isinstance(called, ast.Name):
            return False
        readings = self.readings((use.value, called.id))
        if self.may_be_borrowed(called.id):
            readings = [each for each in readings if each.rule == use.value]
        return all(tree in each.route for each in readings)

    def may_be_borrowed(self, name: str) -> bool:
        """A move's own test, such as fits(card, pile). `tests_left_out` shows if the move drops it."""
        definition, body = self.declared.definitions[name], self.declared.bodies.get(name)
        is_test = body is not None and body.type == TRUTH
        return is_test and bool(definition.parameters and self.rules[definition.rule].bindings)

    def tests_left_out(self, rule: Rule) -> Iterator[str]:
        """The yes-or-no definitions that its words state, and that only other rules go by."""
        for name in filter(self.may_be_borrowed, rule.definitions):
            if all(each.rule != rule.id for each in self.declared.readings[rule.id, name]):
                parts = self.written.own_parts(self.declared.bodies[name], rule.id)
                if any(part in self.declared.link_nodes or part in self.declared.named for part in parts):
                    yield name

    def is_read_only_in(self, test: Node, target: tuple[str, str]) -> bool:
        """Whether a link would be left unused if the test were taken out."""
        tree = self.written.tree(test)
        inside = set(ast.walk(tree)) if tree else set()
        return all(inside.intersection(each.route) for each in self.readings(target))

    def readings(self, target: tuple[str, str]) -> list[Reading]:
        """Tips and examples cannot keep alive what a rule of play has stopped using."""
        readings = self.declared.readings.get(target, [])
        return [each for each in readings if not each.is_aside] if self.rules[target[0]].acts else readings

    def leaf(self, test: Node, context: _Context) -> Condition:
        origin = self.declared.origins.get(context.shown or test)
        parts = self.written.own_parts(test, context.rule)
        links = {self.declared.link_nodes[part] for part in parts if part in self.declared.link_nodes}
        named = {(context.rule, name) for name in self.declared.links[context.rule] if name == context.name}
        return Condition(
            tests=(test,),
            place=context.place,
            text=ast.unparse(origin.tree) if origin else "",
            file=origin.text.file if origin else "",
            line=origin.text.line + origin.tree.lineno - 1 if origin else 0,
            name=context.name,
            links=frozenset(links),
            own_links=frozenset(
                link for link in links | named if self.is_read_only_in(context.shown or test, link)
            ),
            is_guard=is_guard(test, context.protected),
            is_negative=context.is_negated != is_negative(test, self.written),
            is_ordering=is_ordering(test, self.written),
        )


def _only_counts(statement: Node) -> bool:
    return all(action.op == "count" for branch in statement.args[1:] for action in branch.args)
