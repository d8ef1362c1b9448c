"""What the booklet says, as plain data. These are the values that templates see."""

from dataclasses import dataclass, replace

from cardprint.common.catalogue import ENGLISH, Language
from cardprint.documents.templating import Prose
from cardprint.engine.deck import Deck
from cardprint.engine.telling.description import renamed
from cardprint.engine.telling.scene import Scene
from cardprint.language.glossary import Term
from cardprint.language.player_counts import counts_in_words
from cardprint.measure.rounding import Figures
from cardprint.packs.model import Pack

ROWDIEST = 5


@dataclass(frozen=True)
class Illustration:
    """A real position. `name` is how a template asks for it."""

    name: str
    caption: Prose
    scene: Scene
    is_example: bool

    def for_deck(self, deck: Deck | None) -> "Illustration":
        """With the cards that its caption speaks of named as this pack names them."""
        scene = renamed(self.scene, deck) if deck else self.scene
        pieces = tuple((scene.filled(text), is_heavy) for text, is_heavy in self.caption.pieces)
        return replace(self, scene=scene, caption=Prose(pieces))


@dataclass(frozen=True)
class Passage:
    """A paragraph, or a numbered step, and the pictures that follow it."""

    text: Prose
    number: int | None = None
    title: str = ""  # Of the variation, or the part of a long section, that it begins.
    odds: str = ""  # That variation's time and chances.
    pictures: tuple[Illustration, ...] = ()
    is_choice: bool = False  # One of several moves to choose from.
    opens_menu: bool = False  # The first of them.
    continues: bool = False  # The rest of a step or a choice, after its picture.
    is_note: bool = False


@dataclass(frozen=True)
class BookSection:
    name: str
    title: str
    passages: tuple[Passage, ...]


@dataclass(frozen=True)
class Ruling:
    rule: str
    reason: str


@dataclass(frozen=True)
class GlossaryTerm:
    word: str
    meaning: str


@dataclass(frozen=True)
class BookGame:
    """One game."""

    id: str
    title: str
    also: str
    emblem: str
    expect: str
    rowdy: int
    rowdy_word: str
    learning: str
    skills: str
    age: int
    fewest: int
    most: int
    player_counts: tuple[int, ...]
    players: str
    cards: str
    equipment: str
    winner: str
    how_long: str
    usual_time: str
    odds: str
    sections: tuple[BookSection, ...]
    rulings: tuple[Ruling, ...]
    figures: Figures | None = None  # The numbers behind the time and the odds.
    unmeasured: tuple[str, ...] = ()  # The titles of the game and variations whose figures could not be had.
    unpictured: tuple[str, ...] = ()  # The rules whose pictures could not be taken.
    own_deck: Deck | None = None  # The cards that its rule file lists.
    pack: Pack | None = None  # None for ordinary cards.
    packs: tuple[str, ...] = ("ordinary",)  # The kinds that it can be played with.
    score_rows: int = 0  # 0 unless it is scored on paper.
    teams: int = 0  # At the most. Each has one score.
    longest_score: int = 0  # The rows that its longest variation needs.
    terms: tuple[Term, ...] = ()  # Those that its rule file explains.
    language: Language = ENGLISH  # Of its pages, which may not be the book's.
    glossary: tuple[GlossaryTerm, ...] = ()  # Its words that a stranger to cards would not know.

    @property
    def pictures(self) -> list[Illustration]:
        return [
            each for section in self.sections for passage in section.passages for each in passage.pictures
        ]


@dataclass(frozen=True)
class BookChapter:
    title: str
    about: str
    games: tuple[BookGame, ...]
    number: int = 0  # From 1. A book that is not divided has one chapter, numbered 0.


@dataclass(frozen=True)
class Book:
    title: str
    chapters: tuple[BookChapter, ...]
    glossary: tuple[GlossaryTerm, ...]
    method: str  # Where the times and chances come from.
    draft: bool = False
    keeps_order: bool = False  # No game may move, even to share a spread.
    volume: int = 0  # From 1, if it is one of several.
    volumes: int = 0

    @property
    def games(self) -> list[BookGame]:
        return [game for chapter in self.chapters for game in chapter.games]

    @property
    def players(self) -> str:
        return counts_in_words(sorted({count for game in self.games for count in game.player_counts}))

    @property
    def age(self) -> int:
        return min(game.age for game in self.games)

    @property
    def has_ordinary_cards(self) -> bool:
        return any(game.pack is None and not game.own_deck for game in self.games)

    @property
    def is_one_game(self) -> bool:
        return len(self.games) == 1 and not self.volume

    @property
    def packs(self) -> list[str]:
        return sorted({kind for game in self.games for kind in game.packs})

    @property
    def has_dealer(self) -> bool:
        return any(game.most > 1 for game in self.games)

    @property
    def has_rulings(self) -> bool:
        return any(game.rulings for game in self.games)
