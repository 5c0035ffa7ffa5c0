"""The effects that store a value, or tell one."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Self

from mafiacfg.language.code import Code, WrittenStep
from mafiacfg.language.effect import Effect, Kind, Problem, TypeOf, argument
from mafiacfg.language.log import Facts, entry_kind
from mafiacfg.language.parts import Part, Parts, parts
from mafiacfg.language.players import readable, seat_of
from mafiacfg.language.scope import reads_hidden
from mafiacfg.language.state import State
from mafiacfg.language.trees import EVERYONE, Tree, Type

TOLD = entry_kind(
    "told",
    "facts",
    "Values by name. A player is a seat or null, and a group a list of seats.",
    Part.KNOWLEDGE,
)


# The words that show a player a part of his own pockets.
_SHOWING = {
    **dict.fromkeys(("role_of", "seen_as", "roles_of", "tokens_at"), Part.ROLES),
    **dict.fromkeys(("loot_of", "diamonds_at", "wealth_of"), Part.POCKETS),
    "team_of": Part.TEAMS,
}


class Set(Effect):
    """Change in turn `jokers`, `boss`, a memory, or a player's `team`, `role`, `believes` or `seen_as`."""

    slot: Tree = argument("set", Kind.SLOT)
    value: Tree = argument("set", ())
    unseen: bool = argument(
        "unseen", Kind.FLAG, "The player is not told of his new role or team.", default=False, format=2
    )

    format, reads, writes, runs_when_idle = 1, parts(), parts(), True
    seen_by = "everyone, for `jokers` and `boss`; the player, for his role or team"
    label, hint = "Change something", "A team, a role, the Jokers, the boss, or a mark of your own."

    @classmethod
    def read(cls, step: WrittenStep) -> Iterator[Self]:
        unseen = step.argument(cls.arguments()[-1])
        for slot, value, path in step.assignments(cls.name):
            yield cls(slot=slot, value=value, unseen=unseen, at=path)

    def problems(self, type_of: TypeOf) -> Iterator[Problem]:
        if not (found := type_of(self.value)).fits(wanted := type_of(self.slot)):
            yield Problem("value", f"This needs {wanted.phrase}, not {found.phrase}.")
        if self.unseen and self._whose is None:
            yield Problem("slot", "Only a change of role or team can be `unseen`.")

    def parts_written(self) -> Parts:
        return super().parts_written() | (parts(Part.BELIEFS) if self.unseen else parts())

    @property
    def written(self) -> Tree:
        return self.value

    @property
    def told(self) -> tuple[Tree, ...]:
        return () if self.unseen else self.shown_slots

    @property
    def lack(self) -> str:
        return f"there is nobody to {'make the boss' if self.slot == ('boss',) else '`set` this for'}"

    @property
    def _whose(self) -> Tree | None:
        assert isinstance(self.slot, tuple)
        return self.slot[1] if self.slot[0] in ("role_of", "team_of") else None

    def lay_out(self, code: Code) -> None:
        value, write, following = code.value(self.value), code.writer(self.slot), code.following
        if self.unseen and self._whose is not None:
            write = code.unseen(code.value(self._whose), write)

        def assign(state: State) -> int:
            if not write(state, value(state)):
                code.found_nobody(state, self)
            return following

        code.add(assign)


class Tell(Effect):
    """These players alone learn what `that` lists."""

    who: Tree = argument("tell", Type.PLAYERS)
    facts: Mapping[str, Tree] = argument(
        "that", Kind.FACTS, "The facts, each under a name: `{thieves_left: count(all(thief))}`."
    )
    types: Mapping[str, Type]  # of each fact, so that an engine need not work them out

    format, reads, writes, seen_by = 1, parts(Part.LOOKS), parts(Part.KNOWLEDGE), "those players"
    only_adds_to, runs_when_idle = writes, True
    label, hint = "Tell a secret", "Some players learn a role, a number or a name."

    @classmethod
    def read(cls, step: WrittenStep) -> Iterator[Self]:
        who, facts = map(step.argument, cls.arguments())
        types = {name: step.type_of(fact) for name, fact in facts.items()}
        yield cls(who=who, facts=facts, types=types, at=(*step.path, cls.name))

    def problems(self, type_of: TypeOf) -> Iterator[Problem]:
        for name, fact in self.facts.items():
            if name not in self.types or not type_of(fact).fits(self.types[name]):
                yield Problem("facts", f"`{name}` is not of the type that `types` gives it.")
            elif self.types[name] is Type.PLACE:
                yield Problem("facts", f"`{name}` is a place.", "Tell what is there, as in `tokens(bag)`.")

    @property
    def is_secret(self) -> bool:
        """Unless all are told only what all can see."""
        return self.who != EVERYONE or any(map(reads_hidden, self.facts.values()))

    @property
    def told(self) -> tuple[Tree, ...]:
        return (self.who,) if self.is_secret else ()

    def lay_out(self, code: Code) -> None:
        facts = [(name, code.fact(tree), self.types[name]) for name, tree in self.facts.items()]
        subjects = self._subjects(code.type_of) if code.variant.can_be_idle else {}
        changes, own = code.changes, [(code.value(who), shown) for who, shown in subjects.items()]

        def tell(state: State, group: int) -> None:
            table = changes.as_seen(state, by=0 if group & group - 1 else group)
            told = Facts({name: readable(fact(table), type) for name, fact, type in facts})
            state.log.append((group, TOLD, told))
            for who, shown in own:
                if player := who(state) & group:
                    changes.show_own(state, seat_of(player), shown)

        code.on_players(self, self.who, tell)

    def _subjects(self, type_of: TypeOf) -> dict[Tree, Parts]:
        """What it shows of whose pockets, where a listener can tell that they are his own."""
        found: dict[Tree, Parts] = {}
        for fact in self.facts.values():
            match fact:
                case (word, who) if word in _SHOWING and type_of(who) is Type.PLAYER:
                    if len(who) == 1 or who in (self.who, *self.facts.values()):
                        found[who] = found.get(who, parts()) | {_SHOWING[word]}
        return found
