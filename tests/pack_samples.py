"""Small sources and photos for the tests of packs."""

import io
import re
import zipfile

import pytest
from PIL import Image

from cardprint.common.errors import InputError
from cardprint.common.files import shipped
from cardprint.documents.pack_cards.games import playing_deck
from cardprint.packs.load import load_pack
from cardprint.packs.model import Upload

RED, BLUE = (230, 20, 20), (20, 20, 230)


def pack_from(folder, name, text, **options):
    path = folder / name
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return load_pack(path, **options)


def problems_from(folder, name, text, **options):
    with pytest.raises(InputError) as raised:
        pack_from(folder, name, text, **options)
    return [(problem.line, problem.message) for problem in raised.value.problems]


def typed(text, kind, name="pasted", **options):
    return load_pack(Upload(name, text.encode()), kind, **options)


def offered(text, kind):
    """The settings of `columns` that an ambiguous source suggests."""
    try:
        typed(text, kind)
    except InputError as error:
        return re.findall(r'columns="(.*?)"', str(error))
    return []


def names(pack):
    return [[card.name for card in group.cards] for group in pack.groups]


def red_over_blue(size=(900, 900)):
    image = Image.new("RGB", size, RED)
    image.paste(BLUE, (0, size[1] // 2, *size))
    return image


def save_photo(path, size=(700, 700), **options):
    path.parent.mkdir(parents=True, exist_ok=True)
    red_over_blue(size).save(path, **options)
    return path


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, contents in files.items():
            archive.writestr(name, contents)
    return data.getvalue()


def unzip(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def workbook(cells):
    """An .xlsx file, from such as {"A1": "word", "A2": 7}."""
    return _xlsx({"Words": "".join(f"<row>{_cell(place, value)}</row>" for place, value in cells.items())})


def workbook_of(sheets, hidden=None):
    """An .xlsx file, from each sheet's rows. A cell may be XML: its style 1 is 0%, and 2 is 000."""

    def row(line, values):
        cells = "".join(_cell(f"{'ABCDEF'[place]}{line}", value) for place, value in enumerate(values))
        return f'<row r="{line}" hidden="{int(line == hidden)}">{cells}</row>'

    return _xlsx({name: "".join(row(*each) for each in enumerate(rows, 1)) for name, rows in sheets.items()})


def _cell(place, value):
    if not isinstance(value, str):
        return f'<c r="{place}"><v>{value}</v></c>'
    if value.startswith("<c"):
        return f'<c r="{place}"{value[2:]}'
    return f'<c r="{place}" t="inlineStr"><is><t>{value}</t></is></c>'


def _xlsx(sheets):
    main = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
    links = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"

    def related(kind, targets):
        each = (f'<Relationship Id="{name}" Type="{links}/{kind}" Target="{name}.xml"/>' for name in targets)
        return f"<Relationships>{''.join(each)}</Relationships>"

    listed = "".join(
        f'<sheet name="{name}" sheetId="{at}" r:id="{name}"/>' for at, name in enumerate(sheets, 1)
    )
    styles = '<numFmts><numFmt numFmtId="164" formatCode="000"/></numFmts><cellXfs>'
    styles += '<xf numFmtId="0"/><xf numFmtId="9"/><xf numFmtId="164"/></cellXfs>'
    files = {
        "_rels/.rels": related("officeDocument", ["xl/workbook"]),
        "xl/workbook.xml": f'<workbook xmlns="{main}" xmlns:r="{links}"><sheets>{listed}</sheets></workbook>',
        "xl/_rels/workbook.xml.rels": related("worksheet", sheets),
        "xl/styles.xml": f'<styleSheet xmlns="{main}">{styles}</styleSheet>',
    }
    for name, rows in sheets.items():
        files[f"xl/{name}.xml"] = f'<worksheet xmlns="{main}"><sheetData>{rows}</sheetData></worksheet>'
    return zipped(files)


def ready_made_decks():
    folder = shipped("rules") / "packs"
    paths = [*sorted(folder.glob("*.yaml")), *sorted(folder.glob("sets/*.yaml"))]
    return [playing_deck(load_pack(path)) for path in paths]
