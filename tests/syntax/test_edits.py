"""An edit gives the data that was asked for, and leaves the lines of other entries alone."""

import copy
import re
from random import Random

import pytest

from mafiacfg.base.resources import builtin_variants
from mafiacfg.syntax import yaml_parser
from mafiacfg.syntax.edits import CannotEdit, comments_of, insert, move, remove, rename, set_value
from mafiacfg.syntax.yaml_reader import read_yaml

ODD = """\
# A heading
---
name:   'Café'   # spaced
"quoted key": “curly”
blank:
colour:  # none yet
list:
- a  # first
# about b
- b
-
  c: 1
- - nested
  - deeper
- key: 1
  other: [x: 1, {y: 2}, z]
wide: {
  one: 1,  # the first
  two: [],
  three: {}
}
wrapped: [a, b,
          c, d,]
text: |
  Two lines,
  # and no comment.

folded: >-  # why
  Some
  words.
    # an indented comment
last:
    deep:
        deeper: 😀 007
"""
SHARED = """\
base: &base {team: family, rules: &rules [a, b]}
word: &word hello
copy: *base
again: [*word, *rules]
merged:
  <<: *base
  team: urchins
both: {<<: [*base], own: 1}
"""
TEXTS = [
    "plain", "two words", "yes", "null", "007", "1.10", "", " padded ", "a: b", "a, b", "#1 fan", "it's",
    'say "hi"', "*star", "&co", "!wow", "- dash", "[x]", "{max_stash} left", "Who is it?", "“curly”", "a\nb",
    "ends\n", "tab\there", "back\\slash", "Złodziej 😀", "a # b", "%", "a\u00a0: b",
    "long words " * 15 + "end",
]  # fmt: skip


def data_of(text):
    return read_yaml(text.replace("\r\n", "\n"), "file").data


@pytest.mark.parametrize(
    ("before", "edit", "after"),
    [
        ("a: 1  # why\nb: 2\n", (set_value, ("a",), 5), "a: 5  # why\nb: 2\n"),
        ("a: 'x'\n", (set_value, ("a",), "y"), "a: 'y'\n"),
        ("a: x\n", (set_value, ("a",), "It's: so"), 'a: "It\'s: so"\n'),
        ("a: {b: x}\n", (set_value, ("a", "b"), "one, two"), 'a: {b: "one, two"}\n'),
        ("a: 1", (set_value, ("r", "s", "name"), "S"), "a: 1\n\nr:\n  s:\n    name: S\n"),
        ("# new\n", (set_value, ("id",), "x"), "# new\nid: x\n"),
        ("t:\n    5: {a: 1}\n", (set_value, ("t", "6"), {"a": 2}), "t:\n    5: {a: 1}\n    6: {a: 2}\n"),
        ("a: 1\r\nb: 2\nc: 3\r\n", (set_value, ("d",), 4), "a: 1\r\nb: 2\nc: 3\r\nd: 4\r\n"),
        ("\ufeffa: 1\n", (set_value, ("a",), 2), "\ufeffa: 2\n"),
        ("a: >-\n  Old\n  words.\nb: 1\n", (set_value, ("a",), "New."), "a: >-\n  New.\nb: 1\n"),
        ("a: x\n", (set_value, ("a",), "One\ntwo"), "a: |-\n  One\n  two\n"),
        ("a:\n  b: 1  # k\n  c: 2\n", (set_value, ("a",), {"b": 1, "d": 3}), "a:\n  b: 1  # k\n  d: 3\n"),
        ("do: [end: x]\n", (set_value, ("do", 0, "winners"), "me"), "do: [{end: x, winners: me}]\n"),
        ("# top\na: 1\nb: 2\n", (remove, ("a",)), "# top\nb: 2\n"),
        (
            "r:\n  # A\n  a:\n    x: 1\n    # x\n\n  # B\n  b: 2\n",
            (remove, ("r", "a")),
            "r:\n  # B\n  b: 2\n",
        ),
        ("r:\n- x\n# Y\n- y  # too\n# Z\n- z\n", (remove, ("r", 1)), "r:\n- x\n# Z\n- z\n"),
        ("a:  # why\n  b: 1\n", (remove, ("a", "b")), "a: {}  # why\n"),
        ("a: [x, y, z]\n", (remove, ("a", 2)), "a: [x, y]\n"),
        ("a:\n  - b: 1\n    c: 2\n", (remove, ("a", 0, "b")), "a:\n  - c: 2\n"),
        ("a: 1\n", (remove, ("b", "c")), "a: 1\n"),
        ("a:  # why\n  b: 1\n", (rename, ("a",), "z"), "z:  # why\n  b: 1\n"),
        ("a:\n- x\n# y\n- y\n", (insert, ("a",), {"end": "it"}, 1), "a:\n- x\n- end: it\n# y\n- y\n"),
        ("a:\n  - x\n  # 2\n  - y  # too\n", (move, ("a", 1), 0), "a:\n  # 2\n  - y  # too\n  - x\n"),
        ("a: [<<: x]\n", (rename, ("a", 0, "<<"), "b"), "a: [b: x]\n"),
        ("a: &n 1\nb: *n\n", (set_value, ("a",), 2), "a: 2\nb: 1\n"),
        ("a: &n {x: 1}\nb: *n\n", (set_value, ("b", "x"), 2), "a: &n {x: 1}\nb: {x: 2}\n"),
    ],
)
def test_an_edit_looks_typed(before, edit, after):
    assert edit[0](before, *edit[1:]) == after


@pytest.mark.parametrize(
    "edit",
    [
        (rename, ("a",), "b"),
        (rename, ("c",), "d"),
        (set_value, ("a", "x"), 1),
        (set_value, ("b", 5), 1),
        (set_value, ("table", 7), 1),
        (insert, ("a",), 1),
        (move, ("b", 0), 2),
    ],
)
def test_an_edit_that_makes_no_sense_is_refused(edit):
    with pytest.raises(CannotEdit):
        edit[0]("a: 1\nb: [x]\n", *edit[1:])


def any_value(random, depth=0):
    kind = random.randrange(6 if depth < 2 else 4)
    if kind < 4:
        return random.choice(TEXTS if kind else [0, 12, -3, True, None])
    values = [any_value(random, depth + 1) for _ in range(random.randrange(4))]
    return (
        values if kind == 4 else {random.choice(["k", "7", "no", "a b", "x: y"]): value for value in values}
    )


def paths_in(data, path=()):
    entries = data.items() if isinstance(data, dict) else enumerate(data) if isinstance(data, list) else ()
    return [found for key, inner in entries for found in [(*path, key), *paths_in(inner, (*path, key))]]


def any_edit(data, random):
    """The call, the data that it must give, and the entry whose lines it may change."""
    expected = parent = copy.deepcopy(data)
    *above, key = path = random.choice(paths_in(data))
    for step in above:
        parent = parent[step]
    value, place, kind = any_value(random), random.randrange(len(parent)), random.randrange(5)
    if kind == 0:
        del parent[key]
        return (remove, path), expected, path if parent else tuple(above)
    if kind == 1:
        parent[key] = value
        return (set_value, path, value), expected, path
    if kind == 2:
        if isinstance(parent, list):
            parent.insert(place, parent.pop(key))
        return (move, path, place), expected, tuple(above)
    if isinstance(parent, list):
        parent.insert(place + kind - 3, value)
        return (insert, tuple(above), value, place + kind - 3), expected, None
    new = f"new {random.randrange(10**6)}"
    if kind == 3:
        parent[new] = parent.pop(key)
        return (rename, path, new), expected, path
    parent[new] = {"inner": value}
    return (set_value, (*above, new, "inner"), value), expected, None


def lines_to_keep(text, changed, parent):
    """All but those of the changed entry, and of the brackets that it stands in."""
    document, own = read_yaml(text.replace("\r\n", "\n"), "file"), set()
    if getattr(document.events[parent][1], "flow_style", False):
        own |= {
            *range(document.events[parent][1].start_mark.line, document.closers[parent].end_mark.line + 1)
        }
    for path, (key, value) in document.events.items():
        if changed is not None and path[: len(changed)] == changed:
            last = document.closers[path] if getattr(value, "flow_style", False) else value
            own |= {*range((key or value).start_mark.line, last.end_mark.line + bool(last.end_mark.column))}
    lines = text.splitlines(keepends=True)
    if own:
        own = {*range(min(own), max(own) + 1)}
        while (
            min(own) and re.fullmatch(r"[ -]*(#.*)?\s*", lines[min(own) - 1]) and "-" in lines[min(own) - 1]
        ):
            own.add(min(own) - 1)  # a dash on a line of its own
    return [line for number, line in enumerate(lines) if number not in own]


def edit_at_random(source, seed, edits):
    random, text = Random(seed), source.replace("\n", "\r\n") if seed % 3 == 0 else source
    for _ in range(edits):
        if not (data := data_of(text)):
            return
        (function, *arguments), expected, changed = any_edit(data, random)
        edited = function(text, *arguments)
        assert data_of(edited) == expected, (text, function, arguments)
        assert seed % 3 or "\n" not in edited.replace("\r\n", "")
        if function is move:
            assert sorted(re.findall("#.*", edited)) == sorted(re.findall("#.*", text)) or source is SHARED
        elif source is not SHARED:
            parent = arguments[0] if function is insert else arguments[0][: -1 if changed is not None else -2]
            dash = "" if function is set_value else " -"  # which passes to a new first entry
            remaining = (line.lstrip(dash) for line in edited.splitlines(keepends=True))
            kept = lines_to_keep(text, changed, parent)
            if function is remove:
                kept = [line for line in kept if line.strip() not in ("", *comments_of(text, changed))]
            assert all(line.lstrip(dash) in remaining for line in kept), (text, function, arguments, edited)
        text = edited


@pytest.mark.parametrize("source", [ODD, SHARED], ids=["odd", "shared"])
def test_random_edits(source, monkeypatch):
    for seed in range(25):
        if seed == 20:  # as in a browser
            monkeypatch.setattr(yaml_parser, "FastParser", None)
        edit_at_random(source, seed, 6)


@pytest.mark.slow
def test_random_edits_of_every_built_in():
    for seed, file in enumerate(builtin_variants().values()):
        edit_at_random(file.read_text(encoding="utf-8"), seed, 5)
