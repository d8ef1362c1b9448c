"""Words and conditions are tied both ways. Each case is a rule as a writer would get it wrong, or right."""

import pytest

from cardprint.common.errors import InputError
from cardprint.engine.play import play_game
from cardprint.engine.program import compile_game
from cardprint.language.rulebook import read_rulebook
from cardprint.verify.links import check_links
from small_games import small_text

TAKE = "may: {card: tops(row)}, do: discard(card)"
DISCARD = "keep: {taken: no_card}, may: {card: 'hand[player]'}, do: discard(card)"
ADD = "zones: {'sets[player]': {}}, do: 'put(card, set)'"
COUNT = "keep: {total: 0}, may: {card: tops(row)}, do: total += card.value"
SCORE = "keep: {points: 0}, do: points += 1"
TURN = "say: '[When the stock runs out](empty), you may clear the row.', may: {}, do: discard(row)"


def game_of(folder, rules, version=2):
    text = small_text("".join(f"- {{id: rule_{n}, {rule}}}\n" for n, rule in enumerate(rules)), players=2)
    path = folder / "trial.yaml"
    path.write_text(text.replace("format: 1", f"format: {version}"), encoding="utf-8")
    return read_rulebook(path).game()


def found(folder, rules, version=2):
    return [(each.kind, each.message) for each in check_links(game_of(folder, rules, version))]


@pytest.mark.parametrize(
    "rules",
    [
        [f"{TURN}, when: {{empty: not pack}}"],
        [f"{TURN}, when: 'row[0] and empty(not pack)'".replace("discard(row)", "'discard(row[0].top)'")],
        [f"{TURN}, when: {{empty: len(pack) == 0}}, brief: '[With no stock](empty), you may clear the row.'"],
        [f"say: 'You may take a card [when all the stock has been dealt](~done).', when: {{done: not pack}}, {TAKE}"],
        [f"say: 'You may take a card if it is a [king](rank).', when: card.rank == rank, {TAKE}"],
        [f"say: 'You may take a card [that is not a [king](rank)](plain).', when: {{plain: card.rank != rank}}, {TAKE}"],
        [f"say: 'You may take a card [if the stock or the discards have run out](~a, b).', when: a(not pack) or b(not discards), {TAKE}"],
        [f"say: 'Whenever you like, you may take a card. Say “Not me!”', {TAKE}"],
        [f"say: 'You may take a card, [but never sulk]().', {TAKE}"],
        [f"say: 'You may take a card.', unsaid: {{early: It cannot arise at a table.}}, when: {{early: len(pack) > 1}}, {TAKE}"],
        ["say: 'You must take a card if you can.', must: {card: tops(row)}, do: discard(card)", "say: '[If you cannot](otherwise), knock.', otherwise: {}"],
        [f"say: 'You may take [only a top card](card).', {TAKE}"],
        [f"say: 'Score [if the row is empty](bare).', when: {{bare: not any(row)}}, {SCORE}", "say: '[If it is not empty](~rule_0.bare), clear it.', do: discard(row)"],
        [f"say: 'You may play, but the total may [not pass](limit) [31](most).', when: 'compare(limit, total + card.value, most)', {COUNT}"],
        ["say: 'You may take a card, [twice](times).', keep: {n: 0}, when: {again: n < times}, may: {}, do: n += 1"],
        [f"say: 'You may take a card if the stock has [five](size) cards.', when: len(pack) >= size, {TAKE}"],
        ["say: 'When it is your turn, you may draw, as long as the stock lasts.', may: {}, when: len(pack) > 0, do: 'deal(1, pack, hand[player])'"],
        ["say: You may clear a pile., may: {pile: '[p for p in row if p]'}, do: discard(pile.top)"],
        [f"say: 'You may take a card [if the stock is thick and you hold a card](a, b).', when: {{a: len(pack) > 1, b: 'hand[player]'}}, {TAKE}"],
        [f"say: 'You may take a [king](rank).', means: {{fits(c): c.rank == rank}}, when: fits(card), {TAKE}", "say: 'Score [for such a card](good).', keep: {points: 0}, when: {good: 'any(fits(c) for c in discards)'}, do: points += 1"],
        ["say: 'You must say please.', no_mechanics: Manners change nothing in play."],
        [f"say: 'You may add a card [to your own set](set).', may: {{card: 'hand[player]', set: '[sets[player]]'}}, {ADD}"],
    ],
)  # fmt: skip
def test_a_true_sentence_is_left_in_peace(tmp_path, rules):
    assert found(tmp_path, rules) == []


@pytest.mark.parametrize(
    ("rules", "kind", "message"),
    [
        ([f"say: You may take a card., when: not pack, {TAKE}"], "untied", "no words state the condition `not pack`"),
        ([f"{TURN}"], "untied", "no condition goes with the words 'When the stock runs out'"),
        ([f"{TURN}, when: {{empty: not pack and not discards}}"], "untied", "'empty' names both"),
        ([f"{TURN}, when: {{empty: pack}}"], "opposite", "may say the opposite of `pack`"),
        ([f"{TURN}, when: {{empty: not pack}}".replace("runs out", "has not run out")], "opposite", "opposite of `not pack`"),
        ([f"{TURN}, when: {{empty: not pack}}".replace("(empty)", "(~empty)")], "opposite", "opposite of `not pack`"),
        ([f"{TURN}, when: {{empty: not pack}}, brief: You may clear the row."], "card", "leaves out 'When the stock runs out'"),
        ([f"say: 'You may take a [king](rank).', when: card.rank != rank, {TAKE}"], "opposite", "is a negative one"),
        (["say: You may take a card., may: {card: '[c for c in tops(row) if c not in pack]'}, do: discard(card)"], "untied", "`c not in pack`"),
        (["say: Clear the row., do: 'if len(pack) > 1: discard(row)'"], "untied", "`len(pack) > 1`"),
        (["say: Knock., otherwise: {}"], "untied", "no words say when this applies"),
        ([f"say: 'If the stock is thick, you may take a card.', {TAKE}"], "untied", "'If the stock is thick' limits this rule"),
        ([f"{TURN}, when: {{empty: not pack}}".replace("(empty),", "(empty) and it is raining,").replace("[When ", "When [")], "untied", "and it is raining"),
        ([f"say: 'You may take a card.', unsaid: {{early: No need.}}, {TAKE}"], "unused-link", "names no condition"),
        ([f"say: 'You may discard. You may not discard the card that you have just taken.', {DISCARD}"], "untied", "'not discard the card that you have just taken'"),
        ([f"say: '[Clearing the table](swept) scores a point.', when: swept(not any(row)) and pack, {SCORE}"], "untied", "`pack`"),
        ([f"say: 'You may add a card [only to your own set](set).', may: {{card: 'hand[player]', set: sets}}, {ADD}"], "wording", "may be anybody's"),
        (["say: You may clear the row as often as you like., brief: 'You may clear the row [only once]().', may: {}, do: discard(row)"], "card", "the card says 'once'"),
        ([f"say: 'You may play, but the total [may not pass]() [31](most).', when: total + card.value < most, {COUNT}"], "mismatch", "which is <="),
        ([f"say: 'You may play if the total is at least [31](most).', when: total >= most, {COUNT}"], "unlinked", "'at least' stands outside a link"),
        ([f"say: You may not move a card., {TAKE}"], "untied", "'not move a card'"),
        (["say: 'You may draw [two](n) cards.', may: {}, when: len(pack) > n, do: 'deal(n, pack, hand[player])'"], "untied", "its link 'n' has other uses"),
        (["say: You may throw a card away., may: {card: 'hand[player]'}, when: discards, do: 'put(card, discards)'"], "untied", "the condition `discards`"),
        ([f"say: 'You may take [a top card](card).', when: {{card: len(pack) > 1}}, {TAKE}"], "untied", "and a pick"),
        ([f"say: 'You may take a [king](rank).', means: {{fits(c): c.rank == rank}}, {TAKE}", "say: 'Score [for such a card](good).', keep: {points: 0}, when: {good: 'any(fits(c) for c in discards)'}, do: points += 1"], "untied", "only other rules go by it"),
        (["say: Your opponent must take those points."], "no-mechanics", "has no mechanics"),
    ],
)  # fmt: skip
def test_a_mistake_on_one_side_is_found(tmp_path, rules, kind, message):
    findings = found(tmp_path, rules)
    assert [each for each in findings if each[0] == kind and message in each[1]], findings


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ([f"say: You may discard a card., {DISCARD}", "say: You may not discard the card that you have just taken."], "nothing limits the move 'rule_0'"),
        ([f"say: You may discard. You may not discard the card that you have just taken., {DISCARD}"], "nothing limits"),
        ([f"say: Clearing the table scores a point., when: not any(row) and any(hand), {SCORE}"], "no words say so"),
        ([f"say: Add only to your own sets., may: {{card: 'hand[player]', set: sets}}, {ADD}"], "may be anybody's"),
        (["say: You may clear the row as often as you like., brief: Clear the row only once., may: {}, do: discard(row)"], "the card says 'once'"),
        ([f"say: 'The total may not pass [31](most).', when: total + card.value < most, {COUNT}"], "which is <="),
        ([f"say: You may not move a card., {TAKE}"], "its mechanics offer a move"),
        (["say: Your opponent must take those points."], "has no mechanics"),
    ],
)  # fmt: skip
def test_format_1_gets_a_warning_of_what_can_be_seen(tmp_path, rules, message):
    [(kind, said)] = found(tmp_path, rules, version=1)
    assert kind == "wording"
    assert message in said


@pytest.mark.parametrize(
    "rules",
    [
        [f"say: You may take a card., when: not pack, {TAKE}", "say: Cards may not move from pile to pile."],
        [f"say: 'The total may not pass [31](most).', when: total + card.value <= most, {COUNT}"],
        [f"say: 'If you cannot play, take a card.', {TAKE}", "say: You must say please."],
        [f"say: Add to your own set or to anybody else’s., may: {{card: 'hand[player]', set: sets}}, {ADD}"],
    ],
)  # fmt: skip
def test_a_format_1_file_that_is_right_gets_no_warning(tmp_path, rules):
    assert found(tmp_path, rules, version=1) == []


def test_a_tip_goes_only_by_what_it_says(tmp_path):
    path = tmp_path / "trial.yaml"
    rules = f"- {{id: take, say: You may take a card., {TAKE}}}\n"
    tip = "tips:\n  - {id: tip, say: 'Take the [highest](way).', prefer: {take: way * card.value + len(pile_of(card))}}\n"
    path.write_text(small_text(rules).replace("format: 1", "format: 2") + tip, encoding="utf-8")
    [finding] = check_links(read_rulebook(path).game())
    assert "also goes by `len(pile_of(card))`" in finding.message


@pytest.mark.parametrize(("words", "moves"), [("at least", 2), ("more than", 3), ("exactly", 2)])
def test_the_engine_makes_the_comparison_that_the_words_say(tmp_path, words, moves):
    ending = f"say: 'You win with [{words}](enough) [two](goal) cards.', as_soon_as: 'compare(enough, len(discards), goal)', do: win(player)"
    game = game_of(tmp_path, [f"say: You may take a card., {TAKE}", ending])
    assert play_game(compile_game(game), 1).moves == moves


def test_a_refused_test_leads_to_its_words(tmp_path):
    say = "say: '[When the stock runs out](empty), you may take a [king](rank).'"
    rule = game_of(tmp_path, [f"{say}, when: {{empty: not pack, king: card.rank == rank}}, {TAKE}"]).rule[
        "rule_0"
    ]
    words = [[rule.say.plain[start:end] for start, end in rule.words_for(test)] for test in rule.when.args]
    assert words == [["When the stock runs out"], ["king"]]


@pytest.mark.parametrize(
    ("rule", "version", "message"),
    [
        (f"{TURN}, when: {{empty: not pack}}", 1, "a named 'when' is not part of format 1"),
        ("say: 'Deal [fiev](size) cards.', do: 'deal(size, pack, row)'", 2, "Did you mean 'five'"),
        ("say: 'Go on [if [it is](a) so](b).', do: discard(row)", 2, "holds no value"),
        ("say: 'Go on [if so] (b).', do: discard(row)", 2, "is broken"),
        ("say: Go on., do: discard(row), no_mechanics: None needed.", 2, "remove 'no_mechanics'"),
    ],
)
def test_a_slip_is_refused_with_its_cure(tmp_path, rule, version, message):
    with pytest.raises(InputError) as refusal:
        game_of(tmp_path, [rule], version)
    assert message in str(refusal.value)
