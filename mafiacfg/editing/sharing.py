"""A design as it travels: one text that stands alone, in a file or packed into a link."""

from __future__ import annotations

import base64
import re
import zlib
from collections.abc import Mapping
from contextlib import suppress

from mafiacfg.base import limits
from mafiacfg.base.errors import UsageError
from mafiacfg.base.resources import SUFFIXES, VARIANTS
from mafiacfg.compiler import Workspace
from mafiacfg.editing.draft import Draft
from mafiacfg.service.authoring.flatten import LONGEST_LINK, flat_yaml
from mafiacfg.syntax.decoding import encoding_of, not_text, require_within


def editable_text(data: bytes, name: str) -> str:
    """It is not cleaned as for compiling, so that a save changes only what was edited."""
    require_within(limits.FILE_BYTES, len(data), name)
    text = re.sub("\r\n?", "\n", data.decode(encoding_of(data, name)).removeprefix("\ufeff"))
    if "\0" in text:
        raise not_text(name, text, text.index("\0"))
    return text


def design_among(files: Mapping[str, bytes]) -> Draft:
    """The variant that uses most of the other files."""
    names = [name for name in files if name.lower().endswith((*SUFFIXES, ".txt", ".json"))]
    if not names:
        raise UsageError("Choose a variant’s file, which ends in `.yaml`. A spreadsheet goes on Setups.")
    neighbours = Workspace.in_memory(files)
    drafts = [Draft(name, editable_text(files[name], name), neighbours) for name in names]
    draft = max(drafts, key=lambda it: (bool(it.loaded.variant), len(it.loaded.layer.lineage)))
    if other := next((it for it in draft.diagnostics if it.code == "wrong-kind" and not it.path), None):
        raise UsageError(f"{draft.name}: {other.message}")
    return draft


def design_in_link(packed: str) -> Draft:
    return Draft("link.yaml", unpack(packed), Workspace.in_memory())


def whole_text(draft: Draft) -> str:
    """The design's own text if that stands alone; else one file with its parents and pictures worked in."""
    if not draft.loaded.variant:  # nothing can be worked in, but its text can still be kept
        return draft.text
    own_files = [file for file in draft.workspace.files_read if not file.is_relative_to(VARIANTS)]
    return flat_yaml(draft.loaded) if own_files[1:] else draft.text


def unpack(packed: str) -> str:
    """What follows the word, such as a sentence's full stop, is left aside."""
    too_large = UsageError("The design in this link is too large, and was not opened.")
    if len(packed) > LONGEST_LINK + 1:
        raise too_large
    word = re.split(r"[^\w-]", packed, flags=re.ASCII)[0]
    for cut_off in ("", "-", "_"):  # the checksum tells which, if any
        unpacker = zlib.decompressobj()
        with suppress(ValueError, zlib.error):
            data = unpacker.decompress(base64.urlsafe_b64decode(f"{word}{cut_off}=="), limits.FILE_BYTES + 1)
            if len(data) > limits.FILE_BYTES:
                raise too_large
            if unpacker.eof:
                return editable_text(data, "The link")
    raise UsageError("This link is cut short or damaged. Ask for it again, or for the design’s file.")
