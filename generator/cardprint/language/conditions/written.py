"""What the author wrote for a part of the checked tree."""

import ast
from collections.abc import Iterator

from cardprint.language.scope import Declarations
from cardprint.language.tree import Node


class Written:
    def __init__(self, declared: Declarations) -> None:
        self.declared = declared

    def tree(self, node: Node) -> ast.expr | None:
        origin = self.declared.origins.get(node)
        return origin.tree if origin else None

    def name(self, node: Node) -> str | None:
        named = self.declared.named.get(node)
        return named[1] if named else None

    def is_can(self, node: Node) -> bool:
        tree = self.tree(node)
        return isinstance(tree, ast.Call) and isinstance(tree.func, ast.Name) and tree.func.id == "can"

    def parts(self, test: Node) -> tuple[Node, ...]:
        """The tests that it joins, or else itself."""
        tree = self.tree(test)
        if test.op in ("and", "or", "either") and (not tree or isinstance(tree, ast.BoolOp | ast.IfExp)):
            return test.args
        if items := self.quantified(test):
            inside = items.args[0]
            return (*self.filters(items), *((inside,) if self.name(inside) else self.parts(inside)))
        return (test,)

    def are_conditions(self, tests: tuple[Node, ...]) -> bool:
        """Whether they are several, or named. One plain test is just part of whatever holds it."""
        if len(tests) != 1:
            return bool(tests)
        test = tests[0]
        inside = test.args if test.op == "not" else self.parts(test)
        return bool(self.name(test)) or (inside != (test,) and self.are_conditions(inside))

    def quantified(self, test: Node) -> Node | None:
        """The list in `any(test for …)` or `all(test for …)`."""
        if test.op in ("any", "all") and isinstance(self.tree(test.args[0]), ast.GeneratorExp | ast.ListComp):
            return test.args[0]
        return None

    def filters(self, items: Node) -> tuple[Node, ...]:
        if items.op != "comprehension":
            return ()
        return tuple(clause for clause in items.args[1:] if clause.op != "bind")

    def sources(self, items: Node) -> tuple[Node, ...]:
        """The lists that a comprehension goes through."""
        return tuple(clause.args[0] for clause in items.args[1:] if clause.op == "bind")

    def own_parts(self, node: Node, rule: str) -> Iterator[Node]:
        """Not those behind `can` or another rule's definition: those rules state them."""
        yield node
        if not self.is_can(node) and not (node.op == "meaning" and node.value != rule):
            for part in node.args:
                yield from self.own_parts(part, rule)
