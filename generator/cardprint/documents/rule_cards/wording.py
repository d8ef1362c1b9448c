"""What a game's rule card says: its brief sentences, passed through the card's template."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from cardprint.common.catalogue import tr
from cardprint.common.errors import InputError, Problem
from cardprint.documents.emphasis import stressed
from cardprint.documents.markdown import FactTable, Figure, Heading, TextRun, TextRuns, plain, read_markdown
from cardprint.documents.rule_cards.layout import Summary, SummarySection, SummaryStep
from cardprint.documents.templating import Prose, Templates
from cardprint.language.model import Game
from cardprint.press.fonts.faces import Role
from cardprint.press.type.text import Span

TEMPLATE = "cards/card.md"
DIAGRAM = "layout"
HEADINGS = {"Deal": ("start", "deal"), "Play": ("play",), "End": ("end",)}
ROLES: dict[tuple[bool, bool], Role] = {
    (False, False): "body",
    (True, False): "bold",
    (False, True): "italic",
    (True, True): "bold_italic",
}


@dataclass(frozen=True)
class CardStep:
    text: Prose
    number: int | None
    is_choice: bool = False  # A patience's moves are a menu, and come in no order.
    is_introduction: bool = False  # It comes from `start`, and explains the game rather than the deal.


@dataclass(frozen=True)
class CardSection:
    title: str
    steps: tuple[CardStep, ...]


@dataclass(frozen=True)
class CardText:
    """What the template sees as `game`."""

    title: str
    players: str
    age: int
    cards: str
    equipment: str
    sections: tuple[CardSection, ...]


def _passages(game: Game, section: str) -> Iterator[Prose]:
    """A passage for each step of play, and one for the whole of any other section."""
    printed = {
        rule.id: sentence for rule, sentence in game.card_text(section) if rule.id not in game.rules_on_cards
    }
    pieces: list[tuple[str, bool]] = []
    is_new_step = False
    for rule in game.section(section):
        # A step starts where the booklet's does, even if the card leaves out its first sentence.
        if section == "play" and not rule.run_on and rule.kind != "example":
            is_new_step = True
        sentence = printed.get(rule.id)
        if not sentence:
            continue
        if pieces and is_new_step and not sentence.plain[:1].islower():
            yield Prose(tuple(pieces))
            pieces = []
        if pieces:
            pieces.append((" ", False))
        pieces += stressed(rule, sentence).pieces
        is_new_step = False
    if pieces:
        yield Prose(tuple(pieces))


def card_text(game: Game) -> CardText:
    sections = []
    is_menu = game.panel.players[-1] == 1 and any(rule.is_move for rule in game.rules)
    for title, names in HEADINGS.items():
        passages = [(name, passage) for name in names for passage in _passages(game, name)]
        if "play" in names:
            steps = [CardStep(text, number, is_menu) for number, (_, text) in enumerate(passages, 1)]
        else:
            steps = [CardStep(text, None, is_introduction=name == "start") for name, text in passages]
        if steps:
            sections.append(CardSection(tr(title), tuple(steps)))
    panel = game.panel
    return CardText(
        game.title, panel.players_text, panel.age, panel.cards.plain, panel.equipment.plain, tuple(sections)
    )


def players_words(players: Sequence[int]) -> str:
    """Such as 1 player, 2–6 players or 2–4/6 players."""
    stretches = []
    for count in players:
        if count - 1 not in players:
            stretches.append(str(count))
        elif count + 1 not in players:
            stretches[-1] += f"–{count}"
    return tr("{counts} player", "{counts} players", counts="/".join(stretches), count=players[-1])


def _spans(runs: TextRuns) -> list[Span]:
    return [Span(run.text, ROLES[run.bold, run.italic]) for run in runs]


def worded(game: Game, templates: Templates) -> tuple[Summary, bool]:
    """The card's words, and whether its template asks for the diagram."""
    parts = read_markdown(templates.render(TEMPLATE, game=card_text(game)))
    title, wants_diagram = game.title, False
    sections: list[tuple[str, list[SummaryStep]]] = [("", [])]
    for place, part in enumerate(parts):
        steps = sections[-1][1]
        if isinstance(part, Heading) and part.level == 1 and place == 0:
            title = plain(part.runs)
        elif isinstance(part, Heading):
            sections.append((plain(part.runs), []))
        elif isinstance(part, Figure):
            if part.name != DIAGRAM:
                hint = f"A card has one picture: ![]({DIAGRAM})"
                raise InputError(
                    Problem(f"there is no picture '{part.name}'", templates.file(TEMPLATE), hint=hint)
                )
            wants_diagram = True
        elif isinstance(part, FactTable):
            steps += [
                SummaryStep(_spans((TextRun(f"{fact.label}: ", bold=True), *fact.runs)))
                for fact in part.facts
            ]
        else:
            steps.append(SummaryStep(_spans(part.runs), part.marker or None))
    # A heading with nothing under it is still somebody's text.
    kept = [
        SummarySection(heading, steps)
        if steps
        else SummarySection("", [SummaryStep([Span(heading, "bold")])])
        for heading, steps in sections
        if heading or steps
    ]
    facts = (tr("Age {age}+", age=game.panel.age),)
    return Summary(title, players_words(game.panel.players), kept, facts=facts), wants_diagram
