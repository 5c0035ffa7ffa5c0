"""Names the rare meetings of rules in a finished game, so that a test can insist that each came up."""

from itertools import pairwise


def interplays(game):
    """Whether each interplay happened in this game."""
    steps = [(incident.kind, incident.role) for incident in game.incidents]
    first, last = (steps[0], steps[-1]) if steps else (None, None)
    under_traitor = [(kind, role) for kind, role, boss in game.incidents if boss == "traitor"]
    kinds = [kind for kind, _ in steps]
    roles = [player.role for player in game.players]
    won = [roles[seat] for seat in game.winners]
    drivers = [seat for seat, role in enumerate(roles) if role == "driver"]
    beside_winner = [seat for seat in drivers if seat - 1 in game.winners]
    solo_win = game.ending in ("agent_wins", "cleaner_wins")
    lost = game.ending == "thieves_win"
    return {
        "nobody stole": game.ending == "recovered" and not steps,
        "a foul recovers the last diamonds": last == ("fouled", "thief"),
        "a shot recovers the last diamonds": last == ("shot", "thief") and game.ending != "cleaner_wins",
        "the richest Thieves tie": lost and won.count("thief") > 1,
        "the poorest Thieves tie": game.ending == "revolution" and won.count("thief") > 1,
        "both Revolutionaries win": won.count("revolutionary") == 2,
        "Drivers chain": any(b == a + 1 and b in game.winners for a, b in pairwise(drivers)),
        "an eliminated Driver misses a win": any(game.players[seat].eliminated for seat in beside_winner),
        "a Driver shares a solo win": solo_win and "driver" in won,
        "a Driver is denied a solo win": solo_win and bool(beside_winner) and not game.driver_shares_solo_win,
        "an accused Jack misses a win": game.uses_cards
        and last == ("accused", "driver")
        and bool(beside_winner),
        "a revealed Cleaner shoots": ("accused", "cleaner") in steps and "shot" in kinds,
        "the Cleaner is fouled": ("fouled", "cleaner") in steps,
        "the Cleaner shoots for the Traitor": any(kind == "shot" for kind, _ in under_traitor),
        "the Cleaner is avenged": game.ending == "avenged" and "cleaner" in won,
        "a shot Lover loses": ("shot", "diamond_lover") in steps and game.ending != "cleaner_wins",
        "the Lover wins with the Godfather": game.ending == "lover_wins" and "godfather" in won,
        "the Lover wins with the Traitor": game.ending == "lover_wins" and "traitor" in won,
        "the Lover breaks a tie": game.ending == "lover_wins" and len(game.lovers_choices()) > 1,
        "the accused Traitor takes over": ("accused", "traitor") in steps,
        "a fouled Traitor cannot take over": ("fouled", "traitor") in steps and lost,
        "the Traitor makes a mistake": bool(under_traitor) and lost,
        "the Minion wins": "minion" in won,
        "the Lawyer wins with the Godfather": game.ending == "recovered" and "lawyer" in won,
        "the Lawyer wins with the Urchins": game.lawyer_side == "urchins" and "lawyer" in won,
        "the Lawyer is avenged": game.ending == "avenged" and last == ("accused", "lawyer"),
        "the Lawyer is accused first": first == ("accused", "lawyer"),
        "a shot settles the Lawyer": kinds[:1] == ["shot"] and "lawyer" in won,
        "the Fake puts off settling the Lawyer": kinds[:1] == ["fake"] and "lawyer" in won,
        "a foul puts off settling the Lawyer": kinds[:1] == ["fouled"] and "lawyer" in won,
        "an unsettled Lawyer loses": game.lawyer_side is None and bool(game.in_play("lawyer")),
        "the Fake does not stop a shot": "shot" in kinds
        and any(player.hides_fake and player.eliminated for player in game.players)
        and "fouled" not in kinds,
        "an Urchin holds the Fake": ("fake", "urchin") in steps,
    }
