"""Mistakes planted in games that are not shipped, and true sentences that only look like them."""

import pytest

from cardprint.common.errors import InputError
from cardprint.language.catalogue import find_rulebook
from edited_games import RELEASED, edited
from planted import changed, findings

SELL = "You may put a card on the market that"
SELL_BRIEF = "You may put a card of the same [suit or rank](traits) on the market, and call “Sold!”"
BUY = "    may: {}\n    when: pack\n"
BUY_BRIEF = "Or take [1](count) card from the stock."
BUY_LAST = (
    ("Or you may take", "But [if you cannot](otherwise), take"),
    ("Or take", "But [if not](otherwise), take"),
    (BUY, "    otherwise: {}\n    when: pack\n"),
)
TIME_UP = (
    (
        "    do: deal(1, stack[player], heap)\n",
        "    keep: {flips: 0}\n    do: |\n      deal(1, stack[player], heap)\n      flips += 1\n",
    ),
    ("[When the stacks are gone](done),", "After [thirty](limit) flips,"),
    ("    as_soon_as:\n      done: not any(stack)\n", "    as_soon_as: flips == limit\n"),
)
NEVER_RUNS = (
    "  - id: cover_example\n",
    "  - id: swept\n    say: '[If the row is empty](bare), you lose.'\n    as_soon_as: {bare: not any(row)}\n    do: lose()\n"
    "  - id: swept_example\n    say: It is all over.\n    example: {given: shuffle(pack), until: swept, expect: EXPECT, show: [[pack]], printed: no}\n"
    "  - id: cover_example\n",
)


MISTAKES = {
    "forced may": ("market", BUY_LAST, "wording", "'buy' is not allowed"),
    "may held by can": ("market", [("Or you may take", "But [if you cannot](last), take"), ("Or take", "But [if not](last), take"), (BUY, "    may: {}\n    when: {some: pack, last: not can(sell)}\n")], "wording", "'buy' is not allowed"),
    "dodged must": ("market", [("You may put", "You must put"), ("Or you may take", "You may take")], "wording", "can choose 'buy'"),
    "card says must": ("market", [(SELL_BRIEF, SELL_BRIEF.replace("may", "must"))], "wording", "the booklet says 'may', but the rule card says 'You must'"),
    "card says may": ("market", [(SELL, SELL.replace("may", "must"))], "wording", "the rule card says 'may', but the booklet says 'You must'"),
    "dropped call": ("market", [(", and call “Sold!”", ".")], "card-wording", "“Sold!”"),
    "no stock": ("market", [(" The rest are the stock.", "")], "card-wording", "'stock'"),
    "own zone": ("market", [("brief: Turn over [1](count) card to start the market.", "brief: Turn over [1](count) card.")], "card-wording", "'market'"),
    "jargon on the card": ("market", [(BUY_BRIEF, "Or take [1](count) card from the talon.")], "card-wording", "'talon'"),
    "no verb": ("market", [("Deal [5](size) cards each.", "[5](size) cards each.")], "card-wording", "a verb is missing"),
    "unfinished sentence": ("market", [(BUY_BRIEF, "Or take [1](count) card from the stock, and")], "card-wording", "nothing on the card finishes it"),
    "one mark short": ("market", [('if can(sell, card=c)]"', 'if can(sell, card=c)][:1]"')], "picture", "is just as legal"),
    "wrong marks": ("market", [('if can(sell, card=c)]"', 'if not can(sell, card=c)]"')], "picture", "which no legal move uses"),
    "wrong mark in an example": ("market", [("mark: good", "mark: '\"2C\"'")], "picture", "which no legal move uses"),
    "empty picture": ("market", [('show: [[market, "hand[player]"]]', "show: [[discards]]")], "picture", "only empty places"),
    "joker": ("market", [("Call out “Sold!”", "Call out “Sold!” A joker goes on anything.")], "pack-wording", "the pack has none"),
    "two packs": ("market", [("say: Shuffle, and", "say: Shuffle [two]() packs together, and")], "pack-wording", "one pack of 52"),
    "small pack": ("market", [("say: Shuffle, and", "say: Shuffle the [40]()-card pack, and")], "pack-wording", "the pack has 52"),
    "pack has too few": ("market", [("Call out “Sold!”", "Call out “Sold!” The pack has [48]() cards.")], "pack-wording", "the pack has 52"),
    "six jacks": ("slapjack", [("keeps it.", "keeps it. Watch for all [six]() [jacks]().")], "pack-wording", "the pack has 4"),
    "idle variant": ("market", [("[eight](size)", "[five](size)"), ("[8](size)", "[5](size)")], "same-variant", "exactly as Market Day"),
    "hidden count": ("slapjack", TIME_UP, "untracked", "a count of 30"),
    "lots for a cut": ("slapjack", [("The first to slap the heap keeps it.", "Each take a card, and the best card keeps the heap.")], "untracked", "without any card"),
    "no slap": ("slapjack", [("[twelve](size)", "[four](size)")], "dull", "this never happens"),
    "no move": ("tens", [("[thirteen](size)", "[four](size)")], "dull", "nobody has any move"),
    "over at once": ("market", [("[five](size)", "[one](size)"), ("[5](size)", "[1](size)")], "dull", "over almost at once"),
    "example with too tall a stack": ("slapjack", [("end:\n", "end:\n  - id: last\n    say: You flip a card.\n    example: {given: 'deal(14, pack, stack)', from: flipping, until: flip, expect: heap, show: [[stack]]}\n")], "unlikely-example", "held at most 12"),
    "example under deal": ("tens", [("play:\n", "  - id: early\n    say: Cover the [K♣](shown).\n    example: {given: 'put(shown, row[0])', until: picture_card, expect: 'row[0] == [shown]', show: [[row]]}\nplay:\n")], "false-example", "'lay_out', which shuffles"),
    "wrong share": ("slapjack", [("[face down](face).", "[face down](face). That uses [forty](used) cards."), ("deal(size, pack, stack)\n", "deal(size, pack, stack)\n    so: len(cards(stack)) == used\n")], "false-claim", "play gave 36, against 40"),
    "expect yes": ("tens", [(NEVER_RUNS[0], NEVER_RUNS[1].replace("EXPECT", "yes"))], "never-takes-effect", "never took effect"),
}  # fmt: skip

TRUE_SENTENCES = {
    "market": ("market", []),
    "slapjack": ("slapjack", []),
    "tens": ("tens", []),
    "must is stated": ("market", [*BUY_LAST, ("panel:", "accept: {never-takes-effect: Forced selling leaves little to advise.}\npanel:"), ("Call out “Sold!”", "Call out “Sold!” [You must sell if you can](may)."), ("call “Sold!”", "call “Sold!” [You must if you can](may).")]),
    "must of what follows": ("market", [("Call out “Sold!”", "You must call out “Sold!”")]),
    "must of a card": ("market", [(SELL, "A card that can be sold must go on the market. It is a card that"), (SELL_BRIEF, "Put a card of the same [suit or rank](traits) on the market, and call “Sold!”")]),
    "sample words": ("market", [("Or you may take [one](count) card from the stock.", "Or you may take [one](count) card from the stock. You might say “Too dear!”")]),
    "cards in an evening": ("market", [("Call out “Sold!”", "Call out “Sold!” You will see [100]() cards in an evening. Jokers stay in the box.")]),
    "short order": ("market", [("call “Sold!”", "call “Sold!” Then pass."), ("The rest are the stock", "Use the rest for the stock")]),
    "jokers put away": ("market", [("say: Shuffle, and", "say: Take out the jokers. Shuffle, and")]),
    "cards somewhere else": ("slapjack", [("end:\n", "end:\n  - id: last\n    say: You flip your last card, and the game ends.\n    example: {given: 'deal(1, pack, stack[player])', from: flipping, until: count_up, expect: won, show: [[stack]]}\n")]),
    "count said aloud": ("slapjack", [*TIME_UP, ("in the middle.", "in the middle, and count the flips aloud.")]),
    "count tracked": ("slapjack", [*TIME_UP, ("in the middle.", "in the middle, and drop a bean in a cup."), ("  - id: count_up\n", "  - id: count_up\n    tracked_by: flip\n")]),
    "a real expectation": ("tens", [(NEVER_RUNS[0], NEVER_RUNS[1].replace("EXPECT", "not won"))]),
}  # fmt: skip


@pytest.mark.parametrize("name", MISTAKES)
def test_a_planted_mistake_is_found(tmp_path, name):
    game, changes, kind, words = MISTAKES[name]
    found = [(each.kind, each.message) for each in findings(changed(tmp_path, game, *changes))]
    assert any(each == kind and words in message for each, message in found), found


@pytest.mark.parametrize("name", TRUE_SENTENCES)
def test_a_true_sentence_raises_no_alarm(tmp_path, name):
    game, changes = TRUE_SENTENCES[name]
    assert [(each.kind, each.message) for each in findings(changed(tmp_path, game, *changes), 20)] == []


def test_an_error_that_arises_only_in_a_variant_names_it(tmp_path):
    book = changed(tmp_path, "market", ("[eight](size)", "[eight](number)"))
    with pytest.raises(InputError, match="in the variant 'big'"):
        book.game("big")


def test_an_error_in_the_game_is_not_laid_at_its_variants_door(tmp_path):
    book = changed(tmp_path, "market", ("put(card, market)", "put(card, markt)"))
    with pytest.raises(InputError) as error:
        book.game("big")
    assert "variant" not in str(error.value).replace(str(tmp_path), "")


@pytest.mark.slow
def test_a_jam_cannot_be_accepted(tmp_path):
    text = (RELEASED / "my-ship-sails.yaml").read_text("utf-8")
    path = tmp_path / "ship.yaml"
    path.write_text(
        text.partition("variants:")[0].replace("accept:\n", "accept:\n  needs-tip: Never mind.\n"), "utf-8"
    )
    assert {"needs-tip", "accept"} <= {each.kind for each in findings(find_rulebook(str(path)), 2)}


@pytest.mark.slow
def test_a_tip_is_not_blamed_for_a_card_that_no_rule_turns_up(tmp_path):
    found = findings(edited(tmp_path, "patience", without=["uncover"]), 6)
    assert [(each.kind, each.rule) for each in found if each.severity == "error"] == [("hidden", "found")]


@pytest.mark.slow
def test_only_rules_of_play_are_named_as_busy(tmp_path):
    book = changed(
        tmp_path,
        "market",
        ("    do: put(card, market)\n", "    do: count(sales)\n"),
        ("    when: pack\n", ""),
    )
    [message] = [each.message for each in findings(book, 2) if each.kind == "never-finished"]
    assert "'sell'" in message
    assert "sell_first" not in message
