"""A game in plain words, as the referee saw it: one line for each move and what came of it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from mafiacfg.base.fields import in_language
from mafiacfg.base.text import counted, joined, sentence
from mafiacfg.i18n.readback.trees import spaced
from mafiacfg.language.players import seats
from mafiacfg.language.vocabulary import PASS

if TYPE_CHECKING:
    from mafiacfg.engine import Game
    from mafiacfg.engine.state import Entry


def tell_story(game: Game, names: Sequence[str] = ()) -> list[str]:
    """`names` are the players', by seat."""
    return _Teller(game, names).lines()


class _Teller:
    def __init__(self, game: Game, names: Sequence[str]) -> None:
        self._game, self._variant, self._names = game, game.engine.variant, names
        self._roles: dict[int, str] = {}
        self._accused = -1  # that he shows his pockets goes without saying

    def lines(self) -> list[str]:
        lines: list[list[str]] = []
        dealt = self._game.state.cards[1:]
        if dealt:
            lines.append([f"seats 1 to {len(dealt)} are dealt {joined(dealt)}"])
        for entry in self._game.state.log:
            if words := self._told(entry):
                if entry[1] in ("move", "end") or not lines:
                    lines.append([])
                lines[-1].append(words)
        if not (self._game.is_over or self._game.legal_moves()):
            lines.append(["nobody can move, but the game has not ended"])
        return [" ".join(f"{sentence(words)}." for words in line) for line in lines]

    def _seat(self, seat: int) -> str:
        role = self._roles.get(seat)
        return f"{self._name(seat)} ({self._variant.name_of(role)})" if role else self._name(seat)

    def _name(self, seat: int) -> str:
        return self._names[seat] if self._names else f"seat {seat}"

    def _told(self, entry: Entry) -> str:
        variant = self._variant
        match entry[1:]:
            case "move", seat, move:
                return self._move(seat, *move.split())
            case "role", seat, role:
                return self._new_role(seat, role)
            case "team", seat, team:
                joins = f"joins {in_language(variant.teams[team].name)}" if team else "has no team now"
                return f"{self._seat(seat)} {joins}"
            case "revealed", seat, *_ if seat != self._accused:
                return f"{self._seat(seat)} is revealed"
            case "recovered", _, worth:
                return f"the boss recovers {counted(worth, 'diamond')}"
            case "discarded", seat, item:
                return f"{self._name(seat)} gives up the {variant.name_of(item)}"
            case "eliminated", seat:
                return f"{self._seat(seat)} is out"
            case "jokers", jokers:
                return f"the boss now has {counted(jokers, 'Joker')}"
            case "boss", seat:
                return f"{self._seat(seat)} is now the boss"
            case "told", facts:
                told = "; ".join(f"{spaced(name)}: {_plain(fact)}" for name, fact in facts.items())
                return f"“{told}” is told in private to {joined(map(self._name, seats(entry[0])))}"
            case "end", ending, winners:
                won = f"won by {joined(map(self._seat, winners))}" if winners else "and nobody wins"
                return f"the game ends in “{in_language(variant.endings[ending].name)}”, {won}"
        return ""

    def _new_role(self, seat: int, role: str) -> str:
        is_change, name = seat in self._roles, self._variant.name_of(role)
        self._roles[seat] = role
        named = f"{'an' if name[:1] in 'AEIOU' else 'a'} {name}"
        if is_change:
            return f"{self._name(seat)} is now {named}"
        return "" if seat == 0 or role in self._variant.box else f"he is {named}"

    def _move(self, seat: int | None, verb: str, *rest: str) -> str:
        if verb in (PASS, "deal", "draw"):
            return ""
        if seat is None:
            return f"the referee calls a foul on {self._seat(int(rest[0]))}"
        mover = self._seat(seat)
        match verb, *rest:
            case "stash", amount:
                return f"{mover} stashes {counted(int(amount), 'diamond')}"
            case "bag", token:
                return f"{mover} hides {self._thing(token)} in the bag"
            case "plant", card:
                return f"{mover} plants the spare card, the {card}, in the box"
            case "hide", card:
                return f"{mover} hides the spare card, the {card}"
            case "take", *things:
                return f"{mover} takes {joined(map(self._thing, things))}"
            case ("keep",):
                return f"{mover} keeps his card"
            case "accuse", accused:
                self._accused = int(accused)
                return f"{mover} accuses {self._seat(int(accused))}"
        return f"{mover} plays “{verb}”" + "".join(f" on {self._seat(int(target))}" for target in rest)

    def _thing(self, word: str) -> str:
        if word.isdigit():
            return counted(int(word), "diamond")
        if word not in self._variant.pieces:
            return word
        name = self._variant.name_of(word)
        return f"the {name} token" if word in self._variant.roles else f"the {name}"


def _plain(fact: Any) -> str:
    if isinstance(fact, tuple):
        return joined(fact) or "none"
    if isinstance(fact, bool):
        return "yes" if fact else "no"
    return "none" if fact is None else str(fact)
