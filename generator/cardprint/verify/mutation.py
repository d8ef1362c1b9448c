"""Change each linked word and delete each rule in turn, and report those that make no difference."""

from collections.abc import Iterator

from cardprint.common.errors import InputError
from cardprint.engine.deck import Deck, usual_decks
from cardprint.engine.events import Event, EventLog
from cardprint.engine.play import play_game
from cardprint.engine.players.strategies import PLAYERS
from cardprint.engine.program import Program, compile_game
from cardprint.engine.state import PLAYER
from cardprint.engine.telling.changes import Changes, changes_in
from cardprint.engine.telling.examples import try_example
from cardprint.engine.telling.pictures import take_pictures
from cardprint.engine.view import Viewpoint
from cardprint.language.editing import reworded, without_rule
from cardprint.language.lexicon import other_words
from cardprint.language.model import Game, Rule
from cardprint.language.rulebook import Rulebook
from cardprint.verify.findings import Finding, Reporter, not_seen
from cardprint.verify.links import check_links

SEEDS = 150
STEP_LIMIT = 3_000
STEPS_IN_ALL = 30_000


class Mutations:
    """A variant's own rules are tried in the variant, and the rest in the main game."""

    def __init__(self, book: Rulebook, variant: str | None, deck: Deck | None = None) -> None:
        self.book, self.variant, self.deck = book, variant, deck
        game = book.game(variant)
        self.report = Reporter(game, deck=deck)
        self.rules = game.own_rules
        self._link_faults = len(list(check_links(game)))
        # The original is observed only as far as some changed copy keeps pace with it.
        self._observed: list[object] = []
        self._to_observe = self._observe(game)
        self._games_alike = 0

    def idle_words(self) -> Iterator[Finding]:
        for rule in self.rules:
            for name, part in {part.name: part for part in rule.say.links}.items():
                assert name and part.value
                for words in other_words(part.value, self.book.panel.own_words):
                    if self._is_alike(reworded(self.book, rule.id, name, words, self.variant)):
                        change = f"changing '{part.words}' to '{words}'"
                        yield self._finding(rule, change, "Make the mechanics depend on it")

    def idle_rules(self) -> Iterator[Finding]:
        for rule in self.rules:
            acts = rule.do or rule.is_move or rule.preferences
            if acts and self._is_alike(without_rule(self.book, rule.id, self.variant)):
                yield self._finding(rule, "deleting this rule", "Leave it out")

    def _finding(self, rule: Rule, change: str, cure: str) -> Finding:
        message, hint = f"{change} makes no difference", f"{cure}, or add an example in which it matters."
        evidence, replay = not_seen(self._games_alike), self.report.command("verify", thorough=True)
        return self.report.finding("no-difference", rule, message, hint, evidence, replay=replay)

    def _is_alike(self, changed: Rulebook) -> bool:
        try:
            game = changed.game(self.variant)
            if len(list(check_links(game))) > self._link_faults:
                return False
            for index, observed in enumerate(self._observe(game)):
                if index == len(self._observed):
                    self._observed.append(next(self._to_observe, None))
                if observed != self._observed[index]:
                    return False
        except InputError:
            return False
        return True

    def _observe(self, game: Game) -> Iterator[object]:
        """All that can be seen of a game: its cards, how its piles face, its pictures, examples and play."""
        decks = [self.deck] if self.deck else usual_decks(game)
        counts = sorted(game.panel.players, key=lambda players: players != game.panel.usual_players)
        settings = [(players, deck) for players in counts for deck in decks]
        steps = 0
        for seed in range(SEEDS):
            program = compile_game(game, *settings[seed % len(settings)], traced=True)
            if seed < len(settings):
                yield program.deck.cards  # Play names a card by its row, which two packs may share.
                yield [program.layout.places[pile].face for pile in program.layout.piles]
                # A claim about one pack is printed on that pack's card alone.
                yield [rule.id for rule in program.live_rules if rule.so and not rule.do and not rule.is_move]
                trials = (try_example(program, rule) for rule in game.rules if rule.example)
                yield [(trial.scene, trial.failure, bool(trial.false_claims)) for trial in trials]
            elif steps > STEPS_IN_ALL:
                return
            for player in PLAYERS:
                told, more_steps = _told(program, seed, player)
                steps += more_steps
                yield told
            self._games_alike = (seed + 1) * len(PLAYERS)
            if not seed:
                yield list(take_pictures(program).values())


def _mover(event: Event) -> int | None:
    return event.before[PLAYER] if event.rule.is_move else None


def _told(program: Program, seed: int, player: str) -> tuple[object, int]:
    log = EventLog(program.game, program.new_state())
    result = play_game(program, seed, PLAYERS[player], watcher=log, step_limit=STEP_LIMIT)
    onlooker = Viewpoint(program, None)
    seen = [(_mover(event), changes_in(event, onlooker)) for event in log.events]
    story = hash(tuple(step for step in seen if step != (None, Changes())))
    false_claims = {event.rule.id for event in log.events if event.claim_failed}
    return (result.outcome, result.winners, story, len(false_claims)), result.steps
