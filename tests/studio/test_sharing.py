"""Links and files, also from strangers."""

import base64
import re
import zlib
from random import Random

import pytest

from mafiacfg.base import limits
from mafiacfg.base.errors import UsageError
from mafiacfg.compiler import Workspace, load_variant
from mafiacfg.editing.sharing import unpack
from mafiacfg.service.authoring.flatten import pack
from tests.studio.driving import Session, as_upload
from tests.support import ROOT, house_text

DISC = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="3"/></svg>'
PARTS = {
    "base.yaml": house_text("roles: {barber: {text: Snip., replaces: loyal, icon: disc.svg}}"),
    "disc.svg": DISC,
}


def alone(text):
    return load_variant("alone.yaml", workspace=Workspace.in_memory({"alone.yaml": text}))


def link_of(session):
    html = session.do("share.links", site="https://studio.example/club/index.html#x")["html"]
    return re.search(r'value="https://studio.example/club/#roles\?v=([\w-]+)"', html)[1]


def test_a_link_carries_the_text_as_it_is():
    session = Session("# Zoë’s\nname: Chófer ☂")
    opened = Session().do("shell.open_link", packed=link_of(session) + ").")["result"]
    assert opened == {"name": "chofer.yaml", "text": session.text}


def test_a_link_carries_the_parents_and_pictures_too():
    text = unpack(link_of(Session(extends="base.yaml", files=PARTS)))
    assert alone(text).roles["barber"].icon.format == "svg"


def test_files_that_belong_together_open_as_one():
    files = [as_upload(*file) for file in {**PARTS, "My Night.yml": house_text("", "base.yaml")}.items()]
    opened = Session().do("shell.open_files", files=files)["result"]["copy"]
    assert opened["name"] == "my_night.yaml" and alone(opened["text"]).roles["barber"].icon


@pytest.mark.parametrize(
    ("name", "content", "said"),
    [
        ("mixes.xlsx", b"PK", "Setups"),
        ("game.yaml", "variant: classic\nmoves: []", "game record"),
        ("word.yaml", b"PK\x03\x04\0", "not plain text"),
        ("big.yaml", b"#" * (limits.FILE_BYTES + 1), "larger"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_another_kind_of_file_is_named(name, content, said):
    assert said in Session().call("shell.open_files", files=[as_upload(name, content)])["error"]


def test_a_file_with_errors_opens_as_it_is():
    text = house_text("box: {driver: many}")
    assert (
        Session().do("shell.open_files", files=[as_upload("a.yaml", text)])["result"]["copy"]["text"] == text
    )


def test_a_link_that_swells_is_refused():
    bomb = base64.urlsafe_b64encode(zlib.compress(b"#" * 20_000_000)).decode()
    with pytest.raises(UsageError, match="too large"):
        unpack(bomb)


def test_a_design_that_no_link_can_hold_is_said_to_be_so():
    with pytest.raises(UsageError, match="Send its file"):
        pack(Random(0).randbytes(400_000).hex())


@pytest.mark.parametrize("kept", [0, 1, 20, -4])
def test_a_link_that_was_cut_is_refused(kept):
    with pytest.raises(UsageError, match="cut short"):
        unpack(pack(house_text("name: Friday"))[:kept])


def test_no_link_ends_in_a_sign_that_a_chat_cuts_and_older_ones_open_even_if_cut():
    texts = [house_text(f"name: {Random(n).randbytes(n % 40).hex()}") for n in range(400)]
    assert all(pack(text)[-1].isalnum() and unpack(pack(text)) == text for text in texts)
    released = {text: base64.urlsafe_b64encode(zlib.compress(text.encode(), 9)).decode() for text in texts}
    cut = {text: link[:-1] for text, link in released.items() if link.endswith(("-", "_"))}
    assert cut and all(unpack(link) == unpack(released[text]) == text for text, link in cut.items())


@pytest.mark.parametrize("body", ["box: [", "box: {driver: many}"])
def test_a_design_with_errors_gets_no_link_but_can_be_downloaded(body):
    session = Session(body, screen="share")
    assert "share-links" not in session.show() and "Mend them first" in session.html
    assert "?v=" not in session.call("share.links", site="https://studio.example/")["html"]
    assert session.download("share.download")[1].decode() == session.text


def test_a_design_reads_no_file_outside_its_folder(tmp_path):
    (tmp_path / "secret.yaml").write_text(house_text("name: Hush\nbox: {loyal: 77}"))
    (inner := tmp_path / "inner").mkdir()
    (inner / "link.yaml").symlink_to(tmp_path / "secret.yaml")
    for folder in (inner, None):
        for parent in ("../secret.yaml", tmp_path / "secret.yaml", "link.yaml"):
            session = Session(extends=parent, folder=folder)
            assert "needs mending" in session.show() and "There is no" in session.problems[0]["message"]


def test_an_uploaded_picture_with_a_script_is_refused():
    session = Session(screen="about")
    scripted = DISC.replace("<circle", "<script>alert(1)</script><circle")
    assert (
        "script"
        in session.call("shell.set_picture", path=["logo"], value=as_upload("a.svg", scripted))["error"]
    )
    session.do("shell.set_picture", path=["logo"], value=as_upload("a.svg", DISC))
    assert alone(session.text).logo.format == "svg"


def test_the_site_ships_the_versions_that_are_tested():
    def pins(file):
        return {line for line in (ROOT / file).read_text().splitlines() if "==" in line}

    assert pins("mafiacfg/studio/site/requirements.txt") < pins(".ci/constraints.txt")
