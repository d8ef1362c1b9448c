"""The games that a pack can play, and a plain reason for each one that it cannot."""

from dataclasses import dataclass, replace

from cardprint.common.catalogue import printing_in
from cardprint.common.errors import Problem
from cardprint.documents.pack_cards.games import Playable, playing_deck
from cardprint.engine.deck import Deck, grouped_deck
from cardprint.engine.phrases import listed
from cardprint.engine.program import compile_game
from cardprint.engine.telling.pictures import take_pictures
from cardprint.jobs.control import QUIETLY, Control
from cardprint.language.catalogue import find_rulebook, shipped_paths
from cardprint.language.model import Game
from cardprint.language.rulebook import Rulebook
from cardprint.language.translation.translator import Edition, Translator
from cardprint.measure.figures import figures_for
from cardprint.measure.pack_trials import COMMON_SHAPES, tables_to_try, trial_of
from cardprint.measure.rounding import Figures
from cardprint.measure.stored import Trial, Trouble
from cardprint.measure.tuning import leading_game, offered_layouts, suited
from cardprint.packs.model import Pack

PICTURE_WORK = 4e6  # A moment that is rare with a large pack is not worth waiting for.
REASONS: dict[Trouble, str] = {
    "seldom won": "it is hardly ever won with so many cards",
    "may not end": "a game might never end with this pack",
    "rules fail": "its rules do not work with this pack",
}


@dataclass(frozen=True)
class Unplayable:
    book: Rulebook
    trouble: Trouble


def playable_games(
    pack: Pack, control: Control = QUIETLY, translator: Translator | None = None
) -> tuple[list[Playable], list[Problem]]:
    """With warnings about the games that are left out."""
    deck = playing_deck(pack)
    books = books_for(deck)
    games, left_out = [], []
    with control.progress("Checking the rules", len(books)) as advance:
        for book in books:
            edition = translator.edition(book) if translator else Edition()
            with printing_in(edition.language):
                tried = try_game(book, deck, edition)
            if isinstance(tried, Unplayable):
                left_out.append(tried)
            else:
                games.append(tried)
            advance()
    return games, _warnings(left_out, deck)


def books_for(deck: Deck) -> list[Rulebook]:
    """The games that take this kind of pack, starting with those that take no other."""
    # Reading every rule file is slow, and a game that takes a pack has to name it.
    words = f"{deck.kind} pack".encode()
    naming_it = [name for name, path in shipped_paths().items() if words in path.read_bytes().lower()]
    books = [book for book in map(find_rulebook, naming_it) if deck.kind in book.panel.packs]
    return sorted(books, key=lambda book: len(book.panel.packs) > 1)


def try_game(book: Rulebook, deck: Deck, edition: Edition | None = None) -> Playable | Unplayable:
    tuned, trial = _tried(book, deck)
    if trial.trouble:
        return Unplayable(book, trial.trouble)
    game, players = leading_game(tuned), trial.players
    pictured = book.panel.usual_players if book.panel.usual_players in players else players[0]
    scenes = take_pictures(compile_game(game, pictured, deck, traced=True), PICTURE_WORK, for_card=True)
    worded = (edition or Edition()).worded
    printed = replace(worded(game), title=worded(book.game()).title, variant=None, variant_rules=())
    measured = tuple((worded(each), figures) for each, figures in _measured(tuned, deck))
    return Playable(printed, players, scenes, measured)


def _tried(book: Rulebook, deck: Deck) -> tuple[Rulebook, Trial]:
    """With the rules as they are suited to this pack."""
    if not tables_to_try(book.game(), deck):
        return book, Trial(trouble="too few cards")
    tuned = suited(book, deck)
    if not tuned:
        return book, Trial(trouble="seldom won")
    return tuned, trial_of(leading_game(tuned), deck)


def _measured(book: Rulebook, deck: Deck) -> list[tuple[Game, Figures]]:
    measured = [(game, figures_for(book, game.variant, deck)) for game in offered_layouts(book)]
    return [(game, figures) for game, figures in measured if figures]


def _warnings(left_out: list[Unplayable], deck: Deck) -> list[Problem]:
    warnings = [
        Problem(f"{each.book.title} has no rule card, because {REASONS[each.trouble]}")
        for each in left_out
        if each.trouble in REASONS
    ]
    books = [each.book for each in left_out if each.trouble == "too few cards"]
    if not books:
        return warnings
    lack = "it has no rule card" if len(books) == 1 else "they have no rule cards"
    message = f"the pack is too small for {listed([book.title for book in books])}, so {lack}"
    fewest = _fewest_groups(books, deck)
    groups = "pairs" if deck.kind == "alphabet" else "families"
    hint = f"It would need {fewest} {groups}, and has {len(deck.rank_names)}." if fewest else None
    return [Problem(message, hint=hint), *warnings]


def _fewest_groups(books: list[Rulebook], deck: Deck) -> int | None:
    """In a larger pack of the same sort, with enough cards for all these games."""
    for groups, members in COMMON_SHAPES[deck.kind]:
        if members == len(deck.suit_names) and groups > len(deck.rank_names):
            larger = grouped_deck(deck.kind, groups, members)
            if all(_tried(book, larger)[1].trouble != "too few cards" for book in books):
                return groups
    return None
