"""The commented file that `new` writes."""

from __future__ import annotations

import os
import re
import shlex
from contextlib import suppress
from pathlib import Path
from typing import Any

from jinja2 import Template

from mafiacfg.base.errors import UsageError
from mafiacfg.base.fields import in_language
from mafiacfg.base.files import require_writable, write_whole
from mafiacfg.base.resources import SUFFIXES, builtin_variants, default_variant, schema_file
from mafiacfg.base.text import as_id, shortened, suggest, title_from_id
from mafiacfg.compiler import Loaded, Loader, Workspace, load_variant
from mafiacfg.compiler.files import built_in_name
from mafiacfg.compiler.merging import Data
from mafiacfg.compiler.texts import as_text
from mafiacfg.model.config import encode
from mafiacfg.model.rule_order import competing_rules
from mafiacfg.model.variant import Variant
from mafiacfg.service.authoring.copying import PieceCopy
from mafiacfg.service.authoring.sample_game import sample_game
from mafiacfg.syntax.conformity import load_schema
from mafiacfg.syntax.yaml_writer import write_yaml

SCHEMA_FILE = "mafiacfg.schema.json"
_DRAFT = ".draft.yaml"
_OF_THE_MODEL = ("rulings", "table_rules", "options")  # untrue as soon as the copy is changed
_LOOK = ("plural", "gender", "aliases", "icon", "token", "colour")


def write_starter(id: str, extends: str | None, like: str | None, called: str | None) -> tuple[Path, str]:
    """A new variant, with the schema beside it. Gives its file and its parent. Nothing is overwritten.

    `id` may be a path. It starts with a copy of the role `like`, whose id is `called`.
    """
    file = Path(id if id.endswith(SUFFIXES) else f"{id}.yaml")
    _require_id(file.stem, load_schema("variant")["properties"]["id"])
    if file.stem in builtin_variants():
        raise UsageError(f"`{file.stem}` is a built-in variant. Choose another id.")
    loader = Loader()
    if extends is None:
        origin = (like and loader.origin_of(like)) or default_variant()
        extends = built_in_name(origin, Path(), loader.workspace)
    parent = loader.load(extends)
    variant = parent.require()
    heading: Data = {"mafiacfg": 1, "id": file.stem, "name": title_from_id(file.stem)}
    heading["extends"] = reference_to(parent, file, loader.workspace)
    heading |= {"fragment": "yes"} if variant.fragment else {}
    values = {"heading": write_yaml(heading), **_samples(variant)}
    if like is not None:
        values |= _copy(parent, heading, like, called)
    template = Path(__file__).with_name("starter.yaml.j2").read_text(encoding="utf-8")
    render = Template(template, trim_blocks=True, keep_trailing_newline=True).render
    if os.path.lexists(file):
        raise UsageError(f"Cannot write {file}. It exists already, and is left as it is.")
    require_writable(file)
    write_whole(file, render(schema=SCHEMA_FILE, file=shlex.quote(file.name), **values).encode())
    if not os.path.lexists(schema := file.with_name(SCHEMA_FILE)):
        write_whole(schema, schema_file("variant"))
    return file, extends


def _require_id(typed: str, schema: dict[str, Any]) -> None:
    if not re.fullmatch(schema["pattern"], typed) or len(typed) > schema["maxLength"]:
        slug = as_id(typed)
        fix = f"Try `{slug}`." if slug != typed and re.fullmatch(schema["pattern"], slug) else ""
        raise UsageError(
            f"`{shortened(typed)}` cannot be used as an id. {schema['errorMessage']} {fix}".strip()
        )


def reference_to(parent: Loaded, file: Path, workspace: Workspace) -> str:
    """How the new file names its parent."""
    if parent.layer.path in builtin_variants().values():
        return built_in_name(parent.layer.path.stem, file.parent, workspace)
    path = workspace.real(parent.layer.path.parent) / parent.layer.path.name
    with suppress(ValueError):  # on Windows, no relative path leads to another drive
        path = Path(os.path.relpath(path, workspace.real(file.parent)))
    return path.as_posix()


def _samples(variant: Variant) -> dict[str, Any]:
    options = {id: encode(value) for id, value in variant.option_values.items()}
    samples: dict[str, Any] = {"options": options and write_yaml({"options": options})}
    if variant.table and not variant.fragment:
        players = variant.players[len(variant.players) // 2]
        row = variant.table[players]
        if common := max((id for id in row if id in variant.roles), key=row.__getitem__, default=None):
            samples |= {"common": common, "team": variant.roles[common].team, "owned": variant.box[common]}
            samples |= {"players": players, "row": {} if variant.drawn else row}  # a pool grows with the box
    return samples


def _copy(parent: Loaded, heading: Data, like: str, called: str | None) -> dict[str, Any]:
    variant = parent.require()
    model = variant.names.find(like)
    if model is None or model in variant.supplies:
        hint = suggest(like, variant.roles)
        raise UsageError(f"`{variant.id}` has no role `{shortened(like)}`. {hint}")
    id = f"my_{model}" if called is None else called
    _require_id(id, load_schema("variant")["$defs"]["id"])
    if variant.names.find(id):
        raise UsageError(f"`{variant.id}` has a `{id}` already. Give the copy another id with `--as`.")
    sections = PieceCopy(parent, model, parent, id, lambda old, _: f"{id}_{old}").sections
    copy = _to_rewrite({key: entries for key, entries in sections.items() if key not in _OF_THE_MODEL})
    piece = copy[str(variant.path_of(model)[0])][id]
    for key in _LOOK:
        piece.pop(key, None)
    piece["name"] = title_from_id(id)
    extends = str(parent.layer.path.parent.resolve() / parent.layer.path.name)

    def compiled() -> Variant:
        text = write_yaml({**heading, "extends": extends, **copy})
        return load_variant(_DRAFT, workspace=Workspace(files={_DRAFT: text}))

    old_rules = {rule.id for rule in variant.rules}
    for rivals in competing_rules(compiled()):
        first, second = sorted(rivals[:2], key=lambda rule: rule.id not in old_rules)
        if second.id not in old_rules:
            copy.setdefault("goes_before", {}).setdefault(first.id, sorted(first.ahead_of)).append(second.id)
    example = None if variant.fragment else sample_game(compiled(), id)
    examples = example and write_yaml({"examples": {f"a_game_with_{id}": example}})
    return {"model": model, "piece": id, "copy": write_yaml(copy), "example": examples}


def _to_rewrite(data: Data) -> Data:
    """In one language, and without the `text_with` that would hide the text that the designer writes."""
    plain = {
        key: in_language(as_text(value)) if key in ("name", "text", "script") else value
        for key, value in data.items()
        if key != "text_with"
    }
    inner = {key: _to_rewrite(value) for key, value in plain.items() if isinstance(value, dict)}
    return {key: value for key, value in (plain | inner).items() if value != {}}
