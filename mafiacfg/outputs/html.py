"""Jinja as both HTML pages use it: the phone page and the report of `balance`."""

from __future__ import annotations

from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from mafiacfg.i18n.nouns import bare_name


def html_templates(folder: Path) -> Environment:
    """Every value is escaped, and a misspelt name is an error."""
    jinja = Environment(
        loader=FileSystemLoader(folder),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    jinja.globals["bare_name"] = bare_name
    return jinja
