"""A checked game: its sentences in printed order, and their mechanics as trees."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from cardprint.common.catalogue import ENGLISH, Language
from cardprint.common.yaml_tree import Text
from cardprint.language.declared_pack import DeclaredPack
from cardprint.language.glossary import Term
from cardprint.language.lexicon import OwnWords
from cardprint.language.own_cards import OwnCards
from cardprint.language.sentences import Sentence, Span
from cardprint.language.source import Arrangement, Draw, Moment, Spread
from cardprint.language.told import Told
from cardprint.language.tree import Node, Type

PACKS = ("ordinary", "alphabet", "families", "own")
MOVE_KINDS = ("must", "may", "otherwise")  # A kind is offered only when those before it have no move.
FACE_DOWN, FACE_UP, FACE_OWN = range(3)
NEVER_TOLD = "-"  # The label of a kept value that only the mechanics need.
Kind = Literal[
    "words", "step", "must", "may", "otherwise", "as_soon_as", "stuck", "circling",
    "before", "after", "instead_of", "tip", "example",
]  # fmt: skip


@dataclass(frozen=True)
class Panel:
    expect: Sentence
    rowdy: int
    learning: str
    skills: tuple[str, ...]
    age: int
    players: Sequence[int]  # In order. A range, if a range can say it.
    usual_players: int
    players_text: str
    packs: tuple[str, ...]
    cards: Sentence
    equipment: Sentence
    winner: Sentence
    own_cards: OwnCards | None = None

    @property
    def own_words(self) -> OwnWords | None:
        return self.own_cards.words if self.own_cards else None


@dataclass(frozen=True)
class Zone:
    """One pile, a number of `piles`, or either for each player, team, suit or rank (`key`)."""

    name: Text
    label: str
    face: Node
    key: Type | None = None
    piles: Node | None = None
    across: Node | None = None  # The length of each row. The last length repeats.
    spread: Spread = "squared"
    grows: bool = False  # Only those of its piles that have cards count.

    @property
    def has_several(self) -> bool:
        """Whether it has a number of piles, or that for each player."""
        return self.grows or self.piles is not None


@dataclass(frozen=True)
class Variable:
    """A kept value, a heap of counters, or something that the sensible player bears in mind."""

    name: Text
    role: Literal["keep", "counters", "memory"]
    start: Node
    key: Type | None = None
    label: str | None = None
    lasts: Literal["game", "deal", "turn"] = "game"  # After which it goes back to its start.
    is_secret: bool = False  # Only its own player or team sees it.

    @property
    def words(self) -> str:
        return self.name.replace("_", " ") if self.label in (None, NEVER_TOLD) else str(self.label)

    @property
    def may_be_unset(self) -> bool:
        return self.start.op == "constant" and self.start.value is None


@dataclass(frozen=True)
class Shown:
    of: Node
    label: str | None
    spread: Spread | None
    arrange: Arrangement
    face: Literal["up", "down"] | None  # Drawn this way, however it lies.


@dataclass(frozen=True)
class Badge:
    of: Node
    label: str | None


@dataclass(frozen=True)
class Speech:
    speaker: Node | None  # None for whoever the cards go to.
    words: Told


@dataclass(frozen=True)
class View:
    """What a picture or example draws. None leaves a choice to the engine."""

    rows: tuple[tuple[Shown, ...], ...]
    mark: Node | None
    draw: Draw | None
    moment: Moment | None
    marks_moves: bool
    about: tuple[str, ...]  # The moves that marks, ticks and crosses stand for. With none, any move.
    right: Node | None
    wrong: Node | None
    seats: bool | None
    badges: tuple[Badge, ...] | None
    says: tuple[Speech, ...] | None
    on_card: bool | None
    picks: dict[str, Node]  # Those of the move that it stands on, in order.

    @property
    def shows_action(self) -> bool:
        return self.draw in ("move", "before_and_after", "right_and_wrong")


@dataclass(frozen=True)
class Picture:
    view: View
    caption: Sentence
    when: Node | None
    asks_for_moves: bool  # Its marks or its moment are chosen with can(…).


@dataclass(frozen=True)
class Example:
    view: View
    given: Node
    phase: str
    until: str | None
    expect: Node
    printed: bool


@dataclass(frozen=True)
class Preference:
    """How much a tip likes a move of one rule, given that rule's bindings."""

    move: str
    score: Node


ConditionPlace = Literal["when", "pick", "do", "score"]


@dataclass(frozen=True)
class Condition:
    """One test in a rule's mechanics that cannot be split further, or one term of a tip's score."""

    tests: tuple[Node, ...]  # Each place where it is written out. `otherwise` and `stuck` have none.
    place: ConditionPlace
    text: str
    file: str
    line: int
    name: str | None  # Of the phrase or link that states it.
    links: frozenset[tuple[str, str]] = frozenset()  # (rule, name) for each link that it reads.
    own_links: frozenset[tuple[str, str]] = frozenset()  # Those that would be unused without it.
    is_guard: bool = False  # It only checks that a pile has the card that the rule goes on to use.
    is_negative: bool = False
    is_ordering: bool = False  # It is a bare <, <=, > or >=. The first two count as negative.


@dataclass(frozen=True)
class Rule:
    id: str
    section: str
    kind: Kind
    say: Sentence
    brief: Sentence | None
    told_in: Text | None
    ruling: str | None
    run_on: bool
    declares: bool  # It has zones, kept values or counters.
    anchor: str | None  # The rule that it comes before, after or instead of.
    during: tuple[str, ...]
    bindings: tuple[Node, ...]
    pick_names: tuple[str, ...]  # One for each binding.
    when: Node | None
    do: Node | None
    so: Node | None
    preferences: tuple[Preference, ...]
    example: Example | None
    picture: Picture | None
    tune: str | None
    unsaid: dict[Text, Text]  # Conditions that need no words, and why.
    no_mechanics: str | None  # Why a sentence that gives an order has none.
    definitions: tuple[str, ...]
    conditions: tuple[Condition, ...] = ()
    tests_left_out: tuple[str, ...] = ()  # Definitions that its words state, and only other rules test.
    told: Told | None = None
    tracked_by: str | None = None  # The rule that tells players how to keep track of what this one needs.
    note: str | None = None  # How some families play it instead.
    heading: str | None = None  # A subheading above it.
    each: Node | None = None  # The players who make this phase's choice, one after another.
    is_race: bool = False  # Its first pick is the player who makes it.

    @property
    def file(self) -> str:
        return self.say.source.file

    @property
    def line(self) -> int:
        return self.say.source.line

    @property
    def view(self) -> View | None:
        staged = self.example or self.picture
        return staged.view if staged else None

    @property
    def action_parts(self) -> list[Node]:
        """Every node under its `do`."""
        return list(self.do.walk()) if self.do else []

    @property
    def defines(self) -> bool:
        return bool(self.definitions)

    @property
    def is_move(self) -> bool:
        return self.kind in MOVE_KINDS

    @property
    def acts(self) -> bool:
        """Whether it is a move, or does something at the table."""
        return self.is_move or (self.do is not None and self.kind != "tip")

    @property
    def picks_group(self) -> bool:
        """Whether its last pick is `some` cards."""
        return bool(self.bindings) and self.bindings[-1].args[0].op == "some"

    @property
    def runs(self) -> bool:
        """Whether it has mechanics that play can exercise."""
        return self.kind != "words" or self.defines

    def target(self, name: str) -> tuple[str, str]:
        """The rule and the name that a link or phrase in this rule's words refers to."""
        owner, _, name = name.rpartition(".")
        return owner or self.id, name

    def _spans_of(self, condition: Condition) -> list[Span]:
        """The phrases that state a condition, or else the links that it reads."""
        phrases = [phrase.span for phrase in self.say.phrases if condition.name in phrase.names]
        return phrases or [
            span
            for part, span in self.say.spans
            if part.name and (part.name == condition.name or self.target(part.name) in condition.links)
        ]

    def words_for(self, test: Node | None) -> list[Span]:
        """Where the sentence states a test: any part of its mechanics, or None for `otherwise` or `stuck`.

        The list is empty where no words in particular are tied to it.
        """
        if test:
            inside = set(test.walk())
            stated = [each for each in self.conditions if inside.intersection(each.tests)]
        else:
            stated = [each for each in self.conditions if not each.tests]
        return sorted({span for condition in stated for span in self._spans_of(condition)})


@dataclass(frozen=True)
class Phase:
    """Steps, then one choice among all its moves, then more steps. With a choice, it repeats."""

    name: str
    before: tuple[Rule, ...]
    moves: tuple[Rule, ...]
    after: tuple[Rule, ...]

    @property
    def each(self) -> Node | None:
        return next((rule.each for rule in self.moves if rule.each), None)


@dataclass(frozen=True, eq=False)
class Game:
    id: str
    format: int
    variant: str | None
    title: str
    file: str
    cards: tuple[tuple[int, int], ...]  # The rank and suit of each rule card that it claims.
    panel: Panel
    rules: tuple[Rule, ...]
    variant_rules: tuple[str, ...]  # Those that this variant adds or changes, as it lists them.
    zones: tuple[Zone, ...]
    variables: tuple[Variable, ...]
    pack: DeclaredPack | None  # None where it is played with whichever pack is given.
    counts: tuple[str, ...]
    phases: tuple[Phase, ...]
    accept: dict[Text, Text]  # A kind of warning, perhaps with a rule's id, and the reason to accept it.
    used_links: frozenset[tuple[str, str]]  # (rule, name) for each link or definition that is read.
    links_in_play: frozenset[tuple[str, str]]  # Those that more than tips and examples read.
    literals: tuple[tuple[str, Text], ...]  # (rule, text) for each value written into mechanics.
    team_size: tuple[Text, Node] | None = None  # As written, and as a tree.
    terms: tuple[Term, ...] = ()  # Its own words for the glossary.
    language: Language = ENGLISH  # Of its words. Only a copy for print has another.

    @cached_property
    def rule(self) -> dict[str, Rule]:
        return {rule.id: rule for rule in self.rules}

    @cached_property
    def own_rules(self) -> tuple[Rule, ...]:
        """All of a game's rules, or those that a variant adds or changes and does not then drop."""
        if not self.variant:
            return self.rules
        return tuple(self.rule[name] for name in self.variant_rules if name in self.rule)

    @cached_property
    def rules_on_cards(self) -> frozenset[str]:
        """Those whose words are printed on the game's own cards, so that its rule card can do without."""
        designs = self.panel.own_cards.listed.designs if self.panel.own_cards else ()
        return frozenset(str(rule) for design in designs for rule in design.rules)

    @cached_property
    def has_high_aces(self) -> bool:
        """Whether play ranks cards with `height`, and always with aces high."""
        trees = [tree for rule in self.rules for tree in (*rule.bindings, rule.when, rule.do) if tree]
        orders = [part.args[1].bare for tree in trees for part in tree.walk() if part.op == "height"]
        return bool(orders) and all(order.op == "constant" and order.value == 1 for order in orders)

    def section(self, name: str) -> list[Rule]:
        return [rule for rule in self.rules if rule.section == name]

    def is_needed(self, rule: Rule) -> bool:
        """Whether nobody could play without being told this rule, so that a rule card must carry it."""
        if rule.kind in ("tip", "example"):
            return False
        if rule.do or rule.is_move or rule.declares or rule.defines:
            return True
        return not rule.so and any((rule.id, name) in self.used_links for name in rule.say.values)

    def card_text(self, section: str) -> list[tuple[Rule, Sentence]]:
        """The sentences of one section as a rule card words them."""
        return [
            (rule, rule.brief or rule.say)
            for rule in self.section(section)
            if rule.brief or (self.is_needed(rule) and not rule.told_in)
        ]
