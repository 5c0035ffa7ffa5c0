"""For what designers try and the language does not have: the nearest thing that it does have."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from mafiacfg.base.text import closest, suggest
from mafiacfg.language.trees import Type

LAST_RESORT = "What no rule can say can still be printed, under `table_rules`."

_EXPRESSIONS = {
    "any some exists": "Write `count(where(GROUP, TEST)) > 0`, with `it` for each player.",
    "every each none": "Write `count(where(GROUP, not TEST)) == 0`, with `it` for each player.",
    "filter select": "Write `where(GROUP, TEST)`, with `it` for each player.",
    "sum": "Write `total(GROUP, NUMBER)`, with `it` for each player.",
    "len size length number": "Did you mean `count`?",
    "most best top": "Write `highest(GROUP, NUMBER)`, with `it` for each player.",
    "least fewest": "Write `lowest(GROUP, NUMBER)`, with `it` for each player.",
    "abs distance difference": "Write `max(A - B, B - A)`.",
    "half round floor": "Write `NUMBER / 2`, which rounds down.",
    "even odd mod modulo remainder": "Write `NUMBER % 2 == 0` for even, and `NUMBER % 2 == 1` for odd.",
    "random dice die coin roll chance": "Chance is a step: `{roll: me.die, sides: 6}`. Then read `me.die`.",
    "neighbours neighbors neighbour neighbor": "Write `me.left + me.right`, or `me.left_in_play`.",
    "alive living": "Did you mean `in_play`?",
    "dead out eliminated": "Write `not PLAYER.in_play`, or `everyone - in_play` for all who are out.",
    "others": "Write `suspects - me`.",
    "turn rounds day night": "Did you mean `accusations`? It counts the boss's turns.",
    "saw seen": "Write `PLAYER.saw_tokens` or `PLAYER.saw_diamonds`.",
    "diamonds gems": "Write `PLAYER.loot` or `diamonds(PLAYER)`.",
    "vote votes voters": "A `vote` step stores its result in a memory, and its backers under `majority`.",
    "lied lies said says claims claim": f"The engine hears no talk. {LAST_RESORT}",
    "time minutes seconds clock timer": "A rule cannot read the clock, but it can answer `time_up`.",
}
_EVENTS = {
    "night day turn round each_turn turn_starts": "The nearest is `before_accusation`.",
    "start setup game_starts game_start": "The nearest are `lap_begins` and `box_returns`.",
    "accused": "Write `if_accused` to replace what an accusation brings, or `also_if_accused` to add to it.",
    "time_up timeout timer clock time": "Add `clock: {minutes: 10}` to the file, and answer `time_up`.",
    "death dies killed": "Did you mean `eliminated`?",
    "taken theft steals": "Write `if_taken`, or `when: takes` with `if: taker == me`.",
    "question questioned asked lies speaks talks": f"The engine hears no talk. {LAST_RESORT}",
}
_EFFECTS = {
    "win wins": "To win, `end` the game with an ending that is declared under `endings`, and add "
    "`winners: me`.",
    "kill lose shoot": "Did you mean `eliminate`?",
    "show": "Did you mean `reveal`, or `tell`?",
    "look peek learn see inspect": "Write `{tell: me, that: {role: target.role, bag: tokens(bag)}}`.",
    "steal take move put pay drop": "Write `{give: 2, from: target, to: me}`.",
    "flip draw random": "Write `{roll: me.die, sides: 6}`, or `{roll: me.pick, from: suspects}`.",
    "guess pick name bet": "Write `{choose: me.pick, from: suspects}`.",
    "block disable poison mute": "Did you mean `silence`?",
    "shield immune guard": "Did you mean `protect`?",
    "prevent stop veto skip": "Write `{cancel: EVENT}` in a rule that answers that event.",
    "become convert recruit copy add score": "Write `{set: {me.role: thief}}`; `set` also changes memories.",
    "each loop foreach": "Write `{for: suspects, do: [...]}`.",
    "return heal resurrect": "Did you mean `revive`?",
    "deflect divert turn": "Did you mean `redirect`?",
    "ask say talk announce": f"`tell: everyone` announces a fact; the engine hears no talk. {LAST_RESORT}",
}


def _by_word(hints: dict[str, str]) -> dict[str, str]:
    return {typed: hint for words, hint in hints.items() for typed in words.split()}


EFFECT_HINTS = _by_word(_EFFECTS)
_HINTS = {
    "event": _by_word(_EVENTS),
    **dict.fromkeys(("name", "function", "property"), _by_word(_EXPRESSIONS)),
}


def hint_for(kind: str, typed: str) -> str:
    return _HINTS.get(kind, {}).get(typed, "")


def nearest(kind: str, typed: str, known: Iterable[str]) -> str:
    """What to tell someone who wrote a name, a function, a property or an event that there is not."""
    words = list(known)
    if hint := hint_for(kind, typed):
        return hint
    is_far = kind in _HINTS and not closest(typed, words)
    return f"{suggest(typed, words)} {LAST_RESORT}" if is_far else suggest(typed, words)


def conversion(quote: str, found: Type, wanted: Sequence[Type], user: str, *, is_in_play: bool) -> str:
    """How to turn a value into one of the types that `user`, a word in backticks, wants."""
    if found is Type.PLAYERS and (Type.PLAYER in wanted or Type.PLACE in wanted):
        test = f"it{user.strip('`')} …" if user.startswith("`.") else "…"
        fix = f"To test each of them, write `where({quote}, {test})`; to act on each, use `for`."
        return f"{fix} `first({quote})` is only the one in the lowest seat."
    ways = {
        (Type.ROLE, Type.PLAYERS): f"all({quote})",
        (Type.TEAM, Type.PLAYERS): f"all({quote})",
        (Type.ITEM, Type.PLAYERS): f"holders({quote})",
        (Type.ROLE, Type.NUMBER): f"count(all({quote}))" if is_in_play else f"mix.{quote}",
        (Type.NUMBER, Type.YES_NO): f"{quote} > 0",
        (Type.PLAYERS, Type.YES_NO): f"count({quote}) > 0",
        (Type.PLAYERS, Type.NUMBER): f"count({quote})",
        (Type.PLAYER, Type.ROLE): f"{quote}.role",
        (Type.ROLE, Type.ROLES): f"[{quote}]",
    }
    likeliest = (Type.PLAYERS, *wanted) if Type.PLAYERS in wanted and is_in_play else wanted
    return next((f"Did you mean `{ways[found, type]}`?" for type in likeliest if (found, type) in ways), "")
