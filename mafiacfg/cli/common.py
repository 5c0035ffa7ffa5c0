"""The arguments and options that several commands share."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import redirect_stdout, suppress
from functools import wraps
from io import BytesIO, TextIOWrapper
from pathlib import Path
from typing import Any, TypeVar

import click
from click.shell_completion import CompletionItem

from mafiacfg.base.errors import MafiacfgError, UsageError
from mafiacfg.base.files import write_report
from mafiacfg.base.resources import SUFFIXES, builtin_variants, default_variant
from mafiacfg.base.text import shortened, suggest

_Command = TypeVar("_Command", bound=Callable[..., Any])

FORMAT_KEY = "mafiacfg.format"  # in the context's `meta`, so that errors are reported in the same format
PATH, FILE_TO_WRITE = click.Path(path_type=Path), click.Path(dir_okay=False, path_type=Path)


class Commands(click.Group):
    """A group that helps with the commonest slips."""

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] not in self.list_commands(ctx) and not ctx.resilient_parsing:
            ctx.fail(f"There is no command `{args[0]}`. {suggest(args[0], self.list_commands(ctx))}")
        name, command, rest = super().resolve_command(ctx, args)
        if command and not ctx.resilient_parsing:
            _refuse_repeats(click.Context(command, ctx, name, resilient_parsing=True), rest)
        return name, command, rest

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except click.UsageError as error:
            if re.fullmatch(r"Got unexpected extra .*\)", error.message):
                hint = "Put a mix in quotes, and the number of players after -p."
                raise click.UsageError(f"{error.message}. {hint}", error.ctx) from None
            raise


def _refuse_repeats(ctx: click.Context, args: list[str]) -> None:
    """Click would keep the last value of an option, and drop the others without a word."""
    values, _, given = ctx.command.make_parser(ctx).parse_args(list(args))
    for option, times in Counter(given).items():
        if times > 1 and isinstance(option, click.Option) and not (option.multiple or option.is_flag):
            ctx.meta[FORMAT_KEY] = values.get("output_format")
            ctx.fail(f"{' or '.join(option.opts)} is given {times} times, and takes one value.")


def complete_variant(ctx: click.Context, param: click.Parameter, typed: str) -> list[CompletionItem]:
    folder, slash, start = typed.rpartition("/")
    words = [id for id in builtin_variants() if id.startswith(typed)]
    with suppress(OSError):
        for path in sorted(Path(folder + slash).expanduser().iterdir()):
            is_wanted = path.is_dir() or path.suffix in SUFFIXES
            if is_wanted and path.name.startswith(start) and not path.name.startswith("."):
                words.append(folder + slash + path.name + ("/" if path.is_dir() else ""))
    return [CompletionItem(word) for word in words]


def _variant_so_far(ctx: click.Context) -> str:
    """The one whose pieces a half-typed command means. For `new`, that is the parent."""
    if "parents" in ctx.params:
        named = ctx.params["parents"] or ()
    else:  # until the line is whole, click leaves the positional arguments unparsed
        named = [ctx.params["variant"]] if ctx.params.get("variant") else ctx.args
    return next(iter(named), default_variant())


def _completer(ids: Callable[[Any], list[str]]) -> Callable[..., list[CompletionItem]]:
    def complete(ctx: click.Context, param: click.Parameter, typed: str) -> list[CompletionItem]:
        from mafiacfg.compiler import load_variant

        before, comma, start = typed.rpartition(",")
        try:
            words = ids(load_variant(_variant_so_far(ctx)))
        except MafiacfgError:
            return []
        return [CompletionItem(before + comma + word) for word in words if word.startswith(start.strip())]

    return complete


complete_piece = _completer(lambda variant: list(variant.pieces))
complete_mix = _completer(lambda variant: [*variant.mixes, *variant.mix_pieces])


def comma_list(ctx: click.Context, param: click.Parameter, values: Iterable[str]) -> tuple[str, ...]:
    words = tuple(word.strip() for value in values for word in value.split(","))
    if not all(words):
        raise click.BadParameter("an entry of the list is empty.")
    return words


def _player_counts(ctx: click.Context, param: click.Parameter, values: Iterable[str]) -> tuple[int, ...]:
    counts: list[int] = []
    for word in comma_list(ctx, param, values):
        found = re.fullmatch(r"([0-9]{1,3})(?:\s*(?:[-–—]|\.\.)\s*([0-9]{1,3}))?", word)
        if not found or int(found[1]) > int(found[2] or found[1]):
            raise click.BadParameter(f"`{shortened(word)}` is not a number or a range, such as 8 or 6-12.")
        counts += range(int(found[1]), int(found[2] or found[1]) + 1)
    return tuple(counts)


def pieces_option(flag: str, name: str, help: str) -> Callable[[_Command], _Command]:
    return click.option(flag, name, multiple=True, metavar="PIECE", shell_complete=complete_piece, help=help)


variant_argument = click.argument("variant", shell_complete=complete_variant)
players_option = click.option(
    "-p", "--players", type=int, metavar="N", help="How many play, the Godfather included."
)
player_counts_option = click.option(
    "-p",
    "--players",
    multiple=True,
    callback=_player_counts,
    metavar="N",
    help="How many play: 8, or as in 6-12.",
)
mix_option = click.option(
    "--mix",
    metavar="MIX",
    shell_complete=complete_mix,
    help='A named mix, or one such as "3 loyal, agent, driver".',
)
missing_option = pieces_option("--missing", "missing", "Tonight the box has one of these fewer.")
strict_option = click.option("--strict", is_flag=True, help="Exit with 1 on warnings too.")


def format_option(*others: str) -> Callable[[_Command], _Command]:
    """`--format`, passed as `output_format`: text, json, and these."""

    def remember(ctx: click.Context, param: click.Parameter, value: str) -> str:
        ctx.meta[FORMAT_KEY] = value
        return value

    return click.option(
        "--format",
        "output_format",
        type=click.Choice(["text", "json", *others]),
        default="text",
        callback=remember,
        is_eager=True,
        help="How to report.",
    )


def output_option(command: Callable[..., None]) -> Callable[..., None]:
    """`-o FILE` takes what the command prints. The file is left alone if the command cannot do its job."""

    @click.option("-o", "--output", type=FILE_TO_WRITE, metavar="FILE", help="Write to this file, in UTF-8.")
    @wraps(command)
    def redirected(output: Path | None, **arguments: Any) -> None:
        if output is None or str(output) == "-":
            return command(**arguments)
        printed, status = BytesIO(), 0
        # Excel takes a sheet without the mark for one in the computer's own code page.
        encoding = "utf-8-sig" if output.suffix.lower() in (".csv", ".tsv") else "utf-8"
        with TextIOWrapper(printed, encoding, "replace", write_through=True) as stream:
            try:
                with redirect_stdout(stream):
                    command(**arguments)
            except click.exceptions.Exit as ending:
                status = ending.exit_code
            write_report(output, printed.getvalue())
        raise click.exceptions.Exit(status)

    return redirected


def variant_output_option(help: str, *, required: bool = False) -> Callable[[_Command], _Command]:
    def named_as_one(ctx: click.Context, param: click.Parameter, file: Path | None) -> Path | None:
        if file and file.suffix.lower() not in SUFFIXES:
            ctx.fail(f"A variant is a YAML file: write -o {file.stem or 'club'}.yaml.")
        return file

    return click.option(
        "-o",
        "--output",
        type=FILE_TO_WRITE,
        required=required,
        callback=named_as_one,
        metavar="FILE",
        help=help,
    )


def require_folder_of(file: Path) -> None:
    if not file.parent.is_dir():
        raise UsageError(f"Cannot write `{file}`: there is no folder `{file.parent}`.")


def language_options(command: Callable[..., None]) -> Callable[..., None]:
    """`--lang` and `--locale`, passed together as `language`."""

    @click.option("--lang", default="en", metavar="L", help="Tell names, texts and rules in es, fr or de.")
    @click.option("--locale", multiple=True, type=PATH, metavar="DIR", help="More translations.")
    @wraps(command)
    def in_a_language(lang: str, locale: tuple[Path, ...], **arguments: Any) -> None:
        from mafiacfg.service.language import Language

        command(language=Language.named(lang, locale), **arguments)

    return in_a_language
