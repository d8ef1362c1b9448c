"""What the names in one rule's mechanics refer to."""

import ast
from dataclasses import dataclass, field, replace
from itertools import count
from typing import NamedTuple

from cardprint.common.yaml_tree import Text
from cardprint.language.lexicon import OwnWords, Value
from cardprint.language.limits import MAX_GAME_SIZE
from cardprint.language.model import Variable, Zone
from cardprint.language.sentences import Phrase
from cardprint.language.source import RuleSource
from cardprint.language.tree import Node, Type, node
from cardprint.language.twins import Twins
from cardprint.language.vocabulary import OUTCOME_NAMES, RESERVED_NAMES


@dataclass(frozen=True)
class Definition:
    rule: str
    parameters: tuple[str, ...]
    body: Text


class Origin(NamedTuple):
    """Where a value is written."""

    text: Text
    tree: ast.expr
    rule: str
    is_defined: bool  # It stands under `means`.


class Reading(NamedTuple):
    """One use of a link or a definition."""

    rule: str  # Whose mechanics it serves.
    route: tuple[ast.expr, ...]  # Each call that leads to it, and then its own place.
    is_aside: bool  # It serves a tip or an example, and not the rules of play.


@dataclass
class Declarations:
    """Everything that a game's rules declare, and a record of what their mechanics use."""

    format: int = 1
    own_words: OwnWords | None = None
    twins: Twins = field(default_factory=Twins)
    sources: dict[str, RuleSource] = field(default_factory=dict)
    links: dict[str, dict[str, Value]] = field(default_factory=dict)
    phrases: dict[str, dict[str, Phrase]] = field(default_factory=dict)
    phase_of: dict[str, str] = field(default_factory=dict)
    phases: list[str] = field(default_factory=list)
    zones: dict[str, Zone] = field(default_factory=dict)
    variables: dict[str, Variable] = field(default_factory=dict)
    definitions: dict[str, Definition] = field(default_factory=dict)
    bodies: dict[str, Node] = field(default_factory=dict)  # Each definition, as first written out.
    team_size: tuple[Text, Node] | None = None
    counts: list[str] = field(default_factory=list)
    readings: dict[tuple[str, str], list[Reading]] = field(default_factory=dict)  # Of links and definitions.
    literals: dict[tuple[str, str, int], Text] = field(default_factory=dict)
    origins: dict[Node, Origin] = field(default_factory=dict)
    link_nodes: dict[Node, tuple[str, str]] = field(default_factory=dict)  # The link that each one reads.
    named: dict[Node, tuple[str, str]] = field(default_factory=dict)  # The rule and name of a condition.
    named_aside: set[Node] = field(default_factory=set)  # Those that were reached from a tip or an example.
    locals_read: set[int] = field(default_factory=set)
    size: int = 0
    most_size: int = MAX_GAME_SIZE
    local_numbers: "count[int]" = field(default_factory=count)

    def names(self) -> list[str]:
        return [*RESERVED_NAMES, *self.zones, *self.variables, *self.definitions]

    def public_values(self) -> list[str]:
        """The kept values that words can name: there is just one of each, and everybody knows it."""
        single = [each for each in self.variables.values() if not each.key]
        return [str(each.name) for each in single if each.role != "memory" and not each.is_secret]

    def new_local(self, kind: Type) -> Node:
        return node("local", kind, value=next(self.local_numbers))


@dataclass(frozen=True)
class Scope:
    declared: Declarations
    rule: str
    locals: dict[str, Node] = field(default_factory=dict)
    expanding: tuple[str, ...] = ()  # Definitions and moves being written out, to catch circles.
    in_tip: bool = False
    in_example: bool = False
    in_claim: bool = False
    caller: Reading | None = None  # How a definition or a move that is being written out was reached.

    def reading(self, tree: ast.expr) -> Reading:
        if self.caller:
            return self.caller._replace(route=(*self.caller.route, tree))
        return Reading(self.rule, (tree,), self.in_tip or self.in_example)

    def note_reading(self, rule: str, name: str, tree: ast.expr) -> None:
        self.declared.readings.setdefault((rule, name), []).append(self.reading(tree))

    def adding(self, names: dict[str, Node]) -> "Scope":
        return replace(self, locals=self.locals | names)

    @property
    def links(self) -> dict[str, Value]:
        return self.declared.links[self.rule]

    @property
    def condition_names(self) -> list[str]:
        """What a condition may be tied to: a phrase, a link, or a reason for saying nothing."""
        if self.declared.format == 1:
            return []
        unsaid = self.declared.sources[self.rule].unsaid or {}
        return [*self.declared.phrases[self.rule], *self.links, *unsaid]

    @property
    def outcome_names(self) -> dict[str, Node]:
        return OUTCOME_NAMES if self.in_example or self.in_claim else {}

    def names(self) -> list[str]:
        return [*self.locals, *self.links, *self.outcome_names, *self.declared.names()]
