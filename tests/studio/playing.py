"""Plays at the Studio's table by the buttons on the page, as a user would."""

import json
from html import unescape
from re import findall, sub
from unittest.mock import patch

from mafiacfg.compiler import Workspace
from mafiacfg.editing.draft import Draft
from mafiacfg.service.list import list_variants
from tests.studio.driving import Session
from tests.support import house_text

GAMES = [variant.id for kind, variant in list_variants() if kind != "fragment"]


def draft_of(body="", extends="classic"):
    return Draft("house.yaml", house_text(body, extends), Workspace.in_memory())


class Page(Session):
    @property
    def words(self):
        """Those of a private page are without the cover that lies over it."""
        shown = sub(r'(?s)^.*(?=<div [^>]*id="private")', "", self.html, count=1)
        return " ".join(unescape(sub(r"<[^>]*>", " ", shown)).split())

    def buttons(self, *actions):
        found = findall(r'data-do="([\w.]+)" data-args="([^"]*)"', self.html)
        return [
            (name, json.loads(unescape(args))) for name, args in found if name.partition(".")[2] in actions
        ]

    def parts(self, name):
        found = findall(rf'data-part="\w+\.{name}" data-args="([^"]*)"', self.html)
        return [json.loads(unescape(args)) for args in found]

    def press(self, action, **args):
        """The page must offer it."""
        name, offered = next(it for it in self.buttons(action) if it[1].items() >= args.items())
        return self.do(name, **offered)


class Table(Page):
    def __init__(self, body="", extends="classic", **seating):
        super().__init__(body, extends, screen="play")
        self.state = {"play": {"seating": {"has_box": False, **seating}}}
        with patch("mafiacfg.hosting.seating.randrange", return_value=1):
            self.do("play.start")

    @property
    def game(self):
        return self.state["play"]["game"]

    @property
    def moves(self):
        return [move for step in self.game["steps"] for move in step["moves"]]

    def play(self, *moves):
        """Taps through whatever stands before each move."""
        for move in moves:
            self.tap_on()
            self.press("move", move=move)

    def tap_on(self):
        while (buttons := self.buttons("move", "pick")) and buttons[0][1].keys() == {"at"}:
            self.press("move")

    def play_out(self, random):
        while buttons := [it for it in self.buttons("move", "pick") if "foul" not in it[1].get("move", "")]:
            name, args = random.choice(buttons)
            self.do(name, **args)
