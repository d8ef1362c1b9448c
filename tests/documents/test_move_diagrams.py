"""Diagrams of moves, from a rule file to the drawing."""

import re
from dataclasses import replace
from functools import cache
from math import dist
from pathlib import Path

import pytest

from cardprint.common.errors import InputError
from cardprint.documents.diagrams.arrows import points_on, turned
from cardprint.documents.diagrams.diagram import SMALLEST_INDEX, Diagram
from cardprint.documents.diagrams.drawing import Shape
from cardprint.documents.diagrams.faces import INDEX_HEIGHT, LARGE_INDEX_HEIGHT
from cardprint.documents.diagrams.furniture import ARROW, RIGHT, WRONG
from cardprint.documents.diagrams.kit import KEEP_CLEAR, CardTag
from cardprint.documents.diagrams.overlay import tagged
from cardprint.documents.diagrams.scenes import faces_for
from cardprint.documents.diagrams.stacking import reach
from cardprint.documents.rule_cards.diagram import CardDiagram, scenes_for_card
from cardprint.engine.deck import ORDINARY_DECK
from cardprint.engine.program import compile_game
from cardprint.engine.telling.description import describe
from cardprint.engine.telling.examples import try_example
from cardprint.engine.telling.pictures import take_pictures
from cardprint.engine.telling.scene import Bubble, ShownBadge
from cardprint.language.catalogue import find_rulebooks
from cardprint.press.theme import load_theme

RELEASED = Path(__file__).parents[1] / "formats" / "1" / "games"
THEME = load_theme()
FACES = faces_for(THEME)
HIT = "    do: put(card, waste)\n"


def scenes_of(path):
    (book,) = find_rulebooks([str(path)])
    game = book.game(None)
    program = compile_game(game, traced=True)
    examples = {rule.id: try_example(program, rule).scene for rule in game.rules if rule.example}
    return game, take_pictures(program) | examples


@cache
def released(name):
    return scenes_of(RELEASED / f"{name}.yaml")[1]


@cache
def shipped(name):
    return scenes_of(find_rulebooks([name])[0].file)[1]


@pytest.fixture
def edited(tmp_path):
    def edit(name, after, added):
        text = (RELEASED / f"{name}.yaml").read_text(encoding="utf-8")
        assert after in text
        (tmp_path / "game.yaml").write_text(text.replace(after, after + added, 1), encoding="utf-8")
        return scenes_of(tmp_path / "game.yaml")

    return edit


def golf_picture(keys):
    return f"    picture: {{show: [[columns], [pack, waste]], {keys}}}\n"


def test_a_format_1_example_gains_its_arrow_and_is_described():
    assert describe(released("golf")["hit_example"]) == (
        "The waste has the queen of diamonds. Column 1 has the king of clubs. "
        "Column 2 has the ace of hearts. The king of clubs goes from column 1 to the waste."
    )


def test_a_quoted_shout_comes_from_whoever_takes_the_cards():
    scene = released("snap")["snap_example"]
    (bubble,) = scene.bubbles
    assert (bubble.words, scene.seats) == ("Snap!", (0, 1))


def test_a_trick_shows_trumps_and_the_lead_unasked():
    scene = released("whist")["trump_trick"]
    badges = {badge.label: badge for badge in scene.badges}
    (winner,) = scene.marked
    assert scene.seats == (0, 1, 2, 3)
    assert badges["Trumps"].suit == ORDINARY_DECK.suits[winner] != ORDINARY_DECK.suits[badges["Led"].card]


def test_a_cross_is_on_a_card_that_the_rule_forbids(edited):
    scene = edited("golf", HIT, golf_picture("draw: right_and_wrong, caption: A"))[1]["hit"]
    top = ORDINARY_DECK.ranks[scene.rows[1][1].piles[0].cards[-1]]
    (good,), (bad,) = scene.ticked, scene.crossed
    assert abs(ORDINARY_DECK.ranks[good] - top) == 1 != abs(ORDINARY_DECK.ranks[bad] - top)
    assert [(arrow.cards, arrow.is_legal) for arrow in scene.arrows] == [((good,), True), ((bad,), False)]
    assert scene.filled("{wrong}: {why}").startswith(f"{ORDINARY_DECK.name(bad)}: one")


def test_choices_are_exactly_the_legal_moves(edited):
    scene = edited("golf", HIT, golf_picture("draw: choices, caption: A"))[1]["hit"]
    ranks = ORDINARY_DECK.ranks
    top = ranks[scene.rows[1][1].piles[0].cards[-1]]
    tops = [pile.cards[-1] for pile in scene.rows[0][0].piles]
    assert scene.marked == {each for each in tops if abs(ranks[each] - top) == 1}
    assert scene.marked == {arrow.cards[0] for arrow in scene.arrows} != set()


def test_before_and_after_with_picks_a_badge_and_a_bubble(edited):
    keys = """draw: before_and_after, when: card.value == 7, on_card: yes, caption: A,
      badges: [{of: "len(cards(columns))", label: Left}], says: {player: "Off you go, {card}"}"""
    game, scenes = edited("golf", HIT, golf_picture(keys))
    scene = scenes["hit"]
    (seven,) = scene.arrows[0].cards
    assert scene.beside.rows[1][1].piles[0].cards[-1] == seven
    assert scene.bubbles == (Bubble(0, f"Off you go, 7{ORDINARY_DECK.name(seven)[-1]}", card=seven),)
    assert scene.beside.badges == (ShownBadge("Left", str(int(scene.badges[0].value) - 1)),)
    assert scenes_for_card(game, scenes)[0] is scene


def test_a_hop_along_a_row_points_at_the_card_that_it_covers(edited):
    picture = "    picture: {draw: move, show: [[row]], when: distance == 3, caption: A}\n"
    scene = edited("accordion", "  - id: hop\n", picture)[1]["hop"]
    (arrow,), row = scene.arrows, scene.rows[0][0].piles[0].cards
    assert row.index(arrow.cards[0]) - row.index(arrow.onto) == 3


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ("wrong: card", "choose the cards for a tick and a cross"),
        ("draw: choices, about: hti", "there is no move 'hti'"),
        ("badges: [columns]", "'columns' is"),
        ("badges: [len(pack)]", "needs a label"),
        ('says: {player: "{sevens}"}', "'says' cannot tell"),
    ],
)
def test_mistaken_keys_are_explained(edited, keys, message):
    with pytest.raises(InputError, match=message):
        edited("golf", HIT, golf_picture(f"caption: A, {keys}"))


def points_of(shaft):
    numbers = list(map(float, re.findall(r"[-\d.]+", shaft.path)))
    return points_on(tuple(zip(numbers[::2], numbers[1::2], strict=True)), 60)


def is_within(placed, x, y, margin):
    x, y = turned((x - placed.x, y - placed.y), -placed.angle)
    return abs(x) < placed.picture.width / 2 + margin and abs(y) < placed.picture.height / 2 + margin


@pytest.mark.parametrize("card_width", [22, 36])
@pytest.mark.parametrize(
    "name", ["snap", "golf", "go-fish", "trash", "speed", "sevens", "play-or-pay", "accordion"]
)
def test_an_arrow_touches_no_lettering_and_crosses_no_card_on_its_way(name, card_width):
    scenes = [scene for scene in shipped(name).values() if scene.arrows and not scene.beside]
    assert scenes
    for scene in scenes:
        picture = Diagram(scene, FACES, THEME).draw(card_width, 500).items[0].picture
        things = list(tagged(picture))
        for shaft in picture.items:
            if isinstance(shaft, Shape) and shaft.stroke in (ARROW, RIGHT, WRONG):
                start = tuple(map(float, shaft.path.split()[1:3]))
                for x, y in points_of(shaft):
                    assert not any(is_within(each, x, y, 3) for each in things if each.tag == KEEP_CLEAR)
                    cards = (each for each in things if isinstance(each.tag, CardTag))
                    is_leaving = dist(start, (x, y)) < 60  # A card in a fan lies on its neighbours.
                    assert is_leaving or not any(is_within(each, x, y, -14) for each in cards)


def test_a_reply_crosses_out_what_was_asked_for_only_if_the_speaker_has_none():
    question, reply = shipped("go-fish")["fish"].bubbles
    assert (question.is_refusal, reply.is_refusal, reply.rank) == (False, True, question.rank)
    assert not any(each.is_refusal for each in shipped("snap")["dead_heat"].bubbles)


def test_a_badge_leaves_the_table_with_its_card():
    scene = shipped("betrothal")["remove_example"]
    assert [badge.card for badge in scene.badges] == list(scene.marked)
    assert scene.beside.badges == ()


@pytest.mark.parametrize("name", ["golf", "snap", "go-fish", "war", "patience", "black-hole"])
@pytest.mark.parametrize("card_width", [16, 34])
def test_no_arrow_crosses_a_rank(name, card_width):
    scenes = [scene for scene in released(name).values() if scene.arrows]
    for scene in scenes:
        picture = Diagram(scene, FACES, THEME).draw(card_width, 340).items[0].picture
        shafts = [
            item for item in picture.items if isinstance(item, Shape) and item.stroke in (ARROW, RIGHT, WRONG)
        ]
        assert len(shafts) == len(scene.arrows)
        cards = [each for each in tagged(picture) if isinstance(each.tag, CardTag) and each.tag.is_face_up]
        corners = [(each.x - reach(each)[0] + 16, each.y - reach(each)[1] + 18) for each in cards]
        for shaft in shafts:
            for x, y in points_of(shaft):
                assert not any(abs(x - across) < 11 and abs(y - down) < 14 for across, down in corners)


@pytest.mark.parametrize("name", ["golf", "whist", "pyramid", "crazy-eights", "beleaguered-castle"])
def test_on_a_rule_card_marks_stay_and_indices_can_be_read(name):
    for scene in released(name).values():
        diagram = CardDiagram([scene], FACES, THEME)
        for height in (each for each in diagram.heights(130) if each < 150):
            drawn = diagram.picture(130, height)
            assert drawn.width <= 130.01
            assert drawn.height <= height + 0.01
            cards = {
                each.tag.card: each
                for each in tagged(drawn.items[0].picture)
                if isinstance(each.tag, CardTag) and each.tag.is_face_up
            }
            assert scene.marked <= cards.keys()
            for number, each in cards.items():
                is_usual = each.picture is FACES.face(number, each.tag.showing)
                index = INDEX_HEIGHT if is_usual else LARGE_INDEX_HEIGHT
                assert index * drawn.items[0].scale >= SMALLEST_INDEX - 0.001
        assert min(diagram.heights(130)) < 150


def test_a_bubble_shows_the_rank_that_is_asked_for():
    scene = shipped("go-fish")["hand_over"]
    (bubble,) = scene.bubbles
    assert {scene.deck.ranks[card] for card in scene.arrows[0].cards} == {bubble.rank}
    in_words_alone = replace(scene, bubbles=(Bubble(bubble.seat, bubble.words),))
    with_card, without = (Diagram(each, FACES, THEME).size(30, 400) for each in (scene, in_words_alone))
    assert with_card[1] > without[1]
