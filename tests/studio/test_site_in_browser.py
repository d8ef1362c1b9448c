"""What only the web site must do. The other browser tests run against it too."""

from pathlib import Path

import pytest
import xlsxwriter
from PIL import Image, ImageDraw

import browsing
from browsing import expect
from cardprint.studio.site.build import ONE_FILE
from studio_page import cell, downloaded, give_files, look_alike, press, wait_until_saved
from studio_server import call_from, when_ready

pytestmark = pytest.mark.browser
IS_ANSWERED = """(address) => new Promise((done) => {
  const request = new XMLHttpRequest();
  request.onloadend = () => done(request.status === 200);
  request.open("GET", address);
  request.send();
})"""
WITHOUT_JSPI = """
delete WebAssembly.Suspending;
const addressOf = URL.createObjectURL;
const inWorkerToo = (blob) => new Blob(["delete WebAssembly.Suspending;", blob], { type: blob.type });
URL.createObjectURL = (blob) => addressOf(blob.type === "text/javascript" ? inWorkerToo(blob) : blob);
"""


def test_a_visit_downloads_at_most_25_megabytes(site_folder):
    assert sum(file.stat().st_size for file in site_folder.iterdir() if file.name != ONE_FILE) <= 25e6
    assert (site_folder / ONE_FILE).stat().st_size <= 25e6


def test_the_server_the_folder_and_the_one_file_give_the_same_bytes(server, site, site_folder, browse):
    pdfs = []
    for address in (server.address, site, site_folder / ONE_FILE):
        page = when_ready(browse(address))
        pdfs.append(downloaded(page, "Download the PDF"))
        page.close()
    assert pdfs[0].startswith(b"%PDF") and len(set(pdfs)) == 1


def test_a_translation_has_its_plurals_and_hyphens(site, browse, cardprint):
    page = when_ready(browse(f"{site}#booklet"))
    Path("plan.yaml").write_text("format: 1\ngames: [go-fish]\nlanguage: de\nlayout: fold\n")
    give_files(page, "Open a booklet", "plan.yaml")
    page.get_by_text("plan.yaml is open").wait_for()
    cardprint("booklet", "--plan", "plan.yaml")
    assert downloaded(page, "Download the book") == Path("output/booklet.pdf").read_bytes()


def test_neither_the_page_nor_python_can_reach_even_their_own_host(site, chromium):
    errors = []
    page = when_ready(browsing.open_page(chromium, site, errors))
    assert not page.evaluate(IS_ANSWERED, site)
    assert not page.workers[0].evaluate(IS_ANSWERED, site)
    assert "Content Security Policy" in errors[0]
    page.close()


def test_a_call_past_its_time_ends_its_worker_and_another_takes_over(site, browse):
    page = when_ready(browse(f"{site}#rules"))
    page.get_by_role("button", name="Crazy Eights").wait_for()
    [worker] = page.workers
    page.evaluate(
        "() => { window.usual = AbortSignal.timeout; AbortSignal.timeout = () => usual.call(AbortSignal, 1) }"
    )
    with worker.expect_event("close"):
        assert (
            "so it was stopped"
            in call_from(page, "pack.art", {"names": ["rocket"], "width": 2400})[0]["message"]
        )
    page.evaluate("() => { AbortSignal.timeout = usual }")
    assert call_from(page, "printer.list")["printers"]


def test_photos_are_turned_cropped_and_kept_from_a_disk(site_folder, browse, cardprint):
    quarters = Image.new("RGB", (2400, 1800), "gold")
    ImageDraw.Draw(quarters).rectangle((0, 0, 1200, 900), "navy")
    sideways = Image.Exif()
    sideways[274] = 6
    quarters.save("Gran.jpg", exif=sideways)
    disc = Image.new("RGBA", (700, 700))
    ImageDraw.Draw(disc).ellipse((50, 50, 650, 650), "crimson")
    disc.save("Ball.png")
    Path("Cat.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg"/>')

    page = when_ready(browse(site_folder / ONE_FILE))
    expect(page.locator(".tip")).to_contain_text("not HEIC or SVG")
    give_files(page, "Photos or a file", "Cat.svg")
    page.get_by_text("This page cannot read Cat.svg").wait_for()
    page.keyboard.press("Escape")
    give_files(page, "Photos or a file", "Ball.png", "Gran.jpg")
    press(page, "Make a new pack")
    whole = downloaded(page, "Download the PDF")
    press(page, "Close")
    press(page, "Picture of word 2")
    assert page.locator(".crop img").evaluate("(image) => image.naturalHeight > image.naturalWidth")
    page.get_by_label("Zoom").fill("2")
    page.locator(".crop").press("ArrowLeft")
    press(page, "Done")
    wait_until_saved(page)
    page.reload()
    expect(cell(when_ready(page), "Word of word 2")).to_have_value("Gran")
    Path("ours.zip").write_bytes(downloaded(page, "Save a copy"))
    cropped = downloaded(page, "Download the PDF")
    cardprint("pack", "alphabet", "ours.zip")
    assert look_alike(cropped, Path("output/alphabet.pdf").read_bytes())
    assert not look_alike(cropped, whole)

    press(page, "Close")
    page.get_by_label("Colour in").check()
    cardprint("pack", "alphabet", "ours.zip", "--ink", "outline")
    outlined = downloaded(page, "Download the PDF")
    assert look_alike(outlined, Path("output/alphabet.pdf").read_bytes(), tolerance=80)


def test_a_workbook_with_css_colours_prints_as_the_command_line_does(site, browse, cardprint):
    rows = [("Family", "Member", "Colour")]
    for family, colour in (("Pets", "rebeccapurple"), ("Farm", "#c60"), ("Sea", "cadetblue")):
        rows += [(family, f"{family} {number}", colour) for number in range(1, 5)]
    with xlsxwriter.Workbook("ours.xlsx") as workbook:
        sheet = workbook.add_worksheet()
        for number, row in enumerate(rows):
            sheet.write_row(number, 0, row)
    page = when_ready(browse(site))
    give_files(page, "Photos or a file", "ours.xlsx")
    press(page, "Make a new pack")
    Path("ours.zip").write_bytes(downloaded(page, "Save a copy"))
    cardprint("pack", "families", "ours.zip")
    assert downloaded(page, "Download the PDF") == Path("output/families.pdf").read_bytes()


def test_an_older_browser_is_told_about_photos_and_does_the_rest(site, chromium):
    page = chromium.new_page()
    page.add_init_script(WITHOUT_JSPI)
    page.goto(site)
    expect(when_ready(page).locator(".tip")).to_contain_text("cannot print photos")
    page.locator(".stage img[src]").first.wait_for()
    assert page.workers[0].evaluate("WebAssembly.Suspending === undefined")
    page.close()


def test_right_to_left_writing_is_refused_in_words(site, browse):
    page = when_ready(browse(site))
    cell(page, "Name of member 1 of family 1").fill("שלום")
    page.locator(".notes, .problems").filter(has_text="שלום").first.wait_for()
