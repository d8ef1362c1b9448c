"""Ordinary playing cards, drawn to be read at a fifth of their real size, and counters."""

from copy import copy
from functools import cache
from math import cos, radians, sin
from typing import Literal, Protocol, TypeAlias

from cardprint.common.catalogue import current_language
from cardprint.documents.diagrams.courts import JACK, court_figure
from cardprint.documents.diagrams.drawing import (
    Drawing,
    Item,
    Label,
    Placed,
    Shape,
    box,
    oval,
    polygon,
    tint,
)
from cardprint.documents.diagrams.joker import jester, joker_sign
from cardprint.engine.deck import JOKER_CARD, ORDINARY_DECK, Deck
from cardprint.language.lexicon import RANK_SIGNS

WIDTH, HEIGHT, CORNER = 100, 140, 9
RED, BLACK, EDGE, WHITE = "#d42a3c", "#000000", "#8a8a8a", "#ffffff"
MARK, MARK_EDGE, PLACE = "#ffc926", "#a86400", "#555555"
# The height of a corner index, and the strip that must be left uncovered to show it.
INDEX_HEIGHT, INDEX_STRIP = 18.4, 33
LARGE_INDEX_HEIGHT, LARGE_INDEX_STRIP = 32, 46
CLUBS, DIAMONDS, HEARTS, SPADES = range(4)

# The part of a card that the next one leaves in view.
Showing: TypeAlias = Literal["all", "top", "left", "right"]

# Each suit sign fills a square of 100.
SUIT_PATHS = (
    oval(50, 25, 23.5) + oval(24.5, 59, 23.5) + oval(75.5, 59, 23.5)
    + "M 40 42 L 60 42 L 54 66 C 55 82 59 91 68 99 L 32 99 C 41 91 45 82 46 66 Z",
    "M 50 0 C 62 19 75 36 90 50 C 75 64 62 81 50 100 C 38 81 25 64 10 50 C 25 36 38 19 50 0 Z",
    "M 50 97 C 38 76 3 58 3 30 C 3 13 15 4 27 4 C 38 4 47 11 50 23 C 53 11 62 4 73 4 C 85 4 97 13 97 30 "
    "C 97 58 62 76 50 97 Z",
    "M 50 0 C 62 20 96 36 96 60 C 96 74 86 82 75 82 C 66 82 58 77 54 70 C 55 84 59 92 68 99 L 32 99 "
    "C 41 92 45 84 46 70 C 42 77 34 82 25 82 C 14 82 4 74 4 60 C 4 36 38 20 50 0 Z",
)  # fmt: skip

# The corner indices are pen strokes in a box of 14 by 20, so they need no font, and the ten stays narrow.
RANK_STROKES = (
    "M 0 20 L 7 0 L 14 20 M 2.4 14 L 11.6 14",
    "M 1 4.5 C 2 -1.5 13 -1.8 13 5.5 C 13 11 4 14 1 20 L 13.5 20",
    "M 1.5 0 L 12.5 0 L 6 7.8 C 16 7 15.5 20 6.5 20 C 4 20 2 19 0.8 17.3",
    "M 10.5 20 L 10.5 0 L 0 14.3 L 14 14.3",
    "M 12.3 0 L 2.8 0 L 1.8 8.8 C 7 5.5 13.3 8 13.3 13.6 C 13.3 21 4 21.5 1 17.5",
    "M 11 0.3 C 4 -0.5 0.8 6 0.8 13 C 0.8 22.5 13.3 22.3 13.3 13.8 C 13.3 6 2.5 6 0.9 12.5",
    "M 0.8 0 L 13.3 0 L 5 20",
    oval(7, 4.5, 5.2, 4.5) + oval(7, 14.5, 6.2, 5.5),
    "M 3 19.7 C 10 20.5 13.2 14 13.2 7 C 13.2 -2.5 0.7 -2.3 0.7 6.2 C 0.7 14 11.5 14 13.1 7.5",
    "M -2.4 2.2 L 0.4 0 L 0.4 20" + box(6, 0, 10, 20, 5),
    "M 6 0 L 11.5 0 L 11.5 14 C 11.5 22 2 21.5 1.3 15.5",
    box(0, 0, 14, 20, 7) + "M 8 14.5 L 14.8 21.3",
    "M 1.5 0 L 1.5 20 M 13 0 L 1.5 12.3 M 6 8 L 13.5 20",
)
B_STROKES = "M 1.5 9.3 L 1.5 0 L 7 0 C 14 0 14 9.3 7 9.3 L 1.5 9.3 L 1.5 20 L 7.5 20 C 15.3 20 15.3 9.3 7 9.3"
INDEX_STROKES = dict(zip(RANK_SIGNS, RANK_STROKES, strict=True)) | {
    "B": B_STROKES,
    "D": "M 1.3 0 L 5.5 0 C 16.3 0 16.3 20 5.5 20 L 1.3 20 Z",
    "R": "M 1.5 20 L 1.5 0 L 7 0 C 15 0 15 11 7 11 L 1.5 11 M 7 11 L 13.5 20",
    "V": "M 0 0 L 7 20 L 14 0",
    "\N{CYRILLIC CAPITAL LETTER VE}": B_STROKES,
    "\N{CYRILLIC CAPITAL LETTER DE}": "M 1.5 17 C 4 13 4.3 7 4.3 0 L 12 0 L 12 17 "
    "M -0.5 21 L -0.5 17 L 14.5 17 L 14.5 21",
    "\N{CYRILLIC CAPITAL LETTER KA}": RANK_STROKES[-1],
    "\N{CYRILLIC CAPITAL LETTER TE}": "M 0 0 L 14 0 M 7 0 L 7 20",
}


def _sides(*rows: float) -> tuple[tuple[float, float], ...]:
    return tuple((side, row) for row in rows for side in (-1, 1))


# Where the pips lie, from -1 to 1 across and down.
PIPS = (
    ((0, 0),),
    ((0, -1), (0, 1)),
    ((0, -1), (0, 0), (0, 1)),
    _sides(-1, 1),
    (*_sides(-1, 1), (0, 0)),
    _sides(-1, 0, 1),
    (*_sides(-1, 0, 1), (0, -0.5)),
    (*_sides(-1, 0, 1), (0, -0.5), (0, 0.5)),
    (*_sides(-1, -1 / 3, 1 / 3, 1), (0, 0)),
    (*_sides(-1, -1 / 3, 1 / 3, 1), (0, -2 / 3), (0, 2 / 3)),
)


class Faces(Protocol):
    """The cards of one pack, each a picture of WIDTH by HEIGHT."""

    have_indices: bool  # A card can be told by its corner, so a row of them may overlap.
    need_credit: bool  # They show pictures whose licence asks for one.

    own_deck: Deck | None  # With the names on these faces, which the deck that was played with may lack.

    def face(self, card: int, showing: Showing = "all", is_large_print: bool = False) -> Drawing: ...

    def back(self) -> Drawing: ...

    def of(self, deck: Deck) -> "Faces":
        """For the deck that a game was played with, which its rule file may have declared."""


class OrdinaryFaces:
    have_indices = True
    need_credit = False
    own_deck: Deck | None = None

    def __init__(self, back_colour: str, *, low_ink: bool) -> None:
        self._deck = ORDINARY_DECK
        self._back = card_back(back_colour, low_ink)

    def face(self, card: int, showing: Showing = "all", is_large_print: bool = False) -> Drawing:
        row = self._deck.cards[card]
        if row == JOKER_CARD:
            return _joker_face(showing, is_large_print)
        index = current_language().index(RANK_SIGNS[row.rank])
        if is_large_print:
            return _large_print_face(row.suit, showing, index)
        return _face(row.suit, row.rank, showing, index)

    def back(self) -> Drawing:
        return self._back

    def of(self, deck: Deck) -> Faces:
        if not deck.is_ordinary:
            return self
        faces = copy(self)
        faces._deck = deck
        return faces


def suit_colour(suit: int) -> str:
    return RED if suit in (DIAMONDS, HEARTS) else BLACK


@cache
def suit_sign(suit: int, colour: str | None = None) -> Drawing:
    return Drawing(100, 100, (Shape(SUIT_PATHS[suit], colour or suit_colour(suit), solid=True),), reused=True)


@cache
def blank_card() -> Drawing:
    return card_of(Shape(box(0, 0, WIDTH, HEIGHT, CORNER), WHITE, EDGE, 1.6))


def card_of(*items: Item) -> Drawing:
    return Drawing(WIDTH, HEIGHT, items, reused=True)


def whole(picture: Drawing, angle: float = 0) -> Placed:
    """A picture the size of a card, laid on a card."""
    return Placed(picture, WIDTH / 2, HEIGHT / 2, angle=angle)


@cache
def _rank_sign(index: str, colour: str) -> Drawing:
    if index not in INDEX_STROKES:
        return Drawing(14, 20, (Label(index, 7, 19, 26 / len(index), colour),))
    return Drawing(14, 20, (Shape(INDEX_STROKES[index], stroke=colour, width=3.4),))


@cache
def rank_card(index: str) -> Drawing:
    """A card of no suit in particular."""
    figure = _rank_sign(index, BLACK)
    edge = Shape(box(0, 0, WIDTH, HEIGHT, CORNER), WHITE, BLACK, 5)
    return card_of(edge, Placed(figure, WIDTH / 2, HEIGHT / 2, 4))


@cache
def _face(suit: int, rank: int, showing: Showing, index: str) -> Drawing:
    sign, figure = suit_sign(suit), _rank_sign(index, suit_colour(suit))
    if showing == "top":
        return Drawing(
            WIDTH, HEIGHT, (whole(blank_card()), Placed(figure, 17, 17), Placed(sign, 42, 17, 0.22))
        )
    if showing != "all":
        x = 16 if showing == "left" else WIDTH - 16
        return Drawing(WIDTH, HEIGHT, (whole(blank_card()), Placed(figure, x, 18), Placed(sign, x, 44, 0.21)))
    corners = (
        Placed(figure, 14, 17, 0.92),
        Placed(sign, 14, 39, 0.16),
        Placed(figure, WIDTH - 14, HEIGHT - 17, 0.92, 180),
        Placed(sign, WIDTH - 14, HEIGHT - 39, 0.16, 180),
    )
    if rank >= JACK:
        middle = [whole(court_figure(suit, rank), angle) for angle in (0, 180)]
    else:
        size = 0.52 if rank == 0 else 0.25 if rank < 3 else 0.21 if rank < 8 else 0.185
        middle = [
            Placed(sign, WIDTH / 2 + 15.5 * x, HEIGHT / 2 + 43 * y, size, 180 if y > 0 else 0)
            for x, y in PIPS[rank]
        ]
    return card_of(whole(blank_card()), *middle, *corners)


@cache
def _large_print_face(suit: int, showing: Showing, index: str) -> Drawing:
    """For a card too small to show pips."""
    sign, figure = suit_sign(suit), _rank_sign(index, suit_colour(suit))
    size = LARGE_INDEX_HEIGHT / figure.height
    if showing == "all":
        return card_of(whole(blank_card()), Placed(figure, 31, 33, 1.3 * size), Placed(sign, 56, 99, 0.58))
    if showing == "top":
        return card_of(whole(blank_card()), Placed(figure, 25, 23, size), Placed(sign, 68, 23, 0.35))
    x = 23 if showing == "left" else WIDTH - 23
    return card_of(whole(blank_card()), Placed(figure, x, 26, size), Placed(sign, x, 68, 0.34))


@cache
def _joker_face(showing: Showing, is_large_print: bool) -> Drawing:
    """Its index is a star, which cannot be taken for a jack's."""
    size = 0.38 if is_large_print else 0.25
    inset = 23 if is_large_print else 16
    if showing == "all" and is_large_print:
        return card_of(whole(blank_card()), Placed(jester(), 53, 76, 0.9), Placed(joker_sign(), 19, 19, 0.28))
    if showing == "all":
        corners = (Placed(joker_sign(), 14, 16, 0.2), Placed(joker_sign(), WIDTH - 14, HEIGHT - 16, 0.2, 180))
        return card_of(whole(blank_card()), whole(jester()), *corners)
    star_at = WIDTH - inset if showing == "right" else inset
    return card_of(whole(blank_card()), Placed(joker_sign(), star_at, inset, size))


@cache
def card_back(colour: str, low_ink: bool) -> Drawing:
    ground, pattern = (WHITE, colour) if low_ink else (colour, tint(colour, 0.55))
    lattice = "".join(
        polygon((x, y - 9), (x + 7, y), (x, y + 9), (x - 7, y))
        for x in (23, 41, 59, 77)
        for y in (24, 47, 70, 93, 116)
    )
    return card_of(
        whole(blank_card()),
        Shape(box(7, 7, WIDTH - 14, HEIGHT - 14, 4), ground, colour, 1.5),
        Shape(lattice, stroke=pattern, width=1.6),
        Shape(oval(50, 70, 19), ground, colour if low_ink else WHITE, 2.2),
        Placed(suit_sign(DIAMONDS, colour if low_ink else WHITE), 50, 70, 0.24),
    )


@cache
def empty_place() -> Drawing:
    return card_of(Shape(box(1, 1, WIDTH - 2, HEIGHT - 2, CORNER), stroke=PLACE, width=2.8, dash=8))


@cache
def highlight(colour: str = MARK, edge: str = MARK_EDGE) -> Drawing:
    """A ring round a card that the text speaks of."""
    ring = box(-1, 0, WIDTH + 2, HEIGHT + 1, CORNER)
    return card_of(Shape(ring, stroke=edge, width=8), Shape(ring, stroke=colour, width=5.6))


@cache
def star() -> Drawing:
    corners = ((20 if point % 2 == 0 else 10, radians(36 * point)) for point in range(10))
    outline = polygon(*((20 + far * sin(turn), 20 - far * cos(turn)) for far, turn in corners))
    return Drawing(40, 40, (Shape(outline, MARK, MARK_EDGE, 2),), reused=True)


@cache
def counter(colour: str) -> Drawing:
    shapes = (Shape(oval(17, 17, 16), colour, BLACK, 1.2), Shape(oval(17, 17, 10.5), None, WHITE, 2))
    return Drawing(34, 34, shapes, reused=True)
