"""How a piece of a design, or the rules of its table, would be played by people."""

from __future__ import annotations

from typing import NamedTuple

from mafiacfg.base.diagnostics import KeyPath
from mafiacfg.base.text import sentence
from mafiacfg.editing.draft import Draft
from mafiacfg.hosting.acts import Hindrance
from mafiacfg.hosting.procedures import need_key, procedures
from mafiacfg.hosting.script import Passage, Script
from mafiacfg.i18n.readback import Reader
from mafiacfg.language.effect import Effect


class PhoneReason(NamedTuple):
    hindrance: Hindrance
    words: str  # the step, or else the whole rule, read back
    step: KeyPath


class TablePlay(NamedTuple):
    need: str
    reasons: list[PhoneReason]
    passages: list[Passage]
    at_hand: str


def table_play(draft: Draft, piece: str | None) -> TablePlay | None:
    """None while the design has errors, since its rules then hold stand-ins."""
    if any(found.severity == "error" for found in draft.diagnostics):
        return None
    found = [it for it in procedures(draft.variant) if it.piece == piece]
    reader, script, reasons = Reader(draft.variant), Script(draft.variant), []
    for rule, (hindrance, step) in ((it.rule, it.obstacle) for it in found if it.obstacle):
        words = f"{sentence(reader.effects([step], piece))}." if step else reader.rule(rule) if rule else ""
        reasons.append(PhoneReason(hindrance, words, _path_of(step) if step else ()))
    scripted = [] if reasons else found
    return TablePlay(need_key(found), reasons, script.passages(scripted), script.at_hand(scripted))


def _path_of(step: Effect) -> KeyPath:
    """Of its entry in a list of steps."""
    last = max(at for at, key in enumerate(step.at) if isinstance(key, int))
    return step.at[: last + 1]
