"""Keep a lone player from going round in circles, and tell when nothing else is left."""

from collections import deque
from functools import cached_property
from typing import Any

from cardprint.engine.driver import Driver
from cardprint.engine.players.strategies import Player
from cardprint.engine.program import STOPS, Program
from cardprint.engine.run import Run
from cardprint.engine.state import PHASE, Move, State
from cardprint.engine.work import drawing_on

Key = tuple[Any, ...]
Steps = dict[Move, Key | None]  # Where each move that has been tried leads.
LONGEST_LOOK_AHEAD = 100
# More than the time that they take, so that the limit on work is a limit on memory too.
KEPT_SLOT_WORK, KEPT_MOVE_WORK = 6, 30


class CycleGuard:
    """Plays only moves that reach a new position, retracing old ones when that is the way to it.

    It finds no move only when it has been in every position that can still be reached, which is exactly
    "nothing left but going round in circles".
    """

    def __init__(self, program: Program, run: Run, player: Player) -> None:
        self.program, self.run, self.player = program, run, player
        self.position_size = program.layout.position_size
        self.lookup_work = 20 + self.position_size
        self.chances = run.chances
        self.visited: dict[Key, tuple[State, list[Move]]] = {}
        self.leads_to: dict[Key, Steps] = {}
        self.trial_work = 0
        self.route: list[Move] = []
        # Looking ahead is slow, so a game that does not expect circles does without until it meets one.
        self.looks_ahead = program.expects_circles

    @cached_property
    def driver(self) -> Driver:
        with drawing_on(None):  # Its work is passed on to the real run.
            return Driver(self.program, Run(0))

    def choose(self, state: State, moves: list[Move]) -> Move | None:
        if self.route:
            return self.route.pop()
        if self.chances != self.run.chances:
            self.chances = self.run.chances
            self.visited.clear()
        key, visited = tuple(state[: self.position_size]), self.visited
        visits = len(visited)
        visited[key] = (state[:], moves)
        self.run.spend(KEPT_SLOT_WORK * len(state) + KEPT_MOVE_WORK * len(moves))
        if not self.looks_ahead and len(visited) > visits:
            return self.player.choose(state, moves)
        self.looks_ahead = True
        untried, steps = moves[:], self.leads_to.setdefault(key, {})
        while untried:
            move = self.player.choose(state, untried)
            if self._position_after(state, move, steps) not in visited:
                return move
            self.run.spend(self.lookup_work + len(untried))
            untried.remove(move)
        self.route = self._route_to_new_position(key)
        return self.route.pop() if self.route else None

    def _position_after(self, state: State, move: Move, steps: Steps) -> Key | None:
        """The position that a move leads to, or None if it ends the game or brings in chance."""
        if move not in steps:
            steps[move] = self._try(state[:], move)
            before, self.trial_work = self.trial_work, self.driver.run.work_done
            self.run.spend(self.trial_work - before + KEPT_SLOT_WORK * self.position_size)
        return steps[move]

    def _try(self, state: State, move: Move) -> Key | None:
        driver = self.driver
        driver.run.chances = driver.forced_steps = 0
        try:
            phase = driver.run_on(state, driver.make(state, move), LONGEST_LOOK_AHEAD)
        except STOPS:
            return None  # The real game will meet the same gap, and report it.
        if phase != 0 or driver.run.chances or state[PHASE] < 0:
            return None
        return tuple(state[: self.position_size])

    def _route_to_new_position(self, start: Key) -> list[Move]:
        """The shortest way to a position that has a new move, last move first."""
        came_by: dict[Key, tuple[Key, Move] | None] = {start: None}
        waiting = deque([start])
        while waiting:
            key = waiting.popleft()
            (state, moves), steps = self.visited[key], self.leads_to.setdefault(key, {})
            self.run.spend(self.lookup_work * len(moves))
            for move in moves:
                reached = self._position_after(state, move, steps)
                if reached is None or reached not in self.visited:
                    return _route_to(key, came_by)
                if reached not in came_by:
                    came_by[reached] = (key, move)
                    waiting.append(reached)
        return []


def _route_to(key: Key, came_by: dict[Key, tuple[Key, Move] | None]) -> list[Move]:
    route = []
    last = came_by[key]
    while last:
        earlier, move = last
        route.append(move)
        last = came_by[earlier]
    return route
