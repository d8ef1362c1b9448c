"""The back of the box, which says which game is on which card."""

from collections.abc import Sequence
from math import ceil

from reportlab.lib.colors import white

from cardprint.press.cards import Surface
from cardprint.press.type.text import Style, draw_line

COLUMNS = 2


def draw_box_list(heading: str, rows: Sequence[tuple[str, str]], surface: Surface) -> None:
    """Each row is a game's cards and its title."""
    canvas, theme, width, height = surface.canvas, surface.theme, surface.width, surface.height
    inset = 0.035 * width
    canvas.setFillColor(white)
    canvas.roundRect(inset, inset, width - 2 * inset, height - 2 * inset, inset, stroke=0, fill=1)
    style = Style("heading", 0.06 * width, theme.line(theme.colours.primary), "centre")
    top = height - 1.6 * inset - style.size
    draw_line(canvas, theme, heading, width / 2, top, style, width=width - 4 * inset)
    down = ceil(len(rows) / COLUMNS)
    step, across = (top - 2 * inset) / down, (width - 3.4 * inset) / COLUMNS
    size = min(0.78 * step, 0.038 * width)
    for number, (cards, title) in enumerate(rows):
        column, row = divmod(number, down)
        x, y = 1.7 * inset + column * across, top - (row + 1) * step
        figures = Style("bold", size, align="right")
        draw_line(canvas, theme, cards, x + 0.25 * across, y, figures, width=0.25 * across, smallest=2)
        draw_line(
            canvas, theme, title, x + 0.29 * across, y, Style(size=size), width=0.71 * across, smallest=2
        )
