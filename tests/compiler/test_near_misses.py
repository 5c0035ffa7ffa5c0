import pytest


@pytest.mark.parametrize(
    ("body", "meant"),
    [
        ("roles: {diamondlover: {text: x}}", "diamond_lover"),
        ("roles: {theif: {text: x}}", "thief"),
        ("roles: {drivers: {name: Wheelman}}", "driver"),
        ("roles: {crooked_lawyer: {text: x}}", "lawyer"),
        ("items: {fake: {worth: 1}}", "fake_diamond"),
        ("endings: {thieves_wins: {text: x}}", "thieves_win"),
        ("teams: {urchin: {name: Kids}}", "urchins"),
        ("events: {jokerpaid: [reveal: boss]}", "joker_paid"),
        ("order_of_play: {mistake: {name: Slips, text: x}}", "mistakes"),
        ("rulings: {fouls: {text: x}}", "foul"),
        ("mixes: {chart9b: {players: 5, mix: {loyal: 1, agent: 1}}}", "chart_9b"),
        ("roles: {cleaner: {rules: {shoot: {when: mistake, do: [reveal: me]}}}}", "shoots"),
    ],
)
def test_an_id_that_is_nearly_an_inherited_one(problems_of, body, meant):
    (found,) = [found for found in problems_of(body, "revolucion") if found.code == "similar-id"]
    assert found.severity == "warning" and f"Did you mean `{meant}`?" in found.fix


@pytest.mark.parametrize(
    "body",
    [
        "roles: {diver: {replaces: loyal}}",
        "roles: {diver: {name: Diver}}",
        "mixes: {chart_9e: {players: 5, mix: {loyal: 1, agent: 1}}}",
        "events: {shout: [], joker_paid: [cause: shout]}",
        "rulings: {foul: null, fouls: {text: x}}",
    ],
)
def test_one_that_is_new_on_purpose(problems_of, body):
    assert "similar-id" not in [found.code for found in problems_of(body, "revolucion")]
