"""Each game on a sheet of its own, with no covers."""

from collections.abc import Iterable
from dataclasses import replace
from math import inf

from cardprint.documents.booklet.boxes import Bookmark
from cardprint.documents.booklet.content import Book, BookGame
from cardprint.documents.booklet.design import BODY_SIZE, Design, chapter_colour
from cardprint.documents.booklet.fitting import GOOD_ENOUGH
from cardprint.documents.booklet.game_pages import GamePages
from cardprint.documents.booklet.gather import with_glossary
from cardprint.documents.booklet.pages import FaceCache, Page
from cardprint.documents.booklet.setter import Setter
from cardprint.documents.templating import Templates
from cardprint.press.theme import Theme

NARROWEST_COLUMN = 190
TAILS = ("record", "handout")
# With no size asked for, a game gets the largest of these that fills one side evenly.
TEXT_SIZES = (12.5, 12, 11.5, 11, 10.5, 10, BODY_SIZE)
SMALLER_TYPE_COST = 0.012  # For each step down. A wholly empty column costs 1.


def handouts(
    book: Book, theme: Theme, templates: Templates, paper: tuple[float, float], text_size: float | None = None
) -> list[list[Page]]:
    """The sides of each game's sheet."""
    setter, faces = Setter(templates, book=book, ink=theme.ink.value), FaceCache(theme)
    colours = {
        game.id: chapter_colour(theme, chapter.number - 1) if chapter.number else theme.colours.primary
        for chapter in book.chapters
        for game in chapter.games
    }

    def set_at(game: BookGame, bookmark: Bookmark, size: float) -> GamePages:
        design = replace(Design.of(theme, paper, size), colour=colours[game.id])
        columns = 2 if design.column(2).width >= NARROWEST_COLUMN else 1
        return GamePages(
            setter, design, faces, game, bookmark, columns=columns, tails=TAILS, may_resize=not text_size
        )

    sheets = []
    for index, game in enumerate(map(with_glossary, book.games)):
        bookmark = Bookmark(f"game-{index}", game.title)
        setting = _best(set_at(game, bookmark, size) for size in ([text_size] if text_size else TEXT_SIZES))
        sides = []
        foot = "" if book.title == game.title else book.title
        for side in setting.shortest:
            sides.append(Page(setting.design, side.box, foot, game=game.id, card=side.card, is_loose=True))
            foot = game.title
        sheets.append(sides)
    return sheets


def _best(settings: Iterable[GamePages]) -> GamePages:
    """They come with the largest type first. If none goes on one side, it is the last."""
    best, least = None, inf
    for step, setting in enumerate(settings):
        handicap = step * SMALLER_TYPE_COST
        if least <= handicap + GOOD_ENOUGH / 2:
            break
        if setting.is_comfortable_on_one_page and handicap + setting.shortest[0].cost < least:
            best, least = setting, handicap + setting.shortest[0].cost
    return best or setting
