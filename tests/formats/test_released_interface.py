"""What each release offered to programs and scripts. These lists may grow, and never shrink or change."""

import dataclasses
import inspect
import json

import pytest
from typer.main import get_command

import cardprint as api
from cardprint.cli.commands import command_line
from edited_games import edited_file, war_with_a_gap

FUNCTIONS = {
    "list_games": "()",
    "load_game": "(name)",
    "load_pack": "(source=None, *, kind=None, language=None)",
    "verify_game": "(game, *, variant=None, players=None, pack=None, seed=1, games=None, thorough=False)",
    "play_game": "(game, *, variant=None, players=None, pack=None, seed=1, player='sensible')",
    "render_booklet": "(path, games=None, *, title=None, paper='a4', layout='pages')",
    "render_cards": "(path, games=None, *, paper='a4', size='poker', backs='duplex')",
    "render_pack": "(path, pack, *, paper='a4', size='poker', backs='duplex', rules=True)",
}
CLASSES = {
    "Finding": "kind severity evidence game rule file line sentence message hint replay",
    "Game": "id title players age packs variants",
    "Pack": "kind title cards warnings",
    "Playthrough": "outcome winners counts steps findings",
    "Rendered": "files advice warnings",
    "Report": "ok played findings",
    "Step": "rule text action",
}
EXCEPTIONS = ["InputError", "RulesError"]
PRINTING = (
    "--output -o --paper --format --size --backs --ink --flip --offset --two-pass --bleed --box --thickness "
    "--shop --preview --theme --font"
)
PLAYING = "--variant --players --seed --games --pack --jobs --json"
FLAGS = {
    "": "--version",
    "booklet": "--output -o --title --layout --paper --ink --flip --two-pass --pack --draft --theme "
    "--templates --font",
    "cards": f"--all --variant --templates {PRINTING}",
    "pack alphabet": f"--language --letters --pairs --no-rules {PRINTING}",
    "pack families": f"--language --no-rules {PRINTING}",
    "pictures": "--language",
    "calibrate": "--output -o --paper --flip --offset --save",
    "list": "--players --age --json",
    "show": "",
    "new": "--from",
    "schema": "--output -o",
    "verify": f"{PLAYING} --thorough --report",
    "play": f"{PLAYING} --deals --player --seconds --quiet",
    "solve": f"{PLAYING} --deals --seconds --quiet",
    "odds": f"{PLAYING} --player --seconds",
}
FINDING = "kind severity evidence game variant players rule file line sentence message hint replay accepted"
# For each command: the keys of its record, and those of the records in each of its lists.
JSON_KEYS = {
    "list": ("id title players age pack packs variants file", {}),
    "play clock": (
        "game variant players seed outcome winners counts steps findings",
        {"steps": "rule text action"},
    ),
    "solve my-fourteens.yaml --seed 1": (
        "game variant seed verdict moves positions seconds findings",
        {"moves": "rule action"},
    ),
    "odds snap --games 2 --jobs 1": (
        "game variant player players seed games won lost undecided low high means moves outcomes "
        "seats findings",
        {"seats": "seat share low high"},
    ),
    "verify my-war.yaml --games 6 --jobs 1": (
        "ok games findings accepted",
        {"games": "game variant players pack played rules exercised", "findings": FINDING},
    ),
}


def test_every_name_is_still_offered():
    assert {*FUNCTIONS, *CLASSES, *EXCEPTIONS} <= set(api.__all__) <= set(dir(api))
    assert all(issubclass(getattr(api, name), Exception) for name in EXCEPTIONS)
    assert api.RulesError(()).findings == ()


@pytest.mark.parametrize("name", FUNCTIONS)
def test_a_function_takes_what_it_took(name):
    released = inspect.signature(eval(f"lambda {FUNCTIONS[name][1:-1]}: None")).parameters
    now = inspect.signature(getattr(api, name)).parameters
    kept = [each.replace(annotation=each.empty) for each in now.values() if each.name in released]
    assert kept == list(released.values())
    for added in (each for each in now.values() if each.name not in released):
        is_optional_keyword = added.kind is added.KEYWORD_ONLY and added.default is not added.empty
        assert is_optional_keyword or added.kind is added.VAR_KEYWORD


@pytest.mark.parametrize("name", CLASSES)
def test_a_result_has_the_fields_that_it_had(name):
    released = CLASSES[name].split()
    assert [field.name for field in dataclasses.fields(getattr(api, name))][: len(released)] == released


@pytest.mark.parametrize("name", FLAGS)
def test_a_command_has_the_flags_that_it_had(name):
    command = get_command(command_line())
    for word in name.split():
        command = command.commands[word]
    assert set(FLAGS[name].split()) <= {flag for each in command.params for flag in each.opts}


@pytest.mark.parametrize("command", JSON_KEYS)
def test_json_has_the_keys_that_it_had(cardprint, tmp_path, command):
    war_with_a_gap(tmp_path)
    edited_file(tmp_path, "fourteens")
    record = json.loads(cardprint(*command.split(), "--json").out)
    keys, inner = JSON_KEYS[command]
    assert set(keys.split()) <= set(record[0] if command == "list" else record)
    for name, keys in inner.items():
        assert set(keys.split()) <= set(record[name][0])


def test_a_replay_is_a_command_to_type(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    [finding, *_] = api.verify_game(api.load_game(war_with_a_gap(tmp_path).name), games=6).findings
    assert finding.replay.startswith("cardprint play my-war.yaml --player ")
