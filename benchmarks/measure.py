"""Runs commands in turn, so that each meets the same load on the machine."""

from __future__ import annotations

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
SCHEMA = ROOT / "schemas" / "variant.schema.json"

Command = Sequence[str | Path]


class Measured(NamedTuple):
    seconds: float  # the median wall time
    megabytes: float  # the peak resident memory of the largest process

    def __str__(self) -> str:
        return f"{self.seconds:.3f} s, {self.megabytes:.0f} MB"


def tool(name: str, *arguments: str | Path) -> Command:
    """A command of the environment that this script runs in."""
    return [Path(sys.executable).with_name(name), *arguments]


def peer(*files: Path) -> Command:
    return tool("check-jsonschema", "--schemafile", SCHEMA, *files)


def run_once(command: Command, expect: int = 0) -> Measured:
    # Both sides run from cached bytecode, as they do once installed.
    environment = {key: value for key, value in os.environ.items() if key != "PYTHONDONTWRITEBYTECODE"}
    quiet = subprocess.DEVNULL
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=quiet, stderr=quiet if expect else None, env=environment)
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode != expect:
        raise SystemExit(f"exit status {process.returncode}: {' '.join(map(str, command[:6]))}")
    return Measured(seconds, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))


def in_turn(commands: Mapping[str, Command], rounds: int = 9) -> dict[str, Measured]:
    """The first round only warms the caches."""
    runs = [{name: run_once(command) for name, command in commands.items()} for _ in range(rounds + 1)][1:]
    return {
        name: Measured(
            statistics.median(run[name].seconds for run in runs), max(run[name].megabytes for run in runs)
        )
        for name in commands
    }


def peer_seconds() -> float:
    """A yardstick for work that no other tool does: the peer's time on one variant file."""
    measured = in_turn({"peer": peer(ROOT / "variants" / "revolucion.yaml")}, rounds=5)["peer"]
    print(f"check-jsonschema: {measured}")
    return measured.seconds
