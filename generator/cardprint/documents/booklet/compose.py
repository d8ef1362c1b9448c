"""Puts the parts of a Book in order, as pages."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from cardprint.common.catalogue import tr
from cardprint.documents.booklet import covers, forms, guides, lessons, words
from cardprint.documents.booklet.boxes import Bookmark, Box, bookmarks_in, natural_height
from cardprint.documents.booklet.chooser import chooser_boxes
from cardprint.documents.booklet.content import Book, BookChapter, BookGame
from cardprint.documents.booklet.design import Design, chapter_colour
from cardprint.documents.booklet.fitting import BARE, CARD_SIZES, COMFORTABLE, USUAL, Fitter, emptiest
from cardprint.documents.booklet.flow import Entry, Flow, Words, bookmarked
from cardprint.documents.booklet.game_pages import GamePages
from cardprint.documents.booklet.guides import Listing
from cardprint.documents.booklet.illustrations import Drawable
from cardprint.documents.booklet.pages import FaceCache, Page
from cardprint.documents.booklet.setter import USUAL_SCORE_SHEET, Extras, Setter
from cardprint.documents.booklet.spreads import arrange, is_left_hand, may_start_on_the_right
from cardprint.documents.markdown import Element, Figure, Heading, plain
from cardprint.documents.ready_made import usual_pack
from cardprint.documents.templating import Templates
from cardprint.press.fonts.faces import naming
from cardprint.press.printed import PAGES_TO_A_SHEET
from cardprint.press.tagging import Tag
from cardprint.press.theme import Theme

LONGEST_SHORT_GLOSSARY = 17  # Any longer is set in two columns of small type.
LARGEST_GLOSSARY = 1.125  # Times the usual size of type, if that takes no more pages.
PLAIN = Extras()


@dataclass
class Article:
    """What one template gives, for a part that is not a game."""

    design: Design
    entries: list[Entry]
    bookmark: Bookmark

    def listing(self, design: Design) -> Listing:
        return Listing(self.bookmark.key, self.bookmark.title, design)


class Composer:
    """One serves a book and all its volumes, so that no game is set twice."""

    def __init__(
        self,
        book: Book,
        theme: Theme,
        templates: Templates,
        paper: tuple[float, float],
        text_size: float | None = None,
    ) -> None:
        self.design, self.cover_design = Design.of(theme, paper, text_size), Design.of(theme, paper)
        self.templates, self.faces = templates, FaceCache(theme)
        self._whole = Setter(templates, book=book, ink=theme.ink.value)
        self._keys = {id(game): f"game-{index}" for index, game in enumerate(book.games)}
        self._games: dict[tuple[int, bool], GamePages] = {}
        self._may_resize = text_size is None

    def pages(self, book: Book, *, folded: bool) -> list[Page]:
        """In reading order. A folded booklet has a multiple of four."""
        return _Binder(self, book).pages(folded)

    def game(self, game: BookGame, design: Design, level: int, lead: Sequence[Box]) -> GamePages:
        key = id(game), bool(lead)
        if key not in self._games:
            bookmark = Bookmark(self._keys[id(game)], game.title, level)
            self._games[key] = GamePages(
                self._whole, design, self.faces, game, bookmark, lead=lead, may_resize=self._may_resize
            )
        return self._games[key]


def compose(
    book: Book,
    theme: Theme,
    templates: Templates,
    paper: tuple[float, float],
    *,
    folded: bool,
    text_size: float | None = None,
) -> list[Page]:
    return Composer(book, theme, templates, paper, text_size).pages(book, folded=folded)


class _Binder:
    def __init__(self, composer: Composer, book: Book) -> None:
        self.composer, self.book, self.design, self.faces = composer, book, composer.design, composer.faces
        self.setter = Setter(composer.templates, book=book, ink=self.design.theme.ink.value)
        self.folios: dict[str, int] = {}
        self.listings: list[Listing] = []
        self.scored: list[BookGame] = []

    def pages(self, folded: bool) -> list[Page]:
        body = self.body()
        back = self.glossary() + self.matter("rulings") + self.score_sheet()
        last: list[Article] = []
        if self.book.is_one_game:  # These take the place of the back cover.
            back, last = [], back + self.matter("back") + self.matter("credits", size=self.design.small)
        front = self.front([each.listing(self.design) for each in back + last])
        pages = [self.front_cover(), *front]
        if not is_left_hand(len(pages) + 1):
            pages.insert(1, self.bookplate())
        pages += body + self.flow(back)
        closing = self.flow(last) or [self.back_cover()]
        if folded:
            spare = -(len(pages) + len(closing)) % PAGES_TO_A_SHEET
            pages += [self.padding() for _ in range(spare)]
        pages += closing
        self.folios.update(
            {mark.key: folio for folio, page in enumerate(pages, 1) for mark in bookmarks_in(page.box)}
        )
        return pages

    def front(self, after_games: Sequence[Listing]) -> list[Page]:
        design, games = self.design, list(self.listings)
        chooser = partial(chooser_boxes, design, games, self.folios)
        articles = self.matter("choosing", Extras(figures={"chooser": chooser}))
        articles += self.matter("welcome", self.lessons())
        listings = [*(each.listing(design) for each in articles), *games, *after_games]
        if not self.book.is_one_game:
            listings.append(Listing("credits", _title(self.setter.words("credits"), "credits"), design))
        contents = partial(guides.contents_boxes, design, listings, self.folios)
        return self.flow(self.matter("contents", Extras(figures={"contents": contents})) + articles)

    def body(self) -> list[Page]:
        """The games, from a left-hand page on."""
        pages: list[Page] = []
        chapters = [self.chapter(chapter) for chapter in self.book.chapters]
        for index, (chapter, (opening, games)) in enumerate(zip(self.book.chapters, chapters, strict=True)):
            design = games[0].design
            pages += opening
            if chapter.number:
                self.listings.append(
                    Listing(f"chapter-{chapter.number}", chapter.title, design, is_chapter=True)
                )
            is_last = index + 1 == len(chapters)
            if not is_last:
                next_opening, next_games = chapters[index + 1]
                is_last = bool(next_opening) or may_start_on_the_right(next_games[0].shortest)
            keeps_first = bool(chapter.number) and not opening
            for placing in arrange(
                games, len(pages), keeps_first=keeps_first, is_last=is_last, keeps_order=self.book.keeps_order
            ):
                if placing is None:
                    pages.append(self.padding())
                    continue
                game = placing.game.game
                if placing.game.needs_score_sheet(len(placing.pages)):
                    self.scored.append(game)
                self.listings.append(Listing(placing.game.bookmark.key, game.title, design, game))
                for number, page in enumerate(placing.pages):
                    foot = game.title if number else chapter.title or self.book.title
                    pages.append(
                        Page(design, page.box, foot, game=game.id, card=page.card, fullness=page.fullness)
                    )
        return pages

    def chapter(self, chapter: BookChapter) -> tuple[list[Page], list[GamePages]]:
        """A chapter's template goes above its first game, unless it lists the games and so needs a page."""
        if not chapter.number:
            return [], [self.composer.game(game, self.design, 0, ()) for game in chapter.games]
        design = replace(self.design, colour=chapter_colour(self.design.theme, chapter.number - 1))
        parts = self.setter.read("chapter", chapter=chapter)
        if not parts:
            raise self.setter.fault("chapter", "gives nothing to print", "It needs at least a heading.")
        bookmark = Bookmark(f"chapter-{chapter.number}", chapter.title)
        if not any(isinstance(part, Figure) for part in parts):
            small = replace(design, size=design.small)
            extras = Extras(band=partial(guides.chapter_strip, design, number=chapter.number))
            lead = Flow(small, self.setter.entries("chapter", small, parts, extras)).boxes(0)
            lead[0].bookmark = bookmark
            first, *others = chapter.games
            games = [self.composer.game(game, design, 1, ()) for game in others]
            return [], [self.composer.game(first, design, 1, lead), *games]
        games = [self.composer.game(game, design, 1, ()) for game in chapter.games]

        def menu(parent: Tag) -> list[Box]:
            listings = [(Listing(each.bookmark.key, each.game.title, design), each.game) for each in games]
            return [guides.menu_box(listing, game, self.folios, parent) for listing, game in listings]

        extras = Extras(
            figures={"games": menu}, band=partial(guides.chapter_band, design, number=chapter.number)
        )
        return self.flow(
            [Article(design, self.setter.entries("chapter", design, parts, extras), bookmark)]
        ), games

    def lessons(self) -> Extras:
        def sample(kind: str) -> Drawable:
            own = (game.pack for game in self.book.games if game.pack and game.pack.kind == kind)
            pack = next(own, None) or usual_pack(kind)
            assert pack
            return lessons.pack_sample(pack, self.faces.of(pack))

        return Extras(
            pictures={
                "pack": lambda: lessons.whole_pack(self.faces.of(None)),
                "alphabet": partial(sample, "alphabet"),
                "families": partial(sample, "families"),
                "clockwise": partial(lessons.clockwise, self.design),
                "top_card": lambda: lessons.top_cards(self.design, self.faces.of(None)),
            }
        )

    def score_sheet(self) -> list[Article]:
        players = max((game.most for game in self.scored), default=USUAL_SCORE_SHEET[0])
        rows = (max(game.score_rows, game.longest_score) for game in self.scored)
        deals, fills_page = max(rows, default=USUAL_SCORE_SHEET[1]), not self.book.is_one_game
        table = partial(forms.score_table, self.design, players, deals, fills_page=fills_page)
        return self.matter(
            "scores", Extras(figures={"scores": lambda parent: [table(parent)]}), scored=self.scored
        )

    def matter(
        self, name: str, extras: Extras = PLAIN, size: float | None = None, **values: object
    ) -> list[Article]:
        """A part before or after the games, unless its template gives nothing."""
        design, parts = replace(self.design, size=size or self.design.size), self.setter.read(name, **values)
        if name in ("back", "credits"):
            parts = [Heading(2, part.runs) if isinstance(part, Heading) else part for part in parts]
        entries = self.setter.entries(name, design, parts, extras)
        return [Article(design, entries, Bookmark(name, _title(parts, name)))] if entries else []

    def glossary(self) -> list[Article]:
        if len(self.book.glossary) <= LONGEST_SHORT_GLOSSARY and not self.scored:
            return self.matter("glossary")
        small = self.glossary_in_columns(self.design.small)
        if not small or len(small[0].entries) <= 2:
            return small
        for size in (LARGEST_GLOSSARY * self.design.size, self.design.size):
            larger = self.glossary_in_columns(size)
            if len(larger[0].entries) == len(small[0].entries):
                return larger
        return small

    def glossary_in_columns(self, size: float) -> list[Article]:
        """Its heading, and a box for each page."""
        articles = self.matter("glossary", size=size)
        for article in articles:
            head, *terms = article.entries
            if terms and not self.design.is_narrow and all(isinstance(term, Words) for term in terms):
                width = self.design.column(2).width
                boxes = [box for term in terms if isinstance(term, Words) for box in term.boxes(width)]
                article.entries = [head, *guides.in_two_columns(self.design, boxes)]
        return articles

    def flow(self, articles: Sequence[Article]) -> list[Page]:
        """Each article starts a page, unless following the one before saves a page, or a bare one."""
        runs: list[tuple[Article, Fitter]] = []
        for article in articles:
            entries = bookmarked(article.entries, article.bookmark)
            with naming(article.bookmark.title):
                own = Fitter(article.design, Flow(article.design, entries))
                if runs:
                    first, earlier = runs[-1]
                    joined = Fitter(first.design, Flow(first.design, [*earlier.flow.entries, *entries]))
                    if _is_better_joined(earlier, own, joined):
                        runs[-1] = first, joined
                        continue
            runs.append((article, own))
        pages = []
        for article, fitter in runs:
            with naming(article.bookmark.title):
                for page in fitter.set(_pages_for(fitter)):
                    pages.append(Page(article.design, page.box, self.book.title, fullness=page.fullness))
        return pages

    def padding(self) -> Page:
        design = self.design
        entries = self.setter.entries("notes", design, self.setter.read("notes"), PLAIN)
        flow = Flow(design, entries or [forms.ruled_table(design, (), Tag("Sect"))])
        if natural_height(flow.boxes(CARD_SIZES[USUAL])) > design.height:
            message = "must fit on one page, because it pads a folded booklet"
            raise self.setter.fault("notes", message, "Shorten it.")
        return Page(design, Fitter(design, flow).set(1)[0].box, self.book.title)

    def front_cover(self) -> Page:
        games, design = self.book.games, self.composer.cover_design
        faces = self.faces.of(games[0].pack if all(game.pack for game in games) else None)
        with naming("the cover"):
            box = covers.front_cover(design, self.setter.words("cover"), faces, self.book)
        box.bookmark = Bookmark("cover", tr(words.COVER))
        return Page(design, box, is_cover=True)

    def bookplate(self) -> Page:
        design = self.composer.cover_design
        with naming("the inside of the cover"):
            return Page(design, covers.bookplate(design, self.setter.words("bookplate")), is_cover=True)

    def back_cover(self) -> Page:
        parts, credits, design = (
            self.setter.words("back"),
            self.setter.words("credits"),
            self.composer.cover_design,
        )
        with naming("the cover"):
            box = covers.back_cover(design, parts, credits, self.book.games)
        box.bookmark = Bookmark("credits", _title(credits, "credits"))
        return Page(design, box, is_cover=True)


def _is_better_joined(earlier: Fitter, later: Fitter, joined: Fitter) -> bool:
    apart = [_pages_for(earlier), _pages_for(later)]
    if min(apart) > 1:  # Long parts would then start and end in the middle of pages.
        return False
    if _pages_for(joined) != sum(apart):
        return _pages_for(joined) < sum(apart)
    least = min(emptiest(earlier.set(apart[0])), emptiest(later.set(apart[1])))
    return least < BARE and sum(apart) > 2 and emptiest(joined.set(sum(apart))) > least


def _pages_for(fitter: Fitter) -> int:
    return fitter.pages_needed(COMFORTABLE)


def _title(parts: Sequence[Element], name: str) -> str:
    return next((plain(part.runs) for part in parts if isinstance(part, Heading)), name.capitalize())
