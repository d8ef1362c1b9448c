"""The keys of a translation, as its translator writes them, and the English that each one stands for."""

import hashlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from cardprint.common.yaml_tree import Text
from cardprint.language.model import NEVER_TOLD, Game, Rule
from cardprint.language.rulebook import Rulebook

FINGERPRINT_LENGTH = 6


@dataclass
class RuleWords:
    line: int
    translates: str = ""  # The fingerprint of the English.
    say: Text | None = None
    brief: Text | None = None
    caption: Text | None = None
    note: Text | None = None
    heading: Text | None = None
    ruling: Text | None = None


@dataclass
class PanelWords:
    line: int
    translates: str = ""
    expect: Text | None = None
    learning: Text | None = None
    skills: Text | list[Text] | None = None
    players: Text | None = None
    cards: Text | None = None
    equipment: Text | None = None
    winner: Text | None = None


@dataclass
class VariantWords:
    title: Text
    rules: dict[Text, RuleWords] = field(default_factory=dict)


@dataclass
class TranslationSource:
    game: Text
    panel: PanelWords
    rules: dict[Text, RuleWords]
    also_called: list[Text] = field(default_factory=list)
    labels: dict[Text, Text] = field(default_factory=dict)
    terms: dict[Text, Text] = field(default_factory=dict)
    variants: dict[Text, VariantWords] = field(default_factory=dict)


@dataclass
class SharedWords:
    rules: dict[Text, RuleWords]


def english_of_rule(rule: Rule, game: Game) -> dict[str, str]:
    """All of it that is printed. Only format 1 prints its rulings."""
    if rule.example and not rule.example.printed:
        return {}
    texts = {
        "say": rule.say.source,
        "brief": rule.brief and rule.brief.source,
        "caption": rule.picture and rule.picture.caption.source,
        "note": rule.note,
        "heading": rule.heading,
        "ruling": rule.ruling if game.format == 1 else None,
    }
    return {key: " ".join(text.split()) for key, text in texts.items() if text}


def english_of_panel(book: Rulebook) -> dict[str, str]:
    panel = book.source.panel
    texts = {
        "expect": panel.expect,
        "learning": panel.learning,
        "skills": ", ".join(panel.skills),
        "players": panel.players,
        "cards": panel.cards,
        "equipment": "" if panel.equipment.lower() == "none" else panel.equipment,
        "winner": panel.winner,
    }
    return {key: " ".join(text.split()) for key, text in texts.items() if text}


def english_labels(book: Rulebook) -> list[str]:
    """What the diagrams print: the names of piles, badges and calls."""
    labels = (label for game in book.games() for label in _labels(game))
    return [str(label) for label in dict.fromkeys(labels) if label and label != NEVER_TOLD]


def _labels(game: Game) -> Iterator[str | None]:
    views = [rule.view for rule in game.rules if rule.view and english_of_rule(rule, game)]
    drawn = [shown for view in views for row in view.rows for shown in row]
    badges = [badge for view in views for badge in view.badges or ()]
    trees = [*(shown.of for shown in drawn), *(badge.of for badge in badges)]
    zones = {node.value for tree in trees for node in tree.walk() if isinstance(node.value, str)}
    values = [tree.value for tree in trees]
    yield from (zone.label for zone in game.zones if zone.name in zones)
    yield from (variable.words for variable in game.variables if variable.name in values)
    yield from (shown.label for shown in drawn)
    yield from (badge.label for badge in badges)
    yield from (speech.words.text for view in views for speech in view.says or ())


def fingerprint(english: Mapping[str, str]) -> str:
    text = "\n".join(f"{key}: {words}" for key, words in english.items())
    return hashlib.sha256(text.encode()).hexdigest()[:FINGERPRINT_LENGTH]
