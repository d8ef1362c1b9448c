"""Check, play and measure one game, for its entry in the booklet."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from cardprint.common.catalogue import printing_in
from cardprint.common.parallel import count_workers, parallel_map
from cardprint.documents.booklet.content import BookGame
from cardprint.documents.booklet.entries import describe
from cardprint.documents.pack_cards.games import what_matches
from cardprint.documents.rule_cards.for_pack import for_pack
from cardprint.engine.deck import Deck
from cardprint.jobs.control import Control
from cardprint.jobs.packs import ChosenPack, usual_in_language
from cardprint.language.catalogue import is_shipped
from cardprint.language.model import Game
from cardprint.language.rulebook import Rulebook
from cardprint.language.translation.translator import Edition
from cardprint.measure.figures import figures_for
from cardprint.measure.tuning import suited
from cardprint.packs.model import Pack
from cardprint.verify.findings import Finding
from cardprint.verify.preflight import preflight, preflight_pool

MOST_WORKERS = 8


@dataclass(frozen=True)
class _Task:
    book: Rulebook
    edition: Edition
    pack: Pack | None  # For the pictures.
    deck: Deck | None = None  # None for the game's usual one.
    is_for_one_pack: bool = False

    def worded(self, game: Game) -> Game:
        game = self.edition.worded(game)
        if self.is_for_one_pack and self.pack and self.deck:
            return for_pack(game, self.deck.kind, what_matches(self.pack))
        return game


def checked_entries(
    books: Sequence[tuple[Rulebook, Edition]], chosen: ChosenPack, control: Control, *, measured: bool
) -> tuple[dict[str, BookGame], list[Finding]]:
    """By the names of their rule files, and the errors in them."""
    tasks = [_task(book, chosen, edition) for book, edition in books]
    # Only a game that has to be measured afresh takes long enough to be worth another process.
    unmeasured = [task for task in tasks if task.deck or not is_shipped(task.book.game())]
    workers = max(1, count_workers(control.workers, min(MOST_WORKERS, len(unmeasured))))
    checked = parallel_map(partial(_entry, measured), tasks, workers, "Checking the games", control.progress)
    entries, errors = {}, []
    for (entry, found), task in zip(checked, tasks, strict=True):
        entries[task.book.file] = replace(entry, pack=task.pack, language=task.edition.language)
        errors += found
    return entries, errors


def usual_entry(book: Rulebook) -> tuple[BookGame, list[Finding]]:
    """In British English, with the game's usual pack."""
    return _entry(True, _Task(book, Edition(), None))


def _task(book: Rulebook, chosen: ChosenPack, edition: Edition) -> _Task:
    if chosen.deck and chosen.deck.kind in book.panel.packs:
        return _Task(book, edition, chosen.pack, chosen.deck, is_for_one_pack=True)
    with printing_in(edition.language):
        usual = usual_in_language(book.panel.packs[0])
    return _Task(book, edition, usual.pack, usual.deck)


def _entry(measured: bool, task: _Task) -> tuple[BookGame, list[Finding]]:
    with printing_in(task.edition.language):
        return _checked_entry(task, measured)


def _checked_entry(task: _Task, measured: bool) -> tuple[BookGame, list[Finding]]:
    book, deck = task.book, task.deck
    if deck:
        book = _suited_to_pack(book, deck)
    scenes, errors, unpictured, pool = {}, [], [], preflight_pool()
    for game in book.games():
        has_pictures = not game.variant or any(rule.picture for rule in game.own_rules)
        checked = preflight(game, deck, has_pictures, pool)
        errors += checked.errors
        unpictured += [rule.id for rule in game.own_rules if rule.picture and rule.id not in checked.scenes]
        scenes[game.variant] = checked.scenes
    figures = {}
    if measured and not errors:
        figures = {variant: figures_for(book, variant, deck) for variant in scenes}
    entry = describe(book, scenes, figures, task.worded, task.edition.also_called(book))
    unmeasured = tuple(book.game(variant).title for variant, found in figures.items() if not found)
    return replace(entry, unmeasured=unmeasured, unpictured=tuple(unpictured)), errors


def _suited_to_pack(book: Rulebook, deck: Deck) -> Rulebook:
    """A rule file whose other sentences do not hold for another layout is printed as it is written."""
    tuned = suited(book, deck)
    if tuned is None or tuned is book:
        return book
    pool = preflight_pool()
    is_sound = not any(preflight(game, deck, False, pool).errors for game in tuned.games())
    return tuned if is_sound else book
