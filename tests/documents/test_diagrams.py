from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardprint.documents.diagrams.diagram import Diagram
from cardprint.documents.diagrams.drawing import Label, Placed
from cardprint.documents.diagrams.faces import HEIGHT, WIDTH, highlight, suit_sign
from cardprint.documents.diagrams.scenes import faces_for
from cardprint.documents.diagrams.svg import svg_file
from cardprint.engine.telling.scene import Group, Pile, Scene
from cardprint.press.theme import load_theme

THEME = load_theme()
FACES = faces_for(THEME)
ROOM = (340, 230)
CARD_OF = {
    FACES.face(card, part, is_large): card
    for card in range(52)
    for part in ("all", "top", "left", "right")
    for is_large in (False, True)
}


def fitted(scene):
    diagram = Diagram(scene, FACES, THEME)
    return diagram.draw(diagram.largest_card(*ROOM, 44), ROOM[0])


def walk(picture, x=0.0, y=0.0, scale=1.0):
    """Everything placed, down to whole cards, with its centre and its scale in the outermost picture."""
    for item in picture.items:
        if isinstance(item, Label):
            yield item.text, x + item.x * scale, y + item.y * scale, scale
        elif isinstance(item, Placed):
            inner, size = item.picture, scale * item.scale
            across, down = x + item.x * scale, y + item.y * scale
            yield CARD_OF.get(inner, inner), across, down, size
            if inner not in CARD_OF and not inner.reused:
                yield from walk(inner, across - inner.width * size / 2, down - inner.height * size / 2, size)


def drawn(*rows, marked=()):
    return list(walk(fitted(Scene(rows, frozenset(marked)))))


def places(items):
    return {card: (x, y) for card, x, y, _ in items if isinstance(card, int)}


@pytest.mark.parametrize("rank", range(10))
def test_a_number_card_has_that_many_pips_and_looks_right_either_way_up(rank):
    signs = [item for item in FACES.face(26 + rank).items if item.picture is suit_sign(2)]
    assert len(signs) == rank + 1 + 2
    spots = {(round(sign.x), round(sign.y)) for sign in signs}
    turned = {(round(WIDTH - sign.x), round(HEIGHT - sign.y)) for sign in signs}
    assert (spots == turned) == (rank != 6)  # Only the seven has an odd pip above its middle.


piles = st.builds(
    lambda cards, hidden, spread, label: Pile(
        tuple(cards), face_down=frozenset(cards[1:hidden]), spread=spread, label=label
    ),
    st.lists(st.integers(0, 51), max_size=20),
    st.integers(0, 4),
    st.sampled_from(["squared", "down", "right", "left", "fan", "apart", "scattered"]),
    st.sampled_from(["", "Player 1"]),
) | st.builds(Pile, counters=st.integers(-3, 99))
groups = st.builds(
    Group,
    st.sampled_from(["", "A rather long label"]),
    st.lists(piles, max_size=14).map(tuple),
    st.sampled_from(["across", "down", "clock", "pyramid", "by_rank"]),
    st.none() | st.integers(1, 5),
)


@settings(max_examples=12)
@given(st.lists(st.lists(groups, max_size=3).map(tuple), max_size=3).map(tuple))
def test_any_scene_fits_its_room_and_shows_every_spread_card_and_no_hidden_one(rows):
    picture = fitted(Scene(rows))
    assert picture.width <= ROOM[0] + 0.01
    assert picture.height <= ROOM[1] + 0.01
    cards = [item for item in walk(picture) if isinstance(item[0], int)]
    for _, x, y, scale in cards:
        assert scale * WIDTH / 2 <= x <= picture.width - scale * WIDTH / 2
        assert scale * HEIGHT / 2 <= y <= picture.height - scale * HEIGHT / 2
    every = [pile for row in rows for group in row for pile in group.piles]
    face_up = {card for pile in every for card in {*pile.cards} - pile.face_down}
    spread = {card for pile in every if pile.spread != "squared" for card in {*pile.cards} - pile.face_down}
    assert spread <= {card for card, *_ in cards} <= face_up


def test_a_clock_has_each_pile_at_its_hour():
    at = places(drawn((Group("", tuple(Pile((hour,)) for hour in range(1, 14)), "clock"),)))
    x, y = at[13]
    radius = y - at[12][1]
    assert radius > 0
    for hour, place in ((3, (x + radius, y)), (6, (x, y + radius)), (9, (x - radius, y))):
        assert at[hour] == pytest.approx(place)


def test_a_pyramid_keeps_each_card_over_the_two_that_cover_it_when_others_have_gone():
    at = places(drawn((Group("", (*(Pile((card,)) for card in range(5)), Pile()), "pyramid"),)))
    for above, left, right in ((0, 1, 2), (1, 3, 4)):
        assert at[above][0] == pytest.approx((at[left][0] + at[right][0]) / 2)
        assert at[above][1] < at[left][1] == at[right][1]


def test_three_peaks_share_their_last_row():
    at = places(drawn((Group("", tuple(Pile((card,)) for card in range(28)), "pyramid", peaks=3),)))
    for above, left in ((0, 3), (2, 7), (4, 10), (5, 12), (8, 16), (9, 18), (17, 26)):
        assert at[above][0] == pytest.approx((at[left][0] + at[left + 1][0]) / 2)
        assert at[above][1] < at[left][1] == at[left + 1][1]


def test_wings_spread_away_from_the_middle():
    left, right = (
        Group("", (Pile(cards, spread=way),), "down") for cards, way in (((0, 1), "left"), ((3, 4), "right"))
    )
    at = places(drawn((left, Group("", (Pile((2,)),)), right)))
    assert sorted(at, key=at.get) == [1, 0, 2, 3, 4]


def test_a_long_row_wraps_in_reading_order_and_stays_legible():
    items = drawn((Group("", (Pile(tuple(range(30)), spread="apart"),)),))
    at = places(items)
    assert sorted(at, key=lambda card: at[card][::-1]) == list(range(30))
    assert min(scale for card, _, _, scale in items if isinstance(card, int)) * WIDTH > 25


def test_the_ring_goes_round_the_marked_card():
    items = drawn((Group("", (Pile((5, 6, 7), spread="fan"),)),), marked=[6])
    assert [(x, y) for item, x, y, _ in items if item is highlight()] == [places(items)[6]]


def test_counters_too_many_to_draw_are_numbered():
    assert "Pool (75)" in [item for item, *_ in drawn((Group("", (Pile(label="Pool", counters=75),)),))]


def test_svg_defines_each_card_once_and_keeps_labels_as_text():
    scene = Scene(((Group("<b>&", (Pile((11,)), Pile((11,)))),),))
    svg = ElementTree.fromstring(svg_file(fitted(scene)))
    names = [f"#{each.get('id')}" for each in svg.findall("{*}defs/{*}g")]
    assert [text.text for text in svg.findall(".//{*}text")] == ["<b>&"]
    first, second = (use.get("href") for use in svg.findall("{*}g//{*}use"))
    assert first == second
    assert sorted(names) == sorted({use.get("href") for use in svg.findall(".//{*}use")})
