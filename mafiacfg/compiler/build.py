"""Builds the model from the merged data of a variant."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from mafiacfg.base import limits
from mafiacfg.base.diagnostics import Finding, KeyPath, Spot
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


def build_variant(values: Values, folder_of: FolderOf) -> Variant:
    data = values.data

    def each(section: str, build: Callable[[_Entry], Any]) -> dict[str, Any]:
        entries = values.section(section).items()
        return {id: build(_Entry(values, entry, (section, id))) for id, entry in entries}

    deck = {card: values.piece(role) or "" for card, role in values.section("deck").items()}
    _question_unused(values, has_deck=bool(deck))
    table = {} if deck else _table(values)
    theft = _theft(_Entry(values, values.section("theft"), ("theft",)))
    items = each("items", lambda entry: _item(entry, folder_of))
    supplies = values.section("supplies")
    rulings: dict[str, model.Ruling] = each("rulings", _ruling)
    steps = each("order_of_play", _step)
    variant = Variant(
        id=data.get("id", ""),
        name=values.text(data.get("name"), data.get("id", "")),
        text=values.text(data.get("text")),
        author=_label(data.get("author")),
        version=_label(data.get("version")),
        license=_label(data.get("license")),
        players=tuple(_player_range(values) if deck else table),
        box=_box(values, theft, items, has_deck=bool(deck)),
        table=table,
        deck=deck,
        supplies={
            id: model.Piece(**_piece(_Entry(values, supplies.get(id, {}), ("supplies", id)), folder_of))
            for id in (DIAMOND, JOKER)
        },
        roles=each("roles", lambda entry: _role(entry, folder_of)),
        items=items,
        teams=each("teams", lambda entry: model.Team(name=entry.name(), colour=entry.get("colour"))),
        options=values.options,
        legality={} if deck else each("legality", _condition),
        advised_jokers={} if deck else each("advised_jokers", _joker_advice),
        theft=theft,
        clock=_clock(_Entry(values, values.section("clock"), ("clock",))),
        memory=values.memory,
        player_memory=values.player_memory,
        events={
            id: build_effects(values, steps, ("events", id), answering([id], values.section("events")))
            for id, steps in values.section("events").items()
        },
        rules=build_rules(values),
        endings=each("endings", _ending),
        scoring=each("scoring", _score),
        series=_series(_Entry(values, values.section("series"), ("series",))),
        series_points=each("series_points", _series_score) or _usual_points(values),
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
        logo=_picture(_Entry(values, data, ()), "logo", folder_of),
        colour=data.get("colour"),
        texts_with=values.texts_with(),
        fragment=flag(data.get("fragment")),
        examples=values.section("examples"),
    )
    return in_order(in_oldest_form(with_setup(variant, values)), said_order(values, variant.rules))


class _Entry:
    """One entry of a section, such as a role, with its path."""

    def __init__(self, values: Values, data: Data, path: KeyPath) -> None:
        self.values, self.data, self.path = values, data, path
        self.get = data.get

    def name(self) -> Text:
        return self.values.text(self.get("name"), str(self.path[-1]))

    def text(self, *, required: bool = False) -> Text:
        return self.values.text(
            self.values.required(self.data, "text", self.path) if required else self.get("text")
        )

    def number(self, key: str, default: int = 0) -> int:
        return int(self.get(key, default))

    def expression(self, record: type, key: str, default: Tree) -> Tree:
        """By the declaration of its field in the model."""
        declared = expression_in(record, "applies" if key == "if" else key)
        assert declared
        return self.values.expression(
            self.get(key), (*self.path, key), declared.context, declared.type, default
        )

    def needed(self, record: type, key: str, stand_in: Tree) -> Tree:
        self.values.required(self.data, key, self.path)
        return self.expression(record, key, stand_in)


def _question_unused(values: Values, *, has_deck: bool) -> None:
    for path in _FOR_TOKENS if has_deck else _FOR_A_DECK:
        if value_at(values.data, path) not in (None, {}, 0, "no"):
            message = f"`{path[-1]}` does nothing in a variant {'with' if has_deck else 'without'} a `deck`."
            values.findings.append(Finding("no-effect", message, (Spot(path, on_key=True),), "", "warning"))
    for bound, players in values.section("players").items():
        if values.section("table") and not has_deck and str(int(players)) not in values.section("table"):
            fix = f"`players` only trims the table. Add a row `{int(players)}:` under `table`."
            message = f"The table has no row for {int(players)} players."
            values.findings.append(Finding("no-effect", message, (Spot(("players", bound)),), fix, "warning"))


def _label(value: Any) -> str:
    return "" if value is None else str(value)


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


def _piece(entry: _Entry, folder_of: FolderOf) -> Data:
    named = entry.values.references.pieces[str(entry.path[-1])]
    has_rules = any(entry.get(key) for key in ("rules", *SHORT_FORMS, "wins_if"))
    return {
        "name": entry.name(),
        "plural": entry.values.text(named.plural),
        "gender": named.gender,
        "text": entry.text(),
        "script": entry.values.text(entry.get("script")),
        "aliases": tuple(entry.get("aliases", ())),
        "colour": entry.get("colour"),
        "complexity": entry.number("complexity", 2 if has_rules else 1),
        "replaces": entry.values.standing_piece(entry.get("replaces")),
        "token": entry.values.piece(entry.get("token")),
        "icon": _picture(entry, "icon", folder_of),
    }


def _picture(entry: _Entry, key: str, folder_of: FolderOf) -> model.Icon | None:
    if not entry.get(key):
        return None
    from mafiacfg.compiler.icons import read_icon

    path = (*entry.path, key)
    try:
        return read_icon(entry.data[key], folder_of(path))
    except MafiacfgError as error:
        entry.values.report("bad-icon", str(error), path)
        return None


def _winning_and_taking(entry: _Entry) -> Data:
    """What a role and an item both have."""
    usual = {"wins_if": False, "wins_when_out": False, "take_if": True}
    trees = {key: entry.expression(model.Role, key, tree) for key, tree in usual.items()}
    return {**trees, "wins_late": not grows_with_winners(trees["wins_if"])}


def _role(entry: _Entry, folder_of: FolderOf) -> model.Role:
    return model.Role(
        **_piece(entry, folder_of),
        **_winning_and_taking(entry),
        team=entry.get("team") and entry.values.team(entry.data["team"]),
        memory=entry.values.role_memory[str(entry.path[-1])],
        wealth=entry.number("wealth"),
        passes_for=entry.values.standing_piece(entry.get("passes_for")),
        seen_as=entry.values.standing_piece(entry.get("seen_as")),
        diamonds_with_token=entry.number("diamonds_with_token"),
        aside=entry.number("aside"),
        in_box_as=entry.values.standing_piece(entry.get("in_box_as")),
    )


def _item(entry: _Entry, folder_of: FolderOf) -> model.Item:
    counts: Data = {key: entry.number(key) for key in ("worth", "extra", "aside")}
    return model.Item(
        **_piece(entry, folder_of),
        **_winning_and_taking(entry),
        **counts,
        only_with_diamonds=flag(entry.get("only_with_diamonds")),
    )


def _theft(entry: _Entry) -> model.Theft:
    piece, bag = entry.values.piece, entry.get("bag")
    bag_size = int(flag(bag) if isinstance(bag, str | None) else bag)
    return model.Theft(
        boss_role=piece(entry.get("boss_role")) or "",
        loot_role=piece(entry.get("loot_role")) or "",
        empty_role=piece(entry.get("empty_role")),
        min_stash=entry.expression(model.Theft, "min_stash", 0),
        max_stash=entry.expression(model.Theft, "max_stash", 0),
        min_take=entry.expression(model.Theft, "min_take", 1),
        max_take=entry.expression(model.Theft, "max_take", limits.DIAMONDS),
        may_take_nothing=entry.expression(model.Theft, "may_take_nothing", False),
        bag=bag_size > 0,
        bag_size=max(bag_size, 1),
        token_with_diamonds=flag(entry.get("token_with_diamonds")),
        spare_card=flag(entry.get("spare_card")),
        box_shown_on_return=flag(entry.get("box_shown_on_return")),
        **{key: entry.expression(model.Theft, key, usual) for key, usual in model.USUAL_PATH.items()},
    )


def _clock(entry: _Entry) -> model.Clock:
    lengths = {key: entry.expression(model.Clock, key, 0) for key in ("minutes", "seconds")}
    return model.Clock(**lengths, each_turn=flag(entry.get("each_turn")))


def _ending(entry: _Entry) -> model.Ending:
    return model.Ending(
        name=entry.name(),
        text=entry.text(),
        teams=tuple(map(entry.values.team, entry.get("teams", ()))),
        winners=entry.expression(model.Ending, "winners", NOBODY),
        solo=flag(entry.get("solo")),
    )


def _score(entry: _Entry) -> model.Score:
    who = entry.needed(model.Score, "who", NOBODY)
    return model.Score(text=entry.text(), who=who, points=entry.needed(model.Score, "points", 0))


def _series(entry: _Entry) -> Series:
    values, usual, options = entry.values, Series(), {}
    for id, written in entry.get("options", {}).items():
        wanted = [values.options[id].type] if id in values.options else []
        if found := values.typed(written, (*entry.path, "options", id), BEFORE_A_GAME, *wanted):
            options[id] = found.tree
    keys = ("games", "target", "ends_if", "won_by", "next_boss")
    trees: Data = {key: entry.expression(Series, key, getattr(usual, key)) for key in keys}
    return Series(text=entry.text(), options=options, **trees)


def _series_score(entry: _Entry) -> SeriesScore:
    who = entry.needed(SeriesScore, "who", NOBODY)
    return SeriesScore(text=entry.text(), who=who, points=entry.needed(SeriesScore, "points", 0))


def _usual_points(values: Values) -> dict[str, SeriesScore]:
    """A series that gives none adds up each game's scores, or else counts the wins."""
    who, points = (EVERYONE, ("score_of", ME)) if values.section("scoring") else (WINNERS, 1)
    has_series = any(values.section("series").values())
    return {"usual": SeriesScore(text={}, who=who, points=points)} if has_series else {}


def _condition(entry: _Entry) -> model.Condition:
    return model.Condition(
        text=entry.text(),
        applies=entry.expression(model.Condition, "if", True),
        require=entry.needed(model.Condition, "require", True),
        otherwise=entry.get("else", "illegal"),
    )


def _joker_advice(entry: _Entry) -> model.JokerAdvice:
    applies = entry.needed(model.JokerAdvice, "if", False)
    if JOKER in ids_after("mix", applies):
        entry.values.report(
            "name-out-of-place", "Advice on Jokers cannot depend on the Jokers.", (*entry.path, "if")
        )
    return model.JokerAdvice(
        applies=applies, count=int(entry.values.required(entry.data, "count", entry.path) or 0)
    )


def _named_mix(entry: _Entry) -> model.NamedMix:
    return model.NamedMix(
        name=entry.name(),
        text=entry.text(),
        players=entry.number("players"),
        mix=entry.values.counts(entry.data["mix"], (*entry.path, "mix")),
        expect=entry.get("expect"),
        repair=entry.values.counts(entry.get("repair"), (*entry.path, "repair")) or None,
    )


def _step(entry: _Entry) -> model.Step:
    applies = entry.expression(model.Step, "if", True)
    return model.Step(name=entry.name(), text=entry.text(required=True), applies=applies)


def _ruling(entry: _Entry) -> model.Ruling:
    between = tuple(entry.values.piece(typed) or "" for typed in entry.get("between", ()))
    return model.Ruling(between=between, text=entry.text(required=True), official=flag(entry.get("official")))
