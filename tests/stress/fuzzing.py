"""What the fuzzers share: ways to damage a file, and a loop with caps on memory and time.

    python tests/stress/fuzz_NAME.py ROUNDS [FIRST_SEED]

Each is a process of its own, so that its memory can be capped. test_fuzzers.py runs a few rounds of each.
"""

import faulthandler
import io
import re
import sys
import traceback
import zipfile
from collections import Counter
from contextlib import chdir, suppress
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from cardprint.common.errors import InputError

MOST_BYTES, MOST_SECONDS = 2**30, 60
SCRAPS = [
    *",;\t|\"'\n\r#-/\\.:[]{}&*!?%<> \0\x1b\x7f\x85\xa0\xad",
    *"İßǅŉﬁΐς\u0301\u200d\u200e\u202e\u2028\ufe0f\ufeff\ufffd\U000e0067中אب🍎♦²",
    *("word", "letter", "picture", "family", "member", "focus", "colour", "none", "whole", "../", "C:"),
    *("a.jpg", "x - ", '"\\ud800"', '"\\0"', "null", "1e999", "-1", "0", "9" * 30, "W" * 59, "w " * 29),
    *("", '" "', "[]", "{}", "[[]]", "{a: b}", "{0}", "{{ a }}", "[a](b)", "999999999", "nan", "w " * 900),
]
WORD = re.compile(rb"\w+")
VALUE = re.compile(rb"(?<=[:,] )[^\n]+|(?<=,)[^,\n]*")


def damaged(data, random):
    """A .zip is mostly damaged in one of its files, so that the damage gets past its checksums."""
    if data.startswith(b"PK") and random.random() < 0.8:
        return _damaged_inside(data, random)
    for _ in range(random.choice([1, 1, 2, 5])):
        data = random.choice([_with_bytes_changed, _with_word_changed, _with_line_moved])(data, random)
    return data


def _with_bytes_changed(data, random):
    start = random.randrange(1 + min(len(data), random.choice([60, 600, 60_000])))
    end = start + random.choice([0, 0, 1, 1, 4, 12, len(data)])
    scrap = random.choice(SCRAPS).encode()
    byte = bytes([random.choice([0, 255, random.randrange(256)])])
    return data[:start] + random.choice([scrap, scrap, byte, b"", data[start:end] * 3]) + data[end:]


def _with_word_changed(data, random):
    """Or a whole value, for a scrap or for another from the same file."""
    found = list(random.choice([WORD, VALUE]).finditer(data))
    if not found:
        return data
    start, end = random.choice(found).span()
    return (
        data[:start] + random.choice([random.choice(SCRAPS).encode(), random.choice(found)[0]]) + data[end:]
    )


def _with_line_moved(data, random):
    lines = data.split(b"\n")
    line = lines.pop(random.randrange(len(lines)))
    for _ in range(random.randrange(3)):
        lines.insert(random.randrange(len(lines) + 1), line)
    return b"\n".join(lines)


def _damaged_inside(data, random):
    stream = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(stream, "w") as new:
        cells = [
            name for name in old.namelist() if re.search("sheet1.xml|sharedStrings|content|styles", name)
        ]
        chosen = random.choice(cells or old.namelist())
        for name in old.namelist():
            new.writestr(name, damaged(old.read(name), random) if name == chosen else old.read(name))
    return stream.getvalue()


def fuzz(cases):
    """Each case is a name, and a function of a Random. In an empty folder, it must work or refuse clearly."""
    with suppress(ImportError, ValueError, OSError):  # Only some systems can cap memory.
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (MOST_BYTES, MOST_BYTES))
    rounds, first_seed = int(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else 0
    outcomes = Counter()
    for seed in range(first_seed, first_seed + rounds):
        name, attempt = cases[seed % len(cases)]
        faulthandler.dump_traceback_later(MOST_SECONDS, exit=True)
        try:
            outcomes[_outcome(attempt, Random(seed))] += 1
        except Exception:
            print(f"Seed {seed}, {name}: {traceback.format_exc(-2)}", file=sys.stderr)
            outcomes["crashed"] += 1
    print(", ".join(f"{count} {outcome}" for outcome, count in sorted(outcomes.items())))
    sys.exit(bool(outcomes["crashed"]))


def _outcome(attempt, random):
    with TemporaryDirectory() as folder, chdir(folder):
        try:
            attempt(Path(folder), random)
        except InputError as error:
            assert all(problem.hint for problem in error.problems), error
            return "refused"
    return "accepted"
