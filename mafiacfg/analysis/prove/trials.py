"""What comes of running some rules on a copy of a position, and whether two such trials agree."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator
from itertools import islice, product
from typing import Any, NamedTuple

from mafiacfg.engine.machine import Machine
from mafiacfg.language.log import ENTRIES
from mafiacfg.language.parts import Part
from mafiacfg.language.state import Entry, State

_MOST_PLAYS = 256
_MOST_ANSWERS = 32  # in one play
# What says only where a trial has stopped.
_OF_THE_TRIAL = ("log", "decision", "stack", "acted", "me", "waiting", "victim", "target", "it")

Answers = Callable[
    [State, Hashable], Iterable[tuple[str, State]]
]  # to a question, each with what comes of it
Result = tuple[Any, ...]


class Play(NamedTuple):
    """One way through the choices of a trial."""

    answers: dict[Hashable, str]  # by the question, who was asked, and how many were put before
    fired: set[str]
    result: Result | None  # None if it was not followed to the end


def after(machine: Machine, state: State, move: str) -> State:
    """The position that a move leads to. Its log holds only what that move did."""
    decision, child = state.decision, state.copy()
    assert decision
    child.log = []
    machine.answer(child, decision, decision.moves[move])
    return child


def result_of(answers_to: Answers, state: State, choices: int) -> Result:
    """With what each answer leads to, for so many choices on."""
    if not (choices and (decision := state.decision)):
        return _left_behind(state, state.log)
    outcomes = {
        move: result_of(answers_to, child, choices - 1)
        for move, child in answers_to(state, ("choice", choices))
    }
    return "choice", decision.seat, set(decision.moves), _told(state.log), outcomes


def plays_from(answers_to: Answers, state: State) -> list[Play]:
    """If there are too many, one with no result stands for the rest."""
    plays = list(islice(_plays(answers_to, state, {}, state.log), _MOST_PLAYS + 1))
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


def _plays(
    answers_to: Answers, state: State, answers: dict[Hashable, str], log: list[Entry]
) -> Iterator[Play]:
    decision = state.decision
    if not decision or len(answers) == _MOST_ANSWERS:
        fired = {entry[2] for entry in log if entry[1] in ("rule", "idle")}
        yield Play(answers, fired, None if decision else _left_behind(state, log))
        return
    questions = ((decision.point, decision.seat, before) for before in range(_MOST_ANSWERS))
    question = next(question for question in questions if question not in answers)
    for move, child in answers_to(state, question):
        yield from _plays(answers_to, child, {**answers, question: move}, log + child.log)


def _left_behind(state: State, log: list[Entry]) -> Result:
    if state.over:
        return "over", state.ending, state.winners
    cancelled = any(ENTRIES[entry[1]].shows is Part.COURSE for entry in log)
    return "going on", cancelled, _told(log), state.frozen(without=_OF_THE_TRIAL)


def _told(log: list[Entry]) -> list[Entry]:
    return sorted((entry for entry in log if ENTRIES[entry[1]].shows is Part.KNOWLEDGE), key=repr)
