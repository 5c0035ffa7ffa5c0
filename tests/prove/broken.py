"""Variants with one flaw each. Those marked as needles show it in one line of play, or very few."""

from typing import NamedTuple


class Broken(NamedTuple):
    code: str
    body: str
    line: str  # the text of the line that the report must point at
    mix: str = "loyal, agent"
    players: int = 5
    extends: str = "classic"


def _void_if(condition, **keys):
    """Nobody wins if this holds at an accusation."""
    body = f"""
        rules:
          freak:
            when: accusation
            if: {condition}
            do:
              - end: void
        endings:
          void: {{name: Void, text: Nobody wins.}}
    """
    return Broken("no-winner", body, "- end: void", **keys)


def _role(rules, code, line, mix="odd, agent", **keys):
    body = "roles:\n  odd:\n    name: Odd\n    text: Odd.\n    replaces: loyal\n    team: family\n"
    return Broken(code, body + "".join(f"    {text}\n" for text in rules), line, mix, **keys)


BROKEN = {
    "police with no agent": Broken(
        "no-winner",
        """
        rules:
          police: {when: settled, if: accusations >= 4 and missing > 0, do: [end: police]}
        endings:
          police:
            name: Police
            text: Every Agent wins.
            winners: all(agent)
        """,
        "winners: all(agent)",
        "2 loyal, agent, driver",
        7,
    ),
    "the winner is out": _role(
        ["if_accused: [eliminate: me, {end: cleaner_wins, winners: me}]"], "no-winner", "if_accused"
    ),
    "a boss with no team": Broken("no-winner", "roles:\n  godfather: {team: null}", "godfather"),
    "the richest of no thieves": Broken(
        "acts-on-nobody",
        """
        rules:
          coup:
            instead_of: all_recovered
            do:
              - set: {boss: richest(all(thief))}
              - end: recovered
        """,
        "- set: {boss",
    ),
    "nobody to choose": _role(
        ["memory: {pal: nobody}", "if_accused: [reveal: me, {choose: me.pal, from: all(agent)}]"],
        "acts-on-nobody",
        "if_accused",
    ),
    "boss out": _role(["if_accused: [reveal: me, eliminate: boss]"], "game-stuck", "if_accused"),
    "nobody left to accuse": Broken(
        "game-stuck", "events:\n  all_recovered: [reveal: boss]", "all_recovered"
    ),
    "nothing to take": Broken("game-stuck", "theft:\n  may_take_nothing: no", "may_take_nothing"),
    "for ever": Broken(
        "game-cannot-end",
        "rules:\n  shrug: {instead_of: accusation, if: accusations > 1, do: [reveal: boss]}",
        "shrug",
    ),
    "counting for ever": Broken(
        "game-cannot-end",
        "memory: {n: 0}\nrules:\n  shrug: {instead_of: accusation, if: n >= 0, do: [set: {n: n + 1}]}",
        "shrug",
    ),
    "two take over": _role(
        [
            "rules:",
            "  heir: {instead_of: boss_falls, if: boss != me, do: [eliminate: boss, set: {boss: me}]}",
        ],
        "rules-clash",
        "heir",
        "odd, traitor",
        extends="revolucion",
    ),
    "two endings at once": Broken(
        "rules-clash",
        """
        rules:
          early: {when: settled, if: accusations == 2, do: [{end: cleaner_wins, winners: boss}]}
          late: {when: settled, if: accusations == 2, do: [end: recovered]}
        """,
        "early",
    ),
    "mercy and wrath": Broken(
        "rules-clash",
        """
        rules:
          mercy: {when: mistake, if: accusations == 1, do: [set: {jokers: jokers + 1}]}
          wrath: {when: mistake, if: accusations == 1, do: [set: {jokers: 0}]}
        """,
        "mercy",
    ),
    "needle: an order that counts only for one amount": Broken(
        "rules-clash",
        """
        memory: {n: 0}
        rules:
          one: {when: box_returns, do: [set: {n: 1}]}
          two: {when: box_returns, do: [set: {n: "max(1, missing - 13)"}]}
        """,
        "one",
    ),
    "needle: a clash only between unequal thieves": Broken(
        "rules-clash",
        """
        rules:
          high: {instead_of: boss_falls, do: [{end: cleaner_wins, winners: richest(all(thief))}]}
          low: {instead_of: boss_falls, do: [{end: cleaner_wins, winners: poorest(all(thief))}]}
        """,
        "high",
    ),
    "needle: amounts": _void_if("stash == 3 and accused.loot == 7 and box_diamonds == 1 and missing == 10"),
    "needle: seats": _void_if(
        "accused.seat == 2 and accused.left.role == agent and accused.right.role == loyal and accusations > 1"
    ),
    "needle: a tie that ranks would miss": _void_if(
        "accusations == 3 and boss.wealth == accused.wealth and boss.wealth == 7 and count(all(thief)) == 1"
    ),
    "needle: neighbours": _role(
        [
            "rules:",
            "  flanked:",
            "    when: settled",
            "    if: me.left.role == agent and me.right.role == driver and me.revealed and accusations == 2",
            "    do: [end: cleaner_wins]",
        ],
        "no-winner",
        "do: [end",
        "odd, agent, driver, joker",
        players=6,
    ),
    "needle: a long game": _void_if(
        "accusations == 11 and jokers == 0", mix="5 loyal, 2 agent, 2 driver", players=12
    ),
}
