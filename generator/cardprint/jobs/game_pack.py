"""Check a game, and make the cards that its rule file declares, with its rule cards."""

from dataclasses import dataclass, field

from cardprint.common.catalogue import printing_in
from cardprint.common.errors import InputError, Problem
from cardprint.common.languages import load_language
from cardprint.common.mentions import command
from cardprint.documents.own_cards.deck import game_deck
from cardprint.documents.rule_cards.deck import games_of
from cardprint.engine.deck import PACK_TITLES, deck_for
from cardprint.jobs.card_sets import print_cards
from cardprint.jobs.control import QUIETLY, Control
from cardprint.jobs.games import GameChoice, files_of, load_game, warnings_of
from cardprint.jobs.print_choices import CardChoices
from cardprint.jobs.printout import Printout
from cardprint.jobs.translations import noted
from cardprint.language.rulebook import Rulebook
from cardprint.language.translation.translator import Edition, Translator
from cardprint.packs.warnings import summarised
from cardprint.press.theme import theme_for
from cardprint.verify.findings import Finding
from cardprint.verify.preflight import preflight, preflight_pool
from cardprint.verify.translations import errors_of


@dataclass(frozen=True)
class GamePackRequest:
    game: GameChoice
    variant: str | None = None
    with_rules: bool = True
    choices: CardChoices = field(default_factory=CardChoices)
    language: str | None = None


def make_game_pack(request: GamePackRequest, control: Control = QUIETLY) -> Printout:
    translator, book = Translator(load_language(request.language)), load_game(request.game)
    edition = translator.edition(book)
    with printing_in(edition.language):
        return noted(_print(request, book, edition, errors_of(translator), control), translator)


def _print(
    request: GamePackRequest, book: Rulebook, edition: Edition, errors: list[Finding], control: Control
) -> Printout:
    choices = request.choices
    options = choices.options()
    game, theme = book.game(request.variant), theme_for(options)
    kind = deck_for(game).kind
    if kind not in ("ordinary", "own"):
        message = f"{game.title} has no cards of its own: it is played with {PACK_TITLES[kind]}"
        raise InputError(Problem(message, hint=f"Use '{command(f'pack {kind}')}'."))
    games = [game] if request.variant or not request.with_rules else games_of(book)
    scenes, pool = {}, preflight_pool()
    with control.progress("Checking the game", len(games)) as advance:
        for each in games:  # Even with no rule cards, since the cards carry rules too.
            checked = preflight(each, pool=pool)
            scenes[edition.worded(each)] = checked.scenes
            errors += checked.errors
            advance()
    warnings = [*choices.warnings(), *warnings_of([book])]
    if errors:
        return Printout(findings=errors, warnings=warnings)
    rules = scenes if request.with_rules else {}
    deck, about_pictures = game_deck(edition.worded(game), rules, options.size, theme)
    output, about_backs = print_cards(deck, choices, theme, book.id, control.progress)
    return Printout.of(
        output, warnings + summarised(about_pictures) + about_backs, files_of([book]) + choices.inputs
    )
