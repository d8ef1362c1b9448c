"""A Pack in, a PrintDeck for the press out: faces, backs, rule cards and the front of the box."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from reportlab.lib.colors import Color, HexColor

from cardprint.common.catalogue import current_language, tr
from cardprint.common.errors import Problem
from cardprint.common.progress import Progress, no_progress
from cardprint.documents.box_cover import BoxCover
from cardprint.documents.card_back import CardBack
from cardprint.documents.credits import needs_credit
from cardprint.documents.pack_art.pictures import PackPictures, Window, photos_in
from cardprint.documents.pack_cards import alphabet, families, words
from cardprint.documents.pack_cards.families import FactRoom
from cardprint.documents.pack_cards.layout import between_bands, panel, unit
from cardprint.packs.model import Art, Card, Group, Kind, Pack, Picture
from cardprint.press.cards import Draw, PrintCard, PrintDeck, Surface
from cardprint.press.options import Ink, Size
from cardprint.press.pictures.drawing import Rect, draw_art
from cardprint.press.theme import Theme

if TYPE_CHECKING:
    from cardprint.documents.pack_cards.games import Playable

BACKS = {
    "alphabet": ("#1c6fb8", "owl"),
    "families": ("#b5302f", "house-with-garden"),
    "words": ("#6b3fa0", "honeybee"),
}
USUAL_TITLES = ("Alphabet", "Happy Families", "Word Cards", "Name Cards", "Phonics")


def pack_deck(
    pack: Pack, size: Size, theme: Theme, games: Sequence["Playable"] = (), progress: Progress = no_progress
) -> tuple[PrintDeck, list[Problem]]:
    """The deck, with a rule card for each of the games, and any warnings about its photos."""
    rooms = [families.fact_rooms(group, size, theme) for group in pack.groups]
    with progress("Reading photos", len(photos_in(pack))) as advance:
        usual, others = _windows(pack, rooms, size)
        pictures = PackPictures(pack, usual, theme, other_windows=others, advance=advance)
    code, motif = BACKS[pack.kind]
    colour = theme.back_or(HexColor(code))
    back = motif_back(theme, colour, motif)
    cards = []
    for group, own_rooms in zip(pack.groups, rooms, strict=True):
        for member, card in enumerate(group.cards):
            answer = card.answer and words.WordFace(card.answer, card.answer.colour, pictures)
            cards.append(
                PrintCard(card.name, _face(pack, group, member, own_rooms[member], pictures), answer or back)
            )
    rules = []
    if games:
        from cardprint.documents.pack_cards.rules import pack_rule_faces  # The engine is slow to import.

        fronts = pack_rule_faces(pack, games, pictures, size, theme)
        # A back of another colour keeps the rule cards from being shuffled in.
        rules_back = motif_back(theme, theme.colours.primary, "open-book", is_for_rules=True)
        rules = [PrintCard(name, front, rules_back) for name, front in fronts]
    last = len(pack.groups) - 1
    shown = [
        cards[group * pack.members + min(group, 1, pack.members - 1)] for group in range(min(last, 2) + 1)
    ]
    language = current_language()
    is_in_own_language = language.base == pack.language
    title = tr(pack.title) if pack.title in USUAL_TITLES else pack.title
    cover = BoxCover(shown, size, title, colour)
    subtitle = tr("{count} card", "{count} cards", count=pack.size) if is_in_own_language else ""
    code = language.code if is_in_own_language else pack.language
    return PrintDeck(title, cards + rules, subtitle, cover, colour, code, back), pictures.warnings


def picture_window(kind: Kind, card: Card, area: Rect, room: FactRoom) -> Rect:
    if kind == "families":
        return families.picture_window(area, room)
    if kind == "words":
        return words.scene_on(area, card)
    return between_bands(area, alphabet.HEADER, alphabet.FOOTER)


def _windows(pack: Pack, rooms: list[list[FactRoom]], size: Size) -> tuple[Window, dict[Picture, Window]]:
    """In points: the usual window for a picture, and that of each card's own."""
    area, scale = panel(*size), unit(*size)

    def in_points(card: Card, room: FactRoom) -> Window:
        window = picture_window(pack.kind, card, area, room)
        return window.width * scale, window.height * scale

    own = {
        side.picture: in_points(side, room)
        for group, group_rooms in zip(pack.groups, rooms, strict=True)
        for card, room in zip(group.cards, group_rooms, strict=True)
        for side in (card, card.answer)
        if side and side.picture and side.shows_picture
    }
    return in_points(Card("", None), FactRoom()), own


def _face(pack: Pack, group: Group, member: int, room: FactRoom, pictures: PackPictures) -> Draw:
    if pack.kind == "families":
        return families.FamilyFace(group, member, pictures, room)
    card = group.cards[member]
    design = alphabet.AlphabetFace if pack.kind == "alphabet" else words.WordFace
    return design(card, card.colour or group.colour, pictures)


def motif_back(theme: Theme, colour: Color, motif: str, *, is_for_rules: bool = False) -> Draw:
    credit = needs_credit(theme, [Art(motif)])
    return CardBack(colour, partial(_motif, motif), credit=credit, is_for_rules=is_for_rules)


def _motif(name: str, surface: Surface) -> None:
    draw_art(surface.canvas, name, 0, 0, surface.width, outline=surface.theme.ink is Ink.OUTLINE)
