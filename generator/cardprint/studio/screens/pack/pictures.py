"""The built-in pictures, to choose by eye."""

from cardprint.common.errors import one_of
from cardprint.jobs.pictures import find_pictures
from cardprint.packs.catalogue import catalogue_in, emojis, languages, theme_title, themes
from cardprint.press.canvas import new_canvas, pdf_bytes
from cardprint.press.pictures.drawing import draw_art
from cardprint.press.theme import load_theme
from cardprint.studio.calls import Call, Reply
from cardprint.studio.page_pictures import page_pngs

SIDE = 100  # points


def search(call: Call) -> Reply:
    """By `word`, or else those of a `theme`."""
    language = call.request["language"] if call.request["language"] in languages() else "en"
    word, is_match = call.request["word"].strip()[:80], True
    if word:
        found = find_pictures(word, language)
        names, is_match = [picture.name for picture in found.pictures], found.is_match
    else:
        names = themes().get(call.request.get("theme", "")) or next(iter(themes().values()))
    catalogue = catalogue_in(language)
    return Reply(
        {
            "pictures": [[name, catalogue.title(name)] for name in names],
            "is_match": is_match,
            "themes": [[theme, theme_title(theme, "en")] for theme in themes()],
        }
    )


def art(call: Call) -> Reply:
    names, known = call.request["names"], emojis()
    canvas = new_canvas((SIDE, SIDE), load_theme(None))
    for name in names:
        draw_art(canvas, name if name in known else one_of(name, known, "the picture"), 0, 0, SIDE)
        canvas.showPage()
    pngs = page_pngs(pdf_bytes(canvas), range(len(names)), call.request["width"], clear=True)
    return Reply({}, dict(zip(names, pngs, strict=True)))
