"""What a job says about its language, and the files with which a person begins a translation."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from cardprint.common import languages
from cardprint.common.errors import InputError, Problem
from cardprint.jobs.games import GameChoice, load_games
from cardprint.jobs.printout import Printout
from cardprint.language.catalogue import is_shipped
from cardprint.language.rulebook import Rulebook
from cardprint.language.translation import skeleton
from cardprint.language.translation.lexicon import LEXICON
from cardprint.language.translation.translator import Translator


def noted(printout: Printout, translator: Translator) -> Printout:
    """With a warning for whatever is printed in English, and a word on who translated the rest."""
    language, advice = translator.language, printout.advice
    if advice and language.is_model_translated and translator.files:
        advice += f"\nThe {language.name} is model-translated. Its numbers and conditions are checked."
    warnings = [*printout.warnings, *translator.warnings()]
    return replace(printout, advice=advice, warnings=warnings, inputs=[*printout.inputs, *translator.files])


def starter_files(asked: str, games: Sequence[GameChoice]) -> dict[Path, bytes]:
    """A language that cardprint has already needs only the games' files."""
    code = languages.tidy_code(asked)
    if not code or code.partition("-")[0] == "en":
        hint = "Give the code of a language other than English, such as pl or pt-BR."
        raise InputError(Problem(f"cannot translate into '{asked[:40]}'", hint=hint))
    name, folder = languages.check_known(code), languages.users_folder() / code
    files = {}
    if not languages.find_language(code):
        files[folder / languages.SETTINGS] = skeleton.settings_skeleton(name)
        files[folder / languages.PHRASES] = skeleton.phrases_skeleton(languages.all_phrases())
        files[folder / LEXICON] = skeleton.lexicon_skeleton()
    elif not games:
        raise InputError(Problem(f"{name} has been begun already", hint="Name the games to translate."))
    for book in load_games(games):
        files[_place_for(book, code, folder)] = skeleton.game_skeleton(book)
    return {path: text.encode() for path, text in files.items()}


def _place_for(book: Rulebook, code: str, folder: Path) -> Path:
    if is_shipped(book):
        return folder / "games" / f"{book.id}.yaml"
    return Path(book.file).with_suffix(f".{code}.yaml")
