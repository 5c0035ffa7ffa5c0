"""Runs mafiacfg with nothing installed beforehand: `python3 scripts/run.py build revolucion`."""

import signal
import subprocess
import sys

from environment import prepare

if __name__ == "__main__":
    # -P: a folder named mafiacfg where the user stands must not be taken for the package.
    process = subprocess.Popen([prepare(), "-P", "-m", "mafiacfg", *sys.argv[1:]])
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the command's own to handle
    sys.exit(process.wait())
