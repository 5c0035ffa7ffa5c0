"""What each kind of player says.

A liar takes a harmless role as his cover. He describes the box either as he found it, which those after him
will contradict, or as if it had lost his loot already, which those before him will. One who wants
to be accused does the same, so that beside a Thief he cannot be told from him.
"""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple

from mafiacfg.bots.claims import Claim
from mafiacfg.bots.events import Event, is_news
from mafiacfg.bots.habits import Habits
from mafiacfg.bots.inference.evidence import Turn, places_on_path
from mafiacfg.bots.lessons import Lessons
from mafiacfg.bots.luck import COVER, HEEDING, RECALL, RUMOUR, SLIP, TACK, Luck
from mafiacfg.bots.table import Look, Table, without
from mafiacfg.bots.theft import Manner, Speaker, Thieving
from mafiacfg.engine import View

SLIPS = (-1, 0, 1)  # of a count that is recalled only roughly
_PIECES_RECALLED = 0.5  # of the times that he recalls the diamonds
_FORGETTING = 0.5  # what he hears, a player forgets half as often as what he saw


class Story(NamedTuple):
    role: str | None
    pieces: tuple[str, ...]
    cards: int


class Lies(NamedTuple):
    """The stories open to a seat, each as likely as another."""

    as_found: list[Story]
    as_left: list[Story]
    tack: float  # the chance that one who lies about the box tells it as he left it


class Testimony:
    def __init__(self, table: Table, habits: Habits, lessons: Lessons, thieving: Thieving) -> None:
        self.table, self.habits = table, habits
        self._lessons, self.thieving = lessons, thieving
        self.by_habit = cache(self._by_habit)
        self.forget()
        self.lies = lru_cache(maxsize=16_384)(self._lies)

    def forget(self) -> None:
        """How each is expected to speak, as is needed once the tactics have changed."""
        self.manner = cache(self._manner)

    def claims(self, view: View, turn: Turn, luck: Luck) -> list[Claim]:
        """All that this seat has to say by now: his account of the theft, and then what he has learned."""
        seat, table = view.seat, self.table
        take = self.thieving.read(turn.move)
        look = table.kinds[turn.role], take.loot > 0
        if table.has_later_laps and take.role != turn.role:  # he has changed his mind since
            look = look[0], turn.role == table.variant.theft.loot_role
        place = places_on_path(table, view)[0][seat]
        diamonds, story = turn.box["diamonds"], Story(turn.role, turn.box["pieces"], len(turn.box["cards"]))
        speaker = Speaker(place, look, 0 < take.diamonds == diamonds, self.by_habit(look))
        way = Manner._fields[seat and self.thieving.tells(speaker, luck)]
        learned: Iterable[Event] = (event for event in view.events if is_news(event["kind"]))
        if way != "honest":
            lies = self.lies(place, story.pieces, story.cards, table.pieces, table.deck)
            if way == "shifting" and take.token and not take.loot:
                left = without(story.pieces, (take.token,))
                lies = lies._replace(
                    as_left=self.lies(place, left, story.cards, table.pieces, table.deck).as_left
                )
            is_as_left = way == "shifting" and luck.of(TACK, seat) < lies.tack
            story = luck.pick(lies.as_left if is_as_left else lies.as_found, COVER, seat)
            diamonds -= take.diamonds if is_as_left else 0
            learned = self._rumours(view, story.role, luck)
        elif view.role != turn.role:
            learned = ()
        recall = luck.of(RECALL, seat)
        if recall < self.habits.reading * _PIECES_RECALLED:
            cards = story.cards if table.deck else None
            account = Claim(seat, story.role, diamonds, pieces=story.pieces, cards=cards)
        elif recall < self.habits.reading:
            account = Claim(seat, story.role, diamonds)
        else:
            account = Claim(seat, story.role, max(diamonds + luck.pick(SLIPS, SLIP, seat), 0), roughly=True)
        return [account, *(Claim(seat, learned=event) for event in learned)]

    def _manner(self, seat: int, look: Look, took_the_rest: bool) -> Manner:
        return self.thieving.manner(Speaker(seat, look, took_the_rest, self.by_habit(look)))

    def may_feign(self, token: str) -> bool:
        return self.thieving.plays_to_win or self._lessons.stance((token, False)) == "bait"

    def retained(self, account: Claim, listener: int, luck: Luck) -> Claim:
        """A listener keeps the role that was claimed, but may lose track of the box."""
        is_lost = luck.of(HEEDING, account.seat + listener) < (1 - self.habits.reading) * _FORGETTING
        return Claim(account.seat, account.role) if is_lost else account

    def _rumours(self, view: View, cover: str | None, luck: Luck) -> list[Event]:
        """What a true holder of his cover learned by now, in some practice game."""
        games = self._lessons.rumours.get((self.table.kinds.get(cover or "", ""), view.seat))
        if not games:
            return []
        accusations = sum(e["kind"] == "move" and e["move"].startswith("accuse ") for e in view.events)
        return [event for due, event in luck.pick(games, RUMOUR, view.seat) if due <= accusations]

    def _by_habit(self, look: Look) -> Manner:
        stance, bluffing = self._lessons.stance(look), self.habits.bluffing
        if look[1]:
            return Manner(0, shifting=1)
        if stance == "bait":
            return Manner(0, covering=1 - bluffing, shifting=bluffing)
        lying = {"ally": 0, "neutral": bluffing / 2, "rival": 1}[stance]
        return Manner(1 - lying, covering=lying)

    def _lies(
        self, seat: int, pieces: tuple[str, ...], cards: int, at_first: tuple[str, ...], deck: tuple[str, ...]
    ) -> Lies:
        table, is_last = self.table, seat == self.table.players - 1

        def covers(roles: Iterable[str]) -> list[str]:
            tokens = (role for role in table.in_order(roles) if role in table.variant.roles)
            return [role for role in tokens if self.by_habit((table.kinds[role], False)).honest]

        found = [Story(role, pieces, cards) for role in covers(pieces + deck)]
        left = [Story(role, pieces, cards + 1) for role in covers(deck)]
        left += [
            Story(role, tuple(sorted((*pieces, role))), cards) for role in covers(without(at_first, pieces))
        ]
        empty_role = table.variant.theft.empty_role
        if is_last and empty_role and "take nothing" in table.takes(seat, 1, pieces):
            found, left = ([*stories, Story(empty_role, pieces, cards)] for stories in (found, left))
        # The boss saw the box go and come back, so the first and the last seat dare not contradict him.
        tack = 0 if seat == 1 or not left else 1 if is_last or not found else 0.5
        if left and self.thieving.plays_to_win:  # he has already weighed that
            tack = 1
        return Lies(found or left or [Story(None, pieces, cards)], left, tack)
