"""Nothing that was typed is lost to YAML without a word, with libyaml or without."""

import pytest

from mafiacfg import InvalidFile
from mafiacfg.syntax import yaml_parser
from mafiacfg.syntax.yaml_reader import read_yaml


@pytest.fixture(autouse=True, params=["libyaml", "Python"])
def parser(request, monkeypatch):
    if request.param == "Python":
        monkeypatch.setattr(yaml_parser, "FastParser", None)


@pytest.mark.parametrize(
    ("text", "data"),
    [
        ("a:\n  b: 1\n\t\n  c: 2\n", {"a": {"b": 1, "c": 2}}),
        ("a:\n  -\tb\n  -\t[c,\td]\n", {"a": ["b", ["c", "d"]]}),
        ("a:\tb\t\nc: d\t# why\n\t# more\n", {"a": "b", "c": "d"}),
        ("a: b\tc\nd: 'e\tf'\ng: |\n  h\ti\n  \tj\n\t\n", {"a": "b\tc", "d": "e\tf", "g": "h\ti\n\tj\n"}),
        ('{\n\t"a": [\n\t\t1\n\t]\n}\n', {"a": [1]}),
        ("a: {b: Who is it?, c: Qui ? Lui}\n", {"a": {"b": "Who is it?", "c": "Qui ? Lui"}}),
        ('a: "\\ud83d\\ude00"\n', {"a": "😀"}),
        ('- "Oui,\u00a0mais\u00a0: non"\n', ["Oui,\u00a0mais\u00a0: non"]),
        (
            "a: &n some words\nb: *n\nc: &unused {d: 1}\n",
            {"a": "some words", "b": "some words", "c": {"d": 1}},
        ),
        ("a: Some words  # 1 remark\nb: id #remark\n", {"a": "Some words", "b": "id"}),
    ],
)
def test_valid_yaml_is_read_with_no_complaint(text, data):
    document = read_yaml(text, "file")
    assert (document.data, document.diagnostics) == (data, [])


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("a:\n\tb: 1\n", 2, "indented with a tab"),
        ("a:\n  b: 1\n\tc: 2\n", 3, "indented with a tab"),
        ("a:\n  b: x\n  \tc: 2\n", 3, "indented with a tab"),
        ("a:\n\t- b\n", 2, "indented with a tab"),
        ('a: "\\U99999999"\n', 1, "backslash"),
        ('a: "\\U00110000"\n', 1, "backslash"),
        ('a: "\\ud800"\n', 1, "backslash"),
        ('a: "icons\\xylo.svg"\n', 1, "backslash"),
        ("a: 1\nb: \x07\n", 2, "U+0007"),
        ("a: !wow wins\n", 1, "quotes"),
        ("a: *really* wins\n", 1, "quotes"),
        ("a: *really wins\n", 1, "quotes"),
        ("a: & co\n", 1, "quotes"),
        ("a: @home\n", 1, "quotes"),
        ("a: > 5 diamonds\n", 1, "quotes"),
        ("a: - no\n", 1, "quotes"),
        ("a: ? no\n", 1, "quotes"),
        ("a: 'It's so'\n", 1, "quotes"),
        ('a: "Hands up", he says\n', 1, "quotes"),
        ("a: {max_stash} at most\n", 1, "quotes"),
        ("Friday night\nvariant: classic\n", 1, "title"),
        ("Friday night\n\n# The first\nvariant: classic\n", 1, "title"),
        ("Friday night\n\n- variant: classic\n", 1, "title"),
        ('Friday night\n{"variant": "classic"}\n', 1, "title"),
        ("a: 1\n---\nGame 2\nvariant: classic\n", 3, "title"),
        ("a:\n  name Snitch\n  text: x\n", 2, "colon"),
    ],
)
def test_an_error_names_its_line_and_its_cause(text, line, words):
    with pytest.raises(InvalidFile) as refused:
        read_yaml(text, "file")
    (found,) = refused.value.diagnostics
    assert found.place.line == line and words in found.summary, found


@pytest.mark.parametrize(
    ("body", "severity", "words"),
    [
        ("table_rules: {clock: Ten minutes, tops}", "warning", "only `Ten minutes`"),
        ("table_rules: {clock: 1,5 hours}", "error", "comma"),
        ("table_rules: {clock: Ten minutes, no more}", "error", "comma"),
        ("table_rules: {clock: {en: Quick, ok}}", "error", "comma"),
        ("roles: {thief: {text: You steal, team}}", "warning", "only `You steal`"),
        ("roles: {thief: {text: You steal, teem}}", "error", "comma"),
        ("text: &co wins", "warning", "`&co`"),
        ("name: #1 club", "warning", "`#1`"),
        ("name: Club #Havana", "warning", "`#Havana`"),
        ("text: You are # 1 here", "warning", "`# 1`"),
        ('text: "one\\both"', "warning", "backslash"),
        ("roles:\n  thief:\n    aliases:\n      - Crook\n        - Robber", "warning", "line the dashes up"),
    ],
)
def test_a_text_that_is_cut_or_changed_gets_one_message(problems_of, body, severity, words):
    (found,) = problems_of(body)
    assert found.severity == severity and words in found.summary and "quotes" in found.fix
