"""Find the moment of real play that each of a game's pictures shows."""

from contextlib import suppress
from dataclasses import replace

from cardprint.analysis.usage import rules_in_play
from cardprint.engine.play import Table
from cardprint.engine.players.strategies import SensiblePlayer
from cardprint.engine.program import Program
from cardprint.engine.run import Run, Watcher
from cardprint.engine.state import Move, State
from cardprint.engine.telling.actions import Action, MomentReachedError
from cardprint.engine.telling.scene import Scene
from cardprint.engine.telling.staging import position_read, scene_of
from cardprint.language.limits import MAX_GAME_WORK

PICTURE_GAMES = 30
PICTURE_STEP_LIMIT = 2_000


class _PictureWatcher(Watcher):
    def __init__(self, program: Program, for_card: bool) -> None:
        self.program = program
        self.wanted = {
            index
            for index, rule in enumerate(program.game.rules)
            if rule.picture and not (for_card and rule.view and rule.view.on_card is False)
        }
        self.scenes: dict[str, Scene] = {}
        self.run = Run(0)
        self.move: Move = ()
        self.latest = program.new_state()
        self.waiting: dict[int, Action] = {}  # Pictures of legal moves are taken at the next choice.
        self.in_play = {program.rule_index[rule.id] for rule in rules_in_play(program.game)}

    def joined(self, run: Run) -> None:
        self.run, self.latest = run, self.program.new_state()
        self.move, self.waiting = (), {}

    def watch_game(self, seed: int) -> None:
        table = Table(self.program, self.program.new_state(), Run(seed, watcher=self), SensiblePlayer)
        choose = table.choose

        def noted(state: State, moves: list[Move]) -> Move | None:
            move = choose(state, moves)
            self.move = move or ()
            return move

        table.choose = noted
        table.play_from(1, PICTURE_STEP_LIMIT)

    def choosing(self, state: State, moves: list[Move]) -> None:
        waiting, self.waiting = self.waiting, {}
        for rule, action in waiting.items():
            self.take(rule, replace(action, before=state[:], after=state[:]))
        if self.wanted.isdisjoint(self.in_play):
            raise MomentReachedError  # The moments that are still wanted come before any choice.

    def began_afresh(self, state: State) -> None:
        self.latest = state[:]

    def took_effect(self, rule: int, state: State) -> None:
        before, self.latest = self.latest, state[:]
        if rule not in self.wanted:
            return
        pictured = self.program.game.rules[rule]
        action = Action(self.program, pictured, before, self.latest, self.move)
        if pictured.view and pictured.view.marks_moves and not pictured.view.shows_action:
            self.waiting[rule] = action
        else:
            self.take(rule, action)

    def take(self, rule: int, action: Action) -> None:
        pictured = self.program.game.rules[rule]
        is_moment = self.program.function("moment", rule)
        if not is_moment(position_read(pictured, action), self.run, action.move[1:]):
            return
        scene = scene_of(pictured, action, self.run)
        if scene:
            self.scenes[pictured.id] = scene
            self.wanted.remove(rule)
        if not self.wanted:
            raise MomentReachedError


def take_pictures(
    program: Program, most_work: float = MAX_GAME_WORK / 2, *, for_card: bool = False
) -> dict[str, Scene]:
    """Each picture's first moment in the sample games, by rule. One that never comes is left out."""
    watcher = _PictureWatcher(program, for_card)
    work = 0
    for seed in range(1, PICTURE_GAMES + 1):
        if not watcher.wanted or work > most_work:
            break
        with suppress(MomentReachedError):
            watcher.watch_game(seed)
        work += watcher.run.work_done
    return watcher.scenes
