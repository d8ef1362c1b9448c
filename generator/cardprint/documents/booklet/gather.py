"""Gathers the chosen games into a Book, with its chapters and glossary."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from cardprint.common.capitals import capitalised
from cardprint.common.catalogue import current_language, in_own_language, tr
from cardprint.documents.booklet import words
from cardprint.documents.booklet.content import Book, BookChapter, BookGame, GlossaryTerm
from cardprint.documents.templating import Prose
from cardprint.engine.deck import named_deck
from cardprint.language import catalogue
from cardprint.language.glossary import Term, terms_used
from cardprint.language.translation.translator import glossary_in
from cardprint.measure.phrases import method_line

# A book is divided into chapters only when they have this many games on average.
GAMES_FOR_A_CHAPTER = 3


def gather(entries: Mapping[str, BookGame], title: str | None = None) -> Book:
    """`entries` are by the names of their rule files."""
    entries = {file: _with_captions_filled(game) for file, game in entries.items()}
    games = list(entries.values())
    title = title or (games[0].title if len(games) == 1 else tr(words.BOOK_TITLE))
    method = f"{method_line()} {current_language().notice}".strip()
    return Book(" ".join(title.split()), _chapters(entries), glossary_of(games), method)


def glossary_of(games: Sequence[BookGame]) -> tuple[GlossaryTerm, ...]:
    """Each game's terms are explained in the language of its pages. The book's own come first."""
    entries: list[GlossaryTerm] = []
    for code in sorted(
        {game.language.code for game in games}, key=lambda code: code != current_language().code
    ):
        entries += map(_entry, _terms([game for game in games if game.language.code == code]))
    return tuple(entries)


def _terms(games: Sequence[BookGame]) -> list[Term]:
    texts = (str(text) for game in games for text in _texts(game))
    own = [term for game in games for term in game.terms]
    return terms_used(texts, [*glossary_in(games[0].language), *own])


def with_glossary(game: BookGame) -> BookGame:
    """With the terms that a stranger would stop at, for a page that travels without the book."""
    terms = _terms([game])
    hard = (term for term in terms if term.place or term.explained_by or term in game.terms)
    return replace(game, glossary=tuple(map(_entry, hard)))


@in_own_language
def _with_captions_filled(game: BookGame) -> BookGame:
    deck = named_deck(game.pack.kind, game.pack.card_names) if game.pack else None
    sections = []
    for section in game.sections:
        passages = (
            replace(each, pictures=tuple(picture.for_deck(deck) for picture in each.pictures))
            for each in section.passages
        )
        sections.append(replace(section, passages=tuple(passages)))
    return replace(game, sections=tuple(sections))


def _entry(term: Term) -> GlossaryTerm:
    return GlossaryTerm(capitalised(term.term), term.means)


def _chapters(entries: Mapping[str, BookGame]) -> tuple[BookChapter, ...]:
    left, files = dict(entries), catalogue.shipped_paths()
    chapters = []
    for chapter in catalogue.chapters():
        wanted = [str(files[game]) for game in chapter.games if game in files]
        games = tuple(left.pop(file) for file in wanted if file in left)
        chapters.append(BookChapter(tr(chapter.title), tr(chapter.about), games))
    chapters.append(BookChapter(tr(words.MORE_GAMES), tr(words.ABOUT_MORE_GAMES), tuple(left.values())))
    chapters = [chapter for chapter in chapters if chapter.games]
    if len(entries) >= GAMES_FOR_A_CHAPTER * len(chapters) > GAMES_FOR_A_CHAPTER:
        return tuple(replace(chapter, number=number) for number, chapter in enumerate(chapters, 1))
    return (BookChapter("", "", tuple(entries.values())),)


def _texts(game: BookGame) -> list[Prose | str]:
    passages = [passage.text for section in game.sections for passage in section.passages]
    return [game.expect, game.equipment, game.winner, *passages, *(each.caption for each in game.pictures)]
