"""The pack in play: what it can play, and its faces, mostly as in the book's diagrams."""

from collections.abc import Iterable
from hashlib import sha256
from itertools import groupby

from cardprint.common.errors import one_of
from cardprint.documents.diagrams.drawing import Drawing
from cardprint.documents.diagrams.faces import HEIGHT, WIDTH, Faces, Showing
from cardprint.documents.diagrams.pdf import paint
from cardprint.documents.diagrams.scenes import faces_for
from cardprint.documents.diagrams.svg import svg_file
from cardprint.documents.own_cards.deck import own_fronts
from cardprint.documents.pack_cards.games import playing_deck
from cardprint.documents.ready_made import usual_pack
from cardprint.engine.deck import Deck, deck_for
from cardprint.jobs.print_choices import CardChoices
from cardprint.measure.pack_trials import trial_of
from cardprint.packs.model import Pack
from cardprint.press.canvas import new_canvas, pdf_bytes
from cardprint.press.cards import Surface
from cardprint.press.options import read_size
from cardprint.press.theme import Theme, load_theme
from cardprint.studio.calls import Call, Json, Reply
from cardprint.studio.page_pictures import page_pngs
from cardprint.studio.playing.setup import book_of
from cardprint.studio.screens.pack.document import Document
from cardprint.studio.screens.pack.preview import draw_back

PIXELS_ACROSS = 240
# The part that shows, and whether the print is large, for cards that are small or overlapped.
LOOKS: dict[str, tuple[Showing, bool]] = {
    "all": ("all", False),
    "top": ("top", False),
    "large-all": ("all", True),
    "large-top": ("top", True),
    "large-left": ("left", True),
    "large-right": ("right", True),
    "right": ("right", False),
}


def pack_tables(call: Call) -> Reply:
    """For each of `games`, the numbers of players that the user's pack serves, by variant."""
    pack = Document(**call.request["pack"]).filled().load_without_photos({})
    if pack.members == 1 or any(card.answer for card in pack.sides):
        return Reply({"tables": [{} for _ in call.request["games"]]})
    deck = playing_deck(pack)
    return Reply({"tables": [_tables(game, deck) for game in call.request["games"]]})


def _tables(named: str | Json, deck: Deck) -> dict[str, list[int]]:
    book = book_of(named)
    if deck.kind not in book.panel.packs:
        return {}
    tried = {game.variant or "": trial_of(game, deck).players for game in book.games()}
    return {variant: list(players) for variant, players in tried.items() if players}


def cards(call: Call) -> Reply:
    """A pack's pictures, which do not say where a card lies, and its names as a setup takes them."""
    request = call.request
    game = book_of(request["game"]).game(request.get("variant"))
    kind = one_of(request.get("kind") or game.panel.packs[0], game.panel.packs, "the pack")
    own = Document(**request["pack"]).filled() if request.get("pack") else None
    pack = own.load(call.files) if own else usual_pack(kind)
    deck = playing_deck(pack) if pack else deck_for(game)
    digest = sha256(repr((deck, request.get("pack"))).encode()).hexdigest()
    if digest == request.get("held"):
        return Reply({"digest": digest})
    files, twins = _card_pictures(deck, pack)
    if own and pack:
        files["back.png"] = draw_back(pack, CardChoices(**own.looks(call.files)), PIXELS_ACROSS)
    names = [card.name for card in deck.cards]
    return Reply(
        {"digest": digest, "names": names, "twins": twins, "pack": pack and _named_deck(deck)}, files
    )


def _named_deck(deck: Deck) -> Json:
    ranks = groupby(deck.cards, lambda card: card.rank)
    groups = [(deck.rank_names[rank], [card.name for card in members]) for rank, members in ranks]
    return {"kind": deck.kind, "groups": groups}


def _card_pictures(deck: Deck, pack: Pack | None) -> tuple[dict[str, bytes], list[int]]:
    """Files such as "back.svg", "7.top.svg" or "7.all.png", and for each card the first of its twins."""
    theme = load_theme()
    faces = faces_for(theme, pack).of(deck)
    twins = [deck.cards.index(card) for card in deck.cards]
    files = {"back.svg": _svg(faces.back())}
    if deck.looks:
        return files | _as_printed(deck, sorted(set(twins)), theme), twins
    if not faces.have_indices:
        return files | _painted(faces, sorted(set(twins)), theme), twins
    for card in set(twins):
        files |= {f"{card}.{name}.svg": _svg(faces.face(card, *look)) for name, look in LOOKS.items()}
    return files, twins


def _svg(picture: Drawing) -> bytes:
    return svg_file(picture).encode()


def _painted(faces: Faces, cards: list[int], theme: Theme) -> dict[str, bytes]:
    canvas = new_canvas((WIDTH, HEIGHT), theme)
    for card in cards:
        paint(canvas, theme, faces.face(card), 0, 0)
        canvas.showPage()
    return _named(cards, page_pngs(pdf_bytes(canvas), range(len(cards)), PIXELS_ACROSS, clear=True))


def _as_printed(deck: Deck, cards: list[int], theme: Theme) -> dict[str, bytes]:
    """A designer's cards have words on them, which a diagram leaves out."""
    size = read_size("poker")
    fronts, canvas = own_fronts(deck, size, theme)[0], new_canvas(size, theme)
    for card in cards:
        fronts[card](Surface(canvas, *size, 0, theme))
        canvas.showPage()
    return _named(cards, page_pngs(pdf_bytes(canvas), range(len(cards)), PIXELS_ACROSS))


def _named(cards: list[int], pictures: Iterable[bytes]) -> dict[str, bytes]:
    return {f"{card}.all.png": picture for card, picture in zip(cards, pictures, strict=True)}
