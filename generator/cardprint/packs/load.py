"""Any source in, a checked Pack out."""

import re
from pathlib import Path, PureWindowsPath

from cardprint.common.errors import InputError, Problem, did_you_mean, one_of
from cardprint.common.files import shipped
from cardprint.common.mentions import command, option
from cardprint.common.plurals import counted
from cardprint.common.records import to_record
from cardprint.common.yaml_tree import Entries, parse_tree
from cardprint.packs.alphabet import alphabet_groups
from cardprint.packs.checker import Checker
from cardprint.packs.families import family_groups
from cardprint.packs.model import (
    LARGEST_TABLE_BYTES,
    LARGEST_YAML_BYTES,
    PAIRS,
    Case,
    Kind,
    Pack,
    Pairs,
    Upload,
)
from cardprint.packs.records import AlphabetFile, FamiliesFile, PackFile, WordsFile
from cardprint.packs.sources.chosen import Columns, parse_columns
from cardprint.packs.sources.folders import FolderReader
from cardprint.packs.sources.grid import Grid
from cardprint.packs.sources.storage import LARGEST_ZIP_BYTES, Memory, Storage, path_within, unzipped
from cardprint.packs.sources.tables import read_grids
from cardprint.packs.sources.text import text_grid
from cardprint.packs.sources.workbooks import workbook_grids
from cardprint.packs.spelling import key
from cardprint.packs.words import WordCards, WordOptions

YAML_SUFFIXES = (".yaml", ".yml")
PACK_IN_ZIP, CHOICES_IN_ZIP = "pack.yaml", "studio.yaml"
TEXT_SUFFIXES = (".csv", ".tsv", ".txt", ".md", "")
WORKBOOK_SUFFIXES = (".xlsx", ".xlsm", ".xls", ".ods")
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


class SourceReader:
    """Chooses how to read a source, by its name."""

    def __init__(self, source: Path | Upload) -> None:
        self.problems: list[Problem] = []
        self.warnings: list[Problem] = []
        if isinstance(source, Path):
            self.path, self.storage, self.inputs = source, Storage(), [source]
            return
        self.path, self.inputs = Path(PureWindowsPath(source.name).name or "text"), []
        folder = self.path if source.data is None else self.path.parent
        files = {path_within(folder, name, self.path): data for name, data in source.files.items()}
        self.storage = Memory(files if source.data is None else files | {self.path: source.data})

    def read(self, kind: Kind | None, language: str, columns: dict[str, str]) -> tuple[PackFile, str]:
        """The records, and how they were laid out."""
        path, suffix = self.path, self.path.suffix.lower()
        is_folder = self.storage.is_folder(path)
        if not is_folder and suffix in TEXT_SUFFIXES + WORKBOOK_SUFFIXES:
            return read_grids(self._grids(language), kind, columns, self.problems, self.warnings)
        if not is_folder and suffix not in (".zip", *YAML_SUFFIXES):
            hint = "Save it as .txt, .csv, .tsv, .xlsx, .ods or .yaml. Or give a folder or a .zip of photos."
            raise InputError(Problem("is not a kind of file that a pack is made from", str(path), hint=hint))
        if columns:
            self.warnings.append(Problem(f"has no columns, so {option('columns')} is ignored", str(path)))
        if not is_folder and suffix in YAML_SUFFIXES:
            return self._yaml(kind), "a YAML pack file"
        if not is_folder:
            self.storage = unzipped(path, self.storage.read(path, LARGEST_ZIP_BYTES))
            if self.storage.is_file(path / PACK_IN_ZIP):
                self.path = path / PACK_IN_ZIP
                return self._yaml(kind), "a YAML pack file, zipped with its photos"
        elif all(self.storage.is_file(path / name) for name in (PACK_IN_ZIP, CHOICES_IN_ZIP)):
            self.path = path / PACK_IN_ZIP  # Some browsers unpack a .zip as they download it.
            return self._yaml(kind), "a YAML pack file, in a folder with its photos"
        reader = FolderReader(self.storage, self.warnings)
        result = reader.read(path, kind)
        self.inputs += [photo for photo in reader.photos if self.storage.held(photo) is None]
        return result

    def _grids(self, language: str) -> list[Grid]:
        data, file, suffix = (
            self.storage.read(self.path, LARGEST_TABLE_BYTES),
            str(self.path),
            self.path.suffix.lower(),
        )
        if suffix in WORKBOOK_SUFFIXES:
            return workbook_grids(data, file, self.warnings) or [Grid(file)]
        return [text_grid(data, file, language, is_table=suffix in (".csv", ".tsv"))]

    def _yaml(self, kind: Kind | None) -> PackFile:
        file = str(self.path)
        tree = parse_tree(self.storage.read(self.path, LARGEST_YAML_BYTES), file, LARGEST_YAML_BYTES)
        keys = {name.lower() for name in tree.entries} if isinstance(tree, Entries) else set()
        if "families" in keys or (kind == "families" and "words" not in keys):
            return to_record(tree, FamiliesFile, file)
        if kind == "words" and not keys & {"extras", "case"}:
            return to_record(tree, WordsFile, file)
        return to_record(tree, AlphabetFile, file)
