"""What `smoke` needs Python for: a workbook, a progress bar, the Studio, and OpenSpiel if installed."""

import subprocess
from importlib.util import find_spec
from unittest.mock import patch
from urllib.request import ProxyHandler, build_opener

import segno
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

with subprocess.Popen(["mafiacfg", "studio", "--no-browser"], stdout=subprocess.PIPE, text=True) as studio:
    try:
        assert studio.stdout
        with build_opener(ProxyHandler({})).open(studio.stdout.readline().strip(), timeout=60) as page:
            assert b"<html" in page.read()
    finally:
        studio.terminate()
assert segno.make("mafiacfg", error="l").svg_data_uri(light="#fff", omitsize=True)

if find_spec("pyspiel"):
    import pyspiel

    game = pyspiel.load_game(mafiacfg.register_openspiel(mafiacfg.load_variant("classic")), {"players": 5})
    pyspiel.random_sim_test(game, num_sims=2, serialize=False, verbose=False)
