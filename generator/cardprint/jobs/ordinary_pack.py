"""Make an ordinary pack of playing cards, plain or with a game on every card."""

from dataclasses import dataclass, field

from cardprint.common.catalogue import printing_in
from cardprint.common.languages import load_language
from cardprint.documents.ordinary_pack.allotment import can_be_played
from cardprint.documents.ordinary_pack.deck import deck_of_games, plain_deck
from cardprint.documents.rule_cards.deck import games_of, summaries_of
from cardprint.documents.templating import Templates
from cardprint.jobs.card_sets import print_cards
from cardprint.jobs.control import QUIETLY, Control
from cardprint.jobs.games import list_games
from cardprint.jobs.print_choices import CardChoices
from cardprint.jobs.printout import Printout
from cardprint.jobs.rule_cards import check_for_cards
from cardprint.jobs.translations import noted
from cardprint.language.model import Game
from cardprint.language.translation.translator import Translator
from cardprint.press.theme import theme_for


@dataclass(frozen=True)
class OrdinaryRequest:
    with_rules: bool = False
    choices: CardChoices = field(default_factory=CardChoices)
    language: str | None = None


def make_ordinary_pack(request: OrdinaryRequest, control: Control = QUIETLY) -> Printout:
    translator = Translator(load_language(request.language))
    with printing_in(translator.language):
        return noted(_print(request, translator, control), translator)


def _print(request: OrdinaryRequest, translator: Translator, control: Control) -> Printout:
    choices = request.choices
    options = choices.options()
    theme = theme_for(options)
    deck = plain_deck()
    left_out: list[Game] = []
    if request.with_rules:
        books = list_games()
        games = [game for book in books for game in games_of(book) if can_be_played(game)]
        checked, errors = check_for_cards(books, games, control, translator=translator)
        if errors:
            return Printout(findings=errors, warnings=choices.warnings())
        deck, left_out = deck_of_games(summaries_of(checked, theme, Templates()), options.size, theme)
    output, about_backs = print_cards(deck, choices, theme, "ordinary", control.progress)
    if left_out:
        titles = ", ".join(game.title for game in left_out)
        output = output._replace(advice=f"{output.advice}\nThese games are in the booklet only: {titles}.")
    return Printout.of(output, choices.warnings() + about_backs, choices.inputs)
