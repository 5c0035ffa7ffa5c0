"""Our commands against check-jsonschema, which only checks the shape of the same files."""

from __future__ import annotations

from pathlib import Path
from tempfile import TemporaryDirectory

from measure import Command, in_turn, peer, tool
from samples import house_variant, records

_INHERITED_ROLES = 12
_CUSTOM_MIX = "5 loyal, 2 revolutionary, traitor, minion"  # its nearest standard mix is sought too


def compare(ours: dict[str, Command], theirs: Command, rounds: int) -> None:
    measured = in_turn({"peer": theirs, **ours}, rounds)
    print(f"check-jsonschema: {measured['peer']}")
    for name in ours:
        print(f"  {name}: {measured[name]}, ratio {measured[name].seconds / measured['peer'].seconds:.2f}")


def main(folder: Path) -> None:
    files = [house_variant(folder, house) for house in range(200)]
    one = files[0]
    ours = {
        "check, one file": tool("mafiacfg", "check", one),
        "mix check": tool("mafiacfg", "mix", "check", one, "-p", "8", "3 loyal, agent, driver"),
    }
    compare(ours, peer(one), rounds=15)
    compare({"check, 200 files": tool("mafiacfg", "check", *files)}, peer(*files), rounds=3)

    print("At the usual size and at ten times that:")
    for scale in (1, 10):
        roles, games = 40 * scale, 2_000 * scale
        file = house_variant(folder, 1000 + scale, roles=roles - _INHERITED_ROLES)
        commands = {
            f"check, {roles} roles": tool("mafiacfg", "check", file),
            f"mix draw, {roles} roles": tool("mafiacfg", "mix", "draw", file, "-p", "12"),
            f"mix check, {roles} roles": tool("mafiacfg", "mix", "check", file, "-p", "12", _CUSTOM_MIX),
            f"replay, {games:,} games": tool(
                "mafiacfg", "replay", records(folder, games), "--format", "json"
            ),
        }
        compare(commands, peer(one), rounds=3)


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        main(Path(scratch))
