"""What an expression can read of a position, by its words' declarations. The rest the search may forget."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field

from mafiacfg.analysis.prove.live import LiveRules
from mafiacfg.base import limits
from mafiacfg.language.folding import ARITHMETIC
from mafiacfg.language.parts import Part, parts
from mafiacfg.language.trees import NOBODY, Tree, Type
from mafiacfg.language.vocabulary import WORDS
from mafiacfg.language.word import Trait

# Every key holds these; of MEMORY, the names that are read.
_ALWAYS_KEPT = parts(
    *(Part.ROLES, Part.TEAMS, Part.POCKETS, Part.OUT, Part.REVEALED, Part.BOSS),
    *(Part.SILENCE, Part.PROTECTION, Part.MEMORY, Part.KNOWLEDGE, Part.COURSE),
)
_AMOUNTS = parts(Part.AMOUNTS, Part.STASH, Part.STOLEN, Part.BOX_DIAMONDS)
_MIRRORED = {"less": "more", "at_most": "at_least", "more": "less", "at_least": "at_most", "equal": "equal"}


@dataclass
class Reads:
    """What counts in a position, beyond what every key holds."""

    parts: set[Part] = field(default_factory=set)
    accusations: int = 0  # counts from here upwards are all alike
    memory: set[str] = field(default_factory=set)
    player_memory: set[str] = field(default_factory=set)
    neighbours: set[tuple[str, str]] = field(default_factory=set)  # a role, and `left_of` or `right_of`
    ranked: set[str] = field(default_factory=set)  # the roles whose holders' order counts
    alive_when_out: set[str] = field(default_factory=set)  # pieces whose holders count though they are out

    @property
    def amounts(self) -> bool:
        """Whether it can matter how many diamonds were stashed or taken."""
        return not self.parts.isdisjoint(_AMOUNTS)

    def add(self, read: Iterable[Part]) -> None:
        self.parts |= set(read) - _ALWAYS_KEPT
        if Part.WEALTH in self.parts:  # diamonds become the boss's wealth when they are recovered
            self.parts.add(Part.AMOUNTS)
        if Part.ACCUSATIONS in self.parts:
            self.accusations = limits.MOVES_PER_GAME


class Reader:
    """Adds to `reads` what is needed to know a tree's value, or only whether it finds anybody.

    Trees come in folded. `owner` is the role or item that `me` is known to hold. Each special case below
    takes less than the word declares, where that is enough.
    """

    def __init__(self, live: LiveRules) -> None:
        self.live, self.reads = live, Reads()

    def value(self, tree: Tree, owner: str | None) -> None:
        reads = self.reads
        match tree:
            case (str(sign), int(number), other) if sign in _MIRRORED:
                self._comparison(_MIRRORED[sign], other, number, owner)
                return
            case (str(sign), other, int(number)) if sign in _MIRRORED:
                self._comparison(sign, other, number, owner)
                return
            case ("equal", other, ("nobody",)) | ("equal", ("nobody",), other):
                self.anybody(other, owner)
                return
            case ("memory", name):
                reads.memory.add(name)
            case ("memory_of", name, _):
                reads.player_memory.add(name)
            case ("left_of" | "right_of" as side, ("me",)) if owner and self._is_for_life(owner):
                reads.neighbours.add((owner, side))
            case ("first", group):
                self.order_among(self.only_role(group, owner))
            case (operator, *_) if operator in WORDS:
                self.parts(WORDS[operator].reads)
        for part in tree[1:] if isinstance(tree, tuple) else ():
            self.value(part, owner)

    def parts(self, read: frozenset[Part]) -> None:
        self.reads.add(read)
        if Part.MEMORY in read:  # with no name, so any
            self.reads.memory.update(self.live.variant.scope.memory)
            self.reads.player_memory.update(self.live.variant.scope.player_memory)

    def anybody(self, tree: Tree, owner: str | None) -> None:
        match tree:
            case (operator, group, *_) if has_trait(tree, Trait.PICK) or operator in ("left_of", "right_of"):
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
            self.reads.parts.add(Part.SEATS)

    def only_role(self, tree: Tree, owner: str | None) -> str | None:
        """The role that all of a group are sure to have."""
        match tree:
            case ("me",) if owner and self._is_for_life(owner):
                return owner
            case ("all_of_role", ("role", str(role))) if self._is_for_life(role):
                return role
            case (_, group, *_) if has_trait(tree, Trait.SUBSET):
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


def has_trait(tree: Tree, trait: Trait) -> bool:
    return isinstance(tree, tuple) and tree[0] in WORDS and trait in WORDS[tree[0]].traits


def terms(group: Tree) -> list[Tree]:
    """The parts of a sum of groups."""
    if isinstance(group, tuple) and group[0] == "union":
        return [term for part in group[1:] for term in terms(part)]
    return [] if group == NOBODY else [group]


def is_one_player(tree: Tree) -> bool:
    return isinstance(tree, tuple) and tree[0] in WORDS and WORDS[tree[0]].gives is Type.PLAYER


def is_in_play(tree: Tree) -> bool:
    """Whether a group can hold nobody who is out."""
    match tree:
        case ("both", *groups):
            return any(map(is_in_play, groups))
        case ("union", *groups):
            return all(map(is_in_play, groups))
        case (_, group, *_) if has_trait(tree, Trait.SUBSET):
            return is_in_play(group)
    return has_trait(tree, Trait.IN_PLAY)
