"""A whole variant as a word that fits in an address, and back."""

from __future__ import annotations

import base64
import re
import zlib

from mafiacfg.base import limits
from mafiacfg.base.errors import UsageError
from mafiacfg.base.resources import VARIANTS
from mafiacfg.editing.draft import Draft
from mafiacfg.service.authoring.flatten import flat_yaml
from mafiacfg.studio.folder import as_text

LONGEST_LINK = 500_000  # characters; browsers take little more


def whole_text(draft: Draft) -> str:
    """The design's own text if that stands alone; else one file with its parents and pictures worked in."""
    loaded = draft.loaded
    own_files = [file for file in draft.workspace.files_read if not file.is_relative_to(VARIANTS)]
    return draft.text if len(own_files) <= 1 else flat_yaml(loaded)


def pack(text: str) -> str:
    packed = base64.urlsafe_b64encode(zlib.compress(text.encode(), 9)).decode().rstrip("=")
    if len(packed) > LONGEST_LINK:
        raise UsageError("This design is too large for a link. Send its file, or use smaller pictures.")
    return packed


def unpack(packed: str) -> str:
    """What follows the word, such as a sentence's full stop, is left aside."""
    too_large = UsageError("The design in this link is too large, and was not opened.")
    if len(packed) > LONGEST_LINK + 1:
        raise too_large
    word = re.split(r"[^\w-]", packed, flags=re.ASCII)[0]
    unpacker = zlib.decompressobj()
    try:
        data = unpacker.decompress(base64.urlsafe_b64decode(word + "=="), limits.FILE_BYTES + 1)
    except (ValueError, zlib.error):
        data = b""
    if len(data) > limits.FILE_BYTES:
        raise too_large
    if not unpacker.eof:
        raise UsageError("This link is cut short or damaged. Ask for it again, or for the design’s file.")
    return as_text(data, "The link")
