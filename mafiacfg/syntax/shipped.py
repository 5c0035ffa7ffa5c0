"""A quick reader for our own locale files, which are most of the YAML that a short command reads.

It keeps no places and finds no faults. A test holds it to the answers of the careful reader.
"""

from __future__ import annotations

from pathlib import Path

import yaml


def shipped_texts(file: Path) -> dict[str, str]:
    """The texts by key, nested keys joined with dots."""
    parser = getattr(yaml, "CBaseLoader", yaml.BaseLoader)(file.read_bytes())
    texts, prefixes, key = {}, [""], None
    for event in iter(parser.get_event, None):
        kind = type(event)
        if kind is yaml.ScalarEvent:
            if key is None:
                key = prefixes[-1] + event.value
            else:
                texts[key], key = event.value, None
        elif kind is yaml.MappingStartEvent and key is not None:
            prefixes.append(f"{key}.")
            key = None
        elif kind is yaml.MappingEndEvent:
            prefixes.pop()
    return texts
