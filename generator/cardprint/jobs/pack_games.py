"""The games that a pack can play, each tried by the engine with that very pack."""

from dataclasses import dataclass, replace
from itertools import groupby
from math import inf

from cardprint.common.catalogue import printing_in
from cardprint.common.errors import InputError, Problem
from cardprint.common.files import shipped
from cardprint.documents.pack_cards.games import Playable, playing_deck
from cardprint.engine.deck import USUAL_DECKS, Deck
from cardprint.engine.program import compile_game
from cardprint.engine.telling.pictures import take_pictures
from cardprint.jobs.control import QUIETLY, Control
from cardprint.jobs.prepared import PackTrial, prepared_for
from cardprint.language.catalogue import find_rulebooks
from cardprint.language.model import Game
from cardprint.language.rulebook import Rulebook
from cardprint.language.translation.translator import Edition, Translator
from cardprint.measure.figures import figures_for
from cardprint.measure.rounding import Figures
from cardprint.measure.tuning import layouts_of, suited
from cardprint.packs.load import load_pack
from cardprint.packs.model import Pack
from cardprint.verify.findings import Finding
from cardprint.verify.sampling import Effort, Inspector

# `verify` tries the usual shapes of pack at length. Others are tried here, for each number of players.
USUAL_SHAPE = Effort(steps=1, most_games=1, work=inf)
OTHER_SHAPE = Effort(steps=400, most_games=40, work=inf, fewest_games=1)
# Those of the other ready-made packs, which a test tries for each number of players.
READY_MADE_SHAPES = {"alphabet": [(24, 2), (27, 2), (29, 2), (33, 2), (49, 2)], "families": [(7, 6), (8, 4)]}
FEWEST_CARDS_EACH = 2
LAYOUTS_ON_A_CARD = 2
TOO_SMALL = "the pack is too small"


@dataclass(frozen=True)
class Unplayable:
    title: str
    reason: str


def playable_games(
    pack: Pack, control: Control = QUIETLY, translator: Translator | None = None
) -> tuple[list[Playable], list[Problem]]:
    """With a warning for each game that is left out."""
    deck = playing_deck(pack)
    books = books_for(deck)
    games, warnings = [], []
    with control.progress("Checking the rules", len(books)) as advance:
        for book in books:
            edition = translator.edition(book) if translator else Edition()
            with printing_in(edition.language):
                tried = try_game(book, deck, edition)
            if isinstance(tried, Unplayable):
                message = f"{tried.title} cannot be played with this pack, so it has no rule card"
                warnings.append(Problem(f"{message}: {tried.reason}"))
            else:
                games.append(tried)
            advance()
    return games, warnings


def ready_made_decks() -> list[Deck]:
    folder = shipped("rules") / "packs"
    paths = [*sorted(folder.glob("*.yaml")), *sorted(folder.glob("sets/*.yaml"))]
    return [playing_deck(load_pack(path)) for path in paths]


def books_for(deck: Deck) -> list[Rulebook]:
    """The games that take this kind of pack, starting with those that take no other."""
    books = [book for book in find_rulebooks(None) if deck.kind in book.panel.packs]
    return sorted(books, key=lambda book: len(book.panel.packs) > 1)


def try_game(book: Rulebook, deck: Deck, edition: Edition | None = None) -> Playable | Unplayable:
    if not _tables(book, deck):
        return Unplayable(book.title, TOO_SMALL)
    tuned = suited(book, deck)
    if not tuned:
        return Unplayable(book.title, "no layout that fits on a table is won often enough")
    layouts = layouts_of(tuned)[:LAYOUTS_ON_A_CARD]
    game = layouts[0] if layouts else book.game()
    edition = edition or Edition()
    prepared = prepared_for(book) if edition == Edition() else None
    stored = next((each for each in prepared.trials if each.deck == deck), None) if prepared else None
    trial = stored or _trial(book, game, deck)
    if isinstance(trial, Unplayable):
        return trial
    worded = edition.worded
    printed = replace(worded(game), title=worded(book.game()).title, variant=None, variant_rules=())
    measured = tuple((worded(each), figures) for each, figures in _measured(tuned, layouts, deck))
    return Playable(printed, range(trial.fewest, trial.most + 1), trial.scenes, measured)


def _tables(book: Rulebook, deck: Deck) -> list[int]:
    """The numbers of players that are worth trying."""
    if len(deck.rank_names) < 2:
        return []
    return [players for players in book.panel.players if players * FEWEST_CARDS_EACH <= len(deck)]


def sound_tables(book: Rulebook, game: Game, deck: Deck) -> list[int] | Unplayable:
    """The longest run of numbers of players with which sample games go well."""
    tables = _tables(book, deck)
    if not tables:
        return Unplayable(book.title, TOO_SMALL)
    is_usual = deck.shape in (USUAL_DECKS[deck.kind].shape, *READY_MADE_SHAPES.get(deck.kind, ()))
    faults = dict.fromkeys(tables, "")
    for players in [book.panel.usual_players] if is_usual else tables:
        try:
            fault = _fault(game, players, deck, USUAL_SHAPE if is_usual else OTHER_SHAPE)
        except InputError as error:
            return Unplayable(book.title, error.problems[0].message)
        # Running out of cards depends on the number of players. Anything else, such as never ending, may not.
        if fault and (is_usual or fault.kind != "gap"):
            return Unplayable(book.title, fault.message)
        faults[players] = fault.message if fault else ""
    runs = [list(run) for is_sound, run in groupby(faults, lambda players: not faults[players]) if is_sound]
    if not runs:
        return Unplayable(book.title, faults[tables[0]])
    return max(runs, key=len)


def _trial(book: Rulebook, game: Game, deck: Deck) -> PackTrial | Unplayable:
    longest = sound_tables(book, game, deck)
    if isinstance(longest, Unplayable):
        return longest
    pictured = book.panel.usual_players if book.panel.usual_players in longest else longest[0]
    scenes = take_pictures(compile_game(game, pictured, deck, traced=True))
    return PackTrial(deck, longest[0], longest[-1], scenes)


def _measured(book: Rulebook, games: list[Game], deck: Deck) -> tuple[tuple[Game, Figures], ...]:
    measured = [(game, figures_for(book, game.variant, deck)) for game in games]
    return tuple((game, figures) for game, figures in measured if figures)


def _fault(game: Game, players: int, deck: Deck, effort: Effort) -> Finding | None:
    """Worked examples are left alone: they name cards that this pack may lack, and no rule card has them."""
    inspector = Inspector(compile_game(game, players, deck, traced=True))
    inspector.run_games("sensible", 1, effort)
    return next(iter(inspector.findings), None)
