"""Options, and the values that a person may give them."""

from __future__ import annotations

from collections.abc import Callable, Collection
from typing import Any

from mafiacfg.base.diagnostics import KeyPath
from mafiacfg.base.errors import SetupError
from mafiacfg.base.fields import Text, source_only, wording
from mafiacfg.base.frozen import Frozen
from mafiacfg.base.text import shortened, whole_number
from mafiacfg.language.trees import Type
from mafiacfg.model.declaring import Number
from mafiacfg.model.names import Names

OptionValue = bool | int | tuple[str, ...]

_ANSWERS = {"yes": True, "true": True, "on": True, "no": False, "false": False, "off": False}


class Option(Frozen, kw_only=True):
    name: Text = wording()
    text: Text = wording()
    type: Type
    value: OptionValue  # unless a game sets another
    min: Number
    max: Number
    at: KeyPath = source_only(())  # where its value was set

    def say(self, word: Callable[[str], str], role_name: Callable[[str], str]) -> str:
        """The value in words, where `word` translates yes, no and none."""
        if isinstance(self.value, tuple):
            return ", ".join(map(role_name, self.value)) or word("none")
        if isinstance(self.value, bool):
            return word("yes" if self.value else "no")
        return str(self.value)


def option_value(
    id: str, option: Option, typed: Any, names: Names, dropped: Collection[str] = ()
) -> OptionValue:
    """A value as the option holds it. A role that is not found stays as typed, for the caller to report."""
    if option.type is Type.YES_NO and str(typed).lower() in _ANSWERS:
        return _ANSWERS[str(typed).lower()]
    if option.type is Type.NUMBER and (number := whole_number(typed)) is not None:
        if not option.min <= number <= option.max:
            bound = f"at least {option.min:,}" if number < option.min else f"at most {option.max:,}"
            raise SetupError(f"`{id}` must be {bound}, not {shortened(typed)}.")
        return number
    if option.type is Type.ROLES:
        roles = [part.strip() for part in typed.split(",")] if isinstance(typed, str) else typed
        if isinstance(roles, list | tuple) and all(isinstance(role, str) for role in roles):
            return tuple(names.find(role) or role for role in roles if role not in dropped)
    raise SetupError(f"`{id}` must be {option.type.phrase}, not `{shortened(typed)}`.")
