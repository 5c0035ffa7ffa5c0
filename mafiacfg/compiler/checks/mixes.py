"""Whether named mixes get the verdicts that their author expects."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from mafiacfg.base.diagnostics import Finding, KeyPath, Severity, Spot
from mafiacfg.base.text import counted, quoted
from mafiacfg.compiler.checks.table import causes
from mafiacfg.compiler.removal import removal_of
from mafiacfg.mixes.conditions import stands_for
from mafiacfg.mixes.verdict import Judgement, judge
from mafiacfg.model.variant import JOKER, Mix, Variant

_REPAIRS_SOUGHT = 20


def named_mixes_as_expected(variant: Variant) -> Iterator[Finding]:
    """A named mix is legal, or has just the verdict that its `expect` says."""
    reported = 0
    for id, named in variant.mixes.items():
        path = ("mixes", id)
        judgement = _judged(variant, named.players, named.mix)
        if judgement and judgement.verdict != (named.expect or "standard"):
            reported += 1
            yield _surprise(variant, path, judgement, named.expect, with_repair=reported <= _REPAIRS_SOUGHT)
        guess = _judged(variant, named.players, named.repair) if named.repair else None
        if guess and guess.verdict == "illegal":
            message = f"The repair of `{id}` is illegal too. {guess.why(variant)}"
            yield Finding("illegal-mix", message, (Spot((*path, "repair")),))


def drop_illegal_mixes(
    variant: Variant, inherited: Sequence[str], is_own: Callable[[KeyPath], bool]
) -> tuple[Variant, list[Finding]]:
    """Inherited mixes that have become illegal go, with a note for each cause that the file has written.

    Those for a player count that is gone need none. The others take their new verdicts.
    """
    mixes = dict(variant.mixes)
    dropped: dict[Spot, list[str]] = {}
    known = _judgements(_basis(variant, inherited))

    def judged(players: int, mix: Mix) -> Judgement | None:
        if (key := (players, *mix.items())) not in known:
            known[key] = _judged(variant, players, mix)
        return known[key]

    for id in inherited:
        named = mixes[id]
        if named.players not in variant.table:
            del mixes[id]
            continue
        judgement = judged(named.players, named.mix)
        guess = judged(named.players, named.repair) if named.repair else judgement
        is_misprint = named.expect == "illegal" and guess and (not named.repair or guess.verdict != "illegal")
        if judgement and judgement.verdict != "illegal":
            expect = None if judgement.verdict == "standard" else judgement.verdict
            mixes[id] = replace(named, expect=expect, repair=None)
        elif not (judgement and is_misprint):
            del mixes[id]
            gone = (piece for piece in {**named.mix, **(named.repair or {})} if piece not in variant.pieces)
            spots = [spot for piece in gone for spot in removal_of(piece)]
            spots += [spot for each in (guess, judgement) if each for spot in _causes(variant, each)]
            cause = next((spot for spot in spots if is_own(spot.path)), Spot(("extends",)))
            dropped.setdefault(cause, []).append(id)
    return replace(variant, mixes=mixes), [_dropping(ids, cause) for cause, ids in dropped.items()]


def _basis(variant: Variant, mixes: Iterable[str]) -> str:
    """All that the verdicts on these named mixes depend on. Most children of one parent have the same."""
    named = {id for key in mixes for id in (*variant.mixes[key].mix, *(variant.mixes[key].repair or ()))}
    tokens = {id: variant.pieces[id].token for id in sorted(named & variant.pieces.keys())}
    pieces = [(stands_for(variant, id), id in variant.counted_pieces, token) for id, token in tokens.items()]
    owned = [variant.box.get(id or "") for id in (*tokens, *tokens.values(), *variant.extras, JOKER)]
    conditions = [(id, each.applies, each.require, each.otherwise) for id, each in variant.legality.items()]
    rest = variant.table, variant.drawn, variant.advised_jokers, variant.option_values, variant.extras
    return repr((pieces, owned, conditions, rest))


@lru_cache(maxsize=16)
def _judgements(basis: str) -> dict[object, Judgement | None]:
    return {}


def _dropping(ids: list[str], cause: Spot) -> Finding:
    subject = counted(len(ids), "inherited mix is", "inherited mixes are")
    message = f"{subject} illegal here and dropped: {quoted(ids)}."
    fix = f"To say that this is meant, remove {'them' if ids[1:] else 'it'}: `mixes: {{{ids[0]}: null}}`."
    return Finding("mix-dropped", message, (cause,), fix, "note")


def _judged(variant: Variant, players: int, mix: Mix) -> Judgement | None:
    """None for a mix with an unknown piece, which another check reports."""
    return judge(variant, players, mix) if all(id in variant.pieces for id in mix) else None


def _causes(variant: Variant, judgement: Judgement) -> list[Spot]:
    return [spot for reason in judgement.reasons for spot in causes(variant, reason)]


def _surprise(
    variant: Variant, path: KeyPath, judgement: Judgement, expect: str | None, *, with_repair: bool
) -> Finding:
    from mafiacfg.mixes.repair import repair, say_changes

    verdict, why = judgement.verdict, judgement.why(variant)
    spots = (Spot((*path, "mix")), *_causes(variant, judgement))
    if expect:
        message = f"The mix `{path[-1]}` is {verdict}, not {expect}. {why}".strip()
        return Finding("unexpected-verdict", message, (Spot((*path, "expect")), *spots))
    fix = f"If it is meant so, add `expect: {verdict}`."
    if verdict == "illegal" and with_repair and (repairs := repair(variant, judgement).fewest):
        fix = f"To make it legal, {say_changes(variant, judgement.mix, repairs[0])}."
    severity: Severity = "error" if verdict == "illegal" else "warning"
    code = "no-such-row" if judgement.players not in variant.table else f"{verdict}-mix"
    return Finding(code, f"The mix `{path[-1]}` is {verdict}. {why}", spots, fix, severity)
