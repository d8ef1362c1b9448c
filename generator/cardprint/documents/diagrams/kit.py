"""What one diagram is drawn with. Lengths are in hundredths of a card's width."""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from cardprint.documents.diagrams.drawing import Drawing, Label, Placed
from cardprint.documents.diagrams.faces import INDEX_STRIP, LARGE_INDEX_STRIP, Faces, Showing
from cardprint.press.theme import Theme
from cardprint.press.type.text import Style, text_width

KEEP_CLEAR = "keep clear"  # The tag of lettering, or of a face, that no arrow should cross.
CLOTH = "cloth"  # The tag of the table top, which arrows keep to.


class CardTag(NamedTuple):
    slot: int | None
    card: int | None  # None for an empty place, or a heap of counters.
    showing: Showing = "all"
    is_face_up: bool = False


@dataclass(frozen=True)
class Kit:
    faces: Faces
    theme: Theme
    label_size: float
    is_large_print: bool
    text_colour: str
    line_colour: str
    table_colour: str
    # A diagram is laid out at many sizes, and its piles look the same at most of them.
    drawn_piles: dict[object, Drawing] = field(default_factory=dict, compare=False)

    @property
    def index_strip(self) -> float:
        return LARGE_INDEX_STRIP if self.is_large_print else INDEX_STRIP

    def width_of(self, text: str, size: float) -> float:
        return _width(self.theme, text) * size

    def label(self, text: str, scale: float = 1) -> Drawing:
        size = scale * self.label_size
        width, height = self.width_of(text, size), 1.25 * size
        if not text:
            return Drawing(0, height, ())
        words = Drawing(width, height, (Label(text, width / 2, 0.96 * size, size, self.text_colour),))
        return Drawing(width, height, (Placed(words, width / 2, height / 2, tag=KEEP_CLEAR),))

    def lines(self, text: str, widest: float, scale: float = 1) -> list[Drawing]:
        lines: list[str] = []
        for word in text.split():
            if lines and self.width_of(f"{lines[-1]} {word}", scale * self.label_size) <= widest:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
        return [self.label(line, scale) for line in lines]


@lru_cache(maxsize=512)
def _width(theme: Theme, text: str) -> float:
    """In ems."""
    return text_width(theme, text, Style("bold", 10)) / 10
