"""Times default runs of `balance` on two processes, and `diff` on variants with 40 roles."""

from __future__ import annotations

import json
from pathlib import Path
from tempfile import TemporaryDirectory

from measure import in_turn, peer, peer_seconds, run_once, tool

SECONDS_AT_MOST = 30
MEGABYTES_AT_MOST = 500
JOBS = 2

RUNS = (
    "classic -p 5 --with cleaner",
    "revolucion -p 8 --with traitor",
    "revolucion --mix chart_11d",
    "dealt_revolution -p 12",
    "favor_points -p 12",
    "big_family -p 16 --with cleaner",
)


def time_balance() -> bool:
    is_met, unit = True, peer_seconds()
    for arguments in RUNS:
        seconds, largest = run_once(tool("mafiacfg", "balance", *arguments.split(), "--jobs", str(JOBS)))
        megabytes = largest * (JOBS + 2)  # the workers, their parent and Python's resource tracker
        print(
            f"balance {arguments:32} {seconds:.1f} s, ratio {seconds / unit:.0f}, {megabytes:.0f} MB at most"
        )
        is_met &= seconds < SECONDS_AT_MOST and megabytes < MEGABYTES_AT_MOST
    return is_met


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
    is_met = time_balance()
    time_diff()
    print(f"balance within {SECONDS_AT_MOST} s and {MEGABYTES_AT_MOST} MB: {'met' if is_met else 'missed'}")
    return 0 if is_met else 1


if __name__ == "__main__":
    raise SystemExit(main())
