"""The acts by which people play one rule, derived from what its effects declare.

No act may show anybody more than the engine's views do, or give away whether a role was taken. A step for
which there is no such act needs the phone.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any

from mafiacfg.hosting.acts import (
    BEFOREHAND,
    CALLED,
    SIGNALLED,
    Act,
    Gesture,
    Hindrance,
    Need,
    Obstacle,
    Procedure,
)
from mafiacfg.hosting.keepers import (
    ACCUSED,
    BOSS,
    IT,
    SCATTERED,
    TAKER,
    Sight,
    can_wait,
    is_personal,
    late_memories,
    members,
    memories_in,
    owner_of,
    read_by,
)
from mafiacfg.language.effect import Effect, Kind, Transfer, every_effect
from mafiacfg.language.effects import Pick
from mafiacfg.language.parts import IN_SIGHT, Part
from mafiacfg.language.trees import EVERYONE, ME, NOBODY, Tree, Type, conjuncts, nodes, substituted
from mafiacfg.language.vocabulary import MEMORIES, is_all_in_play
from mafiacfg.model.expressions import uses
from mafiacfg.model.in_play import InPlay
from mafiacfg.model.rules import Rule
from mafiacfg.model.variant import Variant

_TARGET, _BOX, _BAG, _ASIDE = ("target",), ("box",), ("bag",), ("aside",)


class GameFacts:
    """What holds for all the rules of a game."""

    def __init__(self, variant: Variant, in_play: InPlay) -> None:
        self.variant, self.in_play, self.late = variant, in_play, late_memories(variant)
        courses = every_effect(step for steps in variant.events.values() for step in steps)
        self.shows_the_accused = any(ACCUSED in _revealed_by(step) for step in courses)
        self.before_he_shows = {id for step in variant.events.get("accusation", ()) for id in step.causes}
        self.bag_holds_only_tokens = not any(it.moved and it.moved.target == _BAG for it in in_play.effects)

    def is_shared(self, rule: Rule) -> bool:
        """Whether several players can have it."""
        variant, id = self.variant, rule.owner
        if id in (None, variant.theft.boss_role):
            return rule.holders is not None
        spares = variant.spares.get(str(id), 0)
        copies = variant.box.get(str(id), 0) + [*variant.deck.values()].count(id) + spares
        return copies != 1 or id in self.in_play.copied

    def is_read_elsewhere(self, memory: str, rule: Rule) -> bool:
        own = ("rules", self.variant.rules.index(rule)) if rule in self.variant.rules else rule.at
        elsewhere = (use.tree for use in uses(self.variant) if use.path[:2] != own and not use.is_slot)
        return memory in self.late or memory in memories_in([*elsewhere, rule.condition, rule.targets or 0])


class _Blocked(Exception):
    """Its argument is the obstacle."""


class Derivation:
    """Walks through one rule, with what is known at each step."""

    def __init__(self, table: GameFacts, rule: Rule, *, trusts_reveals: bool = True) -> None:
        self._table, self._variant, self._rule = table, table.variant, rule
        self._trusts_reveals = trusts_reveals  # a revealed player shows his true role
        self._acts: list[Act] = []
        self._step: Effect | None = None  # that is being played

    def procedure(self) -> Procedure:
        rule = self._rule
        try:
            if rule.may or rule.instead or not can_wait(rule.effects, self._table.late):
                self._play(rule.effects, self._opening())
        except _Blocked as blocked:
            plainest = filter(None, map(_beyond_people, every_effect(rule.effects)))
            return Procedure(rule.owner, rule, obstacle=next(plainest, blocked.args[0]))
        # A pick that nothing is done with at once is written down, or its maker could change his mind.
        is_used = any(act.gesture is Gesture.WAKE for act in self._acts)
        acts = (
            act._replace(gesture=Gesture.SLIP, who=EVERYONE, whose=act.who, private=())
            if act.gesture is Gesture.THINK and not is_used
            else act
            for act in self._acts
        )
        return Procedure(rule.owner, rule, tuple(acts))

    def _require(self, holds: object, hindrance: Hindrance = Hindrance.VALUE) -> None:
        if not holds:
            raise _Blocked(Obstacle(hindrance, self._step))

    def _add(self, sight: Sight, gesture: Gesture, who: Tree = EVERYONE, **more: Any) -> None:
        private = sight.private if who == sight.actor else ()
        self._acts.append(Act(gesture, who, step=self._step, private=private, cue=sight.cue)._replace(**more))

    def _opening(self) -> Sight:
        rule, table, variant = self._rule, self._table, self._variant
        context, tests = rule.contexts(variant.events)["condition"], conjuncts(rule.condition)
        actor = ME if "me" in context else TAKER if "theft" in context and not rule.may else BOSS
        pairs = [test[1:] for test in tests if isinstance(test, tuple) and test[0] == "equal"]
        aliases = {actor, *(side for pair in pairs if actor in pair for side in pair)}
        sight = Sight(variant, actor, frozenset(aliases), "theft" in context, {})
        # The events that a variant declares follow from an accusation.
        is_late = table.shows_the_accused and variant.engine_events.keys().isdisjoint(rule.events)
        if is_late and self._trusts_reveals and not (rule.instead and table.before_he_shows & {*rule.events}):
            sight = sight._replace(shown=frozenset([ACCUSED]))
        if rule.holders and sight.keepers(rule.holders):
            tests.insert(0, ("among", ME, rule.holders))
            sight = sight.knowing([ME], ME)
        elif rule.owner not in (None, variant.theft.boss_role) and BOSS not in aliases:
            sight = sight if ACCUSED in aliases and (is_late or rule.instead) else sight.knowing([ME], ME)
        if not rule.may:
            sight = self._entered(tests, rule.effects, sight, is_seen=rule.instead)
            return self._signalled(sight) if rule.instead and not sight.is_open else sight
        sight = self._entered(tests, (), sight)
        self._require(sight.knows(actor, rule.targets or 0))
        if not rule.secret:
            self._add(sight, Gesture.CALL, actor)
            return sight.knowing([ME])._replace(private=(), cue=(*sight.cue, CALLED))
        self._add(sight, Gesture.THINK, actor)
        sight = sight.knowing([_TARGET], actor)._replace(private=(*sight.private, CALLED))
        return self._signalled(sight) if rule.instead else sight

    def _entered(
        self, tests: Sequence[Tree], steps: Sequence[Effect], sight: Sight, *, is_seen: bool = False
    ) -> Sight:
        """For steps that are taken only if the tests hold. Whoever knows that says so, if it shows anyway."""
        is_seen = is_seen or any(map(_is_seen, steps))
        public = [test for test in tests if not sight.keepers(test)]
        if not sight.knows(sight.actor, *tests):
            keeper, *others = sight.keepers(*tests)
            is_plain = not (others or keeper == SCATTERED or sight.keepers(keeper))
            self._require(is_plain and is_seen and sight.is_open, Hindrance.CONDITION)
            self._add(sight, Gesture.SAY, keeper, what=("and", *tests) if tests[1:] else tests[0])
            sight, public = sight.knowing(tests), list(tests)
        private = (*sight.private, *(test for test in tests if test not in public))
        sight = sight._replace(cue=(*sight.cue, *public), private=private)
        is_named = not sight.keepers(sight.actor)
        if (is_named and is_seen) or _all_end(steps) or any(_shows_actor(step, sight) for step in steps):
            cue = (*sight.cue, *private, *([] if is_named else [CALLED]))
            return sight.knowing([ME])._replace(private=(), cue=cue)
        return sight

    def _play(self, steps: Sequence[Effect], sight: Sight) -> None:
        for at, step in enumerate(steps):
            self._step, later = step, every_effect([*steps[at + 1 :], *sum(step.branches(), ())])
            if sight.is_open and _all_end(steps[at:]) and not any(it.asks for it in later):
                self._add(sight, Gesture.OPENLY, sight.actor)  # the game is over, and so are its secrets
            elif not can_wait([step], self._table.late):
                sight = self._played(step, sight)

    def _played(self, step: Effect, sight: Sight) -> Sight:
        self._require(not _beyond_people(step))
        if step.branches():
            self._branch(step, sight)
        elif step.values_of(Kind.FACTS):
            for fact in step.told_facts.values():
                self._tell(sight.named(step.acts_on or EVERYONE), fact, sight)
        elif _is_seen(step):
            return self._openly(step, sight)
        elif not step.is_secret:
            self._require(step.written is not None, Hindrance.UNKNOWN)
            self._note(step, sight)
        elif step.moved or step.swapped:
            self._move(step, sight)
        else:
            self._require(isinstance(step, Pick) and step.weighted_by is None, Hindrance.UNKNOWN)
            return self._pick(step, sight)
        return sight

    def _branch(self, step: Effect, sight: Sight) -> None:
        before, (tree, *more) = len(self._acts), step.trees()
        if step.loops:
            self._require(not sight.keepers(tree))
            self._play(step.branches()[0], sight)
            inner = self._acts[before:]
            self._require(
                all(act.gesture in (Gesture.OPENLY, Gesture.SLIP) for act in inner), Hindrance.UNKNOWN
            )
            self._acts[before:] = [
                act._replace(who=tree, whose=tree, step=step) if act.who == IT else act for act in inner
            ]
        else:
            self._require(not more and len(step.branches()) == 2, Hindrance.UNKNOWN)
            is_seen = any(_is_seen(inner) for branch in step.branches() for inner in branch)
            for tests, branch in zip(
                (conjuncts(tree), conjuncts(("not", tree))), step.branches(), strict=True
            ):
                if branch:
                    self._step = step
                    self._play(branch, self._entered(tests, branch, sight, is_seen=is_seen))
        if sight.is_open and Procedure(None, None, tuple(self._acts[before:])).need is Need.NOTHING:
            self._acts[before:] = [act for act in self._acts[before:] if act.gesture is Gesture.SAY]
            self._add(sight, Gesture.OPENLY, sight.actor, step=step)

    def _openly(self, step: Effect, sight: Sight) -> Sight:
        self._require(not step.told or step.only_moves or isinstance(step, Pick), Hindrance.UNKNOWN)
        trees = [tree for tree in read_by(step) if sight.keepers(tree)]
        if not sight.is_open:
            # The coin must show no more than the step, so the step must be sure to show.
            whom = step.acts_on if step.acts_on in trees else None
            is_sure = step.stops or step.causes or not step.acts_on or Part.PROTECTION in step.writes
            self._require(is_sure and not is_personal(("", *(it for it in read_by(step) if it != whom))))
            self._require(not whom or (sight.knows(sight.actor, whom) and self._is_in_play(whom)))
            sight = self._signalled(sight, whom or NOBODY)
        for tree in trees:
            keepers = sight.keepers(tree)
            owns_up = tree == step.acts_on and not step.branches() and sight.each_knows(tree)
            is_said = len(keepers) == 1 and SCATTERED not in keepers and not sight.keepers(*keepers)
            self._require(not keepers or owns_up or (is_said and (not step.asks or keepers == {step.asked})))
        self._add(sight, Gesture.OPENLY, NOBODY if sight.keepers(sight.actor) else sight.actor)
        shown = sight.shown.union(_revealed_by(step) if self._trusts_reveals else ())
        return sight.knowing(step.values_of(Kind.SLOT))._replace(shown=shown)

    def _is_in_play(self, player: Tree) -> bool:
        picks = [step for step in every_effect(self._rule.effects) if player in step.values_of(Kind.SLOT)]
        group: Any = picks[0].bounds[0] if picks and isinstance(picks[0], Pick) else player
        return is_all_in_play(self._rule.targets if player == _TARGET else group)

    def _signalled(self, sight: Sight, whom: Tree = NOBODY) -> Sight:
        """All learn that the rule acts, but not whose it is."""
        self._night(sight, sight.actor, Act(Gesture.COIN, sight.actor, whose=whom))
        return sight.knowing([whom])._replace(private=(), cue=(*sight.cue, SIGNALLED))

    def _note(self, step: Effect, sight: Sight) -> None:
        """A memory, a role or a team changes, and whoever keeps it has to know."""
        (slot,), value = step.values_of(Kind.SLOT), step.written or 0
        keeper = owner_of(slot)
        if keeper and sight.named(keeper) == sight.actor:
            self._require(sight.knows(sight.actor, value))
        elif not (sight.private or sight.keepers(*read_by(step))) and (
            sight.is_open or SIGNALLED in sight.cue
        ):
            self._add(sight, Gesture.OPENLY, NOBODY)
        else:
            self._require(keeper and slot[0] not in MEMORIES and sight.knows(sight.actor, keeper))
            self._require(not sight.keepers(value))
            tap = Act(Gesture.TAP, sight.actor, whose=keeper or NOBODY)
            self._night(sight, sight.actor, Act(Gesture.HOLD_OUT), tap)

    def _pick(self, step: Effect, sight: Sight) -> Sight:
        (slot,), chooser = step.values_of(Kind.SLOT), sight.named(step.asked or NOBODY)
        self._require(slot[0] in MEMORIES and sight.knows(chooser, *read_by(step)))
        self._require(chooser == sight.actor or (sight.is_open and not sight.keepers(chooser)))
        if chooser == sight.actor and not self._table.is_read_elsewhere(slot[1], self._rule):
            self._add(sight, Gesture.THINK, chooser)
        else:
            self._require(slot[1] in self._table.late or sight.named(owner_of(slot) or NOBODY) == chooser)
            in_sight = (alias for alias in sorted(sight.aliases, key=str) if not sight.keepers(alias))
            writers = chooser if sight.is_open else next((it for it in in_sight if it != ME), EVERYONE)
            self._add(sight, Gesture.SLIP, writers, whose=chooser)
        return sight.knowing([slot], chooser)

    def _tell(self, who: Tree, fact: Tree, sight: Sight) -> None:
        self._require(who == sight.actor or sight.is_open)
        is_hidden_group = who != sight.actor and bool(sight.keepers(who))
        self._require(not is_hidden_group or sight.each_knows(who))
        is_one = self._variant.type_of(who) is Type.PLAYER
        if not sight.keepers(fact) or (is_one and sight.knows(who, fact)):
            return None
        fellows = ("all_of_role", ("role", self._rule.owner)) if who == ME and not sight.private else who
        may_meet = sight.each_knows(fellows) and not any(
            it.seen_as for it in self._table.in_play.roles.values()
        )
        if fact in (fellows, ("except", fellows, ME)) and may_meet:
            return self._night(sight, fellows, Act(Gesture.LOOK_ROUND, fellows), together=True)
        if fact == ("tokens_at", _BAG) and self._table.bag_holds_only_tokens:
            if who == sight.actor and sight.in_theft and TAKER in sight.aliases:
                return self._add(sight, Gesture.PACK_BAG, who, cue=(BEFOREHAND,))
            return self._show(sight, who, Act(Gesture.PEEK, who))
        whose, question, gesture = self._question(fact, who, sight)
        is_plain = not sight.keepers(whose) and self._variant.type_of(whose) is Type.PLAYER
        writers = whose if is_plain else EVERYONE
        self._require(sight.knows(who, whose) and not is_personal(question))
        self._require(sight.keepers(question) <= {IT, sight.named(writers)})
        if self._variant.type_of(fact) is Type.PLAYERS and not is_personal(whose):
            group = ("where", whose, question) if fact[0] == "where" else fact  # type: ignore[index]
            thumbs = Act(Gesture.RAISE_THUMBS, group), Act(Gesture.LOOK_ROUND, who), Act(Gesture.LOWER_THUMBS)
            return self._night(sight, who, *thumbs)
        # Shuffled slips cannot be put back for the next reader, unless he needs the same ones.
        is_shared = is_hidden_group or (who == ME and self._table.is_shared(self._rule))
        self._require(
            not (is_shared and gesture is Gesture.READ_MIXED and is_personal(whose)), Hindrance.SEVERAL
        )
        heaped: Tree = NOBODY
        if gesture is Gesture.READ_MIXED and not (sight.keepers(whose) or is_personal(whose)):
            gesture, writers, heaped = Gesture.READ_HEAP, whose, whose
        self._add(sight, Gesture.WRITE, writers, what=question, whose=heaped, private=())
        return self._show(
            sight, who, Act(gesture, who, whose=whose), Act(Gesture.TEAR_UP, writers, whose=heaped)
        )

    def _question(self, fact: Tree, who: Tree, sight: Sight) -> tuple[Tree, Tree, Gesture]:
        """The players whose answers make up a fact, what each is asked as `it`, and how that is read."""
        match fact:
            case ("roles_of", group):
                return group, ("role_of", IT), Gesture.READ_MIXED
            case ("count", group):
                return *self._question(group, who, sight)[:2], Gesture.READ_MIXED
            case ("where", group, test) if sight.knows(who, group):
                return group, test, Gesture.READ
            case ("both", group, other) | ("both", other, group) if sight.knows(who, group):
                return group, ("among", IT, other), Gesture.READ
            case ("except", group, other) if sight.knows(who, other):
                whose, question, gesture = self._question(group, who, sight)
                return ("except", whose, other), question, gesture
            case ("all_of_role", role):
                return ("in_play",), ("equal", ("role_of", IT), role), Gesture.READ
        if self._variant.type_of(fact) is Type.PLAYERS:
            return EVERYONE, ("among", IT, fact), Gesture.READ
        keeper, *others = sight.keepers(fact) - {who}
        self._require(not others and keeper != SCATTERED)
        if keeper == BOSS and BOSS not in nodes(fact):  # of the box or the stash
            return keeper, fact, Gesture.READ
        return keeper, substituted(fact, {keeper: IT}), Gesture.READ

    def _show(self, sight: Sight, who: Tree, *acts: Act) -> None:
        """In private, and with eyes closed if even who looks, or at what, is a secret."""
        if sight.is_open and not sight.keepers(who, acts[0].whose):
            self._acts += [act._replace(step=self._step, cue=sight.cue) for act in acts]
        else:
            self._night(sight, who, *acts)

    def _move(self, step: Effect, sight: Sight) -> None:
        actor, type_of = sight.actor, self._variant.type_of
        self._require(actor != BOSS and sight.knows(actor, *step.trees()))  # only a holder witnesses it
        if step.moved:
            what, source, target = moved = Transfer(step.moved.what, *map(sight.named, step.moved[1:]))
            if sight.in_theft and TAKER in sight.aliases and {source, target} <= {actor, _BOX, _BAG, _ASIDE}:
                return self._in_the_box(moved, sight)
            is_between_two = type_of(source) is type_of(target) is Type.PLAYER and actor in (source, target)
            self._require(is_between_two and type_of(what) is not Type.ROLE, Hindrance.UNKNOWN)
            self._require(source == actor or not (sight.keepers(what) or is_personal(what)))
            taking = Act(Gesture.COVER, what=what), Act(Gesture.TAKE, actor, what, source)
            acts = (Act(Gesture.GIVE, actor, what, target),) if source == actor else taking
        else:
            acts = Act(Gesture.COVER), Act(Gesture.SWAP, actor, whose=step.swapped or NOBODY)
        return self._night(sight, actor, *acts, Act(Gesture.UNCOVER))

    def _in_the_box(self, moved: Transfer, sight: Sight) -> None:
        """Behind its lid, where its holder does as he likes."""
        self._require(moved.source != _BAG, Hindrance.UNKNOWN)
        if moved.source == _ASIDE:
            self._require(any(moved.what in (("item", id), ("role", id)) for id in self._variant.spares))
            self._add(sight, Gesture.PACK_SPARE, sight.actor, what=moved.what, cue=(BEFOREHAND,))
        if moved.target == _BAG:
            self._add(sight, Gesture.PACK_BAG, sight.actor, cue=(BEFOREHAND,))

    def _night(self, sight: Sight, who: Tree, *acts: Act, together: bool = False) -> None:
        """All close their eyes. `who` opens his for his own acts, between those of the others."""
        is_shared = self._table.is_shared(self._rule) if who == ME else bool(sight.keepers(who))
        in_turn = is_shared and not together and not (who == ME and sight.is_open and not self._rule.holders)
        own = [act for act in acts if act.gesture not in (*_BEFORE_WAKING, *_AFTER_WAKING)]
        leaves_traces = any(act.gesture not in _LOOKS for act in own)
        self._require(not (in_turn and leaves_traces), Hindrance.SEVERAL)
        before = [act for act in acts if act.gesture in _BEFORE_WAKING]
        after = [act for act in acts if act.gesture in _AFTER_WAKING]
        private = sight.private if who == sight.actor else ()
        awake = [Act(Gesture.WAKE, who), *own, Act(Gesture.SLEEP, who)]
        awake = [act._replace(private=private, in_turn=in_turn) for act in awake]
        night = [Act(Gesture.CLOSE_EYES), *before, *awake, *after, Act(Gesture.OPEN_EYES)]
        self._acts += [act._replace(step=self._step, cue=sight.cue) for act in night]


_BEFORE_WAKING = (Gesture.RAISE_THUMBS, Gesture.COVER, Gesture.HOLD_OUT)
_AFTER_WAKING = (Gesture.LOWER_THUMBS, Gesture.UNCOVER, Gesture.TEAR_UP)
_LOOKS = (Gesture.READ, Gesture.READ_MIXED, Gesture.READ_HEAP, Gesture.PEEK, Gesture.LOOK_ROUND)


def _beyond_people(step: Effect) -> Obstacle | None:
    if step.parts_written() & {Part.BELIEFS, Part.SILENCE}:
        return Obstacle(Hindrance.UNSEEN, step)
    return Obstacle(Hindrance.CHANCE, step) if step.by_chance and step.is_secret else None


def _is_seen(step: Effect) -> bool:
    """Whether all witness it."""
    if step.is_secret or step.branches() or step.values_of(Kind.FACTS):
        return False
    return bool(step.asks or step.by_chance or step.causes or step.writes or step.parts_written() & IN_SIGHT)


def _shows_actor(step: Effect, sight: Sight) -> bool:
    in_sight = members(("union", *step.trees())) if step.writes & IN_SIGHT or step.swapped else []
    among = step.bounds[0] if isinstance(step, Pick) else None
    has_choice = among is None or sight.variant.type_of(among) is not Type.PLAYER  # or he is not asked
    concerned = [
        *in_sight,
        *members(step.asked if has_choice else None),
        *(step.moved or ())[1:],
        step.written or 0,
    ]
    return _is_seen(step) and sight.actor in concerned


def _revealed_by(step: Effect) -> list[Tree]:
    return members(step.acts_on) if Part.REVEALED in step.only_adds_to else []


def _all_end(steps: Iterable[Effect]) -> bool:
    """Whether the game ends in these steps, whichever way they go."""
    for step in steps:
        if step.ends or (not step.loops and step.branches() and all(map(_all_end, step.branches()))):
            return True
        if any(inner.stops and not inner.ends for inner in every_effect([step])):
            return False
    return False
