"""Spreadsheets as clean cells with places: reading CSV, TSV, XLSX and ODS, and writing CSV."""
