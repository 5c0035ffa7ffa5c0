"""Sets up `.venv` with the project in it, once. As a script, it installs the extras that it is given."""

from __future__ import annotations

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)


def prepare(extra: str = "") -> Path:
    """The environment's Python, with the project and one of its extras installed."""
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"mafiacfg needs Python 3.11 or newer; this is {sys.version.split()[0]}.")
    # An environment does not survive a move of its folder, so the path is part of what it was made for.
    made_for = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)).hexdigest()
    stamp = VENV / f"installed-{extra or 'base'}"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == made_for:
        return PYTHON
    print("Setting up .venv. This is needed once, and takes up to a minute.", file=sys.stderr)
    if not PYTHON.exists() or not any(VENV.glob("installed-*")):
        _run(sys.executable, "-m", "venv", "--clear", VENV)
    project = f".[{extra}]" if extra else "."
    _run(PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--editable", project)
    _run(PYTHON, "-m", "compileall", "-q", "mafiacfg")
    for installed in {stamp, VENV / "installed-base"}:
        installed.write_text(made_for)
    return PYTHON


def _run(*command: str | Path) -> None:
    if subprocess.call(command, cwd=ROOT, stdout=sys.stderr):
        sys.exit(f"The set-up failed at: {' '.join(map(str, command))}")


if __name__ == "__main__":
    prepare(",".join(sys.argv[1:]))
