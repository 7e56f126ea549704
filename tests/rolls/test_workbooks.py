import datetime
import io
import struct
import zipfile

import openpyxl
import pytest

from perudo_edu import rolls
from perudo_edu.errors import BadValue
from perudo_edu.rolls.result import Ambiguous

ROWS = [["Name", "Throw"], ["A", 44136], ["B", 25561.0], ["C", "6 3 2 2 4"]]
FACES = [2, 3, 2, 3, 2, 3]
SHEET = "xl/worksheets/sheet1.xml"


def workbook(*sheets, cells=()):
    book = openpyxl.Workbook()
    for index, rows in enumerate(sheets):
        sheet = book.create_sheet(f"Class {index + 1}") if index else book.active
        for row in rows:
            sheet.append(row)
    for place, value in cells:
        book.active[place] = value
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def edited(content, old, new):
    with zipfile.ZipFile(io.BytesIO(content)) as source:
        assert old in source.read(SHEET)
        with zipfile.ZipFile(saved := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as copy:
            for name in source.namelist():
                data = source.read(name)
                copy.writestr(name, data.replace(old, new) if name == SHEET else data)
    return saved.getvalue()


def refusal(content):
    with pytest.raises(BadValue) as error:
        rolls.read(content)
    return str(error.value)


def test_a_throw_may_be_a_number_or_text():
    assert rolls.read(workbook(ROWS)).faces == FACES


@pytest.mark.parametrize("claimed", [b"A1:A1", b"A1:XFD1048576"])
def test_the_size_that_a_sheet_claims_does_not_matter(claimed):
    assert rolls.read(edited(workbook(ROWS), b"A1:B4", claimed)).faces == FACES


def test_a_stray_in_the_far_corner_is_found():
    content = workbook(ROWS, cells=[("XFD1048576", "x")])
    assert "Row 1048576, column 16384 (XFD)" in refusal(content)


def test_a_throw_that_the_spreadsheet_turned_into_a_date_is_refused():
    assert "Row 5, column 2" in refusal(workbook([*ROWS, ["D", datetime.date(2020, 11, 1)]]))


def test_a_formula_counts_by_its_result():
    content = workbook([[4, 4, "=RANDBETWEEN(1,6)"], [1, 2, 3]])
    assert "Row 1, column 3 (C): The formula" in refusal(content)
    assert rolls.read(edited(content, b"<v />", b"<v>6</v>")).faces == [1, 1, 1, 2, 0, 1]


def test_sums_need_no_result():
    rows = [[4, 4, 1, "=SUM(A1:C1)"], [2, 5, 6, "=SUM(A2:C2)"], ["=SUM(A1:A2)", "=SUM(B1:B2)"]]
    assert rolls.read(workbook(rows)).faces == [1, 1, 0, 2, 1, 1]


def test_a_sheet_of_words_is_passed_over_and_named():
    reading = rolls.read(workbook([["Roll five dice."]], ROWS, []))
    assert (reading.faces, reading.notes["other-sheets"]) == (FACES, [1])


def test_two_sheets_of_numbers_are_asked_about():
    content = workbook(ROWS, [[6, 6]])
    with pytest.raises(Ambiguous):
        rolls.read(content)
    assert rolls.read(content, ["sheet-2"]).faces == [0, 0, 0, 0, 0, 2]
    assert rolls.read(content, ["all-sheets"]).faces == [*FACES[:5], 5]
    with pytest.raises(BadValue, match=r"Sheet “Class 2”\. Row 1, column 2"):
        rolls.read(workbook(ROWS, [[6, 7]]), ["all-sheets"])


def test_an_answer_about_one_sheet_leaves_a_clear_sheet_alone():
    content = workbook([[1, 6], [2, 6], [3, 6]], [[5, 5]])
    assert rolls.read(content, ["all-sheets", "skip-a"]).faces == [0, 0, 0, 0, 2, 3]


def test_the_unpacked_size_is_limited_even_if_the_file_lies():
    padded = edited(workbook(ROWS), b"<sheetData>", b"<sheetData>" + b" " * 6_000_000)
    assert "Once unpacked" in refusal(padded)
    size = zipfile.ZipFile(io.BytesIO(padded)).getinfo(SHEET).file_size
    assert "damaged" in refusal(padded.replace(struct.pack("<I", size), struct.pack("<I", 900)))


@pytest.mark.parametrize("part", ["content.xml", "Index/Document.iwa", "word/document.xml"])
def test_other_programs_files_are_refused_with_a_way_out(part):
    with zipfile.ZipFile(saved := io.BytesIO(), "w") as archive:
        archive.writestr(part, "4")
    assert "Save it as CSV" in refusal(saved.getvalue())


def ods(*rows):
    """Each row is how often it repeats, then its cells as (text, repeats)."""
    cell = '<t:table-cell t:number-columns-repeated="{1}"><x:p>{0}</x:p></t:table-cell>'
    row = '<t:table-row t:number-rows-repeated="{}">{}</t:table-row>'
    body = "".join(row.format(n, "".join(cell.format(*c) for c in cells)) for n, *cells in rows)
    names = {"o": "office", "t": "table", "x": "text"}
    spaces = " ".join(
        f'xmlns:{short}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for short, name in names.items()
    )
    with zipfile.ZipFile(saved := io.BytesIO(), "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        sheet = f"<o:spreadsheet><t:table>{body}</t:table></o:spreadsheet>"
        archive.writestr(
            "content.xml", f"<o:document-content {spaces}>{sheet}</o:document-content>"
        )
    return saved.getvalue()


def test_an_ods_repeats_its_rows_and_cells_up_to_the_limit():
    dice = (2, (4, 2), (1, 1), ("", 16_381))
    assert rolls.read(ods(dice, (1_048_574, ("", 16_384)))).faces == [2, 0, 0, 4, 0, 0]
    assert "Row 1003, column 27" in refusal(ods(dice, (1_000,), (1, ("", 26), (7, 1))))
    assert "Once unpacked" in refusal(ods((1_000_000, (4, 16_384))))
