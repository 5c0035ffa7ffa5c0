"""A finished game as an example of the design, or as a result for `stats`."""

from __future__ import annotations

from datetime import date
from typing import Any

from mafiacfg.base.errors import UsageError
from mafiacfg.editing.draft import Draft, free_id
from mafiacfg.engine import Outcome
from mafiacfg.hosting.sitting import Sitting
from mafiacfg.studio.screens.play.seating import target_of


def with_example(draft: Draft, sitting: Sitting) -> Draft:
    outcome, record = _outcome(sitting), sitting.game.record()
    del record["variant"]
    if "mix" in record:
        usual = sitting.variant.table.get(record["players"], {})
        kept = {*usual, *sitting.variant.extras}
        record["mix"] = {id: count for id, count in record["mix"].items() if count or id in kept}
    example = {**record, "ending": outcome.ending, "winners": list(outcome.winners)}
    examples = draft.value(("examples",), {})
    if example in examples.values():
        raise UsageError("The design has this game as an example already.")
    return draft.set(("examples", free_id(outcome.ending, examples, "game")), example)


def result_of(draft: Draft, sitting: Sitting) -> dict[str, Any]:
    outcome, record, names = _outcome(sitting), sitting.game.record(), sitting.saved.names
    del record["moves"]
    return record | {
        "variant": target_of(draft),
        "players": names,
        "date": date.today().isoformat(),
        "ending": outcome.ending,
        "winners": list(outcome.winners),
        "roles": sitting.game.state.roles[: len(names)],
    }


def _outcome(sitting: Sitting) -> Outcome:
    if not (sitting.is_over and (outcome := sitting.game.outcome)):
        raise UsageError("The game is not over yet.")
    return outcome
