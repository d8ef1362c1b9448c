"""A folder of photos in, pack records out. A file's name is its card's, and a subfolder is a family."""

import re
from collections import defaultdict
from functools import cache
from pathlib import Path

from cardprint.common.errors import InputError, Problem
from cardprint.common.mentions import command
from cardprint.common.yaml_tree import Text
from cardprint.packs.model import Kind
from cardprint.packs.records import (
    AlphabetFile,
    FamiliesFile,
    Family,
    FoundPhoto,
    Member,
    PackFile,
    Term,
    Word,
    WordsFile,
)
from cardprint.packs.sources.grid import Cell
from cardprint.packs.sources.markers import linked_letter, with_letters
from cardprint.packs.sources.storage import Storage
from cardprint.packs.spelling import key, tidy, without_accents
from cardprint.packs.warnings import Concern, warning

USUAL_SUFFIXES = (".jpg", ".jpeg", ".png", ".webp", ".svg", ".gif", ".bmp", ".heic", ".heif")  # Best first.
# Pillow knows these, but needs another program to draw them, or cannot draw them at all.
NOT_PICTURES = {"EPS", "WMF", "MPEG", "BUFR", "GRIB", "HDF5", "IPTC"}
LITTER = re.compile(
    r"thumbs\.db|desktop\.ini|__macosx|@eadir|icon\r|.*\.(?:aae|xmp)|\.(?!.*\.icloud$).*", re.I
)
ORDER = re.compile(r"^[0-9]+(?:[.)]?(?: - | |-)|[.)])(?=[^\W\d])")
COPY_WORDS = "copy|copie|kopie|copia|αντίγραφο|αντιγραφή|копия"
COPY = re.compile(
    r"^(?:copy of|copie de|kopie von|copia de) "
    rf"|(?: ?\([0-9]{{1,3}}\)| [-–—] (?:{COPY_WORDS})|(?-i: (?:copy|copie|Kopie|copia))(?: [0-9]{{1,2}})?"
    r"|-(?:edited|min|scaled|removebg-preview))+$",
    re.IGNORECASE,
)
CAMERAS = "img|mvimg|dsc[fn]?|dji|gopr|pxl|pict|p|image|photo|scan|signal|fb img|whatsapp image|screen ?shot"
CAMERA_NAME = re.compile(
    rf"(?:{CAMERAS})[ -]?e?[0-9]{{3}}|[0-9]{{8}}"
    r"|[0-9]{4}-[0-9]{2}-[0-9]{2}|[0-9a-f]{8}-[0-9a-f]{4}-"
    r"|(?:untitled|unnamed|download|images?)(?: ?[0-9]+)?$",
    re.IGNORECASE,
)
MOST_WRAPPERS = 3
RENAME = "Rename the file: its name is printed on the card."


@cache
def _other_suffixes() -> frozenset[str]:
    from PIL import Image

    known = Image.registered_extensions()
    return frozenset(end for end, name in known.items() if name in Image.OPEN and name not in NOT_PICTURES)


def is_picture_name(path: Path) -> bool:
    suffix = path.suffix.lower()
    return suffix in USUAL_SUFFIXES or (bool(suffix) and suffix in _other_suffixes())


class FolderReader:
    def __init__(self, storage: Storage, warnings: list[Problem]) -> None:
        self.storage, self.warnings = storage, warnings
        self.photos: list[Path] = []  # Used or not.

    def read(self, folder: Path, kind: Kind | None) -> tuple[PackFile, str]:
        entries = self._entries(folder)
        for _ in range(MOST_WRAPPERS):
            if len(entries) == 1 and self._is_wrapper(entries[0], kind):
                entries = self._entries(entries[0])
        subfolders = {each: self._entries(each) for each in entries if self.storage.is_folder(each)}
        subfolders = {each: inside for each, inside in subfolders.items() if any(map(self._is_photo, inside))}
        loose = sum(map(self._is_photo, entries))
        kind = kind or ("families" if sum(map(len, subfolders.values())) > loose else "alphabet")
        if kind != "families":
            photos = self._photos(entries)
            if not photos:
                hint = (
                    f"Name each after its word: Apple.jpg. Subfolders are for '{command('pack families')}'."
                )
                raise InputError(Problem("has no photos in it", str(folder), hint=hint))
            if kind == "words":
                terms = [Term(name, picture=FoundPhoto("", name.file)) for name in photos]
                return WordsFile("1", [*terms]), "a photo for each word"
            return AlphabetFile("1", [*self._words(photos)]), "a photo for each word"
        if not subfolders:
            return self._families_by_name(folder, entries), "a photo for each member, named 'Family - Member'"
        for stray in entries:
            if stray not in subfolders:
                self._leave_out(
                    stray, "it is not a subfolder with photos in it", "Put each photo in its family's folder."
                )
        families = []
        for subfolder, inside in subfolders.items():
            members = [Member(name, picture=FoundPhoto("", name.file)) for name in self._photos(inside)]
            families.append(Family(Text(_words(subfolder.name), str(subfolder)), [*members]))
        return FamiliesFile("1", families), "a folder of photos for each family"

    def has_families(self, folder: Path) -> bool:
        """Whether its photos are sorted into families, by subfolders or by their names."""
        entries = self._entries(folder)
        names = [each.stem for each in entries if self._is_photo(each)]
        inside = [self._entries(each) for each in entries if self.storage.is_folder(each)]
        is_nested = any(self._is_photo(path) for paths in inside for path in paths)
        return is_nested or all(" - " in name for name in names)

    def _is_wrapper(self, path: Path, kind: Kind | None) -> bool:
        """Zipping or unzipping a folder often puts it inside another."""
        if not self.storage.is_folder(path) or self.storage.leads_out(path, path.parent):
            return False
        photos = [each for each in self._entries(path) if self._is_photo(each)]
        if kind == "families":
            return not photos or any(map(self.storage.is_folder, self._entries(path)))
        return not photos or kind is not None or self.storage.held(path) is not None

    def _entries(self, folder: Path) -> list[Path]:
        def order(path: Path) -> tuple[str, str]:
            name = without_accents(key(path.stem))
            return re.sub("[0-9]+", lambda number: number[0].zfill(12), name), path.name

        return sorted(
            (each for each in self.storage.listing(folder) if not LITTER.fullmatch(each.name)), key=order
        )

    def _is_photo(self, path: Path) -> bool:
        return is_picture_name(path) and self.storage.is_file(path)

    def _leave_out(self, path: Path, reason: str, hint: str) -> None:
        problem = Problem(f"is left out: {reason}", str(path), hint=hint)
        self.warnings.append(warning(Concern.FILE_LEFT_OUT, problem, f"{path.name} ({reason})"))

    def _photos(self, entries: list[Path]) -> list[Cell]:
        """The name of each card, which knows its file."""
        by_name: dict[str, list[Path]] = defaultdict(list)
        for path in entries:
            if self._is_photo(path):
                self.photos.append(path)
                by_name[key(_card_name(path))].append(path)
            elif path.suffix == ".icloud":
                self._leave_out(path, "it is still in iCloud", "In the Finder, choose Download Now.")
            elif self.storage.is_folder(path):
                self._leave_out(path, "it is a folder", "Move its photos up beside the others.")
            else:
                self._leave_out(path, "it is not a picture", "Save a picture as JPEG or PNG.")
        names = []
        for paths in by_name.values():
            stems = {key(_words(_stem(path))) for path in paths}
            if len(stems) > 1 and all(re.search(r"\([0-9]+\)$", stem) for stem in stems):
                # Windows numbers a batch of different photos like this, so none is a copy.
                names += [self._name(path, _words(_stem(path))) for path in paths]
                continue
            best, *others = sorted(paths, key=_preference)
            for other in others:
                self._leave_out(other, f"{best.name} has the same name", "Rename one to print both.")
            names.append(self._name(best, _card_name(best)))
        return names

    def _name(self, photo: Path, text: str) -> Cell:
        name = Cell(tidy(text), str(photo))
        if CAMERA_NAME.match(name):
            problem = name.problem("still has the camera's name", RENAME)
            self.warnings.append(warning(Concern.CAMERA_NAME, problem, photo.name))
        return name

    def _words(self, names: list[Cell]) -> list[Word]:
        entries = [{"word": name} for name in names]
        with_letters(entries)
        words = []
        for name, entry in zip(names, entries, strict=True):
            if (
                "letter" not in entry
                and (parts := re.match(r"(\w{1,4}) [-–] (.+)", name))
                and not linked_letter(name)
            ):
                message = f"is printed whole, since '{parts[1]}' is not a letter of '{parts[2]}'"
                self.warnings.append(
                    warning(Concern.DOUBTFUL_TEXT, name.problem(message, RENAME), f"'{name}'")
                )
            words.append(Word(**entry, picture=FoundPhoto("", name.file)))
        return words

    def _families_by_name(self, folder: Path, entries: list[Path]) -> FamiliesFile:
        families: dict[str, Family] = {}
        names = self._photos(entries)
        if not names or not all(" - " in name for name in names):
            hint = "Make a subfolder for each family, with a photo of each member: Smith/Grandma.jpg."
            raise InputError(Problem("has no subfolders with photos in them", str(folder), hint=hint))
        for name in names:
            family, member = map(name.holding, name.split(" - ", 1))
            members = families.setdefault(key(family), Family(family, [])).members
            members.append(Member(member.holding(_words(member)), picture=FoundPhoto("", name.file)))
        return FamiliesFile("1", list(families.values()))


def _stem(photo: Path) -> str:
    """Windows hides extensions, so people type a second one."""
    inner = Path(photo.stem)
    return _stem(inner) if inner.suffix.lower() in USUAL_SUFFIXES else photo.stem


def _words(name: str) -> str:
    return ORDER.sub("", name.replace("_", " "))


def _card_name(photo: Path) -> str:
    name = _words(_stem(photo))
    return COPY.sub("", name[:255]) or name


def _preference(photo: Path) -> tuple[int, int]:
    """The original before its copy, and a format that needs no extra library before one that does."""
    suffix = photo.suffix.lower()
    like = suffix if suffix in USUAL_SUFFIXES else ".bmp"
    return len(_stem(photo)), USUAL_SUFFIXES.index(like)
