"""A pack, whatever it was read from."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from cardprint.common.errors import Problem

if TYPE_CHECKING:
    from cardprint.common.yaml_tree import Text

Kind = Literal["alphabet", "families", "words"]
MOST_CARDS = 6_000
LONGEST_TEXT, LONGEST_FACT = 60, 160
MOST_ZOOM = 8
LARGEST_TABLE_BYTES, LARGEST_YAML_BYTES = 5_000_000, 1_000_000
MOST_CELLS = 100_000
FEWEST_MEMBERS, MOST_MEMBERS = 2, 6


@dataclass(frozen=True)
class Upload:
    """A source in memory. The name's extension gives its format, and pasted text needs none."""

    name: str
    data: bytes | None = field(default=None, repr=False)  # None for a folder.
    files: Mapping[str, bytes] = field(default_factory=dict, repr=False)  # In the folder, or beside the file.


class Pairs(StrEnum):
    """What the two cards of a letter or a word show. With none, a word has one card."""

    NONE = "none"
    SAME = "same"
    CASE = "case"
    PICTURE = "picture"
    TRANSLATION = "translation"


# The first of each is the usual one.
PAIRS: dict[Kind, tuple[Pairs, ...]] = {
    "alphabet": (Pairs.SAME, Pairs.CASE, Pairs.PICTURE),
    "families": (Pairs.SAME,),
    "words": (Pairs.NONE, Pairs.SAME, Pairs.PICTURE, Pairs.TRANSLATION),
}


class Case(StrEnum):
    BOTH = "both"
    SMALL = "small"
    CAPITAL = "capital"


@dataclass(frozen=True)
class Art:
    """A built-in picture. A portrait is a half-length figure, cut off at its bottom edge."""

    name: str
    head: tuple[float, ...] = ()  # A portrait's head is in this circle: x, y and radius, from 0 to 1.


@dataclass(frozen=True)
class Photo:
    """The focus is the point to keep in view, from (0, 0) at the top left. With none, nothing is cropped."""

    path: Path
    focus: tuple[float, float] | None
    file: str = ""  # The source that names it, and the line there.
    line: int = 0
    data: bytes | None = field(default=None, repr=False)  # If it is not on the disk, the path only names it.
    zoom: float = 1
    has_own_focus: bool = False  # Without one, it is cropped only where no face can be lost.


Picture = Art | Photo


@dataclass(frozen=True)
class Card:
    """A card that shows a picture, and has none, has a frame to draw in."""

    name: str
    picture: Picture | None
    letters: tuple[str, ...] = ()  # Alphabet: the capital, the small letter, both, or neither.
    picked: tuple[int, int] = (0, 0)  # Alphabet: where the letter stands in the name.
    shows_word: bool = True
    role: str = ""
    short_name: str = ""
    prop: Picture | None = None
    is_split: bool = False  # Only the two ends of `picked` are the letter: the a-e of 'cake'.
    colour: str = ""  # If it is not its group's.
    fact: str = ""
    is_blank: bool = False  # It makes up a family's numbers, and its name is not printed.
    shows_picture: bool = True
    translation: str = ""  # Printed under the word.
    answer: "Card | None" = None  # Printed on the back.

    @property
    def heading(self) -> str:
        """'Aa', or 'Sh sh'."""
        return (" " if any(len(form) > 1 for form in self.letters) else "").join(self.letters)


@dataclass(frozen=True)
class Group:
    """A letter's pair of cards, a word's card or pair, or a family."""

    name: str
    colour: str
    cards: tuple[Card, ...]
    trade: str = ""
    emblem: Picture | None = None


@dataclass(frozen=True)
class Pack:
    kind: Kind
    title: str
    language: str
    groups: tuple[Group, ...]
    warnings: tuple[Problem, ...] = ()
    inputs: tuple[Path, ...] = field(default=(), compare=False)  # The source, and any photos in it.
    reading: str = field(default="", compare=False)  # One line that says how the source was read.
    pairs: Pairs = Pairs.SAME
    locale: str = ""  # The language as it was asked for, which may name a region: en-US.

    @property
    def sides(self) -> list[Card]:
        """Every card, and every answer on a back."""
        cards = [card for group in self.groups for card in group.cards]
        return cards + [card.answer for card in cards if card.answer]

    @property
    def files(self) -> tuple[Path, ...]:
        """The source and every photo. No output may replace them."""
        pictures = [group.emblem for group in self.groups]
        pictures += [picture for card in self.sides for picture in (card.picture, card.prop)]
        photos = [each.path for each in pictures if isinstance(each, Photo) and each.data is None]
        return tuple(dict.fromkeys([*self.inputs, *photos]))

    @property
    def card_names(self) -> list[tuple[str, list[str]]]:
        """Each group's name, with those of its cards."""
        return [(group.name, [card.name for card in group.cards]) for group in self.groups]

    @property
    def members(self) -> int:
        return len(self.groups[0].cards)

    @property
    def size(self) -> int:
        return len(self.groups) * self.members


@dataclass(frozen=True)
class Design:
    """One of a designer's own cards, of which the pack may have several copies."""

    name: "Text"
    plural: "Text"
    copies: int
    number: int | None
    traits: tuple["Text", ...]
    colour: str
    picture: Picture | None
    rules: tuple["Text", ...]  # The ids of those whose words it carries.


@dataclass(frozen=True)
class Designs:
    designs: tuple[Design, ...]
    warnings: tuple[Problem, ...] = field(default=(), compare=False)
    tables: tuple[Path, ...] = field(default=(), compare=False)

    @property
    def files(self) -> tuple[Path, ...]:
        """No output may replace them."""
        pictures = (design.picture for design in self.designs)
        return (*self.tables, *(each.path for each in pictures if isinstance(each, Photo)))
