"""Tell what a rule did, in its author's words where there are any, and otherwise from what changed."""

import re
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any, cast

from cardprint.engine.events import Event
from cardprint.engine.phrases import SPOKEN, is_plural, listed, phrase, sentences
from cardprint.engine.picks import Pick, PickValue, cards_in, map_cards, named_move
from cardprint.engine.program import Program
from cardprint.engine.state import DEALER, LOST, PLAYER, SECRET, TURNED_DOWN, UNSEEN, WON, Move, State
from cardprint.engine.telling.card_words import CardWords
from cardprint.engine.telling.changes import Changes, changes_in
from cardprint.engine.telling.forecast import Forecast
from cardprint.engine.telling.labels import value_labels
from cardprint.engine.telling.naming import Names
from cardprint.engine.telling.value_words import counter_sentences, score_sentence, scorer, value_sentence
from cardprint.engine.view import Viewpoint, is_spoken_pick, secret_picks, spoken_values
from cardprint.language import tree
from cardprint.language.model import Rule, Variable, Zone
from cardprint.language.shorthand import scored_by
from cardprint.language.told import OF_SCORING, Told


@dataclass(frozen=True)
class Narration:
    rule: Rule
    action: str


@dataclass
class _Telling:
    """One event, or one move that has yet to be made, on its way into words."""

    rule: Rule
    before: State
    after: State
    changes: Changes
    move: Rule | None  # The rule of the move that this carries out.
    picks: dict[str, Pick]  # As they can be seen.
    picked_cards_moved: frozenset[str]  # The picks whose cards all moved or were turned.
    told_values: set[str] = field(default_factory=set)

    @property
    def mover(self) -> int | None:
        if self.move and self.move.is_race:
            return cast(int, self.picks[self.move.pick_names[0]].value)
        return self.before[PLAYER] if self.move else None


class Narrator:
    """Tells a game to one seat, or with None to an onlooker."""

    def __init__(self, program: Program, seat: int | None) -> None:
        self.program, self.game, self.layout = program, program.game, program.layout
        self.viewpoint = Viewpoint(program, seat)
        self.names = Names(program)
        self.card_words = CardWords(self.names)
        self.labels = value_labels(program.game)
        self.variables = {str(variable.name): variable for variable in program.game.variables}
        self.assignments = {rule.id: _assignments(rule) for rule in program.game.rules}
        self.scored = {rule.id: scored_by(rule) for rule in program.game.rules}
        self.secret_picks = secret_picks(program.game)

    def tell(self, event: Event) -> Narration | None:
        before, after = event.before, event.after
        picks, moved = {}, set()
        if event.picked and (event.move or event.rule.told):
            for pick, seen in zip(*self._picks(event.picked, before, after), strict=True):
                picks[pick.name] = seen
                cards = _cards_in(pick)
                if cards and all(self._has_changed(card, before, after) for card in cards):
                    moved.add(pick.name)
        move = self.game.rules[event.move[0]] if event.move else None
        changes = changes_in(event, self.viewpoint)
        action = self._words(_Telling(event.rule, before, after, changes, move, picks, frozenset(moved)))
        return Narration(event.rule, action) if action else None

    def describe(self, state: State, move: Move) -> str:
        """A move that has not been made. The words do not depend on any card that is hidden now."""
        rule, forecast = self.game.rules[move[0]], Forecast(self.program, self.viewpoint, state, move)
        picks = {pick.name: pick for pick in self._picks(move, state, state)[1]}
        moving = {card for movement in forecast.movements for card in movement.cards}
        moving |= {card for turning in forecast.turnings for card in turning.cards}
        moved = frozenset(
            name
            for name, pick in picks.items()
            if _cards_in(pick) and all(card in moving for card in _cards_in(pick))
        )
        changes = Changes(tuple(forecast.movements), tuple(forecast.turnings), tuple(forecast.payments))
        telling = _Telling(rule, state, forecast.table, changes, rule, picks, moved)
        told = rule.told
        if told and (not self._can_foretell(rule, told, forecast) or _leaves_a_pile_unclear(telling, told)):
            return sentences(self._from_changes(telling) or [self._bare_move(telling, rule)])
        return self._words(telling)

    def _can_foretell(self, rule: Rule, told: Told, forecast: Forecast) -> bool:
        unsettled = self.assignments[rule.id].keys() - forecast.assigned
        lacks_cards = "cards" in told.built_ins and not (forecast.movements or forecast.turnings)
        needs_outcome = told.built_ins.intersection(("next_player", *OF_SCORING))
        return not lacks_cards and not needs_outcome and unsettled.isdisjoint(told.names)

    def _picks(self, move: Move, before: State, after: State) -> tuple[tuple[Pick, ...], list[Pick]]:
        """The picks as they are, and as they can be seen at either moment."""
        named, rule = named_move(self.program, move), self.game.rules[move[0]]
        picks, seat = [], move[1] if rule.is_race else before[PLAYER]
        for pick, clause in zip(named.picks, rule.bindings, strict=True):
            is_spoken = is_spoken_pick(rule, clause)
            value = pick.value if is_spoken else self._masked(pick.value, pick.type, before, after)
            if clause.value in self.secret_picks and self.viewpoint.seat not in (None, seat):
                value = cast(PickValue, SECRET)
            picks.append(Pick(pick.name, pick.type, value))
        return named.picks, picks

    def _has_changed(self, card: int, before: State, after: State) -> bool:
        pile = next(pile for pile in self.layout.piles if card in before[pile])
        return card not in after[pile] or (card in before[TURNED_DOWN]) != (card in after[TURNED_DOWN])

    def _words(self, telling: _Telling) -> str:
        changes, told = telling.changes, telling.rule.told
        scores = self._scores(telling)
        if told and told.built_ins.intersection(OF_SCORING):
            if len(scores) == 1:
                scores = []  # The author's words tell it.
            else:
                told = None
        parts = self._from_told(telling, told) if told else self._from_changes(telling)
        parts += [score_sentence(self.names, slot, points) for slot, points in scores]
        parts += self._values(telling)
        if changes.dealer is not None:
            parts.append(phrase("new dealer", player=self.names.player(changes.dealer)))
        if changes.ending:
            parts.append(self._ending(*changes.ending))
        if telling.move and not parts:
            parts.append(self._bare_move(telling, telling.move))
        return sentences(parts)

    def _scores(self, telling: _Telling) -> list[tuple[int, int]]:
        """Each slot that the rule scored in, with the points."""
        slots = [slot for name in self.scored[telling.rule.id] for slot in self.layout.slots[name]]
        return [(slot, new - old) for slot, old, new in telling.changes.values if slot in slots]

    def _from_told(self, telling: _Telling, told: Told) -> list[str]:
        parts = [told.filled({name: self._placeholder(telling, told, name) for name in told.names})]
        telling.told_values |= told.names
        for name, values in self.assignments[telling.rule.id].items():
            if all(self._name_of(telling, value) in told.names for value in values):
                telling.told_values.add(name)
        changes = telling.changes
        named = sum(len(_cards_in(telling.picks[name])) for name in telling.picked_cards_moved & told.names)
        named += sum(self.variables[name].start.type == tree.CARD for name in told.values)
        changed = sum(len(each.cards) for each in changes.movements)
        changed += sum(len(each.cards) for each in changes.turnings)
        if "cards" not in told.built_ins and changed > named:
            changes = replace(self._without_told_origins(telling), showings=())
            parts += self._cards(replace(telling, changes=changes))
        if not self._tells_showings(telling, told):
            parts += map(self.card_words.shown, changes.showings)
        return parts

    def _tells_showings(self, telling: _Telling, told: Told) -> bool:
        changes = telling.changes
        if "cards" in told.built_ins and not changes.movements and not changes.turnings:
            return True
        named = {card for name in told.picks for card in _cards_in(telling.picks[name])}
        return all(named.issuperset(showing.cards) for showing in changes.showings)

    def _without_told_origins(self, telling: _Telling) -> Changes:
        """An author's words may have moved a card already, so its discarding is told with no origin."""
        movements = telling.changes.movements
        if not telling.move or any(movement.target != self.card_words.discards for movement in movements):
            return telling.changes
        return replace(telling.changes, movements=tuple(each._replace(source=None) for each in movements))

    def _placeholder(self, telling: _Telling, told: Told, name: str) -> str:
        if name in told.values:
            variable = self.variables[name]
            value = self._seen_value(variable, telling.after[self.layout.slots[name].start], telling)
            return self.names.value(value, variable.start.type)
        if name not in told.built_ins:
            return self.names.value(telling.picks[name].value, telling.picks[name].type)
        if name == "cards":
            moved = [card for movement in telling.changes.movements for card in movement.cards]
            turned = [card for turning in telling.changes.turnings for card in turning.cards]
            shown = [card for showing in telling.changes.showings for card in showing.cards]
            return self.names.cards(moved + turned or shown)
        if name in OF_SCORING:
            slot, points = self._scores(telling)[0]
            if name == "scored":
                return str(points)
            return scorer(self.names, slot) or self.names.player(telling.before[PLAYER])
        before, after = telling.before, telling.after
        seats = {"player": before[PLAYER], "next_player": after[PLAYER], "dealer": before[DEALER]}
        return self.names.player(seats[name])

    def _name_of(self, telling: _Telling, value: tree.Node) -> str | None:
        """The placeholder that stands for this very value."""
        if value.op == "local" and telling.move:
            numbers = [clause.value for clause in telling.move.bindings]
            return dict(zip(numbers, telling.move.pick_names, strict=True)).get(value.value)
        return "player" if value.op == "player" else None

    def _from_changes(self, telling: _Telling) -> list[str]:
        parts = self._cards(telling)
        do = telling.rule.do
        if telling.changes.is_shuffled and do:
            parts.insert(len(parts) if do.args[-1].op == "shuffle" else 0, phrase("shuffled"))
        if telling.mover is not None:
            untold = [pick for pick in telling.picks.values() if not self._is_evident(telling, pick)]
            if untold:
                picks = listed([self._pick(telling, pick) for pick in untold])
                place = 0 if len(untold) == len(telling.picks) else len(parts)
                parts.insert(place, self.card_words.act("chooses", telling.mover, picks=picks))
        return parts

    def _cards(self, telling: _Telling) -> list[str]:
        rule, changes = telling.rule, telling.changes
        deals = rule.do is not None and rule.do.holds("deal", "deal_all")
        from_pack = all(movement.source == self.names.pack for movement in changes.movements)
        if (
            deals
            and rule.section in ("start", "deal")
            and not telling.move
            and (from_pack or changes.is_shuffled)
        ):
            parts = self.card_words.dealt(changes.movements)
        else:
            parts = self.card_words.moved(changes.movements, telling.mover)
        parts += [self.card_words.turned(turning, telling.mover) for turning in changes.turnings]
        shown = [self.card_words.shown(showing) for showing in changes.showings]
        first_action = rule.do.args[0].op if rule.do else None
        return shown + parts if first_action in ("show", "reveal") else parts + shown

    def _is_evident(self, telling: _Telling, pick: Pick) -> bool:
        """Whether telling what happened to the cards tells this pick too."""
        piles = {pile for movement in telling.changes.movements for pile in movement[:2] if pile is not None}
        piles |= {pile for turning in telling.changes.turnings for pile in turning.piles}
        if telling.move and telling.move.is_race and pick.name == telling.move.pick_names[0]:
            return True
        if pick.type == tree.PILE:
            return pick.value in piles
        if pick.type == tree.PLAYER:
            return any(self.layout.places[pile].owner == pick.value for pile in piles)
        return pick.name in telling.picked_cards_moved

    def _pick(self, telling: _Telling, pick: Pick) -> str:
        words = self.names.value(pick.value, pick.type)
        if pick.type == tree.PILE and self._is_one_of_several(cast(int, pick.value)):
            words = self.names.pile(cast(int, pick.value), telling.mover)
        for name, values in self.assignments[telling.rule.id].items():
            if name in self.labels and all(self._name_of(telling, value) == pick.name for value in values):
                telling.told_values.add(name)
                label = self.labels[name]
                return phrase("pick as", 2 if is_plural(label) else 1, value=words, label=label)
        if pick.type in (tree.NUMBER, tree.TRUTH):
            return phrase("pick with name", value=words, name=pick.name.replace("_", " "))
        return words

    def _is_one_of_several(self, pile: int) -> bool:
        zone = self.layout.places[pile].declared
        return isinstance(zone, Zone) and zone.has_several

    def _bare_move(self, telling: _Telling, move: Rule) -> str:
        """A move that picks nothing and changes nothing that can be seen."""
        mover, do = telling.mover, telling.rule.do
        assert mover is not None
        spoken = re.search(SPOKEN, telling.rule.say.plain, re.IGNORECASE)
        if spoken:
            return self.card_words.act("says", mover, words=spoken[1])
        if not do or all(action.op in ("go", "count") for action in do.args):
            return self.card_words.act("passes", mover)
        return self.card_words.act("chooses rule", mover, rule=move.id.replace("_", " "))

    def _values(self, telling: _Telling) -> list[str]:
        parts, heaps = [], []
        for slot, old, new in telling.changes.values:
            variable = self.variables[self.layout.places[slot].declared.name]
            if variable.name not in self.labels or variable.name in telling.told_values:
                continue
            if variable.role == "counters":
                heaps.append((slot, old, new))
            elif not self._is_reset(telling.rule, variable, new):
                value, label = self._seen_value(variable, new, telling), self.labels[variable.name]
                parts.append(value_sentence(self.names, slot, label, value, variable.start.type))
        return parts + counter_sentences(self.names, heaps)

    def _is_reset(self, rule: Rule, variable: Variable, value: Any) -> bool:
        """Wiping a value for the next round is no news."""
        is_always_the_same = all(each.fixed for each in self.assignments[rule.id].get(variable.name, ()))
        return value is None or (is_always_the_same and self.program.known(variable.start) == (value,))

    def _seen_value(self, variable: Variable, value: Any, telling: _Telling) -> Any:
        if value is None or variable.name in spoken_values(self.game):
            return value
        return self._masked(value, variable.start.type, telling.before, telling.after)

    def _masked(self, value: Any, kind: tree.Type, *states: State) -> Any:
        """With UNSEEN for each card that cannot be seen in any of these positions."""

        def seen(card: int) -> int:
            lying = ((state, pile) for state in states for pile in self.layout.piles if card in state[pile])
            return card if any(self.viewpoint.sees(state, pile, card) for state, pile in lying) else UNSEEN

        return map_cards(value, kind, seen)

    def _ending(self, outcome: int, winners: tuple[int, ...]) -> str:
        if outcome == WON and self.program.players > 1:
            return phrase("wins", len(winners), players=listed([self.names.player(seat) for seat in winners]))
        return phrase({WON: "won", LOST: "lost"}.get(outcome, "drawn"))


@lru_cache(maxsize=64)
def narrator_for(program: Program, seat: int | None = None) -> Narrator:
    return Narrator(program, seat)


def _leaves_a_pile_unclear(telling: _Telling, told: Told) -> bool:
    """Whether a picked pile is neither named, nor known by a card that is seen to come from it."""
    if "cards" not in told.built_ins:
        return False
    known = {each.source for each in telling.changes.movements if set(each.cards) != {UNSEEN}}
    unnamed = [pick for name, pick in telling.picks.items() if name not in told.picks]
    return any(pick.type == tree.PILE and pick.value not in known for pick in unnamed)


def _assignments(rule: Rule) -> dict[str, list[tree.Node]]:
    """What a rule sets each kept value to."""
    values: dict[str, list[tree.Node]] = {}
    for part in rule.action_parts:
        if part.op == "assign" and part.args[0].op == "variable":
            values.setdefault(part.args[0].value, []).append(part.args[1])
    return values


def _cards_in(pick: Pick) -> list[Any]:
    return [] if pick.value is SECRET else cards_in(pick.value, pick.type)
