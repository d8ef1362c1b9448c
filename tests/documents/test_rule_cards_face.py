from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardprint.common.errors import InputError
from cardprint.documents.rule_cards.face import faces_of, rule_faces
from cardprint.documents.rule_cards.layout import CardFrame, Summary, SummarySection, SummaryStep, lay_out
from cardprint.press.cards import SAFE, PrintDeck
from cardprint.press.export.singles import single_pages
from cardprint.press.options import CARD_SIZES, read_size
from cardprint.press.theme import load_theme
from press.simulator import letters, texts

THEME = load_theme()
POKER = CARD_SIZES["poker"]


def summary_of(*steps, **more):
    return Summary(
        "Game",
        "1P",
        [SummarySection("Play", [SummaryStep(text, n) for n, text in enumerate(steps, 1)])],
        **more,
    )


def pdf_of(summary, size=POKER, indices=("7♦", "8♦", *(f"{rank}♣" for rank in [*range(2, 11), "J", "Q"]))):
    if indices:
        frame = CardFrame(size, has_index=True)
        pages = lay_out(summary, frame, THEME)
        faces = faces_of(summary, frame, pages, list(indices)[: len(pages)])
    else:
        faces = rule_faces(summary, size, THEME)
    return single_pages(PrintDeck("Rules", []), THEME, faces, size, 0, lambda: None)


def overlap(one, other):
    return min(min(one[2], other[2]) - max(one[0], other[0]), min(one[3], other[3]) - max(one[1], other[1]))


@settings(max_examples=20)
@given(
    st.lists(st.lists(st.sampled_from([1, 3, 5, 8, 40]), min_size=1, max_size=25), min_size=1, max_size=7),
    st.sampled_from(list(CARD_SIZES.values())),
)
def test_every_letter_is_printed_legibly_inside_the_cut_and_clear_of_the_corners(steps, size):
    steps = [" ".join("x" * length for length in step) for step in steps]
    pages = letters(pdf_of(summary_of(*steps), size))
    printed = [letter for page in pages for letter in page if letter.text == "x"]
    assert len(printed) == "".join(steps).count("x")
    assert min(letter.size for letter in printed) >= 6.5
    for page in pages:
        visible = [letter for letter in page if not letter.text.isspace()]
        for _, (left, bottom, right, top), _ in visible:
            assert min(left, bottom, size.width - right, size.height - top) >= SAFE - 0.5
        others = [letter.box for letter in visible if letter.text != "x"]
        assert all(
            overlap(letter.box, box) < 0.5 for letter in visible if letter.text == "x" for box in others
        )


def test_the_corners_match_when_the_card_is_turned_round():
    (page,) = letters(pdf_of(summary_of("Win.")))
    for sign in "7♦":
        first, second = [letter.box for letter in page if letter.text == sign][:2]
        assert first[2] < 30
        assert first[1] > POKER.height - 45
        assert (first[0] + second[2], first[1] + second[3]) == pytest.approx(POKER, abs=0.1)


def test_text_shrinks_before_it_continues():
    (page,) = letters(pdf_of(summary_of(" ".join(["extra"] * 150))))
    assert 6.5 <= max(letter.size for letter in page if letter.text == "x") < 7.25


@pytest.mark.parametrize(("indices", "names"), [(("7♦", "8♦"), ("7♦", "8♦")), (None, ("card 1", "card 2"))])
def test_long_rules_continue_with_cross_references(indices, names):
    first, second = texts(pdf_of(summary_of(*["Take a card, and put it down."] * 30), indices=indices))
    assert f"continued on {names[1]}" in first
    assert f"continued from {names[0]}" in second
    assert (first + second).count("Take a card, and put it down.") == 30
    assert ("♦" in first) == bool(indices)


def test_short_rules_can_be_spread_over_the_cards_that_they_claim():
    first, second = texts(pdf_of(summary_of("Ready.", "Steady.", "Go.", fewest_cards=2)))
    assert ("Steady." in first, "Go." in second) == (True, True)


@pytest.mark.parametrize(("words", "is_drawn"), [(20, True), (90, True), (170, False)])
def test_the_diagram_is_drawn_where_there_is_room(words, is_drawn):
    surfaces = []
    diagram = SimpleNamespace(heights=lambda width: [42], draw=surfaces.append)
    (page,) = letters(pdf_of(summary_of(" ".join(["extra"] * words), diagram=diagram)))
    assert bool(surfaces) == is_drawn
    assert all(
        letter.box[1] > SAFE + surface.height for surface in surfaces for letter in page if letter.text == "x"
    )


def test_rules_that_no_run_of_cards_can_hold_are_refused():
    with pytest.raises(InputError, match="do not fit on 13 cards of 25 × 25 mm"):
        pdf_of(summary_of("word " * 300), read_size("25x25mm"))
