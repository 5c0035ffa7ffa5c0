"""The sections that are lists of paragraphs, for the sheet and the phone page."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from mafiacfg.base.text import joined
from mafiacfg.hosting.acts import Need
from mafiacfg.language.events import TIME_UP
from mafiacfg.mixes.verdict import in_brief
from mafiacfg.model.variant import USUAL_PATH, Condition, Ending, Mix, Score
from mafiacfg.outputs.content.setups import PrintedSetup
from mafiacfg.outputs.content.tables import section
from mafiacfg.outputs.content.texts import Data, Voice, distinct

UNOFFICIAL = "†"


def entry_for(owner: str, text: str, name: str = "", **more: object) -> Data:
    """`owner` is the key of the variant that it comes from."""
    return {"owner": owner, "name": name, "text": text, "tag": "", "pieces": [], "number": None, **more}


def _entries(voice: Voice, title: str, entries: list[Data], note: str = "") -> Data | None:
    return section("entries", voice.say(title), note, entries=entries, large=False) if entries else None


def changing_the_mix(voice: Voice) -> Data | None:
    variant = voice.variant
    swaps: dict[str, list[str]] = {}
    for id in variant.counted_pieces:
        if (replaced := variant.pieces[id].replaces) and id in voice.in_play:
            swaps.setdefault(replaced, []).append(id)
    entries = [
        entry_for(
            max(map(voice.key_of, substitutes), key=variant.additions.own.__contains__),
            ", ".join(map(voice.name, substitutes)),
            name=voice.say("swap", piece=voice.after_count(replaced, 1)),
            pieces=[replaced],
        )
        for replaced, substitutes in swaps.items()
    ]
    return _entries(voice, "changing", entries + _explained(voice, "legality", variant.legality))


def suggestions(voice: Voice, rows: Sequence[PrintedSetup], suggested: Sequence[PrintedSetup]) -> Data | None:
    """In brief: what each changes in its row. The player counts that make the same change share a line."""
    usual = {row.players: row.mix for row in rows}
    changes: dict[str, list[int]] = {}

    def spelled(counts: Mix) -> str:
        parts = (f"{count}\N{NO-BREAK SPACE}{voice.after_count(id, count)}" for id, count in counts.items())
        return joined(parts, voice.wordings["mixes"].say("and"))

    for setup in suggested:
        mix, row = Counter(setup.mix), Counter(usual[setup.players])
        change = voice.say("in_place_of", new=spelled(mix - row), old=spelled(row - mix))
        mark = f" ({voice.say('custom')})" if setup.verdict == "custom" else ""
        changes.setdefault(change + mark, []).append(setup.players)
    entries = [
        entry_for("table", change, voice.say("for_players", counts=in_brief(counts)))
        for change, counts in changes.items()
    ]
    return _entries(voice, "suggestions", entries, voice.say("suggestions_note"))


def order_of_play(voice: Voice, ids: Iterable[str], script: Data | None = None) -> Data | None:
    """The script gets a step. So do a secret mix and the box's path, unless the variant words them."""
    variant, steps = voice.variant, {}
    for id in ids:
        key, step = f"order_of_play.{id}", variant.order_of_play[id]
        steps[id] = entry_for(key, voice.text(step.text, f"{key}.text"), voice.text(step.name, f"{key}.name"))
    entries = list(steps.values())

    def add(entry: Data, *, after: str) -> None:
        entries.insert(entries.index(steps[after]) + 1 if after in steps else 0, entry)

    if read := [it for it in (script["entries"] if script else ()) if it["need"] == Need.SCRIPT.key]:
        entry = entry_for(read[0]["owner"], voice.say("script.in_order"), voice.say("script.title"))
        add(entry, after="" if read[0]["is_beforehand"] else "theft")
    elif refereed := [it for it in (script["entries"] if script else ()) if it["need"] == Need.PHONE.key]:
        add(entry_for(refereed[0]["owner"], voice.say("script.phone_in_order")), after="")
    unusual = [key for key, usual in USUAL_PATH.items() if getattr(variant.theft, key) != usual]
    if unusual and "path" not in variant.order_of_play:
        words = voice.verbatim(voice.reader(you=False).path(), "theft")
        add(entry_for(f"theft.{unusual[0]}", words, voice.say("path")), after="theft")
    if (clock := variant.clock and _clock(voice)) and "clock" not in variant.order_of_play:
        add(entry_for("clock.minutes", clock, voice.say("clock")), after="investigation")
    if variant.drawn and "draw" not in variant.order_of_play:
        add(entry_for("setup.pool", voice.say("about_secret_mix"), voice.say("secret_mix")), after="stash")
    return _entries(voice, "order_of_play", [{**it, "number": at} for at, it in enumerate(entries, 1)])


def _clock(voice: Voice) -> str:
    """How long it runs, and what happens then as far as no other entry says so."""
    variant, reader = voice.variant, voice.reader(you=False)
    rules = [rule for rule in variant.rules_of([None]) if TIME_UP in rule.events and not rule.text]
    said = [reader.clock(), *map(reader.rule, rules), reader.course(TIME_UP)]
    return voice.verbatim(" ".join(filter(None, said)), "clock") if said[0] else ""


def endings(voice: Voice, ids: Iterable[str]) -> Data | None:
    entries = []
    for id in ids:
        key, ending = f"endings.{id}", voice.variant.endings[id]
        text = " ".join(distinct([voice.explanation(ending, key), _new_winners(voice, ending)]))
        name = voice.text(ending.name, f"{key}.name")
        entries.append(entry_for(key, voice.verbatim(text, f"{key}.text"), name))
    pieces = voice.variant.roles_and_items
    own = [id for id in voice.in_play if id in pieces and pieces[id].wins_if]
    if new := next(filter(voice.is_house, own), None):
        words = voice.say("script.own_wins", pieces=", ".join(map(voice.name, own)))
        entries.append(entry_for(voice.key_of(new), words))
    return _entries(voice, "endings", entries)


def _new_winners(voice: Voice, ending: Ending) -> str:
    """An inherited text names the boss's team as a whole, but of other teams only the roles that it knew."""
    variant = voice.variant
    teams = {*ending.teams} - {variant.roles[variant.theft.boss_role].team}
    members = (id for id in voice.in_play if variant.teams_of_roles.get(id) in teams)
    names = [voice.name(id) for id in members if voice.is_house(id)]
    is_said = names and ending.text and not variant.scoring
    return voice.say("script.winning_team", roles=", ".join(names)) if is_said else ""


def pieces(voice: Voice, ids: Sequence[str], *, swaps: bool) -> Data:
    entries = []
    for id in ids:
        key, tag = voice.key_of(id), " · ".join(voice.tags(id, swaps=swaps))
        entries.append(entry_for(key, voice.description(id), voice.name(id), tag=tag, pieces=[id]))
    title = "roles" if all(id in voice.variant.roles for id in ids) else "roles_and_items"
    return section("entries", voice.say(title), entries=entries, large=True)


def _explained(voice: Voice, field: str, parts: Mapping[str, Score | Condition]) -> list[Data]:
    return [entry_for(f"{field}.{id}", voice.explanation(it, f"{field}.{id}")) for id, it in parts.items()]


def scoring(voice: Voice) -> Data | None:
    return _entries(voice, "scoring", _explained(voice, "scoring", voice.variant.scoring))


def series(voice: Voice) -> Data | None:
    """What has no text is read back. It counts as new if any part of it is."""
    variant = voice.variant
    if not variant.series_points:
        return None
    texts = [
        voice.text(it.text, f"series_points.{id}.text") or voice.verbatim(voice.reader().part(it), "series")
        for id, it in variant.series_points.items()
    ]
    course = voice.text(variant.series.text, "series.text")
    texts.append(course or voice.verbatim(" ".join(voice.reader().series()), "series"))
    owner = min((key for key in variant.additions.own if key.startswith("series")), default="series")
    return _entries(voice, "series", [entry_for(owner, text) for text in texts if text])


def options(voice: Voice, ids: Iterable[str]) -> Data | None:
    entries = []
    for id in ids:
        key, option = f"settings.{id}", voice.variant.options[id]
        setting = voice.say("setting", name=voice.text(option.name, f"{key}.name"), value=voice.value(option))
        entries.append(entry_for(key, voice.text(option.text, f"{key}.text"), setting))
    return _entries(voice, "options", entries)


def table_rules(voice: Voice) -> Data | None:
    """The engine's rules for the whole table, those left to the players, and what some words mean."""
    played = [rule for rule in voice.variant.rules_of([None]) if rule.text]
    entries = [entry_for(f"rules.{rule.id}", voice.rule_text(rule)) for rule in played]
    agreed = {f"table_rules.{id}": text for id, text in voice.variant.table_rules.items()}
    entries += [entry_for(key, voice.text(text, key)) for key, text in agreed.items()]
    owned = voice.variant.rules_of(voice.in_play)
    unworded = [it for it in owned if not (it.text or voice.own_text(str(it.owner)))]
    defined = {said: voice.key_of(str(it.owner)) for it in unworded for said in voice.definitions(it)}
    entries += [entry_for(key, said) for said, key in defined.items()]
    return _entries(voice, "table_rules", entries)


def ruling(voice: Voice, id: str) -> Data:
    """With the pieces that it is between, and their names."""
    key, it = f"rulings.{id}", voice.variant.rulings[id]
    text, names = voice.text(it.text, f"{key}.text"), [*map(voice.name, it.between)]
    return entry_for(key, text, tag="" if it.official else UNOFFICIAL, pieces=it.between, names=names)


def rulings_note(voice: Voice, rulings: Sequence[Data]) -> str:
    return voice.say("rulings_note", mark=UNOFFICIAL) if any(it["tag"] for it in rulings) else ""
