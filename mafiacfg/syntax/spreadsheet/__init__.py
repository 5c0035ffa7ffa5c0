"""Spreadsheets as clean cells with places: reading CSV, TSV, XLSX and ODS, and writing CSV."""

from mafiacfg.syntax.spreadsheet.cleaning import read_sheets
from mafiacfg.syntax.spreadsheet.delimited import write_csv
from mafiacfg.syntax.spreadsheet.grid import Cell, Grid, Line, distinct, is_remark, number_in, with_cell
from mafiacfg.syntax.spreadsheet.workbook import is_workbook

__all__ = [
    "Cell",
    "Grid",
    "Line",
    "distinct",
    "is_remark",
    "is_workbook",
    "number_in",
    "read_sheets",
    "with_cell",
    "write_csv",
]
