"""Which way round a test is, so that negating it always shows."""

from cardprint.language.conditions.written import Written
from cardprint.language.tree import Node

NEGATIVE_COMPARISONS = ("!=", "not in")
LESSER, GREATER = ("<", "<="), (">", ">=")


def is_negative(test: Node, written: Written) -> bool:
    """Whether it says "not", "none" or "less" an odd number of times."""
    if written.is_can(test):
        return False
    if test.op == "not":
        return not is_negative(test.args[0], written)
    if test.op == "meaning":
        return is_negative(test.args[0], written)
    if test.op in ("and", "or") or written.quantified(test):
        parts = written.parts(test)
        if parts != (test,):
            return sum(is_negative(part, written) for part in parts) % 2 == 1
    return _compares_negatively(test, written) != _has_negative_filter(test, written)


def is_ordering(test: Node, written: Written) -> bool:
    """Whether it is a bare `<`, `<=`, `>` or `>=`, which no link has chosen."""
    test = test.bare
    return test.op == "compare" and test.value in LESSER + GREATER and test not in written.declared.link_nodes


def _compares_negatively(test: Node, written: Written) -> bool:
    links = written.declared.link_nodes
    if test.op != "compare" or test in links:
        return False
    # A linked value is not "none", whatever it holds.
    nothings = [each for each in test.args if each.op == "constant" and not each.value and each not in links]
    if test.value in ("==", "!=") and nothings:
        return bool(test.value == "==")
    if test.value in LESSER + GREATER:
        is_mirrored = test.args[0] in links and test.args[1] not in links
        return test.value in (GREATER if is_mirrored else LESSER)
    return test.value in NEGATIVE_COMPARISONS


def _has_negative_filter(node: Node, written: Written) -> bool:
    """The lone, unnamed filter of a list is part of the test that looks at the list."""
    origins = written.declared.origins
    if not node.holds("comprehension") or written.is_can(node):
        return False
    if node.op == "meaning" and node in origins and origins[node].rule != node.value:
        return False
    filters = written.filters(node)
    turns = [_has_negative_filter(part, written) for part in node.args if part not in filters]
    if filters and not written.are_conditions(filters):
        turns.append(is_negative(filters[0], written))
    return sum(turns) % 2 == 1
