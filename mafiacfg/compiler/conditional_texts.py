"""The texts under `text_with`, which stand in for an entry's `text` when a piece is in play."""

from __future__ import annotations

from mafiacfg.base.diagnostics import KeyPath
from mafiacfg.base.fields import Text
from mafiacfg.compiler.values import Values

SECTIONS = ("roles", "items", "supplies", "endings", "order_of_play", "rulings")


def conditional_texts(values: Values) -> dict[KeyPath, dict[str, Text]]:
    return {
        (section, id): {values.piece(typed) or "": values.text(text) for typed, text in texts.items()}
        for section in SECTIONS
        for id, entry in values.section(section).items()
        if (texts := entry.get("text_with"))
    }
