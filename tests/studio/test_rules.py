import re
from difflib import ndiff

import pytest

from cardprint.jobs.games import RuleText, load_game
from cardprint.language.catalogue import shipped_paths
from cardprint.language.lexicon import read_words
from cardprint.studio.writing.link_words import restyled
from cardprint.verify.links import check_links
from table_client import result_of


def start(game):
    return result_of("rules.start", {"game": game})


def links_in(file):
    reading = result_of("rules.read", {"file": file})
    rules = reading["rules"] + [rule for variant in reading["variants"] for rule in variant["rules"]]
    return [(rule, part) for rule in rules for part in rule["parts"] if "link" in part]


def changed(file, rule, link, words, variant=None):
    request = {"file": file, "rule": rule, "link": link, "words": words, "variant": variant}
    return file | result_of("rules.change_link", request)


def comments(file):
    return [line for line in file["text"].splitlines() if line.lstrip().startswith("#")]


def test_a_house_rule_changes_only_the_word_and_its_repeat_on_the_card():
    file = start("snap")
    after = changed(file, "first_to", "enough", "five", "quick-snap")
    added = [line for line in ndiff(file["text"].splitlines(), after["text"].splitlines()) if line[0] == "+"]
    assert len(added) == 2
    assert "[five](enough)" in added[0]
    assert "[5](enough)" in added[1]
    assert comments(after) == comments(file) != []


def test_a_shared_sentence_is_written_into_the_file_to_be_changed():
    after = changed(start("snap"), "first_player", "side", "right")
    rule = load_game(RuleText(**after)).game().rule["first_player"]
    assert "right" in rule.say.plain
    assert "left" not in (rule.brief or rule.say).plain


@pytest.mark.slow
@pytest.mark.parametrize("game", shipped_paths())
def test_every_repeat_follows_a_changed_word(game):
    file = start(game)
    links = [(rule, part) for rule, part in links_in(file) if len(part["choices"]) > 1]
    repeats = [each for each in links if "." in each[1]["link"] and not each[1]["link"].startswith("panel")]
    for rule, part in (links[0], *repeats[:1]):
        counts_packs = re.search(rf"packs: {part['link'].split('.')[-1]}\b", file["text"])
        choices = (
            part["choices"][:4] if counts_packs else part["choices"]
        )  # Five packs pass the limit on cards.
        words = next(each for each in reversed(choices) if each != part["words"])
        after = changed(file, rule["id"], part["link"], words, rule["variant"])
        games = load_game(RuleText(**after)).games()
        assert not [
            each.message for game in games for each in check_links(game) if "this says" in each.message
        ]
        assert after["text"] != file["text"]
        assert comments(after) == comments(file)


@pytest.mark.parametrize(
    ("old", "value", "new"),
    [
        ("highest", "low", "lowest"),
        ("Seven", "12", "Twelve"),
        ("7", "two", "2"),
        ("clockwise", "right", "anticlockwise"),
        ("kings", "ace", "aces"),
        ("a king", "aces", "an ace"),
        ("third", "5", "fifth"),
    ],
)
def test_a_repeat_keeps_its_own_style(old, value, new):
    assert restyled(old, read_words(value)) == new


@pytest.mark.parametrize("words", ["banana", "hearts", "", 'x"\n- id: y', "3](other"])
def test_words_that_cannot_stand_in_a_link_are_refused(ask, words):
    request = {"file": start("snap"), "rule": "finish", "link": "count", "words": words}
    reply, _ = ask("rules.change_link", request)
    assert "fault in cardprint" not in reply["problems"][0]["message"]


def test_a_title_stays_text():
    file = start("war")
    file |= result_of("rules.change_title", {"file": file, "title": 'Gran’s "War": #1'})
    assert result_of("rules.read", {"file": file})["title"] == 'Gran’s "War": #1'


def test_an_example_can_be_taken_out():
    file = start("snap")
    after = file | result_of("rules.remove_rule", {"file": file, "rule": "turn_over_example"})
    ids = [list(load_game(RuleText(**each)).game().rule) for each in (file, after)]
    assert ids[1] == [name for name in ids[0] if name != "turn_over_example"]


def test_a_slip_is_told_with_its_line():
    file = start("war")
    file["text"] = file["text"].replace("  rowdy:", "  rowdie:")
    [slip] = result_of("rules.read", {"file": file})["slips"]
    assert "rowdie" in file["text"].splitlines()[slip["line"] - 1]


def test_a_file_with_slips_opens_but_one_that_is_not_text_does_not(ask):
    assert ask("rules.open", files={"a.yaml": b"\xef\xbb\xbfgame: [\r\n"})[0]["result"]["text"] == "game: [\n"
    assert ask("rules.open", files={"a.yaml": b"game: caf\xe9"})[0]["result"]["text"] == "game: café"
    assert "not a text file" in ask("rules.open", files={"a.yaml": b"PK\0\0"})[0]["problems"][0]["message"]
