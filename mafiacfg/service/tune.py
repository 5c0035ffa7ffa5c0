"""All that `tune` does: a mix for each number of players, and a variant with those as its table."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from mafiacfg.analysis.balance import SWEEP
from mafiacfg.analysis.balance.arena import Arena
from mafiacfg.analysis.balance.comparison import require_games
from mafiacfg.analysis.balance.matchup import Start, starting_point
from mafiacfg.analysis.tune import Proposal, Tuner
from mafiacfg.base.errors import SetupError
from mafiacfg.base.fields import ENGLISH
from mafiacfg.base.progress import Progress
from mafiacfg.compiler import Loader, Workspace
from mafiacfg.i18n.catalogue import Catalogue, languages
from mafiacfg.mixes import choose_mix, judge, parse_mix, require_mixes
from mafiacfg.model.variant import Variant
from mafiacfg.service.importing import credits_of
from mafiacfg.service.new import reference_to
from mafiacfg.syntax.yaml_writer import write_yaml

_LONGEST_ID = 56


@dataclass(frozen=True)
class Tuning:
    variant: Variant
    rows: tuple[Proposal, ...]
    notes: tuple[str, ...]
    seed: int
    heading: dict[str, Any]  # of the variant that is to hold the rows

    def to_json(self) -> dict[str, Any]:
        rows = [row.to_json() for row in self.rows]
        return {"variant": self.variant.id, "seed": self.seed, "rows": rows, "notes": list(self.notes)}

    def to_yaml(self) -> str:
        """A variant that extends the tuned one. It drops any `expect` that the new table makes wrong."""
        table = {
            row.players: {id: n for id, n in row.mix.items() if n or id in self.variant.extras}
            for row in self.rows
        }
        tuned = replace(self.variant, table={**self.variant.table, **table})
        mixes = {
            id: {
                **({"name": dict(named.name)} if named.name else {}),
                "players": named.players,
                "mix": dict(named.mix),
            }
            for id, named in tuned.mixes.items()
            if named.expect and judge(tuned, named.players, named.mix).verdict != named.expect
        }
        rows = {str(players): row for players, row in table.items()}
        return write_yaml({**self.heading, "table": rows, **({"mixes": mixes} if mixes else {})})


def tune(
    variant: str | Path,
    players: int | Sequence[int] = (),
    *,
    with_pieces: str | Sequence[str] = (),
    output: Path | str | None = None,
    games: int | None = None,
    seed: int = 0,
    jobs: int = 1,
    progress: Progress | None = None,
    on_loaded: Callable[[], object] = list,
    workspace: Workspace | None = None,
) -> Tuning:
    """For these numbers of players, or for all. The YAML fits the place `output`; nothing is written.

    `on_loaded` is called once all files are read, before the first game.
    """
    require_games(games)
    workspace = workspace or Workspace()
    loader = Loader(workspace=workspace)
    loaded = loader.load(variant)
    tuned = loaded.require()
    on_loaded()
    tuned.require_game()
    require_mixes(tuned)
    pieces = parse_mix(tuned.names, with_pieces if isinstance(with_pieces, str) else ", ".join(with_pieces))
    counts = [players] if isinstance(players, int) else players or tuned.players
    starts: dict[int, Start] = {}
    notes = []
    for count in sorted({choose_mix(tuned, count, None)[0] for count in counts}):
        try:
            starts[count] = starting_point(loader, loaded, count, pieces)
            notes += [f"For {count} players: {note}" for note in starts[count].notes]
        except SetupError as error:
            notes.append(f"{count} players keep their row. {error}")
            refusal = error
    if not starts:
        raise refusal
    variants = [tuned, *(start.parent.variant for start in starts.values())]
    with Arena(variants, SWEEP, jobs, progress or Progress()) as arena:
        rows = tuple(
            Tuner(arena, count, start.side, start.wanted, start.parent, seed).propose(games)
            for count, start in starts.items()
        )
    worded = {code: code if code in languages() else ENGLISH for code in tuned.name}
    names = {code: Catalogue(worded[code], "mixes").say("tuned", name=it) for code, it in tuned.name.items()}
    own = loaded.layer.language or ENGLISH
    name = names[own] if [*names] == [own] else names
    parent = reference_to(loaded, Path(output or "tuned.yaml"), workspace)
    heading = {"mafiacfg": 1, "id": f"{tuned.id[:_LONGEST_ID]}_tuned", "name": name, **credits_of(loaded)}
    return Tuning(tuned, rows, tuple(notes), seed, heading | {"extends": parent})
