"""Runs the tests with nothing installed beforehand. Any arguments go to pytest.

Tests marked `slow` are left out; `-m slow` runs those, and `-m ""` all.
"""

import subprocess
import sys
from pathlib import Path

from environment import ROOT, prepare

if __name__ == "__main__":
    pytest: list[str | Path] = [prepare("test"), "-m", "pytest", "-q", "-n", "auto", "-m", "not slow"]
    sys.exit(subprocess.call([*pytest, *sys.argv[1:]], cwd=ROOT))
