"""What the verdict rests on, and what it does not cover."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from cardprint.common.plurals import counted
from cardprint.documents.report.words import Piece, innocent_spans, pieces
from cardprint.engine.deck import PACK_TITLES
from cardprint.engine.phrases import listed
from cardprint.language.model import Game, Rule
from cardprint.language.rulebook import Rulebook
from cardprint.verify.sampling import surely_seen
from cardprint.verify.ties.limiting_words import has_mechanics
from cardprint.verify.verification import Row, Verification

STOPPED_SHORT = ("gap", "endless", "unfinished")
Rules = list[tuple[Game, Rule]]


@dataclass(frozen=True)
class Item:
    game: str
    words: list[Piece]
    reason: str = ""
    count: int = 1


@dataclass(frozen=True)
class Omission:
    """One kind of thing that was taken on trust."""

    headline: str
    items: list[Item]


@dataclass(frozen=True)
class Scope:
    played: int
    settings: int
    fewest_games: int
    most_games: int
    stopped_short: int
    dawdled: int  # Of those, the random player's that only reached the limit of steps.
    rules: int  # Those with mechanics that could take effect.
    exercised: int
    examples: int
    omissions: list[Omission]

    @property
    def surely_seen(self) -> int:
        return surely_seen(self.fewest_games)


def stopped_short(row: Row) -> int:
    return sum(sample.outcomes[outcome] for sample in row.samples.values() for outcome in STOPPED_SHORT)


def scope_of(result: Verification) -> Scope:
    rules = [each for book in result.books for each in _rules_checked(book, result.rows)]
    times = []
    for game, rule in rules:
        rows = [row for row in result.rows if (row.game, row.variant) == (game.id, game.variant)]
        if any(rule.id in row.effects for row in rows):
            times.append(sum(row.effects.get(rule.id, 0) for row in rows))
    sizes = [row.played for row in result.rows]
    titles = {book.id: book.title for book in result.books}
    accepted = [
        Item(titles[each.game], pieces(each.sentence, []), each.accepted or "") for each in result.accepted
    ]
    omissions = [
        _omission("way", "to play that went untried", _settings_left_out(result)),
        _omission("accepted warning", "", accepted),
        _omission("condition", "tied to no words, as format 1 allows", _untied(rules)),
        _omission("condition", "left unsaid on purpose", _unsaid(rules)),
        _omission("order", "that the computer does not play", _not_played(rules)),
        _omission("sentence", "with words marked as not affecting play", _innocent(rules)),
        _omission("sentence", "with nothing to play", _only_words(rules)),
    ]
    return Scope(
        played=sum(sizes),
        settings=len(sizes),
        fewest_games=min(sizes, default=0),
        most_games=max(sizes, default=0),
        stopped_short=sum(map(stopped_short, result.rows)),
        dawdled=sum(
            row.samples["random"].outcomes["unfinished"] for row in result.rows if "random" in row.samples
        ),
        rules=len(times),
        exercised=sum(map(bool, times)),
        examples=sum(bool(rule.example) for _, rule in rules) if sizes else 0,
        omissions=[each for each in omissions if each.items],
    )


def variants_checked(book: Rulebook, rows: Iterable[Row]) -> list[str | None]:
    """The first is shown whole, and the others by what they change."""
    return list(dict.fromkeys(row.variant for row in rows if row.game == book.id)) or [None]


def _rules_checked(book: Rulebook, rows: list[Row]) -> Rules:
    first, *others = map(book.game, variants_checked(book, rows))
    changed = [(game, rule) for game in others for rule in game.own_rules]
    return [*((first, rule) for rule in first.rules), *changed]


def _omission(noun: str, rest: str, items: Iterable[Item]) -> Omission:
    found = list(items)
    return Omission(f"{counted(sum(item.count for item in found), noun)} {rest}".strip(), found)


def _settings_left_out(result: Verification) -> Iterator[Item]:
    played = {(row.game, row.variant, row.players, row.deck.kind) for row in result.rows}
    for book in result.books:
        for variant in (None, *book.variants):
            title = str(book.variants[variant].title) if variant else book.title
            for pack in book.panel.packs:
                counts = [n for n in book.panel.players if (book.id, variant, n, pack) not in played]
                if counts:
                    players = "1 player" if counts == [1] else f"{listed(list(map(str, counts)))} players"
                    words = f"For {players}, with {PACK_TITLES.get(pack, 'its own pack')}."
                    yield Item(title, pieces(words, []), count=len(counts))


def _item(game: Game, rule: Rule, reason: str = "", count: int = 1) -> Item:
    return Item(game.title, pieces(rule.say.plain, []), " ".join(reason.split()), count)


def _untied(rules: Rules) -> Iterator[Item]:
    for game, rule in rules:
        count = sum(not each.is_guard and not each.links for each in rule.conditions)
        if game.format == 1 and count:
            reason = f"Nothing checks that these words state {counted(count, 'condition')} of its play."
            yield _item(game, rule, reason, count)


def _unsaid(rules: Rules) -> Iterator[Item]:
    return (_item(game, rule, reason) for game, rule in rules for reason in rule.unsaid.values())


def _not_played(rules: Rules) -> Iterator[Item]:
    return (_item(game, rule, rule.no_mechanics) for game, rule in rules if rule.no_mechanics)


def _innocent(rules: Rules) -> Iterator[Item]:
    for game, rule in rules:
        caption = rule.picture.caption if rule.picture else None
        for sentence in filter(None, (rule.say, rule.brief, caption)):
            spans = innocent_spans(sentence)
            if spans:
                yield Item(game.title, pieces(sentence.plain, spans))


def _only_words(rules: Rules) -> Iterator[Item]:
    for game, rule in rules:
        if not has_mechanics(game, rule) and not rule.no_mechanics:
            yield _item(game, rule)
