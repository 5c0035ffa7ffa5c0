"""What an expression can read of a position. All that it cannot read, the search may forget."""

from __future__ import annotations

from dataclasses import dataclass, field

from mafiacfg.analysis.prove.live import LiveRules
from mafiacfg.base import limits
from mafiacfg.language.folding import ARITHMETIC
from mafiacfg.language.trees import NOBODY, Tree

TOTALS = ("stash", "stolen", "box_diamonds")  # each is a name of the language and of the state
_COMPARISONS = ("less", "at_most", "more", "at_least", "equal")
_MIRRORED = {"less": "more", "at_most": "at_least", "more": "less", "at_least": "at_most", "equal": "equal"}
PICKS = ("richest", "poorest", "first")  # each finds somebody in any group that has somebody


@dataclass
class Reads:
    """What counts in a position, beyond each player's role, team and items, whether he has any diamonds,
    is out or is revealed, and who is the boss."""

    names: set[str] = field(default_factory=set)  # of TOTALS and `jokers`
    ever_accused: bool = False
    diamonds: bool = False  # how many each player holds
    wealth: bool = False
    accusations: int = 0  # counts from here upwards are all alike
    memory: set[str] = field(default_factory=set)
    player_memory: set[str] = field(default_factory=set)
    neighbours: set[tuple[str, str]] = field(default_factory=set)  # a role, and `left_of` or `right_of`
    ranked: set[str] = field(default_factory=set)  # the roles whose holders' order counts
    seats: bool = False  # who sits where
    all_who_are_out: bool = False  # else only those who hold loot, are pointed at, or have one of these:
    alive_when_out: set[str] = field(default_factory=set)

    @property
    def amounts(self) -> bool:
        """Whether it can matter how many diamonds were stashed or taken."""
        return self.diamonds or self.wealth or not self.names.isdisjoint(TOTALS)


class Reader:
    """Adds to `reads` what is needed to know a tree's value, or only whether it finds anybody.

    Trees come in folded. `owner` is the role or item that `me` is known to hold.
    """

    def __init__(self, live: LiveRules) -> None:
        self.live, self.reads = live, Reads()

    def value(self, tree: Tree, owner: str | None) -> None:
        reads = self.reads
        match tree:
            case (str(sign), int(number), other) if sign in _COMPARISONS:
                self._comparison(_MIRRORED[sign], other, number, owner)
                return
            case (str(sign), other, int(number)) if sign in _COMPARISONS:
                self._comparison(sign, other, number, owner)
                return
            case ("equal", other, ("nobody",)) | ("equal", ("nobody",), other):
                self.anybody(other, owner)
                return
            case ("stash" | "stolen" | "box_diamonds" | "jokers" as name,):
                reads.names.add(name)
            case ("everyone" | "revealed" | "ever_accused" as name,):
                reads.all_who_are_out = True
                reads.ever_accused |= name == "ever_accused"
            case ("accusations",):
                reads.accusations = limits.MOVES_PER_GAME
            case ("missing" | "loot_of", *_):
                reads.diamonds = True
            case ("wealth_of" | "total_wealth" | "richest" | "poorest", _):
                reads.wealth = reads.diamonds = True  # diamonds become the boss's wealth when recovered
            case ("memory", name):
                reads.memory.add(name)
            case ("memory_of", name, _):
                reads.player_memory.add(name)
            case ("left_of" | "right_of" as side, ("me",)) if owner and self._is_for_life(owner):
                reads.neighbours.add((owner, side))
            case ("left_of" | "right_of" | "seat_of", _):
                reads.seats = True
            case ("first", group):
                self.order_among(self.only_role(group, owner))
        for part in tree[1:] if isinstance(tree, tuple) else ():
            self.value(part, owner)

    def anybody(self, tree: Tree, owner: str | None) -> None:
        match tree:
            case (operator, group) if operator in (*PICKS, "left_of", "right_of"):
                self.anybody(group, owner)
            case ("union", *groups):
                for group in groups:
                    self.anybody(group, owner)
            case _:
                self.value(tree, owner)

    def anybody_in_play(self, tree: Tree, owner: str | None) -> None:
        for term in terms(tree):
            (self.anybody if is_in_play(term) else self.value)(term, owner)

    def order_among(self, piece: str | None) -> None:
        """Seat order counts among the holders of a piece; with None, among any players."""
        if piece and self.live.has_one_holder_at_most(piece):
            return
        if piece and self._is_for_life(piece):
            self.reads.ranked.add(piece)
        else:
            self.reads.seats = True

    def only_role(self, tree: Tree, owner: str | None) -> str | None:
        """The role that all of a group are sure to have."""
        match tree:
            case ("me",) if owner and self._is_for_life(owner):
                return owner
            case ("all_of_role", ("role", str(role))) if self._is_for_life(role):
                return role
            case (operator, group, *_) if operator in (*PICKS, "except", "both"):
                return self.only_role(group, owner)
        return None

    def _is_for_life(self, piece: str) -> bool:
        return piece in self.live.variant.roles and not self.live.roles_change

    def _comparison(self, sign: str, tree: Tree, number: int, owner: str | None) -> None:
        compare = ARITHMETIC[sign]
        asks_only_if_any = compare(1, number) == compare(limits.NUMBER, number) and (
            sign != "equal" or number <= 0
        )
        match tree:
            case ("accusations",):
                self.reads.accusations = max(self.reads.accusations, number + 1)
            case ("missing",) if asks_only_if_any:
                pass
            case ("loot_of", who) if asks_only_if_any:
                self.value(who, owner)
            case ("count", group) if asks_only_if_any:
                self.anybody(group, owner)
            case _:
                self.value(tree, owner)


def terms(group: Tree) -> list[Tree]:
    """The parts of a sum of groups."""
    if isinstance(group, tuple) and group[0] == "union":
        return [term for part in group[1:] for term in terms(part)]
    return [] if group == NOBODY else [group]


def is_one_player(tree: Tree) -> bool:
    singles = ("me", "nobody", "boss", "accused", "victim", "target", "first", "left_of", "right_of")
    return isinstance(tree, tuple) and tree[0] in singles


def is_in_play(tree: Tree) -> bool:
    """Whether a group can hold nobody who is out."""
    match tree:
        case ("in_play" | "suspects" | "all_of_role" | "all_of_roles" | "all_of_team" | "holders", *_):
            return True
        case (operator, group, *_) if operator in (*PICKS, "except"):
            return is_in_play(group)
        case ("both", *groups):
            return any(map(is_in_play, groups))
        case ("union", *groups):
            return all(map(is_in_play, groups))
    return False
