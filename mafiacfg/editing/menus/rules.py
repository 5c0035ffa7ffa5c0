"""A rule as a sentence: its moment, its condition, what its holder may do, and then its steps."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from mafiacfg.base.diagnostics import KeyPath
from mafiacfg.base.errors import UsageError
from mafiacfg.base.text import sentence, whole_number
from mafiacfg.compiler.build_rules import SHORT_FORMS
from mafiacfg.compiler.merging import Data
from mafiacfg.compiler.values import flag
from mafiacfg.editing import meetings
from mafiacfg.editing.draft import Draft, free_id
from mafiacfg.editing.menus import arguments, memories, offers
from mafiacfg.editing.menus.blanks import (
    USUAL,
    WORDING,
    Blank,
    Cursor,
    Edit,
    MenuChoice,
    MenuQuestion,
    Sentence,
    dotted,
    removal,
    setting,
)
from mafiacfg.editing.menus.expressions import ExpressionBlank
from mafiacfg.editing.menus.scene import EditorScene
from mafiacfg.editing.menus.steps import steps_at
from mafiacfg.i18n.readback import Reader
from mafiacfg.language.trees import ME, Type, mentions
from mafiacfg.language.unparser import unparse
from mafiacfg.model.rules import Rule

_MOMENTS = ("when", "instead_of")
_ONLY_WITH_MAY = ("targets", "secret")


def rules_of(scene: EditorScene) -> list[RuleForm]:
    """Those of the scene's owner, or else of the table, in the order in which they are written."""
    paths = [(*_home(scene), name) for name in scene.draft.value(_home(scene), {})]
    if scene.owner:
        paths = [(*scene.variant.path_of(scene.owner), name) for name in SHORT_FORMS] + paths
    rules = {rule.at: rule for rule in scene.variant.rules}
    return [RuleForm(scene, rules[path]) for path in paths if path in rules]


def new_rule(scene: EditorScene) -> Blank:
    def start(moment: Data, short: str | None) -> MenuChoice:
        if short and not _is_taken(scene.draft, path := (*_home(scene)[:-1], short)):
            return MenuChoice("", setting(path, []), Cursor(dotted(*path, "new")))
        path = _free_path(scene, f"on_{_event_of(moment)}")
        return MenuChoice("", setting(path, moment | {"do": []}), Cursor(dotted(*path, "do", "new")))

    def entries() -> Iterator[MenuChoice]:
        for usual in USUAL["rules"] if scene.owner else ():
            yield start(usual["rule"], None)._replace(words=usual["words"])
        yield from _moments(scene, start)

    return scene.blank((*_home(scene), "+"), "Add a rule", "When does it happen?", entries)


def _home(scene: EditorScene) -> KeyPath:
    return (*scene.variant.path_of(scene.owner), "rules") if scene.owner else ("rules",)


def _free_path(scene: EditorScene, name: str) -> KeyPath:
    return (*_home(scene), free_id(name, scene.draft.taken(_home(scene)), "rule"))


def _is_taken(draft: Draft, path: KeyPath) -> bool:
    """What is written there may be too broken to be on show, and must not be overwritten."""
    is_spelt_out = draft.value((*path[:-1], "rules", path[-1])) is not None
    is_broken = draft.writes(path) and draft.inherited(path) is None
    return draft.value(path) is not None or is_spelt_out or is_broken


def _twin_of(short: str) -> str | None:
    """The short form for the same moment, in the other manner."""
    events = {name: _event_of(moment) for name, moment in SHORT_FORMS.items()}
    return next((name for name in events if name != short and events[name] == events[short]), None)


def _moments(
    scene: EditorScene, use: Callable[[Data, str | None], MenuChoice], *, short: bool = True
) -> Iterator[MenuChoice]:
    for name, moment in SHORT_FORMS.items() if scene.owner and short else ():
        if _event_of(moment) in arguments.events_for(scene):
            words, hint = sentence(_short_words(scene, name)), ""
            if _twin_of(name):
                manner, hint = WORDING["manners"]["when" if "when" in moment else "instead_of"]
                words = f"{words}, {manner}"
            yield use(moment, name)._replace(words=words, hint=hint, means=name)
    hints = WORDING["events"]
    for id in sorted(arguments.events_for(scene), key=lambda id: id not in hints):
        words, group = sentence(scene.say(scene.terms.event(id))), "" if id in hints else "Other moments"
        yield use({"when": id}, None)._replace(words=words, group=group, hint=hints.get(id, ""), means=id)


def _short_words(scene: EditorScene, name: str) -> str:
    moment = SHORT_FORMS[name]
    who = moment["if"].split()[0]
    return scene.say(scene.terms.event(_event_of(moment), "when", **{who: scene.terms.me}))


def _event_of(moment: Data) -> str:
    return str(moment.get("when") or moment["instead_of"])


class RuleForm:
    """A short form, such as `if_accused`, is spelt out as soon as it gets more than steps."""

    def __init__(self, scene: EditorScene, rule: Rule) -> None:
        self.path, self._rule, self._scene = rule.at, rule, replace(scene, events=rule.events)
        self._short = str(rule.at[-1]) if scene.owner and len(rule.at) == 3 else None
        self._written = scene.draft.value(rule.at)
        self._long = rule.at
        if self._short:
            self._written = SHORT_FORMS[self._short] | {"do": self._written}
            self._long = _free_path(scene, self._short)  # it keeps its id
        self._key = "instead_of" if rule.instead else "when"
        self._contexts = rule.contexts(scene.variant.events)
        self._condition = self._scene.within(self._contexts["condition"])
        self._is_never_silenced = flag(scene.draft.value(("never_silenced", rule.id)))
        self._blanks = self._all_blanks()
        self.lines = list(self._lines())
        self.extras = list(self._extras())
        inside = self._scene.within(self._contexts["effects"])
        self.steps = steps_at(inside, rule.at if self._short else (*rule.at, "do"))
        self.menu = scene.blank((*rule.at, "rule"), "", "This rule", self._choices)
        errors = (found.path for found in scene.draft.diagnostics if found.severity == "error")
        self._is_sound = all(path[: len(rule.at)] != rule.at for path in errors)
        self.read_back = Reader(scene.variant).rule(rule) if self._is_sound else ""

    def _all_blanks(self) -> dict[str, Blank]:
        scene, labels, found = self._scene, WORDING["rule"], {}
        for key, field, type in (
            ("for", "holders", Type.PLAYERS),
            ("if", "condition", Type.YES_NO),
            ("targets", "targets", Type.PLAYERS),
        ):
            inside, path = scene.within(self._contexts[field]), (*self._long, key)
            blank = ExpressionBlank(inside, path, self._written.get(key), [type], labels[key][0])
            blank.is_optional, blank.write = True, partial(self._write, key)
            found[key] = blank.blank()
        may, priority = self._rule.may or "", str(self._rule.priority)
        questions = {
            "may": arguments.move_question(may, partial(self._write, "may")),
            "priority": MenuQuestion("A number", labels["priority"][1], self._rank, priority, "number"),
        }
        for key in ("text", "script"):
            words = scene.draft.words((*self._long, key))
            questions[key] = MenuQuestion("Words", labels[key][1], partial(self._describe, key), words)
        for key, question in questions.items():
            gone = dict.fromkeys((key, *_ONLY_WITH_MAY) if key == "may" else (key,))
            tools = [removal("Remove", self._change(gone))] if key in self._written else []
            entries: list[MenuChoice | MenuQuestion] = [question._replace(is_open=True), *tools]
            found[key] = scene.blank((*self._long, key), question.value, labels[key][0], entries.copy)
        return found

    def _lines(self) -> Iterator[Sentence]:
        scene, rule, blanks = self._scene, self._rule, self._blanks
        moments: Sentence = []
        for at, event in enumerate([*rule.events, None]):
            words = "" if event is None else scene.say(scene.terms.event(event))
            words = _short_words(scene, self._short) if self._short and event else words
            menu = partial(self._moment_choices, at)
            blank = scene.blank((*self._long, self._key, at), words if at else sentence(words), "When?", menu)
            moments += [" or " if at else "", blank] if event else []
        has_usual = rule.instead or any(scene.variant.events.get(event) for event in rule.events)
        words, path = WORDING["manners"][self._key][0], (*self._long, "manner")
        manner = scene.blank(path, words, "And what usually happens?", self._manners)
        yield [*moments, ", ", manner] if has_usual and self._can_be_replaced(rule.events) else moments
        if rule.holders is not None:
            yield ["for each of ", blanks["for"]]
        if "if" in self._written and not self._short:
            yield ["only if ", blanks["if"]]
        if rule.may:
            who = scene.words(ME if "me" in self._contexts["condition"] else ("boss",))
            naming = ", naming one of " if "targets" in self._written else " "
            yield [f"{who} may ", blanks["may"], naming, blanks["targets"]]

    def _manners(self) -> Iterator[MenuChoice]:
        has_twin = self._short and _twin_of(self._short)
        for key, (words, hint) in WORDING["manners"].items():
            edit = self._change(_answering(list(self._rule.events), instead=key == "instead_of"))
            edit = partial(meetings.with_twin, path=self.path) if has_twin else edit
            choice = MenuChoice(sentence(words), hint=hint, means=key, is_chosen=key == self._key)
            yield choice if choice.is_chosen else choice._replace(edit=edit)

    def _order(self, other: str) -> Blank:
        own, name = self._rule.id, self._scene.draft.with_names(f"`{other}`")
        entries = [
            MenuChoice(f"{name} goes first", partial(meetings.with_order, first=other, second=own)),
            removal("Remove", partial(meetings.without_order, first=own, second=other)),
        ]
        return self._scene.blank(("goes_before", own, other), name, "Which goes first?", entries.copy)

    def _extras(self) -> Iterator[Sentence]:
        labels, implied = WORDING["rule"], SHORT_FORMS.get(self._short or "", ())
        for key in ("once", "secret", "even_when_out", "by_looks"):
            if flag(self._written.get(key)) and key not in implied:
                yield [labels[key][0]]
        if self._is_never_silenced:
            yield [labels["never_silenced"][0]]
        for other in meetings.followers(self._scene.draft, self._rule.id):
            if any(rule.id == other for rule in self._scene.variant.rules):
                yield ["Goes before ", self._order(other)]
        for key in ("priority", "text", "script"):
            if self._written.get(key):
                yield [f"{labels[key][0]}: ", self._blanks[key]]

    def _moment_choices(self, at: int) -> Iterator[MenuChoice]:
        events = self._rule.events

        def use(moment: Data, short: str | None) -> MenuChoice:
            if short and short == self._short:
                return MenuChoice("", is_chosen=True)
            if short:
                return MenuChoice("", self._shorten(short))
            keys = dict.fromkeys(SHORT_FORMS[self._short]) if self._short else {}
            chosen = list(dict.fromkeys([*events[:at], moment["when"], *events[at + 1 :]]))
            instead = self._rule.instead and not self._short and self._can_be_replaced(chosen)
            is_chosen = not self._short and events[at : at + 1] == (moment["when"],)
            edit = self._change(keys | _answering(chosen, instead=instead))
            return MenuChoice("", edit, is_chosen=is_chosen)

        yield from _moments(self._scene, use, short=len(events) == 1 and not at and self._is_sound)
        if len(events) > 1 and at < len(events):
            others = [*events[:at], *events[at + 1 :]]
            yield removal("Remove", self._change(_answering(others, instead=self._rule.instead)))

    def _shorten(self, short: str) -> Edit:
        """Its condition joins that of the rule, and takes the place of that of another short form."""
        test = self._rule.condition
        implied = [typed.tree for it in SHORT_FORMS.values() if (typed := self._condition.read(it["if"]))]
        tests = test[1:] if isinstance(test, tuple) and test[0] == "and" else (test,)
        own = [it for it in tests if it is not True and it not in implied]
        # The short form's own condition may have a meaning only at its moment, so it is joined as a text.
        joined = SHORT_FORMS[short]["if"] + unparse(("and", True, *own)).removeprefix(unparse(True))
        old = dict.fromkeys([*SHORT_FORMS.get(self._short or "", ()), *_MOMENTS])
        return self._change(old | SHORT_FORMS[short] | {"if": joined})

    def _choices(self) -> Iterator[MenuChoice]:
        rule, has_holder = self._rule, "me" in self._contexts["condition"]
        is_offered = {
            "for": not rule.owner,
            "targets": bool(rule.may),
            "secret": bool(rule.may),
            "even_when_out": has_holder,
            "by_looks": "by_looks" in self._written or self._scene.variant.can_mislead_a_look,
            "never_silenced": has_holder and self._scene.variant.can_be_idle,
        }
        for key, (words, hint) in WORDING["rule"].items():
            if not is_offered.get(key, True):
                continue
            if key == "when":
                another = Cursor(dotted(*self._long, self._key, len(rule.events)))
                choice = MenuChoice(f"{words}…", then=another)
            elif key == "if" and self._short:
                choice = self._second_condition()._replace(words=f"{words}…")
            elif key == "never_silenced":
                edit = setting((key, rule.id), None if self._is_never_silenced else "yes")
                choice = MenuChoice(words, edit, is_chosen=self._is_never_silenced)
            elif key in self._blanks:
                choice = MenuChoice(f"{words}…", then=Cursor(self._blanks[key].id))
            else:
                is_on = flag(self._written.get(key))
                choice = MenuChoice(words, self._change({key: None if is_on else "yes"}), is_chosen=is_on)
            yield choice._replace(hint=hint, means=key)
        yield from self._manners() if self._can_be_replaced(rule.events) else ()
        yield removal("Remove this rule", partial(memories.without, path=self.path))

    def _second_condition(self) -> MenuChoice:
        """Beside the one that a short form has built in."""
        other = next(it for it in offers.starters(self._condition, [Type.YES_NO]) if not mentions(it, ME))
        edit = self._change({"if": unparse(("and", self._rule.condition, other))})
        return MenuChoice("", edit, Cursor(self._blanks["if"].id, (2,)))

    def _can_be_replaced(self, events: Sequence[str]) -> bool:
        own = self._scene.variant.engine_events
        return not any(id in own and own[id].is_past for id in events)

    def _rank(self, draft: Draft, typed: str) -> Draft:
        if (priority := whole_number(typed)) is None:
            raise UsageError("Type a whole number.")
        return self._write("priority", draft, priority or None)

    def _describe(self, key: str, draft: Draft, typed: str) -> Draft:
        return self._change({})(draft).set_words((*self._long, key), typed)

    def _write(self, key: str, draft: Draft, value: Any) -> Draft:
        return self._change({key: value})(draft)

    def _change(self, keys: Data) -> Edit:
        changed = {key: value for key, value in (self._written | keys).items() if value is not None}
        rule = dict(sorted(changed.items(), key=lambda entry: (entry[0] == "do", entry[0] not in _MOMENTS)))

        def edit(draft: Draft) -> Draft:
            comments, draft = draft.comments(self.path), draft.set(self._long, rule)
            return (draft.set(self.path, None) if self._short else draft).keeping(comments, self._long)

        return edit


def _answering(events: list[str], *, instead: bool) -> Data:
    return dict.fromkeys(_MOMENTS) | {_MOMENTS[instead]: events if len(events) > 1 else events[0]}
