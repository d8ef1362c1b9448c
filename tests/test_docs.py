"""The commands and examples in the docs are run, and the reference is held against the code."""

import re
import shlex
from pathlib import Path

import pytest

from cardprint.common.records import keys_of
from cardprint.language import source, vocabulary
from cardprint.language.assemble import shared_rules
from cardprint.verify.findings import WARNINGS

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def page(name):
    return (ROOT / name).read_text(encoding="utf-8")


def blocks(name, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page(name), re.MULTILINE | re.DOTALL)


def run_all(cardprint, script):
    commands = re.findall(r"^cardprint (.*)$", script, re.MULTILINE)
    assert commands
    for command in commands:
        run = cardprint(*shlex.split(command))
        assert run.code == 0, (command, run)


@pytest.mark.parametrize("script", [block for block in blocks("README.md", "sh") if "pip" not in block])
def test_the_readmes_commands_work(cardprint, script):
    run_all(cardprint, script)


def test_ci_runs_the_readmes_test_command():
    assert blocks("README.md", "sh")[-1] in page(".ci/run")


def test_the_tutorial_meets_each_hole_that_it_promises_and_ends_clean(cardprint, tmp_path):
    parts, holes = blocks("docs/tutorial.md", "yaml"), blocks("docs/tutorial.md", "text")
    for count, expected in zip((3, 4, 5), (*holes, "no errors and no warnings"), strict=True):
        (tmp_path / "elevens.yaml").write_text("".join(parts[:count]), encoding="utf-8")
        assert expected.strip() in cardprint("verify", "elevens.yaml", "--jobs", 1).out
    run_all(cardprint, blocks("docs/tutorial.md", "sh")[0])


def test_the_tutorials_game_for_several_is_clean(cardprint, tmp_path):
    (tmp_path / "up-and-away.yaml").write_text(blocks("docs/tutorial.md", "yaml")[5], encoding="utf-8")
    assert (
        "no errors and no warnings" in cardprint("verify", "up-and-away.yaml", "--games", 40, "--jobs", 1).out
    )


def test_the_designers_tutorial_is_clean_and_its_table_gives_the_same_cards(cardprint, tmp_path):
    head, cards, rules = blocks("docs/designing.md", "yaml")
    file = tmp_path / "berries.yaml"
    file.write_text(head + cards + rules, encoding="utf-8")
    assert "no errors and no warnings" in cardprint("verify", file, "--games", 60, "--jobs", 1).out
    listed = cardprint("play", file).out
    (tmp_path / "berries.csv").write_text(blocks("docs/designing.md", "csv")[0], encoding="utf-8")
    file.write_text(f"{head}own_cards: berries.csv\n{rules}", encoding="utf-8")
    assert cardprint("play", file).out == listed
    file.write_text(
        head + cards + rules.replace("discard(row)", "put(row, basket[player])"), encoding="utf-8"
    )
    assert "value of the Wasp" in cardprint("verify", file, "--games", 5, "--jobs", 1).out


@pytest.mark.slow
def test_the_designers_commands_work(cardprint, tmp_path):
    (tmp_path / "berries.yaml").write_text("".join(blocks("docs/designing.md", "yaml")), encoding="utf-8")
    run_all(cardprint, "".join(blocks("docs/designing.md", "sh")))


def test_the_api_example_runs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    exec(blocks("docs/api.md", "python")[0], {})
    assert sorted(path.name for path in tmp_path.iterdir()) == ["alphabet.pdf", "clock.pdf"]


def test_the_reference_has_every_word_of_the_language():
    models = [
        each for name, each in vars(source).items() if name.endswith("Source") and name != "SharedSource"
    ]
    words = [key for model in models for key in keys_of(model)]
    words += [*vocabulary.NAMES, *vocabulary.FUNCTIONS, *vocabulary.ACTIONS]
    words += ["go", "count", "can", "score", "some", "top_run", "counts_as"]  # These have no signature.
    words += [name for names in vocabulary.ATTRIBUTES.values() for name in names]
    words += shared_rules(2)
    in_code = " ".join(re.findall(r"```.*?```|`[^`]+`", page("docs/rule-format.md"), re.DOTALL))
    assert [word for word in words if not re.search(rf"\b{word}\b", in_code)] == []


def test_every_warning_is_explained():
    assert [kind for kind in WARNINGS if f"`{kind}`" not in page("docs/verify.md")] == []


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_links_lead_somewhere(path):
    prose = re.sub(r"```.*?```|`[^`]+`", "", path.read_text(encoding="utf-8"), flags=re.DOTALL)
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)", prose):
        target = path.parent / (file or path.name)
        assert target.exists(), file
        assert not anchor or anchor in anchors(target), (file, anchor)


def anchors(path):
    headings = re.findall(r"^#+ (.*)", path.read_text(encoding="utf-8"), re.MULTILINE)
    return [re.sub(r"[^\w-]", "", heading.lower().replace(" ", "-")) for heading in headings]
