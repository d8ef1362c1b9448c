import io
import shutil
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from cardprint.common.yaml_tree import parse_tree
from cardprint.studio.screens.pack.document import Document


def photo():
    stream = io.BytesIO()
    Image.linear_gradient("L").resize((900, 700)).convert("RGB").save(stream, "JPEG")
    return stream.getvalue()


def alphabet(*words, **choices):
    return {"kind": "alphabet", "file": {"words": list(words), "language": "en"}, "choices": choices}


def test_a_problem_is_placed_at_its_cell_and_the_other_cards_are_still_drawn(ask):
    pack = alphabet({"word": ""}, {"word": "Cat"}, {"word": "Dog", "colour": "sky-ish"}, {"word": "Zzxq"})
    result = ask("pack.check", {"pack": pack})[0]["result"]
    assert [(each["place"], each["is_error"]) for each in result["problems"]] == [
        (["words", 2, "colour"], True),
        (["words", 3, "word"], False),
    ]
    assert [group["row"] for group in result["groups"]] == [1, 3]
    pictures = ask("pack.draw", {"pack": pack, "rows": [1], "back": True, "width": 100})[1]
    assert {name: Image.open(io.BytesIO(png)).size for name, png in pictures.items()} == {
        "1/0": (100, 140),
        "back": (100, 140),
    }


def test_an_edit_changes_only_its_own_card(ask):
    def keys(word):
        pack = alphabet({"word": "Cat"}, {"word": word})
        return [group["key"] for group in ask("pack.check", {"pack": pack})[0]["result"]["groups"]]

    before, after = keys("Dog"), keys("Duck")
    assert before[0] == after[0] and before[1] != after[1]


def test_a_damaged_photo_is_reported_at_its_cell(ask):
    pack = alphabet({"word": "Cat", "picture": "cat.jpg"})
    result = ask("pack.draw", {"pack": pack, "rows": [0], "width": 50}, {"cat.jpg": b"no"})[0]["result"]
    assert result["problems"]["0"][0]["place"] == ["words", 0, "picture"]


def test_no_path_that_the_page_names_is_read(ask, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "cat.jpg").write_bytes(photo())
    (tmp_path / "mine.yaml").write_text("format: 2")
    for pack in (
        alphabet({"word": "Cat", "picture": "cat.jpg"}),
        alphabet({"word": "Cat"}, back_picture="cat.jpg"),
    ):
        assert "problems" in ask("pack.print", {"pack": pack, "choices": {"no_rules": True}})[0]
    refused = ask("booklet.book", {"games": ["mine.yaml"], "layout": "pages"})[0]
    assert "cannot be 'mine.yaml'" in refused["problems"][0]["message"]


def test_a_saved_pack_opens_whole_and_prints_as_the_command_line_does(ask, cardprint):
    cat = {"word": "Cat", "picture": "cat.jpg", "focus": "30.5% 60%", "zoom": "1.5"}
    pack, photos = alphabet(cat, {"word": "No"}, pairs="picture", ink="low"), {"cat.jpg": photo()}
    saved = ask("pack.save", {"pack": pack}, photos)[1]
    opened, files = ask("pack.read", {"source": "pack.zip", "kind": "families", "language": "fr"}, saved)
    assert (opened["result"]["pack"], files) == (pack, photos)

    Path("pack.zip").write_bytes(saved["pack.zip"])
    run = cardprint("pack", "alphabet", "pack.zip", "--no-rules")
    printed = ask("pack.print", {"pack": pack, "choices": {"no_rules": True}}, photos)[1]
    assert run.code == 0
    assert printed["alphabet.pdf"] == Path("output/alphabet.pdf").read_bytes()


@pytest.mark.parametrize(
    ("flags", "changes"),
    [
        ([], {}),
        (
            ["--ink", "colour", "--size", "poker", "--no-answer-on-back", "--back-colour", "red"],
            {"ink": "", "size": "", "answer_on_back": "", "back_colour": "red"},
        ),
    ],
)
def test_saved_choices_are_the_defaults_and_flags_override_them(ask, cardprint, flags, changes):
    choices = {"ink": "low", "size": "mini", "back_colour": "green", "back_picture": "us.jpg"}
    choices |= {"title_on_backs": "yes", "answer_on_back": "yes"}
    file = {"title": "Ours", "language": "en", "words": [{"word": "Cat"}, {"word": "Dog"}]}
    pack, photos = {"kind": "words", "file": file, "choices": choices}, {"us.jpg": photo()}
    Path("ours.zip").write_bytes(ask("pack.save", {"pack": pack}, photos)[1]["pack.zip"])
    assert cardprint("pack", "words", "ours.zip", "-o", "ours.pdf", *flags).code == 0
    wanted = {"pack": pack | {"choices": choices | changes}, "choices": {}}
    assert list(ask("pack.print", wanted, photos)[1].values()) == [Path("ours.pdf").read_bytes()]


PRINTING = {"paper": "letter", "backs": "fold", "copies": "2", "box": True, "sleeves": True, "no_rules": True}


@pytest.mark.parametrize(
    ("source", "flags", "changes"),
    [
        ("ours.zip", [], {}),
        ("ours", [], {}),
        ("ours/pack.yaml", ["--no-box"], {"box": False, "sleeves": False}),
        ("ours.zip", ["--paper", "a4", "--copies", "1"], {"paper": "a4", "copies": "1"}),
    ],
)
def test_the_paper_the_sets_and_the_box_are_saved(ask, cardprint, source, flags, changes):
    pack = alphabet({"word": "Cat"}, {"word": "Dog"})
    Path("ours.zip").write_bytes(ask("pack.save", {"pack": pack, "choices": PRINTING})[1]["pack.zip"])
    shutil.unpack_archive("ours.zip", "ours")
    assert cardprint("pack", "alphabet", source, "-o", "ours.pdf", *flags).code == 0
    printed = ask("pack.print", {"pack": pack, "choices": PRINTING | changes})[1]
    assert list(printed.values()) == [Path("ours.pdf").read_bytes()]


@pytest.mark.parametrize("line", ["choices: {inks: low}", "printing: {box: maybe}", "printing: {paper: b5}"])
def test_a_slip_in_the_saved_choices_is_placed(cardprint, line):
    Path("pack.yaml").write_text("format: 1\nwords: [Cat]\n")
    Path("studio.yaml").write_text(f"format: 1\nkind: alphabet\n{line}\n")
    assert "studio.yaml:3" in cardprint("pack", "alphabet", "pack.yaml").err


def test_an_option_overrides_a_plan_even_with_its_usual_value(cardprint):
    Path("plan.yaml").write_text("format: 1\ngames: [war]\nlayout: fold\npaper: letter\nink: low\n")
    cardprint("booklet", "--plan", "plan.yaml", "--layout", "pages", "--ink", "colour", "-o", "planned.pdf")
    cardprint("booklet", "war", "--paper", "letter", "-o", "typed.pdf")
    assert Path("planned.pdf").read_bytes() == Path("typed.pdf").read_bytes()


def test_a_hint_names_no_control_that_the_studio_lacks(ask):
    result = ask("pack.draw", {"pack": alphabet({"word": "A中"}), "rows": [0], "width": 50})[0]["result"]
    assert "the command line’s --font" in result["problems"]["0"][0]["hint"]


def test_a_small_pack_is_offered_only_the_games_and_tables_that_it_serves(ask):
    pack = alphabet({"word": "Cat"}, {"word": "Dog"}, {"word": "Egg"})
    request = {"pack": pack, "games": ["pairs", "alphabet-solitaire", "whist"]}
    pairs, solitaire, whist = ask("play.pack_tables", request)[0]["result"]["tables"]
    assert max(pairs[""]) <= 3
    assert "" not in solitaire and not whist


def test_the_table_shows_the_back_that_was_made(ask):
    pack = alphabet({"word": "Cat"}, {"word": "Dog"}, back_colour="#ff0000")
    back = Image.open(io.BytesIO(ask("play.cards", {"game": "pairs", "pack": pack})[1]["back.png"]))
    assert (255, 0, 0) in [colour for _, colour in sorted(back.convert("RGB").getcolors(10**6))[-2:]]


def test_a_saved_back_picture_is_looked_for_only_in_the_zip(ask, cardprint):
    Path("us.jpg").write_bytes(photo())
    saved = ask("pack.save", {"pack": alphabet({"word": "Cat"}, back_picture="us.jpg")})[1]
    Path("ours.zip").write_bytes(saved["pack.zip"])
    run = cardprint("pack", "alphabet", "ours.zip")
    assert run.code != 0
    assert "studio.yaml" in run.err and "us.jpg" in run.err


def test_every_starter_is_sound(ask):
    starters = ask("pack.starters")[0]["result"]["starters"]
    assert {each["pack"]["kind"] for each in starters} == {"alphabet", "families", "words"}
    for each in starters:
        result = ask("pack.check", {"pack": each["pack"]})[0]["result"]
        assert result["cards"] and not any(problem["is_error"] for problem in result["problems"])


@given(st.text(min_size=1, max_size=20))
def test_any_text_is_saved_as_it_was_typed(word):
    tree = parse_tree(Document(**alphabet({"word": word})).yaml, "pack.yaml", 10_000)
    assert tree.entries["words"].items[0].entries["word"] == word


def test_a_saved_printer_is_the_command_lines_too(ask, cardprint):
    readings = {"paper": "letter", "flip": "short", "offset": "1.5,-2", "scale": "100,100.6"}
    cardprint(
        "calibrate", "--save", "--printer", "school", *(f"--{name}={each}" for name, each in readings.items())
    )
    saved = ask("printer.save", {"name": "school", **readings})[1]
    assert saved["settings.yaml"] == Path("settings/settings.yaml").read_bytes()


@pytest.mark.slow
def test_a_booklet_keeps_the_order_that_is_asked_for(cardprint):
    from pypdf import PdfReader

    games = [
        "clock",
        "golf",
        "aces-up",
        "pyramid",
        "baroness",
        "accordion",
        "snap",
        "war",
        "pairs",
        "old-maid",
    ]
    assert cardprint("booklet", *games, "--keep-order", "--layout", "handout").code == 0
    assert "Clock" in PdfReader("output/booklet.pdf").pages[0].extract_text()


def test_an_unclear_table_gives_its_readings_to_choose_from(ask):
    request, files = (
        {"source": "list", "kind": "alphabet", "language": "en"},
        {"list": b"chat - cat\nchien - dog"},
    )
    second = ask("pack.read", request, files)[0]["result"]["readings"][1]
    pack = ask("pack.read", request | {"columns": second["columns"]}, files)[0]["result"]["pack"]
    assert pack["file"]["words"] == [{"word": "cat"}, {"word": "dog"}]
