"""Spreadsheets as cells with places: reading CSV, TSV and XLSX, and writing CSV."""

from mafiacfg.syntax.spreadsheet.delimited import read_delimited, write_csv
from mafiacfg.syntax.spreadsheet.grid import Cell, Grid, Line, is_remark, number_in, with_cell
from mafiacfg.syntax.spreadsheet.workbook import is_workbook, read_workbook

__all__ = [
    "Cell",
    "Grid",
    "Line",
    "is_remark",
    "is_workbook",
    "number_in",
    "read_delimited",
    "read_workbook",
    "with_cell",
    "write_csv",
]
