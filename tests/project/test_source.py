"""What the project promises of its own code."""

import ast
from collections import Counter

import mafiacfg
from tests.support import GAMES, ROOT, shipped

SOURCES = sorted((ROOT / "mafiacfg").rglob("*.py"))


def test_no_role_item_ending_or_variant_is_named_in_python():
    ids = {
        id for game in GAMES for part in ("roles", "items", "endings") for id in getattr(shipped(game), part)
    }
    ids = (ids | set(GAMES)) - {"recovered"}  # also the plain word for what happens to a diamond
    named = [
        (file.name, node.value)
        for file in SOURCES
        if file.name != "__init__.py"  # which only lists what it exports, such as the function `judge`
        for node in ast.walk(ast.parse(file.read_bytes()))
        if isinstance(node, ast.Constant) and node.value in ids
    ]
    assert len(ids) > 30 and named == []


def test_nothing_is_ever_run_as_code():
    called = {
        node.func.id
        for file in SOURCES
        for node in ast.walk(ast.parse(file.read_bytes()))
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name)
    }
    assert "len" in called and not called & {"eval", "exec", "compile"}


def test_every_public_name_exists_and_is_in_the_manual():
    manual = (ROOT / "docs" / "python.md").read_text(encoding="utf-8")
    assert len(dir(mafiacfg)) > 50
    lacking = [
        name for name in mafiacfg.__all__ if getattr(mafiacfg, name) is None or f"`{name}" not in manual
    ]
    assert lacking == []


def test_no_two_classes_have_one_name():
    names = Counter(
        node.name
        for file in SOURCES
        for node in ast.parse(file.read_bytes()).body
        if isinstance(node, ast.ClassDef) and not node.name.startswith("_")
    )
    assert [name for name, count in names.items() if count > 1] == []
