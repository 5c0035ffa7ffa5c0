"""Our commands against check-jsonschema, which only checks the shape of the same files."""

from __future__ import annotations

from pathlib import Path
from tempfile import TemporaryDirectory

from measure import Command, in_turn, peer, tool
from samples import house_variant, records


def compare(ours: dict[str, Command], theirs: Command, rounds: int) -> None:
    measured = in_turn({"peer": theirs, **ours}, rounds)
    print(f"check-jsonschema: {measured['peer']}")
    for name in ours:
        print(f"  {name}: {measured[name]}, ratio {measured[name].seconds / measured['peer'].seconds:.2f}")


def main(folder: Path) -> None:
    files = [house_variant(folder, house) for house in range(200)]
    one, forty = files[0], house_variant(folder, 200, roles=28)
    ours = {
        "check, one file": tool("mafiacfg", "check", one),
        "mix check": tool("mafiacfg", "mix", "check", one, "-p", "8", "3 loyal, agent, driver"),
        "mix check of a custom mix, 40 roles": tool(
            "mafiacfg", "mix", "check", forty, "-p", "12", "5 loyal, 2 revolutionary, traitor, minion"
        ),
        "mix draw, 40 roles": tool("mafiacfg", "mix", "draw", forty, "-p", "12", "--custom"),
    }
    compare(ours, peer(one), rounds=15)
    compare({"check, 200 files": tool("mafiacfg", "check", *files)}, peer(*files), rounds=3)

    print("At the usual size and at ten times that:")
    sizes = {
        "check, {} roles": (13, lambda n: ["check", house_variant(folder, 1000 + n, roles=n)]),
        "mix draw, {} roles": (
            40,
            lambda n: ["mix", "draw", house_variant(folder, 2000 + n, roles=n - 12), "-p", "12"],
        ),
        "replay, {:,} games": (2_000, lambda n: ["replay", records(folder, n), "--format", "json"]),
    }
    for name, (usual, arguments) in sizes.items():
        commands = {name.format(n): tool("mafiacfg", *arguments(n)) for n in (usual, usual * 10)}  # type: ignore[no-untyped-call]
        for label, measured in in_turn(commands, rounds=3).items():
            print(f"  {label}: {measured}")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        main(Path(scratch))
