"""Headings, paragraphs, list items and notes as boxes."""

from dataclasses import replace
from functools import partial
from itertools import pairwise

from reportlab.lib.colors import white
from reportlab.pdfgen.canvas import Canvas

from cardprint.documents.booklet.boxes import Box
from cardprint.documents.booklet.design import BODY_SIZE, Design, spans
from cardprint.documents.diagrams.faces import DIAMONDS, suit_sign
from cardprint.documents.diagrams.pdf import paint_within
from cardprint.documents.diagrams.scenes import hex_of
from cardprint.documents.markdown import Heading, Paragraph, plain
from cardprint.press.canvas import fill_operator
from cardprint.press.tagging import Tag
from cardprint.press.theme import mix
from cardprint.press.type.text import Block

INDENT, BULLET_INDENT, NOTE_INDENT, DISC = 17, 11, 8, 6.1
HEADING_SIZES = {1: 21, 2: 12.2, 3: 10}
NARROW_HEADING_SIZES = {1: 16, 2: 12, 3: 10}
SPACE_ABOVE_HEADING = {1: 22, 2: 7.5, 3: 4.5}
PARAGRAPH_SPACE = 3.4
# A paragraph longer than this may run on to the next page, with some lines kept together at each end.
LONGEST_UNBROKEN, LINES_KEPT = 5, 2
SPLIT_COST = 0.07  # Of starting a column within a paragraph, or within a step.


def heading_box(design: Design, heading: Heading, tag: Tag) -> Box:
    level = min(heading.level, 3)
    sizes = NARROW_HEADING_SIZES if design.is_narrow else HEADING_SIZES
    size = sizes[level] * max(1, design.size / BODY_SIZE)
    block = design.set(plain(heading.runs), design.width, size, "heading", design.pen, leading=1.12)
    space = SPACE_ABOVE_HEADING[level]
    box = Box(
        block.height + (11 if level == 1 else -0.8),
        space,
        keeps_next=True,
        space_growth=space,
        is_heading=True,
    )
    box.text(block, 0, 0, tag)
    end = block.lines[-1].ems * size + 7
    if level == 1:
        box.draw(partial(_draw_suits, design, -block.height - 9))
    elif level == 2 and end < design.width:
        y = 0.45 * size - block.height
        box.draw(lambda canvas: design.rule(canvas, end, design.width, y, 0.5, dotted=True))
    return box


def _draw_suits(design: Design, y: float, canvas: Canvas) -> None:
    gold = hex_of(design.theme.line(design.theme.colours.highlight))
    for suit in range(4):
        paint_within(canvas, design.theme, suit_sign(suit, gold), (1 + 11 * suit, y, 7, 7))


def paragraph_boxes(design: Design, paragraph: Paragraph, tag: Tag, label: Tag | None = None) -> list[Box]:
    """Several boxes if a page may end within the paragraph. `label` is the tag of a step's number."""
    indent = min(paragraph.depth, 4) * INDENT
    if paragraph.marker == "•" and not paragraph.is_choice:
        indent -= INDENT - BULLET_INDENT
    if paragraph.is_quoted:
        indent += NOTE_INDENT
        block = design.set(spans(paragraph.runs), design.width - indent, design.small, "italic")
    else:
        block = design.set(spans(paragraph.runs), design.width - indent, design.size)
    count = len(block.lines)
    cuts = [0, *range(LINES_KEPT, count - LINES_KEPT + 1), count] if count > LONGEST_UNBROKEN else [0, count]
    boxes = []
    for start, end in pairwise(cuts):
        lines = block if end - start == count else replace(block, lines=block.lines[start:end])
        box = Box(lines.height)
        if start or (paragraph.depth and not paragraph.marker):
            box.parting_cost = SPLIT_COST
        if not start:
            box.space = PARAGRAPH_SPACE
            _mark(box, design, paragraph, block, indent, label)
        if paragraph.is_quoted:
            box.draw(partial(_draw_bar, design, indent - NOTE_INDENT, lines.height))
        box.text(lines, indent, 0, tag)
        boxes.append(box)
    # A line that ends with a colon leads in to what follows.
    boxes[-1].keeps_next = count <= 2 and block.lines[-1].text.endswith(":")
    return boxes


def _mark(
    box: Box, design: Design, paragraph: Paragraph, block: Block, indent: float, label: Tag | None
) -> None:
    x, y = indent - INDENT + DISC, -block.size * block.style.leading / 2
    if paragraph.is_choice:
        box.draw(partial(_draw_arrow, design, x, y))
    elif paragraph.marker == "•":
        sign = suit_sign(DIAMONDS, hex_of(design.pen))
        box.draw(lambda canvas: paint_within(canvas, design.theme, sign, (indent - 10.5, y - 3.2, 6, 6)))
    elif paragraph.marker:
        box.draw(lambda canvas: design.disc(canvas, x, y, DISC))
        box.draw(lambda canvas: design.on_disc(canvas, paragraph.marker, x, y, DISC), label)


def _draw_arrow(design: Design, x: float, y: float, canvas: Canvas) -> None:
    """A signpost, for a move that may be chosen in any order."""
    ground = design.theme.area(mix(white, design.colour, 0.25))
    shape = "-5.5 2.2 m 0 2.2 l 0 5 l 6 0 l 0 -5 l 0 -2.2 l -5.5 -2.2 l b"
    inks = f"{fill_operator(ground)} {fill_operator(design.pen).upper()}"
    canvas.addLiteral(f"q 1 0 0 1 {x:.2f} {y:.2f} cm {inks} 0.9 w 1 j {shape} Q")


def _draw_bar(design: Design, x: float, height: float, canvas: Canvas) -> None:
    gold = design.theme.line(design.theme.colours.highlight)
    canvas.addLiteral(f"q {fill_operator(gold)} {x + 1:.2f} {-height:.2f} 2 {height:.2f} re f Q")
