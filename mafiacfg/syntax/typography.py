"""Undoing what word processors and web pages do to the punctuation of YAML.

Only characters that YAML would read as structure change, each for one other, so columns stay true
and the words of a text stay as they were typed.
"""

from __future__ import annotations

import re

ODD_SPACES = "\u00a0\u2000-\u200a\u202f\u3000"

# Those that few lines need are compiled on first use.
_SUSPECT = re.compile(f"[{ODD_SPACES}“„‘–]")
_SPACE_RUN = rf'[ {ODD_SPACES}]+|(?<![^\s\[{{,])"(?:[^"\\]|\\.){{0,2000}}"'  # or a quoted text, to skip
_OPENS_BLOCK_TEXT = re.compile(r"[:-] +[|>][+\-\d]* *(#.*)?$")
_KEY = r"[\w\"' -]{1,80}: +"
_CURLY = r"([“„][^“”„\"]*[”“]|‘[^‘']{0,2000}?’)"
_QUOTED_KEY = rf"^( *(?:- +)*){_CURLY}(?=: |:$)"
_QUOTED_VALUE = rf"^( *(?:- +)*{_KEY}| *(?:- +)+){_CURLY}(?= *(?:#.*)?$)"
_OPENS_BRACKETS = re.compile(rf" *(?:- +)*(?:{_KEY})?[{{\[]")
_QUOTED_IN_BRACKETS = rf"([{{\[,:] {{0,40}}|^ +){_CURLY}(?= *(?:[,:}}\]]|$))"


def plain_punctuation(text: str) -> str:
    if not _SUSPECT.search(text):
        return text
    lines = []
    text_indent = None  # of the key whose block of text is being read
    brackets = 0
    for line in text.split("\n"):
        indent = len(line) - len(line.lstrip())
        if line[:indent].strip(" "):
            line = re.sub(f"[{ODD_SPACES}]", " ", line[:indent]) + line[indent:]
        if text_indent is None or (indent <= text_indent and line.strip()):
            is_suspect = _SUSPECT.search(line)
            if is_suspect:
                line = re.sub(r"^( *)–(?= )", r"\1-", re.sub(_SPACE_RUN, _plain_space, line))
                line = re.sub(_QUOTED_VALUE, _straight, re.sub(_QUOTED_KEY, _straight, line))
            if brackets or _OPENS_BRACKETS.match(line):
                if is_suspect and '"' not in line:
                    line = re.sub(_QUOTED_IN_BRACKETS, _straight, line)
                brackets = max(0, brackets + sum(map(line.count, "{[")) - sum(map(line.count, "}]")))
            text_indent = indent if _OPENS_BLOCK_TEXT.search(line[-200:]) else None
        lines.append(line)
    return "\n".join(lines)


def _plain_space(run: re.Match[str]) -> str:
    line, start, end = run.string, run.start(), run.end()
    if run[0][0] == '"':
        return run[0]
    after_mark = start == 0 or line[start - 1] in ":,-{["
    before_mark = (
        end == len(line) or line[end] in "#}]" or (line[end] == ":" and ":" not in line[:start][-200:])
    )
    return " " * (end - start) if after_mark or before_mark else run[0]


def _straight(found: re.Match[str]) -> str:
    quote = "'" if found[2][0] == "‘" else '"'
    return f"{found[1]}{quote}{found[2][1:-1]}{quote}"
