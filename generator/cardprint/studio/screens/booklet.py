"""Make a booklet, or the same games' rule cards."""

from dataclasses import asdict
from math import isfinite

from cardprint.common.errors import one_of
from cardprint.common.languages import available
from cardprint.common.mentions import option
from cardprint.documents.booklet.entries import emblems
from cardprint.engine.deck import deck_for
from cardprint.jobs.booklet import BookletRequest, make_booklet
from cardprint.jobs.booklet_plan import BookletPlan, parse_plan
from cardprint.jobs.games import GameChoice, RuleText, list_games
from cardprint.jobs.print_choices import CardChoices, PageChoices
from cardprint.jobs.rule_cards import CardsRequest, make_cards
from cardprint.language.catalogue import chapters
from cardprint.language.player_counts import counts_in_words
from cardprint.language.rulebook import Rulebook
from cardprint.measure.figures import figures_of
from cardprint.measure.fingerprint import fingerprint
from cardprint.measure.phrases import short_time_phrase
from cardprint.measure.stored import shipped_measurements
from cardprint.studio.calls import Call, Json, Reply
from cardprint.studio.screens.shared import print_choices, printout_reply, shipped_game


def games(call: Call) -> Reply:
    """The shipped games, in the order of the book."""
    return Reply({"games": [_game_json(book) for book in list_games()], "languages": available()})


def _game_json(book: Rulebook) -> Json:
    game = book.game()
    stored = shipped_measurements().get(fingerprint(game, deck_for(game)))  # Measuring would take seconds.
    figures = figures_of(stored, book.panel.age) if stored else None
    return {
        "id": book.id,
        "title": book.title,
        "about": book.panel.expect.plain,
        "chapter": next((chapter.title for chapter in chapters() if book.id in chapter.games), "More games"),
        "emblem": emblems().get(book.id),
        "players": list(book.panel.players),
        "players_text": counts_in_words(book.panel.players),
        "age": book.panel.age,
        "minutes": figures.minutes if figures and isfinite(figures.minutes) else None,
        "time_text": short_time_phrase(figures.minutes) if figures else "",
    }


def _chosen_games(call: Call) -> list[GameChoice]:
    """Each is a shipped game's id, or the name and text of a rule file."""
    return [
        shipped_game(each) if isinstance(each, str) else RuleText(**each) for each in call.request["games"]
    ]


def _language(call: Call) -> str:
    return one_of(call.request.get("language", "en"), available(), option("language"))


def book(call: Call) -> Reply:
    asked = call.request
    request = BookletRequest(
        _chosen_games(call),
        asked.get("title", "").strip() or None,
        asked["layout"],
        choices=PageChoices(**print_choices(call, "two_pass")),
        text_size=asked.get("text_size"),
        language=_language(call),
        keep_order=asked.get("keep_order", False),
    )
    return printout_reply(make_booklet(request, call.control))


def cards(call: Call) -> Reply:
    """With `singly`, a page for each card, to look at."""
    if call.request.get("singly"):
        choices = CardChoices(**print_choices(call, "size"), format="single", backs="none", bleed="0")
    else:
        choices = CardChoices(**print_choices(call, "size", "backs", "box", "two_pass"))
    request = CardsRequest(_chosen_games(call), choices=choices, language=_language(call))
    return printout_reply(make_cards(request, call.control))


def save(call: Call) -> Reply:
    asked = call.request
    plan = BookletPlan(
        "1",
        [each if isinstance(each, str) else RuleText(**each) for each in asked["games"]],
        asked["title"].strip(),
        **{name: asked[name] for name in ("layout", "text_size", "language", "keep_order")},
        **{name: asked.get("choices", {}).get(name) for name in ("paper", "ink")},
    )
    return Reply({}, {"booklet.yaml": plan.saved()})


def read(call: Call) -> Reply:
    [(name, data)] = call.files.items()
    plan = parse_plan(data, name)
    plan.chosen_games()  # Refuses a game that is not known.
    return Reply(asdict(plan))


CALLS = {"save": save, "read": read, "games": games, "book": book, "cards": cards}
