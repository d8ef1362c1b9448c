"""Find a variant that plays exactly as its game does."""

from collections.abc import Iterator
from itertools import cycle

from cardprint.engine.deck import Deck, usual_decks
from cardprint.engine.play import Result, play_game
from cardprint.engine.players.strategies import RandomPlayer
from cardprint.engine.program import Program, compile_game
from cardprint.engine.state import TURNED_DOWN
from cardprint.language.model import Game
from cardprint.verify.findings import Finding, Reporter, not_seen

FEWEST_GAMES, MOST_GAMES = 20, 200
GAMES_AT_RANDOM = 5
STEPS_TO_A_GAME = 3_000


def check_variant(base: Game, variant: Game, deck: Deck | None, seed: int, work: float) -> Iterator[Finding]:
    changing = [rule for rule in variant.own_rules if variant.is_needed(rule)]
    if not changing:
        return  # It is played in words alone.
    panel = base.panel
    counts = dict.fromkeys((panel.usual_players, panel.players[0], panel.players[-1]))
    decks = [deck] if deck else usual_decks(base)
    settings = cycle([(players, each) for each in decks for players in counts])
    games = 0
    while games < MOST_GAMES and work > 0:
        setting = next(settings)
        programs = [compile_game(game, *setting) for game in (base, variant)]
        results = [play_game(program, seed + games, step_limit=STEPS_TO_A_GAME) for program in programs]
        if not _are_alike(programs, results):
            return
        games += 1
        work -= sum(result.work for result in results)
    if games < FEWEST_GAMES:
        return
    is_only_advice = not all(
        _are_alike(
            programs, [play_game(each, seed + game, RandomPlayer, step_limit=500) for each in programs]
        )
        for game in range(GAMES_AT_RANDOM)
    )
    message = f"this variant played exactly as {base.title} does"
    if is_only_advice:
        message += ", for a player who follows the tips"
    hint = "Make its mechanics do what it says, or leave it out."
    yield Reporter(variant, deck=deck).finding("same-variant", changing[0], message, hint, not_seen(games))


def _are_alike(programs: list[Program], results: list[Result]) -> bool:
    first, second = map(_summary, programs, results)
    shared = first.keys() & second.keys()
    return all(first[key] == second[key] for key in shared)


def _summary(program: Program, result: Result) -> dict[object, object]:
    """How a game ended, and where everything lay. A variant may have piles and values of its own."""
    places: dict[object, object] = {
        (str(place.declared.name), place.index): (place.face, result.state[slot])
        for slot, place in program.layout.places.items()
    }
    return {**places, "result": (result.outcome, result.winners, result.moves, result.state[TURNED_DOWN])}
