"""What playing or testing a design needs of it, and the games that it keeps as examples."""

from __future__ import annotations

from mafiacfg.base.errors import UsageError
from mafiacfg.base.resources import VARIANTS
from mafiacfg.editing.draft import Draft, free_id
from mafiacfg.engine import Game
from mafiacfg.engine.records.examples import Failure, failed_examples


def target_of(draft: Draft) -> str:
    """The design's file; or the game of the gallery that it stands for, if it changes nothing of that."""
    layer = draft.loaded.layer
    is_changed = any(len(path) > 1 and path[0] != "examples" for path in layer.changes)
    if is_changed or len(layer.parents) != 1 or not layer.parents[0].path.is_relative_to(VARIANTS):
        return draft.name
    return draft.name_for(layer.parents[0].path.stem)


def house_pieces(draft: Draft) -> list[str]:
    """Those that the published game lacks, the design's own first."""
    variant, house = draft.playable, draft.playable.additions.house
    inherited = (id for id in variant.mix_pieces if ".".join(map(str, variant.path_of(id))) in house)
    return [
        id for id in dict.fromkeys([*reversed(draft.loaded.new_pieces), *inherited]) if variant.box.get(id)
    ]


def changed_examples(draft: Draft) -> dict[str, Failure]:
    """By id, the examples that no longer go as they say."""
    if not any(found.code == "example-failed" for found in draft.diagnostics):
        return {}
    failures = (it for it in failed_examples(draft.playable) if it.finding.severity == "error")
    return {str(failure.finding.spots[0].path[1]): failure for failure in failures}


def with_example(draft: Draft, game: Game, id: str | None = None) -> Draft:
    """The game takes the place of the example `id`, or of one with the same moves and another result."""
    if not (outcome := game.outcome):
        raise UsageError("The game is not over yet.")
    if not outcome.winners:
        raise UsageError("Nobody wins this game, so it shows a hole in the rules. Mend that first.")
    variant, record = draft.playable, game.record()
    examples = draft.value(("examples",), {})
    result = {"ending": outcome.ending, "winners": [*outcome.winners]}
    games = {id: it.game for id, it in changed_examples(draft).items() if it.game}
    alike = (id for id, other in games.items() if other.record() == record)
    if (id := id if id in games else next(alike, None)) is not None:
        for key, value in {"moves": record["moves"], **result, "bad_move": None}.items():
            draft = draft.set(("examples", id, key), value)
        return draft
    del record["variant"]
    if "mix" in record:
        kept = {*variant.table.get(record["players"], {}), *variant.extras}
        record["mix"] = {id: count for id, count in record["mix"].items() if count or id in kept}
    if record | result in examples.values():
        raise UsageError("The design has this game as an example already.")
    return draft.set(("examples", free_id(outcome.ending, examples, "game")), record | result)
