"""Runs the tests with nothing installed beforehand. Any arguments go to pytest."""

import subprocess
import sys

from environment import ROOT, prepare

if __name__ == "__main__":
    sys.exit(subprocess.call([prepare("test"), "-m", "pytest", "-q", "-n", "auto", *sys.argv[1:]], cwd=ROOT))
