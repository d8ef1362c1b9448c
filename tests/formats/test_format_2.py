"""Files as they were saved when format 2 was released. They must always open: never edit them to pass."""

import json
import shutil
from pathlib import Path

import pytest
from pypdf import PdfReader

import cardprint as api
from browsing import expect
from cardprint.press.options import Flip, Paper
from cardprint.press.settings import load_printer
from cardprint.press.theme import load_theme
from cardprint.studio.service import answer
from studio_server import running_studio

SAVED = Path(__file__).parent / "2"
RESULTS = json.loads((SAVED / "games" / "results.json").read_bytes())  # Of seed 1.


def text_of(path):
    return " ".join(" ".join(page.extract_text() for page in PdfReader(path).pages).split())


@pytest.mark.parametrize("name", RESULTS)
def test_a_rule_file_plays_the_same_game(name):
    played = api.play_game(api.load_game(SAVED / "games" / f"{name}.yaml"), seed=1)
    assert [played.outcome, list(played.winners), played.counts] == RESULTS[name]
    assert played.findings == ()


@pytest.mark.slow
@pytest.mark.parametrize("name", RESULTS)
def test_a_rule_file_prints_with_the_saved_templates(cardprint, name):
    game = SAVED / "games" / f"{name}.yaml"
    for command in ("booklet", "cards"):
        assert cardprint(command, game, "--templates", SAVED / "templates").code == 0
        assert api.load_game(game).title in text_of(f"output/{command}.pdf")


def test_a_translation_beside_its_game_still_fits_it(cardprint):
    run = cardprint("show", SAVED / "games" / "snap.yaml", "--language", "fr")
    assert (run.code, run.err) == (0, "")
    assert "cartes" in run.out


@pytest.mark.parametrize(
    ("name", "kind", "first", "last"),
    [
        ("pack-words.yaml", "words", "cat", "sheep"),
        ("pack-phonics.yaml", "alphabet", "sun", "hammer"),
        ("pack-words.txt", "words", "chat", "cochon"),
        ("pack-families.csv", "families", "Tibbles", "Percy"),
        ("studio-pack.zip", "families", "Tibbles", "Pig"),
    ],
)
def test_a_pack_has_its_cards(name, kind, first, last):
    pack = api.load_pack(SAVED / name, kind=kind)
    assert (pack.cards[0], pack.cards[-1]) == (first, last)


def test_the_studio_opens_its_saved_pack_whole():
    request = {"source": "pack.zip", "kind": "families", "language": "en"}
    files = {"pack.zip": (SAVED / "studio-pack.zip").read_bytes()}
    text, photos = answer("pack.read", json.dumps(request), files, lambda *step: None)
    pack, printing = (json.loads(text)["result"][key] for key in ("pack", "printing"))
    tibbles = pack["file"]["families"][0]["members"][0]
    assert (tibbles["focus"], tibbles["zoom"], tibbles["fact"]) == (
        "30% 60%",
        "1.5",
        "She sleeps in the sink.",
    )
    assert list(photos) == ["cat.jpg"]
    looks = {"ink": "low", "size": "bridge", "back_colour": "teal", "back_picture": "cat.jpg"}
    assert pack["choices"] == looks | {"title_on_backs": "yes"}
    switches = dict.fromkeys(("box", "sleeves", "no_rules"), True)
    assert printing == {"paper": "letter", "backs": "fold", "copies": 2} | switches


def test_the_studios_saved_pack_prints_as_it_was_saved(cardprint):
    assert cardprint("pack", "families", SAVED / "studio-pack.zip").code == 0
    assert PdfReader("output/families.pdf").pages[0].mediabox.upper_right in [(612, 792), (792, 612)]
    text = text_of("output/families.pdf")
    assert text.count("She sleeps in the sink.") >= 2 and "glue the flap" in text


def test_the_studios_saved_booklet_prints(cardprint):
    assert cardprint("booklet", "--plan", SAVED / "studio-booklet.yaml").code == 0
    text = text_of("output/booklet.pdf")
    assert all(words in text for words in ("Rainy Days", "Clock", "Top Card", "deck"))
    assert 612 in PdfReader("output/booklet.pdf").pages[0].mediabox.upper_right


def test_own_cards_open_from_their_table(cardprint):
    assert cardprint("pack", "game", SAVED / "own-cards" / "berries.yaml", "--no-rules").code == 0
    assert "throw away the whole row" in text_of("output/berries.pdf")


def test_a_file_of_deals_opens(cardprint):
    games = SAVED / "games"
    run = cardprint("solve", games / "freecell.yaml", "--deals", games / "freecell.deals", "--jobs", 1)
    assert (run.code, run.err) == (0, "")


def test_a_language_folder_opens(cardprint, monkeypatch):
    monkeypatch.setenv("CARDPRINT_LANGUAGES", str(SAVED / "languages"))
    assert cardprint("booklet", SAVED / "games" / "snap.yaml", "--language", "fr").code == 0
    assert "Notre propre édition" in text_of("output/booklet.pdf")


def test_a_theme_with_every_key_opens():
    assert load_theme(SAVED / "theme.yaml").colours.primary.hexval() == "0x7a2a5e"


def test_a_named_printer_opens():
    printer = load_printer(SAVED / "home" / "settings.yaml", "school")
    assert (printer.paper, printer.flip, printer.offset_mm) == (Paper.LETTER, Flip.SHORT, (1.5, -2))
    assert printer.scale_percent == (100, 100.6)


@pytest.mark.browser
def test_the_studio_opens_the_work_that_it_kept(browse, tmp_path):
    with running_studio(shutil.copytree(SAVED / "home", tmp_path / "home")) as studio:
        for screen, title in (("pack", "Our Pack"), ("booklet", "Rainy Days")):
            page = browse(f"{studio.address}#{screen}")
            expect(page.get_by_label("Title", exact=True)).to_have_value(title)
            expect(page.get_by_label("Printer", exact=True)).to_have_value("school")
            page.close()
        page = browse(f"{studio.address}#rules")
        expect(page.get_by_label("Your games")).to_contain_text("Top Card (mine.yaml)")
        page.close()
        page = browse(f"{studio.address}#play")
        page.get_by_text("Deal 1", exact=True).wait_for()
        page.close()
