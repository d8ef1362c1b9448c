"""The helpers that compiled rules call. Each stops play rather than guess."""

from collections.abc import Iterable, Sequence
from functools import partial
from itertools import combinations, islice
from math import comb, floor
from typing import Any, NoReturn

from cardprint.engine.layout import Layout
from cardprint.engine.python.card_tables import (
    TRAIT_NAMES,
    CardTable,
    card_table,
    rank_value_table,
    trait_tables,
)
from cardprint.engine.python.groups import GroupFinder
from cardprint.engine.python.knowledge import Knowledge, forget_shown
from cardprint.engine.python.memos import Memo
from cardprint.engine.python.metering import KEPT_ITEM_WORK, items_in
from cardprint.engine.run import GapError, HiddenCardError, Run
from cardprint.engine.state import (
    DEALER,
    FIRST_PILE,
    ONE,
    PHASE,
    REMEMBERED,
    SHOWN,
    TURNED_DOWN,
    UNSEEN,
    WINNERS,
    WON,
    State,
)
from cardprint.language.lexicon import LACKING
from cardprint.language.limits import MAX_LIST, MAX_NESTED_ITEMS, MAX_NUMBER
from cardprint.language.model import FACE_DOWN

SAY_WHAT_HAPPENS = "Add a sentence that says what happens then."
MOST_MEMO_ENTRIES = 10_000
MOST_MEMO_ITEMS = 40_000  # In all the memos of one program.
MEMO_ENTRY_WORK = 60


def _cards(count: int) -> str:
    return {0: "no cards", 1: "1 card"}.get(count, f"{count} cards")


class Runtime:
    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.deck = layout.deck
        self._trait_masks: dict[tuple[int, ...], CardTable] = {}
        self._alike_groups: dict[tuple[int, ...], Memo] = {}
        firsts = bytes(self.deck.by_rank_and_suit[card.rank, card.suit] for card in self.deck.cards)
        self._first_copies = firsts + bytes(range(len(firsts), UNSEEN + 1))
        self._memo_room = MOST_MEMO_ITEMS
        self._rank_circle = sorted(set(self.deck.ranks) - {LACKING})
        self._every_card = bytes([*range(len(self.deck)), UNSEEN])
        self._last_found_in = [FIRST_PILE] * (UNSEEN + 1)  # Where to look first for each card.
        self._pairs = Memo(bytes)
        seats = range(layout.players)
        self._circles = {
            side: [tuple((player + side * (step + 1)) % len(seats) for step in seats) for player in seats]
            for side in (1, -1)
        }

    def namespace(self) -> dict[str, Any]:
        """All that compiled code can see. Python's other built-in functions are left out."""
        deck = self.deck
        ranks, suits, _ = trait_tables(deck)
        values = card_table(deck, "value", deck.values)
        top = max(len(deck.rank_names), *filter(None, deck.values), 0) + 1
        aces_high = card_table(deck, "value", (top if value == 1 else value for value in deck.values))
        built_in = (abs, all, any, bool, bytes, floor, len, map, max, min, sum, tuple)
        helpers = {
            name: getattr(source, name)
            for source in (self, GroupFinder(self.layout), Knowledge(self.layout))
            for name in vars(type(source))
            if not name.startswith("_")
        }
        return helpers | {
            "__builtins__": {each.__name__: each for each in built_in},
            "ONE": ONE,
            "RANK": ranks,
            "SUIT": suits,
            "VALUE": values,
            "RANK_VALUE": rank_value_table(deck),
            "HEIGHT": {1: aces_high, -1: values},
            "FIRST_COPY": self._first_copies,
            "CIRCLE": self._circles,
            "PLACE": self.layout.places,
        }

    def gap(self, message: str, hint: str = SAY_WHAT_HAPPENS, kind: str = "gap") -> NoReturn:
        raise GapError(message, hint, kind)

    def no_card(self, pile: int) -> NoReturn:
        self.gap(f"a card is needed from {self.layout.places[pile].name}, which is empty")

    def no_items(self) -> NoReturn:
        self.gap("an item is needed from a list that is empty")

    def hidden(self) -> NoReturn:
        raise HiddenCardError

    def seen(self, card: int) -> int:
        return card if card != UNSEEN else self.hidden()

    def all_set(self, items: Sequence[Any]) -> Sequence[Any]:
        return items if None not in items else self.unset(None)

    def unset(self, name: str | None) -> NoReturn:
        if name is None:
            self.gap("a value is used before anything has settled it", "Say what happens then.")
        self.gap(f"'{name}' is needed, but nothing has settled it")

    def at(self, items: Sequence[Any], index: int) -> Any:
        if not 0 <= index < len(items):
            self.gap(f"item number {index + 1} is needed from a list of {len(items)}")
        return items[index]

    def position(self, item: Any, items: Sequence[Any]) -> int:
        try:
            return items.index(item)
        except ValueError:
            self.gap("position(…) looks for something that is not in its list")

    def the(self, items: Sequence[Any], what: str) -> Any:
        if len(items) == 1:
            return items[0]
        if items:
            self.gap(f"one {what} is needed, but {len(items)} are tied", "Add a sentence that settles a tie.")
        return self.gap(f"one {what} is needed, but there is none")

    def having(self, order: int, scores: list[tuple[Any, int]]) -> list[Any]:
        best, items = None, []
        for item, score in scores:
            if best is None or (score - best) * order > 0:
                best, items = score, [item]
            elif score == best:
                items.append(item)
        return items

    def remember(self, memo: dict[Any, Any], key: Any, value: Any) -> Any:
        """For all the games of a program. Only a value whose work is paid whether it is done or not."""
        if self._memo_room > 0 and len(memo) < MOST_MEMO_ENTRIES:
            self._memo_room -= 1 + items_in(value)
            memo[key] = value
        return value

    def remember_in_run(self, run: Run, key: Any, value: Any) -> Any:
        """For one game, so that its work does not depend on which games were played before it."""
        if len(run.memos) < MOST_MEMO_ITEMS:
            run.spend(MEMO_ENTRY_WORK + KEPT_ITEM_WORK * items_in(value))
            run.memos[key] = value
        return value

    def charge(self, run: Run, work: int) -> bool:
        run.spend(work)
        return True

    def each(self, run: Run, items: Sequence[Any], work: int) -> Sequence[Any]:
        run.work_left -= len(items) * work  # As Run.spend, without a second call for each loop.
        if run.work_left < 0:
            run.settle()
        return items

    def each_within(self, run: Run, items: Sequence[Any], work: int) -> Sequence[Any]:
        run.spend(items_in(items) * work)
        return items

    def nested(self, run: Run, lists: Iterable[Any]) -> list[Any]:
        """A list of lists, which is stopped as soon as it is too large."""
        gathered, size = [], 0
        for each in lists:
            gathered.append(each)
            size += 1 + items_in(each)
            if len(gathered) > MAX_LIST:
                self._too_long()
            self._require_small(size)
        run.spend(size * KEPT_ITEM_WORK)
        return gathered

    def _require_small(self, size: int) -> None:
        if size > MAX_NESTED_ITEMS:
            message = f"a list of lists grew past the limit of {MAX_NESTED_ITEMS:,} items in all"
            self.gap(message, "Use fewer lists inside one another.", "limit")

    def gather(self, items: Iterable[Any]) -> Sequence[Any]:
        return self.short(list(islice(items, MAX_LIST + 1)))

    def bounded(self, number: int) -> int:
        if abs(number) > MAX_NUMBER:
            self.gap(f"a number grew past the limit of {MAX_NUMBER:,}", "Use smaller numbers.", "limit")
        return number

    def power(self, base: int, exponent: int) -> int:
        if exponent < 0:
            self.gap(f"a number is raised to the power of {exponent}")
        if abs(base) > 1 and exponent > MAX_NUMBER.bit_length():
            return self.bounded(MAX_NUMBER + 1)
        return self.bounded(self.bounded(base) ** exponent)

    def divisor(self, number: int) -> int:
        return number or self.gap("a number is divided by zero")

    def _too_long(self) -> NoReturn:
        message = f"a list grew past the limit of {MAX_LIST:,} items"
        self.gap(message, "Let the player pick one card at a time.", "limit")

    def short(self, items: Sequence[Any]) -> Sequence[Any]:
        if len(items) > MAX_LIST:
            self._too_long()
        return items

    def span(self, run: Run, start: int, stop: int) -> tuple[int, ...]:
        if stop <= start:
            return ()
        if stop - start > MAX_LIST:
            self._too_long()
        run.spend(stop - start)
        return tuple(range(start, stop))

    def choose(self, run: Run, count: int, items: Sequence[Any]) -> tuple[Any, ...]:
        if count < 0:
            self.gap(f"{count} things cannot be chosen")
        if count > len(items):
            return ()
        ways = comb(len(items), count)
        if ways > MAX_LIST:
            self._too_long()
        chosen = combinations(items, count)
        if isinstance(items, bytes):
            run.spend(ways * (8 + count) + len(items))
            return tuple(map(self._pairs.__getitem__ if count == 2 else bytes, chosen))
        return tuple(self.nested(run, chosen))

    def trait_masks(self, traits: tuple[int, ...]) -> CardTable:
        """For each card, a set of bits. Two cards are alike when they share one."""
        traits = tuple(sorted(set(traits)))
        if traits not in self._trait_masks:
            tables = (self.deck.ranks, self.deck.suits, self.deck.colours)
            masks = (
                None
                if any(tables[trait][card] == LACKING for trait in traits)
                else sum(1 << tables[trait][card] * len(tables) + trait for trait in traits)
                for card in range(len(self.deck))
            )
            what = " or ".join(TRAIT_NAMES[trait] for trait in traits)
            self._trait_masks[traits] = card_table(self.deck, what, masks)
        return self._trait_masks[traits]

    def all_alike(self, masks: CardTable, cards: bytes) -> bool:
        if UNSEEN in cards:
            raise HiddenCardError
        shared = -1
        for card in cards:
            shared &= masks[card]
        return shared != 0

    def alike_groups(self, traits: tuple[int, ...]) -> Memo:
        """Whether the cards of each group are all alike."""
        if traits not in self._alike_groups:
            self._alike_groups[traits] = Memo(partial(self.all_alike, self.trait_masks(traits)))
        return self._alike_groups[traits]

    def next_among(self, player: int, side: int, among: Sequence[int]) -> int:
        for seat in self._circles[side][player]:
            if seat in among:
                return seat
        return self.gap("the next player is needed, but nobody is left")

    def members(self, teams: Sequence[int]) -> tuple[int, ...]:
        return tuple(seat for seat in range(self.layout.players) if seat % self.layout.teams in teams)

    def next_rank(self, rank: int, order: int) -> int:
        return self._rank_circle[(self.position(rank, self._rank_circle) + order) % len(self._rank_circle)]

    def owner(self, pile: int) -> int:
        place = self.layout.places[pile]
        return self.gap(f"{place.name} belongs to no player") if place.owner is None else place.owner

    def new_pile(self, state: State, piles: Sequence[int]) -> int:
        for pile in piles:
            if not state[pile]:
                return pile
        return self.gap("a new pile is needed, but there is no room for one")

    def card_of(self, rank: int, suit: int, copy: int = 0) -> int:
        copies = self.deck.copies.get((rank, suit))
        if not copies:
            self.gap("this names a card that is not in the pack", "Check which pack the game uses.")
        return copies[copy % len(copies)]

    def first_copy(self, card: int | None) -> int | None:
        return None if card is None else self._first_copies[card]

    def copies(self, cards: bytes) -> bytes:
        if UNSEEN in cards:
            raise HiddenCardError
        wanted = cards.translate(self._first_copies)
        return bytes(card for card in range(len(self.deck)) if self._first_copies[card] in wanted)

    def fetch(self, state: State, named: bytes, in_example: bool) -> bytes:
        """For each card that is named, a copy that is still in the pack."""
        pack, fetched = state[self.layout.slots["pack"].start], b""
        for card in named:
            copies = self.copies(ONE[card])
            spare = [copy for copy in (card, *copies) if copy in pack and copy not in fetched]
            if not spare and len(copies) > 1 and not in_example:
                message = f"a {self.deck.name(card)} is needed from the pack, which has none left"
                self.gap(message, "To move one from elsewhere, find it in its pile.")
            fetched += ONE[spare[0] if spare else card]
        return fetched

    def pile_of(self, state: State, card: int) -> int:
        pile = self._last_found_in[card]
        if card in state[pile] and card != UNSEEN:
            return pile
        for pile in self.layout.piles:
            if card in state[pile]:
                self._last_found_in[card] = pile
                return pile
        raise HiddenCardError  # Only a player's view of the table lacks a card.

    def face_up(self, state: State, pile: int) -> bytes:
        cards: bytes = state[pile]
        return (
            b"" if self.layout.places[pile].face == FACE_DOWN else cards.translate(None, state[TURNED_DOWN])
        )

    def at_random(self, run: Run, items: Sequence[Any]) -> Any:
        run.chances += 1
        return run.pick(items or self.no_items())

    def lift(self, state: State, cards: bytes) -> bytes:
        """Take cards from wherever they lie."""
        if len(cards) == 1:
            return self.lift_one(state, cards)
        if len(set(cards)) < len(cards):
            self.gap("the same card is moved twice at once", "Name each card once.")
        left = cards
        while left:
            slot = self.pile_of(state, left[0])
            pile = state[slot]
            state[slot] = pile.translate(None, left)
            left = left.translate(None, pile)
        return cards

    def lift_one(self, state: State, single: bytes) -> bytes:
        slot = self.pile_of(state, single[0])
        state[slot] = state[slot].replace(single, b"")
        return single

    def sweep(self, state: State, piles: Sequence[int]) -> bytes:
        cards = b""
        for pile in piles:
            cards += state[pile]
            state[pile] = b""
        return cards

    def lay(self, state: State, cards: bytes, piles: Sequence[int]) -> None:
        if len(cards) > len(piles):
            self.gap(f"{_cards(len(cards))} must be laid on only {len(piles)} places")
        for card, pile in zip(self.lift(state, cards), piles, strict=False):
            state[pile] += ONE[card]
            self._last_found_in[card] = pile

    def from_dealer(self, state: State, piles: tuple[int, ...]) -> tuple[int, ...]:
        return piles[state[DEALER] + 1 :] + piles[: state[DEALER] + 1]

    def deal(self, state: State, each: int, source: int, piles: Sequence[int]) -> None:
        needed, held = each * len(piles), len(state[source])
        if not 0 <= needed <= held:
            self.gap(
                f"{_cards(needed)} must come from {self.layout.places[source].name}, which has {_cards(held)}"
            )
        self._share(state, needed, source, piles)

    def deal_all(self, state: State, source: int, piles: Sequence[int]) -> None:
        self._share(state, len(state[source]), source, piles or self.no_items())

    def _share(self, state: State, count: int, source: int, piles: Sequence[int]) -> None:
        cards = state[source]
        state[source], dealt = cards[: len(cards) - count], cards[::-1][:count]
        hands = len(piles)
        if count <= hands:
            for card, pile in zip(dealt, piles, strict=False):
                state[pile] += ONE[card]
                self._last_found_in[card] = pile
            return
        for turn, pile in enumerate(piles):
            state[pile] += dealt[turn::hands]

    def shuffle(self, state: State, run: Run, pile: int) -> None:
        cards = state[pile] = run.shuffled(state[pile])
        for flags in (TURNED_DOWN, REMEMBERED):
            if state[flags]:
                state[flags] = state[flags].translate(None, cards)
        if state[SHOWN]:
            forget_shown(state, cards)

    def turn(self, state: State, cards: bytes, face: int, remember: bool) -> None:
        if face == FACE_DOWN:
            state[TURNED_DOWN] = self._in_order(state[TURNED_DOWN] + cards)
            return
        state[TURNED_DOWN] = state[TURNED_DOWN].translate(None, cards)
        if remember:
            state[REMEMBERED] = self._in_order(state[REMEMBERED] + cards)

    def _in_order(self, cards: bytes) -> bytes:
        """Each card once. This is several times quicker than sorting a set."""
        return self._every_card.translate(None, self._every_card.translate(None, cards))

    def pay(self, state: State, amount: int, payer: int, payee: int) -> None:
        if not 0 <= amount <= state[payer]:
            message = f"{self.layout.places[payer].name} must pay {amount}, but holds {state[payer]}"
            self.gap(message, "Add a sentence that says what happens when counters run out.", "counters")
        state[payer] -= amount
        state[payee] += amount

    def end(self, state: State, outcome: int, winners: Sequence[int]) -> None:
        if state[PHASE] < 0:
            self.gap(
                "the game is ended twice over", "Say what happens when players finish together.", "conflict"
            )
        if outcome == WON and not winners:
            self.gap("the game is won, but by nobody")
        state[PHASE], state[WINNERS] = outcome, tuple(sorted(set(self.all_set(winners))))
