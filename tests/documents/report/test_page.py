import re
from pathlib import Path

import pytest

import cardprint as api
from cardprint.documents.report import page
from cardprint.documents.report.faults import TITLES, fault_of
from cardprint.documents.report.words import pieces
from cardprint.engine import run as engine_run
from cardprint.engine.deck import ORDINARY_DECK
from cardprint.engine.program import compile_game
from cardprint.verify.findings import WARNINGS, Reporter
from cardprint.verify.retelling import retell
from cardprint.verify.witness import witness
from edited_games import edited_file, endless_war
from planted import GAMES
from report_samples import MARKUP, Elements, between, line_about, matching, pictures_in, report, table_data


@pytest.fixture(scope="module")
def tied(tmp_path_factory):
    return report(matching(tmp_path_factory.mktemp("rules")), played=20)


def line(tied, rule):
    result, html = tied
    return line_about(html, result.books[0].game().rule[rule])


def test_the_first_screen_says_what_was_and_was_not_checked(tied):
    result, html = tied
    stuck = sum(sample.outcomes["gap"] for sample in result.rows[0].samples.values())
    text = Elements(between(html, "<header>", 'id="findings"')).text
    assert stuck
    for words in (
        "1 fault to mend",
        "played 20 games",
        f"{stuck} got stuck",
        "less often than 1 game in 7 ",
        "1 condition left unsaid on purpose",
        "Everybody can see that the hands are empty.",
        "1 order that the computer does not play",
        "Manners are no part of play.",
        "1 sentence with words marked as not affecting play",
    ):
        assert words in text
    assert "format 1" not in text


@pytest.mark.slow
def test_it_owns_up_to_settings_left_out_accepted_warnings_and_untied_conditions(tmp_path):
    changes = ("\npanel:", "\naccept: {card-wording: The card is full.}\npanel:")
    html = report(edited_file(tmp_path, "napoleon", changes), played=2, players=2)[1]
    text = Elements(between(html, "What was not checked", 'id="findings"')).text
    assert "For 3, 4, 5, 6 and 7 players, with an ordinary pack." in text
    assert re.search(r"\d+ accepted warnings? .*The card is full\.", text)
    assert re.search(r"\d+ conditions tied to no words", text)


def test_a_sentence_has_its_count_its_card_wording_and_its_ruling(tied):
    text = Elements(line(tied, "follow")).text
    assert f"Took effect {tied[0].rows[0].effects['follow']} times" in text
    assert "On the card You must play a card of the pile’s suit." in text
    assert "which makes the game too easy" in text
    assert "of the pile’s suit" in Elements(between(tied[1], 'class="rule-card"', "How long")).text


def test_a_move_is_shown_allowed_and_forbidden_with_the_words_that_forbid_it(tied):
    part, html = line(tied, "follow"), tied[1]
    assert re.findall("<mark>(.*?)</mark>", part) == ["of the same suit as the top card"]
    before, after, miss = pictures_in(part, html)
    zones = {zone["label"]: zone for zone in table_data(html)["boards"][0]["zones"]}
    pile, suits = str(zones["Pile"]["rows"][0][0]["slot"]), ORDINARY_DECK.suits
    assert after["cells"][pile] == before["cells"][pile] + after["marked"]
    assert suits[after["marked"][0]] == suits[before["cells"][pile][-1]]
    assert suits[miss["marked"][0]] != suits[miss["cells"][pile][-1]]
    assert ORDINARY_DECK.name(miss["marked"][0]) in between(part, "Not allowed", "</figcaption>")


@pytest.mark.parametrize("place", ["when", "filter"])
def test_only_the_words_of_the_part_that_fails_are_lit(tmp_path, place):
    means = 'means: {"fits(c)": "same(c.suit == heap.top.suit) and other(c.value > heap.top.value)"}'
    move = {
        "when": 'must: {card: "hand[player]"}\n    when: fits(card)',
        "filter": 'must: {card: "[c for c in hand[player] if fits(c)]"}',
    }[place]
    rules = matching(
        tmp_path,
        ('must: {card: "hand[player]"}\n    when: same(card.suit == heap.top.suit)', f"{means}\n    {move}"),
        ("(same) of the pile.", "(same) of the pile, [and above it](other)."),
    )
    result, html = report(rules)
    part = line_about(html, result.books[0].game().rule["follow"])
    assert re.findall("<mark>(.*?)</mark>", part) == ["of the same suit as the top card", "and above it"]
    pile = next(zone for zone in table_data(html)["boards"][0]["zones"] if zone["label"] == "Pile")
    failures = []
    for miss in pictures_in(part, html)[2:]:
        top = miss["cells"][str(pile["rows"][0][0]["slot"])][-1]
        card, top = ORDINARY_DECK.cards[miss["marked"][0]], ORDINARY_DECK.cards[top]
        failures.append((card.suit != top.suit, card.rank <= top.rank))
    assert failures == [(True, False), (False, True)]


def test_a_card_that_another_rule_lets_you_play_is_no_near_miss(tmp_path):
    wild = """  - id: wild
    say: You must otherwise play any card, and name a suit.
    must: {card: "hand[player]", named: suits}
    do: put(card, heap)
  - id: throw"""
    result, html = report(matching(tmp_path, ("  - id: throw", wild)))
    part = line_about(html, result.books[0].game().rule["follow"])
    assert "Allowed" in part
    assert "of the same suit as the top card</mark>" not in part


def test_a_card_that_may_only_go_elsewhere_is_a_near_miss():
    result, html = report(GAMES / "nets.yaml")
    assert "unless it could catch something</mark>" in line_about(html, result.books[0].game().rule["trail"])


def test_a_last_resort_is_forbidden_by_its_if_you_cannot(tmp_path):
    result, html = report(
        matching(
            tmp_path,
            ('otherwise: {card: "hand[player]"}', "otherwise: {}"),
            ("      put(card, heap)\n      points", "      discard(hand[player].top)\n      points"),
        )
    )
    assert "<mark>If you cannot</mark>" in line_about(html, result.books[0].game().rule["throw"])


def test_a_tie_shows_the_scores_the_tied_players_and_the_last_steps(tied):
    result, html = tied
    (finding,) = [each for each in result.findings if each.kind == "gap"]
    program = compile_game(result.books[0].game(), traced=True)
    ending, steps, _ = witness(program, finding.replay.seed, finding.replay.player, None, 1, quiet=False)
    points = [ending.state[slot] for slot in program.layout.slots["points"]]
    rows = [Elements(row).text for row in between(html, 'class="scores"', "</table>").split("</tr>")[1:-1]]
    assert rows == [
        f"Player {seat} {score}{'Tied' if score == min(points) else ''}"
        for seat, score in enumerate(points, 1)
    ]
    assert steps[-1].action in Elements(between(html, "The last steps", "</ol>")).text
    deal = table_data(html)["deals"][0]
    assert [step["action"] for step in deal["steps"]] == [*(step.action for step in steps), ""]


def test_a_long_deal_keeps_its_start_and_its_end(tied):
    program = compile_game(tied[0].books[0].game(), traced=True)
    whole, cut = (retell(program, 1, "random", most) for most in (100, 6))
    assert (whole.skips_to, cut.skips_to) == (None, 3)
    assert cut.moments == whole.moments[:3] + whole.moments[-3:]
    assert retell(program, 1, "random", len(whole.moments)).moments == whole.moments


def test_no_game_is_played_but_those_that_were_checked(tmp_path, monkeypatch):
    result, _ = report(matching(tmp_path), seed=700)
    result.findings.clear()
    seeds, generator = set(), engine_run.Random
    monkeypatch.setattr(engine_run, "Random", lambda seed: seeds.add(seed) or generator(seed))
    html = page.report_page(result)
    assert seeds - {0} <= set(range(700, 706))  # Seed 0 only works out values.
    assert {700, 701, 702} <= seeds
    assert "Share of wins · 3 players, an ordinary pack" in html


def test_a_card_that_differs_is_quoted_beside_the_booklet(tmp_path):
    change = ("Deal a row of [5](width)", "Deal a row of [6](width)")
    text = Elements(report(edited_file(tmp_path, "baroness", change), played=2)[1]).text
    assert re.search("The card and the booklet disagree On the card.*row of 6.* In the booklet.*five", text)
    assert "The card says '6', but the booklet says 'five'" in text


def test_a_move_that_peeps_is_shown_where_it_first_does(tmp_path):
    html = report(matching(tmp_path, ("[face up](shown)", "[face down](shown)")))[1]
    steps = between(html.partition("peeps at a hidden card")[2], "The last steps", "</ol>")
    assert steps.count("<li") == 2  # The deal, and then the fault.
    assert "needs a card that lies hidden" in steps


def test_a_finding_quotes_another_rule_by_its_words(tied):
    game = tied[0].books[0].game()
    message = "this says 'deal', but 'onward' is not allowed"
    finding = Reporter(game).finding("wording", game.rule["follow"], message, "Mend 'onward'.")
    fault = fault_of(finding, 1, 0, game)
    assert fault.message == "This says 'deal', but “Play passes to the left” is not allowed."
    assert fault.hint == "Mend “Play passes to the left”."


@pytest.mark.slow
def test_an_endless_game_is_counted_and_told(tmp_path):
    html = report(endless_war(tmp_path))[1]
    assert "got stuck or did not end" in html
    assert "would never end" in between(html, "The last steps", "</ol>")


def test_slow_rules_lose_their_pictures_and_say_so(tied, monkeypatch):
    monkeypatch.setattr(page, "MAX_VERIFY_WORK", 1)
    html = page.report_page(tied[0])
    assert "some pictures, times and sample games are missing" in html
    assert "1 fault to mend" in html


def test_the_page_needs_nothing_else_and_is_always_the_same(tied):
    result, html = tied
    elements = Elements(html)
    ids = elements.values("id")
    assert len(ids) == len(set(ids))
    assert {link.removeprefix("#") for link in elements.values("href")} <= set(ids)
    assert not elements.values("src")
    assert set(re.findall(r"url\((\w+)", html)) == {"data"}
    assert page.report_page(result) == html


def test_users_text_stays_text(tmp_path):
    changes = [("game: Matching", f"game: M {MARKUP}"), ("to start a pile.", f"to start {MARKUP}.")]
    html = report(matching(tmp_path, *changes, ("label: pile", "label: <i>x")))[1]
    elements = Elements(html)
    assert f"M {MARKUP}" in elements.text
    assert any(MARKUP in sentence for sentence in table_data(html)["deals"][-1]["sentences"])
    assert "<i>x" not in html
    assert [tag for tag, _ in elements.tags if tag in ("img", "script")] == ["script", "script"]


@pytest.mark.parametrize("slip", [("play:", "play: ["), ("put(card, heap)", "put(card, <img>)")])
def test_a_slip_replaces_the_old_report(cardprint, tmp_path, slip):
    old = tmp_path / "report.html"
    old.write_text("<!DOCTYPE html> No faults found")
    run = cardprint("verify", matching(tmp_path, slip), "--report", old)
    html = old.read_text("utf-8")
    assert run.code == 2
    assert re.search(r"Nothing was checked.*Line \d+ of .*matching\.yaml", Elements(html).text)
    assert "No faults found" not in html
    assert "<img" not in html


def test_a_slip_is_never_written_over_the_file_that_has_it(cardprint):
    Path("rules.html").write_text("<html>: [")
    assert cardprint("verify", "./rules.html", "--report", "rules.html").code == 2
    assert Path("rules.html").read_text() == "<html>: ["


def test_a_wrong_option_leaves_the_report_alone(tmp_path):
    with pytest.raises(api.InputError):
        api.verify_game(api.load_game(matching(tmp_path)), players=9, report=tmp_path / "report.html")
    assert not (tmp_path / "report.html").exists()


def test_every_warning_has_a_title():
    assert set(WARNINGS) <= TITLES.keys()


def test_overlapping_spans_are_picked_out_once():
    assert pieces("abcdef", [(1, 3), (2, 4)]) == [("a", False), ("bcd", True), ("ef", False)]
