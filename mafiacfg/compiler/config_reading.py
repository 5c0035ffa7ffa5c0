"""Reads an `engine.json` that may be broken or hostile."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Any

from mafiacfg.base import limits
from mafiacfg.base.diagnostics import Diagnostic, Finding, Place, Spot
from mafiacfg.base.errors import InvalidFile, UsageError
from mafiacfg.base.resources import SUFFIXES
from mafiacfg.base.text import joined, sentence, shortened, whole_number
from mafiacfg.compiler.checks import check_soundness
from mafiacfg.compiler.checks.config import verify
from mafiacfg.compiler.loader import load_variant
from mafiacfg.model.config import decode
from mafiacfg.model.formats import FORMATS
from mafiacfg.model.variant import Variant
from mafiacfg.syntax.decoding import read_text, refusal
from mafiacfg.syntax.document import Document
from mafiacfg.syntax.json_reader import oddity, read_json
from mafiacfg.syntax.shape import shape_findings
from mafiacfg.syntax.yaml_reader import read_yaml

_MOST_REPORTED = 20


def read_rules(source: str | Path | dict[str, Any]) -> Variant:
    """The variant in an `engine.json`, or the one with this built-in id or YAML file."""
    if isinstance(source, dict):
        return read_config(source)
    if not isinstance(source, str | Path):
        raise UsageError(f"`{shortened(source)}` is not a variant, a path or the data of an engine.json.")
    path = Path(source)
    is_variant = path.suffix.lower() in SUFFIXES or not (path.suffix or path.is_file())
    return load_variant(source) if is_variant else read_config(source)


def read_config(source: str | Path | dict[str, Any]) -> Variant:
    """The variant in an `engine.json`, given as its path or its data. Raises InvalidFile if it is unsound."""
    file, text = "engine.json", ""
    if isinstance(source, dict):
        config = source
        if problem := oddity(config):
            raise refusal(Place(file), "over-limit", sentence(problem))
    else:
        file, text = str(source), read_text(Path(source), limits.CONFIG_BYTES)
        config = read_json(text, file)
    if unreadable := _wrong_format(config):
        raise refusal(Place(file), "bad-value", *unreadable)
    try:
        _refuse(shape_findings(config, "engine"), text, file)
    except RecursionError:
        raise refusal(Place(file), "over-limit", "This is nested too deeply.") from None
    variant = decode(config)
    _refuse(verify(variant), text, file)
    _refuse(check_soundness(variant), text, file)
    return variant


def _wrong_format(config: Any) -> tuple[str, str] | None:
    if not isinstance(config, dict) or "format" not in config:
        return "This is not an engine config.", "`mafiacfg build` writes one."
    format, shown = config["format"], shortened(config["format"])
    if whole_number(format) is None or isinstance(format, str):
        message = f"`format` must be a whole number without quotes, not `{shown}`."
        return message, "`mafiacfg build` writes a new engine.json."
    message = f"This config has format {shown}; this mafiacfg reads {joined(FORMATS)}."
    return None if format in FORMATS else (message, "Update mafiacfg.")


def _refuse(findings: Iterable[Finding], text: str, file: str) -> None:
    if not (found := list(islice(findings, _MOST_REPORTED))):
        return
    document = Document(file, text)
    with suppress(InvalidFile):  # JSON is YAML, whose reader knows positions
        document = read_yaml(text, file)

    def located(finding: Finding) -> Diagnostic:
        spot: Spot = finding.spots[0]
        where = f" (at /{shortened('/'.join(map(str, spot.path)), 120)})" if spot.path else ""
        return Diagnostic("error", finding.code, finding.message + where, document.place(spot))

    raise InvalidFile(map(located, found))
