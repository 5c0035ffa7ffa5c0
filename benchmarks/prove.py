"""Times `prove` against its targets. Given the folder of another checkout, it runs that on the same jobs too.

    benchmarks/prove.py [CHECKOUT] [--only WORD]

Each run is one process whose clock is the processor's, so that a busy machine does not change how far it
gets. A target of 60 s on 2 cores is a budget of 120 s. The other checkout gets twice the time that this
one took, since it may need hours.
"""

from __future__ import annotations

import argparse
import json
import os
import subprocess
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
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
        if "searched" not in self.report:
            return "it cannot read the file"
        searched = self.report["searched"]
        planned = len(searched + self.report["not_searched"])
        return (
            f"{sum(mix['complete'] for mix in searched)} of {planned} mixes complete, "
            f"{sum(mix['positions'] for mix in searched):,} positions, "
            f"{self.cpu_seconds:.1f} s of CPU, {self.megabytes:.0f} MB"
        )


def jobs() -> Iterator[Job]:
    yield Job("sixteen house roles for 6", (CASES / "sixteen_house_roles.yaml", "-p", "6"), 25)
    yield from (Job(f"house role {id} for 12", (id, "-p", "12"), 60) for id in HOUSE_ROLES)
    yield from (Job(f"{file.stem} at every count", (file,), 60) for file in sorted(CASES.glob("five_*.yaml")))
    yield from (Job(f"built-in {id}", (id,), 25) for id in ("classic", "revolucion", "dealt_roles"))


def prove(checkout: Path, job: Job, budget: float) -> Run:
    options = ["--budget", str(budget), "-j", "1", "--format", "json"]
    command = [sys.executable, "-P", "-c", _ON_THE_PROCESSORS_CLOCK, "prove", *job.arguments, *options]
    environment = {**os.environ, "PYTHONPATH": str(checkout)}
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, env=environment) as run:
        assert run.stdout
        report = json.loads(run.stdout.read() or "{}")
        usage = os.wait4(run.pid, 0)[2]
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return Run(report, usage.ru_utime + usage.ru_stime, megabytes)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", nargs="?", type=Path)
    parser.add_argument("--only", default="", help="the jobs with this in their name")
    given, is_met, unit = parser.parse_args(), True, peer_seconds()

    def measure(job: Job) -> tuple[Job, Run, Run | None]:
        now = prove(ROOT, job, job.seconds * CORES)
        return job, now, given.checkout and prove(given.checkout, job, 2 * now.cpu_seconds)

    with ThreadPoolExecutor(CORES) as threads:
        for job, now, before in threads.map(measure, (job for job in jobs() if given.only in job.name)):
            print(f"{job.name}; the target is {job.seconds} s on {CORES} cores")
            print(f"  now:    {now}, ratio {now.cpu_seconds / unit:.1f}", flush=True)
            if before:
                print(f"  before: {before}", flush=True)
            is_met &= now.report["complete"] and now.megabytes < MEGABYTES_AT_MOST
    print(f"All complete, within {MEGABYTES_AT_MOST:,} MB: {'met' if is_met else 'missed'}")
    return 0 if is_met else 1


if __name__ == "__main__":
    raise SystemExit(main())
