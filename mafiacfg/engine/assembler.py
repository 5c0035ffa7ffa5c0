"""The `Code` of a whole variant: it can also work out trees, and ask for moves."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from mafiacfg.base.frozen import Frozen
from mafiacfg.engine.evaluation import compile_tree
from mafiacfg.engine.takes import Take, Takes
from mafiacfg.language.changes import Changes
from mafiacfg.language.code import Answer, Code, Instruction as Instruction
from mafiacfg.language.effect import Effect
from mafiacfg.language.players import PUBLIC
from mafiacfg.language.state import Decision, State
from mafiacfg.language.trees import Tree, Type
from mafiacfg.language.vocabulary import WORDS
from mafiacfg.language.word import Getter, Word
from mafiacfg.model.rules import Rule
from mafiacfg.model.variant import Variant

STOP = -1
_new = tuple.__new__


class Point(Frozen):
    """One place where the game can wait for a move."""

    kind: str
    answer: Answer
    word: str  # of its moves, where a rule chose that
    type: Type | None  # of what those name
    rule: Rule | None
    effect: Effect | None
    remark: tuple[str, ...]  # ends the entry of a move that names no player, so that `pick 3` is clear


class Assembler(Code):
    variant: Variant
    words: Mapping[str, Word] = WORDS

    def __init__(self, variant: Variant, events: Iterable[str]) -> None:
        super().__init__(variant, Changes(variant, lambda tree: compile_tree(tree, variant)), events)
        self.points: list[Point] = []
        self.rule: Rule | None = None  # that is being laid out

    def value(self, tree: Tree) -> Getter:
        value, as_seen = compile_tree(tree, self.variant, self.words), self.changes.as_seen
        return (lambda state: value(as_seen(state, state.me))) if self.rule and self.rule.by_looks else value

    def takes(self) -> Callable[..., dict[str, Take]]:
        """Gives what lists the ways to take from a box."""
        return Takes(self.variant).of

    def question(
        self,
        kind: str,
        answer: Answer,
        word: str = "",
        type: Type | None = None,
        effect: Effect | None = None,
    ) -> Callable[..., int]:
        point = len(self.points)
        remark = (type.value,) if type and not type.fits(Type.PLAYERS) else ()
        self.points.append(Point(kind, answer, word, type, self.rule, effect, remark))

        def ask(
            state: State,
            seat: int,
            moves: Mapping[str, Any],
            see_move: int = PUBLIC,
            see_turn: int = PUBLIC,
            odds: tuple[int, ...] = (),
        ) -> int:
            if moves:  # made without `Decision(...)`, which takes twice as long
                state.decision = _new(Decision, (seat, kind, moves, point, see_move, odds))
            state.log.append((see_turn, "turn", seat, kind))
            return STOP

        return ask
