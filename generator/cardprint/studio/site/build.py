"""Builds the site: a small page with its parts beside it, and the same in one file."""

import shutil
from base64 import b64encode, b85encode
from collections.abc import Callable, Mapping
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from bs4 import BeautifulSoup
from jinja2 import Template

from cardprint.common.atomic_writes import blaming, write_together
from cardprint.common.errors import InputError, Problem
from cardprint.common.files import shipped
from cardprint.documents.report.page import report_script
from cardprint.studio.site.bundles import cardprint_bundle, gzipped, libraries_bundle, runtime_bundle
from cardprint.studio.site.downloads import download, run

INDEX, ONE_FILE = "index.html", "cardprint-studio.html"
PART_SUFFIX = ".cardprint-part"  # Not .gz, which some hosts would have the browser unpack.
SIGNATURE = b'<meta name="generator" content="cardprint">'
WORKER_ENTRY = """
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { serve } from "./studio/browser/worker.js";
serve((options) => loadPyodide({ ...options, createPyodideModule }));
"""
# A page on a disk can start only a classic worker. Pyodide refuses one, but bundled it imports nothing.
WORKER_FLAGS = (
    "--banner:js=self.importScripts = undefined;",
    '--define:import.meta.url="file:///"',
    "--external:node:*",
    "--external:ws",
)


def build_site(folder: Path, say: Callable[[str], None]) -> None:
    """It replaces an earlier build, and leaves the folder's other files alone."""
    _check_folder(folder)
    with TemporaryDirectory() as temporary:
        work = Path(temporary)
        say("Fetching Pyodide and the libraries…")
        download(work)
        say("Compiling them…")
        bundles = {
            "runtime": runtime_bundle(work),
            "libraries": libraries_bundle(work),
            "cardprint": cardprint_bundle(work),
        }
        files = site_files(work, bundles)
    write_together({folder / name: data for name, data in files.items()})
    for part in folder.glob(f"*{PART_SUFFIX}"):
        if part.name not in files:
            part.unlink()


def _check_folder(folder: Path) -> None:
    hint = "Choose a new folder."
    with blaming(folder):
        if folder.exists() and not folder.is_dir():
            raise InputError(Problem("is a file, not a folder", str(folder), hint=hint))
        for page in (folder / INDEX, folder / ONE_FILE):
            if page.exists() and SIGNATURE not in page.read_bytes():
                raise InputError(Problem("is not the studio's page, and would be lost", str(page), hint=hint))


def site_files(work: Path, bundles: Mapping[str, bytes]) -> dict[str, bytes]:
    studio = shipped("templates") / "studio"
    shutil.copytree(studio, work / "studio", dirs_exist_ok=True)
    shutil.copytree(shipped("fonts"), work / "studio" / "fonts", dirs_exist_ok=True)
    (work / "studio" / "transport.js").write_text('export * from "./browser/transport.js";')
    links = BeautifulSoup((studio / INDEX).read_bytes(), "html.parser").select("link[rel=stylesheet]")
    sheets = [*(link["href"] for link in links), "browser/starting.css"]
    imports = "".join(f'@import "./studio/{sheet}";' for sheet in sheets)
    script = _bundled(
        work, "page.js", 'export * from "./studio/browser/start.js";', "--global-name=cardprint"
    )
    values = {
        "style": _bundled(work, "page.css", imports, "--loader:.ttf=dataurl", "--loader:.svg=dataurl"),
        "icon": _base64((studio / "shell" / "icon.svg").read_bytes()),
        "script": script,
        # A report opens under the page's policy, as well as its own.
        "hashes": [_base64(sha256(each.encode()).digest()) for each in (script, report_script())],
    }
    parts = {"worker": gzipped(_bundled(work, "worker.js", WORKER_ENTRY, *WORKER_FLAGS).encode()), **bundles}
    files, beside, within = {}, [], []
    for name, data in parts.items():
        file = f"{name}-{sha256(data).hexdigest()[:12]}{PART_SUFFIX}"  # So a browser's copy is never stale.
        files[file] = data
        beside.append({"name": name, "size": len(data), "file": file})
        within.append({"name": name, "size": len(data), "text": _base85(data)})
    page = Template((studio / "browser" / "page.html").read_text(encoding="utf-8"))
    files[INDEX] = page.render(values, parts=beside, may_fetch="'self'").encode()
    files[ONE_FILE] = page.render(values, parts=within, may_fetch="'none'").encode()
    return files


def _bundled(work: Path, name: str, entry: str, *flags: str) -> str:
    source, made = work / name, work / f"bundled-{name}"
    source.write_text(entry, encoding="utf-8")
    esbuild = work / "node_modules" / "esbuild" / "bin" / "esbuild"
    run("node", esbuild, source, "--bundle", "--minify", f"--outfile={made}", *flags)
    return made.read_text(encoding="utf-8")


def _base85(data: bytes) -> str:
    """Denser than base64. A full stop stands for "<", which could end the element that holds it."""
    return b85encode(data, pad=True).decode().replace("<", ".")


def _base64(data: bytes) -> str:
    return b64encode(data).decode()
