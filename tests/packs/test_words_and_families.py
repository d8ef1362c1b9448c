import pytest

from cardprint.common.errors import InputError
from cardprint.packs.load import load_pack
from cardprint.packs.model import MOST_CARDS, Art, Pairs
from pack_samples import names, pack_from, problems_from


@pytest.mark.parametrize(
    ("language", "line", "heading", "picked"),
    [
        ("en", "apple", "Aa", "a"),
        ("en", "X is for Fox", "Xx", "x"),
        ("en", "sh - Fish", "Sh sh", "sh"),
        ("en", "Bb: Ball", "Bb", "B"),
        ("en", "IJ = IJsbeer", "IJ ij", "IJ"),
        ("nl", "ijsbeer", "IJ ij", "ij"),
        ("fr", "E\u0301le\u0301phant", "Ee", "É"),
        ("pl", "Żółw", "Żż", "Ż"),
        ("es", "Ñandú", "Ññ", "Ñ"),
        ("de", "ß - Fuß", "ẞß", "ß"),
        ("tr", "inek", "İi", "i"),
        ("tr", "Irmak", "Iı", "I"),
        ("he", "כלב", "כ", "כ"),
    ],
)
def test_letters_and_their_cases(tmp_path, language, line, heading, picked):
    card = pack_from(tmp_path, "words.txt", line, language=language).groups[0].cards[0]
    assert (card.heading, card.name[slice(*card.picked)]) == (heading, picked)


def test_the_three_kinds_of_pair():
    def pair(pairs):
        cards = load_pack(None, "alphabet", pairs=pairs, letters="b").groups[0].cards
        return [(card.heading, card.name if card.shows_word else None, bool(card.picture)) for card in cards]

    assert pair(Pairs.SAME) == [("Bb", "Butterfly", True)] * 2
    assert pair(Pairs.CASE) == [("B", "Butterfly", True), ("b", "butterfly", True)]
    assert pair(Pairs.PICTURE) == [("Bb", None, False), ("", "Butterfly", True)]


@pytest.mark.parametrize(
    ("language", "letters", "expected"),
    [
        ("en", "Anna", "A N"),
        ("en", "Zoë-May", "Z O E M A Y"),
        ("en", "Sasha", "S A H"),
        ("en", "SH, ch,a", "Sh Ch A"),
        ("de", "Jörg", "J Ö R G"),
        ("el", "Νίκος", "Ν Ι Κ Ο Σ"),
    ],
)
def test_a_subset_of_letters(language, letters, expected):
    pack = load_pack(None, "alphabet", language=language, letters=letters)
    assert [group.name for group in pack.groups] == expected.split()


@pytest.mark.parametrize(("letters", "message"), [("Bob2", "no letter '2'"), ("", "names no letter")])
def test_letters_that_the_pack_lacks(letters, message):
    with pytest.raises(InputError, match=message):
        load_pack(None, "alphabet", letters=letters)


def test_a_picture_is_never_guessed_in_silence(tmp_path):
    pack = pack_from(tmp_path, "words.txt", "Lion\nTigers\nExtinguisher\nDolfin")
    assert [group.cards[0].picture for group in pack.groups] == [Art("lion"), Art("tiger"), None, None]
    assert [warning.line for warning in pack.warnings] == [2, 3, 4]
    assert "'fire extinguisher'" in pack.warnings[1].hint
    assert "'dolphin'" in pack.warnings[2].hint


def test_every_problem_is_reported_at_once_by_row(tmp_path):
    table = "word,letter,picture,colour\nApple,,apple.jpg\nBall,z\nCat\ncat\n,d\nEgg,,,blu\n" + "x" * 61
    assert problems_from(tmp_path, "words.csv", table) == [
        (2, "the picture 'apple.jpg' is missing"),
        (3, "'Ball' does not have the letter 'z'"),
        (5, "'cat' is given twice (first on line 4)"),
        (6, "this row has no word"),
        (7, "'blu' is not a colour"),
        (8, f"'{'x' * 30}…' is over the limit of 60 characters"),
    ]


def test_two_words_may_share_a_letter_only_if_their_cards_still_pair_off(tmp_path):
    message = "'Cow' has the same letter as 'Cat' (first on line 1)"
    assert [each.message for each in pack_from(tmp_path, "w.txt", "Cat\nCow").warnings] == [message]
    assert problems_from(tmp_path, "w.txt", "Cat\nCow", pairs=Pairs.PICTURE) == [(2, message)]


def test_the_limit_on_cards(tmp_path):
    rows = ["word,picture"] + [f"w{number},none" for number in range(MOST_CARDS // 2)]
    assert pack_from(tmp_path, "w.csv", "\n".join(rows)).size == MOST_CARDS
    assert problems_from(tmp_path, "w.csv", "\n".join([*rows, "more"])) == [
        (None, "makes 6,002 cards, and the limit is 6,000")
    ]


def test_families_get_colours_and_emblems_that_no_other_has(tmp_path):
    rows = [
        "family,member,colour,emblem",
        "Uno,Cat",
        ",Star",
        "Dos,Cow,Red,❤",
        ",Pig",
        "Fish,Shark",
        ",Seal",
    ]
    pack = pack_from(tmp_path, "f.csv", "\n".join(rows))
    assert names(pack) == [["Cat", "Star"], ["Cow", "Pig"], ["Shark", "Seal"]]
    assert len({group.colour for group in pack.groups}) == 3
    assert [group.emblem.name for group in pack.groups] == ["four-leaf-clover", "red-heart", "fish"]


def test_problems_with_families(tmp_path):
    rows = ["family,member,trade", "A,Cat,Vet", "A,Dog,Cook", "B,Cow", "B,cow", "C,Pig"]
    assert problems_from(tmp_path, "f.csv", "\n".join(rows)) == [
        (3, "the trade of 'A' is 'Cook' here, but 'Vet' on line 2"),
        (5, "'cow' is given twice (first on line 4)"),
    ]
    seven = "format: 1\nfamilies:\n- family: A\n  members: [a, b, c, d, e, f, g]"
    assert problems_from(tmp_path, "f.yaml", seven) == [(3, "the family 'A' has 7 members")]
