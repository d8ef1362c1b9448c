"""The ordinary pack as a PrintDeck."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from cardprint.common.plurals import counted
from cardprint.documents.card_back import CardBack
from cardprint.documents.ordinary_pack.allotment import JOKERS, allot_pack
from cardprint.documents.ordinary_pack.box_list import draw_box_list
from cardprint.documents.ordinary_pack.faces import PlayingCard
from cardprint.documents.rule_cards.corners import JOKER
from cardprint.documents.rule_cards.face import faces_of
from cardprint.documents.rule_cards.layout import CardFrame, Summary, lay_out
from cardprint.documents.rule_cards.suits import PACK
from cardprint.language.model import Game
from cardprint.press.cards import PrintCard, PrintDeck
from cardprint.press.options import Size
from cardprint.press.theme import Theme

INDICES = [*PACK, *[JOKER] * JOKERS]


def plain_deck() -> PrintDeck:
    back = CardBack()
    cards = [PrintCard(index, PlayingCard(index), back) for index in INDICES]
    return PrintDeck("Playing Cards", cards, f"{len(PACK)} cards and {JOKERS} jokers")


def deck_of_games(
    summaries: Mapping[Game, Summary], size: Size, theme: Theme
) -> tuple[PrintDeck, list[Game]]:
    """With the games that have no card. A card that has no game is a plain one."""
    deck, frame = plain_deck(), CardFrame(size, has_index=True)
    pages = {game: lay_out(summary, frame, theme) for game, summary in summaries.items()}
    allotted = allot_pack({game: len(each) for game, each in pages.items()})
    cards, free, rows = list(deck.cards), list(INDICES), {}
    for game, indices in allotted.items():
        fronts = faces_of(summaries[game], frame, pages[game], indices)
        rows[free.index(indices[0])] = (_as_listed(indices), summaries[game].title)
        for index, (name, front) in zip(indices, fronts, strict=True):
            place = free.index(index)
            cards[place], free[place] = replace(cards[place], name=name, front=front), ""
    listing = partial(draw_box_list, "Which game is on which card?", [rows[place] for place in sorted(rows)])
    subtitle = f"{counted(len(allotted), 'game')} on {len(cards)} playing cards"
    deck = replace(deck, title="A Pack of Games", cards=cards, subtitle=subtitle, box_back=listing)
    return deck, [game for game in summaries if game not in allotted]


def _as_listed(indices: list[str]) -> str:
    """Such as 7–8♦."""
    if len(indices) > 1 and len({index[-1] for index in indices}) == 1:
        return f"{indices[0][:-1]}–{indices[-1]}"
    return " ".join(indices)
