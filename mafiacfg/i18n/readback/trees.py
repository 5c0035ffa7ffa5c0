"""An expression in words."""

from __future__ import annotations

import re

from mafiacfg.base.fields import in_language
from mafiacfg.base.text import joined
from mafiacfg.language.scope import ANYWHERE, type_of
from mafiacfg.language.trees import NOBODY, Tree, Type
from mafiacfg.language.vocabulary import CHAINS, WORDS
from mafiacfg.model.variant import Variant

# An operator inside another of these needs brackets, or the words could be read two ways.
_LOOSE = frozenset({"and", "or", "if", "add", "subtract", "multiply", "except"})
# As a condition, these are only a name until "is yes" or "is no" is added.
BARE_FLAGS = frozenset({"option", "memory", "memory_of"})


def say_tree(variant: Variant, tree: Tree, me: str = "this player") -> str:
    """`me` is what to call the holder of the rule."""
    return _Speaker(variant, me).say(tree)


def spaced(id: str) -> str:
    return id.replace("_", " ")


class _Speaker:
    def __init__(self, variant: Variant, me: str) -> None:
        self._variant, self._me = variant, me

    def say(self, tree: Tree) -> str:
        if isinstance(tree, bool):
            return "yes" if tree else "no"
        if isinstance(tree, int):
            return str(tree)
        return self._named(tree) or self._idiom(tree) or self._phrase(tree, negated=False)

    def _named(self, tree: Tree) -> str | None:
        variant = self._variant
        match tree:
            case ("me",):
                return self._me
            case ("role" | "team" | "item" | "ending_named", None):
                return "none"
            case ("role" | "item", id):
                return variant.name_of(id)
            case ("team", id):
                return in_language(variant.teams[id].name)
            case ("ending_named", id):
                return f"“{in_language(variant.endings[id].name)}”"
            case ("roles", *roles):
                return joined(map(self.say, roles), "or") or "none"
            case ("mix", id):
                return f"the number of {variant.name_of(id, 2)} in the mix"
            case ("option", id):
                return f"the option “{in_language(variant.options[id].name)}”"
            case ("memory", name):
                return f"“{spaced(name)}”"
            case ("memory_of", name, who):
                return f"{self.say(who)}'s “{spaced(name)}”"
        return None

    def _idiom(self, tree: Tree) -> str | None:
        """Where word for word would be clumsy."""
        match tree:
            case ("not", inner):
                return self._denied(inner)
            case ("richest" | "poorest" as which, ("all_of_role", role)):
                return f"the {which} {self.say(role)} in play"
            case ("count", ("all_of_role", ("role", str(role)))):
                return f"the number of {self._variant.name_of(role, 2)} in play"
            case ("if", test, then, otherwise):
                return f"{self._part(then)} if {self.say(test)}, else {self._part(otherwise)}"
        return None

    def _denied(self, tree: Tree) -> str:
        match tree:
            case ("not", inner):
                return self.say(inner)
            case (operator, *_) if operator in BARE_FLAGS:
                return f"{self.say(tree)} is no"
            case (operator, *_) if operator == "equal" or (
                operator in WORDS and "|" in WORDS[operator].english
            ):
                return self._phrase(tree, negated=True)
        return f"it is not so that {self._part(tree)}"

    def _phrase(self, tree: Tree, *, negated: bool) -> str:
        assert isinstance(tree, tuple)
        operator, *arguments = tree
        negation = "not " if negated else ""
        if operator == "equal":
            left, right = arguments[::-1] if arguments[0] == NOBODY else arguments
            return f"{self.say(left)} is {negation}{self.say(right)}"
        if operator == "role_in" and arguments[1][0] == "option":
            return f"{self.say(arguments[0])} is {negation}listed in {self.say(arguments[1])}"
        if operator == "among" and type_of(arguments[0], self._variant.scope, ANYWHERE) is Type.PLAYERS:
            return f"{negation}all of ({self.say(arguments[0])}) are among {self.say(arguments[1])}"
        affirmed, _, denied = WORDS[operator].english.partition("|")
        template = denied if negated else affirmed
        if arguments and isinstance(arguments[0], tuple) and len(arguments[0]) > 1:
            template = re.sub(r"\{0\}'s (.*)", r"the \1 of {0}", template)  # not "his right's role"
        parts = [self._part(part, operator) for part in arguments]
        return template.format("", "").join(parts) if operator in CHAINS else template.format(*parts)

    def _part(self, tree: Tree, within: str = "if") -> str:
        words = self.say(tree)
        if not isinstance(tree, tuple):
            return words
        if within in ("and", "or"):
            if tree[0] in BARE_FLAGS:
                return f"{words} is yes"
            return f"({words})" if tree[0] in ("and", "or", "if") else words
        is_call = within in WORDS and WORDS[within].form == "function" and tree[0] != "union"
        return f"({words})" if (within in _LOOSE or is_call) and tree[0] in _LOOSE else words
