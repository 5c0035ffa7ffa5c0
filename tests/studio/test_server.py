"""The local server: whom it answers, and what it does to files."""

import json
import multiprocessing
import re
import socket
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, build_opener

import pytest

from mafiacfg.studio.folder import DesignFolder
from mafiacfg.studio.screen import screen_named
from mafiacfg.studio.server import _work, make_app
from tests.studio.conftest import running
from tests.support import ROOT, house_text

fetch = build_opener(ProxyHandler({})).open
HOME = "http://127.0.0.1:8123"
TEXT = house_text("name: Friday\n")


@pytest.fixture
def client(folder):
    return make_app(DesignFolder(folder), "token").test_client()


@pytest.fixture
def files(client):
    return lambda verb, **body: client.post(f"{HOME}/token/files/{verb}", json=body)


@pytest.mark.parametrize(
    ("path", "headers", "status"),
    [
        ("/token/files/list", {}, 200),
        ("/token/files/list", {"Origin": HOME}, 200),
        ("/token/files/list", {"Host": "localhost:8123", "Origin": "http://localhost:8123"}, 200),
        ("/files/list", {}, 403),
        ("/", {}, 403),
        ("/tokén/files/list", {}, 403),
        ("/token/files/list", {"Host": "studio.example:8123"}, 403),
        ("/token/files/list", {"Origin": "http://studio.example"}, 403),
        ("/token/files/list", {"Origin": "http://127.0.0.1:8124"}, 403),
        ("/token/files/list", {"Origin": "null"}, 403),
    ],
)
def test_only_its_own_page_is_answered(client, path, headers, status):
    response = client.post(HOME + path, json={}, headers=headers, environ_overrides={"SERVER_PORT": "8123"})
    assert response.status_code == status and "token" not in response.text


@pytest.mark.parametrize("address", ["static/../app.py", "screens/shell/screen.py", "house.yaml"])
def test_only_scripts_and_styles_are_served(client, folder, address):
    (folder / "house.yaml").write_text(TEXT)
    assert client.get(f"{HOME}/token/{address}").status_code == 404


@pytest.mark.parametrize(
    "name", ["../out.yaml", "a/b.yaml", "..\\out.yaml", ".hidden.yaml", "run.py", "", "C:x.yaml"]
)
def test_only_variants_in_the_folder_are_touched(files, folder, name):
    assert files("write", name=name, text=TEXT).status_code == files("read", name=name).status_code == 400
    assert not list(folder.iterdir()) and not (folder.parent / "out.yaml").exists()


def test_a_link_out_of_the_folder_is_not_followed(files, folder, tmp_path_factory):
    (outside := tmp_path_factory.mktemp("outside") / "other.yaml").write_text(TEXT)
    (folder / "link.yaml").symlink_to(outside)
    assert files("read", name="link.yaml").status_code == 400
    assert files("write", name="link.yaml", text="", base=TEXT).status_code == 400
    assert files("list").json == [] and outside.read_text() == TEXT


def test_an_edit_made_elsewhere_is_never_overwritten(files, folder):
    assert files("write", name="house.yaml", text=TEXT).json is True
    assert files("write", name="house.yaml", text="new").json is False
    (folder / "house.yaml").write_text(TEXT + "# theirs\n")
    assert files("write", name="house.yaml", text="ours", base=TEXT).json is False
    assert [file.read_text() for file in folder.iterdir()] == [TEXT + "# theirs\n"]


def test_a_file_from_windows_keeps_its_form(files, folder):
    saved = TEXT.replace("\n", "\r\n").encode("utf-8-sig")
    (folder / "house.yaml").write_bytes(saved)
    assert files("read", name="house.yaml").json["text"] == TEXT
    files("write", name="house.yaml", text=TEXT.replace("Fri", "Sun"), base=TEXT)
    assert (folder / "house.yaml").read_bytes() == saved.replace(b"Fri", b"Sun")


def test_other_yaml_is_not_listed(files, folder):
    (folder / "house.yaml").write_text(TEXT, encoding="utf-16")
    (folder / "compose.yaml").write_text("services: {}")
    assert [design["name"] for design in files("list").json] == ["house.yaml"]


@pytest.mark.slow
def test_the_first_line_is_the_address_of_the_file(folder):
    (folder / "club").mkdir()
    (folder / "club" / "our night.yaml").write_text(TEXT)
    with running(folder, "studio", "club/our night.yaml") as url:
        home, _, address = url.partition("#")
        assert (
            re.fullmatch(r"http://127\.0\.0\.1:\d+/[\w-]{24}/", home)
            and address == "roles?file=our+night.yaml"
        )
        assert b"Invent a role" in fetch(home).read()
        assert json.load(fetch(home + "files/list", b""))[0]["name"] == "our night.yaml"


@pytest.mark.slow
def test_play_opens_at_the_table_and_leaves_no_file(folder):
    with running(folder, "play", "revolucion", "--mix", "chart_8c") as url:
        assert url.endswith("#play?from=revolucion&players=8&mix=chart_8c")
    assert not list(folder.iterdir())


@pytest.mark.slow
def test_a_folder_keeps_its_port_and_never_shares_it(folder):
    with running(folder) as first, running(folder) as second:
        assert urlsplit(first).port != urlsplit(second).port
    with running(folder) as again:
        assert urlsplit(again).port == urlsplit(first).port and again != first


def test_a_job_that_nobody_listens_to_ends_quietly(folder, capsys):
    receiver, sender = multiprocessing.Pipe(duplex=False)
    receiver.close()
    _work({"call": "test.prove", "name": "house.yaml", "text": TEXT}, folder, sender)
    assert capsys.readouterr().err == ""


def test_wrong_requests_are_refused_before_anything_runs(cli, folder):
    assert "no variant or file" in cli("studio", "nowhere.yaml", "--no-browser", status=2).output
    assert "illegal" in cli("play", "classic", "-p", 6, "--mix", "3 agent", "--no-browser", status=1).output
    (folder / "notes.txt").write_text("mine")
    assert "something else" in cli("studio", "--site", ".", status=2).output
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert (
            "Cannot use port"
            in cli("studio", "--port", taken.getsockname()[1], "--no-browser", status=2).output
        )


@pytest.mark.slow
def test_a_job_has_a_process_that_ends_when_the_browser_hangs_up(client):
    call = {"call": "print.download", "args": {"whole": True}, "name": "house.yaml", "text": TEXT}
    with client.post(f"{HOME}/token/job", json=call) as response:
        next(iter(response.response))
        [process] = multiprocessing.active_children()
    assert process.exitcode

    *_, last = client.post(f"{HOME}/token/job", json=call).text.strip().splitlines()
    assert json.loads(last)["reply"]["download"]["name"] == "friday_kit.zip"


def test_every_control_of_a_template_calls_a_function_of_the_right_kind():
    kinds = {"do": "action", "job": "task", "make": "task", "part": "part"}
    templates = " ".join(file.read_text("utf-8") for file in (ROOT / "mafiacfg/studio").rglob("*.j2"))
    controls = set(re.findall(r"""\b(do|job|make|part)\(["'](\w+)\.(\w+)["']""", templates))
    assert len(controls) > 30
    for binding, screen, name in controls:
        assert screen_named(screen).functions[name][0] == kinds[binding], name


def test_no_file_uses_the_newer_features_that_once_shut_out_safari_16():
    files = [it for it in (ROOT / "mafiacfg/studio").rglob("*") if it.suffix in (".css", ".js", ".j2")]
    newer = re.compile(
        r"light-dark\(|[pP]opover|checkVisibility|@starting-style|@scope|withResolvers|groupBy"
    )
    assert files and [file.name for file in files if newer.search(file.read_text("utf-8"))] == []
