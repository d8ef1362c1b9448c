"""A move that speaks of "your own" piles lets the player pick only those."""

import re
from collections.abc import Iterator

from cardprint.language.model import Game, Rule
from cardprint.language.tree import PILE, Node
from cardprint.verify.findings import Finding, Reporter

OWN = re.compile(r"\b(?:your|their) own\b", re.IGNORECASE)
ANYBODYS = re.compile(r"\b(?:any\w*|other\w*|else|opponent\w*|partner\w*|neighbour\w*)\b", re.IGNORECASE)


def check_ownership(game: Game) -> Iterator[Finding]:
    if game.panel.players[-1] == 1:
        return
    report = Reporter(game)
    for rule in game.rules:
        own = OWN.search(rule.say.plain)
        if not rule.is_move or not own or _widens(rule.say.plain, own):
            continue
        piles = [
            (name, pick)
            for name, pick in zip(rule.pick_names, rule.bindings, strict=True)
            if pick.type == PILE
        ]
        if (
            piles
            and not any(_depends_on_player(rule, pick) for _, pick in piles)
            and not _acts_on_own_pile(rule)
        ):
            message = f"this says '{own[0]}', but the pick '{piles[-1][0]}' may be anybody's"
            yield report.finding("wording", rule, message, "Pick only from the player's piles, or reword it.")


def _widens(words: str, own: re.Match[str]) -> bool:
    """As in "your own or anybody else's"."""
    rest = re.split(r"[.!?]", words[own.end() :])[0]
    offers_others = re.search(r"\bor\b", rest) and ANYBODYS.search(rest)
    return bool(offers_others) or words[: own.start()].endswith("even ")


def _depends_on_player(rule: Rule, pick: Node) -> bool:
    """Through its list, an earlier pick that it rests on, or a condition that reads it."""
    tests = [test for condition in rule.conditions for test in condition.tests if pick.value in test.free]
    related = [pick, *tests, *(other for other in rule.bindings if other.value in pick.free)]
    return any(part.holds("player") for part in related)


def _acts_on_own_pile(rule: Rule) -> bool:
    """The words may be about where the cards go, and not about the pick."""
    return any(part.op in ("put", "put_at") and part.args[1].holds("player") for part in rule.action_parts)
