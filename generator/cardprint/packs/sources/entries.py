"""A layout in, the records of a pack out."""

import re
from collections import Counter
from dataclasses import fields

from cardprint.common.errors import Problem, did_you_mean
from cardprint.common.mentions import option
from cardprint.packs.model import FEWEST_MEMBERS, Kind
from cardprint.packs.records import (
    AlphabetFile,
    FamiliesFile,
    Family,
    Member,
    PackFile,
    Term,
    Word,
    WordsFile,
    word_in,
)
from cardprint.packs.sources.contents import BETWEEN_NAMES, holds_lists, is_numbering
from cardprint.packs.sources.grid import Cell, Row, cell_at, filled, most, quoted, used_places
from cardprint.packs.sources.header import is_documented
from cardprint.packs.sources.layout import CARD_COLUMN, COLUMNS, FAMILY_COLUMNS, Layout
from cardprint.packs.sources.markers import (
    Entry,
    at_conjunction,
    linked_letter,
    unmarked,
    with_letters,
    with_pictures,
)
from cardprint.packs.spelling import key
from cardprint.packs.vocabulary import meanings
from cardprint.packs.warnings import Concern, warning

USE_IT = f"To use a column, say what it holds with {option('columns')}."
MEMBER_COLUMNS = [each.name for each in fields(Member)]


def empty_record(kind: Kind) -> PackFile:
    if kind == "families":
        return FamiliesFile("1", [])
    return WordsFile("1", []) if kind == "words" else AlphabetFile("1", [])


class EntryReader:
    def __init__(self, layout: Layout, problems: list[Problem], warnings: list[Problem]) -> None:
        self.layout, self.problems, self.warnings = layout, problems, warnings

    def record(self) -> PackFile:
        self._check_unused_columns()
        entries = [entry for row in self.layout.rows for entry in self._entries(row)]
        if self.layout.kind == "alphabet":
            return AlphabetFile("1", [self._word(entry) for entry in self._word_entries(entries)])
        if self.layout.kind == "words":
            return self._words_file(self._word_entries(entries))
        return FamiliesFile("1", self._families(entries))

    def _word(self, entry: Entry) -> Word:
        # A letter that is not in its word is still a letter, and is reported later.
        is_typed = len(entry) == 1 and not self.layout.header and "letter" not in self.layout.columns
        return word_in(entry["word"]) if is_typed else Word(**entry)

    @property
    def _is_register(self) -> bool:
        layout = self.layout
        return layout.kind == "words" and "first name" in meanings(
            cell_at(layout.header, layout.card_places[0])
        )

    def _words_file(self, entries: list[Entry]) -> WordsFile:
        layout = self.layout
        heading = meanings(cell_at(layout.header, layout.card_places[0]))
        if self._is_register:
            self._add_initials(entries)
        has_names = bool(heading & {"first name", "surname"}) or None
        return WordsFile("1", [Term(**entry) for entry in entries], names=has_names)

    def _add_initials(self, entries: list[Entry]) -> None:
        """Two children called Harry become Harry B and Harry T."""
        layout = self.layout
        places = [at for at, cell in enumerate(layout.header) if "surname" in meanings(cell)]
        if not places or layout.is_turned:
            return
        surnames = {cell.line: cell for cell in layout.values(places[0])}
        for is_initial in (True, False):
            uses = Counter(key(entry["word"]) for entry in entries)
            for entry in entries:
                name = entry["word"]
                if uses[key(name)] > 1 and name.line in surnames:
                    surname = surnames[name.line]
                    entry["word"] = name.holding(f"{name} {surname[0]}" if is_initial else name + surname[1:])

    def _check_unused_columns(self) -> None:
        layout = self.layout
        taken = {place for places in layout.columns.values() for place in places}
        for place in used_places([layout.header, *layout.rows]):
            heading, cells = cell_at(layout.header, place), layout.values(place)
            if place in taken or "index" in meanings(heading):
                continue
            if self._is_register and "surname" in meanings(heading):
                continue
            is_margin = place < min(taken)
            if heading:
                hint = did_you_mean(heading, COLUMNS[layout.kind])
                if not hint.startswith("Did"):
                    hint = USE_IT
                problem = heading.problem(f"the column {quoted([heading])} is not used", hint)
                self.warnings.append(warning(Concern.COLUMN_LEFT_OUT, problem, quoted([heading])))
            elif layout.header and not is_margin:
                hint = 'Give its column a name, or put "quotes" round text that has a comma in it.'
                for cell in cells:
                    self.problems.append(cell.problem(f"'{cell[:40]}' is not under any column name", hint))
            elif not (is_margin and is_numbering(cells)):
                label = f"{layout.label([place])} ({quoted(cells, 2)})"
                problem = cells[0].problem(f"{label} is not used", USE_IT)
                self.warnings.append(warning(Concern.COLUMN_LEFT_OUT, problem, label))

    def _entries(self, row: Row) -> list[Entry]:
        """One for each card in the row. A column that comes once is shared among them."""
        layout = self.layout
        card_column, places = CARD_COLUMN[layout.kind], layout.card_places
        entries = []
        for index, place in enumerate(places):
            if cell_at(row, place).fault:
                continue  # It has had its warning.
            entry = {
                name: cell_at(row, each[index] if len(each) == len(places) else each[0])
                for name, each in layout.columns.items()
            }
            heading = cell_at(layout.header, place)
            if card_column == "member" and len(places) > 1 and _is_role(heading) and entry["member"]:
                entry["role"] = entry.get("role") or heading
            has_own = any(entry[name] for name, each in layout.columns.items() if len(each) == len(places))
            if has_own or index == 0:
                entries.append({name: cell for name, cell in entry.items() if cell})
        return list(filter(None, entries))

    def _has(self, entry: Entry, column: str) -> bool:
        if column not in entry:
            cell = next(iter(entry.values()))
            self.problems.append(
                cell.problem(f"this row has no {column}", "Write one in, or remove the row.")
            )
        return column in entry

    def _word_entries(self, entries: list[Entry]) -> list[Entry]:
        layout = self.layout
        for entry in entries:
            if set(entry) == {"letter"} and not layout.header and len(entry["letter"]) > 2:
                entry["word"] = entry.pop("letter")  # In a typed list, only some words have a letter first.
        entries = [entry for entry in entries if self._has(entry, "word")]
        is_plural = any(key(cell_at(layout.header, at)).endswith("s") for at in layout.card_places)
        if (
            not layout.shape
            and "letter" in layout.columns
            and is_plural
            and holds_lists(_column(entries, "word"))
        ):
            entries = _one_to_an_entry(entries, "word")
        if "letter" not in layout.columns and not is_documented(layout.header):
            _unmark(entries, "word", keeps_punctuation=bool(layout.header) or _has_sentences(layout, entries))
            with_pictures(entries, "word")
            if "translation" not in layout.columns:
                with_letters(entries)
        return entries

    def _families(self, entries: list[Entry]) -> list[Family]:
        if _has_lists(entries):
            entries = _one_to_an_entry(entries, "member")
        if not self.layout.header:
            _part_last_members(entries)
            _unmark(entries, "family")
            _unlabel(entries)
            _unmark(entries, "member")
        with_pictures([entry for entry in entries if "member" in entry], "member")
        families: dict[str, Family] = {}
        family = None
        for entry in entries:
            # An empty family cell means the one above, as under merged cells.
            if "family" in entry or (not family and self._has(entry, "family")):
                family = families.setdefault(key(entry["family"]), Family(entry["family"], []))
            if not family:
                continue
            member = {name: entry[name] for name in MEMBER_COLUMNS if name in entry}
            if member and self._has(entry, "member"):
                family.members.append(Member(**member))
            for name in FAMILY_COLUMNS:
                if name in entry:
                    self._share(family, name, entry[name])
        return list(families.values())

    def _share(self, family: Family, column: str, value: Cell) -> None:
        earlier = getattr(family, column)
        if not earlier:
            setattr(family, column, value)
        elif key(earlier) != key(value):
            message = (
                f"the {column} of '{family.family}' is '{value}' here, but '{earlier}' on line {earlier.line}"
            )
            hint = f"A family has one {column}."
            if column == "trade":
                hint += " Put what differs in a 'role' column."
            self.problems.append(value.problem(message, hint))


def _has_sentences(layout: Layout, entries: list[Entry]) -> bool:
    """On a word card, 'The cat sat.' keeps its full stop."""
    texts = _column(entries, "word")
    return layout.kind == "words" and most(text.count(" ") > 1 and not linked_letter(text) for text in texts)


def _is_role(heading: Cell) -> bool:
    """'Father' is a role. 'Member 2' is not."""
    if not heading or any(map(str.isdigit, heading)) or len(heading) == 1:
        return False
    return meanings(heading).isdisjoint({"member", "name", "first name", "word", "subject"})


def _column(entries: list[Entry], name: str) -> Row:
    return [entry[name] for entry in entries if name in entry]


def _unmark(entries: list[Entry], name: str, *, keeps_punctuation: bool = False) -> None:
    having = [entry for entry in entries if name in entry]
    cells = list({id(entry[name]): entry[name] for entry in having}.values())  # A row's cards share a cell.
    bare = dict(zip(map(id, cells), unmarked(cells, keeps_punctuation=keeps_punctuation), strict=True))
    for entry in having:
        entry[name] = bare[id(entry[name])]


def _unlabel(entries: list[Entry]) -> None:
    """'Family: Farm' and 'Farm:' are Farm, and 'a) Cow' is Cow."""
    for entry in entries:
        if family := entry.get("family"):
            label, colon, name = family.rstrip(":").partition(": ")
            entry["family"] = family.holding(
                name if "family" in meanings(label) and colon else family.rstrip(":")
            )
        if member := entry.get("member"):
            entry["member"] = member.holding(re.sub(r"^\(?[a-f]\) ", "", member))


def _members_by_family(entries: list[Entry]) -> dict[str, list[Entry]]:
    families: dict[str, list[Entry]] = {}
    family = ""
    for entry in entries:
        family = key(entry.get("family", family))
        if "member" in entry:
            families.setdefault(family, []).append(entry)
    return families


def _has_lists(entries: list[Entry]) -> bool:
    """Commas part the members only where a family would otherwise have too few."""
    return most(len(members) < FEWEST_MEMBERS for members in _members_by_family(entries).values())


def _one_to_an_entry(entries: list[Entry], name: str) -> list[Entry]:
    parted = []
    for entry in entries:
        if name not in entry:
            parted.append(entry)
            continue
        cell = entry[name]
        names = filled(map(cell.holding, BETWEEN_NAMES.split(cell, 999)))
        parted += [entry | {name: each} for each in names or [cell]]
    if name == "member":
        _part_last_members(parted)
    return parted


def _part_last_members(entries: list[Entry]) -> None:
    """'Cow, Pig, Sheep and Hen.' ends with two members, if that leaves the families the same size."""
    families, endings = _members_by_family(entries), {}
    for family, members in families.items():
        last = members[-1]["member"]
        is_in_line = len(members) == 1 or members[-2]["member"].line == last.line
        endings[family] = at_conjunction(last) if is_in_line else [last]
    if len({len(families[family]) + len(ending) for family, ending in endings.items()}) != 1:
        return
    has_stops = all(ending and ending[-1].endswith(".") for ending in endings.values())
    replaced = {id(families[family][-1]): ending for family, ending in endings.items()}
    parted = []
    for entry in entries:
        if id(entry) in replaced:
            names = [cell.holding(cell.rstrip(".")) if has_stops else cell for cell in replaced[id(entry)]]
            parted += [entry | {"member": name} for name in names]
        else:
            parted.append(entry)
    entries[:] = parted
