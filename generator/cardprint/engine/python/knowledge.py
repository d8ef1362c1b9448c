"""Which hidden cards each player has been shown, and can still follow."""

from collections.abc import Sequence
from typing import Any

from cardprint.engine.layout import Layout
from cardprint.engine.run import HiddenValueError, Run
from cardprint.engine.state import SECRET, SHOWN, TURNED_DOWN, State
from cardprint.language.model import FACE_OWN, FACE_UP


def forget_shown(state: State, cards: bytes) -> None:
    _set_shown(state, [known.translate(None, cards) for known in state[SHOWN]])


def _set_shown(state: State, by_seat: list[bytes]) -> None:
    state[SHOWN] = tuple(by_seat) if any(by_seat) else ()


class Knowledge:
    def __init__(self, layout: Layout) -> None:
        self.layout = layout

    def show(self, state: State, run: Run, cards: bytes, seats: Sequence[int]) -> None:
        run.spend((10 + 4 * len(self.layout.deck)) * len(seats) + len(cards))
        by_seat = list(state[SHOWN] or [b""] * self.layout.players)
        for seat in seats:
            by_seat[seat] = bytes(sorted({*by_seat[seat], *cards}))
        _set_shown(state, by_seat)
        run.just_shown += cards
        if cards and seats:
            run.watcher.showing(bytes(dict.fromkeys(cards)), tuple(sorted(set(seats))))

    def keep_track(self, state: State, run: Run, before: State) -> None:
        """After a rule. Once a card has left a hand unseen, only its owner knows what is still in it."""
        just_shown, run.just_shown = run.just_shown, b""
        if not state[SHOWN]:
            return
        layout = self.layout
        run.spend(10 * (len(layout.piles) + layout.players**2))
        open_piles = [state[pile] for pile in layout.piles if layout.places[pile].face == FACE_UP]
        public = b"".join(open_piles).translate(None, state[TURNED_DOWN])
        finished_with = public + state[layout.slots["discards"].start].translate(None, just_shown)
        by_seat = [known.translate(None, finished_with) for known in state[SHOWN]]
        for pile in layout.piles:
            place = layout.places[pile]
            if place.face != FACE_OWN or before[pile] is state[pile]:
                continue
            if before[pile].translate(None, state[pile] + public + just_shown):
                lost = before[pile].translate(None, just_shown)
                for seat in range(layout.players):
                    if seat != place.owner:
                        by_seat[seat] = by_seat[seat].translate(None, lost)
        _set_shown(state, by_seat)

    def as_seen(self, cards: Any, blindfold: bytes) -> Any:
        """A list of cards, or a list of such lists, with the hidden cards made alike."""
        if isinstance(cards, bytes):
            return cards.translate(blindfold)
        return tuple(self.as_seen(each, blindfold) for each in cards)

    def not_secret(self, value: Any) -> Any:
        if value is SECRET or (isinstance(value, list) and SECRET in value):
            raise HiddenValueError
        return value
