"""What a rule or a move does to the cards, as arrows."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass

from cardprint.engine.picks import picked_cards
from cardprint.engine.program import Program
from cardprint.engine.run import GapError, OutOfWorkError, Run, Watcher
from cardprint.engine.state import TURNED_DOWN, Move, State
from cardprint.engine.telling.scene import Arrow
from cardprint.language.model import FACE_DOWN, Game, Rule, Variable
from cardprint.language.tree import PILE, PILES

MOVE_WORK = 3_000  # For comparing the positions.


class MomentReachedError(Exception):
    """Not a fault: it leaves the game at the moment that was wanted."""


@dataclass(frozen=True)
class Action:
    """Two positions, and the rule that led from one to the other."""

    program: Program
    rule: Rule | None
    before: State
    after: State
    move: Move = ()  # The latest choice.

    def transfers(self) -> list[Arrow]:
        """One arrow for all the cards that went from one pile to another."""
        before, after = self.before, self.after
        changed = [slot for slot in self.program.layout.piles if before[slot] != after[slot]]
        now_in = {card: slot for slot in changed for card in after[slot]}
        moved: dict[tuple[int, int], list[int]] = {}
        for source in changed:
            for card in before[source].translate(None, after[source]):
                moved.setdefault((source, now_in[card]), []).append(card)
        return [Arrow(source, target, tuple(cards)) for (source, target), cards in moved.items()]

    def arrows(self, shown: Collection[int]) -> list[Arrow]:
        """Those that begin and end in these slots."""
        arrows = [self._redirected(arrow, shown) for arrow in self.transfers()]
        return [
            arrow for arrow in arrows + self._payments() if arrow.source in shown and arrow.target in shown
        ]

    def cards(self) -> frozenset[int]:
        """Those that a player would point at to show this action."""
        transfers = self.transfers()
        hoppers = {hop.cards[0] for hop in map(self._as_hop, transfers) if hop.onto is not None}
        picked, piles = self._picked()
        moved = [(arrow.source, card) for arrow in transfers for card in arrow.cards]
        in_view = {card for slot, card in moved if self._is_face_up(slot, card)}
        tops = {self.before[slot][-1] for slot in piles if self.before[slot]}
        turned = {*self.before[TURNED_DOWN]} ^ {*self.after[TURNED_DOWN]}
        return frozenset(hoppers or picked or in_view or tops or turned or {card for _, card in moved})

    def uses(self, cards: frozenset[int]) -> bool:
        """Whether each of them is played, carried along or landed on."""
        transfers = self.transfers()
        carried = {card for arrow in transfers for card in arrow.cards}
        landed_on = {card for arrow in transfers for card in self.before[arrow.target][-1:]}
        return cards <= self.cards() | carried | landed_on

    def _is_face_up(self, slot: int, card: int) -> bool:
        return self.program.layout.places[slot].face != FACE_DOWN and card not in self.before[TURNED_DOWN]

    def _picked(self) -> tuple[set[int], set[int]]:
        """The cards and the piles, if the rule is the move itself."""
        cards: set[int] = set()
        piles: set[int] = set()
        if self.move and self.rule is self.program.game.rules[self.move[0]]:
            cards.update(picked_cards(self.program, self.move))
            for binding, pick in zip(self.rule.bindings, self.move[1:], strict=True):
                if binding.type in (PILE, PILES):
                    piles.update([pick] if binding.type == PILE else pick)
        return cards, piles

    def _redirected(self, arrow: Arrow, shown: Collection[int]) -> Arrow:
        """Cards that are passed to a pile out of the picture can still be seen to go to its owner."""
        if arrow.target in shown:
            return arrow
        places = self.program.layout.places
        taker = places[arrow.target].owner
        theirs = [slot for slot in shown if places[slot].owner == taker]
        if taker is not None and taker != places[arrow.source].owner and theirs:
            return Arrow(arrow.source, min(theirs), arrow.cards)
        return self._as_hop(arrow)

    def _as_hop(self, arrow: Arrow) -> Arrow:
        """A card in a row that is put away as another takes its place has been covered by that other."""
        row, later = self.before[arrow.source], self.after[arrow.source]
        place = row.index(arrow.cards[0])
        layout = self.program.layout
        is_row = getattr(layout.places[arrow.source].declared, "spread", None) == "apart"
        is_put_away = layout.places[arrow.target].face == FACE_DOWN
        if not is_row or not is_put_away or arrow.target == layout.slots["discards"].start:
            return arrow
        if len(later) != len(row) - 1 or place >= len(later) or later[place] not in row:
            return arrow
        picked = self._picked()[0]
        if picked and later[place] not in picked:
            return arrow
        return Arrow(arrow.source, arrow.source, (later[place],), onto=arrow.cards[0])

    def _payments(self) -> list[Arrow]:
        gains = {
            slot: self.after[slot] - self.before[slot]
            for slot, place in self.program.layout.places.items()
            if isinstance(place.declared, Variable) and place.declared.role == "counters"
        }
        return [
            Arrow(payer, payee) for payer in gains if gains[payer] < 0 for payee in gains if gains[payee] > 0
        ]


class _StopAfterMove(Watcher):
    def __init__(self, game: Game) -> None:
        self.rules = game.rules

    def took_effect(self, rule: int, state: State) -> None:
        if self.rules[rule].kind != "before":
            raise MomentReachedError


def try_move(program: Program, state: State, move: Move, run: Run) -> Action:
    """What a move would do, whether or not it is legal. One that cannot be carried out does nothing."""
    after, trial = state[:], Run(0, watcher=_StopAfterMove(program.game))
    try:
        with suppress(MomentReachedError):
            program.make[move[0]](after, trial, move)
    except OutOfWorkError:
        raise
    except GapError:
        after = state
    run.spend(trial.work_done + MOVE_WORK)
    return Action(program, program.game.rules[move[0]], state, after, move)


def next_choice(game: Game, rule: Rule) -> int | None:
    """The number of the first phase with moves, from the one in which a picture or example stands."""
    while rule.anchor:
        rule = game.rule[rule.anchor]
    is_reached = False
    for number, phase in enumerate(game.phases, 1):
        if rule.example:
            is_reached |= phase.name == rule.example.phase
        else:
            is_reached |= rule in (*phase.before, *phase.moves, *phase.after)
        if is_reached and phase.moves:
            return number
    return None
