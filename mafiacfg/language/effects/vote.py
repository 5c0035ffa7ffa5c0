"""The vote."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from mafiacfg.language.code import Code
from mafiacfg.language.effect import Kind, Problem, TypeOf, argument
from mafiacfg.language.effects.picks import ABOUT_FROM, ABOUT_TO, FROM, Pick
from mafiacfg.language.log import Facts, entry_kind
from mafiacfg.language.parts import parts
from mafiacfg.language.players import PUBLIC, readable, seat_of
from mafiacfg.language.state import State
from mafiacfg.language.trees import BLANKS, NOBODY, Tree, Type

VOTED = entry_kind("voted", "result tally", "The result, and each move's weight unless the vote is secret.")

Ballot = tuple[int, str, int]  # a voter, his move and its weight


class Vote(Pick):
    """Players vote in seat order, and this memory gets the value with the most votes."""

    slot: Tree = argument("vote", Kind.SLOT)
    by: Tree = argument("by", Type.PLAYERS, "Who votes.", default=("suspects",))
    candidates: Tree | None = argument("from", FROM, ABOUT_FROM, default=None)
    highest: Tree | None = argument("to", Type.NUMBER, ABOUT_TO, default=None)
    weight: Tree = argument("weight", Type.NUMBER, "The votes that `it` has.", default=1, binds_it=True)
    tie: Tree | None = argument("tie", (), "The result of a tie. Left out: no, nobody or 0.", default=None)
    majority: Tree | None = argument("majority", Kind.SLOT, "Gets those who voted for it.", default=None)
    move: str = argument("move", Kind.MOVE, "The word of the move.", default="vote")
    secret: bool = argument("secret", Kind.FLAG, "Only the voters learn anything: the result.", default=False)
    tie_by: Tree | None = argument("tie_by", Type.PLAYER, "Who picks among the tied.", default=None, format=3)

    format, reads, writes, asks, seen_by = 2, parts(), parts(), True, "everyone"
    label = "Hold a vote"

    @property
    def weighted_by(self) -> Tree:
        return self.weight

    @property
    def told(self) -> tuple[Tree, ...]:
        return (*super().told, *(filter(None, (self.by, self.tie_by)) if self.secret else ()))

    def problems(self, type_of: TypeOf) -> Iterator[Problem]:
        yield from super().problems(type_of)
        if self.tie is not None and not type_of(self.tie).fits(held := type_of(self.slot)):
            yield Problem("tie", f"This needs {held.phrase}, not {type_of(self.tie).phrase}.")
        if self.majority is not None and type_of(self.majority) is not Type.PLAYERS:
            yield Problem("majority", "This must hold a group.", "Give the memory `[]` to start with.")

    def lay_out(self, code: Code) -> None:
        offer, weight, held = self.offer(code), code.value(self.weight), code.type_of(self.slot)
        voters, write = code.value(self.by), code.writer(self.slot)
        tie = None if self.tie is None else code.value(self.tie)
        tie_by = code.value(self.tie_by or NOBODY)
        write_majority = None if self.majority is None else code.writer(self.majority)

        def answer(state: State, move: str) -> int:
            state.ballots += ((state.it, move, max(weight(state), 0)),)
            return next_voter

        ask = code.question("vote", answer, self.move, held, self)

        def ballot(state: State) -> int:
            voter, outer = state.it, state.stack[-1][-1]
            state.it = outer  # `from` may speak of the `it` of a loop around the vote
            moves, state.it = offer(state), voter
            if len(moves) < 2:
                return answer(state, next(iter(moves))) if moves else next_voter
            witnesses = voter if self.secret else PUBLIC
            return ask(state, seat_of(voter), {move: move for move in moves}, witnesses, witnesses)

        def count(state: State) -> int:
            moves, tally = offer(state), tally_of(state.ballots)
            if won := leader(tally):
                return settle(state, moves[won])
            if not (moves and (chooser := tie_by(state))):
                return settle(state, tie(state) if tie else BLANKS.get(held))
            most = max(tally.values(), default=0)
            tied = {move: value for move, value in moves.items() if tally.get(move, 0) == most}
            if len(tied) == 1:
                return settle(state, *tied.values())
            witnesses = chooser if self.secret else PUBLIC
            return ask_chooser(state, seat_of(chooser), tied, witnesses, witnesses)

        def settle(state: State, result: Any) -> int:
            ballots, state.ballots, moves = state.ballots, (), offer(state)
            tally = tally_of(ballots)
            witnesses, shown = (voters(state), {}) if self.secret else (PUBLIC, tally)
            state.log.append((witnesses, VOTED, readable(result, held), Facts(sorted(shown.items()))))
            if not write(state, result):
                code.found_nobody(state, self)
            if write_majority:
                write_majority(state, sum(voter for voter, move, _ in ballots if moves[move] == result))
            return following

        if self.tie_by:
            ask_chooser = code.question("choose", settle, self.move, held, self)
        with code.for_each(voters):
            code.add(ballot)
            next_voter = code.here
        following = code.following
        code.add(count)


def tally_of(ballots: Iterable[Ballot]) -> dict[str, int]:
    tally: dict[str, int] = {}
    for _, move, weight in ballots:
        tally[move] = tally.get(move, 0) + weight
    return tally


def leader(tally: Mapping[str, int]) -> str | None:
    """The one move with the most votes, if there is one."""
    most = max(tally.values(), default=0)
    leaders = [move for move, votes in tally.items() if votes == most]
    return leaders[0] if most and len(leaders) == 1 else None
