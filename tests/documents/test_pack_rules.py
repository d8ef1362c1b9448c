import pytest

from cardprint.documents.pack_cards.deck import pack_deck
from cardprint.documents.pack_cards.games import playing_deck
from cardprint.documents.pack_cards.rules import chances
from cardprint.engine.deck import grouped_deck
from cardprint.jobs.pack_cards import PackRequest, make_pack
from cardprint.jobs.pack_games import Unplayable, books_for, playable_games, try_game
from cardprint.language.catalogue import find_rulebook, find_rulebooks
from cardprint.measure import figures, pack_trials, tuning
from cardprint.measure.fingerprint import fingerprint
from cardprint.measure.stored import shipped_trials
from cardprint.packs.load import load_pack
from cardprint.press.options import PrintOptions
from cardprint.press.theme import load_theme
from pack_samples import pack_from


def tried(game, kind, groups, size):
    return try_game(find_rulebook(game), grouped_deck(kind, groups, size))


def printed(playable):
    texts = {section.heading: section.steps[0].text for section in chances(playable)}
    return {
        key: text if isinstance(text, str) else "".join(span.text for span in text)
        for key, text in texts.items()
    }


def test_a_card_offers_only_the_numbers_of_players_that_the_pack_can_deal_to():
    assert tried("go-fish", "families", 11, 4).players == range(2, 7)
    assert tried("go-fish", "families", 4, 4).players == range(2, 4)  # Four players would need 20 cards.


@pytest.mark.parametrize(
    ("game", "shape", "reason"),
    [
        ("go-fish", ("alphabet", 3, 2), "too few cards"),
        ("snap", ("alphabet", 1, 2), "too few cards"),
        ("old-maid", ("families", 4, 3), "may not end"),  # A card of every family would be left over.
    ],
)
def test_a_game_that_does_not_work_with_the_pack_is_left_out(game, shape, reason):
    result = tried(game, *shape)
    assert isinstance(result, Unplayable)
    assert result.trouble == reason


@pytest.mark.parametrize(
    ("words", "message", "hint"),
    [
        (4, "the pack is too small for Go Fish, so it has no rule card", "It would need 7 pairs, and has 4."),
        (
            1,
            "the pack is too small for Alphabet Solitaire, Snap, Old Maid, Pairs and Go Fish, "
            "so they have no rule cards",
            "It would need 7 pairs, and has 1.",
        ),
    ],
)
def test_a_small_pack_gets_one_plain_warning(tmp_path, words, message, hint):
    pack = pack_from(tmp_path, "w.txt", "\n".join(["ant", "bed", "cat", "dog"][:words]))
    assert [(each.message, each.hint) for each in playable_games(pack)[1]] == [(message, hint)]


def test_a_common_shape_is_neither_tried_nor_measured_again(monkeypatch):
    for module, name in ((pack_trials, "run_trial"), (tuning, "fair_value"), (figures, "measure")):
        monkeypatch.delattr(module, name)
    for deck in (grouped_deck("alphabet", 31, 2), grouped_deck("families", 5, 6)):
        assert all(try_game(book, deck).players for book in books_for(deck))


@pytest.mark.parametrize("one_shape_in", [200, pytest.param(9, marks=pytest.mark.slow)])
def test_what_is_stored_is_what_the_engine_finds(one_shape_in):
    for deck in pack_trials.common_decks()[3::one_shape_in]:
        for book in books_for(deck):
            game = tuning.leading_game(tuning.suited(book, deck))
            assert shipped_trials()[fingerprint(game, deck)] == pack_trials.run_trial(game, deck)


@pytest.mark.parametrize("kind", ["alphabet", "families"])
def test_every_game_that_takes_the_pack_is_found(kind):
    taking_it = {book.id for book in find_rulebooks(None) if kind in book.panel.packs}
    assert {book.id for book in books_for(grouped_deck(kind, 4, 2))} == taking_it


def test_a_harder_layout_is_not_offered_if_it_would_not_fill_a_row():
    assert list(printed(tried("alphabet-solitaire", "alphabet", 5, 2))) == ["With this pack"]


def test_play_tells_apart_members_who_share_a_name(tmp_path):
    pack = pack_from(tmp_path, "f.csv", "family,member\nAli,Dad\nAli,Sam\nLee,Dad\nLee,Kim")
    assert tuple(card.name for card in playing_deck(pack).cards) == ("Dad (Ali)", "Sam", "Dad (Lee)", "Kim")


def test_a_solitaire_leads_with_a_layout_that_can_be_won():
    playable = tried("happy-families-solitaire", "families", 11, 4)
    sections = printed(playable)
    assert playable.game.title == "Happy Families Solitaire"
    assert "Lay out 8 cards" in playable.game.rule["lay_out"].brief.plain
    assert sections["With this pack"] == "You will win about 1 game in 3."
    assert "Lay out 6 cards" in sections["For a harder game"]


def test_a_pack_too_small_for_the_traditional_layout_has_its_own():
    playable = tried("alphabet-solitaire", "alphabet", 3, 2)
    assert "Lay out 4 cards" in playable.game.rule["lay_out"].brief.plain
    assert printed(playable)["With this pack"] == "You will win nearly every game."


def test_the_packs_own_games_come_first_with_backs_of_their_own():
    pack = load_pack(None, "families")
    games, warnings = playable_games(pack)
    deck, _ = pack_deck(pack, PrintOptions().size, load_theme(), games)
    assert [card.name for card in deck.cards[44:46]] == ["Happy Families", "Happy Families Solitaire"]
    assert {card.back for card in deck.cards[:44]}.isdisjoint(card.back for card in deck.cards[44:])
    assert warnings == []


def test_a_pack_too_large_to_check_has_no_rule_cards_and_says_so(tmp_path):
    pack = pack_from(tmp_path, "w.csv", "word,picture\n" + "".join(f"w{n},none\n" for n in range(128)))
    printout = make_pack(PackRequest(pack))
    assert printout.advice.startswith("256 cards")
    assert "no rule cards" in printout.warnings[-1].message
