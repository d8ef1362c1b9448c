"""The layout tree. Everything in a box keeps its meaning, as a Tag, until it is drawn."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from reportlab.pdfgen.canvas import Canvas

from cardprint.press.tagging import Tag
from cardprint.press.type.text import Block

Area = tuple[float, float, float, float]  # Left, bottom, width and height.


class Bookmark(NamedTuple):
    key: str
    title: str
    level: int = 0


class Text(NamedTuple):
    block: Block
    x: float
    top: float
    tag: Tag | None
    finished: Callable[[], Block] | None = None  # The block as drawn, if that is too slow for every trial.


class Graphic(NamedTuple):
    """`draw` gets a canvas whose origin is the box's top left corner, so y is negative inside the box."""

    draw: Callable[[Canvas], object]
    tag: Tag | None  # None for decoration.


class Link(NamedTuple):
    """The whole box leads to a bookmark."""

    key: str
    tag: Tag
    width: float


class Child(NamedTuple):
    box: "Box"
    x: float
    top: float


@dataclass(slots=True, eq=False)
class Box:
    """Its items are in reading order. A `top` is measured down from the top of the box."""

    height: float
    space: float = 0  # Above it, except at the top of a column.
    items: list[Text | Graphic | Link | Child] = field(default_factory=list)
    keeps_next: bool = False
    space_growth: float = 0  # What the space above it may gain, to fill a column.
    growth: float = 0  # What it may gain itself: by `stretched`, or else as padding.
    stretched: Callable[[float], "Box"] | None = None
    header: "Box | None" = None  # Of its table, to repeat if it comes first in a column.
    bookmark: Bookmark | None = None
    parting_cost: float = 0  # Of starting a column with it. A wholly empty column costs 1.
    is_heading: bool = False  # Or starts with one.
    source: range = range(0)  # The entries of its Flow that it sets.

    def setting(self, source: range) -> "Box":
        """A copy with that source. Fitting makes thousands, for which `replace` is too slow."""
        sizes = self.height, self.space, self.items, self.keeps_next, self.space_growth, self.growth
        return Box(
            *sizes, self.stretched, self.header, self.bookmark, self.parting_cost, self.is_heading, source
        )

    def text(self, block: Block, x: float, top: float, tag: Tag | None) -> None:
        self.items.append(Text(block, x, top, tag))

    def draw(self, draw: Callable[[Canvas], object], tag: Tag | None = None) -> None:
        self.items.append(Graphic(draw, tag))

    def place(self, box: "Box", x: float = 0, top: float = 0) -> None:
        self.items.append(Child(box, x, top))


def natural_height(boxes: Sequence[Box]) -> float:
    if not boxes:
        return 0
    header = boxes[0].header.height if boxes[0].header else 0
    return header + sum(box.space + box.height for box in boxes) - boxes[0].space


def stack(boxes: Sequence[Box], height: float = 0) -> Box:
    """One below another, grown towards the height. Lines and paragraphs are never spread."""
    spare = max(0, height - natural_height(boxes))
    give = sum(box.growth for box in boxes) + sum(box.space_growth for box in boxes[1:])
    share = min(1, spare / give) if give else 0
    column = Box(0)
    if boxes and boxes[0].header:
        column.place(boxes[0].header)
        column.height = boxes[0].header.height
    for index, box in enumerate(boxes):
        if index:
            column.height += box.space + share * box.space_growth
        tall = box.height + share * box.growth
        if box.stretched:
            grown = box.stretched(tall)
            grown.bookmark = box.bookmark
            column.place(grown, 0, column.height)
        else:
            column.place(box, 0, column.height + (tall - box.height) / 2)
        column.height += tall
    return column


def side_by_side(columns: Sequence[Box], step: float) -> Box:
    row = Box(max(column.height for column in columns))
    for index, column in enumerate(columns):
        row.place(column, index * step)
    return row


def bookmarks_in(box: Box) -> list[Bookmark]:
    inner = [mark for item in box.items if isinstance(item, Child) for mark in bookmarks_in(item.box)]
    return [box.bookmark, *inner] if box.bookmark else inner
