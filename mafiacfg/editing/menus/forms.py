"""The form of an entry, made from the file's schema: a key that is added there gets its field here."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from mafiacfg.base.diagnostics import KeyPath
from mafiacfg.base.fields import ENGLISH, in_language
from mafiacfg.base.text import sentence, shortened
from mafiacfg.compiler.build_rules import SHORT_FORMS
from mafiacfg.compiler.merging import PIECE_SECTIONS, Data
from mafiacfg.compiler.values import flag
from mafiacfg.editing.draft import Draft
from mafiacfg.editing.meetings import with_ruling
from mafiacfg.editing.menus import memories, rules
from mafiacfg.editing.menus.blanks import WORDING, Blank, MenuChoice, MenuQuestion, setting
from mafiacfg.editing.menus.expressions import ExpressionBlank
from mafiacfg.editing.menus.scene import EditorScene
from mafiacfg.editing.menus.steps import steps_at
from mafiacfg.i18n.nouns import without_article
from mafiacfg.i18n.patterns import spaced
from mafiacfg.i18n.readback import Reader, series_in_words
from mafiacfg.language.effects import every_effect
from mafiacfg.language.scope import BEFORE_A_GAME, SETUP, answering
from mafiacfg.language.trees import Type
from mafiacfg.mixes import describe
from mafiacfg.model import variant as model
from mafiacfg.model.declaring import Expression, expression_in
from mafiacfg.syntax.conformity import load_schema

_MORE = "More"


class Field(NamedTuple):
    kind: str  # a macro of fields.html.j2
    path: KeyPath
    label: str
    hint: str = ""
    value: Any = None
    choices: Any = ()


class Form(NamedTuple):
    path: KeyPath
    title: str
    groups: dict[str, list[Field]]
    read_back: str = ""


def forms_of(scene: EditorScene, section: str) -> list[Form]:
    """A section's entries. One whose keys are fixed, such as the theft, is a single entry."""
    if "properties" in _schema(section):
        return [form_of(scene, (section,))]
    ids = scene.variant.rulings if section == "rulings" else scene.draft.value((section,), {})
    return [form_of(scene, (section, id)) for id in ids]


def form_of(scene: EditorScene, path: KeyPath) -> Form:
    section, schema = WORDING["sections"][path[0]], _schema(*path)
    scene = replace(scene, owner=str(path[1])) if path[0] in PIECE_SECTIONS else scene
    if "properties" not in schema or schema["name"] == "text":
        return Form(path, _title(scene, path), {"": [_field(scene, path, schema, section["field"])]})
    known = {key: _resolved(each) for key, each in schema["properties"].items() if key not in SHORT_FORMS}
    layout = dict(section["groups"])
    layout[_MORE] = [key for key in known if not any(key in keys for keys in layout.values())]
    labels = WORDING["fields"]
    groups: dict[str, list[Field]] = {}
    for title, keys in layout.items():
        for key in keys:
            wording = labels.get(f"{path[0]}.{key}") or labels.get(key) or {}
            if not _applies(scene, path, wording):
                continue
            own = _SPECIAL.get(key)
            field = own(scene, path, wording) if own else _field(scene, (*path, key), known[key], wording)
            groups.setdefault(title, []).append(field)
    return Form(path, _title(scene, path), groups, _read_back(scene, path))


def new_entry(scene: EditorScene, section: str) -> Blank | None:
    wording = WORDING["sections"][section]

    def add(start: Any, draft: Draft, name: str) -> Draft:
        id = scene.new_id(" ".join(name.split()[:4]), "entry", draft.taken((section,)))
        return draft.set((section, id), _named(start, name))

    def entries() -> Iterator[MenuQuestion]:
        label, is_alone = wording.get("asks", "What is it called?"), len(wording["new"]) == 1
        for words, start in wording["new"].items():
            yield MenuQuestion(words, label, partial(add, start), is_open=is_alone, adds_to=(section,))

    if section in ("memory", "player_memory"):
        return _new_memory(scene, (section,))
    return scene.blank((section, "+"), wording["add"], wording["add"], entries) if "new" in wording else None


def new_ruling(scene: EditorScene, piece: str) -> Blank:
    def question(other: str) -> MenuQuestion:
        words = "On its own" if other == piece else scene.variant.name_of(other)
        return MenuQuestion(words, "The ruling", lambda draft, text: with_ruling(draft, [piece, other], text))

    others = dict.fromkeys((piece, *scene.variant.roles, *scene.variant.items))
    return scene.blank(("rulings", "+"), "Add a ruling", "When it meets whom?", lambda: map(question, others))


def _named(start: Any, name: str) -> Any:
    if isinstance(start, dict):
        return {key: _named(value, name) for key, value in start.items()}
    return name if start == "$name" else start


def _schema(*path: str | int) -> Data:
    schema = load_schema("variant")
    for key in path:
        schema = _resolved(schema.get("properties", {}).get(key) or schema["additionalProperties"])
    return schema


def _resolved(schema: Data) -> Data:
    name = schema.get("$ref", "").rpartition("/")[2]
    return {**load_schema("variant")["$defs"].get(name, {}), **schema, "name": name}


def _applies(scene: EditorScene, path: KeyPath, wording: Data) -> bool:
    """A key that would do nothing here is left out."""
    variant = scene.variant
    match wording.get("only"):
        case "token":
            return path[-1] in variant.box and not variant.deck
        case "tokens" | "deck" as dealt:
            return bool(variant.deck) is (dealt == "deck")
        case "pool":
            return bool(scene.draft.value(("setup", "pool")) or scene.draft.value(("setup", "certain")))
        case "number":
            return variant.options[str(path[-1])].type is Type.NUMBER
    return "only" not in wording


def _field(scene: EditorScene, path: KeyPath, schema: Data, wording: Data) -> Field:
    label = wording.get("label", sentence(spaced(str(path[-1]))))
    value, name, types = scene.draft.value(path), schema["name"], schema.get("type", ())
    hint = wording.get("hint", "") if wording else schema["description"]
    field = Field("text", path, label, hint, value)
    if name == "expression":
        declared = _declared(path)
        blank = ExpressionBlank(scene.within(declared.context), path, value, [declared.type], label)
        blank.is_optional = "empty" in wording or not wording
        return field._replace(kind="sentence", value=blank.blank(), choices=wording.get("empty", "choose"))
    if name == "effects":
        inside = replace(scene, context=answering([str(path[-1])], scene.variant.events))
        return field._replace(kind="steps", value=steps_at(inside, path))
    if name == "memory":
        return field._replace(kind="sentence", value=_first_value(scene, path))
    if name == "flag":
        return field._replace(kind="tick", value=flag(value))
    if name == "text_with":
        return field._replace(kind="texts", value=_texts_with(scene, path))
    if name == "counts":
        return _pieces(scene, field, wording)
    if "among" in wording:
        ids = _ids(scene, (value or ()) if "array" in types else filter(None, [value]))
        choices = _among(scene, wording["among"])
        choices += [
            (id, f"{spaced(id)} (missing)") for id in ids if id not in dict(choices)
        ]  # to be unticked
        if "array" in types:
            return field._replace(kind="ticks", value=ids, choices=choices)
        none = [(None, wording["none"])] if "none" in wording else []
        return field._replace(kind="select", value=next(iter(ids), None), choices=none + choices)
    if "choices" in wording or "enum" in schema:
        choices = wording.get("choices") or [(each, str(each or "–")) for each in schema["enum"]]
        value = value.get(scene.draft.language) if isinstance(value, dict) else value
        chosen = {"yes": True, "no": False}.get(str(value), value)
        return field._replace(kind="select", value=chosen, choices=choices)
    if name not in ("text", "colour") and "integer" in types:
        return field._replace(kind="number", choices=(schema.get("minimum", 0), schema.get("maximum", 200)))
    return field._replace(kind=wording.get("kind", "colour" if name == "colour" else "text"))


def _pieces(scene: EditorScene, field: Field, wording: Data) -> Field:
    """Counts are shown as a host would type them. Among the `choices` of a pool, they are one more."""
    variant, choices = scene.variant, wording.get("choices", [])
    if isinstance(counts := field.value, dict):
        known = {id: int(count) for id, count in counts.items() if id in variant.pieces}
        field = field._replace(value=describe(variant, known) if known else None)
    if choices and field.value not in dict(choices):
        choices = [*choices, (field.value, f"drawn in secret from {field.value}")]
    return field._replace(kind="select" if choices else "typed", choices=choices)


def _declared(path: KeyPath) -> Expression:
    """The setup's total is worked out by the compiler, so the model has no field for it."""
    record = WORDING["sections"][path[0]].get("model")
    found = record and expression_in(getattr(model, record), "applies" if path[-1] == "if" else str(path[-1]))
    return found or Expression(Type.NUMBER, SETUP)


def _among(scene: EditorScene, kind: str) -> list[tuple[str | None, str]]:
    variant = scene.variant
    if kind == "teams":
        return [(id, in_language(team.name, ENGLISH)) for id, team in variant.teams.items()]
    ids = {"roles": variant.roles, "tokens": variant.counted_pieces, "pieces": variant.pieces}[kind]
    return [(id, variant.name_of(id)) for id in ids if id != scene.owner]


def _ids(scene: EditorScene, written: Any) -> list[str]:
    """A file may call a team by its name. The compiler has already turned those of pieces into ids."""
    teams = {name: id for id, name in _among(scene, "teams") if id}
    return [it if it in scene.variant.pieces else teams.get(it, it) for it in written]


def called(scene: EditorScene, entries: list[tuple[str, str]]) -> Iterator[tuple[str, str]]:
    """The title of each one's section, and its own."""
    for section, id in entries:
        labels = WORDING["fields"] if section in ("theft", "setup", "series") else {}
        heading = WORDING["sections"].get(section, {}).get("title") or sentence(spaced(section))
        yield heading, labels.get(id, {}).get("label") or _title(scene, (section, id))


def _title(scene: EditorScene, path: KeyPath) -> str:
    draft, id = scene.draft, str(path[-1])
    if path[0] in PIECE_SECTIONS:
        return scene.variant.name_of(id)
    if path[0] == "events":
        return sentence(scene.say(scene.terms.event(id)))
    if path[0] == "rulings" and id in scene.variant.rulings:
        return shortened(in_language(scene.variant.rulings[id].text, draft.language), 160)
    words = draft.words((*path, "name")) or draft.words((*path, "text"))
    return shortened(words or (draft.words(path) if path[0] == "table_rules" else sentence(spaced(id))), 90)


def _read_back(scene: EditorScene, path: KeyPath) -> str:
    if path[0] in PIECE_SECTIONS:
        variant, id = scene.variant, str(path[1])
        can_end = any(e.ends for r in variant.rules_of([id]) for e in every_effect(r.effects))
        if id in variant.roles and variant.scoring and not variant.scoring_reads_winners:
            return "In this game only points decide who wins. They are given under “Scoring”."
        if (facts := Reader(variant).facts(id)) or id not in variant.roles:
            return facts
        return "Its rules below can end the game." if can_end else "So far it has no way to win."
    if path == ("theft",):
        return Reader(scene.variant).path()
    if path == ("series",):
        return " ".join(series_in_words(scene.variant))
    is_read = path[0] in ("endings", "scoring", "series_points", "legality")
    part = is_read and getattr(scene.variant, str(path[0])).get(path[-1])
    return Reader(scene.variant).part(part) if part else ""


def _texts_with(scene: EditorScene, path: KeyPath) -> tuple[list[tuple[KeyPath, str]], Blank]:
    written, names = scene.draft.value(path, {}), dict(_among(scene, "pieces"))

    def entries() -> Iterator[MenuChoice]:
        for id, name in names.items():
            if id and id not in written:
                yield MenuChoice(name, setting((*path, id), scene.draft.words((*path[:-1], "text")) or "…"))

    texts = [((*path, id), f"With the {without_article(names.get(id, id))} in play") for id in written]
    return texts, scene.blank((*path, "+"), "Add other words", "When which piece is in play?", entries)


def _first_value(scene: EditorScene, path: KeyPath) -> Blank:
    value = scene.draft.value(path)
    if value and isinstance(value, list):
        question = memories.answers_question(scene, path)
        return scene.blank(path, f"one of: {question.value}", "The words", lambda: [question])
    typed = scene.within(SETUP).read("nobody" if value == [] else value)
    blank = ExpressionBlank(scene.within(SETUP), path, value, [typed.type] if typed else [], "At first it is")
    return blank.blank()._replace(words="no players") if value == [] else blank.blank()


def _new_memory(scene: EditorScene, path: KeyPath) -> Blank:
    def add(draft: Draft, name: str, first: Any) -> Draft:
        return draft.set((*path, scene.new_id(name, "note")), first)

    questions = [question._replace(adds_to=path) for question in memories.new_memories(scene, add)]
    return scene.blank((*path, "+"), "Add a note", "A new note", questions.copy)


def _count(scene: EditorScene, path: KeyPath, wording: Data) -> Field:
    return Field("number", ("box", path[1]), wording["label"], "", scene.variant.box[str(path[1])], (0, 200))


def _rules(scene: EditorScene, path: KeyPath, wording: Data) -> Field:
    return Field("rules", (*path, "rules"), "", "", rules.rules_of(scene), rules.new_rule(scene))


def _memory(scene: EditorScene, path: KeyPath, wording: Data) -> Field:
    path = (*path, "memory")
    notes = [(name, _first_value(scene, (*path, name))) for name in scene.draft.value(path, {})]
    return Field("notes", path, wording["label"], wording["hint"], notes, _new_memory(scene, path))


def _value(scene: EditorScene, path: KeyPath, wording: Data) -> Field:
    """An option is set where it is declared, unless that is in another file."""
    option = scene.variant.options[str(path[1])]
    at = option.at if scene.draft.writes(option.at) else ("options", path[1])
    kinds = {Type.NUMBER: ("number", (option.min, option.max)), Type.YES_NO: ("tick", ())}
    kind, choices = kinds.get(option.type) or ("ticks", _among(scene, "roles"))
    return Field(kind, at, "Yes" if kind == "tick" else wording["label"], "", option.value, choices)


def _set_by_a_series(scene: EditorScene, path: KeyPath, wording: Data) -> Field:
    fields = []
    for id, option in scene.variant.options.items():
        at, label = (*path, "options", id), in_language(option.name)
        blank = ExpressionBlank(
            scene.within(BEFORE_A_GAME), at, scene.draft.value(at), [option.type], label, True
        )
        fields.append(Field("sentence", at, label, "", blank.blank(), "as usual"))
    return Field("sentences", (*path, "options"), wording["label"], wording["hint"], fields)


_SPECIAL = {"box": _count, "rules": _rules, "memory": _memory, "default": _value, "options": _set_by_a_series}
