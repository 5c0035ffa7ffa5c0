"""One page of the editor: a piece or a whole section, with every blank that is on it."""

from __future__ import annotations

from mafiacfg.compiler.merging import PIECE_SECTIONS
from mafiacfg.editing.draft import Draft
from mafiacfg.editing.meetings import with_order_tidied
from mafiacfg.editing.menus import forms, memories, rules
from mafiacfg.editing.menus.blanks import WORDING, Cursor, Menu, MenuChoice
from mafiacfg.editing.menus.scene import EditorScene


class EditorPage:
    """`address` is a key path with dots. One that leads nowhere shows the newest role, or else item."""

    def __init__(self, draft: Draft, address: str) -> None:
        self.scene, variant = EditorScene(draft), draft.variant
        section, entry, *_ = f"{address}.".split(".")
        self.section = "settings" if section == "options" else section
        self.piece = None
        self.rules: list[rules.RuleForm] = []
        self.forms: list[forms.Form] = []
        if self.section not in WORDING["sections"] or section in PIECE_SECTIONS:
            own = sorted(draft.loaded.new_pieces, key=variant.roles.__contains__)
            pieces = [*reversed(own), *variant.pieces]
            self.piece = entry if entry in variant.pieces else pieces[0]
            self.section = str(variant.path_of(self.piece)[0])
            self.forms, self.add = [forms.form_of(self.scene, (self.section, self.piece))], None
            ids = [id for id, ruling in variant.rulings.items() if self.piece in ruling.between]
            self.rulings = [forms.form_of(self.scene, ("rulings", id)) for id in ids]
            self.add_ruling = forms.new_ruling(self.scene, self.piece)
        elif self.section == "rules":
            self.rules, self.add = rules.rules_of(self.scene), rules.new_rule(self.scene)
        else:
            self.forms = forms.forms_of(self.scene, self.section)
            self.add = forms.new_entry(self.scene, self.section)

    def menu(self, at: Cursor) -> Menu:
        """Empty, if the page has no such blank any more."""
        return blank.menu(tuple(at.spot)) if (blank := self.scene.blanks.get(at.blank)) else Menu([])


def chosen(draft: Draft, choice: MenuChoice) -> Draft:
    edited = memories.tidied(draft, choice.edit(draft))
    return with_order_tidied(draft, edited) if edited.loaded.draft else edited
