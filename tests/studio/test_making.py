"""A pack and a booklet, each made to its end in a browser."""

import zipfile
from pathlib import Path

import pytest
from PIL import Image

from browsing import expect, scrolls_sideways, smallest_text
from studio_page import cell, downloaded, give_files, look_alike, press, wait_until_saved
from studio_server import call_from, running_studio

pytestmark = pytest.mark.browser
UNLABELLED = """() => [...document.querySelectorAll("input, select, textarea, button")]
  .filter((each) => each.checkVisibility())
  .filter((each) => !(each.ariaLabel || each.labels[0]?.textContent || each.textContent).trim()).length"""


@pytest.fixture
def photos(tmp_path):
    paths = [tmp_path / "Gran.jpg", tmp_path / "Uncle Joe.jpg"]
    for path, gradient in zip(paths, (Image.linear_gradient, Image.radial_gradient), strict=True):
        gradient("L").resize((2400, 1800)).convert("RGB").save(path)
    return paths


def test_a_pack_is_made_from_words_and_a_photo_and_prints_as_the_command_line_does(
    studio, photos, cardprint, build
):
    page = studio("pack")
    press(page, "Paste words")
    page.locator("textarea").fill("Apple\nBus\nGran")
    press(page, "Read the list")
    press(page, "Make a new pack")
    cell(page, "Title").fill("<b>Ours</b>")

    cell(page, "Letter of word 2").fill("z")
    page.locator(".notes", has_text="does not have the letter 'z'").wait_for()
    cell(page, "Letter of word 2").fill("")
    press(page, "Picture of word 2")
    page.get_by_label("Search the pictures").fill("rocket")
    press(page, "rocket")

    press(page, "Picture of word 3")
    give_files(page, "Use a photo", photos[0])
    page.get_by_label("Zoom").fill("2")
    page.locator(".crop").hover()
    page.mouse.down()
    page.mouse.move(500, 400)
    page.mouse.up()
    press(page, "Done")
    page.get_by_label("Letter", exact=True).check()
    page.get_by_label("Less ink").check()
    page.get_by_label("Show the title").check()
    page.get_by_label("Sheets").check()
    page.get_by_alt_text("Back", exact=True).wait_for(timeout=120_000)

    pdf = downloaded(page, "Download the PDF")
    expect(page.locator(".advice")).to_contain_text("Print at 100%")
    press(page, "Close")
    Path("ours.zip").write_bytes(downloaded(page, "Save a copy"))
    with zipfile.ZipFile("ours.zip") as archive:
        saved = archive.read("pack.yaml").decode()
    assert "rocket" in saved and "2.00" in saved and "focus: 50.0%" not in saved
    assert cardprint("pack", "alphabet", "ours.zip").code == 0
    if build == "server":
        assert pdf == Path("output/alphabet.pdf").read_bytes()
    else:  # A canvas compresses a photo differently.
        assert look_alike(pdf, Path("output/alphabet.pdf").read_bytes())

    cell(page, "Word of word 1").fill("Ant")
    page.get_by_label("A4", exact=True).check()
    page.get_by_label("A box").check()
    give_files(page, "Photos or a file", "ours.zip")
    press(page, "Make a new pack")
    page.get_by_text("Your last pack is kept").wait_for()
    page.reload()
    assert downloaded(page, "Download the PDF") == pdf


def test_a_dropped_spreadsheet_becomes_cards_and_a_removal_is_undone_by_keyboard(studio):
    page = studio("pack")
    table = "Family,Member\nPets,Cat\nPets,Dog\nFarm,<i>Cow</i>\nFarm,Pig\n"
    making = "(text) => { const d = new DataTransfer(); d.items.add(new File([text], 'a.csv')); return d }"
    page.locator(".editor").dispatch_event("drop", {"dataTransfer": page.evaluate_handle(making, table)})
    press(page, "Make a new pack")
    page.get_by_text("4 cards", exact=True).wait_for()
    page.get_by_label("Remove family 2").press("Enter")
    page.get_by_text("2 cards", exact=True).wait_for()
    page.keyboard.press("Control+z")
    expect(cell(page, "Name of member 1 of family 2")).to_have_value("<i>Cow</i>")
    expect(page.locator("i")).to_have_count(0)


def test_work_and_photos_survive_a_restart_on_another_port(browse, photos, tmp_path):
    with running_studio(tmp_path / "home") as first:
        page = browse(first.address)
        give_files(page, "Photos or a file", *photos)
        press(page, "Make a new pack")
        pdf = downloaded(page, "Download the PDF")
        wait_until_saved(page)
        page.close()
        with running_studio(tmp_path / "home") as second:
            page = browse(second.address)
            expect(cell(page, "Word of word 2")).to_have_value("Uncle Joe")
            assert downloaded(page, "Download the PDF") == pdf
            page.close()


def test_a_booklet_is_made_and_prints_as_the_command_line_does(studio, cardprint):
    page = studio("booklet")
    page.get_by_label("Put them in order").check(timeout=120_000)
    press(page, "Remove all")
    page.get_by_label("Choose games").check()
    cell(page, "Snap").check()
    cell(page, "Players").select_option("1")
    expect(cell(page, "Snap")).to_have_count(0)
    cell(page, "Clock").check()
    page.get_by_label("Put them in order").check()
    press(page, "Move Clock up")
    cell(page, "Title").fill("Rainy Days")
    page.locator(".pager[aria-busy=false] img").wait_for(timeout=120_000)
    press(page, "Next page")
    page.get_by_alt_text("Page 3").wait_for()

    book = downloaded(page, "Download the book")
    press(page, "Close")
    cards = downloaded(page, "Download rule cards")
    press(page, "Close")
    Path("plan.yaml").write_bytes(downloaded(page, "Save a copy"))
    cardprint("booklet", "--plan", "plan.yaml", "-o", "planned.pdf")
    assert book == Path("planned.pdf").read_bytes()
    cell(page, "Title").fill("")
    give_files(page, "Open a booklet", "plan.yaml")
    page.get_by_text("plan.yaml is open").wait_for()
    expect(cell(page, "Title")).to_have_value("Rainy Days")
    cardprint("booklet", "clock", "snap", "--title", "Rainy Days", "--layout", "fold", "--keep-order")
    cardprint("cards", "clock", "snap")
    assert book == Path("output/booklet.pdf").read_bytes()
    assert cards == Path("output/cards.pdf").read_bytes()


def test_editing_goes_on_beside_a_job_which_can_be_stopped(studio):
    page = studio("booklet")
    page.get_by_role("button", name="Choose just these").click(timeout=120_000)
    press(page, "Download the book")
    assert call_from(page, "printer.list")["printers"]
    page.get_by_role("dialog").get_by_role("button", name="Stop").click()
    page.get_by_role("dialog").wait_for(state="detached")
    assert call_from(page, "printer.list")["printers"]


def test_the_printer_is_lined_up_for_the_command_line_too(studio, studio_home, build):
    page = studio("pack")
    press(page, "Line up the printer")
    assert downloaded(page, "Download the test sheet").startswith(b"%PDF")
    page.get_by_label("X, in mm").fill("1.5")
    press(page, "Save")
    page.get_by_text("The printer is lined up").wait_for()
    if build == "server":
        assert "offset: 1.5,0" in (studio_home / "settings.yaml").read_text()
        (studio_home / "settings.yaml").unlink()
    else:
        page.reload()
        press(page, "Line up the printer")
        expect(page.get_by_label("X, in mm")).to_have_value("1.5")


@pytest.mark.parametrize("screen", ["pack", "booklet"])
def test_a_screen_fits_a_phone_and_every_control_has_a_label(studio, screen):
    page = studio(screen, width=390)
    page.locator(".stage img[src]").first.wait_for(timeout=120_000)
    assert not scrolls_sideways(page)
    assert smallest_text(page) >= 13
    assert page.evaluate(UNLABELLED) == 0
