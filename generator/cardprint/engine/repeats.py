"""Notice that play with no choices has come back to a position."""

from cardprint.engine.card_classes import card_classes
from cardprint.engine.program import Program
from cardprint.engine.state import FIRST_LOOK_FOR_REPEATS, FIRST_PILE, ONE, PLAYER, UNSEEN, State


class RepeatDetector:
    """Brent's method: compare each position of forced play with one saved at doubling intervals."""

    def __init__(self, program: Program) -> None:
        self.program = program
        self.saved: tuple[object, ...] = ()

    def is_repeat(self, state: State, phase: int, chances: int, forced_steps: int) -> bool:
        """To be asked at every forced step after the first `FIRST_LOOK_FOR_REPEATS`."""
        since = forced_steps - FIRST_LOOK_FOR_REPEATS
        is_due = since & (since - 1) == 0
        if not is_due and (phase, chances, state[PLAYER]) != self.saved[:3]:
            return False
        layout = self.program.layout
        cards = ONE[UNSEEN].join(state[FIRST_PILE : layout.piles.stop])
        position = (
            phase,
            chances,
            state[PLAYER],
            cards.translate(card_classes(self.program)),
            state[PLAYER:FIRST_PILE],
            state[layout.piles.stop : layout.position_size],
        )
        if since > 1 and position == self.saved:
            return True
        if is_due:
            self.saved = position
        return False
