import json
import re
from pathlib import Path

import pytest

from mafiacfg import check_variant, diff_variants, load_variant
from mafiacfg.base.resources import builtin_variants
from mafiacfg.i18n.readback import Reader
from mafiacfg.model.config import config_bytes
from mafiacfg.syntax.conformity import load_schema
from tests.support import GAMES, shipped

MODELS = {piece: id for id in reversed(GAMES) for piece in (*shipped(id).roles, *shipped(id).items)}


@pytest.mark.parametrize("parent", builtin_variants())
def test_a_starter_passes_check_and_so_do_its_samples(cli, parent):
    cli("new", "mine", "--extends", parent)
    assert check_variant("mine.yaml") == []
    heading, _, samples = Path("mine.yaml").read_text().partition("\n## ")
    Path("mine.yaml").write_text(heading + re.sub("(?m)^# ", "", "\n## " + samples))
    assert check_variant("mine.yaml") == []
    assert "clock" in load_variant("mine.yaml").table_rules


@pytest.mark.parametrize("model", MODELS)
def test_a_copy_of_any_shipped_piece_works_and_has_an_example(cli, model):
    cli("new", "mine", "--like", model, "--as", "copy")
    assert check_variant("mine.yaml") == []
    variant = load_variant("mine.yaml")
    assert len(variant.rules_of(["copy"])) == len(variant.rules_of([model]))
    is_in_no_mix = getattr(variant.pieces[model], "aside", 0)
    assert list(variant.examples) == ([] if is_in_no_mix else ["a_game_with_copy"])
    scores = [id for id in variant.scoring if id.startswith("copy_")]
    assert list(Reader(variant).role_lines("copy")) or scores or model == "minion"


def test_a_copy_scores_as_its_model_does(cli):
    cli("new", "mine", "--like", "spy", "--as", "mole")
    scoring = load_variant("mine.yaml").scoring
    assert {id: score.points for id, score in scoring.items() if "mole" in str(score.who)} == {
        "mole_hidden_spy": 2,
        "mole_richest_spy": 3,
    }


def test_new_wires_in_the_schema_offline(cli):
    cli("new", "sets/mine.yml")
    named = re.match(r"# yaml-language-server: \$schema=(.*)", Path("sets/mine.yml").read_text())[1]
    assert (
        json.loads(Path("sets", named).read_text())
        == load_schema("variant")
        == json.loads(cli("schema").output)
    )


def test_new_finds_a_parent_from_another_folder(cli, write):
    cli("new", "sets/mine", "--extends", write("box: {loyal: 9}"), "--like", "Chófer")
    assert load_variant("sets/mine.yaml").box["loyal"] == 9


def test_new_names_a_built_in_parent_by_its_id(cli):
    cli("new", "mine", "--extends", "Revolución")
    assert "\nextends: revolucion\n" in Path("mine.yaml").read_text()


def test_new_never_overwrites(cli):
    for name in ("mine.yaml", "mafiacfg.schema.json"):
        Path(name).write_text("precious")
    assert "exists already" in cli("new", "mine", status=2).output
    cli("new", "other")
    assert Path("mine.yaml").read_text() == Path("mafiacfg.schema.json").read_text() == "precious"


@pytest.mark.parametrize("id", ["no", "2024", "1_000", "true", "2024-01-01", "010"])
def test_an_id_that_yaml_would_misread(cli, id):
    cli("new", id)
    assert load_variant(f"{id}.yaml").id == id


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["Friday Night"], "Try `friday_night`"),
        (["classic"], "built-in"),
        (["a", "--like", "drivr"], "Did you mean `driver`?"),
        (["a", "--like", "driver", "--as", "agent"], "already"),
    ],
)
def test_new_refuses_and_writes_nothing(cli, arguments, words):
    assert words in cli("new", *arguments, status=2).output
    assert list(Path().iterdir()) == []


def flattened(cli, target):
    Path("elsewhere").mkdir()
    Path("elsewhere/flat.yaml").write_bytes(cli("show", target, "--format", "yaml").stdout_bytes)
    assert "\nextends:" not in Path("elsewhere/flat.yaml").read_text(encoding="utf-8")
    assert check_variant("elsewhere/flat.yaml") == []
    return load_variant("elsewhere/flat.yaml")


@pytest.mark.parametrize("id", GAMES)
def test_the_flat_file_compiles_to_the_same_config(cli, id):
    assert config_bytes(flattened(cli, id)) == config_bytes(shipped(id))


def test_the_flat_file_keeps_icons_removals_and_odd_texts(cli, write):
    Path("a.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="4"/></svg>'
    )
    file = write(
        """
        version: 1.10
        logo: a.svg
        colour: "#123456"
        box: {revolutionary: 1}
        roles:
          cleaner: null
          agent: {icon: detective}
          barber:
            name: {en: "“Figaro”", no: "no"}
            text: "a: b # c\\n\\u00a0– 010"
            replaces: loyal
            icon: a.svg
        """,
        "revolucion",
    )
    flat, original = flattened(cli, file), load_variant(file)
    assert flat == original
    assert (flat.version, flat.roles["barber"].icon) == ("1.10", original.roles["barber"].icon)
    assert diff_variants(original, flat).changes == () and flat.logo
    assert "icon: detective" in Path("elsewhere/flat.yaml").read_text(encoding="utf-8")


def test_a_copy_leaves_out_the_texts_that_would_hide_its_own(cli):
    assert ("roles", "loyal") in shipped("revolucion").texts_with
    cli("new", "mine", "--extends", "revolucion", "--like", "loyal")
    assert ("roles", "my_loyal") not in load_variant("mine.yaml").texts_with
