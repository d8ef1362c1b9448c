"""Check that every value stands in a link, is used, and is the same wherever it is repeated."""

import re
from collections.abc import Iterator

from cardprint.common.errors import did_you_mean
from cardprint.engine.view import conjuncts, packs_tested
from cardprint.language.lexicon import Value, watched_words
from cardprint.language.model import Game, Rule
from cardprint.language.sentences import Part, Sentence
from cardprint.verify.cards.text import card_texts
from cardprint.verify.findings import WARNINGS, Finding, Reporter
from cardprint.verify.ties.check import check_words

PLACEHOLDER = re.compile(r"\{(?:right|wrong)\}")  # In a caption, these stand for cards.


def check_links(game: Game) -> Iterator[Finding]:
    checker = _Links(game)
    for rule in game.rules:
        yield from checker.rule(rule)
    yield from check_words(game)
    for name, literal in game.literals:
        message = f"the mechanics hold the value {literal}, which no sentence gives"
        hint = f"Put it in the sentence as [{literal}](name), and use the name."
        yield checker.report.finding("unlinked", game.rule[name], message, hint, line=literal.line)
    for key in game.accept:
        kind, _, rule_id = key.partition(" ")
        if kind not in WARNINGS or (rule_id and rule_id not in game.rule and not game.variant):
            hint = did_you_mean(rule_id, game.rule) if kind in WARNINGS else did_you_mean(kind, WARNINGS)
            yield checker.report.finding(
                "accept", None, f"'{key}' is no warning to accept", hint, line=key.line
            )
    if not game.variant:
        yield from checker.panel()


class _Links:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.report = Reporter(game)
        self.owners = {"panel": game.panel.cards} | {rule.id: rule.say for rule in game.rules}
        self.phrases = {
            rule.target(name) for rule in game.rules for phrase in rule.say.phrases for name in phrase.names
        } - {(rule.id, name) for rule in game.rules for name in rule.say.values}

    def rule(self, rule: Rule) -> Iterator[Finding]:
        yield from self.sentence(rule, rule.say, "mismatch")
        for name in rule.say.values:
            if (rule.id, name) not in self.game.used_links:
                hint = f"Use '{name}' in the mechanics. If the words do not affect play, leave the ( ) empty."
                yield self.report.finding("unused-link", rule, f"nothing uses the link '{name}'", hint)
            elif self.game.format > 1 and rule.acts and (rule.id, name) not in self.game.links_in_play:
                message, hint = f"only tips and examples use the link '{name}'", "Use it in this rule."
                yield self.report.finding("unused-link", rule, message, hint)
        if rule.picture:
            yield from self.sentence(rule, rule.picture.caption, "mismatch")
        if rule.brief:
            yield from self.sentence(rule, rule.brief, "card")
        if rule.brief or rule.told_in:
            yield from self.left_off_card(rule)

    def sentence(self, rule: Rule | None, text: Sentence, kind: str) -> Iterator[Finding]:
        for part in text.parts:
            if part.name is None:
                for word in watched_words(PLACEHOLDER.sub("", part.words)):
                    hint = f"Write [{word}](name) and use the name, or [{word}]() if it does not affect play."
                    yield self.report.finding(
                        "unlinked", rule, f"'{word}' stands outside a link", hint, text=text
                    )
            elif part.name:
                yield from self.repeated(rule, text, part, kind)

    def repeated(self, rule: Rule | None, text: Sentence, part: Part, kind: str) -> Iterator[Finding]:
        owner, name = self.target(rule, part)
        said = self.owners.get(owner)
        if (owner, name) in self.phrases:
            return  # Words such as "none" may state a condition, though they could also hold a value.
        if not said or name not in said.values:
            known = [f"{other}.{link}" for other, each in self.owners.items() for link in each.values]
            hint = did_you_mean(f"{owner}.{name}", known)
            yield self.report.finding(kind, rule, f"no sentence has the link '{part.name}'", hint, text=text)
        elif not _agrees(part.value, said.values[name]):
            words = next(each.words for each in said.parts if each.name == name)
            where = "the panel" if owner == "panel" else f"the rule '{owner}'"
            message = f"this says '{part.words}', but {where} says '{words}' (line {said.source.line})"
            kind = "panel" if owner == "panel" else kind
            original, hint = said.values[name].type, "Change whichever is wrong."
            if kind == "card":
                hint = f"The booklet says: “{said.plain}” {hint}"
            if part.value and part.value.type != original:
                hint = f"This is {part.value.type}, and that is {original}. Use the same kind of word."
            yield self.report.finding(kind, rule, message, hint, text=text)

    def target(self, rule: Rule | None, part: Part) -> tuple[str, str]:
        owner, _, name = (part.name or "").rpartition(".")
        return owner or (rule.id if rule else "panel"), name

    def left_off_card(self, rule: Rule) -> Iterator[Finding]:
        on_card = card_texts(self.game)
        if rule.told_in and rule.told_in not in [teller.id for teller, _ in on_card]:
            message = f"the rule card leaves this out, because '{rule.told_in}' is not on it either"
            yield self.report.finding("card", rule, message, "Give this rule a 'brief' of its own.")
        told = {self.target(teller, part) for teller, text in on_card for part in text.links}
        if not self.game.is_needed(rule):
            return
        # A card is for one pack, and leaves out the other packs' briefs, unless they tell another rule.
        stands_alone = rule.brief and all(other.told_in != rule.id for other in self.game.rules)
        for name, value in rule.say.values.items():
            if (rule.id, name) not in told and not (stands_alone and _only_picks_packs(rule, value)):
                hint = f"Link it in the brief, as […]({rule.id + '.' if rule.told_in else ''}{name})."
                message = f"the rule card leaves out the value '{name}'"
                yield self.report.finding("card", rule, message, hint, text=rule.brief)

    def panel(self) -> Iterator[Finding]:
        panel = self.game.panel
        for text in (panel.expect, panel.cards, panel.equipment, panel.winner):
            yield from self.sentence(None, text, "panel")
        yield from self.pack_in_panel()
        has_counters = any(variable.role == "counters" for variable in self.game.variables)
        if has_counters != bool(re.search(r"\bcounters?\b", panel.equipment.plain, re.IGNORECASE)):
            asks, omits = ("the rules", "the panel") if has_counters else ("the panel", "the rules")
            message = f"counters are called for by {asks}, but not by {omits}"
            yield self.report.finding(
                "panel", None, message, "Change whichever is wrong.", text=panel.equipment
            )

    def pack_in_panel(self) -> Iterator[Finding]:
        """Whoever reads the panel must fetch enough cards."""
        cards, pack = self.game.panel.cards, self.game.pack
        if not pack:
            return
        repeated = {self.target(None, part) for part in cards.links}
        for rule, name in pack.needs:
            if (rule, name) not in repeated:
                words = next(part.words for part in self.owners[rule].parts if part.name == name)
                message = f"the rule '{rule}' adds to the pack, and the panel does not say so"
                hint = f"Repeat its number under 'cards', as [{words}]({rule}.{name})."
                yield self.report.finding("panel", None, message, hint, text=cards)


def _only_picks_packs(rule: Rule, value: Value) -> bool:
    tests = conjuncts(rule.when) if rule.when else ()
    names_packs = (value.type.item or value.type).name == "pack"
    return names_packs and any(packs_tested(test) == value.value for test in tests)


def _agrees(repeat: Value | None, original: Value) -> bool:
    """A sentence may also name just one of the packs that the panel offers."""
    if repeat and repeat.type.name == "pack" and original.type.item == repeat.type:
        return repeat.value in original.value
    return repeat == original
