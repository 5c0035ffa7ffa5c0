"""What playing or testing a design needs of it, and the games that it keeps as examples."""

from __future__ import annotations

from mafiacfg.base.errors import UsageError
from mafiacfg.base.resources import VARIANTS
from mafiacfg.editing.draft import Draft, free_id
from mafiacfg.engine import Game


def target_of(draft: Draft) -> str:
    """The design's file; or the game of the gallery that it stands for, if it changes nothing of that."""
    layer = draft.loaded.layer
    is_changed = any(len(path) > 1 and path[0] != "examples" for path in layer.changes)
    if is_changed or len(layer.parents) != 1 or not layer.parents[0].path.is_relative_to(VARIANTS):
        return draft.name
    return layer.parents[0].path.stem


def house_pieces(draft: Draft) -> list[str]:
    """Those that the published game lacks, the design's own first."""
    variant, house = draft.playable, draft.playable.additions.house
    inherited = (id for id in variant.mix_pieces if ".".join(map(str, variant.path_of(id))) in house)
    return [
        id for id in dict.fromkeys([*reversed(draft.loaded.new_pieces), *inherited]) if variant.box.get(id)
    ]


def with_example(draft: Draft, game: Game) -> Draft:
    if not (outcome := game.outcome):
        raise UsageError("The game is not over yet.")
    variant, record = draft.playable, game.record()
    del record["variant"]
    if "mix" in record:
        kept = {*variant.table.get(record["players"], {}), *variant.extras}
        record["mix"] = {id: count for id, count in record["mix"].items() if count or id in kept}
    example = {**record, "ending": outcome.ending, "winners": list(outcome.winners)}
    examples = draft.value(("examples",), {})
    if example in examples.values():
        raise UsageError("The design has this game as an example already.")
    return draft.set(("examples", free_id(outcome.ending, examples, "game")), example)
