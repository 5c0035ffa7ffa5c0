"""Workbooks are zip files of XML. Their readers are imported only when one comes."""

from __future__ import annotations

import io
import warnings
from collections.abc import Iterator

from mafiacfg.base import limits
from mafiacfg.base.diagnostics import Place
from mafiacfg.base.errors import InvalidFile
from mafiacfg.base.text import shortened
from mafiacfg.syntax.decoding import refusal
from mafiacfg.syntax.spreadsheet.grid import StoredSheet, require_size, too_large

_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLD_OFFICE))


def read_workbook(data: bytes, file: str) -> list[StoredSheet]:
    if len(data) > limits.SHEET_BYTES:
        raise too_large(file, f"is larger than {limits.SHEET_BYTES:,} bytes")
    if data.startswith(_OLD_OFFICE):
        raise _not_a_workbook(file, "it is an old Excel or Word file, or has a password")
    sheets: list[StoredSheet] = []
    try:
        with warnings.catch_warnings(action="ignore"):  # of styles and such, which do not matter here
            for sheet in _sheets(io.BytesIO(data), file):
                sheets.append(sheet)
                require_size(file, 0, sum(len(it.cells) for it in sheets))
    except InvalidFile:
        raise
    except Exception as error:  # a damaged file can make the libraries raise anything
        raise _not_a_workbook(file, shortened(error).rstrip(".")) from None
    return sheets


def _sheets(stream: io.BytesIO, file: str) -> Iterator[StoredSheet]:
    from zipfile import ZipFile

    archive = ZipFile(stream)
    if sum(part.file_size for part in archive.infolist()) > limits.SHEET_UNPACKED_BYTES:
        raise too_large(file, f"unpacks to more than {limits.SHEET_UNPACKED_BYTES:,} bytes")
    if "xl/workbook.xml" in archive.namelist():
        from mafiacfg.syntax.spreadsheet.xlsx import read_xlsx

        return read_xlsx(stream, archive, file)
    if "content.xml" in archive.namelist():
        from mafiacfg.syntax.spreadsheet.ods import read_ods

        return read_ods(archive, file)
    raise ValueError("it is a Word, Numbers or zip file")


def _not_a_workbook(file: str, why: str) -> InvalidFile:
    message = f"This cannot be read as an XLSX or ODS workbook: {why}."
    return refusal(Place(file), "bad-sheet", message, "Save it again as XLSX, ODS or CSV.")
