"""One game on a page or a spread, or on as few pages as a long game needs."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, partial
from itertools import takewhile

from cardprint.common.catalogue import current_language, in_own_language, printing_in
from cardprint.documents.booklet import forms
from cardprint.documents.booklet.boxes import Bookmark, Box
from cardprint.documents.booklet.content import BookGame
from cardprint.documents.booklet.design import Design
from cardprint.documents.booklet.fitting import (
    BARE,
    COMFORTABLE,
    GOOD_ENOUGH,
    SMALLEST,
    USUAL,
    Fitter,
    SetPage,
    emptiest,
)
from cardprint.documents.booklet.flow import Entry, Flow, bookmarked
from cardprint.documents.booklet.pages import FaceCache
from cardprint.documents.booklet.panel import title_band
from cardprint.documents.booklet.setter import Extras, Setter
from cardprint.documents.diagrams.diagram import Diagram
from cardprint.documents.markdown import Element
from cardprint.press.fonts.faces import naming
from cardprint.press.tagging import Tag

LABEL_SIZE, LARGEST_LABEL = 7.5, 12
ROOMY = 0.76  # A short game, which fills less of its spread than this, gets larger type.
LARGER_TYPES = (1.125, 1.25)
TIGHTER_TYPES = (0.94, 0.91)  # A last resort, to keep a game on its spread or its sheet.


class GamePages:
    """`lead` goes above the title. Each of the `tails` names a template that is added if it has room."""

    def __init__(
        self,
        setter: Setter,
        design: Design,
        faces: FaceCache,
        game: BookGame,
        bookmark: Bookmark,
        *,
        lead: Sequence[Box] = (),
        columns: int = 1,
        tails: Sequence[str] = ("record",),
        may_resize: bool = True,
    ) -> None:
        self.game, self.design, self.bookmark = game, design, bookmark
        self._tighter_types = TIGHTER_TYPES if may_resize else ()
        self._setter, self._lead, self._columns, self._may_resize = setter, lead, columns, may_resize
        label_size = min(LABEL_SIZE, LARGEST_LABEL / design.scale)
        # Large print has large indices too. Otherwise, a larger page shows more in cards of the same share.
        scale = 1 if design.is_large_print else design.scale
        self.language = game.language
        with printing_in(game.language):
            self._diagrams = {
                each.name: Diagram(each.scene, faces.of(game.pack), design.theme, label_size, scale)
                for each in game.pictures
            }
            self._parts = setter.read("game", game=game)
            self._tails = {name: setter.read(name, game=game) for name in tails}
        is_foreign = game.language.code != current_language().code
        self._section = Tag("Sect", language=game.language.code if is_foreign else "")
        self._settings: dict[int, list[SetPage]] = {}
        self._tails_set: set[tuple[str, int]] = set()
        if not self._parts:
            raise setter.fault("game", "gives nothing to print", "It needs at least a heading.")

    @cached_property
    def shortest(self) -> list[SetPage]:
        return self.on(self._plan[1])

    @in_own_language
    def on(self, pages: int) -> list[SetPage]:
        if pages not in self._settings:
            with naming(f"the rules of {self.game.title}"):
                self._settings[pages] = self._with_tails(self._plan[0], pages).set(pages)
        return self._settings[pages]

    def needs_score_sheet(self, pages: int) -> bool:
        has_table = ("record", pages) in self._tails_set
        return self.game.longest_score > self.game.score_rows or (self.game.score_rows > 0 and not has_table)

    @property
    @in_own_language
    def is_comfortable_on_one_page(self) -> bool:
        with naming(f"the rules of {self.game.title}"):
            return self._usual.fits(1, COMFORTABLE)

    @cached_property
    def _usual(self) -> Fitter:
        return self._fitter(self.design)

    @cached_property
    @in_own_language
    def _plan(self) -> tuple[Fitter, int]:
        with naming(f"the rules of {self.game.title}"):
            usual = self._usual
            is_sheet = self._columns > 1  # A second side of a sheet is a greater loss than a facing page.
            if usual.fits(1, SMALLEST if is_sheet else COMFORTABLE):
                return usual, 1
            aim = 1 if is_sheet else 2
            may_grow = self._may_resize and not is_sheet and not self.game.score_rows  # Scores use the room.
            if may_grow and _is_roomy(usual, aim):
                return self._enlarged(aim), aim
            if usual.fits(aim, SMALLEST):
                return usual, aim
            for factor in self._tighter_types:
                tighter = self._fitter(replace(self.design, size=factor * self.design.size))
                if tighter.fits(aim, SMALLEST):
                    return tighter, aim
            return usual, min(usual.pages_needed(), usual.pages_needed(COMFORTABLE))

    def _enlarged(self, pages: int) -> Fitter:
        """With the first larger type that fills its pages well, or else whichever comes nearest."""
        tried = []
        for factor in LARGER_TYPES:
            larger = self._fitter(replace(self.design, size=factor * self.design.size))
            if not larger.fits(pages, COMFORTABLE):
                break
            if larger.cost(pages) <= GOOD_ENOUGH:
                return larger
            tried.append(larger)
        return min([*tried, self._usual], key=lambda fitter: fitter.cost(pages))

    def _fitter(self, design: Design) -> Fitter:
        column = design.column(self._columns)
        entries = bookmarked(self._entries("game", column, self._parts, design), self.bookmark)
        if self._columns == 1:
            return Fitter(design, Flow(column, [*self._lead, *entries]))
        head = [entry for entry in takewhile(_is_box, entries) if isinstance(entry, Box)]
        return Fitter(design, Flow(column, entries[len(head) :], is_in_columns=True), self._columns, head)

    def _with_tails(self, fitter: Fitter, pages: int) -> Fitter:
        column = fitter.flow.design
        for name, parts in self._tails.items():
            if parts:
                entries = [*fitter.flow.entries, *self._entries(name, column, parts, column)]
                longer = replace(fitter, flow=replace(fitter.flow, entries=entries))
                if longer.fits(pages, COMFORTABLE):
                    fitter = longer
                    self._tails_set.add((name, pages))
        return fitter

    def _entries(self, name: str, column: Design, parts: Sequence[Element], across: Design) -> list[Entry]:
        game = self.game

        def scores(parent: Tag) -> list[Box]:
            deals = game.score_rows or forms.FEWEST_DEALS
            return [forms.score_card(column, game.teams or game.most, deals, parent)]

        extras = Extras(
            pictures={name: partial(self._diagrams.__getitem__, name) for name in self._diagrams},
            figures={"scores": scores},
            band=partial(title_band, across, game=game),
            rowdy=game.rowdy,
            heading_level=self.bookmark.level + 1,
            across=across,
        )
        return self._setter.entries(name, column, parts, extras, self._section)


def _is_roomy(fitter: Fitter, pages: int) -> bool:
    if not fitter.fits(pages, USUAL):
        return False
    return fitter.share_of(pages) < ROOMY or emptiest(fitter.set(pages)) < BARE


def _is_box(entry: Entry) -> bool:
    return isinstance(entry, Box)
