"""Words that limit or order something are tied to mechanics, or marked as innocent."""

import re
from collections.abc import Iterator

from cardprint.language.model import Game, Rule
from cardprint.language.sentences import Sentence
from cardprint.verify.findings import Finding, Reporter
from cardprint.verify.ties import english
from cardprint.verify.ties.english import LINKED, SILENT, TIED

JOINED = re.compile(r"\b(?:and|or|but)\b")
IF_YOU_CAN = re.compile(r"if (?:you|they) can\b(?! not)", re.IGNORECASE)
STRICT = re.compile(rf"\b(?:only|unless|except)\b|{english.FORBIDDING.pattern}", re.IGNORECASE)
WITHOUT_LIMIT = re.compile(r"\bas (?:often|many times) as\b|\bany number of times\b", re.IGNORECASE)
COUNTED = re.compile(r"\b(?:once|twice)\b", re.IGNORECASE)
RATIONED = re.compile(r"\b(?:only|just) (?:once|twice)\b", re.IGNORECASE)
ANY_RATION = re.compile(r"\b(?:once|twice|times?|only|just|single|one|again|second|first)\b", re.IGNORECASE)


def check_limiting_words(game: Game) -> Iterator[Finding]:
    report = Reporter(game)
    in_conditions = {link for rule in game.rules for condition in rule.conditions for link in condition.links}
    in_conditions |= {(rule.id, each.name) for rule in game.rules for each in rule.conditions if each.name}
    in_conditions |= {(rule.id, name) for rule in game.rules if rule.defines for name in rule.say.values}
    for rule in game.rules:
        if rule.kind in ("tip", "example") or rule.section == "tips" or rule.no_mechanics:
            continue
        if not has_mechanics(game, rule):
            if rule.section != "start" or _gives_an_order(rule.say):
                message = "this tells the players what to do, and has no mechanics"
                hint = "Give it some, or say why it needs none under 'no_mechanics'."
                yield report.finding("no-mechanics", rule, message, hint)
            continue
        for text in filter(None, (rule.say, rule.brief)):
            tying = {
                part.name for part in text.links if part.name and rule.target(part.name) in in_conditions
            }
            for start, end in _loose_words(rule, text, english.masked(text, tying)):
                words = text.plain[start:end]
                message = f"'{words}' limits this rule, and is tied to no condition"
                hint = (
                    "Link the words to a condition, as [words](name) and name(CONDITION). "
                    "If they change nothing in play, leave the ( ) empty."
                )
                yield report.finding("untied", rule, message, hint, text=text)


def has_mechanics(game: Game, rule: Rule) -> bool:
    """Its own, or another rule's that its words are tied to."""
    if rule.runs or rule.declares or any(phrase.names for phrase in rule.say.phrases):
        return True
    return any((rule.id, name) in game.used_links for name in rule.say.values)


def _gives_an_order(text: Sentence) -> bool:
    words = english.masked(text, set())
    return bool(english.ORDERING.search(words) or english.FORBIDDING.search(words))


def _loose_words(rule: Rule, text: Sentence, words: str) -> list[tuple[int, int]]:
    """Each clause that has a limiting word outside every link, and nothing tied after that word."""
    loose: dict[int, int] = {}  # From the clause's end to where its first such word starts.

    def clause_after(match: re.Match[str]) -> tuple[str, int]:
        end = english.CLAUSE_END.search(words, match.end())
        assert end
        return words[match.end() : end.start()], end.start()

    has_guard = any(condition.is_guard for condition in rule.conditions)
    for match in english.CONDITIONAL.finditer(words):
        clause, end = clause_after(match)
        if rule.kind == "must" and IF_YOU_CAN.match(words, match.start()):
            continue
        if has_guard and english.WHILE_CARDS_LAST.match(words, match.start()) and not JOINED.search(clause):
            continue
        pieces = JOINED.split(english.CONDITIONAL.split(clause)[0])
        if not all(TIED in piece or _is_all_marked(piece) for piece in pieces):
            loose.setdefault(end, match.start())
    # An "if" inside a phrase also governs whatever "and" joins on to it.
    for phrase in text.phrases:
        joined = english.JOINED_STATEMENT.search(words, phrase.span[1])
        if joined and joined.start() == phrase.span[1] + 1 and english.CONDITIONAL.search(phrase.words):
            clause, end = clause_after(joined)
            if TIED not in JOINED.split(clause)[0]:
                loose.setdefault(end, joined.start())
    for match in english.RESTRICTING.finditer(words):
        clause, end = clause_after(match)
        if TIED not in clause and LINKED not in clause:
            loose.setdefault(end, match.start())
    # A "not" beside a phrase would turn it round unseen, so it must lie inside one.
    decides = rule.is_move or rule.conditions
    for match in (english.NEGATING if decides else english.FORBIDDING).finditer(words):
        loose.setdefault(clause_after(match)[1], match.start())
    for tie in re.finditer(f"{TIED}+", words):
        negation = english.NOT_JUST_BEFORE.search(text.plain, 0, tie.start())
        if negation and not _is_marked(text, negation.start()):
            loose.setdefault(clause_after(tie)[1], negation.start())
    return sorted((start, end) for end, start in loose.items())


def _is_marked(text: Sentence, place: int) -> bool:
    links = [span for part, span in text.spans if part.name is not None]
    return any(start <= place < end for start, end in (*links, *(phrase.span for phrase in text.phrases)))


def _is_all_marked(words: str) -> bool:
    return SILENT in words and not words.replace(SILENT, "").strip()


def check_card_limits(game: Game) -> Iterator[Finding]:
    """A card may not limit what the booklet leaves free, or the other way round."""
    report, kind = Reporter(game), "wording" if game.format == 1 else "card"
    for rule in game.rules:
        if not rule.brief:
            continue
        booklet = " ".join(each.say.plain for each in game.rules if rule.id in (each.id, each.told_in))
        card = rule.brief.plain
        if limit := _contradiction(booklet, card):
            message = f"the card says '{limit[0]}', but the booklet says '{limit[1]}'"
        elif limit := _contradiction(card, booklet):
            message = f"the card says '{limit[1]}', but the booklet says '{limit[0]}'"
        elif (rationed := RATIONED.search(card)) and not ANY_RATION.search(booklet):
            message = f"the card says '{rationed[0]}', but the booklet has no such limit: “{booklet}”"
        elif (added := STRICT.search(english.masked(rule.brief, set()))) and not _limits_anything(booklet):
            message = f"the card says '{added[0]}', but the booklet has no such limit: “{booklet}”"
        else:
            continue
        yield report.finding(kind, rule, message, "Change whichever is wrong.", text=rule.brief)


def _contradiction(free: str, limited: str) -> tuple[str, str] | None:
    without_limit, counted = WITHOUT_LIMIT.search(free), COUNTED.search(limited)
    if without_limit and counted and not COUNTED.search(free) and not WITHOUT_LIMIT.search(limited):
        return counted[0], without_limit[0]
    return None


def _limits_anything(words: str) -> bool:
    patterns = (STRICT, english.NEGATING, english.CONDITIONAL, re.compile(r"\b(?:just|single|must)\b"))
    return any(pattern.search(english.IDIOMS.sub("", words)) for pattern in patterns)
