import re

import pytest

from browsing import expect, scrolls_sideways
from cardprint.language.catalogue import shipped_paths
from table_page import go_on, more, open_game, point_on, press, state, tap, turn_off_waiting

pytestmark = pytest.mark.browser
MOVES_BY_HAND = 4  # After these the computer finishes a game, by one more click.
SHARES = 4
SITE_STRIDE = 5  # The web site runs the same Python more slowly, so it plays a sample.
# No choices, tricks, asking, a patience and a race, each with a deal that is soon over.
ONE_OF_EACH_SORT = [
    "clock&seed=1",
    "napoleon&seed=2",
    "go-fish&players=2&seed=1",
    "fourteens&seed=1",
    "pig&players=3&seed=2",
]


@pytest.fixture
def table(studio):
    def open_table(query, **size):
        page = studio(f"play?{query}", **size)
        turn_off_waiting(page)
        return page

    return open_table


def cards(page):
    return page.locator(".table button.card").evaluate_all("all => all.map((each) => each.ariaLabel)")


@pytest.mark.parametrize("share", range(SHARES))
def test_every_game_is_played_to_a_finish(table, share, build):
    page = table("game=war", width=390 if share % 2 else 1280)
    games = list(shipped_paths())[share::SHARES]
    for game in games if build == "server" else games[::SITE_STRIDE]:
        now = open_game(page, f"game={game}&seed=3")
        for _ in range(MOVES_BY_HAND):
            now = now if now["stop"] == "over" else go_on(page)
        assert not scrolls_sideways(page), game
        if now["stop"] != "over":
            now = more(page, "Let the computer finish")
        assert now["stop"] == "over", game
        assert "rules stop" not in page.locator(".banner").inner_text(), game


@pytest.mark.parametrize("query", ONE_OF_EACH_SORT)
def test_each_sort_of_game_is_played_to_its_very_end_by_clicks(table, query):
    page = table(f"game={query}")
    moves = 1
    while go_on(page)["stop"] != "over":
        moves += 1
    assert moves > 3
    assert re.search("wins?!|got away", page.locator(".banner").inner_text())


def test_a_phone_shows_the_rule_and_a_refusal_above_the_table(table):
    page = table("game=fourteens&seed=1", width=390)
    felt = page.locator(".table").bounding_box()
    assert point_on(page, ".in-force p")[1] < felt["y"]
    for column in (1, 2):
        tap(page, f".band-2 .pile:nth-child({column}) button:last-of-type")
    assert point_on(page, ".refusal mark")[1] < felt["y"]
    assert page.locator(".table").bounding_box() == felt
    assert press(page, "Hint")["hinted"]


def test_a_game_is_chosen_and_played_to_its_end_by_passing_the_device(studio):
    page = studio("play", width=390)
    page.get_by_label("Find a game").fill("old maid")
    page.locator(".tile").click()
    page.get_by_label("Who is playing?").select_option("2")
    page.get_by_label("Deal number").fill("3")
    assert press(page, "Deal")["stop"] == "cover"
    assert not cards(page)
    turn_off_waiting(page)
    while go_on(page)["stop"] != "over":
        pass
    expect(page.locator(".banner")).to_contain_text("win")


def test_a_wrong_drag_lights_the_words_and_a_move_can_be_undone_after_a_reload(table):
    page = table("game=fourteens&seed=1")
    dealt = cards(page)
    page.mouse.move(*point_on(page, ".band-2 .pile:nth-child(1) button:last-of-type"))
    page.mouse.down()
    page.mouse.move(*point_on(page, ".band-2 .pile:nth-child(2) button:last-of-type"), steps=3)
    page.mouse.up()
    expect(page.locator(".refusal mark")).to_have_text("that add up to 14")
    go_on(page)
    moved = cards(page)
    page.get_by_text("Saved", exact=True).wait_for()
    page.reload()
    state(page)
    assert cards(page) == moved != dealt
    press(page, "Undo")
    assert cards(page) == dealt


def test_a_designers_cards_show_their_text(studio):
    page = studio("rules")
    page.get_by_role("button", name="Dragon’s Nap").click()
    page.get_by_role("button", name="Play it").wait_for()
    page.evaluate("location.hash = 'play?game=mine&seed=3'")
    page.locator(".card-texts", has_text="steals the top card").wait_for()


def test_the_table_works_by_keyboard(table):
    page = table("game=fourteens&seed=1")
    page.locator(".table [tabindex='0']").focus()
    for key in ("ArrowRight", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    state(page)
    expect(page.locator(".picked:focus")).to_have_count(1)


def test_a_solution_is_stepped_through_to_a_win(table):
    page = table("game=fourteens&seed=1")
    page.get_by_role("button", name="More").click()
    page.get_by_role("button", name="Deal one that can be won").click()
    page.get_by_text("This deal can be won.").wait_for(timeout=120_000)
    state(page)
    more(page, "Show the solution")
    page.get_by_role("button", name="Next move of the solution").wait_for()
    while tap(page, "[data-key='next']")["stop"] != "over":
        pass
    expect(page.locator(".banner")).to_have_text("You win!")


def test_the_link_gives_the_same_deal(table):
    page = table("game=golf")
    dealt = cards(page)
    page.get_by_role("button", name="More").click()
    link = page.get_by_label("Link to this deal").input_value()
    page.keyboard.press("Escape")
    press(page, "New deal")
    assert cards(page) != dealt
    open_game(page, link.partition("?")[2])
    assert cards(page) == dealt


def test_the_computer_wins_a_race_that_nobody_runs(studio):
    page = studio("play?game=speed&seed=3")
    go_on(page)
    page.get_by_text("It is a race.").wait_for()
    steps = page.locator(".story li").count()
    page.locator(".story li").nth(steps).wait_for()
    expect(page.locator(".story li").first).to_contain_text("Player 2")


def test_the_pack_that_was_made_is_played_with(studio):
    page = studio("play?pack=mine")
    page.locator(".tile", has_text="Go Fish").click()
    press(page, "Deal")
    held = page.locator(".near button.card[data-card]").first
    assert not any(suit in held.get_attribute("aria-label") for suit in "♣♦♥♠")


@pytest.mark.parametrize("width", [390, 1280])
def test_a_race_button_keeps_its_place(table, width):
    page, places = table("game=slapjack&seed=3", width=width), set()
    for _ in range(4):
        go_on(page)
        places.add(page.locator(".controls .call").bounding_box()["x"])
    assert len(places) == 1
