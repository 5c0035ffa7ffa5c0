"""Puts the template, style, scripts and a variant's data into one file that can load nothing else."""

from __future__ import annotations

import base64
import hashlib
import re
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

from mafiacfg.base.fields import ENGLISH
from mafiacfg.compiler.icons import icon_uri
from mafiacfg.i18n.catalogue import languages
from mafiacfg.i18n.texts_in_play import worded_for
from mafiacfg.model.variant import Icon
from mafiacfg.outputs.content import entries, look
from mafiacfg.outputs.content.selection import Selection
from mafiacfg.outputs.content.setups import judged, packing_list
from mafiacfg.outputs.content.tables import deck_table, setup_table
from mafiacfg.outputs.content.texts import Data, Voice
from mafiacfg.outputs.html import html_templates
from mafiacfg.outputs.page.rules import page_rules
from mafiacfg.outputs.page.words import page_words, sections_of

_SOURCES = Path(__file__).parent
# Each comes after those that it imports.
_LOGIC = ("data", "folding", "verdict", "pool", "space", "search", "wording", "state", "link", "qr")
_BROWSER = ("memory", "timeline", "dom", "controls", "panel", "reading", "report", "share", "referee", "main")
_MODULE_SYNTAX = re.compile(r"^import [^;]*;\n|^export ", re.MULTILINE)


def page_bytes(voices: Sequence[Voice], selection: Selection, locales: Sequence[Path], link: Data) -> bytes:
    """The page opens on tonight's setup, and offers every language. `link` leads to a phone that referees.

    It starts in the browser's. A kit in other languages than English keeps to those, and else to its first.
    """
    variant = selection.variant
    asked = {voice.language: voice.for_whole(variant) for voice in voices}
    offered = [*asked.values(), *(Voice(variant, c, locales) for c in languages(locales) if c not in asked)]
    first = offered[0]
    words = {voice.language: page_words(voice, selection.new_pieces) for voice in offered}
    palette = look.palette_of(variant)
    colours = "".join(f"--{name}: {colour}; " for name, colour in asdict(palette).items())
    style, script = f":root {{ {colours}}}\n{_source('table.css')}", _script()
    environment = html_templates(_SOURCES)
    # Keys stay in order, since that is the order of display.
    environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    page = environment.get_template("table.html.j2").render(
        language=first.language,
        words=words[first.language],
        unscripted=_unscripted(voices[0], selection, locales),
        data={
            "rules": page_rules(selection),
            "referee": link,
            "languages": words,
            "startsIn": [*(words if [*asked] == [ENGLISH] else asked)],
        },
        medallions=_medallions(first),
        emblem=look.emblem(),
        logo=variant.logo and icon_uri(variant.logo),
        palette=palette,
        policy=_policy(style, script),
        style=style,
        script=script,
    )
    return page.encode()


def _unscripted(voice: Voice, selection: Selection, locales: Sequence[Path]) -> Data:
    """What a viewer that runs no scripts shows: tonight's setup and its rules, or else the whole variant."""
    variant, tonight = selection.variant, selection.tonight
    rows = [judged(variant, players, row) for players, row in sorted(variant.table.items())]
    if not tonight:
        voice = Voice(worded_for(variant, None, locales), voice.language, locales)
    sections = [
        entries.suggestions(voice, selection.rows, selection.suggested),
        None if tonight or variant.deck else entries.changing_the_mix(voice),
        *sections_of(voice, selection.setups if tonight else ()),
    ]
    return {
        "tonight": tonight
        and {"setup": tonight, "name": tonight.name(voice), "groups": packing_list([voice], tonight)},
        "table": deck_table(voice) if variant.deck else None if tonight else setup_table(voice, rows),
        "sections": [section for section in sections if section],
    }


def _source(name: str) -> str:
    return (_SOURCES / name).read_text(encoding="utf-8")


def _script() -> str:
    """A page opened from a file may not import modules, so they are joined into one script."""
    modules = (_MODULE_SYNTAX.sub("", _source(f"scripts/{name}.js")) for name in (*_LOGIC, *_BROWSER))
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
