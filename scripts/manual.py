"""Brings the schemas and the manual up to date with the code. A test fails if this would change a file.

    python scripts/manual.py [PAGE...]

Each page runs in an empty folder. A block whose first line is `# name.yaml` is saved under that name.
A `console` block gets the real output of its commands, where a line of `...` stands for any lines.
What lies between `<!-- table: NAME -->` and `<!-- end -->` is made by manual_tables.py.
"""

from __future__ import annotations

import doctest
import re
import shlex
import sys
from contextlib import chdir
from math import inf
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from click.testing import CliRunner
from manual_tables import table
from schema_files import write_schemas

from mafiacfg.base.resources import VARIANTS
from mafiacfg.cli import long_runs, main

ROOT = Path(__file__).resolve().parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def refreshed(page: str) -> str:
    page = re.sub(
        r"(?s)(<!-- table: ([\w. ]+) -->\n).*?(?=<!-- end -->)",
        lambda found: found[1] + table(found[2]),
        page,
    )
    with TemporaryDirectory() as folder, chdir(folder):
        names: dict[str, object] = {}
        return re.sub(r"(?ms)^(```(\w+)\n)(.*?)(?=^```$)", lambda b: b[1] + _block(b[2], b[3], names), page)


def _block(language: str, body: str, names: dict[str, object]) -> str:
    if language == "console":
        return "".join(_command(*run) for run in re.findall(r"(?ms)^\$ ([^\n]*)\n(.*?)(?=^\$ |\Z)", body))
    if language == "pycon":
        session = doctest.DocTestParser().get_doctest(body, names, "the page", None, 0)
        failures, _ = doctest.DocTestRunner(verbose=False).run(session, clear_globs=False)
        names.update(session.globs)
        if failures:
            raise SystemExit("A Python example in the manual is out of date.")
    elif named := re.match(r"# (\w+\.\w+)\n", body):
        Path(named[1]).write_text(body, encoding="utf-8")
    return body


def _command(line: str, shown: str) -> str:
    command, _, file = line.partition(" > ")
    with patch.object(long_runs, "_SECONDS_BETWEEN_LINES", inf):  # they depend on the machine's speed
        result = CliRunner().invoke(
            main, shlex.split(command)[1:], prog_name="mafiacfg", catch_exceptions=False
        )
    if file:
        Path(file).write_bytes(result.stdout_bytes)
    output = (("" if file else result.stdout) + result.stderr).replace(str(VARIANTS), "…/variants")
    pattern = "".join(
        r"(?:.*\n)*" if part.strip() == "..." else re.escape(part) for part in shown.splitlines(True)
    )
    return f"$ {line}\n{shown if re.fullmatch(pattern, output) else output}"


if __name__ == "__main__":
    write_schemas()
    for path in [Path(name).resolve() for name in sys.argv[1:]] or PAGES:
        path.write_text(refreshed(path.read_text(encoding="utf-8")), encoding="utf-8")
