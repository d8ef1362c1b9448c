"""YAML as plain text, lists and mappings that remember their lines.

The usual loaders guess types (`no` becomes false), keep the last of two equal keys and expand aliases.
This one does none of those.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NoReturn, Self

import yaml

from cardprint.common.errors import InputError, Problem
from cardprint.common.files import check_size, read_bytes
from cardprint.common.mentions import command

MAX_DEPTH = 12
NO_WRAPPING = 1_000_000
SAVE_AS_UTF8 = "Save the file as plain text, with the encoding UTF-8."
SLIP_HINT = (
    "Check this line and the one above: indent with spaces and no tabs, put an ordinary space after "
    'each - and :, and put text in "quotes" if it starts with [ or holds ": ".'
)


class Text(str):
    """A string that knows where its first character stands."""

    file: str
    line: int

    def __new__(cls, value: str, file: str = "", line: int = 0) -> Self:
        text = super().__new__(cls, value)
        text.file, text.line = file, line
        return text

    def problem(self, message: str, hint: str | None = None) -> Problem:
        return Problem(message, self.file, self.line, hint)


@dataclass
class Items:
    items: list["Node"]
    line: int


@dataclass
class Entries:
    entries: dict[Text, "Node"]
    line: int


Node = Text | Items | Entries


def text_loader() -> "type[yaml.BaseLoader | yaml.CBaseLoader]":
    """It reads every value as text. A browser has no libyaml."""
    return yaml.CBaseLoader if yaml.__with_libyaml__ else yaml.BaseLoader


def read_tree(path: Path, size_limit: int) -> Node:
    return parse_tree(read_bytes(path, size_limit), str(path), size_limit)


def parse_tree(data: bytes, file: str, size_limit: int) -> Node:
    check_size(data, file, size_limit)
    try:
        return _Builder(yaml.parse(data, text_loader()), file).document()
    except yaml.MarkedYAMLError as error:
        raise InputError(_slip(error, file)) from None
    except yaml.reader.ReaderError as error:
        line = data.count(b"\n", 0, error.position) + 1
        raise InputError(Problem(f"is not UTF-8 text ({error.reason})", file, line, SAVE_AS_UTF8)) from None


def dump_yaml(tree: object) -> bytes:
    """Plain values, lists and dicts as a file for a person to read."""
    dumper = yaml.CSafeDumper if yaml.__with_libyaml__ else yaml.SafeDumper
    text: str = yaml.dump(tree, Dumper=dumper, sort_keys=False, allow_unicode=True, width=NO_WRAPPING)
    return text.encode()


def _slip(error: yaml.MarkedYAMLError, file: str) -> Problem:
    line = error.problem_mark.line + 1 if error.problem_mark else None
    message = f"this is not valid YAML: {error.problem}"
    if error.context and error.context_mark:
        message += f", {error.context} that starts on line {error.context_mark.line + 1}"
    return Problem(message, file, line, SLIP_HINT)


def _line(event: yaml.Event) -> int:
    return event.start_mark.line + 1 if event.start_mark else 1


class _Builder:
    def __init__(self, events: Iterator[yaml.Event], file: str) -> None:
        self.events = events
        self.file = file

    def refuse(self, line: int, message: str, hint: str) -> NoReturn:
        raise InputError(Problem(message, self.file, line, hint))

    def document(self) -> Node:
        documents: list[Node] = []
        for event in self.events:
            if isinstance(event, yaml.NodeEvent) and (node := self.node(event, 1)) != "":
                if documents:
                    self.refuse(node.line, "a second document starts here", "Remove the '---' line above it.")
                documents.append(node)
        if not documents:
            self.refuse(1, "the file is empty", f"'{command('new')}' writes a file to start from.")
        return documents[0]

    def node(self, event: yaml.Event, depth: int) -> Node:
        line = _line(event)
        if depth > MAX_DEPTH:
            self.refuse(line, f"this is nested more than {MAX_DEPTH} deep", "Nothing needs to lie so deep.")
        if isinstance(event, yaml.AliasEvent):
            hint = 'Write the value out in full, or put it in "quotes" if the * is part of the text.'
            self.refuse(line, "YAML aliases (*name) are not allowed", hint)
        if getattr(event, "tag", None) or getattr(event, "anchor", None):
            hint = 'Remove it, or put the text in "quotes" if the ! or & is part of it.'
            self.refuse(line, "YAML tags (!name) and anchors (&name) for aliases are not allowed", hint)
        if isinstance(event, yaml.ScalarEvent):
            # A block's text starts on the line after its | or >.
            return Text(event.value, self.file, line + (event.style in ("|", ">")))
        children = []
        while not isinstance(child := next(self.events), yaml.CollectionEndEvent):
            children.append(self.node(child, depth + 1))
        if isinstance(event, yaml.SequenceStartEvent):
            return Items(children, line)
        return Entries(self.pair_up(children), line)

    def pair_up(self, children: list[Node]) -> dict[Text, Node]:
        entries: dict[Text, Node] = {}
        for key, value in zip(children[::2], children[1::2], strict=True):
            if not isinstance(key, Text):
                self.refuse(
                    key.line, "a key must be a plain word", 'Put text that starts with { in "quotes".'
                )
            if key in entries:
                first = next(other.line for other in entries if other == key)
                self.refuse(
                    key.line,
                    f"'{key}' is given twice (first on line {first})",
                    "Keep one of them, or start a new item with '- '.",
                )
            entries[key] = value
        return entries
