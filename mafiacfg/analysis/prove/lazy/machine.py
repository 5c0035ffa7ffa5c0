"""The watched machine, for a `LazyState`: it asks about no more players than it must, and guesses moves."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator
from dataclasses import replace
from functools import cache, partial
from operator import index
from typing import Any

from mafiacfg.analysis.prove.lazy.guesses import ROLES, STATUS, TAKES, VOTES, Detail, Impossible
from mafiacfg.analysis.prove.lazy.knowledge import believes_in
from mafiacfg.analysis.prove.lazy.members import a_member, anybody, asking_less, is_costly
from mafiacfg.analysis.prove.lazy.numbers import unknown
from mafiacfg.analysis.prove.lazy.state import UNNAMED, LazyState
from mafiacfg.analysis.prove.lazy.verdict import Verdict
from mafiacfg.analysis.prove.lazy.words import lazy_words, pins_read_by
from mafiacfg.analysis.prove.watch import WatchedMachine
from mafiacfg.engine.assembler import Assembler
from mafiacfg.engine.idle import MISLEAD, IdleAssembler, hidden_players
from mafiacfg.engine.machine import Trigger
from mafiacfg.engine.takes import Take
from mafiacfg.language.effect import Kind
from mafiacfg.language.effects import Effect, Pick, every_effect
from mafiacfg.language.parts import Part
from mafiacfg.language.players import seat_of, without_one
from mafiacfg.language.state import Decision, replaced
from mafiacfg.language.trees import ME, Tree, Type, conjuncts, nodes
from mafiacfg.language.vocabulary import WORDS
from mafiacfg.language.word import Getter
from mafiacfg.model.expressions import uses
from mafiacfg.model.rules import Rule
from mafiacfg.model.variant import DIAMOND, Variant

ALL = "*"  # in a take, for the diamonds that empty the box
OF_THE_DECK = ("deal", "draw", "spare")  # decisions whose answer nothing reads; see `_take`

_IS_TRYING = "is_trying"
_NAMES = (("accused",), ("victim",), ("taker",))  # no rule can change whom they mean while its event runs


class _LazyValues(Assembler):
    real: LazyMachine
    forgets_roles: bool
    repeated: set[Tree]

    def value(self, tree: Tree) -> Getter:
        return super().value(asking_less(tree, self.repeated) if self.forgets_roles else tree)

    def on_players(self, effect: Effect, who: Tree, act: Callable[[Any, int], None]) -> None:
        """One at a time where they may be many, so that the search can pause between them."""
        if effect.acts_on_each and is_costly(who) and self.type_of(who) is Type.PLAYERS:
            with self.for_each(self.group(effect, who)):
                self.step(lambda state: act(state, state.it))
        else:
            super().on_players(effect, who, act)

    def effects(self, effects: Iterable[Effect]) -> None:
        for effect in effects:
            start = self.here
            super().effects([self._with_one_to_pick(effect)])
            readers = every_effect([effect]) if effect.loops else [effect]
            names = {name for reader in readers for tree in reader.trees() for name in pins_read_by(tree)}
            self.real.reads.append(
                (start + 1 if effect.branches() and not effect.loops else self.here, names)
            )

    def _with_one_to_pick(self, effect: Effect) -> Effect:
        """Whoever is picked, it does not matter who else could have been."""
        if not (
            self.forgets_roles
            and isinstance(effect, Pick)
            and effect.picked == 1
            and effect.weighted_by is None
        ):
            return effect
        group = effect.candidates
        if not (group and self.type_of(group).fits(Type.PLAYERS)):
            return effect
        return replace(effect, candidates=self.one_to_pick(group))

    def one_to_pick(self, group: Tree) -> Tree:
        return ("if", (_IS_TRYING,), group, a_member(group)) if is_costly(group) else group

    def only_in_trials(self, fact: Getter) -> Getter:
        """What a player is told changes no game. It counts only when two orders of rules are compared."""
        return lambda state: fact(state) if self.real.is_trying else 0


class _LazyIdleAssembler(IdleAssembler, _LazyValues):
    def fact(self, tree: Tree) -> Getter:
        return self.only_in_trials(super().fact(tree))

    def decoy_table(self, state: Any) -> LazyState:
        table: LazyState = state.copy()
        table.shuffled, table.pins = hidden_players(state), {}
        return table


class LazyMachine(WatchedMachine, _LazyValues):
    """`judged` are the roles for which it must be known whether they win."""

    idle_assembler = _LazyIdleAssembler

    def __init__(self, variant: Variant, kept: Collection[Detail], judged: Collection[str]) -> None:
        self.words = {**lazy_words(kept), _IS_TRYING: WORDS["me"]._replace(run=lambda state: self.is_trying)}
        self.real, self._kept, self.forgets_roles = self, kept, ROLES not in kept
        self._knows_status = STATUS in kept
        firsts = Counter(
            (use.path[:2], node) for use in uses(variant) for node in nodes(use.tree) if node[0] == "first"
        )
        self.repeated = {node for (_, node), count in firsts.items() if count > 1}
        self.returns: dict[str, int] = {}  # where play goes on after each event that the engine causes
        self.between_turns: set[int] = set()  # where one holder's turn at a rule is over
        self.reads: list[tuple[int, set[Hashable]]] = []  # up to which address a step may read which pins
        self._firing: dict[int, int] = {}  # from the last steps of a rule's turn, the address of its effects
        self._brings_back = any(Part.OUT in effect.parts_undone() for effect in variant.every_effect())
        self.running: LazyState
        super().__init__(variant)
        self.changes.has_audience, self.pins_read_from = False, cache(self._pins_read_from)
        last = self.labels["last ending"]
        self.code[last] = Verdict(self, self.code[last], judged, self.forgets_roles).finish

    def fact(self, tree: Tree) -> Getter:
        return self.only_in_trials(super().fact(tree))

    def cause(self, event: str) -> None:
        super().cause(event)
        self.returns[event] = self.here

    def trigger(self, rule: Rule) -> Trigger:
        owner, trigger = rule.owner, super().trigger(rule)
        tests, can_be_idle = conjuncts(rule.condition), self.variant.can_be_idle
        named = [name for name in _NAMES if ("equal", name, ME) in tests or ("equal", ME, name) in tests]
        if any(Part.ACCUSED in effect.writes for effect in every_effect(rule.effects)):
            named = []  # it may change `accused` between the turns of two holders
        among = self.value(named[0] if named else ("everyone",))
        can_be_out = rule.even_when_out or self._brings_back

        def holders(state: Any, group: int = -1) -> int:
            group &= among(state) & (-1 if can_be_out or not self._knows_status else ~state.out)
            believers = state.those(believes_in, owner, group, (owner,)) if can_be_idle else 0
            found = int(state.holding(owner, group) | believers)
            return found if can_be_out else found & ~state.out

        return trigger._replace(holders=holders) if owner else trigger

    def to_pick_from(self, group: Tree) -> Getter:
        return self.value(group if self._knows_status else self.one_to_pick(group))

    def lay_out_turn(self, rule: Rule) -> None:
        """Holders are taken one at a time, so that the search can pause between them."""
        gather_at, find_at = self.here, self.here + 1
        holders: Any = self.triggers[rule.id].holders
        applies, accounts = self.triggers[rule.id].applies, (rule.owner, (rule.owner,))
        super().lay_out_turn(rule)
        find, past = self.code[find_at], self.here

        def fires_for(state: LazyState, player: int) -> bool:
            state.me = player
            return bool(holders(state, player) and applies(state))

        def gather(state: Any) -> int:
            if (
                not (self.forgets_roles and sum([state.known.stock.get(it, 0) for it in accounts]) == 1)
                or state.changed
            ):
                state.waiting = holders(state)
                return find_one(state)
            # There is one holder at most, and unless the rule applies to him it need not be known who he is.
            if not (member := anybody(state, fires_for)):
                return past
            state.waiting = member
            if (address := find_one(state)) == past and not member & state.out:
                raise Impossible
            return address

        def find_one(state: Any) -> int:
            if not (waiting := state.waiting):
                return past
            me = state.waiting = state.next_of(waiting)
            address = find(state)
            state.waiting = waiting ^ me
            return find_at if address == past and state.waiting else address

        def tidy(state: Any) -> int:
            state.me = state.waiting = state.target = state.it = 0
            return past + 1

        if holders:
            self.code[gather_at : find_at + 1] = gather, find_one
        self.add(tidy)
        self.between_turns |= {find_at, past + 1}
        self._firing |= dict.fromkeys(range(find_at + 1, past - 1), self.bodies[rule.id])

    def _pins_read_from(self, address: int) -> set[Hashable]:
        """By the rest of the rule or event that this address is in."""
        address = self._firing.get(address, address)
        starts = (*self.bodies.values(), *self._idle_bodies.values(), *self.entries.values(), self.here)
        end = min(start for start in starts if start > address)
        return {name for until, names in self.reads if address < until <= end for name in names}

    def can_show(self, state: Any, shows: Callable[[Any], object]) -> bool:
        """What the watch guesses must not multiply the game's own runs."""
        guesses = state.known.guesses

        def witness() -> list[Detail]:
            return [None, *guesses.details] if shows(state.copy()) else []

        details = guesses.guess(None, lambda: state.known.each_way(witness, until_true=True)[-1:] or [[]])
        guesses.details += details
        return bool(details)

    def one_of_each_kind(self, state: Any, group: int) -> Iterable[int]:
        return [players & -players for players in state.known.split(group)]

    def answers_to(self, state: Any, question: Hashable) -> Iterator[tuple[str, Any]]:
        child = state.copy()
        moves, address = self.move(child, state.decision, question)
        self.run(child, address)
        yield moves[0], child

    def takes(self) -> Callable[..., dict[str, Take]]:
        """One diamond stands for any number, and an unnamed token for each that it can be."""
        takes = super().takes()

        def lazily(box: tuple[str, ...], fewest: int, most: int, *more: Any) -> dict[str, Take]:
            if UNNAMED in box:
                box = tuple(sorted([*(id for id in box if id != UNNAMED), *self.running.unaccounted()]))
            amounts = (index(fewest), index(most)) if TAKES in self._kept else (1, int(most >= fewest))
            return takes(box, *amounts, *more)

        return lazily

    def move(
        self, state: LazyState, decision: Decision, question: Hashable = None
    ) -> tuple[tuple[str, ...], int]:
        """Guess one, and give it as a real game would have it, with the address to go on from.

        A `question` that comes up in both of two trials gets the same answer, if it can.
        """
        point, known, moves = self.points[decision.point], state.known, decision.moves
        groups = point.type in (Type.PLAYER, Type.PLAYERS)

        def named(move: str) -> int:
            return sum([1 << int(word) for word in move.split()[1:]]) if groups else 0

        def distinct() -> list[str]:
            kinds: dict[Hashable, str] = {}
            for move in moves:
                group = named(move)
                kinds.setdefault(
                    tuple([(group & each).bit_count() for each in known.alike]) if group else move, move
                )
            return list(kinds.values())

        is_moot = decision.kind in OF_THE_DECK or (point.word == MISLEAD and not point.effect)
        question, guess = question or known.new_name(), partial(known.guesses.guess, None, distinct)
        if (move := next(iter(moves)) if is_moot else known.once(("move", question), guess)) not in moves:
            move = guess()
        known.split(named(move))
        if decision.kind == "take":
            made, share = self._take(state, move, moves[move])
            return made, point.answer(state, share)
        voters, address = state.it | state.waiting, point.answer(state, moves[move])
        if decision.kind != "vote" or VOTES in self._kept:
            return () if decision.kind in OF_THE_DECK else (move,), address
        # The whole vote at once: this move wins, or none does, and any of the voters may have been for it.
        wins = known.once(("wins", question), lambda: known.guesses.guess(VOTES, lambda: (1, 0)))
        notes_who = point.effect and point.effect.values_of(Kind.SLOT)[1:]
        state.ballots = ((known.some_of(state.everyone, VOTES) if notes_who else 0, move, wins),)
        state.waiting = 0
        cast = [move] if wins else [move, next(other for other in moves if other != move)]
        return tuple((cast * voters.bit_count())[: voters.bit_count()]), address

    def _take(self, state: LazyState, move: str, share: Take) -> tuple[tuple[str, ...], Take]:
        known, deck, box, dealt = state.known, self.variant.deck, state.box, []
        if share.place == "box" and share.token in state.unnamed and share.token not in box:
            box, state.drawn = (*without_one(box, UNNAMED), share.token), (*state.drawn, share.token)
        state.box = box
        if deck:  # his card is dealt only now
            cards = {role: card for card, role in deck.items()}
            role = known.guesses.guess(None, lambda: [id for id in cards if known.room_for(id) > 0])
            state.cards, state.drawn = replaced(state.cards, seat_of(state.taker), cards[role]), (role,)
            dealt.append(f"card {role}")
        if share.diamonds > 0 and TAKES not in self._kept:
            taken, left = (unknown(known, TAKES, 1, self.variant.box[DIAMOND]) for _ in range(2))
            if known.guesses.guess(TAKES, lambda: (False, True)):
                left, move = 0, " ".join(ALL if word == "1" else word for word in move.split())
            state.box_diamonds, share = taken + left, share._replace(diamonds=taken)
        return (*dealt, move), share
