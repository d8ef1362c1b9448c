"""Which playing card each rule card is."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from cardprint.language.lexicon import RANK_SIGNS

# Diamonds come last, so that a game with no card of its own can be added to the printed suit.
PACK = [rank + suit for suit in "♣♥♠♦" for rank in RANK_SIGNS]
NEXT_IN_SUIT = {card: after for card, after in pairwise(PACK) if card[-1] == after[-1]}


class CardRequest(NamedTuple):
    claimed: Sequence[str]
    needed: int


def _free_run(free: list[str], needed: int) -> list[str]:
    """Neighbours in one suit if there are any, or else the first that are free. Empty if too few are."""
    for start, card in enumerate(free):
        run = free[start : start + needed]
        if run == PACK[PACK.index(card) :][:needed] and len(run) == needed and run[-1][-1] == card[-1]:
            return run
    return free[:needed] if len(free) >= needed else []


def allot(requests: Sequence[CardRequest]) -> list[list[str]]:
    """The cards for each request; none, once the pack has run out. The first claim to a card wins."""
    free = list(PACK)
    allotted: list[list[str]] = [[] for _ in requests]

    def give(cards: list[str], more: Sequence[str]) -> None:
        cards += more
        free[:] = [card for card in free if card not in more]

    for request, cards in zip(requests, allotted, strict=True):
        if all(card in free for card in request.claimed):
            give(cards, request.claimed)
    for request, cards in zip(requests, allotted, strict=True):
        while 0 < len(cards) < request.needed:
            following = NEXT_IN_SUIT.get(cards[-1], "")
            if following not in free:
                break
            give(cards, [following])
    # Games that have some of their cards are completed before others are begun.
    for request, cards in sorted(zip(requests, allotted, strict=True), key=lambda pair: not pair[1]):
        missing = request.needed - len(cards)
        if missing:
            give(cards, _free_run(free, missing))
    return [
        cards if len(cards) == request.needed else []
        for request, cards in zip(requests, allotted, strict=True)
    ]
