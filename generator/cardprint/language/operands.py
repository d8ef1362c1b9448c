"""Fit values that have been checked to a comparison, a sum or a call."""

import ast

from cardprint.language.hints import EMPTINESS
from cardprint.language.leaves import Leaves
from cardprint.language.lexicon import COMPARISONS
from cardprint.language.tree import (
    NUMBER,
    PILE,
    TRUTH,
    Node,
    list_of,
    node,
)
from cardprint.language.typing_rules import apply, convert, plain, unify
from cardprint.language.vocabulary import Overload

ORDERINGS = {ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">="}


def _unchecked(value: Node) -> Node:
    """Comparing with a value that is not yet set is no gap."""
    return value.args[0] if value.op == "need" else value


class Operands(Leaves):
    def pair(self, tree: ast.expr, first: Node, second: Node) -> tuple[Node, Node]:
        both = unify(first, second)
        if not both:
            hint = EMPTINESS if {first.type, second.type} == {PILE, NUMBER} else "Compare like with like."
            raise self.fail(tree, f"'{ast.unparse(tree)}' mixes {first.type} with {second.type}", hint)
        return both

    def numbers(self, tree: ast.expr, *values: Node) -> tuple[Node, ...]:
        for value in values:
            if not convert(value, NUMBER):
                hint = "A card or rank has a .value, and a pile or list has a len(…)."
                raise self.fail(tree, f"'{ast.unparse(tree)}' needs numbers, but has {value.type}", hint)
        return values

    def compare(self, tree: ast.Compare, left: Node, op: ast.cmpop, right: Node) -> Node:
        if type(op) in ORDERINGS:
            return node("compare", TRUTH, *self.numbers(tree, left, right), value=ORDERINGS[type(op)])
        if isinstance(op, ast.Eq | ast.NotEq):
            both = self.declared.twins.compared(*self.pair(tree, _unchecked(left), _unchecked(right)))
            return node("compare", TRUTH, *both, value="==" if isinstance(op, ast.Eq) else "!=")
        items = convert(right, list_of(plain(left.type)))
        if not items:
            raise self.fail(tree, f"'{ast.unparse(tree)}' looks for {left.type} in {right.type}")
        left, items = self.declared.twins.compared(left, items)
        return node("compare", TRUTH, left, items, value="in" if isinstance(op, ast.In) else "not in")

    def function_name(self, tree: ast.Call) -> str:
        if isinstance(tree.func, ast.Attribute):
            hint = f"Put the name first, as in {tree.func.attr}({ast.unparse(tree.func.value)})."
            raise self.fail(tree, f"'{ast.unparse(tree.func)}' is not a function", hint)
        if not isinstance(tree.func, ast.Name):
            raise self.fail(tree, f"'{ast.unparse(tree.func)}' is not a function")
        if tree.keywords and tree.func.id != "can":
            raise self.fail(tree, f"{tree.func.id}(…) takes no 'name=' values", "Give the values in order.")
        return tree.func.id

    def linked_comparison(self, tree: ast.Call, words: Node, left: Node, right: Node) -> Node:
        """`compare(link, a, b)` becomes the plain comparison that the linked words stand for."""
        if words not in self.declared.link_nodes:
            raise self.fail(tree, "a comparison must come straight from a link", "Write compare(link, a, b).")
        test = node("compare", TRUTH, *self.numbers(tree, left, right), value=COMPARISONS[words.value])
        self.declared.link_nodes[test] = self.declared.link_nodes[words]
        return test

    def call(self, tree: ast.expr, name: str, overloads: list[Overload], arguments: list[Node]) -> Node:
        for op, signature in overloads:
            if result := apply(op, signature, arguments):
                return self.declared.twins.in_call(result, self.scope.in_example) or self.ask_which(tree)
        given = "; ".join(str(argument.type) for argument in arguments) or "nothing"
        advice = " A card's number is card.value." if name in ("sum", "min", "max") else ""
        takes = " or ".join(f"({'; '.join(map(str, each.parameters))})" for _, each in overloads)
        raise self.fail(tree, f"{name}(…) cannot take ({given})", f"It takes {takes}.{advice}")
