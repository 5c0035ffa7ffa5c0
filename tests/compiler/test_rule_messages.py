"""What a designer is told when a rule asks for more than the language has, or an example is wrong."""

import pytest

MEMORY = "memory: {n: 0, who: nobody, ok: no, coin: [heads, tails]}\n"


@pytest.mark.parametrize(
    ("step", "words"),
    [
        ("shield: accused", "`protect`"),
        ("steal: 2", "{give: 2, from: target, to: me}"),
        ("reveal: any(suspects)", "count(where("),
        ("reveal: all(thief).left", "where(all(thief), it.left …)"),
        ("set: {n: weather}", "table_rules"),
        ("set: {accused.loot: 2}", "`give`"),
        ("cause: night", "before_accusation"),
        ("cancel: mistake", "Only a rule that answers `mistake`"),
        ("reveal: it", "inside `where`"),
        ("{reveal: boss, secret: yes}", "`secret` does nothing here. It goes with"),
        ("{choose: n, from: suspects}", "Give the memory `nobody`"),
        ("{choose: n, from: 1}", "`from` and `to`"),
        ("{choose: who}", "from: suspects"),
        ("{choose: who, from: suspects, count: 2}", "Only a group"),
        ("{roll: n, sides: 1000}", "between 0 and 200"),
        ("{roll: coin, from: [heads, edge]}", "no answer `edge`"),
        ("{vote: ok, tie: 3}", "needs a yes or no"),
        ("{give: 1, from: box}", "needs `to`"),
        ("{give: loyal, from: box, to: stash}", "only diamonds"),
        ("{silence: boss, rule: cleaner.shots}", "`cleaner.shoots`"),
        ("{tell: boss, that: {x: bag}}", "tokens(bag)"),
        ("set: {boss.role: accused.role, accused.role: boss.role}", "use `swap`"),
    ],
)
def test_one_message_names_the_way(step, words, problems_of):
    (found,) = problems_of(f"{MEMORY}rules:\n  a:\n    when: accusation\n    do:\n      - {step}")
    assert words in found.summary and found.place.line == 9


@pytest.mark.parametrize(
    ("claim", "words"),
    [
        ("knows: {1: {role: thief}}", "believing in `role: detective`"),
        ("told: {1: {role: loyal}}", "tells seat 1 `role: agent`"),
        ("told: {2: {role: agent}}", "tells seat 2 no `role`"),
        ("told: {1: {}}", "does tell seat 1"),
        ("told: {7: {}}", "no seat 7"),
        ("must_not_know: {0: investigate 2}", "lets seat 0 tell `investigate 2`"),
        ("must_not_know: {0: investigate 3}", "has no move"),
    ],
)
def test_an_example_is_held_to_what_it_says_of_a_seat(claim, words, problems_of):
    moves = "[stash 0, take detective, take agent, take 3, take 2, investigate 2]"
    body = f"examples:\n  e:\n    players: 5\n    mix: detective, agent\n    moves: {moves}\n    {claim}"
    (found,) = problems_of(body, "detective")
    assert words in found.message and found.place.line == 9
