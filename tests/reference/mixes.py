"""A hard-coded judge of mixes, written from the rules alone. It shares nothing with the package."""

from collections import Counter

# players: (loyal, agent, driver, joker)
TABLE = {
    5: (1, 1, 0, 0),
    6: (1, 1, 1, 0),
    7: (2, 1, 1, 0),
    8: (3, 1, 1, 1),
    9: (4, 1, 1, 1),
    10: (4, 2, 1, 1),
    11: (4, 2, 2, 2),
    12: (5, 2, 2, 2),
}
CLASSIC_BOX = {"loyal": 5, "agent": 2, "driver": 2, "cleaner": 1, "joker": 2}
EXPANSION_BOX = {
    "diamond_lover": 1,
    "traitor": 1,
    "minion": 1,
    "revolutionary": 2,
    "lawyer": 1,
    "fake_diamond": 1,
}
BOXES = {"classic": CLASSIC_BOX, "revolucion": CLASSIC_BOX | EXPANSION_BOX}
REPLACES = {
    "cleaner": "loyal",
    "diamond_lover": "loyal",
    "minion": "loyal",
    "traitor": "agent",
    "revolutionary": "agent",
    "fake_diamond": "agent",
    "lawyer": "driver",
}


def table_row(players):
    loyal, agent, driver, _ = TABLE[players]
    return Counter(loyal=loyal, agent=agent, driver=driver)


def pieces_of(mix):
    return Counter({name: count for name, count in mix.items() if name != "joker" and count})


def advised_jokers(players, mix):
    return 0 if mix.get("traitor") else TABLE[players][3]


def jokers_of(players, mix):
    return mix.get("joker", advised_jokers(players, mix))


def verdict(variant, players, mix):
    if players not in TABLE:
        return "illegal"
    pieces, jokers = pieces_of(mix), jokers_of(players, mix)
    if (
        pieces.total() != players - 3
        or any(count > BOXES[variant].get(name, 0) for name, count in mix.items())
        or (pieces["minion"] and (not pieces["traitor"] or players < 9))
        or (pieces["traitor"] and jokers)
    ):
        return "illegal"
    replaced = Counter(REPLACES.get(name, name) for name in pieces.elements())
    if (
        replaced != table_row(players)
        or jokers != advised_jokers(players, mix)
        or (pieces["traitor"] and not pieces["minion"] and players >= 9)
    ):
        return "custom"
    return "standard"
