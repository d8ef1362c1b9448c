"""Ruled tables and lines, for the reader's pencil."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from math import ceil

from reportlab.lib.colors import white
from reportlab.pdfgen.canvas import Canvas

from cardprint.common.catalogue import tr
from cardprint.documents.booklet import words
from cardprint.documents.booklet.boxes import Box
from cardprint.documents.booklet.design import Design
from cardprint.press.tagging import COLUMN_HEAD, ROW_HEAD, Tag
from cardprint.press.theme import mix

ROW, HEAD = 21, 16
MOST_EXTRA_ROWS = 6
SCORE_ROW, TALLEST_SCORE_ROW = 13, 24
NUMBER_COLUMN, PLAYER_COLUMN, BLOCK_GAP = 24, 21, 8
MOST_SCORE_COLUMNS, MOST_BLOCKS = 8, 3
FEWEST_DEALS = 6
NAME_COLUMN, DEAL_COLUMN, TOTAL_COLUMN, PLAYER_ROW = 54, 19, 28, 15


def ruled_table(design: Design, heads: Sequence[str], parent: Tag) -> Box:
    """As many rows as there is room for. With no heads, it is lined paper."""

    def build(height: float) -> Box:
        box, top = Box(height), HEAD if heads else 0
        rows, step = int((height - top) / ROW), design.width / max(1, len(heads))
        across = [-top - (height - top) * (row + 1) / rows for row in range(rows)]
        down = [step * column for column in range(1, len(heads))]
        box.draw(partial(_draw_grid, design, (0, design.width, -top, -height), across, down))
        if heads:
            ground = mix(white, design.colour, 0.12)
            box.draw(lambda canvas: design.wash(canvas, (0, -HEAD, design.width, HEAD), ground, 5))
        row_tag = Tag("TR", Tag("Table", parent))
        for column, head in enumerate(heads):
            label = partial(_draw_label, design, head, (column + 0.5) * step, -HEAD / 2, step - 6)
            box.draw(label, Tag("TH", row_tag, attributes=COLUMN_HEAD))
        return box

    growth = MOST_EXTRA_ROWS * ROW if heads else 100 * design.height
    return Box(HEAD + 3 * ROW, 5, growth=growth, stretched=build)


def score_card(design: Design, players: int, deals: int, parent: Tag) -> Box:
    """As in golf, a row for each player, which is short enough to follow a game. Or else a `score_table`."""
    step = min((design.width - NAME_COLUMN - TOTAL_COLUMN) / deals, design.width / (deals + 3))
    if step < DEAL_COLUMN:
        return score_table(design, players, deals, parent)
    players = min(max(players, 2), MOST_SCORE_COLUMNS)
    total = design.width - max(step, TOTAL_COLUMN)
    down = [total - step * deal for deal in range(deals, -1, -1)]
    labels = [tr(words.NAME), *map(str, range(1, deals + 1)), tr(words.TOTAL)]

    def draw(height: float, canvas: Canvas) -> None:
        for area in (
            (0, -SCORE_ROW, design.width, SCORE_ROW),
            (total, -height, design.width - total, height),
        ):
            design.wash(canvas, area, design.theme.colours.tint, 0)
        across = [-SCORE_ROW - (height - SCORE_ROW) * row / players for row in range(players)]
        _draw_grid(design, (0, design.width, 0, -height), across, down, canvas)
        design.stroke(canvas, f"0 0 {design.width:.2f} {-height:.2f} re", 1)

    def build(height: float) -> Box:
        box, table = Box(height), Tag("Table", parent)
        box.draw(partial(draw, height))
        heads = Tag("TR", table)
        for label, (left, right) in zip(labels, pairwise([0, *down, design.width]), strict=True):
            head = partial(_draw_label, design, label, (left + right) / 2, -SCORE_ROW / 2, right - left - 3)
            box.draw(head, Tag("TH", heads, attributes=COLUMN_HEAD))
        for row in [Tag("TR", table) for _ in range(players)]:
            box.draw(lambda _: None, Tag("TH", row, attributes=ROW_HEAD))
            for _ in labels[1:]:
                box.draw(lambda _: None, Tag("TD", row))
        return box

    growth = (TALLEST_SCORE_ROW - PLAYER_ROW) * players
    return Box(SCORE_ROW + players * PLAYER_ROW, 5, growth=growth, stretched=build)


def score_table(design: Design, players: int, deals: int, parent: Tag, *, fills_page: bool = False) -> Box:
    """A row for each deal. A long table is cut into blocks that stand side by side."""
    players = min(max(players, 2), MOST_SCORE_COLUMNS)
    block_width = NUMBER_COLUMN + players * PLAYER_COLUMN + BLOCK_GAP
    most_blocks = max(1, min(MOST_BLOCKS, int((design.width + BLOCK_GAP) / block_width)))
    most_rows = int(0.72 * design.height / SCORE_ROW) - 2
    blocks = min(most_blocks, ceil(deals / (most_rows if fills_page else 6)))
    rows = min(most_rows, ceil(deals / blocks))

    def build(height: float) -> Box:
        box, width = Box(height), (design.width + BLOCK_GAP) / blocks - BLOCK_GAP
        count = max(rows, int(height / TALLEST_SCORE_ROW) - 1)
        for block in range(blocks):
            numbers = range(block * count + 1, (block + 1) * count + 1)
            labels = [tr(words.NAME), *map(str, numbers), tr(words.TOTAL)]
            box.place(
                _score_block(design.narrowed(width), players, labels, height, parent),
                block * (width + BLOCK_GAP),
            )
        return box

    growth = 100 * design.height if fills_page else 6 * (rows + 2)
    return Box((rows + 2) * SCORE_ROW, 5, growth=growth, stretched=build)


def _score_block(design: Design, players: int, labels: Sequence[str], height: float, parent: Tag) -> Box:
    box, step = Box(height), height / len(labels)
    across = [-step * row for row in range(1, len(labels))]
    down = [NUMBER_COLUMN + column * (design.width - NUMBER_COLUMN) / players for column in range(players)]

    def draw(canvas: Canvas) -> None:
        for y in (-step, -height):
            design.wash(canvas, (0, y, design.width, step), design.theme.colours.tint, 0)
        _draw_grid(design, (0, design.width, 0, -height), across, down, canvas)
        design.stroke(canvas, f"0 0 {design.width:.2f} {-height:.2f} re", 1)

    box.draw(draw)
    table = Tag("Table", parent)
    for row, label in enumerate(labels):
        row_tag = Tag("TR", table)
        head = partial(_draw_label, design, label, NUMBER_COLUMN / 2, -(row + 0.5) * step, NUMBER_COLUMN - 3)
        box.draw(head, Tag("TH", row_tag, attributes=ROW_HEAD))
        for _ in range(players):
            box.draw(lambda _: None, Tag("TD", row_tag))
    return box


def _draw_label(design: Design, text: str, x: float, y: float, width: float, canvas: Canvas) -> None:
    design.write(canvas, text, x, y - 2.8, 8, "heading", design.pen, "centre", width)


def _draw_grid(
    design: Design,
    edges: tuple[float, float, float, float],
    across: Sequence[float],
    down: Sequence[float],
    canvas: Canvas,
) -> None:
    left, right, top, bottom = edges
    lines = [f"{left:.2f} {y:.2f} m {right:.2f} {y:.2f} l" for y in across]
    lines += [f"{x:.2f} {top:.2f} m {x:.2f} {bottom:.2f} l" for x in down]
    design.stroke(canvas, " ".join(lines), 0.4)
