"""Where to break a run of boxes into columns. A page is one column, or several."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import accumulate, takewhile
from math import inf

from cardprint.common.errors import Problem
from cardprint.common.mentions import option
from cardprint.documents.booklet.boxes import Box, natural_height
from cardprint.press.fonts.faces import UnprintableError

Heights = Callable[[int], float]  # Of each column, counted from 0.
Column = Sequence[Box]

MOST_COLUMNS_BALANCED = 6
# A wholly empty column costs 1.
STRANDED_HEADING_COST = 100
LONELY_START_COST, SHORT_PARAGRAPH = 0.15, 64  # For a column that ends with a heading and a few lines.


def fill_columns(boxes: Sequence[Box], heights: Heights) -> list[Column]:
    """As few columns as will hold the boxes, each as full as it can be."""
    columns: list[Column] = []
    measure, start = _measurer(boxes), 0
    while start < len(boxes):
        height, end = heights(len(columns)), start
        while end < len(boxes) and measure(start, end + 1) <= height:
            end += 1
        if end == start and height >= heights(len(columns) + MOST_COLUMNS_BALANCED):
            hint = f"Shorten it, or choose a smaller {option('text_size')}."
            raise UnprintableError(
                Problem("a heading, a panel or a caption is too long for one page", hint=hint)
            )
        if end < len(boxes):
            end = next((at for at in range(end, start, -1) if not boxes[at - 1].keeps_next), end)
        columns.append(boxes[start:end])
        start = end
    return columns


def balance_columns(boxes: Sequence[Box], heights: Heights, count: int) -> list[Column]:
    """That many columns, as evenly full as may be. The boxes must fit in them."""
    if count == 1 or count > MOST_COLUMNS_BALANCED:
        return fill_columns(boxes, heights)
    measure = _measurer(boxes)
    growth = [0.0, *accumulate(box.growth + box.space_growth for box in boxes)]

    @cache
    def best(column: int, start: int) -> tuple[float, tuple[int, ...]]:
        if column == count:
            return (0 if start == len(boxes) else inf), ()
        height = heights(column)
        options: list[tuple[float, tuple[int, ...]]] = [(inf, ())]
        for end in range(start + 1, len(boxes) + 1):
            spare = height - measure(start, end)
            if spare < 0:
                break
            cost = _spare_cost(spare, height, growth[end] - growth[start]) + break_cost(boxes, end)
            rest, ends = best(column + 1, end)
            options.append((cost + rest, (end, *ends)))
        return min(options)

    cost, ends = best(0, 0)
    if cost >= STRANDED_HEADING_COST:
        return fill_columns(boxes, heights)
    return [boxes[start:end] for start, end in zip((0, *ends), ends, strict=False)]


def splits_in_two(boxes: Sequence[Box], heights: Heights) -> tuple[list[int], list[Box]]:
    """Where the second of two columns could start, and the boxes that the break might lie within."""
    measure, count = _measurer(boxes), len(boxes)
    last = max(end for end in range(count + 1) if not end or measure(0, end) <= heights(0))
    first = min(end for end in range(count + 1) if end == count or measure(end, count) <= heights(1))
    ends = [end for end in range(max(first, 1), min(last + 1, count)) if not boxes[end - 1].keeps_next]
    return ends, list(boxes[max(0, first - 1) : last + 1])


def break_cost(boxes: Sequence[Box], end: int) -> float:
    """Of ending a column before that box."""
    if not 0 < end < len(boxes):
        return 0
    last, following = boxes[end - 1], boxes[end]
    if last.keeps_next:
        return STRANDED_HEADING_COST
    # A line that leads in to a menu belongs with the heading.
    leading = takewhile(lambda box: box.keeps_next, reversed(boxes[max(0, end - 3) : end - 1]))
    is_lonely = last.height < SHORT_PARAGRAPH and any(box.is_heading for box in leading)
    return following.parting_cost + (LONELY_START_COST if is_lonely and not following.is_heading else 0)


def emptiness(column: Column, height: float) -> float:
    growth = sum(box.growth + box.space_growth for box in column)
    return _spare_cost(height - natural_height(column), height, growth)


def _spare_cost(spare: float, height: float, growth: float) -> float:
    return (spare / (height + 2 * growth)) ** 2


def _measurer(boxes: Sequence[Box]) -> Callable[[int, int], float]:
    bottoms = [0.0, *accumulate(box.space + box.height for box in boxes)]

    def measure(start: int, end: int) -> float:
        first = boxes[start]
        return bottoms[end] - bottoms[start] - first.space + (first.header.height if first.header else 0)

    return measure
