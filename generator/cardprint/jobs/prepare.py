"""Check and play a shipped game, to make what `prepared` stores."""

from pathlib import Path

from cardprint.jobs.book_entry import usual_entry
from cardprint.jobs.prepared import Prepared
from cardprint.language.rulebook import Rulebook, read_rulebook
from cardprint.verify.preflight import preflight, preflight_pool


def prepare(book: Rulebook) -> Prepared | None:
    """None if it has an error, which printing must find and report."""
    book = read_rulebook(Path(book.file))  # Nothing stored is ever used for a copy.
    entry, errors = usual_entry(book)
    pool = preflight_pool()
    checked = {game.variant: preflight(game, pool=pool) for game in book.games()}
    if errors or any(each.errors or each.hit_limit for each in checked.values()):
        return None
    return Prepared(entry, {variant: each.scenes for variant, each in checked.items()})
