"""Games in, a PrintDeck of rule cards out."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from cardprint.common.catalogue import current_language, printing_in, tr
from cardprint.common.errors import Problem
from cardprint.common.mentions import option
from cardprint.documents.card_back import CardBack
from cardprint.documents.diagrams.faces import Faces
from cardprint.documents.diagrams.scenes import faces_for
from cardprint.documents.ready_made import usual_pack
from cardprint.documents.rule_cards.diagram import CardDiagram, scenes_for_card
from cardprint.documents.rule_cards.face import faces_of, rule_faces
from cardprint.documents.rule_cards.for_pack import for_pack
from cardprint.documents.rule_cards.layout import CardFrame, Summary, SummarySection, SummaryStep, lay_out
from cardprint.documents.rule_cards.suits import PACK, CardRequest, allot
from cardprint.documents.rule_cards.wording import worded
from cardprint.documents.templating import Templates
from cardprint.engine.telling.scene import Scene
from cardprint.language.lexicon import RANK_SIGNS, SUIT_SIGNS
from cardprint.language.model import Game
from cardprint.language.rulebook import Rulebook
from cardprint.measure.phrases import short_time_phrase
from cardprint.press.cards import PrintCard, PrintDeck
from cardprint.press.options import Size
from cardprint.press.theme import Theme
from cardprint.press.type.text import Span

NEEDED = {"alphabet": "You need an Alphabet pack.", "families": "You need a Happy Families pack."}


class CheckedGame(NamedTuple):
    scenes: Mapping[str, Scene]  # For each example and picture, by rule.
    minutes: float | None  # How long a game takes, if that is known.


def claimed_cards(game: Game) -> list[str]:
    return [RANK_SIGNS[rank] + SUIT_SIGNS[suit] for rank, suit in game.cards]


def games_of(book: Rulebook, *, diamonds_only: bool = False) -> list[Game]:
    """The game itself, and each variant that claims a card. Only these are checked, which takes time."""
    claims = {None: book.source.card} | {name: variant.card for name, variant in book.variants.items()}
    games = [book.game(name) for name, claim in claims.items() if claim or not (name or diamonds_only)]
    return [game for game in games if not diamonds_only or claimed_cards(game)[0].endswith("♦")]


def summarise(
    game: Game, scenes: Mapping[str, Scene], faces: Faces, theme: Theme, templates: Templates | None = None
) -> Summary:
    summary, wants_diagram = worded(game, templates or Templates())
    candidates = scenes_for_card(game, scenes)
    if not candidates or not wants_diagram:
        return summary
    return replace(summary, diagram=CardDiagram(candidates, faces, theme))


def summaries_of(
    games: Mapping[Game, CheckedGame], theme: Theme, templates: Templates
) -> dict[Game, Summary]:
    """For cards that are playing cards. One whose game needs a pack of another kind says so."""

    @cache
    def faces(kind: str, _language_code: str) -> Faces:
        return faces_for(theme, usual_pack(kind))

    def summary_of(game: Game, scenes: Mapping[str, Scene], minutes: float | None) -> Summary:
        kind = game.panel.packs[0]
        printed = for_pack(game, kind)
        summary = summarise(printed, scenes, faces(kind, game.language.code), theme, templates)
        sections, facts = list(summary.sections), list(summary.facts)
        if kind in NEEDED:
            sections.insert(0, SummarySection("", [SummaryStep([Span(tr(NEEDED[kind]), "italic")])]))
        if minutes is not None:
            facts.append(short_time_phrase(minutes))
        return replace(summary, sections=sections, facts=facts, fewest_cards=len(game.cards))

    summaries = {}
    for game, (scenes, minutes) in games.items():
        with printing_in(game.language):
            summaries[game] = summary_of(game, scenes, minutes)
    return summaries


def rule_deck(
    games: Mapping[Game, CheckedGame], size: Size, theme: Theme, templates: Templates
) -> tuple[PrintDeck, list[Problem]]:
    """The cards in suit order, and warnings about games that did not get the corners they might expect."""
    frame = CardFrame(size, has_index=True)
    summaries = list(summaries_of(games, theme, templates).values())
    claims = [claimed_cards(game) for game in games]
    layouts = [lay_out(summary, frame, theme) for summary in summaries]
    requests = [
        CardRequest(claimed[: len(pages)], len(pages)) for claimed, pages in zip(claims, layouts, strict=True)
    ]
    allotted = allot(requests)
    back = CardBack()
    placed = []
    for summary, pages, corners in zip(summaries, layouts, allotted, strict=True):
        fronts = faces_of(summary, frame, pages, corners) if corners else rule_faces(summary, size, theme)
        places = [PACK.index(corner) for corner in corners] or [len(PACK)] * len(fronts)
        placed += [(place, PrintCard(*front, back)) for place, front in zip(places, fronts, strict=True)]
    cards = [card for _, card in sorted(placed, key=lambda pair: pair[0])]
    how_many = tr("{count} game", "{count} games", count=len(games))
    ages = tr("age {age} and up", age=min(game.panel.age for game in games))
    deck = PrintDeck(_title(list(games)), cards, f"{how_many} · {ages}", language=current_language().code)
    return deck, _warnings(list(games), requests, allotted)


def _title(games: Sequence[Game]) -> str:
    if len(games) == 1:
        return games[0].title
    return tr("Games of Patience") if all(game.panel.players[-1] == 1 for game in games) else tr("Card Games")


def _warnings(
    games: Sequence[Game], requests: Sequence[CardRequest], allotted: Sequence[list[str]]
) -> list[Problem]:
    warnings = []
    for game, request, corners in zip(games, requests, allotted, strict=True):
        if corners and request.claimed and corners[0] != request.claimed[0]:
            message = (
                f"{game.title} is on {corners[0]}, because another game has {' or '.join(request.claimed)}"
            )
            warnings.append(Problem(message, game.file, hint="Change its 'card:' line to choose another."))
    left = [game.title for game, corners in zip(games, allotted, strict=True) if not corners]
    if left:
        message = f"a pack has only {len(PACK)} cards, so these have no rank and suit: {', '.join(left)}"
        warnings.append(Problem(message, hint=f"Choose fewer games, or a larger {option('size')}."))
    return warnings
