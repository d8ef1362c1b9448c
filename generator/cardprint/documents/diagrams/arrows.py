"""Curved arrows, each routed round the cards and lettering. Lengths are in hundredths of a card's width."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import product
from math import atan2, cos, dist, inf, radians, sin
from typing import NamedTuple

from cardprint.documents.diagrams.drawing import Placed, Shape, polygon
from cardprint.documents.diagrams.faces import WHITE
from cardprint.documents.diagrams.stacking import reach

Point = tuple[float, float]
Curve = tuple[Point, Point, Point, Point]  # Cubic: the start, two control points and the end.

CELL, STEP = 10, 14  # The side of a cell of the grid, and the distance between samples of a curve.
# What it costs to cross one cell.
PLAIN, OFF_CLOTH, OVER_CARD, OVER_ARROW, OVER_INDEX = 1, 8, 60, 90, 1000
UNDERARM = 5  # For an arrow that dips: a thrown card rises before it falls.
# Of an arch: how far out its control points are, and how far they lean in, as a share of its span.
ARCHES = ((38, 0.26), (58, 0.24), (58, 0.08), (86, 0.2), (86, 0.02), (125, 0.1), (180, 0.1))
BENDS = (0.3, 0.5)  # Round a corner: how far out its control points are, as a share of its span.
BOWS = (0.12, -0.12, 0.26, -0.26)  # Between facing edges: the same, but to one side of the straight line.
SWERVE = 34, 0.04  # Along the gap between two rows.
SHORTEST, ON_OWN_CARD = 72, 20
HEAD_LENGTH, HEAD_WIDTH = 3.1, 1.7  # In line widths.


class Port(NamedTuple):
    """A place on a card's edge where an arrow may begin or end, and the way out of the card from there."""

    at: Point
    outwards: Point


def point_on(placed: Placed, x: float, y: float) -> Point:
    """A point that is measured from the centre of something which may be turned."""
    x, y = turned((x, y), placed.angle)
    return placed.x + x, placed.y + y


def turned(point: Point, degrees: float) -> Point:
    c, s = cos(radians(degrees)), sin(radians(degrees))
    return c * point[0] - s * point[1], s * point[0] + c * point[1]


@cache
def _weights(count: int) -> list[tuple[float, float, float, float]]:
    """Of a curve's four points, at so many equal steps. The middle comes first, to find a bad curve soon."""
    shares = sorted((step / count for step in range(count + 1)), key=lambda share: abs(share - 0.5))
    return [((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3) for t in shares]


def points_on(curve: Curve, count: int) -> Iterator[Point]:
    (x0, y0), (x1, y1), (x2, y2), (x3, y3) = curve
    for a, b, c, d in _weights(count):
        yield a * x0 + b * x1 + c * x2 + d * x3, a * y0 + b * y1 + c * y2 + d * y3


class Router:
    """Finds the cheapest curve across a grid of costs."""

    def __init__(self, width: float, height: float, line_width: float) -> None:
        self.line_width = line_width
        self.columns, self.rows = int(width / CELL) + 1, int(height / CELL) + 1
        self.costs = [OFF_CLOTH] * (self.columns * self.rows)

    def charge(self, placed: Placed, cost: int, margin: float = 0) -> None:
        """What is given later lies on top."""
        across, down = (extent + margin for extent in reach(placed))
        first, stop = max(0, round((placed.y - down) / CELL)), min(self.rows, round((placed.y + down) / CELL))
        left, right = -across, across
        for row in range(first, stop):
            if placed.angle % 90:
                left, right = _chord(placed, (row + 0.5) * CELL - placed.y, margin)
            start = max(0, round((placed.x + left) / CELL))
            end = max(start, min(self.columns, round((placed.x + right) / CELL)))
            self.costs[row * self.columns + start : row * self.columns + end] = [cost] * (end - start)

    def route(self, starts: Sequence[Port], ends: Sequence[Port]) -> Curve:
        curves = [curve for start, end in product(starts, ends) for curve in _curves(start, end)]
        start, end = starts[0].at, ends[0].at
        best, least = (start, start, end, end), inf
        for cost, curve in sorted((_unobstructed_cost(curve), curve) for curve in curves):
            if cost >= least:
                break
            total = cost + self._obstruction(curve, least - cost)
            if total < least:
                best, least = curve, total
        self._occupy(best)
        return best

    def _obstruction(self, curve: Curve, limit: float) -> float:
        """What it costs beyond crossing bare cloth, or infinity if that is over the limit."""
        length = max(_length(curve), 1)
        count = int(length / STEP) + 2
        share = length / CELL / count
        excess, allowed = 0, limit / share
        for point in points_on(curve, count):
            cost = self._at(point)
            if cost == PLAIN or (cost == OVER_CARD and _is_near_an_end(point, curve)):
                continue
            excess += cost - PLAIN
            if excess >= allowed:
                return inf
        # The barbs of the head are wider than the line.
        return share * excess + sum(self._at(barb) - PLAIN for barb in _head(curve, self.line_width)[1:]) / 4

    def _at(self, point: Point) -> int:
        column, row = point[0] / CELL, point[1] / CELL
        if 1 <= column < self.columns - 2 and 1 <= row < self.rows - 2:
            return self.costs[int(row) * self.columns + int(column)]
        return 2 * OVER_INDEX

    def _occupy(self, curve: Curve) -> None:
        costs, around = self.costs, [row * self.columns + step for row in (-1, 0, 1) for step in (-1, 0, 1)]
        for x, y in (*points_on(curve, int(_length(curve) / STEP) + 2), *_head(curve, self.line_width)):
            middle = int(y / CELL) * self.columns + int(x / CELL)
            for offset in around:
                if 0 <= middle + offset < len(costs) and costs[middle + offset] < OVER_ARROW:
                    costs[middle + offset] = OVER_ARROW


def _chord(placed: Placed, y: float, margin: float) -> tuple[float, float]:
    """Where a level line enters and leaves something that is turned, all measured from its centre."""
    c, s = turned((1, 0), placed.angle)
    across, down = (
        side * placed.scale / 2 + margin for side in (placed.picture.width, placed.picture.height)
    )
    sides = sorted(((-across - s * y) / c, (across - s * y) / c))
    ends = sorted(((c * y - down) / s, (c * y + down) / s))
    return max(sides[0], ends[0]), min(sides[1], ends[1])


def _curves(start: Port, end: Port) -> Iterator[Curve]:
    """Arches between ports that face the same way, bows between those that face each other, or else bends."""
    (x0, y0), (x3, y3) = start.at, end.at
    (out_x, out_y), (in_x, in_y) = start.outwards, end.outwards
    across, down, span = x3 - x0, y3 - y0, dist(start.at, end.at)
    alike = out_x * in_x + out_y * in_y
    if alike > 0.7:
        handles: Sequence[tuple[float, float]] = ARCHES
    elif not (_is_in_front(end.at, start) and _is_in_front(start.at, end)):
        return
    elif alike < -0.7:
        handles = [SWERVE] if span > 3 * SHORTEST else []
        for bow in BOWS:
            x, y = x0 + bow * down, y0 - bow * across
            first, second = (x + across / 3, y + down / 3), (x + 2 * across / 3, y + 2 * down / 3)
            if _is_in_front(first, start) and _is_in_front(second, end):
                yield start.at, first, second, end.at
    else:
        handles = [(bend * span, 0) for bend in BENDS]
    for out, lean in handles:
        first = x0 + out * out_x + lean * across, y0 + out * out_y + lean * down
        second = x3 + out * in_x - lean * across, y3 + out * in_y - lean * down
        yield start.at, first, second, end.at


def _is_in_front(point: Point, port: Port) -> bool:
    return (point[0] - port.at[0]) * port.outwards[0] + (point[1] - port.at[1]) * port.outwards[1] >= 0


def _is_near_an_end(point: Point, curve: Curve) -> bool:
    return dist(point, curve[0]) < ON_OWN_CARD or dist(point, curve[3]) < ON_OWN_CARD


def _length(curve: Curve) -> float:
    start, first, second, end = curve
    return (dist(start, first) + dist(first, second) + dist(second, end) + dist(start, end)) / 2


def _unobstructed_cost(curve: Curve) -> float:
    start, first, second, end = curve
    stub = 1.5 * max(0, SHORTEST - dist(start, end))  # It would not read as an arrow.
    dips = first[1] + second[1] > start[1] + end[1] + CELL
    return PLAIN * _length(curve) / CELL + stub + (UNDERARM if dips else 0)


def _head(curve: Curve, width: float) -> tuple[Point, Point, Point]:
    """Its tip and its two barbs."""
    (x, y), neck = curve[3], _shortened(curve, HEAD_LENGTH * width)[3]
    turn = atan2(y - neck[1], x - neck[0])
    out_x, out_y = -HEAD_WIDTH * width * sin(turn), HEAD_WIDTH * width * cos(turn)
    return (x, y), (neck[0] + out_x, neck[1] + out_y), (neck[0] - out_x, neck[1] - out_y)


def _shortened(curve: Curve, by: float) -> Curve:
    cut = min(0.8, by / max(_length(curve), 1))
    # Equal steps along a curve are not equal in length, so the first guess is corrected.
    cut = min(0.8, cut * by / max(dist(_up_to(curve, 1 - cut)[3], curve[3]), 1))
    return _up_to(curve, 1 - cut)


def _up_to(curve: Curve, share: float) -> Curve:
    """De Casteljau's construction."""
    start, first, second, end = curve
    a, b, c = _between(start, first, share), _between(first, second, share), _between(second, end, share)
    d, e = _between(a, b, share), _between(b, c, share)
    return start, a, d, _between(d, e, share)


def _between(one: Point, other: Point, share: float) -> Point:
    return one[0] + share * (other[0] - one[0]), one[1] + share * (other[1] - one[1])


def arrow_shapes(curve: Curve, colour: str, width: float, is_dashed: bool) -> list[Shape]:
    """With a white edge, so that it shows on a card's back."""
    start, *others = (f"{x:.1f} {y:.1f}" for x, y in _shortened(curve, HEAD_LENGTH * width))
    shaft, head = f"M {start} C {' '.join(others)}", polygon(*_head(curve, width))
    return [
        Shape(shaft, None, WHITE, 1.6 * width),
        Shape(head, None, WHITE, 0.7 * width),
        Shape(shaft, None, colour, width, 1.7 * width if is_dashed else 0),
        Shape(head, colour, solid=True),
    ]
