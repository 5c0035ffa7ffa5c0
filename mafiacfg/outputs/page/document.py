"""Puts the template, style, scripts and a variant's data into one file that can load nothing else."""

from __future__ import annotations

import base64
import hashlib
import re
from collections.abc import Sequence
from dataclasses import asdict
from functools import cache
from pathlib import Path

from jinja2 import Environment

from mafiacfg.compiler.icons import icon_uri
from mafiacfg.i18n.catalogue import languages
from mafiacfg.model.variant import DIAMOND, Icon
from mafiacfg.outputs.html import html_templates
from mafiacfg.outputs.page.rules import page_rules
from mafiacfg.outputs.page.words import page_words
from mafiacfg.outputs.print import look
from mafiacfg.outputs.print.setups import PrintedSetup
from mafiacfg.outputs.print.tables import deck_table, setup_table
from mafiacfg.outputs.print.typeset import Data
from mafiacfg.outputs.print.voice import Voice

_SOURCES = Path(__file__).parent
# Each comes after those that it imports.
_LOGIC = ("data", "folding", "verdict", "space", "search", "wording", "state")
_DISPLAY = ("dom", "controls", "report", "main")
_MODULE_SYNTAX = re.compile(r"^import .*\n|^export ", re.MULTILINE)


def page_bytes(voices: Sequence[Voice], tonight: PrintedSetup | None, locales: Sequence[Path] = ()) -> bytes:
    """The page opens on tonight's setup in the first voice's language, and offers every other language."""
    variant = voices[0].variant
    asked = {voice.language: voice.for_every_piece() for voice in voices}
    offered = [*asked.values(), *(Voice(variant, c, locales) for c in languages(locales) if c not in asked)]
    first = offered[0]
    words = {voice.language: page_words(voice) for voice in offered}
    style, script = _style(), _script()
    template = _environment().get_template("table.html.j2")
    return template.render(
        language=first.language,
        words=words[first.language],
        table=deck_table(first) if variant.deck else setup_table(first),
        data={"rules": page_rules(variant, tonight), "languages": words},
        medallions=_medallions(first),
        emblem=look.shipped_icon(DIAMOND),
        palette=look.HAVANA,
        policy=_policy(style, script),
        style=style,
        script=script,
    ).encode()


@cache
def _environment() -> Environment:
    environment = html_templates(_SOURCES)
    # Keys stay in order, since that is the order of display.
    environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    return environment


def _source(name: str) -> str:
    return (_SOURCES / name).read_text(encoding="utf-8")


def _style() -> str:
    colours = "".join(f"--{name}: {colour}; " for name, colour in asdict(look.HAVANA).items())
    return f":root {{ {colours}}}\n{_source('table.css')}"


def _script() -> str:
    """A page opened from a file may not import modules, so they are joined into one script."""
    modules = (_MODULE_SYNTAX.sub("", _source(f"scripts/{name}.js")) for name in (*_LOGIC, *_DISPLAY))
    return "\n".join(['"use strict";', *modules])


def _policy(style: str, script: str) -> str:
    def hashed(source: str) -> str:
        return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"

    return (
        f"default-src 'none'; script-src {hashed(script)}; style-src {hashed(style)}; img-src data:; "
        "base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'"
    )


def _medallions(voice: Voice) -> dict[str, Data]:
    medallions = {}
    for id, picture in look.pictures_of(voice.variant, voice.language).items():
        colour = look.colour_of(voice.variant, id)
        shown = {"uri": icon_uri(picture)} if isinstance(picture, Icon) else asdict(picture)
        medallions[id] = {"colour": colour, "ink": look.ink_on(colour), **shown}
    return medallions
