"""The booklet of every shipped game."""

import re
from io import BytesIO

import pypdfium2
import pytest
from pypdf import PdfReader

from cardprint.documents.booklet.compose import compose
from cardprint.documents.booklet.entries import emblems
from cardprint.documents.booklet.handouts import handouts
from cardprint.documents.booklet.render import render
from cardprint.documents.templating import Templates
from cardprint.jobs.booklet import checked_book
from cardprint.language.catalogue import find_rulebooks
from cardprint.press.canvas import new_canvas
from cardprint.press.options import MM, Paper
from cardprint.press.pictures.drawing import draw_art
from cardprint.press.theme import load_theme
from documents.booklet.samples import A5, page_texts

SIZES = {
    "a5": A5,
    "half letter": (Paper.LETTER.size.height / 2, Paper.LETTER.size.width),
    "a4": Paper.A4.size,
    "letter": Paper.LETTER.size,
}


@pytest.fixture(scope="module")
def book():
    book, errors = checked_book(find_rulebooks(None))
    assert not errors
    return book


@pytest.fixture(scope="module")
def pages(book):
    return compose(book, load_theme(), Templates(), A5, folded=False)


@pytest.fixture(scope="module")
def pdf(book, pages):
    return render(book, pages)


def squeezed(text):
    return "".join(character for character in str(text) if character.isalnum())


def test_every_game_has_a_diagram_a_time_and_an_emblem(book):
    for game in book.games:
        assert any(not picture.is_example for picture in game.pictures), game.id
        assert game.how_long, game.id
        assert game.emblem, game.id
        assert bool(game.odds) == (game.most == 1), game.id


def test_every_picture_that_a_rule_file_asks_for_is_drawn(book):
    drawn = {game.id: {picture.name for picture in game.pictures} for game in book.games}
    for rulebook in find_rulebooks(None):
        asked = {f"picture.{rule.id}" for rule in rulebook.game().rules if rule.picture}
        assert asked <= drawn[rulebook.id], rulebook.id


def test_every_emblem_can_be_drawn_in_colour_and_in_outline():
    canvas = new_canvas(A5, load_theme())
    for name in emblems().values():
        for outline in (False, True):
            draw_art(canvas, name, 0, 0, 10, outline=outline)
        assert canvas.hasForm(f"outline-{name}")


def test_every_sentence_and_note_of_every_rule_file_is_printed_but_no_ruling(book):
    for rulebook in find_rulebooks(None):
        (game,) = (game for game in book.games if game.id == rulebook.id)
        passages = [passage.text for section in game.sections for passage in section.passages]
        text = " ".join(map(str, [*passages, *(picture.caption for picture in game.pictures)]))
        for variant in rulebook.games():
            printed = [rule for rule in variant.rules if not rule.example or rule.example.printed]
            starts = {rule.id: rule.say.plain.split("{")[0] for rule in printed}
            assert [name for name, start in starts.items() if start not in text] == []
            assert [rule.id for rule in variant.rules if rule.note and rule.note not in text] == []
            assert [rule.id for rule in variant.rules if rule.ruling and rule.ruling in text] == []


def test_every_caption_and_the_start_of_every_paragraph_reach_the_page(book, pdf):
    text = squeezed("".join(page_texts(pdf)))
    for game in book.games:
        starts = [str(passage.text)[:50] for section in game.sections for passage in section.passages]
        wanted = [*starts, *(picture.caption for picture in game.pictures), game.odds, game.how_long]
        assert [str(words) for words in wanted if squeezed(words) not in text] == []


def test_no_page_inside_the_covers_speaks_of_how_the_rules_were_checked(pdf):
    inside = " ".join(page_texts(pdf)[:-1])
    assert re.findall(r"(?i)trial games?|\bprograms?\b|rule books?|published odds|\{\w+\}", inside) == []


def test_bookmarks_and_the_contents_give_each_games_true_page(book, pdf):
    reader, texts = PdfReader(BytesIO(pdf)), page_texts(pdf)
    marks = [mark for level in reader.outline if isinstance(level, list) for mark in level]
    assert sorted(mark.title for mark in marks) == sorted(game.title for game in book.games)
    contents = " ".join(texts[1:4]) + " "
    for mark in marks:
        index = reader.get_destination_page_number(mark)
        assert squeezed(mark.title) in squeezed(texts[index].split("WHAT TO EXPECT")[0])
        assert f"{mark.title} {index + 1} " in contents


@pytest.mark.parametrize(
    "size", [pytest.param(size, marks=() if size == "a5" else pytest.mark.slow) for size in SIZES]
)
def test_each_game_faces_its_first_picture_on_pages_that_are_well_filled(book, pages, size):
    if size != "a5":
        pages = compose(book, load_theme(), Templates(), SIZES[size], folded=False)
    for game in book.games:
        own = {folio: page for folio, page in enumerate(pages, 1) if page.game == game.id}
        first_picture = min(folio for folio, page in own.items() if page.card)
        assert min(own) // 2 == first_picture // 2, game.id
        assert len(own) > 2 or min(own) // 2 == max(own) // 2, game.id
        assert all(0.5 < page.fullness <= 1 for page in own.values()), game.id
        assert all(page.box.height <= page.design.height + 0.01 for page in own.values()), game.id


def test_no_page_ends_with_a_heading_and_its_first_step_alone(pages, pdf):
    texts = [text for page, text in zip(pages, page_texts(pdf), strict=True) if page.game]
    endings = [text.partition(" Playing 1 ")[2] for text in texts]
    assert sum(map(bool, endings)) > 20
    assert [each for each in endings if 0 < len(each) < 170] == []


def test_each_long_opening_part_has_a_spread_to_itself(pdf):
    texts = page_texts(pdf)
    for index, title in ((1, "Contents"), (3, "Which game shall we play?"), (5, "Before you begin")):
        assert texts[index].startswith(title)


def test_partners_share_a_row_of_the_score_table(book):
    teams = {game.id: game.teams for game in book.games if game.teams}
    assert teams == {"whist": 2, "euchre": 2, "spades": 2}


@pytest.mark.slow
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_every_handout_is_one_side(book, paper):
    sheets = handouts(book, load_theme(), Templates(), SIZES[paper])
    assert [sides[0].game for sides in sheets if len(sides) > 1] == []


def test_no_ink_lies_where_a_home_printer_cannot_reach(pdf):
    with pypdfium2.PdfDocument(pdf) as document:
        for page in document:
            image = page.render(scale=0.5, grayscale=True).to_pil().convert("L")
            left, top, right, bottom = image.point(lambda level: level < 250).getbbox()
            assert min(left, top, image.width - right, image.height - bottom) >= 5 * MM * 0.5


def test_every_font_is_embedded(pdf):
    fonts = PdfReader(BytesIO(pdf)).pages[0]["/Resources"]["/Font"].values()
    assert fonts
    assert all("/FontFile2" in font.get_object()["/FontDescriptor"] for font in fonts)
