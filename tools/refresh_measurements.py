"""Bring rules/measurements/ and rules/prepared/ up to date, on one core, and show what will be printed."""

import argparse
from dataclasses import replace

from cardprint.common.errors import InputError
from cardprint.jobs.prepare import prepare
from cardprint.jobs.prepared import (
    is_shared_digest_fresh,
    prepared_folder,
    read_prepared,
    write_prepared,
    write_shared_digest,
)
from cardprint.language.catalogue import find_rulebook, find_rulebooks, is_shipped
from cardprint.language.rulebook import Rulebook
from cardprint.measure.figures import figures_of
from cardprint.measure.measurements import THOROUGH
from cardprint.measure.pack_trials import common_decks
from cardprint.measure.phrases import chances_text, duration_text
from cardprint.measure.refresh import is_stale, refreshed
from cardprint.measure.stored import Stored, read_stored, stored_folder, write_stored


def refresh(book: Rulebook, afresh: bool, effort: float) -> bool:
    """Whether everything could be measured."""
    path = stored_folder() / f"{book.id}.json"
    decks = common_decks()
    old = read_stored(path) if path.exists() and not afresh else Stored()
    new = refreshed(book, decks, old, replace(THOROUGH, work=THOROUGH.work * effort))
    write_stored(path, new)
    for label, measurement in new.measurements.items():
        figures = figures_of(measurement, book.panel.age)
        deals = f"Up to {figures.most_deals} deals." if figures.most_deals > 1 else ""
        words = f"{duration_text(figures.duration)}. {chances_text(figures)}{deals}"
        print(f"{book.id}, {label}: {words}", flush=True)
    return not is_stale(book, decks, new)


def refresh_prepared() -> None:
    """A change to the code or to the shared rules makes every game's file stale."""
    books, is_code_fresh = find_rulebooks(None), is_shared_digest_fresh()
    for path in prepared_folder().glob("*.json"):
        if path.stem not in {book.id for book in books}:
            path.unlink()
    for book in books:
        if is_code_fresh and read_prepared(book):
            continue
        prepared = prepare(book)
        if prepared:
            write_prepared(book, prepared)
        else:
            (prepared_folder() / f"{book.id}.json").unlink(missing_ok=True)
            print(f"{book.id} has an error, so it is not prepared. Run 'cardprint verify {book.id}'.")
    write_shared_digest()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME", help="ids of shipped games (default: all)")
    parser.add_argument("--all", action="store_true", help="measure them afresh, stale or not")
    parser.add_argument("--effort", type=float, default=1, help="times the usual work, for sharper chances")
    parser.add_argument("--prepared", action="store_true", help="refresh only rules/prepared/")
    options = parser.parse_args()
    if options.prepared:
        refresh_prepared()
        return
    books = [find_rulebook(name) for name in options.games] or find_rulebooks(None)
    for book in books:
        if not is_shipped(book.game()):
            raise SystemExit(f"{book.file} is not in rules/games, so its figures are not stored.")
    if not options.games:
        for path in stored_folder().glob("*.json"):
            if path.stem not in {book.id for book in books}:
                path.unlink()
    failed = [book.id for book in books if not refresh(book, options.all, options.effort)]
    if failed:
        raise SystemExit(f"Play meets a gap in {', '.join(failed)}. Run 'cardprint verify'.")
    if not options.games:
        refresh_prepared()


if __name__ == "__main__":
    try:
        main()
    except InputError as error:
        raise SystemExit(str(error)) from None
