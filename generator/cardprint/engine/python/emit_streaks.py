"""Python source in which random players go on moving for as long as play stays in one phase.

A streak is the phase's own functions, written out in one loop. It saves their calls, and where a move is
just a card, it picks among the cards and lists no moves. Its results and work are the usual ones.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from cardprint.engine.python.emit_actions import Line
from cardprint.engine.state import FIRST_LOOK_FOR_REPEATS, PHASE

UNPACKING = "_, "  # How the line starts that takes a move apart.


class Offer(NamedTuple):
    """The code that lists one rule's moves."""

    rule: int
    moves: str
    cards: str | None  # If it picks only a card: the cards, in the same order.
    pick: str  # The local that takes that card.


class Listing(NamedTuple):
    """A phase's moves. The first group that has any is the one on offer."""

    payment: Sequence[Line]
    groups: Sequence[Sequence[Offer]]


class StreakWriter:
    """`bodies` are the lines of the game's functions, by their names."""

    def __init__(self, phase: int, listing: Listing, bodies: Mapping[str, Sequence[Line]]) -> None:
        self.phase, self.listing, self.bodies = phase, listing, bodies
        self.rule = listing.groups[0][0].rule  # For lines that belong to no rule.

    def write(self) -> Iterator[Line]:
        """It takes over when the phase waits for a move, and keeps the counts of `table` up to date."""
        yield from self._lines(
            f"def streak_{self.phase}(S, X, table, step_limit):",
            "    random, onward = X.random, 0",
            # It counts from nothing, because Python adds small numbers faster.
            "    step = made = options = 0",
            "    last_choice = table.last_choice - table.steps",
            # It hands back before forced play could be due a look for repeats.
            f"    last_step = min(step_limit - table.steps, last_choice + {FIRST_LOOK_FOR_REPEATS})",
            "    try:",
            "        while True:",
        )
        yield from _indented([*self._turn()], 3)
        yield from self._lines(
            "    finally:",
            "        table.last_choice = table.steps + last_choice",
            "        table.steps += step",
            "        table.moves += made",
            "        table.options += options",
        )

    def _turn(self) -> Iterator[Line]:
        yield from self.listing.payment
        yield from self._choice(self.listing.groups)
        yield from self._lines(f"if step >= last_step: return {self.phase}", "step += 1")
        yield from self._carrying_on(f"enter_{self.phase}")

    def _choice(self, groups: Sequence[Sequence[Offer]]) -> Iterator[Line]:
        if not groups:
            yield from self._lines(f"return stuck_{self.phase}(S, X)")
            return
        first, *others = offers = groups[0]
        if first.cards and not others:
            yield Line(f"moves = {first.cards}", first.rule)
            making = [line for line in self._making(first) if not line.code.startswith(UNPACKING)]
            turn = [*self._pick(first.pick), *making]
        else:
            yield Line(f"moves = {first.moves}", first.rule)
            yield from (Line(f"moves += {offer.moves}", offer.rule) for offer in others)
            turn = [*self._pick("move")]
            for offer in offers:
                turn += [Line(f"if move[0] == {offer.rule}:", offer.rule), *_indented(self._making(offer))]
        yield from self._lines("if moves:")
        yield from _indented(turn)
        yield from self._lines("else:")
        yield from _indented([*self._choice(groups[1:])])

    def _pick(self, name: str) -> Iterator[Line]:
        return self._lines(
            "count = len(moves)",
            "if count > 1:",
            "    last_choice = step",
            "    options += count",
            f"    {name} = moves[floor(random() * count)]",
            f"else: {name} = moves[0]",
            "made += 1",
        )

    def _making(self, offer: Offer) -> Sequence[Line]:
        return self._carrying_on(f"make_{offer.rule}")

    def _carrying_on(self, function: str) -> Sequence[Line]:
        """A function's lines, but for its return to this same phase and what is already so."""
        already_so = ("onward = 0", f"S[{PHASE}] = {self.phase}")
        return [line for line in self.bodies[function][:-1] if line.code not in already_so]

    def _lines(self, *codes: str) -> Iterator[Line]:
        return (Line(code, self.rule) for code in codes)


def _indented(lines: Sequence[Line], depth: int = 1) -> list[Line]:
    return [Line("    " * depth + line.code, line.rule) for line in lines]
