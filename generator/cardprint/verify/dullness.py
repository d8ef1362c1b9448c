"""Find a number of players, or a pack, with which many games are hardly games at all."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Literal

from cardprint.engine.deck import PACK_TITLES
from cardprint.engine.play import OUTCOMES, Result, play_game
from cardprint.engine.program import Program
from cardprint.engine.run import Watcher
from cardprint.engine.state import State
from cardprint.language.model import Game, Rule
from cardprint.language.vocabulary import ENDINGS
from cardprint.verify.cards.calls import calls_in
from cardprint.verify.findings import WITNESSED, Finding, Reporter

Flaw = Literal["no move", "no event", "at once"]
TOO_OFTEN: dict[Flaw, float] = {"no move": 1 / 10, "no event": 1 / 10, "at once": 1 / 4}
WORTH_A_LOOK = 1 / 3  # Of those shares, in the main sample.
FEWEST_GAMES, MOST_GAMES = 30, 200
STEPS_TO_A_GAME = 2_000


class Dullness:
    """Counts the games that have each flaw."""

    def __init__(self, program: Program) -> None:
        game = program.game
        self.program = program
        self.moves = [rule for rule in game.rules if rule.is_move]
        self.event = central_event(game)
        self.in_play = [program.rule_index[rule.id] for rule in game.section("play")]
        self.games = 0
        self.flaws: Counter[Flaw] = Counter()

    def record(self, result: Result, effects: Sequence[int]) -> None:
        """`effects` is how often each rule took effect in this game."""
        self.games += 1
        if result.outcome not in OUTCOMES.values():
            return
        if self.moves and not result.moves:
            self.flaws["no move"] += 1
        elif self._is_over_at_once(result, effects):
            self.flaws["at once"] += 1
        elif self.event and not effects[self.program.rule_index[self.event.id]]:
            self.flaws["no event"] += 1

    def _is_over_at_once(self, result: Result, effects: Sequence[int]) -> bool:
        """No rule of play ran twice, or somebody never had a turn."""
        players = self.program.players
        if self.moves and result.moves < players and result.steps <= 3 * players:
            return True
        return all(effects[index] <= 1 for index in self.in_play)

    def common(self, leniency: float = 1) -> list[Flaw]:
        return [flaw for flaw, share in TOO_OFTEN.items() if self.flaws[flaw] > share * leniency * self.games]


def central_event(game: Game) -> Rule | None:
    """What the game is named after, or else the only thing that can happen in a game without choices."""
    events = [
        rule
        for rule in game.section("play")
        if rule.do and (rule.when or rule.is_move) and not rule.do.holds(*ENDINGS)
    ]
    title = _letters(game.title)
    for rule in events:
        if _letters(rule.id) == title or any(_letters(call) in title for call in calls_in(rule)):
            return rule
    if any(rule.is_move for rule in game.rules):
        return None
    carrying = [rule for rule in events if rule.kind == "step" and rule.do and rule.do.holds("put", "put_at")]
    calling = [rule for rule in events if any(calls_in(rule))]
    return next((each[0] for each in (calling, carrying) if len(each) == 1), None)


def _letters(words: str) -> str:
    return re.sub(r"[\W_]", "", words.lower())


class _Effects(Watcher):
    def __init__(self, game: Game) -> None:
        self.times = [0] * len(game.rules)

    def took_effect(self, rule: int, state: State) -> None:
        self.times[rule] += 1


def check_dullness(first_sample: Dullness, first_seed: int, work: float) -> Iterator[Finding]:
    """The main sample is small, and half of it is aimless, so it only says whether to play more."""
    if not first_sample.common(WORTH_A_LOOK):
        return
    program = first_sample.program
    sample = Dullness(program)
    seeds: dict[Flaw, int] = {}  # The first game that had each.
    for seed in range(first_seed, first_seed + MOST_GAMES):
        effects = _Effects(program.game)
        result = play_game(program, seed, watcher=effects, step_limit=STEPS_TO_A_GAME)
        sample.record(result, effects.times)
        for flaw in sample.flaws:
            seeds.setdefault(flaw, seed)
        work -= result.work
        if work < 0:
            break
    if sample.games < FEWEST_GAMES:
        return
    for flaw in sample.common():
        # A game that is always one round long is meant to be.
        if flaw != "at once" or sample.flaws[flaw] < sample.games:
            yield _finding(sample, flaw, seeds[flaw])
            return


def _finding(sample: Dullness, flaw: Flaw, seed: int) -> Finding:
    program, count = sample.program, sample.flaws[flaw]
    game = program.game
    rule, what = {
        "no move": (next(iter(sample.moves), None), "nobody has any move at all"),
        "no event": (sample.event, "this never happens"),
        "at once": (next(iter(game.section("end")), None), "play is over almost at once"),
    }[flaw]
    pack = f", with {PACK_TITLES[program.deck.kind]}" if len(game.panel.packs) > 1 else ""
    message = f"{what} in {count:,} of {sample.games:,} games ({count / sample.games:.0%}){pack}"
    hint = "Change the deal or the rules for this case, or take it off the panel."
    report = Reporter(game, program.players, program.deck)
    return report.finding("dull", rule, message, hint, WITNESSED, replay=report.replay(seed, "sensible"))
