"""Finding the row of headings, and the titles above a list or a table."""

from cardprint.packs.sources.grid import Row, filled, line_of, most
from cardprint.packs.vocabulary import has_title_word, is_exactly, meanings, names_side

HEADER_WITHIN = 30  # rows
LIST_HEADINGS = {"word", "name", "first name", "surname"}
TELLING = {*LIST_HEADINGS, "letter", "family", "member", "subject", "index"}


def recognised(row: Row) -> Row:
    return [cell for cell in row if cell and meanings(cell)]


def meanings_in(row: Row) -> set[str]:
    return {meaning for cell in row if cell for meaning in meanings(cell)}


def find_header(rows: list[Row]) -> int | None:
    """The place of the row that names the most columns. Whatever is above it is a title."""

    def merit(place: int) -> tuple[bool, int]:
        return is_documented(rows[place]), len(recognised(rows[place]))

    places = [place for place in range(min(len(rows), HEADER_WITHIN)) if _is_header(rows, place)]
    return max(places, key=merit, default=None)


def is_documented(row: Row) -> bool:
    names = {name for name in ("word", "family", "member") for cell in row if is_exactly(cell, name)}
    return len(filled(row)) > 1 and ("word" in names or len(names) > 1)


def _is_header(rows: list[Row], place: int) -> bool:
    row, above, below = rows[place], rows[:place], rows[place + 1 : place + HEADER_WITHIN]
    found, cells = meanings_in(row), filled(row)
    if len(cells) == 1:
        is_list = not below or most(len(filled(each)) == 1 for each in below)
        is_bare = cells[0].rstrip(" :*").replace(" ", "").replace("'", "").isalpha()
        return bool(found & LIST_HEADINGS) and is_list and is_bare and _starts_list(row, above)
    is_first = all(len(filled(each)) < len(cells) for each in above)
    if is_documented(row) and (is_first or len(recognised(row)) > 1):
        return True
    if is_first and _heads_sides_and_picture(cells):
        return True
    relatives = {cell for cell in cells if "relative" in meanings(cell)}
    if not below:
        return len(recognised(row)) == len(cells) and bool(found & {"word", "member", "first name"})
    if any(len(relatives.intersection(each)) > 1 for each in below):
        return False
    if len(relatives) > 1:
        has_corner = not row[0] or bool(found & TELLING)
        return has_corner or (is_first and not any("relative" in meanings_in(each) for each in below))
    if any(len(cell) == 1 and cell.isalpha() for cell in cells) and len(recognised(row)) < 2:
        return False  # A letter and its word: 'N, Name'.
    if not found & (TELLING - {"subject"}):
        return "subject" in found and len(recognised(row)) > 1 and is_first
    return is_first or (len(recognised(row)) == len(cells) and not any(map(recognised, above[1:])))


def _heads_sides_and_picture(cells: Row) -> bool:
    """'English, French, Picture' are headings, although none of them says 'word'."""
    others = [cell for cell in cells if not is_exactly(cell, "picture")]
    are_sides = all(names_side(cell) or is_exactly(cell, "translation") for cell in others)
    return are_sides and len(others) == len(cells) - 1


def _starts_list(row: Row, above: list[Row]) -> bool:
    """'Word' alone is a heading at the top, or set off under a title. Elsewhere it is one of the words."""
    if not above:
        return True
    return len(above) <= 2 and (line_of(row) > line_of(above[-1]) + 1 or " " in "".join(above[0]))


def is_title(text: str, *, is_set_off: bool) -> bool:
    """Whether a line above a list is surely not one of its words."""
    words = text.split()
    if text.endswith(":") or (len(words) > 1 and has_title_word(text) and (is_set_off or len(words) > 2)):
        return True
    if len(words) == 2 and has_title_word(words[1] if words[1].isalpha() else words[0]):
        return words[1].endswith("s") or not words[1].isalpha()  # 'Spelling words', 'Class 2'.
    return is_set_off and (len(words) > 2 or (has_title_word(text) and len(text) > len("words")))


def repeats(row: Row, header: Row) -> bool:
    """Headings are often repeated at the top of each page."""
    found = recognised(row)
    if len(found) < 2:
        return False
    return [meanings(cell) for cell in found] == [meanings(cell) for cell in recognised(header)] and bool(
        meanings_in(row) & TELLING
    )
