"""Words about "somebody" or "everybody" agree with the `any` or `all` that they are tied to."""

import re
from collections.abc import Iterator

from cardprint.language.model import Condition, Game
from cardprint.language.tree import PLAYER
from cardprint.verify.findings import Finding, Reporter

# After "until", "unless" or "not", the words may state the opposite of the condition.
SUBJECT = re.compile(
    r"(?:(?:if|when|whenever|once|as soon as) )?"
    r"(?:(?P<some>some(?:body|one)|any(?:body|one| player))"
    r"|every(?:body|one| player)|all (?:the )?players)\b",
    re.IGNORECASE,
)
EVERYBODY, ONE_PLAYER = "everybody", "just one player"
TURNING = re.compile(r"\b(?:until|unless|except|not|before) $", re.IGNORECASE)


def check_quantifiers(game: Game) -> Iterator[Finding]:
    for rule in game.rules:
        for phrase in rule.say.phrases:
            said = SUBJECT.match(phrase.words)
            if not said or phrase.is_reversed or TURNING.search(rule.say.plain, 0, phrase.span[0]):
                continue
            for condition in rule.conditions:
                whom = _whom(condition) if (condition.name,) == phrase.names else None
                if whom == (EVERYBODY if said["some"] else ONE_PLAYER):
                    message = f"this says '{phrase.words}', but `{condition.text}` is about {whom}"
                    yield Reporter(game).finding("opposite", rule, message, "Check any(…) against all(…).")


def _whom(condition: Condition) -> str | None:
    """Whom it is about. None unless it goes through the players, or a pile of each."""
    test = condition.tests[0] if condition.tests else None
    if not test or test.op not in ("any", "all"):
        return None
    items = test.args[0]
    clauses = [clause for clause in items.args if clause.op == "bind"]
    is_each_pile = items.op == "filled" and items.args[0].type.key == PLAYER
    if is_each_pile or [clause.type for clause in clauses] == [PLAYER]:
        universal = "any" if condition.text.startswith("not ") else "all"
        return EVERYBODY if test.op == universal else ONE_PLAYER
    return None
