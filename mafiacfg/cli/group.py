"""The group that holds every command."""

from __future__ import annotations

import atexit
import gc
import os
import sys
from importlib import import_module
from keyword import iskeyword
from pathlib import Path
from typing import Any

import click

from mafiacfg.base.files import inputs_protected
from mafiacfg.base.version import __version__
from mafiacfg.cli.common import Commands

# Each is a module with a `command`, imported only when it is used: start-up is most of a run's time.
_COMMANDS = (
    *("studio", "play", "list", "show", "new", "import", "check", "mix", "build"),
    *("replay", "stats", "prove", "balance", "tune", "diff", "schema"),
)
_OBJECTS_BETWEEN_COLLECTIONS = 100_000  # so `check` needs none; at Python's 700 they take a tenth of a run


class _LazyCommands(Commands):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        module = cmd_name + ("ing" if iskeyword(cmd_name) else "")
        command: click.Command = import_module(f"mafiacfg.cli.{module}").command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        from mafiacfg.cli.output import reporting_errors

        for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
            if getattr(sys, name) is None:  # closed by whoever started us
                setattr(sys, name, Path(os.devnull).open(mode))  # noqa: SIM115
        # A file or a pipe gets UTF-8, whatever the code page. A terminal gets a `?` for what it cannot show.
        for stream in (sys.stdout, sys.stderr):
            if hasattr(stream, "reconfigure"):
                stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
        atexit.register(gc.freeze)  # nor need Python look for it as it leaves
        with reporting_errors(ctx), inputs_protected():
            return super().invoke(ctx)


@click.group(
    cls=_LazyCommands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100}
)
@click.version_option(__version__, prog_name="mafiacfg", message="%(prog)s %(version)s")
def main() -> None:
    """Check, print and play-test variants of the board game Mafia de Cuba.

    VARIANT is a built-in id (see `mafiacfg list`) or the path of a YAML file.
    The exit status is 0 if all is well, 1 if the input has errors,
    and 2 for wrong usage or an unreadable path.
    """
