"""Damage every kind of pack source, and print it. fuzzing.py says how to run this."""

import io
import zipfile
from functools import partial
from pathlib import Path

from fuzzing import damaged, fuzz
from PIL import Image

from cardprint.common.files import shipped
from cardprint.documents.pack_cards.deck import pack_deck
from cardprint.packs.load import load_pack
from cardprint.packs.model import PAIRS
from cardprint.press.options import Format, Ink, PrintOptions
from cardprint.press.output import print_deck
from cardprint.press.theme import theme_for

SVG = b"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90 90"><circle id="a" r="30" fill="red"/>
<use href="#a" x="40" transform="scale(1.5)"/><text y="80" font-size="20">Hi</text></svg>"""
TYPED = [
    "Our words\n\n1. A is for Ant.\n2. B is for Bee.\n",
    "Farm: Cow, Pig and Hen\nSea: Crab, Fish and Seal\n",
    "Family,Father,Mother\nBun,Tom,Ann\nChip,Al,Di\n",
]
PHOTOS = [
    *(("jpg", mode) for mode in ("RGB", "CMYK", "L")),
    *(("png", mode) for mode in ("RGBA", "P", "LA", "1", "I;16")),
    *(("webp", "RGBA"), ("gif", "P"), ("bmp", "RGB"), ("tiff", "RGB"), ("avif", "RGB")),
]


def samples():
    """Pairs of a file's name and its bytes."""
    found = [(path.name, path.read_bytes()) for path in sorted((shipped("templates") / "starters").iterdir())]
    found = [(name, data) for name, data in found if name.startswith(("alphabet", "families", "words"))]
    sideways = Image.Exif()
    sideways[274] = 6
    picture = Image.radial_gradient("L").resize((40, 30))
    for suffix, mode, exif in [*((*each, sideways) for each in PHOTOS), ("jpg", "RGB", b"")]:
        stream = io.BytesIO()
        picture.convert(mode).save(stream, Image.registered_extensions()[f".{suffix}"], exif=exif)
        found.append((f"photos/Ant.{suffix}", stream.getvalue()))
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as photos:
        photos.writestr(*found[-1])
    typed = [(f"typed{suffix}", text.encode()) for text in TYPED for suffix in (".txt", ".csv")]
    return [*found, ("photos/Ant.svg", SVG), ("photos.zip", archive.getvalue()), *typed]


def attempt(name, data, folder, random):
    path = folder / name
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(damaged(data, random))
    kind = "words" if name.startswith("words") else None
    pairs = random.choice([None, None, *PAIRS[kind or "alphabet"]])
    pack = load_pack(folder / Path(name).parts[0], kind, pairs=pairs)
    options = PrintOptions(format=Format.SINGLE, ink=random.choice(list(Ink)))
    theme = theme_for(options)
    deck, _ = pack_deck(pack, options.size, theme)
    print_deck(deck, options, theme, folder / "pack.pdf")
    assert len(deck.cards) == pack.size


if __name__ == "__main__":
    fuzz([(name, partial(attempt, name, data)) for name, data in samples()])
