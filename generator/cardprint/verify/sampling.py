"""Play a game's examples and many sample games in one setting, watching for anything that goes wrong."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from math import floor, inf
from operator import sub

from cardprint.engine.phrases import listed
from cardprint.engine.play import OUTCOMES, STEP_LIMIT, Result, play_game
from cardprint.engine.players.strategies import PLAYERS, RandomPlayer, sight_of
from cardprint.engine.program import STOPS, Gap, Program
from cardprint.engine.run import HiddenCardError, Run, Watcher
from cardprint.engine.state import PHASE, TURNED_DOWN, Move, State
from cardprint.engine.telling.examples import try_example
from cardprint.engine.telling.scene import Scene
from cardprint.engine.work import PoolSpentError
from cardprint.language.limits import MAX_GAME_WORK
from cardprint.language.model import FACE_DOWN, Game, Rule
from cardprint.language.vocabulary import ENDINGS
from cardprint.verify.blame import circling_rule, claim_found, dealing_rule
from cardprint.verify.dullness import Dullness
from cardprint.verify.findings import UNKNOWN, WITNESSED, Finding, Replay, Reporter

CHOICES_WATCHED_FOR_PEEPING = 60  # In each game of the first few.
GAMES_WATCHED_FOR_PEEPING = 6
FEWEST_GAMES = 3
BUSIEST_NAMED = 3
DOUBT = 0.05  # The chance of missing a fault that is just as common as `surely_seen` says.
OPTIONS_TO_A_STEP = 8  # Weighing this many moves takes about as long as a step.


@dataclass(frozen=True)
class Effort:
    """How much to play. `work` is a hard limit, but `steps` and `enough_work` wait for the fewest games."""

    steps: int
    most_games: int
    work: float
    fewest_games: int = FEWEST_GAMES
    enough_work: float = inf

    def games(self, first_seed: int, play: Callable[[int], Result]) -> Iterator[tuple[int, Result]]:
        steps = work = 0
        for count in range(self.most_games):
            result = play(first_seed + count)
            yield first_seed + count, result
            steps += result.steps + result.options // OPTIONS_TO_A_STEP
            work += result.work
            is_enough = (steps >= self.steps or work >= self.enough_work) and (
                count + 1 >= self.fewest_games or result.outcome == "unfinished"
            )
            if is_enough or work > self.work or (result.gap and result.gap.kind == "limit"):
                return


def surely_seen(games: int) -> int:
    """A fault that shows in one game in this many would very probably have shown in a sample this large."""
    return floor(1 / (1 - DOUBT ** (1 / games))) if games else 0


@dataclass
class Sample:
    """How one kind of player fared."""

    outcomes: Counter[str] = field(default_factory=Counter)
    wins: Counter[int] = field(default_factory=Counter)  # By seat, from 1.
    lengths: list[int] = field(default_factory=list)  # In steps.
    work: int = 0
    seeds: list[int] = field(default_factory=list)

    @property
    def played(self) -> int:
        return len(self.lengths)

    def record(self, result: Result) -> None:
        self.outcomes[result.outcome] += 1
        self.wins.update(result.winners)
        self.lengths.append(result.steps)
        self.work += result.work


class Inspector(Watcher):
    def __init__(self, program: Program) -> None:
        self.program = program
        self.report = Reporter(program.game, program.players, program.deck)
        self.piles = slice(program.layout.piles.start, program.layout.piles.stop)
        self.pack = bytes(range(len(program.deck)))
        self.effects = [0] * len(program.game.rules)
        self.findings: list[Finding] = []
        self.samples: dict[str, Sample] = {}
        self.scenes: dict[str, Scene] = {}
        self.dullness = Dullness(program)
        self.hit_limit = False
        self._false_claims: set[int] = set()
        self._miscounted: int | None = None
        self._counted_piles: list[bytes] = []
        self._peep: Gap | None = None
        self._turned_up = b""
        self._face_down_piles = [
            slot for slot, place in program.layout.places.items() if place.face == FACE_DOWN
        ]
        self._futile_turns: set[int] = set()
        self._choices_to_watch = 0
        self._aside = Run(0)

    def took_effect(self, rule: int, state: State) -> None:
        self.effects[rule] += 1
        piles = state[self.piles]
        if piles != self._counted_piles and self._miscounted is None:  # Many rules move no card.
            cards = b"".join(piles)
            if len(cards) != len(self.pack) or self.pack.translate(None, cards):
                self._miscounted = rule
            else:
                self._counted_piles = piles
        if self._turned_up:
            self._check_turned_up(rule, state)

    def turning_up(self, state: State, cards: bytes) -> None:
        if self._face_down_piles:
            self._turned_up += cards.translate(None, state[TURNED_DOWN])

    def _check_turned_up(self, rule: int, state: State) -> None:
        turned, self._turned_up = self._turned_up, b""
        hidden = b"".join([state[slot] for slot in self._face_down_piles])
        if rule not in self._futile_turns and turned.translate(None, hidden) != turned:
            self._futile_turns.add(rule)
            message = "this turns a card face up in a face-down zone, where it stays hidden"
            hint = "Move the card to a face-up zone. Or make the zone face up, and turn its other cards down."
            about = self.program.game.rules[rule]
            self.findings.append(self.report.finding("stays-face-down", about, message, hint, WITNESSED))

    def was_used(self, rule: int) -> None:
        self.effects[rule] += 1

    def claim_failed(self, rule: int) -> None:
        self._false_claims.add(rule)

    def choosing(self, state: State, moves: list[Move]) -> None:
        if self._choices_to_watch and not self._peep:
            self._choices_to_watch -= 1
            sight = sight_of(self.program)
            self._aside.allow(MAX_GAME_WORK)
            try:
                if any(rule.is_race for rule in self.program.game.phases[state[PHASE] - 1].moves):
                    self.program.moves(sight.pooled_table(state), self._aside)
                else:
                    self.program.moves(sight.table(state, sight.blindfold(state)), self._aside)
            except HiddenCardError as error:
                self._peep = self.program.explain(error)
            except STOPS:
                pass  # Hiding cards can upset a rule in other ways, which prove nothing.

    def coverage(self) -> dict[str, int]:
        """How often each rule that could take effect has done so."""
        program = self.program
        indexes = {rule.id: program.rule_index[rule.id] for rule in program.live_rules}
        return {
            name: self.effects[at] or int(at in program.settled_definitions) for name, at in indexes.items()
        }

    def run_examples(self) -> None:
        rules = self.program.game.rules
        for rule in self.program.live_rules:
            if not rule.example or self.hit_limit:
                continue
            trial = try_example(self.program, rule)
            # An example that expects nothing of the table shows nothing about the rules that it runs.
            is_test = rule.example.expect.reads_table
            exercised = trial.exercised if is_test else [self.program.rule_index[rule.id]]
            for index in exercised:
                self.effects[index] += 1
            if trial.scene:
                self.scenes[rule.id] = trial.scene
            if trial.failure:
                message = f"this example is false: {trial.failure}"
                hint = "Mend the example, or the rule that it shows."
                dealing = dealing_rule(self.program.game, rule.example)
                if dealing:
                    message += f". Play starts before '{dealing.id}', which shuffles or deals its cards away"
                    hint = "Add 'from: play', or the name of another phase after the deal."
                self.findings.append(self.report.finding("false-example", rule, message, hint))
            for index in sorted(trial.false_claims):
                self.findings.append(self.report.false_claim(rules[index], f" in the example '{rule.id}'"))
            self.hit_limit = trial.hit_limit

    def run_games(self, player: str, first_seed: int, effort: Effort) -> None:
        sample = self.samples.setdefault(player, Sample())
        troubles: dict[tuple[str, str], list[tuple[int, Gap | None]]] = {}

        def play(seed: int) -> Result:
            is_watched = sample.played < GAMES_WATCHED_FOR_PEEPING
            self._choices_to_watch = CHOICES_WATCHED_FOR_PEEPING if is_watched else 0
            self._turned_up = b""
            before = self.effects[:]
            result = play_game(self.program, seed, PLAYERS[player], watcher=self, step_limit=STEP_LIMIT)
            self.dullness.record(result, list(map(sub, self.effects, before)))
            return result

        if self.hit_limit:
            return
        try:
            for seed, result in effort.games(first_seed, play):
                sample.record(result)
                sample.seeds.append(seed)
                for trouble in self._troubles(result):
                    troubles.setdefault(trouble, []).append((seed, result.gap))
                self.hit_limit = bool(result.gap and result.gap.kind == "limit")
        finally:  # What was found is kept, even if the job's work has run out.
            for (kind, rule), games in troubles.items():
                self._report(kind, rule, games, player)
            if self._peep:
                self.findings.append(self.report.gap(self._peep, None))

    def _troubles(self, result: Result) -> Iterator[tuple[str, str]]:
        rules = self.program.game.rules
        while self._false_claims:
            yield "false-claim", rules[self._false_claims.pop()].id
        if self._miscounted is not None:
            yield "cards", rules[self._miscounted].id
            self._miscounted = None
        if result.gap:
            yield result.gap.kind, result.gap.rule
        if result.outcome in ("endless", "unfinished"):
            yield result.outcome, ending_rule(self.program.game).id

    def _report(self, kind: str, rule_id: str, games: list[tuple[int, Gap | None]], player: str) -> None:
        report, rule, (seed, gap) = self.report, self.program.game.rule[rule_id], games[0]
        played, replay = self.samples[player].played, report.replay(seed, player)
        share = f" in {len(games):,} of {played:,} games ({len(games) / played:.0%})" if played > 1 else ""
        after_comma = f",{share}" if share else ""
        if kind == "false-claim":
            with suppress(PoolSpentError):
                share += claim_found(self.program, rule, seed, PLAYERS[player], STEP_LIMIT)
            # It goes ahead of any from an example, which has no values to give.
            self.findings.insert(0, report.false_claim(rule, share, replay))
        elif kind == "cards":
            message = f"a card is lost or doubled{share}"
            hint = "This is a fault in cardprint. Please report it."
            self.findings.append(report.finding(kind, rule, message, hint, WITNESSED, replay=replay))
        elif kind == "endless":
            message = f"play comes back to the same position, with no way out{after_comma}"
            with suppress(PoolSpentError):
                rule = circling_rule(self.program, seed, PLAYERS[player], STEP_LIMIT) or rule
            self.findings.append(report.endless(rule, message, replay))
        elif kind == "unfinished" and player == "sensible":  # A random player may well dawdle.
            self._unfinished(rule, share, replay, none_ended=len(games) == played)
        elif gap:
            self.findings.append(report.gap(gap, replay, after_comma))

    def _unfinished(self, rule: Rule, share: str, replay: Replay, none_ended: bool) -> None:
        program = self.program
        acting = [each for each in program.game.rules if each.kind != "tip" and (each.do or each.is_move)]
        times = [(self.effects[program.rule_index[each.id]], each.id) for each in acting]
        busiest = [each for each in sorted(times, reverse=True)[:BUSIEST_NAMED] if each[0]]
        message = f"play had not ended after {STEP_LIMIT:,} steps{share}, and was busiest with " + listed(
            [f"'{name}'" for _, name in busiest]
        )
        by_chance = (
            play_game(program, seed, RandomPlayer, step_limit=STEP_LIMIT) for seed in range(FEWEST_GAMES)
        )
        try:
            chance_can_finish = any(result.outcome in OUTCOMES.values() for result in by_chance)
        except PoolSpentError:
            chance_can_finish = none_ended = False
        if chance_can_finish:
            kind = "unfinished"
            hint = "Random players can finish, so see whether the tips lead round in a circle."
        else:
            kind = "never-finished" if none_ended else "unfinished"
            hint = "Check that the turn passes, and that every deal can reach an ending."
        self.findings.append(self.report.finding(kind, rule, message, hint, UNKNOWN, replay=replay))


def ending_rule(game: Game) -> Rule:
    """The sentence to point at when the game does not end, or is not won."""
    for ops in (("win", "win_alone"), ENDINGS, ("go",)):
        for rule in game.rules:
            if rule.do and rule.do.holds(*ops):
                return rule
    return game.rules[-1]
