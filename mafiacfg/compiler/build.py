"""Builds the model from the merged data of a variant."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import MISSING, fields, replace
from typing import Any

from mafiacfg.base import limits
from mafiacfg.base.diagnostics import KeyPath, Spot
from mafiacfg.base.errors import MafiacfgError
from mafiacfg.base.fields import Text
from mafiacfg.compiler.build_rules import SHORT_FORMS, build_effects, build_rules, said_order
from mafiacfg.compiler.build_setup import with_setup
from mafiacfg.compiler.merging import Data, value_at
from mafiacfg.compiler.values import Values, flag
from mafiacfg.compiler.workspace import Folder
from mafiacfg.language.scope import BEFORE_A_GAME, answering
from mafiacfg.language.trees import EVERYONE, ME, NOBODY, WINNERS, Tree, grows_with_winners, ids_after
from mafiacfg.model import variant as model
from mafiacfg.model.declaring import expression_in
from mafiacfg.model.formats import in_oldest_form
from mafiacfg.model.rule_order import in_order
from mafiacfg.model.series import Series, SeriesScore
from mafiacfg.model.variant import DIAMOND, JOKER, Variant

FolderOf = Callable[[KeyPath], Folder]  # of the file that wrote a value

_FOR_TOKENS = (
    *((key,) for key in ("table", "setup", "mixes", "legality", "advised_jokers")),
    *(("theft", key) for key in ("bag", "may_swap", "may_take_from_bag")),
    ("box", JOKER),
)
_FOR_A_DECK = (("theft", "spare_card"),)
_NUMBERS = ("Count", "Players")
_STAND_INS: dict[str, Tree] = {"points": 0, "require": True, "applies": False}  # for what a file must give


def build_variant(values: Values, folder_of: FolderOf) -> Variant:
    data = values.data

    def entry(section: str) -> _Entry:
        return _Entry(values, values.section(section), (section,), folder_of)

    def each(section: str, build: Callable[[_Entry], Any]) -> dict[str, Any]:
        entries = values.section(section).items()
        return {id: build(_Entry(values, it, (section, id), folder_of)) for id, it in entries}

    def records(section: str, record: type) -> dict[str, Any]:
        return each(section, lambda it: it.record(record))

    deck = {card: values.piece(role) or "" for card, role in values.section("deck").items()}
    _question_unused(values, has_deck=bool(deck))
    table = {} if deck else _table(values)
    theft = _theft(entry("theft"))
    items = each("items", lambda it: _playing_piece(it, model.Item))
    supplies = {id: values.section("supplies").get(id, {}) for id in (DIAMOND, JOKER)}
    rulings: dict[str, model.Ruling] = each("rulings", _ruling)
    steps = each("order_of_play", lambda it: it.record(model.Step, text=it.required_text()))
    labels: Data = {key: str(data.get(key, "")) for key in ("author", "version", "license")}
    variant = Variant(
        id=data.get("id", ""),
        name=values.text(data.get("name"), data.get("id", "")),
        text=values.text(data.get("text")),
        **labels,
        players=tuple(_player_range(values) if deck else table),
        box=_box(values, theft, items, has_deck=bool(deck)),
        table=table,
        deck=deck,
        supplies={
            id: _piece(_Entry(values, it, ("supplies", id), folder_of), model.Piece)
            for id, it in supplies.items()
        },
        roles=each("roles", _role),
        items=items,
        teams=records("teams", model.Team),
        options=values.options,
        legality={} if deck else each("legality", _condition),
        advised_jokers={} if deck else each("advised_jokers", _joker_advice),
        theft=theft,
        clock=entry("clock").record(model.Clock),
        memory=values.memory,
        player_memory=values.player_memory,
        events={
            id: build_effects(values, steps, ("events", id), answering([id], values.section("events")))
            for id, steps in values.section("events").items()
        },
        rules=build_rules(values),
        endings=each("endings", _ending),
        scoring=records("scoring", model.Score),
        series=_series(entry("series")),
        series_points=records("series_points", SeriesScore) or _usual_points(values),
        mixes={} if deck else each("mixes", _named_mix),
        order_of_play={
            id: step for id, step in steps.items() if not values.is_moot("order_of_play", id, "text")
        },
        table_rules={
            id: values.text(text)
            for id, text in values.section("table_rules").items()
            if not values.is_moot("table_rules", id)
        },
        rulings={
            id: ruling
            for id, ruling in rulings.items()
            if values.retired.isdisjoint(ruling.between) and not values.is_moot("rulings", id, "text")
        },
        logo=_Entry(values, data, (), folder_of).picture("logo"),
        colour=data.get("colour"),
        texts_with=values.texts_with(),
        fragment=flag(data.get("fragment")),
        examples=values.section("examples"),
    )
    return in_order(in_oldest_form(with_setup(variant, values)), said_order(values, variant.rules))


class _Entry:
    """One entry of a section, such as a role, with its path."""

    def __init__(self, values: Values, data: Data, path: KeyPath, folder_of: FolderOf) -> None:
        self.values, self.data, self.path, self._folder_of = values, data, path, folder_of
        self.id, self.get = str(path[-1]) if path else "", data.get

    def record(self, record: Any, **given: Any) -> Any:
        """A field that is not given is read from the key of its name, as its declaration says."""
        unread = (field for field in fields(record) if field.name not in given)
        return record(**given, **{it.name: self._field(it.name, it.type, record) for it in unread})

    def _field(self, name: str, hint: Any, record: type) -> Any:
        value, values = self.get(name), self.values
        if declared := expression_in(record, name):
            key, usual = "if" if name == "applies" else name, declared.usual
            if usual is MISSING:
                values.required(self.data, key, self.path)
                usual = _STAND_INS.get(name, NOBODY)
            return values.expression(self.get(key), (*self.path, key), declared.context, declared.type, usual)
        if hint.startswith("Text"):
            return values.text(value, self.id if name == "name" else "")
        if hint == "Id | None":
            return values.standing_piece(value)
        return flag(value) if hint == "bool" else int(value or 0) if hint in _NUMBERS else value

    def required_text(self) -> Text:
        return self.values.text(self.values.required(self.data, "text", self.path))

    def picture(self, key: str) -> model.Icon | None:
        if not self.get(key):
            return None
        from mafiacfg.compiler.icons import read_icon

        path = (*self.path, key)
        try:
            return read_icon(self.data[key], self._folder_of(path))
        except MafiacfgError as error:
            self.values.report("bad-icon", str(error), path)
            return None


def _question_unused(values: Values, *, has_deck: bool) -> None:
    for path in _FOR_TOKENS if has_deck else _FOR_A_DECK:
        if value_at(values.data, path) not in (None, {}, 0, "no"):
            message = f"`{path[-1]}` does nothing in a variant {'with' if has_deck else 'without'} a `deck`."
            values.warn("no-effect", message, "", Spot(path, on_key=True))
    for bound, players in values.section("players").items():
        if values.section("table") and not has_deck and str(int(players)) not in values.section("table"):
            fix = f"`players` only trims the table. Add a row `{int(players)}:` under `table`."
            message = f"The table has no row for {int(players)} players."
            values.warn("no-effect", message, fix, Spot(("players", bound)))


def _player_range(values: Values) -> range:
    bounds = values.section("players")
    return range(int(bounds.get("min", 2)), int(bounds.get("max", limits.PLAYERS)) + 1)


def _table(values: Values) -> dict[int, model.Mix]:
    rows = {int(players): row for players, row in values.section("table").items()}
    counts = [players for players in _player_range(values) if players in rows]
    return {players: values.counts(rows[players], ("table", str(players))) for players in counts}


def _box(values: Values, theft: model.Theft, items: dict[str, model.Item], *, has_deck: bool) -> model.Mix:
    written = {id: int(count) for id, count in values.section("box").items() if id not in values.retired}
    roles = (id for id, role in values.section("roles").items() if not role.get("aside"))
    box = {DIAMOND: 0, **{id: 1 for id in roles if id not in theft.tokenless_roles}}
    box |= {id: item.extra or 1 for id, item in items.items() if item.extra or not item.aside}
    box |= {JOKER: 0} | written
    if has_deck:
        unused = {*values.section("roles"), *(id for id, item in items.items() if not item.extra)}
        return {id: count for id, count in box.items() if id not in unused} | {JOKER: 0}
    return box


def _piece(entry: _Entry, record: type, **given: Any) -> Any:
    named = entry.values.references.pieces[entry.id]
    has_rules = any(entry.get(key) for key in ("rules", *SHORT_FORMS, "wins_if"))
    return entry.record(
        record,
        plural=entry.values.text(named.plural),
        gender=named.gender,
        aliases=tuple(entry.get("aliases", ())),
        complexity=int(entry.get("complexity", 2 if has_rules else 1)),
        token=entry.values.piece(entry.get("token")),
        icon=entry.picture("icon"),
        **given,
    )


def _playing_piece(entry: _Entry, record: type, **given: Any) -> Any:
    piece = _piece(entry, record, wins_late=False, **given)
    return piece if grows_with_winners(piece.wins_if) else replace(piece, wins_late=True)


def _role(entry: _Entry) -> Any:
    team = entry.get("team") and entry.values.team(entry.data["team"])
    memory, wealth = entry.values.role_memory[entry.id], int(entry.get("wealth", 0))
    return _playing_piece(entry, model.Role, team=team, memory=memory, wealth=wealth)


def _theft(entry: _Entry) -> Any:
    piece, bag = entry.values.piece, entry.get("bag")
    bag_size = int(flag(bag) if isinstance(bag, str | None) else bag)
    roles = {key: piece(entry.get(key)) or "" for key in ("boss_role", "loot_role")}
    empty_role = piece(entry.get("empty_role"))
    return entry.record(
        model.Theft, **roles, empty_role=empty_role, bag=bag_size > 0, bag_size=max(bag_size, 1)
    )


def _ending(entry: _Entry) -> Any:
    return entry.record(model.Ending, teams=tuple(map(entry.values.team, entry.get("teams", ()))))


def _series(entry: _Entry) -> Any:
    values, options = entry.values, {}
    for id, written in entry.get("options", {}).items():
        wanted = [values.options[id].type] if id in values.options else []
        if found := values.typed(written, (*entry.path, "options", id), BEFORE_A_GAME, *wanted):
            options[id] = found.tree
    return entry.record(Series, options=options)


def _usual_points(values: Values) -> dict[str, SeriesScore]:
    """A series that gives none adds up each game's scores, or else counts the wins."""
    who, points = (EVERYONE, ("score_of", ME)) if values.section("scoring") else (WINNERS, 1)
    has_series = any(values.section("series").values())
    return {"usual": SeriesScore(text={}, who=who, points=points)} if has_series else {}


def _condition(entry: _Entry) -> Any:
    return entry.record(model.Condition, otherwise=entry.get("else", "illegal"))


def _joker_advice(entry: _Entry) -> Any:
    advice = entry.record(model.JokerAdvice)
    entry.values.required(entry.data, "count", entry.path)
    if JOKER in ids_after("mix", advice.applies):
        message = "Advice on Jokers cannot depend on the Jokers."
        entry.values.report("name-out-of-place", message, (*entry.path, "if"))
    return advice


def _named_mix(entry: _Entry) -> Any:
    mix, repair = (entry.values.counts(entry.get(key), (*entry.path, key)) for key in ("mix", "repair"))
    return entry.record(model.NamedMix, mix=mix, repair=repair or None)


def _ruling(entry: _Entry) -> Any:
    between = tuple(entry.values.piece(typed) or "" for typed in entry.get("between", ()))
    return entry.record(model.Ruling, between=between, text=entry.required_text())
