"""A variant's words and the fixed wording in one language, with a record of what had no translation."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Collection, Iterable, Sequence
from copy import copy
from dataclasses import replace
from fractions import Fraction
from pathlib import Path
from typing import TYPE_CHECKING, Any

from mafiacfg.base.diagnostics import Finding, Spot
from mafiacfg.base.errors import CannotPrint
from mafiacfg.base.fields import ENGLISH, Text, in_language
from mafiacfg.base.text import counted, quoted
from mafiacfg.hosting.acts import Need, Procedure
from mafiacfg.hosting.procedures import need_key, need_of, procedures
from mafiacfg.i18n.catalogue import Catalogue, fill
from mafiacfg.i18n.nouns import without_article
from mafiacfg.i18n.references import References
from mafiacfg.language.effect import Does, every_effect
from mafiacfg.language.effects import Pick
from mafiacfg.language.trees import ME, nodes
from mafiacfg.model.in_play import endings_in_play, in_order_of_play
from mafiacfg.model.options import Option
from mafiacfg.model.rules import Rule
from mafiacfg.model.variant import Condition, Ending, Score, Variant

if TYPE_CHECKING:
    from mafiacfg.hosting.script import Script
    from mafiacfg.i18n.readback import Reader

Data = dict[str, Any]  # on its way to a template, as JSON

LONGEST_NAME = 200  # names go where a page cannot break
_BRIEF_IMPRINT = 80  # characters
_COURT = ("A", "J", "Q", "K")
# Words of the rule language that the boxed game does not teach.
_JARGON = ("suspects", "revealed", "loot_of", "wealth_of", "cancelled_accusation")
_SPELLED_OUT = (("suspects",), ("except", ("suspects",), ME))  # where one of them is picked
_AREAS = ("print", "options", "page", "mixes", "script")


class Voice:
    """`in_play` is tonight's pieces, or None for the whole variant."""

    def __init__(
        self,
        variant: Variant,
        language: str,
        locales: Sequence[Path] = (),
        in_play: Collection[str] | None = None,
    ) -> None:
        self.variant = variant
        self.language = language
        self.in_play = variant.pieces.keys() if in_play is None else in_play
        self.spoken: dict[str, str] = {}  # each text that was asked for, and the key that it came from
        self.wordings = {area: Catalogue(language, area, locales) for area in _AREAS}
        self._locales, self._references = locales, References.of(variant, locales)
        self._readers: dict[bool, Reader] = {}
        self._script: Script | None = None
        self._procedures: list[Procedure] | None = None
        self.read_back: dict[str, None] = {}  # the keys of the parts that had no text
        self._untranslated: dict[str, None] = {}
        self._without_plural: dict[str, None] = {}

    @property
    def iso_code(self) -> str:
        """The language as Typst wants it: `pt` for `pt-BR`."""
        return self.language.partition("-")[0]

    def reader(self, *, you: bool = True) -> Reader:
        """Made on first use: most variants have a text for everything, and its phrases take time to load."""
        from mafiacfg.i18n.readback import Reader

        if you not in self._readers:
            self._readers[you] = Reader(self.variant, self.language, self._locales, you=you, for_players=True)
        return self._readers[you]

    def script(self) -> Script:
        """Likewise: most variants need none."""
        from mafiacfg.hosting.script import Script

        self._script = self._script or Script(self.variant, self.language, self._locales)
        return self._script

    def procedures(self, piece: str | None = None) -> list[Procedure]:
        """How the rules in play are played at a table, or those of one piece."""
        self._procedures = self._procedures or procedures(self.variant, self.in_play)
        return [it for it in self._procedures if piece in (None, it.piece)]

    def for_whole(self, variant: Variant) -> Voice:
        """This voice for the variant in other words, all in play. What is untranslated is noted in both."""
        voice = copy(self)
        voice.variant, voice.in_play = variant, variant.pieces.keys()
        voice._script = voice._procedures = None
        return voice

    def say(self, key: str, **values: object) -> str:
        area = "script" if key.startswith("script.") else "print"
        wording = self.wordings[area]
        template = wording.say(key)
        words = self._references.filled(template, ENGLISH if key in wording.missing else self.language)
        return self.verbatim(fill(words, **values), f"{area}.yaml: {key}")

    def text(self, text: Text, key: str) -> str:
        """One of the variant's texts. `key` is where its author will find it."""
        if text and self._language_of(text) is None:
            self._untranslated[key] = None
        language = self._language_of(text) or ENGLISH
        words = in_language(text, language)
        # Where the text quotes an option's list of roles, the list loses those that are out of play.
        for option in self.variant.options.values():
            if isinstance(roles := option.value, tuple) and len(roles) > 1 and {*roles} - {*self.in_play}:
                narrowed = self._spelled(self._narrowed(option), language)
                words = words.replace(self._spelled(option, language), narrowed)
        return self.verbatim(words, key)

    def key_of(self, piece: str) -> str:
        return key_of(self.variant, piece)

    def name(self, piece: str, count: int = 1) -> str:
        key, named = self.key_of(piece), self.variant.pieces[piece]
        singular = self.text(named.name, f"{key}.name")
        if count == 1:
            return singular
        if (language := self._language_of(named.name)) and language not in named.plural:
            self._without_plural[f"{key}.plural"] = None
        return self.plural(piece)

    def after_count(self, piece: str, count: int) -> str:
        """As in `1 Loner`, for a role that is called The Loner."""
        return self.verbatim(without_article(self.name(piece, count)), f"{self.key_of(piece)}.name")

    def plural(self, piece: str) -> str:
        """The singular if there is none, without a warning."""
        return self.verbatim(self._name_in(self.language, piece, 2), f"{self.key_of(piece)}.plural")

    def own_text(self, piece: str) -> str:
        return self.text(self.variant.pieces[piece].text, f"{self.key_of(piece)}.text")

    def description(self, piece: str) -> str:
        """A piece's text and those of its rules. If it has none, what nobody has worded is read back."""
        variant, key, own = self.variant, self.key_of(piece), self.own_text(piece)
        impossible = () if own else variant.endings.keys() - endings_in_play(variant, self.in_play)
        sentences = [own or self._reading(self.reader().facts(piece, impossible), key)]
        rules = variant.rules_of([piece])
        for rule in rules if own else in_order_of_play(variant, rules):
            if rule.text:
                sentences.append(self.rule_text(rule))
            elif not own:
                sentences.append(self._reading(self.reader().rule(rule), key))
        return " ".join(distinct(sentences))

    def definitions(self, rule: Rule) -> list[str]:
        """Of the words that a player meets where this rule is read back."""
        steps = [*every_effect(rule.effects)]
        trees = [rule.condition, rule.targets or 0, *(tree for step in steps for tree in step.trees())]
        picks = [rule.targets, *(it.bounds[0] for it in steps if isinstance(it, Pick) and it.picked == 1)]
        for tree in (it for it in picks if it in _SPELLED_OUT):
            trees.remove(tree)
        words = {node[0] for tree in trees for node in nodes(tree)}
        words |= {f"cancelled_{id}" for it in steps for id in it.events_that_it(Does.CANCEL)}
        said = {word: self.say(f"script.means_{word}") for word in _JARGON if word in words}
        if "loot_of" in said and any(it.worth for id, it in self.variant.items.items() if id in self.in_play):
            said["loot_of"] = self.verbatim(
                f"{said['loot_of']} {self.say('script.means_worth')}", "script.yaml"
            )
        return [*said.values()]

    def rule_text(self, rule: Rule) -> str:
        owner = f"{self.key_of(rule.owner)}." if rule.owner else ""
        return self.text(rule.text, f"{owner}rules.{rule.id.rpartition('.')[2]}.text")

    def explanation(self, part: Ending | Score | Condition, key: str) -> str:
        return self.text(part.text, f"{key}.text") or self._reading(self.reader().part(part), key)

    def title(self) -> str:
        return self.text(self.variant.name, "name") or self.variant.id

    def imprint(self) -> dict[str, str]:
        """The author, version and licence in words, by key, as far as the variant gives them."""
        facts = {key: getattr(self.variant, key) for key in ("author", "version", "license")}
        return {key: self.say(key, **{key: self.verbatim(fact, key)}) for key, fact in facts.items() if fact}

    def brief_imprint(self) -> dict[str, str]:
        """The same if it can share a line with other words, else nothing."""
        return self.imprint() if sum(map(len, self.imprint().values())) <= _BRIEF_IMPRINT else {}

    def tags(self, piece: str, *, swaps: bool) -> list[str]:
        """The short facts under a piece's name: its team, what it replaces, and what it takes to play it."""
        variant, tags = self.variant, []
        if piece in variant.roles and (team := variant.roles[piece].team):
            tags.append(self.text(variant.teams[team].name, f"teams.{team}.name"))
        if swaps and not variant.deck and (replaced := variant.pieces[piece].replaces):
            tags.append(self.say("replaces", piece=self.name(replaced)))
        if self._says_need(piece):
            tags.append(self.need(need_key(self.procedures(piece))))
        return [tag for tag in (*tags, self.stand_in(piece)) if tag]

    def need(self, key: str) -> str:
        return self.say(f"script.needs_{key}").replace(" ", "\N{NO-BREAK SPACE}")

    def at_the_table(self, piece: str) -> str:
        """What its holder does there."""
        found = self.procedures(piece)
        is_said = self._says_need(piece) and any(it.need > Need.NOTHING or it.has_call for it in found)
        steps = self.script().on_card(found) if is_said else ""
        may_give_way = need_of(found) < need_of(self.procedures()) == Need.PHONE
        key = "script.unless_refereed" if may_give_way else "script.at_the_table"
        return steps and self.verbatim(self.say(key, steps=steps), self.key_of(piece))

    def is_house(self, piece: str) -> bool:
        """Whether no published game has it."""
        return self.key_of(piece) in self.variant.additions.house

    def _says_need(self, piece: str) -> bool:
        """It goes without saying that the pieces of a published game need nothing."""
        return self.is_house(piece) or need_of(self.procedures(piece)) > Need.NOTHING

    def rank(self, rank: str) -> str:
        """A playing card as the decks of this language's country mark it."""
        return self.say(f"rank.{rank}") if rank in _COURT else self.verbatim(rank, "deck")

    def stand_in(self, piece: str) -> str:
        token = self.variant.pieces[piece].token
        return self.say("stand_in", token=self.name(token)) if token else ""

    def value(self, option: Option) -> str:
        """An option's value, without the roles that are out of play."""
        return self.verbatim(self._spelled(self._narrowed(option), self.language), "options")

    def percent(self, chance: Fraction, places: int = 1) -> str:
        """With as many more places as it takes not to read as impossible or as certain."""
        is_open = 0 < chance < 1
        while is_open and round(chance * 100, places) in (0, 100):
            places += 1
        number = f"{float(chance * 100):.{places if is_open else 0}f}"
        return self.say("percent", number=number.replace(".", self.say("decimal_point")))

    def warnings(self, named_by_id: Collection[str] = ()) -> list[str]:
        """`named_by_id` are the keys of names that nobody wrote, so that there is nothing to translate."""
        gaps = {"the variant": [key for key in self._untranslated if key not in named_by_id]}
        gaps |= {f"{area}.yaml": sorted(wording.missing) for area, wording in self.wordings.items()}
        gaps["the read-back"] = sorted({key for reader in self._readers.values() for key in reader.missing})
        gaps["the script"] = sorted(self._script.missing if self._script else ())
        warnings = [
            f"No `{self.language}` translation for {counted(len(keys), 'text')} of {source}, "
            f"so the original is printed: {quoted(keys)}."
            for source, keys in gaps.items()
            if keys
        ]
        if plurals := self._without_plural:
            lack = f"No `{self.language}` plural for {counted(len(plurals), 'name')}"
            warnings.append(f"{lack}, so the singular is printed: {quoted(plurals)}.")
        return warnings

    def _reading(self, words: str, key: str) -> str:
        if words:
            self.read_back[key] = None
        return self.verbatim(words, key)

    def _language_of(self, text: Text) -> str | None:
        """The text's own code for this language: `pt` will do for `pt-BR`."""
        return next((code for code in (self.language, self.iso_code) if code in text), None)

    def _name_in(self, language: str, piece: str, count: int = 1) -> str:
        written = language if language in self.variant.pieces[piece].name else language.partition("-")[0]
        return self.variant.name_of(piece, count, written)

    def _narrowed(self, option: Option) -> Option:
        """If none of its roles is in play all stay, since the texts that quote it speak of some."""
        if not isinstance(option.value, tuple):
            return option
        return replace(option, value=tuple(id for id in option.value if id in self.in_play) or option.value)

    def _spelled(self, option: Option, language: str) -> str:
        return option.say(self.wordings["options"].say, lambda role: self._name_in(language, role))

    def verbatim(self, text: str, key: str) -> str:
        """Tidies words that are to be shown, and notes where they came from."""
        tidy = re.sub(r"[ \t]+", " ", "\n".join(unicodedata.normalize("NFC", text).strip().splitlines()))
        if key.rpartition(".")[2] in ("name", "plural"):
            tidy = " ".join(tidy.splitlines())
            if len(tidy) > LONGEST_NAME:
                message = f"`{key}` is too long to print. A name has at most {LONGEST_NAME} characters."
                raise CannotPrint(message, [blame("does-not-fit", message, "", key)])
        self.spoken.setdefault(tidy, key)
        return tidy


def key_of(variant: Variant, piece: str) -> str:
    """Such as `roles.barber`."""
    return ".".join(map(str, variant.path_of(piece)))


def blame(code: str, message: str, fix: str, key: str) -> Finding:
    """A finding at a key such as `roles.barber.text`."""
    return Finding(code, message, (Spot(tuple(key.split("."))),), fix)


def distinct(words: Iterable[str]) -> list[str]:
    """The same thing said in each language, without blanks or repeats."""
    return [word for word in dict.fromkeys(words) if word]
