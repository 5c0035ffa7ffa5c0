"""What comes of running some rules on a copy of a position, and whether two such trials agree."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from itertools import islice, product
from typing import Any, NamedTuple

from mafiacfg.analysis.prove.canonical import after
from mafiacfg.engine.state import Entry, State

_MOST_PLAYS = 256
_MOST_ANSWERS = 32  # in one play

Result = tuple[Any, ...]


class Play(NamedTuple):
    """One way through the choices of a trial."""

    answers: dict[Hashable, str]  # by the question, who was asked, and how many were put before
    fired: set[str]
    result: Result | None  # None if it was not followed to the end


def result_of(state: State, choices: int) -> Result:
    """With what each answer leads to, for so many choices on."""
    if not (choices and (decision := state.decision)):
        return _left_behind(state, state.log)
    outcomes = {move: result_of(after(state, move), choices - 1) for move in decision.moves}
    return "choice", decision.seat, _told(state.log), outcomes


def plays_from(state: State) -> list[Play]:
    """If there are too many, one with no result stands for the rest."""
    plays = list(islice(_plays(state, {}, state.log), _MOST_PLAYS + 1))
    return plays if len(plays) <= _MOST_PLAYS else [*plays[:-1], Play({}, set(), None)]


def agree(ours: list[Play], theirs: list[Play]) -> bool:
    """Whether the same results are open, and the same answers lead to one result in whatever order asked."""
    if all(play.result for play in ours + theirs):
        for some, others in ((ours, theirs), (theirs, ours)):
            results = [play.result for play in others]
            if any(play.result not in results for play in some):
                return False
    return all(
        one.result == other.result or not (one.result and other.result)
        for one, other in product(ours, theirs)
        if all(other.answers.get(question, move) == move for question, move in one.answers.items())
    )


def _plays(state: State, answers: dict[Hashable, str], log: list[Entry]) -> Iterator[Play]:
    decision = state.decision
    if not decision or len(answers) == _MOST_ANSWERS:
        fired = {entry[2] for entry in log if entry[1] == "rule"}
        yield Play(answers, fired, None if decision else _left_behind(state, log))
        return
    questions = ((decision.resume, decision.seat, before) for before in range(_MOST_ANSWERS))
    question = next(question for question in questions if question not in answers)
    for move in decision.moves:
        child = after(state, move)
        yield from _plays(child, {**answers, question: move}, log + child.log)


def _left_behind(state: State, log: list[Entry]) -> Result:
    if state.over:
        return "over", state.ending, state.winners
    players = state.roles, state.teams, state.items, state.diamonds, state.wealth, state.player_memory
    return "going on", _told(log), players, state.memory, state.out, state.revealed, state.boss, state.jokers


def _told(log: list[Entry]) -> list[Entry]:
    return sorted((entry for entry in log if entry[1] == "told"), key=repr)
