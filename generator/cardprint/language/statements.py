"""Resolve and type the actions under `do` or `given`, giving a checked tree."""

import ast

from cardprint.common.errors import did_you_mean
from cardprint.common.yaml_tree import Text
from cardprint.language import shorthand
from cardprint.language.expressions import Expressions
from cardprint.language.limits import MAX_BLOCK_NESTING
from cardprint.language.scope import Scope
from cardprint.language.syntax import parse_statements
from cardprint.language.tree import ACTION, NUMBER, PILE, PLAYER, SIDE, TRUTH, Node, constant, node
from cardprint.language.typing_rules import plain
from cardprint.language.vocabulary import ACTIONS, ENDINGS, FUNCTIONS


def check_statements(text: Text, scope: Scope) -> Node:
    checker = _Statements(text, scope)
    block = checker.block(parse_statements(text), scope, 0)
    for number, name in checker.assigned.items():
        # A misspelt kept value would otherwise become a local in silence.
        if number not in scope.declared.locals_read:
            hint = did_you_mean(name.id, [*scope.declared.variables, "player", "dealer"])
            raise Expressions(text, scope).fail(name, f"'{name.id}' is set but never used", hint)
    return block


class _Statements:
    def __init__(self, text: Text, scope: Scope) -> None:
        self.text = text
        self.declared = scope.declared
        self.assigned: dict[int, ast.Name] = {}

    def block(self, body: list[ast.stmt], scope: Scope, depth: int) -> Node:
        statements = []
        for tree in body:
            values = Expressions(self.text, scope)
            if depth > MAX_BLOCK_NESTING:
                raise values.fail(
                    tree, f"'if' and 'for' nest at most {MAX_BLOCK_NESTING} deep", "Split the rule."
                )
            if isinstance(tree, ast.Assign | ast.AugAssign):
                statement, scope = self.assignment(tree, values)
            elif isinstance(tree, ast.If):
                branches = (self.block(branch, scope, depth + 1) for branch in (tree.body, tree.orelse))
                statement = node("if", ACTION, values.typed(tree.test, TRUTH), *branches)
            elif isinstance(tree, ast.For) and not tree.orelse:
                clause, inner = values.bind(values.target_name(tree.target), tree.iter)
                statement = node("for", ACTION, clause, self.block(tree.body, inner, depth + 1))
            elif isinstance(tree, ast.Expr) and isinstance(tree.value, ast.Call):
                statement = self.action(tree.value, values)
            else:
                hint = "Write an action with its brackets, such as win(). A condition belongs under 'when'."
                raise values.fail(tree, "this line does nothing", hint)
            statements.append(statement)
        return node("block", ACTION, *statements)

    def assignment(self, tree: ast.Assign | ast.AugAssign, values: Expressions) -> tuple[Node, Scope]:
        scope = values.scope
        if isinstance(tree, ast.AugAssign):
            target: ast.expr = tree.target
            source: ast.expr = ast.copy_location(ast.BinOp(target, tree.op, tree.value), tree)
        elif len(tree.targets) == 1:
            target, source = tree.targets[0], tree.value
        else:
            raise values.fail(tree, "set one name at a time", "Give each its own line.")
        if isinstance(target, ast.Name) and target.id not in scope.names():
            value = self.new_value(source, values)
            local = self.declared.new_local(plain(value.type))
            self.assigned[local.value] = target
            self.declared.twins.note_local(local, value)
            self.require_set(value, source, values)
            return node("assign", ACTION, local, value), scope.adding({target.id: local})
        place, may_be_unset = self.place(target, values)
        value = self.new_value(source, values)
        if plain(value.type) != plain(place.type):
            if value.op == "at_random":
                raise values.wrong_type(source, value, place.type)
            value = values.typed(source, place.type)
        twins = self.declared.twins
        if twins.is_named(value) and not twins.is_named(place) and not scope.in_example:
            values.ask_which(tree)
        if not may_be_unset:
            self.require_set(value, source, values)
        return node("assign", ACTION, place, value), scope

    def new_value(self, source: ast.expr, values: Expressions) -> Node:
        if (
            isinstance(source, ast.Call)
            and values.function_name(source) == "at_random"
            and not values.scope.in_tip
        ):
            return values.call(
                source, "at_random", FUNCTIONS["at_random"], list(map(values.value, source.args))
            )
        return values.value(source)

    def require_set(self, value: Node, source: ast.expr, values: Expressions) -> None:
        if value.op == "constant" and value.value is None:
            hint = f"Start it as {ast.unparse(source)} under 'keep'."
            raise values.fail(source, "only a kept value that starts unset can be unset again", hint)

    def place(self, target: ast.expr, values: Expressions) -> tuple[Node, bool]:
        place = values.value(target)
        may_be_unset = place.op == "need"
        place = place.args[0] if may_be_unset else place
        is_own_local = place.op == "local" and place.value in self.assigned
        if not is_own_local and place.op not in ("variable", "player", "dealer"):
            hint = "Only player, dealer, counters and the values under 'keep' can be set."
            raise values.fail(target, f"'{ast.unparse(target)}' cannot be changed", hint)
        is_memory = place.op == "variable" and self.declared.variables[place.value].role == "memory"
        if values.scope.in_tip and not is_own_local and not is_memory:
            raise values.fail(target, "a tip cannot change the game", "It may set only what it keeps itself.")
        return place, may_be_unset

    def action(self, tree: ast.Call, values: Expressions) -> Node:
        name = values.function_name(tree)
        if values.scope.in_tip:
            raise values.fail(tree, "a tip cannot change the game", "It may set only what it keeps itself.")
        if name == "go":
            action = self.go(tree, values)
        elif name == "count":
            action = self.count(tree, values)
        elif name == "score":
            action = self.score(tree, values)
        elif name in ACTIONS:
            arguments = list(map(values.value, tree.args))
            if name in ("deal", "deal_all") and arguments[1:] and arguments[-1].type == SIDE:
                arguments[-2:] = [self.round_the_table(tree, values, *arguments[-2:])]
            action = values.call(tree, name, ACTIONS[name], arguments)
        else:
            hint = did_you_mean(name, [*ACTIONS, "go", "count", "score"])
            raise values.fail(tree, f"unknown action '{name}'", hint)
        if values.scope.in_example and action.op in ("go", *ENDINGS):
            raise values.fail(
                tree, "an example only sets out a position", "Use 'from' and 'until' to play it."
            )
        if action.op == "pay" and not all(map(self.is_counters, action.args[1:])):
            hint = "Write pay(amount, from, to), with heaps that are declared under 'counters'."
            raise values.fail(tree, "only counters can be paid", hint)
        return action

    def round_the_table(self, tree: ast.Call, values: Expressions, piles: Node, side: Node) -> Node:
        if piles.type.key != PLAYER or piles.type.item != PILE:
            hint = "Name a zone with one pile for each player, such as hand."
            raise values.fail(tree, "only a deal to the players can go left or right", hint)
        return shorthand.round_the_table(piles, side, self.declared.new_local(PLAYER))

    def score(self, tree: ast.Call, values: Expressions) -> Node:
        total = self.place(tree.args[1], values)[0] if len(tree.args) == 2 else None
        if not total or total.op != "variable" or total.type != NUMBER:
            hint = "Write score(amount, points[player]), with a number that is declared under 'keep'."
            raise values.fail(tree, "score(…) needs an amount and a kept number", hint)
        return shorthand.scoring(values.typed(tree.args[0], NUMBER), total)

    def is_counters(self, value: Node) -> bool:
        return value.op == "variable" and self.declared.variables[value.value].role == "counters"

    def go(self, tree: ast.Call, values: Expressions) -> Node:
        phase = ", ".join(map(ast.unparse, tree.args))
        if phase not in self.declared.phases:
            raise values.fail(tree, f"there is no phase '{phase}'", did_you_mean(phase, self.declared.phases))
        return node("go", ACTION, value=phase)

    def count(self, tree: ast.Call, values: Expressions) -> Node:
        if len(tree.args) not in (1, 2) or not isinstance(name := tree.args[0], ast.Name):
            raise values.fail(tree, "count(…) needs a name", "Write count(battles) or count(cards, amount).")
        if name.id not in self.declared.counts:
            self.declared.counts.append(name.id)
        amount = values.typed(tree.args[1], NUMBER) if tree.args[1:] else constant(1, NUMBER)
        return node("count", ACTION, amount, value=name.id)
