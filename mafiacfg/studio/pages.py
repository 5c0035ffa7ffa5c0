"""The files that a browser loads, the same for the server and for the static site."""

from __future__ import annotations

from dataclasses import asdict
from pathlib import Path
from typing import Any, NamedTuple

from mafiacfg.base.resources import VARIANTS, builtin_icons, default_variant
from mafiacfg.compiler import Loaded
from mafiacfg.editing import shipped
from mafiacfg.model.variant import DIAMOND, Variant
from mafiacfg.outputs.content.look import HAVANA, colour_of
from mafiacfg.studio.templating import render

_HERE = Path(__file__).parent
_PIECES_SHOWN = 5


class Tile(NamedTuple):
    """A built-in variant in the gallery."""

    variant: Variant
    pieces: list[str]
    colour: str


def assets() -> dict[str, Path]:
    """By their address. The scripts and styles in a screen's folder are found without being listed."""
    files = [file for glob in ("static/*", "screens/*/*") for file in sorted(_HERE.glob(glob))]
    return {file.relative_to(_HERE).as_posix(): file for file in files if file.suffix in (".js", ".css")}


def index_page(*, home: str = "", folder: str = "") -> str:
    """`folder` is the name of the server's, and `home` tells it from others. The static site has neither."""
    games = [_tile(it, is_game=True) for it in shipped.games() if it.layer.path.parent == VARIANTS]
    house = [_tile(it, is_game=False) for it in shipped.games() if it.layer.path.parent != VARIANTS]
    games.sort(key=lambda tile: tile.variant.id != default_variant())
    return render("index.html.j2", games=games, house=house, home=home, folder=folder, **_common())


def host_page() -> str:
    """Turns a link into the host's phone page."""
    return render("host.html.j2", **_common())


def _common() -> dict[str, Any]:
    return {"assets": list(assets()), "palette": asdict(HAVANA), "emblem": builtin_icons()[DIAMOND]}


def _tile(loaded: Loaded, is_game: bool) -> Tile:
    variant = loaded.require()
    changed = [path[1] for path in loaded.layer.changes if path[0] in ("roles", "items") and len(path) > 1]
    own = [str(id) for id in (*changed, *variant.deck.values()) if id in variant.pieces]
    lead = [variant.theft.boss_role] if variant.id == default_variant() else []
    pieces = list(dict.fromkeys([*lead, *own, *variant.roles] if is_game else own or [DIAMOND]))
    return Tile(variant, pieces[:_PIECES_SHOWN], colour_of(variant, pieces[0]))
