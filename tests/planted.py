"""Games that are not shipped, with changes made to their text."""

from pathlib import Path

from cardprint.language.catalogue import find_rulebook
from cardprint.verify.verification import Request, verify_books

GAMES = Path(__file__).parent / "verify" / "games"


def changed(folder, game, *changes):
    text = (GAMES / f"{game}.yaml").read_text("utf-8")
    for old, new in changes:
        assert old in text
        text = text.replace(old, new)
    path = folder / f"{game}.yaml"
    path.write_text(text, "utf-8")
    return find_rulebook(str(path))


def findings(book, games=8):
    return verify_books([book], Request(players=book.panel.usual_players, games=games)).findings
