"""Put drawings side by side, or one below another."""

from collections.abc import Sequence
from math import cos, radians, sin

from cardprint.documents.diagrams.drawing import Drawing, Placed


def at(picture: Drawing, left: float, top: float) -> Placed:
    return Placed(picture, left + picture.width / 2, top + picture.height / 2)


def span(pictures: Sequence[Drawing], gap: float) -> float:
    return sum(picture.width for picture in pictures) + gap * (len(pictures) - 1)


def across(pictures: Sequence[Drawing], gap: float, align: float = 0) -> Drawing:
    """`align` runs from 0 for level tops to 1 for level bottoms."""
    height = max((picture.height for picture in pictures), default=0)
    placed, x = [], 0.0
    for picture in pictures:
        placed.append(at(picture, x, (height - picture.height) * align))
        x += picture.width + gap
    return Drawing(max(x - gap, 0), height, tuple(placed))


def down(pictures: Sequence[Drawing], gap: float, align: float = 0.5) -> Drawing:
    """`align` runs from 0 for the left to 1 for the right."""
    width = max((picture.width for picture in pictures), default=0)
    placed, y = [], 0.0
    for picture in pictures:
        placed.append(at(picture, (width - picture.width) * align, y))
        y += picture.height + gap
    return Drawing(width, max(y - gap, 0), tuple(placed))


def padded(picture: Drawing, width: float = 0, height: float = 0, align: float = 0) -> Drawing:
    """In the middle of at least this width, and at the top of this height unless `align` says otherwise."""
    width, height = max(width, picture.width), max(height, picture.height)
    return Drawing(
        width, height, (at(picture, (width - picture.width) / 2, (height - picture.height) * align),)
    )


def wrapped(pictures: Sequence[Drawing], gap: float, widest: float) -> list[list[Drawing]]:
    lines: list[list[Drawing]] = []
    for picture in pictures:
        if lines and span([*lines[-1], picture], gap) <= widest:
            lines[-1].append(picture)
        else:
            lines.append([picture])
    return lines


def enclose(placed: Sequence[Placed]) -> Drawing:
    """The smallest picture that holds them all."""
    reaches = [(each, *reach(each)) for each in placed]
    left, right = min(each.x - x for each, x, _ in reaches), max(each.x + x for each, x, _ in reaches)
    top, bottom = min(each.y - y for each, _, y in reaches), max(each.y + y for each, _, y in reaches)
    return Drawing(right - left, bottom - top, tuple(shifted(each, -left, -top) for each in placed))


def shifted(placed: Placed, x: float, y: float) -> Placed:
    return Placed(
        placed.picture, placed.x + x, placed.y + y, placed.scale, placed.angle, placed.is_mirrored, placed.tag
    )


def reach(placed: Placed) -> tuple[float, float]:
    """How far it extends from its centre, across and down."""
    x, y = placed.picture.width * placed.scale / 2, placed.picture.height * placed.scale / 2
    if not placed.angle:
        return x, y
    c, s = abs(cos(radians(placed.angle))), abs(sin(radians(placed.angle)))
    return x * c + y * s, x * s + y * c
