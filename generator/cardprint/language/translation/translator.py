"""Finding each game's translation, and choosing the words that it is printed in."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from cardprint.common.catalogue import ENGLISH, Language
from cardprint.common.errors import InputError, Problem
from cardprint.common.files import shipped
from cardprint.common.languages import LARGEST_FILE_BYTES, missing_phrases
from cardprint.common.mentions import command
from cardprint.common.records import read_record
from cardprint.common.yaml_tree import Text
from cardprint.language.catalogue import is_shipped
from cardprint.language.glossary import Term, glossary
from cardprint.language.lexicon import read_words, watched_words
from cardprint.language.model import Game
from cardprint.language.rulebook import Rulebook
from cardprint.language.translation.lexicon import Lexicon
from cardprint.language.translation.overlay import Overlay
from cardprint.language.translation.rewriting import term_with, with_replacements
from cardprint.language.translation.source import RuleWords, SharedWords, TranslationSource

SHARED, GLOSSARY = "shared.yaml", "glossary.yaml"
MOST_TITLES_NAMED = 4


@dataclass(frozen=True)
class Edition:
    """The words that one rule file is printed in."""

    language: Language = ENGLISH
    overlay: Overlay | None = None

    def worded(self, game: Game) -> Game:
        """For print only. The engine plays the original."""
        if self.overlay:
            return self.overlay.applied(game)
        if self.language is ENGLISH:
            return game
        return replace(with_replacements(game, self.language.respelling), language=self.language)

    def also_called(self, book: Rulebook) -> list[str]:
        if self.overlay:
            return list(map(str, self.overlay.source.also_called))
        respelt = self.language.respelling.applied
        return [name for name in book.also_called if respelt(name) != respelt(book.title)]


class Translator:
    """Serves one job, and remembers which games it could not translate."""

    def __init__(self, language: Language) -> None:
        self.language = language
        self.files: list[Path] = []
        self.faulty: list[tuple[Rulebook, Overlay]] = []
        self._lacking: list[str] = []
        if language.replace:
            self._check_replacements()

    @cached_property
    def lexicon(self) -> Lexicon:
        return Lexicon(self.language)

    @cached_property
    def _shared(self) -> dict[Text, RuleWords]:
        path = self.language.file(SHARED)
        return read_record(path, SharedWords, LARGEST_FILE_BYTES).rules if path else {}

    def overlay(self, book: Rulebook) -> Overlay | None:
        path = translation_path(book, self.language.code, self.language.folders)
        if not path:
            return None
        self.files.append(path)
        source = read_record(path, TranslationSource, LARGEST_FILE_BYTES)
        return Overlay(book, source, path, self._shared, self.language, self.lexicon)

    def edition(self, book: Rulebook) -> Edition:
        """English, if the game has no translation or a faulty one."""
        if self.language.is_english:
            return Edition(self.language)
        overlay = self.overlay(book)
        if not overlay:
            self._lacking.append(book.title)
        elif overlay.faults:
            self.faulty.append((book, overlay))
        else:
            return Edition(overlay.language, overlay)
        return Edition()

    def warnings(self) -> list[Problem]:
        name, warnings = self.language.name, missing_phrases(self.language)
        if self._lacking:
            titles = list(dict.fromkeys(self._lacking))
            named = ", ".join(titles[:MOST_TITLES_NAMED])
            if len(titles) > MOST_TITLES_NAMED:
                named += f" and {len(titles) - MOST_TITLES_NAMED} more"
            hint = f"'{command('translate', self.language.code, 'GAME')}' starts a translation."
            warnings.append(
                Problem(f"printed in English, for want of a {name} translation: {named}", hint=hint)
            )
        for book, overlay in self.faulty:
            first = overlay.faults[0].problem
            message = f"{book.title} is printed in English, not {name}, because {first.message}"
            hint = f"{first.hint} '{command('verify', 'GAME')}' lists all that needs mending."
            warnings.append(Problem(message, first.file, first.line, hint))
        return warnings

    def _check_replacements(self) -> None:
        for old, new in self.language.replace.items():
            before = [read_words(words) for words in watched_words(old)]
            after = [read_words(words) for words in watched_words(new)]
            value = read_words(old)
            if (value not in self.lexicon.values(new)) if value else (before != after):
                hint = "If they mean the same, add the new word to the language's lexicon.yaml."
                message = f"replacing '{old[:40]}' with '{new[:40]}' could change a value"
                raise InputError(Problem(message, str(self.language.file("language.yaml")), hint=hint))


def translation_path(book: Rulebook, code: str, folders: Sequence[Path]) -> Path | None:
    """Beside the rule file, or else in the language's folder. Ours are only for our own games."""
    file = Path(book.file)
    places = [folder / "games" / f"{book.id}.yaml" for folder in folders]
    if not is_shipped(book):
        places = [path for path in places if not path.is_relative_to(shipped("rules"))]
        if file.is_file():
            places[:0] = [file.with_suffix(f".{each}.yaml") for each in (code, code.partition("-")[0])]
    return next((path for path in places if path.is_file()), None)


@dataclass
class _Glossary:
    terms: list[Term]


def glossary_in(language: Language) -> list[Term]:
    if language.is_english:
        return [term_with(term, language.respelling) for term in glossary()]
    path = language.file(GLOSSARY)
    return read_record(path, _Glossary, LARGEST_FILE_BYTES).terms if path else []
