"""A condition on a kept value can change, and a count of turns allows as many as its words say."""

from collections.abc import Iterator

from cardprint.language.model import Condition, Game, Rule
from cardprint.language.tree import Node
from cardprint.verify.findings import Finding, Reporter
from cardprint.verify.ties.english import REPEATED


def check_kept_values(game: Game) -> Iterator[Finding]:
    report = Reporter(game)
    starts = {str(each.name): each.start.bare for each in game.variables if each.role == "keep"}
    changed = {change.args[0].value for rule in game.rules for change in _assignments(rule)}
    # A variant may well drop the rule that sets a value, and one that starts at a link's value is a setting.
    idle = {name for name, start in starts.items() if _is_blank(start) and name not in changed}
    for rule in game.rules:
        for condition in rule.conditions:
            if not condition.tests or condition.place == "score":
                continue
            if idle and not game.variant and (name := _first_read(condition.tests[0], idle)):
                message = f"`{condition.text}` tests '{name}', which no rule ever sets"
                yield report.finding(
                    "never-takes-effect", rule, message, "Set it under 'do', or take it out."
                )
            if miscount := _miscount(rule, condition, starts):
                kind = "wording" if game.format == 1 else "mismatch"
                yield report.finding(kind, rule, miscount, "Count from 0, and test with <.")


def _assignments(rule: Rule) -> Iterator[Node]:
    return (part for part in rule.action_parts if part.op == "assign" and part.args[0].op == "variable")


def _is_blank(start: Node) -> bool:
    return start.op == "constant" and not start.value


def _first_read(test: Node, names: set[str]) -> str | None:
    """Only where it is the whole of one side: deeper in, it may be a switch for a variant."""
    sides = test.args if test.op in ("compare", "truth") else ()
    read = (side.args[0] if side.op == "need" else side for side in sides)
    return next((str(side.value) for side in read if side.op == "variable" and side.value in names), None)


def _miscount(rule: Rule, condition: Condition, starts: dict[str, Node]) -> str | None:
    """A move that may be made "twice" counts itself, and stops at the linked number."""
    test = condition.tests[0]
    if not rule.is_move or condition.place != "when" or test.op != "compare" or test.value not in ("<", "<="):
        return None
    count, limit = test.args
    start = starts.get(count.value) if count.op == "variable" else None
    if not start or start.op != "constant" or limit.op != "constant" or not _adds_one(rule, count.value):
        return None
    allowed = limit.value - start.value + (1 if test.value == "<=" else 0)
    for part, (place, _) in rule.say.spans:
        said = REPEATED.match(rule.say.plain, place)
        if said and part.name and rule.target(part.name) in condition.links and allowed != limit.value:
            return f"this says '{said[0]}', but `{condition.text}` allows {allowed}"
    return None


def _adds_one(rule: Rule, name: str) -> bool:
    values = [change.args[1] for change in _assignments(rule) if change.args[0].value == name]
    return len(values) == 1 and values[0].op == "add" and values[0].args[1].value == 1
