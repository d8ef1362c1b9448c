"""What is drawn over the cards once they are laid out: badges, ticks, crosses and arrows."""

from collections.abc import Iterator
from dataclasses import replace
from math import dist

from cardprint.documents.diagrams.arrows import (
    OVER_CARD,
    OVER_INDEX,
    PLAIN,
    Point,
    Port,
    Router,
    arrow_shapes,
    point_on,
    turned,
)
from cardprint.documents.diagrams.drawing import Drawing, Item, Placed
from cardprint.documents.diagrams.faces import HEIGHT, WIDTH, star
from cardprint.documents.diagrams.furniture import ARROW, BADGE_OVERLAP, RIGHT, WRONG, pinned, verdict
from cardprint.documents.diagrams.kit import CLOTH, KEEP_CLEAR, CardTag, Kit
from cardprint.documents.diagrams.stacking import shifted
from cardprint.engine.telling.scene import Arrow, Scene

ARROW_COLOURS = {None: ARROW, True: RIGHT, False: WRONG}
SIGN_RADIUS = 26
LETTERING_MARGIN = 7
UP, DOWN, LEFTWARDS, RIGHTWARDS = (0, -1), (0, 1), (-1, 0), (1, 0)
# Measured from a card's centre, for each part of it that may be in view.
PORTS: dict[str, tuple[Port, ...]] = {
    "all": (
        Port((8, -66), UP),
        Port((40, -66), UP),
        Port((-26, -77), UP),
        Port((8, 66), DOWN),
        Port((44, 16), RIGHTWARDS),
        Port((-44, 16), LEFTWARDS),
    ),
    "top": (Port((46, -54), RIGHTWARDS), Port((-58, -54), LEFTWARDS), Port((32, -74), UP)),
    "left": (Port((-33, -78), UP), Port((-34, 68), DOWN), Port((-52, 32), LEFTWARDS)),
    "right": (Port((33, -78), UP), Port((34, 68), DOWN), Port((52, 32), RIGHTWARDS)),
}
SWAP_PORTS = Port((50, 54), RIGHTWARDS), Port((-50, 54), LEFTWARDS)  # For the second of two opposite arrows.


def tagged(picture: Drawing, left: float = 0, top: float = 0) -> Iterator[Placed]:
    """Everything that has a tag, in the order in which it is painted, placed in the outermost picture."""
    for item in picture.items:
        if not isinstance(item, Placed):
            continue
        if item.tag:
            yield shifted(item, left, top)
        elif not item.picture.reused:
            inner = item.picture
            yield from tagged(inner, left + item.x - inner.width / 2, top + item.y - inner.height / 2)


def index_of(kit: Kit, placed: Placed) -> Placed:
    """The part of a face-up card that says what it is."""
    assert isinstance(placed.tag, CardTag)
    strip, showing = kit.index_strip, placed.tag.showing
    if not kit.faces.have_indices:
        width, height = float(WIDTH), 0.33 * HEIGHT
    elif showing == "top":
        width, height = 1.8 * strip, 0.9 * strip
    else:
        width, height = (1.1 if kit.is_large_print and showing == "all" else 0.85) * strip, 1.7 * strip
    x = (WIDTH - width) / 2
    x, y = point_on(placed, x if showing == "right" else -x, (height - HEIGHT) / 2)
    return Placed(Drawing(width, height, ()), x, y, 1, placed.angle)


class Overlay:
    def __init__(self, kit: Kit, scene: Scene, picture: Drawing) -> None:
        self.kit, self.scene, self.picture = kit, scene, picture
        self.found = list(tagged(picture))
        self.cards = [(each.tag, each) for each in self.found if isinstance(each.tag, CardTag)]
        self.size = 1.3 if kit.is_large_print else 1.0

    def drawn(self) -> Drawing:
        signs = [*self.pinned_badges(), *self.signs()]
        return replace(self.picture, items=(*self.picture.items, *self.arrows(signs), *signs))

    def pinned_badges(self) -> Iterator[Placed]:
        for tag, placed in self.cards:
            top = HEIGHT / 2 - BADGE_OVERLAP
            for badge in self.scene.badges:
                if badge.card is not None and badge.card == tag.card:
                    picture = pinned(self.kit, badge)
                    x = {"left": -33, "right": 33}.get(tag.showing, 0)
                    yield Placed(picture, *point_on(placed, x, top + picture.height / 2))
                    top -= picture.height + 3

    def signs(self) -> Iterator[Placed]:
        """A run has one sign, on its first card."""
        signed = set()
        for tag, placed in self.cards:
            if tag.card not in self.scene.ringed:
                continue
            is_legal = tag.card in self.scene.ticked
            x, y = self.sign_place(tag, is_legal)
            if tag.card in self.scene.ticked | self.scene.crossed:
                is_carried = any(tag.card in arrow.cards for arrow in self.scene.arrows)
                if self.scene.is_legal is None and not (is_carried and (tag.slot, is_legal) in signed):
                    yield Placed(verdict(is_legal), *point_on(placed, x, y), self.size)
                signed.add((tag.slot, is_legal))
            elif not self.kit.faces.have_indices:
                # A ring is easily lost beside a pack's own bright borders.
                yield Placed(star(), *point_on(placed, x, y), self.size)

    def sign_place(self, tag: CardTag, is_legal: bool) -> Point:
        """Clear of the index. On neighbouring strips, a tick is higher than a cross."""
        if not self.kit.faces.have_indices:
            return WIDTH / 2 - 6, HEIGHT / 2 - 10
        if tag.showing in ("left", "right"):
            y = (48 if self.kit.is_large_print else 22) + (0 if is_legal else 44)
            return (-34 if tag.showing == "left" else 34), y
        return (
            (WIDTH / 2 + 20, -56)
            if self.kit.is_large_print and tag.showing == "top"
            else (WIDTH / 2 + 14 - SIGN_RADIUS * self.size, -68)
        )

    def arrows(self, signs: list[Placed]) -> Iterator[Item]:
        if not self.scene.arrows:
            return
        width = 8 * self.size
        router = self.router(signs, width)
        joined = [(arrow, *self.ends(arrow)) for arrow in self.scene.arrows]
        joined = [(arrow, starts, ends) for arrow, starts, ends in joined if starts and ends]
        # The longer arrows then arch over the shorter.
        joined.sort(key=lambda each: dist(each[1][0].at, each[2][0].at))
        for arrow, starts, ends in joined:
            curve = router.route(starts, ends)
            yield from arrow_shapes(curve, ARROW_COLOURS[arrow.is_legal], width, arrow.is_legal is False)

    def router(self, signs: list[Placed], width: float) -> Router:
        router = Router(self.picture.width, self.picture.height, width)
        for placed in self.found:
            if placed.tag == CLOTH:
                router.charge(placed, PLAIN, -width / 2)
        for _, placed in self.cards:
            router.charge(placed, OVER_CARD, width / 2)
        for tag, placed in self.cards:
            if tag.is_face_up:
                router.charge(index_of(self.kit, placed), OVER_INDEX)
        for placed in self.found:
            if placed.tag == KEEP_CLEAR:
                router.charge(placed, OVER_INDEX, LETTERING_MARGIN)
        for placed in signs:
            router.charge(placed, OVER_INDEX, 2)
        if self.scene.is_legal is not None:  # The whole table's tick or cross will sit on its near edge.
            sign = Placed(verdict(True), self.picture.width / 2, self.picture.height, 1.7)
            router.charge(sign, OVER_INDEX)
        return router

    def ends(self, arrow: Arrow) -> tuple[list[Port], list[Port]]:
        """On the moving cards, in whichever pile they are drawn, and on the top of the other."""
        is_swap = any(
            (each.target, each.source) == (arrow.source, arrow.target) for each in self.scene.arrows
        )
        spreads = {pile.slot: pile.spread for pile in self.scene.piles}

        def find(slot: int, cards: tuple[int | None, ...]) -> list[Port]:
            in_pile = [(tag.card, placed) for tag, placed in self.cards if tag.slot == slot]
            wanted = [placed for card, placed in in_pile if card in cards]
            if not wanted:
                wanted = [placed for _, placed in in_pile]
                wanted = wanted if spreads.get(slot) == "fan" else wanted[-1:]  # A hand has no top.
            outermost = wanted if len(wanted) < 3 else [wanted[0], wanted[-1]]
            return [port for placed in outermost for port in _ports(placed, is_swap)]

        landing = arrow.cards if arrow.onto is None else (arrow.onto,)
        return find(arrow.source, arrow.cards), find(arrow.target, landing)


def _ports(placed: Placed, is_swap: bool) -> list[Port]:
    assert isinstance(placed.tag, CardTag)
    across, down = placed.picture.width / WIDTH, placed.picture.height / HEIGHT
    ports = PORTS[placed.tag.showing] + (SWAP_PORTS if is_swap and placed.tag.showing == "all" else ())
    return [
        Port(point_on(placed, x * across, y * down), turned(outwards, placed.angle))
        for (x, y), outwards in ports
    ]
