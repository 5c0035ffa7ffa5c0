"""The places and players that a rule can point at, and what is true of the whole table."""

from __future__ import annotations

from functools import partial
from operator import attrgetter
from typing import Any

from mafiacfg.language.changes import Changes
from mafiacfg.language.parts import Part, parts
from mafiacfg.language.players import ASIDE, BAG, BOX, PUBLIC, STASH, seat_of
from mafiacfg.language.rulebook import Rulebook
from mafiacfg.language.state import State
from mafiacfg.language.trees import Type
from mafiacfg.language.word import Getter, Trait, word

NUMBER, YES_NO, PLAYER, PLAYERS = Type.NUMBER, Type.YES_NO, Type.PLAYER, Type.PLAYERS
PLACE, _second = Type.PLACE, partial(word, format=2)
_COUNT, _IN_PLAY = (Trait.NOT_NEGATIVE,), (Trait.IN_PLAY,)


def _name(name: str, gives: Type, meaning: str, *reads: Part, **more: Any) -> None:
    """Unless it says how it runs, it is the state's attribute of that name."""
    word(name, name, gives, meaning, reads, **{"run": attrgetter(name), "format": 1, **more})


def _set_jokers(state: State, jokers: int) -> bool:
    state.jokers = max(jokers, 0)
    state.log.append((PUBLIC, "jokers", state.jokers))
    return True


def _set_boss(changes: Changes, state: State, player: int) -> bool:
    if player:
        state.boss = player
        state.log += [(PUBLIC, "boss", seat_of(player)), (player, "stash", state.stash)]
        changes.show_box(state, player)
    return bool(player)


def _is_solo(variant: Rulebook, ending: Getter) -> Getter:
    solo = {id for id, declared in variant.endings.items() if declared.solo}
    return lambda state: ending(state) in solo


def _tokens(variant: Rulebook, place: Getter) -> Getter:
    roles = variant.roles
    return lambda state: tuple([piece for piece in state.pieces_at(place(state)) if piece in roles])


# fmt: off
_second("box", "box", PLACE, "The box.", [Part.BOX], run=lambda state: BOX)
_second("bag", "bag", PLACE, "The bag.", [Part.RESERVES], run=lambda state: BAG)
_second("aside", "aside", PLACE, "Out of the game: spare pieces, and what was discarded or not drawn.",
        [Part.RESERVES], run=lambda state: ASIDE)
_second("stash_place", "stash", PLACE, "Where a place is wanted: the stash, which holds diamonds only.",
        [Part.STASH], run=lambda state: STASH)
_second("diamonds_at", "diamonds(place)", Type.NUMBER,
        "The diamonds there, with any recovered, and gifts.", [Part.AMOUNTS, Part.RECOVERED],
        run=lambda state, place: state.diamonds_at(place), traits=_COUNT)
_second("tokens_at", "tokens(place)", Type.ROLES, "The tokens there, in sorted order.", [Part.TOKENS],
        build=_tokens)
_second("lies_at", "holds(place, item)", Type.YES_NO, "This item is there.", [Part.POCKETS],
        run=lambda state, place, item: item in state.pieces_at(place))
_name("players", NUMBER, "How many play, the boss included.", run=attrgetter("setup.players"), needs="")
_name("nobody", PLAYER, "No player; beside a team, a role or an answer, none.", run=lambda state: 0, needs="")
_name("me", PLAYER, "The rule's holder, or the player who has the box.", needs="me")
_name("it", PLAYER, "Each player of a group in turn.", needs="it", format=2)
_name("boss", PLAYER, "Whoever leads the investigation.", Part.BOSS,
      write=lambda changes: partial(_set_boss, changes), writes=parts(Part.BOSS))
_name("accused", PLAYER, "The player last accused; nobody after a foul.", Part.ACCUSED)
_name("accuser", PLAYER, "Who accused him: the boss, unless a rule did.", Part.ACCUSED, Part.BOSS, format=3,
      run=lambda state: state.accuser or state.boss)
_name("accusable", PLAYERS, "The suspects who are neither revealed nor protected.", Part.OUT, Part.BOSS,
      Part.REVEALED, Part.PROTECTION, run=State.accusable, traits=_IN_PLAY, format=3)
_name("offender", PLAYER, "The player last called for a foul.")
_name("victim", PLAYER, "The player just put out.", needs="victim")
_name("target", PLAYER, "The player named in an optional move.", needs="target")
_name("everyone", PLAYERS, "All players, in play or out.", Part.DEPARTED)
_name("in_play", PLAYERS, "All who are not out.", Part.OUT, traits=_IN_PLAY,
      run=lambda state: state.everyone & ~state.out)
_name("suspects", PLAYERS, "All in play but the boss.", Part.OUT, Part.BOSS, traits=_IN_PLAY,
      run=lambda state: state.everyone & ~state.out & ~state.boss)
_name("revealed", PLAYERS, "All who have been revealed.", Part.REVEALED, Part.DEPARTED)
_name("protected", PLAYERS, "Those in play who are under a `protect`.", Part.PROTECTION, Part.OUT, format=2,
      run=lambda state: state.safe_players() & ~state.out, traits=_IN_PLAY)
_name("ever_accused", PLAYERS, "All who have been accused.", Part.EVER_ACCUSED, Part.DEPARTED)
_name("winners", PLAYERS, "The other winners; in `scoring`, those who would win without it.", needs="winners")
_name("ending", Type.ENDING, "How the game has ended.", needs="ending")
_name("jokers", NUMBER, "The Jokers that the boss has left.", Part.JOKERS, traits=_COUNT,
      write=lambda changes: _set_jokers, writes=parts(Part.JOKERS))
_name("stash", NUMBER, "The diamonds that the first boss kept back.", Part.STASH, traits=_COUNT)
_name("stolen", NUMBER, "The worth of all that was taken and not put back.", Part.STOLEN, traits=_COUNT)
_name("missing", NUMBER, "The stolen worth not yet recovered.", Part.AMOUNTS, Part.POCKETS, traits=_COUNT)
_name("accusations", NUMBER, "Accusations so far, this one included.", Part.ACCUSATIONS, traits=_COUNT)
_name("cancelled_accusations", NUMBER, "How many of those a rule has cancelled.", Part.CANCELLED,
      traits=_COUNT, format=3)
_name("box_diamonds", NUMBER, "The diamonds in the box.", Part.BOX_DIAMONDS, traits=_COUNT)
word("is_solo", "ending.solo", YES_NO, "The ending is marked `solo`.", (), build=_is_solo, format=1)
# fmt: on
