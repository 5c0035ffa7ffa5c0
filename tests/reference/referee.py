"""A hard-coded referee of the built-in variants, written from the rules alone.

It shares nothing with the package or its YAML, so a mistake would have to be made twice to go unseen.
"""

from dataclasses import dataclass
from typing import NamedTuple

from tests.reference import mixes

DIAMONDS = 15
FAKE = "fake_diamond"
CARDS = {str(number): "loyal" for number in range(2, 11)} | {"J": "driver", "Q": "agent", "K": "agent"}
DEFAULT_TARGETS = {
    "classic": ["agent"],
    "revolucion": ["agent", "traitor", "minion", "revolutionary", "diamond_lover"],
    "dealt_roles": [],
}


@dataclass
class Player:
    role: str
    diamonds: int = 0  # stolen, or for a boss those he himself recovered
    hides_fake: bool = False
    revealed: bool = False
    eliminated: bool = False


class Incident(NamedTuple):
    """One step of the investigation. The rules never read these; the tests count them."""

    kind: str  # accused, fake, shot or fouled
    role: str
    boss: str


class Game:
    def __init__(self, variant, players, mix=None, options=None):
        options = options or {}
        self.max_stash = options.get("max_stash", 5)
        self.cleaner_targets = options.get("cleaner_targets", DEFAULT_TARGETS[variant])
        self.driver_shares_solo_win = options.get("driver_shares_solo_win", True)

        self.uses_cards = variant == "dealt_roles"
        if mix is None:
            mix = {} if self.uses_cards else mixes.table_row(players)
        self.jokers = 0 if self.uses_cards else mixes.jokers_of(players, mix)
        self.tokens = mixes.pieces_of(mix)
        self.fake_in_box = bool(self.tokens.pop(FAKE, 0))
        self.diamonds_in_box = DIAMONDS
        self.cards = []

        self.size = players
        self.players = [Player("godfather")]
        self.boss = 0
        self.accused = None
        self.lawyer_side = None  # then "urchins", "godfather" or "nobody"
        self.phase = "deal" if self.uses_cards else "stash"
        self.ending = None
        self.winners = []
        self.incidents = []

    # Who is who

    def in_play(self, *roles):
        return [
            seat for seat, player in enumerate(self.players) if player.role in roles and not player.eliminated
        ]

    def by_wealth(self, extreme, seats):
        wealth = extreme(self.players[seat].diamonds for seat in seats)
        return [seat for seat in seats if self.players[seat].diamonds == wealth]

    def lovers_choices(self):
        return self.by_wealth(max, [self.boss, *self.in_play("thief")])

    def lawyer_if_with(self, side):
        return self.in_play("lawyer") if self.lawyer_side == side else []

    def street(self, extreme):
        """The richest or poorest Thieves, and those who win whenever a Thief does."""
        thieves = self.by_wealth(extreme, self.in_play("thief"))
        return thieves + self.in_play("urchin") + self.lawyer_if_with("urchins")

    # What may be played

    def legal_moves(self):
        """Every move open now, bar the deals, which are too many to list."""
        match self.phase:
            case "stash":
                return [f"stash {count}" for count in range(self.max_stash + 1)]
            case "bag":
                return ["pass", *(f"bag {role}" for role in self.tokens)]
            case "spare":
                return [
                    f"{verb} {card}" for verb in ("plant", "hide") for card in CARDS if card not in self.cards
                ]
            case "take":
                return self.legal_takes()
            case "accuse":
                others = [
                    seat
                    for seat in range(self.size)
                    if seat != self.boss and not self.players[seat].eliminated
                ]
                fouls = [] if self.uses_cards else [f"foul {seat}" for seat in others]
                return [f"accuse {seat}" for seat in others if not self.players[seat].revealed] + fouls
            case "shoot":
                return ["pass", "shoot", f"shoot by {self.in_play('cleaner')[0]}"]
            case "choose":
                return [f"choose {seat}" for seat in self.lovers_choices()]
        return []

    def legal_takes(self):
        thefts = [f"take {count}" for count in range(1, self.diamonds_in_box + 1)]
        if self.uses_cards:
            return ["keep", *thefts]
        takes = thefts + [f"take {role}" for role, count in self.tokens.items() if count]
        if self.fake_in_box:
            takes += [f"{take} {FAKE}" for take in ["take", *thefts]]
        if not takes or len(self.players) == self.size - 1:
            takes.append("take nothing")
        return takes

    def allows(self, move):
        if self.phase != "deal":
            return move in self.legal_moves()
        verb, *cards = move.split()
        return verb == "deal" and len(cards) == len(set(cards) & set(CARDS)) == self.size - 1

    def may_pass(self):
        return self.phase in ("bag", "shoot")

    def play(self, move):
        match move.split():
            case ["deal", *cards]:
                self.cards, self.phase = cards, "stash"
            case ["stash", count]:
                self.diamonds_in_box -= int(count)
                self.phase = "spare" if self.uses_cards else "bag"
            case ["bag", role]:
                self.tokens[role] -= 1
                self.phase = "take"
            case ["pass"] if self.phase == "shoot":
                self.reveal()
            case ["pass"] | ["plant" | "hide", _]:
                self.phase = "take"
            case ["keep"]:
                self.seat(Player(CARDS[self.cards[len(self.players) - 1]]))
            case ["take", *things]:
                self.take(things)
            case ["accuse", seat]:
                self.accuse(int(seat))
            case ["shoot", *_]:
                self.shoot()
            case ["choose", seat]:
                self.end("lover_wins", [self.accused, int(seat)])
            case ["foul", seat]:
                self.note("fouled", int(seat))
                self.eliminate(int(seat))
                self.carry_on()

    # The theft

    def take(self, things):
        player = Player("urchin")
        for thing in things:
            if thing == FAKE:
                player.hides_fake, self.fake_in_box = True, False
            elif thing.isdigit():
                player.role, player.diamonds = "thief", int(thing)
                self.diamonds_in_box -= int(thing)
            elif thing != "nothing":
                player.role = thing
                self.tokens[thing] -= 1
        self.seat(player)

    def seat(self, player):
        self.players.append(player)
        if len(self.players) == self.size:
            self.carry_on()

    # The investigation

    def accuse(self, seat):
        self.accused = seat
        if self.lawyer_side is None and not self.players[seat].hides_fake:
            self.settle_lawyer(self.players[seat].role)
        if self.in_play("cleaner") not in ([], [seat]):
            self.phase = "shoot"
        else:
            self.reveal()

    def settle_lawyer(self, role):
        if role in ("loyal", "cleaner"):
            self.lawyer_side = "urchins"
        elif role == "thief":
            self.lawyer_side = "godfather"
        else:
            self.lawyer_side = "nobody"
            for lawyer in self.in_play("lawyer"):
                self.eliminate(lawyer)

    def shoot(self):
        self.note("shot", self.accused)
        [cleaner] = self.in_play("cleaner")
        if self.players[self.accused].role in self.cleaner_targets:
            self.end("cleaner_wins", [cleaner])
        else:
            self.eliminate(cleaner)
            self.eliminate(self.accused)
            self.carry_on()

    def reveal(self):
        seat, player = self.accused, self.players[self.accused]
        self.note("fake" if player.hides_fake else "accused", seat)
        if player.hides_fake:
            player.hides_fake = False
            self.carry_on()
            return
        player.revealed = True
        counts_as_loyal = player.role in ("loyal", "cleaner") or seat in self.lawyer_if_with("godfather")
        if player.role == "thief":
            self.eliminate(seat)
            self.carry_on()
        elif player.role == "agent":
            self.end("agent_wins", [seat])
        elif player.role == "revolutionary":
            self.end("revolution", self.in_play("revolutionary") + self.street(min))
        elif player.role == "diamond_lover" and len(self.lovers_choices()) > 1:
            self.phase = "choose"
        elif player.role == "diamond_lover":
            self.end("lover_wins", [seat, *self.lovers_choices()])
        elif self.boss != 0 and counts_as_loyal:
            self.end("avenged", [seat, *self.street(max)])
        else:
            self.mistake()

    def mistake(self):
        if self.jokers:
            self.jokers -= 1
            self.carry_on()
            return
        self.players[self.boss].eliminated = True
        if self.uses_cards:
            self.players[self.accused].eliminated = True  # an accused Jack loses, whoever is on his right
        if traitors := self.in_play("traitor"):
            [self.boss] = traitors
            self.carry_on()
        else:
            self.end("thieves_win", self.street(max))

    def eliminate(self, seat):
        player = self.players[seat]
        self.players[self.boss].diamonds += player.diamonds
        player.diamonds, player.eliminated = 0, True

    def carry_on(self):
        if self.in_play("thief"):
            self.phase = "accuse"
        elif self.boss == 0:
            self.end(
                "recovered", self.in_play("godfather", "loyal", "cleaner") + self.lawyer_if_with("godfather")
            )
        else:
            self.end("traitor_wins", self.in_play("traitor", "minion"))

    def end(self, ending, seats):
        winners = set(seats)
        if self.driver_shares_solo_win or ending not in ("agent_wins", "cleaner_wins"):
            # Seat 0 is never a Driver, so one sweep in seat order follows every chain.
            for driver in self.in_play("driver"):
                if driver - 1 in winners:
                    winners.add(driver)
        self.phase, self.ending, self.winners = "over", ending, sorted(winners)

    def note(self, kind, seat):
        self.incidents.append(Incident(kind, self.players[seat].role, self.players[self.boss].role))


def judge(record):
    """The ending and winners of a record, or the number of its first illegal move."""
    game = Game(record["variant"], record["players"], record.get("mix"), record.get("options"))
    for number, move in enumerate(record["moves"], start=1):
        if game.may_pass() and not game.allows(move):
            game.play("pass")
        if not game.allows(move):
            return {"bad_move": number}
        game.play(move)
    if game.may_pass():
        game.play("pass")
    return {"ending": game.ending, "winners": game.winners}
