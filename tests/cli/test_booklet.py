from pathlib import Path

import pypdfium2
import pytest
from PIL import ImageChops, ImageStat
from pypdf import PdfReader

from cardprint.press.options import MM
from documents.booklet.samples import RULES, page_texts

BOOKLET = Path("output/booklet.pdf")


def rule_file(old="", new=""):
    Path("lucky.yaml").write_text(RULES.replace(old, new), encoding="utf-8")
    return "lucky.yaml"


def images():
    with pypdfium2.PdfDocument(BOOKLET) as pdf:
        return [page.render(scale=0.4).to_pil().convert("RGB") for page in pdf]


def test_a_users_game_prints_beside_a_shipped_one_with_all_the_books_parts(cardprint):
    run = cardprint("booklet", rule_file(), "clock", "--title", "Żółw & Co")
    assert run.code == 0
    assert str(BOOKLET) in run.out
    texts = page_texts(BOOKLET)
    assert "Żółw & Co" in texts[0]
    assert [mark.title for mark in PdfReader(BOOKLET).outline] == [
        *("Cover", "Contents", "Which game shall we play?", "Before you begin", "Clock", "Lucky Row"),
        *("Card words", "Credits"),
    ]
    whole = " ".join(texts)
    assert "deal a row of three cards" in whole
    assert "You will win about" in whole
    assert "Somebody had to choose." in whole
    assert "Trump:" not in whole
    assert "DRAFT" not in whole


def test_an_error_names_its_sentence_and_only_a_draft_prints(cardprint):
    faulty = rule_file("7♥", "7♠")
    refused = cardprint("booklet", faulty)
    assert refused.code == 1
    assert "lucky.yaml:34" in refused.err
    assert "The 7♠ wins." in refused.err
    assert not BOOKLET.exists()
    assert cardprint("booklet", faulty, "--draft").code == 0
    texts = page_texts(BOOKLET)
    assert all("DRAFT" in text.replace(" ", "") for text in texts)
    assert "to check that they work" not in texts[-1]


@pytest.mark.parametrize(
    ("layout", "paper", "millimetres"),
    [
        ("pages", "a4", (148.5, 210)),
        ("pages", "letter", (139.7, 215.9)),
        ("pages", "legal", (177.8, 215.9)),
        ("full", "a4", (210, 297)),
        ("full", "a3", (297, 420)),
        ("fold", "letter", (279.4, 215.9)),
    ],
)
def test_pages_suit_the_layout_and_the_paper(cardprint, layout, paper, millimetres):
    assert cardprint("booklet", "clock", "--layout", layout, "--paper", paper).code == 0
    for page in PdfReader(BOOKLET).pages:
        assert (page.mediabox.width / MM, page.mediabox.height / MM) == pytest.approx(millimetres, abs=0.1)


def test_two_passes_give_fronts_and_backs_with_both_covers_on_the_first_sheet(cardprint):
    assert cardprint("booklet", "clock", "--layout", "fold", "--two-pass").code == 0
    fronts, backs = (page_texts(f"output/booklet-{side}.pdf") for side in ("fronts", "backs"))
    assert len(fronts) == len(backs)
    assert fronts[0].index("Credits") < fronts[0].index("A game for 1 player")


def test_low_ink_uses_under_half_as_much_and_outline_uses_no_colour(cardprint):
    def pages(ink, other="golf"):
        assert cardprint("booklet", "clock", other, "--ink", ink).code == 0
        return images()

    def darkness(pages):
        return sum(255 - ImageStat.Stat(page.convert("L")).mean[0] for page in pages)

    assert darkness(pages("low")) < darkness(pages("colour")) / 2
    for page in pages("outline", "alphabet-solitaire"):
        assert ImageChops.difference(page.getchannel("R"), page.getchannel("B")).getextrema()[1] < 8
    assert "OpenMoji" in page_texts(BOOKLET)[-1]


def test_a_theme_and_a_template_change_the_cover(cardprint):
    Path("theme.yaml").write_text('format: 1\ncolours: {primary: "#800080"}')
    Path("mine/booklet").mkdir(parents=True)
    Path("mine/booklet/cover.md").write_text("# {{ book.title }}\n\nFor Class 3B")
    assert cardprint("booklet", "clock", "--theme", "theme.yaml", "--templates", "mine").code == 0
    assert "For Class 3B" in page_texts(BOOKLET)[0]
    cover = images()[0]
    assert max(cover.getcolors(cover.width * cover.height))[1] == (128, 0, 128)


@pytest.mark.parametrize(("pack", "has_aces"), [("ordinary", True), ("families", False)])
def test_the_dealer_is_chosen_in_a_way_that_suits_the_books_cards(cardprint, pack, has_aces):
    assert cardprint("booklet", "snap", "pairs", "--pack", pack).code == 0
    (page,) = (text for text in page_texts(BOOKLET) if "Who deals" in text)
    assert ("aces are high" in page) == has_aces
    assert "the oldest player" in page


def test_a_custom_pack_chooses_its_games_and_appears_in_their_pictures(cardprint):
    rows = (f"Zoo{family},Pet {family}{member}" for family in "abcdefghijk" for member in "wxyz")
    Path("pets.csv").write_text("\n".join(("family,member", *rows)))
    assert cardprint("booklet", "happy-families-solitaire", "clock", "--pack", "pets.csv").code == 0
    (page,) = (text for text in page_texts(BOOKLET) if "Happy Families Solitaire WHAT" in text)
    assert "Bun" not in page
    assert "Pet " in " ".join(page_texts(BOOKLET))
    assert cardprint("booklet", "--pack", "alphabet").code == 0
    titles = str(PdfReader(BOOKLET).outline)
    assert "Alphabet Solitaire" in titles
    assert "Clock" not in titles


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["clok"], "Did you mean 'clock'"),
        (["clock", "--title", " "], "--title needs"),
        (["clock", "--title", "x" * 121], "--title needs"),
        (["clock", "--title", "猫"], "--font"),
        (["clock", "--two-pass"], "--layout fold"),
        (["clock", "--pack", "alphabet"], "none of these games is played with an Alphabet pack"),
        (["clock", "--templates", "nowhere"], "is not a folder with templates"),
        (["clock", "--templates", "mine"], "no figure called '/etc/passwd'"),
        (["clock", "-o", "output/booklet.pdf/inside.pdf"], "cannot be written"),
    ],
)
def test_bad_input_is_explained_and_leaves_the_earlier_booklet_whole(cardprint, arguments, complaint):
    Path("mine/booklet").mkdir(parents=True)
    Path("mine/booklet/welcome.md").write_text("![](/etc/passwd)")
    BOOKLET.parent.mkdir()
    BOOKLET.write_text("Earlier")
    run = cardprint("booklet", *arguments)
    assert run.code == 2
    assert complaint in run.err
    assert BOOKLET.read_text() == "Earlier"


def test_the_advice_names_a_handout_that_needs_a_second_sheet(cardprint):
    said = cardprint(
        "booklet", "cheat", "euchre", "--layout", "handout", "--text-size", "18", "-o", "a.pdf"
    ).out
    said = " ".join(said.split())
    assert "Both sides of one sheet: Cheat (pages 1 to 2)." in said
    assert "1 game will not go on one sheet without a smaller --text-size or larger --paper: Euchre" in said
