"""Small random damage to data and to text, for property tests and for fuzzing."""

import copy
import re

ODD_VALUES = [
    *(None, True, False, 0, -1, 1, 2, 41, 10**9, 1.5, "", " ", "x", "no", "+1", "é\n"),
    *("me", "nobody", "everyone", "me.right in winners", "all(agent)"),
    *("loyal", "joker", "diamond", "thief", "reveal", "settled", "eliminated"),
    *([], [[]], ["loyal"], [1], [None], ["me"], ["and"], ["role", None]),
    *({}, {"x": None}, {"loyal": 1}, {"en": "x"}),
]
ODD_TEXT = [
    *":-,#{}[]()'\"&*!|>%@`\\\t\n .=+0",
    "\u00a0",
    "“",
    "é",
    "🂡",
    "\0",
    "---\n",
    "null",
    " not ",
    "99999999999",
]


def slots(data):
    """Every container with each of its keys."""
    keys = data if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ()
    for key in list(keys):
        yield data, key
        yield from slots(data[key])


def mutated(data, random):
    """`data`, changed in place in one spot."""
    if not (found := list(slots(data))):
        return data
    (container, key), (other, other_key) = random.choice(found), random.choice(found)
    kind = random.randrange(5)
    if kind == 0:
        del container[key]
    elif kind == 1 and isinstance(container, dict):
        container[random.choice([f"{key}x", str(other_key)])] = container.pop(key)
    elif kind == 2:
        container[key] = copy.deepcopy(random.choice(ODD_VALUES))
    else:  # a value of the same kind gets past the schema, to the checks behind it
        alike = [each[at] for each, at in found if type(each[at]) is type(container[key])]
        container[key] = copy.deepcopy(random.choice(alike) if kind == 3 else other[other_key])
    return data


def garbled(text, random):
    """`text` with a word or sign dropped, doubled, swapped or put in."""
    tokens = re.findall(r"\w+|\s+|.", text) or [""]
    at = random.randrange(len(tokens))
    tokens[at] = random.choice(
        [
            "",
            tokens[at] * 2,
            random.choice(tokens),
            random.choice(tokens),
            tokens[at] + random.choice(ODD_TEXT),
        ]
    )
    return "".join(tokens)
