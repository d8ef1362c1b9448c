"""What compiled rules remember from one game to the next. They pay the same whether or not it is known."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any

from cardprint.engine.python.metering import items_in
from cardprint.engine.run import Run
from cardprint.engine.state import ONE, State

MOST_ITEMS = 4_000  # In one memo.
NOT_SMALL = 255
NONE_SMALL = bytes([NOT_SMALL]) * 256


class Memo(dict[Any, Any]):
    """The results of a function, looked up as `memo[argument]`. It starts afresh when it is full."""

    def __init__(self, work_out: Callable[[Any], Any], size_of: Callable[[Any], int] = items_in) -> None:
        self._work_out, self._size_of = work_out, size_of
        self._room = MOST_ITEMS

    def __missing__(self, key: Hashable) -> Any:
        value = self._work_out(key)
        self._room -= 1 + self._size_of(value)
        if self._room < 0:
            self.clear()
            self._room = MOST_ITEMS
        else:
            self[key] = value
        return value


class Sieve:
    """One test's verdict on each card, so that `bytes.translate` can do the work of a loop.

    A card is tried when it is first met, in the order of the loop, so a test meets the same gaps.
    Each method pays `price` for each card, as the loop would.
    """

    __slots__ = ("_failing", "_locals", "_passing", "_test")

    def __init__(self, test: Callable[..., Any], locals_: Sequence[Any]) -> None:
        self._test, self._locals = test, locals_
        self._passing = self._failing = b""

    def passing(self, state: State, run: Run, cards: bytes, price: int) -> bytes:
        if price:
            run.work_left -= len(cards) * price
            if run.work_left < 0:
                run.settle()
        cards = cards.translate(None, self._failing)
        if cards.lstrip(self._passing):  # Some of them have not been tried.
            return bytes([card for card in cards if self._passes(state, run, card)])
        return cards

    def any(self, state: State, run: Run, cards: bytes, price: int) -> bool:
        if price:
            run.work_left -= len(cards) * price
            if run.work_left < 0:
                run.settle()
        for card in cards.lstrip(self._failing):
            if card in self._passing or self._passes(state, run, card):
                return True
        return False

    def _passes(self, state: State, run: Run, card: int) -> bool:
        if card in self._passing:
            return True
        if card in self._failing:
            return False
        if self._test(state, run, {}, card, *self._locals):
            self._passing += ONE[card]
            return True
        self._failing += ONE[card]
        return False


class Scores:
    """One expression's number for each card, or None for a card that its tests leave out. See `Sieve`."""

    __slots__ = ("_known", "_locals", "_score", "_small")

    def __init__(self, score: Callable[..., int | None], locals_: Sequence[Any]) -> None:
        self._score, self._locals = score, locals_
        self._known: dict[int, int | None] = {}
        self._small = NONE_SMALL  # For `bytes.translate`: the known scores that fit in a byte.

    def total(self, state: State, run: Run, cards: bytes, price: int) -> int:
        run.work_left -= len(cards) * price
        if run.work_left < 0:
            run.settle()
        small = cards.translate(self._small)
        if NOT_SMALL not in small:
            return sum(small)
        total = 0
        for card in cards:
            score = self._known[card] if card in self._known else self._learn(state, run, card)
            total += score or 0
        return total

    def highest(self, state: State, run: Run, cards: bytes, price: int) -> bytes:
        run.work_left -= len(cards) * price
        if run.work_left < 0:
            run.settle()
        known, best, highest = self._known, None, b""
        for card in cards:
            try:
                score = known[card]
            except KeyError:
                score = self._learn(state, run, card)
            if score is None:
                continue
            if best is None or score > best:
                best, highest = score, ONE[card]
            elif score == best:
                highest += ONE[card]
        return highest

    def _learn(self, state: State, run: Run, card: int) -> int | None:
        score = self._known[card] = self._score(state, run, {}, card, *self._locals)
        if 0 <= (score or 0) < NOT_SMALL:
            self._small = self._small[:card] + ONE[score or 0] + self._small[card + 1 :]
        return score
