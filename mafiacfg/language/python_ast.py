"""From an expression's text to Python's syntax tree, which is only ever read, never run."""

from __future__ import annotations

import ast
import re
import warnings
from functools import lru_cache

from mafiacfg.base import limits
from mafiacfg.language.scope import ExpressionError

_COMMON_SLIPS = (
    (r"(?<![=!<>])=(?![=<>])", "Write `==` to compare."),
    (r"=[<>]|<>|[≤≥≠]", "The comparisons are `==`, `!=`, `<`, `<=`, `>` and `>=`."),
    (r"&&|\bAND\b", "Write `and`."),
    (r"\|\||\bOR\b", "Write `or`."),
    (r"!(?!=)|\bNOT\b", "Write `not`."),
    (r"['’]s\b", "Write `me.right`, with a dot."),
    (r"[#“”‘’]", "Leave this character out."),
)
_PLAIN_SIGNS = str.maketrans("–−", "--")


@lru_cache(maxsize=4096)
def read_syntax(text: str) -> ast.expr:
    """The syntax of `text`, which `span_of` finds again in it."""
    if len(text) > limits.EXPRESSION_LENGTH:
        message = f"An expression may be {limits.EXPRESSION_LENGTH:,} characters long at most."
        raise ExpressionError("over-limit", message, "Split it over several rules.")
    try:
        if "#" in text:  # Python would drop the rest in silence
            raise SyntaxError
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(_one_line(text).lstrip(), mode="eval").body
    except (RecursionError, MemoryError):
        raise too_deep() from None
    except (SyntaxError, ValueError) as error:
        raise _explained(text, getattr(error, "offset", None)) from None


def too_deep() -> ExpressionError:
    return ExpressionError("over-limit", f"This is nested more than {limits.EXPRESSION_DEPTH} deep.")


def span_of(node: ast.expr, text: str) -> tuple[int, int]:
    indent = len(text) - len(text.lstrip())
    encoded = _one_line(text).lstrip().encode()  # `ast` counts bytes
    start, end = (len(encoded[:at].decode()) for at in (node.col_offset, node.end_col_offset))
    return indent + start, indent + end


def _one_line(text: str) -> str:
    return re.sub(r"\s", " ", text).translate(_PLAIN_SIGNS)


def _explained(text: str, offset: int | None) -> ExpressionError:
    message = "This expression cannot be read."
    for pattern, fix in _COMMON_SLIPS:
        if slip := re.search(pattern, text):
            return ExpressionError("bad-expression", message, fix, slip.span())
    if text.count("(") != text.count(")") or text.count("[") != text.count("]"):
        fix = "A bracket is not closed. Inside { } or [ ], put an expression with a comma in quotes."
    else:
        fix = "An expression looks like `accused.role == thief and jokers > 0`."
    end = len(text.rstrip())
    at = min(len(text) - len(text.lstrip()) + offset, end) if offset else end
    return ExpressionError("bad-expression", message, fix, (max(at - 1, 0), at))
