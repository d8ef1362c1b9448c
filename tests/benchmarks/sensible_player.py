"""Compare the sensible player's rate with that of another cardprint, such as the last release.

    python tests/benchmarks/sensible_player.py OTHER/bin/cardprint            # the thirty games of format 1
    python tests/benchmarks/sensible_player.py OTHER/bin/cardprint golf war   # only these

Both play the same seeds from the same frozen rule files. Needs Linux or macOS.
"""

import argparse
import json
import sys
from pathlib import Path
from statistics import geometric_mean, median
from tempfile import TemporaryDirectory

from peers.measure import Bench, Command, cardprint

from cardprint.engine.play import STEP_LIMIT, play_game
from cardprint.engine.program import compile_game
from cardprint.language.rulebook import read_rulebook

RULE_FILES = Path(__file__).resolve().parents[1] / "formats" / "1" / "games"
WORK = 50_000_000  # For one run, which is about a second.
PILOT_GAMES = 20


def pilot(path):
    """How many games make a run, and whether a player ever has a choice."""
    program = compile_game(read_rulebook(path).game())
    results = [play_game(program, seed, step_limit=STEP_LIMIT) for seed in range(PILOT_GAMES)]
    games = WORK * PILOT_GAMES // sum(result.work for result in results)
    return games, any(result.options for result in results)


def playing_time(bench, start, path, games):
    """CPU seconds without start-up, which is timed by playing one game, and what the games came to."""
    odds = (*start, "odds", str(path), "--jobs", "1", "--json", "--games")
    (one, _), (many, said) = (bench.run(Command((*odds, str(count)))) for count in (1, 1 + games))
    report = json.loads(said)
    return many.cpu - one.cpu, (report["outcomes"], report["moves"])


def rates(bench, starts, path, games):
    """Games a second, for each cardprint. They take turns, so that they share any noise."""
    rounds = [[playing_time(bench, start, path, games) for start in starts] for _ in range(bench.runs)]
    (_, ours), (_, theirs) = rounds[0]
    if ours != theirs:
        sys.exit(f"{path.stem} does not play the same in both: {ours} and {theirs}")
    return [games / median(seconds for seconds, _ in runs) for runs in zip(*rounds, strict=True)]


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("other", type=Path, help="the other cardprint's command")
    parser.add_argument("games", nargs="*", help="ids of format 1 games")
    parser.add_argument("--runs", type=int, default=3, help="how many runs to take the median of")
    chosen = parser.parse_args()
    paths = [RULE_FILES / f"{name}.yaml" for name in chosen.games] or sorted(RULE_FILES.glob("*.yaml"))
    starts = cardprint("").arguments, (str(chosen.other.absolute()),)
    ratios, with_choices = [], []
    print("| Game | Games a second | The other's | Ratio |\n|---|--:|--:|--:|")
    with TemporaryDirectory() as folder:
        bench = Bench(Path(folder), chosen.runs)
        for start in starts:
            playing_time(bench, start, paths[0], 1)  # This fills the cache of bytecode.
        for path in paths:
            games, has_choices = pilot(path)
            ours, theirs = rates(bench, starts, path, games)
            ratios.append(ours / theirs)
            if has_choices:
                with_choices.append(ours / theirs)
            name = path.stem if has_choices else f"{path.stem} (no choices)"
            print(f"| {name} | {ours:,.0f} | {theirs:,.0f} | {ours / theirs:.2f} |", flush=True)
    print(f"\nGeometric mean of all {len(ratios)}: {geometric_mean(ratios):.2f}")
    if with_choices:
        print(f"Of the {len(with_choices)} with choices: {geometric_mean(with_choices):.2f}")


main()
