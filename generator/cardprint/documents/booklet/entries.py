"""Turns one game's rules into the panel and the sections of its pages."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache

from cardprint.common.capitals import capitalised
from cardprint.common.catalogue import tr
from cardprint.common.files import shipped
from cardprint.common.records import read_record
from cardprint.documents.booklet import words
from cardprint.documents.booklet.content import (
    BookGame,
    BookSection,
    Illustration,
    Passage,
    Ruling,
)
from cardprint.documents.booklet.passages import notes_of, passages_of
from cardprint.documents.own_cards.emblem import own_emblem
from cardprint.documents.templating import Prose
from cardprint.engine.deck import Deck, deck_for
from cardprint.engine.telling.scene import Group, Pile, Scene
from cardprint.language import catalogue
from cardprint.language.limits import MAX_FILE_BYTES
from cardprint.language.model import Game, Rule
from cardprint.language.rulebook import Rulebook
from cardprint.measure import phrases
from cardprint.measure.rounding import Figures

FEWEST_SCORE_ROWS, UNMEASURED_SCORE_ROWS = 6, 20


def describe(
    rulebook: Rulebook,
    scenes: Mapping[str | None, Mapping[str, Scene]],
    figures: Mapping[str | None, Figures | None],
    worded: Callable[[Game], Game] = lambda game: game,
    also_called: Sequence[str] | None = None,
) -> BookGame:
    """Scenes and figures are by variant, with None for the game itself. `worded` gives the words to print."""
    game, *variants = map(worded, rulebook.games())
    panel = game.panel
    measured = figures.get(None)
    sections = [
        BookSection(name, tr(words.SECTIONS[name]), passages_of(game, game.section(name), scenes[None]))
        for name in ("start", "deal", "play", "end", "tips")
    ]
    own_deck = deck_for(game) if panel.own_cards else None
    if own_deck:
        sections[0] = replace(sections[0], passages=_with_gallery(sections[0].passages, own_deck))
    rulings, notes, variations = _rulings(game.rules), notes_of(game.rules), []
    for variant in variants:
        rules = [_new_part(rule, game) for rule in variant.own_rules]
        rulings += _rulings(rules, tr(words.IN_VARIATION, title=variant.title))
        passages = passages_of(variant, rules, scenes[variant.variant]) or (Passage(Prose(())),)
        own = figures.get(variant.variant)
        odds = phrases.variation_text(own) if own else ""
        variations += [replace(passages[0], title=variant.title, odds=odds), *passages[1:]]
        variations += [note for note in notes_of(rules) if note not in notes]
    sections.append(BookSection("variations", tr(words.SECTIONS["variations"]), (*notes, *variations)))
    skills = ", ".join(
        skill[:1].lower() + skill[1:] if skill[1:].islower() else skill for skill in panel.skills
    )
    return BookGame(
        id=rulebook.id,
        title=game.title,
        also=words.also_called(rulebook.also_called if also_called is None else also_called),
        emblem=emblems().get(rulebook.id, "") if catalogue.is_shipped(game) else own_emblem(deck_for(game)),
        expect=panel.expect.plain,
        rowdy=panel.rowdy,
        rowdy_word=tr(words.ROWDINESS[panel.rowdy - 1]),
        learning=panel.learning,
        skills=capitalised(skills),
        age=panel.age,
        fewest=panel.players[0],
        most=panel.players[-1],
        player_counts=tuple(panel.players),
        players=panel.players_text,
        cards=panel.cards.plain,
        equipment="" if words.NOTHING.fullmatch(panel.equipment.plain) else panel.equipment.plain,
        winner=panel.winner.plain,
        how_long=phrases.duration_text(measured.duration) if measured else "",
        usual_time=phrases.short_time_phrase(measured.minutes) if measured else "",
        odds=phrases.chances_text(measured) if measured else "",
        figures=measured,
        sections=tuple(section for section in sections if section.passages),
        rulings=tuple(rulings),
        packs=panel.packs,
        own_deck=own_deck,
        terms=game.terms,
        language=game.language,
        score_rows=_score_rows(rulebook.game(), [measured]),
        teams=_team_count(rulebook.game()),
        longest_score=_score_rows(rulebook.game(), list(figures.values())),
    )


def _with_gallery(passages: tuple[Passage, ...], deck: Deck) -> tuple[Passage, ...]:
    """One of each of the game's own cards, with how many there are."""
    piles = tuple(
        Pile(
            (copies[0],),
            label=tr(words.COPIES, count=len(copies)),
            name=tr(words.COPIES, count=len(copies)),
        )
        for copies in deck.copies.values()
    )
    caption = Prose(((tr(words.ABOUT_OWN_CARDS, count=len(deck)), False),))
    gallery = Illustration("own-cards", caption, Scene(((Group("", piles),),), deck=deck), is_example=False)
    *earlier, last = passages or (Passage(Prose(())),)
    return (*earlier, replace(last, pictures=(*last.pictures, gallery)))


def _score_rows(game: Game, figures: Iterable[Figures | None]) -> int:
    if not words.SCORED_ON_PAPER.search(game.panel.equipment.plain):
        return 0
    deals = max((each.most_deals for each in figures if each), default=UNMEASURED_SCORE_ROWS)
    return max(FEWEST_SCORE_ROWS, deals)


def _team_count(game: Game) -> int:
    """0 if there are none, or if their size depends on the number of players."""
    if not game.team_size or game.team_size[1].op != "constant":
        return 0
    return game.panel.players[-1] // max(1, int(game.team_size[1].value))


def _rulings(rules: Iterable[Rule], lead_in: str = "") -> list[Ruling]:
    return [Ruling(lead_in + rule.say.plain, str(rule.ruling)) for rule in rules if rule.ruling]


def _new_part(rule: Rule, game: Game) -> Rule:
    """A variant's rule, without a picture that the main game has shown already."""
    base = game.rule.get(rule.id)
    is_repeat = (
        base and base.picture and rule.picture and base.picture.caption.plain == rule.picture.caption.plain
    )
    return replace(rule, picture=None) if is_repeat else rule


@dataclass
class _Emblems:
    games: dict[str, str]


@cache
def emblems() -> dict[str, str]:
    return read_record(shipped("templates") / "booklet" / "emblems.yaml", _Emblems, MAX_FILE_BYTES).games
