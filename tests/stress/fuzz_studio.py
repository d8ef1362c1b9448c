"""Damage the requests that the studio's page sends. fuzzing.py says how to run this.

Whatever a person can type or drop must be answered or refused in words. A request of the wrong shape, which
the page never sends, need only be answered within the caps.
"""

import json
from copy import deepcopy
from functools import partial
from pathlib import Path

from fuzzing import SCRAPS, damaged, fuzz

from cardprint.common.errors import InputError, Problem
from cardprint.studio.service import answer

SAVED = Path(__file__).resolve().parents[1] / "formats" / "2"
WRONG_SHAPES = [None, True, -1, 0, 10**9, 1e308, "", [], {}, [[]], {"": {}}]
NOT_TYPED = ("kind", "source", "rule", "link")  # The page takes these from earlier answers.

CAT = {"member": "Cat", "role": "the Pet", "fact": "Purrs.", "picture": "cat", "focus": "top", "zoom": "2"}
PETS = {
    "family": "Pets",
    "trade": "Vet",
    "colour": "red",
    "emblem": "dog",
    "members": [CAT, {"member": "Dog"}],
}
FARM = {"family": "Farm", "members": [{"member": "Cow", "prop": "bell"}, {"member": "Pig"}]}
LOOKS = {"size": "mini", "ink": "low", "back_colour": "teal", "title_on_backs": "yes"}
FAMILIES = {"kind": "families", "file": {"title": "Ours", "families": [PETS, FARM]}, "choices": LOOKS}
ROWS = [{"word": "Chat", "letter": "ch", "translation": "cat"}, {"word": "Chien", "translation": "dog"}]
WORDS = {"kind": "words", "file": {"language": "fr", "words": ROWS}, "choices": {"pairs": "translation"}}
GAME = {"name": "mine.yaml", "text": (SAVED / "games" / "top-card.yaml").read_text(encoding="utf-8")}
SETUP = {"game": "go-fish", "seed": 1, "players": 3, "people": 1}
PRINTING = {"paper": "letter", "backs": "fold", "box": True, "no_rules": True}
CALLS = [
    ("pack.check", {"pack": FAMILIES}),
    ("pack.check", {"pack": WORDS}),
    ("pack.draw", {"pack": FAMILIES, "rows": [], "back": True, "width": 60}),
    ("pack.frame", {"pack": FAMILIES, "row": 0, "member": 0}),
    ("pack.print", {"pack": FAMILIES, "choices": PRINTING}),
    ("pack.print", {"pack": WORDS, "choices": PRINTING}),
    ("pack.save", {"pack": FAMILIES, "choices": PRINTING}),
    ("pack.search", {"word": "boat", "theme": "", "language": "de"}),
    ("pack.art", {"names": ["rocket"], "width": 60}),
    ("printer.save", {"name": "school", "paper": "a4", "flip": "long", "offset": "1,2", "scale": "100,99"}),
    ("printer.test_sheet", {"name": "school", "paper": "a4"}),
    ("booklet.book", {"games": ["war"], "title": "Ours", "layout": "fold", "text_size": 14}),
    ("play.pack_tables", {"pack": FAMILIES, "games": ["pairs"]}),
    ("play.cards", {"game": "pairs", "pack": WORDS}),
    ("play.table", {"setup": SETUP | {"game": GAME}}),
    ("play.turn", {"setup": SETUP, "seat": 0, "log": [["move", 0, 0, []]], "touches": ["card:9:0"]}),
    ("rules.read", {"file": GAME}),
    ("rules.change_title", {"file": GAME, "title": "Ours"}),
    ("rules.change_link", {"file": GAME, "rule": "share_out", "link": "size", "words": "six"}),
]
DROPS = [
    ("pack.read", {"source": "studio-pack.zip", "kind": "alphabet", "language": "en"}, "studio-pack.zip"),
    ("pack.read", {"source": "pack-words.txt", "kind": "words", "language": "fr"}, "pack-words.txt"),
    ("booklet.read", {}, "studio-booklet.yaml"),
    ("rules.open", {}, "games/top-card.yaml"),
]


def places(tree):
    """Each dict or list, with a key of it."""
    for key in tree if isinstance(tree, dict) else range(len(tree)):
        yield tree, key
        if isinstance(tree[key], dict | list):
            yield from places(tree[key])


def ask(name, request, files):
    problems = json.loads(answer(name, json.dumps(request), files, lambda *step: None)[0]).get("problems")
    if problems:
        assert "a fault in cardprint" not in problems[0]["message"], problems[0]["message"]
        raise InputError(Problem(problems[0]["message"], hint="It was refused."))


def mistype(name, request, folder, random):
    request = deepcopy(request)
    texts = [
        (tree, key) for tree, key in places(request) if isinstance(tree[key], str) and key not in NOT_TYPED
    ]
    tree, key = random.choice(texts)
    retyped = damaged(tree[key].encode(), random).decode(errors="replace")
    tree[key] = random.choice([retyped, retyped, random.choice(SCRAPS), f"{tree[key]}\ud83d"])
    ask(name, request, {})


def misshape(name, request, folder, random):
    request = deepcopy(request)
    tree, key = random.choice(list(places(request)))
    tree[key] = random.choice(WRONG_SHAPES)
    assert json.loads(answer(name, json.dumps(request), {}, lambda *step: None)[0])


def drop(name, request, file, folder, random):
    ask(name, request, {Path(file).name: damaged((SAVED / file).read_bytes(), random)})


if __name__ == "__main__":
    cases = [
        (name, partial(damage, name, request)) for name, request in CALLS for damage in (mistype, misshape)
    ]
    fuzz([*cases, *((each[0], partial(drop, *each)) for each in DROPS)])
