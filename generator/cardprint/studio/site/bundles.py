"""The files that Python sees in the browser.

A bundle is one line of JSON, which lists its files with their sizes, and then those files' bytes.
The browser unpacks the runtime, from gzip. Python unpacks the rest, which Zstandard packs tighter.
"""

import gzip
import json
import re
from collections.abc import Mapping
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile, ZipInfo

import pyphen
from PIL import Image, ImageColor

from cardprint.common.files import shipped
from cardprint.common.languages import available
from cardprint.jobs import prepared
from cardprint.studio.site import parsed_yaml
from cardprint.studio.site.downloads import PYTHON_VERSION, run

Files = dict[str, bytes]
PACKAGES = f"/lib/python{PYTHON_VERSION}/site-packages"
UNUSED_IN_WHEELS = re.compile(
    r".*(-linux-gnu\.so|\.pyi|\.pyx|\.pxd|\.c|/RECORD)$|babel/messages/|pypdfium2_cli/"
    r"|reportlab/(fonts|graphics|platypus)/"
)
UNUSED_IN_STANDARD_LIBRARY = re.compile(
    r"(_pyrepl|dbm|multiprocessing|pydoc_data|sqlite3|unittest|wsgiref|xmlrpc)/"
    r"|(bdb|doctest|ftplib|imaplib|mailbox|optparse|pdb|pickletools|poplib|pydoc|smtplib)\.py"
)
UNUSED_IN_CARDPRINT = re.compile(
    r".*__pycache__/|cardprint/(api|cli)/|cardprint_templates/(studio|art/things|art/drawings)/"
)
OFTEN_READ_YAML = re.compile(r"(?!.*/(languages|names)/(?!en)).*\.yaml$")  # Translations are left out.
HERE = "cardprint/studio/site"
# Only Pyodide's own Python can make its bytecode, and older ones have no Zstandard.
COMPILE = """
import marshal
from importlib.util import MAGIC_NUMBER
from zipfile import ZipFile

NEVER_STALE = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)  # PEP 552's unchecked hash.
with ZipFile("/work/given") as sources, ZipFile("/work/made", "w") as bytecode:
    for name in sources.namelist():
        code = compile(sources.read(name), name, "exec", optimize=2)
        bytecode.writestr(name, NEVER_STALE + marshal.dumps(code))
"""
COMPRESS = """
from compression.zstd import compress, CompressionParameter as Option
from pathlib import Path

options = {Option.compression_level: 17, Option.window_log: 24, Option.checksum_flag: 1}
Path("/work/made").write_bytes(compress(Path("/work/given").read_bytes(), options=options))
"""


def runtime_bundle(work: Path) -> bytes:
    """Pyodide, and Python's standard library."""
    pyodide = work / "node_modules" / "pyodide"
    standard = _unzipped(pyodide / "python_stdlib.zip", UNUSED_IN_STANDARD_LIBRARY)
    files = {name: (pyodide / name).read_bytes() for name in ("pyodide.asm.wasm", "pyodide-lock.json")}
    files["python_stdlib.zip"] = _stored(_as_bytecode(standard, work))
    return gzipped(_bundle(files))


def libraries_bundle(work: Path) -> bytes:
    libraries: Files = {}
    for wheel in sorted((work / "wheels").glob("*.whl")):
        libraries |= _unzipped(wheel, UNUSED_IN_WHEELS)
    return _packages(_as_bytecode(_for_our_languages(libraries), work), work)


def cardprint_bundle(work: Path) -> bytes:
    folders = {
        "cardprint": Path(__file__).parents[2],
        "cardprint_fonts": shipped("fonts"),
        "cardprint_rules": shipped("rules"),
        "cardprint_templates": shipped("templates"),
    }
    files = {}
    for package, folder in folders.items():
        for path in sorted(filter(Path.is_file, folder.rglob("*"))):
            name = f"{package}/{path.relative_to(folder).as_posix()}"
            if not UNUSED_IN_CARDPRINT.match(name):
                files[name] = path.read_bytes()
    if prepared.is_shared_digest_fresh():  # The browser has only bytecode, and so no code to digest.
        files[f"cardprint_rules/prepared/{prepared.SHARED_DIGEST}"] = prepared.shared_digest(code=()).encode()
    for text in [data for name, data in files.items() if OFTEN_READ_YAML.match(name)]:
        files[f"{HERE}/{parsed_yaml.name_of(text)}"] = parsed_yaml.record(text)
    files["cardprint_templates/art/pictures.zip"] = _stored(
        _unzipped(shipped("templates") / "art" / "pictures.zip")
    )
    files[f"{HERE}/pillow.json"] = json.dumps(pillow_tables()).encode()
    return _packages(_as_bytecode(files, work), work)


def pillow_tables() -> dict[str, object]:
    """What in_browser.py needs to answer as Pillow would."""
    suffixes = {
        end: name for end, name in sorted(Image.registered_extensions().items()) if name in Image.OPEN
    }
    return {"colours": {name: ImageColor.getrgb(name) for name in ImageColor.colormap}, "suffixes": suffixes}


def _for_our_languages(files: Files) -> Files:
    """Babel and Pyphen have data for hundreds of others."""
    locales = {"root", *(code.partition("-")[0] for code in available())}
    hyphenated = [pyphen.language_fallback(code) for code in available() if not code.startswith("en")]
    patterns = {pyphen.LANGUAGES[known].stem for known in hyphenated if known}

    def is_needed(path: Path) -> bool:
        if path.parent.name == "locale-data" and path.suffix == ".dat":
            return path.stem in locales
        return path.suffix != ".dic" or path.stem in patterns

    return {name: data for name, data in files.items() if is_needed(Path(name))}


def _unzipped(path: Path, unused: re.Pattern[str] | None = None) -> Files:
    with ZipFile(path) as archive:
        names = [name for name in archive.namelist() if not name.endswith("/")]
        return {name: archive.read(name) for name in names if not (unused and unused.match(name))}


def _stored(files: Files) -> bytes:
    """A ZIP with no dates and no compression: its files shrink further when compressed together."""
    archive = BytesIO()
    with ZipFile(archive, "w") as zipped:
        for name, data in files.items():
            zipped.writestr(ZipInfo(name), data)
    return archive.getvalue()


def _as_bytecode(files: Files, work: Path) -> Files:
    """In place of the sources. It halves the time to start."""
    sources = {name: data for name, data in files.items() if name.endswith(".py")}
    others = {name: data for name, data in files.items() if name not in sources}
    with ZipFile(BytesIO(_in_pyodide(COMPILE, _stored(sources), work))) as compiled:
        return others | {f"{name}c": compiled.read(name) for name in sources}


def _packages(files: Files, work: Path) -> bytes:
    installed = {f"{PACKAGES}/{name}": data for name, data in files.items()}
    return _in_pyodide(COMPRESS, _bundle(installed), work)


def _in_pyodide(code: str, given: bytes, work: Path) -> bytes:
    (work / "given").write_bytes(given)
    (work / "code.py").write_text(code, encoding="utf-8")
    run("node", Path(__file__).with_name("in_pyodide.mjs"), work)
    return (work / "made").read_bytes()


def gzipped(data: bytes) -> bytes:
    return gzip.compress(data, 6, mtime=0)


def _bundle(files: Mapping[str, bytes]) -> bytes:
    sizes = json.dumps([[name, len(data)] for name, data in files.items()])
    return b"".join([sizes.encode(), b"\n", *files.values()])
