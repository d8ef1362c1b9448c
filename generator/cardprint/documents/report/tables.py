"""Positions as the compact data from which report.js draws them. That file describes each shape.

A cell is one pile or one told value, under its slot's number. A face-down card `n` is written `~n`.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any

from cardprint.common.capitals import capitalised
from cardprint.documents.report.decks import Decks, Face
from cardprint.engine.layout import Place
from cardprint.engine.picks import cards_in
from cardprint.engine.program import Program
from cardprint.engine.state import PHASE, PLAYER, TURNED_DOWN, State
from cardprint.engine.telling.labels import pack_label, value_labels
from cardprint.engine.telling.naming import Names
from cardprint.engine.view import Viewpoint
from cardprint.language import tree
from cardprint.language.model import Zone
from cardprint.verify.moments import Moment
from cardprint.verify.near_misses import NearMiss
from cardprint.verify.retelling import Retelling

MOST_CARDS_MARKED = 13  # More would mark nothing out.
NAMING = ("zone", "variable", "entries")  # The operations whose value is a zone's or a kept value's name.
SKIP_NOTE = "This deal is long, so the page has skipped its middle."
Cells = dict[int, list[int] | str]
Json = dict[str, Any]


@dataclass
class TableData:
    """All that one rule file's pictures need. The page refers to a picture or a deal by its place here."""

    decks: Decks
    packs: list[list[Face]] = field(default_factory=list)
    boards: list[Json] = field(default_factory=list)
    pictures: list[Json] = field(default_factory=list)
    deals: list[Json] = field(default_factory=list)
    _board_of: dict[Program, int] = field(default_factory=dict)

    def as_json(self) -> Json:
        return {"packs": self.packs, "boards": self.boards, "pictures": self.pictures, "deals": self.deals}

    def change(self, moment: Moment) -> list[int]:
        """What changed, before and after. Failing that, the whole table if the moment was worth telling."""
        program = moment.program
        before, after = _cells(program, moment.before), _cells(program, moment.after)
        slots = _with_grids(program, [slot for slot in after if before[slot] != after[slot]])
        if slots and len(moment.before[program.layout.slots["pack"].start]) == len(program.deck):
            return [self._picture(program, after, slots, ())]  # Before the deal there is nothing to see.
        if slots:
            marked = _cards_changed(before, after)
            return [self._picture(program, cells, slots, marked) for cells in (before, after)]
        return [self.whole(program, moment.after)] if moment.action else []

    def whole(self, program: Program, state: State, marked: Iterable[int] = ()) -> int:
        cells = _cells(program, state)
        return self._picture(program, cells, _in_use(program, [cells]), marked)

    def example(self, program: Program, state: State, shown: Iterable[int], marked: Iterable[int]) -> int:
        """Only the piles that hold these cards: an example leaves the rest wherever is handy."""
        cards = set(shown)
        slots = [slot for slot in program.layout.piles if cards.intersection(state[slot])]
        return self._picture(program, _cells(program, state), _with_grids(program, slots), marked)

    def near_miss(self, miss: NearMiss) -> int:
        """The table with the picks marked, and without the hands of players who have no part in it."""
        program, cells = miss.program, _cells(miss.program, miss.state)
        cards: list[int] = []
        piles, seats = [], {None, miss.state[PLAYER]}
        for pick in miss.move.picks:
            cards += cards_in(pick.value, pick.type)
            if pick.type == tree.PILE:
                piles.append(pick.value)
            elif pick.type == tree.PLAYER and isinstance(pick.value, int):
                seats.add(pick.value)
        read = (
            {part.value for part in miss.condition.walk() if part.op in NAMING} if miss.condition else set()
        )
        in_use, slots = _in_use(program, [cells]), []
        for slot, content in cells.items():
            place = program.layout.places[slot]
            is_picked = slot in piles or (
                isinstance(content, list) and any(card in content for card in cards)
            )
            if is_picked or _bears_on(
                place, slot in in_use, place.declared.name in read, place.owner in seats
            ):
                slots.append(slot)
        number = self._picture(program, cells, slots, cards)
        self.pictures[number]["piles"] = piles
        return number

    def deal(self, told: Retelling, last_words: str = "", stopped_at: str = "") -> int:
        """`last_words` adds a step for the table as it was left, under the sentence `stopped_at`."""
        program = told.program
        positions = [_cells(program, moment.after) for moment in told.moments]
        final = _cells(program, told.state)
        slots = _in_use(program, [*positions, final])
        sentences: dict[str, int] = {}
        steps: list[Json] = []
        shown: Cells = {}

        def add(sentence: str, action: str, cells: Cells, state: State, note: str = "") -> None:
            step: Json = {
                "sentence": sentences.setdefault(sentence, len(sentences)),
                "action": action,
                "changes": {slot: cells[slot] for slot in slots if shown.get(slot) != cells[slot]},
                "marked": _cards_changed(shown, cells) if shown and not note else [],
                "seat": state[PLAYER] if state[PHASE] >= 0 else None,
            }
            steps.append(step | {"note": note} if note else step)
            shown.update(cells)

        for index, (moment, cells) in enumerate(zip(told.moments, positions, strict=True)):
            note = SKIP_NOTE if index == told.skips_to else ""
            add(moment.rule.say.plain, moment.action, cells, moment.before, note)
        if last_words or not steps:
            add(stopped_at, "", final, told.state, last_words)
        self.deals.append({"board": self._board(program), "sentences": list(sentences), "steps": steps})
        return len(self.deals) - 1

    def _picture(self, program: Program, cells: Cells, slots: Iterable[int], marked: Iterable[int]) -> int:
        shown = {slot: cells[slot] for slot in slots}
        self.pictures.append({"board": self._board(program), "cells": shown, "marked": sorted(marked)})
        return len(self.pictures) - 1

    def _board(self, program: Program) -> int:
        if program not in self._board_of:
            faces = self.decks.faces(program.deck)
            if faces not in self.packs:
                self.packs.append(faces)
            zones = [_zone(program, name) for name in _drawn(program)]
            self._board_of[program] = len(self.boards)
            self.boards.append({"pack": self.packs.index(faces), "zones": zones})
        return self._board_of[program]


def _bears_on(place: Place, is_in_use: bool, is_read: bool, is_involved: bool) -> bool:
    """Whether a place helps to explain a near miss. Its owner, if any, may be involved in the move."""
    if not isinstance(place.declared, Zone):
        return is_read or (is_in_use and place.owner is None)
    if place.declared.spread == "fan":
        return is_involved and (is_read or is_in_use)
    is_out_of_play = place.declared.name == "discards" or (
        place.owner is not None and place.declared.spread == "squared"
    )
    return is_read or (is_in_use and not is_out_of_play)


def _drawn(program: Program) -> list[str]:
    """The names of the zones, and of the values that are told."""
    told = value_labels(program.game)
    return [
        *(zone.name for zone in program.game.zones),
        *(name for name in program.layout.slots if name in told),
    ]


def _zone(program: Program, name: str) -> Json:
    layout = program.layout
    slots = layout.slots[name]
    declared = layout.places[slots.start].declared
    if isinstance(declared, Zone):
        label = pack_label(program.game) if name == "pack" else declared.label
        spread: str = declared.spread
    else:
        label, spread = value_labels(program.game)[name], "value"
    rows = []
    for _, row in groupby(slots, lambda slot: layout.places[slot].row):
        piles = []
        for slot in row:
            place = layout.places[slot]
            caption = layout.key_name(declared.key, place.index) if declared.key else str(place.index + 1)
            piles.append({"slot": slot, "caption": caption if len(slots) > 1 else "", "seat": place.owner})
        rows.append(piles)
    return {"label": capitalised(label), "spread": spread, "rows": rows}


def _cells(program: Program, state: State) -> Cells:
    viewpoint, names, layout = Viewpoint(program, None), Names(program), program.layout
    cells: Cells = {}
    for name in _drawn(program):
        for slot in layout.slots[name]:
            declared = layout.places[slot].declared
            if not isinstance(declared, Zone):
                cells[slot] = "" if state[slot] is None else names.value(state[slot], declared.start.type)
                continue
            cards = [card if viewpoint.sees(state, slot, card) else ~card for card in state[slot]]
            is_a_hand = declared.spread == "fan" and not set(state[TURNED_DOWN]).intersection(state[slot])
            cells[slot] = sorted(cards) if is_a_hand else cards
    return cells


def _in_use(program: Program, positions: list[Cells]) -> list[int]:
    """The slots of each zone or value that holds anything in any of these positions."""
    slots: list[int] = []
    for name in _drawn(program):
        own = program.layout.slots[name]
        if any(cells[slot] for cells in positions for slot in own):
            slots += own
    return slots


def _with_grids(program: Program, slots: list[int]) -> list[int]:
    """A pile of a grid or a pyramid means little without its neighbours."""
    widened = set(slots)
    for slot in slots:
        declared = program.layout.places[slot].declared
        if isinstance(declared, Zone) and declared.across:
            widened.update(program.layout.slots[declared.name])
    return sorted(widened)


def _cards_changed(before: Cells, after: Cells) -> list[int]:
    """Those that were moved or turned."""
    cards: set[int] = set()
    for slot, now in after.items():
        earlier = before[slot]
        if isinstance(now, list) and now != earlier:
            cards.update(max(card, ~card) for card in set(now).difference(earlier))
    return sorted(cards) if len(cards) <= MOST_CARDS_MARKED else []
