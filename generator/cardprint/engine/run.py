"""What one game needs besides its position: chance, a count of its work, and someone to tell."""

from collections.abc import Callable
from functools import partial
from math import floor
from random import Random
from typing import Any

from cardprint.common.errors import InputError, Problem
from cardprint.engine.state import Move, State
from cardprint.engine.work import CURRENT_POOL
from cardprint.language.limits import MAX_GAME_WORK

# Compiled code only counts down. The limits are looked at when this much is used up, at first and thereafter.
FIRST_GRANT, GRANT = 1_000, 20_000
SHUFFLED_CARD_WORK = 10


class GapError(Exception):
    """Play has reached a situation that no sentence covers."""

    def __init__(self, message: str, hint: str, kind: str = "gap") -> None:
        super().__init__(message, hint, kind)
        self.message, self.hint, self.kind = message, hint, kind


class OutOfWorkError(GapError):
    def __init__(self) -> None:
        message = f"this takes more than the limit of {MAX_GAME_WORK:,} units of work for one game"
        super().__init__(message, "Use fewer loops inside one another, or shorter lists.", "limit")


class HiddenCardError(GapError):
    def __init__(self) -> None:
        hint = "Add a sentence that turns the card face up first, or leave it out of the decision."
        super().__init__("this looks at a card that the player cannot see", hint, "hidden")


class HiddenValueError(HiddenCardError):
    def __init__(self) -> None:
        hint = "Leave it out of the decision, or copy it to a value that is not secret."
        GapError.__init__(self, "this looks at a value that is a secret from the player", hint, "hidden")


class Watcher:
    """Hears of everything that a traced program does. Rules are given by their index."""

    def joined(self, run: "Run") -> None:
        """A run has begun. A watcher whose own work is heavy spends it from there."""

    def took_effect(self, rule: int, state: State) -> None: ...

    def was_used(self, rule: int) -> None:
        """The definition that is all there is to this rule was read."""

    def followed_tip(self, rule: int) -> None:
        """The tip narrowed a choice."""
        self.was_used(rule)

    def turning_up(self, state: State, cards: bytes) -> None:
        """The rule that is about to take effect turns these cards face up."""

    def showing(self, cards: bytes, seats: tuple[int, ...]) -> None:
        """The rule that is about to take effect shows these cards to these seats."""

    def began_afresh(self, state: State) -> None:
        """A turn or a deal has begun, which no one rule brought about."""

    def claim_failed(self, rule: int) -> None: ...

    def choosing(self, state: State, moves: list[Move]) -> None: ...


NOBODY_WATCHING = Watcher()


class Run:
    def __init__(self, seed: int, deal: bytes | None = None, watcher: Watcher = NOBODY_WATCHING) -> None:
        # Of Random's methods only random() is promised to give the same numbers in every Python.
        self.random: Callable[[], float] = Random(seed).random
        self.deal = deal
        self.watcher = watcher
        self.chances = 0
        self.just_shown = b""  # By the rule that is running.
        self.memory: list[Any] = []
        self.memos: dict[Any, Any] = {}
        self._pool = CURRENT_POOL.get()
        self._limit = MAX_GAME_WORK
        self._settled = 0
        self._granted = self.work_left = FIRST_GRANT
        if self._pool:
            self._pool.spend(FIRST_GRANT)
        watcher.joined(self)

    @property
    def work_done(self) -> int:
        return self._settled + self._granted - self.work_left

    def allow(self, work: float) -> None:
        """Let this much more be done, whatever the limit was."""
        self._limit = self.work_done + int(min(work, 2**62))

    def spend(self, work: int) -> None:
        self.work_left -= work
        if self.work_left < 0:
            self.settle()

    def settle(self) -> None:
        """Hold the work so far against this run's limit, and its pool's."""
        self.pay_pool()
        if self._settled > self._limit:
            raise OutOfWorkError

    def pay_pool(self) -> None:
        used = self._granted - self.work_left
        self._settled += used
        self._granted = self.work_left = GRANT
        if self._pool:
            self._pool.spend(used)

    def pick(self, options: Any) -> Any:
        return options[floor(self.random() * len(options))]

    def shuffled(self, cards: bytes) -> bytes:
        self.chances += 1
        self.spend(SHUFFLED_CARD_WORK * len(cards))
        if self.deal is None:
            # The cards go in the order of a random number each. `next` ignores the card that it is given.
            return bytes(sorted(cards, key=partial(next, iter(self.random, None))))
        dealt, self.deal = bytes(card for card in reversed(self.deal) if card in cards), None
        if len(dealt) < len(cards):
            message = f"this deal lacks {len(cards) - len(dealt)} of the {len(cards)} cards that are shuffled"
            raise InputError(Problem(message, hint="Write the whole deal on one line."))
        return dealt
