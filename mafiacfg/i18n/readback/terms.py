"""A variant's expressions and effects as terms. Which words they get is left to the catalogues."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import starmap
from typing import Any

from mafiacfg.base.fields import Text, in_language
from mafiacfg.base.text import title_from_id
from mafiacfg.i18n.nouns import without_article
from mafiacfg.i18n.patterns import Term, Value, chained, listed, spaced, term
from mafiacfg.i18n.readback.marks import win_mark
from mafiacfg.i18n.readback.shapes import groups_in, is_player_name, main_facts, needs_brackets, simplified
from mafiacfg.language.effect import Effect, Kind, every_effect
from mafiacfg.language.effects import Pick
from mafiacfg.language.events import EVENTS
from mafiacfg.language.folding import fold
from mafiacfg.language.parts import Part
from mafiacfg.language.scope import ExpressionError
from mafiacfg.language.trees import ME, Tree, Type, nodes
from mafiacfg.language.vocabulary import LISTS, LITERALS, MEMORIES, WORDS
from mafiacfg.model.rules import Rule
from mafiacfg.model.variant import Ending, Variant

# The tag `me` lets one pattern serve for all the ways to name a rule's holder.
YOU = Term("word.you", {}, ("me", "player"))
_SOMEBODY = Term("word.me", {}, YOU.tags)
_OWN_TOKEN = ("own_token",)


class Terms:
    """`known` is what to call those players of the expressions who are known, such as `me`.

    Players are told an option's value and not its name, and not how a record writes a move.
    """

    def __init__(
        self,
        variant: Variant,
        language: str,
        known: Mapping[Tree, Value] | None = None,
        *,
        for_players: bool = False,
    ) -> None:
        self.variant, self.language, self._known = variant, language, {ME: _SOMEBODY, **(known or {})}
        self.me, self.for_players = self._known[ME], for_players

    def knowing(self, known: Mapping[Tree, Value]) -> Terms:
        return Terms(self.variant, self.language, {**self._known, **known}, for_players=self.for_players)

    def of_holder(self, owner: str | None) -> Terms:
        return self.knowing(
            {ME: term("word.holder", self.piece(owner)).tagged(*YOU.tags) if owner else _SOMEBODY}
        )

    def to_holder(self, owner: str) -> Terms:
        """Addressed, as on his card."""
        item = term("word.own_item").tagged("item")
        return self.knowing({ME: YOU, ("item", owner): item, _OWN_TOKEN: self.token(owner)})

    def token(self, owner: str | None) -> Value:
        """As said to the holder of a role that has one."""
        variant = self.variant
        has_one = owner in variant.roles and owner not in variant.theft.tokenless_roles and not variant.deck
        return term("word.own_token") if has_one else None

    def text(self, text: Text) -> str:
        return in_language(text, self._code(text))

    def piece(self, id: str) -> Term:
        """`plural` is left out where the language has none written."""
        kind, plural = "item" if id in self.variant.items else "role", None
        if piece := self.variant.pieces.get(id):
            code = self._code(piece.name)
            plural = piece.plural.get(code) if code in piece.name else in_language(piece.plural)
        name = without_article(self._name(self.variant.pieces, id))  # the phrases bring their own
        return term(f"word.{kind}", name, plural=without_article(plural or "") or None).tagged(kind)

    def event(self, id: str, section: str = "when", **parts: Value) -> Term:
        """A variant's own event has no share in the phrases of a later one of the engine."""
        is_shadow = id in EVENTS and id in self.variant.events and id not in self.variant.engine_events
        return term(f"{section}.{'other' if is_shadow else id}", id=spaced(id), **parts)

    def winners(self, ending: Ending | None) -> Value:
        """Those who win an ending, however it came about."""
        if self.variant.scoring or not ending:
            return None
        teams = [term("word.whole_team", self.tree(("team", team))) for team in ending.teams]
        return listed([*map(self.tree, groups_in(ending.winners)), *teams])

    def with_values(self, tree: Tree) -> Tree:
        """In place of its options, unless a bare yes or no would be left, or a sum be reordered."""
        operators = {node[0] for node in nodes(tree)}
        if not self.for_players or "option" not in operators or "add" in operators:
            return tree
        values: dict[Tree, Tree] = {
            ("option", id): ("roles", *(("role", it) for it in value)) if isinstance(value, tuple) else value
            for id, value in self.variant.option_values.items()
        }
        return tree if isinstance(folded := fold(tree, values), bool) or folded == ("roles",) else folded

    def tree(self, tree: Tree, *, in_brackets: bool = False) -> Value:
        if not isinstance(tree := simplified(self.with_values(tree)), tuple):
            return tree
        if named := self._known.get(tree) or self._named(tree):
            return named
        operator, *arguments = tree
        if operator == "among" and {*map(self._type, arguments)} == {Type.PLAYER}:
            return self.tree(("equal", *arguments), in_brackets=in_brackets)
        key, type = f"word.{operator}", self._type(tree)
        parts = [
            self.tree(part, in_brackets=needs_brackets(operator, part, at))
            for at, part in enumerate(arguments)
        ]
        if operator == "union":  # "the boss, the accused and you" is the polite order
            *others, last = sorted(parts, key=lambda part: part == YOU)
            parts = [listed(others, "comma"), last]
        elif operator in WORDS and WORDS[operator].is_chain:
            parts = [chained(parts[:-1], lambda one, other: term(key, one, other).tagged(type)), parts[-1]]
        return term(key, *parts).tagged(type, "brackets" if in_brackets else "")

    def effect(self, effect: Effect, **instead: Value) -> Term:
        """Each argument is a slot. Those of a pick that say what can be picked are gathered in one."""
        for slot in effect.values_of(Kind.SLOT) if self.for_players else ():
            if mark := win_mark(self.variant, slot):
                who = self.me if slot[2:] else self.of_holder(mark.role).me
                condition = None if effect.written is True else self.tree(effect.written or False)
                return term(f"rule.{mark.way}", who=who, condition=condition)
        parts: dict[str, Value] = {}
        later = effect.branches()
        for each in effect.arguments():
            value = getattr(effect, each.field)
            if each.kind is Kind.EFFECTS:
                later = later[1:]
                nothing = term("rule.nothing") if each.required else None
                parts[each.field] = self.steps(value, is_followed=any(later)) or nothing
            elif each.kind is Kind.MOVE:
                parts[each.field] = None if value == each.default or self.for_players else spaced(value)
            else:
                parts[each.field] = self._argument(each.kind, value)
        if Part.REVEALED in effect.writes:
            parts["token"] = self._known.get(_OWN_TOKEN)
        if isinstance(effect, Pick):
            parts["candidates"] = self._pick(effect)
        return term(f"effect.{effect.name}", **parts | instead)

    def move(self, key: str, word: str, **parts: Value) -> Term:
        """A phrase for one word may speak of loot only if the rule that offers it `moves` something."""
        offered = (step for rule in self.variant.rules if rule.may == word for step in rule.effects)
        return term(key, word=spaced(word), moves=any(it.moved for it in every_effect(offered)), **parts)

    def offer(self, rule: Rule, who: Value = None) -> Term:
        """Of an optional rule, to its holder unless `who` is given."""
        named = None if rule.targets is None else term("word.one_of", self.tree(rule.targets))
        who = who or (self.me if rule.owner or rule.holders or self.me == YOU else self.tree(("boss",)))
        move = self.move("label.offer", rule.may or "", what=named, aloud=not rule.secret or None)
        return term("rule.offer", who=who, secret=rule.secret, move=move)

    def steps(self, effects: Sequence[Effect], *more: Value, is_followed: bool = False) -> Value:
        """One that branches goes in brackets if anything follows, which would seem to be part of it."""
        steps: list[Value] = [*map(self.effect, effects), *more]
        for at, effect in enumerate(effects):
            if effect.branches() and (is_followed or steps[at + 1 :]):
                steps[at] = term("list.brackets", steps[at])
        return listed(steps, "steps")

    def fact(self, name: str, tree: Tree) -> Term:
        """A constant or a bare name would say nothing, so such a fact goes by what its designer called it."""
        is_bare = not isinstance(tree, tuple) or tree[0] in LITERALS or is_player_name(tree)
        return term("word.bare_fact" if is_bare else "word.fact", self.tree(tree), name=spaced(name))

    def _argument(self, kind: Kind, value: Any) -> Value:
        match kind:
            case _ if value is None:
                return None
            case Kind.FACTS:
                return listed(starmap(self.fact, main_facts(value).items()))
            case Kind.EVENT:
                return self.event(value)
            case Kind.ENDING:
                winners = self.winners(self.variant.endings.get(value))
                return term("word.ending_named", self._name(self.variant.endings, value), winners=winners)
            case Kind.RULE:
                name = value.rpartition(".")[2]
                is_shared = sum(rule.id.rpartition(".")[2] == name for rule in self.variant.rules) > 1
                return spaced(value if is_shared else name)
        return self.tree(value, in_brackets=isinstance(value, tuple) and value[0] == "if")

    def _pick(self, effect: Pick) -> Term:
        type, (candidates, highest) = self._type(effect.slot), effect.bounds
        if candidates is None and type == Type.ANSWER:
            candidates = ("answers", *(("answer", answer) for answer in self.variant.answers_of(effect.slot)))
        among, to = (self._argument(Kind.TREE, bound) for bound in (candidates, highest))
        return term("word.pick", type=spaced(type), among=among, to=to, count=effect.picked)

    def _named(self, tree: tuple[Any, ...]) -> Term | None:
        """Those that hold an id."""
        variant, key = self.variant, f"word.{tree[0]}"
        sections: dict[str, Mapping[str, Any]] = {"team": variant.teams, "ending_named": variant.endings}
        match tree:
            case (operator, None) if operator in LITERALS:
                return term("word.none")
            case ("role" | "item", id):
                return self.piece(id)
            case (operator, id) if operator in LITERALS:
                name = self._name(sections[operator], id) if operator in sections else spaced(id)
                return term(key, name).tagged(LITERALS[operator])
            case (operator, *members) if operator in LISTS:
                return term(key, listed(map(self.tree, members), "or")).tagged(LISTS[operator][1])
            case ("mix", id):
                return term(key, self.piece(id)).tagged(Type.NUMBER)
            case ("option", id):
                type = self._type(tree)
                return term(key, self._name(variant.options, id), type=spaced(type)).tagged(type)
            case (operator, name, *who) if operator in MEMORIES:
                holder, type = self.tree(who[0]) if who else None, self._type(tree)
                source = self._source(name, holder)
                return term("word.memory", name=spaced(name), who=holder, type=spaced(type), **source).tagged(
                    type
                )
        return None

    def _source(self, name: str, holder: Value) -> dict[str, Value]:
        """The one effect that writes a memory, if no other is written alike: "the player you picked"."""
        writers: dict[str, set[tuple[Any, ...]]] = {}
        for owner, effect in self.variant.owned_effects():
            for each in effect.arguments():
                slot = getattr(effect, each.field)
                if each.kind is Kind.SLOT and slot and slot[0] in MEMORIES:
                    how = each.key, owner, slot[2:], effect.asked, isinstance(effect, Pick), self._type(slot)
                    writers.setdefault(slot[1], set()).add(how)
        own = writers.get(name, set())
        if len(own) != 1 or sum(own <= hows for hows in writers.values()) > 1:
            return {}
        ((source, owner, whose, by, is_picked, _),) = own
        if whose == (by,):
            return {"source": source, "is_picked": is_picked, "by": holder}
        writer = self if holder == self.me else self.of_holder(owner)
        # A chooser who is remembered too is left unnamed, or the names could go round in a circle.
        return {
            "source": source,
            "is_picked": is_picked,
            "by": writer.tree(by) if by and len(by) == 1 else None,
        }

    def _type(self, tree: Tree) -> str:
        try:
            return self.variant.type_of(tree)
        except ExpressionError:  # it names what only the children of a fragment have
            return ""

    def _name(self, among: Mapping[str, Any], id: str) -> str:
        return self.text(among[id].name) if id in among else title_from_id(id)

    def _code(self, text: Text) -> str:
        """`pt` will do for `pt-BR`."""
        return self.language if self.language in text else self.language.partition("-")[0]
