"""Suiting a patience to a pack of an unusual shape, through the value of its `tune` link.

A larger value must make the game easier. The book and a pack's rule cards both print what `suited` gives.
"""

from bisect import bisect_left
from functools import lru_cache

from cardprint.engine.deck import USUAL_DECKS, Deck
from cardprint.engine.play import STEP_LIMIT, play_game
from cardprint.engine.program import compile_game
from cardprint.engine.work import PoolSpentError, WorkPool, drawing_on
from cardprint.language.editing import reworded
from cardprint.language.limits import MAX_MEASURING_WORK
from cardprint.language.model import Game, Rule
from cardprint.language.rulebook import Rulebook
from cardprint.language.tree import NUMBER
from cardprint.measure.fingerprint import fingerprint
from cardprint.measure.statistics import wilson
from cardprint.measure.stored import shipped_layouts

SMALLEST_VALUE = 2
LARGEST_VALUE = 36  # More cards than this do not fit on a table.
STEP = 2
FAIR_CHANCE = 0.25  # The layout that leads is made the smallest that is won at least this often.
BATCH, MOST_GAMES = 20, 400
WORK_A_VALUE = 10e6
SETTLED_Z = 3.0  # Wider than usual, because the interval is looked at many times.


def tuned_rule(game: Game) -> Rule | None:
    return next((rule for rule in game.rules if rule.tune), None) if game.panel.players[-1] == 1 else None


def tuned_value(game: Game) -> int:
    rule = tuned_rule(game)
    assert rule and rule.tune
    return int(rule.say.values[rule.tune].value)


def layouts_of(book: Rulebook) -> list[Game]:
    """The game, and the variants that change only its tuned rule. The easiest is first, and leads."""
    rule = tuned_rule(book.game())
    if not rule:
        return []
    games = [game for game in book.games() if set(game.variant_rules) <= {rule.id} and tuned_rule(game)]
    return sorted(games, key=tuned_value, reverse=True)


def leading_game(book: Rulebook) -> Game:
    """The one that a pack's rule card gives."""
    layouts = layouts_of(book)
    return layouts[0] if layouts else book.game()


def offered_layouts(book: Rulebook) -> list[Game]:
    """For a pack's rule card: the one that leads, and the next, unless that is too small to make sense."""
    layouts = layouts_of(book)
    return layouts[:1] + [game for game in layouts[1:2] if _fills_a_row(game)]


def _fills_a_row(game: Game) -> bool:
    """Any other number in the tuned sentence is a part of the layout, such as the length of its rows."""
    rule = tuned_rule(game)
    assert rule
    return all(link.value <= tuned_value(game) for link in rule.say.values.values() if link.type == NUMBER)


def needs_tuning(book: Rulebook, deck: Deck) -> bool:
    return (
        not book.game().pack and deck.shape != USUAL_DECKS[deck.kind].shape and bool(tuned_rule(book.game()))
    )


def suited(book: Rulebook, deck: Deck) -> Rulebook | None:
    """The rules as they are printed for this pack. None if no layout that fits on a table is won often."""
    if not needs_tuning(book, deck):
        return book
    value = shipped_layouts().get(fingerprint(layouts_of(book)[0], deck)) or fair_value(book, deck)
    return with_layouts(book, deck, value) if value else None


def with_layouts(book: Rulebook, deck: Deck, lead: int) -> Rulebook:
    """The easiest layout gets this value. The others keep their own, if that is still harder."""
    easiest, *others = layouts_of(book)
    harder = [value for value in _possible_values(deck) if value < lead] or [lead]
    for game in others:
        book = _with_value(book, game.variant, _nearest(harder, tuned_value(game)))
    return _with_value(book, easiest.variant, lead)


def _nearest(values: list[int], wanted: int) -> int:
    return min(values, key=lambda each: abs(each - wanted))


def _possible_values(deck: Deck) -> range:
    """Those that leave an even number of cards in the stock, so that no odd one is left at the end."""
    return range(SMALLEST_VALUE + len(deck) % STEP, min(LARGEST_VALUE, len(deck) - STEP) + 1, STEP)


def _with_value(book: Rulebook, variant: str | None, value: int) -> Rulebook:
    game = book.game(variant)
    rule = tuned_rule(game)
    assert rule and rule.tune
    return book if value == tuned_value(game) else reworded(book, rule.id, rule.tune, str(value), variant)


@lru_cache(maxsize=64)
def fair_value(book: Rulebook, deck: Deck) -> int | None:
    values, variant = _possible_values(deck), layouts_of(book)[0].variant

    def is_fair(value: int) -> bool:
        return _is_won_often(_with_value(book, variant, value).game(variant), deck)

    try:
        with drawing_on(WorkPool(MAX_MEASURING_WORK)):
            index = bisect_left(values, True, key=is_fair)
    except PoolSpentError:
        return None
    return values[index] if index < len(values) else None


def _is_won_often(game: Game, deck: Deck) -> bool:
    program = compile_game(game, deck=deck)
    won = games = work = 0
    while games < MOST_GAMES and work < WORK_A_VALUE:
        games += 1
        result = play_game(program, games, step_limit=STEP_LIMIT)
        if result.gap:
            return False
        if result.outcome == "won":
            won += 1
        work += result.work
        low, high = wilson(won, games, SETTLED_Z)
        if games % BATCH == 0 and not low <= FAIR_CHANCE <= high:
            break
    return won >= FAIR_CHANCE * games
