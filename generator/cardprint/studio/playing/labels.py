"""A few words for a move's button, taken from what its author wrote."""

import re

from cardprint.common.capitals import capitalised
from cardprint.language.model import Rule
from cardprint.studio.playing.calling import call_in

MOST_WORDS = 7
NAME_IN_BRACES = r"\{\w+\}"
NOT_ACTIONS = ("is", "has", "cannot", "can", "must")


def picks_nothing(rule: Rule) -> bool:
    """A race's first pick is only its player."""
    return len(rule.bindings) == (1 if rule.is_race else 0)


def label_of(rule: Rule) -> str:
    call = call_in(rule) if picks_nothing(rule) else None
    told = order_from(rule.told.text) if rule.told else None
    return capitalised(call or told or _from_sentence(rule) or rule.id.replace("_", " "))


def order_from(told: str) -> str | None:
    """From "{player} takes {cards} from the stock", "take from the stock"."""
    subject = re.match(f"{NAME_IN_BRACES} ", told)
    clauses = re.split(r", (?:and )?|[.:;] ", told[subject.end() :] if subject else told)
    action = next((each for each in clauses if each.partition(" ")[0] not in NOT_ACTIONS), "")
    first, *after_names = re.split(NAME_IN_BRACES, action)
    words = first.split()
    if len(after_names) == 1 and not after_names[0].startswith(("’", "'")):
        words += after_names[0].split()
    if words[-1:] == ["with"]:
        words.pop()
    if not first.strip() or not words:
        return None
    if subject:
        words = [_plain_verb(words[0]), *("your" if word == "their" else word for word in words[1:])]
    return " ".join(words).rstrip(".")


def _plain_verb(verb: str) -> str:
    if re.search("..ies$", verb):
        return verb.removesuffix("ies") + "y"
    return verb.removesuffix("es" if re.search("(ss|sh|ch|x|zz|o)es$", verb) else "s")


def _from_sentence(rule: Rule) -> str | None:
    """The clause that gives the order, or only its verb if it is long."""
    verb = re.escape(rule.id.partition("_")[0])
    clause = r"([^,.:;]+)"
    for start in (rf"(?:^|, |\b(?:or|may|must) )(?={verb}\b)", r"\b(?:may|must) (?:also )?(?!be |not )"):
        found = re.search(start + clause, rule.say.plain, re.IGNORECASE)
        if found:
            words = found[1].removesuffix(" instead").split()
            return " ".join(words if len(words) <= MOST_WORDS and picks_nothing(rule) else words[:1])
    return None
