"""A booklet's pages, two to a side, in the order that makes a book when the sheets are folded together."""

from collections.abc import Sequence
from io import BytesIO
from pathlib import Path

from pypdf import PageObject, PdfReader, PdfWriter
from pypdf.generic import DecodedStreamObject, DictionaryObject, NameObject, PdfObject

from cardprint.common.plurals import counted
from cardprint.press.options import MM, Flip, Printer
from cardprint.press.printed import PAGES_TO_A_SHEET, Output, beside, second_pass_advice

PAPER_THICKNESS_MM = 0.1


def print_folded(pages_pdf: bytes, path: Path, printer: Printer, *, two_pass: bool = False) -> Output:
    """Impose half-sheet pages, which are in reading order and a multiple of four in number."""
    book = PdfReader(BytesIO(pages_pdf))
    pages = list(book.pages)
    if len(pages) % PAGES_TO_A_SHEET:
        raise ValueError(f"{len(pages)} pages do not fill their sheets")
    fronts = _writer(book, "Simplex" if two_pass else f"DuplexFlip{printer.flip.capitalize()}Edge")
    backs = _writer(book, "Simplex") if two_pass else fronts
    count = len(pages) // PAGES_TO_A_SHEET
    for k in range(count):
        # Inner sheets stick out further, so their pages move towards the spine.
        creep = k * PAPER_THICKNESS_MM * MM
        _add_side(fronts, printer, (pages[-1 - 2 * k], pages[2 * k]), creep, is_back=False)
        _add_side(backs, printer, (pages[2 * k + 1], pages[-2 - 2 * k]), creep, is_back=True)
    advice = f"{len(pages)} pages on {counted(count, 'sheet')} of {printer.paper.label}.\n"
    advice += "Print at 100% (actual size)"
    if two_pass:
        writers = {beside(path, "fronts"): fronts, beside(path, "backs"): backs}
        advice += f". {second_pass_advice(printer.flip)}"
    else:
        writers = {path: fronts}
        advice += f", on both sides, flipped on the {printer.flip} edge."
        if printer.flip is Flip.LONG:
            advice += " The backs are meant to look upside down on screen."
    files = {file: _bytes(writer) for file, writer in writers.items()}
    return Output(files, f"{advice}\nFold the stack in half with the cover outside, and staple the fold.")


def _writer(book: PdfReader, duplex: str) -> PdfWriter:
    writer = PdfWriter()
    writer.pdf_header = book.pdf_header
    writer.add_metadata(dict(book.metadata or {}))
    if "/Lang" in book.root_object:
        writer.root_object[NameObject("/Lang")] = book.root_object["/Lang"]
    preferences = writer.create_viewer_preferences()
    preferences[NameObject("/PrintScaling")] = NameObject("/None")
    preferences[NameObject("/Duplex")] = NameObject(f"/{duplex}")
    return writer


def _as_form(writer: PdfWriter, page: PageObject) -> PdfObject:
    """The page as a drawing that another can use. Unlike merging, this needs no parsing of its content."""
    stream = DecodedStreamObject()
    contents = page.get_contents()
    stream.set_data(contents.get_data() if contents is not None else b"")
    stream[NameObject("/Type")] = NameObject("/XObject")
    stream[NameObject("/Subtype")] = NameObject("/Form")
    stream[NameObject("/BBox")] = page.mediabox
    stream[NameObject("/Resources")] = page["/Resources"].clone(writer)
    return writer._add_object(stream.flate_encode())


def _corrections(printer: Printer, *, is_back: bool) -> list[str]:
    """The offset, the scale and the flip, as operators for a landscape page.

    The first two are measured on portrait paper. Printers turn a landscape page anticlockwise on to that
    (RFC 8011, 5.2.10), so the paper's up is the page's right, and the paper's right is the page's down.
    """
    width, height = printer.paper.size.turned()
    operators = []
    right, up = printer.offset_mm
    if is_back and (right or up):
        operators.append(f"1 0 0 1 {up * MM:.3f} {-right * MM:.3f} cm")
    if printer.stretch != (1, 1):
        y, x = printer.stretch
        operators.append(f"{x:.5f} 0 0 {y:.5f} {width * (1 - x) / 2:.3f} {height * (1 - y) / 2:.3f} cm")
    if is_back and printer.flip is Flip.LONG:
        operators.append(f"-1 0 0 -1 {width:.3f} {height:.3f} cm")
    return operators


def _add_side(
    writer: PdfWriter, printer: Printer, pages: Sequence[PageObject], creep: float, *, is_back: bool
) -> None:
    sheet = printer.paper.size.turned()
    half = sheet.width / 2
    operators = _corrections(printer, is_back=is_back)
    forms = DictionaryObject()
    for side, page in enumerate(pages):
        forms[NameObject(f"/Page{side}")] = _as_form(writer, page)
        x = half - creep if side else half - page.mediabox.width + creep
        y = (sheet.height - page.mediabox.height) / 2
        keep_to_half = f"{side * half:.3f} 0 {half:.3f} {sheet.height:.3f} re W n"
        operators.append(f"q {keep_to_half} 1 0 0 1 {x:.3f} {y:.3f} cm /Page{side} Do Q")
    contents = DecodedStreamObject()
    contents.set_data("\n".join(operators).encode())
    added = writer.add_blank_page(*sheet)
    added[NameObject("/Resources")] = DictionaryObject({NameObject("/XObject"): forms})
    added[NameObject("/Contents")] = writer._add_object(contents)


def _bytes(writer: PdfWriter) -> bytes:
    stream = BytesIO()
    writer.write(stream)
    return stream.getvalue()
