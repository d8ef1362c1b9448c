"""Children round a table, each with their own piles. Lengths are in hundredths of a card's width.

They sit at the two ends and along the far side, in clockwise order, and leave the near side to the reader.
Partners must face each other, so they take all four sides.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from cardprint.documents.diagrams.drawing import Drawing, Placed
from cardprint.documents.diagrams.faces import HEIGHT, WIDTH
from cardprint.documents.diagrams.furniture import (
    CHILD_WIDTH,
    RIM,
    TABLE_MARGIN,
    badge_room,
    bubble,
    child,
    name_plate,
    pinned,
    spoken_of,
    table,
)
from cardprint.documents.diagrams.kit import Kit
from cardprint.documents.diagrams.piles import LIFT
from cardprint.documents.diagrams.scenes import ARROW_GAP, GROUP_GAP, RowLayout
from cardprint.documents.diagrams.stacking import across, at, down, enclose, padded
from cardprint.engine.phrases import singular
from cardprint.engine.telling.scene import Arrow, Group, Scene

SEAT_GAP, PASSING_GAP, ARROW_ROOM, TABLE_CORNER = 26, 44, 16, 64
WIDEST_BUBBLE = 4.2 * WIDTH


@dataclass(frozen=True)
class _Place:
    """A child at one end of the table, and their piles."""

    child: Drawing
    piles: Drawing
    speech: Drawing | None

    @property
    def height(self) -> float:
        return max(self.piles.height, self.child.height - SEAT_GAP)


class Seating:
    def __init__(self, kit: Kit, scene: Scene, widest: float, arrows: Sequence[Arrow]) -> None:
        self.kit, self.scene, self.widest, self.arrows = kit, scene, widest, arrows
        self.gap = GROUP_GAP + (ARROW_GAP if arrows else 0)
        owners = {pile.slot: pile.owner for pile in scene.piles}
        is_passing = any(owners.get(arrow.source) != owners.get(arrow.target) for arrow in arrows)
        hanging = badge_room(kit, scene, scene.piles)
        self.row_gap = max(SEAT_GAP + (PASSING_GAP if is_passing else 0), hanging + RIM)
        self.foot = max(TABLE_MARGIN, hanging + 2 * RIM)
        self.shared_rows = [[_without_owned(group) for group in row] for row in scene.rows]

    def draw(self, least: tuple[float, float] = (0, 0)) -> Drawing:
        """Where there is no room to sit round the table, everybody sits down one side."""
        is_all_round = self.scene.has_partners and len(self.scene.seats) >= 4
        picture = self.all_round() if is_all_round else self.round_table(least)
        return picture if picture.width <= self.widest else self.one_side(least)

    def round_table(self, least: tuple[float, float]) -> Drawing:
        seats = self.scene.seats
        at_each_end = 1 if len(seats) < 4 else 2
        left, far, right = (
            seats[:at_each_end],
            seats[at_each_end:-at_each_end],
            seats[at_each_end:][-at_each_end:],
        )
        layout = RowLayout(self.kit, self.scene, float("inf"), self.arrows)
        ends = [
            [
                self.place(layout, seat, is_right, is_crowded=bool(far) or row > 0)
                for row, seat in enumerate(end)
            ]
            for is_right, end in ((False, left[::-1]), (True, right))
        ]
        far_piles = [self.own(layout, seat, False) for seat in far]
        far_cells = [
            padded(piles, max(CHILD_WIDTH, self.far_child(seat).width))
            for seat, piles in zip(far, far_piles, strict=True)
        ]
        parts = [across(far_cells, self.gap), layout.rows(self.shared_rows)]
        middle = down([part for part in parts if part.width], self.row_gap)
        heights = [max(self.row_height(end, row) for end in ends) for row in range(at_each_end)]
        widths = [max((place.piles.width for place in end), default=0) for end in ends]
        columns = [width for width in (widths[0], middle.width, widths[1]) if width]
        inner = max(sum(columns) + self.gap * (len(columns) - 1), 1.5 * WIDTH)
        ends_height = sum(heights) + self.row_gap * (len(heights) - 1)
        margin: float = TABLE_MARGIN
        if far:
            margin += self.kit.label_size / 2
        elif self.arrows and at_each_end == 1:
            margin += ARROW_ROOM
        width = max(inner + 2 * TABLE_MARGIN, least[0] - len(list(filter(None, ends))) * CHILD_WIDTH)
        height = max(ends_height, middle.height, HEIGHT) + margin + self.foot
        middle_left = (width + widths[0] - widths[1] - middle.width) / 2
        if widths[0] and not widths[1]:
            middle_left += self.gap / 2
        elif widths[1] and not widths[0]:
            middle_left -= self.gap / 2
        behind, in_front = self.far_side(far, far_cells, middle_left + (middle.width - parts[0].width) / 2)
        placed = [*behind, at(table(self.kit, width, height, TABLE_CORNER), 0, 0), *in_front]
        placed.append(
            at(middle, middle_left, margin if far else (height + margin - self.foot - middle.height) / 2)
        )
        for is_right, end in zip((False, True), ends, strict=True):
            spare = height - margin - self.foot - ends_height
            top = margin + (spare if far else spare / 2)
            for place, row_height in zip(end, heights, strict=False):
                placed += self.at_end(place, width if is_right else 0, top + row_height, is_right)
                top += row_height + self.row_gap
        return enclose(placed)

    def all_round(self) -> Drawing:
        """A child at each end, and as many on the near side as on the far."""
        seats = self.scene.seats
        half = len(seats) // 2
        far, near = seats[1:half], seats[:half:-1]
        layout = RowLayout(self.kit, self.scene, float("inf"), self.arrows)
        left = self.place(layout, seats[0], is_right=False, is_crowded=True)
        right = self.place(layout, seats[half], is_right=True, is_crowded=True)
        piles = {seat: self.own(layout, seat, False) for seat in (*far, *near)}
        cell = max(max(each.width, self.far_child(seat).width) for seat, each in piles.items())
        cells = {seat: padded(each, cell) for seat, each in piles.items()}
        far_row, near_row = (across([cells[seat] for seat in side], self.gap) for side in (far, near))
        shared = layout.rows(self.shared_rows)
        # Badges alone lie beside the far side, where they add no height.
        has_shared_piles = any(group.piles for row in self.shared_rows for group in row)
        rows = [far_row, shared, near_row] if has_shared_piles else [far_row, near_row]
        middle = down([row for row in rows if row.width], self.row_gap)
        end = max(left.piles.width, right.piles.width)
        width = middle.width + 2 * (end + self.gap + TABLE_MARGIN)
        margin = TABLE_MARGIN + self.kit.label_size / 2
        height = max(middle.height, left.height, right.height) + margin + self.foot
        row_left = (width - far_row.width) / 2
        behind, in_front = self.far_side(far, [cells[seat] for seat in far], row_left)
        placed = [*behind, at(table(self.kit, width, height, 2 * TABLE_CORNER), 0, 0), *in_front]
        placed.append(at(middle, (width - middle.width) / 2, margin))
        placed += self.at_end(left, 0, (height + left.height) / 2, is_right=False)
        placed += self.at_end(right, width, (height + right.height) / 2, is_right=True)
        for column, seat in enumerate(near):
            figure = down([self.far_child(seat), name_plate(self.kit, seat)], -RIM)
            centre = row_left + column * (cell + self.gap) + cell / 2
            placed.append(at(figure, centre - figure.width / 2, height - TABLE_MARGIN))
        if shared.width and not has_shared_piles:
            placed.append(at(shared, row_left - self.gap - shared.width, -shared.height))
        return enclose(placed)

    def one_side(self, least: tuple[float, float]) -> Drawing:
        layout = RowLayout(
            self.kit, self.scene, self.widest - CHILD_WIDTH - 2 * TABLE_MARGIN - RIM, self.arrows
        )
        places = [
            self.place(layout, seat, False, is_crowded=row > 0) for row, seat in enumerate(self.scene.seats)
        ]
        shared = layout.rows(self.shared_rows)
        piles_width = max(place.piles.width for place in places)
        is_beside = shared.width > 0 and piles_width + self.gap + shared.width <= layout.widest
        placed, bottom = [], TABLE_MARGIN - self.row_gap
        for row, place in enumerate(places):
            bottom += self.row_gap + self.row_height(places, row)
            placed += self.at_end(place, 0, bottom, False)
        if is_beside:
            bottom = max(bottom, TABLE_MARGIN + shared.height)
            placed.append(
                at(shared, TABLE_MARGIN + piles_width + self.gap, (TABLE_MARGIN + bottom - shared.height) / 2)
            )
            inner = piles_width + self.gap + shared.width
        else:
            inner = max(piles_width, shared.width, WIDTH)
            if shared.width:
                placed.append(at(shared, TABLE_MARGIN + (inner - shared.width) / 2, bottom + SEAT_GAP))
                bottom += SEAT_GAP + shared.height
        width = max(inner + 2 * TABLE_MARGIN, least[0] - CHILD_WIDTH)
        return enclose([at(table(self.kit, width, bottom + self.foot, TABLE_CORNER), 0, 0), *placed])

    def row_height(self, end: Sequence[_Place], row: int) -> float:
        """The first child's bubble rises clear of the table. The others need room below the child above."""
        if row >= len(end):
            return 0
        place = end[row]
        if row and place.speech:
            return max(place.height, place.child.height + place.speech.height - SEAT_GAP)
        return place.height

    def at_end(self, place: _Place, edge: float, bottom: float, is_right: bool) -> list[Placed]:
        """`edge` is that end of the table, and `bottom` the foot of the row."""

        def inwards(picture: Drawing, distance: float, top: float) -> Placed:
            return at(picture, edge - distance - picture.width if is_right else edge + distance, top)

        head = bottom + SEAT_GAP / 2 - place.child.height
        placed = [
            inwards(place.child, RIM / 2 - place.child.width, head),
            inwards(place.piles, TABLE_MARGIN, bottom - (place.height + place.piles.height) / 2),
        ]
        if place.speech and place.speech.width > place.child.width + 2 * TABLE_MARGIN:
            lifted = LIFT if self.scene.ringed else 0
            clear_of_cards = min(head + 10, placed[1].y - place.piles.height / 2 - lifted)
            placed.append(inwards(place.speech, -place.child.width, clear_of_cards - place.speech.height))
        elif place.speech:
            distance = min(-place.child.width, TABLE_MARGIN - RIM - place.speech.width)
            placed.append(inwards(place.speech, distance, head + 10 - place.speech.height))
        return placed

    def far_side(
        self, seats: Sequence[int], cells: Sequence[Drawing], left: float
    ) -> tuple[list[Placed], list[Placed]]:
        """The children, whom the table partly hides, and their name plates."""
        behind, in_front = [], []
        for seat, cell in zip(seats, cells, strict=True):
            figure = self.far_child(seat)
            behind.append(at(figure, left + (cell.width - figure.width) / 2, RIM - figure.height))
            in_front.append(Placed(name_plate(self.kit, seat), left + cell.width / 2, RIM))
            left += cell.width + self.gap
        return behind, in_front

    def far_child(self, seat: int) -> Drawing:
        """With badges and speech above the head, since the table is below."""
        speech = self.speech(seat, 2 * WIDTH, False)
        return down([*([speech] if speech else []), *self.badges(seat), child(seat, False)], 2)

    def place(self, layout: RowLayout, seat: int, is_right: bool, is_crowded: bool) -> _Place:
        plate = down([name_plate(self.kit, seat), *self.badges(seat)], 3)
        figure = down([child(seat, is_right), plate], -RIM)
        speech = self.speech(seat, figure.width + 2 * TABLE_MARGIN if is_crowded else WIDEST_BUBBLE, is_right)
        return _Place(figure, self.own(layout, seat, is_right), speech)

    def badges(self, seat: int) -> list[Drawing]:
        return [pinned(self.kit, badge) for badge in self.scene.badges if badge.seat == seat]

    def speech(self, seat: int, widest: float, is_right: bool) -> Drawing | None:
        said = [each for each in self.scene.bubbles if each.seat == seat]
        words = " ".join(each.words for each in said)
        subject = spoken_of(self.kit, self.scene.deck, said[0]) if said else None
        tail = 0.55 * CHILD_WIDTH
        if len(self.scene.bubbles) > 1:
            widest = min(widest, 0.7 * WIDEST_BUBBLE)
        return bubble(self.kit, words, widest, -tail if is_right else tail, subject) if words else None

    def own(self, layout: RowLayout, seat: int, is_right: bool) -> Drawing:
        """The piles that are named first lie nearest to their owner."""
        owned = [
            (group, pile)
            for row in self.scene.rows
            for group in row
            for pile in group.piles
            if pile.owner == seat
        ]
        groups = []
        are_several = sum(len(group.piles) > 1 for group, _ in owned) > 1
        for group, pile in owned:
            if len(group.piles) > 1:
                label = (singular(group.label) or pile.noun) if are_several else ""
            elif group.label.casefold() == pile.name.casefold():
                label = pile.noun if len(owned) > 1 else ""
            else:
                label = group.label
            groups.append(Group(label, (replace(pile, label=""),)))
        return layout.rows([groups[::-1] if is_right else groups], is_own=True)


def _without_owned(group: Group) -> Group:
    return replace(group, piles=tuple(pile for pile in group.piles if pile.owner is None))
