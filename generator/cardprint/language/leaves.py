"""The leaves of an expression: constants, links, zones and kept values."""

import ast
from dataclasses import replace
from typing import NoReturn

from cardprint.common.errors import InputError
from cardprint.common.yaml_tree import Text
from cardprint.language import limits, shorthand
from cardprint.language.lexicon import read_words
from cardprint.language.model import Variable, Zone
from cardprint.language.ops import operation
from cardprint.language.scope import Scope
from cardprint.language.sentences import no_value
from cardprint.language.syntax import SEE_REFERENCE, mistake
from cardprint.language.tree import (
    CARDS,
    PILE,
    PILES,
    TRUTH,
    Node,
    constant,
    list_of,
    node,
)
from cardprint.language.twins import example_link
from cardprint.language.typing_rules import plain


class Leaves:
    def __init__(self, text: Text, scope: Scope) -> None:
        self.text = text
        self.scope = scope
        self.declared = scope.declared

    def fail(self, at: ast.AST | None, message: str, hint: str = SEE_REFERENCE) -> InputError:
        return mistake(self.text, at, message, hint)

    def name_condition(self, name: str, test: Node) -> Node:
        """The name stays out of the tree, so it makes no difference to play."""
        named = replace(test)  # A copy, since some nodes serve in many places.
        self.declared.origins[named] = self.declared.origins[test]
        if test in self.declared.link_nodes:
            self.declared.link_nodes[named] = self.declared.link_nodes[test]
        self.declared.named[named] = (self.scope.rule, str(name))
        tree = self.declared.origins[test].tree
        if self.scope.reading(tree).is_aside:
            self.declared.named_aside.add(named)
        if name in self.scope.links:
            self.scope.note_reading(self.scope.rule, name, tree)
        return named

    def target_name(self, target: ast.expr) -> str:
        if not isinstance(target, ast.Name):
            raise self.fail(target, "a plain name must follow 'for'")
        return target.id

    def read_constant(self, tree: ast.Constant) -> Node:
        literal = tree.value
        if isinstance(literal, bool):
            return constant(literal, TRUTH)
        words = read_words(str(literal), self.declared.own_words) if isinstance(literal, int | str) else None
        if not words:
            raise self.fail(tree, f"{ast.unparse(tree)[:40]} is not a whole number, a card or a known word")
        if literal not in (0, 1) and not self.scope.in_example:
            place = Text(str(literal), self.text.file, self.text.line + tree.lineno - 1)
            self.declared.literals[self.scope.rule, place, place.line] = place
        return constant(words.value, words.type)

    def zone(self, zone: Zone, key: Node | None = None) -> Node:
        """Where each player has several piles, the zone's own name stands for all of them, in one list."""
        name = str(zone.name)
        if not zone.has_several:
            return node("zone", list_of(PILE, zone.key) if zone.key else PILE, value=name)
        piles = node("zone", PILES, value=name)
        if key:
            piles = shorthand.piles_of(piles, key)
        return operation("in_use", PILES, piles) if zone.grows else piles

    def refuse_phrase_as_value(self, rule: str, name: str) -> None:
        if phrase := self.declared.phrases.get(rule, {}).get(name):
            message, hint = no_value(phrase.words, name, self.declared.own_words)
            say = self.declared.sources[rule].say or self.text
            hint += f" To tie a condition to it, write {name}(CONDITION)."
            raise InputError(say.problem(message, hint))

    def link(self, tree: ast.expr, rule: str, name: str) -> Node:
        self.scope.note_reading(rule, name, tree)
        link = self.declared.links[rule][name]
        value = constant(link.value, link.type)
        if self.declared.own_words and link.type == CARDS:  # A variant may have taken out some with a trait.
            value = constant(tuple(card for card in link.value if self.declared.twins.copies[card]), CARDS)
        if self.declared.twins.exist and self.declared.sources[rule].example:
            value = example_link(self.declared.links[rule], name)
        self.declared.link_nodes[value] = (rule, name)
        return value

    def variable(self, tree: ast.expr, variable: Variable, key: Node | None = None) -> Node:
        if variable.role == "memory" and not self.scope.in_tip:
            raise self.fail(
                tree, f"only tips can use '{variable.name}'", "Keep it on a rule of play instead."
            )
        name, kind = str(variable.name), plain(variable.start.type)
        if variable.key and not key:
            if variable.may_be_unset:
                raise self.fail(tree, f"say whose '{name}' is meant", f"Write {name}[{variable.key.name}].")
            return operation("entries", list_of(kind, variable.key), value=name)
        value = operation("variable", kind, *filter(None, [key]), value=name)
        return node("need", kind, value, value=name) if variable.may_be_unset else value

    def entering(self, tree: ast.expr, name: str, rule: str) -> Scope:
        if name in self.scope.expanding:
            raise self.fail(tree, f"'{name}' depends on itself", "Say it without going round in a circle.")
        if len(self.scope.expanding) >= limits.MAX_DEFINITION_NESTING:
            raise self.fail(tree, "too many definitions rest on one another here", "Make them simpler.")
        expanding = (*self.scope.expanding, name)
        return Scope(self.declared, rule, {}, expanding, self.scope.in_tip, caller=self.scope.reading(tree))

    def ask_which(self, tree: ast.AST) -> NoReturn:
        hint = "Use a card that was picked or found in a pile, or go through copies(card)."
        raise self.fail(tree, "the pack has several such cards, and this needs one in particular", hint)
