"""Small variants made up at random from the language's declarations, so a new word is tried too."""

import json

from mafiacfg import InvalidFile, load_variant
from mafiacfg.language.effect import Kind
from mafiacfg.language.effects import EFFECTS
from mafiacfg.language.events import EVENTS
from mafiacfg.language.scope import OUTCOME, SCORING, THEFT, WINS_IF, answering
from mafiacfg.language.trees import Type
from mafiacfg.language.vocabulary import WORDS

PLAYERS = 4
_MEMORY = {
    "mark": "nobody",
    "crowd": [],
    "tally": 0,
    "flag": False,
    "coin": ["heads", "tails"],
    "kind": "ace",
}
_SLOTS = {
    Type.PLAYER: ("mark", "me.pal", "boss"),
    Type.PLAYERS: ("crowd",),
    Type.NUMBER: ("tally", "jokers"),
    Type.YES_NO: ("flag",),
    Type.ANSWER: ("coin",),
    Type.ROLE: ("kind", "{}.role", "{}.believes"),
    Type.TEAM: ("{}.team",),
}
_LEAVES = {
    Type.NUMBER: ("0", "1", "2"),
    Type.ROLE: ("thief", "ace", "bee", "urchin"),
    Type.ROLES: ("[ace, thief]",),
    Type.TEAM: ("family", "urchins"),
    Type.ITEM: ("gem", "shard"),
    Type.ENDING: ("odd",),
    Type.ANSWER: ("heads",),
    Type.ANSWERS: ("[heads, tails]",),
}
_OF_IT = {
    Type.NUMBER: ("it.loot", "it.seat", "count(it - accused)"),
    Type.YES_NO: ("it.role == thief", "it.revealed", "it != accused"),
}
# Every variant has these, and only a few of the others: with all of them no reduction would ever be on.
_COMMON_WORDS = {
    "me",
    "it",
    "boss",
    "accused",
    "taker",
    "target",
    "victim",
    "suspects",
    "all_of_role",
    "more",
    "count",
    "among",
}
# These come only when asked for, so that each seed keeps its variant. test_details.py has cases for them.
_ON_REQUEST = {"remainder", "tie_by", "gift"}
_DRAWN_WORDS = sorted(WORDS.keys() - _ON_REQUEST)
# Likewise, a newer effect comes only when asked for.
_DRAWN_EFFECTS = (
    "accuse", "cancel", "cause", "choose", "discard", "eliminate", "end", "for", "give", "if",
    "protect", "recover", "redirect", "reveal", "revive", "roll", "set", "silence", "swap", "tell", "vote",
)  # fmt: skip
_NESTING = {
    name for name, effect in EFFECTS.items() if any(a.kind is Kind.EFFECTS for a in effect.arguments())
}
_HOOKS = [
    *(("when", event) for event in EVENTS if event not in ("foul", "time_up")),
    *(("when", event) for event in ("box_returns", "before_accusation", "accusation", "mistake")),
    *(("instead_of", event) for event in ("accusation", "reveal", "mistake", "boss_falls")),
]
_THEFTS = [
    {},
    {},
    {},
    {"max_take": 2},
    {"bag": 2},
    {"may_take_nothing": "not box_empty"},
    {"token_with_diamonds": True},
]


class Inventor:
    """`word` and `effect` are used more often than the rest."""

    def __init__(self, random, word=None, effect=None):
        self._random = random
        self._rare = [word or random.choice(_DRAWN_WORDS), *random.sample(_DRAWN_WORDS, 3)]
        self._effects = [effect or random.choice(_DRAWN_EFFECTS)] * 2 + random.sample(_DRAWN_EFFECTS, 2)
        self._written = []

    def variant(self, file, rivals=False):
        """A sound one, and a mix. With `rivals`, its only rules answer one event at one priority."""
        for _ in range(500):
            self._written = []
            file.write_text(json.dumps(self._data(rivals)))
            try:
                variant = load_variant(file)
            except InvalidFile:
                continue
            return variant, self._random.choice(
                ("2 ace", "ace, bee", "ace, bee", "ace, bee, joker", "ace, gem")
            )
        raise AssertionError("no sound variant came of it")

    def _data(self, rivals):
        random = self._random
        roles = {id: {"replaces": "loyal", "memory": {"pal": "nobody"}, "rules": {}} for id in ("ace", "bee")}
        rules = {}
        hook = random.choice([hook for hook in _HOOKS if hook[0] == "when"]) if rivals else None
        for name in ("one", "two") if rivals else ("one", "two", "three")[: random.randint(1, 3)]:
            owner = random.choice(("ace", "ace", "bee", None))
            (roles[owner]["rules"] if owner else rules)[name] = self._rule(
                owner, hook or random.choice(_HOOKS)
            )
        for role in roles.values():
            for key, context, chance in (
                ("wins_if", WINS_IF, 0.3),
                ("wins_when_out", WINS_IF - {"winners"}, 0.1),
                ("take_if", THEFT, 0.05),
            ):
                if random.random() < chance:
                    role[key] = self._tree(Type.YES_NO, context)
            if random.random() < 0.3:
                role["wins_if"] = (
                    f"me.{random.choice(('left', 'right'))} {random.choice(('in', 'not in'))} winners"
                )
        scores = {"who": self._tree(Type.PLAYERS, SCORING), "points": self._tree(Type.NUMBER, WINS_IF, 1)}
        return {
            **{"mafiacfg": 1, "id": "invented", "extends": "classic", "options": {"max_stash": 1}},
            "box": {"diamond": 3, "ace": 2},
            "table": {PLAYERS: {"loyal": 2}},
            "theft": {"bag": False, **random.choice(_THEFTS)},
            "items": {"gem": {"worth": 1, "replaces": "loyal"}, "shard": {"aside": 1}},
            "memory": _MEMORY,
            "roles": roles,
            # So that no game goes in a circle.
            "rules": {
                **rules,
                "late": {"when": "settled", "priority": 9, "if": "accusations >= 3", "do": [{"end": "odd"}]},
            },
            "endings": {"odd": {"winners": self._tree(Type.PLAYERS, OUTCOME)}},
            "scoring": {"score": scores, "some": {"who": "richest(suspects)", "points": 1}}
            if random.random() < 0.15
            else {},
        }

    def _rule(self, owner, hook):
        random, (key, event) = self._random, hook
        rule = {key: event}
        if not owner and random.random() < 0.3:
            rule["for"] = self._tree(Type.PLAYERS, answering([event], ()), 1)
        context = answering([event], (), has_holder=bool(owner or "for" in rule))
        if random.random() < 0.4:
            rule["if"] = self._tree(Type.YES_NO, context)
        if random.random() < 0.25:
            rule["may"] = "act"
            if random.random() < 0.5:
                rule["targets"] = self._tree(Type.PLAYERS, context, 1)
                context |= {"target"}
        rule |= {flag: True for flag in ("once", "even_when_out") if random.random() < 0.2}
        return rule | {"do": [self._effect(context, event, 1) for _ in range(random.randint(1, 2))]}

    def _effect(self, context, event, depth):
        random = self._random
        # An `end` comes only under a condition, or few games would get far.
        names = (
            [*self._effects, "if", "if"]
            if depth
            else [*(n for n in self._effects if n not in _NESTING), "end", "end"]
        )
        effect = EFFECTS[random.choice(names)]
        held = random.choice(list(_SLOTS)[:6] if effect.name != "set" else list(_SLOTS))
        step = {}
        for argument in (each for each in effect.arguments() if each.key not in _ON_REQUEST):
            inner = argument.within(context)
            is_needed = argument.required or argument.key == effect.name
            if argument.field in ("candidates", "highest", "sides"):
                step |= self._bounds(held, inner) if argument.field == "candidates" else {}
            elif argument.key in step:  # the value of the slot before it
                step[argument.key] = {step[argument.key]: self._tree(held, inner, 1)}
            elif is_needed or random.random() < (0.9 if Type.PLACE in argument.types else 0.25):
                step[argument.key] = self._argument(
                    argument,
                    held if is_needed or argument.kind is Kind.TREE else Type.PLAYERS,
                    inner,
                    event,
                    depth,
                )
        return step

    def _argument(self, argument, held, context, event, depth):
        random = self._random
        match argument.kind:
            case Kind.TREE:
                return self._tree(random.choice(argument.types or (held,)), context, 1)
            case Kind.SLOT:
                slot = random.choice([slot for slot in _SLOTS[held] if "me" in context or "me." not in slot])
                self._written.append((held, slot := slot.format(self._tree(Type.PLAYER, context, 0))))
                return slot
            case Kind.EFFECTS:
                return [self._effect(context, event, depth - 1)]
            case Kind.FACTS:
                return {"fact": self._tree(random.choice((Type.NUMBER, Type.ROLE)), context, 1)}
            case Kind.EVENT:
                return event if argument.key == "cancel" else random.choice(("shot", "boss_falls", "settled"))
            case Kind.COUNT:
                return 2 if held is Type.PLAYERS else 1
        return {Kind.FLAG: True, Kind.MOVE: "name", Kind.ENDING: "odd", Kind.RULE: "thief.if_accused"}[
            argument.kind
        ]

    def _bounds(self, held, context):
        if held is Type.NUMBER:
            return {"from": 0, "to": f"min(2, {self._tree(held, context, 1)})"}
        source = {Type.PLAYER: Type.PLAYERS, Type.PLAYERS: Type.PLAYERS, Type.ROLE: Type.ROLES}.get(held)
        return {"from": self._tree(source, context, 1)} if source else {}

    def _tree(self, wanted, context, depth=2):
        random = self._random
        usable = [WORDS[name] for name in (*sorted(_COMMON_WORDS), *self._rare, *self._rare[:1] * 4)]
        if wanted is Type.PLACE:
            usable += [word for word in WORDS.values() if word.gives is Type.PLACE]
        words = [
            w
            for w in usable
            if w.gives.fits(wanted) and (not w.needs or w.needs in context) and (depth or not w.takes)
        ]
        remembered = [
            slot
            for held, slot in self._written
            if held.fits(wanted)
            and ("me" in context or "me" not in slot)
            and "." not in slot.removeprefix("me.")
        ]
        choices = [*words, *_LEAVES.get(wanted, ()), *remembered * 2]
        if wanted is Type.YES_NO:
            choices += ["=="] * 2 if depth else ["flag"]
        choice = random.choice(choices)
        if choice == "==":
            kind = random.choice(
                [Type.PLAYER, Type.ROLE, Type.NUMBER, *(w.gives for w in usable[-4:] if w.gives in _SLOTS)]
            )
            return (
                f"({self._tree(kind, context, depth)} == {self._tree(kind, context, 0)})"
                if kind is not Type.YES_NO
                else "flag"
            )
        if isinstance(choice, str):
            return choice
        parts = [self._tree(type, context, depth - 1) for type in choice.takes]
        if choice.binds_it:
            parts[1] = random.choice(_OF_IT[choice.takes[1]])
        return {
            "name": choice.spelling,
            "property": f"{''.join(parts)}.{choice.spelling}",
            "function": f"{choice.spelling}({', '.join(parts)})",
            "operator": f"({' '.join([*parts[:-1], choice.spelling, *parts[-1:]])})",
        }[choice.form]
