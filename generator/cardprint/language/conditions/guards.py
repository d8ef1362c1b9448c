"""A guard tests that a pile has cards, or that a value is set, for a rule that cannot do without."""

from collections.abc import Iterator
from dataclasses import dataclass

from cardprint.language.ops import OPS, Transfer
from cardprint.language.tree import Node

HAS_SOME = ((">", 0), ("!=", 0), (">=", 1))  # Ways to compare a pile's length.
REARRANGING = ("contents", "reversed", "slice", "face_up", "meaning")


@dataclass(frozen=True)
class Protected:
    """What is looked at or done only if a test holds."""

    values: tuple[Node, ...] = ()
    actions: tuple[Node, ...] = ()  # In the order in which they run.
    earlier: tuple[Node, ...] = ()  # What other rules test or do first, or instead.
    is_move: bool = False


def _guarded_by(test: Node) -> Node | None:
    """The pile or the kept value, if the test has the form of a guard."""
    if test.op == "truth" and test.args[0].op == "contents":
        return test.args[0].args[0]
    if test.op != "compare" or test.args[1].op != "constant":
        return None
    left, right = test.args
    if test.value == "!=" and right.value is None:
        return left
    if left.op == "len" and left.args[0].op == "contents" and (test.value, right.value) in HAS_SOME:
        return left.args[0].args[0]
    return None


def is_guard(test: Node, protected: Protected) -> bool:
    guarded = _guarded_by(test)
    return guarded is not None and is_needed(guarded, protected)


def is_needed(guarded: Node, protected: Protected) -> bool:
    """Whether play would stop at a gap if it were empty or unset, or the rule would have nothing to move."""
    looked_at = (part for value in protected.values for part in _always_run(value))
    if any(_stops_without(part, guarded) or _asks_faces_of(part, guarded) for part in looked_at):
        return True
    if any(_refills(each, guarded) or _tests_for(each, guarded) for each in protected.earlier):
        return False
    for action in protected.actions:
        if _needs(action, guarded):
            return True
        if _refills(action, guarded):
            return False
    return _only_moves_from(guarded, protected)


def _needs(node: Node, guarded: Node) -> bool:
    return any(_stops_without(part, guarded) for part in _always_run(node))


def _always_run(node: Node) -> Iterator[Node]:
    yield node
    parts = node.args[:1] if node.op in ("if", "either", "or") else node.args
    for part in parts:
        yield from _always_run(part)


def _stops_without(node: Node, guarded: Node) -> bool:
    if node.op in ("top", "bottom", "need"):
        return is_same(node.args[0], guarded)
    if node.op in ("index", "at_random", "the"):
        return _is_cards_of(node.args[0], guarded)
    if node.op == "deal" and is_same(node.args[1], guarded):
        return not any(is_same(part, guarded) for part in node.args[0].walk())
    return False


def _asks_faces_of(node: Node, pile: Node) -> bool:
    return node.op == "face_up" and is_same(node.args[0], pile)


def _transfers(action: Node) -> Iterator[tuple[Node, Node | None]]:
    """From where to where it moves cards. A shuffle moves none."""
    for part in action.walk():
        effect = OPS[part.op].effect
        if isinstance(effect, Transfer) and effect.source != effect.target:
            yield (
                part.args[effect.source],
                part.args[effect.target] if isinstance(effect.target, int) else None,
            )


def _refills(action: Node, pile: Node) -> bool:
    places = (pile, pile.args[0]) if pile.op == "index" else (pile,)
    targets = [target for _, target in _transfers(action) if target]
    targets += [item for target in targets if target.op == "list" for item in target.args]
    return any(is_same(target, place) for target in targets for place in places)


def _tests_for(node: Node, guarded: Node) -> bool:
    tested = filter(None, map(_guarded_by, node.walk()))
    return any(is_same(each, guarded) for each in tested)


def _only_moves_from(pile: Node, protected: Protected) -> bool:
    """A step must do nothing else. A move may also keep count, since nobody makes it without the cards."""
    actions = protected.actions
    sources = [source for action in actions for source, _ in _transfers(action)]
    if not sources or not all(_is_cards_of(source, pile) for source in sources):
        return False
    if protected.is_move:
        return not any(action.holds("go", "win", "win_alone", "lose", "lose_alone") for action in actions)
    return all(any(_transfers(action)) for action in actions)


def _is_cards_of(cards: Node, pile: Node) -> bool:
    return is_same(cards, pile) or (cards.op in REARRANGING and _is_cards_of(cards.args[0], pile))


def is_same(first: Node, second: Node) -> bool:
    first, second = first.bare, second.bare
    if (first.op, first.value, len(first.args)) != (second.op, second.value, len(second.args)):
        return False
    return all(map(is_same, first.args, second.args))
