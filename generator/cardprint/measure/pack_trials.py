"""Whether a game works with a pack, and for how many players. That depends only on the pack's shape."""

from itertools import groupby
from math import inf

from cardprint.common.errors import InputError
from cardprint.engine.deck import Deck, grouped_deck
from cardprint.engine.program import compile_game
from cardprint.language.model import Game
from cardprint.measure.fingerprint import fingerprint
from cardprint.measure.stored import Trial, Trouble, shipped_trials

FEWEST_CARDS_EACH = 2
STEPS_TRIED, MOST_GAMES_TRIED = 400, 40  # For each number of players.
# Letters or families, and the cards in each. Their results are stored; any other shape is tried when printed.
COMMON_SHAPES = {
    "alphabet": [(letters, 2) for letters in range(2, 61)],
    "families": [(families, members) for members in range(2, 7) for families in range(2, 17)],
}


def common_decks() -> list[Deck]:
    return [grouped_deck(kind, *shape) for kind, shapes in COMMON_SHAPES.items() for shape in shapes]


def trial_of(game: Game, deck: Deck) -> Trial:
    return shipped_trials().get(fingerprint(game, deck)) or run_trial(game, deck)


def tables_to_try(game: Game, deck: Deck) -> list[int]:
    if len(deck.rank_names) < 2:
        return []
    return [players for players in game.panel.players if players * FEWEST_CARDS_EACH <= len(deck)]


def run_trial(game: Game, deck: Deck) -> Trial:
    """It gives the longest run of numbers of players with which sample games go well."""
    tables = tables_to_try(game, deck)
    troubles: dict[int, Trouble | None] = {}
    for players in tables:
        trouble = troubles[players] = _trouble(game, players, deck)
        # Running out of cards depends on the number of players. Anything else, such as never ending, may not.
        if trouble and trouble != "too few cards":
            return Trial(trouble=trouble)
    runs = [list(run) for trouble, run in groupby(tables, troubles.get) if not trouble]
    if not runs:
        return Trial(trouble="too few cards")
    longest = max(runs, key=len)
    return Trial(longest[0], longest[-1])


def _trouble(game: Game, players: int, deck: Deck) -> Trouble | None:
    """Worked examples are left alone: they name cards that this pack may lack, and no rule card has them."""
    from cardprint.verify.sampling import Effort, Inspector  # Slow to import, and most shapes are stored.

    try:
        inspector = Inspector(compile_game(game, players, deck, traced=True))
        inspector.run_games("sensible", 1, Effort(STEPS_TRIED, MOST_GAMES_TRIED, work=inf, fewest_games=1))
    except InputError:
        return "rules fail"
    if not inspector.findings:
        return None
    kind = inspector.findings[0].kind
    if kind == "gap":
        return "too few cards"
    return "may not end" if kind in ("endless", "unfinished", "never-finished", "limit") else "rules fail"
