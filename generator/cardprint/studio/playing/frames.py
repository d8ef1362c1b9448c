"""The table as one seat sees it, for the page. No other module turns a position into JSON."""

from cardprint.engine.events import Event
from cardprint.engine.picks import HiddenCard, map_cards
from cardprint.engine.program import Program
from cardprint.engine.state import DEALER, PLAYER, UNSEEN, State
from cardprint.engine.telling.changes import changes_in
from cardprint.engine.telling.labels import value_labels
from cardprint.engine.telling.narrate import narrator_for
from cardprint.engine.view import PileView, Viewpoint
from cardprint.language.model import FACE_OWN
from cardprint.studio.calls import Json
from cardprint.studio.playing.match import Match

STEPS_TOLD = 12
LONGEST_TELLING_OF_A_DEAL = 100  # characters
DEALT = "The cards are dealt"


def _is_dealing(event: Event) -> bool:
    return event.rule.section in ("start", "deal") and not event.move


class Frames:
    def __init__(self, program: Program, seat: int | None) -> None:
        self.program, self.layout = program, program.layout
        self.viewpoint, self.narrator = Viewpoint(program, seat), narrator_for(program, seat)
        rules = program.game.rules
        # A hand is sorted as its player would sort it.
        self._is_ace_high = program.deck.is_ordinary and program.game.has_high_aces
        has_suits = any("suit" in rule.say.plain for rule in rules if rule.is_move)
        self._is_by_suit = program.deck.is_ordinary and has_suits

    def table(self, state: State) -> Json:
        piles = self.viewpoint.piles(state)
        return {
            "piles": {
                pile.slot: [card if isinstance(card, int) else None for card in pile.cards] for pile in piles
            },
            "orders": {pile.slot: self._order(pile) for pile in piles if self._is_held(pile)},
            "values": self._values(state),
            "turn": state[PLAYER],
            "dealer": state[DEALER],
        }

    def fresh(self, match: Match) -> list[Json]:
        """A frame for each step that has followed the last action, if it can be seen or heard."""
        events = list(match.events)[max(0, len(match.events) - match.fresh) :]
        frames = (self._frame(event) for event in events)
        return [frame for frame in frames if frame]

    def story(self, match: Match) -> list[str]:
        """The latest steps, newest first."""
        steps: list[str] = []
        for event in reversed(match.events):
            told = self._told(event)
            if told and not (told == DEALT and steps[-1:] == [DEALT]):
                steps.append(told)
            if len(steps) == STEPS_TOLD:
                break
        return steps

    def _told(self, event: Event) -> str | None:
        """The table shows who was dealt what, so the words do not list it."""
        if _is_dealing(event):
            pack = self.layout.slots["pack"].start
            if len(event.before[pack]) - len(event.after[pack]) > 1:
                return DEALT
        told = self.narrator.tell(event)
        if not told:
            return None
        first, _, rest = told.action.partition(". ")
        is_long = _is_dealing(event) and rest and len(told.action) > LONGEST_TELLING_OF_A_DEAL
        return f"{first}, and so on" if is_long else told.action

    def _frame(self, event: Event) -> Json | None:
        told = self._told(event)
        if not told:
            return None
        movements = changes_in(event, self.viewpoint).movements
        return {
            "table": self.table(event.after) | {"turn": event.before[PLAYER]},
            "told": told,
            "rule": event.rule.id,
            "sources": {each.target: each.source for each in movements},
            "is_dealing": _is_dealing(event),
        }

    def _is_held(self, pile: PileView) -> bool:
        is_seen = all(isinstance(card, int) for card in pile.cards)
        return is_seen and self.layout.places[pile.slot].face == FACE_OWN

    def _order(self, pile: PileView) -> list[int]:
        deck = self.program.deck

        def key(place: int) -> tuple[int, int]:
            number = pile.cards[place]
            assert isinstance(number, int)
            card = deck.cards[number]
            rank = len(deck.rank_names) if self._is_ace_high and card.rank == 0 else card.rank
            return (card.suit, rank) if self._is_by_suit else (rank, card.suit)

        return sorted(range(len(pile.cards)), key=key)

    def _values(self, state: State) -> list[Json]:
        labels, values = value_labels(self.program.game), []
        for variable in self.program.game.variables:
            if variable.name not in labels:
                continue
            kind = variable.start.type
            for slot in self.layout.slots.get(variable.name, ()):
                seen, place = self.viewpoint.value(state, slot, kind), self.layout.places[slot]
                if seen.value is None:
                    continue
                label = labels[variable.name]
                if variable.key and seen.owner is None:
                    label = f"{self.layout.key_name(variable.key, place.index)} {label}"
                value = map_cards(
                    seen.value, kind, lambda card: UNSEEN if isinstance(card, HiddenCard) else card
                )
                values.append(
                    {"seat": seen.owner, "label": label, "text": self.narrator.names.value(value, kind)}
                )
        return values
