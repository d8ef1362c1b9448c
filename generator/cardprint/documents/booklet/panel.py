"""The head of a game's first page: its title band and its at-a-glance panel."""

from collections.abc import Sequence
from functools import partial

from reportlab.lib.colors import white
from reportlab.pdfgen.canvas import Canvas

from cardprint.common.catalogue import current_language, tr
from cardprint.documents.booklet import words
from cardprint.documents.booklet.boxes import Box
from cardprint.documents.booklet.content import ROWDIEST, BookGame
from cardprint.documents.booklet.design import SMALL_SIZE, Design, spans
from cardprint.documents.booklet.ornaments import draw_emblem
from cardprint.documents.markdown import Fact, FactTable
from cardprint.packs.spelling import in_capitals
from cardprint.press.canvas import moved, stamp
from cardprint.press.tagging import ROW_HEAD, Tag
from cardprint.press.theme import mix
from cardprint.press.type.text import Block, Style, fit_block

PADDING, BETWEEN_FACTS, AFTER_LABEL, ROW_GAP = 8, 13, 4, 2.2
LABEL_SHARE, LEADING = 0.76, 1.2
METER_WIDTH = 30
TALLEST_WHOLE, TALLEST_PART = 0.78, 0.66  # Of a page.
BAND_HEIGHT, MEDALLION, NARROW_MEDALLION = 38, 23, 17
BELOW_TITLE = 1.6  # For the tail of a g.


def title_band(design: Design, title: str, tag: Tag, game: BookGame) -> Box:
    theme, radius = design.theme, NARROW_MEDALLION if design.is_narrow else MEDALLION
    width, colour = design.width - 2 * radius - 28, theme.on_area(design.colour)
    style = Style("heading", 17 if design.is_narrow else 23, colour, leading=1.03, red_suits=False)
    is_short = len(title) < 36 and not design.is_narrow
    name = fit_block(theme, title, width, 24 if is_short else 72, style, smallest=7)
    also = design.set(game.also, width, SMALL_SIZE, "italic", colour, leading=1.15)
    tall = name.height + (BELOW_TITLE + also.height if game.also else 0)
    band, above = max(BAND_HEIGHT, tall + 6), 3
    box = Box(above + band, space=4, keeps_next=True)
    box.draw(lambda canvas: theme.panel(canvas, 0, -box.height, design.width, band, design.colour, 10))
    top = above + (band - tall) / 2
    box.text(name, 12, top, tag)
    if game.also:
        box.text(also, 12, top + name.height + BELOW_TITLE, Tag("P", tag.parent))
    x, y = design.width - radius - 9, -above - band / 2
    box.draw(lambda canvas: draw_emblem(canvas, design, game, x, y, radius))
    return box


class _Cell:
    """A label, and after it a value that may run to several lines."""

    def __init__(self, design: Design, fact: Fact, rowdy: int | None, table: Tag) -> None:
        self.design, self.row = design, Tag("TR", table)
        self.meter = rowdy if fact.figure else None
        inner, size = design.width - 2 * PADDING, design.small
        share = 0.85 if design.is_large_print else LABEL_SHARE
        self.label = design.set(
            in_capitals(fact.label, current_language().base),
            inner,
            share * size,
            "bold",
            design.pen,
            leading=LEADING / share,
        )
        self.indent = _widest(self.label) + AFTER_LABEL + (0 if self.meter is None else METER_WIDTH)
        self.drop = 0.0
        self.value = design.set(spans(fact.runs), max(inner - self.indent, inner / 4), size, leading=LEADING)
        if self.indent > 0.75 * inner or (self.indent > 0.3 * inner and len(self.value.lines) > 2):
            self.indent, self.drop = (0 if self.meter is None else METER_WIDTH), self.label.height
            self.value = design.set(spans(fact.runs), inner - self.indent, size, leading=LEADING)
        self.width = inner if self.drop else self.indent + _widest(self.value)
        self.height = self.drop + self.value.height

    def put(self, box: Box, x: float, top: float) -> None:
        # Lowered, so that the label stands on the value's baseline.
        sink = 0.35 * (self.value.size - self.label.size)
        box.text(self.label, x, top + sink, Tag("TH", self.row, attributes=ROW_HEAD))
        cell = Tag("TD", self.row)
        if self.meter is not None:
            left, y = x + self.indent - METER_WIDTH, -top - self.drop - 0.98 * self.value.size
            figure = Tag("Figure", cell, tr(words.ROWDY_METER, level=self.meter, most=ROWDIEST))
            box.draw(partial(_draw_meter, self.design, self.meter, left, y), figure)
        box.text(self.value, x + self.indent, top + self.drop, cell)


def panel_box(design: Design, panel: FactTable, rowdy: int | None, parent: Tag) -> list[Box]:
    """The facts run on like words. A panel that would fill most of a page is cut into several."""
    table = Tag("Table", parent)
    cells = [_Cell(design, fact, rowdy, table) for fact in panel.facts]
    parts: list[list[list[_Cell]]] = []
    rows = _rows(cells, design.width - 2 * PADDING)
    if 0 < sum(map(_height, rows)) <= TALLEST_WHOLE * design.height:
        return [_panel(design, rows)]
    used = design.height
    for row in rows:
        used += _height(row)
        if used > TALLEST_PART * design.height:
            parts.append([])
            used = _height(row)
        parts[-1].append(row)
    return [_panel(design, part) for part in parts]


def _rows(cells: Sequence[_Cell], width: float) -> list[list[_Cell]]:
    """The first fact has a row to itself."""
    rows: list[list[_Cell]] = []
    for cell in cells:
        if len(rows) > 1 and sum(each.width + BETWEEN_FACTS for each in rows[-1]) + cell.width <= width:
            rows[-1].append(cell)
        else:
            rows.append([cell])
    return rows


def _height(row: Sequence[_Cell]) -> float:
    return max(cell.height for cell in row) + ROW_GAP


def _panel(design: Design, rows: Sequence[Sequence[_Cell]]) -> Box:
    box = Box(sum(map(_height, rows)) + PADDING + 1, space=5)
    tint, height = design.theme.colours.tint, box.height
    box.draw(lambda canvas: design.wash(canvas, (0, -height, design.width, height), tint, 8))
    top = PADDING / 2 + 1.5
    for row in rows:
        x = float(PADDING)
        for cell in row:
            cell.put(box, x, top)
            x += cell.width + BETWEEN_FACTS
        top += _height(row)
    return box


def _widest(block: Block) -> float:
    return max(line.ems for line in block.lines) * block.size


def _draw_meter(design: Design, level: int, x: float, y: float, canvas: Canvas) -> None:
    with moved(canvas, x, y):
        stamp(canvas, ("rowdy", level), partial(_draw_bars, design, level, canvas))


def _draw_bars(design: Design, level: int, canvas: Canvas) -> None:
    """Bars that rise like a volume control, from a calm green to a loud red."""
    theme, colours = design.theme, design.theme.colours
    shades = (
        colours.table,
        mix(colours.table, colours.highlight, 0.55),
        colours.highlight,
        colours.accent,
        colours.red,
    )
    canvas.setLineWidth(0.5)
    for bar in range(ROWDIEST):
        canvas.setFillColor(theme.line(shades[bar]) if bar < level else white)
        canvas.setStrokeColor(theme.line(shades[bar]) if bar < level else mix(white, design.muted, 0.6))
        canvas.roundRect(5.4 * bar, 0, 3.8, 3.2 + 1.2 * bar, 1.1, fill=1)
