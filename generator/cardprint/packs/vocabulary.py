"""The words that give a source its structure, in every language under rules/packs/headings."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from functools import cache, lru_cache

import yaml

from cardprint.common.files import shipped
from cardprint.common.yaml_tree import text_loader
from cardprint.packs.spelling import key, without_accents

ASIDES = re.compile(r"\(.*|\[.*|#?[0-9]+(?:st|nd|rd|th|er|e|\.)?| [A-F]$")


@dataclass
class Vocabulary:
    headings: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    titles: set[str] = field(default_factory=set)
    links: list[str] = field(default_factory=list)
    conjunctions: list[str] = field(default_factory=list)
    colours: dict[str, str] = field(default_factory=dict)
    sides: set[str] = field(default_factory=set)
    endings: set[str] = field(default_factory=set)
    given_names: set[str] = field(default_factory=set)


def plain(text: str) -> str:
    return without_accents(key(text)).strip(" :*'\"?.")


@cache
def vocabulary() -> Vocabulary:
    known = Vocabulary()
    for path in sorted((shipped("rules") / "packs" / "headings").glob("*.yaml")):
        language = yaml.load(path.read_bytes(), text_loader())
        for meaning, headings in language["headings"].items():
            for heading in headings:
                known.headings[plain(heading)].add(meaning)
        known.titles.update(map(plain, language["titles"]))
        known.links += language["links"]
        known.conjunctions += language["and"]
        known.colours |= {plain(name): colour for name, colour in language.get("colours", {}).items()}
        known.sides.update(map(plain, language.get("sides", ())))
        known.endings.update(map(plain, language.get("endings", ())))
        known.given_names.update(map(plain, language.get("given names", ())))
    return known


@lru_cache(maxsize=4096)
def meanings(heading: str) -> frozenset[str]:
    """What a heading may stand for. 'Son' is a relative in English and a sound in French."""
    headings = vocabulary().headings
    name = plain(ASIDES.sub("", heading[:100]))
    return frozenset(headings.get(name) or headings.get(name.removesuffix("s")) or ())


def is_exactly(heading: str, column: str) -> bool:
    """Whether a heading is the column's documented name, which outranks every synonym."""
    aliases = {"color": "colour", "image": "picture", "photo": "picture", "familie": "family"}
    name = key(heading).strip(" :*'\"")
    singular = name.removesuffix("s")
    return column in (name, aliases.get(singular, singular))


def names_side(heading: str) -> bool:
    """Whether a heading is such as 'French' or 'Front'."""
    return plain(ASIDES.sub("", heading[:100])) in vocabulary().sides


def has_title_word(text: str) -> bool:
    words = re.findall(r"\w+", plain(text))
    return any({word, word.removesuffix("s")} & vocabulary().titles for word in words)
