"""From an expression's text to a typed tree, or to an error at the character of the slip."""

from __future__ import annotations

import ast
import re
from collections.abc import Hashable, Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from mafiacfg.base import limits
from mafiacfg.base.text import closest, joined, shortened
from mafiacfg.language.hints import conversion, nearest
from mafiacfg.language.python_ast import read_syntax, span_of, too_deep
from mafiacfg.language.scope import Context, ExpressionError, Scope, in_filter, require_context, result_type
from mafiacfg.language.trees import NOBODY, Tree, Type
from mafiacfg.language.vocabulary import (
    CONSTANTS,
    FUNCTIONS,
    LIST_OF,
    LITERALS,
    NAMES,
    OPERATORS,
    PROPERTIES,
    WORDS,
    is_reserved,
)

_SIGNS: dict[type[ast.AST], str] = {
    ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.Mod: "%", ast.And: "and", ast.Or: "or",
    ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">=", ast.In: "in", ast.NotIn: "in",
}  # fmt: skip
_NEGATED = (ast.NotEq, ast.IsNot, ast.NotIn)
_LITERAL_OF = {type: operator for operator, type in LITERALS.items()}


class Typed(NamedTuple):
    tree: Tree
    type: Type


# Every variant has its parents' expressions too. One reads the same wherever its names mean the same.
_PARSED: dict[Hashable, Typed] = {}
_MOST_KEPT = 10_000
_NAME = re.compile(r"[A-Za-z_]\w*")


def parse(source: str | int, scope: Scope, context: Context, *wanted: Type | None) -> Typed:
    """Parse an expression. If types are `wanted`, anything of another type is an error."""
    text = str(source)
    if not text.isascii() or "\\" in text:  # Python would read other names in it than `_NAME` finds
        return _parse(text, scope, context, wanted)
    key = text, context, wanted, *map(scope.meaning_of, _NAME.findall(text))
    if (found := _PARSED.get(key)) is None:
        if len(_PARSED) >= _MOST_KEPT:
            _PARSED.clear()
        found = _PARSED[key] = _parse(text, scope, context, wanted)
    return found


def _parse(text: str, scope: Scope, context: Context, wanted: Sequence[Type | None]) -> Typed:
    parser = _Parser(text, scope, context)
    root = read_syntax(text)
    types = [type for type in wanted if type]
    found = parser.read(root, types)
    if types and not any(map(found.type.fits, types)):
        raise parser.mismatch(root, found.type, types, "This")
    return found


class _Parser:
    def __init__(self, text: str, scope: Scope, context: Context) -> None:
        self.text, self.scope, self.context = text, scope, context
        self.depth = 0

    def read(self, node: ast.expr, expected: Sequence[Type] = ()) -> Typed:
        """`expected` only settles what an ambiguous name means; the caller checks the type."""
        self.depth += 1
        try:
            if self.depth > limits.EXPRESSION_DEPTH:
                raise too_deep()
            return self._read(node, expected)
        except ExpressionError as error:
            error.span = error.span or span_of(node, self.text)
            raise
        finally:
            self.depth -= 1

    def _read(self, node: ast.expr, expected: Sequence[Type]) -> Typed:
        match node:
            case ast.Constant(bool(value)):
                return Typed(value, Type.YES_NO)
            case ast.Constant(int(value)):
                if value > limits.NUMBER:
                    raise ExpressionError("over-limit", f"A number may be {limits.NUMBER:,} at most.")
                return Typed(value, Type.NUMBER)
            case ast.Name(name) | ast.Constant(str(name)):
                return self._name(name, expected)
            case ast.Attribute():
                return self._attribute(node)
            case ast.Call(ast.Name(name) as callee, arguments, []):
                if name not in FUNCTIONS:
                    raise self._unknown("function", name, FUNCTIONS, callee)
                return self._apply(name, FUNCTIONS[name], arguments)
            case ast.List(parts):
                return self._list(parts, expected)
            case ast.UnaryOp(ast.Not(), operand):
                return self._apply("not", ["not"], [operand])
            case ast.UnaryOp(ast.USub(), operand):
                number = self._as(operand, Type.NUMBER)
                return Typed(-number if isinstance(number, int) else ("subtract", 0, number), Type.NUMBER)
            case ast.UnaryOp(ast.UAdd(), operand):
                fix = f"Say what it is added to, as in `jokers + {self._quote(operand)}`."
                raise ExpressionError("bad-expression", "This could mean a total or an addition.", fix)
            case ast.BoolOp(sign, parts):
                return self._apply(_SIGNS[type(sign)], [_SIGNS[type(sign)]], parts)
            case ast.BinOp(left, sign, right) if type(sign) in _SIGNS:
                parts = _terms(node) if isinstance(sign, ast.Add) else [left, right]
                return self._apply(_SIGNS[type(sign)], OPERATORS[_SIGNS[type(sign)]], parts)
            case ast.BinOp(_, ast.BitAnd() | ast.BitOr()):
                fix = "Join groups with `both(A, B)` or `A + B`, and conditions with `and` or `or`."
                raise ExpressionError("bad-expression", "The rule language has no `&` or `|`.", fix)
            case ast.Compare(left, signs, rights):
                if len(signs) > 2 or (len(signs) > 1 and _has_comparison(rights[0])):
                    raise ExpressionError("bad-expression", "Too many comparisons in a row.", "Use `and`.")
                pairs = zip(signs, pairwise([left, *rights]), strict=True)
                tests = [self._compare(sign, *pair) for sign, pair in pairs]
                return Typed(tests[0] if len(tests) == 1 else ("and", *tests), Type.YES_NO)
            case ast.IfExp(test, then, otherwise):
                one, other, common = self._alike(then, otherwise, expected)
                return Typed(("if", self._as(test, Type.YES_NO), one, other), common)
        fix = "It has whole numbers, names, `+ - * / %`, comparisons, `and`, `or`, `not` and its functions."
        if isinstance(node, ast.ListComp | ast.GeneratorExp):
            fix = "Write `where(suspects, it.role == thief)`."
        raise ExpressionError("bad-expression", f"The rule language has no `{self._quote(node)}`.", fix)

    def _list(self, parts: Sequence[ast.expr], expected: Sequence[Type]) -> Typed:
        """Its first member settles what it is a list of, or that it is a group."""
        if not parts and Type.PLAYERS in expected:
            return Typed(NOBODY, Type.PLAYERS)
        members = [Type.ANSWER] if expected and Type.ROLES not in expected else [Type.ROLE, Type.ANSWER]
        first = self.read(parts[0], members) if parts else None
        if first and first.type.fits(Type.PLAYERS):
            others = [self._as(part, Type.PLAYERS) for part in parts[1:]]
            return Typed(("union", first.tree, *others), Type.PLAYERS) if others else first
        if (member := first.type if first else Type.ROLE) not in LIST_OF:
            raise self.mismatch(parts[0], member, [Type.ROLE], "This")
        others = [self._as(part, member) for part in parts[1:]]
        return Typed((LIST_OF[member].value, *([first.tree] if first else []), *others), LIST_OF[member])

    def _word(self, name: str, expected: Sequence[Type]) -> Typed:
        operator = next((each for each in NAMES[name] if WORDS[each].gives in expected), NAMES[name][0])
        require_context(WORDS[operator].needs, name, self.context)
        return Typed((operator,), WORDS[operator].gives)

    def _name(self, name: str, expected: Sequence[Type]) -> Typed:
        scope = self.scope
        for type in expected:
            if name in scope.ids.get(type, ()):
                return Typed((_LITERAL_OF[type], name), type)
            if type in _LITERAL_OF and (name in scope.retired or (name,) == NOBODY):
                return Typed((_LITERAL_OF[type], None), type)
        if name in CONSTANTS:
            return Typed(CONSTANTS[name], Type.YES_NO)
        if is_reserved(name, NAMES):
            return self._word(name, expected)
        if name in scope.memory:
            require_context("play", name, self.context)
            return Typed(("memory", name), scope.memory[name])
        for type, ids in scope.ids.items():
            if name in ids:
                return Typed((_LITERAL_OF[type], name), type)
        if name in scope.retired:
            return Typed(("role", None), Type.ROLE)
        if name in NAMES:
            return self._word(name, expected)
        for prefix, owned in (("options", scope.options), ("me", scope.player_memory), ("me", PROPERTIES)):
            if name in owned:
                fix = f"Write `{prefix}.{name}`."
                raise ExpressionError("unknown-name", f"`{name}` needs an owner.", fix)
        if declared := [type for type in expected if type in scope.ids]:
            raise self._unknown(declared[0], name, [id for type in declared for id in scope.ids[type]])
        everything = [*NAMES, *scope.memory, *(id for ids in scope.ids.values() for id in ids)]
        raise self._unknown("name", name, everything)

    def _attribute(self, node: ast.Attribute) -> Typed:
        name, scope = node.attr, self.scope
        match node.value:
            case ast.Name("options"):
                if name not in scope.options:
                    raise self._unknown("option", name, scope.options, node)
                return Typed(("option", name), scope.options[name])
            case ast.Name("mix"):
                if name not in scope.mix and name not in scope.retired:
                    raise self._unknown("piece", name, scope.mix, node)
                return Typed(("mix", name) if name in scope.mix else 0, Type.NUMBER)
        if name in PROPERTIES and (is_reserved(name, PROPERTIES) or name not in scope.player_memory):
            return self._apply(f".{name}", PROPERTIES[name], [node.value])
        if name not in scope.player_memory:
            self.read(node.value)
            raise self._unknown("property", name, [*PROPERTIES, *scope.player_memory], node)
        require_context("play", name, self.context)
        return Typed(("memory_of", name, self._as(node.value, Type.PLAYER)), scope.player_memory[name])

    def _apply(self, spelling: str, operators: list[str], parts: Sequence[ast.expr]) -> Typed:
        """Pick the operator of this spelling that takes these arguments, narrowing from the left."""
        word = WORDS[operators[0]]
        require_context(word.needs, spelling, self.context)
        if word.form == "function" and len(parts) != len(word.takes):
            wanted = joined(type.phrase for type in word.takes)
            raise ExpressionError("wrong-type", f"`{spelling}` takes {wanted} in its brackets.")
        arguments = []
        for index, part in enumerate(parts):
            takes = {op: WORDS[op].takes[min(index, len(word.takes) - 1)] for op in operators}
            outer = self.context
            self.context = in_filter(outer) if word.binds_it and index else outer
            is_guided = len(operators) == 1 or spelling != "in"
            argument = self.read(part, list(takes.values()) if is_guided else ())
            self.context = outer
            operators = [op for op in operators if argument.type.fits(takes[op])]
            if not operators:
                raise self.mismatch(part, argument.type, list(takes.values()), f"`{spelling}`")
            arguments.append(argument.tree)
        return Typed((operators[0], *arguments), WORDS[operators[0]].gives)

    def _compare(self, sign: ast.cmpop, left: ast.expr, right: ast.expr) -> Tree:
        if isinstance(sign, ast.NotIn):
            self._question_membership(sign, left, right)
        if isinstance(sign, ast.In | ast.NotIn) and (tests := self._each_equal(left, right)):
            test = ("or", *tests) if tests[1:] else tests[0]
        elif type(sign) in _SIGNS:
            try:
                test = self._apply(_SIGNS[type(sign)], OPERATORS[_SIGNS[type(sign)]], [left, right]).tree
            except ExpressionError:
                if isinstance(sign, ast.In):
                    self._question_membership(sign, left, right)
                raise
        else:
            one, other, common = self._alike(left, right, ())
            if common in LIST_OF.values():
                raise ExpressionError("wrong-type", "Lists cannot be compared.", "Use `in`.")
            test = ("equal", one, other)
        return ("not", test) if isinstance(sign, _NEGATED) else test

    def _each_equal(self, left: ast.expr, right: ast.expr) -> list[Tree]:
        """For a team, an ending or an answer that is looked for in a list, which no word does."""
        if not isinstance(right, ast.List) or _has_comparison(left):
            return []
        tree, type = self.read(left)
        is_listed = type in LIST_OF and type is not Type.ROLE
        return [("equal", tree, self._as(part, type)) for part in right.elts] if is_listed else []

    def _question_membership(self, sign: ast.cmpop, left: ast.expr, right: ast.expr) -> None:
        """Two things that designers write, and that could be read in a way that they do not mean.

        Only plain operands are looked at, since reading a nested one twice at each level would never end.
        """
        if _has_comparison(left) or _has_comparison(right) or not self.read(right).type.fits(Type.PLAYERS):
            return
        found, one, other = self.read(left).type, self._quote(left), self._quote(right)
        if found in _LITERAL_OF:
            raise self.mismatch(left, found, [Type.PLAYERS], "`in`")
        if found is Type.PLAYERS and isinstance(sign, ast.NotIn):
            fix = f"For none of them, write `count(both({one}, {other})) == 0`; "
            fix += f"for not all of them, `not ({one} in {other})`."
            raise ExpressionError(
                "bad-expression", f"`{one}` is a group, so `not in` could mean two things.", fix
            )

    def _alike(self, left: ast.expr, right: ast.expr, expected: Sequence[Type]) -> tuple[Tree, Tree, Type]:
        """Two expressions of one type. A bare name takes its meaning from the other side."""
        turned = isinstance(left, ast.Name) and not isinstance(right, ast.Name)
        lead_node, other_node = (right, left) if turned else (left, right)
        lead = self.read(lead_node, expected)
        other = self.read(other_node, [lead.type])
        common = result_type("if", [Type.YES_NO, lead.type, other.type])
        first, second = (other, lead) if turned else (lead, other)
        if common is None:
            message = (
                f"`{self._quote(left)}` is {first.type.phrase} and "
                f"`{self._quote(right)}` is {second.type.phrase}, so they do not go together."
            )
            player = left if first.type is Type.PLAYER else right
            named = {first.type, second.type} - {Type.PLAYER}
            fix = ""
            if named in ({Type.ROLE}, {Type.TEAM}):
                fix = f"Did you mean `{self._quote(player)}.{named.pop()}`?"
            elif named in ({Type.ANSWER, Type.TEAM}, {Type.ANSWER, Type.ENDING}):
                fix = "A memory holds a team or an ending if it starts as one, and not as a list."
            raise ExpressionError("wrong-type", message, fix, span_of(right, self.text))
        return first.tree, second.tree, common

    def _as(self, node: ast.expr, wanted: Type) -> Tree:
        found = self.read(node, [wanted])
        if not found.type.fits(wanted):
            raise self.mismatch(node, found.type, [wanted], "This")
        return found.tree

    def mismatch(self, node: ast.expr, found: Type, wanted: Sequence[Type], user: str) -> ExpressionError:
        quote, needed = self._quote(node), joined((type.phrase for type in wanted), "or")
        fix = conversion(quote, found, wanted, user, is_in_play="play" in self.context)
        if isinstance(node, ast.Constant) and Type.YES_NO in wanted:
            fix = "Write each comparison in full, as in `jokers == 0 or jokers == 2`."
        message = f"{user} needs {needed}, but `{quote}` is {found.phrase}."
        return ExpressionError("wrong-type", message, fix, span_of(node, self.text))

    def _unknown(
        self, kind: str, name: str, known: Iterable[str], ending_at: ast.expr | None = None
    ) -> ExpressionError:
        end = span_of(ending_at, self.text)[1] if ending_at else 0
        span = (max(end - len(name), 0), end) if end else None
        words, message = list(known), f"There is no {kind} `{shortened(name)}`."
        error = ExpressionError("unknown-name", message, nearest(kind, name, words), span)
        error.unknown, error.meant = name, closest(name, words) or ""
        return error

    def _quote(self, node: ast.expr) -> str:
        return shortened(self.text[slice(*span_of(node, self.text))])


def _terms(sum: ast.expr) -> list[ast.expr]:
    terms = []
    while isinstance(sum, ast.BinOp) and isinstance(sum.op, ast.Add):
        terms.append(sum.right)
        sum = sum.left
    return [sum, *reversed(terms)]


def _has_comparison(node: ast.expr) -> bool:
    """The middle of `a < b < c` is written twice, which must not nest, or the tree would explode."""
    return any(isinstance(part, ast.Compare) for part in ast.walk(node))
