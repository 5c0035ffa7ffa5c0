"""Puts each flaw that a game has shown into a designer's words, at the lines that had a hand in it."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import islice

from mafiacfg.analysis.prove.conflicts import CLASH
from mafiacfg.analysis.prove.dependencies import has_trait
from mafiacfg.analysis.prove.evidence import (
    BOSS_IS_OUT,
    CIRCLE,
    LOOP,
    NO_WINNER,
    NOBODY,
    RUNAWAY,
    STUCK,
    TRAP,
    Sighting,
)
from mafiacfg.base.diagnostics import Finding, KeyPath, Spot
from mafiacfg.base.text import quoted
from mafiacfg.engine import Game
from mafiacfg.language.effects import (
    Choose,
    Discard,
    Effect,
    Eliminate,
    End,
    Give,
    Protect,
    Recover,
    Reveal,
    Roll,
    Set,
    Silence,
    Swap,
    Tell,
    Vote,
    every_effect,
)
from mafiacfg.language.players import PUBLIC, seats
from mafiacfg.language.trees import Tree, Type
from mafiacfg.language.vocabulary import WORDS
from mafiacfg.language.word import Trait
from mafiacfg.model.variant import Variant

HOLES = (
    NOBODY,
    CLASH,
    CIRCLE,
    NO_WINNER,
    STUCK,
    TRAP,
    RUNAWAY,
    LOOP,
)  # in the order of the report: causes first
_SUSPECTS_SHOWN = 3

# For a decision that nobody can make: what is wrong, a fix, and the keys of `theft` that bear on it.
_STUCK = {
    BOSS_IS_OUT: (
        "the boss is out, and nobody has taken his place",
        "Where the boss can be put out, `end` the game or `set` a new `boss` who is in play.",
        (),
    ),
    "accuse": (
        "the boss has nobody left to accuse",
        "Add a rule `when: settled` that ends the game once every suspect is out or revealed.",
        (),
    ),
    "take": (
        "a player can take nothing from the box, and may not pass it on",
        "Let `may_take_nothing` hold whenever nothing else is allowed.",
        ("may_take_nothing", "max_take", "min_take"),
    ),
    "stash": (
        "there is no stash that the boss may keep",
        "Keep `min_stash` within `max_stash` and the box's diamonds.",
        ("min_stash", "max_stash"),
    ),
}


class Hole:
    """One sighting, with the game that shows it. `is_own` tells the designer's lines from inherited ones."""

    def __init__(self, sighting: Sighting, game: Game, is_own: Callable[[KeyPath], bool]) -> None:
        self._kind, self._about, self._game, self._is_own = sighting.kind, sighting.about, game, is_own
        self._variant = game.engine.variant
        self._rules = {rule.id: rule for rule in self._variant.rules}

    def finding(self) -> Finding:
        finding = {
            NOBODY: self._nobody,
            CLASH: self._clash,
            CIRCLE: self._circle,
            NO_WINNER: self._no_winner,
            STUCK: self._stuck,
            TRAP: self._trap,
            RUNAWAY: self._runaway,
            LOOP: self._loop,
        }[self._kind]()
        is_endless_hunt = self._kind in (NO_WINNER, TRAP) or (self._kind, self._about) == (STUCK, ("accuse",))
        return self._with_lost_loot(finding) if is_endless_hunt else finding

    def _with_lost_loot(self, finding: Finding) -> Finding:
        """A player who goes out with his loot is the likeliest reason why a hunt has no proper end."""
        state = self._game.state
        seat = next((seat for seat in seats(state.out & ~state.boss) if state.loot[seat]), None)
        if seat is None:
            return self._with_unreachable_loot(finding)
        steps = list(islice(self._careless_eliminations(seat), 1))
        cause = f"Seat {seat} goes out still holding loot, so it stays missing"
        if self._kind == NO_WINNER:
            fix = f"{cause}. If that is not meant, `recover` it before `eliminate`. {finding.fix}"
            return replace(finding, spots=(*finding.spots, *steps), fix=fix)
        fix = f"{cause}: `recover` it before `eliminate`, or end the game another way."
        return replace(finding, spots=(*steps, *finding.spots), fix=fix)

    def _with_unreachable_loot(self, finding: Finding) -> Finding:
        state = self._game.state
        for why, group in (("revealed", state.revealed), ("protected", state.safe_players())):
            for seat in (seat for seat in seats(group & ~state.boss) if state.loot[seat]):
                cause = f"Seat {seat} holds loot but is {why}, so he cannot be accused and it stays missing."
                return replace(
                    finding, fix=f"{cause} Keep that from happening, or `recover` it. {finding.fix}"
                )
        return finding

    def _careless_eliminations(self, seat: int) -> Iterator[Spot]:
        """The steps before a seat went out that `eliminate` with no `recover`, the latest first."""
        for _, _, effects in self._acted(self._game.state.log.index((PUBLIC, "eliminated", seat))):
            steps = list(every_effect(effects))
            for step in steps:
                if isinstance(step, Eliminate) and Recover(who=step.who) not in steps:
                    yield Spot(step.at, "puts a player out with his loot")

    def _no_winner(self) -> Finding:
        id = str(self._about[0])
        ends = (
            effect
            for _, _, effects in self._acted()
            for effect in every_effect(effects)
            if isinstance(effect, End) and effect.ending == id
        )
        spots = [Spot(next(ends).at, "the game ends here"), Spot(("endings", id), "the ending", on_key=True)]
        fix = "Name further `winners`, or test for this case with `if` and `end` the game another way."
        if self._variant.scoring:
            spots.insert(0, Spot(("scoring",), "nobody who can win has a point", on_key=True))
            fix = "Add a way to score that always gives somebody a point."
        elif self._variant.endings[id].winners != ("nobody",):
            spots[1] = Spot(("endings", id, "winners"), "nobody in play fits this")
            spots.reverse()
        return Finding(
            "no-winner", f"A game can end in `{id}` with no winner.", self._with_suspects(*spots), fix
        )

    def _nobody(self) -> Finding:
        name, effect = next(
            (name, effect)
            for name, _, effects in self._acted()
            for effect in every_effect(effects)
            if effect.at == self._about
        )
        message = f"The {name} can act on nobody: {_lack(effect)}."
        fix = "Put the step under an `if` such as `count(…) > 0`, and say what happens otherwise."
        return Finding(
            "acts-on-nobody",
            message,
            self._with_suspects(Spot(effect.at, "finds nobody", on_key=isinstance(effect, Give))),
            fix,
        )

    def _clash(self) -> Finding:
        first, second, event = map(str, self._about)
        verb, result = "answer", "and their order changes the result"
        if self._rules[first].instead:
            verb, result = "claim", "with different results"
        message = f"The rules `{first}` and `{second}` both {verb} `{event}` at the same priority, {result}."
        spots = (
            Spot(self._rules[first].at, "goes first only because of its name", on_key=True),
            Spot(self._rules[second].at, "going first, this would give another result", on_key=True),
        )
        fix = "Give the one that should go first a higher `priority`, or add an `if` that keeps them apart."
        return Finding("rules-clash", message, spots, fix)

    def _circle(self) -> Finding:
        roles = [str(id) for id in self._about]
        message = (
            f"Whether {quoted(roles)} win can hang on itself through a `not`; then all in that circle lose."
        )
        spots = tuple(Spot(("roles", id, "wins_if"), "part of the circle") for id in roles)
        fix = "Let one of them look at the `ending` or at a player's `team`, and not at `winners`."
        return Finding("winners-circle", message, spots, fix)

    def _stuck(self) -> Finding:
        problem, fix, keys = _STUCK.get(str(self._about[0]), ("nobody has a move", "", ()))
        spots = [Spot(("theft", key)) for key in keys]
        if self._about == ("take",):
            spots += [Spot(("roles", id, "take_if")) for id in dict.fromkeys(self._game.state.box)]
        return Finding(
            "game-stuck", f"A game can come to a halt: {problem}.", self._with_suspects(*spots), fix
        )

    def _trap(self) -> Finding:
        message = "A game can reach a point from which it goes on for ever, whatever anybody does."
        fix = "See that each accusation uses something up: `reveal` the accused, or count towards an ending."
        return Finding("game-cannot-end", message, self._with_suspects(), fix)

    def _loop(self) -> Finding:
        message = "A game can go round in a circle for as long as the players like."
        fix = "If that is not meant, let the move use something up: `reveal` the accused, or `set` a memory."
        return Finding("game-can-repeat", message, self._with_suspects(), fix, "warning")

    def _runaway(self) -> Finding:
        message = f"A game cannot go on, since its next move is too much for the engine. {self._about[0]}"
        own = [Spot(rule.at, on_key=True) for rule in self._variant.rules if self._is_own(rule.at)]
        return Finding("runaway-rules", message, self._with_suspects(*own[:_SUSPECTS_SHOWN]))

    def _acted(self, before: int | None = None) -> Iterator[tuple[str, KeyPath, tuple[Effect, ...]]]:
        """The rules and events of the game, the latest first."""
        for entry in reversed(self._game.state.log[:before]):
            if entry[1] == "rule":
                yield f"rule `{entry[2]}`", self._rules[entry[2]].at, self._rules[entry[2]].effects
            elif entry[1] == "event" and entry[2] in self._variant.events:
                yield f"event `{entry[2]}`", ("events", entry[2]), self._variant.events[entry[2]]

    def _with_suspects(self, *spots: Spot) -> tuple[Spot, ...]:
        """Adds the designer's own rules that acted in the game, unless a spot already lies in them."""
        acted = list(dict.fromkeys(path for _, path, _ in self._acted()))
        unnamed = [path for path in acted if not any(spot.path[: len(path)] == path for spot in spots)]
        suspects = list(filter(self._is_own, unnamed))[:_SUSPECTS_SHOWN] or ([] if spots else acted[:1])
        found = (*spots, *(Spot(path, "acts in this game", on_key=True) for path in suspects))
        if not any(self._is_own(spot.path) for spot in found):
            found += tuple(self._other_changes())[:_SUSPECTS_SHOWN]
        return found or (Spot(("id",)),)

    def _other_changes(self) -> Iterator[Spot]:
        pieces = self._game.state.holders
        for path in (*map(self._variant.path_of, pieces), ("theft",), ("options",), ("events",), ("rules",)):
            if self._is_own(path):
                yield Spot(path, "changed in this file", on_key=True)


def steps_on_groups(variant: Variant) -> set[KeyPath]:
    """The steps that act on a whole group, however many are in it. That it is empty is no hole."""
    on_players = Eliminate | Reveal | Recover | Discard | Tell | Silence | Protect
    return {
        effect.at
        for effects in (*variant.events.values(), *(rule.effects for rule in variant.rules))
        for effect in every_effect(effects)
        if isinstance(effect, on_players) and not _means_somebody(variant, effect.who)
    }


def _means_somebody(variant: Variant, who: Tree) -> bool:
    match who:
        case ("memory", name):
            return variant.scope.memory[name] is Type.PLAYER
        case ("memory_of", name, _):
            return variant.scope.player_memory[name] is Type.PLAYER
        case ("union", *groups) | ("if", _, *groups):
            return all(_means_somebody(variant, group) for group in groups)
    assert isinstance(who, tuple)
    return has_trait(who, Trait.PICK) or WORDS[who[0]].gives is Type.PLAYER


def _lack(effect: Effect) -> str:
    match effect:
        case Set(slot=("boss",)):
            return "there is nobody to make the boss"
        case Set():
            return "there is nobody to `set` this for"
        case Choose():
            return "there is nothing to choose from, or nobody to do the choosing"
        case Roll() | Vote():
            return "there is nothing to pick from, or nobody to store the pick for"
        case Swap():
            return "there are not just two players to `swap`, both of whom have had the box"
        case Give():
            return "there is nobody to `give` from, or to"
        case Recover() | Discard():
            return f"there is nobody to `{effect.name}` from"
    return f"there is nobody to `{effect.name}`"
