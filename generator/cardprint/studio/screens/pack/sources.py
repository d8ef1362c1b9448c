"""Packs in and out: the ready-made ones, whatever a person drops or pastes, and the saved .zip."""

import io
import zipfile
from dataclasses import asdict, fields
from pathlib import Path, PureWindowsPath
from typing import Any

from cardprint.common.errors import InputError, Problem
from cardprint.common.files import shipped
from cardprint.common.mentions import EQUALS, MARK
from cardprint.common.yaml_tree import dump_yaml
from cardprint.packs.catalogue import catalogue_in
from cardprint.packs.load import KINDS, language_code
from cardprint.packs.model import Upload
from cardprint.packs.saved_choices import Printing, choices_file
from cardprint.packs.sources.chosen import parse_columns
from cardprint.packs.sources.reader import CHOICES_IN_ZIP, PACK_IN_ZIP, SourceReader
from cardprint.packs.sources.storage import Memory
from cardprint.packs.warnings import summarised
from cardprint.studio.calls import Call, Json, Reply, for_page, problem_json
from cardprint.studio.screens.pack.document import Document, as_json, photos_named

PICTURES_IN_A_SAMPLE = 3


def starters(call: Call) -> Reply:
    """The ready-made packs, English first. Each has a few of its pictures, to be known by."""
    folder = shipped("rules") / "packs"
    packs = [
        _read(SourceReader(path), None, "en")[0]
        for path in sorted([*folder.glob("*.yaml"), *folder.glob("sets/*.yaml")])
    ]
    packs.append(_read(SourceReader(shipped("templates") / "starters" / "words.yaml"), "words", "en")[0])
    packs.sort(key=lambda pack: pack["file"]["language"] != "en")
    return Reply({"starters": [{"pack": pack, "pictures": _sample(pack)} for pack in packs]})


def _sample(pack: Json) -> list[str]:
    rows = Document(**pack).groups
    cards = rows[0].get("members", rows)
    catalogue = catalogue_in("en")
    found = (
        catalogue.asked_for(card.get("picture") or card.get("word", ""))
        for card in cards[:PICTURES_IN_A_SAMPLE]
    )
    return [art.name for art in found if art]


def read(call: Call) -> Reply:
    """`source` names the file to read. With none, the files are a folder of photos."""
    name, kind, language = call.request.get("source"), call.request["kind"], call.request["language"]
    others = {each: data for each, data in call.files.items() if each != name}
    upload = Upload(name, call.files[name], others) if name else Upload("photos", None, others)
    kinds = [kind] if call.request.get("insist") else [kind, None]  # It may suit another kind of pack.
    for each in kinds:
        reader = SourceReader(upload)
        try:
            pack, layout = _read(reader, each, language, call.request.get("columns"))
            break
        except InputError as error:
            if readings := _readings(error.problems[0]):
                return Reply({"question": problem_json(error.problems[0]), "readings": readings})
            if each == kinds[-1]:
                raise
    result: Json = {"pack": pack, "layout": layout}
    saved = choices_file(reader.storage, reader.path.parent) if reader.path.name == PACK_IN_ZIP else None
    if saved:
        pack = _read(SourceReader(upload), saved.kind, language)[0] | {"choices": as_json(saved.choices)}
        result = {"pack": pack, "layout": "a saved pack", "printing": asdict(saved.printing)}
    warnings = [problem_json(each) for each in (*reader.problems, *summarised(reader.warnings))]
    return Reply(result | {"warnings": warnings}, _photos_of(pack, reader))


def _photos_of(pack: Json, reader: SourceReader) -> dict[str, bytes]:
    """Those that came with it, by the names that it gives them."""
    assert isinstance(reader.storage, Memory)
    held = {path.as_posix().casefold(): data for path, data in reader.storage.files.items()}
    photos = {}
    for photo in photos_named(pack):
        named = Path(*PureWindowsPath(photo.strip()).parts)
        for path in (named, reader.path.parent / named):
            if path.as_posix().casefold() in held:
                photos[photo] = held[path.as_posix().casefold()]
    return photos


def _readings(problem: Problem) -> list[Json]:
    """An unclear table's hint has a line for each way to read it. The page makes them buttons."""
    readings = []
    for line in (problem.hint or "").splitlines():
        mark = MARK.search(line)
        if mark and mark[2].startswith(f"columns{EQUALS}"):
            readings.append({"columns": mark[2].partition(EQUALS)[2], "label": for_page(line[mark.end() :])})
    return readings


def _read(reader: SourceReader, kind: Any, language: str, columns: str | None = None) -> tuple[Json, str]:
    record, layout = reader.read(kind, language, parse_columns(columns, kind))
    file = as_json(record)
    file["language"] = language_code(file.get("language", language), str(reader.path))
    return {"kind": KINDS[type(record)], "file": file}, layout


def save(call: Call) -> Reply:
    """A pack with slips in it is saved too, to be mended later."""
    document = Document(**call.request["pack"]).filled()
    choices = {name: value for name, value in document.choices.items() if value}
    printing = _printing(call.request.get("choices", {}))
    contents = {
        PACK_IN_ZIP: document.yaml,
        CHOICES_IN_ZIP: dump_yaml(
            {"format": 1, "kind": document.kind, "choices": choices, "printing": printing}
        ),
        **{name: call.files[name] for name in document.photos() if name in call.files},
    }
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as writer:
        for name, data in contents.items():
            writer.writestr(name, data)
    return Reply({}, {"pack.zip": archive.getvalue()})


def _printing(chosen: Json) -> Json:
    """Of the page's choices for printing, those that are saved and are not the usual ones."""
    chosen = chosen | {"copies": int(chosen.get("copies", 1))}
    usual = {each.name: each.default for each in fields(Printing)}
    return {name: chosen[name] for name in usual if chosen.get(name, usual[name]) != usual[name]}
