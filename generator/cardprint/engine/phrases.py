"""Every word of the engine's own that is used to tell a game, and the little grammar that they need.

A phrase with two forms has the first for one thing and the second for several.
"""

from collections.abc import Sequence

from cardprint.common.capitals import capitalised
from cardprint.common.catalogue import tr, tr_label

PHRASES: dict[str, str | tuple[str, str]] = {
    # Names
    "and": "{first} and {last}",
    "comma": ", ",
    "full stop": ". ",
    "player": "Player {number}",
    "team": "Team {number}",
    "secret": "a secret",
    "owned": "{player}’s {label}",
    "own": "their {label}",
    "everybody's": "each player’s {label}",
    "keyed": "the {key} {label}",
    "numbered": "{label} {number}",
    "range": "{first} to {last}",
    "the": "the {label}",
    "letter": "the letter {name}",
    "family": "family {name}",
    "unseen cards": ("a card", "{count} cards"),
    "other unseen cards": ("an unseen card", "{count} unseen cards"),
    "no cards": "no cards",
    "nothing": "nothing",
    "nobody": "nobody",
    "counters": ("1 counter", "{count} counters"),
    # Cards
    "shuffled": "the cards are shuffled",
    "player is dealt": "{player} is dealt {cards}",
    "dealt": ("{cards} is dealt to {target}", "{cards} are dealt to {target}"),
    "player is dealt face down": "{player} is dealt {cards} face down",
    "dealt face down": ("{cards} is dealt face down to {target}", "{cards} are dealt face down to {target}"),
    "goes": ("{cards} goes{origin} to {target}", "{cards} go{origin} to {target}"),
    "from": " from {source}",
    "on": " on {pile}",
    "moves": "{player} moves {cards}{origin} to {target}",
    "plays": "{player} plays {cards} to {target}",
    "lays down": "{player} lays down {cards}",
    "takes": "{player} takes {cards}{origin}",
    "discards": "{player} discards {cards}{origin}",
    "turns up": "{player} turns {cards} face up{where}",
    "turns down": "{player} turns {cards} face down{where}",
    "turned up": ("{cards} is turned face up{where}", "{cards} are turned face up{where}"),
    "turned down": ("{cards} is turned face down{where}", "{cards} are turned face down{where}"),
    "looks at": "{player} looks at {cards}",
    "shows": "{player} shows {cards}",
    "shows to": "{player} shows {cards} to {players}",
    "shown": ("{cards} is shown to everybody", "{cards} are shown to everybody"),
    "shown to": ("{players} sees {cards}", "{players} see {cards}"),
    # Choices
    "chooses": "{player} chooses {picks}",
    "chooses rule": "{player} chooses “{rule}”",
    "says": "{player} says “{words}”",
    "passes": "{player} passes",
    "pick as": ("{value} as the {label}", "{value} as {label}"),
    "pick with name": "{value} ({name})",
    # A lone player's moves are told as things to do.
    "alone moves": "move {cards}{origin} to {target}",
    "alone plays": "play {cards} to {target}",
    "alone lays down": "lay down {cards}",
    "alone takes": "take {cards}{origin}",
    "alone discards": "discard {cards}{origin}",
    "alone turns up": "turn {cards} face up{where}",
    "alone turns down": "turn {cards} face down{where}",
    "alone looks at": "look at {cards}",
    "alone chooses": "choose {picks}",
    "alone chooses rule": "choose “{rule}”",
    "alone says": "say “{words}”",
    "alone passes": "pass",
    # Scores and counters
    "is now": ("{name} is now {value}", "{name} are now {value}"),
    "number of": "the number of {label}",
    "now has": "{name} now has {value} {label}",
    "scores": "{name} scores {value}",
    "alone scores": "score {value}",
    "pays": "{payer} pays {counters} to {payee}",
    "now holds": "{name} now has {counters}",
    "new dealer": "{player} is now the dealer",
    # Diagrams, and their descriptions
    "badge for player": "To play",
    "badge for dealer": "Dealer",
    "badge": "{label}: {value}",
    "card in full": "the {rank} of {suit}",
    "seated": ("{players} sits at a table", "{players} sit round a table"),
    "pile is empty": "{pile} is empty",
    "pile has": "{pile} has {cards}",
    "piles are empty": "{piles} are empty",
    "piles have": "{piles} each have {cards}",
    "on top": "{cards} on top",
    "face-down cards": ("a face-down card", "{count} face-down cards"),
    "clock": "the piles are set out like a clock face",
    "pyramid": "the cards overlap in a pyramid",
    "grid": "the cards lie in rows of {count}",
    "by_rank": "the rows are lined up by rank",
    "marked": ("{cards} is marked", "{cards} are marked"),
    "arrow": ("{cards} goes from {source} to {target}", "{cards} go from {source} to {target}"),
    "arrow of choice": "{cards} could go from {source} to {target}",
    "arrow with tick": "a tick shows that {cards} may go from {source} to {target}",
    "arrow with cross": "a cross shows that {cards} may not go from {source} to {target}",
    "some counters": "counters",
    "ticked": "a tick shows that {cards} may be chosen",
    "crossed": "a cross shows that {cards} may not be chosen",
    "scene with tick": "first, with a tick",
    "scene with cross": "next, with a cross",
    "before": "before",
    "after": "afterwards",
    "introduced": "{opening}: {words}",
    "has badge": "{name} has the badge “{badge}”",
    # Endings
    "wins": ("{players} wins", "{players} win"),
    "won": "the game is won",
    "lost": "the game is lost",
    "drawn": "the game is drawn",
}
RANK_WORDS = {
    "A": "aces", "2": "twos", "3": "threes", "4": "fours", "5": "fives", "6": "sixes", "7": "sevens",
    "8": "eights", "9": "nines", "10": "tens", "J": "jacks", "Q": "queens", "K": "kings",
}  # fmt: skip
CARD_RANK_WORDS = {"A": "ace", "J": "jack", "Q": "queen", "K": "king"}
SUIT_WORDS = {"♣": "clubs", "♦": "diamonds", "♥": "hearts", "♠": "spades"}
# For each type of value that is a choice of words, the word for each value.
VALUE_WORDS = {
    "side": {1: "left", -1: "right"},
    "order": {1: "high", -1: "low"},
    "end": {1: "top", 0: "bottom"},
    "face": {0: "face down", 1: "face up"},
    "trait": {0: "rank", 1: "suit", 2: "colour"},
    "truth": {1: "yes", 0: "no"},
}

CLOSING_QUOTES = '”“"»\u00a0'

# What to look for in an author's sentences, where a file gives no `labels` or `told`.
AS_A_NOUN = r"\b(?:the|a|an|your|their|its|that|of) {name}\b"
TAKEN_FROM = r"\b(?:from|cards? of) the (\w+(?: pile)?)"
USUAL_PACK_NAME = r"\bthe (stock|talon|draw pile)\b"
NOT_A_PILE = ("top", "bottom", "middle", "left", "right", "same", "other", "dealer", "player", "table")
SPOKEN = r"\b(?:say|shout|call|call out),? [“\"]([^”\"]+?)[.,]?[”\"]"
SHOUTED = r"shout|call"
TOLD_SPEECH = r"\{(\w+)\} (?:says|shouts|calls|asks),? [“\"]([^”\"]+?)[.,]?[”\"]"
CARD_THAT_WAS = r"\bcard (?:that was )?{name}\b"
SUITS_MATTER = r"\b(?:suit|trumps?)\b"  # If they do not, a hand is sorted by rank.
SPREAD_OUT = ("pond",)  # A pack of this name is not kept in a stack.


def phrase(key: str, /, count: int = 1, **values: object) -> str:
    forms = PHRASES[key]
    if isinstance(values.get("label"), str):
        values["label"] = tr_label(str(values["label"]))
    if isinstance(forms, tuple):
        return tr(forms[0], forms[1], count=count, **values)
    return tr(forms, count=count, **values)


def listed(words: Sequence[str]) -> str:
    if len(words) < 2:
        return "".join(words)
    return phrase("and", first=phrase("comma").join(words[:-1]), last=words[-1])


def is_plural(label: str) -> bool:
    noun = label.partition(" of ")[0]
    return noun.endswith("s") and not noun.endswith(("ss", "us"))


def singular(label: str) -> str:
    return label.removesuffix("s") if is_plural(label) else label


def sentences(parts: Sequence[str]) -> str:
    """With capitals, and with no full stop after the last."""
    text = ""
    for part in parts:
        if text:
            text += " " if text.rstrip(CLOSING_QUOTES).endswith(("!", "?", ".")) else phrase("full stop")
        text += capitalised(part)
    return text
