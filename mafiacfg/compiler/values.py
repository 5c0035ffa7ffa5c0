"""Turns single values of the merged data into the model's: texts, ids, options and expressions."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from keyword import iskeyword
from typing import Any

from mafiacfg.base import limits
from mafiacfg.base.diagnostics import Finding, KeyPath, Spot
from mafiacfg.base.errors import SetupError
from mafiacfg.base.fields import ENGLISH, Text, in_language
from mafiacfg.base.text import normalized, quoted, shortened, title_from_id
from mafiacfg.compiler.checks.series import unknown_option
from mafiacfg.compiler.merging import PIECE_SECTIONS, Data, value_at
from mafiacfg.compiler.piece_ids import piece_names, pieces_in
from mafiacfg.compiler.removal import never_in_play, removal_of, texts_in
from mafiacfg.compiler.texts import CONDITIONAL_SECTIONS, LazyText, as_text
from mafiacfg.i18n.catalogue import Catalogue, fill
from mafiacfg.i18n.references import (
    BOSS,
    FORMS,
    REFERENCE,
    Named,
    References,
    with_choices_made,
    without_sentences_about,
)
from mafiacfg.language.parser import Typed, parse
from mafiacfg.language.scope import SETUP, Context, ExpressionError, Scope
from mafiacfg.language.trees import NOBODY, Tree, Type
from mafiacfg.language.vocabulary import CONSTANTS, LIST_OF, NAMES, is_reserved
from mafiacfg.mixes.typed import UnknownPiece, parse_mix
from mafiacfg.model.names import Names
from mafiacfg.model.options import Option, option_value
from mafiacfg.model.variant import JOKER, Memory, Mix

_MEMORIES = (("memory",), ("player_memory",))


def flag(value: Any) -> bool:
    return value in (True, "yes")


class Values:
    """Whatever is wrong becomes a finding and a harmless stand-in, so that one run finds all problems."""

    def __init__(self, data: Data, retired: Iterable[str], wordings: Mapping[str, Catalogue]) -> None:
        self.data, self.retired, self._wordings = data, frozenset(retired), wordings
        self.findings: list[Finding] = []
        self.lost: set[KeyPath] = set()
        self.names: Names = piece_names(data)
        named = {
            id: Named.of(id, *(as_text(piece.get(key)) for key in Named._fields))
            for id, piece in pieces_in(data).items()
        }
        if boss := named.get(self.section("theft").get("boss_role", "")):
            named.setdefault(BOSS, boss)
        self.references = References(named, wordings[ENGLISH].locales)
        self._worth_naming = named.keys() - never_in_play(data)
        self._regions = sorted({code for it in named.values() for code in it.name if "-" in code})
        self.options: dict[str, Option] = {}
        self._quotables: dict[str, dict[str, str]] = {}
        self._player_memory: dict[str, Type] = {}
        self._answers: dict[str, None] = {}
        ids = {Type.ROLE: "roles", Type.TEAM: "teams", Type.ITEM: "items", Type.ENDING: "endings"}
        self.scope = Scope(
            {**{type: self.section(section) for type, section in ids.items()}, Type.ANSWER: self._answers},
            dict.fromkeys([*self.section("roles"), *self.section("items"), JOKER]),
            {},
            {},
            self._player_memory,
            self.retired,
        )
        self.options = {id: self._option(id, setting) for id, setting in self.section("settings").items()}
        self.scope = self.scope._replace(options={id: option.type for id, option in self.options.items()})
        self.memory = self._memory(self.section("memory"), ("memory",))
        self.player_memory = self._of_players(self.section("player_memory"), ("player_memory",))
        self.role_memory = {
            id: self._of_players(role.get("memory", {}), ("roles", id, "memory"))
            for id, role in self.section("roles").items()
        }
        self.scope = self.scope._replace(memory={name: memory.type for name, memory in self.memory.items()})
        self._question_references()
        for id in self.section("options"):
            if id not in self.options:
                self.add(unknown_option(("options", id), self.options))

    def section(self, key: str) -> Data:
        entries = self.data.get(key) or {}
        return {id: entry for id, entry in entries.items() if entry is not None}

    def add(self, finding: Finding) -> None:
        """After an error, nothing more is said about its value."""
        self.findings.append(finding)
        if finding.severity == "error":
            self.lost.add(finding.spots[0].path)

    def report(self, code: str, message: str, where: KeyPath | Spot, fix: str = "", *related: Spot) -> None:
        self.add(Finding(code, message, (where if isinstance(where, Spot) else Spot(where), *related), fix))

    def warn(self, code: str, message: str, fix: str, *spots: Spot) -> None:
        self.add(Finding(code, message, spots, fix, "warning"))

    def report_piece(self, typed: str, spot: Spot) -> None:
        message, meant = f"There is no piece `{shortened(typed)}`.", self.names.nearest(typed)
        fix = self.names.hint(typed)
        self.add(Finding("unknown-name", message, (spot,), fix, unknown=typed, meant=meant))

    def required(self, entry: Data, key: str, path: KeyPath) -> Any:
        """A key that the schema cannot demand, because a child may leave it to its parent."""
        if entry.get(key) is None:
            self.report("missing-key", f"`{path[-1]}` needs `{key}`.", (*path, key))
        return entry.get(key)

    def text(self, value: Any, default_from_id: str = "") -> Text:
        """Plain words: its references and the options that it quotes are filled in."""
        text = self._with_names(value, self._with_options)
        return text or (as_text(title_from_id(default_from_id)) if default_from_id else {})

    def is_moot(self, *path: str) -> bool:
        """Whether all that a text says is about pieces which the variant lacks."""
        written = as_text(value_at(self.data, path))
        return bool(written) and not any(map(self._still_true, written.values()))

    def texts_with(self) -> dict[KeyPath, dict[str, Text]]:
        """By an entry's path and a piece: what stands in for its `text` when that piece is in play."""
        found: dict[KeyPath, dict[str, Text]] = {}
        for section in CONDITIONAL_SECTIONS:
            for id, entry in self.section(section).items():
                for typed, value in (entry.get("text_with") or {}).items():
                    if typed in self.retired or not (text := self.text(value)):
                        continue
                    if piece := self.names.find(typed):
                        found.setdefault((section, id), {})[piece] = text
                    else:
                        self.report_piece(typed, Spot((section, id, "text_with", typed), on_key=True))
        return found

    def piece(self, typed: str | None) -> str | None:
        """The id for a name. What is not found stays as typed, for the reference check to report."""
        return typed and (self.names.find(typed) or typed)

    def standing_piece(self, typed: str | None) -> str | None:
        return None if typed in self.retired else self.piece(typed)

    def team(self, typed: str) -> str:
        teams = self.section("teams")
        spellings = {
            normalized(words): id for id in teams for words in (*as_text(teams[id].get("name")).values(), id)
        }
        return typed if typed in teams else spellings.get(normalized(typed), typed)

    def counts(self, value: Any, path: KeyPath) -> Mix:
        if isinstance(value, str):
            return self._typed_mix(value, path)
        counts: dict[str, int] = {}
        for typed, count in (value or {}).items():
            if (id := self.names.find(typed) or typed) in counts:
                self.report("duplicate-key", f"`{id}` is given twice.", Spot((*path, typed), on_key=True))
            counts[id] = int(count)
        return counts

    def expression(self, value: Any, path: KeyPath, context: Context, wanted: Type, default: Tree) -> Tree:
        if value is None:
            return default
        found = self.typed(value, path, context, wanted)
        return found.tree if found else default

    def typed(self, value: Any, path: KeyPath, context: Context, *wanted: Type) -> Typed | None:
        if isinstance(value, list):  # a list that YAML has read is one of the language too
            value = f"[{', '.join(map(str, value))}]"
        try:
            return parse(int(value) if isinstance(value, float) else value, self.scope, context, *wanted)
        except ExpressionError as error:
            if any(lost[-1] == error.unknown and lost[-2:-1] in _MEMORIES for lost in self.lost):
                self.lost.add(path)  # its first value is at fault, and has been reported
                return None
            spot = Spot(path, span=error.span, on_key=path[-1] == value and path[-2] == "set")
            self.add(error.finding(spot))
            return None

    def _with_names(self, value: Any, finish: Callable[[str, str], str] = lambda words, _: words) -> Text:
        text = as_text(value)
        if "{" not in (whole := "".join(text.values())):
            return text
        # A region, such as `es-MX`, may rename a piece and take the text from its language.
        regions = {code: text[base] for code in self._regions if (base := code.partition("-")[0]) in text}
        sources = {**text, **regions, **text}
        if self.retired or "{?" in whole:
            sources = {code: true for code, it in sources.items() if (true := self._still_true(it))}
        return LazyText(sources, lambda words, code: finish(self.references.filled(words, code), code))

    def _with_options(self, words: str, language: str) -> str:
        return fill(words, **self._quotable(language)) if "{" in words else words

    def _still_true(self, words: str) -> str:
        if "{?" in words:
            quotable = {id: option.value != () for id, option in self.options.items()}
            words = with_choices_made(words, self._worth_naming, quotable)
        return without_sentences_about(words, self.retired)

    def _question_references(self) -> None:
        for path, words in texts_in(self.data):
            if self.references.knows_all(words):
                continue
            if not {*(value_at(self.data, (*path[:2], "between")) or ())} <= self.references.pieces.keys():
                continue  # a ruling that waits for its pieces
            chosen = with_choices_made(words, self.references.pieces, {})
            for found in REFERENCE.finditer(chosen):
                is_printed = path[0] in (*PIECE_SECTIONS, "order_of_play") and path[2:3] == ("text",)
                if (id := found[2]) in self.retired and is_printed:
                    message = f"The text of `{path[1]}` loses a sentence, since it speaks of `{id}`."
                    fix = f"Remove `{path[1]}` too, or write a new text for it."
                    self.warn("text-shortened", message, fix, *removal_of(id), Spot(path[:3]))
                elif id not in self.retired and not self.references.knows(found):
                    message = f"`{shortened(found[0])}` refers to no piece, so it is printed as typed."
                    is_known = id in self.references.pieces
                    fix = f"After the id, write {quoted(f'.{it}' for it in FORMS)} only." if is_known else ""
                    self.warn("bad-reference", message, fix or self.names.hint(id), Spot(path))

    def _typed_mix(self, typed: str, path: KeyPath) -> Mix:
        try:
            return parse_mix(self.names, typed)
        except UnknownPiece as error:
            start = max(typed.find(error.typed), 0)
            self.report_piece(error.typed, Spot(path, span=(start, start + len(error.typed))))
        except SetupError as error:
            self.report("bad-value", str(error), path)
        return {}

    def _option(self, id: str, setting: Data) -> Option:
        declared = ("settings", id)
        default = self.required(setting, "default", declared)
        type = Type(setting.get("type", _type_like(default)))
        option = Option(
            name=self._with_names(setting.get("name")) or as_text(id.replace("_", " ").capitalize()),
            text=self._with_names(setting.get("text")),
            type=type,
            value={Type.NUMBER: 0, Type.YES_NO: False}.get(type, ()),
            min=int(setting.get("min", -limits.NUMBER)),
            max=int(setting.get("max", limits.NUMBER)),
        )
        given = {(*declared, "default"): default, ("options", id): self.section("options").get(id)}
        for path, typed in given.items():
            if typed is None:
                continue
            try:
                value = option_value(id, option, typed, self.names, self.retired)
                option = replace(option, value=value, at=path)
            except SetupError as error:
                declaration = Spot(declared, "the option is declared here", on_key=True)
                self.report("bad-option", str(error), path, "", declaration)
        return option

    def _memory(self, entries: Data, path: KeyPath) -> dict[str, Memory]:
        found = {name: self._first_value(value, (*path, name)) for name, value in entries.items()}
        return {name: memory for name, memory in found.items() if memory}

    def _first_value(self, value: Any, path: KeyPath) -> Memory | None:
        if isinstance(value, list):
            return self._with_answers(value, path) if value else Memory(type=Type.PLAYERS, initial=NOBODY)
        first = self.typed(value, path, SETUP)
        if first and first.type in (*LIST_OF.values(), Type.ANSWER):
            fix = "To hold one of some answers, list them: `[heads, tails]`."
            self.report("bad-value", f"A memory cannot start as {first.type.phrase}.", path, fix)
            return None
        return first and Memory(type=first.type, initial=first.tree)

    def _with_answers(self, answers: list[str], path: KeyPath) -> Memory | None:
        for answer in answers:
            if answer in CONSTANTS or is_reserved(answer, NAMES) or iskeyword(answer):
                message = f"`{answer}` is a word of the language, so it is no answer."
                fix = "A yes or no starts as `no`, and a group as `[]`. Else find another word."
                self.report("bad-value", message, path, fix)
                return None
        self._answers |= dict.fromkeys(answers)
        return Memory(type=Type.ANSWER, initial=("answer", None), answers=tuple(dict.fromkeys(answers)))

    def _of_players(self, entries: Data, path: KeyPath) -> dict[str, Memory]:
        memory = self._memory(entries, path)
        for name, remembered in memory.items():
            self._player_memory.setdefault(name, remembered.type)
        return memory

    def _quotable(self, language: str) -> dict[str, str]:
        """Each option's value as a text in this language may quote it."""
        if language not in self._quotables:
            wording = self._wordings.get(language.partition("-")[0]) or self._wordings[ENGLISH]
            roles = self.section("roles")

            def role_name(id: str) -> str:
                return in_language(as_text(roles.get(id, {}).get("name")), language) or title_from_id(id)

            values = {id: option.say(wording.say, role_name) for id, option in self.options.items()}
            self._quotables[language] = values | {f"options.{id}": words for id, words in values.items()}
        return self._quotables[language]


def _type_like(default: Any) -> Type:
    """That of an option which does not state one."""
    if isinstance(default, bool) or default in ("yes", "no"):
        return Type.YES_NO
    return Type.ROLES if isinstance(default, list | str) else Type.NUMBER
