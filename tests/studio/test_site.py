"""Building the static site into a folder that holds something already."""

import pytest

from mafiacfg.base.errors import UsageError
from mafiacfg.base.made_files import LIST
from mafiacfg.studio.site.build import build_site


def test_another_site_with_a_service_worker_is_left_alone(cli, folder):
    for name in ("service-worker.js", "index.html"):
        (folder / name).write_text('const FILES = {"index.html": "1"};')
    assert "something else" in cli("studio", "--site", ".", status=2).output
    assert len(list(folder.iterdir())) == 2


@pytest.mark.slow
@pytest.mark.parametrize("has_list", [True, False], ids=["this release", "the last release"])
def test_only_our_own_files_are_replaced(site_cache, folder, monkeypatch, has_list):
    monkeypatch.setattr("mafiacfg.studio.site.build._application", lambda *_: next(versions))
    versions = iter([b"first", b"second", b"third"])
    for _ in range(2):
        build_site(folder, cache=site_cache)
        (folder / "CNAME").write_text("club.example")
        if not has_list:
            (folder / LIST).unlink()
    (folder / "index.html").write_text("mine")
    with pytest.raises(UsageError, match=r"index\.html"):
        build_site(folder, cache=site_cache)
    assert (folder / "runtime/mafiacfg.zip").read_bytes() == b"second"
    assert (folder / "index.html").read_text() == "mine" and (folder / "CNAME").exists()
