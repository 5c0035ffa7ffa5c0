"""Registers a variant as an OpenSpiel game. This needs the extra `openspiel`."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from mafiacfg.base.errors import UsageError
from mafiacfg.engine import Engine
from mafiacfg.model.variant import Variant


def register_openspiel(config: Engine | Variant | dict[str, Any] | str | Path, name: str = "") -> str:
    """Make a variant known to `pyspiel.load_game`, and give its name there: `mafiacfg_` and its id.

    The game's parameters are `players`, and `mix`, in which `;` parts the pieces.
    """
    try:
        from mafiacfg.outputs.openspiel.game import register
    except ImportError:
        fix = 'In the project\'s folder: pip install ".[openspiel]"'
        raise UsageError(f"OpenSpiel is not installed. {fix}") from None
    engine = config if isinstance(config, Engine) else Engine(config)
    name = name or f"mafiacfg_{engine.variant.id.replace('-', '_')}"
    register(engine, name)
    return name
