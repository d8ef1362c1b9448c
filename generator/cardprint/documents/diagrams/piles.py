"""One pile as a picture, measured in hundredths of a card's width."""

from dataclasses import replace
from itertools import accumulate
from math import ceil, cos, radians, sin, sqrt

from cardprint.documents.diagrams.drawing import Drawing, Placed
from cardprint.documents.diagrams.faces import (
    BLACK,
    HEIGHT,
    WHITE,
    WIDTH,
    Showing,
    blank_card,
    counter,
    empty_place,
    highlight,
)
from cardprint.documents.diagrams.furniture import RIGHT, WRONG
from cardprint.documents.diagrams.kit import CardTag, Kit
from cardprint.documents.diagrams.stacking import enclose, padded, shifted
from cardprint.engine.telling.scene import Pile, Scene
from cardprint.press.options import Ink

GAP, LIFT, RING_ROOM = 16, 20, 6
FACE_DOWN_STEP = 19  # In a column. Sideways, a face-down card takes as much room as any other.
EDGES_SHOWN, EDGE_STEP = 4, 3
FAN_RADIUS, WIDEST_FAN = 300, 44
MOST_JUDGED_APART = 3  # So small a hand is laid out, to make room for a tick and a cross.
MOST_COUNTERS_DRAWN = 40
COUNTER_COLOURS = ("#f7c23e", "#ef7b72", "#5bb8b0")
GOLDEN_ANGLE = 137.508
SHOWING: dict[str, Showing] = {"down": "top", "right": "left", "fan": "left", "left": "right"}

# The centre of a card, and its angle.
Spot = tuple[float, float, float]
# From the bottom of the heap to the top.
SCATTERED: tuple[Spot, ...] = (
    (-52, -14, -62), (50, -16, 58), (0, -20, 82), (-56, 14, 24), (56, 16, -28), (-18, 18, -74), (4, 0, 9),
)  # fmt: skip


def draw_pile(kit: Kit, scene: Scene, pile: Pile, widest: float, in_view: Showing = "all") -> Drawing:
    """A pile that spreads sideways continues on a new line when it is wider than `widest`.

    `in_view` is the part of its top card that other piles leave uncovered. Lifted cards and the depth of a
    stack overhang the picture, so that piles stay in line.
    """
    tag = CardTag(pile.slot, None)
    if pile.counters is not None:
        heap = _heap(pile.counters)
        return padded(enclose([Placed(heap, 0, 0, tag=tag)]), WIDTH, HEIGHT, 0.5)
    if not pile.cards:
        return enclose([Placed(empty_place(), 0, 0, tag=tag)])
    is_judged = not (scene.ticked | scene.crossed).isdisjoint(pile.cards)
    is_small_hand = pile.spread == "fan" and len(pile.cards) <= MOST_JUDGED_APART
    if (is_judged and is_small_hand) or _hides_faces(kit, pile):
        pile = replace(pile, spread="apart")
    spots = _spots(kit, pile, widest)
    if pile.spread == "down":  # A ring would clip the index above it.
        drops = accumulate((RING_ROOM if card in scene.ringed else 0 for card in pile.cards[1:]), initial=0)
        spots = [(x, y + drop, angle) for (x, y, angle), drop in zip(spots, drops, strict=True)]
    cards = []
    for index, (x, y, angle) in enumerate(spots, len(pile.cards) - len(spots)):
        card = pile.cards[index]
        showing = SHOWING.get(pile.spread, "all") if _is_covered(pile, spots, index) else in_view
        is_face_up = card in pile.showing
        face = kit.faces.face(card, showing, kit.is_large_print) if is_face_up else _unseen(kit, pile, card)
        cards.append(Placed(face, x, y, 1, angle, tag=CardTag(pile.slot, card, showing, is_face_up)))
    if pile.spread == "squared":
        edges = [Placed(each.picture, WIDTH / 2 + each.x, HEIGHT / 2 + each.y) for each in cards[:-1]]
        top = shifted(cards[-1], WIDTH / 2, HEIGHT / 2)
        return Drawing(WIDTH, HEIGHT, (*edges, *_ringed(kit, scene, top, False)))
    picture = enclose(cards)
    # Among overlapping cards, a ring alone would not show which one is meant.
    lifts = pile.spread in ("right", "fan") and not scene.ringed.issuperset(pile.cards)
    placed = (each for each in picture.items if isinstance(each, Placed))
    return replace(picture, items=tuple(item for each in placed for item in _ringed(kit, scene, each, lifts)))


def _hides_faces(kit: Kit, pile: Pile) -> bool:
    """Whether its cards would overlap in a way that hides what they are."""
    needs_indices = pile.spread in ("right", "fan") and not kit.faces.have_indices
    return (pile.spread == "scattered" or needs_indices) and bool(pile.showing)


def _ringed(kit: Kit, scene: Scene, placed: Placed, lifts: bool) -> list[Placed]:
    assert isinstance(placed.tag, CardTag)
    card = placed.tag.card
    if card not in scene.ringed:
        return [placed]
    if lifts:
        placed = shifted(placed, LIFT * sin(radians(placed.angle)), -LIFT * cos(radians(placed.angle)))
    if kit.theme.ink is Ink.OUTLINE:
        ring = highlight(BLACK, WHITE)
    elif card in scene.crossed:
        ring = highlight(WRONG, WHITE)
    else:
        ring = highlight(RIGHT, WHITE) if card in scene.ticked else highlight()
    return [placed, Placed(ring, placed.x, placed.y, 1, placed.angle)]


def _unseen(kit: Kit, pile: Pile, card: int) -> Drawing:
    """A back, or the edge of a card that is buried in a face-up stack."""
    return kit.faces.back() if card in pile.face_down else blank_card()


def _is_covered(pile: Pile, spots: list[Spot], index: int) -> bool:
    if index == len(pile.cards) - 1:
        return False
    # The last card of a wrapped line has nothing on it.
    return pile.spread != "right" or spots[index + 1][1] == spots[index][1]


def _spots(kit: Kit, pile: Pile, widest: float) -> list[Spot]:
    count, strip = len(pile.cards), kit.index_strip
    if pile.spread == "squared":
        depths = reversed(range(min(count, EDGES_SHOWN)))
        return [(EDGE_STEP * depth, EDGE_STEP * depth, 0) for depth in depths]
    if pile.spread == "scattered":
        return list(SCATTERED[-count:])
    if pile.spread == "fan":
        return _fan(count, strip if pile.showing else strip / 2)
    if pile.spread == "down":
        drops = [FACE_DOWN_STEP if card in pile.face_down else strip for card in pile.cards]
        return [(0, sum(drops[:index]), 0) for index in range(count)]
    if pile.spread == "left":
        return [(-index * strip, 0, 0) for index in range(count)]
    step = WIDTH + GAP if pile.spread == "apart" else strip
    per_line = even_share(count, int(min(count, max(widest - WIDTH, 0) / step + 1)))
    return [(index % per_line * step, index // per_line * (HEIGHT + GAP), 0) for index in range(count)]


def even_share(count: int, most: int) -> int:
    """How many go on a line so that the lines are as few and as equal as can be."""
    lines = ceil(count / most)
    return ceil(count / lines)


def _fan(count: int, strip: float) -> list[Spot]:
    # A big hand is a flatter fan, so that every index stays in view.
    radius = max(FAN_RADIUS, strip * (count - 1) / radians(WIDEST_FAN))
    step = 1.1 * strip / radians(radius)
    angles = [step * (index - (count - 1) / 2) for index in range(count)]
    return [(radius * sin(radians(angle)), -radius * cos(radians(angle)), angle) for angle in angles]


def _heap(count: int) -> Drawing:
    """Counters lie like a sunflower's seeds, so that each can be counted."""
    drawn = max(0, min(count, MOST_COUNTERS_DRAWN))
    if not drawn:
        return enclose([Placed(empty_place(), 0, 0, 0.6)])
    seeds = [(21 * sqrt(index + 0.4), radians(index * GOLDEN_ANGLE)) for index in range(drawn)]
    return enclose(
        [
            Placed(counter(COUNTER_COLOURS[index % 3]), far * cos(turn), far * sin(turn))
            for index, (far, turn) in enumerate(seeds)
        ]
    )
