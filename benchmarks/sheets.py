"""How the commands that read spreadsheets grow from 500 rows to 5,000, and how soon too many are refused."""

from __future__ import annotations

import csv
from collections.abc import Iterator
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from measure import run_once, tool
from openpyxl import Workbook

from mafiacfg import Filters, MixSearch, load_variant

SIZES = (500, 5_000)
TOO_MANY = 70_000
Rows = Iterator[list[object]]


def mixes(count: int) -> Rows:
    """Drawn from all legal ones. One in ten has a piece too many, and needs repairs."""
    variant, random = load_variant("revolucion"), Random(0)
    searches = [MixSearch(variant, players, Filters(custom=True)) for players in variant.players]
    yield ["Name", "Players", *map(variant.name_of, variant.mix_pieces)]
    for number in range(count):
        search = random.choice(searches)
        mix = dict(search.draw(random))
        mix["loyal"] = mix.get("loyal", 0) + (number % 10 == 0)
        yield [f"Mix {number}", search.players, *(mix.get(id) or None for id in variant.mix_pieces)]


def games(count: int) -> Rows:
    random, club = (
        Random(0),
        [f"{name} {initial}" for name in ("Ana", "Ciro", "Dora") for initial in "BKMPRSTW"],
    )
    yield ["Date", "Variant", "Players", "Ending", "Winners"]
    for _ in range(count):
        table = random.sample(club, random.randint(5, 12))
        yield ["2026-03-14", "classic", ", ".join(table), "agent_wins", random.choice(table[1:])]


def saved(file: Path, rows: Rows) -> Path:
    if file.suffix == ".csv":
        with file.open("w", newline="", encoding="utf-8") as sheet:
            csv.writer(sheet).writerows(rows)
    else:
        book = Workbook(write_only=True)
        append = book.create_sheet().append
        for row in rows:
            append(row)
        book.save(file)
    return file


def main(folder: Path) -> None:
    check = ("mix", "check", "revolucion", "--format", "json", "-o", folder / "out", "--file")
    for suffix in (".csv", ".xlsx"):
        for name, rows, command, status in (("mix check", mixes, check, 1), ("stats", games, ("stats",), 0)):
            files = {str(size): saved(folder / f"{size}{suffix}", rows(size)) for size in SIZES}
            commands = {size: tool("mafiacfg", *command, file) for size, file in files.items()}
            runs = [[run_once(each, status) for each in commands.values()] for _ in range(3)]
            small, large = (sorted(measured)[1] for measured in zip(*runs, strict=True))
            print(f"{name}, {suffix}: {small} and {large}, ratio {large.seconds / small.seconds:.1f}")
        file = saved(folder / f"large{suffix}", ([5, 1, 1] for _ in range(TOO_MANY)))
        print(f"refusing {TOO_MANY:,} rows, {suffix}: {run_once(tool('mafiacfg', *check, file), 1)}")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        main(Path(scratch))
