"""Several games that count together."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import field

from mafiacfg.base.fields import Text, wording
from mafiacfg.base.frozen import Frozen
from mafiacfg.language.scope import AFTER_A_GAME, OWN_POINTS, SETUP
from mafiacfg.language.trees import NOBODY, Tree, Type
from mafiacfg.model.declaring import Id, expression, since


class Series(Frozen, kw_only=True):
    """It ends by whichever of `games`, `target` and `ends_if` comes first, and with none of them, never."""

    text: Text = field(default_factory=dict, metadata={"wording": True, **since(3)})
    games: Tree = expression(Type.NUMBER, SETUP, 0, 3)  # it ends after so many, unless this is 0
    target: Tree = expression(Type.NUMBER, SETUP, 0, 3)  # or when somebody has so many points
    ends_if: Tree = expression(Type.YES_NO, AFTER_A_GAME, False, 3)
    won_by: Tree = expression(Type.PLAYERS, AFTER_A_GAME, NOBODY, 3)  # if nobody, the most points win
    next_boss: Tree = expression(Type.PLAYERS, AFTER_A_GAME, NOBODY, 3)
    options: Mapping[Id, Tree] = field(default_factory=dict, metadata=since(3))  # set before each game


class SeriesScore(Frozen, kw_only=True):
    """One way to score. A variant has a series if it has any of these."""

    text: Text = wording()
    who: Tree = expression(Type.PLAYERS, AFTER_A_GAME)
    points: Tree = expression(Type.NUMBER, OWN_POINTS)
