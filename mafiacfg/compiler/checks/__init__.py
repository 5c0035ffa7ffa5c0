"""Checks of the model. Each is a plain function that yields findings at key paths."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from itertools import islice

from mafiacfg.base.diagnostics import Finding, KeyPath
from mafiacfg.compiler.checks import game, investigation, mixes, names, references, rules, series, table
from mafiacfg.model.variant import Variant

_MOST_OF_A_KIND = 100  # more than anyone mends at once, and each may search for a fix

# Without these the engine could not play at all, so a loaded `engine.json` is held to them too.
SOUNDNESS = (
    game.within_limits,
    game.whole_game,
    game.playable_deck,
    game.role_for_empty_hands,
    game.sound_path,
    references.known_pieces,
    references.known_teams,
    references.known_events_and_endings,
    investigation.accusations_in_their_time,
    names.distinct_ids,
    names.distinct_memory,
    names.free_move_words,
    rules.no_circular_replacement,
    rules.no_circular_cause,
    series.options_can_be_set,
)
DESIGN = (
    table.rows_fit_box,
    table.rows_are_legal,
    table.usual_totals,
    table.possible_stash,
    table.every_piece_has_a_place,
    table.every_role_has_a_card,
    mixes.named_mixes_as_expected,
    names.distinct_names,
    series.series_can_end,
    investigation.clock_matters,
    rules.secret_rules_choose_secretly,
)
# These reason from every rule and id, so they are for a variant with no other error.
LOGIC = (rules.settled_order, rules.no_role_by_alphabet, rules.accused_holders_can_be_caught)


def check_soundness(variant: Variant) -> Iterator[Finding]:
    return _first_of_each(check(variant) for check in SOUNDNESS)


def check_design(variant: Variant) -> Iterator[Finding]:
    return _first_of_each(check(variant) for check in DESIGN)


def check_logic(variant: Variant, is_own: Callable[[KeyPath], bool]) -> Iterator[Finding]:
    return _first_of_each([*(check(variant) for check in LOGIC), rules.every_step_can_act(variant, is_own)])


def _first_of_each(checks: Iterable[Iterator[Finding]]) -> Iterator[Finding]:
    return (finding for findings in checks for finding in islice(findings, _MOST_OF_A_KIND))
