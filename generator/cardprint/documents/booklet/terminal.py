"""One game's pages as plain text, from the template that prints them."""

import textwrap
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import groupby

from cardprint.common.catalogue import current_language, tr
from cardprint.documents.booklet import words
from cardprint.documents.booklet.content import ROWDIEST, Book, BookGame
from cardprint.documents.markdown import FactTable, Heading, Paragraph, plain, read_markdown
from cardprint.documents.templating import Templates
from cardprint.engine.deck import Deck, named_deck
from cardprint.engine.phrases import phrase
from cardprint.engine.telling.description import describe, renamed
from cardprint.engine.telling.scene import Pile, Scene
from cardprint.packs.model import Pack


def as_text(book: Book, game: BookGame, width: int) -> str:
    def fill(text: str, first: str = "", rest: str = "") -> str:
        # A rule file's control characters must not reach the terminal.
        text = "".join(each if each.isprintable() else " " for each in text)
        return textwrap.fill(text, width, initial_indent=first, subsequent_indent=rest or " " * len(first))

    scenes = {picture.name: picture.scene for picture in game.pictures}
    blocks = []
    for part in read_markdown(Templates().render("booklet/game.md", book=book, game=game)):
        if isinstance(part, Heading):
            title = fill(plain(part.runs))
            underline = {1: "=", 2: "-"}.get(part.level, "") * min(len(title), width)
            blocks.append(
                "\n".join(filter(None, (title, underline, fill(game.also) if part.level == 1 else "")))
            )
        elif isinstance(part, Paragraph):
            marker = f"{part.marker}. " if part.marker.isdigit() else f"{part.marker} ".lstrip()
            marker = "→ " if part.is_choice else marker or "   " * part.depth
            blocks.append(fill(plain(part.runs), marker))
        elif isinstance(part, FactTable):
            blocks.append(_panel(part, game, fill))
        else:
            rows = _scene(scenes[part.name], game.pack)
            lines = [fill(row, "    | ", "    |   ") for row in rows]
            blocks.append("\n".join([fill(plain(part.runs), "    "), *lines]))
    if book.glossary:
        blocks.append(f"{tr(words.CARD_WORDS)}\n{'-' * len(tr(words.CARD_WORDS))}")
        blocks.append("\n".join(fill(f"{term.word}: {term.meaning}", "", "  ") for term in book.glossary))
    return "\n\n".join(blocks)


def _panel(panel: FactTable, game: BookGame, fill: Callable[[str, str], str]) -> str:
    column = max(len(fact.label) for fact in panel.facts) + 2
    meter = "●" * game.rowdy + "○" * (ROWDIEST - game.rowdy) + " "
    lines = []
    for fact in panel.facts:
        value = plain(fact.runs).strip()
        lines.append(fill(meter + value if fact.figure else value, fact.label.ljust(column)))
    return "\n".join(lines)


def _scene(scene: Scene, pack: Pack | None) -> Iterator[str]:
    """The table in short, and then in sentences all that is drawn over it."""
    if pack:
        scene = renamed(scene, named_deck(pack.kind, pack.card_names))
    yield from _table(scene)
    action = describe(replace(scene, marked=frozenset()), with_table=False)
    if action:
        yield action


def _table(scene: Scene) -> Iterator[str]:
    for group in (group for row in scene.rows for group in row):
        piles = [_pile(pile, scene.marked, scene.deck) for pile in group.piles]
        if len(piles) > 1 and (group.arrange != "across" or any(len(pile.cards) > 1 for pile in group.piles)):
            if group.label:
                yield f"{group.label}:"
            for number, (pile, text) in enumerate(zip(group.piles, piles, strict=True), 1):
                yield text if pile.label else f"{number}: {text}"
            continue
        per_row = group.per_row or len(piles) or 1
        for start in range(0, len(piles), per_row):
            label = f"{group.label}: " if group.label else ""
            yield (" " * len(label) if start else label) + ", ".join(piles[start : start + per_row])


def _pile(pile: Pile, marked: frozenset[int], deck: Deck) -> str:
    if pile.counters is not None:
        parts = [phrase("counters", pile.counters)]
    else:
        parts = [] if pile.cards else [tr(words.EMPTY_PILE)]
        for is_down, run in groupby(pile.cards, pile.face_down.__contains__):
            named = ((card, current_language().card_name(deck.name(card))) for card in run)
            names = [f"[{name}]" if card in marked else name for card, name in named]
            parts += [tr(words.FACE_DOWN, count=len(names))] if is_down else names
        parts = parts[-1:] if pile.spread == "squared" else parts
    if pile.label:
        parts.insert(0, f"{pile.label}:")
    return " ".join(parts)
