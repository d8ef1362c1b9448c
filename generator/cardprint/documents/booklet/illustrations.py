"""A diagram and its caption, as boxes, at any size of card."""

from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import Protocol

from reportlab.pdfgen.canvas import Canvas

from cardprint.documents.booklet.boxes import Box, Text
from cardprint.documents.booklet.design import Align, Design, spans
from cardprint.documents.diagrams.drawing import Drawing
from cardprint.documents.diagrams.pdf import paint_within
from cardprint.documents.markdown import TextRuns
from cardprint.press.canvas import fill_operator
from cardprint.press.options import Size
from cardprint.press.tagging import Tag
from cardprint.press.type.text import Block, Style, wrap

GAP, CAPTION_GAP, POINTER = 9, 2.5, 8
SPACE, SPACE_GROWTH = 5, 7
NARROWEST_CAPTION = 84
TALLEST_SHARE = 0.55  # Of a page.


class Drawable(Protocol):
    def size(self, card_width: float, width: float) -> tuple[float, float]: ...

    def largest_card(self, width: float, height: float, most: float) -> float: ...

    @property
    def smallest_card(self) -> float: ...

    def draw(self, card_width: float, width: float) -> Drawing: ...

    @property
    def description(self) -> str: ...


@dataclass(eq=False)
class Picture:
    design: Design
    diagram: Drawable
    caption: TextRuns
    parent: Tag
    _cards: dict[float, float] = field(default_factory=dict, init=False)
    _sizes: dict[float, Size] = field(default_factory=dict, init=False)
    _captions: dict[tuple[float, Align], Block] = field(default_factory=dict, init=False)

    def card_within(self, most: float) -> float:
        """The widest card, up to that, with which it fits its share of a page."""
        if most not in self._cards:
            fitting = self.diagram.largest_card(self.design.width, TALLEST_SHARE * self.design.height, most)
            self._cards[most] = min(most, max(fitting, self.diagram.smallest_card))
        return self._cards[most]

    @cached_property
    def tag(self) -> Tag:
        return Tag(
            "Figure", self.parent, self.diagram.description or "".join(run.text for run in self.caption)
        )

    @cached_property
    def caption_tag(self) -> Tag:
        return Tag("Caption", self.parent)

    def size(self, card: float) -> Size:
        """One that would not go on a page even with the smallest cards is shrunk as a whole."""
        if card not in self._sizes:
            width, height = self.diagram.size(self.card_within(card), self.design.width)
            scale = min(1, 0.8 * self.design.height / height)
            self._sizes[card] = Size(scale * width, scale * height)
        return self._sizes[card]

    def words(self, width: float, align: Align = "left") -> Block:
        if (width, align) not in self._captions:
            style = Style("italic", self.design.small, None, align, 1.22, avoids_runts=True)
            self._captions[width, align] = wrap(self.design.theme, spans(self.caption), width, style)
        return self._captions[width, align]

    def figure(self, card: float) -> Box:
        size, design = self.size(card), self.design

        def draw(canvas: Canvas) -> None:
            drawn = self.diagram.draw(self.card_within(card), design.width)
            paint_within(canvas, design.theme, drawn, (0, -size.height, *size))

        box = Box(size.height)
        box.draw(draw, self.tag)
        return box

    def over_caption(self, card: float, width: float) -> Box:
        """In the middle of a column, with the caption below."""
        figure = self.figure(card)
        box = picture_box(figure.height)
        box.place(figure, (width - self.size(card).width) / 2)
        if self.caption:
            words = self.words(width, "centre")
            box.items.append(self._text(words, 0, figure.height + CAPTION_GAP))
            box.height += CAPTION_GAP + words.height
        return box

    def _text(self, words: Block, x: float, top: float) -> Text:
        balanced = partial(self.design.balanced, spans(self.caption), words)
        return Text(words, x, top, self.caption_tag, balanced if words.style.align != "left" else None)

    def pointing_caption(self, width: float, *, points_left: bool) -> Box:
        """The caption alone, with a pointer to its picture."""
        words = self.words(width - POINTER, "left" if points_left else "right")
        box = Box(words.height)
        box.items.append(self._text(words, POINTER if points_left else 0, 0))
        shape = "0 0 m 4.5 2.8 l 4.5 -2.8 l" if points_left else "4.5 0 m 0 2.8 l 0 -2.8 l"
        x, y = 0 if points_left else width - 4.5, -0.6 * words.size

        def draw(canvas: Canvas) -> None:
            canvas.addLiteral(f"q 1 0 0 1 {x:.2f} {y:.2f} cm {fill_operator(self.design.pen)} {shape} f Q")

        box.draw(draw)
        return box

    def alone(self, card: float) -> Box:
        """Across the whole column, with the caption beside it if that takes less room."""
        width, drawn = self.design.width, self.size(card)
        room = width - drawn.width - GAP
        if self.caption and room >= NARROWEST_CAPTION:
            caption = self.pointing_caption(min(room, 190), points_left=True)
            if caption.height <= drawn.height + 14:
                left = (room - min(room, 190)) / 2
                box = picture_box(max(drawn.height, caption.height))
                box.place(self.figure(card), left, (box.height - drawn.height) / 2)
                box.place(caption, left + drawn.width + GAP, (box.height - caption.height) / 2)
                return box
        return self.over_caption(card, width)


def picture_box(height: float) -> Box:
    return Box(height, SPACE, space_growth=SPACE_GROWTH, growth=SPACE_GROWTH)
