import pytest

from cardprint.documents.pack_cards.games import playing_deck
from cardprint.documents.pack_cards.rules import chances
from cardprint.engine.deck import grouped_deck
from cardprint.jobs.booklet import checked_book
from cardprint.jobs.pack_games import books_for, try_game
from cardprint.jobs.packs import ChosenPack
from cardprint.measure.figures import figures_for
from cardprint.measure.tuning import FAIR_CHANCE, layouts_of, suited, tuned_rule, tuned_value
from cardprint.packs.load import load_pack
from edited_games import edited
from pack_samples import pack_from, ready_made_decks


def values(book, deck):
    return [tuned_value(game) for game in layouts_of(suited(book, deck))]


@pytest.mark.parametrize(
    ("shape", "expected"), [((11, 4), [8, 6]), ((9, 4), [8, 6]), ((4, 4), [4, 2]), ((5, 3), [5, 3])]
)
def test_a_layout_suits_the_pack_and_leaves_an_even_stock(tmp_path, shape, expected):
    assert values(edited(tmp_path, "happy-families-solitaire"), grouped_deck("families", *shape)) == expected


def test_a_pack_too_small_for_any_layout(tmp_path):
    assert suited(edited(tmp_path, "alphabet-solitaire"), grouped_deck("alphabet", 1, 2)) is None


def test_every_ready_made_pack_leads_with_a_layout_that_is_often_won():
    tried = 0
    for deck in ready_made_decks():
        for book in filter(layouts_of, books_for(deck)):
            tuned = suited(book, deck)
            lead = layouts_of(tuned)[0]
            assert figures_for(tuned, lead.variant, deck).wins.share >= FAIR_CHANCE
            assert tuned_value(lead) % 2 == 0
            tried += 1
    assert tried > 1


def made_up_families(folder):
    rows = [f"Family {family},Member {family}{member}" for family in range(6) for member in "abcd"]
    return pack_from(folder, "f.csv", "family,member\n" + "\n".join(rows))


@pytest.mark.parametrize("kind", ["alphabet", "families", pytest.param("made up", marks=pytest.mark.slow)])
def test_the_book_and_the_packs_card_agree(tmp_path, kind):
    pack = made_up_families(tmp_path) if kind == "made up" else load_pack(None, kind)
    deck = playing_deck(pack)
    book = next(each for each in books_for(deck) if layouts_of(each))
    chosen = ChosenPack(deck=deck, pack=pack) if kind == "made up" else None
    printed, errors = checked_book([book], chosen=chosen)
    card = try_game(book, deck)
    (easy, easy_figures), (hard, hard_figures) = card.layouts
    page = printed.games[0]
    assert not errors
    assert tuned_value(card.game) == tuned_value(easy) > tuned_value(hard)
    assert page.figures == hard_figures
    # Each sentence that gives a layout, and each chance on the card, is in the book as well.
    pages = repr(page)
    for game in (easy, hard):
        assert repr((_count_words(game), True)) in pages
    own, harder = chances(card)
    assert own.steps[0].text in pages
    assert harder.steps[0].text[-1].text.strip() in pages
    assert easy_figures.wins.share >= FAIR_CHANCE


def _count_words(game):
    rule = tuned_rule(game)
    return next(part.words for part in rule.say.parts if part.name == rule.tune)
