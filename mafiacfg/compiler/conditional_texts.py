"""The texts under `text_with`, which stand in for an entry's `text` when a piece is in play."""

from __future__ import annotations

from mafiacfg.base.diagnostics import KeyPath
from mafiacfg.base.fields import Text
from mafiacfg.base.text import shortened
from mafiacfg.compiler.tidying import CONDITIONAL_SECTIONS
from mafiacfg.compiler.values import Values


def conditional_texts(values: Values) -> dict[KeyPath, dict[str, Text]]:
    return {
        (section, id): texts
        for section in CONDITIONAL_SECTIONS
        for id, entry in values.section(section).items()
        if (texts := _by_piece(values, entry.get("text_with") or {}, (section, id, "text_with")))
    }


def _by_piece(values: Values, written: dict[str, object], path: KeyPath) -> dict[str, Text]:
    texts = {}
    for typed, value in written.items():
        if typed in values.retired or not (text := values.text(value)):
            continue
        if piece := values.names.find(typed):
            texts[piece] = text
        else:
            message = f"There is no piece `{shortened(typed)}`."
            values.report("unknown-name", message, (*path, typed), values.names.hint(typed), unknown=typed)
    return texts
