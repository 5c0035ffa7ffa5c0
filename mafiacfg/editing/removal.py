"""What removing a role or an item would touch, and the edit that does it."""

from __future__ import annotations

import re
from collections import Counter

from mafiacfg.base.diagnostics import KeyPath
from mafiacfg.base.errors import UsageError
from mafiacfg.compiler.merging import nested, writes
from mafiacfg.editing import setups
from mafiacfg.editing.draft import Draft
from mafiacfg.editing.menus.memories import without
from mafiacfg.i18n.references import referred_to
from mafiacfg.mixes.conditions import stands_for
from mafiacfg.model.variant import Mix
from mafiacfg.service.authoring.entries import Entries, Entry, Identifier, renamed

_KEYED_BY_HIM = [("goes_before",), ("never_silenced",), ("text_with",)]


class PieceRemoval:
    def __init__(self, draft: Draft, piece: str) -> None:
        if piece not in (*draft.variant.roles, *draft.variant.items):
            raise UsageError("That piece is removed already.")
        self._draft, self._variant, self.piece = draft, draft.variant, piece
        self._entries, variant = Entries(draft.data), draft.variant
        own = self._entries.belongings((str(variant.path_of(piece)[0]), piece))
        self._gone = [id for section, id in own if section in ("roles", "items")]
        names = {Identifier("word", id) for id in self._gone}
        others = variant.pieces.keys() - {*self._gone, *variant.supplies, *variant.theft.tokenless_roles}

        def has_another_job(entry: Entry) -> bool:
            """A rule of the table that only names him, as in "with no Agent in play", still has one."""
            about = {name.id for name in self._entries.is_there_for(entry)}
            return about.isdisjoint(self._gone[1:]) if entry[0] == "rules" else bool(about & others)

        own = [entry for entry in own if not has_another_job(entry)]
        rulings = [id for id, it in variant.rulings.items() if not {*it.between}.isdisjoint(self._gone)]
        self.goes_along: list[Entry] = [*own[1:], *(("rulings", id) for id in rulings)]
        examples = draft.value(("examples",), {})
        self.goes_along += [
            ("examples", id) for id in examples if re.search(rf"\b{piece}\b", str(examples[id]))
        ]
        self._going = [own[0], *self.goes_along]
        staying = [entry for entry in self._entries.values if entry not in self._going]
        self.rules = [it for it in staying if it[0] != "goes_before" and self._entries.needs[it] & names]
        texts = {id: str(draft.value((*variant.path_of(id), "text"))) for id in variant.pieces}
        self.texts = [id for id in texts if id not in self._gone and referred_to(texts[id]) & {*self._gone}]
        self.rows = [players for players, row in variant.table.items() if row.get(piece)]
        self.mixes = [id for id, named in variant.mixes.items() if named.mix.get(piece)]
        self.cards = [card for card, role in variant.deck.items() if role == piece]
        self.substitutes = [id for id, other in variant.pieces.items() if other.replaces == piece]
        self.needs_heir = any(section == "theft" for section, _ in self.rules)

    @property
    def has_places(self) -> bool:
        return bool(self.rows or self.mixes or self.cards or self.substitutes or self.needs_heir)

    @property
    def heirs(self) -> list[str]:
        """Who could take his places, the likeliest first."""
        variant = self._variant
        if self.piece in variant.extras:
            return []
        counts = sum(map(Counter, variant.table.values()), Counter(variant.deck.values()))
        fit = [*(variant.roles if self.cards else variant.counted_pieces)]
        if self.needs_heir:  # one that the theft gives has no token, so it cannot be one that is set out
            is_boss = self.piece == variant.theft.boss_role
            free = {*self._draft.loaded.new_pieces, *(() if is_boss else variant.theft.tokenless_roles)}
            fit = [id for id in variant.roles if id in free and not counts[id]]
        barred = (*self._gone, variant.theft.boss_role)
        own = [id for id in self.substitutes if id in self._draft.loaded.new_pieces]
        likely = [*stands_for(variant, self.piece), *own, *dict(counts.most_common())]
        return [id for id in dict.fromkeys([*likely, *fit]) if id in fit and id not in barred]

    def done(self, heir: str | None, *, in_rules: bool = False) -> Draft:
        """With `in_rules`, the rules that name the piece speak of the heir. Else they find none of him."""
        draft = self._with_heir_in_setups(self._draft, heir)
        changes: dict[KeyPath, object] = {}
        new_ids = {Identifier("word", self.piece): heir} if heir else {}
        for entry in self.rules:
            if in_rules or entry[0] == "theft":
                old = dict(writes(nested({entry: self._entries.values[entry]})))
                new = writes(nested({entry: renamed(self._entries.values[entry], new_ids, needed=True)}))
                changes |= {path: value for path, value in new if value != old.get(path)}
        for path, value in (changes | self._mentions(heir)).items():
            if value is None:
                draft = without(draft, path)
            else:
                usual = draft.inherited(path) or draft.inherited(("settings", path[-1], "default"))
                draft = draft.reset(path) if value == usual else draft.set(path, value)
        for path in [*self._going[1:], *(("box", id) for id in self._gone)]:
            # Of what is inherited, the compiler drops all but the rules.
            if path[0] == "rules":
                draft = draft.set(path, None)
            elif draft.inherited(path) is None or path[0] == "box":
                draft = draft.reset(path)
        for id in self._gone:
            draft = draft.set(self._variant.path_of(id), None)
        # Ids are listed as retired for as long as something names them.
        was_named, is_named = _words_in(self._entries), _words_in(Entries(draft.data))
        retired = [id for id in draft.value(("retired",), []) if id in is_named or id not in was_named]
        retired += [id for id in self._gone if id in is_named and id not in draft.loaded.layer.retired()]
        draft = draft.set(("retired",), retired or None)
        for id in () if draft.variant.can_be_idle else draft.value(("never_silenced",), ()):
            draft = draft.reset(("never_silenced", id))
        return setups.with_true_expectations(draft)

    def _with_heir_in_setups(self, draft: Draft, heir: str | None) -> Draft:
        variant = self._variant

        def handed_over(mix: Mix) -> Mix:
            counts: Counter[str] = Counter()
            for id, count in mix.items():
                counts[heir if id == self.piece and heir else id] += count
            return {id: count for id, count in counts.items() if id != self.piece}

        # With a secret mix, the model's rows are pools that the file may never have written.
        written = {("table", str(players)): row for players, row in variant.table.items()}
        if variant.drawn:
            written = {
                path: draft.value(path) for path in (*written, ("setup", "pool"), ("setup", "certain"))
            }
        rows = {
            at: handed_over(it) for at, it in written.items() if isinstance(it, dict) and it.get(self.piece)
        }
        # An inherited mix that is no longer legal drops out by itself.
        own = {id: handed_over(variant.mixes[id].mix) for id in self.mixes if draft.writes(("mixes", id))}
        needed = max((mix.get(heir or "", 0) for mix in (*rows.values(), *own.values())), default=0)
        if heir and needed > variant.box.get(heir, needed):
            draft = draft.set(("box", heir), needed)
        for path, row in rows.items():
            draft = draft.set(path, row)
        for id, mix in own.items():
            draft = draft.set(("mixes", id, "mix"), mix).reset(("mixes", id, "repair"))
        return draft.update("deck", dict.fromkeys(self.cards, heir))

    def _mentions(self, heir: str | None) -> dict[KeyPath, object]:
        """What becomes of the keys that list him, or stand for him."""
        draft, changes = self._draft, dict[KeyPath, object]()
        if heir and self.needs_heir:
            changes["roles", heir, "replaces"] = None
        for id in self.substitutes:
            is_circle = heir is None or id in stands_for(self._variant, heir)
            changes[(*self._variant.path_of(id), "replaces")] = None if is_circle else heir
        for path, value in draft.loaded.layer.changes.items():
            if path[:2] in self._going or not draft.writes(path):
                continue
            is_keyed_by_him = path[-2:-1] in _KEYED_BY_HIM and self._is_his(path[-1])
            if is_keyed_by_him or (path[-1] == "token" and self._is_his(value)):
                changes[path] = None
            elif path[0] in ("goes_before", "options") or path[-1] == "default":
                listed = [value] if isinstance(value, str) else value
                if isinstance(listed, list) and any(map(self._is_his, listed)):
                    kept = [id for id in listed if not self._is_his(id)]
                    changes[path] = kept if kept or path[0] != "goes_before" else None
        return changes

    def _is_his(self, id: object) -> bool:
        """Of the id of a piece or of a rule."""
        return str(id).partition(".")[0] in self._gone


def _words_in(entries: Entries) -> set[str]:
    return {it.id for entry in entries.values for it in entries.named_by(entry) if it.namespace == "word"}
