import io
import subprocess
import sys

import pytest
from pypdf import PdfReader

from cardprint.common.catalogue import printing_in
from cardprint.common.languages import load_language
from cardprint.documents.pack_cards.games import what_matches
from cardprint.documents.template_phrases import template_phrases
from cardprint.jobs.booklet import BookletRequest, make_booklet
from cardprint.jobs.game_pack import GamePackRequest, make_game_pack
from cardprint.jobs.ordinary_pack import OrdinaryRequest, make_ordinary_pack
from cardprint.jobs.pack_cards import PackRequest, make_pack
from cardprint.jobs.print_choices import CardChoices
from cardprint.jobs.rule_cards import CardsRequest, make_cards
from cardprint.packs.load import load_pack
from cardprint.packs.model import Pairs, Upload
from cardprint.press.options import PrintOptions
from cardprint.press.theme import theme_for
from cardprint.press.type.text import Style, wrap

FRONTS = CardChoices(backs="none")
NAMES = Upload("class.txt", b"Amelia\nAva\nAlfie\nOlivia\nOliver\nMia\nMaya\nPoppy\n")


def read(printout):
    [data] = printout.files.values()
    pdf = PdfReader(io.BytesIO(data))
    return pdf.root_object["/Lang"], " ".join(" ".join(page.extract_text() for page in pdf.pages).split())


def lines(text, code, width=70):
    with printing_in(load_language(code)):
        return [
            line.text
            for line in wrap(theme_for(PrintOptions()), text, width, Style(size=10, hyphenated=True)).lines
        ]


def test_a_long_word_is_divided_by_its_languages_patterns():
    assert lines("Les cartes immédiatement", "fr", 95) == ["Les cartes immédia-", "tement"]
    assert lines("The cards immediately", "en", 95) == ["The cards", "immediately"]


def test_a_no_break_space_holds():
    assert lines("alors crie «\u00a0Snap\u00a0!\u00a0»", "fr")[-1].split() == ["«", "Snap", "!", "»"]


def test_an_ordinary_pack_has_its_languages_indices():
    _, text = read(make_ordinary_pack(OrdinaryRequest(choices=FRONTS, language="fr")))
    assert {"V", "D", "R"} <= set(text.split())
    assert not {"J", "Q", "K"} & set(text.split())


def test_a_games_own_pack_has_its_rules_in_the_language():
    language, text = read(make_game_pack(GamePackRequest("old-maid", choices=FRONTS, language="de")))
    assert (language, "Schwarzer Peter" in text) == ("de", True)


def test_a_pack_says_what_matches_in_it():
    assert what_matches(load_pack(NAMES, "alphabet")) == "twins"
    assert what_matches(load_pack(None, "alphabet", set_name="phonics")) == "sounds"
    assert what_matches(load_pack(None, "alphabet", language="de")) is None


def test_a_templates_phrases_leave_out_its_logic():
    source = "{% if a %}\n## Scores\n\nTwo\nlines.\n| Age | {{ game.age }} |\n"
    source += "![A hand.](hand)\n![](x)\n{% endif %}\n"
    assert template_phrases(source) == ["Scores", "Two lines.", "Age", "A hand."]


@pytest.mark.slow
def test_a_pack_of_names_says_that_twins_match():
    _, text = read(make_pack(PackRequest(load_pack(NAMES, "alphabet"), choices=FRONTS)))
    assert "Twin cards match" in text
    assert "letter" not in text


@pytest.mark.slow
@pytest.mark.parametrize(
    ("pairs", "words"),
    [(Pairs.PICTURE, "A word matches its picture"), (Pairs.TRANSLATION, "its translation")],
)
def test_a_word_pack_has_rule_cards_that_are_true_of_it(pairs, words):
    table = b"word,translation\ncat,chat\ndog,chien\nsun,soleil\nfish,poisson\napple,pomme\nhouse,maison\n"
    pack = load_pack(Upload("words.csv", table), "words", pairs=pairs)
    assert words in read(make_pack(PackRequest(pack, choices=FRONTS)))[1]


@pytest.mark.slow
def test_cards_are_in_the_language_and_a_game_without_it_is_in_english():
    printout = make_cards(CardsRequest(["old-maid", "clock"], language="de", choices=FRONTS))
    language, text = read(printout)
    assert language == "de"
    assert all(words in text for words in ("Schwarzer Peter", "Nimm die D♣", "Ab 5 Jahren", "Clock", "Deal"))
    assert ["Clock" in warning.message for warning in printout.warnings] == [True]


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["alphabet", "families"])
@pytest.mark.parametrize("code", ["fr", "de", "es", "el", "ru"])
def test_a_ready_made_pack_and_its_booklet_have_no_english(kind, code):
    pack = make_pack(PackRequest(load_pack(None, kind, language=code), choices=CardChoices(format="single")))
    booklet = make_booklet(BookletRequest(pack=kind, language=code))
    for printout in (pack, booklet):
        language, text = read(printout)
        assert (language, list(printout.warnings)) == (code, [])
        assert not {"the", "and", "cards", "players", "Player", "Deal", "game"} & set(text.split())
        assert "model-translated" in printout.advice


@pytest.mark.slow
def test_an_english_pack_loads_neither_babel_nor_pyphen():
    program = (
        "import sys; from cardprint.jobs.pack_cards import *; from cardprint.packs.load import load_pack;"
        "make_pack(PackRequest(load_pack(None, 'alphabet'))); print(*sys.modules)"
    )
    loaded = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True)
    assert not {"babel", "pyphen"} & set(loaded.stdout.split())
