"""All that a diagram shows besides cards and arrows: the table, children, badges, bubbles, ticks."""

from collections.abc import Iterable
from functools import cache

from cardprint.common.catalogue import current_language
from cardprint.documents.diagrams.drawing import Drawing, Placed, Shape, box, line, oval, polygon, tint
from cardprint.documents.diagrams.faces import HEIGHT, MARK, MARK_EDGE, WHITE, WIDTH, rank_card, suit_sign
from cardprint.documents.diagrams.kit import CLOTH, KEEP_CLEAR, Kit
from cardprint.documents.diagrams.stacking import across, at, down, enclose, padded
from cardprint.engine.deck import Deck
from cardprint.engine.phrases import phrase
from cardprint.engine.telling.scene import Bubble, Pile, Scene, ShownBadge
from cardprint.language.lexicon import RANK_SIGNS
from cardprint.press.options import Ink

RIM, TABLE_MARGIN = 10, 36
WOOD, WOOD_EDGE = "#dfb27a", "#a9743c"
ARROW, RIGHT, WRONG = "#1f55b8", "#12843a", "#d4202f"
PORTRAIT, CHILD_WIDTH = 172, 136
CHILDREN = (
    "miss-bun", "master-bloom", "miss-pill", "master-sole", "miss-blaze", "master-daub",
    "miss-stamp", "master-chip", "miss-daub", "master-barley", "miss-bloom", "master-pill",
)  # fmt: skip
SPOKEN_CARD_SCALE, PILL_TEXT = 0.55, 0.92
BADGE_OVERLAP = 12  # With the foot of its card.
SPEECH_SCALE, SHOUT_SCALE, LONGEST_SHOUT = 1.1, 1.45, 10


def table(kit: Kit, width: float, height: float, corner: float = 30) -> Drawing:
    """Green cloth with a wooden edge."""
    outer = box(1, 1, width - 2, height - 2, corner)
    inner = box(RIM, RIM, width - 2 * RIM, height - 2 * RIM, corner - RIM + 1)
    if kit.theme.ink is Ink.COLOUR:
        wood, cloth = WOOD, Shape(inner, tint(kit.table_colour, 0.3), tint(kit.table_colour, 0.6), 1.5)
    else:
        wood, cloth = WHITE, Shape(inner, WHITE, kit.table_colour, 1.2)
    top = Placed(Drawing(width - 2 * RIM, height - 2 * RIM, ()), width / 2, height / 2, tag=CLOTH)
    return Drawing(width, height, (Shape(outer, wood, WOOD_EDGE, 2), cloth, top))


@cache
def portrait(seat: int) -> Drawing:
    """Each faces right."""
    return Drawing(PORTRAIT, PORTRAIT, (), reused=True, art=CHILDREN[seat % len(CHILDREN)])


def child(seat: int, faces_left: bool) -> Drawing:
    """Head and shoulders, cut off level at the bottom."""
    height = 0.9 * PORTRAIT
    figure = Placed(portrait(seat), CHILD_WIDTH / 2, height - PORTRAIT / 2, is_mirrored=faces_left)
    face = Placed(Drawing(0.7 * CHILD_WIDTH, height, ()), CHILD_WIDTH / 2, height / 2, tag=KEEP_CLEAR)
    return Drawing(CHILD_WIDTH, height, (figure, face))


def pill_height(kit: Kit) -> float:
    return (1.25 * PILL_TEXT + 0.2) * kit.label_size


def pill(kit: Kit, text: str, fill: str = MARK, edge: str = MARK_EDGE, least: float = 0) -> Drawing:
    words = kit.label(text, PILL_TEXT)
    height = pill_height(kit)
    width = max(words.width + 0.8 * height, least)
    ground = Shape(box(0, 0, width, height, height / 2), fill, edge, 1.8)
    return Drawing(width, height, (ground, Placed(words, width / 2, height / 2)))


def name_plate(kit: Kit, seat: int) -> Drawing:
    plate = pill(kit, phrase("player", number=seat + 1), WHITE, kit.line_colour, 0.94 * CHILD_WIDTH)
    return enclose([Placed(plate, 0, 0, tag=KEEP_CLEAR)])


def pinned(kit: Kit, badge: ShownBadge) -> Drawing:
    return pill(kit, phrase("badge", label=badge.label, value=badge.value) if badge.value else badge.label)


def badge_room(kit: Kit, scene: Scene, piles: Iterable[Pile]) -> float:
    """How far the badges that are pinned to cards hang below these piles."""
    cards = [badge.card for badge in scene.badges if badge.card is not None]
    is_pinned = cards and any(card in pile.cards for pile in piles for card in cards)
    return pill_height(kit) - BADGE_OVERLAP if is_pinned else 0


def token(kit: Kit, badge: ShownBadge) -> Drawing:
    """A value that lies on the table, without its label."""
    if badge.suit is None:
        words = kit.label(badge.value, 1.5)
        inner = Placed(words, 0, 0)
        height = max(0.8 * WIDTH, 1.3 * words.height)
        width = max(height, words.width + height / 2)
    else:
        inner, width, height = Placed(suit_sign(badge.suit), 0, 0, 0.54), 0.9 * WIDTH, 0.9 * WIDTH
    ground = Shape(box(0, 0, width, height, height / 2), WHITE)
    band = (Shape(ground.path, None, MARK_EDGE, 7), Shape(ground.path, None, MARK, 4.4))
    middle = Placed(inner.picture, width / 2, height / 2, inner.scale, tag=KEEP_CLEAR)
    return Drawing(width, height, (ground, *band, middle))


def spoken_of(kit: Kit, deck: Deck, speech: Bubble) -> Drawing | None:
    """The card, rank or suit that is asked for or called."""
    if speech.card is not None:
        picture = kit.faces.face(speech.card, "all", kit.faces.have_indices)
    elif speech.rank is not None and deck.is_ordinary:
        picture = rank_card(current_language().index(RANK_SIGNS[speech.rank]))
    elif speech.rank is not None:
        picture = kit.faces.face(deck.ranks.index(speech.rank))
    elif speech.suit is not None and deck.is_ordinary:
        picture = suit_sign(speech.suit)
    else:
        return None
    placed = [Placed(picture, 0, 0, SPOKEN_CARD_SCALE)]
    if speech.is_refusal:
        placed.append(Placed(verdict(False), SPOKEN_CARD_SCALE * picture.width / 2, 16, 0.9))
    return enclose(placed)


def bubble(kit: Kit, words: str, widest: float, tail: float, subject: Drawing | None = None) -> Drawing:
    """Its tail points down, `tail` from the left, or from the right if that is negative."""
    scale = SHOUT_SCALE if len(words) <= LONGEST_SHOUT else SPEECH_SCALE
    margin, drop = 0.6 * kit.label_size, 24
    text = down(kit.lines(words, widest - 2 * margin, scale), 0)
    if subject:
        text = across([text, padded(subject, subject.width + 8, subject.height + 6, 0.5)], margin, 0.5)
    width, height = max(text.width + 2 * margin, abs(tail) + 44), text.height + margin
    x, lean = (tail, 1) if tail > 0 else (width + tail, -1)
    spike = polygon((x + 2 * lean, height - 8), (x + 28 * lean, height - 8), (x - 2 * lean, height + drop))
    body = box(0, 0, width, height, min(height / 2, 26))
    join = line((x + 7 * lean, height - 1), (x + 16 * lean, height - 1))
    shapes = (
        Shape(spike, WHITE, kit.text_colour, 2.6),
        Shape(body, WHITE, kit.text_colour, 2.6),
        Shape(join, None, WHITE, 9),
    )
    return Drawing(
        width,
        height + drop,
        (*shapes, Placed(padded(text, width, height, 0.5), width / 2, height / 2, tag=KEEP_CLEAR)),
    )


@cache
def verdict(is_legal: bool) -> Drawing:
    """A tick or a cross."""
    tick, cross = line((14, 27), (23, 36), (38, 17)), line((17, 17), (35, 35)) + line((35, 17), (17, 35))
    shapes = (
        Shape(oval(26, 26, 26), WHITE),
        Shape(oval(26, 26, 23), RIGHT if is_legal else WRONG, solid=True),
        Shape(tick if is_legal else cross, None, WHITE, 6.5),
    )
    return Drawing(52, 52, shapes, reused=True)


@cache
def then_sign() -> Drawing:
    """Between the table before and the table after."""
    outline = polygon((0, 22), (24, 22), (24, 2), (56, 34), (24, 66), (24, 46), (0, 46))
    return Drawing(56, 68, (Shape(outline, ARROW, solid=True),), reused=True)


def with_more(kit: Kit, picture: Drawing) -> Drawing:
    """Three dots stand for what has been left out."""
    dots = Shape("".join(oval(6 + 18 * dot, 6, 6) for dot in range(3)), kit.text_colour, solid=True)
    sign = Drawing(48, 12, (dots,))
    return across([picture, padded(sign, height=HEIGHT, align=0.5)], 14)


def on_table(kit: Kit, cards: Drawing, width: float, height: float, headroom: float) -> Drawing:
    """At the top left of a space of this size."""
    whole = width + 2 * TABLE_MARGIN, height + headroom + 2 * TABLE_MARGIN - 6
    return Drawing(*whole, (at(table(kit, *whole), 0, 0), at(cards, TABLE_MARGIN, TABLE_MARGIN + headroom)))
