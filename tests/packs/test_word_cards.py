import pytest

from cardprint.common.errors import InputError
from cardprint.packs.model import Pairs
from cardprint.packs.warnings import Concern
from pack_samples import names, typed

CLASS = "Amelia\nRose\nOluwaseun\nDaisy\nRobin\nViolet\nHarry B"
FRENCH = "chat - cat\nlune - moon\nun - one"


def pictures(pack):
    return [card.picture and card.picture.name for group in pack.groups for card in group.cards]


@pytest.mark.parametrize(
    "text",
    [
        CLASS,
        "Rose, Daisy, Robin, Violet",
        "Rose,Jones\nAmelia,Okoro",
        "First name,Surname\nApple,Martin\nRose,Smith",
    ],
)
def test_names_get_no_pictures_unless_asked(text):
    pack = typed(text, "words")
    assert not any(pictures(pack))
    assert "taken for names" in pack.reading
    assert "rose" in pictures(typed(text, "words", pictures=True))


@pytest.mark.parametrize("text", ["Rose\nDaisy\nTulip\nSunflower", "rose\nsaid\nwas\nthe"])
def test_a_rose_among_other_words_is_a_flower(text):
    pack = typed(text, "words")
    assert (pictures(pack)[0], pack.warnings) == ("rose", ())
    assert not any(pictures(typed(text, "words", pictures=False)))


def test_every_child_on_a_register_gets_a_card():
    text = "Surname,First name\nBell,Harry\nTate,Harry\nSmith,Ava\nShah,Ava\nOkoro,Mia"
    assert names(typed(text, "words")) == [["Harry B"], ["Harry T"], ["Ava Smith"], ["Ava Shah"], ["Mia"]]
    pack = typed("Ava\nMia\nAva", "words")
    assert (pack.size, [each.kind for each in pack.warnings]) == (3, [Concern.REPEATED])
    with pytest.raises(InputError, match="'Ava' is given twice"):
        typed("Ava\nMia\nAva", "words", pairs=Pairs.SAME)


@pytest.mark.parametrize("pairs", [Pairs.SAME, Pairs.PICTURE, Pairs.TRANSLATION])
def test_colour_does_not_show_which_cards_match(pairs):
    pack = typed(FRENCH, "words", pairs=pairs)
    assert len({tuple(card.colour or group.colour for card in group.cards) for group in pack.groups}) == 1
    assert pack.size == 6


def test_the_question_does_not_show_its_answer():
    question, answer = typed(FRENCH, "words", pairs=Pairs.TRANSLATION).groups[0].cards
    assert (question.name, question.shows_picture, question.translation) == ("chat", False, "")
    assert (answer.name, answer.picture.name) == ("cat", "cat")
    question, answer = typed("cat\ndog", "words", pairs=Pairs.PICTURE).groups[0].cards
    assert (question.picture, answer.shows_word, answer.picture.name) == (None, False, "cat")


@pytest.mark.parametrize("pairs", [Pairs.NONE, Pairs.TRANSLATION])
def test_the_answer_may_go_on_the_back(pairs):
    (card,) = typed(FRENCH, "words", pairs=pairs, answer_on_back=True).groups[1].cards
    assert (card.name, card.picture, card.answer.name) == ("lune", None, "moon")


def test_two_words_share_a_picture_only_with_a_warning():
    pack = typed("cup\nmug", "words", pairs=Pairs.PICTURE)
    assert (len(set(filter(None, pictures(pack)))), pack.warnings) == (2, ())
    for kind in ("words", "alphabet"):
        (warning,) = typed("word,picture\nHound,dog\nDog,", kind).warnings
        assert warning.message == "'Dog' has the same picture as 'Hound' (first on line 2)"


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        ("cat\ndog", {"pairs": Pairs.TRANSLATION}, "has no translations"),
        (
            "word,translation\nchat,cat\nlune,",
            {"pairs": Pairs.TRANSLATION},
            ":3:1: 'lune' has no translation",
        ),
        ("cat", {"pairs": Pairs.PICTURE, "pictures": False}, "cannot go with pictures=False"),
        ("cat", {"pairs": Pairs.SAME, "answer_on_back": True}, "cannot go with answer_on_back"),
        ("cat", {"pairs": Pairs.CASE}, "cannot be 'case'"),
        ("said\nwas", {"answer_on_back": True}, "no answer to put on the backs"),
        ("cat", {"letters": "c"}, "only for the Alphabet pack"),
    ],
)
def test_what_cannot_be_done(text, options, message):
    with pytest.raises(InputError, match=message):
        typed(text, "words", **options)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Apple, Bee and Cat", ["Apple", "Bee", "Cat"]),
        ("Apple, Bee, and Cat.", ["Apple", "Bee", "Cat"]),
        ("Apfel, Biene und Katze", ["Apfel", "Biene", "Katze"]),
        (
            "fish and chips, salt and pepper, rock and roll",
            ["fish and chips", "salt and pepper", "rock and roll"],
        ),
        ("1.Apple 2.Bee", ["Apple", "Bee"]),
        ("1) Apple 2) Ice cream 3) Cat", ["Apple", "Ice cream", "Cat"]),
        ("1. Apple 2. Bee\n3. Cat 4. Dog", ["Apple", "Bee", "Cat", "Dog"]),
        ("• Apple • Bee", ["Apple", "Bee"]),
        ("-ing\n-ed\n-ful", ["-ing", "-ed", "-ful"]),
        ("-ing, -ed, -ly", ["-ing", "-ed", "-ly"]),
        ("-at\n-ig\n-op", ["-at", "-ig", "-op"]),
        ("-said\n-was\n-the", ["said", "was", "the"]),
    ],
)
@pytest.mark.parametrize("kind", ["alphabet", "words"])
def test_lists_as_people_type_them(text, words, kind):
    assert [group.cards[0].name for group in typed(text, kind).groups] == words


@pytest.mark.parametrize(
    ("text", "translations"),
    [
        ("English,Picture\ncat,\ndog,poodle", ["", ""]),
        ("English,French,Picture\ncat,chat,\ndog,chien,poodle", ["chat", "chien"]),
    ],
)
def test_languages_beside_a_picture_column_are_headings(text, translations):
    pack = typed(text, "words", "words.csv")
    assert [card.name for card in pack.sides] == ["cat", "dog"]
    assert [card.translation for card in pack.sides] == translations
    assert pictures(pack) == ["cat", "poodle"]


def test_a_heading_is_not_printed_when_the_column_of_words_is_missing():
    with pytest.raises(InputError, match="which column holds the words"):
        typed("translation,picture\nchat,\npomme,green-apple", "words", "words.csv")


def test_picture_may_itself_be_a_word_to_translate():
    pack = typed("picture,image\nhouse,maison\ndog,chien", "words", "words.csv")
    assert [card.name for card in pack.sides] == ["picture", "house", "dog"]
