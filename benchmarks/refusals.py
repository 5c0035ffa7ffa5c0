"""How long `check` takes to refuse a file that is far past a limit."""

from __future__ import annotations

from pathlib import Path
from tempfile import TemporaryDirectory

from measure import peer_seconds, run_once, tool

_ALIASES = "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(30))
BODIES = {
    "5 MB of text": "text: " + "x" * 5_000_000,
    "nested 500,000 deep": "text: " + "[" * 500_000,
    "aliases for 10^29 values": f"a0: &a0 [x]\n{_ALIASES}",
    "20,000 roles": "roles:\n" + "".join(f"  r{n}: {{}}\n" for n in range(20_000)),
    "an expression of 800,000 characters": "theft:\n  max_take: " + "1 + " * 200_000 + "1",
    "a billion diamonds": "box: {diamond: 1000000000}",
}


def main(file: Path) -> None:
    unit = peer_seconds()
    for name, body in BODIES.items():
        file.write_text(f"mafiacfg: 1\nid: large\nextends: classic\n{body}\n")
        measured = run_once(tool("mafiacfg", "check", file), expect=1)
        print(f"{name}: {measured}, ratio {measured.seconds / unit:.2f}")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        main(Path(scratch, "large.yaml"))
