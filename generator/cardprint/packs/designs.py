"""A designer's own cards, from the list in a rule file or from a table beside it."""

import re
from collections.abc import Sequence
from pathlib import Path

from cardprint.common.errors import InputError, Problem
from cardprint.common.yaml_tree import Text
from cardprint.packs.checker import Checker
from cardprint.packs.colours import PALETTE
from cardprint.packs.model import LARGEST_TABLE_BYTES, Design, Designs
from cardprint.packs.records import BLANK, DesignRecord
from cardprint.packs.sources.design_table import design_records
from cardprint.packs.sources.reader import WORKBOOK_SUFFIXES
from cardprint.packs.sources.storage import Storage
from cardprint.packs.sources.text import text_grid
from cardprint.packs.sources.workbooks import workbook_grids
from cardprint.packs.spelling import key

MOST_DESIGNS, MOST_COPIES, MOST_TRAITS, LARGEST_NUMBER = 200, 255, 4, 9_999
TEXT_TABLES = (".csv", ".tsv", ".txt")
WHOLE_NUMBER = re.compile(r"([-+−]?[0-9]{1,9})(?:[.,]0+)?")
BETWEEN_ITEMS = re.compile(r"[,;/\n]")
NO_PICTURE = "its card shows its name instead"


class _NoFiles(Storage):
    def __init__(self, file: Path) -> None:
        self.file = file

    def listing(self, folder: Path) -> list[Path]:
        message = "names a table or a picture, but a rule file that is given as text can reach no file"
        hint = "List the cards in it, with built-in pictures, or open it from its folder."
        raise InputError(Problem(message, str(self.file), hint=hint))


def read_designs(listed: Text | Sequence[DesignRecord], file: Path, is_on_disk: bool) -> Designs:
    """`listed` is the cards, or the name of their table. Only files in the rule file's folder are read."""
    checker = Checker(Storage() if is_on_disk else _NoFiles(file), file.parent, "en", [], [])
    tables: list[Path] = []
    records = _from_table(listed, checker, tables) if isinstance(listed, Text) else listed
    if not 0 < len(records) <= MOST_DESIGNS:
        message = f"lists {len(records):,} different cards"
        raise InputError(Problem(message, str((tables or [file])[0]), hint=f"List 1 to {MOST_DESIGNS}."))
    checker.catalogue = checker.catalogue.among(record.name for record in records)
    reader = _DesignReader(checker)
    designs = tuple(map(reader.design, records))
    checker.stop_if_wrong()
    return Designs(designs, tuple(checker.warnings), tuple(tables))


def _from_table(name: Text, checker: Checker, tables: list[Path]) -> list[DesignRecord]:
    suffix = Path(name.strip()).suffix.lower()
    if suffix not in TEXT_TABLES + WORKBOOK_SUFFIXES:
        hint = "Name a .csv, .tsv, .xlsx or .ods file beside this one, or list the cards here."
        raise InputError(name.problem(f"'{name[:80]}' is not a table", hint))
    path = checker.file(name, "table")
    checker.stop_if_wrong()
    assert path
    tables.append(path)
    data = checker.storage.read(path, LARGEST_TABLE_BYTES)
    if suffix in TEXT_TABLES:
        grids = [text_grid(data, str(path), "en", is_table=True)]
    else:
        grids = workbook_grids(data, str(path), checker.warnings)
    return design_records(grids, str(path), checker.warnings)


class _DesignReader:
    def __init__(self, checker: Checker) -> None:
        self.checker = checker
        self.names: dict[str, Text] = {}
        self.colours: dict[str, str] = {}  # By first trait, or else by name.

    def design(self, record: DesignRecord) -> Design:
        checker = self.checker
        name = self.word(record.name)
        if not name:
            checker.report(record.name, "this card has no name", "Give every card one.")
        checker.is_new(record.name, self.names)
        traits = tuple(dict.fromkeys(map(self.word, _items(record.traits))))
        if len(traits) > MOST_TRAITS:
            checker.report(record.name, f"'{name}' has more than {MOST_TRAITS} traits", "Give it fewer.")
        if record.picture.strip():
            picture = checker.picture(record.picture, NO_PICTURE)
            picture = picture and checker.framed(picture, record.focus)
        else:
            picture = checker.catalogue.named(name)
        copies = self.number(record.copies, "copies", 1, MOST_COPIES)
        return Design(
            name=name,
            plural=self.word(record.plural),
            copies=copies or 1,
            number=self.number(record.number, "number", -LARGEST_NUMBER, LARGEST_NUMBER),
            traits=traits,
            colour=checker.colour(record.colour) or self.usual_colour(name, traits),
            picture=picture,
            rules=tuple(_items(record.text)),
        )

    def word(self, text: Text) -> Text:
        words = self.checker.text(text)
        if "[" in words or "]" in words:
            self.checker.report(text, f"'{words}' cannot be linked, since it has [ or ]", "Leave them out.")
        return Text(words, text.file, text.line)

    def number(self, text: Text, what: str, least: int, most: int) -> int | None:
        if not text.strip():
            return None
        figures = WHOLE_NUMBER.fullmatch(text.strip())
        number = int(figures[1].replace("−", "-")) if figures else None
        if number is None or not least <= number <= most:
            hint = f"Write a whole number from {least:,} to {most:,}, in figures."
            self.checker.report(text, f"'{what}' cannot be '{text[:40]}'", hint)
        return number

    def usual_colour(self, name: str, traits: Sequence[str]) -> str:
        """That which a trait names. Otherwise cards with the same first trait share one."""
        for trait in traits:
            if key(trait) in PALETTE:
                return PALETTE[key(trait)]
        codes = list(PALETTE.values())
        return self.colours.setdefault(
            key(traits[0] if traits else name), codes[len(self.colours) % len(codes)]
        )


def _items(given: Text | list[Text]) -> list[Text]:
    texts = [given] if isinstance(given, Text) else given
    items = (Text(item.strip(), text.file, text.line) for text in texts for item in BETWEEN_ITEMS.split(text))
    return [item for item in items if item != BLANK]
