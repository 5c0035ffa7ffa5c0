"""What one pair of eyes may see of a sitting: a player's, the whole table's or a referee's."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any, NamedTuple

from mafiacfg.base.fields import Text, in_language
from mafiacfg.bots.events import worth_recovered
from mafiacfg.engine import CHANCE, Move, View
from mafiacfg.engine.records.reasons import why_won
from mafiacfg.engine.records.telling import Prompt, say_claim, tell_story, worded
from mafiacfg.engine.view import Viewer, as_event
from mafiacfg.hosting.sitting import Sitting
from mafiacfg.i18n.catalogue import Catalogue
from mafiacfg.i18n.naming import Naming
from mafiacfg.i18n.phrasebook import Phrasebook
from mafiacfg.i18n.readback import Reader, series_in_words
from mafiacfg.i18n.story import Narrator
from mafiacfg.i18n.texts_in_play import worded_for
from mafiacfg.language.events import TIME_UP
from mafiacfg.language.log import GAVE, GIFTED
from mafiacfg.language.players import PUBLIC
from mafiacfg.mixes.pool import pool_of
from mafiacfg.model.in_play import in_order_of_play, pieces_in_play
from mafiacfg.model.variant import DIAMOND


class Seat(NamedTuple):
    number: int
    name: str
    role: str | None  # as far as it is known
    diamonds: int
    items: Sequence[str]
    gift: int  # diamonds that are no loot
    is_boss: bool
    is_out: bool
    claimed: str | None  # the role that he says he has
    said: list[str]


class BoxContents(NamedTuple):
    diamonds: int
    pieces: Sequence[str]
    cards: Sequence[str]


class Scene:
    def __init__(self, sitting: Sitting, language: str) -> None:
        self.sitting, self.game, self.language = sitting, sitting.game, language
        saved, self.you = sitting.saved, sitting.you
        self._mix = self.game.state.setup.mix
        self.variant = worded_for(sitting.variant, self._mix)
        self.say = Catalogue(language, "table").say
        self.names, self.players = saved.names, len(saved.names)
        self.sees_all = saved.mode == "all" or sitting.is_over

    @property
    def series_rules(self) -> list[str]:
        return series_in_words(self.variant, self.language)

    @property
    def series_options(self) -> list[str]:
        """Those to which the series has given another value for this game."""
        say, values = Catalogue(self.language, "options").say, self.game.state.setup.options
        changed = (
            replace(it, value=values[id]) for id, it in self.variant.options.items() if values[id] != it.value
        )
        return [
            self.say("set_for_game", option=self.words(it.name), value=it.say(say, self.name))
            for it in changed
        ]

    @cached_property
    def view(self) -> View:
        """That of `you`, or else of an onlooker."""
        state, page = self.game.state, self.sitting.page
        if self.you is not None and not page:
            return self.game.view(self.you)
        seen = state.log[: page.upto] if page else state.log
        log = [(PUBLIC, *entry[1:]) if entry[0] == state.everyone else entry for entry in seen]
        viewer = Viewer(self.variant, state.setup, self.players if self.you is None else self.you, self)
        return viewer.view([*log, (PUBLIC, "turn", None, "")])

    @cached_property
    def story(self) -> list[str]:
        return tell_story(self.game, self.names, self.language) if self.sees_all else self._lines

    @cached_property
    def _lines(self) -> list[str]:
        """The story as it was witnessed, which the end of the game does not change."""
        if self.sitting.saved.mode == "all":
            return self.story
        witnesses = tuple(range(self.players)) if self.you is None else (self.you,)
        naming = Naming(self.sitting.variant, self.names, self.language, self.you)
        unsaid = ("box", "bag") if self.sitting.saved.has_box else ()  # they would show others' wrong taps
        events = (
            {**event, "witnesses": witnesses} for event in self.view.events if event["kind"] not in unsaid
        )
        return Narrator(naming, Phrasebook(self.language, (), self.variant)).lines(events)

    @cached_property
    def latest(self) -> list[str]:
        """The end of the story that is new since the same eyes last looked."""
        lines, before = self._lines, self.sitting.when_last_seen()
        known = Scene(before, self.language)._lines if before else []
        return [line for at, line in enumerate(lines) if [line] != known[at : at + 1]]

    @cached_property
    def seats(self) -> list[Seat]:
        state, view, seats = self.game.state, self.view, []
        claims = self.sitting.claims
        for seat, name in enumerate(self.names):
            pocket: tuple[str | None, int, Sequence[str]]
            if self.sees_all:
                dealt = [self.variant.deck[card] for card in state.cards[seat : seat + 1]]
                pocket = state.roles[seat] or next(iter(dealt), None), state.diamonds[seat], state.items[seat]
            elif seat == self.you:
                pocket = view.role, view.diamonds, view.items
            else:
                pocket = view.revealed.get(seat, None if seat else self.variant.theft.boss_role), 0, ()
            own = [claim for claim in claims if claim.seat == seat]
            claimed = next((claim.role for claim in reversed(own) if claim.role), None)
            said = [say_claim(self.variant, claim.to_json(), self.names, self.language) for claim in own]
            name = self.say("you", name=name) if seat == self.you else name
            is_boss, is_out = seat == view.boss, seat in view.out
            seats.append(Seat(seat, name, *pocket, self._gift(seat), is_boss, is_out, claimed, said))
        return seats

    @property
    def witnesses(self) -> list[int]:
        """The other players who can be questioned."""
        return [it.number for it in self.seats if not (it.is_out or it.is_boss or it.number == self.you)]

    @property
    def turn(self) -> int | None:
        """As far as these eyes may know it."""
        page = self.sitting.page
        return self.game.turn if not page or page.kind in ("ask", "open") else None

    @property
    def box(self) -> BoxContents | None:
        """As it is, or as it was last seen."""
        state = self.game.state
        if self.sees_all:
            return BoxContents(state.box_diamonds, state.box, state.box_cards)
        if self.prompt and self.prompt.kind == "stash":  # what is drawn goes in afterwards
            known = pool_of(self.variant, self.players, self._mix).certain.elements()
            looks = self.game.engine.machine.changes.as_they_look
            return BoxContents(state.box_diamonds, looks(state.box if self.variant.deck else (*known,)), ())
        seen = self._events("box")
        return BoxContents(seen[-1]["diamonds"], seen[-1]["pieces"], seen[-1]["cards"]) if seen else None

    @property
    def tallies(self) -> dict[str, int]:
        """The diamonds that are known to be with the boss, by the key of their wording."""
        stash = [self.game.state.stash] if self.sees_all else [it["diamonds"] for it in self._events("stash")]
        recovered = worth_recovered(self.view)
        return {key: count for key, count in (("stash", sum(stash[-1:])), ("recovered", recovered)) if count}

    @cached_property
    def prompt(self) -> Prompt | None:
        moves = [*(move.text for move in self.sitting.choices), *self.game.referee_moves()]
        asked = self.sitting.asked
        return asked and worded(self.sitting.variant, asked, moves, self.names, self.language)

    @property
    def owner_of_rule(self) -> str | None:
        """The piece whose rule asks."""
        asked = self.sitting.asked
        return next((rule.owner for rule in self.variant.rules if asked and rule.id == asked.rule), None)

    @property
    def box_pieces(self) -> list[str]:
        """Each token and item that the box could hold."""
        start = self.game.engine.machine.new_state(self.game.state.setup)
        pieces = (id for id in (*start.box, *start.aside) if id in dict(self.cast))
        return list(self.game.engine.machine.changes.as_they_look(tuple(pieces)))

    @property
    def clock_run(self) -> str | None:
        """While a clock runs: a name that changes whenever it starts afresh."""
        page, log, seed = self.sitting.page, self.game.state.log, self.sitting.saved.seed
        turns = sum(it[1] == "turn" and it[3] == "accuse" for it in (log[: page.upto + 1] if page else log))
        if self.variant.clock.each_turn:
            return f"{seed} {turns}" if self.may_call_time else None
        return str(seed) if turns and self.game.clock and not self.sitting.is_over else None

    @property
    def may_call_time(self) -> bool:
        """On any page of the phone but an open one, it is a secret whether the boss is to accuse."""
        page = self.sitting.page
        return (not page or page.kind == "open") and TIME_UP in self.game.referee_moves()

    @property
    def is_chance(self) -> bool:
        return self.game.turn == CHANCE

    @property
    def choices(self) -> list[tuple[tuple[str, ...], list[Move]]]:
        """The moves with a number, by the pieces that go with it."""
        numbered = [move for move in self.sitting.choices if move.number is not None]
        kinds = dict.fromkeys(move.pieces for move in numbered)
        return [(pieces, [move for move in numbered if move.pieces == pieces]) for pieces in kinds]

    @property
    def pickable(self) -> list[int]:
        """For a move that names several players, those who can be added to the ones picked so far."""
        picked = set(self.sitting.saved.picked)
        groups = (set(move.seats) for move in self.sitting.choices if len(move.seats) > 1)
        return sorted({seat for group in groups if picked <= group for seat in group})

    @property
    def reasons(self) -> dict[int, str]:
        return why_won(self.game, self.language)

    @property
    def cast(self) -> list[tuple[str, int]]:
        """The roles and items of this game, each with its number in the mix."""
        counts = Counter(self.variant.deck.values()) or self._mix
        in_play = pieces_in_play(self.sitting.variant, self._mix)
        return [(id, counts.get(id, 0)) for id in in_play if id not in self.variant.supplies]

    def words(self, text: Text) -> str:
        return in_language(text, self.language)

    def name(self, piece: str, count: int = 1) -> str:
        return self.variant.name_of(piece, count, self.language)

    def listed(self, pieces: Iterable[str], diamonds: int | None = None) -> str:
        counts = {**({} if diamonds is None else {DIAMOND: diamonds}), **Counter(pieces)}
        return ", ".join(f"{count} {self.name(id, count)}" for id, count in counts.items())

    def about(self, piece: str) -> str:
        """Its card's text. A piece that has none yet is read back from its rules."""
        if text := self.words(self.variant.pieces[piece].text):
            return text
        reader = Reader(self.variant, self.language, you=True)
        rules = in_order_of_play(self.variant, self.variant.rules_of([piece]))
        return " ".join([reader.facts(piece), *map(reader.rule, rules)]).strip()

    def _gift(self, seat: int) -> int:
        """What he still has of the diamonds that these eyes saw him get, and that are his by right."""
        state = self.game.state
        events = [as_event(it) for it in state.log if it[1] == GAVE] if self.sees_all else self._events(GAVE)
        given = sum(it["diamonds"] for it in events if it["target"] == seat)
        given += sum(it["diamonds"] for it in self._events(GIFTED) if it["seat"] == seat)
        return min(given, state.recovered[seat]) if self.sees_all or seat == self.you else 0

    def _events(self, kind: str) -> list[Mapping[str, Any]]:
        return [event for event in self.view.events if event["kind"] == kind]
