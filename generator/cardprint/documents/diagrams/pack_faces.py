"""The cards of an Alphabet or Happy Families pack, for diagrams."""

from reportlab.pdfgen.canvas import Canvas

from cardprint.documents.credits import needs_credit
from cardprint.documents.diagrams.drawing import Drawing
from cardprint.documents.diagrams.faces import HEIGHT, WIDTH, Showing
from cardprint.documents.pack_art.miniatures import PHOTO_WINDOW, Miniatures
from cardprint.documents.pack_art.pictures import PackPictures
from cardprint.engine.deck import Deck, named_deck
from cardprint.packs.model import Pack
from cardprint.press.theme import Theme


class PackFaces:
    have_indices = False

    def __init__(self, pack: Pack, back: Drawing, theme: Theme, pictures: PackPictures | None = None) -> None:
        self._back = back
        shown = [card.picture or group.emblem for group in pack.groups for card in group.cards]
        self.need_credit = needs_credit(theme, shown)
        pictures = pictures or PackPictures(pack, PHOTO_WINDOW, theme)
        self._miniatures = Miniatures(pack, fonts=theme.fonts, pictures=pictures)
        self._places = [
            (number, member) for number, group in enumerate(pack.groups) for member in range(len(group.cards))
        ]
        self.own_deck: Deck | None = named_deck(pack.kind, pack.card_names)
        self._faces: dict[int, Drawing] = {}

    def face(self, card: int, showing: Showing = "all", is_large_print: bool = False) -> Drawing:
        if card not in self._faces:
            self._faces[card] = self._face(*self._places[card])
        return self._faces[card]

    def back(self) -> Drawing:
        return self._back

    def of(self, deck: Deck) -> "PackFaces":
        return self

    def _face(self, group: int, member: int) -> Drawing:
        def paint(canvas: Canvas) -> None:
            self._miniatures.draw(canvas, group, member, 0, 0, WIDTH, HEIGHT)

        return Drawing(WIDTH, HEIGHT, (), reused=True, paint=paint)
