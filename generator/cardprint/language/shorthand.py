"""Words that the checker writes out in other operations, so that nothing after it needs to know them."""

from cardprint.language.model import Rule
from cardprint.language.ops import operation
from cardprint.language.tree import (
    ACTION,
    CARD,
    CARDS,
    NUMBER,
    PILE,
    PILES,
    PLAYER,
    PLAYERS,
    TRUTH,
    Node,
    constant,
    list_of,
    node,
)

SCORE = "score"  # The value of an assignment that adds points.


def scoring(points: Node, total: Node) -> Node:
    return node("assign", ACTION, total, node("add", NUMBER, total, points), value=SCORE)


def scored_by(rule: Rule) -> set[str]:
    """The kept values to which a rule adds points."""
    parts = rule.action_parts
    return {part.args[0].value for part in parts if part.op == "assign" and part.value == SCORE}


def piles_of(zone: Node, key: Node) -> Node:
    """One player's, team's, suit's or rank's share of a zone that has several piles for each."""
    return node("share", PILES, zone, key)


def round_the_table(piles: Node, side: Node, seat: Node) -> Node:
    """Each player's pile, starting on that side of the dealer. `seat` is a new local."""
    seats = operation("circle", PLAYERS, operation("dealer", PLAYER), side)
    each = node("bind", PLAYER, seats, value=seat.value)
    return node("comprehension", PILES, node("index", PILE, piles, seat), each)


def upper_and_lower(pair: Node) -> list[Node]:
    return [node("index", CARD, pair, constant(place, NUMBER)) for place in (1, 0)]


def top_run(cards: Node, pair: Node, fits: Node) -> Node:
    """`fits` tests `pair`, a new local that holds each two cards that lie together."""
    each = node("bind", CARDS, node("neighbours", list_of(CARDS), cards), value=pair.value)
    return node("top_run", CARDS, cards, node("comprehension", list_of(TRUTH), fits, each))
