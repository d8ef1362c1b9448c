"""Which measurements ship with a game, and bringing them up to date."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from cardprint.engine.deck import Deck, deck_for
from cardprint.language.model import Game
from cardprint.language.rulebook import Rulebook
from cardprint.measure.figures import scaled, share_of_work
from cardprint.measure.fingerprint import fingerprint
from cardprint.measure.measurements import QUICK, THOROUGH, Budget, Measurement, first_game, measure
from cardprint.measure.pack_trials import run_trial
from cardprint.measure.stored import Stored
from cardprint.measure.tuning import fair_value, leading_game, needs_tuning, offered_layouts, with_layouts

MAIN_GAME = "game"


@dataclass(frozen=True)
class Wanted:
    label: str
    game: Game
    deck: Deck
    budget: Budget

    def find_in(self, stored: Stored) -> Measurement | None:
        """None if the rules or the engine have changed since it was measured."""
        name = fingerprint(self.game, self.deck)
        found = next((each for each in stored.measurements.values() if each.fingerprint == name), None)
        return found if found and found.first_game == first_game(self.game, self.deck) else None


def wanted_for(
    book: Rulebook, decks: Sequence[Deck], layouts: dict[str, int], budget: Budget = THOROUGH
) -> Iterator[Wanted]:
    """Each variant with the usual pack, and the layouts that a rule card offers with each of these packs."""
    for game in book.games():
        share = share_of_work(book, game.variant)
        yield Wanted(game.variant or MAIN_GAME, game, deck_for(game), scaled(budget, share))
    for name, deck in _tuned_decks(book, decks).items():
        if name in layouts:
            tuned = with_layouts(book, deck, layouts[name])
            for game in offered_layouts(tuned):
                label = f"{game.variant or MAIN_GAME} with {len(deck.rank_names)} of {len(deck.suit_names)}"
                yield Wanted(label, game, deck, scaled(QUICK, share_of_work(tuned, game.variant)))


def _tuned_decks(book: Rulebook, decks: Sequence[Deck]) -> dict[str, Deck]:
    suitable = [deck for deck in decks if deck.kind in book.panel.packs and needs_tuning(book, deck)]
    return {fingerprint(leading_game(book), deck): deck for deck in suitable}


def _to_try(book: Rulebook, decks: Sequence[Deck], layouts: dict[str, int]) -> dict[str, tuple[Game, Deck]]:
    """The game on each pack's rule card, by fingerprint."""
    games = {}
    for deck in decks:
        if deck.kind in book.panel.packs:
            lead = layouts.get(fingerprint(leading_game(book), deck))
            game = leading_game(with_layouts(book, deck, lead) if lead else book)
            games[fingerprint(game, deck)] = game, deck
    return games


def is_stale(book: Rulebook, decks: Sequence[Deck], stored: Stored) -> bool:
    if _to_try(book, decks, stored.layouts).keys() - stored.trials.keys():
        return True
    return not all(each.find_in(stored) for each in wanted_for(book, decks, stored.layouts))


def refreshed(book: Rulebook, decks: Sequence[Deck], old: Stored, budget: Budget = THOROUGH) -> Stored:
    """Whatever meets a gap is left out, and so stays stale."""
    new = Stored()
    for name, deck in _tuned_decks(book, decks).items():
        value = old.layouts.get(name) or fair_value(book, deck)
        if value:
            new.layouts[name] = value
    for name, (game, deck) in _to_try(book, decks, new.layouts).items():
        new.trials[name] = old.trials.get(name) or run_trial(game, deck)
    for each in wanted_for(book, decks, new.layouts, budget):
        measurement = each.find_in(new) or each.find_in(old) or measure(each.game, each.deck, each.budget)
        if measurement:
            new.measurements[each.label] = measurement
    return new
