"""A sentence that makes another player give or take something has mechanics that reach another player."""

import re
from collections.abc import Iterator

from cardprint.language.model import Game, Rule
from cardprint.language.tree import PLAYER, PLAYERS, TEAM, Node
from cardprint.verify.findings import Finding, Reporter
from cardprint.verify.ties import english

ORDER_TO_ANOTHER = re.compile(
    r"\b(?:opponents?|other players?|every(?:body|one) else|partner) (?:then )?(?:must|ha(?:s|ve) to) "
    r"(?:then |also )?(?:take|pay|give|draw|pick up|score|lose|hand)\b",
    re.IGNORECASE,
)


def check_other_players(game: Game) -> Iterator[Finding]:
    for rule in game.rules:
        order = ORDER_TO_ANOTHER.search(rule.say.plain) if rule.do and rule.kind != "tip" else None
        if order and ORDER_TO_ANOTHER.search(english.masked(rule.say, set())):
            family = [each for each in game.rules if rule.id in (each.id, each.anchor)]
            if not any(map(_may_reach_another, family)):
                message = f"this says '{order[0]}', but its mechanics touch no other player"
                hint = "Add that to 'do', or give the words a rule of their own."
                yield Reporter(game).finding("wording", rule, message, hint)


def _may_reach_another(rule: Rule) -> bool:
    trees = filter(None, (*rule.bindings, rule.do))
    return any(_names_another(part) or _leaves_word(part) for tree in trees for part in tree.walk())


def _names_another(part: Node) -> bool:
    return part.type in (PLAYER, PLAYERS, TEAM) and part.op != "player"


def _leaves_word(part: Node) -> bool:
    """It passes the turn, goes to another phase, or notes a debt for a later rule to collect."""
    if part.op != "assign":
        return part.op == "go"
    place, value = part.args
    is_wiped = value.op == "constant" and not value.value
    return not place.args and place.op != "local" and not is_wiped
