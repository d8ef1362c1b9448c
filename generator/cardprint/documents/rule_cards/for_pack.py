"""A game's words for one pack: nothing about the other packs, and no need to say which pack this is."""

import re
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Literal

from cardprint.common.capitals import capitalised
from cardprint.common.catalogue import Language
from cardprint.common.languages import LARGEST_FILE_BYTES
from cardprint.common.records import read_record
from cardprint.common.replacements import Edit, Replacements
from cardprint.engine.view import conjuncts, packs_tested
from cardprint.language.model import PACKS, Game, Rule
from cardprint.language.sentences import Sentence
from cardprint.language.translation.lexicon import Lexicon
from cardprint.language.translation.rewriting import edited, with_replacements
from cardprint.language.tree import PACK, Node

Matching = Literal["sounds", "twins", "pictures", "translations"]
WORD_PACKS = "word-packs.yaml"
# What stands round the link in "With an Alphabet pack, ", at the start of a sentence or after a comma.
BEFORE_PACK = re.compile(r"(?:^|(?<=, ))(?:[\w’']+ ){1,3}$")
AFTER_PACK = re.compile(r"(?:,|\s?:) ")


def for_pack(game: Game, kind: str, matching: Matching | None = None) -> Game:
    """It can be printed, but not played. `matching` is what a pack of words has in place of letters."""
    tellers = {rule.told_in for rule in game.rules}
    kept = [rule for rule in game.rules if rule.id in tellers or _applies(rule, kind)]
    rules = tuple(_worded(rule, game, kind) for rule in _keeping_paragraphs(game, kept))
    panel = replace(game.panel, packs=(kind,), cards=_naming_only(game.panel.cards, kind, game.language))
    game = replace(game, rules=rules, panel=panel)
    return with_replacements(game, word_pack_terms(game.language, matching)) if matching else game


def _keeping_paragraphs(game: Game, kept: list[Rule]) -> list[Rule]:
    """A sentence that ran on from one that has gone starts the paragraph in its place."""
    names = {rule.id for rule in kept}
    rules, has_lost_opening = [], False
    for rule in game.rules:
        if rule.id not in names:
            has_lost_opening = has_lost_opening or not (rule.run_on or rule.example)
            continue
        rules.append(replace(rule, run_on=False) if has_lost_opening else rule)
        has_lost_opening = False
    return rules


def _worded(rule: Rule, game: Game, kind: str) -> Rule:
    def for_this_pack(sentence: Sentence) -> Sentence:
        if _is_for_some_packs(rule) and _applies(rule, kind):
            sentence = _without_lead_in(sentence, _lexicon(game.language))
        return _naming_only(sentence, kind, game.language)

    return replace(rule, say=for_this_pack(rule.say), brief=rule.brief and for_this_pack(rule.brief))


def _pack_links(sentence: Sentence) -> list[tuple[int, int]]:
    return [
        span
        for part, span in sentence.spans
        if part.value and PACK in (part.value.type, part.value.type.item)
    ]


def _without_lead_in(sentence: Sentence, lexicon: Lexicon) -> Sentence:
    text = sentence.plain
    for start, end in _pack_links(sentence)[:1]:
        before, after = BEFORE_PACK.search(text[:start]), AFTER_PACK.match(text, end)
        if before and after and lexicon.is_lead_in(before[0].partition(" ")[0]):
            edits = [Edit(before.start(), after.end(), "")]
            if before.start() == 0:
                edits.append(Edit(after.end(), after.end() + 1, text[after.end()].upper()))
            return edited(sentence, edits)
    return sentence


def _naming_only(sentence: Sentence, kind: str, language: Language) -> Sentence:
    """A link that lists packs is cut down to this one."""
    text, edits = sentence.plain, []
    for part, (start, end) in sentence.spans:
        if not part.value or part.value.type.item != PACK:
            continue
        lexicon = _lexicon(language)
        items = lexicon.items(part.words)
        this = [
            item for item in items if any(each.value == PACKS.index(kind) for each in lexicon.values(item))
        ]
        if not this:
            continue
        words, earlier = this[0], text[:start].split()
        if earlier and lexicon.is_article(earlier[-1]) and lexicon.is_article(words.split()[0]):
            edits.append(Edit(start - len(earlier[-1]) - 1, start, ""))
            earlier.pop()
        edits.append(Edit(start, end, words if earlier else capitalised(words)))
    return edited(sentence, edits)


_lexicon = lru_cache(maxsize=16)(Lexicon)


@dataclass
class _WordPacks:
    sounds: dict[str, str] = field(default_factory=dict)
    words: dict[str, str] = field(default_factory=dict)  # For each of the kinds below.
    twins: dict[str, str] = field(default_factory=dict)
    pictures: dict[str, str] = field(default_factory=dict)
    translations: dict[str, str] = field(default_factory=dict)


def word_pack_terms(language: Language, matching: Matching) -> Replacements:
    path = language.file(WORD_PACKS)
    if not path:
        return Replacements({})
    terms = read_record(path, _WordPacks, LARGEST_FILE_BYTES)
    table = terms.sounds if matching == "sounds" else terms.words | getattr(terms, matching)
    respelt = language.respelling.applied
    return Replacements({respelt(old): respelt(new) for old, new in table.items()})


def _is_for_some_packs(rule: Rule) -> bool:
    return rule.when is not None and any(packs_tested(test) is not None for test in conjuncts(rule.when))


def _applies(rule: Rule, kind: str) -> bool:
    if not rule.when:
        return True
    return not any(_excludes(test, PACKS.index(kind)) for test in conjuncts(rule.when))


def _excludes(test: Node, pack: int) -> bool:
    named = packs_tested(test)
    if named is None:
        return False
    is_named = pack in named if isinstance(named, tuple) else pack == named
    return is_named if test.value in ("!=", "not in") else not is_named
