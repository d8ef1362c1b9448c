"""Measure cardprint against its peers and its targets, as the Markdown tables of docs/speed.md.

    python tests/benchmarks/peers                  # everything
    python tests/benchmarks/peers cards scaling    # only these

Needs the extra `bench`, and Linux or macOS. Exits with 1 if a target is missed.
"""

import argparse
import json
import os
import platform
import sys
from dataclasses import replace
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from measure import Bench, Cost, cardprint, script

FONTS = Path(__file__).resolve().parents[3] / "fonts"
GAMES = 1000
ABOUT_TEN_TIMES = 11


class Target(NamedTuple):
    words: str
    is_met: bool


class Row(NamedTuple):
    cells: tuple[str, ...]
    targets: list[Target]

    def __str__(self):
        verdicts = (f"{each.words}: {'met' if each.is_met else '**missed**'}" for each in self.targets)
        return table_line(*self.cells, "; ".join(verdicts))


def table_line(*cells):
    return "| " + " | ".join(cells) + " |"


def shown(cost):
    return f"{cost.cpu:.2f} / {cost.mib:.0f}" + f" / {cost.megabytes:.2f}" * bool(cost.megabytes)


def ratio(cost, other):
    return Cost(*(mine / theirs if theirs else 0 for mine, theirs in zip(cost, other, strict=True)))


def side_by_side(work, ours, theirs, **most):
    """Each keyword is the greatest ratio that meets the target."""
    times = ratio(ours, theirs)
    names = {"cpu": "CPU", "mib": "memory"}
    targets = [Target(f"{names[key]} ≤ {top:.3g}×", getattr(times, key) <= top) for key, top in most.items()]
    ratios = " / ".join(f"{each:.2f}" for each in (times.cpu, times.mib, times.megabytes) if each)
    return Row((work, shown(ours), shown(theirs), ratios), targets)


def families(bench, count):
    bench.run(script("inputs", "photos", count))
    return cardprint(f"pack families families-{count}.csv --no-rules", f"families-{count}.pdf")


def typst(design, table):
    return script("run_typst", design, table, FONTS, writes=f"typst-{design}.pdf")


def black_lady(games):
    return cardprint(f"odds black-lady --players 4 --player random --jobs 1 --json --games {games}")


def cards(bench):
    table = "families-520.csv"
    ours, alike, plain = bench.compare(families(bench, 520), typst("families", table), typst("plain", table))
    yield side_by_side("520 photo cards; Typst, the same cards", ours, alike, cpu=0.5, mib=1 / 3)
    yield side_by_side("520 photo cards; Typst, plain cards", ours, plain, cpu=1, mib=1 / 3)


def photos(bench):
    bench.run(script("inputs", "letters"))
    bare, with_rules, theirs = bench.compare(
        cardprint("pack alphabet letters.csv --no-rules", "letters.pdf"),
        cardprint("pack alphabet letters.csv", "letters-and-rules.pdf"),
        typst("letters", "letters.csv"),
    )
    for row, ours in (
        (side_by_side("26 pairs from 12-megapixel photos; Typst", bare, theirs, cpu=0.6), bare),
        (side_by_side("The same, with rule cards that Typst lacks", with_rules, theirs), with_rules),
    ):
        is_modest = ours.cpu < 3 and ours.mib < 200 and ours.megabytes < 6
        row.targets.append(Target("under 3 s, 200 MiB and 6 MB", is_modest))
        yield row


def booklet(bench):
    command = cardprint("booklet", "booklet.pdf")
    bench.run(command)
    bench.run(script("inputs", "words", command.writes, "words.html"))
    ours, theirs = bench.compare(command, script("run_weasyprint", "words.html", FONTS, writes="words.pdf"))
    yield side_by_side("The booklet; WeasyPrint", ours, theirs, cpu=0.9)


def deals(bench):
    report = json.loads(bench.run(black_lady(GAMES))[1])
    count = round(GAMES * report["means"]["deals"])
    ours, theirs = bench.compare(black_lady(GAMES), script("run_open_spiel", count))
    yield side_by_side(f"{count:,} deals of Black Lady; OpenSpiel", ours, theirs, cpu=1.25)


def scaling(bench):
    for work, small, large in (
        ("520 and 5,200 photo cards", families(bench, 520), families(bench, 5200)),
        (
            f"{GAMES // 2:,} and {GAMES * 5:,} games of Black Lady",
            black_lady(GAMES // 2),
            black_lady(GAMES * 5),
        ),
    ):
        less, more = replace(bench, runs=1).compare(small, large)
        yield side_by_side(work, more, less, cpu=ABOUT_TEN_TIMES)


def commands(bench):
    for words, writes, seconds, megabytes in (
        ("--help", "", 0.3, None),
        ("list", "", 0.3, None),
        ("cards", "cards.pdf", 1.5, None),
        ("pack alphabet", "alphabet.pdf", 2, 3),
        ("pack families", "families.pdf", 2, 3),
        ("booklet", "booklet.pdf", 3, None),
        ("verify black-lady", "", 5, None),
    ):
        (cost,) = bench.compare(cardprint(words, writes))
        yield timed(words, cost, seconds, megabytes)


def verify(bench):
    yield timed("verify", bench.run(cardprint("verify"))[0], 90)


def timed(words, cost, seconds, megabytes=None):
    targets = [Target(f"{seconds:g} s", cost.wall <= seconds)]
    if megabytes:
        targets.append(Target(f"under {megabytes} MB", cost.megabytes < megabytes))
    return Row((f"`cardprint {words}`", f"{cost.wall:.2f}", shown(cost)), targets)


TABLES = {
    ("Work; peer", "cardprint", "Peer", "Ratio"): (cards, photos, booklet, deals),
    ("Work", "Ten times the work", "Once", "Ratio"): (scaling,),
    ("Command", "Seconds by the clock", "Cost"): (commands, verify),
}


def main():
    names = [part.__name__ for parts in TABLES.values() for part in parts]
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("parts", nargs="*", help=", ".join(names))
    parser.add_argument("--runs", type=int, default=3, help="how many runs to take the median of")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="keep the inputs and the PDFs here")
    chosen = parser.parse_args()
    if unknown := set(chosen.parts) - set(names):
        parser.error(f"there is no part called {', '.join(unknown)}")
    peers = ", ".join(f"{name} {version(name)}" for name in ("typst", "weasyprint", "open_spiel"))
    print(f"Python {platform.python_version()}, {os.cpu_count()} cores, {peers}")
    print("A cost is CPU seconds / peak MiB / file MB.")
    targets = []
    with TemporaryDirectory() as spare:
        bench = Bench((chosen.keep or Path(spare)).resolve(), chosen.runs)
        bench.folder.mkdir(parents=True, exist_ok=True)
        for heads, parts in TABLES.items():
            if wanted := [part for part in parts if part.__name__ in (chosen.parts or names)]:
                print(f"\n{table_line(*heads, 'Target')}\n|{'---|' * (len(heads) + 1)}")
            for row in (row for part in wanted for row in part(bench)):
                print(row, flush=True)
                targets += row.targets
    sys.exit(not all(target.is_met for target in targets))


main()
