"""Let a computer player race others, and gather a group of cards, with nothing but its usual choices."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from cardprint.engine.players.strategies import Player
from cardprint.engine.program import Program
from cardprint.engine.run import Run
from cardprint.engine.state import PHASE, PLAYER, WAIT, Move, State

MOVE_WORK, GROUP_WORK = 10, 200
RELUCTANCE = 2  # For each player at the table. With no tip, about one turn in three is then interrupted.


class GroupChoice(NamedTuple):
    """A pick of any of these cards."""

    least: int
    most: int
    cards: bytes

    def allows(self, group: Collection[int | None]) -> bool:
        is_right_size = self.least <= len(group) <= self.most
        return is_right_size and len(set(group).intersection(self.cards)) == len(group)


def mover(program: Program, state: State, move: Move) -> int:
    """The seat that would make this move."""
    seat: int = move[1] if program.game.rules[move[0]].is_race else state[PLAYER]
    return seat


def group_choice(program: Program, state: State, move: Move, run: Run) -> GroupChoice | None:
    """What may stand in place of a listed move's last pick, if that is only one group of many."""
    rule = program.game.rules[move[0]]
    if not rule.picks_group or program.players == 1:
        return None
    run.spend(GROUP_WORK)
    picks = {clause.value: pick for clause, pick in zip(rule.bindings, move[1:], strict=True)}
    least, most, cards = (program.evaluate(arg, state, run, picks) for arg in rule.bindings[-1].args[0].args)
    return GroupChoice(max(least, 0), min(most, len(cards)), cards)


def chooser(program: Program, run: Run, player: Player) -> Callable[[State, list[Move]], Move]:
    """For a game of several players."""
    if program.has_races_or_groups:
        return Seating(program, run, player)
    return player.choose


class Seating:
    def __init__(self, program: Program, run: Run, player: Player) -> None:
        self.program, self.run, self.player = program, run, player
        self.races = {index for index, rule in enumerate(program.game.rules) if rule.is_race}
        self.groups = {index for index, rule in enumerate(program.game.rules) if rule.picks_group}

    def __call__(self, state: State, moves: list[Move]) -> Move:
        return self.race(state, moves, may_all_wait=False)

    def race(self, state: State, moves: list[Move], may_all_wait: bool) -> Move:
        """Chance decides who is quickest. While others can still move, each may hold back from a `may`."""
        self.run.spend(MOVE_WORK * len(moves))
        by_seat: dict[int, list[Move]] = {}
        seat_in_turn = None  # If it has a move that is no race, it waits for the racers.
        for move in moves:
            if move[0] in self.races:
                seat = move[1]
            else:
                seat = seat_in_turn = state[PLAYER]
            by_seat.setdefault(seat, []).append(move)
        racers = [seat for seat in by_seat if seat != seat_in_turn]
        while by_seat:
            seat = self._quickest(racers) if racers else state[PLAYER]
            own = by_seat.pop(seat)
            move = self._choose_for(seat, state, own, may_wait=may_all_wait or bool(by_seat))
            if move != WAIT:
                return move
        return WAIT

    def _choose_for(self, seat: int, state: State, moves: list[Move], may_wait: bool) -> Move:
        """One of this seat's own moves, or WAIT."""
        thinking = state[:]
        thinking[PLAYER] = seat
        self.run.spend(len(state))
        options = self._with_groups(state, thinking, moves) if self.groups else moves[:]
        if may_wait and self.program.game.rules[moves[0][0]].kind != "must":
            options += [WAIT] * self._reluctance(state, len(options))
        return self.player.choose(thinking, options)

    def _reluctance(self, state: State, options: int) -> int:
        """How many chances holding back gets. Play would stall if somebody broke in at nearly every turn."""
        moves = self.program.game.phases[state[PHASE] - 1].moves
        if all(rule.is_race for rule in moves if rule.kind == "may"):
            return 1
        return options * RELUCTANCE * self.program.players

    def _quickest(self, racers: list[int]) -> int:
        seat = racers[0]
        if len(racers) > 1:
            seat = self.run.pick(racers)
        racers.remove(seat)
        return seat

    def _with_groups(self, state: State, thinking: State, moves: list[Move]) -> list[Move]:
        options, gathered = [], set()
        for move in moves:
            if move[0] not in self.groups:
                options.append(move)
            elif move[:-1] not in gathered:
                gathered.add(move[:-1])
                choice = group_choice(self.program, state, move, self.run)
                options.append(self._gather(thinking, move[:-1], choice) if choice else move)
        return options

    def _gather(self, thinking: State, start: Move, choice: GroupChoice) -> Move:
        """Add one card at a time, until the group is full or the player likes it best as it is."""
        group = b""
        while len(group) < choice.most:
            options = [(*start, group + bytes([card])) for card in choice.cards.translate(None, group)]
            if len(group) >= choice.least:
                options.append((*start, group))
            self.run.spend(MOVE_WORK * len(options))
            chosen = self.player.choose(thinking, options)[-1] if options else group
            if chosen == group:
                break
            group = chosen
        return (*start, bytes(card for card in choice.cards if card in group))
