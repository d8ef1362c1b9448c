"""Which value may stand where another type is wanted, and which signature fits a call."""

from cardprint.language.ops import ITEM, ITEMS, MOVABLE, SCORES, Op, Signature, operation
from cardprint.language.tree import (
    CARD,
    CARDS,
    NUMBER,
    NUMBERS,
    ORDER,
    PILE,
    PLAYER,
    PLAYERS,
    TEAM,
    TRUTH,
    Node,
    Type,
    list_of,
    node,
)


def plain(kind: Type) -> Type:
    return list_of(kind.item) if kind.item else kind


def as_list(value: Node) -> Node | None:
    """A list as it is, the cards of a pile, or the players in a team."""
    if value.type == TEAM:
        return convert(value, PLAYERS)
    if value.type == PILE:
        return operation("contents", CARDS, value)
    return value if value.type.name == "list" else None


def convert(value: Node, wanted: Type) -> Node | None:
    given = plain(value.type)
    if wanted == MOVABLE:
        if given.item == PILE:
            return operation("cards", CARDS, value)
        wanted = CARDS
    if given == plain(wanted):
        return value
    if wanted == NUMBER and given in (ORDER, TRUTH):
        return value
    if wanted == NUMBERS and given.item in (ORDER, TRUTH):
        return value
    if wanted == TEAM and given == PLAYER:
        return operation("team", TEAM, value)
    if wanted.item == PLAYER and TEAM in (given, given.item):
        return operation("members", PLAYERS, value if given.item else node("list", list_of(TEAM), value))
    if wanted == TRUTH:
        tested = value if given == NUMBER else as_list(value)
        return node("truth", TRUTH, tested) if tested else None
    if wanted.item == TRUTH and given.item == PILE:
        return operation("filled", wanted, value)
    if wanted.item == TRUTH and given.item and (given.item == NUMBER or given.item.item):
        return value
    if wanted.item == CARD and given == PILE:
        return as_list(value)
    if wanted.item == given:
        return node("list", plain(wanted), value)
    return None


def unify(first: Node, second: Node) -> tuple[Node, Node] | None:
    """Two values as one type, for comparing or joining them."""
    if plain(first.type) == plain(second.type):
        return first, second
    if {first.type, second.type} <= {NUMBER, ORDER, TRUTH}:
        return first, second
    lists = as_list(first), as_list(second)
    if lists[0] and lists[1] and lists[0].type.item == lists[1].type.item:
        return lists[0], lists[1]
    return None


def apply(op: Op, signature: Signature, arguments: list[Node]) -> Node | None:
    if len(arguments) != len(signature.parameters):
        return None
    item = ITEM
    for parameter, argument in zip(signature.parameters, arguments, strict=True):
        if parameter == SCORES and argument.type.name == SCORES.name:
            item = argument.type.item or ITEM
        elif parameter == ITEMS and (items := as_list(argument)):
            item = items.type.item or ITEM
    converted = []
    for parameter, argument in zip(signature.parameters, arguments, strict=True):
        if parameter == SCORES:
            fitted = argument if argument.type.name == SCORES.name else None
        elif argument.type.name == SCORES.name:
            fitted = None
        else:
            fitted = convert(argument, _fill(parameter, item))
        if not fitted:
            return None
        converted.append(fitted)
    return operation(op.name, _fill(signature.result, item), *converted)


def _fill(kind: Type, item: Type) -> Type:
    if kind == ITEM:
        return item
    return Type(kind.name, _fill(kind.item, item), kind.key) if kind.item else kind
