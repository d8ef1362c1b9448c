"""The page's pack, which is a pack file as JSON, and the choices that no pack file holds.

It is always read by way of the YAML that it is saved as, so the page and the command line cannot disagree.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import fields, is_dataclass
from functools import cached_property
from typing import Any

from cardprint.common.errors import Problem, one_of
from cardprint.common.records import to_record
from cardprint.common.yaml_tree import Entries, Items, Node, Text, dump_yaml, parse_tree
from cardprint.packs.load import load_pack
from cardprint.packs.model import LARGEST_YAML_BYTES, Pack, Upload
from cardprint.packs.records import AlphabetFile, Family, FoundPhoto, Member, Term, word_in
from cardprint.packs.saved_choices import Choices
from cardprint.packs.sources.reader import CHOICES_IN_ZIP, PACK_IN_ZIP
from cardprint.studio.calls import Json, problem_json

Place = tuple[str | int, ...]  # Such as ("families", 2, "members", 0, "role").
GROUP_LISTS = {"alphabet": "words", "families": "families", "words": "words"}
PICTURE_KEYS = ("picture", "prop", "emblem", "back_picture")
NAME_KEYS = ("word", "member", "family")  # Written even when empty, so that a problem has a line.
FILE_TALK = re.compile(r" \(first on line \d+\)")


class Document:
    def __init__(self, kind: str, file: Json, choices: Json | None = None) -> None:
        self.kind: Any = one_of(kind, GROUP_LISTS, "the kind of pack")
        self.file, self.choices = file, choices or {}

    @property
    def groups(self) -> list[Json]:
        """A letter's or a word's row, or a family."""
        groups: list[Json] = self.file.get(GROUP_LISTS[self.kind], [])
        return groups

    def filled_rows(self) -> list[int]:
        """A row with nothing in it is only waiting to be typed in."""
        return [row for row, group in enumerate(self.groups) if _has_text(group)]

    def filled(self) -> "Document":
        return self.only(self.filled_rows())

    def only(self, rows: list[int]) -> "Document":
        kept = {GROUP_LISTS[self.kind]: [self.groups[row] for row in rows]}
        return Document(self.kind, self.file | kept, self.choices)

    @cached_property
    def yaml(self) -> bytes:
        return dump_yaml({"format": 1} | _tidied(self.file))

    def checked_choices(self) -> Choices:
        entries: dict[Text, Node] = {Text(name): Text(value) for name, value in self.choices.items()}
        return to_record(Entries(entries, 0), Choices, CHOICES_IN_ZIP)

    def photos(self) -> list[str]:
        return list(dict.fromkeys(photos_named([self.file, self.choices])))

    def load(self, files: Mapping[str, bytes]) -> Pack:
        upload = Upload(
            PACK_IN_ZIP, self.yaml, {name: files[name] for name in self.photos() if name in files}
        )
        return load_pack(upload, self.kind, **self.checked_choices().card_arguments())

    def looks(self, files: Mapping[str, bytes]) -> Json:
        title = self.file.get("title", "")
        return self.checked_choices().look_arguments(self.kind, title, lambda name: files.get(name, b""))

    def load_without_photos(self, files: Mapping[str, bytes]) -> Pack:
        """Any photo that is not among the files is empty, and must not be drawn."""
        return self.load(dict.fromkeys(self.photos(), b"") | dict(files))

    @cached_property
    def _places(self) -> dict[int, Place]:
        return dict(_lines(parse_tree(self.yaml, PACK_IN_ZIP, LARGEST_YAML_BYTES), ()))

    def place_of(self, problem: Problem) -> Place:
        return self._places.get(problem.line or 0, ()) if problem.file == PACK_IN_ZIP else ()


def told(problem: Problem) -> Json:
    """The page shows no pack file, so its name and its lines mean nothing there."""
    said: Json = {**problem_json(problem), "file": None, "line": None}
    return said | {"message": FILE_TALK.sub("", said["message"])}


def as_json(record: Any) -> Any:
    """A pack's records, as the page holds them. A photo that was found in a folder is named by its path."""
    if isinstance(record, bool):
        return "yes" if record else "no"
    if not is_dataclass(record):
        return record.file if isinstance(record, FoundPhoto) else str(record)
    values: Json = {}
    for each in fields(record):
        value = getattr(record, each.name)
        is_usual = value == each.default and not isinstance(value, FoundPhoto)
        if each.name == "format" or is_usual or value == []:
            continue
        if isinstance(value, list):
            values[each.name] = [as_json(_spelt_out(item, record)) for item in value]
        else:
            values[each.name] = as_json(value)
    return values


def _spelt_out(item: object, within: object) -> object:
    """A list may give a name alone."""
    if not isinstance(item, Text):
        return item
    if isinstance(within, AlphabetFile):
        return word_in(item)
    return Member(item) if isinstance(within, Family) else Term(item)


def photos_named(tree: Any) -> Iterator[str]:
    if isinstance(tree, list):
        for item in tree:
            yield from photos_named(item)
    elif isinstance(tree, dict):
        for key, value in tree.items():
            if key in PICTURE_KEYS and re.search(r"\.[A-Za-z]\w{1,4}$", value):
                yield value
            yield from photos_named(value)


def _has_text(tree: Any) -> bool:
    if isinstance(tree, str):
        return bool(tree.strip())
    return any(map(_has_text, tree.values() if isinstance(tree, dict) else tree))


def _tidied(tree: Any) -> Any:
    """Without its empty values. An empty name becomes a space."""
    if isinstance(tree, list):
        return [_tidied(item) for item in tree]
    if isinstance(tree, dict):
        return {key: _tidied(value) for key, value in tree.items() if value != "" or key in NAME_KEYS}
    return tree or " "


def _lines(node: Node, place: Place) -> Iterator[tuple[int, Place]]:
    if isinstance(node, Entries):
        for key, value in node.entries.items():
            yield from _lines(value, (*place, str(key)))
    elif isinstance(node, Items):
        for index, item in enumerate(node.items):
            yield from _lines(item, (*place, index))
    else:
        yield node.line, place
