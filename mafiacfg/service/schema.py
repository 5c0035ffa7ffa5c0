"""The JSON Schemas."""

from mafiacfg.base.resources import SCHEMAS

KINDS = ("variant", "engine")


def schema_file(kind: str) -> bytes:
    return (SCHEMAS / f"{kind}.schema.json").read_bytes()
