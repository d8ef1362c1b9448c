"""The built-in names, attributes, functions and actions of mechanics, by the words that an author writes."""

from cardprint.language.ops import TABLE, Effect, Form, Op, Signature, operation
from cardprint.language.tree import CARD, CARDS, PLAYER, RANK, SUIT, TEAM, TRUTH, Node, Type, constant

KEYS = {"player": PLAYER, "suit": SUIT, "rank": RANK, "team": TEAM}
Overload = tuple[Op, Signature]


def _written_as(form: Form) -> list[Overload]:
    return [(op, op.signature) for op in TABLE if op.signature and op.signature.form == form]


def _names(form: Form) -> dict[str, Node]:
    return {signature.word: operation(op.name, signature.result) for op, signature in _written_as(form)}


def _calls(form: Form) -> dict[str, list[Overload]]:
    calls: dict[str, list[Overload]] = {}
    for op, signature in _written_as(form):
        calls.setdefault(signature.word, []).append((op, signature))
    return calls


def _attributes() -> dict[Type, dict[str, Overload]]:
    attributes: dict[Type, dict[str, Overload]] = {}
    for op, signature in _written_as("attribute"):
        attributes.setdefault(signature.parameters[0], {})[signature.word] = (op, signature)
    return attributes


NAMES = _names("name") | {
    "nobody": constant(None, PLAYER),
    "no_card": constant(None, CARD),
    "no_suit": constant(None, SUIT),
    "no_cards": constant((), CARDS),
    "yes": constant(True, TRUTH),
    "no": constant(False, TRUTH),
}
OUTCOME_NAMES = _names("outcome")  # Only an example or a claim may ask how the game ended.
ATTRIBUTES = _attributes()
FUNCTIONS = _calls("function")
ACTIONS = _calls("action")
ENDINGS = tuple(op.name for op in TABLE if op.effect is Effect.ENDS)
# Format 1 kept only these for itself. A file may give any later word a meaning of its own, which then wins.
RESERVED_NAMES = (
    "player", "dealer", "players", "suits", "ranks", "all_cards", "this_pack",
    "nobody", "no_card", "no_suit", "no_cards", "yes", "no",
)  # fmt: skip
RESERVED_CALLS = (
    "height", "alike", "card_of", "known", "pile_of", "cards", "tops", "next", "circle", "compare", "any",
    "all", "abs", "sum", "min", "max", "len", "range", "reversed", "position", "choose", "the", "having",
    "at_random", "shuffle", "deal", "deal_all", "put", "lay", "discard", "turn", "pay", "win", "lose", "draw",
    "go", "count", "can",
)  # fmt: skip


def takes_one_value(name: str) -> bool:
    """Whether `name(…)` could be a built-in function, and so cannot name a condition."""
    if name in RESERVED_CALLS:
        return name in FUNCTIONS
    return name == "counts_as" or any(len(each.parameters) == 1 for _, each in FUNCTIONS.get(name, ()))
