"""Any source in, a checked Pack out."""

import re
from pathlib import Path

from cardprint.common.errors import InputError, Problem, did_you_mean, one_of
from cardprint.common.files import shipped
from cardprint.common.mentions import command, option
from cardprint.common.plurals import counted
from cardprint.packs.alphabet import alphabet_groups
from cardprint.packs.checker import Checker
from cardprint.packs.families import family_groups
from cardprint.packs.model import (
    PAIRS,
    Case,
    Kind,
    Pack,
    Pairs,
    Upload,
)
from cardprint.packs.records import AlphabetFile, FamiliesFile, PackFile, WordsFile
from cardprint.packs.sources.chosen import Columns, parse_columns
from cardprint.packs.sources.reader import SourceReader
from cardprint.packs.spelling import key
from cardprint.packs.words import WordCards, WordOptions

TITLES: dict[Kind, str] = {"alphabet": "Alphabet", "families": "Happy Families", "words": "Word Cards"}
KINDS: dict[type, Kind] = {AlphabetFile: "alphabet", FamiliesFile: "families", WordsFile: "words"}
OPTION_KINDS: dict[str, Kind] = {
    "letters": "alphabet",
    "case": "alphabet",
    "pictures": "words",
    "answer_on_back": "words",
}
LANGUAGE_NAMES = {
    "english": "en",
    "french": "fr",
    "german": "de",
    "spanish": "es",
    "greek": "el",
    "russian": "ru",
}


def load_pack(
    source: Path | Upload | None,
    kind: Kind | None = None,
    *,
    language: str | None = None,
    pairs: Pairs | None = None,
    letters: str | None = None,
    columns: Columns | None = None,
    case: Case | None = None,
    set_name: str | None = None,
    pictures: bool | None = None,
    answer_on_back: bool = False,
) -> Pack:
    """With no source, a ready-made pack. With no kind, the source shows if it is an alphabet or families."""
    asked = language
    language = language and language_code(language, option("language"))
    if source and set_name:
        message = f"{option('set')} chooses a ready-made pack, so it cannot go with a source"
        raise InputError(Problem(message, hint="Leave out one of them."))
    reader = SourceReader(source or ready_made(kind or "alphabet", language or "en", set_name))
    record, layout = reader.read(kind, language or "en", parse_columns(columns, kind))
    file = str(reader.path)
    found = _checked_kind(record, kind, file)
    pairs = one_of(pairs or PAIRS[found][0], PAIRS[found], option("pairs"))
    given = {"letters": letters, "case": case, "pictures": pictures, "answer_on_back": answer_on_back or None}
    for name, value in given.items():
        if value is not None and found != OPTION_KINDS[name]:
            message = f"{option(name)} is only for the {TITLES[OPTION_KINDS[name]]} pack"
            raise InputError(Problem(message, hint="Leave it out."))
    locale = str(asked or record.language or "")
    language = language or language_code(record.language or "en", file, record.language.line)
    checker = Checker(reader.storage, reader.path.parent, language, reader.problems, reader.warnings)
    title, note = checker.text(record.title) or TITLES[found], ""
    if isinstance(record, AlphabetFile):
        if pairs is Pairs.CASE and case not in (None, Case.BOTH):
            message = (
                f"{option('pairs', pairs)} needs both cases, so it cannot go with {option('case', case)}"
            )
            raise InputError(Problem(message, hint="Leave out one of them."))
        groups = alphabet_groups(record, file, checker, pairs, case or Case(record.case), letters)
        contents = counted(len(record.words), "word")
    elif isinstance(record, WordsFile):
        cards = WordCards(record, file, checker, WordOptions(pairs, pictures, answer_on_back))
        groups, note = cards.groups(), cards.note
        contents = counted(len(record.words), "word")
        if cards.is_register and not record.title:
            title = "Name Cards"
    else:
        groups = family_groups(record, file, checker)
        contents = f"{len(groups):,} {'family' if len(groups) == 1 else 'families'}"
    checker.stop_if_wrong()
    reading = f"Read {contents} from {reader.path.name or file}: {layout}. {note}".strip() if source else ""
    warnings, inputs = tuple(reader.warnings), tuple(reader.inputs)
    return Pack(found, title, language, tuple(groups), warnings, inputs, reading, pairs, locale)


def _checked_kind(record: PackFile, asked: Kind | None, file: str) -> Kind:
    found = KINDS[type(record)]
    if asked and found != asked:
        needs = "'family' and 'member' columns" if asked == "families" else "a 'word' column"
        hint = (
            f"Use '{command(f'pack {found}')}'. For this pack, give it {needs}, or set {option('columns')}."
        )
        raise InputError(Problem(f"is a source for the {TITLES[found]} pack", file, hint=hint))
    return found


def language_code(text: str, file: str, line: int | None = None) -> str:
    """'French', 'FR' and 'fr-CA' all give 'fr'."""
    if code := re.fullmatch("([a-z]{2,3})( [a-z0-9]{2,4})*", LANGUAGE_NAMES.get(key(text), key(text))):
        return code[1]
    hint = "Give its code, such as en, fr, de or es."
    raise InputError(Problem(f"'{text[:40]}' is not a language that is known by name", file, line, hint))


def ready_made(kind: Kind, language: str, set_name: str | None = None) -> Path:
    if kind == "words":
        hint = f"Give a list of words. '{command('new words', 'words.txt')}' writes an example."
        raise InputError(Problem("word cards need a source", hint=hint))
    folder, name, title = shipped("rules") / "packs", str(kind), TITLES[kind]
    if set_name and key(set_name) != kind:
        folder /= "sets"
        names = {path.stem.split("-")[0] for path in folder.glob("*.yaml")}
        name = title = one_of(key(set_name), names | {kind}, option("set"))
    packs = {path.stem.split("-")[1]: path for path in folder.glob(f"{name}-*.yaml")}
    if language not in packs:
        hint = f"{did_you_mean('', packs)} For another language, give your own words as SOURCE."
        raise InputError(Problem(f"there is no ready-made {title} pack in '{language}'", hint=hint))
    return packs[language]
