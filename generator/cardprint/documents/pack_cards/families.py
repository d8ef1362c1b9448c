"""The face of a Happy Families card."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from math import ceil
from typing import Literal, NamedTuple

from reportlab.pdfgen.canvas import Canvas

from cardprint.common.errors import InputError, Problem
from cardprint.common.mentions import option
from cardprint.documents.pack_art.pictures import PackPictures
from cardprint.documents.pack_art.shades import Shades, shades
from cardprint.documents.pack_cards.layout import (
    CORNER_RADIUS,
    credit_outlines,
    drawing_frame,
    in_units,
    sunburst,
    unit,
    white_shape,
)
from cardprint.documents.pack_cards.layout import panel as panel_of
from cardprint.documents.pack_cards.lettering import ruled_line
from cardprint.packs.model import Group
from cardprint.press.canvas import moved, stamp
from cardprint.press.cards import Surface
from cardprint.press.fonts.faces import naming
from cardprint.press.options import Size
from cardprint.press.pictures.drawing import Rect
from cardprint.press.theme import Theme
from cardprint.press.type.text import Style, draw_block, draw_line, text_width, wrap

BORDER = 4
HEADER, STRIP = 38, 54
PENNANT_WIDTH, PENNANT_HEIGHT = 29, 46
PROP_RADIUS = 19
LABEL = Style("bold", 8, align="centre", leading=1.02)
SMALLEST_NAME, SMALLEST_LABEL = 5, 4
FACT = Style("body", 8.6, align="centre", leading=1.14)
SMALLEST_FACT_POINTS = 7.6  # It stays above 7 when a print shop's margin shrinks the face.
LONG_FACT_SIZE, ROOMY_FACT_SHARE = 7.6, 0.35  # Smaller type, for a fact that would take more of the picture.
FACT_PADDING, FAMILY_PLATE = 6, 9  # The plate with the family's name juts into the fact's room.
SMALLEST_PICTURE = 36
WRITING_HEIGHT = 14


class MemberCell(NamedTuple):
    """A member's place in the strip."""

    box: Rect
    circle: tuple[float, float, float]
    label: Rect
    align: Literal["left", "centre"]


class FactRoom(NamedTuple):
    """In units."""

    height: float = 0
    text_size: float = 0


def fact_rooms(family: Group, size: Size, theme: Theme) -> list[FactRoom]:
    """For each member. One with no fact has a larger picture, and a card to draw on has lines to write on."""
    room = _fact_room(family, size, theme)
    return [room if card.fact or card.is_blank else FactRoom() for card in family.cards]


def _fact_room(family: Group, size: Size, theme: Theme) -> FactRoom:
    """Enough for the family's longest fact, which stays readable on a card of any size."""
    facts = [card for card in family.cards if card.fact]
    if not facts:
        return FactRoom()
    area = picture_window(panel_of(*size), FactRoom())
    smallest = SMALLEST_FACT_POINTS / unit(*size)

    def tallest(text_size: float) -> tuple[float, str]:
        heights, style = [], replace(FACT, size=text_size)
        for card in facts:
            with naming(f"the card '{card.name}'"):
                block = wrap(theme, card.fact, area.width - 2 * FACT_PADDING - 2, style)
            heights.append((block.height + FACT_PADDING + FAMILY_PLATE, card.name))
        return max(heights)

    text_size = max(FACT.size, smallest)
    if tallest(text_size)[0] > ROOMY_FACT_SHARE * area.height:
        text_size = max(LONG_FACT_SIZE, smallest)
    height, name = tallest(text_size)
    if area.height - height < SMALLEST_PICTURE:
        message = f"the fact about '{name}' leaves no room for its picture"
        raise InputError(Problem(message, hint=f"Shorten it, or choose a larger {option('size')}."))
    return FactRoom(height, text_size)


def picture_window(panel: Rect, facts: FactRoom) -> Rect:
    bottom = panel.y + BORDER + STRIP + 2 + facts.height
    return Rect(panel.x + BORDER, bottom, panel.width - 2 * BORDER, panel.top - HEADER - bottom)


@dataclass(frozen=True, eq=False)
class FamilyFace:
    family: Group
    member: int
    pictures: PackPictures
    fact_room: FactRoom

    def __call__(self, surface: Surface) -> None:
        """In layers, so that whatever two cards have in common is drawn once."""
        canvas, theme, family = surface.canvas, surface.theme, self.family
        card, colours = family.cards[self.member], shades(theme, family.colour)
        with in_units(surface) as panel:
            window = picture_window(panel, self.fact_room)
            cells = _cells(theme, tuple(each.short_name for each in family.cards), family.colour, panel)
            ground = partial(_ground, canvas, theme, panel, window, colours, cells, self.member)
            stamp(canvas, ("ground", colours, panel, window, cells, self.member), ground)
            if card.picture:
                self.pictures.draw(canvas, card.picture, window, margin=0.1 * window.height, radius=6)
            else:
                drawing_frame(canvas, window.inset(5), colours.lettering)
            if card.prop:
                x, y = window.right - PROP_RADIUS - 3, window.top - PROP_RADIUS - 3
                white_shape(canvas, theme, Rect.square(x, y, 2 * PROP_RADIUS), PROP_RADIUS, colours, 1.4)
                self.pictures.draw_round(canvas, card.prop, x, y, PROP_RADIUS - 0.7)
            if self.fact_room.height:
                self._fact(canvas, theme, window, colours)
            self._heading(canvas, theme, panel, colours)
            pennant = partial(_pennant, canvas, theme, panel, colours, self.member)
            stamp(canvas, ("pennant", colours, panel, self.member), pennant)
            stamp(canvas, (family, panel), partial(self._shared, canvas, theme, panel, colours, cells))
            shown = [family.emblem, *(each for card in family.cards for each in (card.picture, card.prop))]
            credit_outlines(canvas, theme, picture_window(panel, FactRoom()), shown)

    def _fact(self, canvas: Canvas, theme: Theme, window: Rect, colours: Shades) -> None:
        card, room = self.family.cards[self.member], self.fact_room
        paper = Rect(window.x, window.y - room.height, window.width, room.height - 2)
        white_shape(canvas, theme, paper, 6, colours)
        height = room.height - FACT_PADDING - FAMILY_PLATE
        box = Rect(
            paper.x + FACT_PADDING, paper.y + FAMILY_PLATE - 1.5, paper.width - 2 * FACT_PADDING, height + 1
        )
        if card.fact:
            style = replace(FACT, size=room.text_size)
            draw_block(canvas, theme, card.fact, box, style, smallest=0.96 * room.text_size)
        else:
            for line in range(max(1, int(box.height // WRITING_HEIGHT))):
                _writing_line(canvas, box.x, box.right, box.y + 1 + line * WRITING_HEIGHT, colours)

    def _heading(self, canvas: Canvas, theme: Theme, panel: Rect, colours: Shades) -> None:
        card = self.family.cards[self.member]
        left = panel.x + BORDER + PENNANT_WIDTH + 4
        box = Rect(left, panel.top - HEADER + 2, panel.right - 7 - left, HEADER - 5)
        if card.is_blank:
            label = box.inset(2)
            white_shape(canvas, theme, label, 5, colours)
            _writing_line(canvas, label.x + 6, label.right - 6, label.y + 7, colours)
            return
        role = card.role or self.family.trade
        if role:
            small = Style("bold", 9.5, colours.reversed, "centre", 1.0)
            draw_block(canvas, theme, role, box._replace(height=12), small, smallest=SMALLEST_NAME)
            box = Rect(box.x, box.y + 12, box.width, box.height - 12)
        style = Style("heading", 19, colours.reversed, "centre", 1.0)
        draw_block(canvas, theme, card.name, box, style, smallest=SMALLEST_NAME)

    def _shared(
        self, canvas: Canvas, theme: Theme, panel: Rect, colours: Shades, cells: Sequence[MemberCell]
    ) -> None:
        """What is the same on all of a family's cards: its emblem, its name and its members."""
        family, strip = self.family, _strip(panel)
        if family.emblem:
            corner = Rect(strip.x, panel.top - BORDER - PENNANT_WIDTH - 0.5, PENNANT_WIDTH, PENNANT_WIDTH)
            self.pictures.draw(canvas, family.emblem, corner.inset(2.5), radius=4)
        style = Style("heading", 9.5, colours.reversed, "centre", 1.0)
        width = min(strip.width - 14, text_width(theme, family.name, style) + 26)
        plate = Rect(strip.centre[0] - width / 2, strip.top - 6.5, width, 14)
        theme.panel(canvas, *plate, colours.own, 7)
        lettering = Rect(plate.x + 5, plate.y + 1, width - 10, 12)
        draw_block(canvas, theme, family.name, lettering, style, smallest=SMALLEST_NAME)
        for number, (card, cell) in enumerate(zip(family.cards, cells, strict=True), 1):
            x, y, radius = cell.circle
            if card.picture:
                self.pictures.draw_round(canvas, card.picture, x, y, radius - 0.3)
            else:
                figure = Style("heading", 1.1 * radius, colours.lettering, "centre")
                draw_line(canvas, theme, str(number), x, y - 0.38 * radius, figure)
            if card.is_blank:
                _writing_line(canvas, cell.label.x + 2, cell.label.right - 2, cell.label.y + 2, colours)
                continue
            style = replace(LABEL, colour=colours.lettering, align=cell.align)
            draw_block(canvas, theme, card.short_name, cell.label, style, smallest=SMALLEST_LABEL)


def _writing_line(canvas: Canvas, left: float, right: float, y: float, colours: Shades) -> None:
    with moved(canvas):
        canvas.setDash(1, 2)
        ruled_line(canvas, left, right, y, colours.lettering, 0.6)


def _strip(panel: Rect) -> Rect:
    return Rect(panel.x + BORDER, panel.y + BORDER, panel.width - 2 * BORDER, STRIP)


@lru_cache(maxsize=1)
def _cells(theme: Theme, names: tuple[str, ...], colour: str, panel: Rect) -> tuple[MemberCell, ...]:
    """The members side by side, or in two columns if their names are too long for that."""
    area = _strip(panel).inset(2.5)._replace(height=STRIP - 11.5)
    style = replace(LABEL, colour=shades(theme, colour).lettering)  # As printed, so they are measured once.
    longest = max(text_width(theme, name, style) for name in names)
    columns = len(names) if 0.8 * longest <= area.width / len(names) - 3 else 2
    width, height = area.width / columns, area.height / ceil(len(names) / columns)
    cells = []
    for member in range(len(names)):
        row, column = divmod(member, columns)
        box = Rect(area.x + column * width, area.top - (row + 1) * height, width, height)
        if columns == len(names):
            label = Rect(box.x + 1.5, box.y + 1, width - 3, height - 32)
            cells.append(
                MemberCell(box, (box.centre[0], box.top - 16, min(14, width / 2 - 2)), label, "centre")
            )
        else:
            radius = height / 2 - 1.2
            label = Rect(box.x + 2 * radius + 4.5, box.y + 0.5, width - 2 * radius - 6, height - 1)
            cells.append(MemberCell(box, (box.x + radius + 2, box.centre[1], radius), label, "left"))
    return tuple(cells)


def _ground(
    canvas: Canvas,
    theme: Theme,
    panel: Rect,
    window: Rect,
    colours: Shades,
    cells: Sequence[MemberCell],
    member: int,
) -> None:
    def for_any_member() -> None:
        theme.panel(canvas, *panel, colours.own, CORNER_RADIUS)
        white_shape(canvas, theme, _strip(panel), 6.5, colours)
        white_shape(canvas, theme, window, 6, colours)
        sunburst(canvas, window, (window.centre[0], window.y + 0.55 * window.height), colours, 6)

    stamp(canvas, ("family panel", colours, panel, window), for_any_member)
    canvas.setStrokeColor(theme.line(colours.own))
    canvas.setLineWidth(0.9)
    canvas.setFillColor(colours.tint)
    canvas.roundRect(*cells[member].box, 5, fill=1)
    canvas.setLineWidth(0.6)
    canvas.setFillColor(colours.pale)
    for cell in cells:
        canvas.circle(*cell.circle, fill=1)


def _pennant(canvas: Canvas, theme: Theme, panel: Rect, colours: Shades, member: int) -> None:
    """The corner mark, with the member's place in the family. The emblem goes above the number."""
    pennant = Rect(panel.x + BORDER, panel.top - BORDER - PENNANT_HEIGHT, PENNANT_WIDTH, PENNANT_HEIGHT)
    white_shape(canvas, theme, pennant, 6.5, colours, 1.2)
    number = Style("heading", 13, colours.lettering, "centre")
    draw_line(canvas, theme, str(member + 1), pennant.centre[0], pennant.y + 5.5, number)
