"""What the booklet tells a player to call out is on the rule card too."""

import re
from collections.abc import Iterator

from cardprint.language.model import Game, Rule
from cardprint.verify.cards.text import card_texts
from cardprint.verify.findings import Finding, Reporter

QUOTATION = re.compile(r"“([^”]+)”|\"([^\"]+)\"|(?<!\w)[‘']([^‘]+?[!.])[’'](?!\w)")
SPEAKING = re.compile(
    r"\b(?:say|shout|call|cry|cries|yell|answer|reply|replies|announce|declare|tell)(?:s|ing)?\b",
    re.IGNORECASE,
)
ONLY_A_SAMPLE = re.compile(
    r"\b(?:such as|for (?:example|instance)|like|might|perhaps|could|some \w+|instead of|not|never)\b",
    re.IGNORECASE,
)


def calls_in(rule: Rule) -> Iterator[str]:
    """The quoted words that a rule has somebody say. A sample of what one might say is no call."""
    words = rule.say.plain
    for quotation in QUOTATION.finditer(words):
        call = next(filter(None, quotation.groups()))
        lead_in = re.split(r"[.!?;]", words[: quotation.start()])[-1]
        is_spoken = SPEAKING.search(lead_in) or call.endswith("!")
        if is_spoken and not call.endswith("?") and not ONLY_A_SAMPLE.search(lead_in.rpartition(", ")[2]):
            yield call


def check_calls(game: Game) -> Iterator[Finding]:
    card = _bare(" ".join(text.plain for _, text in card_texts(game)))
    for rule in game.rules:
        if rule.section in ("deal", "play", "end") and rule.kind != "example":
            for call in calls_in(rule):
                if _bare(call) not in card:
                    message = f"the booklet has the call “{call}”, and the rule card leaves it out"
                    hint = "Put it in this rule's brief."
                    yield Reporter(game).finding("card-wording", rule, message, hint, text=rule.brief)


def _bare(words: str) -> str:
    return " ".join(["", *re.findall(r"\w+", words.lower()), ""])
