"""Jinja for the screens, with the attributes that `static/controls.js` acts on."""

from __future__ import annotations

import json
from collections.abc import Sequence
from functools import cache, partial
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from jinja2 import Environment, FileSystemLoader
from markupsafe import Markup

from mafiacfg.base.fields import ENGLISH, in_language
from mafiacfg.base.text import counted
from mafiacfg.compiler.icons import icon_uri
from mafiacfg.i18n.catalogue import Catalogue, languages
from mafiacfg.i18n.nouns import without_article
from mafiacfg.model.variant import Icon, Variant
from mafiacfg.outputs.content import look
from mafiacfg.outputs.html import html_templates

_HERE = Path(__file__).parent
_BALANCE_CHARTS = _HERE.parent / "analysis" / "balance" / "templates"
_SETUP_KEYS = ("players", "box", "table", "deck", "mixes", "legality", "advised_jokers")
_HEADING_KEYS = ("id", "name", "text", "author", "version", "license", "colour", "logo", "extends")


def render(template: str, /, **values: Any) -> str:
    return environment().get_template(template).render(values)


@cache
def environment() -> Environment:
    jinja = html_templates(_HERE)
    jinja.loader = FileSystemLoader([_HERE / "templates", _HERE / "screens", _BALANCE_CHARTS])
    jinja.globals |= {name: partial(_call, name) for name in ("do", "job", "make", "part")}
    jinja.globals |= {
        "edit": lambda path: Markup("data-edit ") + _at(path),
        "at": _at,
        "link": address,
        "link_to": address_of,
        "player_words": _player_words,
    }
    jinja.globals |= {"medallion": medallion, "counted": counted, "without_article": without_article}
    jinja.filters |= {"prose": _prose, "words": partial(in_language, language=ENGLISH)}
    jinja.filters["svg_uri"] = lambda drawing: icon_uri(Icon("svg", drawing))
    return jinja


def address(screen: str, /, **params: object) -> str:
    """Of a screen of the open design. The params `file`, `from`, `v` and `line` are the shell's."""
    query = urlencode({key: value for key, value in params.items() if value not in (None, "")})
    return f"#{screen}?{query}" if query else f"#{screen}"


def address_of(path: Sequence[str | int], line: int = 0) -> str:
    """Of the field for a key path. Where there is none, the YAML opens at `line`."""
    section = path[0] if path else "id"
    screen = "setups" if section in _SETUP_KEYS else "about" if section in _HEADING_KEYS else "roles"
    screen = "play" if section == "examples" else screen
    return address(screen, at=".".join(map(str, path)), line=line or None)


def medallion(variant: Variant, piece: str) -> Markup:
    """The disc that stands for a piece on the cards."""
    if piece not in variant.pieces:
        return Markup('<span class="medallion" aria-hidden="true">?</span>')
    picture, colour = look.pictures_of(variant)[piece], look.colour_of(variant, piece)
    if isinstance(picture, Icon):
        inside = Markup('<img src="{}" alt="">').format(icon_uri(picture))
    elif isinstance(picture, look.Glyph):
        inside = Markup(picture.svg)  # one of ours
    else:
        inside = Markup('<b data-letters="{}"></b>').format(picture.letters)
    disc = Markup('<span class="medallion" aria-hidden="true" style="--disc: {}; color: {}">{}</span>')
    return disc.format(colour, look.ink_on(colour), inside)


def _player_words() -> dict[str, dict[str, str]]:
    """For `static/words.js`."""
    keys = ("opening", "first_visit", "dead_link", "close", "undo")
    return {code: {key: Catalogue(code, "table").say(key) for key in keys} for code in languages()}


def _call(kind: str, name: str, /, **arguments: Any) -> Markup:
    return Markup('data-{}="{}" data-args="{}"').format(kind, name, json.dumps(arguments))


def _at(path: Sequence[str | int]) -> Markup:
    return Markup('data-path="{}"').format(json.dumps(list(path)))


def _prose(message: str) -> Markup:
    """What a message has between backticks is set as code."""
    parts = enumerate(message.split("`"))
    return Markup().join(Markup("<code>{}</code>").format(words) if n % 2 else words for n, words in parts)
