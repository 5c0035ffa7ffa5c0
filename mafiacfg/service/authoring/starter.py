"""The commented file that `new` writes."""

from __future__ import annotations

import os
import re
import shlex
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from jinja2 import Template

from mafiacfg.base.errors import UsageError
from mafiacfg.base.resources import SCHEMAS, builtin_variants
from mafiacfg.base.text import as_id, shortened, suggest, title_from_id
from mafiacfg.compiler import Loaded, Loader, load_variant
from mafiacfg.compiler.merging import Data
from mafiacfg.model.config import encode
from mafiacfg.model.variant import FORMAT, Variant
from mafiacfg.service.authoring.copying import copy_of, sample_game
from mafiacfg.syntax.conformity import load_schema
from mafiacfg.syntax.yaml_writer import write_yaml

SCHEMA_FILE = "mafiacfg.schema.json"


def write_starter(file: Path, extends: str, like: str | None = None, called: str | None = None) -> None:
    """Write a new variant, named after its file, and the schema beside it. Nothing is overwritten."""
    _require_id(file.stem, load_schema("variant")["properties"]["id"])
    if file.stem in builtin_variants():
        raise UsageError(f"`{file.stem}` is a built-in variant. Choose another id.")
    text = _starter(file, Loader().load(extends), extends, like, called)
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        with file.open("x", encoding="utf-8") as new:
            new.write(text)
        with suppress(FileExistsError), file.with_name(SCHEMA_FILE).open("xb") as schema:
            schema.write((SCHEMAS / "variant.schema.json").read_bytes())
    except OSError as error:
        why = "It exists already, and is left as it is" if file.exists() else error.strerror
        raise UsageError(f"Cannot write {file}. {why}.") from None


def _require_id(typed: str, schema: dict[str, Any]) -> None:
    if not re.fullmatch(schema["pattern"], typed) or len(typed) > schema["maxLength"]:
        slug = as_id(typed)
        fix = f"Try `{slug}`." if slug != typed and re.fullmatch(schema["pattern"], slug) else ""
        raise UsageError(
            f"`{shortened(typed)}` cannot be used as an id. {schema['errorMessage']} {fix}".strip()
        )


def _starter(file: Path, parent: Loaded, extends: str, like: str | None, called: str | None) -> str:
    variant = parent.require()
    if parent.layer.path in builtin_variants().values():
        extends = variant.id
    else:
        extends = Path(os.path.relpath(parent.layer.path, file.parent)).as_posix()
    heading: Data = {
        "mafiacfg": FORMAT,
        "id": file.stem,
        "name": title_from_id(file.stem),
        "extends": extends,
    }
    heading |= {"fragment": "yes"} if variant.fragment else {}
    values = {"heading": write_yaml(heading), **_samples(variant)}
    if like:
        values |= _copy(parent, heading, like, called)
    template = Path(__file__).with_name("starter.yaml.j2").read_text(encoding="utf-8")
    render = Template(template, trim_blocks=True, keep_trailing_newline=True).render
    return str(render(schema=SCHEMA_FILE, file=shlex.quote(file.name), **values))


def _samples(variant: Variant) -> dict[str, Any]:
    options = {id: encode(value) for id, value in variant.option_values.items()}
    samples: dict[str, Any] = {"options": options and write_yaml({"options": options})}
    if variant.table and not variant.fragment:
        players = variant.players[len(variant.players) // 2]
        row = variant.table[players]
        if common := max((id for id in row if id in variant.roles), key=row.__getitem__, default=None):
            samples |= {"common": common, "team": variant.roles[common].team, "owned": variant.box[common]}
            samples |= {"players": players, "row": ", ".join(f"{id}: {count}" for id, count in row.items())}
    return samples


def _copy(parent: Loaded, heading: Data, like: str, called: str | None) -> dict[str, Any]:
    variant = parent.require()
    model = variant.names.find(like)
    if model is None or model in variant.supplies:
        hint = suggest(like, variant.roles)
        raise UsageError(f"`{variant.id}` has no role `{shortened(like)}`. {hint}")
    id = called or f"my_{model}"
    _require_id(id, load_schema("variant")["$defs"]["id"])
    if variant.names.find(id):
        raise UsageError(f"`{variant.id}` has a `{id}` already. Give the copy another id with `--as`.")
    copy = copy_of(parent, model, id)
    with TemporaryDirectory() as folder:
        draft = Path(folder, "draft.yaml")
        draft.write_text(
            write_yaml({**heading, "extends": str(parent.layer.path.resolve()), **copy}), "utf-8"
        )
        example = None if variant.fragment else sample_game(load_variant(draft), id)
    examples = example and write_yaml({"examples": {f"a_game_with_{id}": example}})
    return {"model": model, "piece": id, "copy": write_yaml(copy), "example": examples}
