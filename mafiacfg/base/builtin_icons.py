"""The shipped pictures. Each is an SVG of 64 × 64 units, drawn wholly in `currentColor`."""

from __future__ import annotations

from functools import cache
from pathlib import Path


@cache
def builtin_icons() -> dict[str, str]:
    """By name, which is the id of the piece that shows it unless it has an `icon`."""
    files = sorted((Path(__file__).parent / "icons").glob("*.svg"))
    return {file.stem: file.read_text(encoding="utf-8").strip() for file in files}
