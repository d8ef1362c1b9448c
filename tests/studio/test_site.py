"""The web site's builder, and what is particular to Python in a browser."""

import json
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
import yaml
from packaging.requirements import Requirement

from cardprint.common.files import shipped
from cardprint.studio.site import parsed_yaml
from cardprint.studio.site.bundles import pillow_tables
from cardprint.studio.site.downloads import WHEELS

PROJECT = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text(encoding="utf-8"))["project"]
NOT_IN_A_BROWSER = {
    "anyio",
    "pillow",
    "python-bidi",
    "resvg-py",
    "starlette",
    "typer",
    "uvicorn",
    "xlsxwriter",
}


def test_each_dependency_is_pinned_within_its_bounds_or_known_to_be_absent():
    pinned = dict(pin.split("==") for pins in WHEELS.values() for pin in pins)
    for needed in map(Requirement, PROJECT["dependencies"]):
        assert needed.name in NOT_IN_A_BROWSER or pinned[needed.name] in needed.specifier


def test_a_recorded_file_is_replayed_and_any_other_is_parsed(tmp_path, monkeypatch):
    def outline(text, loader):
        events = yaml.parse(text, loader)
        return [
            (type(each), each.start_mark.line, vars(each).get("value"), vars(each).get("style") or "")
            for each in events
        ]

    monkeypatch.setattr(parsed_yaml.ReplayingLoader, "folder", tmp_path)
    rules = (shipped("rules") / "games" / "snap.yaml").read_bytes()
    recorded = tmp_path / parsed_yaml.name_of(b"stand-in")
    recorded.parent.mkdir()
    recorded.write_bytes(parsed_yaml.record(rules))
    assert outline(b"stand-in", parsed_yaml.ReplayingLoader) == outline(rules, yaml.BaseLoader)
    assert yaml.load(b"a: [b]", parsed_yaml.ReplayingLoader) == {"a": ["b"]}


@pytest.mark.parametrize(("file", "said"), [("site", "not a folder"), ("site/index.html", "would be lost")])
def test_a_build_replaces_nobody_elses_file(cardprint, file, said):
    Path(file).parent.mkdir(exist_ok=True)
    Path(file).write_text("<h1>Mine</h1>")
    run = cardprint("studio", "--build", "site")
    assert run.code != 0 and said in run.err
    assert Path(file).read_text() == "<h1>Mine</h1>"


def test_a_build_without_node_says_what_to_install(cardprint, monkeypatch):
    monkeypatch.setenv("PATH", "")
    assert "Install Node.js" in cardprint("studio", "--build", "site").err
    assert not Path("site").exists()


WITH_STAND_INS = """
import json, sys
from cardprint.studio.site import in_browser

in_browser.__file__ = sys.argv[1]
in_browser.install(canvas=None)
from cardprint.studio.service import answer

pack = {"kind": "alphabet", "file": {"words": [{"word": "Cat", "colour": "coral"}]}}
request = json.dumps({"pack": pack, "choices": {"no_rules": True}})
text, files = answer("pack.print", request, {}, lambda *step: None)
assert files, text
"""


def test_a_pack_prints_with_the_stand_ins_for_what_a_browser_lacks(tmp_path):
    (tmp_path / "pillow.json").write_text(json.dumps(pillow_tables()))
    command = [sys.executable, "-c", WITH_STAND_INS, tmp_path / "in_browser.py"]
    run = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert run.returncode == 0, run.stderr
