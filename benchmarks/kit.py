"""Times the Revolución kit against check-jsonschema on one variant file, and a draw on the phone page."""

from __future__ import annotations

import csv
import json
import os
import shutil
import statistics
from itertools import islice
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from measure import ROOT, in_turn, peer, run_once, tool

RATIO_AT_MOST = 2.5
MEGABYTES_AT_MOST = 300
MANY_MIXES, MANY_MIXES_MEGABYTES = 990, 500
ROLES = [f"role_{number}" for number in range(40)]
# The first press builds the graph of mixes for the player count.
FIRST_PRESS = """() => {
  const start = performance.now();
  document.getElementById("draw").click();
  return performance.now() - start;
}"""


def time_builds(folder: Path) -> bool:
    build = tool("mafiacfg", "build", "revolucion", "-o", folder)
    results = in_turn(
        {
            "check-jsonschema": peer(ROOT / "variants" / "revolucion.yaml"),
            "whole kit": build,
            "tonight's kit": [*build, "--mix", "chart_11d"],
            "aid and booklet": [*build, "--only", "aid,booklet"],
            "in two languages": [*build, "--lang", "es,en"],
        }
    )
    ratios = {name: result.seconds / results["check-jsonschema"].seconds for name, result in results.items()}
    for name, result in results.items():
        print(f"{name:18} {result}, {ratios[name]:.2f} × the peer")
    is_met = ratios["whole kit"] <= RATIO_AT_MOST and results["whole kit"].megabytes < MEGABYTES_AT_MOST
    print(f"Whole kit within {RATIO_AT_MOST} × and {MEGABYTES_AT_MOST} MB: {'met' if is_met else 'missed'}")
    return is_met


def weigh_many_mixes(folder: Path) -> bool:
    from mafiacfg import Filters, MixSearch, load_variant

    variant = load_variant("revolucion")
    searches = {players: MixSearch(variant, players, Filters(custom=True)) for players in range(8, 13)}
    rows = [
        [players, *(mix.get(id, 0) for id in variant.mix_pieces)]
        for players, search in searches.items()
        for mix in islice(search, MANY_MIXES // len(searches))
    ]
    with (folder / "many.csv").open("w", newline="") as file:
        csv.writer(file).writerows([["players", *variant.mix_pieces], *rows])
    result = run_once(
        tool("mafiacfg", "build", "revolucion", "--file", folder / "many.csv", "-o", folder / "many")
    )
    print(f"{len(rows)} mixes: {result}, against {MANY_MIXES_MEGABYTES} MB at most")
    return result.megabytes < MANY_MIXES_MEGABYTES


def forty_roles(folder: Path, conditions: int) -> Path:
    """A variant in which each condition keeps a random pair of roles apart."""
    random = Random(1)
    pairs = [random.sample(ROLES, 2) for _ in range(conditions)]
    variant = {
        "mafiacfg": 1,
        "id": "forty",
        "name": "Forty",
        "extends": "classic",
        "roles": {id: {"replaces": ("loyal", "agent", "driver")[n % 3]} for n, id in enumerate(ROLES)},
        "legality": {f"apart_{n}": {"require": f"mix.{a} + mix.{b} < 2"} for n, (a, b) in enumerate(pairs)},
    }
    file = folder / f"forty_{conditions}.yaml"
    file.write_text(json.dumps(variant))
    return file


def time_draws(folder: Path, chromium: str) -> None:
    from playwright.sync_api import sync_playwright

    variants: dict[str, str | Path] = {"Revolución": "revolucion"}
    variants |= {f"40 roles, {count} conditions": forty_roles(folder, count) for count in (0, 20, 90)}
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium).new_page()
        for name, variant in variants.items():
            run_once(tool("mafiacfg", "build", variant, "-o", folder, "--only", "page"))
            times = []
            for _ in range(5):
                page.goto("about:blank")
                page.goto(f"{(folder / 'table.html').as_uri()}#p=12")
                times.append(page.evaluate(FIRST_PRESS))
            print(f"First draw for 12 on the page, {name}: {statistics.median(times):.0f} ms")


def main() -> int:
    with TemporaryDirectory() as folder:
        is_met = time_builds(Path(folder)) & weigh_many_mixes(Path(folder))
        if chromium := os.environ.get("MAFIACFG_CHROMIUM") or shutil.which("chromium"):
            time_draws(Path(folder), chromium)
    return 0 if is_met else 1


if __name__ == "__main__":
    raise SystemExit(main())
