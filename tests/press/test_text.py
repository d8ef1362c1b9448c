import struct
import unicodedata
import zlib
from dataclasses import replace

import pytest
from fontTools.feaLib.builder import addOpenTypeFeaturesFromString
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont
from fontTools.ttLib.tables.DefaultTable import DefaultTable
from hypothesis import given
from hypothesis import strategies as st
from PIL import ImageChops, ImageOps
from reportlab.lib.colors import red

from cardprint.common.errors import InputError
from cardprint.packs.spelling import first_letter
from cardprint.press.canvas import new_canvas, pdf_bytes, stamp
from cardprint.press.cards import PrintCard, PrintDeck
from cardprint.press.options import MM
from cardprint.press.pictures.photos import prepare_photo
from cardprint.press.theme import load_theme
from cardprint.press.type.text import Span, Style, draw_block, draw_line, fit_block, text_width, wrap
from press.simulator import letters, photographs, printed, texts

THEME = load_theme()
BOX = (20, 20, 150, 220)
BEH, KA, SIGN_I, ALEF, BET, APPLE = "ب", "क", "ि", "א", "ב", "苹"
FEATURES = """
languagesystem DFLT dflt; languagesystem arab dflt; languagesystem dev2 dflt;
feature init { sub beh by beh.first; } init;
feature fina { sub beh by beh.last; } fina;
"""
GLYPHS = [".notdef", "beh", "beh.first", "beh.last", "ka", "i", "alef", "bet", "apple"]


def make_font(path):
    """Every glyph is a solid square. A path that ends in .otf gets PostScript outlines."""
    is_truetype = path.suffix == ".ttf"
    builder = FontBuilder(1000, isTTF=is_truetype)
    builder.setupGlyphOrder(GLYPHS)
    names = {BEH: "beh", KA: "ka", SIGN_I: "i", ALEF: "alef", BET: "bet", APPLE: "apple"}
    builder.setupCharacterMap({ord(character): name for character, name in names.items()})
    pen = TTGlyphPen(None) if is_truetype else T2CharStringPen(1000, None)
    pen.moveTo((0, 0))
    for corner in ((0, 1000), (1000, 1000), (1000, 0)):
        pen.lineTo(corner)
    pen.closePath()
    if is_truetype:
        builder.setupGlyf(dict.fromkeys(GLYPHS, pen.glyph()))
    else:
        builder.setupCFF("Squares", {}, dict.fromkeys(GLYPHS, pen.getCharString()), {})
    builder.setupHorizontalMetrics(dict.fromkeys(GLYPHS, (1000, 0)))
    builder.setupHorizontalHeader(ascent=1000, descent=0)
    builder.setupNameTable({"familyName": "Squares", "styleName": "Regular", "psName": "Squares"})
    builder.setupOS2(fsType=0)
    builder.setupPost()
    addOpenTypeFeaturesFromString(builder.font, FEATURES)
    builder.save(path)
    return load_theme(extra_fonts=[path])


@pytest.fixture(scope="module")
def squares(tmp_path_factory):
    return make_font(tmp_path_factory.mktemp("fonts") / "squares.ttf")


def page_of(draw, theme=THEME):
    canvas = new_canvas((190, 260), theme)
    draw(canvas)
    return pdf_bytes(canvas)


def left_to_right(theme, text):
    """The names of the test font's glyphs, and any other font's text."""
    (line,) = wrap(theme, text, 1000, Style()).lines
    return [
        name
        for word, _ in line.words
        if word.text != " "
        for name in (
            [GLYPHS[glyph.number] for glyph in word.glyphs]
            if word.face.path.stem == "squares"
            else [word.text]
        )
    ]


@pytest.mark.parametrize(
    "text",
    [
        " ".join(f"word{n}" for n in range(135)),
        "\n".join(f"line {n}" for n in range(20)),
        "W" * 40,
        "Żółw éléphant Ωμέγα Жук 10♦",
        "<img src='a.png'/> &amp; (\\",
    ],
    ids=["135 words", "20 lines", "40 letters", "accents", "markup"],
)
def test_all_of_a_text_is_printed_inside_its_box(text):
    (page,) = letters(page_of(lambda canvas: draw_block(canvas, THEME, text, BOX, Style(size=14))))
    visible = [letter for letter in page if not letter.text.isspace()]
    assert "".join(letter.text for letter in visible) == "".join(text.split())
    for _, (left, bottom, right, top), size in visible:
        assert 19.5 <= left <= right <= 170.5
        assert 19.5 <= bottom <= top <= 240.5
        assert size >= 6.5


@given(st.text("aW -/\n♦éЖ\u00a0", max_size=120), st.integers(25, 200))
def test_wrapping_keeps_every_letter_within_the_width(text, width):
    block = wrap(THEME, text, width, Style())
    assert "".join("".join(line.text for line in block.lines).split()) == "".join(text.split())
    assert all(line.ems * block.size <= width + 1e-6 for line in block.lines)


def test_text_shrinks_before_a_word_is_broken():
    assert [line.text for line in fit_block(THEME, "Beleaguered", 60, 100, Style(size=20)).lines] == [
        "Beleaguered"
    ]


def test_a_line_is_drawn_as_wide_as_it_is_measured():
    text, style = "HAVE A Ваза ♦ TAH", Style("heading", 15)
    (page,) = letters(page_of(lambda canvas: draw_line(canvas, THEME, text, 10, 100, style)))
    assert page[-1].box[2] == pytest.approx(10 + text_width(THEME, text, style), abs=1)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (
            "a 苹果",
            r"the card 'Apple': no font has the character '苹' \(U\+82F9 .*\), in '苹果'\n .*fonts=.FILE",
        ),
        ("bell\a", r"no font has the character U\+0007, in 'bell'"),
        ("word " * 2000, r"the card 'Apple': 'word word .*…' does not fit, even at 6.5 pt"),
    ],
    ids=["missing", "control", "long"],
)
def test_what_cannot_be_printed_names_its_card(tmp_path, text, words):
    def front(surface):
        draw_block(surface.canvas, surface.theme, text, BOX, Style())

    with pytest.raises(InputError, match=words):
        printed(tmp_path, PrintDeck("Fruit", [PrintCard("Apple", front, front)]))
    assert not list(tmp_path.iterdir())


def test_a_word_keeps_to_one_font():
    assert {face.path.name for face in THEME.fonts.faces("Żółw", "heading")} == {"Nunito-Bold.ttf"}
    assert [face.path.stem for face in THEME.fonts.faces("a Ωμέγα", "body")] == ["Nunito-Regular"] * 2 + [
        "NotoSans-Regular"
    ] * 5


def test_separate_accents_and_invisible_characters_print_as_the_plain_text_does():
    def picture(text):
        return photographs(page_of(lambda canvas: draw_line(canvas, THEME, text, 10, 100, Style(size=20))))[0]

    assert not ImageChops.difference(
        picture(unicodedata.normalize("NFD", "é\u200b\t♥\ufe0f")), picture("é ♥")
    ).getbbox()


def test_hearts_are_red_in_any_text():
    (line,) = wrap(THEME, "Q♥♠", 100, Style()).lines
    assert [word.text for word, colour in line.words if colour == THEME.colours.red] == ["♥"]


def test_a_font_that_is_cut_short_is_named(tmp_path):
    make_font(tmp_path / "whole.ttf")
    data = (tmp_path / "whole.ttf").read_bytes()
    for length in range(0, len(data) - 300, 37):
        path = tmp_path / f"cut-{length}.ttf"
        path.write_bytes(data[:length])
        with pytest.raises(InputError, match=path.name):
            theme = load_theme(extra_fonts=[path])
            page_of(lambda canvas, theme=theme: draw_line(canvas, theme, APPLE, 0, 0, Style()), theme)


def test_arabic_joins_even_across_a_change_of_colour(squares):
    assert left_to_right(squares, BEH * 2) == ["beh.last", "beh.first"]
    assert left_to_right(squares, [Span(BEH, colour=red), Span(BEH)]) == ["beh.last", "beh.first"]
    assert left_to_right(squares, f"{BEH}\u200c{BEH}") == ["beh", "beh"]


def test_hebrew_runs_from_right_to_left_around_numbers_and_latin(squares):
    assert left_to_right(squares, f"{ALEF}{BET} 12 one two {ALEF}") == [
        "alef",
        "one",
        "two",
        "12",
        "bet",
        "alef",
    ]
    assert left_to_right(squares, f"one {ALEF} {BET} two") == ["one", "bet", "alef", "two"]


def test_a_devanagari_vowel_stands_before_its_consonant_but_is_copied_after_it(squares):
    assert left_to_right(squares, KA + SIGN_I) == ["i", "ka"]
    assert texts(
        page_of(lambda canvas: draw_line(canvas, squares, KA + SIGN_I, 10, 100, Style()), squares)
    ) == [KA + SIGN_I]


def test_chinese_wraps_between_characters(squares):
    assert [line.text for line in wrap(squares, "ab " + APPLE * 4, 36, Style()).lines] == [
        "ab " + APPLE * 2,
        APPLE * 2,
    ]


@pytest.mark.parametrize("name", ["squares.ttf", "squares.otf"])
def test_both_kinds_of_outline_reach_the_page(tmp_path, name):
    theme = make_font(tmp_path / name)
    (photo,) = photographs(
        page_of(lambda canvas: draw_line(canvas, theme, APPLE + BEH * 2, 10, 100, Style(size=30)), theme), MM
    )
    assert ImageOps.invert(photo).getbbox() == pytest.approx((10, 130, 100, 160), abs=1)


@pytest.mark.parametrize(("content", "words"), [(b"not a font", "is not a font"), (None, "cannot be read")])
def test_a_bad_font_is_named(tmp_path, content, words):
    if content:
        (tmp_path / "bad.ttf").write_bytes(content)
    with pytest.raises(InputError, match=f"bad.ttf: {words}"):
        load_theme(extra_fonts=[tmp_path / "bad.ttf"])


def test_a_stamp_is_drawn_once_and_keeps_its_gradient_and_transparency():
    calls = []

    def draw(canvas):
        def art():
            calls.append(1)
            canvas.linearGradient(0, 0, 190, 0, (red, red))
            canvas.setFillColorRGB(0, 0, 1, alpha=0.5)
            canvas.rect(0, 0, 190, 260, fill=1)

        stamp(canvas, "art", art)
        canvas.showPage()
        stamp(canvas, "art", art)

    assert [photo.getpixel((50, 50)) for photo in photographs(page_of(draw))] == [
        pytest.approx((128, 0, 128), abs=2)
    ] * 2
    assert calls == [1]


def test_brackets_keep_to_their_pair_in_right_to_left_text(squares):
    (line,) = wrap(squares, f"{ALEF} (abc) def", 1000, Style()).lines
    names = [
        word.face.shaper.glyph_to_string(glyph.number) for word, _ in line.words for glyph in word.glyphs
    ]
    (plain,) = wrap(squares, "def (abc) ", 1000, Style()).lines
    expected = [
        word.face.shaper.glyph_to_string(glyph.number) for word, _ in plain.words for glyph in word.glyphs
    ]
    assert names[: len(expected)] == expected


def test_text_that_looks_like_the_report_of_levels_is_only_text(squares):
    assert left_to_right(squares, f"levels: [Level(1)] {ALEF}{BET}") == [
        "levels:",
        "[Level(1)]",
        "bet",
        "alef",
    ]


def test_a_serbian_pack_has_the_serbian_be(tmp_path):
    def front(surface):
        draw_line(surface.canvas, surface.theme, "б", 20, 20, Style("reader", 100))

    def photo(language):
        (file,) = printed(tmp_path, replace(PrintDeck("", [PrintCard("б", front, front)]), language=language))
        assert "б" in texts(file)[0]
        return photographs(file, 1)[0]

    assert photo("sr") != photo("ru") == photo("uk")


def test_a_thai_word_is_listed_under_its_first_consonant():
    assert [first_letter(word, "th") for word in ("ไก่", "เสือ", "งู", "เ")] == ["ก", "ส", "ง", "เ"]


def test_text_in_an_svg_uses_the_extra_fonts_or_is_warned_of(squares, cardprint, tmp_path):
    text = f'<text y="9" font-size="9">{APPLE}</text>'
    (tmp_path / "a.svg").write_text(
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{text}</svg>', "utf-8"
    )
    bitmap = prepare_photo(tmp_path / "a.svg", (9, 9), None, extra_fonts=squares.fonts.extra)
    assert not bitmap.missing_characters
    assert min(zlib.decompress(bitmap.opacity or zlib.compress(b"\xff"))) > 200  # The solid square.
    (tmp_path / "words.csv").write_text("word,picture\nApple,a.svg\nBee,none")
    run = cardprint("pack", "alphabet", "words.csv", "--no-rules")
    assert run.code == 0
    assert f"no font has '{APPLE}'" in run.err


@pytest.mark.parametrize(
    ("tag", "data", "words"),
    [
        (
            "cmap",
            struct.pack(">4HI2H6I", 0, 1, 3, 10, 12, 13, 0, 28, 0, 1, 32, 2**31, 1),
            "150,000 characters",
        ),
        ("name", struct.pack(">3H", 0, 60_000, 6), "5,000 names"),
    ],
    ids=["cmap", "name"],
)
def test_a_small_font_that_describes_endless_work_is_refused(squares, tmp_path, tag, data, words):
    font = TTFont(squares.fonts.extra[0].path, lazy=False)
    font[tag] = DefaultTable(tag)
    font[tag].data = data
    font.save(tmp_path / "endless.ttf")
    with pytest.raises(InputError, match=f"endless.ttf: .*{words}"):
        load_theme(extra_fonts=[tmp_path / "endless.ttf"])


def test_a_short_word_can_be_kept_from_standing_alone_on_the_last_line():
    theme, text = load_theme(), "Lay one more card at the end of the row, whenever you like."
    width = text_width(theme, text, Style()) - 5
    last = [wrap(theme, text, width, Style(avoids_runts=each)).lines[-1].text for each in (False, True)]
    assert last == ["like.", "you like."]
