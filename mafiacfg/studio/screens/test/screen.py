"""Test: `prove`, `balance`, `tune` and `diff`, each as a job that runs while editing goes on."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace
from functools import partial

from mafiacfg.base.errors import EndlessRules, IllegalMove, SetupError, UsageError
from mafiacfg.base.fields import in_language
from mafiacfg.base.resources import VARIANTS
from mafiacfg.compiler import Loader
from mafiacfg.editing.draft import Draft
from mafiacfg.editing.meetings import with_ruling
from mafiacfg.editing.playtesting import house_pieces, target_of
from mafiacfg.editing.setups import with_row
from mafiacfg.engine import Engine
from mafiacfg.hosting.seating import Seating
from mafiacfg.mixes import whole_mix
from mafiacfg.model.variant import Mix
from mafiacfg.studio.problems import Json, in_words
from mafiacfg.studio.screen import Job, Screen, Visit, uploaded
from mafiacfg.studio.screens.play.screen import open_game
from mafiacfg.studio.screens.test import findings
from mafiacfg.studio.searching import BRIEF_SECONDS, Findings

screen = Screen()
screen.edit("add_ruling", with_ruling, "The ruling is added. It is printed whenever its pieces are in play.")


@screen.view
def show(visit: Visit) -> str:
    draft, variant = visit.draft, visit.draft.playable
    variant.require_game()
    rows = variant.table.values()
    optional = [id for id in variant.counted_pieces if variant.box[id] and not all(it.get(id) for it in rows)]
    forebears = _forebears(draft)
    return visit.render(
        "test/test.html.j2",
        variant=variant,
        players=Seating().count(variant),
        pieces=[(id, variant.name_of(id)) for id in dict.fromkeys([*house_pieces(draft), *optional])],
        usual_piece=optional[-1] if optional and not forebears else "",  # else nothing would be new
        forebears=forebears,
        plain=partial(in_words, draft),
        is_stale=partial(_is_stale, draft),
        search=Findings(visit),
        house=house_pieces(draft),
        rows={count: whole_mix(variant, count, row) for count, row in variant.table.items()},
    )


def _is_stale(draft: Draft, test: str, run: Job) -> bool:
    return run.fingerprint != draft.fingerprint and run.result.get("basis") != findings.basis_of(test, draft)


def _forebears(draft: Draft) -> list[tuple[str, str]]:
    """The whole games that the design builds on, the nearest first: what to load, and its name."""
    loader, games = Loader(workspace=draft.workspace), []
    for layer in reversed(loader.load(target_of(draft)).layer.lineage[:-1]):
        if (variant := loader.load(layer.path).variant) and not variant.fragment:
            is_built_in = layer.path.is_relative_to(VARIANTS)
            target = draft.name_for(layer.path.stem) if is_built_in else str(layer.path)
            games.append((target, in_language(variant.name)))
    return games


@screen.task
def prove(visit: Visit, players: int | None = None, seconds: float = 10) -> Json:
    from mafiacfg.service.prove import prove_variant

    draft, result = visit.draft, {}
    loaded, known = Loader(workspace=draft.workspace).load(target_of(draft)), Findings(visit).games
    for budget in sorted({min(BRIEF_SECONDS, seconds), seconds}):  # a cancel leaves the brief one's result
        proof = prove_variant(loaded, players, budget=budget, known=known, progress=visit.progress())
        visit.so_far(result := findings.of_proof(draft, proof))
        if proof.complete:
            break
    return result


@screen.task
def balance(visit: Visit, players: int, piece: str = "", against: str = "", games: int | None = None) -> Json:
    from mafiacfg.service.balance import compare_balance

    draft = visit.draft
    basis = {"basis": findings.basis_of("balance", draft)}
    report = compare_balance(
        target_of(draft),
        players,
        with_pieces=[piece] if piece else (),
        against=against or None,
        each=not piece and len(house_pieces(draft)) > 1,
        games=games,
        workspace=draft.workspace,
        progress=visit.progress(),
        on_figures=lambda so_far: visit.so_far(findings.of_balance(so_far) | basis),
    )
    return findings.of_balance(report) | basis


@screen.task
def balance_report(visit: Visit, age: int = 0) -> None:
    visit.download(f"{visit.draft.playable.id}-balance.html", visit.runs("test.balance")[age].result["page"])


@screen.task
def tune(visit: Visit, players: int | None = None, piece: str = "", games: int | None = None) -> Json:
    """One number of players at a time, so that a cancel leaves those that are done."""
    from mafiacfg.service.tune import tune

    draft = visit.draft
    tuned = partial(tune, target_of(draft), with_pieces=piece, games=games, workspace=draft.workspace)
    result: Json = {"rows": [], "notes": [], "basis": findings.basis_of("tune", draft)}
    for count in [players] if players else draft.playable.players:
        try:
            tuning = tuned(count, progress=visit.progress())
        except SetupError as error:
            result["notes"].append(f"{count} players keep their row. {error}")
        else:
            result["rows"] += map(findings.of_proposal, tuning.rows)
            result["notes"] += tuning.notes
        visit.so_far(result)
    return result


@screen.action
def apply(visit: Visit, rows: list[tuple[int, Mix]]) -> None:
    for players, mix in rows:
        visit.draft = with_row(visit.draft, players, mix)
    visit.say("The table is changed. Setups shows it.")


@screen.task
def diff(visit: Visit, against: str = "", value: dict[str, str] | None = None) -> Json:
    """`value` is an uploaded file, which takes the place of `against`."""
    from mafiacfg.service.diff import diff_variants

    draft, workspace = visit.draft, visit.draft.workspace
    if value:
        name, content = uploaded(value)
        against = f"earlier {name}"
        workspace = workspace.overlaid({against: content})
    found = diff_variants(against, draft.name, workspace=workspace)
    # Every design has another name and other examples than the game that it builds on.
    changes = tuple(change for change in found.changes if value or change.section != "about")
    return findings.of_diff(replace(found, changes=changes))


@screen.action
def watch(visit: Visit, game: Json, message: str, path: list[str | int]) -> None:
    try:
        played = Engine(visit.draft.playable).resume(game)
    except (IllegalMove, SetupError) as error:
        raise UsageError(f"The rules no longer allow this game. {error}") from None
    with suppress(EndlessRules):
        played.decline_offers()
    open_game(visit, played, message, path)
