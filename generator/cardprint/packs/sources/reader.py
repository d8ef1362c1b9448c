"""Any source in; the records of a pack file out."""

from pathlib import Path, PureWindowsPath

from cardprint.common.errors import InputError, Problem
from cardprint.common.mentions import option
from cardprint.common.records import to_record
from cardprint.common.yaml_tree import Entries, parse_tree
from cardprint.packs.model import (
    LARGEST_TABLE_BYTES,
    LARGEST_YAML_BYTES,
    Kind,
    Upload,
)
from cardprint.packs.records import AlphabetFile, FamiliesFile, PackFile, WordsFile
from cardprint.packs.sources.folders import FolderReader
from cardprint.packs.sources.grid import Grid
from cardprint.packs.sources.storage import LARGEST_ZIP_BYTES, Memory, Storage, path_within, unzipped
from cardprint.packs.sources.tables import read_grids
from cardprint.packs.sources.text import text_grid
from cardprint.packs.sources.workbooks import workbook_grids

YAML_SUFFIXES = (".yaml", ".yml")
PACK_IN_ZIP, CHOICES_IN_ZIP = "pack.yaml", "studio.yaml"
TEXT_SUFFIXES = (".csv", ".tsv", ".txt", ".md", "")
WORKBOOK_SUFFIXES = (".xlsx", ".xlsm", ".xls", ".ods")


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
        data = self.storage.read(self.path, LARGEST_TABLE_BYTES)
        file, suffix = str(self.path), self.path.suffix.lower()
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
