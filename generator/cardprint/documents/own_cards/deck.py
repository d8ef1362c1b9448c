"""The pack that a rule file declares, with its rule cards, as a PrintDeck."""

from collections.abc import Mapping, Sequence

from reportlab.lib.colors import HexColor

from cardprint.common.catalogue import tr
from cardprint.common.errors import Problem
from cardprint.documents.box_cover import BoxCover
from cardprint.documents.diagrams.scenes import faces_for
from cardprint.documents.ordinary_pack.faces import PlayingCard
from cardprint.documents.own_cards.emblem import own_emblem
from cardprint.documents.own_cards.face import OwnFace, largest_window, text_heights
from cardprint.documents.pack_art.pictures import PackPictures
from cardprint.documents.pack_cards.deck import motif_back
from cardprint.documents.pack_cards.layout import panel, unit
from cardprint.documents.rule_cards.corners import JOKER
from cardprint.documents.rule_cards.deck import summarise
from cardprint.documents.rule_cards.face import rule_faces
from cardprint.engine.deck import JOKER_CARD, Deck, deck_for
from cardprint.engine.telling.scene import Scene
from cardprint.language.model import Game
from cardprint.press.cards import Draw, PrintCard, PrintDeck
from cardprint.press.options import Size
from cardprint.press.theme import Theme

BACK_COLOUR, BACK_MOTIF = "#27506e", "star"
CARDS_ON_BOX = 3


def game_deck(
    game: Game, rules: Mapping[Game, Mapping[str, Scene]], size: Size, theme: Theme
) -> tuple[PrintDeck, list[Problem]]:
    """With rule cards for each of `rules`, and any warnings about its pictures."""
    deck = deck_for(game)
    fronts, warnings = own_fronts(deck, size, theme) if deck.looks else (_ordinary_fronts(deck), [])
    colour = theme.back_or(HexColor(BACK_COLOUR))
    back = motif_back(theme, colour, own_emblem(deck) or BACK_MOTIF)
    cards = [PrintCard(card.name, front, back) for card, front in zip(deck.cards, fronts, strict=True)]
    kinds = list({card.name: card for card in cards}.values())
    cover = BoxCover(kinds[:: max(1, len(kinds) // CARDS_ON_BOX)][:CARDS_ON_BOX], size, game.title, colour)
    # A back of another colour keeps the rule cards from being shuffled in.
    rules_back, faces = (
        motif_back(theme, theme.colours.accent, "open-book", is_for_rules=True),
        faces_for(theme),
    )
    for ruled, scenes in rules.items():
        summary = summarise(ruled, scenes, faces, theme)
        cards += [PrintCard(name, front, rules_back) for name, front in rule_faces(summary, size, theme)]
    how_many = tr("{count} card", "{count} cards", count=len(deck))
    subtitle = f"{how_many} · " + tr("age {age} and up", age=game.panel.age)
    return PrintDeck(game.title, cards, subtitle, cover, colour, game.language.code), warnings


def own_fronts(deck: Deck, size: Size, theme: Theme) -> tuple[Sequence[Draw], list[Problem]]:
    area, looks = panel(*size), [deck.looks[rank] for rank in dict.fromkeys(deck.ranks)]
    window = largest_window(area)
    points = (window.width * unit(*size), window.height * unit(*size))
    pictures = PackPictures([look.picture for look in looks], points, theme)
    heights = text_heights(theme, deck.looks, area)
    faces = [OwnFace(look, pictures, height) for look, height in zip(deck.looks, heights, strict=True)]
    return [faces[rank] for rank in deck.ranks], pictures.warnings


def _ordinary_fronts(deck: Deck) -> Sequence[Draw]:
    return [PlayingCard(JOKER if card == JOKER_CARD else card.name) for card in deck.cards]
