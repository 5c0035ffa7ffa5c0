"""Whether a variant is a whole game that the engine can start."""

from __future__ import annotations

from collections.abc import Iterator
from math import prod

from mafiacfg.base import limits
from mafiacfg.base.diagnostics import Finding, KeyPath, Spot
from mafiacfg.base.text import counted, joined
from mafiacfg.model.variant import DIAMOND, USUAL_PATH, Variant


def within_limits(variant: Variant) -> Iterator[Finding]:
    """A variant stays within the stated limits."""
    takes = prod(variant.box.get(id, 0) + 1 for id in variant.items)
    for section, what, count, most in (
        ("roles", "roles and items", len(variant.roles) + len(variant.items), limits.PIECES),
        ("deck", "cards", len(variant.deck), limits.PIECES),
        ("rules", "rules and events", len(variant.rules) + len(variant.events), limits.RULES),
        ("legality", "conditions", len(variant.legality) + len(variant.advised_jokers), limits.RULES),
        ("items", "ways to combine the box's items in one take", takes, limits.ITEM_COMBINATIONS),
    ):
        if count > most:
            yield too_many(section, what, most)


def too_many(section: str, what: str, most: int) -> Finding:
    spots = tuple(Spot((key,), on_key=True) for key in (section, "roles", "items"))
    return Finding("over-limit", f"There are more than {most:,} {what}.", spots)


def whole_game(variant: Variant) -> Iterator[Finding]:
    """What is not a fragment has all that a game needs."""
    has_table, has_diamonds = variant.players or variant.deck, variant.box.get(DIAMOND)
    needs = {
        "a `table` or a `deck`": has_table,
        "diamonds in its `box`": has_diamonds,
        "the roles of the `theft`": variant.theft.boss_role and variant.theft.loot_role,
        "`endings`": variant.endings,
    }
    lacks = [what for what, present in needs.items() if not present]
    if variant.fragment or not lacks:
        return
    spots = [Spot(("id",))]
    fix = "Build on a game with `extends: classic`, or mark a part of one with `fragment: true`."
    if len(lacks) == 1 and not has_table:
        spots.insert(0, Spot(("table",), on_key=True))
    elif len(lacks) == 1 and not has_diamonds:
        spots.insert(0, Spot(("box", DIAMOND)))
        fix = "" if variant.players else fix
    yield Finding("not-a-game", f"This is not a whole game: it lacks {joined(lacks)}.", tuple(spots), fix)


def playable_deck(variant: Variant) -> Iterator[Finding]:
    """A deck has one card for the boss and enough for everyone else."""
    if not variant.deck or variant.fragment:
        return
    deck, boss = Spot(("deck",), on_key=True), variant.theft.boss_role
    boss_cards = [card for card, role in variant.deck.items() if role == boss]
    if boss and len(boss_cards) != 1 and all(role in variant.roles for role in variant.deck.values()):
        message = f"The deck needs exactly one card for `{boss}`; it has {len(boss_cards)}."
        yield Finding("bad-deck", message, (*(Spot(("deck", card)) for card in boss_cards[1:]), deck))
    if len({card.lower() for card in variant.deck}) < len(variant.deck):
        yield Finding("bad-deck", "Two cards differ only in upper and lower case.", (deck,))
    most = len(variant.deck) - variant.theft.spare_card
    if not variant.players or variant.players[-1] > most:
        spare = ", since one must be spare" if variant.theft.spare_card else ""
        message = f"{counted(len(variant.deck), 'card')} can serve {most} players at most{spare}."
        fix = f"Say how many can play, such as `players: {{min: {min(5, most)}, max: {most}}}`."
        yield Finding("bad-deck", message, (Spot(("players", "max")), deck), fix)


def role_for_empty_hands(variant: Variant) -> Iterator[Finding]:
    """If a player can end up with nothing of worth, the theft says what he then is."""
    theft = variant.theft
    worthless = [id for id, item in variant.items.items() if not item.worth and variant.box.get(id)]
    can_be_empty = theft.may_take_nothing or theft.skip_if or worthless
    if variant.table and theft.boss_role and not theft.empty_role and can_be_empty:
        message = "A player can take nothing of worth, but the theft has no `empty_role` for him."
        spots = (Spot(("theft", "empty_role")), Spot(("theft", "may_take_nothing")))
        yield Finding("missing-key", message, spots)


def sound_path(variant: Variant) -> Iterator[Finding]:
    """The keys of the box's path, and those of the tokens in it, go together."""
    return (Finding("bad-theft", message, (Spot(path),), fix) for path, message, fix in _misfits(variant))


def _misfits(variant: Variant) -> Iterator[tuple[KeyPath, str, str]]:
    theft, roles = variant.theft, variant.roles
    if isinstance(theft.laps, int) and not 1 <= theft.laps <= limits.LAPS:
        yield ("theft", "laps"), f"The box goes round 1 to {limits.LAPS} times.", "Write, say, `laps: 2`."
    for key in ("may_add", "may_swap", "may_put_back") if theft.laps == 1 else ():
        if getattr(theft, key) != USUAL_PATH[key]:
            yield ("theft", key), f"`{key}` is for later laps, and there is only one.", "Add `laps: 2`."
    if theft.skip_if is True:
        fix = "Say whom it skips, as in `skip_if: me.seat == 2`."
        yield ("theft", "skip_if"), "The box would skip everybody.", fix
    fills_bag = theft.bag or any(it.moved and it.moved.target == ("bag",) for it in variant.every_effect())
    if theft.may_take_from_bag and not (fills_bag or variant.deck):
        yield ("theft", "may_take_from_bag"), "No token ever lies in the bag.", "Add `bag: yes`."
    for id, role in roles.items():
        if role.aside and (variant.deck or id in theft.tokenless_roles):
            fix = f"To change a role, write `set: {{me.role: {id}}}`."
            yield ("roles", id, "aside"), f"`{id}` has no token, so none can be spare.", fix
        if (look := role.in_box_as or "") not in roles:
            continue
        path = ("roles", id, "in_box_as")
        if lacking := [it for it in (id, look) if it not in variant.box and it not in variant.spares]:
            fix = "Only a token can pass for a token."
            yield path, f"`{lacking[0]}` has no token to lie in the box.", fix
        elif roles[look].in_box_as:
            yield path, f"`{look}` does not look like itself.", "Name a role that has no `in_box_as`."
        elif role.take_if is not True or role.diamonds_with_token:
            message = f"Nobody can tell this token from `{look}`, so it is taken on the same terms."
            yield path, message, f"Take out the `take_if` and `diamonds_with_token` of `{id}`."
