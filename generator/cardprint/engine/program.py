"""A game compiled for one number of players and one pack."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from traceback import walk_tb
from typing import Any

from cardprint.common.catalogue import Language, current_language
from cardprint.common.errors import InputError, Problem
from cardprint.common.yaml_tree import Text
from cardprint.engine.deck import PACK_TITLES, Deck, deck_for
from cardprint.engine.layout import Layout
from cardprint.engine.python.emit_game import GameWriter
from cardprint.engine.python.emit_streaks import StreakWriter
from cardprint.engine.python.emit_values import Values
from cardprint.engine.run import GapError, Run
from cardprint.engine.state import (
    DEALER,
    FIRST_PILE,
    PHASE,
    REMEMBERED,
    ROUND,
    SHOWN,
    TURNED_DOWN,
    WINNERS,
    Move,
    State,
)
from cardprint.engine.work import CURRENT_POOL
from cardprint.language.limits import MAX_CARDS, MAX_GROWN_PILES, MAX_PILES, MAX_SLOTS
from cardprint.language.model import Game, Rule, Zone
from cardprint.language.ops import Reads, ops_reading
from cardprint.language.rulebook import in_variant
from cardprint.language.tree import Node

SOURCE_NAME = "<compiled rules>"
STOPS = (GapError,)  # What compiled code may raise. Anything else is a fault in cardprint.
BASE_COMPILE_WORK = 100_000
SLOT_WORK = 200
Streak = Callable[..., int | None]


@dataclass(frozen=True)
class Gap:
    """Why play stopped, and at which rule."""

    kind: str
    rule: str
    message: str
    hint: str


def rule_behind(error: Exception) -> Rule | None:
    """The rule whose compiled code was running when an error was raised."""
    rule = None
    for frame, line in walk_tb(error.__traceback__):
        if frame.f_code.co_filename == SOURCE_NAME:
            rule = frame.f_globals["RULE_OF_LINE"][line - 1]
    return rule


class Program:
    def __init__(self, game: Game, players: int, deck: Deck, traced: bool) -> None:
        self.game, self.players, self.deck, self.traced = game, players, deck, traced
        self.layout = Layout(deck, players)
        self._values = Values(self.layout, game, traced)
        self.rule_index = self._values.rule_index
        self._start, self.fresh_memory = self._lay_out()
        self._values.is_laid_out = True
        self._streak_writers: list[StreakWriter] = []
        self._compile()
        self.compile_work = BASE_COMPILE_WORK + SLOT_WORK * len(self._start) + self._values.run.work_done
        self._expressions: dict[Node, Callable[..., Any]] = {}
        numbers = range(len(game.phases) + 1)
        self.enter, self.list_moves, self.if_stuck, self.if_circling = (
            [self.function(name, number) for number in numbers]
            for name in ("enter", "moves", "stuck", "circling")
        )
        self.make = [self.function("make", index) for index in range(len(game.rules))]

    def function(self, name: str, *numbers: int) -> Callable[..., Any]:
        function: Callable[..., Any] = self._values.namespace.get("_".join(map(str, (name, *numbers))))  # type: ignore[assignment]
        return function

    def new_state(self) -> State:
        return self._start[:]

    def moves(self, state: State, run: Run) -> list[Move]:
        moves: list[Move] = self.list_moves[state[PHASE]](state, run)
        return moves

    def key(self, state: State) -> tuple[Any, ...]:
        return tuple(state[: self.layout.position_size])

    def known(self, node: Node) -> tuple[Any] | None:
        """The value of a node that is fixed before the deal, in a tuple of one."""
        if node.fixed:
            self._values.renew_work()
        return self._values.known(node)

    def evaluate(self, node: Node, state: State, run: Run, values: dict[int, Any]) -> Any:
        """The value of any expression in a position, given its locals by their numbers."""
        free = sorted(node.free)
        if node not in self._expressions:
            self._values.renew_work()
            source = f"lambda S, X, {', '.join(f'v{local}' for local in free)}: {self._values.code(node)}"
            self._expressions[node] = eval(compile(source, "<expression>", "eval"), self._values.namespace)
        return self._expressions[node](state, run, *(values[local] for local in free))

    @cached_property
    def live_rules(self) -> list[Rule]:
        """The rules that play could exercise: not those that are meant for another number of players."""
        return [rule for rule in self.game.rules if rule.runs and not self._never(rule)]

    @cached_property
    def expects_circles(self) -> bool:
        return any(rule.kind == "circling" for rule in self.game.rules)

    @cached_property
    def has_races_or_groups(self) -> bool:
        return any(rule.is_race or rule.picks_group for rule in self.game.rules)

    def _never(self, rule: Rule) -> bool:
        first_test = rule.when.args[0] if rule.when and rule.when.op == "and" else rule.when
        about_table = first_test and first_test.holds(*ops_reading(Reads.SETTING))
        if first_test and about_table and self.known(first_test) == (False,):
            return True
        if rule.example and rule.example.until and not rule.example.printed:
            return self._never(self.game.rule[rule.example.until])
        return bool(rule.anchor and self._never(self.game.rule[rule.anchor]))

    @property
    def settled_definitions(self) -> set[int]:
        return self._values.settled

    def explain(self, error: GapError, phase: int = 0) -> Gap:
        """The gap behind an error. If no rule was running, the move of the phase that waits is named."""
        rule = rule_behind(error)
        if not rule:
            moves = self.game.phases[phase - 1].moves if phase > 0 else ()
            rule = (moves or self.game.rules)[0]
        return Gap(error.kind, rule.id, error.message, error.hint)

    def stuck_gap(self, phase: int) -> Gap:
        rule = self.game.phases[phase - 1].moves[0]
        hint = "Add a sentence for this case: another move, or an ending with 'as_soon_as: stuck'."
        return Gap("gap", rule.id, "no move can be made, and no sentence says what happens then", hint)

    def _fixed(self, node: Node, name: Text) -> Any:
        try:
            return self._values.evaluate(node)
        except GapError as gap:
            raise InputError(
                name.problem(f"'{name}' cannot be worked out: {gap.message}", gap.hint)
            ) from None

    def _count_teams(self) -> int:
        """In a game without teams, each player is one."""
        if not self.game.team_size:
            return self.players
        written, tree = self.game.team_size
        size: int = self._fixed(tree, written)
        if size < 1 or self.players % size:
            message = f"{self.players} players cannot make teams of {size}"
            raise InputError(written.problem(message, "Change the size, or the panel's 'players'."))
        return self.players // size

    def _count_piles(self, zone: Zone) -> int:
        if zone.piles:
            return int(self._fixed(zone.piles, zone.name))
        keys = self.layout.key_count(zone.key)
        return max(1, min(len(self.deck) // 2, MAX_GROWN_PILES // keys)) if zone.grows else keys

    def _lay_out(self) -> tuple[State, list[Any]]:
        layout = self.layout
        layout.teams = self._count_teams()
        for zone in self.game.zones:
            piles = self._count_piles(zone)
            in_all = piles * layout.key_count(zone.key) if zone.has_several else piles
            across = self._fixed(zone.across, zone.name) if zone.across else (piles,)
            if piles < 1 or min(across, default=0) < 1 or len(layout.piles) + in_all > MAX_PILES:
                hint = f"A zone needs at least one pile to a row, and a game has at most {MAX_PILES} piles."
                raise InputError(zone.name.problem(f"'{zone.name}' cannot have {in_all:,} piles", hint))
            layout.add_zone(zone, piles, self._fixed(zone.face, zone.name), across)
        state: State = [0] * FIRST_PILE + [b""] * len(layout.piles)
        state[DEALER], state[TURNED_DOWN], state[REMEMBERED], state[WINNERS] = self.players - 1, b"", b"", ()
        state[SHOWN] = state[ROUND] = ()
        state[layout.slots["pack"].start] = bytes(range(len(self.deck)))
        memory: list[Any] = []
        for variable in self.game.variables:
            layout.add_variable(variable)
            if len(state) + len(memory) > MAX_SLOTS:
                message = f"a game keeps at most {MAX_SLOTS:,} piles and values"
                raise InputError(variable.name.problem(message, "Keep fewer."))
            holder = memory if variable.role == "memory" else state
            holder += [self._fixed(variable.start, variable.name)] * layout.key_count(variable.key)
        layout.count_slots = {name: len(state) + index for index, name in enumerate(self.game.counts)}
        return state + [0] * len(self.game.counts), memory

    def _compile(self) -> None:
        writer = GameWriter(self.game, self._values, self._start)
        try:
            source = writer.write()
            code = compile("\n".join(source.lines), SOURCE_NAME, "exec")
        except (GapError, SyntaxError, RecursionError, MemoryError) as error:
            text = self.game.rules[writer.source.rule].say.source
            why = error.message if isinstance(error, GapError) else "they nest too deeply"
            raise InputError(
                text.problem(f"these rules cannot be prepared: {why}", "Make them simpler.")
            ) from None
        exec(code, self._values.namespace)
        self._values.namespace["RULE_OF_LINE"] = [self.game.rules[index] for index in source.rules]
        if not self.traced and self.players > 1 and not self.has_races_or_groups:
            self._streak_writers = [StreakWriter(*each, writer.bodies) for each in writer.listings.items()]

    @cached_property
    def streaks(self) -> dict[int, Streak]:
        """For random picks, by phase. There are none where moves are watched, raced for or guarded."""
        lines = [line for writer in self._streak_writers for line in writer.write()]
        namespace = self._values.namespace.copy()
        namespace["RULE_OF_LINE"] = [self.game.rules[line.rule] for line in lines]
        try:
            code = compile("\n".join(line.code for line in lines), SOURCE_NAME, "exec")
        except (SyntaxError, RecursionError, MemoryError):
            return {}  # They nest a little deeper than the rules themselves.
        exec(code, namespace)
        return {writer.phase: namespace[f"streak_{writer.phase}"] for writer in self._streak_writers}


def compile_game(
    game: Game, players: int | None = None, deck: Deck | None = None, traced: bool = False
) -> Program:
    """Without `players`, the number that the panel calls best, or else the fewest."""
    panel = game.panel
    players = panel.usual_players if players is None else players
    deck = deck_for(game, deck)
    if players not in panel.players:
        hint = f"Its panel says: {panel.players_text}."
        raise InputError(Problem(f"{game.title} cannot be played by {players}", hint=hint))
    if deck.kind not in panel.packs:
        hint = f"It needs {' or '.join(PACK_TITLES[kind] for kind in panel.packs)}."
        raise InputError(Problem(f"{game.title} cannot be played with {PACK_TITLES[deck.kind]}", hint=hint))
    if len(deck) > MAX_CARDS:
        message = f"a game is played with at most {MAX_CARDS} cards, and this pack has {len(deck):,}"
        raise InputError(Problem(message, hint="Use a smaller pack."))
    pool = CURRENT_POOL.get()
    if pool:
        pool.spend(0)  # A pool that is spent already starts nothing new.
    try:
        program = _compiled(game, players, deck, traced, current_language())
    except InputError as error:
        raise in_variant(error, game.variant) if game.variant else error from None
    if pool:
        pool.spend_once((game, players, deck, traced), program.compile_work)
    return program


@lru_cache(maxsize=64)
def _compiled(game: Game, players: int, deck: Deck, traced: bool, _language: Language) -> Program:
    """The names of its piles are in the language that is current."""
    return Program(game, players, deck, traced)
