"""What can be seen of a rule's conditions in format 1, whose words have no ties.

Each check needs two signs of a mistake, so that a file which is right gets no warning.
"""

import re
from collections.abc import Iterator

from cardprint.language.model import Condition, Game, Rule
from cardprint.verify.findings import Finding, Reporter
from cardprint.verify.ties import english
from cardprint.verify.ties.limiting_words import has_mechanics

FORBIDDEN_ACT = re.compile(r"\b(?:(?:may|must) (?:not|never)|cannot|can['’]t) (\w+)", re.IGNORECASE)
PERMITS = re.compile(r"\b(?:may|can|must)\b(?! n(?:ot|ever)\b|['’]t)", re.IGNORECASE)
COMPELS = re.compile(
    r"\bmust (?!not|never)[^.!?]*\b(?:cards?|points?|counters?|tricks?|piles?|turn)\b", re.IGNORECASE
)
HINT = "Change whichever is wrong. In format 2, conditions are tied to words and checked both ways."


def check_untied_rules(game: Game) -> Iterator[Finding]:
    report = Reporter(game)
    for rule in game.rules:
        if rule.section in ("play", "end") and rule.kind != "example":
            for message in _doubts(game, rule):
                yield report.finding("wording", rule, message, HINT)


def _doubts(game: Game, rule: Rule) -> Iterator[str]:
    words = rule.say.plain
    forbidden = next((each for each in FORBIDDEN_ACT.finditer(words) if not _in_condition(words, each)), None)
    if forbidden and rule.is_move and not PERMITS.search(words) and words.lower().startswith("you "):
        if not any(condition.is_negative and not condition.is_ordering for condition in rule.conditions):
            yield f"this says '{forbidden[0]}', but its mechanics offer a move"
    elif forbidden and (move := _unlimited_move(game, rule, forbidden[1])):
        yield f"this says '{forbidden[0]}', but nothing limits the move '{move.id}'"
    if (
        not has_mechanics(game, rule)
        and COMPELS.search(words)
        and not rule.ruling
        and not _is_explained(game, rule)
    ):
        yield "this says what a player must do, but has no mechanics"
    unstated = _unlinked(rule)
    if len(unstated) > 1 and not rule.is_move and not _has_any_condition(words):
        yield f"the mechanics need both `{unstated[0].text}` and `{unstated[1].text}`, and no words say so"


def _in_condition(words: str, match: re.Match[str]) -> bool:
    """As in "If you cannot play", which forbids nothing."""
    clause = re.split(r"[,;:.!?]", words[: match.start()])[-1]
    return bool(english.CONDITIONAL.search(clause) or re.search(r"\b(?:who|that|which)\b", clause))


def _unlimited_move(game: Game, rule: Rule, verb: str) -> Rule | None:
    """The move that these words seem to limit, if it has no condition and picks freely from a pile."""
    if rule.is_move:
        moves = [rule]
    elif has_mechanics(game, rule):
        return None
    else:
        said = re.compile(rf"\b{verb}", re.IGNORECASE)
        moves = [each for each in game.rules if each.is_move and said.search(f"{each.id} {each.say.plain}")]
    is_free = all(
        not move.conditions and move.bindings and all(pick.args[0].op == "contents" for pick in move.bindings)
        for move in moves
    )
    return moves[0] if moves and is_free else None


def _is_explained(game: Game, rule: Rule) -> bool:
    """Words that run on from a move usually spell out what that move already does."""
    earlier = game.rules[: game.rules.index(rule)]
    return rule.run_on and bool(earlier) and earlier[-1].is_move


def _unlinked(rule: Rule) -> list[Condition]:
    return [each for each in rule.conditions if each.place == "when" and not each.is_guard and not each.links]


def _has_any_condition(words: str) -> bool:
    patterns = (
        english.CONDITIONAL,
        english.NEGATING,
        english.RESTRICTING,
        re.compile(r"\?|\b(?:and|or|but)\b"),
    )
    return any(pattern.search(words) for pattern in patterns)
