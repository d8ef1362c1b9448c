"""Findings about a rule file's translations."""

from pathlib import Path

from cardprint.common.errors import InputError, Problem
from cardprint.common.languages import available, find_language, language_folders, tidy_code
from cardprint.common.mentions import command
from cardprint.language.catalogue import is_shipped
from cardprint.language.rulebook import Rulebook
from cardprint.language.translation.overlay import Overlay
from cardprint.language.translation.translator import Translator, translation_path
from cardprint.verify.findings import PROVED, Finding, Reporter


def check_translations(book: Rulebook) -> list[Finding]:
    findings = []
    for code in dict.fromkeys([*available(), *_codes_beside(book)]):
        if code.partition("-")[0] == "en":
            continue
        path = translation_path(book, code, language_folders(code))
        if not path:
            continue
        language = find_language(code)
        if not language:
            hint = f"'{command('translate', code)}' starts one."
            raise InputError(
                Problem(f"there is no lexicon for '{code}' to read it with", str(path), hint=hint)
            )
        overlay = Translator(language).overlay(book)
        if overlay:
            findings += findings_of(book, overlay)
    return findings


def _codes_beside(book: Rulebook) -> list[str]:
    file = Path(book.file)
    if is_shipped(book) or not file.is_file():
        return []
    names = (Path(path.stem) for path in sorted(file.parent.glob("*.*.yaml")))
    return [name.suffix[1:] for name in names if name.stem == file.stem and tidy_code(name.suffix[1:])]


def findings_of(book: Rulebook, overlay: Overlay) -> list[Finding]:
    replay = Reporter(book.game()).command("verify")
    return [
        Finding(
            kind="stale-translation" if fault.is_stale else "translation",
            severity="warning" if fault.is_stale else "error",
            evidence=PROVED,
            game=book.id,
            variant=None,
            players=None,
            rule=fault.rule if fault.rule in book.game().rule else None,
            file=str(fault.problem.file),
            line=fault.problem.line or 1,
            sentence=str(fault.words),
            message=f"in {overlay.language.name}, {fault.problem.message}",
            hint=fault.problem.hint or "",
            replay=replay,
        )
        for fault in overlay.faults
    ]


def errors_of(translator: Translator) -> list[Finding]:
    """Those that stop a job. A translation that is only stale gives way to the English."""
    found = (each for book, overlay in translator.faulty for each in findings_of(book, overlay))
    return [finding for finding in found if finding.severity == "error"]
