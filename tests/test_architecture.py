import ast
import re
import subprocess
import sys
import tomllib
from graphlib import CycleError, TopologicalSorter
from itertools import count
from pathlib import Path

import pytest

PACKAGE = Path(__file__).parents[1] / "generator" / "cardprint"
RUN_OTHER_PROGRAMS = ("build.py", "downloads.py")  # Their flags are those of npm, pip and esbuild.
RULES = ["common", "language", "analysis", "engine", "solver", "verify", "measure"]
MAY_IMPORT = {stage: set(RULES[:index]) for index, stage in enumerate(RULES)} | {
    "language": {"common", "packs"},
    "engine": {"common", "packs", "language", "analysis"},
    "packs": {"common"},
    "press": {"common"},
    "documents": {*RULES, "packs", "press"},
    "jobs": {*RULES, "packs", "press", "documents"},
    "api": {*RULES, "packs", "press", "documents", "jobs"},
    "studio": {*RULES, "packs", "press", "documents", "jobs"},
    "cli": {*RULES, "packs", "press", "documents", "jobs", "studio"},
}


def stages_imported(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import | ast.ImportFrom):
            prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            assert not getattr(node, "level", 0), f"{path} has a relative import"
            names = [(prefix + alias.name).split(".") for alias in node.names]
            yield from (name[1] for name in names if name[0] == "cardprint")


def test_every_stage_is_listed():
    assert {path.parent.name for path in PACKAGE.glob("*/__init__.py")} == MAY_IMPORT.keys()


@pytest.mark.parametrize("stage", MAY_IMPORT)
def test_imports_point_one_way(stage):
    for path in (PACKAGE / stage).rglob("*.py"):
        assert set(stages_imported(path)) <= {stage, *MAY_IMPORT[stage]}, path


def test_every_package_is_in_the_wheel():
    listed = tomllib.loads((PACKAGE.parents[1] / "pyproject.toml").read_text(encoding="utf-8"))
    found = {".".join(path.parent.relative_to(PACKAGE.parent).parts) for path in PACKAGE.rglob("__init__.py")}
    assert found <= set(listed["tool"]["setuptools"]["packages"])


def test_starting_the_command_loads_no_heavy_library():
    program = "import sys, cardprint.cli.commands as cli; cli.command_line(); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True)
    assert not {"reportlab", "PIL", "jinja2", "pypdf", "yaml", "cardprint.engine"} & set(
        loaded.stdout.split()
    )


def module_name(path):
    return (PACKAGE.name, *path.relative_to(PACKAGE).with_suffix("").parts)


def modules_imported(source, modules):
    """Anywhere in the source: at the top, in a function, or only for type checking."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import | ast.ImportFrom):
            prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            for alias in node.names:
                name = tuple((prefix + alias.name).split("."))
                candidates = (name, (*name, "__init__"), name[:-1], (*name[:-1], "__init__"))
                yield from [each for each in candidates if each in modules][:1]


def find_circle(sources):
    """An import joins the two siblings, modules or packages, at which the paths of its ends part."""
    graph = TopologicalSorter()
    for importer, source in sources.items():
        for imported in set(modules_imported(source, sources)) - {importer}:
            depth = next(n for n in count(1) if importer[:n] != imported[:n])
            graph.add(".".join(importer[:depth]), ".".join(imported[:depth]))
    try:
        graph.prepare()
    except CycleError as error:
        return " imports ".join(reversed(error.args[1]))
    return None


def test_no_modules_or_packages_import_each_other_in_a_circle():
    sources = {module_name(path): path.read_text(encoding="utf-8") for path in PACKAGE.rglob("*.py")}
    assert find_circle(sources) is None


@pytest.mark.parametrize(
    "sources",
    [
        {"p.a": "from p.b import B", "p.b": "import p.c", "p.c": "def f():\n  from p import a"},
        {"p.x.a": "from p.y.a import A", "p.x.b": "", "p.y.a": "", "p.y.b": "from p.x import b"},
    ],
    ids=["modules", "packages"],
)
def test_a_circle_is_found(sources):
    assert find_circle({tuple(name.split(".")): source for name, source in sources.items()})


def strings_in(path):
    """Not counting docstrings."""
    tree = ast.parse(path.read_text(encoding="utf-8"))
    docstrings = {node.value for node in ast.walk(tree) if isinstance(node, ast.Expr)}
    for node in ast.walk(tree):
        if isinstance(node, ast.Constant) and isinstance(node.value, str) and node not in docstrings:
            yield node.value


def test_no_string_below_the_command_line_spells_a_flag_or_a_command():
    commands = "booklet|cards|pack|pictures|calibrate|list|show|new|verify|play|solve|odds|schema|studio"
    spelling = re.compile(rf"(?<![\w-])(--[a-z]|-o\b)|\bcardprint ({commands})\b")
    found = [
        (path.name, text)
        for path in PACKAGE.rglob("*.py")
        if path.parent.name != "cli" and path.name not in ("wordings.py", *RUN_OTHER_PROGRAMS)
        for text in strings_in(path)
        if spelling.search(text)
    ]
    assert found == []


def test_only_the_report_among_the_documents_runs_a_game():
    runners = (
        r"compile_game|play_game|preflight|witness|measurement_for|tuning_for|take_pictures|parallel_map"
    )
    for path in (PACKAGE / "documents").rglob("*.py"):
        if path.parent.name != "report":
            assert not re.search(rf"\b({runners})\(", path.read_text(encoding="utf-8")), path
