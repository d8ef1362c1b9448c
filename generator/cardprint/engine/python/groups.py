"""Sets, runs, sums and splits, for compiled rules. Each pays for its own work."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations, islice, product
from typing import Any

from cardprint.engine.layout import Layout
from cardprint.engine.python.card_tables import CardTable, card_table, trait_tables
from cardprint.engine.python.memos import Memo
from cardprint.engine.run import GapError, HiddenCardError, Run
from cardprint.engine.state import ONE, UNSEEN
from cardprint.language.limits import MAX_LIST

ScoredItems = Sequence[tuple[Any, int]]
Groups = tuple[Any, ...]
Priced = tuple[Groups, int]  # With the work of listing them. There is one too many if they pass the limit.
ITEM_WORK, GROUP_WORK, BRANCH_WORK = 12, 30, 15
LONGEST_SEARCH = 200_000  # Branches, for one split.


def _seen(cards: bytes) -> bytes:
    if UNSEEN in cards:
        raise HiddenCardError
    return cards


def _priced(groups: Iterable[Any]) -> Priced:
    listed = tuple(islice(groups, MAX_LIST + 1))
    return listed, GROUP_WORK * len(listed) + sum(map(len, listed))


def _size(priced: Priced) -> int:
    return len(priced[0])


def _paid_for(run: Run, priced: Priced, other_work: int = 0) -> Groups:
    groups, work = priced
    run.spend(work + other_work)
    if len(groups) > MAX_LIST:
        message = f"there are more than the limit of {MAX_LIST:,} such groups"
        raise GapError(message, "Look among fewer cards, or pick with some(…).", "limit")
    return groups


def _listed(run: Run, groups: Iterable[Any]) -> Groups:
    return _paid_for(run, _priced(groups))


def _subsets(items: Sequence[Any], least: int, most: int) -> Iterator[tuple[Any, ...]]:
    for size in range(max(least, 0), min(most, len(items)) + 1):
        yield from combinations(items, size)


def _runs(least: int, scores: Iterable[tuple[Any, int]]) -> Iterator[tuple[Any, ...]]:
    by_score: dict[int, list[Any]] = {}
    for item, score in scores:
        by_score.setdefault(score, []).append(item)
    for first in sorted(by_score):
        if first + least - 1 not in by_score and least > 1:
            continue
        steps: list[list[Any]] = []
        while first + len(steps) in by_score:
            steps.append(by_score[first + len(steps)])
            if len(steps) >= least:
                yield from product(*steps)


def _sums(run: Run, total: int, scores: ScoredItems) -> Iterator[tuple[Any, ...]]:
    only_rises = all(score >= 0 for _, score in scores)
    waiting: list[tuple[tuple[Any, ...], int, int]] = [((), 0, 0)]
    while waiting:
        group, so_far, start = waiting.pop()
        run.spend(BRANCH_WORK * (1 + len(scores) - start) + len(group))
        if group and so_far == total:
            yield group
        for place in reversed(range(start, len(scores))):
            item, score = scores[place]
            if so_far + score <= total or not only_rises:
                waiting.append(((*group, item), so_far + score, place + 1))


@lru_cache(maxsize=4096)
def _best_packing(masks: tuple[int, ...], worths: tuple[int, ...]) -> tuple[tuple[int, ...], int]:
    """The places of the masks that share no bit and are worth most, and how many branches were tried."""
    best: tuple[int, ...] = ()
    most = branches = 0
    waiting: list[tuple[tuple[int, ...], int, int, int]] = [((), 0, 0, 0)]
    while waiting and branches <= LONGEST_SEARCH:
        chosen, used, worth, start = waiting.pop()
        if worth > most or (worth == most and len(chosen) < len(best)):
            best, most = chosen, worth
        branches += 1 + len(masks) - start
        for place in reversed(range(start, len(masks))):
            if not masks[place] & used:
                waiting.append(((*chosen, place), used | masks[place], worth + worths[place], place + 1))
    return best, branches


class GroupFinder:
    """`kind` is bytes for a group of cards, and tuple for any other."""

    def __init__(self, layout: Layout) -> None:
        self.deck, self.is_alone = layout.deck, layout.players == 1
        self._traits = trait_tables(self.deck)
        self._values = card_table(self.deck, "value", self.deck.values)
        # Play meets the same hands and melds again and again, and the same parts of them still more often.
        self._sets = Memo(self._find_sets, _size)
        self._runs_alike = Memo(self._find_runs_alike, _size)
        self._sets_of_part = Memo(self._find_sets_of_part, _size)
        self._runs_of_part = Memo(self._find_runs_of_part, _size)

    def some(self, run: Run, least: int, most: int, cards: bytes) -> Groups:
        """A lone player has every group, for the solver's sake. Otherwise two stand for them all."""
        groups = _subsets(cards, least, most)
        if self.is_alone:
            return _listed(run, map(bytes, groups))
        first = next(groups, None)
        if first is None:
            return ()
        return _listed(run, dict.fromkeys([bytes(first), cards[max(0, len(cards) - most) :]]))

    def sets(self, run: Run, least: int, cards: bytes) -> Groups:
        return _paid_for(run, self._sets[least, cards], ITEM_WORK * len(cards))

    def runs(self, run: Run, least: int, cards: bytes) -> Groups:
        run.spend(3 * ITEM_WORK * len(cards))
        return _listed(run, map(bytes, _runs(least, self._ranked(cards))))

    def runs_alike(self, run: Run, least: int, cards: bytes, trait: int) -> Groups:
        return _paid_for(run, self._runs_alike[least, cards, trait], 4 * ITEM_WORK * len(cards))

    def runs_by(self, run: Run, least: int, scores: ScoredItems, kind: type) -> Groups:
        run.spend(ITEM_WORK * len(scores) * (2 + len(scores) // 8))
        return _listed(run, map(kind, _runs(least, scores)))

    def adding_to(self, run: Run, total: int, scores: ScoredItems, kind: type) -> Groups:
        return _listed(run, map(kind, _sums(run, total, scores)))

    def best_split(self, run: Run, groups: Groups, scores: ScoredItems) -> Groups:
        """A group with an item that has no score is not available."""
        if not groups:
            return ()
        run.spend(GROUP_WORK * 4 + ITEM_WORK * (len(scores) + 2 * sum(map(len, groups))))
        worth = dict(scores)
        bits = {item: 1 << place for place, item in enumerate(worth)}
        usable = [group for group in groups if group and all(map(bits.__contains__, group))]
        masks = tuple([sum(map(bits.__getitem__, set(group))) for group in usable])
        worths = tuple([sum(map(worth.__getitem__, group)) for group in usable])
        best, branches = _best_packing(masks, worths)
        run.spend(BRANCH_WORK * branches)
        if branches > LONGEST_SEARCH:
            raise GapError("there are too many ways to split these cards", "Use fewer groups.", "limit")
        return tuple(usable[place] for place in best)

    def is_run(self, run: Run, cards: bytes) -> bool:
        return self.is_run_of(run, [self._values[card] for card in _seen(cards)])

    def is_run_of(self, run: Run, numbers: Sequence[int]) -> bool:
        run.spend(ITEM_WORK * len(numbers))
        return bool(numbers) and len(set(numbers)) == len(numbers) == max(numbers) - min(numbers) + 1

    def sorted_cards(self, run: Run, cards: bytes) -> bytes:
        run.spend(2 * ITEM_WORK * len(cards))
        return bytes(sorted(_seen(cards), key=lambda card: (self.deck.ranks[card], self.deck.suits[card])))

    def sorted_numbers(self, run: Run, numbers: Sequence[int]) -> tuple[int, ...]:
        run.spend(ITEM_WORK * len(numbers))
        return tuple(sorted(numbers))

    def sorted_by(self, run: Run, order: int, scores: ScoredItems, kind: type) -> Any:
        run.spend(2 * ITEM_WORK * len(scores))
        return kind(item for item, _ in sorted(scores, key=lambda scored: -order * scored[1]))

    def neighbours(self, run: Run, cards: bytes) -> Groups:
        run.spend(ITEM_WORK * len(cards))
        return tuple([cards[place : place + 2] for place in range(len(cards) - 1)])

    def top_run(self, run: Run, cards: bytes, fits: Sequence[bool]) -> bytes:
        run.spend(3 * len(fits))
        start = len(fits)
        while start and fits[start - 1]:
            start -= 1
        return cards[start:]

    def flatten(self, run: Run, groups: Groups) -> bytes:
        size = sum(map(len, groups))
        run.spend(ITEM_WORK + size)
        if size > MAX_LIST:
            raise GapError(f"a list grew past the limit of {MAX_LIST:,} items", "Use fewer groups.", "limit")
        return b"".join(groups)

    def without(self, run: Run, items: Sequence[Any], others: Sequence[Any]) -> Sequence[Any]:
        if isinstance(items, bytes) and isinstance(others, bytes):
            run.spend(ITEM_WORK + (len(items) + len(others)) // 8)
            return items.translate(None, _seen(others))
        run.spend(4 * (len(items) + len(others)))
        unwanted = set(others)
        return tuple([item for item in items if item not in unwanted])

    def _find_sets(self, key: tuple[int, bytes]) -> Priced:
        least, cards = key
        return self._found_in_parts(self._sets_of_part, least, self._divided(cards, self._traits[0], least))

    def _find_runs_alike(self, key: tuple[int, bytes, int]) -> Priced:
        least, cards, trait = key
        parts = self._divided(cards, self._traits[trait], least)
        return self._found_in_parts(self._runs_of_part, least, parts)

    def _found_in_parts(self, memo: Memo, least: int, parts: list[bytes]) -> Priced:
        groups: Groups = ()
        work = 0
        for part in parts:
            more, more_work = memo[least, part]
            groups += more
            work += more_work
            if len(groups) > MAX_LIST:
                break
        return groups, work

    def _find_sets_of_part(self, key: tuple[int, bytes]) -> Priced:
        least, cards = key
        return _priced(map(bytes, _subsets(cards, max(least, 1), len(cards))))

    def _find_runs_of_part(self, key: tuple[int, bytes]) -> Priced:
        least, cards = key
        return _priced(map(bytes, _runs(least, self._ranked(cards))))

    def _ranked(self, cards: bytes) -> list[tuple[int, int]]:
        return [(card, self._values[card]) for card in _seen(cards)]

    def _divided(self, cards: bytes, trait: CardTable, least: int) -> list[bytes]:
        parts: dict[int, bytes] = {}
        for card in _seen(cards):
            shared = trait[card]
            parts[shared] = parts[shared] + ONE[card] if shared in parts else ONE[card]
        return [part for part in parts.values() if len(part) >= least]
