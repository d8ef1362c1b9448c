"""Runs the booklet's templates, and gives each part of their Markdown its meaning and its place in a Flow."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from cardprint.common.errors import InputError, Problem, did_you_mean
from cardprint.documents.booklet import forms
from cardprint.documents.booklet.boxes import Box
from cardprint.documents.booklet.design import Design
from cardprint.documents.booklet.flow import Entry, Words
from cardprint.documents.booklet.illustrations import Drawable, Picture
from cardprint.documents.booklet.panel import panel_box
from cardprint.documents.markdown import (
    Element,
    FactTable,
    Figure,
    Heading,
    Paragraph,
    plain,
    read_markdown,
)
from cardprint.documents.templating import Templates
from cardprint.press.tagging import BULLETED, NUMBERED, Tag

MOST_BOOK_CHARACTERS, MOST_BOOK_PARTS = 1_000_000, 10_000
LONGEST_CAPTION = 420  # Any longer is set as a paragraph, which can run on to another page.
USUAL_SCORE_SHEET = (7, 20)  # Players and deals.


@dataclass(frozen=True)
class Extras:
    """What one template may ask for besides text."""

    pictures: Mapping[str, Callable[[], Drawable]] = field(default_factory=dict)
    figures: Mapping[str, Callable[[Tag], Sequence[Box]]] = field(default_factory=dict)
    band: Callable[[str, Tag], Box] | None = None  # Takes the place of a # heading.
    rowdy: int | None = None
    heading_level: int = 1  # In the whole book, of a # heading.
    across: Design | None = None  # For the band and the panel, if they span several columns.


class Setter:
    def __init__(self, templates: Templates, **values: object) -> None:
        """Every template sees the `values`."""
        self._templates, self._values = templates, values
        self._characters = self._parts = 0

    def read(self, name: str, **values: object) -> list[Element]:
        text = self._templates.render(f"booklet/{name}.md", **self._values, **values)
        parts = read_markdown(text) if text.strip() else []
        self._characters += len(text)
        self._parts += len(parts)
        if self._characters > MOST_BOOK_CHARACTERS or self._parts > MOST_BOOK_PARTS:
            limits = f"{MOST_BOOK_CHARACTERS:,} characters or {MOST_BOOK_PARTS:,} paragraphs and figures"
            raise self.fault(name, f"takes the booklet past its limit of {limits}", "Print less at a time.")
        return parts

    def words(self, name: str) -> list[Element]:
        parts = self.read(name)
        if not all(isinstance(part, Heading | Paragraph) for part in parts):
            raise self.fault(name, "a cover holds only headings and paragraphs", "Take out the rest.")
        return parts

    def entries(
        self, name: str, design: Design, parts: Sequence[Element], extras: Extras, section: Tag | None = None
    ) -> list[Entry]:
        outline = _Outline(section or Tag("Sect"))
        entries: list[Entry] = []
        for part in parts:
            if isinstance(part, Heading):
                tag = Tag("H", outline.close_lists(), level=part.level + extras.heading_level - 1)
                if extras.band and part.level == 1:
                    entries.append(extras.band(plain(part.runs), tag))
                else:
                    entries.append(Words(design, part, tag))
            elif isinstance(part, Paragraph):
                entries.append(Words(design, part, *outline.paragraph(part)))
            elif isinstance(part, FactTable):
                for fact in part.facts:
                    if fact.figure:
                        self._check(name, fact.figure, [] if extras.rowdy is None else ["rowdy"])
                is_at_top = all(isinstance(entry, Box) for entry in entries)
                wide = extras.across if extras.across and is_at_top else design
                entries += panel_box(wide, part, extras.rowdy, outline.close_lists())
            else:
                self._check(name, part, [*extras.pictures, *extras.figures, "scores", "table", "lines"])
                entries += _figure(design, part, extras, outline)
        return entries

    def _check(self, template: str, figure: Figure, names: Sequence[str]) -> None:
        if figure.name not in names:
            message = f"there is no figure called '{figure.name}' here"
            raise self.fault(template, message, did_you_mean(figure.name, names))

    def fault(self, name: str, message: str, hint: str) -> InputError:
        return InputError(Problem(message, self._templates.file(f"booklet/{name}.md"), hint=hint))


def _figure(design: Design, figure: Figure, extras: Extras, outline: "_Outline") -> Sequence[Entry]:
    if figure.name in extras.pictures:
        diagram, parent = extras.pictures[figure.name](), Tag("Div", outline.current)
        if len(plain(figure.runs)) <= LONGEST_CAPTION:
            return [Picture(design, diagram, figure.runs, parent)]
        return [Picture(design, diagram, (), parent), Words(design, Paragraph(figure.runs), Tag("P", parent))]
    parent = outline.close_lists()
    if figure.name in extras.figures:
        return extras.figures[figure.name](parent)
    if figure.name == "scores":
        return [forms.score_table(design, *USUAL_SCORE_SHEET, parent, fills_page=True)]
    heads = [head.strip() for head in plain(figure.runs).split(",")] if figure.name == "table" else []
    return [forms.ruled_table(design, heads, parent)]


class _Outline:
    """Gathers list items into lists. A picture or a note between two steps belongs to the first."""

    def __init__(self, section: Tag) -> None:
        self._section = section
        self._lists: list[tuple[Tag, Tag]] = []  # Each open list, and the body of its last item.

    @property
    def current(self) -> Tag:
        return self._lists[-1][1] if self._lists else self._section

    def close_lists(self) -> Tag:
        self._lists = []
        return self._section

    def paragraph(self, paragraph: Paragraph) -> tuple[Tag, Tag | None]:
        """The tags of its words and of its number."""
        if not paragraph.is_quoted or paragraph.marker:
            del self._lists[paragraph.depth :]
        if not paragraph.marker:
            return Tag("P", self.current), None
        kind = NUMBERED if paragraph.marker.isdigit() else BULLETED
        earlier = self._lists.pop()[0] if len(self._lists) == paragraph.depth else None
        items = earlier if earlier and earlier.attributes == kind else Tag("L", self.current, attributes=kind)
        item = Tag("LI", items)
        self._lists.append((items, Tag("LBody", item)))
        return Tag("P", self.current), Tag("Lbl", item)
