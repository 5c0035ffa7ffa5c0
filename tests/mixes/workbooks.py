"""XLSX files made in memory."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from openpyxl import Workbook


def workbook(hidden=(), merged=(), change=None, **sheets):
    """`merged` and `change` are for the first sheet."""
    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.sheet_state = "hidden" if title in hidden else "visible"
        for row in rows:
            sheet.append(row)
    for area in merged:
        book.worksheets[0].merge_cells(area)
    if change:
        change(book.worksheets[0])
    book.save(saved := BytesIO())
    return saved.getvalue()


def patched(data, old, new):
    """The same workbook with some of its first sheet's XML replaced, as another program would write it."""
    with ZipFile(BytesIO(data)) as source, ZipFile(saved := BytesIO(), "w", ZIP_DEFLATED) as target:
        for name in source.namelist():
            part = source.read(name)
            if name.endswith("sheet1.xml"):
                assert old in part
                part = part.replace(old, new)
            target.writestr(name, part)
    return saved.getvalue()
