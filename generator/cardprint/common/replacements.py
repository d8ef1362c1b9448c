"""Replacing whole words and phrases from a table, keeping their capitals."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from cardprint.common.capitals import capitalised

# Placeholders, template tags and the names of figures are not words.
MARKUP = r"\{\{.*?\}\}|\{%.*?%\}|\{\w+\}|\]\(\w*\)"


class Edit(NamedTuple):
    start: int
    end: int
    words: str


class Replacements:
    """The longest phrase wins, so one that is replaced by itself protects the words in it."""

    def __init__(self, table: Mapping[str, str]) -> None:
        self._exact = dict(table)
        self._table = {old.casefold(): new for old, new in reversed(self._exact.items())}
        phrases = "|".join(map(re.escape, sorted(table, key=len, reverse=True)))
        self._pattern = re.compile(rf"{MARKUP}|(?<!\w)({phrases})(?!\w)", re.IGNORECASE) if table else None

    def edits(self, text: str) -> Iterator[Edit]:
        if not self._pattern:
            return
        for found in self._pattern.finditer(text):
            old = found[1]
            if not old:
                continue
            new = self._exact.get(old) or _with_capitals_of(old, self._table.get(old.casefold(), old))
            if new.casefold() != old.casefold():
                yield Edit(*found.span(), new)

    def applied(self, text: str) -> str:
        for start, end, words in reversed(list(self.edits(text))):
            text = text[:start] + words + text[end:]
        return text


def _with_capitals_of(old: str, new: str) -> str:
    if old.isupper() and len(old) > 1:
        return new.upper()
    if old.istitle() and " " in old:
        return " ".join(capitalised(word) for word in new.split(" "))
    return capitalised(new) if old[:1].isupper() else new
