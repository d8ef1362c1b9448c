"""The badges and speech bubbles of a diagram."""

import re
from collections.abc import Collection, Iterator
from typing import Any

from cardprint.common.capitals import capitalised
from cardprint.common.catalogue import tr_label
from cardprint.engine.phrases import CARD_THAT_WAS, SHOUTED, SPOKEN, TOLD_SPEECH, phrase
from cardprint.engine.program import Program
from cardprint.engine.run import GapError, OutOfWorkError, Run
from cardprint.engine.state import DEALER, PLAYER, WINNERS, State
from cardprint.engine.telling.actions import Action
from cardprint.engine.telling.labels import value_labels
from cardprint.engine.telling.naming import Names
from cardprint.engine.telling.scene import Bubble, ShownBadge
from cardprint.language import tree
from cardprint.language.model import Badge, Rule, Variable, View
from cardprint.language.told import PLACEHOLDER


class Annotator:
    def __init__(self, program: Program, view: View, run: Run) -> None:
        self.program, self.view, self.run = program, view, run
        self.names = Names(program)
        self.labels = value_labels(program.game)
        self.variables = {str(variable.name): variable for variable in program.game.variables}

    def value(self, node: tree.Node, state: State, action: Action) -> Any:
        """None if it has no value in this position."""
        picks = dict(zip((pick.value for pick in self.view.picks.values()), action.move[1:], strict=False))
        try:
            return self.program.evaluate(node, state, self.run, picks)
        except OutOfWorkError:
            raise
        except GapError:
            return None

    def badges(self, state: State, action: Action, showing: Collection[int]) -> tuple[ShownBadge, ...]:
        if self.view.badges is None:
            return tuple(self._usual_badges(state, showing))
        return tuple(
            shown for badge in self.view.badges for shown in self._asked(badge, state, action, showing)
        )

    def _usual_badges(self, state: State, showing: Collection[int]) -> Iterator[ShownBadge]:
        text = " ".join(rule.say.plain for rule in self.program.game.rules)
        for name, variable in self.variables.items():
            if variable.key or variable.role != "keep" or not variable.may_be_unset:
                continue
            value, kind = state[self.program.layout.slots[name].start], variable.start.type
            # "The card that was led" speaks of a kept card as what has been done with it.
            is_named = kind == tree.CARD and re.search(CARD_THAT_WAS.format(name=re.escape(name)), text)
            if (kind == tree.SUIT and name in self.labels) or (is_named and value in showing):
                yield from self._badge(self._label(variable), value, kind, showing)

    def _asked(
        self, badge: Badge, state: State, action: Action, showing: Collection[int]
    ) -> Iterator[ShownBadge]:
        node, layout = badge.of, self.program.layout
        if node.op not in ("variable", "entries"):
            label = tr_label(badge.label or "") or phrase(f"badge for {node.op}")
            yield from self._badge(label, self.value(node, state, action), node.type, showing)
            return
        variable = self.variables[node.value]
        slots, label = list(layout.slots[node.value]), tr_label(badge.label or "") or self._label(variable)
        if node.op == "variable" and node.args:
            index = self.value(node.args[0], state, action)
            slots = [] if index is None else [slots[index]]
        for slot in slots:
            place, kind = layout.places[slot], variable.start.type
            words = label
            if variable.key and place.owner is None:
                words = f"{label} {layout.key_name(variable.key, place.index)}"
            if place.owner is None:
                yield from self._badge(words, state[slot], kind, showing)
            elif state[slot] is not None:
                yield ShownBadge(words, self.names.value(state[slot], kind), seat=place.owner)

    def _label(self, variable: Variable) -> str:
        return capitalised(tr_label(self.labels.get(variable.name, variable.words)))

    def _badge(
        self, label: str, value: Any, kind: tree.Type, showing: Collection[int]
    ) -> Iterator[ShownBadge]:
        if value is None:
            return
        if kind == tree.PLAYER:
            yield ShownBadge(label, seat=value)
        elif kind == tree.CARD and value in showing:
            yield ShownBadge(label, card=value)
        elif kind == tree.SUIT and self.program.deck.is_ordinary:
            yield ShownBadge(label, self.names.value(value, kind), suit=value)
        else:
            yield ShownBadge(label, self.names.value(value, kind))

    def bubbles(self, action: Action, reading: State) -> tuple[Bubble, ...]:
        if self.view.says is None:
            return self._quoted(action, action.rule) if action.rule and self.program.players > 1 else ()
        bubbles = []
        for speech in self.view.says:
            seat = self.value(speech.speaker, reading, action) if speech.speaker else self._taker(action)
            if seat is not None:
                bubbles.append(self._bubble(seat, speech.words.text, action))
        return tuple(bubbles)

    def _quoted(self, action: Action, rule: Rule) -> tuple[Bubble, ...]:
        """A call that the rule's own words quote, where it is plain who makes it."""
        told = re.search(TOLD_SPEECH, rule.told.text) if rule.told else None
        if told:
            seat, kind = self._named(told[1], action)
            is_known = kind == tree.PLAYER and seat is not None
            return (self._bubble(seat, told[2], action),) if is_known else ()
        spoken = re.search(SPOKEN, rule.say.plain, re.IGNORECASE)
        if not spoken:
            return ()
        if rule.is_move:
            speakers = [action.move[1] if rule.is_race and action.move else action.before[PLAYER]]
        elif re.match(SHOUTED, spoken[0], re.IGNORECASE) and self._taker(action) is not None:
            speakers = [self._taker(action)]
        else:
            speakers = list(action.after[WINNERS])
        return tuple(Bubble(seat, tr_label(spoken[1])) for seat in speakers)

    def _taker(self, action: Action) -> int | None:
        owners = (self.program.layout.places[arrow.target].owner for arrow in action.transfers())
        return next((owner for owner in owners if owner is not None), None)

    def _bubble(self, seat: int, text: str, action: Action) -> Bubble:
        named = (self._named(name.strip(), action) for name in PLACEHOLDER.findall(text))
        values = {kind: value for value, kind in named}
        card, rank, suit = (values.get(kind) for kind in (tree.CARD, tree.RANK, tree.SUIT))
        return Bubble(seat, self._filled(text, action), card, rank, suit)

    def _filled(self, text: str, action: Action) -> str:
        return PLACEHOLDER.sub(
            lambda found: self.names.value(*self._named(found[1].strip(), action)), tr_label(text)
        )

    def _named(self, name: str, action: Action) -> tuple[Any, tree.Type]:
        """What a name in braces stands for, as in a rule's `told`."""
        move = self.program.game.rules[action.move[0]] if action.move else None
        if move and name in move.pick_names:
            place = move.pick_names.index(name)
            return action.move[1 + place], move.bindings[place].type
        before, after = action.before, action.after
        seats = {"player": before[PLAYER], "next_player": after[PLAYER], "dealer": before[DEALER]}
        if name in seats:
            return seats[name], tree.PLAYER
        if name in self.variables:
            return after[self.program.layout.slots[name].start], self.variables[name].start.type
        return [card for arrow in action.transfers() for card in arrow.cards], tree.CARDS
