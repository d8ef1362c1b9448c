"""A text file in, a grid out."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, islice

from cardprint.common.errors import InputError, Problem
from cardprint.common.files import decode_text
from cardprint.packs.sources.grid import Grid, filled, most
from cardprint.packs.sources.header import HEADER_WITHIN, find_header, recognised
from cardprint.packs.sources.markers import BULLETS, MARKER

SEPARATORS = ",;\t|"
END = "\0"
BETWEEN_WORDS = re.compile(r"[,;，、،] *\t?|\t")
NOT_PLAIN = {
    r"\{\\rtf": "is rich text (RTF), and not plain text",
    r"(?i)<(!doctype|html|\?xml)": "is a web page or XML, and not plain text",
    "%PDF-": "is a PDF, and not plain text",
}
SAVE_AS_PLAIN = "Save it as plain text. In TextEdit, choose Format, then Make Plain Text."
# What Excel saves a plain CSV file in, where it is not Windows-1252.
CODE_PAGES = {
    **dict.fromkeys(("cs", "hr", "hu", "pl", "ro", "sk", "sl"), "cp1250"),
    **dict.fromkeys(("bg", "ru", "uk"), "cp1251"),
    "el": "cp1253",
    "tr": "cp1254",
    "he": "cp1255",
    "ar": "cp1256",
    "ja": "cp932",
    "zh": "gbk",
    "ko": "cp949",
}


def text_grid(data: bytes, file: str, language: str, *, is_table: bool) -> Grid:
    """A file that is not named as a table is one only if it has headings, or quotes or rules its cells."""
    text = decode_text(data, file, CODE_PAGES.get(language, "cp1252")) if data else ""
    for start, message in NOT_PLAIN.items():
        if re.match(start, text.lstrip()):
            raise InputError(Problem(message, file, 1, SAVE_AS_PLAIN))
    text = re.sub(f"(?m)^( *[{BULLETS}])\t", r"\1 ", text)
    grid = _split_grid(text, file, is_table)
    grid.language = "" if is_table else language
    return grid


def _split_grid(text: str, file: str, is_table: bool) -> Grid:
    merits = {separator: _merit(text, separator, file) for separator in _candidates(text)}
    separator = max(merits, key=merits.__getitem__)
    headings, _, width = merits[separator]
    is_quoted = f'"{separator}' in text or f'{separator}"' in text
    if width > 1 and (headings or is_quoted or separator == "|"):
        grid = Grid(file, is_typed=not is_table and separator in ",;")
    elif is_table and (width != 1 or any(mark in text for mark in '",;')):
        grid = Grid(file)
    else:
        return _typed_grid(text, file)
    for line, cells in _split(text, separator, file):
        grid.add(line, cells)
    return grid


def _candidates(text: str) -> list[str]:
    """The separators that the text lacks would all read it alike, so the first stands for them."""
    lacking = [separator for separator in SEPARATORS if separator not in text]
    return [separator for separator in SEPARATORS if separator not in lacking[1:]]


def _merit(text: str, separator: str, file: str) -> tuple[int, bool, int]:
    """The best separator finds the most headings, or else the most cells."""
    grid = Grid(file)
    try:
        for line, cells in islice(_split(text, separator, file), 10 * HEADER_WITHIN):
            grid.add(line, cells)
    except InputError:
        if not grid.is_overfull:
            return -1, False, 0
    place = find_header(grid.rows)
    header = [] if place is None else grid.rows[place]
    headings = len(recognised(header)) if len(filled(header)) > 1 else 0
    # Commas are common inside cells, so any other separator that is on most lines is the real one.
    is_deliberate = separator != "," and most(len(row) > 1 for row in grid.rows)
    return headings, is_deliberate, max(map(len, grid.rows), default=0)


def _split(text: str, separator: str, file: str) -> Iterator[tuple[int, list[str]]]:
    # The reader meets this last line by itself, unless an open quotation has swallowed it.
    lines = chain(io.StringIO(text.rstrip(f"{separator} \r\n"), newline=None), ["\n", END])
    reader, line = csv.reader(lines, delimiter=separator, skipinitialspace=True), 1
    with suppress(csv.Error):
        for cells in reader:
            if cells == [END]:
                return
            if cells and cells[-1].endswith(END):
                break
            yield line, cells
            line = reader.line_num + 1
    message = "a cell starts here that is far too long, or whose quotation mark is never closed"
    raise InputError(Problem(message, file, line, "Shorten the cell, or remove the quotation mark."))


def _typed_grid(text: str, file: str) -> Grid:
    """A cell for each line, or several if most lines have commas. An indented line starts in column 2."""
    lines = Grid(file, is_typed=True)
    for number, line in enumerate(text.rstrip().splitlines(), 1):
        item = line.strip()
        if marker := MARKER.match(item):
            item = f"{marker[0].strip()} {item[marker.end() :]}"  # Its tab parts no columns.
        is_indented = line[:1].isspace() and not item.startswith("#")
        lines.add(number, ["", item] if is_indented else [item])
    counts = [len(BETWEEN_WORDS.findall(row[-1])) for row in lines.rows]
    if not most(counts) and sum(counts) < len(counts):
        return lines
    has_tabs = most("\t" in row[-1] for row in lines.rows)
    grid = Grid(file, comments=lines.comments, warnings=lines.warnings, is_typed=not has_tabs)
    for *indent, item in lines.rows:
        grid.add(item.line, [*[""] * len(indent), *BETWEEN_WORDS.split(item)])
    return grid
