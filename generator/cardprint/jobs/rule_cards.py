"""Check games, and make their rule cards."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from cardprint.common.catalogue import ENGLISH, printing_in
from cardprint.common.errors import InputError, Problem
from cardprint.common.languages import load_language
from cardprint.common.mentions import command, option
from cardprint.documents.rule_cards.deck import CheckedGame, games_of, rule_deck
from cardprint.documents.templating import Templates
from cardprint.jobs.card_sets import print_cards
from cardprint.jobs.control import QUIETLY, Control
from cardprint.jobs.games import (
    GameChoice,
    files_of,
    list_games,
    load_games,
    suiting,
    warnings_of,
    without_figures,
)
from cardprint.jobs.packs import usual_in_language
from cardprint.jobs.prepared import prepared_for
from cardprint.jobs.print_choices import CardChoices
from cardprint.jobs.printout import Printout
from cardprint.jobs.translations import noted
from cardprint.language.model import Game
from cardprint.language.rulebook import Rulebook
from cardprint.language.translation.translator import Edition, Translator
from cardprint.measure.figures import figures_for
from cardprint.press.theme import theme_for
from cardprint.verify.findings import Finding
from cardprint.verify.preflight import preflight, preflight_pool
from cardprint.verify.translations import errors_of


@dataclass(frozen=True)
class CardsRequest:
    """With no games, and no other way of choosing them, it is the diamond suit."""

    games: Sequence[GameChoice] = ()
    every_game: bool = False  # The shipped ones, too.
    variant: str | None = None
    templates: Path | None = None
    choices: CardChoices = field(default_factory=CardChoices)
    players: int | None = None
    age: int | None = None
    language: str | None = None
    with_times: bool = True  # Measuring a new game takes a second or two, which a preview can spare.


def make_cards(request: CardsRequest, control: Control = QUIETLY) -> Printout:
    translator = Translator(load_language(request.language))
    with printing_in(translator.language):
        return noted(_cards(request, translator, control), translator)


def _cards(request: CardsRequest, translator: Translator, control: Control) -> Printout:
    choices = request.choices
    options = choices.options()
    if request.variant and (request.every_game or len(request.games) != 1):
        hint = f"Name it: {command('cards', 'war', variant='ID')}"
        raise InputError(Problem(f"{option('variant')} needs exactly one game", hint=hint))
    theme, templates = theme_for(options), Templates(request.templates)
    is_filtered = request.players is not None or request.age is not None
    is_diamond_suit = not (request.games or request.every_game or is_filtered)
    books = list_games() if request.every_game or not request.games else []
    books, left_out = suiting(books + load_games(request.games), request.players, request.age)
    if request.variant:
        games = [books[0].game(request.variant)]
    else:
        games = [game for book in books for game in games_of(book, diamonds_only=is_diamond_suit)]
    checked, errors = check_for_cards(
        books, list(dict.fromkeys(games)), control, request.with_times, translator
    )
    if errors:
        return Printout(findings=errors, warnings=choices.warnings())
    with templates.blamed():
        deck, warnings = rule_deck(checked, options.size, theme, templates)
        output, about_backs = print_cards(deck, choices, theme, "cards", control.progress)
    if request.games and not request.every_game:
        warnings = left_out + warnings
    if request.with_times:
        warnings += without_figures([game.title for game, each in checked.items() if each.minutes is None])
    return Printout.of(
        output,
        choices.warnings() + templates.warnings + warnings_of(books) + warnings + about_backs,
        files_of(books) + choices.inputs,
    )


def check_for_cards(
    books: Sequence[Rulebook],
    games: Sequence[Game],
    control: Control,
    with_times: bool = True,
    translator: Translator | None = None,
) -> tuple[dict[Game, CheckedGame], list[Finding]]:
    """What each game's card shows, and the errors that stop it being printed."""
    by_file = {book.file: book for book in books}
    pools = {file: preflight_pool() for file in by_file}
    translator = translator or Translator(ENGLISH)
    editions = {
        file: translator.edition(by_file[file]) for file in dict.fromkeys(game.file for game in games)
    }
    checked, errors = {}, errors_of(translator)
    with control.progress("Checking the games", len(games)) as advance:
        for game in games:
            edition = editions[game.file]
            book = by_file[game.file]
            prepared = prepared_for(book) if edition == Edition() else None
            if prepared and game is book.game(game.variant):
                scenes = prepared.scenes[game.variant]
            else:
                with printing_in(edition.language):
                    deck = usual_in_language(game.panel.packs[0]).deck
                    result = preflight(game, deck, pool=pools[game.file])
                errors += result.errors
                scenes = result.scenes
            figures = figures_for(book, game.variant) if with_times and not errors else None
            checked[edition.worded(game)] = CheckedGame(scenes, figures.minutes if figures else None)
            advance()
    return checked, errors
