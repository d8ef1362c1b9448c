"""The English that limits, negates or orders something, and how to look for it around links."""

import re

from cardprint.language.sentences import Phrase, Sentence


def _any_of(words: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{words})\b", re.IGNORECASE)


NOT = r"not|cannot|\w+n['’]t|never"
NO = r"no|none|nobody|nothing|nowhere|neither"
CONDITIONAL = _any_of(
    r"if|unless|except|when|whenever|until|while|as soon as|[as][so] long as|provid(?:ed|ing)"
    r"|a(?:part|side) from|excluding|on condition"
    r"|once(?= (?:you|they|it|the|an?|all|every\w*|each|both)\b)"
)
RESTRICTING = _any_of(r"only|(?:your|their) own")
FORBIDDING = _any_of(r"(?:may|must|can|do) not|cannot|(?:can|must|do)n?['’]t|never|nobody may")
NEGATING = _any_of(f"{NOT}|{NO}")
ORDERING = _any_of(r"must|may|ha(?:ve|s) to")
# Each of these turns a phrase round, as `not`, `!=` and `<` do in mechanics.
NEGATIVE = _any_of(
    rf"no more|{NOT}|{NO}|without|unless|except|otherwise|stuck|different|differ"
    r"|empt(?:y|ies|ied|ying)|exhausted|gone"
    r"|r[au]n(?:s|ning)? out|use[sd]? up|clear(?:s|ed|ing)?|other than|fewer|less|too few|too short|short of"
    r"|(?:falls?|runs?) short"
)
# These look like conditions, and limit nothing.
IDIOMS = _any_of(
    r"(?:if|when|whenever|wherever) (?:you|they) (?:like|wish|want|please|are ready)|even (?:if|when)|as if"
    r"|do(?:es)? not matter(?: if)?|no matter|no peeping|(?:never|not) ha(?:ve|s) to|need not"
    r"|(?:if|when|whenever) (?:it(?: is|['’]s) (?:your|their) (?:turn|go)|(?:your|their) turn comes)(?=[,.])"
)
# What a guard would say.
WHILE_CARDS_LAST = _any_of(
    r"(?:if|while|[as][so] long as) (?:the \w+(?: pile)? (?:lasts|(?:still )?has (?:any|cards))"
    r"|there (?:is|are) (?:still )?(?:any|some|cards)|(?:any|(?:any )?cards) (?:are left|remain))"
)
# A whole new statement, as in "and you hold a king". It is not "a king and a queen", or "and put it down".
JOINED_STATEMENT = _any_of(
    r"(?:and|or|but) (?:it|you|they|there|\w+body|(?:the|your|their|its) \w+(?: \w+)?) "
    r"(?:is|are|was|were|has|have|holds?|matches)"
)
# These only say when a rule comes up, which its place in the game settles.
OCCASION = _any_of(
    r"(?:it is (?:your|their) turn(?: to \w+(?: \w+){0,2})?|you need the \w+) and"
    r"|when (?:your|their) turn comes"
)
AFTERTHOUGHT = re.compile(r"(?:, (?:but |and )?|\bbut )(?:only |not )?$", re.IGNORECASE)
REPEATED = re.compile(r"once\b|twice\b|[\w-]+ times\b", re.IGNORECASE)
REACHING = _any_of(r"after|reach\w*|gets? to|with|needs?")
NOT_JUST_BEFORE = re.compile(rf"\b(?:{NOT}) $", re.IGNORECASE)
CLAUSE_END = re.compile(r"[,;:.!?()—]|$")
QUOTED = re.compile(r"“[^”]*”|\"[^\"]*\"")

TIED, LINKED, SILENT = "\ue000", "\ue001", "\ue002"  # Stand for a condition's words, a value's, and others.


def masked(text: Sentence, tying_links: set[str]) -> str:
    """The plain text, with every link, phrase, quotation and idiom overwritten, letter for letter."""
    letters = list(text.plain)

    def cover(span: tuple[int, int], mark: str) -> None:
        letters[span[0] : span[1]] = mark * (span[1] - span[0])

    for pattern in (QUOTED, IDIOMS):
        for match in pattern.finditer(text.plain):
            cover(match.span(), SILENT)
    for part, span in text.spans:
        if part.name:
            cover(span, TIED if part.name in tying_links else LINKED)
        elif part.name == "":
            cover(span, SILENT)
    for phrase in text.phrases:
        cover(phrase.span, TIED if phrase.names else SILENT)
    return "".join(letters)


def _own_words(text: Sentence, phrase: Phrase) -> str:
    """Those in its links belong to the links."""
    start, end = phrase.span
    pieces = (
        (part.words if part.name is None else LINKED * len(part.words), first)
        for part, (first, _) in text.spans
    )
    words = "".join(piece[max(start - first, 0) : max(end - first, 0)] for piece, first in pieces)
    return QUOTED.sub("", words)


def is_negative(text: Sentence, phrase: Phrase) -> bool:
    """Whether a phrase has an odd number of negative words."""
    return len(NEGATIVE.findall(_own_words(text, phrase))) % 2 == 1


def further_conditions(text: Sentence, phrase: Phrase) -> list[str]:
    """The words that begin each condition beyond those that a phrase names. An afterthought is always one."""
    words = IDIOMS.sub("", OCCASION.sub("", _own_words(text, phrase)))
    limits = list(CONDITIONAL.finditer(words))
    afterthoughts = [match for match in limits if AFTERTHOUGHT.search(words, 0, match.start())]
    joined = [*JOINED_STATEMENT.finditer(words), *limits[1:]]
    return [match[0] for match in afterthoughts or joined[len(phrase.names) - 1 :]]


def is_in_a_condition(words: str, place: int) -> bool:
    """Whether an "if", or a word for reaching something, comes earlier in the same clause."""
    clause = re.split(r"[,;:.!?]", words[:place])[-1]
    return bool(CONDITIONAL.search(clause) or REACHING.search(clause))
