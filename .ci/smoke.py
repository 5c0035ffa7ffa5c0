"""The part of `smoke` that needs Python: a workbook, a progress bar, and OpenSpiel where it is installed."""

import subprocess
from importlib.util import find_spec
from unittest.mock import patch

from openpyxl import Workbook

import mafiacfg
from mafiacfg.cli.long_runs import shown_progress

workbook = Workbook()
for row in (["Players", "Loyal", "Agent"], [5, 1, 1]):
    workbook.worksheets[0].append(row)
workbook.save("chart.xlsx")
subprocess.run(["mafiacfg", "mix", "check", "classic", "--file", "chart.xlsx", "--strict"], check=True)

with patch("sys.stderr.isatty", return_value=True), shown_progress() as progress:
    progress.report("Smoking", 1, 2)

if find_spec("pyspiel"):
    import pyspiel

    game = pyspiel.load_game(mafiacfg.register_openspiel(mafiacfg.load_variant("classic")), {"players": 5})
    pyspiel.random_sim_test(game, num_sims=2, serialize=False, verbose=False)
