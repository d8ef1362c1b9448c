"""The choices that the studio saves beside a pack file, which does not hold them."""

from collections.abc import Callable
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, Literal

from cardprint.common.errors import InputError, Problem
from cardprint.common.files import read_bytes
from cardprint.common.records import to_record
from cardprint.common.yaml_tree import Entries, Text, parse_tree
from cardprint.packs.load import TITLES
from cardprint.packs.model import LARGEST_YAML_BYTES, Kind, Pairs, Upload
from cardprint.packs.sources.reader import CHOICES_IN_ZIP, PACK_IN_ZIP
from cardprint.packs.sources.storage import LARGEST_ZIP_BYTES, Storage, path_within, unzipped

Arguments = dict[str, Any]


@dataclass
class Choices:
    """Which cards there are, and how they look. None is a choice that was not made."""

    pairs: Literal["none", "same", "case", "picture", "translation"] | None = None
    pictures: bool | None = None
    answer_on_back: bool = False
    size: str | None = None
    ink: Literal["colour", "low", "outline"] | None = None
    back_colour: str | None = None
    back_picture: str | None = None
    title_on_backs: bool = False

    def card_arguments(self) -> Arguments:
        """For load_pack."""
        pairs = Pairs(self.pairs) if self.pairs else None
        return _made({"pairs": pairs, "pictures": self.pictures, "answer_on_back": self.answer_on_back})

    def look_arguments(self, kind: Kind, title: str, photo: Callable[[str], bytes]) -> Arguments:
        """For CardChoices. The back's picture comes from `photo`, and is never a path."""
        chosen = _made({"size": self.size, "ink": self.ink, "back_colour": self.back_colour})
        if self.title_on_backs:
            chosen["title"] = title.strip() or TITLES[kind]
        if self.back_picture:
            chosen["back_picture"] = Upload(self.back_picture, photo(self.back_picture))
        return chosen


@dataclass
class Printing:
    paper: Literal["a4", "letter", "a3", "legal"] | None = None
    backs: Literal["duplex", "fold", "none"] = "duplex"
    copies: int = 1
    box: bool = False
    sleeves: bool = False
    no_rules: bool = False


@dataclass
class ChoicesFile:
    format: Literal["1"]
    kind: Kind
    choices: Choices = field(default_factory=Choices)
    printing: Printing = field(default_factory=Printing)


@dataclass(frozen=True)
class SavedArguments:
    cards: Arguments = field(default_factory=dict)  # For load_pack.
    printing: Arguments = field(default_factory=dict)  # For CardChoices.
    no_rules: bool = False


def choices_file(storage: Storage, folder: Path) -> ChoicesFile | None:
    path = folder / CHOICES_IN_ZIP
    if not storage.is_file(path) or not storage.is_file(folder / PACK_IN_ZIP):
        return None
    tree = parse_tree(storage.read(path, LARGEST_YAML_BYTES), str(path), LARGEST_YAML_BYTES)
    return to_record(tree, ChoicesFile, str(path))


def saved_arguments(source: Path | None, kind: Kind) -> SavedArguments:
    """Empty unless the source is a .zip from the studio, its unpacked folder, or the pack file in that."""
    if source is None:
        return SavedArguments()
    storage, folder = Storage(), source.parent if source.name == PACK_IN_ZIP else source
    if source.suffix.lower() == ".zip" and source.is_file():
        storage = unzipped(source, read_bytes(source, LARGEST_ZIP_BYTES))
    saved = choices_file(storage, folder)
    if not saved:
        return SavedArguments()

    def photo(name: str) -> bytes:
        path = path_within(folder, name, folder / CHOICES_IN_ZIP)
        if not storage.is_file(path) or not path.resolve().is_relative_to(folder.resolve()):
            message = f"names the photo '{name[:80]}', which is not with the pack"
            hint = "Take out its 'back_picture' line, or save the pack again."
            raise InputError(Problem(message, str(folder / CHOICES_IN_ZIP), hint=hint))
        return storage.read(path, LARGEST_ZIP_BYTES)

    cards = saved.choices.card_arguments() if saved.kind == kind else {}
    printing = _made(asdict(saved.printing))
    no_rules = printing.pop("no_rules")
    looks = saved.choices.look_arguments(kind, _title(storage, folder / PACK_IN_ZIP), photo)
    return SavedArguments(cards, printing | looks, no_rules)


def _made(choices: Arguments) -> Arguments:
    return {name: value for name, value in choices.items() if value is not None}


def _title(storage: Storage, path: Path) -> str:
    tree = parse_tree(storage.read(path, LARGEST_YAML_BYTES), str(path), LARGEST_YAML_BYTES)
    entries = tree.entries if isinstance(tree, Entries) else {}
    title = next((value for key, value in entries.items() if key.lower() == "title"), None)
    return str(title) if isinstance(title, Text) else ""
