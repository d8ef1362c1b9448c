import re
from pathlib import Path

import pytest

from cardprint.measure import figures
from documents.booklet.samples import RULES


def show(cardprint, old="", new=""):
    Path("lucky.yaml").write_text(RULES.replace(old, new), encoding="utf-8")
    return cardprint("show", "lucky.yaml")


def test_it_gives_the_panel_the_steps_and_the_cards(cardprint):
    run = show(cardprint)
    assert run.code == 0
    assert run.out.startswith("Lucky Row\n=========")
    assert re.search(r"Rowdy scale +●●○○○ Quiet", run.out)
    assert "You win if you can see a heart, and otherwise you lose." in run.out
    assert re.search(r"The 7♥ wins\.\n +\| .*7♥", run.out)


def test_the_picture_follows_the_rule(cardprint):
    for word, count in (("three", 3), ("five", 5)):
        picture = show(cardprint, "[three]", f"[{word}]").out.split("Ready to look.\n")[1].splitlines()[0]
        assert len(re.findall("[♣♦♥♠]", picture)) == count


def test_an_error_is_reported_after_the_rules(cardprint):
    run = show(cardprint, "7♥", "7♠")
    assert run.code == 1
    assert "Lucky Row" in run.out
    assert "lucky.yaml:34" in run.err


def test_an_unknown_game_gets_a_suggestion(cardprint):
    run = cardprint("show", "napolean")
    assert run.code == 2
    assert "napoleon" in run.err


@pytest.mark.parametrize("job", ["show", "booklet", "cards"])
def test_figures_that_cost_too_much_are_not_left_out_in_silence(cardprint, monkeypatch, job):
    Path("lucky.yaml").write_text(RULES, encoding="utf-8")
    monkeypatch.setattr(figures, "MAX_MEASURING_WORK", 10)
    run = cardprint(job, "lucky.yaml")
    assert run.code == 0
    assert "no time or chances are printed for Lucky Row" in run.err


@pytest.mark.parametrize(("when", "is_lost"), [("not any(row)", True), ("all(row)", False)])
def test_a_picture_whose_moment_never_comes_is_not_left_out_in_silence(cardprint, when, is_lost):
    rules = RULES.replace("      caption: Ready", f"      when: {when}\n      caption: Ready")
    Path("lucky.yaml").write_text(rules, encoding="utf-8")
    run = cardprint("booklet", "lucky.yaml")
    assert run.code == 0
    assert ("Lucky Row has no picture for 'lay_out'" in run.err) == is_lost
