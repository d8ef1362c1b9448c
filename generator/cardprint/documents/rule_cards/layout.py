"""Fits a game's short rules to cards: as large as they can be, then smaller, then on to another card."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from math import inf
from typing import NamedTuple

from cardprint.common.errors import InputError, Problem
from cardprint.common.mentions import option
from cardprint.documents.rule_cards.diagram import CardDiagram
from cardprint.press.cards import SAFE
from cardprint.press.fonts.faces import naming
from cardprint.press.options import CARD_SIZES, Size
from cardprint.press.theme import Theme
from cardprint.press.type.text import SMALLEST_TEXT, Block, Style, Words, wrap

LEADING = 1.17
SIZE_STEP = 0.25
# On a poker card; other sizes are in proportion.
LARGEST_TEXT, COMFORTABLE_TEXT, PLAIN_TEXT = 8.25, 7.25, 6.75
ROOMY_DIAGRAM, TALLEST_DIAGRAM = 84, 120
INDEX_WIDTH, INDEX_HEIGHT = 21, 30
# In ems.
HEADING_HEIGHT, SECTION_GAP, STEP_GAP, NUMBER_INDENT = 1.4, 0.35, 0.22, 1.6
NOTE_HEIGHT = 11
MOST_CARDS_FOR_A_GAME = 13


@dataclass(frozen=True)
class SummaryStep:
    text: Words
    number: int | str | None = None  # Or a bullet.


@dataclass(frozen=True)
class SummarySection:
    heading: str
    steps: Sequence[SummaryStep]


@dataclass(frozen=True)
class Summary:
    """What a rule card says. The diagram is drawn where there is room."""

    title: str
    players: str
    sections: Sequence[SummarySection]
    diagram: CardDiagram | None = None
    fewest_cards: int = 1
    facts: Sequence[str] = ()  # They follow the players, under the title.


@dataclass(frozen=True)
class CardFrame:
    """The parts of a card. With a rank and suit, the top left and bottom right corners are taken."""

    size: Size
    has_index: bool

    @property
    def unit(self) -> float:
        poker = CARD_SIZES["poker"]
        return min(self.size.width / poker.width, self.size.height / poker.height)

    @property
    def margin(self) -> float:
        return max(SAFE, SAFE * self.unit) + 1.5 * self.unit

    @property
    def width(self) -> float:
        return self.size.width - 2 * self.margin

    @property
    def corner(self) -> Size:
        return Size(INDEX_WIDTH * self.unit if self.has_index else 0, INDEX_HEIGHT * self.unit)

    @property
    def diagram_width(self) -> float:
        return self.width - self.corner.width

    @property
    def top(self) -> float:
        """Where the rules start, below the title."""
        return self.size.height - self.margin - self.corner.height - 3 * self.unit


class PlacedStep(NamedTuple):
    heading: str  # Above it, if it is the first of its section on this card.
    top: float
    indent: float
    number: int | str | None
    block: Block


@dataclass
class CardPage:
    """One card's share of the rules. `foot` is where they end."""

    text_size: float
    foot: float
    steps: list[PlacedStep] = field(default_factory=list)


class _NoRoomError(Exception):
    pass


class _Flow:
    def __init__(
        self, frame: CardFrame, theme: Theme, size: float, note_room: float, most_steps: float
    ) -> None:
        self.frame, self.theme, self.size = frame, theme, size
        self.most_steps = most_steps
        self.floor = frame.margin + note_room
        self.pages = [CardPage(size, frame.top)]

    def add(self, section: SummarySection) -> None:
        heading = section.heading
        for step in section.steps:
            if len(self.pages[-1].steps) >= self.most_steps:
                self._turn_over()
                heading = section.heading
            indent = 0 if step.number is None else NUMBER_INDENT * self.size
            wide = self._wrap(step, self.frame.width - indent)
            if self._top(heading) - wide.height >= max(
                self.floor, self.frame.margin + self.frame.corner.height
            ):
                self._put(heading, indent, step.number, wide)
            else:
                self._add_at_foot(section, heading, step, indent)
            heading = ""

    def _add_at_foot(self, section: SummarySection, heading: str, step: SummaryStep, indent: float) -> None:
        """Beside the corner if it fits, else on the next card. Only a step longer than a card is divided."""
        narrow = self._wrap(step, self.frame.width - indent - self.frame.corner.width)
        if self._top(heading) - narrow.height < self.floor and self.pages[-1].steps:
            self._turn_over()
            self.add(SummarySection(section.heading, [step]))
            return
        lines, number = narrow.lines, step.number
        while lines:
            count = int((self._top(heading) - self.floor) / (LEADING * self.size) + 1e-6)
            if count < 1:
                raise _NoRoomError
            self._put(heading, indent, number, replace(narrow, lines=lines[:count]))
            lines, number, heading = lines[count:], None, section.heading
            if lines:
                self._turn_over()

    def _wrap(self, step: SummaryStep, width: float) -> Block:
        if width < 3 * self.size:
            raise _NoRoomError
        return wrap(self.theme, step.text, width, Style(size=self.size, leading=LEADING))

    def _turn_over(self) -> None:
        if len(self.pages) == MOST_CARDS_FOR_A_GAME:
            raise _NoRoomError
        self.pages.append(CardPage(self.size, self.frame.top - NOTE_HEIGHT))

    def _top(self, heading: str) -> float:
        page = self.pages[-1]
        ems = HEADING_HEIGHT if heading else 0
        if page.steps:
            ems += SECTION_GAP if heading else STEP_GAP
        return page.foot - self.size * ems

    def _put(self, heading: str, indent: float, number: int | str | None, block: Block) -> None:
        page, top = self.pages[-1], self._top(heading)
        page.steps.append(PlacedStep(heading, top, indent, number, block))
        page.foot = top - block.height


def _pages(summary: Summary, frame: CardFrame, theme: Theme, size: float) -> list[CardPage]:
    """Empty if the card is too small for type of this size."""

    def flowed(note_room: float, most_steps: float) -> list[CardPage]:
        flow = _Flow(frame, theme, size, note_room, most_steps)
        for section in summary.sections:
            flow.add(section)
        return flow.pages

    try:
        pages = flowed(0, inf)
        if len(pages) > 1:
            pages = flowed(NOTE_HEIGHT, inf)
        if len(pages) < summary.fewest_cards:
            steps = sum(len(section.steps) for section in summary.sections)
            pages = flowed(NOTE_HEIGHT, steps / summary.fewest_cards)
    except _NoRoomError:
        return []
    return pages


def diagram_room(summary: Summary, frame: CardFrame, last: CardPage) -> float:
    """How tall the diagram is on the last card: 0 if there is no room for one worth having."""
    room = last.foot - frame.margin - 4 * frame.unit
    if summary.diagram is None or room < min(summary.diagram.heights(frame.diagram_width)):
        return 0
    return min(room, max(TALLEST_DIAGRAM * frame.unit, min(summary.diagram.heights(frame.diagram_width))))


def lay_out(summary: Summary, frame: CardFrame, theme: Theme) -> list[CardPage]:
    """As few cards as can be; then a diagram, if the type can make room; then the largest type."""
    steps = int((LARGEST_TEXT * frame.unit - SMALLEST_TEXT) / SIZE_STEP)
    with naming(f"the rule card for {summary.title}"):
        layouts = [
            _pages(summary, frame, theme, SMALLEST_TEXT + step * SIZE_STEP)
            for step in range(max(0, steps) + 1)
        ]
    if not layouts[0]:
        message = f"the rules of {summary.title} do not fit on {MOST_CARDS_FOR_A_GAME} cards of {frame.size}"
        raise InputError(
            Problem(message, hint=f"Choose a larger {option('size')}, or give its rules a shorter 'brief:'.")
        )
    wanted = ROOMY_DIAGRAM * frame.unit
    if summary.diagram:
        wanted = min(wanted, 1.4 * summary.diagram.heights(frame.diagram_width)[0])

    def merit(pages: list[CardPage]) -> tuple[float, ...]:
        size, diagram = pages[0].text_size, diagram_room(summary, frame, pages[-1])
        heights = summary.diagram.heights(frame.diagram_width) if summary.diagram else []
        cuts = next((count for count, height in enumerate(heights) if height <= diagram), 0)
        plain, comfortable = (min(size, limit * frame.unit) for limit in (PLAIN_TEXT, COMFORTABLE_TEXT))
        return -len(pages), diagram > 0, plain, -cuts, comfortable, min(diagram, wanted), size

    return max(filter(None, layouts), key=merit)
