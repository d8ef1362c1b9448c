"""Which part of a photo to print. All places are shares of the upright photo, from its top left corner."""

from collections.abc import Sequence
from typing import NamedTuple

Point = tuple[float, float]
SAFE_LOSS = 0.05  # A crop that takes no more than this, from two edges together, cannot halve a face.
HEADS_SHARE = 0.62  # Of the window, for a portrait of head and shoulders.
CLOSEST_PORTRAIT = 2.5


class Area(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def holds(self, other: "Area") -> bool:
        """All but a thin edge of it, as far as it is in the photo."""
        across, down = SAFE_LOSS * other.width, SAFE_LOSS * other.height
        return (
            self.left <= max(0, other.left) + across
            and self.top <= max(0, other.top) + down
            and self.right >= min(1, other.right) - across
            and self.bottom >= min(1, other.bottom) - down
        )

    def place_of(self, point: Point) -> Point:
        """The same point, as shares of this area."""
        return (point[0] - self.left) / self.width, (point[1] - self.top) / self.height


WHOLE = Area(0, 0, 1, 1)


def window_start(whole: float, shown: float, focus: float) -> float:
    """Where the part that is shown begins, so that the focus is as near its middle as can be."""
    return max(0, min(focus * whole - shown / 2, whole - shown))


def crop_at(focus: Point, widest: Point, zoom: float) -> Area:
    """`widest` is how much of the photo's width and height the window shows when the photo just covers it."""
    width, height = widest[0] / zoom, widest[1] / zoom
    left, top = window_start(1, width, focus[0]), window_start(1, height, focus[1])
    return Area(left, top, min(1, left + width), min(1, top + height))


def heads_of(faces: Sequence[Area]) -> Area:
    """The area that holds every face, with its hair, ears and chin."""
    return Area(
        max(0, min(face.left - 0.3 * face.width for face in faces)),
        max(0, min(face.top - 0.45 * face.height for face in faces)),
        min(1, max(face.right + 0.3 * face.width for face in faces)),
        min(1, max(face.bottom + 0.2 * face.height for face in faces)),
    )


def safe_crop(faces: Sequence[Area], widest: Point, closest: float) -> Area | None:
    """A crop that cuts no face, with a zoom of at most `closest`. None if the photo is better whole."""
    if not faces:  # There may be some that were not found.
        return crop_at((0.5, 0.5), widest, 1) if min(widest) >= 1 - SAFE_LOSS else None
    heads = heads_of(faces)
    room = min(widest[0] / heads.width, widest[1] / heads.height)
    if room < 1:
        return None
    zoom = max(1, min(HEADS_SHARE * room, closest, CLOSEST_PORTRAIT)) if len(faces) == 1 else 1
    # Heads look best a little above the middle.
    spare = widest[1] / zoom - heads.height
    return crop_at((heads.centre[0], heads.centre[1] + 0.25 * spare), widest, zoom)
