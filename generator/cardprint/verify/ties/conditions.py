"""Each condition has words, in the booklet and on the card, and each phrase has its condition."""

from collections.abc import Iterator
from typing import NamedTuple

from cardprint.common.errors import did_you_mean
from cardprint.language.model import Condition, Game, Rule
from cardprint.language.sentences import Phrase, Sentence
from cardprint.verify.cards.text import card_texts
from cardprint.verify.findings import Finding, Reporter
from cardprint.verify.ties import english

Target = tuple[str, str]  # A rule, and a name in it.
EXAMPLE_PHRASES = {
    "otherwise": "If you cannot",
    "stuck": "If you are stuck",
    "circling": "If you can get no further",
}


def check_conditions(game: Game) -> Iterator[Finding]:
    ties = _Ties(game)
    for rule in game.rules:
        yield from ties.conditions_have_words(rule)
        for text in filter(None, (rule.say, rule.brief)):
            for phrase in text.phrases:
                yield from ties.phrase_has_conditions(rule, text, phrase)
        yield from ties.card_keeps_phrases(rule)


def _targets(rule: Rule, text: Sentence) -> set[Target]:
    return {rule.target(name) for phrase in text.phrases for name in phrase.names}


def _on_card(rule: Rule, text: Sentence) -> set[Target]:
    return _targets(rule, text) | {rule.target(part.name) for part in text.links if part.name}


class _Link(NamedTuple):
    name: str
    words: str
    start: int


def _links_in_sentence(rule: Rule, condition: Condition) -> list[_Link]:
    """Those that the condition reads, or is named after."""
    return [
        _Link(part.name, part.words, start)
        for part, (start, _) in rule.say.spans
        if part.name and (rule.target(part.name) in condition.links or part.name == condition.name)
    ]


def _expects_negative(rule: Rule, condition: Condition, link: _Link) -> bool:
    """A number is a limit to stay under ("you may do this twice"), or else a goal to reach."""
    if rule.target(link.name) not in condition.links:
        return bool(english.NEGATIVE.search(link.words))
    if not condition.is_ordering or english.is_in_a_condition(rule.say.plain, link.start):
        return False
    return rule.is_move or bool(english.REPEATED.match(rule.say.plain, link.start))


def _namesake(rule: Rule, condition: Condition, conditions: list[Condition]) -> str | None:
    """What would keep a name alive if the condition were lost."""
    for other in conditions:
        is_same_reason = rule.kind == "tip" and other.text == condition.text
        if other is not condition and other.name == condition.name and not is_same_reason:
            return f"`{other.text}`"
    if rule.kind != "tip" and condition.name in rule.pick_names:
        return "a pick"
    return "a definition" if rule.kind != "tip" and condition.name in rule.definitions else None


class _Ties:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.report = Reporter(game)
        self.stated = {target for rule in game.rules for target in _targets(rule, rule.say)}
        self.card = {rule.id: text for rule, text in card_texts(game)}
        self.on_card = {
            target for name, text in self.card.items() for target in _on_card(game.rule[name], text)
        }

    def has_words(self, rule: Rule, name: str | None) -> bool:
        return name in rule.unsaid or (rule.id, name) in self.stated

    def conditions_have_words(self, rule: Rule) -> Iterator[Finding]:
        conditions = [each for each in rule.conditions if not each.is_guard]
        if rule.kind == "tip" and len({each.text for each in conditions}) == 1:
            return  # The whole sentence states its only reason.
        for condition in conditions:
            if rule.kind == "tip" and _links_in_sentence(rule, condition):
                continue
            if not self.has_words(rule, condition.name):
                yield from self.link_ties(rule, condition)
            elif other := _namesake(rule, condition, conditions):
                message = f"'{condition.name}' names both `{condition.text}` and {other}"
                hint = "Give each its own name. Words that state both can list them: [words](this, that)."
                yield self.report.finding("untied", rule, message, hint, line=self.line_of(rule, condition))
                return
        for left_out in rule.tests_left_out:
            message = f"the words state the test '{left_out}', but only other rules go by it"
            hint = "Use it in this rule too, or define it in a sentence of its own."
            yield self.report.finding("untied", rule, message, hint)
        for name in rule.unsaid:
            if all(condition.name != name for condition in rule.conditions):
                message, hint = f"'{name}' is under 'unsaid', but names no condition", "Take it out."
                yield self.report.finding("unused-link", rule, message, hint, line=name.line)

    def link_ties(self, rule: Rule, condition: Condition) -> Iterator[Finding]:
        """A link will do for words, if it would show that the condition had been lost or turned round."""
        links = _links_in_sentence(rule, condition)
        own = [link for link in links if rule.target(link.name) in condition.own_links]
        if not links:
            yield self.untied(rule, condition)
        elif not own:
            name = condition.name if condition.name not in (None, *rule.say.values) else "name"
            message = (
                f"no words state the condition `{condition.text}`: "
                f"its link '{links[0].name}' has other uses, so it needs a name"
            )
            hint = f"Mark the words that state it, as [… [{links[0].words}]({links[0].name}) …]({name})"
            if name != condition.name:
                hint += ", and write name(…) round it here"
            yield self.report.finding("untied", rule, message, f"{hint}.", line=self.line_of(rule, condition))
        elif condition.is_negative != _expects_negative(rule, condition, own[0]):
            yield self.unworded_negation(rule, condition)

    def untied(self, rule: Rule, condition: Condition) -> Finding:
        name = condition.name or "name"
        if not condition.tests:
            message = f"no words say when this applies: it is '{name}'"
            hint = f"Link the words that say so, as in [{EXAMPLE_PHRASES[name]}]({name})."
            return self.report.finding("untied", rule, message, hint)
        if rule.kind == "tip":
            message = f"this tip also goes by `{condition.text}`, which its words do not say"
        else:
            message = f"no words state the condition `{condition.text}`"
        hint = f"Say it in the sentence, as [words]({name})"
        if not condition.name:
            hint += ", and write name(…) round it here"
        hint += ". If players need not be told, give the name and the reason under 'unsaid'."
        return self.report.finding("untied", rule, message, hint, line=self.line_of(rule, condition))

    def line_of(self, rule: Rule, condition: Condition) -> int | None:
        """A shared rule's mechanics lie in another file, so they are shown where the game uses them."""
        return condition.line if condition.file == rule.file else None

    def unworded_negation(self, rule: Rule, condition: Condition) -> Finding:
        message = f"the condition `{condition.text}` is a negative one, and no words are tied to its 'not'"
        if condition.is_ordering or not condition.is_negative:
            message = f"the condition `{condition.text}` may be the wrong way round for its words"
        hint = "Check it. If it is right, name it, and link the words that state it: [words](name)."
        return self.report.finding("opposite", rule, message, hint, line=self.line_of(rule, condition))

    def phrase_has_conditions(self, rule: Rule, text: Sentence, phrase: Phrase) -> Iterator[Finding]:
        conditions: dict[tuple[str, str], Condition] = {}
        for written in phrase.names:
            owner, name = rule.target(written)
            known = _nameable(self.game.rule[owner]) if owner in self.game.rule else []
            if name not in known:
                message = f"no condition goes with the words '{phrase.words}'"
                hint = f"Write {name}(CONDITION) in the mechanics, or take the words out."
                if known:
                    hint += f" {did_you_mean(name, known)}"
                yield self.report.finding("untied", rule, message, hint, text=text)
                return
            if (owner, name) not in self.stated:
                message = f"the card says '{phrase.words}', and the booklet does not"
                yield self.report.finding("card", rule, message, f"Link '{name}' in 'say' too.", text=text)
                return
            named = [each for each in self.game.rule[owner].conditions if each.name == name]
            conditions |= {(name, each.text): each for each in named if not each.is_guard}
        if phrase.names and rule.kind != "tip":
            yield from self.same_way_round(rule, text, phrase, list(conditions.values()))
            yield from self.states_no_more(rule, text, phrase)

    def states_no_more(self, rule: Rule, text: Sentence, phrase: Phrase) -> Iterator[Finding]:
        if further := english.further_conditions(text, phrase):
            message = f"'{phrase.words}' seems to state a further condition, with '{further[0]}'"
            hint = "Give it its own phrase and condition. If it adds nothing to play, mark it: [words]()."
            yield self.report.finding("wording", rule, message, hint, text=text)

    def same_way_round(
        self, rule: Rule, text: Sentence, phrase: Phrase, conditions: list[Condition]
    ) -> Iterator[Finding]:
        words_say_not = english.is_negative(text, phrase)
        mechanics_say_not = sum(condition.is_negative for condition in conditions) % 2 == 1
        if (words_say_not != mechanics_say_not) == phrase.is_reversed:
            return
        mechanics = " and ".join(f"`{condition.text}`" for condition in conditions) or "the mechanics"
        names = ", ".join(phrase.names)
        message = f"the words '{phrase.words}' may say the opposite of {mechanics}"
        if phrase.is_reversed:
            hint = f"One has been turned round since they were marked ~. If both are right, write ({names})."
        else:
            hint = f"One has a 'not' that the other lacks. If both are right, mark it so: (~{names})."
        yield self.report.finding("opposite", rule, message, hint, text=text)

    def card_keeps_phrases(self, rule: Rule) -> Iterator[Finding]:
        if rule.kind in ("tip", "example") or rule.section == "tips":
            return
        teller = self.game.rule[rule.told_in] if rule.told_in else rule
        told = _on_card(teller, self.card[teller.id]) if teller.id in self.card else set()
        for phrase in rule.say.phrases:
            for owner, name in map(rule.target, phrase.names):
                # The words must be kept in place, unless another brief tells this rule.
                repeats = owner != rule.id and teller.id in self.card
                is_needed = repeats or self.game.is_needed(self.game.rule.get(owner, rule))
                if is_needed and (owner, name) not in (told if repeats or rule.brief else self.on_card):
                    link = name if owner == teller.id else f"{owner}.{name}"
                    message = f"the rule card leaves out '{phrase.words}'"
                    hint = f"Say it in the brief, as [words]({link})."
                    yield self.report.finding("card", rule, message, hint, text=teller.brief)
                    break


def _nameable(rule: Rule) -> list[str]:
    """What a phrase can be tied to: a named condition, a pick, a definition, or the kind of rule."""
    named = [condition.name for condition in rule.conditions if condition.name]
    kinds = [rule.kind] if rule.kind in ("must", "may", "before", "after", "instead_of") else []
    return [*named, *rule.pick_names, *rule.definitions, *kinds]
