"""Times `prove` on the hardest mixes of each size, and its default run. Each is run once."""

from __future__ import annotations

import json
import os
import subprocess
import sys
import time
from typing import Any, NamedTuple

from measure import peer_seconds, tool

MEGABYTES_AT_MOST = 2_000
DEFAULT_SECONDS = 30

# The more kinds of piece and the more Jokers, the larger the search; the Cleaner adds a choice to every turn.
TARGETS = (
    ("revolucion", "cleaner, lawyer, fake_diamond, 2 joker", 5),
    ("revolucion", "cleaner, lawyer, fake_diamond, driver, loyal, 2 joker", 60),
    ("revolucion", "cleaner, lawyer, fake_diamond, traitor, diamond_lover", 60),
    ("classic", "5 loyal, 2 agent, 2 driver, 2 joker", 600),
    ("classic", "4 loyal, cleaner, 2 agent, 2 driver, 2 joker", 600),
    ("revolucion", "chart_11d", 600),
    ("revolucion", "chart_12c", 600),
)
DEFAULT_RUNS = ("classic", "revolucion", "dealt_roles", "favor_points")


class Run(NamedTuple):
    report: dict[str, Any]
    seconds: float
    cpu_seconds: float  # of all its processes
    megabytes: float  # of the largest one

    def __str__(self) -> str:
        searched = self.report["searched"]
        return (
            f"{sum(mix['complete'] for mix in searched)} of {len(searched)} complete, "
            f"{sum(mix['positions'] for mix in searched):,} positions, "
            f"{self.seconds:.1f} s ({self.cpu_seconds:.1f} s of CPU), {self.megabytes:.0f} MB"
        )


def prove(*arguments: str) -> Run:
    began = time.perf_counter()
    with subprocess.Popen(
        tool("mafiacfg", "prove", *arguments, "--format", "json"), stdout=subprocess.PIPE
    ) as run:
        assert run.stdout
        report = json.load(run.stdout)
        usage = os.wait4(run.pid, 0)[2]
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return Run(report, time.perf_counter() - began, usage.ru_utime + usage.ru_stime, megabytes)


def main() -> int:
    is_met, unit = True, peer_seconds()
    for variant, mix, seconds in TARGETS:
        run = prove(variant, "--mix", mix, "--budget", str(seconds))
        is_met &= run.report["complete"] and run.seconds <= seconds and run.megabytes < MEGABYTES_AT_MOST
        print(f"{variant} for {run.report['searched'][0]['players']}, {mix}")
        print(f"  {run}, ratio {run.seconds / unit:.1f}; the target is {seconds} s")
    for variant in DEFAULT_RUNS:
        run = prove(variant)
        is_met &= run.seconds <= DEFAULT_SECONDS
        print(f"{variant}, the default run")
        print(f"  {run}, ratio {run.seconds / unit:.1f}; the target is {DEFAULT_SECONDS} s")
    print(f"All within their time and {MEGABYTES_AT_MOST:,} MB: {'met' if is_met else 'missed'}")
    return 0 if is_met else 1


if __name__ == "__main__":
    raise SystemExit(main())
