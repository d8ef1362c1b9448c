"""Check the words around the links: may and must, a and an, and terms that nobody explains."""

import re
from collections.abc import Iterator
from itertools import permutations

from cardprint.language.glossary import jargon
from cardprint.language.model import Game, Rule
from cardprint.verify.findings import Finding, Reporter

MAY = re.compile(r"\b(may|if you (?:like|wish|want))\b(?! not)", re.IGNORECASE)
MUST = re.compile(r"\b(must|(?<!never )(?<!not )ha(?:ve|s) to)\b(?! not)", re.IGNORECASE)
PLAYER_MUST = re.compile(
    r"\b(?:you|they|players?|everybody|everyone|dealer|opponent|winner|loser)(?: \w+)? "
    r"(?:must|(?<!never )(?<!not )ha(?:ve|s) to)\b(?! (?:not|never|be|have|hold|already)\b)",
    re.IGNORECASE,
)
VOWEL_SOUND = r"(?:(?!one|once|eu|ewe)[aeio]|u(?!ni|s[eu])|hour|honest|honour|heir|8|1[18](?![0-9]))"
# Only a sentence's first A is an article: elsewhere it is an ace or a letter.
WRONG_ARTICLE = re.compile(
    rf"(?:\ba|^A|(?<=[.!?] )A) (?i:{VOWEL_SOUND}\w*)|\b[Aa]n (?![FHLMNRSXU]\b)(?i:(?!{VOWEL_SOUND})\w+)"
)


def check_wording(game: Game) -> Iterator[Finding]:
    report = Reporter(game)
    whole_text = " ".join(rule.say.plain for rule in game.rules)
    unexplained = [
        term
        for term in jargon()
        if term in whole_text.lower()
        and not _explains(whole_text, term)
        and not any(own.is_in(term) for own in game.terms)
    ]
    shuffles = any(rule.do and rule.do.holds("shuffle") for rule in game.rules)
    for rule in game.rules:
        if rule.say.plain[-1:].isalnum():
            hint = 'End it with a full stop. If it holds " #", put it in "quotes", or the rest is lost.'
            yield report.finding("wording", rule, "this sentence seems to be cut short", hint)
        if not shuffles and rule.section == "deal" and "shuffle" in rule.say.plain.lower():
            yield report.finding(
                "wording", rule, "this says to shuffle, but nothing does", "Add shuffle(pack)."
            )
        if rule.brief and (message := _disagreement(rule.say.plain, rule.brief.plain)):
            yield report.finding("wording", rule, message, "Change whichever is wrong.", text=rule.brief)
        for text in filter(None, (rule.say, rule.brief)):
            for message, hint in _slips(rule, text.plain, unexplained):
                yield report.finding("wording", rule, message, hint, text=text)


def _slips(rule: Rule, words: str, unexplained: list[str]) -> Iterator[tuple[str, str]]:
    may, must = MAY.search(words), MUST.search(words)
    if may and not must and _is_compulsory(rule):
        yield (
            f"this says '{may[0]}', but the mechanics give no choice",
            "Say 'must', or make it a 'may' move.",
        )
    for slip in WRONG_ARTICLE.finditer(words):
        article, word = slip[0].split(" ", 1)
        other = f"{article}n" if len(article) == 1 else article[0]
        yield f"'{slip[0]}' has the wrong article", f"Write '{other} {word}'."
    for term in unexplained:
        if re.search(rf"\b{term}s?\b", words, re.IGNORECASE):
            yield (
                f"nothing explains the term '{term}'",
                f"Use plainer words, or add 'This is called the {term}.'",
            )


def _is_compulsory(rule: Rule) -> bool:
    return rule.kind == "must" or (rule.do is not None and not rule.is_move and rule.kind != "tip")


def _disagreement(booklet: str, card: str) -> str | None:
    for (lenient, permits), (strict, compels) in permutations([("booklet", booklet), ("rule card", card)]):
        may, must = MAY.search(permits), PLAYER_MUST.search(compels)
        if may and must and not MUST.search(permits) and not MAY.search(compels):
            return f"the {lenient} says '{may[0]}', but the {strict} says '{must[0]}'"
    return None


def _explains(text: str, term: str) -> bool:
    named = rf"\b(?:called|known as|is|are|makes?|forms?) (?:an? |the |your )?{term}s?\b"
    defined = rf"\b{term}s? (?:is|are|means)\b"
    return bool(re.search(f"{named}|{defined}", text, re.IGNORECASE))
