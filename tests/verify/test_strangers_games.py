"""Games written from the manual alone, in another style than ours, and the slips that their writer might make."""

import pytest

from planted import changed, findings

CAP = "when: compare(cap, total + pips(card), brink)"
FRESH = "    when:\n      fresh: card != taken\n"
MORE = "      more: len(cards(hand)) + len(pack) > 0\n"
EXCEPT = [
    (", [except with the very last card of the game](~more)", ""),
    (", [except on the last card](~more)", ""),
]
AGAIN = "      again: passes < times\n"
REDEAL_BRIEF = "you may turn the waste over, [twice](times)."
TRAIL = "    may:\n      card: hand[player]\n    when:\n      no_bite: not haul(card)\n"
OPENING = "(clean(card.suit != bad) or forced(all(c.suit == bad for c in hand[player])))"
BEFORE_END = "end:\n  - id: result"


def new_rule(text):
    return [(BEFORE_END, f"  - {{id: extra, {text}}}\n{BEFORE_END}")]


MISTAKES = {
    # Conditions in the mechanics alone.
    "under 31": ("brink", [(CAP, "when: total + pips(card) < brink")], "unused-link", "'cap'"),
    "a limit lost": ("brink", [(f"    {CAP}\n", "")], "unused-link", "'cap'"),
    "a further limit": ("brink", [(CAP, f"{CAP} and total + pips(card) != brink - 1")], "untied", "!= brink - 1"),
    "a limit turned round": ("brink", [(CAP, CAP.replace("compare", "not compare"))], "opposite", "not compare"),
    "a bonus for anything but 31": ("brink", [("total == add.brink", "total != add.brink")], "opposite", "!="),
    "a bonus for 31 or under": ("brink", [("total == add.brink", "total <= add.brink")], "opposite", "<="),
    "no bonus once the stock has gone": ("brink", [("total == add.brink", "total == add.brink and pack")], "untied", "names both"),
    "the dealer is let off": ("brink", [("      score(fine, penalty[player])\n", "      if player != dealer:\n        score(fine, penalty[player])\n")], "untied", "player != dealer"),
    "everybody out, not anybody": ("brink", [("any(not hand[p] for p in players)", "all(not hand[p] for p in players)")], "opposite", "is about everybody"),
    "the card just taken may go": ("triplets", [(FRESH, "")], "untied", "no condition goes with"),
    "the card just taken may go, unmarked": ("triplets", [(FRESH, ""), ("[You may not discard the card that you have just taken from it](fresh)", "You may not discard the card that you have just taken from it"), ("[but not a card just taken from the waste](fresh)", "but not a card just taken from the waste")], "untied", "limits this rule"),
    "the card is never noted": ("triplets", [("      taken = waste.top\n", "")], "never-takes-effect", "no rule ever sets"),
    "any set": ("triplets", [('"[laid[player]]"', "laid")], "wording", "may be anybody's"),
    "sets of anything": ("triplets", [("alike(trait, group) and ", "")], "unused-link", "'trait'"),
    "the waste is frozen early": ("triplets", [("    when: waste\n", "    when: waste and laid[player]\n")], "untied", "laid[player]"),
    "a sweep except on the last card": ("nets", EXCEPT, "untied", "no words state"),
    "a sweep except on the last card, unnamed": ("nets", [*EXCEPT, (MORE, ""), ("cleared: not sea", "cleared: not sea and any(hand)")], "untied", "names both"),
    "a sweep with no exception": ("nets", [(MORE, "")], "untied", "no condition goes with"),
    "jacks cannot be caught": ("nets", [("if alike(trait, fish, card)]", "if alike(trait, fish, card) and fish.rank != lucky.rank]")], "untied", "fish.rank"),
    "any catch is lucky": ("nets", [("    when: card.rank == rank\n", "")], "unused-link", "'rank'"),
    "catching a jack counts twice": ("nets", [("when: card.rank == rank", "when: card.rank == rank or any(c.rank == rank for c in sea)")], "untied", "has other uses"),
    "redeals without end": ("carpet", [(AGAIN, "")], "unused-link", "'times'"),
    "a redeal too many": ("carpet", [("passes < times", "passes <= times")], "mismatch", "allows 3"),
    "redeals turned round": ("carpet", [("passes < times", "passes >= times")], "opposite", "wrong way round"),
    "redeals are not counted": ("carpet", [("      passes += 1\n", "")], "never-takes-effect", "no rule ever sets"),
    "holes only after the stock": ("carpet", [("    when: waste\n", "    when: waste and not pack\n")], "untied", "not pack"),
    "any place is a hole": ("carpet", [('"[p for p in carpet if hole(not p)]"', "carpet")], "untied", "no condition goes with"),
    "no way out of hearts": ("ducks", [(OPENING, "clean(card.suit != bad)")], "untied", "no condition goes with"),
    "and for or": ("ducks", [("bad) or forced", "bad) and forced")], "gap", "'led'"),
    "a goal turned round": ("ducks", [("max(points) >= goal", "max(points) < goal")], "opposite", "wrong way round"),
    "past the goal": ("ducks", [("max(points) >= goal", "max(points) > goal")], "mismatch", "'reached'"),
    "all but hearts score": ("ducks", [("c.suit == open.bad]", "c.suit != open.bad]")], "untied", "c.suit != open.bad"),
    "the highest of any suit": ("ducks", [(" if table[p].top.suit == led.suit}", "}")], "gap", "tied"),
    # Conditions in the words alone.
    "a condition only in words": ("carpet", [("with the top card of the waste.", "with the top card of the waste, once the stock has gone.")], "untied", "once the stock"),
    "apart from, only in words": ("nets", [("every card in the sea of the same", "every card in the sea, apart from picture cards, of the same")], "untied", "apart from"),
    "an afterthought inside a phrase": ("nets", [("[if there are any](bite)", "[if there are any, but only if you have another card](bite)")], "wording", "further condition"),
    "a second clause": ("nets", [("[Whenever both hands are empty](spent),", "[Whenever both hands are empty](spent) and the sea is dry,")], "untied", "and the sea is dry"),
    "may not, over a may": ("carpet", [("You may fill", "You may not fill")], "untied", "not fill"),
    "if for unless": ("nets", [("[unless it could", "[if it could")], "opposite", "if it could"),
    "a must with no mechanics": ("brink", new_rule("say: Your opponent must take those points."), "no-mechanics", "no mechanics"),
    "an order with no mechanics": ("nets", new_rule("say: The last player to catch takes what is in the sea."), "no-mechanics", "no mechanics"),
    "an order tacked on": ("brink", [("the total starts again.", "the total starts again. Your opponent must take a card from you.")], "wording", "no other player"),
    "a joker wins": ("brink", [("announce the running total.", "announce the running total. Whoever plays a joker wins.")], "pack-wording", "joker"),
    "104 cards": ("carpet", [("Shuffle, then", "Shuffle all [104]() cards, then")], "pack-wording", "104"),
    # The card.
    "the card says only once": ("carpet", [("You can do this [twice](times).", "You can do this as often as you like."), (AGAIN, ""), ("[twice](times)", "only once")], "card", "as often as"),
    "the card drops a condition": ("carpet", [("[When the stock is gone](empty), you may turn the waste over", "You may turn the waste over")], "card", "leaves out"),
    "the card drops an exception": ("nets", EXCEPT[1:], "card", "leaves out"),
    "the card turns a condition round": ("nets", [("that cannot catch", "that can catch")], "opposite", "can catch"),
    "the card changes a comparison": ("triplets", [("[if you keep [at least]", "[if you keep [more than]")], "card", "more than"),
    "the card drops a call": ("brink", [("    otherwise: {}\n", "    brief: '[If nothing fits](otherwise), take [1](fine) point, and start again.'\n    otherwise: {}\n")], "card-wording", "Over!"),
    "the card never makes a stock": ("nets", [("The rest are the stock.\n", "The rest are the stock.\n    brief: Lay [4](shown) cards [face up](face) to make the sea, and deal [4](size) each.\n")], "card-wording", "'stock'"),
    "the card never explains a trick": ("ducks", [("  - use: about_tricks\n", "")], "card-wording", "'trick'"),
    "the card drops your own": ("triplets", [("to [your own](pile) sets, but", "to sets, but")], "card", "your own"),
    # May and must.
    "a may that is forced": ("nets", [(TRAIL, "    otherwise:\n      card: hand[player]\n"), ("[unless it could catch something](no_bite)", "[if you cannot catch](otherwise)"), ("Or drop [a card that cannot catch](no_bite)", "Or, [if you cannot](otherwise), drop a card")], "wording", "is not allowed"),
    "may, over a must": ("brink", [("you must play a card", "you may play a card")], "wording", "no choice"),
    "must, over a may": ("carpet", [("You may fill", "You must fill")], "wording", "can choose"),
    # Play that cannot be followed, or is dull.
    "an end that needs a tip": ("triplets", [("end:\n", "tips:\n  - {id: fresh_cards, say: Draw from the stock., prefer: {from_stock: 1}}\n  - {id: sure_cards, say: Take the card that you can see., prefer: {from_waste: 1}}\nend:\n")], "needs-tip", "jam"),
    "a count that nobody keeps": ("triplets", [("[Once the stock is exhausted](dry)", "After [thirty](limit) turns"), ("      dry: not pack\n", "      time: turns == limit\n"), ("    do: go(drawing)\n", "    keep: {turns: 0}\n    do: |\n      turns += 1\n      go(drawing)\n")], "untracked", "count of 30"),
    "a repeat that nobody sees": ("triplets", new_rule("say: '[If the same position repeats](~circling), it is a draw.', as_soon_as: circling, do: draw()"), "untracked", "repeat"),
    "no move in many deals": ("carpet", [("[sixteen](size)", "[four](size)"), ("    when: pack\n", "    when: {some: pack, begun: any(homes)}\n"), ("to make a waste pile.", "to make a waste pile, [after starting a foundation](begun).")], "dull", "any move"),
    "over at once": ("brink", [("[six](size)", "[one](size)"), ("    when: len(pack) > 0\n    do: deal(n, pack, hand[player])", "    when: len(pack) > 0\n    do: deal(n, pack, discards)")], "never-takes-effect", "never took effect"),
    "a tip that does more": ("brink", [("way * pips(card)", "way * pips(card) + len(ranks) * (total + pips(card) == add.brink)")], "untied", "also goes by"),
    "a tip with a hidden choice": ("brink", [("way * pips(card)", "len(ranks) if total + pips(card) == add.brink else way * pips(card)")], "untied", "also goes by"),
    "a tip about a further move": ("carpet", [("prefer: {mend: 1}", "prefer: {mend: 1, redeal: len(waste)}")], "untied", "len(waste)"),
    # Examples and pictures.
    "an example that cannot arise": ("nets", [("put(yours, hand[player])", "put([yours] + '3C 4C 5C 6C 7C 8C 3D 4D 5D', hand[player])")], "unlikely-example", "10 cards"),
    "a mark on the wrong card": ("nets", [("Your [9♣](yours) catches", "Your [9♣](yours) can catch"), ("      show: [[sea,", "      mark: rest\n      show: [[sea,")], "picture", "no legal move"),
    "a picture of nothing": ("brink", [("      total = 0\n", "      total = 0\n    picture: {draw: position, show: [[heap]], caption: Over!}\n")], "picture", "empty places"),
    # Format 1.
    "format 1: more than, for at least": ("tommy", [(">= goal", "> goal")], "wording", "at least"),
    "format 1: may not, over a may": ("tommy", [("You may put the card that you hold on any heap. Cards may not move from heap to heap.", "You may not put the card that you hold on a heap.")], "wording", "offer a move"),
    "format 1: a hidden second condition": ("tommy", [("You win when at least [eight](goal) cards are on the foundations.", "Getting [eight](goal) cards home wins."), (">= goal", ">= goal and not held and not pack")], "wording", "no words say so"),
    "format 1: a joker": ("rockaway", [("goes on anything.", "goes on anything, and so does a joker.")], "pack-wording", "joker"),
    "format 1: a dropped call": ("rockaway", [("brief: If you can’t, say “Rockaway!” and draw", "brief: If you can’t, draw")], "card-wording", "Rockaway!"),
    "format 1: may, over a must": ("rockaway", [("If you can, you must cover", "You may cover")], "wording", "no choice"),
    "format 1: a must with no mechanics": ("rockaway", new_rule("say: The next player must pick up those cards."), "wording", "no mechanics"),
    "format 1: the card adds a limit": ("rockaway", [("and draw [2](n).", "and draw [2](n), but only once a game.")], "wording", "only once"),
}  # fmt: skip


def messages(folder, game, changes):
    return [(each.kind, each.message) for each in findings(changed(folder, game, *changes), 20)]


@pytest.mark.parametrize("game", sorted({game for game, *_ in MISTAKES.values()}))
def test_the_right_version_is_left_in_peace(tmp_path, game):
    assert messages(tmp_path, game, []) == []


@pytest.mark.slow
@pytest.mark.parametrize("name", MISTAKES)
def test_a_slip_is_found(tmp_path, name):
    game, changes, kind, words = MISTAKES[name]
    found = messages(tmp_path, game, changes)
    assert any(each == kind and words in message for each, message in found), found
