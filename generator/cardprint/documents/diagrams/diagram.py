"""One scene, ready to be measured and drawn at any card size. Lengths are in points."""

from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise
from math import floor, inf
from typing import NamedTuple

from cardprint.common.catalogue import current_language, in_own_language
from cardprint.documents.diagrams.drawing import Drawing, Placed
from cardprint.documents.diagrams.faces import HEIGHT, INDEX_HEIGHT, LARGE_INDEX_HEIGHT, WIDTH, Faces
from cardprint.documents.diagrams.furniture import TABLE_MARGIN, badge_room, on_table, then_sign, verdict
from cardprint.documents.diagrams.kit import Kit
from cardprint.documents.diagrams.overlay import Overlay
from cardprint.documents.diagrams.scenes import MOST_SPACED_OUT, RowLayout, hex_of
from cardprint.documents.diagrams.seating import Seating
from cardprint.documents.diagrams.stacking import across, down, enclose
from cardprint.engine.telling.description import describe, renamed
from cardprint.engine.telling.scene import Arrow, Scene
from cardprint.press.theme import Theme

SMALLEST_INDEX = 4.4  # The height of its figure, which is that of a capital in 6¼ pt type.
SMALLEST_PACK_CARD, SMALLEST_BACK = 22, 9.5
# Below this, cards are drawn with a large index and no pips.
SMALLEST_WITH_PIPS = SMALLEST_INDEX / INDEX_HEIGHT * WIDTH
LARGEST_CARD = 54
# Rows wrap only if their cards would otherwise be narrower than the first of these, and grow to the second.
NARROW_CARD, WIDEST_WRAPPED_CARD = 24, 34
# In hundredths of a card's width. The room is for no arch, for one, and for more.
FRAME_GAP, ARROW_ROOM = 12, (0, 26, 48)
MOST_TRIES = 24


class _Layout(NamedTuple):
    """In hundredths of a card's width."""

    kit: Kit
    frames: list[Drawing]
    is_stacked: bool
    width: float
    height: float


class Diagram:
    def __init__(
        self, scene: Scene, faces: Faces, theme: Theme, label_size: float = 8, scale: float = 1
    ) -> None:
        """`scale` is how much the page will enlarge it."""
        self.scale = scale
        self.language = current_language()
        self.scene = renamed(scene, faces.own_deck) if faces.own_deck else scene
        self.faces, self.theme, self.label_size = faces.of(scene.deck), theme, label_size
        self._layouts: dict[tuple[float, float], _Layout] = {}
        self._piles: dict[object, Drawing] = {}
        self._drawings: dict[tuple[float, float], Drawing] = {}

    @cached_property
    @in_own_language
    def description(self) -> str:
        return describe(self.scene)

    @cached_property
    def smallest_card(self) -> float:
        """The narrowest that can be read."""
        if not any(pile.showing for frame in self.scene.frames for pile in frame.piles):
            return SMALLEST_BACK
        return SMALLEST_INDEX / LARGE_INDEX_HEIGHT * WIDTH if self.faces.have_indices else SMALLEST_PACK_CARD

    def largest_card(self, width: float, height: float, most: float = LARGEST_CARD) -> float:
        """The widest that fits, however small."""
        unwrapped = self._fitted(width, height, most, inf)
        if unwrapped >= min(most, max(NARROW_CARD, 1.25 * self.smallest_card) / self.scale):
            return unwrapped
        wrapped = self._fitted(width, height, min(most, WIDEST_WRAPPED_CARD), width)
        return wrapped if wrapped > 1.1 * unwrapped else unwrapped

    def fits_across(self, card_width: float, width: float) -> bool:
        layouts = (self._layout(card_width, wrap_at) for wrap_at in (inf, width))
        return any(layout.width * card_width / WIDTH <= width for layout in layouts)

    @in_own_language
    def size(self, card_width: float, width: float) -> tuple[float, float]:
        """That of `draw`, which takes longer."""
        layout, scale = self._within(card_width, width)
        return layout.width * scale, layout.height * scale

    @in_own_language
    def draw(self, card_width: float, width: float) -> Drawing:
        """No wider than `width`: rows wrap if they must, and as a last resort the cards are smaller."""
        if (card_width, width) not in self._drawings:
            layout, scale = self._within(card_width, width)
            frames = zip(self.scene.frames, layout.frames, strict=True)
            picture = self._joined([Overlay(layout.kit, *each).drawn() for each in frames], layout.is_stacked)
            wide, tall = picture.width * scale, picture.height * scale
            self._drawings[card_width, width] = Drawing(
                wide, tall, (Placed(picture, wide / 2, tall / 2, scale),)
            )
        return self._drawings[card_width, width]

    def _within(self, card_width: float, width: float) -> tuple[_Layout, float]:
        layout = self._layout(card_width, inf)
        if layout.width * card_width / WIDTH > width:
            card_width = self._fitted(width, inf, card_width, width)
            layout = self._layout(card_width, width)
        return layout, min(card_width / WIDTH, width / layout.width)

    def _fitted(self, width: float, height: float, card_width: float, wrap_at: float) -> float:
        """Labels keep their size as the cards shrink, so the size is found in a few rounds."""
        for _ in range(MOST_TRIES):
            layout = self._layout(card_width, wrap_at)
            fits = WIDTH * min(width / layout.width, height / layout.height)
            if fits >= card_width or card_width <= 1:
                break
            # Smaller cards may need fewer lines, so wrapped rows come down by small steps.
            is_gradual = wrap_at < inf and card_width > self.smallest_card
            smaller = max(fits, 0.88 * card_width) if is_gradual else fits
            card_width = max(1, floor(4 * smaller) / 4)
        return card_width

    def _layout(self, card_width: float, wrap_at: float) -> _Layout:
        if wrap_at == inf and not self._has_lettering:
            # Only the style of its faces then changes with its size.
            card_width = 1 if self._kit(card_width).is_large_print else LARGEST_CARD
        if (card_width, wrap_at) not in self._layouts:
            kit, widest = self._kit(card_width), wrap_at * WIDTH / card_width
            frames = self._frames(kit, widest)
            whole = self._joined(frames, False)
            is_stacked = whole.width > widest
            whole = self._joined(frames, True) if is_stacked else whole
            self._layouts[card_width, wrap_at] = _Layout(kit, frames, is_stacked, whole.width, whole.height)
        return self._layouts[card_width, wrap_at]

    def _frames(self, kit: Kit, widest: float) -> list[Drawing]:
        """Two have tables of one size."""
        scenes = self.scene.frames
        arrows = [arrow for scene in scenes for arrow in scene.arrows]
        if self.scene.seats:
            seatings = [Seating(kit, scene, widest, arrows) for scene in scenes]
            least = _bounds([each.draw() for each in seatings]) if self.scene.beside else (0, 0)
            return [each.draw(least) for each in seatings]
        cards = [
            RowLayout(kit, scene, widest - 2 * TABLE_MARGIN, arrows).rows(scene.rows) for scene in scenes
        ]
        width, height = _bounds(cards)
        height = max(height, HEIGHT + badge_room(kit, self.scene, self.scene.piles) - TABLE_MARGIN / 2)
        headroom = self._headroom if height < 2.5 * HEIGHT else 0
        return [on_table(kit, each, width, height, headroom) for each in cards]

    @cached_property
    def _has_lettering(self) -> bool:
        frames = self.scene.frames
        groups = [group for frame in frames for row in frame.rows for group in row]
        return (
            any(frame.seats or frame.badges for frame in frames)
            or any(group.label or group.arrange == "clock" for group in groups)
            or any(pile.label or pile.counters is not None for group in groups for pile in group.piles)
        )

    @cached_property
    def _headroom(self) -> float:
        """For arrows that must arch over other cards."""
        if len(self.scene.rows) != 1:
            return 0
        arches = max(
            sum(not _is_next_door(scene, each) for each in scene.arrows) for scene in self.scene.frames
        )
        return ARROW_ROOM[min(arches, len(ARROW_ROOM) - 1)]

    @cached_property
    def _inks(self) -> tuple[str, str, str]:
        colours = self.theme.colours
        return hex_of(colours.text), hex_of(colours.primary), hex_of(colours.table)

    def _kit(self, card_width: float) -> Kit:
        # Labels shrink with cards that are too small to read anyway, so that anything can be made to fit.
        label_size = self.label_size * WIDTH / max(card_width, self.smallest_card)
        is_large_print = self.faces.have_indices and card_width * self.scale < SMALLEST_WITH_PIPS
        return Kit(self.faces, self.theme, label_size, is_large_print, *self._inks, self._piles)

    def _joined(self, frames: list[Drawing], is_stacked: bool) -> Drawing:
        if not self.scene.beside:
            return frames[0]
        if self.scene.is_legal is None:
            sign = enclose([Placed(then_sign(), 0, 0, angle=90 if is_stacked else 0)])
            frames = [frames[0], sign, frames[1]]
            return down(frames, FRAME_GAP) if is_stacked else across(frames, FRAME_GAP, 0.5)
        frames = [_with_verdict(frames[0], True), _with_verdict(frames[1], False)]
        return down(frames, FRAME_GAP) if is_stacked else across(frames, 3 * FRAME_GAP, 1)


def _bounds(drawings: Sequence[Drawing]) -> tuple[float, float]:
    return max(each.width for each in drawings), max(each.height for each in drawings)


def _is_next_door(scene: Scene, arrow: Arrow) -> bool:
    """Whether it has only to cross the gap between two piles of a row, which no other arrow does."""
    if sum({each.source, each.target} == {arrow.source, arrow.target} for each in scene.arrows) > 1:
        return False
    piles = [(pile, group) for group in scene.rows[0] for pile in group.piles]
    for (left, group), (right, next_group) in pairwise(piles):
        if {left.slot, right.slot} == {arrow.source, arrow.target}:
            has_gap = group is not next_group or len(group.piles) <= MOST_SPACED_OUT
            return has_gap and all(
                each.spread in ("squared", "down") or len(each.cards) < 2 for each in (left, right)
            )
    return False


def _with_verdict(frame: Drawing, is_legal: bool) -> Drawing:
    sign = Placed(verdict(is_legal), frame.width / 2, frame.height + 10, 1.4)
    return enclose([Placed(frame, frame.width / 2, frame.height / 2), sign])
