"""Builds the site from this package, Pyodide from npm, and wheels from PyPI."""

from __future__ import annotations

import hashlib
import json
import os
import shutil
import subprocess
import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from mafiacfg.base.errors import UsageError
from mafiacfg.base.made_files import LIST, replace_files
from mafiacfg.base.progress import Progress
from mafiacfg.base.resources import PACKAGE, SCHEMAS, VARIANTS
from mafiacfg.studio.pages import assets, host_page, index_page
from mafiacfg.studio.screen import zipped
from mafiacfg.studio.worker import LATE_LIBRARIES

_HERE = Path(__file__).parent
_RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")
_RECIPE = ("build.py", "package.json", "precompile.js", "requirements.txt", "../worker.py")
_BUNDLES = {"basics": ("charset_normalizer", "jinja2", "markupsafe", "pyyaml", "yaml"), **LATE_LIBRARIES}
_MARK = "service-worker.js"


def build_site(
    output: Path, progress: Progress | None = None, cache: Path | None = None, *, force: bool = False
) -> dict[str, int]:
    """Replaces the files of an earlier site, and others only by `force`. Gives the size of each file.

    In a `cache` folder, what was made of the dependencies is kept for the next build.
    """
    progress, earlier = progress or Progress(), _files_of_site(output)
    if not (earlier or force) and (output.is_file() or any(output.glob("[!.]*"))):
        raise UsageError(f"{output} holds something else than a Studio site. Choose a new or empty folder.")
    with TemporaryDirectory() as scratch:
        recipe = b"".join((_HERE / name).read_bytes() for name in _RECIPE)
        work = (cache or Path(scratch)).resolve() / _digest(recipe)
        if not (work / "runtime").exists():
            progress.report("Fetching Pyodide and the libraries")
            _make_runtime(work)
        progress.report("Packing the Studio")
        files = {f"runtime/{file.name}": file.read_bytes() for file in sorted((work / "runtime").iterdir())}
        files |= {"runtime/mafiacfg.zip": _application(work, Path(scratch, "application")), **_pages()}
    digests = json.dumps({address: _digest(content) for address, content in files.items()}, indent=1)
    late = json.dumps([f"runtime/{name}.zip" for name in LATE_LIBRARIES])
    lists = f"const FILES = {digests};\nconst STUDIO_ONLY = {late};\n"
    files[_MARK] = lists.encode() + (_HERE / _MARK).read_bytes()
    # A site of the last release lacks the list that `replace_files` goes by, but has one of its own.
    there = [output / address for address in files if address != _MARK and (output / address).is_file()]
    is_ours = not (output / LIST).exists() and all(_digest(it.read_bytes()) in earlier for it in there)
    replace_files(output, files, force=force or bool(earlier and is_ours))
    return {address: len(content) for address, content in files.items()}


def _files_of_site(folder: Path) -> list[str]:
    """Their digests, if a site of ours is there."""
    with suppress(OSError, ValueError):
        listed = json.loads(
            (folder / _MARK).read_text("utf-8").removeprefix("const FILES = ").partition(";")[0]
        )
        if isinstance(listed, dict) and "runtime/mafiacfg.zip" in listed:
            return list(listed.values())
    return []


def _make_runtime(work: Path) -> None:
    shutil.rmtree(work, ignore_errors=True)
    (made := work / "made").mkdir(parents=True)
    for name in ("package.json", "precompile.js"):
        shutil.copy(_HERE / name, work)
    _run(work, "npm", "install", "--ignore-scripts", "--no-package-lock", "--no-audit", "--prefer-offline")
    pyodide, libraries, standard = work / "node_modules/pyodide", work / "libraries", work / "standard"
    _install_wheels(libraries, json.loads((pyodide / "pyodide-lock.json").read_bytes())["info"])
    shutil.unpack_archive(pyodide / "python_stdlib.zip", standard)
    _run(work, "node", "precompile.js", str(libraries), str(standard))
    for name in _RUNTIME:
        shutil.copy(pyodide / name, made)
    (made / "python_stdlib.zip").write_bytes(_zipped(standard, standard.iterdir()))
    for name, modules in _BUNDLES.items():
        folders = (it for it in libraries.iterdir() if it.name.partition("-")[0].lower() in modules)
        (made / f"{name}.zip").write_bytes(_zipped(libraries, folders))
    made.rename(work / "runtime")


def _install_wheels(folder: Path, pyodide: dict[str, str]) -> None:
    """PyYAML and MarkupSafe have no wheel for Pyodide, but any of theirs works without its C part."""
    _run(
        folder.parent,
        *(sys.executable, "-m", "pip", "install", "--no-deps", "--no-compile", "--only-binary=:all:"),
        "--ignore-requires-python",  # pip would hold it against this Python, not Pyodide's
        f"--target={folder}",
        f"--python-version={pyodide['python']}",
        f"--platform=pyemscripten_{pyodide['abi_version']}_wasm32",
        "--platform=manylinux2014_x86_64",
        f"--requirement={_HERE / 'requirements.txt'}",
    )
    for native in list(folder.glob("*/*-linux-gnu.so")):
        native.unlink()


def _application(work: Path, folder: Path) -> bytes:
    unused = shutil.ignore_patterns("__pycache__", "data", "cli", "static", "site", "openspiel")
    shutil.copytree(PACKAGE, folder / "mafiacfg", ignore=unused)
    for data in (VARIANTS, SCHEMAS):
        shutil.copytree(data, folder / "mafiacfg/data" / data.name)
    _run(work, "node", "precompile.js", str(folder))
    return _zipped(folder, folder.iterdir())


def _pages() -> dict[str, bytes]:
    files = {address: file.read_bytes() for address, file in assets().items()}
    files |= {f"site/{name}": (_HERE / name).read_bytes() for name in ("worker.js", "host.js")}
    return files | {"index.html": index_page().encode(), "host.html": host_page().encode()}


def _run(folder: Path, program: str, *arguments: str) -> None:
    if not (found := shutil.which(program)):
        raise UsageError(f"Building the site needs Node.js, and `{program}` is not installed.")
    environment = {**os.environ, "PIP_CONSTRAINT": ""}  # the site has pins of its own
    done = subprocess.run(
        [found, *arguments], cwd=folder, env=environment, capture_output=True, text=True, errors="replace"
    )
    if done.returncode:
        raise UsageError(f"`{Path(program).name} {' '.join(arguments[:3])}` failed:\n{done.stderr[-2000:]}")


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


def _zipped(root: Path, entries: Iterable[Path]) -> bytes:
    files = sorted(file for entry in entries for file in (entry, *entry.rglob("*")) if file.is_file())
    used = (it for it in files if it.name not in ("RECORD", "direct_url.json") and it.parent.name != "sboms")
    return zipped({file.relative_to(root).as_posix(): file.read_bytes() for file in used})
