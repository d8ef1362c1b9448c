from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from cardprint.common.art import art_in, read_art
from cardprint.common.files import shipped
from cardprint.packs.catalogue import catalogue_in, emojis, theme_title, themes
from cardprint.packs.load import load_pack
from cardprint.packs.spelling import key

HERE = Path(__file__).parent
LANGUAGES = ["en", "fr", "de", "es", "el", "ru", "pl"]
DRAWN = sorted(file.stem for file in (shipped("templates") / "art" / "things").glob("*/*.svg"))


def picture_of(word, language="en", among=()):
    catalogue = catalogue_in(language).among(among)
    art = catalogue.named(word) or catalogue.likely(word)
    return art and art.name


def test_no_picture_is_suggested_for_a_first_name():
    catalogue = catalogue_in("en")
    names = (HERE / "first-names.txt").read_text(encoding="utf-8").split()
    assert len(names) > 300
    assert {name: found for name in names if (found := catalogue.suggestions(name))} == {}


@pytest.mark.parametrize(
    ("word", "picture"),
    [
        ("elefant", "elephant"),
        ("Girafe", "giraffe"),
        ("kangeroo", "kangaroo"),
        ("bananna", "banana"),
        ("rabit", "rabbit"),
        ("dolfin", "dolphin"),
        ("pengwin", "penguin"),
        ("dinosor", "sauropod"),
        ("umberella", "umbrella"),
        ("strawbery", "strawberry"),
        ("big dog", "dog"),
    ],
)
def test_a_misspelt_word_gets_a_suggestion(word, picture):
    assert catalogue_in("en").suggestions(word)[0] == picture


def test_nine_in_ten_everyday_words_find_a_picture():
    lines = (HERE / "everyday-words.txt").read_text(encoding="utf-8").splitlines()[1:]
    words = {word for line in lines for word in line.partition(":")[2].split()}
    catalogue = catalogue_in("en")
    missing = {word for word in words if not (catalogue.named(word) or catalogue.likely(word))}
    assert len(words) > 900
    assert len(missing) < len(words) / 10


@pytest.mark.parametrize(
    ("language", "words", "picture"),
    [
        ("en", ["Mum", "MOM", "mummies", "a mother"], "mother"),
        ("en", ["tap", "Taps", "faucet"], "tap"),
        ("en", ["nappy", "nappies", "diaper"], "nappy"),
        ("en", ["shelf", "shelves"], "shelf"),
        ("en", ["lunch box", "lunch-boxes"], "lunchbox"),
        ("en", ["run", "running", "runs"], "person-running"),
        ("en", ["17", "seventeen"], "keycap-17"),
        ("en", ["James", "tight", "boss", "icing", "bedding"], None),
        ("en", ["sister", "big sister", "my sister"], "sister"),
        ("fr", ["la table", "Tables"], "table"),
        ("fr", ["l’oiseau", "oiseaux"], "bird"),
        ("de", ["der Hund", "Hunde"], "dog"),
        ("es", ["mamá", "la mama"], "mother"),
        ("el", ["Τραπέζι", "ΤΡΑΠΕΖΙ", "τραπέζια"], "table"),
        ("ru", ["жёлтый", "желтый"], "yellow-paint"),
        ("pl", ["żaba", "Żaby"], "frog"),
        ("pl", ["jabłko"], "red-apple"),
    ],
)
def test_the_forms_of_a_word_find_one_picture(language, words, picture):
    assert {word: picture_of(word, language) for word in words} == dict.fromkeys(words, picture)


@pytest.mark.parametrize(
    "words",
    [
        "mum sister girl woman aunt grandma dad brother boy man uncle grandad cousin baby",
        "cup mug coffee",
        "cat kitten dog puppy sheep lamb horse pony rabbit bunny hen chicken",
        "doctor nurse coat jacket net goal ball football",
    ],
)
@settings(max_examples=5, derandomize=True, deadline=None)
@given(data=st.data())
def test_words_in_one_list_get_different_pictures_in_any_order(words, data):
    words = words.split()
    shuffled = data.draw(st.permutations(words))
    pictures = [picture_of(word, among=shuffled) for word in words]
    assert pictures == [picture_of(word, among=words) for word in words]
    assert len(set(pictures) - {None}) == len(words)


@pytest.mark.parametrize(
    ("word", "others", "alone", "picture"),
    [
        ("orange", "red green blue", "tangerine", "orange-paint"),
        ("diamond", "circle square oval", "gem-stone", "large-orange-diamond"),
        ("fly", "run jump swim", "fly", "flying"),
    ],
)
def test_a_list_decides_what_a_word_means(word, others, alone, picture):
    assert picture_of(word, among=[word, *others.split()]) == picture
    assert picture_of(word, among=[word, "egg", "bus"]) == alone


def test_a_pack_tells_cup_from_mug(tmp_path):
    (tmp_path / "words.txt").write_text("cup\nmug\n")
    pack = load_pack(tmp_path / "words.txt", "alphabet")
    assert len({group.cards[0].picture for group in pack.groups} - {None}) == 2


def test_released_names_keep_their_pictures():
    released = yaml.load((HERE / "released-picture-names.yaml").read_bytes(), yaml.CBaseLoader)
    for language, table in released.items():
        wanted = {word: name for name, words in table.items() for word in words}
        assert {word: catalogue_in(language).named(word).name for word in wanted} == wanted


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_drawing_is_named_and_no_word_is_listed_twice(language):
    catalogue = catalogue_in(language)
    named = catalogue.everyday.keys() | catalogue.second_choices.keys()
    assert named <= emojis().keys()
    assert set(DRAWN) - named <= {"whole-arm"}  # English has had another picture for 'arm' from the first.
    words = [key(word) for words in catalogue.everyday.values() for word in words]
    assert len(words) == len(set(words))
    assert len({theme_title(theme, language) for theme in themes()}) == len(themes())


def test_the_archive_holds_every_drawing_in_both_inks_and_one_theme():
    assert len(DRAWN) > 400
    assert set(DRAWN) <= emojis().keys() == set(art_in("colour")) == set(art_in("outline"))
    assert sorted(name for names in themes().values() for name in names) == sorted(emojis())
    assert read_art("outline/tap") != read_art("colour/tap")
