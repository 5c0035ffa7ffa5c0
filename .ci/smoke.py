"""What `smoke` needs Python for: a workbook, a progress bar, the Studio, and OpenSpiel if installed."""

import json
import re
import subprocess
from importlib.util import find_spec
from unittest.mock import patch
from urllib.request import ProxyHandler, Request, build_opener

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

fetch = build_opener(ProxyHandler({})).open
with subprocess.Popen(["mafiacfg", "studio", "--no-browser"], stdout=subprocess.PIPE, text=True) as studio:
    try:
        url = studio.stdout.readline().strip()
        start_page = fetch(url).read().decode()
        for asset in re.findall(r'"((?:static|screens)/[^"]+)"', start_page):
            fetch(url + asset)
        design = {"name": "a.yaml", "text": "mafiacfg: 1\nid: a\nextends: classic\n"}
        calls = [{"screen": screen} for screen in re.findall(r'data-tab="(\w+)"', start_page)]
        for call in [*calls, {"call": "share.links", "args": {"site": url}}]:
            request = Request(
                url + "call", json.dumps(design | call).encode(), {"Content-Type": "application/json"}
            )
            assert "problem error" not in json.load(fetch(request))["html"], call
    finally:
        studio.terminate()

if find_spec("pyspiel"):
    import pyspiel

    game = pyspiel.load_game(mafiacfg.register_openspiel(mafiacfg.load_variant("classic")), {"players": 5})
    pyspiel.random_sim_test(game, num_sims=2, serialize=False, verbose=False)
