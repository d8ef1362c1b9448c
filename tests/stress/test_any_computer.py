"""Every command, in a folder with an awkward name, on a console and a system that are not Linux's."""

import json
import os
import subprocess
import sys

import pytest
from pypdf import PdfReader
from typer.main import get_command

from cardprint.cli.commands import command_line
from pack_samples import save_photo

# Text opened with no encoding is an error here, and workers start afresh, as on Windows and macOS.
SESSION = """
import json, multiprocessing, sys, warnings
from cardprint.cli.app import main

warnings.filterwarnings("error", category=EncodingWarning, module="cardprint")
multiprocessing.set_start_method("spawn")
for arguments in json.loads(sys.argv[1]):
    sys.argv[1:] = arguments
    try:
        main()
    except SystemExit as stop:
        assert not stop.code, arguments
"""
GAME, WORDS = "mon jeu é.yaml", "mots ♦.csv"
COMMANDS = [
    ["new", "game", GAME, "--from", "clock"],
    ["new", "alphabet", WORDS],
    ["schema", "game", "-o", "schéma 1.json"],
    ["calibrate"],
    ["calibrate", "--save", "--paper", "letter"],
    ["list"],
    ["pictures", "boat"],
    ["show", GAME],
    ["play", GAME],
    ["solve", GAME],
    ["odds", GAME, "--games", "9", "--jobs", "2"],
    ["verify", GAME, "clock", "--games", "2", "--jobs", "2", "--report", "le rapport é.html"],
    ["booklet", GAME, "-o", "le livre é.pdf"],
    ["booklet", GAME, "--layout", "fold", "--two-pass", "--ink", "low"],
    ["cards", GAME, "--box", "--two-pass"],
    ["pack", "alphabet", WORDS, "--no-rules", "--box", "--backs", "fold", "--ink", "outline"],
    ["pack", "families", "nos photos é", "--no-rules", "--format", "single"],
    ["translate", "fr", GAME],
]


def helps(command, path=()):
    yield [*path, "--help"]
    for name, inner in getattr(command, "commands", {}).items():
        yield from helps(inner, (*path, name))


def session(folder, encoding, commands):
    run = subprocess.run(
        [sys.executable, "-X", "warn_default_encoding", "-c", SESSION, json.dumps(commands)],
        cwd=folder,
        env=os.environ | {"PYTHONIOENCODING": encoding, "CARDPRINT_HOME": str(folder / "mes réglages")},
        capture_output=True,
    )
    assert run.returncode == 0, run.stderr.decode(errors="replace")
    return run.stdout


def fonts_in(resources):
    yield from (font.get_object() for font in resources.get("/Font", {}).values())
    for drawing in resources.get("/XObject", {}).values():
        yield from fonts_in(drawing.get("/Resources", {}))


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("system") / "Zoë’s cards ♦"
    for name in ("Mère", "Żółw"):
        save_photo(folder / "nos photos é" / "Les Lefèvre" / f"{name}.jpg")
    (folder / "said").write_bytes(session(folder, "cp1252", [*COMMANDS, *helps(get_command(command_line()))]))
    return folder


def test_every_command_is_tried():
    assert {arguments[0] for arguments in COMMANDS} == set(get_command(command_line()).commands) - {
        "studio"
    }  # It never ends.


def test_a_console_with_no_suit_signs_shows_letters(folder):
    said = (folder / "said").read_text("cp1252")
    assert "Wrote le livre é.pdf" in said
    assert "You turn up the JD" in said


def test_a_console_with_only_ascii(tmp_path):
    assert b"You turn up the J" in session(
        tmp_path, "ascii", [["show", "clock"], *helps(get_command(command_line()))]
    )


def test_every_kind_of_pdf_is_well_formed_and_has_its_fonts(folder):
    files = sorted(folder.rglob("*.pdf"))
    assert len(files) == 9
    for file in files:
        fonts = [font for page in PdfReader(file, strict=True).pages for font in fonts_in(page["/Resources"])]
        assert fonts, file
        assert all(font["/FontDescriptor"]["/FontFile2"].get_data() for font in fonts), file
