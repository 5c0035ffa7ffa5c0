import subprocess
import sys
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from filelock import FileLock

from mafiacfg.studio.site.build import build_site
from tests.page.conftest import browser  # noqa: F401
from tests.studio.driving import LAPTOP, Studio


@contextmanager
def running(folder, *arguments):
    """A real `mafiacfg` command in that folder. Gives the address that it prints."""
    command = [sys.executable, "-m", "mafiacfg", *(arguments or ["studio"]), "--no-browser"]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process.stdout.readline().strip()
        finally:
            process.terminate()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("designs")
    with running(folder) as url:
        yield url, folder


@pytest.fixture(scope="session")
def site_cache(site, pytestconfig):
    """It is filled by now."""
    return pytestconfig.cache.mkdir("site")


@pytest.fixture(scope="session")
def site(tmp_path_factory, pytestconfig):
    """The static site's address, under a sub-path of a plain file server."""

    class Quiet(SimpleHTTPRequestHandler):
        def log_message(self, *_):
            pass

    root = tmp_path_factory.mktemp("www")
    cache = pytestconfig.cache.mkdir("site")
    with FileLock(cache / "lock"):  # each process of a parallel run comes here
        build_site(root / "some/where", cache=cache)
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=root)) as files:
        threading.Thread(target=files.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{files.server_port}/some/where/"
        files.shutdown()


@contextmanager
def _studio(browser, url, folder, service_workers="block"):  # noqa: F811
    """A script error, a breach of the policy or a request to anywhere else fails the test."""
    troubles = []
    with browser.new_context(viewport=LAPTOP, service_workers=service_workers) as context:
        context.on("weberror", lambda error: troubles.append(error.error.stack))
        context.on(
            "request", lambda it: it.url.startswith((url, "data:", "blob:")) or troubles.append(it.url)
        )
        context.on("console", lambda it: "Content Security" in it.text and troubles.append(it.text))
        yield Studio(context.new_page(), url, folder)
    assert troubles == []


@pytest.fixture
def served(browser, server):  # noqa: F811
    url, folder = server
    with _studio(browser, url, folder) as studio:
        for file in folder.iterdir():  # only now, since the last test's page may have been saving
            file.unlink(missing_ok=True)
        yield studio


@pytest.fixture
def static(browser, site):  # noqa: F811
    with _studio(browser, site, None) as studio:
        yield studio


@pytest.fixture
def static_with_offline(browser, site):  # noqa: F811
    with _studio(browser, site, None, "allow") as studio:
        yield studio


@pytest.fixture(params=["served", "static"])
def studio(request):
    return request.getfixturevalue(request.param)
