"""One rule file's translation: checked against the file as it is written, and laid over its games."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from cardprint.common.catalogue import Language
from cardprint.common.errors import InputError, Problem, did_you_mean
from cardprint.common.yaml_tree import Text
from cardprint.language.glossary import own_terms
from cardprint.language.limits import MAX_SENTENCE_LENGTH, MAX_TITLE_LENGTH
from cardprint.language.model import Game, Rule
from cardprint.language.rulebook import Rulebook
from cardprint.language.sentences import Sentence, single_spaced
from cardprint.language.translation.lexicon import Lexicon
from cardprint.language.translation.sentences import (
    differences,
    other_names,
    read_translated,
    stray_values,
    with_values_of,
)
from cardprint.language.translation.source import (
    PanelWords,
    RuleWords,
    TranslationSource,
    english_labels,
    english_of_panel,
    english_of_rule,
    fingerprint,
)

FIGURES = re.compile(r"[0-9]+")


@dataclass(frozen=True)
class Fault:
    """A stale translation is behind its English. Any other fault could misstate a rule."""

    problem: Problem
    is_stale: bool
    rule: str | None = None
    words: str = ""


@dataclass(frozen=True)
class _Words:
    """A rule's or the panel's, by key."""

    sentences: dict[str, Sentence]
    texts: dict[str, str]


class Overlay:
    """It may be used only if it has no faults."""

    def __init__(
        self,
        book: Rulebook,
        source: TranslationSource,
        path: Path,
        shared: Mapping[Text, RuleWords],
        language: Language,
        lexicon: Lexicon,
    ) -> None:
        self.source, self.path, self.faults = source, path, list[Fault]()
        self._lexicon, self._own_words = lexicon, book.panel.own_words
        labels = {str(english): str(words) for english, words in source.labels.items() if words}
        self.language = replace(language, labels=labels)
        self._panel = self._read_panel(book)
        self._rules: dict[tuple[str | None, str], _Words] = {}
        self._check_names(source.variants, book.variants, "variant")
        self._check_title(source.game, *source.also_called)
        for game in book.games():
            if not game.variant:
                self._read_rules(game, source.rules, shared)
            elif variant := source.variants.get(Text(game.variant)):
                self._check_title(variant.title)
                self._read_rules(game, variant.rules, {})
            else:
                self._stale(f"the variant '{game.variant}' is not translated", "Add it under 'variants'.")
        self._check_labels(book)
        self._terms = own_terms(source.terms)
        if len(self._terms) < len(book.game().terms):
            self._stale("some of the game's terms are not translated", "Explain each under 'terms'.")

    def applied(self, game: Game) -> Game:
        """The game may be a copy whose layout has been suited to a pack."""
        sentences, texts = self._panel.sentences, self._panel.texts
        panel = replace(
            game.panel,
            expect=sentences["expect"],
            cards=sentences["cards"],
            equipment=sentences.get("equipment", game.panel.equipment),
            winner=sentences["winner"],
            learning=texts["learning"],
            players_text=texts["players"],
            skills=(texts["skills"],) if "skills" in texts else (),
        )
        title = self.source.variants[Text(game.variant)].title if game.variant else self.source.game
        rules = tuple(self._applied(rule, game) for rule in game.rules)
        return replace(
            game, title=str(title), panel=panel, rules=rules, terms=self._terms, language=self.language
        )

    def _applied(self, rule: Rule, game: Game) -> Rule:
        words = self._rules.get((game.variant if rule.id in game.variant_rules else None, rule.id))
        if not words:  # An example that is not printed.
            return rule

        def sentence(key: str, english: Sentence) -> Sentence:
            return with_values_of(words.sentences[key], english, self.language)

        return replace(
            rule,
            say=sentence("say", rule.say),
            brief=rule.brief and sentence("brief", rule.brief),
            picture=rule.picture and replace(rule.picture, caption=sentence("caption", rule.picture.caption)),
            note=words.texts.get("note"),
            heading=words.texts.get("heading"),
            ruling=words.texts.get("ruling"),
        )

    def _read_panel(self, book: Rulebook) -> _Words:
        panel, given = book.panel, self.source.panel
        if isinstance(given.skills, list):
            given = replace(given, skills=Text(", ".join(given.skills), str(self.path), given.line))
        originals = {
            "expect": panel.expect,
            "cards": panel.cards,
            "equipment": panel.equipment,
            "winner": panel.winner,
        }
        words = self._read(None, given, english_of_panel(book), originals)
        players = given.players
        if words.texts and players and FIGURES.findall(players) != FIGURES.findall(panel.players_text):
            hint = f"Keep those of “{panel.players_text}”, in that order."
            self._wrong(None, players, [("it has other numbers of players than the original", hint)])
        return words

    def _read_rules(
        self, game: Game, given: Mapping[Text, RuleWords], shared: Mapping[Text, RuleWords]
    ) -> None:
        self._check_names(given, [rule.id for rule in game.own_rules], "rule")
        for rule in game.own_rules:
            english = english_of_rule(rule, game)
            if not english:
                continue
            entry, common = given.get(Text(rule.id)), shared.get(Text(rule.id))
            if not entry and common and common.translates == fingerprint(english):
                entry = common
            if not entry:
                hint = f"Add it, with 'translates: {fingerprint(english)}'."
                self._stale(f"'{rule.id}' is not translated", hint, rule=rule.id, words=rule.say.plain)
                continue
            originals = {
                "say": rule.say,
                "brief": rule.brief,
                "caption": rule.picture.caption if rule.picture else None,
            }
            self._rules[game.variant, rule.id] = self._read(rule.id, entry, english, originals)

    def _read(
        self,
        rule: str | None,
        entry: RuleWords | PanelWords,
        english: Mapping[str, str],
        originals: Mapping[str, Sentence | None],
    ) -> _Words:
        words, subject = _Words({}, {}), f"'{rule}'" if rule else "the panel"
        if entry.translates != fingerprint(english):
            hint = f"Bring the translation up to date, then write 'translates: {fingerprint(english)}'."
            message = f"the English of {subject} is not the wording that was translated"
            key, first = next(iter(english.items()))
            original = originals.get(key)
            self._stale(message, hint, entry.line, rule, original.plain if original else first)
            return words
        for key, source in english.items():
            text, original = getattr(entry, key), originals.get(key)
            if not text:
                self._stale(f"{subject} has no '{key}'", "Translate it.", entry.line, rule, source)
            elif original:
                try:
                    words.sentences[key] = read_translated(text, original, self._lexicon, self._own_words)
                except InputError as error:
                    self.faults += [Fault(problem, False, rule, text) for problem in error.problems]
                    continue
                self._wrong(rule, text, differences(words.sentences[key], original, self._lexicon))
            else:
                words.texts[key] = single_spaced(text)
                self._check_length(text, MAX_SENTENCE_LENGTH)
                if key != "players":
                    self._wrong(rule, text, stray_values(text, source, self._lexicon, figures_only=True))
        return words

    def _check_labels(self, book: Rulebook) -> None:
        for english in english_labels(book):
            words = self.source.labels.get(Text(english))
            if words:
                self._check_length(words, MAX_TITLE_LENGTH)
                self._wrong(None, words, other_names(words, english))
                self._wrong(None, words, stray_values(words, english, self._lexicon, figures_only=True))
            else:
                self._stale(
                    f"the label '{english}' is not translated", "Add it under 'labels'.", words=english
                )

    def _check_names(self, given: Iterable[Text], known: Iterable[str], kind: str) -> None:
        names = list(known)
        for name in given:
            if name not in names:
                self._stale(f"the game has no {kind} '{name[:40]}'", did_you_mean(name, names), name.line)

    def _check_title(self, *titles: Text) -> None:
        for title in titles:
            if not title:
                self._stale("a title is not translated", "Give the game's name in this language.", title.line)
            self._check_length(title, MAX_TITLE_LENGTH)

    def _check_length(self, text: Text, limit: int) -> None:
        if len(text) > limit:
            self._wrong(
                None, text, [(f"this is longer than the limit of {limit:,} characters", "Shorten it.")]
            )

    def _wrong(self, rule: str | None, text: Text, found: Iterable[tuple[str, str]]) -> None:
        self.faults += [Fault(text.problem(message, hint), False, rule, text) for message, hint in found]

    def _stale(
        self, message: str, hint: str, line: int = 1, rule: str | None = None, words: str = ""
    ) -> None:
        self.faults.append(Fault(Problem(message, str(self.path), line, hint), True, rule, words))
