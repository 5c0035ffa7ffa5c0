"""A sheet to note games on: the points of a series, or else who won."""

from __future__ import annotations

from mafiacfg.language.folding import fold
from mafiacfg.mixes.conditions import setup_facts
from mafiacfg.model.in_play import endings_in_play
from mafiacfg.model.variant import Variant
from mafiacfg.outputs.content import entries
from mafiacfg.outputs.content.selection import Selection
from mafiacfg.outputs.content.texts import Voice
from mafiacfg.outputs.print.sheet import frame
from mafiacfg.outputs.print.typeset import Chapter
from mafiacfg.outputs.print.typeset_errors import Room

_FEWEST_ROWS, _MOST_ROWS = 16, 24
_USUAL_GAMES, _MOST_GAMES = 8, 12  # on a page


def score_sheet(voice: Voice, selection: Selection) -> Chapter:
    variant, series = voice.variant, entries.series(voice)
    games = _games(variant, [setup.players for setup in selection.setups] or [*variant.players])
    numbers = list(range(1, (games or (_MOST_GAMES if series else _USUAL_GAMES)) + 1))
    data = {
        **frame(voice, "score_sheet"),
        "words": {key: voice.say(key) for key in ("game", "players", "endings")},
        "advice": voice.say("series_advice" if series else "score_advice"),
        "details": [voice.say(key) for key in (("ending",) if series else ("date", "mix", "ending"))],
        "totals": [voice.say(key) for key in (("points", "place") if series else ("games", "wins"))],
        "pages": [numbers[at : at + _MOST_GAMES] for at in range(0, len(numbers), _MOST_GAMES)],
        "rules": [entry["text"] for entry in series["entries"]] if series else [],
        "rows": min(max(max(variant.players), 0 if series else _FEWEST_ROWS), _MOST_ROWS),
        "endings": [
            voice.text(variant.endings[id].name, f"endings.{id}.name")
            for id in endings_in_play(variant, voice.in_play)
        ],
    }
    return Chapter("scores", data, Room("on the score sheet"))


def _games(variant: Variant, counts: list[int]) -> int:
    """The most that a series lasts, up to five pages of them; 0 if that is open."""
    lengths = (fold(variant.series.games, setup_facts(variant, players, None)) for players in counts)
    return min(max(it if isinstance(it, int) else 0 for it in lengths), 5 * _MOST_GAMES)
