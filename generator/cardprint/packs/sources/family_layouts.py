"""The layout of families that have no headings, judged by the shape of the grid and by its cells."""

import re
from dataclasses import replace
from itertools import pairwise

from cardprint.common.errors import InputError, Problem
from cardprint.common.mentions import command
from cardprint.packs.model import FEWEST_MEMBERS, MOST_MEMBERS
from cardprint.packs.sources import contents
from cardprint.packs.sources.grid import (
    EMPTY,
    Grid,
    Row,
    cell_at,
    column_of,
    filled,
    line_of,
    most,
    transposed,
    used_places,
)
from cardprint.packs.sources.header import is_title
from cardprint.packs.sources.layout import Layout, undecided
from cardprint.packs.sources.markers import has_marker, is_number
from cardprint.packs.sources.unheaded import add_pictures, below_titles, sets_off, take_header
from cardprint.packs.spelling import key
from cardprint.packs.vocabulary import meanings, plain


def family_layout(grid: Grid, rows: list[Row], is_labelled: bool) -> Layout:
    layout = below_titles(rows, "families")
    is_lone = [len(filled(row)) == 1 for row in layout.rows]
    if not is_labelled and 2 * is_lone.count(True) >= len(is_lone) - 1 and any(is_lone):
        return _blocks(grid)
    places = contents.text_places(layout)
    if len(places) < 2:
        raise _no_families(grid)
    if not is_labelled and (by_surname := _by_surname(layout)):
        return by_surname
    is_labelled = is_labelled or all(cell.endswith(":") for cell in layout.values(places[0]))
    if _row_for_each_member(layout, places):
        return layout
    if len(places) == 2 and contents.holds_lists(layout.values(places[1])):
        take_header(layout, lambda row: contents.holds_lists([cell_at(row, places[1])]))
        is_labelled = True
    take_header(layout, lambda row: bool(cell_at(row, places[0])) and not most(map(is_number, row[1:])))
    places = [at for at in used_places(layout.rows) if at >= places[0]]
    layout.columns = {"family": places[:1], "member": places[1:]}
    if is_labelled or layout.header or len(layout.rows) == 1:
        return layout
    columns = transposed(layout.rows)[-len(places) :]
    down = used_places(columns)
    turned = Layout("families", columns, {"family": down[:1], "member": down[1:]}, [], layout.titles, True)
    readings = [layout, turned] if columns else [layout]
    likely = [each for each in readings if _is_playable(each)]
    if len(likely) == 1:
        return likely[0]
    choices = [each.choice(**each.columns) for each in readings]
    raise undecided(layout, "it is not clear whether a family is a row or a column", choices)


def _by_surname(layout: Layout) -> Layout | None:
    """'Mr Bun, Mrs Bun, Miss Bun' are all members, of a family that is not named."""
    for rows in (layout.rows, transposed(layout.rows)):
        families = list(map(filled, rows))
        surnames = [{cell.partition(" ")[2].rpartition(" ")[2] for cell in row} for row in families]
        if (
            families
            and all(len(names) == 1 and "" not in names for names in surnames)
            and min(map(len, families)) > 1
        ):
            entries = [[cell.holding(cell.rpartition(" ")[2]), cell] for row in families for cell in row]
            if len(set(map(frozenset, surnames))) == len(families) and not any(
                is_number(row[0]) for row in entries
            ):
                columns = {"family": [0], "member": [1]}
                return replace(layout, rows=entries, columns=columns, shape="a family for each surname")
    return None


def _is_playable(layout: Layout) -> bool:
    names = [key(cell) for cell in layout.values(layout.columns["family"][0])]
    sizes = [len(set(map(key, filled(row)))) - 1 for row in layout.rows]
    has_own_names = len(set(names)) == len(layout.rows)
    return has_own_names and most(FEWEST_MEMBERS <= size <= MOST_MEMBERS for size in sizes)


def _row_for_each_member(layout: Layout, places: list[int]) -> bool:
    grouping = [at for at in places[:2] if contents.groups_rows(column_of(layout.rows, at))]
    if not grouping or (places[0] not in grouping and len(places) > 2):
        return False
    family = min(grouping, key=lambda place: contents.runs_in(layout.values(place)))
    others = [place for place in places if place != family]
    names = [key(cell) for cell in layout.values(family)]
    if len(names) == len(layout.rows) and len(set(names)) > 2 and names.count(names[0]) == 1:
        layout.header, *layout.rows = layout.rows
    if len(others) > 1:
        choices = [layout.choice(family=[family], member=[place]) for place in others]
        raise undecided(layout, "it is not clear which column holds the members", choices)
    layout.columns = {"family": [family], "member": others}
    add_pictures(layout)
    return True


def _blocks(grid: Grid) -> Layout:
    """Each family's name is on a line of its own, above its members."""
    rows = grid.rows
    layout = Layout("families", [], {"family": [0], "member": [1]}, shape="a list of families")
    top = filled(rows[0])
    if len(rows) > 1 and sets_off(rows, 1) and len(top) == 1 and is_title(top[0], is_set_off=True):
        layout.titles, rows = rows[:1], rows[1:]
    is_name = next(filter(_could_head_families, _signs_of_names(rows)), None)
    if is_name is None:
        return _under_comments(grid, layout)
    starts = next(place for place in range(len(rows)) if is_name[place] and not is_name[place + 1])
    layout.titles = layout.titles + rows[:starts]
    for row, names_family in zip(rows[starts:], is_name[starts:], strict=True):
        if names_family:
            name = filled(row)[0]
            layout.rows.append([name.holding(name.strip("*: "))])
        else:
            layout.rows += [[EMPTY, cell] for cell in filled(row)]
    commented = {comment.line for comment in grid.comments}
    if all(line_of(row) - 1 in commented for row, name in zip(rows, is_name, strict=True) if name):
        return _under_comments(grid, replace(layout, rows=[]))
    return layout


def _could_head_families(is_name: list[bool]) -> bool:
    """Several rows, but no more than about half, starting at the top and with members below the last."""
    count = is_name.count(True)
    return any(is_name[:2]) and count > 1 and 2 * count <= len(is_name) + 1 and not is_name[-1]


def _signs_of_names(rows: list[Row]) -> list[list[bool]]:
    """For each way of setting off a family's name, surest first, the rows that are set off so."""
    cells = [filled(row)[0] for row in rows]
    is_lone = [len(filled(row)) == 1 and not contents.holds_lists(filled(row)) for row in rows]
    margin = min(cell.column for cell in cells)
    signs = [
        [cell.rstrip("*").endswith(":") for cell in cells],
        [cell.column == margin for cell in cells],
        [not has_marker(cell) for cell in cells],
        [cell[0].isdigit() for cell in cells],
        is_lone,
        [bool(re.search(r"\bfamil", plain(cell))) or "family" in meanings(cell) for cell in cells],
        [True, *(after.line > before.line + 1 for before, after in pairwise(cells))],
        [cell.isupper() for cell in cells],
    ]
    return [[lone and sign for lone, sign in zip(is_lone, each, strict=True)] for each in signs]


def _under_comments(grid: Grid, layout: Layout) -> Layout:
    """Markdown's headings look like comments: '# Farm'."""
    cells = [cell for row in grid.rows for cell in filled(row)]
    comments = set(map(id, grid.comments))
    ordered = sorted([*grid.comments, *cells], key=lambda cell: cell.line)
    for cell, following in zip(ordered, [*ordered[1:], None], strict=True):
        if id(cell) not in comments:
            layout.rows.append([EMPTY, cell])
        elif following is not None and id(following) not in comments:
            layout.rows.append([cell.holding(cell.strip("#: "))])
    if len(layout.values(0)) < 2 or not layout.rows[0][0]:
        raise _no_families(grid)
    return replace(layout, titles=[])


def _no_families(grid: Grid) -> InputError:
    hint = f"Write a line for each, such as 'Farm: Cow, Pig, Hen'. Or use '{command('pack alphabet')}'."
    return InputError(Problem("is a list that names no families", grid.file, hint=hint))
