"""Fits a Flow to whole pages, by choosing the breaks and each page's one size of card."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, product
from math import ceil, inf, log
from typing import NamedTuple

from cardprint.documents.booklet.boxes import Box, natural_height, side_by_side, stack
from cardprint.documents.booklet.breaking import (
    Column,
    Heights,
    balance_columns,
    break_cost,
    emptiness,
    fill_columns,
    splits_in_two,
)
from cardprint.documents.booklet.design import GUTTER, Design
from cardprint.documents.booklet.flow import Flow

# Widths of a card, in points on paper of the size that the design is drawn for.
CARD_SIZES = (20, 22.5, 25, 28, 31.5, 36, 41, 47)
SMALLEST, COMFORTABLE, USUAL, AMPLE = 0, 2, 3, 5  # Places in that list.
CARDS_IN_COLUMNS = 1.12  # Times those widths, on a whole sheet.
SPACE_BELOW_HEAD = 8
WORTH_GROWING = 24  # Less spare height than this is left to the spaces.
BARE, AIRY = 0.66, 0.8  # Of a page. One that is less full than the second can set its pictures apart.
HOPELESS = 1.45  # Text and pictures that need this many times the room will not fit at any size.
# The costs of a setting, where a wholly empty page costs 1.
GOOD_ENOUGH, SMALL_CARDS_COST, CRAMPED_CARDS_COST, UNEQUAL_CARDS_COST = 0.05, 0.25, 0.04, 0.08
MOST_SPLITS = 3  # Of a spread, to try at each size of card.


@dataclass(frozen=True)
class SetPage:
    box: Box
    fullness: float  # From 0 to 1, before the spaces grow.
    card: float | None  # The width of its cards, if it has a picture.
    cost: float  # Of its white space, its breaks and its size of card.


class _Trial(NamedTuple):
    """One way to set a page."""

    columns: Sequence[Column]
    card: float | None
    cost: float


@dataclass(frozen=True)
class Fitter:
    """`head` goes across the top of the first page, above its columns."""

    design: Design
    flow: Flow
    columns: int = 1
    head: Sequence[Box] = ()
    _settings: dict[int, list[SetPage]] = field(default_factory=dict, init=False)
    _boxed: dict[tuple[float, range | None, bool], list[Box]] = field(default_factory=dict, init=False)
    _cards: dict[tuple[int, range | None], float] = field(default_factory=dict, init=False)
    _divided: dict[float, list[Sequence[Column]]] = field(default_factory=dict, init=False)

    def pages_needed(self, size: int = USUAL) -> int:
        return ceil(len(fill_columns(self._boxes(size), self._heights(0))) / self.columns)

    def share_of(self, pages: int) -> float:
        """How much of so many pages it would fill with cards of the usual size."""
        room = sum(map(self._heights(0), range(pages * self.columns)))
        return natural_height(self._boxes(USUAL)) / room

    def fits(self, pages: int, size: int) -> bool:
        """With cards of that size, or larger."""
        if self.share_of(pages) > HOPELESS:
            return False
        return any(self._fits_at(each, pages) for each in range(USUAL, size - 1, -1))

    def set(self, pages: int) -> list[SetPage]:
        """There are fewer pages only if it cannot be divided."""
        if pages not in self._settings:
            self._settings[pages] = self._best_setting(pages)
        return self._settings[pages]

    def cost(self, pages: int) -> float:
        return _cost(self.set(pages))

    def _is_in_two(self, pages: int) -> bool:
        return pages * self.columns == 2 and bool(self.flow.pictures())

    def _fits_at(self, size: int, pages: int) -> bool:
        return self.pages_needed(size) <= pages or (self._is_in_two(pages) and bool(self._divisions(size)))

    def _best_setting(self, pages: int) -> list[SetPage]:
        best = self._best_in_two() if self._is_in_two(pages) else None
        if not best:
            sizes = (size for size in range(USUAL, SMALLEST - 1, -1) if self.pages_needed(size) <= pages)
            size = next(sizes, USUAL)
            best = self._trial(
                size, balance_columns(self._boxes(size), self._heights(0), pages * self.columns)
            )
        return [self._page(number, each) for number, each in enumerate(best)]

    def _best_in_two(self) -> Sequence[_Trial] | None:
        """Smaller cards are tried for the sake of the new breaks that they allow."""
        best, least, tried = None, inf, set()
        for size in range(USUAL, SMALLEST - 1, -1):
            if least <= GOOD_ENOUGH + self._card_cost(CARD_SIZES[size] * self._unit):
                break
            for left, right in self._divisions(size):
                place = left[-1].source.stop, right[0].source.start
                if place in tried or break_cost([*left, *right], len(left)) >= least:
                    continue
                tried.add(place)
                trial = self._trial(size, (left, right))
                if _cost(trial) < least:
                    best, least = trial, _cost(trial)
                if least <= GOOD_ENOUGH:
                    return best
        return best

    def _divisions(self, size: int) -> list[Sequence[Column]]:
        """The best few ways to make two columns of it."""
        card, heights = self._card(size, None), self._heights(0)
        if card not in self._divided:
            boxes, count = self._boxes(size), len(self.flow.entries)
            ends, rows = splits_in_two(boxes, heights)
            pairs: list[Sequence[Column]] = [(boxes[:end], boxes[end:]) for end in ends]
            for cut in (cut for row in rows for cut in self.flow.cuts_within(row)):
                pair = self.flow.boxes(card, range(cut)), self.flow.boxes(card, range(cut, count))
                if all(natural_height(each) <= heights(at) for at, each in enumerate(pair)):
                    pairs.append(pair)
            pairs.sort(key=lambda pair: self._page_cost(pair, None, heights))
            self._divided[card] = pairs[:MOST_SPLITS]
        return self._divided[card]

    def _trial(self, size: int, columns: Sequence[Column]) -> Sequence[_Trial]:
        """The pages of these columns, each with the size of card that suits it best."""
        groups = [columns[start : start + self.columns] for start in range(0, len(columns), self.columns)]
        spans = [_span(group) for group in groups]
        boxes, end, choices = [box for column in columns for box in column], 0, []
        for number, (group, span) in enumerate(zip(groups, spans, strict=True)):
            end += sum(map(len, group))
            neighbours = spans[max(0, number - 1) : number] + spans[number + 1 : number + 2]
            shares_a_paragraph = any(set(span) & set(other) for other in neighbours)
            heights = self._heights(number)
            options = [(group, self._card(size, None) if self.flow.pictures(span) else None)]
            if self.flow.pictures(span) and not shares_a_paragraph:
                options += self._grown(group, span, size, heights, is_airy=False)
                if self.columns == 1 and natural_height(options[-1][0][0]) < AIRY * heights(0):
                    options += self._grown(group, span, size, heights, is_airy=True)
            turning = break_cost(boxes, end)
            choices.append([_Trial(*each, turning + self._page_cost(*each, heights)) for each in options])
        if len(choices) == 2:
            return min(product(*choices), key=_cost)
        return [min(each, key=lambda trial: trial.cost) for each in choices]

    def _page_cost(self, columns: Sequence[Column], card: float | None, heights: Heights) -> float:
        boxes = [box for column in columns for box in column]
        cost = sum(break_cost(boxes, end) for end in accumulate(map(len, columns)))
        spare = [emptiness(column, heights(at)) for at, column in enumerate(columns)]
        cost += sum(spare)
        if self.columns > 1:  # A short last column is natural, but a short first one is a hole.
            cost += max(0, spare[0] - spare[-1])
        return cost + self._card_cost(card) if card else cost

    def _card_cost(self, card: float) -> float:
        card /= self._unit
        cost = SMALL_CARDS_COST * max(0, 1 - card / CARD_SIZES[AMPLE]) ** 2
        return cost + CRAMPED_CARDS_COST if card < CARD_SIZES[COMFORTABLE] else cost

    @property
    def _unit(self) -> float:
        """Large print leaves the cards as they were, and so does larger type in columns."""
        if self.columns > 1:
            return CARDS_IN_COLUMNS / self.design.scale
        return self.design.margin_scale / self.design.scale if self.design.is_large_print else 1

    def _card(self, size: int, span: range | None) -> float:
        """A picture that cannot be as large as the others holds them back, unless it is tiny."""
        if (size, span) not in self._cards:
            card, least = CARD_SIZES[size] * self._unit, CARD_SIZES[SMALLEST] * self._unit
            widths = (max(least, each.card_within(card)) for each in self.flow.pictures(span))
            self._cards[size, span] = min(widths, default=card)
        return self._cards[size, span]

    def _boxes(self, size: int, span: range | None = None, is_airy: bool = False) -> list[Box]:
        key = self._card(size, span), span, is_airy
        if key not in self._boxed:
            self._boxed[key] = self.flow.boxes(*key)
        return self._boxed[key]

    def _page(self, number: int, trial: _Trial) -> SetPage:
        height = self._heights(number)(0)
        body = side_by_side([stack(each, height) for each in trial.columns], self.flow.design.width + GUTTER)
        body.space = SPACE_BELOW_HEAD
        unused = height - sum(map(natural_height, trial.columns)) / self.columns
        box = stack([*self.head, body]) if number == 0 else body
        return SetPage(box, 1 - unused / self.design.height, trial.card, trial.cost)

    def _grown(
        self, columns: Sequence[Column], span: range, size: int, heights: Heights, *, is_airy: bool
    ) -> Iterator[tuple[Sequence[Column], float]]:
        """A page's columns with each of the wider cards that it has room for, and their width."""
        card = 0 if is_airy else self._card(size, None)
        for larger in range(size, len(CARD_SIZES)):
            spare = heights(0) * self.columns - sum(map(natural_height, columns))
            if spare < WORTH_GROWING:
                return
            wider = self._card(larger, span)
            if wider > card:
                boxes = self._boxes(larger, span, is_airy)
                divided = self._within(boxes, heights)
                if not divided:
                    return
                columns, card = divided, wider
                yield columns, card
            elif larger > size:
                return

    def _within(self, boxes: Column, heights: Heights) -> Sequence[Column] | None:
        """The columns of one page, if they fit."""
        if self.columns == 1:
            return [boxes] if natural_height(boxes) <= heights(0) else None
        if max(box.height for box in boxes) > heights(0) or len(fill_columns(boxes, heights)) > self.columns:
            return None
        return balance_columns(boxes, heights, self.columns)

    def _heights(self, first_page: int) -> Heights:
        height = self.design.height
        below_head = height - natural_height(self.head) - SPACE_BELOW_HEAD if self.head else height
        return lambda column: below_head if first_page == 0 and column < self.columns else height


def emptiest(pages: Sequence[SetPage]) -> float:
    return min(page.fullness for page in pages)


def _cost(pages: Sequence[_Trial | SetPage]) -> float:
    cards = [page.card for page in pages if page.card] or [1]
    return sum(page.cost for page in pages) + UNEQUAL_CARDS_COST * log(max(cards) / min(cards)) ** 2


def _span(columns: Sequence[Column]) -> range:
    boxes = [box for column in columns for box in column]
    return range(boxes[0].source.start, boxes[-1].source.stop) if boxes else range(0)
