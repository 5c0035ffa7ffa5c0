"""The command line: the only part that prints or exits."""

from mafiacfg.cli.group import main

__all__ = ["main"]
