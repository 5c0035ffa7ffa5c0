"""The box on its way round, and what a player saw in it."""

from __future__ import annotations

from functools import partial
from operator import attrgetter
from typing import Any

from mafiacfg.language.parts import Part, parts
from mafiacfg.language.players import seat_of
from mafiacfg.language.state import State
from mafiacfg.language.trees import Type
from mafiacfg.language.word import Trait, word

# The engine notes these among a player's memories, under names that no file's memory can have.
SAW_TOKENS, SAW_DIAMONDS = "saw tokens", "saw diamonds"
LOOKS = ("saw_tokens", "saw_diamonds")  # the words that read them

YES_NO, _COUNT, _in_theft = Type.YES_NO, (Trait.NOT_NEGATIVE,), partial(word, needs="theft")


def _name_next(state: State, player: int) -> bool:
    state.next_taker = player
    return bool(player)


def _saw(name: str, blank: Any, state: State, who: int) -> Any:
    return state.player_memory.get((name, seat_of(who)), blank)


# fmt: off
word("taker", "taker", Type.PLAYER, "The player who has the box; nobody once it is back.", (),
     run=attrgetter("taker"), format=2)
word("lap", "lap", Type.NUMBER, "Which lap the box is on, from 1.", [Part.PATH], run=attrgetter("lap"),
     traits=_COUNT)
_in_theft("box_empty", "box_empty", YES_NO, "The box holds no diamond, token or item.", [Part.BOX],
          run=lambda state: not (state.box_diamonds or state.box), format=1)
_in_theft("last_seat", "last_seat", YES_NO, "The last player of this lap has the box.", (),
          run=lambda state: not state.due, format=1)
_in_theft("yet_to_take", "yet_to_take", Type.PLAYERS, "Those whom the box has yet to reach in this lap.",
          [Part.PATH], run=attrgetter("due"))
_in_theft("next_taker", "next_taker", Type.PLAYER, "A rule can set or pick him, and he gets the box next.",
          [Part.PATH], run=attrgetter("next_taker"), write=lambda changes: _name_next,
          writes=parts(Part.PATH))
_in_theft("took_role", "took(role)", YES_NO, "The last take gave this role.", [Part.TAKE],
          run=lambda state, role: role in state.took)
_in_theft("took_item", "took(item)", YES_NO, "The last take held this item.", [Part.TAKE],
          run=lambda state, item: item in state.took)
word("saw_tokens", "player.saw_tokens", Type.ROLES,
     "The tokens in the box when it last reached him, as they looked.", [Part.MEMORY, Part.TOKENS],
     run=partial(_saw, SAW_TOKENS, ()))
word("saw_diamonds", "player.saw_diamonds", Type.NUMBER, "The diamonds in it then.", [Part.MEMORY],
     run=partial(_saw, SAW_DIAMONDS, 0), traits=_COUNT)
# fmt: on
