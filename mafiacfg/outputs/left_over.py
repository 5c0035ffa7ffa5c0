"""What an earlier build left in a folder that a new kit will not replace."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path

from mafiacfg.base.text import quoted
from mafiacfg.model.config import config_bytes
from mafiacfg.model.variant import Variant
from mafiacfg.outputs.kit import Kit
from mafiacfg.outputs.parts import PARTS

_STAMPED = (".pdf", ".html")


def left_over(kit: Kit, variant: Variant, folder: Path) -> tuple[list[str], list[str]]:
    """A warning on documents that do not match, and a note on the rest. All stay: they may be the user's."""
    foreign, unknown = [], []
    for name in dict.fromkeys(part.file for part in PARTS.values()):
        with suppress(OSError):  # there is none
            if name.endswith("/"):
                there = sorted(name + file.name for file in (folder / name).glob("[!.]*"))
                is_written = any(file.startswith(name) for file in kit.files)
                unknown += there if is_written or not there else [name]
            elif name not in kit.files and (name.endswith(_STAMPED) or name == PARTS["engine"].file):
                sign = kit.stamp.encode() if name.endswith(_STAMPED) else config_bytes(variant)
                foreign += [] if sign in (folder / name).read_bytes() else [name]
            elif (folder / name).is_file():
                unknown.append(name)
    unknown = [name for name in unknown if name not in kit.files]
    warning = (
        f"`{folder}` also holds {quoted(foreign)}, from another variant or an earlier state of this one. "
        "Build those parts again, or delete them."
    )
    note = f"`{folder}` also holds what this build did not write, and may be out of date: {quoted(unknown)}."
    return [warning] if foreign else [], [note] if unknown else []
