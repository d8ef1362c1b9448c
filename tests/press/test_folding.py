"""Folds the real PDF into a book, and reads it."""

import pytest
from pypdf import PdfReader

from cardprint.press.canvas import new_canvas, pdf_bytes
from cardprint.press.options import Flip, Paper, Printer
from cardprint.press.sheets.folding import print_folded
from cardprint.press.theme import load_theme
from press.simulator import FRONT, probe_colour, read_pages, saved


def book(count, paper=Paper.A4):
    size = (paper.size.height / 2, paper.size.width)
    canvas = new_canvas(size, load_theme(), "A book")
    for number in range(count):
        canvas.setFillColorRGB(*probe_colour(FRONT, number))
        canvas.rect(0, 0, *size, stroke=0, fill=1)
        canvas.showPage()
    return pdf_bytes(canvas)


def spread(page, count, *, turned):
    """The pages that a reader sees on the left and the right, which must be upright."""
    seen = {}
    for number in range(count):
        if corners := page.card(FRONT, number):
            if turned:
                corners = [(page.width - x, page.height - y) for x, y in corners]
            (left, bottom), _, (right, top), _ = corners
            assert left < right
            assert bottom < top
            seen[(left + right) / 2 > page.width / 2] = number
    return seen[False], seen[True]


@pytest.mark.parametrize("two_pass", [False, True])
@pytest.mark.parametrize("flip", Flip)
@pytest.mark.parametrize(("count", "paper"), [(4, Paper.A4), (8, Paper.LETTER), (20, Paper.A4)])
def test_the_folded_stack_reads_in_order(tmp_path, count, paper, flip, two_pass):
    files = saved(
        print_folded(book(count, paper), tmp_path / "book.pdf", Printer(paper, flip), two_pass=two_pass)
    )
    pages = read_pages(files[0])
    sheets = (
        zip(pages, read_pages(files[1]), strict=True)
        if two_pass
        else zip(pages[::2], pages[1::2], strict=True)
    )
    first_half, second_half = [], []
    for front, back in sheets:
        assert front.width > front.height
        outer_left, outer_right = spread(front, count, turned=False)
        # A reader turns the sheet about its short edge. A printer that used the long one inverted it.
        inner_left, inner_right = spread(back, count, turned=flip is Flip.LONG)
        first_half += [outer_right, inner_left]
        second_half = [inner_right, outer_left, *second_half]
    assert first_half + second_half == list(range(count))


def test_inner_pages_creep_towards_the_spine(tmp_path):
    (file,) = saved(print_folded(book(16), tmp_path / "book.pdf", Printer(flip=Flip.SHORT)))
    pages = read_pages(file)
    for sheet in range(4):
        assert pages[2 * sheet].card(FRONT, 2 * sheet)[0][0] == pytest.approx(148.5 - 0.1 * sheet, abs=0.01)
        assert pages[2 * sheet + 1].card(FRONT, 2 * sheet + 1)[0][0] == pytest.approx(0.1 * sheet, abs=0.01)


def test_the_same_book_gives_the_same_bytes_and_keeps_its_title(tmp_path):
    first, second = (saved(print_folded(book(4), tmp_path / name, Printer()))[0] for name in "ab")
    assert first.read_bytes() == second.read_bytes()
    assert PdfReader(first).metadata.title == "A book"


def on_portrait_paper(page, corners):
    """Turned anticlockwise, as a printer turns a landscape page."""
    return [(page.height - y, x) for x, y in corners]


@pytest.mark.parametrize("flip", Flip)
def test_the_offset_moves_the_backs_and_the_scale_stretches_both_sides(tmp_path, flip):
    plain, corrected = (
        read_pages(saved(print_folded(book(4), tmp_path / "book.pdf", printer))[0])
        for printer in (Printer(flip=flip), Printer(Paper.A4, flip, (2, -1), (101, 98)))
    )
    for side, (right, up) in enumerate([(0, 0), (2, -1)]):
        before, after = (
            on_portrait_paper(each[side], each[side].card(FRONT, side)) for each in (plain, corrected)
        )
        for (x, y), found in zip(before, after, strict=True):
            assert found == pytest.approx(
                (105 + 1.01 * (x - 105) + right, 148.5 + 0.98 * (y - 148.5) + up), abs=0.01
            )
