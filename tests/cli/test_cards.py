import re
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import ImageStat
from pypdf import PdfReader

from cardprint.common.files import shipped
from cardprint.documents.rule_cards.deck import games_of
from cardprint.documents.rule_cards.for_pack import for_pack
from cardprint.language.catalogue import find_rulebooks
from press.simulator import letters, photographs, texts

FRONTS = ("--format", "single", "--backs", "none")
OUTPUT = Path("output/cards.pdf")
SUIT = {
    "2♦": "Clock",
    "3♦": "Baroness",
    "4♦": "Betrothal",
    "5♦": "Fourteens",
    "6♦": "Beleaguered Castle",
    "7♦": "Patience in Threes",
    "8♦": "Patience in Threes",
    "9♦": "Aces Up",
    "10♦": "Monte Carlo",
}


def by_corner(pages):
    return {re.match(r"(10|\w) ?([♠♥♦♣])", page).expand(r"\1\2"): page for page in pages}


def own_game(name="mine.yaml", title="Mine", card=""):
    text = (shipped("rules") / "games/baroness.yaml").read_text(encoding="utf-8")
    text = text.replace("game: Baroness", f"game: {title}").replace("card: 3♦", f"card: {card}")
    Path(name).write_text(text, encoding="utf-8")
    return Path(name)


def test_the_default_is_the_diamond_suit(cardprint):
    assert cardprint("cards", *FRONTS).code == 0
    cards = by_corner(texts(OUTPUT))
    assert all(corner.endswith("♦") for corner in cards)
    for corner, title in SUIT.items():
        assert title in cards[corner]
        assert "1 player" in cards[corner]
    assert "continued on 8♦" in cards["7♦"]
    assert "continued from 7♦" in cards["8♦"]


def test_every_game_gets_a_card_with_each_of_its_brief_sentences(cardprint):
    run = cardprint("cards", "--all", *FRONTS)
    assert (run.code, run.err.count("Warning")) == (0, 1)
    assert "a pack has only 52 cards" in run.err
    pages = ["".join(page.split()).replace("\x02", "-") for page in texts(OUTPUT)]
    assert len(by_corner(pages[:52])) == 52
    for game in (game for book in find_rulebooks(None) for game in games_of(book)):
        own = "".join(page for page in pages if "".join(game.title.split()) in page)
        for section in ("start", "deal", "play", "end"):
            for _, sentence in for_pack(game, game.panel.packs[0]).card_text(section):
                assert "".join(sentence.plain.split()) in own
    words = [letter for page in letters(OUTPUT) for letter in page if letter.text.islower()]
    assert min(letter.size for letter in words) >= 6.5


def test_a_users_game_gets_a_card_and_its_title_stays_text(cardprint):
    assert cardprint("cards", own_game(title='"<b>Żółw</b> *1*"'), *FRONTS).code == 0
    assert "<b>Żółw</b> *1*" in by_corner(texts(OUTPUT))["A♣"]


def test_a_character_that_no_font_has_names_the_game(cardprint):
    run = cardprint("cards", own_game(title="Tea 茶"))
    assert run.code == 2
    assert all(words in run.err for words in ("A♣ Tea 茶", "U+8336", "--font"))


def test_a_card_whose_number_differs_from_the_booklets_is_not_printed(cardprint):
    path = own_game()
    path.write_text(path.read_text("utf-8").replace("[5](width)", "[6](width)"), "utf-8")
    run = cardprint("cards", path)
    assert (run.code, OUTPUT.exists()) == (1, False)
    assert "mine.yaml:" in run.err


def test_a_card_that_is_claimed_twice_goes_to_the_first_game(cardprint):
    run = cardprint("cards", "clock", own_game(card="2D"), *FRONTS)
    assert "Mine is on A♣, because another game has 2♦" in run.err
    assert "Clock" in by_corner(texts(OUTPUT))["2♦"]


def test_games_past_the_end_of_the_pack_are_printed_without_corners(cardprint):
    games = [own_game(f"{n}.yaml", f"Game {n}") for n in range(20)]
    run = cardprint("cards", *games, *FRONTS, "--size", "32x42mm")
    assert run.code == 0
    assert re.search("these have no rank and suit: .*Game 19", run.err)
    assert any("Game 19" in page and "continued on card 2" in page for page in texts(OUTPUT))


def test_a_variant_can_be_chosen(cardprint):
    assert cardprint("cards", "patience", "--variant", "draw-three", *FRONTS).code == 0
    assert list(by_corner(texts(OUTPUT))) == ["7♦", "8♦"]
    assert cardprint("cards", "--variant", "draw-three").code == 2


def test_the_same_input_gives_the_same_bytes(cardprint, monkeypatch):
    for seed in "12":
        monkeypatch.setenv("PYTHONHASHSEED", seed)
        program = "from cardprint.cli.app import main; main()"
        subprocess.run(
            [sys.executable, "-c", program, "cards", "clock", "--box", "-o", f"{seed}.pdf"],
            check=True,
            capture_output=True,
        )
    assert Path("1.pdf").read_bytes() == Path("2.pdf").read_bytes()


def test_low_ink_uses_less_and_outline_has_no_colour(cardprint):
    used = {}
    for ink in ("colour", "low", "outline"):
        assert cardprint("cards", "baroness", "--format", "single", "--ink", ink).code == 0
        photos = photographs(OUTPUT, 4)
        used[ink] = sum(255 - ImageStat.Stat(photo.convert("L")).mean[0] for photo in photos)
    assert max(used["low"], used["outline"]) < used["colour"] / 3
    assert all(max(colour) - min(colour) < 30 for photo in photos for _, colour in photo.getcolors(100_000))


def test_saved_paper_is_used_and_the_advice_names_it(cardprint):
    cardprint("calibrate", "--save", "--paper", "letter", "--flip", "short")
    run = cardprint("cards", "clock")
    assert all(words in run.out for words in (str(OUTPUT), "1 sheet of Letter", "short edge"))
    assert PdfReader(OUTPUT).pages[0].mediabox[2:] == [612, 792]


def test_an_unwritable_path_is_a_clear_error(cardprint):
    Path("taken").write_text("earlier")
    run = cardprint("cards", "clock", "-o", "taken/cards.pdf")
    assert (run.code, Path("taken").read_text()) == (2, "earlier")
    assert "cannot be written" in run.err


def write_template(text):
    Path("mine/cards").mkdir(parents=True)
    Path("mine/cards/card.md").write_text(text, encoding="utf-8")


def test_the_documented_theme_and_template_change_the_card(cardprint):
    page = (Path(__file__).parents[2] / "docs/themes.md").read_text(encoding="utf-8")
    theme, template, command = re.findall(r"```\w+\n(.*?)```", page, re.DOTALL)[:3]
    Path("berry.yaml").write_text(theme, encoding="utf-8")
    write_template(template)
    assert cardprint(*command.split()[1:]).code == 0
    assert "Class 3B · age 6 and up" in texts(OUTPUT)[0]
    assert photographs(OUTPUT)[1].getpixel((2 * 198, 2 * 20)) == (0x4B, 0x16, 0x40)


def test_nothing_in_a_template_is_dropped(cardprint):
    write_template(
        "Before\n\n# Late title\n\n## Bare heading\n\n## Facts\n\n| Age | {{ game.age }} |\n|--|--|\n"
    )
    assert cardprint("cards", "clock", "--templates", "mine", *FRONTS).code == 0
    assert "Before Late title Bare heading Facts Age: 5" in texts(OUTPUT)[0]


@pytest.mark.parametrize("command", ["cards", "booklet"])
def test_a_template_outside_its_folder_gets_a_warning(cardprint, command):
    write_template("# {{ game.title }}")
    Path("mine/Cover.md").write_text("# Ours")
    Path("mine/README.md").write_text("About these templates")
    run = cardprint(command, "clock", "--templates", "mine")
    assert run.code == 0
    assert "Cover.md" in run.err
    assert f"Move it into {Path('mine/booklet')}." in run.err
    assert "README" not in run.err


@pytest.mark.parametrize(
    ("stray", "cure"),
    [
        ("templates/booklet/cover.md", f"Move it into {Path('mine/booklet')}."),
        ("booklet/cover.md.txt", f"Save it as {Path('mine/booklet/cover.md')}."),
        ("Cover.md.TXT", f"Save it as {Path('mine/booklet/cover.md')}."),
    ],
)
def test_a_template_too_deep_or_saved_as_text_gets_a_warning(cardprint, stray, cure):
    write_template("# {{ game.title }}")
    path = Path("mine", stray)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("# Ours")
    Path("mine/notes.txt").write_text("Not a template")
    run = cardprint("cards", "clock", "--templates", "mine")
    assert run.code == 0
    assert run.err.count("is not used") == 1
    assert str(path) in run.err
    assert cure in run.err


@pytest.mark.parametrize("template", ["![](photo.png)", "{{ game.__class__ }}", "{{ game.titel }}"])
def test_a_bad_template_is_named(cardprint, template):
    write_template(template)
    run = cardprint("cards", "clock", "--templates", "mine")
    assert run.code == 2
    assert "card.md" in run.err
