"""What a user's program can see of a release, as JSON data. It uses the public API alone."""

import dataclasses
import inspect
import json
import lzma
from functools import cache
from pathlib import Path

import click

import mafiacfg
from mafiacfg.cli import main

RELEASES = {number: Path(__file__).parent / f"release_{number}" for number in (1, 2)}
# Their other attributes are not in the manual, and may change.
DOCUMENTED = {"Variant": (), "Engine": ("start",), "MixSearch": ("total", "draw", "why_none")}
# Only the library makes these, so their constructors are no promise.
RESULTS = {"Diagnostic", "Game", "MixReport", "Outcome", "Replay", "Variant", "View"}
RESULTS |= {"BalanceReport", "Beliefs", "Change", "Kit", "Move", "Prompt", "Proof", "Question", "Searched"}
RESULTS |= {"Tuning", "VariantDiff"}


@cache
def saved_by(release):
    return json.loads(lzma.decompress((RELEASES[release] / "saved.json.xz").read_bytes()))


def holds_all_of(new, old):
    """Later releases may add keys."""
    if isinstance(old, dict):
        return all(key in new and holds_all_of(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds_all_of, new, old))
    return new == old


def steps(game, moves):
    """Before each move and after the last. A view lists only the events that are new to its seat."""
    known = [[] for _ in range(game.record()["players"])]
    for move in (*moves, None):
        views = []
        for seat, before in enumerate(known):
            view = game.view(seat).to_json()
            known[seat] = events = view.pop("events")
            assert events[: len(before)] == before
            views.append({**view, "new_events": events[len(before) :]})
        outcome = game.outcome
        yield {
            "turn": game.turn,
            "legal_moves": [*game.legal_moves()],
            "referee_moves": [*game.referee_moves()],
            "views": views,
            "outcome": outcome and [outcome.ending, [*outcome.winners], [*outcome.scores]],
        }
        if move:
            game.apply(move)


def public_api():
    """By dotted name: the parameters of what can be called, and the bases of an error."""
    found = {}
    for name in mafiacfg.__all__:
        thing = getattr(mafiacfg, name)
        if inspect.isclass(thing) and issubclass(thing, Exception):
            found[name] = {"bases": [base.__name__ for base in thing.__mro__]}
            continue
        found[name] = {} if name in RESULTS else _parameters(thing)
        if inspect.isclass(thing):
            fields = (
                [field.name for field in dataclasses.fields(thing)] if dataclasses.is_dataclass(thing) else []
            )
            own = [member for member in (*fields, *dir(thing)) if not member.startswith("_")]
            for member in DOCUMENTED.get(name, own):
                if member not in ("engine", "state"):
                    found[f"{name}.{member}"] = (
                        {} if member in fields else _parameters(getattr(thing, member, None))
                    )
    return found


def _parameters(thing):
    if not (inspect.isfunction(thing) or inspect.isclass(thing)):
        return {}
    parameters = inspect.signature(thing).parameters.values()
    return {
        "positional": [each.name for each in parameters if each.kind is each.POSITIONAL_OR_KEYWORD],
        "names": [each.name for each in parameters],
        "required": [
            each.name
            for each in parameters
            if each.default is each.empty and each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD)
        ],
    }


def commands(command=main, name="mafiacfg"):
    """By command, and by flag or argument."""
    context, found = click.Context(command), {name: {}}
    for parameter in command.params:
        is_option = isinstance(parameter, click.Option)
        position = [each for each in command.params if not isinstance(each, click.Option)]
        for flag in (
            (*parameter.opts, *parameter.secondary_opts) if is_option else [position.index(parameter)]
        ):
            found[name][str(flag)] = {
                "required": parameter.required,
                "takes_value": not (is_option and parameter.is_flag),
                "repeats": parameter.multiple or parameter.nargs == -1,
                "choices": [*getattr(parameter.type, "choices", ())],
            }
    if isinstance(command, click.Group):
        for each in command.list_commands(context):
            found |= commands(command.get_command(context, each), f"{name} {each}")
    return found
