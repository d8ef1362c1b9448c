"""Splits a folded book that is too thick to staple into volumes, between games."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate, pairwise
from math import ceil

from cardprint.documents.booklet.compose import Composer
from cardprint.documents.booklet.content import Book, BookGame
from cardprint.documents.booklet.gather import glossary_of
from cardprint.documents.booklet.pages import Page
from cardprint.press.printed import PAGES_TO_A_SHEET

MOST_SHEETS = 12  # What a home stapler goes through, and what still folds flat.
MOST_PAGES = MOST_SHEETS * PAGES_TO_A_SHEET
USUAL_OTHER_PAGES = 7  # Covers, contents and the like.
WORTH_OF_A_WHOLE_CHAPTER = 4  # In pages of unevenness.


def volumes(book: Book, whole: Sequence[Page], composer: Composer) -> list[tuple[Book, list[Page]]]:
    """As few as can be stapled, and none if the whole book can be, or cannot be split."""
    games = book.games
    if len(whole) <= MOST_PAGES or len(games) == 1:
        return []
    lengths = Counter(page.game for page in whole)
    ends = list(accumulate(max(1, lengths[game.id]) for game in games))
    fewest = max(2, min(len(games), ceil(ends[-1] / (MOST_PAGES - USUAL_OTHER_PAGES))))
    for count in range(fewest, len(games) + 1):
        parts = [games[start:stop] for start, stop in pairwise(_cuts(book, ends, count))]
        books = [_volume(book, part, number, count) for number, part in enumerate(parts, 1)]
        bound = []
        for volume in books:
            pages = composer.pages(volume, folded=True)
            if len(pages) > MOST_PAGES and len(volume.games) > 1:
                break
            bound.append((volume, pages))
        else:
            return bound
    raise AssertionError("a volume for each game always serves")


def _cuts(book: Book, ends: Sequence[int], count: int) -> list[int]:
    """Where each volume starts, and the last ends: evenly spaced, but between chapters if one ends nearby."""
    chapter_ends = set(accumulate(len(chapter.games) for chapter in book.chapters))
    cuts = [0]
    for number in range(1, count):
        costs = {}
        for cut in range(cuts[-1] + 1, len(ends) - (count - number) + 1):
            costs[cut] = abs(ends[cut - 1] - ends[-1] * number / count)
            if cut in chapter_ends:
                costs[cut] -= WORTH_OF_A_WHOLE_CHAPTER
        cuts.append(min(costs, key=costs.__getitem__))
    return [*cuts, len(ends)]


def _volume(book: Book, games: Sequence[BookGame], number: int, count: int) -> Book:
    wanted = set(map(id, games))
    chapters = [
        replace(chapter, games=tuple(game for game in chapter.games if id(game) in wanted))
        for chapter in book.chapters
    ]
    kept = tuple(chapter for chapter in chapters if chapter.games)
    return replace(book, chapters=kept, glossary=glossary_of(games), volume=number, volumes=count)
