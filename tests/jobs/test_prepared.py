import json
from dataclasses import replace
from pathlib import Path

import pytest

from cardprint.jobs import book_entry, prepared, rule_cards
from cardprint.jobs.booklet import BookletRequest, make_booklet
from cardprint.jobs.games import RuleText, load_game
from cardprint.jobs.prepare import prepare
from cardprint.jobs.prepared import prepared_for, write_prepared, write_shared_digest
from cardprint.jobs.rule_cards import CardsRequest, make_cards
from cardprint.language.catalogue import find_rulebooks, shipped_paths
from cardprint.language.rulebook import read_rulebook

GAMES = ("golf", "go-fish")


@pytest.fixture(scope="module")
def worked_out():
    return {name: prepare(load_game(name)) for name in GAMES}


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(prepared, "prepared_folder", lambda: tmp_path)
    return tmp_path


def store(worked_out):
    for name, each in worked_out.items():
        write_prepared(load_game(name), each)
    write_shared_digest()


def test_what_is_stored_reads_back_whole(folder, worked_out):
    store(worked_out)
    for name, each in worked_out.items():
        read = prepared_for(load_game(name))
        assert read == each
        assert [p.scene.deck for p in read.entry.pictures] == [p.scene.deck for p in each.entry.pictures]


def test_the_usual_book_is_the_same_whether_or_not_its_rule_files_are_parsed(folder, worked_out, monkeypatch):
    monkeypatch.setattr(prepared, "shipped_paths", lambda: {name: shipped_paths()[name] for name in GAMES})
    assert prepared.all_prepared() is None
    store(worked_out)
    assert make_booklet(BookletRequest()).files == make_booklet(BookletRequest(GAMES)).files
    (folder / "golf.json").write_text("{}")
    assert prepared.all_prepared() is None


def test_the_same_files_are_printed_without_playing(folder, worked_out, monkeypatch):
    def printed():
        printouts = make_booklet(BookletRequest(GAMES)), make_cards(CardsRequest(GAMES))
        return [each.files for each in printouts]

    afresh = printed()
    store(worked_out)
    for module in (book_entry, rule_cards):
        monkeypatch.delattr(module, "preflight")
    assert printed() == afresh


def test_a_copy_of_a_shipped_game_is_always_checked(folder, worked_out):
    store(worked_out)
    path = Path(load_game("golf").file)
    assert prepared_for(load_game(RuleText("golf.yaml", path.read_text("utf-8")))) is None
    assert prepared_for(read_rulebook(path)) is None


@pytest.mark.parametrize("damage", ["digest", "shared", "cut short", "unknown field"])
def test_a_stale_or_damaged_file_is_ignored(folder, worked_out, damage):
    store(worked_out)
    path = folder / "golf.json"
    content = json.loads(path.read_bytes())
    if damage == "shared":
        (folder / prepared.SHARED_DIGEST).write_text("0")
    elif damage == "digest":
        path.write_text(json.dumps(content | {"digest": "0"}))
    elif damage == "cut short":
        path.write_bytes(path.read_bytes()[:200])
    else:
        path.write_text(json.dumps(content | {"record": {"other": 1}}))
    assert prepared_for(load_game("golf")) is None


def test_another_language_is_worked_out_afresh(folder, worked_out):
    golf = worked_out["golf"]
    request = BookletRequest(["golf"], language="en-US")
    afresh = make_booklet(request).files
    store({"golf": replace(golf, entry=replace(golf.entry, title="Not this"))})
    assert make_booklet(request).files == afresh


def test_every_file_that_the_shared_digest_names_exists():
    assert all(any(prepared.PACKAGE.glob(pattern)) for pattern in prepared.CODE)


@pytest.mark.slow
def test_every_shipped_game_is_prepared_from_todays_rules_and_code():
    """Slow, so that work on the code need not stop for it: a stale file costs only time."""
    stale = [book.id for book in find_rulebooks(None) if prepared_for(book) is None]
    assert not stale, "Run: python tools/refresh_measurements.py --prepared"
    assert {path.stem for path in prepared.prepared_folder().glob("*.json")} == set(shipped_paths())
    for book in find_rulebooks(None):
        assert prepared_for(book) == prepare(book), f"{book.id} rests on something that no digest covers"
