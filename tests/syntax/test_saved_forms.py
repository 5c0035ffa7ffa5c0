"""An ordinary file, however it was saved, reads like a clean one or gets a message that names the cause."""

import codecs
import json
import os
import re
import subprocess
import sys
import unicodedata
from pathlib import Path

import pytest

from mafiacfg import InvalidFile, check_variant, load_variant
from mafiacfg.syntax.decoding import decode
from mafiacfg.syntax.json_reader import read_json
from tests.support import house_text

VARIANT = house_text("""
    name: "Café: Revolución"
    box: {Chófer: 3}
    roles:
      barber:
        name: "Señor Fígaro"
        text: >-
          Déjà vu,
          twice.
        replaces: loyal
        wins_if: me.right in winners
""")
CHART = 'Noche de "Revolución"\n\n6: leal, agente, Chófer\n7: 2 Fidèles, "Diamond Lover", agent\n'
RECORD = {"name": "Café", "variant": "classic", "players": 6, "moves": ["stash 0", "take Chófer", "take 1"]}
RECORD_YAML = 'name: "Café"\nvariant: classic\nplayers: 6\nmoves:\n  - stash 0\n  - take Chófer\n  - take 1\n'

LAYOUT = re.compile(r'(?m)^ +|(?<=[a-z0-9"]:) (?!Rev)')
FORMS = {
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16, big end first": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "Windows-1252": lambda text: text.encode("cp1252"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "decomposed accents": lambda text: unicodedata.normalize("NFD", text).encode(),
    "no last line end": lambda text: text.rstrip().encode(),
    "trailing blanks": lambda text: text.replace(": loyal\n", ": loyal \t\n").encode() + b"\n \n",
    "no-break spaces": lambda text: LAYOUT.sub(lambda run: "\u00a0" * len(run[0]), text).encode(),
    "curly quotes": lambda text: re.sub(r'"([^"]*)"', r"“\1”", text).encode(),
}  # fmt: skip
each_form = pytest.mark.parametrize("save", FORMS.values(), ids=FORMS)


def without_notes(data):
    if isinstance(data, dict):
        return {key: without_notes(part) for key, part in data.items() if key not in ("notes", "diagnostics")}
    return [*map(without_notes, data)] if isinstance(data, list) else data


@each_form
def test_a_variant(folder, save):
    Path("clean.yaml").write_text(VARIANT, encoding="utf-8")
    Path("saved.yml").write_bytes(save(VARIANT))
    expected = ["assumed-encoding"] if save is FORMS["Windows-1252"] else []
    assert [found.code for found in check_variant("saved.yml")] == expected
    assert load_variant("saved.yml") == load_variant("clean.yaml")


@each_form
@pytest.mark.parametrize(
    ("command", "name", "text"),
    [
        (["mix", "check", "revolucion", "--file"], "chart.txt", CHART),
        (["replay"], "games.jsonl", (json.dumps(RECORD, ensure_ascii=False) + "\n") * 2),
        (["replay"], "game.json", json.dumps(RECORD, ensure_ascii=False, indent=2) + "\n"),
        (["replay"], "game.yaml", RECORD_YAML),
    ],
    ids=["chart", "jsonl", "json", "yaml"],
)
def test_charts_and_records(cli_json, save, command, name, text):
    Path(name).write_text(text, encoding="utf-8")
    clean = cli_json(*command, name)
    Path(name).write_bytes(save(text))
    saved = cli_json(*command, name)
    assert ("Windows-1252" in json.dumps(saved)) == (save is FORMS["Windows-1252"])
    assert without_notes(saved) == without_notes(clean)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "text", ["JoséBea", "ñ", "…", "name: ½ × €", "À,É,Ça,“x”,n°3", "# coding: cp1252\né", ""]
)
def test_a_short_or_odd_text_is_not_taken_for_another_encoding(text, encoding):
    assert decode(text.encode(encoding), "file", 100) == text


def test_a_file_pasted_from_a_chat_with_its_parent_by_name(folder):
    Path("a.yaml").write_text(
        f"```yaml\n{house_text('box: {traitor: 2}', 'Revolución')}\n```\n", encoding="utf-8"
    )
    assert load_variant("a.yaml").box["traitor"] == 2


def test_words_that_yaml_would_turn_into_something_else(variant_with):
    variant = variant_with("""
        name: 2026-12-25
        version: 1.10
        author: 007
        table: {"6": {loyal: 2, agent: 1}}
        roles:
          barber: {name: {en: No, no: Barberer}, text: 12:30, replaces: Loyal Henchman}
    """)
    assert (variant.name, variant.version, variant.author) == ({"en": "2026-12-25"}, "1.10", "007")
    barber = variant.roles["barber"]
    assert (barber.name, barber.text, barber.replaces) == (
        {"en": "No", "no": "Barberer"},
        {"en": "12:30"},
        "loyal",
    )
    assert variant.table[6] == {"loyal": 2, "agent": 1}


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"{\\rtf1\\ansi mafiacfg: 1}", "rich text"),
        (b"PK\x03\x04\x14\x00", "not plain text"),
        (house_text("name: 田中、").encode("shift_jis"), "not plain text in UTF-8"),
        (house_text("").encode("utf-16-le"), "U+0000"),
        (house_text("name: a\x1b[2Jb").encode(), "U+001B"),
    ],
)
def test_what_cannot_be_read_names_the_cause(folder, data, words):
    Path("a.yaml").write_bytes(data)
    (found,) = check_variant("a.yaml")
    assert found.code == "bad-encoding" and words in found.message


@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
def test_an_accented_folder_and_a_terminal_that_is_not_utf8(folder, encoding):
    file = Path("Mis variantes de café", "casa.yml")
    file.parent.mkdir()
    file.write_text(house_text("name: Водитель – Revolución"), encoding="utf-8")
    environment = {**os.environ, "PYTHONIOENCODING": encoding}
    done = subprocess.run(
        [sys.executable, "-m", "mafiacfg", "show", file], capture_output=True, env=environment
    )
    assert (done.returncode, done.stderr) == (0, b"")
    assert b"Revoluci" in done.stdout


def test_a_slip_in_json_is_not_blamed_on_the_quotes_within_a_text():
    with pytest.raises(InvalidFile) as refusal:
        read_json('{\n"text": "Shout “Bang!”",\n"players": 5 6\n}', "file")
    assert refusal.value.diagnostics[0].place.line == 3
