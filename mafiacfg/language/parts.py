"""The parts of a game's state, by which a word says what it reads and an effect what it writes.

`prove` forgets a part only if nothing in play reads it. Whatever declares nothing gets EVERYTHING.
"""

from enum import StrEnum, auto


class Part(StrEnum):
    ROLES = auto()
    TEAMS = auto()
    POCKETS = auto()  # each player's items, and whether he has any diamonds
    TOKENS = auto()  # which token each player holds, whatever his role
    AMOUNTS = auto()  # how many diamonds each player holds, and each place that is read
    WEALTH = auto()
    RECOVERED = auto()  # the diamonds that a boss has won back
    OUT = auto()
    DEPARTED = auto()  # who the players are who are out
    REVEALED = auto()
    SEATS = auto()  # who sits where
    BOSS = auto()
    JOKERS = auto()
    STASH = auto()
    STOLEN = auto()
    BOX = auto()  # the pieces in it
    BOX_DIAMONDS = auto()
    PATH = auto()  # the lap, and who gets the box next
    TAKE = auto()  # what was last taken from it
    RESERVES = auto()  # what is in the bag, and what lies aside
    ACCUSED = auto()  # who is, and by whom
    EVER_ACCUSED = auto()
    ACCUSATIONS = auto()
    CANCELLED = auto()  # how many of them a rule has cancelled
    MEMORY = auto()
    KNOWLEDGE = auto()  # what players are told
    SILENCE = auto()  # whose rules are turned off
    PROTECTION = auto()  # who cannot be accused
    BELIEFS = auto()  # who is mistaken about his own pockets
    LOOKS = auto()  # the roles that a rule has made players show to a look
    COURSE = auto()  # which events run, and how the game ends
    OTHER = auto()  # anything that has no name here


Parts = frozenset[Part]
EVERYTHING: Parts = frozenset(Part)


def parts(*members: Part) -> Parts:
    return frozenset(members)


# What everyone at the table can see.
IN_SIGHT = parts(
    *(Part.OUT, Part.DEPARTED, Part.REVEALED, Part.PROTECTION, Part.SEATS, Part.PATH),
    *(Part.BOSS, Part.JOKERS, Part.ACCUSED, Part.EVER_ACCUSED, Part.ACCUSATIONS),
)
