"""Find what the engine keeps track of, and people at a table could not."""

import re
from collections.abc import Iterator

from cardprint.analysis.usage import holds_type, mechanics
from cardprint.engine.program import Program
from cardprint.language.model import Game, Rule
from cardprint.language.tree import CARD, NUMBER, PILE, Node
from cardprint.verify.cards.text import card_texts
from cardprint.verify.findings import Finding, Reporter

MOST_KEPT_IN_THE_HEAD = 20
KEEPING_COUNT = re.compile(
    r"\b(?:score\w*|points?|tally|write|note|aloud|out loud|keep (?:a )?count|keep track|total)\b",
    re.IGNORECASE,
)
REPEATING = re.compile(r"\b(?:repeats?|same (?:order|position|cards)|circles?|for ?ever)\b", re.IGNORECASE)
BY_CARDS = re.compile(
    r"\bcuts?\b|\b(?:take|draw|pick|turn)s? (?:up |over )?(?:a|one) card"
    r"|\b(?:best|high(?:est|er)?|low(?:est|er)?) card",
    re.IGNORECASE,
)
BY_SPEED = re.compile(
    r"\b(?:first (?:\w+ )?to|quickest|fastest|race|slowest|last (?:\w+ )?to)\b", re.IGNORECASE
)
TELL_HOW = "Or tell the players how to keep track, and name that rule in 'tracked_by'."


def check_tracking(program: Program) -> Iterator[Finding]:
    game = program.game
    report = Reporter(game)
    on_card = {rule.id for rule, _ in card_texts(game)}
    for rule in game.rules:
        if rule.tracked_by:
            teller = game.rule[rule.tracked_by]
            if rule.id in on_card and (teller.told_in or teller.id) not in on_card:
                message = f"the rule card leaves out '{teller.id}', which says how to keep track of this"
                yield report.finding("untracked", rule, message, "Give that rule a 'brief'.")
        elif rule.kind not in ("tip", "example"):
            for message, hint in (*_long_counts(program, rule), *_repeats(game, rule), *_lots(rule)):
                yield report.finding("untracked", rule, message, hint)


def _long_counts(program: Program, rule: Rule) -> Iterator[tuple[str, str]]:
    tests = (part for tree in mechanics(rule) for part in tree.walk() if part.op in ("compare", "beyond"))
    for test in tests:
        sides = [side.bare for side in test.args[-2:] if side.type == NUMBER]
        for count, goal in zip(sides, reversed(sides), strict=True):
            known = program.known(goal) if count.op == "variable" else None
            if not known:
                continue
            reach = _reach(program, count.value, known[0])
            if reach > MOST_KEPT_IN_THE_HEAD and _is_unspoken_count(program, count.value, goal):
                yield (
                    f"this rests on a count of {reach:,}, '{count.value}', that nobody is told to keep",
                    f"Go by something that shows on the table. {TELL_HOW}",
                )


def _reach(program: Program, name: str, goal: int) -> int:
    """How far it is from a count's start to its goal, upwards or downwards."""
    [variable] = [each for each in program.game.variables if each.name == name]
    start = program.known(variable.start)
    return int(abs(goal - start[0])) if start and variable.role == "keep" else 0


def _is_unspoken_count(program: Program, name: str, goal: Node) -> bool:
    """It moves in fixed steps, and no sentence that moves or declares it speaks of keeping count."""
    game = program.game
    steps, resets = [], []
    for rule in game.rules:
        for part in rule.action_parts:
            if part.op == "assign" and (part.args[0].op, part.args[0].value) == ("variable", name):
                value = part.args[1].bare
                if value.fixed:
                    resets.append(rule)
                elif value.op in ("add", "subtract") and any(each.fixed for each in value.args):
                    steps.append(rule)
                else:
                    return False
    if not resets and program.known(goal) == (len(program.deck),):
        return False  # Once through the pack shows on the table.
    [declared] = [each.name for each in game.variables if each.name == name]
    above = [rule for rule in game.rules if rule.file == declared.file and rule.line <= declared.line]
    tellers = [*steps, *sorted(above, key=lambda rule: rule.line)[-1:]]
    return bool(steps) and not any(KEEPING_COUNT.search(rule.say.plain) for rule in tellers)


def _repeats(game: Game, rule: Rule) -> Iterator[tuple[str, str]]:
    """A lone player who makes the choices knows when nothing new is left. Nobody else can tell."""
    if rule.kind != "circling":
        return
    has_moves = any(phase.moves for phase in game.phases if phase.name in rule.during)
    if not has_moves or (game.panel.players[-1] > 1 and REPEATING.search(rule.say.plain)):
        yield (
            "this waits for the whole position to repeat, which nobody at a table could notice",
            f"Break the circle with a shuffle, or end on something that shows. {TELL_HOW}",
        )


def _lots(rule: Rule) -> Iterator[tuple[str, str]]:
    draws = [part for part in rule.action_parts if part.op == "at_random"]
    said = BY_CARDS.search(rule.say.plain)
    is_abstract = any(not holds_type(each.type, CARD, PILE) for each in draws)
    if said and is_abstract and not BY_SPEED.search(rule.say.plain):
        yield (
            f"this says '{said[0]}', but at_random(…) decides without any card, so ties go unchecked",
            "Deal the cards in the mechanics. Or name the rule that settles ties in 'tracked_by'.",
        )
