"""Small variants with rules made up at random, from all that the language can say."""

import json


class Inventor:
    """Each variant uses only a few of the things that switch a reduction off, or none would ever be on."""

    def __init__(self, random):
        self._random, self._me = random, False
        self._features = set(random.sample(sorted(_RARE), random.choice((1, 1, 2))))

    def _pick(self, kind, depth=2):
        choices = [
            *_COMMON[kind],
            *(form for name in sorted(self._features) for form in _RARE[name].get(kind, ()) * 2),
        ]
        usable = [
            form for form in choices if (self._me or "me" not in form.replace("memo", "").replace("team", ""))
        ]
        flat = [form for form in usable if "<" not in form.replace("< ", "").replace("<=", "")]
        form = self._random.choice(usable if depth or not flat else flat)
        for part in _COMMON:
            while f"<{part}>" in form:
                form = form.replace(f"<{part}>", self._pick(part, max(depth - 1, 0)), 1)
        return form

    def _effect(self, depth=1):
        if depth and self._random.random() < 0.3:
            return {"if": self._pick("test"), "then": [self._effect(0)], "else": [self._effect(0)]}
        return json.loads(self._pick("effect", 3))

    def _rule(self):
        random = self._random
        kind, event = random.choice(_HOOKS)
        rule = {kind: event, "do": [self._effect() for _ in range(random.randint(1, 2))]}
        if kind == "instead_of":  # so that no game goes in a circle
            rule["do"].insert(0, {"reveal": "accused"})
        if event == "game_ends":
            rule["do"] = [step for step in rule["do"] if "thieves_win" not in json.dumps(step)] or [
                {"reveal": "boss"}
            ]
        if random.random() < 0.6:
            rule["if"] = self._pick("test")
        if random.random() < 0.2:
            rule["may"] = "act"
        if self._me and random.random() < 0.2:
            rule["even_when_out"] = True
        return rule

    def variant(self):
        random, roles = self._random, {}
        for id in ("ace", "bee"):
            self._me = True
            roles[id] = {
                "name": id,
                "text": "Invented.",
                "replaces": "loyal",
                "memory": {"pal": "nobody"},
                "rules": {f"rule_{n}": self._rule() for n in range(random.randint(id == "ace", 1))},
            }
            for key, chance in (("wins_if", 0.3), ("wins_when_out", 0.15), ("take_if", 0.1)):
                if random.random() < chance:
                    roles[id][key] = self._pick("test", 1)
            if random.random() < 0.3:
                roles[id]["wins_if"] = f"{self._pick('player', 1)} in winners"
        self._me = False
        scoring = {
            f"score_{n}": {"text": "Invented.", "who": self._pick("group"), "points": random.choice(_POINTS)}
            for n in range(random.choice((0, 0, 0, 0, 2, 3)))
        }
        return {
            "scoring": scoring,
            "box": {"diamond": 4, "ace": 2},
            "options": {"max_stash": 1},
            "theft": {"bag": False, **random.choice(_THEFTS)},
            "memory": {"mark": "nobody", "tally": 0},
            "roles": roles,
            "rules": {f"rule_{n}": self._rule() for n in range(random.randint(0, 1))},
            "endings": {"odd": {"name": "Odd", "text": "Invented.", "winners": self._pick("group")}},
        }

    def with_rivals(self):
        """A variant whose only new rules are two that answer one event at one priority."""
        variant, event = self.variant(), self._random.choice(("box_returns", "accusation", "mistake"))
        ace, bee = variant["roles"].values()
        ace["rules"], bee["rules"], variant["rules"] = {}, {}, {}
        for name in ("one", "two"):
            self._me = self._random.random() < 0.5
            rule = {"when": event, "do": [self._effect()]}
            if self._random.random() < 0.4:
                rule["if"] = self._pick("test", 1)
            (ace if self._me else variant)["rules"][name] = rule
        return variant

    def mix(self):
        other = self._random.choice(
            ("ace", "bee", "bee", "cleaner", "lawyer", "fake_diamond", "diamond_lover")
        )
        return f"ace, {other}, {self._random.randint(0, 1)} joker"


_HOOKS = [
    *(("when", event) for event in ("box_returns", "accusation", "settled", "eliminated", "game_ends")),
    *(("instead_of", event) for event in ("reveal", "mistake", "mistake", "boss_falls")),
    ("when", "before_accusation"),
]
_POINTS = (1, 1, 2, 2, 0, -1, "tally", "me.loot")
_THEFTS = [{}, {}, {}, {"max_take": 2}, {"min_take": 2}, {"may_take_nothing": "not box_empty"}]
_COMMON = {
    "player": ("me", "boss", "accused"),
    "group": (
        "<player>",
        "all(thief)",
        "all(ace)",
        "suspects",
        "<group> + <group>",
        "richest(all(thief))",
        "(<group>) - (<group>)",
    ),
    "number": ("jokers", "count(<group>)", "accusations"),
    "test": (
        *("accused == me", "<player>.role == thief", "<number> == 1", "<number> > 0", "<number> >= 2"),
        *("<player>.revealed", "<player>.loot > 0", "missing > 0", "<player> in (<group>)", "not (<test>)"),
    ),
    "effect": (
        *('{"eliminate": "<player>"}', '{"reveal": "<group>"}', '{"recover": "<group>"}'),
        *('{"end": "odd"}', '{"end": "odd", "winners": "<group>"}', '{"end": "odd", "winners": "me"}'),
        *('{"tell": "<group>", "that": {"x": "<number>"}}', '{"choose": "me.pal", "from": "<group>"}'),
        *('{"set": {"boss": "<player>"}}', '{"set": {"jokers": "<number>"}}'),
    ),
}
_RARE = {
    "nothing": {},
    "loot": {"number": ("<player>.loot", "missing")},
    "totals": {"number": ("stash", "stolen", "box_diamonds")},
    "wealth": {"number": ("<player>.wealth", "wealth(<group>)"), "group": ("poorest(<group>)",)},
    "neighbours": {"player": ("me.left", "me.right")},
    "seats": {"player": ("accused.left",), "number": ("<player>.seat",)},
    "order": {"player": ("first(all(thief))", "first(all(ace))"), "effect": ('{"eliminate": "all(thief)"}',)},
    "any order": {"player": ("first(<group>)",), "effect": ('{"eliminate": "<group>"}',)},
    "the past": {"group": ("revealed", "ever_accused", "(everyone - in_play)")},
    "pals": {"player": ("me.pal", "accused.pal"), "effect": ('{"set": {"me.pal": "<player>"}}',)},
    "marks": {
        "player": ("mark",),
        "number": ("tally",),
        "effect": ('{"choose": "mark", "from": "<group>"}', '{"set": {"tally": "<number>"}}'),
    },
    "changes": {
        "effect": ('{"set": {"accused.role": "ace"}}', '{"set": {"me.team": "family"}}'),
        "group": ("all(family)",),
    },
}
