"""Words such as "at least" agree with the comparison that the mechanics make with their number."""

import re
from collections.abc import Iterator

from cardprint.language.lexicon import COMPARISON, COMPARISONS, vocabulary
from cardprint.language.model import Condition, Game, Rule
from cardprint.language.sentences import Part, Sentence
from cardprint.language.tree import NUMBER, Node
from cardprint.verify.findings import Finding, Reporter

BEFORE = re.compile(
    r"\b(at least|at most|(?:not? )?(?:more|fewer|less) than|(?<!add )(?<!adds )(?<!adding )up to"
    r"|not (?:pass|go (?:over|past|above))|without (?:going over|passing)|reach(?:e[sd])?) $",
    re.IGNORECASE,
)
AFTER = re.compile(r"(?: \w+){0,2} (or (?:more|fewer|less|over|under))\b(?! than)", re.IGNORECASE)
MIRRORED = {"<": ">", "<=": ">=", "==": "==", ">=": "<=", ">": "<"}
# A rule may test for the case that its words forbid, so these pairs draw the line in the same place.
OPPOSITE = {"<": ">=", "<=": ">", ">=": "<", ">": "<="}


def check_comparisons(game: Game) -> Iterator[Finding]:
    report = Reporter(game)
    conditions = [each for rule in game.rules if rule.kind != "tip" for each in rule.conditions]
    for rule in game.rules:
        for text in filter(None, (rule.say, rule.brief)):
            for words, number, meant in _compared_numbers(text):
                for condition, made in _comparisons_with(rule, number, conditions):
                    if _has_words_elsewhere(condition, rule, number, game):
                        continue
                    reaches = words.startswith("reach")
                    if made not in (meant, OPPOSITE[meant]) and not (reaches and made == "=="):
                        kind = "wording" if game.format == 1 else "mismatch"
                        message = (
                            f"this says '{words}' of {number.words}, which is {meant}, "
                            f"but the mechanics have `{condition.text}`"
                        )
                        yield report.finding(kind, rule, message, "Change whichever is wrong.", text=text)
                    elif (
                        game.format > 1
                        and not reaches
                        and text is rule.say
                        and not _is_linked(condition, game)
                    ):
                        message = f"'{words}' stands outside a link"
                        hint = f"Write [{words}](name), and compare(name, this, that) in the mechanics."
                        yield report.finding("unlinked", rule, message, hint, text=text)


def _compared_numbers(text: Sentence) -> Iterator[tuple[str, Part, str]]:
    """Each linked number that has comparing words beside it, with those words and their sign."""
    for part, (start, end) in text.spans:
        if part.name and part.value and part.value.type == NUMBER:
            match = BEFORE.search(text.plain[:start]) or AFTER.match(text.plain, end)
            value = vocabulary().get(match[1].lower()) if match else None
            if match and value:
                yield match[1].lower(), part, COMPARISONS[value.value]


def _comparisons_with(
    rule: Rule, number: Part, conditions: list[Condition]
) -> Iterator[tuple[Condition, str]]:
    """How each condition compares something with just that number, written with the number on the right."""
    assert number.name and number.value
    for condition in conditions:
        test = condition.tests[0] if condition.tests else None
        if not test or rule.target(number.name) not in condition.links:
            continue
        if test.op == "compare" and test.value in MIRRORED:
            if _is_constant(test.args[1], number.value.value):
                yield condition, test.value
            elif _is_constant(test.args[0], number.value.value):
                yield condition, MIRRORED[test.value]


def _is_constant(node: Node, value: int) -> bool:
    return node.op == "constant" and node.value == value


def _has_words_elsewhere(condition: Condition, rule: Rule, number: Part, game: Game) -> bool:
    """One sentence may say "up to ten", and another "exactly" of the same ten."""
    if condition in rule.conditions:
        return False
    owners = {
        owner for owner, name in condition.links if game.rule[owner].say.values[name].type == COMPARISON
    }
    holder = next(each for each in game.rules if condition in each.conditions)
    repeated = {holder.target(part.name) for part in holder.say.links if part.name}
    return rule.target(number.name or "") in repeated or (bool(owners) and rule.id not in owners)


def _is_linked(condition: Condition, game: Game) -> bool:
    return any(game.rule[rule].say.values[name].type == COMPARISON for rule, name in condition.links)
