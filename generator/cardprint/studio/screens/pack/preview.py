"""The live cards: which there are, what is wrong with them, and pictures of them."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from hashlib import sha256

from cardprint.common.errors import InputError, Problem
from cardprint.documents.pack_cards import families
from cardprint.documents.pack_cards.deck import pack_deck, picture_window
from cardprint.documents.pack_cards.layout import panel
from cardprint.jobs.card_sets import print_cards
from cardprint.jobs.print_choices import CardChoices
from cardprint.packs.colours import PALETTE
from cardprint.packs.model import Art, Card, Group, Pack, Picture
from cardprint.packs.warnings import Concern
from cardprint.press.export.singles import single_pages
from cardprint.press.options import PrintOptions
from cardprint.press.theme import theme_for
from cardprint.studio.calls import Call, Json, Reply
from cardprint.studio.page_pictures import page_pngs
from cardprint.studio.screens.pack.document import GROUP_LISTS, Document, photos_named, told

MOST_ATTEMPTS = 4
# The usual hints say what to type in a file.
CHOOSE = "Press the picture to choose one, or to use a photo."
HINTS: dict[str, str] = dict.fromkeys(
    (Concern.NO_PICTURE, Concern.UNKNOWN_PICTURE, Concern.GUESSED_PICTURE), CHOOSE
)


@dataclass
class Sound:
    """As much of a pack as can be drawn, so that one slip does not blank the table."""

    document: Document
    rows: list[int]  # Where each of the document's groups stands on the page.
    pack: Pack | None = None
    problems: list[Json] = field(default_factory=list)

    def located(self, problem: Problem, *, is_error: bool) -> Json:
        place = list(self.document.place_of(problem))
        if place and place[0] == GROUP_LISTS[self.document.kind]:
            place[1] = self.rows[int(place[1])]
        said = told(problem) | {"place": place, "is_error": is_error}
        return said | {"hint": HINTS.get(problem.kind, said["hint"])}


def _sound_part(whole: Document, files: Mapping[str, bytes]) -> Sound:
    rows = whole.filled_rows()
    sound = Sound(whole.only(rows), rows)
    for _ in range(MOST_ATTEMPTS):
        if not sound.rows:
            break
        try:
            sound.pack = sound.document.load_without_photos(files)
            break
        except InputError as error:
            found = [sound.located(problem, is_error=True) for problem in error.problems]
        wrong = {each["place"][1] for each in found if each["place"][:1] == [GROUP_LISTS[whole.kind]]}
        rows = [row for row in sound.rows if row not in wrong]
        sound = Sound(whole.only(rows), rows, None, sound.problems + found)
        if not wrong:
            break
    return sound


def check(call: Call) -> Reply:
    """It needs no photos. A group's `key` changes whenever its cards do."""
    whole = Document(**call.request["pack"])
    sound, looks = _sound_part(whole, {}), whole.looks({})
    options = CardChoices(**looks).options()
    result: Json = {
        "groups": [],
        "cards": 0,
        "shape": options.size.width / options.size.height,
        "palette": PALETTE,
    }
    if pack := sound.pack:
        result["cards"] = pack.size
        if not pack.groups[0].cards[0].answer:
            result["back"] = _digest(pack.kind, looks)
        for row, group in zip(sound.rows, pack.groups, strict=True):
            key = _digest(pack.kind, pack.language, options, group)
            photos = list(photos_named(whole.groups[row]))
            result["groups"].append(_group_json(group) | {"row": row, "photos": photos, "key": key})
        sound.problems += [sound.located(warning, is_error=False) for warning in pack.warnings]
    return Reply(result | {"problems": sound.problems})


def _digest(*things: object) -> str:
    return sha256(repr(things).encode()).hexdigest()[:16]


def _group_json(group: Group) -> Json:
    answers = [card.answer for card in group.cards if card.answer]
    cards = [
        {"name": card.name, "picture": _art(card.picture), "prop": _art(card.prop)}
        for card in (*group.cards, *answers)
    ]
    return {
        "name": group.name,
        "colour": group.colour,
        "emblem": _art(group.emblem),
        "cards": cards,
        "are_twins": len(group.cards) > 1 and len(set(group.cards)) == 1,
    }


def _art(picture: Picture | None) -> str | None:
    return picture.name if isinstance(picture, Art) else None


def draw(call: Call) -> Reply:
    """Pictures named "ROW/MEMBER" for the cards of `rows`, which need only their own photos, and "back"."""
    whole = Document(**call.request["pack"])
    sound, choices = _sound_part(whole, call.files), CardChoices(**whole.looks(call.files))
    options = choices.options()
    if sound.pack is None:
        return Reply({"problems": {}, "about_the_back": []})
    pictures: dict[str, bytes] = {}
    problems: dict[int, list[Json]] = {}
    for row in call.request["rows"]:
        try:
            pngs, warnings = _draw_group(sound.pack, sound.rows.index(row), options, call.request["width"])
        except InputError as error:
            problems[row] = [sound.located(problem, is_error=True) for problem in error.problems]
            continue
        pictures |= {f"{row}/{member}": png for member, png in enumerate(pngs)}
        problems[row] = [sound.located(warning, is_error=False) for warning in warnings]
    about_the_back: list[Json] = []
    if call.request.get("back"):
        try:
            pictures["back"] = draw_back(sound.pack, choices, call.request["width"])
        except InputError as error:
            about_the_back = [told(problem) | {"place": [], "is_error": True} for problem in error.problems]
    return Reply({"problems": problems, "about_the_back": about_the_back}, pictures)


def frame(call: Call) -> Reply:
    """The width over the height of the window for one card's photo. A fact takes some of its room."""
    whole = Document(**call.request["pack"])
    sound, options = _sound_part(whole, {}), CardChoices(**whole.looks({})).options()
    card, room = Card("", None), families.FactRoom()
    if sound.pack and call.request.get("row") in sound.rows:
        group = sound.pack.groups[sound.rows.index(call.request["row"])]
        sides = [side for each in group.cards for side in (each, each.answer) if side]
        card = next((side for side in sides if side.shows_picture), card)
        if whole.kind == "families":
            room = families.fact_rooms(group, options.size, theme_for(options))[call.request["member"]]
    window = picture_window(whole.kind, card, panel(*options.size), room)
    return Reply({"shape": window.width / window.height})


def _draw_group(
    pack: Pack, index: int, options: PrintOptions, width: int
) -> tuple[list[bytes], list[Problem]]:
    deck, warnings = pack_deck(replace(pack, groups=(pack.groups[index],)), options.size, theme_for(options))
    cards = deck.cards
    sides = {card.front: card.name for card in cards}
    if pack.groups[index].cards[0].answer:
        sides |= {card.back: card.name for card in cards}
    named = [(name, side) for side, name in sides.items()]
    theme = replace(theme_for(options), language=deck.language)
    pdf = single_pages(deck, theme, named, options.size, 0, lambda: None)
    return list(page_pngs(pdf, range(len(named)), width)), warnings


def draw_back(pack: Pack, choices: CardChoices, width: int) -> bytes:
    options = choices.options()
    bare = replace(pack.groups[0], cards=(Card("", None),), emblem=None)
    deck, _ = pack_deck(replace(pack, groups=(bare,)), options.size, theme_for(options))
    blank = replace(deck, cards=[replace(deck.cards[0], front=lambda surface: None)])
    output, _ = print_cards(blank, replace(choices, format="single", bleed="0"), theme_for(options), "back")
    [pdf] = output.contents.values()
    [png] = page_pngs(pdf, [1], width)
    return png
