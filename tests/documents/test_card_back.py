import pytest
from PIL import ImageChops, ImageFilter

from cardprint.documents.card_back import CardBack
from cardprint.press.cards import PrintDeck
from cardprint.press.export.singles import single_pages
from cardprint.press.options import CARD_SIZES, MM, Ink
from cardprint.press.theme import load_theme
from press.simulator import photographs


def lopsided(surface):
    surface.canvas.setFillGray(0)
    surface.canvas.rect(0, 0, surface.width / 2, surface.height / 3, stroke=0, fill=1)


def photo_of(back, size, ink=Ink.COLOUR):
    """With 9 pt of bleed, at three pixels to the point."""
    data = single_pages(PrintDeck("Backs", []), load_theme(ink=ink), [("back", back)], size, 9, lambda: None)
    return photographs(data, 3 * MM - 1e-6)[0]


@pytest.mark.parametrize("motif", [None, lopsided])
@pytest.mark.parametrize("size", ["poker", "tarot", "mini"])
def test_the_back_is_the_same_either_way_up(size, motif):
    photo = photo_of(CardBack(motif=motif), CARD_SIZES[size]).convert("L").filter(ImageFilter.BoxBlur(2))
    assert ImageChops.difference(photo, photo.rotate(180)).getextrema()[1] < 40


@pytest.mark.parametrize("ink", Ink)
@pytest.mark.parametrize("size", ["poker", "mini"])
def test_a_cut_that_is_two_millimetres_out_meets_only_plain_colour(size, ink):
    photo = photo_of(CardBack(), CARD_SIZES[size], ink)
    band = round(3 * (9 + 3 * MM))
    inside = photo.crop((band, band, photo.width - band, photo.height - band))
    assert len(inside.getcolors(100_000)) > 1
    photo.paste(photo.getpixel((0, 0)), (band, band, photo.width - band, photo.height - band))
    assert len(photo.getcolors(100_000)) == 1
