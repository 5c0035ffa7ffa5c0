"""Times `balance` and `tune` against the second release, and `diff` on variants with 40 roles.

    python benchmarks/balance.py [balance] [each] [tune] [diff]

The release is unpacked from git. Times are those of the processor, for one process.
"""

from __future__ import annotations

import json
import resource
import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import chdir
from pathlib import Path
from shutil import unpack_archive
from tempfile import TemporaryDirectory

from measure import ROOT, in_turn, peer, run_once, tool

RELEASE = "be358b2"
TIMES_THE_RELEASE, TUNE_TIMES_THE_RELEASE = 1, 1 / 3  # at most
SIXTEEN_TIMES_ONE = 4  # at most
FIRST_FIGURES_SECONDS = 5
MEGABYTES_AT_MOST = 500

TUNED = "detective"
RUNS = (
    f"{TUNED} -p 9",
    "classic -p 5 --with cleaner",
    "revolucion -p 8 --with traitor",
    "revolucion --mix chart_11d",
    "dealt_revolution -p 12",
    "favor_points -p 12",
    "big_family -p 16 --with cleaner",
)
SIXTEEN = (
    *("detective", "bodyguard", "accountant", "bookie", "croupier", "fall_guy", "forger", "informant"),
    *("journalist", "meddler", "neighbour", "pickpocket", "poisoner", "ruby", "santera", "senator"),
)


def processor_time(arguments: str, package: Path) -> tuple[float, float]:
    """Seconds and megabytes, for the package in this folder."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    with chdir(package):
        _, megabytes = run_once([sys.executable, "-m", "mafiacfg", *arguments.split(), "--jobs", "1"])
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, megabytes


def against_the_release(runs: Sequence[str], at_most: float) -> bool:
    is_met = True
    with TemporaryDirectory() as folder:
        archive = Path(folder, "release.tar")
        subprocess.run(["git", "archive", "--output", archive, RELEASE], cwd=ROOT, check=True)
        unpack_archive(archive, folder)
        for arguments in runs:
            released, _ = processor_time(arguments, Path(folder))
            seconds, megabytes = processor_time(arguments, ROOT)
            ratio = seconds / released
            print(f"{arguments:40} {seconds:.0f} s, {ratio:.2f} × the release, {megabytes:.0f} MB")
            is_met &= ratio <= at_most and megabytes < MEGABYTES_AT_MOST
    return is_met


def time_balance() -> bool:
    command = [sys.executable, "-m", "mafiacfg", "balance", *RUNS[0].split(), "--jobs", "1"]
    start = time.perf_counter()
    with subprocess.Popen(command, cwd=ROOT, stderr=subprocess.PIPE) as process:
        assert process.stderr and process.stderr.readline().startswith(b"So far")
        seconds = time.perf_counter() - start
        process.kill()
    print(f"first figures after {seconds:.1f} s of wall time")
    is_met = against_the_release([f"balance {it}" for it in RUNS], TIMES_THE_RELEASE)
    return is_met and seconds <= FIRST_FIGURES_SECONDS


def time_each() -> bool:
    with TemporaryDirectory() as folder:
        file = Path(folder, "sixteen.yaml")
        file.write_text(json.dumps({"mafiacfg": 1, "id": "sixteen", "name": "Sixteen", "extends": SIXTEEN}))
        one, _ = processor_time(f"balance {file} -p 9 --each --with {SIXTEEN[0]}", ROOT)
        seconds, megabytes = processor_time(f"balance {file} -p 9 --each", ROOT)
    print(f"sixteen pieces: {seconds:.0f} s, {seconds / one:.1f} × one, {megabytes:.0f} MB")
    return seconds <= SIXTEEN_TIMES_ONE * one and megabytes < MEGABYTES_AT_MOST


def time_tune() -> bool:
    return against_the_release([f"tune {TUNED}"], TUNE_TIMES_THE_RELEASE)


def forty_roles(folder: Path, conditions: int) -> Path:
    """Revolución with 40 more roles, some of which exclude each other."""
    places = ("loyal", "agent", "driver")
    roles = {f"r{n}": {"name": f"Role {n}", "text": "Plays.", "replaces": places[n % 3]} for n in range(40)}
    legality = {
        f"c{n}": {"text": "Rivals.", "require": f"mix.r{n} + mix.r{39 - n} < 2"} for n in range(conditions)
    }
    data = {"mafiacfg": 1, "id": "forty", "name": "Forty", "extends": "revolucion"}
    file = folder / f"forty_{conditions}.yaml"
    file.write_text(json.dumps({**data, "roles": roles, "legality": legality}), encoding="utf-8")
    return file


def time_diff() -> None:
    with TemporaryDirectory() as folder:
        files = [forty_roles(Path(folder), conditions) for conditions in (10, 20)]
        commands = {
            "check-jsonschema, 40 roles": peer(*files),
            "diff classic revolucion": tool("mafiacfg", "diff", "classic", "revolucion"),
            "diff, 40 roles": tool("mafiacfg", "diff", *files),
        }
        results = in_turn(commands, rounds=5)
    for name, result in results.items():
        ratio = result.seconds / results["check-jsonschema, 40 roles"].seconds
        print(f"{name:40} {result}, {ratio:.2f} × the peer")


def main() -> int:
    parts = sys.argv[1:] or ["balance", "each", "tune", "diff"]
    timed = {"balance": time_balance, "each": time_each, "tune": time_tune}
    results = [measured() for name, measured in timed.items() if name in parts]
    is_met = all(results)
    if "diff" in parts:
        time_diff()
    print(f"targets: {'met' if is_met else 'missed'}")
    return 0 if is_met else 1


if __name__ == "__main__":
    raise SystemExit(main())
