"""What the rules allow of a result, when only its mix, some roles, its ending and its winners are known."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from typing import Literal, NamedTuple

from mafiacfg.base.errors import SetupError
from mafiacfg.base.fields import in_language
from mafiacfg.base.text import counted, joined
from mafiacfg.engine.winners import Judge
from mafiacfg.i18n.nouns import bare_name
from mafiacfg.language.effects import every_effect
from mafiacfg.language.parts import Part
from mafiacfg.language.state import Setup, State
from mafiacfg.language.trees import NOBODY, Tree, Type, nodes
from mafiacfg.language.vocabulary import MEMORIES, WORDS
from mafiacfg.model.in_play import InPlay
from mafiacfg.model.rules import Rule
from mafiacfg.model.variant import Mix, Variant

_ME = ("me",)


class _Share(NamedTuple):
    """How many of those who have these roles win. No roles are any."""

    extent: Literal["all", "some", "one"]
    roles: frozenset[str] = frozenset()


class Possible:
    """For one mix. It errs only by allowing too much."""

    def __init__(self, variant: Variant, players: int, mix: Mix) -> None:
        self.variant, self._setup = variant, Setup(players, mix, variant.option_values)
        self._play = play = InPlay(variant, (id for id, count in mix.items() if count))
        self._changing = {part for effect in play.effects for part in effect.parts_written()}
        theft = variant.theft
        self._most = Counter(variant.deck.values()) + Counter(mix)
        self._most.update({id: variant.spares[id] for id in play.spares})
        for role in filter(None, (theft.loot_role, theft.empty_role, *play.copied)):
            self._most[role] = players
        self._most[theft.boss_role] = max(self._most[theft.boss_role], 1)
        self._rules = {id(effect): rule for rule in play.rules for effect in every_effect(rule.effects)}
        self._may_be_out = {
            role
            for effect in InPlay(variant, play.pieces, fouls=False).effects
            if Part.OUT in effect.parts_written()
            for share in self._shares(effect.acts_on or ("everyone",), self._rules.get(id(effect)))
            for role in share.roles or play.roles
        }
        self._winning_items = [id for id, item in variant.items.items() if item.wins_if and id in play.pieces]
        self._ways = list(self._ways_to_end())

    def objection(
        self, roles: Mapping[int, str], ending: str | None, winners: Collection[int]
    ) -> tuple[str, str] | None:
        """The field that cannot be right, and why."""
        variant = self.variant
        for id, count in Counter(roles.values()).items():
            if count > self._most[id]:
                held = f"{count} {bare_name(variant, id, count)}"
                return "roles", f"This game has {held}, but its mix has {self._most[id] or 'none'}."
        tokens = sum(id in variant.box and id not in self._play.copied for id in roles.values())
        drawn = variant.drawn.get(self._setup.players, tokens)
        if tokens > drawn + sum(variant.spares[id] for id in self._play.spares):
            return "roles", f"This game has {tokens} tokens, but only {drawn} are drawn from the pool."
        name = in_language(variant.endings[ending].name) if ending else ""
        if ending and ending not in self._play.endings:
            return "ending", f"No piece of this game's mix can bring about “{name}”."
        ways = [shares for id, shares in self._ways if ending in (None, id)]
        won = [roles[seat] for seat in winners if seat in roles]
        if not ways or variant.scoring or Part.ROLES in self._changing:
            return None
        how = f"by “{name}”" if ending else "in any ending"
        lost = {id for seat, id in roles.items() if seat not in winners}
        if not (ways := [shares for shares in ways if self._have_room(shares, won)]):
            who = joined(bare_name(variant, id) for id in won)
            return "winners", f"By the rules, the {who} cannot win{' together' * (len(won) > 1)} {how}."
        if len(winners) > (most := max(map(self._room, ways))):
            return "winners", f"By the rules, at most {counted(most, 'player')} can win {how} with this mix."
        if ending and all(left_out := [self._left_out(it, lost, won, len(winners)) for it in ways]):
            who = bare_name(variant, min(left_out[0]))
            return "winners", f"By the rules, the {who} wins {how}, but is not among the winners."
        return None

    def _left_out(self, shares: list[_Share], lost: set[str], won: list[str], winners: int) -> set[str]:
        """The roles that win for sure, but for a foul, and did not. The boss is never out where he wins."""
        sure = {id for extent, ids in shares for id in ids if extent == "all" and id in lost}
        if winners == len(won):
            sure |= {id for extent, ids in shares for id in ids if extent == "one" and id not in won}
        return sure - (self._may_be_out - {self.variant.theft.boss_role})

    def winners_with(
        self, side: Collection[str], roles: Mapping[int, str], ending: str | None, is_in_order: bool
    ) -> frozenset[int]:
        """Who wins when those with the roles of `side` do. Raises SetupError if that does not follow."""
        if len(roles) < self._setup.players:
            raise SetupError("not every player's role is noted")
        if self.variant.scoring or self._changing & {Part.ROLES, Part.TEAMS}:
            raise SetupError("in this game, the roles do not settle it")
        held = {*side} & {*roles.values()}
        if not held:
            raise SetupError("nobody in this game has such a role")
        fitting = [
            (id, shares)
            for id, shares in self._ways
            if ending in (None, id) and held <= {role for share in shares for role in share.roles}
        ]
        answers = {self._settled(id, _sure(it, held, roles), roles, is_in_order) for id, it in fitting}
        if len(answers) != 1:
            raise SetupError("that depends on the ending" if answers else "that side alone wins no ending")
        winners, holders = answers.pop(), Counter(roles.values())
        sure = {self.variant.theft.boss_role, *(held if holders[min(held)] == len(held) == 1 else ())}
        if doubtful := {roles[seat] for seat in winners} & self._may_be_out - sure:
            name = bare_name(self.variant, min(doubtful))
            raise SetupError(f"the {name} may have been out, and then does not win")
        return winners

    def _settled(
        self, ending: str, sure: set[int], roles: Mapping[int, str], is_in_order: bool
    ) -> frozenset[int]:
        """With those whose own condition then holds, as the engine finds them."""
        variant, state = self.variant, State(self._setup, 0, 0, {}, {})
        for id in self._winning_items:
            raise SetupError(f"the roles leave open who wins by the {bare_name(variant, id)}")
        known = {Part.ROLES, Part.TEAMS, *([Part.SEATS] if is_in_order else ())}
        for seat, id in roles.items():
            words = {node[0] for node in nodes(variant.roles[id].wins_if)}
            read = {part for word in words & WORDS.keys() for part in WORDS[word].reads}
            if words & {*MEMORIES, "accused"} or read - known:
                raise SetupError(f"the roles leave open whether the {bare_name(variant, id)} wins")
            state.roles[seat], state.teams[seat] = id, variant.roles[id].team
            state.holders[id] = state.holders.get(id, 0) | 1 << seat
        state.ending, state.winners = ending, sum(1 << seat for seat in sure)
        endings = {id: replace(it, winners=NOBODY) for id, it in variant.endings.items()}
        Judge(replace(variant, endings=endings)).settle(state)
        return frozenset(seat for seat in roles if state.winners >> seat & 1)

    def _ways_to_end(self) -> Iterator[tuple[str, list[_Share]]]:
        play, variant = self._play, self.variant
        for effect in play.effects:
            if effect.ends:
                ending, rule = variant.endings[effect.ends], self._rules.get(id(effect))
                shares = [*self._shares(ending.winners, rule), *self._shares(effect.extra_winners, rule)]
                members = frozenset(key for key, role in play.roles.items() if role.team in ending.teams)
                if ending.teams and Part.TEAMS in self._changing:
                    shares.append(_Share("some"))
                yield effect.ends, shares + [_Share("all", members)] * bool(members)

    def _shares(self, tree: Tree, rule: Rule | None) -> list[_Share]:
        if rule and rule.owner and rule.owner in self.variant.roles and _is_owner(tree, rule):
            return [_Share("one", frozenset([rule.owner]))]
        match tree:
            case ("nobody",):
                return []
            case ("union", *parts):
                return [share for part in parts for share in self._shares(part, rule)]
            case ("all_of_role", ("role", str(id))):
                return [_Share("all", frozenset([id]))]
            case ("richest" | "poorest" | "highest" | "lowest" | "where" | "except", group, *_):
                return [it._replace(extent="some") for it in self._shares(group, rule)]
            case ("boss",) if Part.BOSS not in self._changing:
                return [_Share("all", frozenset([self.variant.theft.boss_role]))]
        return [_Share("one" if self.variant.type_of(tree) is Type.PLAYER else "some")]

    def _groups(self, shares: list[_Share]) -> tuple[set[str], list[Collection[str]]]:
        """The roles of which any number may win, and those that may have each single place."""
        every = self._play.roles
        free = {id for id, role in every.items() if role.wins_if is not False or self._winning_items}
        free |= {id for extent, ids in shares if extent != "one" for id in ids or every}
        return free, [ids or every for extent, ids in shares if extent == "one"]

    def _have_room(self, shares: list[_Share], won: list[str]) -> bool:
        free, places = self._groups(shares)
        rest = [id for id in won if id not in free]
        return len(rest) <= len(places) and all(any(id in place for place in places) for id in rest)

    def _room(self, shares: list[_Share]) -> int:
        free, places = self._groups(shares)
        return sum(self._most[id] for id in free) + len(places)


def _sure(shares: list[_Share], side: Collection[str], roles: Mapping[int, str]) -> set[int]:
    sure = set()
    for extent, ids in shares:
        seats = [seat for seat, role in roles.items() if role in ids or not ids]
        if extent != "all" and seats and not (len(seats) == 1 and roles[seats[0]] in side):
            raise SetupError("the roles leave open who shares this win")
        sure.update(seats)
    return sure


def _is_owner(player: Tree, rule: Rule) -> bool:
    """Whether this is `me`, or one who must be `me` for the rule to run."""
    condition = rule.condition
    tests = condition[1:] if isinstance(condition, tuple) and condition[0] == "and" else [condition]
    return player == _ME or any(test in (("equal", player, _ME), ("equal", _ME, player)) for test in tests)
