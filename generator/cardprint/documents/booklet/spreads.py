"""Orders a chapter's games so that no game's spread is broken by the turn of a page."""

from collections.abc import Sequence
from typing import NamedTuple

from cardprint.documents.booklet.fitting import SetPage, emptiest
from cardprint.documents.booklet.game_pages import GamePages

FULL_ENOUGH = 0.7  # A game may take a page more than it needs, if every page is then this full.
PASSABLE = 0.5  # Or fuller than this, if it cannot wait to go last.


class Placing(NamedTuple):
    game: GamePages
    pages: Sequence[SetPage]


def is_left_hand(folio: int) -> bool:
    return folio % 2 == 0


def may_start_on_the_right(pages: Sequence[SetPage]) -> bool:
    """A longer game turns a page anyway, so it needs only its first picture in sight."""
    if len(pages) <= 2:
        return len(pages) == 1
    return pages[0].card is not None or not any(page.card for page in pages[:2])


def arrange(
    games: Sequence[GamePages], folio: int, *, keeps_first: bool, is_last: bool, keeps_order: bool
) -> list[Placing | None]:
    """The games from this page on. None is a page to be filled with something else.

    A game on one page is paired with the next such game. Failing that it spreads itself, or else goes last.
    """
    waiting = list(games)
    placed: list[Placing | None] = []
    while waiting:
        is_fixed = keeps_order or (keeps_first and len(waiting) == len(games))
        game = waiting[0]
        if not is_left_hand(folio) and not may_start_on_the_right(game.shortest):
            partner = None if is_fixed else next((each for each in waiting if len(each.shortest) == 1), None)
            if not partner:
                placed.append(None)
                folio += 1
                continue
            game = partner
        pages, others = game.shortest, [each for each in waiting if each is not game]
        if not is_left_hand(folio + len(pages)) and not _can_follow(
            others[:1] if keeps_order else others, is_last
        ):
            longer = game.on(len(pages) + 1) if is_left_hand(folio) else pages
            can_wait = is_last and not is_fixed and len(pages) == 1
            is_full = emptiest(longer) >= FULL_ENOUGH if can_wait else emptiest(longer) > PASSABLE
            if len(longer) > len(pages) and is_full:
                pages = longer
            elif can_wait:
                game = next(each for each in waiting if len(each.shortest) > 1)
                pages = game.shortest
        waiting.remove(game)
        placed.append(Placing(game, pages))
        folio += len(pages)
    return placed


def _can_follow(games: Sequence[GamePages], is_last: bool) -> bool:
    """Whether a right-hand page would be of use to one of them, or to what comes after."""
    if not games:
        return is_last
    return may_start_on_the_right(games[0].shortest) or any(len(game.shortest) == 1 for game in games)
