"""Where each pile lies on the table. It comes from the zones, and how the book's pictures set them out."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import groupby

from cardprint.engine.layout import Layout
from cardprint.engine.program import STOPS, Program
from cardprint.engine.run import Run
from cardprint.engine.telling.labels import pack_label
from cardprint.language.model import FACE_DOWN, FACE_OWN, Shown, Zone
from cardprint.language.tree import PILE, PILES, PLAYER

LONGEST_UNBROKEN_ROW = 10
MOST_PILES_ABOVE = 8  # Such as foundations, which lie in the top band with the stock.
POND = "pond"


@dataclass(frozen=True)
class Group:
    """Piles that lie together."""

    label: str
    rows: tuple[tuple[int, ...], ...]
    spread: str
    arrange: str = "across"
    seat: int | None = None
    is_hand: bool = False  # It lies by its player, and not towards the middle.
    is_always_shown: bool = True  # Otherwise only while it has cards.
    wraps: bool = False  # Its rows may be broken to fit.
    band: int = 0  # The groups of one band of the middle lie side by side.

    @property
    def slots(self) -> list[int]:
        return [slot for row in self.rows for slot in row]


@lru_cache(maxsize=16)
def arrangement(program: Program) -> list[Group]:
    groups = list(_pictured(program))
    placed = {slot for group in groups for slot in group.slots}
    zones = sorted(program.game.zones, key=lambda zone: zone.name == "discards")
    for zone in zones:
        if program.layout.slots[zone.name].start not in placed:
            groups += _groups(program, zone)
    return groups


def _groups(program: Program, zone: Zone) -> Iterator[Group]:
    layout, label = program.layout, zone.label
    slots = layout.slots[zone.name]
    face = layout.places[slots.start].face
    spread: str = zone.spread
    if zone.name == "pack":
        label = pack_label(program.game)
        spread = "scattered" if label == POND else spread
    if face == FACE_OWN and spread == "squared" and not zone.has_several:
        spread = "fan"
    is_always_shown = not zone.grows and (zone.name not in ("pack", "discards") or _is_used(program, zone))
    wraps = not zone.across and (len(slots) > LONGEST_UNBROKEN_ROW or spread not in ("squared", "down"))
    if zone.key == PLAYER:
        for seat, own in groupby(slots, lambda slot: layout.places[slot].index):
            rows = _rows(layout, zone, list(own))
            is_hand = face in (FACE_OWN, FACE_DOWN)
            stays = is_always_shown and (spread == "squared" or face == FACE_OWN or zone.has_several)
            yield Group(
                label, rows, spread, seat=seat, is_hand=is_hand, is_always_shown=stays, wraps=zone.grows
            )
        return
    is_wide = spread != "squared" and spread != "scattered" and program.players == 1
    band = 2 if is_wide or zone.across or (zone.has_several and len(slots) > MOST_PILES_ABOVE) else 0
    rows = _rows(layout, zone, slots)
    yield Group(label, rows, spread, is_always_shown=is_always_shown, wraps=wraps, band=band)


def _is_used(program: Program, zone: Zone) -> bool:
    """Whether a lone player, or any move, does something with it."""
    rules = [rule for rule in program.game.section("play") if rule.is_move or program.players == 1]
    parts = [part for rule in rules for part in rule.action_parts]
    if zone.name == "discards" and program.players == 1 and any(part.op == "discard" for part in parts):
        return True
    return any(part.op == "zone" and part.value == zone.name for part in parts)


def _rows(layout: Layout, zone: Zone, slots: Sequence[int]) -> tuple[tuple[int, ...], ...]:
    if zone.across:
        return tuple(tuple(row) for _, row in groupby(slots, lambda slot: _row_of(layout, slot)))
    return (tuple(slots),)


def _row_of(layout: Layout, slot: int) -> tuple[int, int]:
    place = layout.places[slot]
    return place.index if place.declared.key else 0, place.row


def _pictured(program: Program) -> Iterator[Group]:
    """The zones that some picture shows whole, and arranged in a way of their own."""
    layout, placed = program.layout, set[int]()
    for row in (row for rule in program.game.rules if rule.view for row in rule.view.rows):
        shown = [(each, _slots(program, each)) for each in row if each.arrange != "across"]
        slots = [slot for _, own in shown for slot in own]
        zones = {layout.places[slot].declared.name: layout.places[slot].declared for slot in slots}
        is_whole = sorted(slots) == sorted(slot for name in zones for slot in layout.slots[name])
        if not is_whole or placed.intersection(slots) or any(zone.key == PLAYER for zone in zones.values()):
            continue
        placed.update(slots)
        for each, own in shown:
            if own:
                yield _as_pictured(layout, each, own)


def _as_pictured(layout: Layout, shown: Shown, slots: Sequence[int]) -> Group:
    zone = layout.places[slots[0]].declared
    assert isinstance(zone, Zone)
    label = zone.label if shown.label in (None, "-") else str(shown.label)
    group = Group(label, (tuple(slots),), shown.spread or zone.spread, shown.arrange, band=1)
    if shown.arrange in ("down", "by_rank"):
        return replace(group, rows=tuple((slot,) for slot in slots))
    if shown.arrange == "pyramid":
        return replace(group, rows=_rows(layout, zone, slots) if zone.across else _triangle(slots))
    return group


def _triangle(slots: Sequence[int]) -> tuple[tuple[int, ...], ...]:
    rows: list[tuple[int, ...]] = []
    while slots:
        rows.append(tuple(slots[: len(rows) + 1]))
        slots = slots[len(rows) :]
    return tuple(rows)


def _slots(program: Program, shown: Shown) -> Sequence[int]:
    """None, if they depend on a move or on how the cards lie."""
    if shown.of.free or shown.of.type.item not in (None, PILE):
        return ()
    try:
        value = program.evaluate(shown.of, program.new_state(), Run(0), {})
    except STOPS:
        return ()
    if shown.of.type == PILE:
        return (value,)
    return tuple(value) if shown.of.type.item == PILES.item else ()
