"""The effects that act on a group of players."""

from __future__ import annotations

from typing import Any

from mafiacfg.language.code import Code
from mafiacfg.language.effect import Default, Does, Effect, Kind, TypeOf, argument
from mafiacfg.language.log import Known, entry_kind
from mafiacfg.language.parts import Part, parts
from mafiacfg.language.players import PUBLIC, REFEREE, seats
from mafiacfg.language.state import State
from mafiacfg.language.trees import Tree, Type
from mafiacfg.language.words.player import ROLE_CHANGE


def _show_role(known: Known, seat: int, role: str, loot: int) -> None:
    known.revealed = known.revealed | {seat: role}


def _show_out(known: Known, seat: int) -> None:
    known.out = tuple(sorted((*known.out, seat)))


def _show_back(known: Known, seat: int) -> None:
    known.out = tuple(other for other in known.out if other != seat)


REVEALED = entry_kind(
    "revealed",
    "seat role loot",
    "He shows his role, or the one that it `passes_for`.",
    Part.REVEALED,
    _show_role,
)
RECOVERED = entry_kind("recovered", "seat worth", "The boss takes back his loot.", Part.RECOVERED)
DISCARDED = entry_kind("discarded", "seat item", "He gives up an item.", Part.POCKETS)
ELIMINATED = entry_kind("eliminated", "seat", "He is out.", Part.OUT, _show_out)
REVIVED = entry_kind("revived", "seat", "He is back in play.", Part.OUT, _show_back)
PROTECTED = entry_kind(
    "protected", "seats until", "They cannot be accused, until that event or for good.", Part.PROTECTION
)
SILENCED = entry_kind("silenced", "seats rule until")
_ABOUT_UNTIL = "The event at whose start it ends."
POCKET_CHANGE = parts(Part.POCKETS, Part.AMOUNTS, Part.WEALTH, Part.RESERVES)


class Eliminate(Effect):
    """Put these players out. They keep their loot, and are not revealed."""

    who: Tree = argument("eliminate", Type.PLAYERS)

    format, reads, writes, seen_by = 1, parts(), parts(Part.OUT), "everyone"
    only_adds_to, label = writes, "Put a player out"

    @property
    def causes(self) -> tuple[str, ...]:
        return (ELIMINATED,)

    def lay_out(self, code: Code) -> None:
        players, following, labels = code.group(self, self.who), code.following, code.labels
        is_answered = ELIMINATED in code.events

        def eliminate(state: State) -> int:
            group = players(state)
            victims = (state.in_order if is_answered else seats)(group & ~state.out)
            state.out |= group
            state.log += [(PUBLIC, ELIMINATED, seat) for seat in victims]
            if not (is_answered and victims):
                return following
            # Stacked as places to go back to, each victim's event runs in turn.
            state.enter(following)
            for seat in reversed(victims):
                state.stack += ((labels["after eliminated"], 0, 0, 1 << seat, 0, 0),)
            return state.leave()

        code.add(eliminate)


class Revive(Effect):
    """These players are back in play. The revealed stay so, and a Thief with no loot is an Urchin."""

    who: Tree = argument("revive", Type.PLAYERS)

    reads, writes = parts(Part.OUT, Part.BOSS, Part.POCKETS, Part.AMOUNTS), ROLE_CHANGE | {Part.OUT}
    only_moves, seen_by, told, label = True, "everyone", (), "Bring a player back"

    def lay_out(self, code: Code) -> None:
        changes = code.changes

        def revive(state: State, group: int) -> None:
            for seat in seats(group & state.out):
                state.out &= ~(1 << seat)
                state.log.append((PUBLIC, REVIVED, seat))
                if not state.loot[seat]:
                    changes.follow_loot(state, seat)

        code.on_players(self, self.who, revive)


class Reveal(Effect):
    """These players show their role, and cannot be accused any more."""

    who: Tree = argument("reveal", Type.PLAYERS)

    format, reads, writes, seen_by, runs_when_idle = 1, parts(), parts(Part.REVEALED), "everyone", True
    only_adds_to, acts_on_each = writes, True
    label, hint = "Reveal a player", "They show their role, and cannot be accused any more."

    def lay_out(self, code: Code) -> None:
        roles, changes = code.variant.roles, code.changes

        def reveal(state: State, group: int) -> None:
            for seat in seats(group & ~state.revealed):
                if state.served & 1 << seat or state.roles[seat]:  # in the theft, he may have no role yet
                    changes.undeceive(state, seat)
                    state.revealed |= 1 << seat
                    if changes.has_audience and (role := state.roles[seat]):
                        shown = roles[role].passes_for or role
                        state.log.append((PUBLIC, REVEALED, seat, shown, state.loot[seat]))

        code.on_players(self, self.who, reveal)


class _Taking(Effect):
    """It takes something out of pockets for all to see, and puts nothing in."""

    format, only_moves, seen_by, told = 1, True, "everyone", ()
    lack = "there is nobody to take it from"

    def hands_out(self, type_of: TypeOf) -> set[Type]:
        return set()


class Recover(_Taking):
    """The boss takes back what these players stole."""

    who: Tree = argument("recover", Type.PLAYERS)

    reads, writes, label = parts(Part.BOSS), POCKET_CHANGE | {Part.RECOVERED}, "Give loot back to the boss"

    acts_on_each = True

    def lay_out(self, code: Code) -> None:
        changes = code.changes

        def recover(state: State, group: int) -> None:
            for seat in seats(group):
                if worth := state.loot[seat]:
                    changes.recover(state, seat)
                    state.log.append((PUBLIC, RECOVERED, seat, worth))

        code.on_players(self, self.who, recover)


class Discard(_Taking):
    """This item is shown and leaves the game."""

    item: Tree = argument("discard", Type.ITEM)
    who: Tree = argument("from", Type.PLAYERS, "Who holds it.", default=Default.ME)

    reads, writes, label = parts(Part.POCKETS), POCKET_CHANGE, "Give up an item"

    def lay_out(self, code: Code) -> None:
        named, changes = code.value(self.item), code.changes

        def discard(state: State, group: int) -> None:
            item = named(state)
            for seat in seats(state.holding(item, group)):
                changes.discard(state, seat, item)
                state.log.append((PUBLIC, DISCARDED, seat, item))

        code.on_players(self, self.who, discard)


class Silence(Effect):
    """Turn off the rules of these players' tokens or cards. They are still asked, but nothing comes of it."""

    who: Tree = argument("silence", Type.PLAYERS)
    rule: str | None = argument("rule", Kind.RULE, "Turn off just this rule, whoever's it is.", default=None)
    until: str | None = argument("until", Kind.EVENT, _ABOUT_UNTIL, default=None, does=Does.AWAIT)

    format, reads, writes, seen_by, told = 2, parts(), parts(Part.SILENCE), "nobody", ()
    only_adds_to, is_secret, label = writes, True, "Turn off a player’s powers"

    def lay_out(self, code: Code) -> None:
        def silence(state: State, group: int) -> None:
            state.silenced = _added(state.silenced, (self.rule or "", self.until or ""), group)
            state.log.append((REFEREE, SILENCED, seats(group), self.rule, self.until))

        code.on_players(self, self.who, silence)


class Protect(Effect):
    """These players cannot be accused, though they are not revealed."""

    who: Tree = argument("protect", Type.PLAYERS)
    until: str | None = argument("until", Kind.EVENT, _ABOUT_UNTIL, default=None, does=Does.AWAIT)

    format, reads, writes, seen_by = 2, parts(), parts(Part.PROTECTION), "everyone"
    only_adds_to = writes
    label, hint = "Protect a player", "They cannot be accused."

    def lay_out(self, code: Code) -> None:
        def protect(state: State, group: int) -> None:
            state.protected = _added(state.protected, (self.until or "",), group)
            state.log.append((PUBLIC, PROTECTED, seats(group), self.until))

        code.on_players(self, self.who, protect)


def _added(spells: tuple[Any, ...], terms: tuple[str, ...], group: int) -> tuple[Any, ...]:
    """Each spell is its terms and then its players. Equal ones are one, so that equal states stay equal."""
    groups = {spell[:-1]: spell[-1] for spell in spells}
    groups[terms] = groups.get(terms, 0) | group
    return tuple(sorted((*terms, players) for terms, players in groups.items()))
