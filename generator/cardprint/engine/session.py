"""A game in progress."""

from collections import deque
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from copy import copy
from dataclasses import dataclass, replace
from typing import NamedTuple

from cardprint.engine.driver import NO_MOVE, Driver, Tape
from cardprint.engine.events import Event, EventLog
from cardprint.engine.picks import NamedMove, Pick, PickValue, compiled_move, named_move, same_pick
from cardprint.engine.play import LONG_GAME_STEPS, OUTCOMES, Outcome, Result
from cardprint.engine.players.cycle_guard import CycleGuard
from cardprint.engine.players.seating import GroupChoice, Seating, chooser, group_choice, mover
from cardprint.engine.players.strategies import PlayerMaker
from cardprint.engine.program import STOPS, Gap, Program
from cardprint.engine.refusals import Referee, Refusal
from cardprint.engine.run import GapError, OutOfWorkError, Run
from cardprint.engine.state import DEALER, PHASE, PLAYER, WAIT, WINNERS, Move, State
from cardprint.engine.telling.examples import example_state
from cardprint.engine.telling.labels import value_labels
from cardprint.engine.telling.narrate import Narration, narrator_for
from cardprint.engine.view import SeatView, Viewpoint
from cardprint.engine.work import drawing_on
from cardprint.language.limits import MAX_PATIENCE_STEPS, MAX_STEPS
from cardprint.language.model import Rule

Chooser = Callable[[State, list[Move]], Move | None]
LETTER_WORK = 14


class Choice(NamedTuple):
    """With the seed, a list of these is a saved game."""

    move: int | None  # Its place among the moves that were offered, or None for giving up.
    draws: int = 0  # How many of the game's random numbers a computer player used in choosing.
    group: tuple[int, ...] | None = None  # For a move that picks `some` cards, those that were picked.


@dataclass(frozen=True)
class Ending:
    outcome: Outcome
    winners: tuple[int, ...]  # Seats, from 0.
    rule: Rule | None  # The sentence that ended the game, or at which it stopped.
    gap: Gap | None


class RefusedError(Exception):
    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal.words)
        self.refusal = refusal


class Session:
    """One game, which goes on only when it is asked to. Seats are counted from 0.

    `step` shows the next thing that happens, and `advance` all that happens before the next choice. Until
    then there are no moves and no ending. A person is offered every move, even one that goes in a circle.
    """

    def __init__(
        self,
        program: Program,
        seed: int,
        deal: bytes | None = None,
        step_limit: int = MAX_STEPS,
        example: Rule | None = None,
    ) -> None:
        """The program must be traced. With `example`, play starts from that rule's position."""
        if not program.traced:
            raise ValueError("a session needs a traced program")
        self.program, self.seed = program, seed
        self.choices: list[Choice] = []
        self._step_limit = min(step_limit, MAX_PATIENCE_STEPS) if program.players == 1 else step_limit
        self._run = Run(seed, deal)
        self._tape = self._run.random = Tape(self._run.random)
        self._driver = Driver(program, self._run)
        self._state = program.new_state()
        self._phase: int | None = 1
        if example:
            self._state = example_state(program, example)
            program.function("given", program.rule_index[example.id])(self._state, self._run)
            self._phase = self._state[PHASE]
        self._start_log(self._state)
        self._shown = self._log.latest
        # Compiled rules run a whole phase at once, so play is ahead of what has been shown by these events.
        self._unshown: deque[Event] = deque()
        self._last_rule: Rule | None = None
        self._offered: list[Move] = []
        self._ending: Ending | None = None
        self._steps = self._moves_made = self._options = 0
        self._run_to_event()

    @classmethod
    def replay(
        cls, program: Program, seed: int, choices: Iterable[Choice], deal: bytes | None = None
    ) -> "Session":
        """The game just after the last of these choices, with what follows from it still to be shown."""
        session = cls(program, seed, deal)
        for choice in choices:
            session.advance()
            session.choose(choice)
        return session

    def copy(self) -> "Session":
        """It meets the same luck as this one would. Computer players must be seated at it afresh."""
        twin = copy(self)
        twin.choices, twin._state, twin._unshown = self.choices[:], self._state[:], self._unshown.copy()
        twin._run, twin._driver = copy(self._run), copy(self._driver)
        twin._run.memos = self._run.memos.copy()
        twin._tape = twin._run.random = copy(self._tape)
        twin._start_log(self._log.latest)
        twin._driver.run, twin._driver.repeats = twin._run, copy(self._driver.repeats)
        return twin

    def with_luck(self, skipped: int, values: Mapping[int, object]) -> "Session":
        """A copy that passes over some random numbers, and has other kept values in these slots.

        It lets real people settle what the rules leave to chance. Its `choices` no longer replay it.
        """
        twin = self.copy()
        twin._tape.place += skipped
        for slot, value in values.items():
            twin._state[slot] = twin._log.latest[slot] = value
        return twin

    @property
    def upcoming(self) -> Event | None:
        """What `next_event` will give."""
        return self._unshown[0] if self._unshown else None

    @property
    def is_waiting(self) -> bool:
        """Whether a player must move before anything more can happen."""
        return bool(self._offered) and not self._unshown

    @property
    def turn(self) -> int | None:
        """The seat that must move now, if any. In a race it is only one of the `movers`."""
        movers = self.movers
        if not movers:
            return None
        return self._state[PLAYER] if self._state[PLAYER] in movers else movers[0]

    @property
    def movers(self) -> tuple[int, ...]:
        """Every seat that can move now. With several it is a race, and the first move to be made counts."""
        if not self.is_waiting:
            return ()
        return tuple(sorted({self._mover(move) for move in self._offered}))

    @property
    def moves(self) -> tuple[NamedMove, ...]:
        """These hide nothing. A player is to be given those of a `view`."""
        return self._moves_of(None)

    @property
    def ending(self) -> Ending | None:
        return None if self._unshown else self._ending

    @property
    def position(self) -> State:
        """A copy of the whole table, as far as play has been shown."""
        return self._shown[:] if self._unshown else self._state[:]

    def result(self) -> Result:
        """What the loop for batches would give for this game, which must be over."""
        ending, state = self.ending, self.position
        if not ending:
            raise ValueError("the game is not over")
        counts = {name: state[slot] for name, slot in self.program.layout.count_slots.items()}
        winners = tuple(seat + 1 for seat in ending.winners)
        totals = (self._moves_made, self._steps, self._options)
        return Result(ending.outcome, winners, counts, *totals, ending.gap, state, self._run.work_done)

    def view(self, seat: int | None) -> SeatView:
        """With None, an onlooker's, who may see the hands but not the face-down cards."""
        viewpoint, state = Viewpoint(self.program, seat), self.position
        moves = self._moves_of(seat)
        seen = [viewpoint.move(state, move) for move in moves]
        if seen != list(moves):
            seen.sort(key=_sort_key)  # The order in which hidden cards were listed could give them away.
        values = tuple(
            viewpoint.value(state, slot, variable.start.type)
            for variable in self.program.game.variables
            if variable.name in value_labels(self.program.game)
            for slot in self.program.layout.slots.get(variable.name, ())
        )
        turn = self.turn
        if seat is not None and all(self.program.game.rules[move[0]].is_race for move in self._offered):
            turn = seat if moves else None  # That a rival can move would tell something of their cards.
        return SeatView(seat, turn, state[DEALER], viewpoint.piles(state), values, tuple(seen))

    def move(self, rule: str, /, **picks: PickValue) -> NamedMove:
        """A move of this rule, allowed or not."""
        found = self.program.game.rule.get(rule)
        if not found or not found.is_move:
            raise ValueError(f"there is no move '{rule}'")
        if picks.keys() != set(found.pick_names):
            raise ValueError(f"the move '{rule}' picks {', '.join(found.pick_names) or 'nothing'}")
        named = zip(found.pick_names, found.bindings, strict=True)
        return NamedMove(rule, tuple(Pick(name, clause.type, picks[name]) for name, clause in named))

    def describe(self, move: NamedMove) -> str:
        """An offered move in words, for the seat that can make it. If it is open, its whole sentence."""
        if move.is_open:
            return self.program.game.rule[move.rule].say.plain
        chosen = self._chosen(self._allowed(move))
        assert chosen
        return narrator_for(self.program, self._mover(chosen)).describe(self._state, chosen)

    def refusal(self, move: NamedMove) -> Refusal | None:
        rule = self.program.game.rule[move.rule]
        if not self.is_waiting:
            return Refusal("not now", rule, move, rule.say.plain)
        if self._choice_of(move) is not None:
            return None
        wanted = compiled_move(self.program, self._state, move)
        if rule.picks_group and any(offered[:-1] == wanted[:-1] for offered in self._offered):
            return Refusal("pick", rule, move, rule.say.plain, rule.pick_names[-1])
        return Referee(self.program, self._state).refusal(wanted, move)

    def near_misses(self) -> list[Refusal]:
        """The moves that fail exactly one condition. They hide nothing."""
        return Referee(self.program, self._state).near_misses() if self.is_waiting else []

    def apply(self, move: NamedMove) -> None:
        """Make a move from `moves`, from a view or from `move`. An open one needs its `choosing`."""
        self.choose(self._allowed(move))

    def give_up(self) -> None:
        """A lone player declares that play only goes round in circles, and the rules for that apply."""
        self.choose(Choice(None))

    def choose(self, choice: Choice) -> None:
        if not self.is_waiting:
            raise ValueError("the game is not waiting for a move")
        if choice.move is None and self.program.players > 1:
            raise ValueError("only a lone player can give up")
        if choice.move is not None and not 0 <= choice.move < len(self._offered):
            raise ValueError(f"there is no move number {choice.move}")
        if not 0 <= choice.draws <= MAX_STEPS:
            raise ValueError(f"{choice.draws} random numbers cannot have been drawn")
        move = self._chosen(choice)
        self.choices.append(choice)
        self._tape.place += choice.draws
        self._offered = []
        try:
            if move:
                self._moves_made += 1
                self._phase = self._driver.make(self._state, move)
            else:
                self._phase = self._driver.give_up(self._state)
        except STOPS as error:
            self._stop(error)
        if move:
            self._credit(move)
        self._run_to_event()

    def seat_computer(self, maker: PlayerMaker) -> Chooser:
        """A computer player for `ask`. One can play for any number of seats."""
        player = maker(self.program, self._run)
        if self.program.players == 1:
            return CycleGuard(self.program, self._run, player).choose
        return chooser(self.program, self._run, player)

    def ask(self, computer: Chooser) -> None:
        """Let a computer player make the move that the game is waiting for."""
        if not self.is_waiting:
            raise ValueError("the game is not waiting for a move")
        start = self._tape.place
        try:
            move = computer(self._state, self._offered)
        except STOPS as error:
            self._stop(error)
            return
        self._make_for_computer(move, start)

    def offer(self, computer: Chooser, seats: Collection[int]) -> bool:
        """In a race, let a computer player try for these seats alone. False if they all hold back."""
        if not isinstance(computer, Seating):
            raise ValueError("this game has no races")
        start, movers = self._tape.place, self.movers
        waiting = [seat for seat in movers if seat in seats]
        may_all_wait = len(waiting) < len(movers)
        try:
            own = [move for move in self._offered if self._mover(move) in waiting]
            move = computer.race(self._state, own, may_all_wait) if own else WAIT
        except STOPS as error:
            self._stop(error)
            return True
        if move == WAIT:
            self._tape.place = start
            return False
        self._make_for_computer(move, start)
        return True

    def _make_for_computer(self, move: Move | None, start: int) -> None:
        draws, self._tape.place = self._tape.place - start, start
        if not move:
            self.choose(Choice(None, draws))
        elif self._group_choice(move):
            place = [offered[:-1] for offered in self._offered].index(move[:-1])
            self.choose(Choice(place, draws, tuple(move[-1])))
        else:
            self.choose(Choice(self._offered.index(move), draws))

    def next_event(self) -> Event | None:
        """The next rule to take effect, whether or not there is anything to tell of it."""
        if not self._unshown:
            return None
        event = self._unshown.popleft()
        self._shown = event.after
        self._run_to_event()
        return event

    def advance(self) -> list[Event]:
        return list(iter(self.next_event, None))

    def tell(self, event: Event, seat: int | None = None) -> Narration | None:
        """An event in words for this seat or an onlooker, if there is anything to tell."""
        told = narrator_for(self.program, seat).tell(event)
        if told:  # It counts as work, so that the limit on work also bounds a transcript.
            self._run.work_left -= LETTER_WORK * (len(told.action) + len(told.rule.say.source) // 2)
        return told

    def step(self, seat: int | None = None) -> Narration | None:
        """Go on by one told step, in words for this seat or an onlooker. None at a choice or the end."""
        narrator = narrator_for(self.program, seat)
        told = None
        while self._unshown:
            upcoming = narrator.tell(self._unshown[0])
            if told and upcoming:
                break
            told = told or upcoming
            self.next_event()
        return told

    def play(self, maker: PlayerMaker) -> Iterator[Event]:
        """Let the computer play for everybody to the end: the same game as `play_game` gives."""
        computer = self.seat_computer(maker)
        while not self.ending:
            yield from iter(self.next_event, None)
            if self.is_waiting:
                self.ask(computer)

    def _start_log(self, state: State) -> None:
        self._log = self._run.watcher = EventLog(self.program.game, state)
        self._log.joined(self._run)

    def _mover(self, move: Move) -> int:
        return mover(self.program, self._state, move)

    def _group_choice(self, move: Move) -> GroupChoice | None:
        if not self.program.game.rules[move[0]].picks_group:
            return None
        with drawing_on(None):  # Looking at the moves is no part of the game's work.
            return group_choice(self.program, self._state, move, Run(0))

    def _moves_of(self, seat: int | None) -> tuple[NamedMove, ...]:
        if not self.is_waiting:
            return ()
        moves: list[NamedMove] = []
        for move in self._offered:
            if seat not in (None, self._mover(move)):
                continue
            named, choice = named_move(self.program, move), self._group_choice(move)
            if choice:
                group = replace(named.picks[-1], value=tuple(choice.cards), sizes=(choice.least, choice.most))
                named = NamedMove(named.rule, (*named.picks[:-1], group))
            if not (choice and named in moves):
                moves.append(named)
        return tuple(moves)

    def _chosen(self, choice: Choice) -> Move | None:
        if choice.move is None:
            return None
        move = self._offered[choice.move]
        if choice.group is None:
            return move
        allowed = self._group_choice(move)
        if not allowed or not allowed.allows(choice.group):
            raise ValueError(f"move number {choice.move} cannot pick those cards")
        return (*move[:-1], bytes(card for card in allowed.cards if card in choice.group))

    def _allowed(self, move: NamedMove) -> Choice:
        refusal = self.refusal(move)
        if refusal:
            raise RefusedError(refusal)
        choice = self._choice_of(move)
        assert choice is not None
        return choice

    def _choice_of(self, move: NamedMove) -> Choice | None:
        if move.is_open:
            return None
        listed = [named_move(self.program, offered) for offered in self._offered]
        if move in listed:
            return Choice(listed.index(move))
        wanted = compiled_move(self.program, self._state, move)
        for place, offered in enumerate(self._offered):
            if len(offered) != len(wanted) or not all(map(same_pick, offered[:-1], wanted)):
                continue
            allowed = self._group_choice(offered)
            if allowed and allowed.allows(wanted[-1]):
                return Choice(place, group=tuple(wanted[-1]))
            if not allowed and same_pick(offered[-1], wanted[-1]):
                return Choice(place)
        return None

    def _credit(self, move: Move) -> None:
        """Give the move to the event of its rule, or of the exception that ran in its place."""
        game, events = self.program.game, self._log.events
        for event in events:
            event.picked = move
        for event in events:
            rule = event.rule
            while rule.kind == "instead_of" and rule.anchor:
                rule = game.rule[rule.anchor]
            if rule.is_move:
                event.move = move
                return
        if events:
            events[0].move = move  # A rule that runs before the move has left the phase.

    def _run_to_event(self) -> None:
        """Play on until there is something to show, a choice to make, or an ending."""
        while not (self._unshown or self._log.events or self._offered or self._ending):
            try:
                self._take_step()
            except STOPS as error:
                self._stop(error)
        if self._log.events:
            self._last_rule = self._log.events[-1].rule
            self._unshown.extend(self._log.events)
            self._log.events.clear()

    def _take_step(self) -> None:
        if self._phase == 0 and self._state[PHASE] < 0:
            outcome = OUTCOMES[self._state[PHASE]]
            winners = self._state[WINNERS] if outcome == "won" else ()
            self._ending = Ending(outcome, winners, self._last_rule, None)
        elif self._phase == 0:
            self._offer()
        elif self._steps == self._step_limit:
            self._ending = Ending("unfinished", (), None, None)
        elif self._phase is None:
            self._steps += 1
            self._ending = Ending("endless", (), None, None)
        else:
            self._steps += 1
            self._phase = self._driver.run_on(self._state, self._phase, 1)

    def _offer(self) -> None:
        self._offered = self.program.moves(self._state, self._run)
        if len(self._offered) > 1:
            self._driver.forced_steps = 0
            self._options += len(self._offered)
        if not self._offered:
            waiting = self._state[PHASE]
            self._phase = self._driver.make(self._state, NO_MOVE)
            if self._phase is None:
                self._end_at(self.program.stuck_gap(waiting))

    def _stop(self, error: GapError) -> None:
        self._offered = []
        if isinstance(error, OutOfWorkError) and self._steps > LONG_GAME_STEPS:
            self._ending = Ending("unfinished", (), None, None)
        else:
            self._end_at(self.program.explain(error, self._state[PHASE]))

    def _end_at(self, gap: Gap) -> None:
        self._ending = Ending("gap", (), self.program.game.rule[gap.rule], gap)


def _sort_key(move: NamedMove) -> tuple[str, str]:
    return move.rule, repr([pick.value for pick in move.picks])
