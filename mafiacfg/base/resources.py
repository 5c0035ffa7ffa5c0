"""Where the shipped data lives, in a wheel and in a checkout alike."""

from functools import cache
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent.parent
# An editable install holds a stale copy of the data, so a checkout's own folders come first.
_DATA = PACKAGE / "data" if (PACKAGE / "data" / "variants").is_dir() else PACKAGE.parent

VARIANTS = _DATA / "variants"
SCHEMAS = _DATA / "schemas"
LOCALES = PACKAGE / "i18n" / "locales"
SUFFIXES = (".yaml", ".yml")  # of a variant's file


@cache
def builtin_variants() -> dict[str, Path]:
    """The shipped variants and fragments by id, which is also the name of each file."""
    files = sorted(VARIANTS.rglob("*.yaml"), key=lambda file: (len(file.parts), file))
    return {file.stem: file for file in files}


def default_variant() -> str:
    """The id of the game that a new variant builds on, unless it is told otherwise."""
    return (VARIANTS / "default.txt").read_text(encoding="utf-8").strip()


@cache
def builtin_icons() -> dict[str, str]:
    """SVGs of 64 × 64 units in `currentColor`. One that is named for a piece is that piece's default."""
    files = sorted((PACKAGE / "base" / "icons").glob("*.svg"))
    return {file.stem: file.read_text(encoding="utf-8").strip() for file in files}


def schema_file(kind: str) -> bytes:
    return (SCHEMAS / f"{kind}.schema.json").read_bytes()
