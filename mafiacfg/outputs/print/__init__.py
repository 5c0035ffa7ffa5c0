"""Sheets, cards and stickers, set on paper by Typst."""
