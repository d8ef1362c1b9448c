"""Real packs, from their source to the cut card."""

from collections import Counter
from dataclasses import replace
from functools import partial
from math import dist

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from cardprint.documents.pack_cards.deck import pack_deck
from cardprint.packs.model import PAIRS
from cardprint.press.options import MM, Flip, Paper, Printer
from cardprint.press.theme import load_theme
from pack_samples import pack_from
from press.simulator import (
    BACK,
    FRONT,
    SIZES,
    assert_back_to_back,
    letters,
    printed,
    probe_deck,
    read_pages,
    turned_over,
)

NAMES = st.lists(
    st.text("abdgkmwéñßжю", min_size=2, max_size=9).map("N{}".format), min_size=12, max_size=12, unique=True
)


def source(names, groups, members):
    if members:
        rows = [f"Family {n // members},{name},none" for n, name in enumerate(names[: groups * members])]
        return "\n".join(["family,member,picture", *rows])
    return "\n".join(
        [
            "word,picture",
            *(f"{letter}{name},none" for letter, name in zip("AЖé", names[:groups], strict=False)),
        ]
    )


def on_a_probe(probe, side, surface):
    """The probe's rectangle shows where the card lies."""
    probe(surface)
    surface.canvas.setFillGray(0)
    side(surface)


@settings(max_examples=10, phases=[Phase.generate])  # Shrinking a failure would take minutes.
@given(
    st.builds(source, NAMES, st.integers(1, 3), st.sampled_from([0, 0, 2, 3, 4])),
    st.sampled_from(PAIRS["alphabet"]),
    st.builds(Printer, st.sampled_from(Paper), st.sampled_from(Flip)),
    SIZES,
)
def test_each_card_has_its_own_words_inside_its_cuts_and_its_back_behind_it(
    tmp_path_factory, text, pairs, printer, size
):
    folder = tmp_path_factory.mktemp("pack")
    pack = pack_from(folder, "pack.csv", text, pairs=pairs if text.startswith("word") else None)
    deck, _ = pack_deck(pack, size, load_theme())
    probed = [
        replace(probe, front=partial(on_a_probe, probe.front, card.front))
        for probe, card in zip(probe_deck(pack.size).cards, deck.cards, strict=True)
    ]
    (file,) = printed(folder, replace(deck, cards=probed), printer=printer, size=size)
    pages, characters = read_pages(file), letters(file)
    for number, card in enumerate(card for group in pack.groups for card in group.cards):
        (at,) = [at for at, page in enumerate(pages) if page.card(FRONT, number)]
        front, behind = pages[at].card(FRONT, number), pages[at + 1]
        assert (dist(*front[:2]), dist(*front[1:3])) == pytest.approx([side / MM for side in size], abs=0.01)
        assert all(5 <= x <= behind.width - 5 and 5 <= y <= behind.height - 5 for x, y in front)
        assert_back_to_back(front, turned_over(behind, behind.card(BACK, number), printer.flip))
        (left, right), (bottom, top) = ((min(each) * MM, max(each) * MM) for each in zip(*front, strict=True))
        inside = Counter(
            each.text
            for each in characters[at]
            if left < each.box[0] and bottom < each.box[1] and each.box[2] < right and each.box[3] < top
        )
        assert not Counter(card.name) - inside
