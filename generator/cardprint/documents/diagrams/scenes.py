"""Lays out the rows of a Scene. Lengths are in hundredths of a card's width."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import cos, radians, sin

from reportlab.lib.colors import Color

from cardprint.documents.diagrams.drawing import Drawing, Label, Placed, Shape, oval, tint
from cardprint.documents.diagrams.faces import HEIGHT, WHITE, WIDTH, Faces, Showing
from cardprint.documents.diagrams.furniture import badge_room, token, with_more
from cardprint.documents.diagrams.kit import Kit
from cardprint.documents.diagrams.own_faces import DeclaredFaces
from cardprint.documents.diagrams.piles import GAP, LIFT, MOST_COUNTERS_DRAWN, draw_pile, even_share
from cardprint.documents.diagrams.stacking import across, at, down, enclose, padded, span, wrapped
from cardprint.engine.telling.scene import Arrow, Group, Pile, Scene
from cardprint.language.lexicon import LACKING
from cardprint.packs.model import Pack
from cardprint.press.theme import Theme

GROUP_GAP, ROW_GAP, ARROW_GAP = 48, 24, 34
STRAIGHT_ARROW_GAP, MOST_SPACED_OUT = 62, 3  # So few piles of a group make room for arrows between them.
LABEL_GAP, PYRAMID_STEP = 11, 62
CLOCK_RADIUS, HOURS, NUMERAL = 300, 12, 52
RANK_STEP = 56
Rows = Sequence[Sequence[Group]]


def pyramid_spots(count: int, peaks: int) -> list[tuple[int, float]]:
    """Each card's row, and its place in card widths. Neighbouring pyramids share a card of the last row."""
    rows = 1 if count <= peaks else 2
    while peaks * rows * (rows + 1) // 2 - (peaks - 1) < count:
        rows += 1
    spots = (
        (row, peak * max(rows - 1, 1) + card - row / 2)
        for row in range(rows)
        for peak in range(peaks)
        for card in range(row + 1)
    )
    return list(dict.fromkeys(spots))[:count]


def faces_for(theme: Theme, pack: Pack | None = None) -> Faces:
    """The faces of a custom pack, or else of the ordinary one. Make them once for a document."""
    ordinary = DeclaredFaces(hex_of(theme.colours.back), theme)
    if pack is None:
        return ordinary
    from cardprint.documents.diagrams.pack_faces import PackFaces

    return PackFaces(pack, ordinary.back(), theme)


def hex_of(colour: Color) -> str:
    return "#" + colour.hexval()[2:]


@dataclass(frozen=True)
class RowLayout:
    kit: Kit
    scene: Scene
    widest: float
    arrows: Sequence[Arrow]  # To make room for. Two frames side by side are spaced alike.

    def rows(self, rows: Rows, *, is_own: bool = False) -> Drawing:
        """One player's own piles lie close. Other rows take the badges that belong to no card or player."""
        cells = [[(self.group(group), group.label) for group in row if group.piles] for row in rows]
        cells = [row for row in cells if row]
        loose = [badge for badge in self.scene.badges if badge.card is None and badge.seat is None]
        if loose and not is_own:
            cells = cells or [[]]
            shortest = min(cells, key=lambda row: sum(picture.width for picture, _ in row))
            shortest += [(token(self.kit, badge), badge.label) for badge in loose]
        extra = ARROW_GAP if self.arrows else 0
        gap = GROUP_GAP + extra
        if is_own:
            gap = STRAIGHT_ARROW_GAP if self.arrows else GAP
        hanging = self._hanging(group for row in rows for group in row if group.label)
        lines = [line for row in cells for line in wrapped(self.labelled(row, hanging), gap, self.widest)]
        return down([across(line, gap) for line in lines], ROW_GAP + extra / 2)

    def labelled(self, cells: Sequence[tuple[Drawing, str]], hanging: float = 0) -> list[Drawing]:
        """The labels of a row are level: below it, out of the way of arrows, unless its foot is ragged.

        Beside something much taller, a label lies close below its own cards.
        """
        if not any(label for _, label in cells):
            return [picture for picture, _ in cells]
        height = max(picture.height for picture, _ in cells)
        labels = [down(self.kit.lines(label, max(picture.width, 1.7 * WIDTH)), 0) for picture, label in cells]
        pairs = [(picture, label) for (picture, _), label in zip(cells, labels, strict=True)]
        if height > 1.55 * HEIGHT:
            below = [
                down([picture, label], LABEL_GAP) if label.height else picture for picture, label in pairs
            ]
            if max(each.height for each in below) <= height + 0.2 * HEIGHT:
                return below
            tallest = max(label.height for label in labels)
            lifted = (pile.cards for pile in self.scene.piles if pile.spread in ("right", "fan"))
            gap: float = 10 if all(map(self.scene.ringed.isdisjoint, lifted)) else 10 + LIFT
            return [down([padded(label, height=tallest, align=1), picture], gap) for picture, label in pairs]
        gap = LABEL_GAP + hanging
        return [down([padded(picture, height=height, align=0.5), label], gap) for picture, label in pairs]

    def _hanging(self, groups: Iterable[Group]) -> float:
        """How far badges hang below these. At a table, a seat leaves room for its own."""
        piles = (
            pile for group in groups for pile in group.piles if pile.owner is None or not self.scene.seats
        )
        return badge_room(self.kit, self.scene, piles)

    def group(self, group: Group) -> Drawing:
        picture = self._arranged(group)
        return with_more(self.kit, picture) if group.is_cut else picture

    def _arranged(self, group: Group) -> Drawing:
        if group.arrange == "clock" and len(group.piles) in (HOURS, HOURS + 1):
            return self.clock(group.piles)
        if group.arrange == "pyramid":
            return self.pyramid(group.piles, group.peaks)
        if group.arrange == "by_rank" and all(map(self._has_ranks, group.piles)):
            return down([self.rank_row(pile) for pile in group.piles], GAP)
        cells = [(self.pile(pile), _pile_label(pile)) for pile in group.piles]
        if group.arrange == "down":
            piles = [self.labelled([cell])[0] for cell in cells]
            return down(piles, GAP, {"left": 1, "right": 0}.get(group.piles[0].spread, 0.5))
        piles = self.labelled(cells, self._hanging([group]))
        cell = max(pile.width for pile in piles)
        if group.per_row or cell < 2 * WIDTH:
            piles = [padded(pile, cell) for pile in piles]
        is_sideways = any(picture.width > WIDTH for picture, _ in cells)
        gap = GROUP_GAP if is_sideways else GAP
        slots = {pile.slot for pile in group.piles}
        if any(arrow.source in slots and arrow.target in slots for arrow in self.arrows):
            gap = max(gap, STRAIGHT_ARROW_GAP if len(piles) <= MOST_SPACED_OUT else 26)
        per_row = group.per_row or len(piles)
        if not group.per_row and span(piles, gap) > self.widest:
            per_row = even_share(len(piles), max(1, int((self.widest + gap) // (cell + gap))))
        lines = [across(piles[start : start + per_row], gap) for start in range(0, len(piles), per_row)]
        return down(lines, min(gap, 26), 0 if group.per_row else 0.5)

    def _has_ranks(self, pile: Pile) -> bool:
        return pile.counters is None and all(self.scene.deck.ranks[card] != LACKING for card in pile.cards)

    def pile(self, pile: Pile, in_view: Showing = "all") -> Drawing:
        key = id(self.scene), pile, self.widest, in_view, self.kit.is_large_print
        picture = self.kit.drawn_piles.get(key)
        if picture is None:
            picture = self.kit.drawn_piles[key] = draw_pile(self.kit, self.scene, pile, self.widest, in_view)
        return with_more(self.kit, picture) if pile.is_cut else picture

    def rank_row(self, pile: Pile) -> Drawing:
        """Each rank has its own column, the same in every such row of the scene."""
        ranks, kit = self.scene.deck.ranks, self.kit
        groups = [group for row in self.scene.rows for group in row if group.arrange == "by_rank"]
        in_use = Counter(ranks[card] for group in groups for each in group.piles for card in each.cards)
        lowest, columns = min(in_use, default=0), max(in_use, default=0) - min(in_use, default=0)
        step = max(kit.index_strip, min(RANK_STEP, (self.widest - WIDTH) / max(columns, 1)))
        step = step if kit.faces.have_indices else WIDTH + GAP
        cards = sorted(pile.cards, key=ranks.__getitem__)
        placed = []
        for card in cards:
            is_covered = card != cards[-1] and step < WIDTH
            alone = Pile((card,), pile.face_down, slot=pile.slot)
            placed.append(
                at(self.pile(alone, "left" if is_covered else "all"), (ranks[card] - lowest) * step, 0)
            )
        if not cards:
            coming = (
                ranks[card] for each in self.scene.arrows if each.target == pile.slot for card in each.cards
            )
            commonest = max(in_use, key=in_use.__getitem__, default=0)
            rank = next((rank for rank in coming if rank in in_use), commonest)
            placed.append(at(self.pile(pile), (rank - lowest) * step, 0))
        return Drawing(columns * step + WIDTH, HEIGHT, tuple(placed))

    def pyramid(self, piles: Sequence[Pile], peaks: int) -> Drawing:
        placed: list[Placed] = []
        gaps: list[Placed] = []
        step = self.kit.index_strip + 2 if self.kit.is_large_print else PYRAMID_STEP
        spots = pyramid_spots(len(piles), peaks)
        filled = {spot for spot, pile in zip(spots, piles, strict=True) if pile.cards}
        for (row, place), pile in zip(spots, piles, strict=True):
            is_covered = (row + 1, place - 0.5) in filled or (row + 1, place + 0.5) in filled
            picture = self.pile(pile, "top" if is_covered else "all")
            (placed if pile.cards else gaps).append(Placed(picture, place * (WIDTH + GAP), row * step))
        # Empty places would clutter the cards that they overlap, so they show only when nothing else does.
        return enclose(placed or gaps)

    def clock(self, piles: Sequence[Pile]) -> Drawing:
        colour, radius = self.kit.line_colour, CLOCK_RADIUS
        size = max(NUMERAL, self.kit.label_size)
        numerals, placed = [], []
        for hour, pile in enumerate(piles, 1):
            turn = radians(30 * hour)
            x, y = (radius * sin(turn), -radius * cos(turn)) if hour <= HOURS else (0, 0)
            if hour <= HOURS:
                baseline = radius + 0.59 * y + 0.35 * size
                numerals.append(Label(str(hour), radius + 0.63 * x, baseline, size, self.kit.text_colour))
            placed.append(Placed(self.pile(pile), x, y))
        dial = Shape(oval(radius, radius, radius), WHITE, tint(colour, 0.6), 7)
        return enclose([Placed(Drawing(2 * radius, 2 * radius, (dial, *numerals)), 0, 0), *placed])


def _pile_label(pile: Pile) -> str:
    if pile.counters is not None and not 0 <= pile.counters <= MOST_COUNTERS_DRAWN:
        return f"{pile.label} ({pile.counters})".strip()
    return pile.label
