from pathlib import Path

import pytest

from mafiacfg import UsageError, check_variant, load_variant
from mafiacfg.base.progress import Cancelled, Progress
from mafiacfg.compiler import Loader, Workspace
from mafiacfg.service.check import check
from tests.support import house_text


def test_files_in_memory_extend_each_other_and_may_change(folder):
    workspace = Workspace.in_memory(
        {"base.yaml": house_text("box: {loyal: 6}"), "club/a.yaml": house_text("", "../base")}
    )
    loader = Loader(workspace=workspace)
    first = loader.load("club/a.yaml")
    assert first.variant.box["loyal"] == 6
    assert loader.load("club/a.yaml").layer.parents == first.layer.parents
    workspace.put("base.yaml", house_text("box: {loyal: 7}"))
    assert loader.load("club/a.yaml").variant.box["loyal"] == 7
    assert check(["."], workspace=workspace).files == [Path("base.yaml"), Path("club/a.yaml")]


def test_a_change_to_a_grandparent_on_disk_is_noticed_and_memory_hides_the_disk(write):
    write("", "one.yaml", name="two.yaml")
    loader, file = Loader(), write("", "two.yaml")
    for count in (6, 7):
        write(f"box: {{loyal: {count}}}", name="one.yaml")
        assert loader.load(file).variant.box["loyal"] == count
    loader.workspace.put("./one.yaml", house_text("box: {loyal: 8}"))
    assert loader.load(file).variant.box["loyal"] == 8


def test_loaders_share_the_built_ins():
    assert Loader().load("ruby").layer is Loader(workspace=Workspace.in_memory()).load("ruby").layer


def test_nothing_outside_a_confined_workspace_exists(write, folder):
    write("", name="outside.yaml")
    write("", name="club/inside.yaml")
    Path("club/link.yaml").symlink_to(folder / "outside.yaml")
    confined = Workspace("club", confined=True)

    def codes(parent, workspace):
        return [
            it.code for it in check_variant("a.yaml", workspace.overlaid({"a.yaml": house_text("", parent)}))
        ]

    assert codes("inside.yaml", confined) == []
    for parent in ("../outside.yaml", "link.yaml", folder / "outside.yaml"):
        assert codes(parent, Workspace("club")) == []
        assert codes(parent, confined) == codes(parent, Workspace.in_memory()) == ["bad-parent"]
    assert check(["."], workspace=confined).files == [Path("inside.yaml")]
    with pytest.raises(UsageError):
        confined.put("../a.yaml", "")


@pytest.mark.parametrize(
    ("body", "path"),
    [
        ("roles: {barber: {replaces: loyal, team: famly}}", ("roles", "barber", "team")),
        ("box: {loyal: many}", ("box", "loyal")),
        ("box: {agent: 2, driver: 1}", ("box", "driver")),
        ("box:\n  loyal: 5\n  loyal: 6", ("box", "loyal")),
    ],
)
def test_a_diagnostic_carries_its_key_path(body, path):
    loaded = Loader(workspace=Workspace.in_memory({"a.yaml": house_text(body)})).load("a")
    assert loaded.diagnostics[0].to_json()["path"] == list(path)
    assert loaded.variant is None and "driver" in loaded.draft.roles


def test_a_loaded_variant_can_be_checked(write):
    variant = load_variant(write("table: {5: {loyal: 1}}"))
    assert [(it.code, it.path) for it in check_variant(variant)] == [
        (it.code, it.path) for it in check_variant("house.yaml")
    ]


def test_checking_many_can_be_cancelled():
    workspace = Workspace.in_memory({f"{n}.yaml": house_text("") for n in range(20)})
    progress = Progress(Progress.cancel)
    with pytest.raises(Cancelled):
        check(["."], workspace=workspace, progress=progress)
    assert 0 < progress.done < progress.total


def test_pictures_may_be_in_memory_and_change():
    svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="{}"/></svg>'
    workspace = Workspace.in_memory({"a.yaml": house_text("roles: {agent: {icon: icons/a.svg}}")})
    loader = Loader(workspace=workspace)
    assert [found.code for found in loader.load("a").diagnostics] == ["bad-icon"]
    for radius in (3, 4):
        workspace.put("icons/a.svg", svg.format(radius))
        assert f'r="{radius}"'.encode() in loader.load("a").variant.roles["agent"].icon.data


def test_a_guessed_encoding_is_told_also_of_a_parent():
    parent = house_text("roles: {thief: {name: Złodziej}}").encode("cp1250")
    workspace = Workspace.in_memory({"base.yaml": parent, "a.yaml": house_text("", "base")})
    for file in ("base.yaml", "a.yaml"):
        (note,) = check_variant(file, workspace)
        assert (note.code, note.place.file, note.path) == (
            "assumed-encoding",
            "base.yaml",
            ("roles", "thief", "name"),
        )
