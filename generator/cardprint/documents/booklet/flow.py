"""A template's text and pictures, and where each picture goes: level with its sentence, or right after it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from cardprint.documents.booklet.boxes import Bookmark, Box, natural_height, stack
from cardprint.documents.booklet.design import LEADING, Design
from cardprint.documents.booklet.illustrations import GAP, POINTER, SPACE, Picture, picture_box
from cardprint.documents.booklet.prose import heading_box, paragraph_boxes
from cardprint.documents.markdown import Heading, Paragraph
from cardprint.press.tagging import Tag

NARROWEST_TEXT, NARROWEST_PICTURE_COLUMN = 140, 116
COLUMN_STEP = 12  # Text beside a picture takes one of a few widths, so that it is seldom set twice.
MOST_OVERHANG = 1.5  # Lines of narrow text below the foot of a picture.
TALLEST_ROW = 0.6  # Of a page.
NEXT_COLUMN_COST, NEXT_PAGE_COST = 0.065, 0.12  # Of parting a picture from its sentence.


@dataclass(eq=False)
class Words:
    """A heading or a paragraph, which can be set at any width."""

    design: Design
    element: Heading | Paragraph
    tag: Tag
    label: Tag | None = None
    bookmark: Bookmark | None = None
    _boxes: dict[float, list[Box]] = field(default_factory=dict, init=False)

    def boxes(self, width: float) -> list[Box]:
        if width not in self._boxes:
            design = self.design.narrowed(width)
            if isinstance(self.element, Heading):
                self._boxes[width] = [heading_box(design, self.element, self.tag)]
            else:
                self._boxes[width] = paragraph_boxes(design, self.element, self.tag, self.label)
            self._boxes[width][0].bookmark = self.bookmark
        return self._boxes[width]


Entry = Words | Picture | Box


def bookmarked(entries: Sequence[Entry], bookmark: Bookmark) -> list[Entry]:
    if not entries or isinstance(entries[0], Picture):
        return [Box(0, keeps_next=True, bookmark=bookmark), *entries]
    return [replace(entries[0], bookmark=bookmark), *entries[1:]]


@dataclass(frozen=True)
class Flow:
    design: Design
    entries: Sequence[Entry]
    is_in_columns: bool = False  # Then a picture may head the column after its sentence.
    _across: dict[int, list[Box]] = field(default_factory=dict, init=False)

    def pictures(self, span: range | None = None) -> list[Picture]:
        entries = self.entries if span is None else self.entries[span.start : span.stop]
        return [entry for entry in entries if isinstance(entry, Picture)]

    def boxes(self, card: float, span: range | None = None, is_airy: bool = False) -> list[Box]:
        """The span's entries, with cards of this width. On an airy page, no text is beside a picture."""
        span = range(len(self.entries)) if span is None else span
        boxes: list[Box] = []
        done = span.start
        for index in span:
            picture = self.entries[index]
            if index < done or not isinstance(picture, Picture):
                continue
            row = None if is_airy else self._level_with_sentence(picture, index, card, range(done, span.stop))
            row = row or self._after_sentence(picture, index, card, span.stop)
            before = self._plain(range(done, row.source.start))
            if row.source.start == index and self.is_in_columns:
                row.parting_cost = NEXT_COLUMN_COST
            elif row.source.start == index:
                row.parting_cost = NEXT_PAGE_COST
                if before and before[-1].height + row.height < self._tallest:
                    before[-1] = before[-1].setting(before[-1].source)
                    before[-1].keeps_next = True
            boxes += [*before, row]
            done = row.source.stop
        return boxes + self._plain(range(done, span.stop))

    def cuts_within(self, row: Box) -> list[int]:
        """The entries, beside a picture, that could start a page if the row were set in two parts."""
        inner = row.source[1:]
        return [each for each in inner if self._is_paragraph(each) and not self._is_subheading(each - 1)]

    @property
    def _tallest(self) -> float:
        return TALLEST_ROW * self.design.height

    def _plain(self, span: range) -> list[Box]:
        return [box for index in span for box in self._full_width(index)]

    def _full_width(self, index: int) -> list[Box]:
        if index not in self._across:
            entry = self.entries[index]
            assert not isinstance(entry, Picture)
            own = [entry] if isinstance(entry, Box) else entry.boxes(self.design.width)
            boxes = self._across[index] = [box.setting(range(index, index + 1)) for box in own]
            if isinstance(entry, Words) and self._is_table(index + 1):
                boxes[-1].keeps_next = True
        return self._across[index]

    def _after_sentence(self, picture: Picture, index: int, card: float, stop: int) -> Box:
        other = self.entries[index + 1] if index + 1 < stop else None
        half = (self.design.width - GAP) / 2
        if isinstance(other, Picture) and max(picture.size(card).width, other.size(card).width) <= half:
            left, right = picture.over_caption(card, half), other.over_caption(card, half)
            if max(left.height, right.height) < self._tallest:
                row = picture_box(max(left.height, right.height))
                row.place(left)
                row.place(right, half + GAP)
                row.source = range(index, index + 2)
                return row
        row = picture.alone(card)
        row.source = range(index, index + 1)
        return row

    def _level_with_sentence(self, picture: Picture, index: int, card: float, free: range) -> Box | None:
        """The picture on the right, and on the left its sentence and as much other text as will fit."""
        drawn = picture.size(card)
        room = self.design.width - GAP - max(drawn.width, NARROWEST_PICTURE_COLUMN)
        width = room // COLUMN_STEP * COLUMN_STEP
        if width < NARROWEST_TEXT or index == free.start or not self._is_paragraph(index - 1):
            return None
        column = self.design.width - GAP - width
        right = picture.over_caption(card, column)
        first, last = self._text_beside(index, free, width, right.height)
        before, after = self._set(range(first, index), width), self._set(range(index + 1, last + 1), width)
        text_height = natural_height(before + after)
        caption = picture.pointing_caption(width, points_left=False) if picture.caption else None
        points_at_it = text_height + SPACE + POINTER < drawn.height
        if (
            caption
            and points_at_it
            and max(text_height + SPACE + caption.height, drawn.height) < right.height - SPACE
        ):
            right = Box(drawn.height)
            right.place(picture.figure(card), (column - drawn.width) / 2)
            caption.space = SPACE
            after = [*after, caption]
        left = stack(before + after)
        row = picture_box(max(left.height, right.height))
        if row.height > self._tallest or left.height > 1.5 * max(right.height, 60):
            return None
        # A reader who listens gets the picture straight after its sentence.
        row.items += left.items[: len(before)]
        row.place(right, width + GAP, 1)
        row.items += left.items[len(before) :]
        row.space, row.parting_cost = max(before[0].space, SPACE), before[0].parting_cost
        if first > free.start and self._leads_in(first - 1):  # It stays close to its text.
            row.space, row.space_growth, row.growth = before[0].space, 0, 0
        row.is_heading, row.source = before[0].is_heading, range(first, last + 1)
        return row

    def _text_beside(self, index: int, free: range, width: float, height: float) -> tuple[int, int]:
        """The first and last entries. They are of one section, and include no other picture's sentence."""
        most = height + MOST_OVERHANG * self.design.size * LEADING

        def fits(first: int, last: int) -> bool:
            return natural_height(self._set(range(first, last + 1), width)) <= most

        first, last = index - 1, index
        while first > free.start and self._is_paragraph(first - 1) and fits(first - 1, last):
            first -= 1
        if first > free.start and self._is_subheading(first - 1) and fits(first - 1, last):
            first -= 1
        for following in range(index + 1, free.stop):
            has_picture = following + 1 < free.stop and isinstance(self.entries[following + 1], Picture)
            if has_picture or not self._is_paragraph(following) or not fits(first, following):
                break
            if not self._set(range(following, following + 1), width)[-1].keeps_next:
                last = following
        return first, last

    def _set(self, span: range, width: float) -> list[Box]:
        entries = self.entries[span.start : span.stop]
        return [box for entry in entries if isinstance(entry, Words) for box in entry.boxes(width)]

    def _leads_in(self, index: int) -> bool:
        return isinstance(self.entries[index], Words) and self._full_width(index)[-1].keeps_next

    def _is_table(self, index: int) -> bool:
        entry = self.entries[index] if index < len(self.entries) else None
        return isinstance(entry, Box) and (entry.stretched is not None or entry.keeps_next)

    def _is_paragraph(self, index: int) -> bool:
        entry = self.entries[index]
        return isinstance(entry, Words) and isinstance(entry.element, Paragraph)

    def _is_subheading(self, index: int) -> bool:
        entry = self.entries[index]
        return isinstance(entry, Words) and isinstance(entry.element, Heading) and entry.element.level > 1
