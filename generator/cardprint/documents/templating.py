"""Jinja templates that give Markdown. A template may be a stranger's, so it can only choose and repeat."""

import os
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from jinja2 import StrictUndefined, Template, TemplateSyntaxError, nodes
from jinja2.sandbox import ImmutableSandboxedEnvironment

from cardprint.common.catalogue import ENGLISH, current_language
from cardprint.common.errors import InputError, Problem, did_you_mean
from cardprint.common.files import read_text, shipped
from cardprint.documents.template_limits import MOST_CHARACTERS, LimitError, Meter, add_counting
from cardprint.documents.template_phrases import translated_template

LARGEST_TEMPLATE_BYTES = 50_000
LONGEST_MESSAGE = 300
STEPS_FOR_AN_ATTRIBUTE = 2
FILTERS = ("capitalize", "default", "first", "last", "length", "lower", "title", "upper")
ALLOWED = (
    *(nodes.Output, nodes.TemplateData, nodes.If, nodes.For, nodes.CondExpr, nodes.Filter, nodes.Test),
    *(nodes.Name, nodes.Getattr, nodes.Getitem, nodes.Const, nodes.Tuple, nodes.List),
    *(nodes.Compare, nodes.Operand, nodes.And, nodes.Or, nodes.Not),
)
MARKDOWN_SIGN = re.compile(r"[\\`*_\[\]<>&|#!~]|^[-+=]|(?<=\d)[.)](?= |$)")


@dataclass(frozen=True)
class Prose:
    """Plain text in pieces. A piece marked True is a value that the game is played by."""

    pieces: tuple[tuple[str, bool], ...]

    def __str__(self) -> str:
        return "".join(text for text, _ in self.pieces)

    def __bool__(self) -> bool:
        return bool(self.pieces)


def to_markdown(value: object) -> str:
    """Markdown that reads back as exactly this text, on one line."""
    pieces = value.pieces if isinstance(value, Prose) else (("" if value is None else str(value), False),)
    escaped = ((_escape(text), is_value) for text, is_value in pieces)
    return "".join(f"[{text}]()" if is_value else text for text, is_value in escaped).strip(" ")


def _escape(text: str) -> str:
    return MARKDOWN_SIGN.sub(lambda sign: f"&#{ord(sign[0])};", re.sub(r"[^\S\u00a0]+", " ", text))


class _Sandbox(ImmutableSandboxedEnvironment):
    def __init__(self, meter: Meter) -> None:
        super().__init__(
            undefined=StrictUndefined,
            finalize=to_markdown,
            trim_blocks=True,
            lstrip_blocks=True,
            optimized=False,
        )
        self._meter = meter
        self._verdicts: dict[tuple[type, str], bool] = {}
        self.globals.clear()
        self.filters = {name: self.filters[name] for name in FILTERS} | meter.filters() | {"plural": _plural}
        self.tests = {name: self.tests[name] for name in ("defined", "none", "odd", "even")}

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        # A property may have built its list just now.
        self._meter.spend(STEPS_FOR_AN_ATTRIBUTE + (len(value) if isinstance(value, list | tuple) else 0))
        key = type(obj), attr  # Jinja's answer depends on nothing else, and is slow to work out.
        if key not in self._verdicts:
            self._verdicts[key] = super().is_safe_attribute(obj, attr, value)
        return self._verdicts[key]


class Templates:
    """The shipped templates, except for any that a folder of overrides has under the same name.

    The limits on work are for all the uses of one of these, so each job makes its own.
    """

    def __init__(self, overrides: Path | None = None) -> None:
        self._shipped = _templates_in(shipped("templates"))
        self._files = dict(self._shipped)
        self.warnings: list[Problem] = []
        if overrides is not None:
            self._files |= self._overriding(overrides)
            self.warnings = self._misplaced(overrides)
        self._compiled: dict[tuple[Path, str], Template] = {}
        self._meter = Meter()
        self._jinja = _Sandbox(self._meter)

    def file(self, name: str) -> str:
        return str(self._files[name])

    def render(self, name: str, /, **values: object) -> str:
        path, original = self._files[name], self._shipped[name]
        hint = f"Compare it with {original}."
        if not current_language().is_shipped:
            hint += f" The slip may be in its {current_language().name} phrases."
        try:
            text = self._run(path, values)
            if path != original:
                self._meter.take_room(text, self._run(original, values), is_card=name.startswith("cards/"))
            return text
        except InputError:
            raise
        except (RecursionError, SyntaxError, MemoryError):  # The last two are from Python's own parser.
            message = "its blocks or values are nested too deeply"
            raise InputError(Problem(message, str(path), hint=hint)) from None
        except Exception as error:  # A template's slip raises whatever Python would.
            message = str(error.message if isinstance(error, TemplateSyntaxError) else error)
            raise InputError(Problem(message[:LONGEST_MESSAGE], str(path), _line_of(error), hint)) from None

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Text that cannot be set on a page may come from a person's templates, so name those used."""
        try:
            yield
        except InputError as error:
            used = [str(path) for path, _ in self._compiled if path not in self._shipped.values()]
            if not used or any(problem.file for problem in error.problems):
                raise
            source = Problem(f"The text may come from {', '.join(used)}.", hint="Look for it there.")
            raise InputError(*error.problems, source) from None

    def _run(self, path: Path, values: Mapping[str, object]) -> str:
        self._meter.start_use()
        pieces, size = [], 0
        for piece in self._template(path).generate(values):
            pieces.append(piece)
            size += len(piece)
            if size > MOST_CHARACTERS:
                raise LimitError(f"it gives more than the limit of {MOST_CHARACTERS:,} characters")
        return "".join(pieces)

    def _overriding(self, folder: Path) -> dict[str, Path]:
        found = _templates_in(folder)
        if not found:
            hint = f"Copy one from {shipped('templates')}, such as booklet/game.md, keeping its folder."
            raise InputError(Problem("is not a folder with templates in it", str(folder), hint=hint))
        problems = [
            Problem("overrides no template", str(path), hint=did_you_mean(name, self._files))
            for name, path in found.items()
            if name not in self._files
        ] + [
            Problem("is a link that leads out of the folder", str(path), hint="Put the file itself there.")
            for path in found.values()
            if not Path(os.path.realpath(path)).is_relative_to(folder.resolve())
        ]
        problems += [
            Problem("is not an ordinary file", str(path), hint="Put the template itself there.")
            for path in found.values()
            if not path.is_file()
        ]
        if problems:
            raise InputError(*problems)
        return found

    def _misplaced(self, folder: Path) -> list[Problem]:
        """Templates that are one folder too high or too deep, or that an editor saved as .txt."""
        names = map(Path, self._shipped)
        homes = {name.name: folder / name for name in names if name.stem != "readme"}
        problems = []
        for path in sorted(path for pattern in ("*", "*/*", "*/*/*") for path in folder.glob(pattern)):
            home = homes.get(path.name.lower().removesuffix(".txt"))
            if home and path not in self._files.values():
                is_renamed = path.name.lower() != home.name
                hint = f"Save it as {home}." if is_renamed else f"Move it into {home.parent}."
                problems.append(Problem("is not used where it is", str(path), hint=hint))
        return problems

    def _template(self, path: Path) -> Template:
        language = current_language()
        key = (path, language.code)
        if key not in self._compiled:
            source = _source(path)
            tree = self._jinja.parse(source if language is ENGLISH else translated_template(source, language))
            for node in tree.find_all(nodes.Node):
                _check(node)
            if path not in self._shipped.values() or not language.is_shipped:
                add_counting(tree)
            tree.set_environment(self._jinja)
            self._compiled[key] = self._jinja.from_string(tree)
        return self._compiled[key]


def _plural(count: int) -> str:
    return current_language().plural_category(int(count))


def _source(path: Path) -> str:
    if path.is_relative_to(shipped("templates")):
        return path.read_text("utf-8")  # Guessing at an encoding needs a library that is slow to import.
    return read_text(path, LARGEST_TEMPLATE_BYTES)


def _check(node: nodes.Node) -> None:
    if not isinstance(node, ALLOWED):
        kind = type(node).__name__.lower()
        message = f"a template may hold only values, 'if', 'for' and filters, not '{kind}'"
        raise TemplateSyntaxError(message, node.lineno)
    if isinstance(node, nodes.Filter) and node.name.startswith("_"):
        raise TemplateSyntaxError(f"No filter named '{node.name}'.", node.lineno)


def _templates_in(folder: Path) -> dict[str, Path]:
    """Without hidden files, such as the ._game.md that macOS leaves on a memory stick."""
    return {path.relative_to(folder).as_posix().lower(): path for path in folder.glob("*/[!.]*.[mM][dD]")}


def _line_of(error: Exception) -> int | None:
    if isinstance(error, TemplateSyntaxError):
        return error.lineno
    line, frame = None, error.__traceback__
    while frame:
        if frame.tb_frame.f_code.co_filename == "<template>":
            line = frame.tb_lineno
        frame = frame.tb_next
    return line
