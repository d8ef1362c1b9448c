"""Resolve and type an expression, giving a checked tree."""

import ast
from dataclasses import replace

from cardprint.common.errors import InputError, did_you_mean
from cardprint.common.yaml_tree import Text
from cardprint.language import limits, shorthand
from cardprint.language.hints import EMPTINESS, for_unknown_name
from cardprint.language.lexicon import COMPARISON
from cardprint.language.model import MOVE_KINDS
from cardprint.language.operands import Operands
from cardprint.language.ops import SCORES
from cardprint.language.scope import Origin, Scope
from cardprint.language.syntax import parse_expression, too_deep
from cardprint.language.tree import (
    CARD,
    CARDS,
    NUMBER,
    TRUTH,
    Node,
    Type,
    all_of,
    constant,
    list_of,
    node,
)
from cardprint.language.typing_rules import as_list, convert, plain
from cardprint.language.vocabulary import ACTIONS, ATTRIBUTES, FUNCTIONS, NAMES, takes_one_value

ARITHMETIC = {
    ast.Add: "add",
    ast.Sub: "subtract",
    ast.Mult: "times",
    ast.FloorDiv: "divide",
    ast.Mod: "remainder",
    ast.Pow: "power",
}
MAX_CLAUSES = 6


def check_expression(text: Text, scope: Scope, wanted: Type | None = None) -> Node:
    checker, tree = Expressions(text, scope), parse_expression(text)
    return checker.typed(tree, wanted) if wanted else checker.value(tree)


def check_condition(source: Text | dict[Text, Text], scope: Scope) -> Node:
    """One test, or several that must all hold, each under the name that ties it to words."""
    if isinstance(source, Text):
        return check_expression(source, scope, TRUTH)
    tests = []
    for name, text in source.items():
        if not text.strip():
            raise InputError(name.problem(f"'{name[:40]}' has no condition", "Write it after the colon."))
        checker = Expressions(text, scope)
        tests.append(checker.name_condition(name, checker.typed(parse_expression(text), TRUTH)))
    return all_of(tests)


def check_bindings(bindings: dict[Text, Text], scope: Scope) -> tuple[list[Node], Scope]:
    """What a move lets the player pick: each name ranges over a list, and may use those before it."""
    clauses: list[Node] = []
    for name, text in bindings.items():
        checker = Expressions(text, scope)
        if len(clauses) == MAX_CLAUSES:
            raise checker.fail(None, f"a move picks at most {MAX_CLAUSES} things", "Split it into two moves.")
        if clauses and clauses[-1].args[0].op == "some":
            raise checker.fail(None, "some(…) must be a move's last pick", "Move this pick above it.")
        source = parse_expression(text)
        clause, scope = checker.bind(name, source, checker.group(source))
        clauses.append(clause)
    return clauses, scope


class Expressions(Operands):
    def within(self, scope: Scope) -> "Expressions":
        return Expressions(self.text, scope)

    def value(self, tree: ast.expr) -> Node:
        result = self.any_value(tree)
        if result.type.name == SCORES.name:
            raise self.fail(tree, "{item: score for …} can only be given to having(…)")
        return result

    def any_value(self, tree: ast.expr) -> Node:
        read = getattr(self, f"read_{type(tree).__name__.lower()}")
        result: Node = read(tree)
        origin = Origin(self.text, tree, self.scope.rule, is_defined=bool(self.scope.expanding))
        self.declared.origins.setdefault(result, origin)
        self.declared.size += 1
        if result.depth > limits.MAX_NESTING:
            raise too_deep(self.text, tree)
        if result.size > limits.MAX_EXPRESSION_SIZE or self.declared.size > self.declared.most_size:
            raise self.fail(tree, "these mechanics are too large when written out", "Make them simpler.")
        return result

    def typed(self, tree: ast.expr, wanted: Type) -> Node:
        value = self.value(tree)
        converted = convert(value, wanted)
        if not converted:
            raise self.wrong_type(tree, value, wanted)
        self.declared.origins.setdefault(converted, self.declared.origins[value])
        if value in self.declared.named:
            self.declared.named.setdefault(converted, self.declared.named[value])
        return converted

    def wrong_type(self, tree: ast.expr, value: Node, wanted: Type | str) -> InputError:
        return self.fail(tree, f"'{ast.unparse(tree)}' is {value.type}, but {wanted} is needed here")

    def items(self, tree: ast.expr) -> Node:
        value = self.value(tree)
        items = as_list(value)
        if not items:
            raise self.wrong_type(tree, value, "a list or pile")
        return items

    def bind(self, name: str, source: ast.expr, items: Node | None = None) -> tuple[Node, Scope]:
        items = items or self.items(source)
        assert items.type.item
        local = self.declared.new_local(items.type.item)
        if name in self.scope.links or name in self.declared.names():
            raise self.fail(source, f"the name '{name}' is already in use", "Choose another name.")
        self.declared.twins.note_local(local, items)
        return node("bind", local.type, items, value=local.value), self.scope.adding({name: local})

    def group(self, tree: ast.expr) -> Node | None:
        """`some(n, cards)` or `some(least, most, cards)`, which only a whole pick can be."""
        if not isinstance(tree, ast.Call):
            return None
        if self.function_name(tree) != "some" or "some" in self.declared.definitions:
            return None
        if len(tree.args) not in (2, 3):
            hint = "Write some(n, cards) or some(least, most, cards)."
            raise self.fail(tree, "some(…) needs a number and some cards", hint)
        sizes = [self.typed(size, NUMBER) for size in tree.args[:-1]]
        return node("some", list_of(CARDS), sizes[0], sizes[-1], self.typed(tree.args[-1], CARDS))

    def read_name(self, tree: ast.Name) -> Node:
        name, scope = tree.id, self.scope
        if name in scope.locals:
            self.declared.locals_read |= scope.locals[name].free
            return scope.locals[name]
        if name in scope.links:
            return self.link(tree, scope.rule, name)
        if name in self.declared.zones:
            return self.zone(self.declared.zones[name])
        if name in self.declared.variables:
            return self.variable(tree, self.declared.variables[name])
        if name in self.declared.definitions:
            return self.expand(tree, name, [])
        if name in NAMES or name in scope.outcome_names:
            return NAMES.get(name) or scope.outcome_names[name]
        self.refuse_phrase_as_value(scope.rule, name)
        raise self.fail(tree, f"unknown name '{name}'", for_unknown_name(name, scope, scope.names()))

    def expand(self, tree: ast.expr, name: str, arguments: list[Node]) -> Node:
        """A definition written out where it is used, so that nothing can call itself."""
        definition = self.declared.definitions[name]
        if len(arguments) != len(definition.parameters):
            form = f"{name}({', '.join(definition.parameters)})".removesuffix("()")
            raise self.fail(tree, f"'{name}' is given {len(arguments)} values", f"Write it as {form}.")
        self.scope.note_reading(definition.rule, name, tree)
        parameters = dict(zip(definition.parameters, arguments, strict=True))
        body = check_expression(
            definition.body, self.entering(tree, name, definition.rule).adding(parameters)
        )
        self.declared.bodies.setdefault(name, body)
        return node("meaning", body.type, body, value=definition.rule)

    def read_attribute(self, tree: ast.Attribute) -> Node:
        owner = tree.value.id if isinstance(tree.value, ast.Name) else ""
        links = self.declared.links.get(owner)
        if links is not None and tree.attr in links:
            return self.link(tree, owner, tree.attr)
        if links is not None and owner not in self.scope.names():
            self.refuse_phrase_as_value(owner, tree.attr)
            raise self.fail(
                tree, f"the rule '{owner}' has no link '{tree.attr}'", did_you_mean(tree.attr, links)
            )
        if owner and owner not in self.scope.names():
            self.refuse_phrase_as_value(self.scope.rule, owner)
            known = [*self.scope.names(), *self.declared.links]
            raise self.fail(tree, f"unknown name '{owner}'", did_you_mean(owner, known))
        value = self.value(tree.value)
        attributes = ATTRIBUTES.get(value.type, {})
        if tree.attr not in attributes:
            hint = (
                EMPTINESS if "empty" in tree.attr else did_you_mean(tree.attr, [*attributes, *(links or ())])
            )
            raise self.fail(tree, f"{value.type} has no '{tree.attr}'", hint)
        return self.call(tree, tree.attr, [attributes[tree.attr]], [value])

    def read_subscript(self, tree: ast.Subscript) -> Node:
        name = tree.value.id if isinstance(tree.value, ast.Name) else ""
        if name not in self.scope.locals and not isinstance(tree.slice, ast.Slice):
            variable, zone = self.declared.variables.get(name), self.declared.zones.get(name)
            if variable and variable.key:
                return self.variable(tree, variable, self.typed(tree.slice, variable.key))
            if zone and zone.key and zone.has_several:
                return self.zone(zone, self.typed(tree.slice, zone.key))
        items = self.items(tree.value)
        assert items.type.item
        if not isinstance(tree.slice, ast.Slice):
            return node("index", items.type.item, items, self.typed(tree.slice, items.type.key or NUMBER))
        if tree.slice.step:
            raise self.fail(tree, "a slice cannot have a step", "Use reversed(…) to turn a list round.")
        ends = (tree.slice.lower, tree.slice.upper)
        bounds = [self.typed(end, NUMBER) if end else constant(None, NUMBER) for end in ends]
        return node("slice", plain(items.type), items, *bounds)

    def read_list(self, tree: ast.List) -> Node:
        if not tree.elts:
            raise self.fail(tree, "an empty list has no type", "Write no_cards, or test the list with 'not'.")
        kind = plain(self.value(tree.elts[0]).type)
        return node("list", list_of(kind), *(self.typed(item, kind) for item in tree.elts))

    def clauses(self, generators: list[ast.comprehension]) -> tuple[list[Node], "Expressions"]:
        if len(generators) > MAX_CLAUSES:
            raise self.fail(
                generators[0].iter, f"a list has at most {MAX_CLAUSES} 'for's", "Make it simpler."
            )
        clauses, inner = [], self
        for generator in generators:
            clause, scope = inner.bind(self.target_name(generator.target), generator.iter)
            inner = self.within(scope)
            clauses += [clause, *(inner.typed(test, TRUTH) for test in generator.ifs)]
        return clauses, inner

    def read_listcomp(self, tree: ast.ListComp | ast.GeneratorExp) -> Node:
        clauses, inner = self.clauses(tree.generators)
        item = inner.value(tree.elt)
        return node("comprehension", list_of(plain(item.type)), item, *clauses)

    read_generatorexp = read_listcomp

    def read_dictcomp(self, tree: ast.DictComp) -> Node:
        clauses, inner = self.clauses(tree.generators)
        item = inner.value(tree.key)
        scored = node("scored", item.type, item, inner.typed(tree.value, NUMBER))
        return node("comprehension", Type(SCORES.name, plain(item.type)), scored, *clauses)

    def read_ifexp(self, tree: ast.IfExp) -> Node:
        first, second = self.pair(tree, self.value(tree.body), self.value(tree.orelse))
        kind = plain(first.type) if plain(first.type) == plain(second.type) else NUMBER
        return node("either", kind, self.typed(tree.test, TRUTH), first, second)

    def read_boolop(self, tree: ast.BoolOp) -> Node:
        op = "and" if isinstance(tree.op, ast.And) else "or"
        return node(op, TRUTH, *(self.typed(value, TRUTH) for value in tree.values))

    def read_unaryop(self, tree: ast.UnaryOp) -> Node:
        op, kind = ("not", TRUTH) if isinstance(tree.op, ast.Not) else ("negate", NUMBER)
        operand = self.typed(tree.operand, kind)
        result = node(op, kind, operand)
        if op == "not" and operand in self.declared.named:
            self.declared.named[result] = self.declared.named[operand]
        return result

    def read_binop(self, tree: ast.BinOp) -> Node:
        left, right = self.value(tree.left), self.value(tree.right)
        lists = as_list(left), as_list(right)
        if isinstance(tree.op, ast.Add) and lists[0] and lists[1]:
            return node("join", plain(lists[0].type), *self.pair(tree, lists[0], lists[1]))
        if isinstance(tree.op, ast.Add | ast.Sub) and lists[0]:
            kind = plain(lists[0].type)
            others = convert(right, kind)
            if others and isinstance(tree.op, ast.Add):
                return node("join", kind, lists[0], others)
            if others:
                return node("without", kind, lists[0], self.declared.twins.every_copy(others))
        return node(ARITHMETIC[type(tree.op)], NUMBER, *self.numbers(tree, left, right))

    def read_compare(self, tree: ast.Compare) -> Node:
        values = [self.value(each) for each in (tree.left, *tree.comparators)]
        tests = [self.compare(tree, *each) for each in zip(values, tree.ops, values[1:], strict=False)]
        return all_of(tests)

    def read_call(self, tree: ast.Call) -> Node:
        name = self.function_name(tree)
        if name == "can":
            return self.can(tree)
        if name in self.declared.definitions:
            return self.expand(tree, name, [self.value(argument) for argument in tree.args])
        if name in self.scope.condition_names and len(tree.args) == 1 and not takes_one_value(name):
            return self.name_condition(name, self.value(tree.args[0]))
        if name == "counts_as" and len(tree.args) == 1:
            return self.typed(tree.args[0], CARD)  # Itself, in a game that does not define this.
        if name == "top_run":
            return self.top_run(tree)
        if name == "some":
            raise self.fail(tree, "some(…) can only be a whole pick of a move", "Elsewhere, use choose(…).")
        if name == "at_random":
            raise self.fail(tree, "at_random(…) must stand alone", "Under 'do', write: name = at_random(…)")
        if name == "known" and not self.scope.in_tip:
            raise self.fail(tree, "only tips can ask what a player knows", "Use pile.face_up instead.")
        if name in ACTIONS or name == "score":
            raise self.fail(
                tree, f"{name}(…) is an action, not a value", "Put it on its own line under 'do'."
            )
        if name not in FUNCTIONS:
            known = [*FUNCTIONS, "can", "top_run", *self.declared.definitions, *self.scope.condition_names]
            hint = for_unknown_name(name, self.scope, known)
            if self.declared.format > 1 and len(tree.args) == 1:
                hint = f"If it names a condition, link the words that state it, as [words]({name}). {hint}"
            raise self.fail(tree, f"unknown function '{name}'", hint)
        arguments = [self.any_value(argument) for argument in tree.args]
        if name == "new_pile":
            arguments = [each.bare.args[0] if each.bare.op == "in_use" else each for each in arguments]
        if name == "compare" and len(arguments) == 3 and arguments[0].type == COMPARISON:
            return self.linked_comparison(tree, *arguments)
        return self.call(tree, name, FUNCTIONS[name], arguments)

    def top_run(self, tree: ast.Call) -> Node:
        fits = ast.unparse(tree.args[1]) if len(tree.args) == 2 else ""
        if fits not in self.declared.definitions:
            hint = "Define fits(upper, lower) under 'means', and write top_run(pile, fits)."
            raise self.fail(tree, "top_run(…) needs cards and the name of a definition", hint)
        pair = self.declared.new_local(CARDS)
        test = convert(self.expand(tree, fits, shorthand.upper_and_lower(pair)), TRUTH)
        if not test:
            raise self.fail(tree, f"'{fits}' must give a yes or no", "Test whether one card fits on another.")
        return shorthand.top_run(self.typed(tree.args[0], CARDS), pair, test)

    def can(self, tree: ast.Call) -> Node:
        """Whether a rule offers a move now: it has one, and no kind of move that comes first does."""
        sources = self.declared.sources
        kinds = {
            rule: index
            for rule, source in sources.items()
            for index, kind in enumerate(MOVE_KINDS)
            if getattr(source, kind) is not None
        }
        rule = ast.unparse(tree.args[0]) if len(tree.args) == 1 else ""
        if rule not in kinds:
            raise self.fail(tree, f"can(…) needs the id of a move, not '{rule}'", did_you_mean(rule, kinds))
        phase_of = self.declared.phase_of
        first = [each for each in kinds if kinds[each] < kinds[rule] and phase_of[each] == phase_of[rule]]
        tests = [node("not", TRUTH, self.has_move(tree, each, kinds[each], [])) for each in first]
        offers = self.has_move(tree, rule, kinds[rule], tree.keywords)
        for test in reversed(tests):
            offers = node("and", TRUTH, test, offers)
        return offers

    def has_move(self, tree: ast.Call, rule: str, kind: int, picks: list[ast.keyword]) -> Node:
        source = self.declared.sources[rule]
        entered = replace(self.entering(tree, f"can({rule})", rule), in_tip=False)
        clauses, scope = check_bindings(getattr(source, MOVE_KINDS[kind]), entered)
        tests = [check_condition(source.when, scope)] if source.when else []
        for pick in picks:
            if pick.arg not in scope.locals:
                hint = did_you_mean(pick.arg or "", scope.locals)
                raise self.fail(tree, f"the move '{rule}' picks no '{pick.arg}'", hint)
            if clauses[-1].args[0].op == "some" and scope.locals[pick.arg].value == clauses[-1].value:
                raise self.fail(tree, f"can(…) cannot ask about the group '{pick.arg}'", "Leave it out.")
            both = self.pair(pick.value, scope.locals[pick.arg], self.value(pick.value))
            tests.append(node("compare", TRUTH, *self.declared.twins.compared(*both), value="=="))
        holds = node("and", TRUTH, *tests) if tests else constant(True, TRUTH)
        if not clauses:
            return holds
        return node("any", TRUTH, node("comprehension", list_of(TRUTH), holds, *clauses))
