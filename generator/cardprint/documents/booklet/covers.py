"""The front and back covers. Each keeps inside the margin that a home printer needs."""

from collections.abc import Callable, Sequence

from reportlab.lib.colors import white
from reportlab.pdfgen.canvas import Canvas

from cardprint.common.catalogue import tr
from cardprint.documents.booklet import words
from cardprint.documents.booklet.boxes import Area, Box
from cardprint.documents.booklet.content import Book, BookGame
from cardprint.documents.booklet.design import Design, spans
from cardprint.documents.booklet.ornaments import court_fan, draw_emblem, fan, patterned_panel
from cardprint.documents.diagrams.faces import Faces, counter
from cardprint.documents.diagrams.pdf import paint, paint_within
from cardprint.documents.diagrams.piles import COUNTER_COLOURS
from cardprint.documents.markdown import Element, Heading, Paragraph, TextRun, plain
from cardprint.engine.deck import ORDINARY_DECK
from cardprint.press.canvas import moved
from cardprint.press.tagging import Tag
from cardprint.press.type.text import Span, Style, fit_block, wrap

EDGE = 17
COVER_CARDS = tuple(map(ORDINARY_DECK.named, ("A♠", "J♣", "Q♥", "K♦")))
# Where counters lie about the fan, as shares of the page.
COUNTERS = ((0.15, 0.27), (0.215, 0.235), (0.5, 0.262), (0.8, 0.24), (0.86, 0.285))
MOST_EMBLEMS = 5


def front_cover(design: Design, parts: Sequence[Element], faces: Faces, book: Book) -> Box:
    theme, (width, height), games = design.theme, design.page, book.games
    x, y, across, tall = plate = (EDGE + 26, 0.665 * height, width - 2 * EDGE - 52, 0.255 * height)
    pack = games[0].pack if all(game.pack for game in games) else None
    cards: Sequence[int] = COVER_CARDS
    if pack:
        cards = tuple(index % len(pack.groups) * pack.members + index % pack.members for index in range(4))
    elif all(game.own_deck for game in games) and (deck := games[0].own_deck):
        kinds = list(deck.by_rank_and_suit.values())
        faces, cards = faces.of(deck), [kinds[index * len(kinds) // 4] for index in range(4)]

    def decorate(canvas: Canvas) -> None:
        _ground(canvas, design)
        _plate(canvas, design, plate)
        hand = fan([faces.face(card) for card in cards], 15, 290)
        paint_within(canvas, theme, hand, (EDGE + 20, 0.275 * height, width - 2 * EDGE - 40, 0.35 * height))
        for index, (right, up) in enumerate(COUNTERS):
            paint(
                canvas, theme, counter(COUNTER_COLOURS[index % 3]), right * width - 12, up * height - 12, 0.72
            )
        _emblems(canvas, design, games, 0.125 * height)
        if book.volume:
            design.wash(canvas, (width / 2 - 60, y - 14, 120, 24), theme.colours.highlight, 12)

    cover = _Cover(design, decorate)
    style = Style("heading", 50, design.pen, "centre", 1.0)
    cover.heading(parts, (x + 20, y + 46, across - 40, tall - 62), style)
    style = Style("bold", 12, theme.line(theme.colours.accent), "centre")
    cover.paragraphs(parts, (x + 16, y + 13, across - 32, 32), style, smallest=4)
    if book.volume:
        label = Paragraph((TextRun(tr(words.VOLUME, number=book.volume, volumes=book.volumes)),))
        cover.paragraphs([label], (width / 2 - 54, y - 12, 108, 20), Style("heading", 14, None, "centre"))
    return cover.box


def bookplate(design: Design, parts: Sequence[Element]) -> Box:
    """The inside of the front cover, with a line for the owner's name."""
    width, height = design.page
    x, y, across, tall = plate = (EDGE + 46, 0.3 * height, width - 2 * EDGE - 92, 0.44 * height)

    def decorate(canvas: Canvas) -> None:
        _plate(canvas, design, plate)
        hand = court_fan(design, "bookplate", 3, 17, 290)
        paint_within(canvas, design.theme, hand, (x + 20, y + 0.5 * tall, across - 40, 0.42 * tall))
        design.rule(canvas, x + 34, x + across - 34, y + 0.13 * tall, 0.8, dotted=True)

    cover = _Cover(design, decorate)
    cover.heading(
        parts, (x + 20, y + 0.32 * tall, across - 40, 0.14 * tall), Style("heading", 20, design.pen, "centre")
    )
    cover.paragraphs(parts, (x, y - 70, across, 60), Style(size=11, align="centre"))
    return cover.box


def back_cover(
    design: Design, parts: Sequence[Element], credits: Sequence[Element], games: Sequence[BookGame]
) -> Box:
    width, height = design.page
    x, across = EDGE + 26, width - 2 * EDGE - 52

    def decorate(canvas: Canvas) -> None:
        _ground(canvas, design)
        _plate(canvas, design, (x, 0.56 * height, across, 0.36 * height))
        _emblems(canvas, design, games[::-1], 0.44 * height)
        design.wash(canvas, (x, EDGE + 26, across, 0.25 * height), white, 10)

    cover = _Cover(design, decorate)
    style = Style("heading", 24, design.pen, "centre", 1.05)
    cover.heading(parts, (x + 20, 0.81 * height, across - 40, 0.08 * height), style)
    style = Style("body", 11.5, None, "centre", 1.35)
    cover.paragraphs(parts, (x + 24, 0.59 * height, across - 48, 0.22 * height), style, gap=1)
    top = EDGE + 26 + 0.25 * height
    cover.heading(credits, (x + 14, top - 24, across - 28, 15), Style("heading", 10, design.pen), level=2)
    area = (x + 14, EDGE + 34, across - 28, top - EDGE - 59)
    cover.paragraphs(credits, area, Style(size=8.8, leading=1.4), smallest=4.5)
    return cover.box


class _Cover:
    """Areas are measured from the bottom left corner of the page."""

    def __init__(self, design: Design, decorate: Callable[[Canvas], None]) -> None:
        self.design, self.box, self.section = design, Box(design.page[1]), Tag("Sect")

        def draw(canvas: Canvas) -> None:
            with moved(canvas, 0, -self.box.height):
                decorate(canvas)

        self.box.draw(draw)

    def heading(self, parts: Sequence[Element], area: Area, style: Style, level: int = 1) -> None:
        title = "\n".join(plain(part.runs) for part in parts if isinstance(part, Heading))
        if title:
            x, y, width, height = area
            block = fit_block(self.design.theme, title, width, height, style)
            block = self.design.balanced(title, block) if style.align == "centre" else block
            top = self.box.height - y - (height + block.height) / 2
            self.box.text(block, x, top, Tag("H", self.section, level=level))

    def paragraphs(
        self, parts: Sequence[Element], area: Area, style: Style, *, gap: int = 0, smallest: float = 6.5
    ) -> None:
        """All at one size, with `gap` empty lines between them."""
        texts = [spans(part.runs) for part in parts if isinstance(part, Paragraph)]
        x, y, width, height = area
        joined = [span for text in texts for span in (Span("\n" * (gap + 1)), *text)][1:]
        whole = fit_block(self.design.theme, joined, width, height, style, smallest=smallest)
        top = self.box.height - y - height
        if style.align == "centre":
            top += (height - whole.height) / 2
        for text in texts:
            block = wrap(self.design.theme, text, width, whole.style)
            self.box.text(block, x, top, Tag("P", self.section))
            top += block.height + gap * block.size * style.leading


def _ground(canvas: Canvas, design: Design) -> None:
    width, height = (side - 2 * EDGE for side in design.page)
    patterned_panel(canvas, design, (EDGE, EDGE, width, height), 16)


def _plate(canvas: Canvas, design: Design, area: Area) -> None:
    x, y, width, height = area
    design.wash(canvas, area, design.theme.colours.tint, 18)
    canvas.setStrokeColor(design.theme.line(design.theme.colours.highlight))
    canvas.setLineWidth(2)
    canvas.roundRect(x + 6, y + 6, width - 12, height - 12, 13)


def _emblems(canvas: Canvas, design: Design, games: Sequence[BookGame], y: float) -> None:
    pictured = [game for game in games if game.emblem] or games
    shown = pictured[:: max(1, len(pictured) // MOST_EMBLEMS)][:MOST_EMBLEMS]
    for index, game in enumerate(shown):
        draw_emblem(canvas, design, game, design.page[0] / 2 + 66 * (index - (len(shown) - 1) / 2), y, 27)
