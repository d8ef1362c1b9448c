"""What the cards of each pack are called, and what the page draws on them."""

from cardprint.documents.diagrams.joker import PURPLE as JOKER_COLOUR
from cardprint.documents.pack_cards.games import playing_deck
from cardprint.documents.ready_made import usual_pack
from cardprint.engine.deck import JOKER_CARD, PACK_TITLES, RED, Deck
from cardprint.packs.model import Pack

Face = dict[str, str]  # The `Face` of report.js.


class Decks:
    """`own_pack` is the one that was played with, unless each game had its usual one."""

    def __init__(self, own_pack: Pack | None = None) -> None:
        self._own_pack = own_pack

    def _pack(self, deck: Deck) -> Pack | None:
        if deck.kind not in ("alphabet", "families"):
            return None
        return self._own_pack or usual_pack(deck.kind)

    def named(self, deck: Deck) -> Deck:
        """The same deck, with its cards called what their faces say."""
        pack = self._pack(deck)
        return playing_deck(pack, deck.source) if pack else deck

    def title(self, deck: Deck) -> str:
        if self._own_pack:
            return f"the pack “{self._own_pack.title}”"
        return PACK_TITLES.get(deck.kind, "its own pack")

    def faces(self, deck: Deck) -> list[Face]:
        pack = self._pack(deck)
        faces = []
        for card in deck.cards:
            if deck.looks:
                look = deck.looks[card.rank]
                faces.append({"name": look.name, "heading": look.figure, "colour": look.colour})
                continue
            if card == JOKER_CARD:
                faces.append({"name": card.name, "rank": "J", "suit": "★", "colour": JOKER_COLOUR})
                continue
            rank, suit = deck.rank_names[card.rank], deck.suit_names[card.suit]
            colour = "red" if card.colour == RED else "black"
            if pack:
                heading = rank if pack.kind == "alphabet" else ""
                faces.append({"name": card.name, "heading": heading, "colour": pack.groups[card.rank].colour})
            elif card.name == rank + suit:
                faces.append({"name": card.name, "rank": rank, "suit": suit, "colour": colour})
            else:
                faces.append({"name": card.name, "heading": "", "colour": colour})
        return faces
