"""Figures in words for a family. All of their English is in `WORDS`."""

from cardprint.common.catalogue import current_language, tr
from cardprint.measure.rounding import LONGEST_MINUTES, Chance, Duration, Figures, duration, nearest_minutes

# A pair is the singular and the plural.
WORDS: dict[str, str | tuple[str, str]] = {
    "method": "For grown-ups: the times and chances are estimates, and every family has its own pace.",
    "minutes": ("{number} minute", "{number} minutes"),
    "hours": ("{number} hour", "{number} hours"),
    "minutes.short": "{number} min",
    "hours.short": "{number} hr",
    "duration.about": "About {shortest}",
    "duration.between": "{shortest} to {longest}",
    "duration.or_much_more": "{shortest} or much more",
    "duration.more_than": "More than {shortest}",
    "duration.endless": "It may never end",
    "variation.about": "It takes about {shortest}.",
    "variation.between": "It takes {shortest} to {longest}.",
    "variation.or_much_more": "It takes {shortest} or much more.",
    "variation.more_than": "It takes more than {shortest}.",
    "variation.endless": "It may never end.",
    "games": ("{count} game in {all}", "{count} games in {all}"),
    "deals": ("{count} deal in {all}", "{count} deals in {all}"),
    "share.nearly_all": "nearly every game",
    "share.about": "about {games}",
    "wins.nearly_all": "You will win nearly every game.",
    "wins.about": "You will win about {games}.",
    "wins.roughly": "You will win roughly {games}.",
    "wins.fewer_than": "Wins are rare: fewer than {games}.",
    "winnable.nearly_all": "Nearly every deal can be won.",
    "winnable.about": "About {deals} can be won.",
    "winnable.roughly": "Roughly {deals} can be won.",
    "winnable.at_least": "At least {deals} can be won.",
    "winnable.perhaps_many_more": "At least {deals} can be won, and perhaps many more.",
    "winnable.unknown": "It pays to plan ahead.",
    "tips.nearly_all": "The tips alone win nearly every game.",
    "tips.about": "The tips alone win about {games}.",
    "tips.roughly": "The tips alone win roughly {games}.",
    "tips.fewer_than": "You will need more than the tips to find the way.",
    "without_a_move.nearly_all": "Nearly every deal has no move at all.",
    "without_a_move.about": "About {deals} will have no move at all.",
}
PARTS_OF_AN_HOUR = {0: "", 15: "¼", 30: "½"}


def method_line() -> str:
    return _say("method")


def chances_text(figures: Figures) -> str:
    """Whole sentences, or nothing for a game that is not a patience."""
    chances = [
        ("winnable", figures.winnable),
        ("tips" if figures.winnable or figures.is_puzzle else "wins", figures.wins),
        ("without_a_move", figures.without_a_move),
    ]
    sentences = [chance_text(subject, chance) for subject, chance in chances if chance]
    if figures.is_puzzle and not figures.winnable:
        sentences.insert(0, _say("winnable.unknown"))
    return " ".join(sentences)


def chance_text(subject: str, chance: Chance) -> str:
    some, out_of = chance.share.as_integer_ratio()
    counted = {unit: _say(unit, some, all=_figures(out_of)) for unit in ("games", "deals")}
    return _say(f"{subject}.{chance.kind}", 1, **counted)


def variation_text(figures: Figures) -> str:
    return f"{duration_text(figures.duration, 'variation')} {chances_text(figures)}".strip()


def duration_text(length: Duration, subject: str = "duration") -> str:
    shortest, longest = _time(length.shortest), _time(length.longest)
    if length.kind == "between" and _unit(length.shortest) == _unit(length.longest):
        shortest = _number(length.shortest)
    return _say(f"{subject}.{length.kind}", shortest=shortest, longest=longest)


def how_long_phrase(shortest: float, longest: float) -> str:
    """A range of minutes."""
    return duration_text(duration(shortest, longest))


def short_time_phrase(minutes: float) -> str:
    near = nearest_minutes(minutes)
    more = "+" if minutes > LONGEST_MINUTES else ""
    return _say(f"{_unit(near)}.short", number=_number(near) + more)


def _time(minutes: int) -> str:
    whole = minutes if minutes < 60 else -(-minutes // 60)  # 1½ takes the form that 2 does.
    return _say(_unit(minutes), whole, number=_number(minutes))


def _figures(number: int) -> str:
    """A comma in a number is a decimal point in most other languages."""
    return f"{number:,}" if current_language().is_english else f"{number:,}".replace(",", "\u00a0")


def _unit(minutes: int) -> str:
    return "minutes" if minutes < 60 else "hours"


def _number(minutes: int) -> str:
    return str(minutes) if minutes < 60 else f"{minutes // 60}{PARTS_OF_AN_HOUR[minutes % 60]}"


def _say(key: str, count: int = 1, /, **values: str) -> str:
    words = WORDS[key]
    if isinstance(words, tuple):
        return tr(words[0], words[1], count=count, **values)
    return tr(words, count=count, **values)
