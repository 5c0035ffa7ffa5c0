"""One self-contained file for a variant, to send to another group."""

from __future__ import annotations

import base64
import zlib

from mafiacfg.base.errors import UsageError
from mafiacfg.base.resources import builtin_icons
from mafiacfg.compiler import Loaded
from mafiacfg.compiler.icons import icon_uri
from mafiacfg.compiler.loader import flat_data
from mafiacfg.compiler.merging import Data, overlay
from mafiacfg.compiler.removal import with_places_settled
from mafiacfg.model.variant import Icon
from mafiacfg.syntax.conformity import load_schema
from mafiacfg.syntax.yaml_writer import write_yaml

LONGEST_LINK = 500_000  # characters; browsers take little more


def flat_yaml(loaded: Loaded) -> str:
    """It extends nothing, holds its own pictures, and compiles to the same `engine.json`."""
    variant = loaded.require()
    data, _ = with_places_settled(loaded.layer, flat_data(loaded.layer))
    mended: Data = {"extends": None, "retired": loaded.layer.retired() or None}
    for id, piece in variant.pieces.items():
        if piece.icon:
            mended.setdefault(str(variant.path_of(id)[0]), {})[id] = {"icon": as_written(piece.icon)}
    if variant.logo:
        mended["logo"] = as_written(variant.logo)
    data = overlay(data, mended)
    # What was inherited may have been dropped or judged anew, and here it would be the file's own.
    data["mixes"] = {
        id: overlay(data["mixes"][id], {"expect": named.expect, **({} if named.repair else {"repair": None})})
        for id, named in variant.mixes.items()
    }
    data["rulings"] = {id: data["rulings"][id] for id in variant.rulings}
    return write_yaml(
        {key: data[key] for key in load_schema("variant")["properties"] if data.get(key) not in (None, {})}
    )


def pack(text: str) -> str:
    # With the zero it ends in `A`, never in `-` or `_`, which chat programs cut off.
    packed = base64.urlsafe_b64encode(zlib.compress(text.encode(), 9) + b"\0").decode().rstrip("=")
    if len(packed) > LONGEST_LINK:
        raise UsageError("This design is too large for a link. Send its file, or use smaller pictures.")
    return packed


def as_written(picture: Icon) -> str:
    """In a way that needs no other file."""
    names = (name for name, svg in builtin_icons().items() if svg.encode() == picture.data)
    return next(names, None) or icon_uri(picture)
