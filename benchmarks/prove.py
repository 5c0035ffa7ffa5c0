"""Times `prove` against its targets. Given the folder of another checkout, it runs that on the same jobs too.

    benchmarks/prove.py [CHECKOUT] [--only WORD]

Each run is one process whose clock is the processor's, so that a busy machine does not change how far it
gets. A target of 60 s on 2 cores is a budget of 120 s.
"""

from __future__ import annotations

import argparse
import json
import os
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from measure import ROOT, peer_seconds

CORES = 2
MEGABYTES_AT_MOST = 1_000
CASES = ROOT / "tests" / "cases"
HOUSE_ROLES = (
    *("accountant", "bodyguard", "bookie", "croupier", "detective", "fall_guy", "forger", "informant"),
    *("journalist", "meddler", "neighbour", "pickpocket", "poisoner", "ruby", "santera", "senator"),
)
_ON_THE_PROCESSORS_CLOCK = (
    "import runpy, time; time.monotonic = time.process_time; runpy.run_module('mafiacfg', None, '__main__')"
)


class Job(NamedTuple):
    name: str
    arguments: tuple[str | Path, ...]
    seconds: int  # in which it should be complete


class Run(NamedTuple):
    report: dict[str, Any]
    cpu_seconds: float
    megabytes: float

    def __str__(self) -> str:
        searched, planned = (
            self.report["searched"],
            len(self.report["searched"] + self.report["not_searched"]),
        )
        return (
            f"{sum(mix['complete'] for mix in searched)} of {planned} mixes complete, "
            f"{sum(mix['positions'] for mix in searched):,} positions, "
            f"{self.cpu_seconds:.1f} s of CPU, {self.megabytes:.0f} MB"
        )


def jobs() -> Iterator[Job]:
    yield Job("sixteen house roles for 6", (CASES / "sixteen_house_roles.yaml", "-p", "6"), 25)
    yield from (Job(f"house role {id} for 12", (id, "-p", "12"), 60) for id in HOUSE_ROLES)
    yield Job("five roles at every count", (CASES / "five_roles.yaml",), 60)
    yield from (Job(f"built-in {id}", (id,), 25) for id in ("classic", "revolucion", "dealt_roles"))


def prove(checkout: Path, job: Job) -> Run:
    options = ["--budget", str(job.seconds * CORES), "-j", "1", "--format", "json"]
    command = [sys.executable, "-P", "-c", _ON_THE_PROCESSORS_CLOCK, "prove", *job.arguments, *options]
    environment = {**os.environ, "PYTHONPATH": str(checkout)}
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment) as run:
        assert run.stdout
        report = json.load(run.stdout)
        usage = os.wait4(run.pid, 0)[2]
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return Run(report, usage.ru_utime + usage.ru_stime, megabytes)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", nargs="?", type=Path)
    parser.add_argument("--only", default="", help="the jobs with this in their name")
    given, is_met, unit = parser.parse_args(), True, peer_seconds()
    for job in (job for job in jobs() if given.only in job.name):
        print(f"{job.name}; the target is {job.seconds} s on {CORES} cores", flush=True)
        run = prove(ROOT, job)
        print(f"  now:    {run}, ratio {run.cpu_seconds / unit:.1f}", flush=True)
        if given.checkout:
            print(f"  before: {prove(given.checkout, job)}", flush=True)
        is_met &= run.report["complete"] and run.megabytes < MEGABYTES_AT_MOST
    print(f"All complete, within {MEGABYTES_AT_MOST:,} MB: {'met' if is_met else 'missed'}")
    return 0 if is_met else 1


if __name__ == "__main__":
    raise SystemExit(main())
