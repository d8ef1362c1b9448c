"""Who picks the moves: chance, or someone who follows the printed tips and sees only what a person would."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import lru_cache
from itertools import repeat
from math import floor
from operator import itemgetter
from typing import Protocol

from cardprint.engine.program import Program
from cardprint.engine.run import Run
from cardprint.engine.state import PHASE, PLAYER, REMEMBERED, SECRET, SHOWN, TURNED_DOWN, UNSEEN, Move, State
from cardprint.language.model import FACE_DOWN, FACE_OWN

SIGHT_WORK, OPTION_WORK = 100, 20
BLANKS = [bytes([UNSEEN]) * count for count in range(2 * UNSEEN + 1)]
NOTHING_HIDDEN = bytes(range(UNSEEN + 1))


class Player(Protocol):
    def choose(self, state: State, moves: list[Move]) -> Move:
        """One of the moves. They come grouped by rule, as they are listed."""


PlayerMaker = Callable[[Program, Run], Player]


class RandomPlayer:
    def __init__(self, program: Program, run: Run) -> None:
        self.random = run.random

    def choose(self, state: State, moves: list[Move]) -> Move:
        count = len(moves)
        return moves[floor(self.random() * count) if count > 1 else 0]


class Sight:
    """The table as the player whose turn it is sees it, with every other card made alike."""

    def __init__(self, program: Program) -> None:
        layout = program.layout
        self.piles = slice(layout.piles.start, layout.piles.stop)
        self.hidden_from = [
            [
                slot
                for slot, place in layout.places.items()
                if place.face == FACE_DOWN or (place.face == FACE_OWN and place.owner != seat)
            ]
            for seat in range(program.players)
        ]
        # An itemgetter needs two slots to give a tuple, and hiding the same cards twice does no harm.
        self._hidden_cards = [itemgetter(TURNED_DOWN, *slots or [TURNED_DOWN]) for slots in self.hidden_from]
        secrets = [each.name for each in program.game.variables if each.is_secret]
        self.secret_from = [
            [slot for name in secrets for slot in layout.slots[name] if seat not in layout.holders(slot)]
            for seat in range(program.players)
        ]

    def blindfold(self, state: State) -> bytes:
        """A table for `bytes.translate`, which makes each hidden card UNSEEN."""
        hidden = b"".join(self._hidden_cards[state[PLAYER]](state))
        if not hidden:
            return NOTHING_HIDDEN
        if state[REMEMBERED]:
            hidden = hidden.translate(None, state[REMEMBERED])
        if state[SHOWN]:
            hidden = hidden.translate(None, state[SHOWN][state[PLAYER]])
        return bytes.maketrans(hidden, BLANKS[len(hidden)])

    def table(self, state: State, blindfold: bytes) -> State:
        seen, seat = state[:], state[PLAYER]
        if state[TURNED_DOWN]:  # Only then can a card be hidden in a pile that the player sees.
            seen[self.piles] = map(bytes.translate, state[self.piles], repeat(blindfold))
            seen[TURNED_DOWN] = state[TURNED_DOWN].translate(blindfold)
        elif blindfold is not NOTHING_HIDDEN:
            for slot in self.hidden_from[seat]:
                seen[slot] = state[slot].translate(blindfold)
        for slot in self.secret_from[seat]:
            seen[slot] = SECRET
        return seen

    def pooled_table(self, state: State) -> State:
        """All that anybody sees, from which the moves of a race must follow."""
        blindfolds, seated = [], state[:]
        for seat in range(len(self.hidden_from)):
            seated[PLAYER] = seat
            blindfolds.append(self.blindfold(seated))
        seen = self.table(state, bytes(map(min, *blindfolds)))
        seen[self.piles.stop :] = state[self.piles.stop :]
        return seen


@dataclass(frozen=True, slots=True)
class _Tip:
    rule: int
    think: Callable[..., None] | None
    prefer: Callable[..., list[Move]]
    scored: frozenset[int]  # The rules of the moves that it has a view on.
    reads_table: bool


@lru_cache(maxsize=64)
def sight_of(program: Program) -> Sight:
    return Sight(program)


@lru_cache(maxsize=64)
def tips_by_phase(program: Program, ignored: frozenset[str]) -> list[list[_Tip]]:
    by_phase: list[list[_Tip]] = [[]]
    for phase in program.game.phases:
        moves = {rule.id: program.rule_index[rule.id] for rule in phase.moves}
        by_phase.append([])
        for index, rule in enumerate(program.game.rules):
            scored = [moves[each.move] for each in rule.preferences if each.move in moves]
            if scored and rule.id not in ignored:
                think, prefer = program.function("think", index), program.function("prefer", index)
                reads_table = bool(rule.do) or any(each.score.reads_table for each in rule.preferences)
                by_phase[-1].append(_Tip(index, think, prefer, frozenset(scored), reads_table))
    return by_phase


class SensiblePlayer:
    """Each tip in turn keeps the moves that it likes best. Chance settles what is left."""

    def __init__(self, program: Program, run: Run, ignored_tips: Collection[str] = ()) -> None:
        self.run = run
        self.sight = sight_of(program)
        self.ignored_tips = frozenset(ignored_tips)
        self.tips = tips_by_phase(program, self.ignored_tips)
        self.memories = [program.fresh_memory[:] for _ in range(program.players)]

    def choose(self, state: State, moves: list[Move]) -> Move:
        run, tips = self.run, self.tips[state[PHASE]]
        run.memory = self.memories[state[PLAYER]]
        if tips and (len(moves) > 1 or run.memory):
            run.spend(SIGHT_WORK + 3 * len(state) + OPTION_WORK * len(moves) * (len(tips) + 1))
            moves = self._liked(tips, state, moves)
        count = len(moves)
        return moves[floor(run.random() * count) if count > 1 else 0]

    def _liked(self, tips: list[_Tip], state: State, moves: list[Move]) -> list[Move]:
        run = self.run
        blindfold = table = None  # Neither is made until a tip needs it.
        for tip in tips:
            rule = moves[0][0]
            may_narrow = len(moves) > 1 and (rule in tip.scored or rule != moves[-1][0])
            if not may_narrow and not tip.think:
                continue
            blindfold = blindfold or self.sight.blindfold(state)
            if tip.reads_table and not table:
                table = self.sight.table(state, blindfold)
            if tip.think:
                tip.think(table, run)
            if may_narrow:
                liked = tip.prefer(table, run, moves, blindfold)
                if len(liked) < len(moves):
                    run.watcher.followed_tip(tip.rule)
                    moves = liked
        return moves


PLAYERS: dict[str, PlayerMaker] = {"random": RandomPlayer, "sensible": SensiblePlayer}
