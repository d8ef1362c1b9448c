"""Check one rule's mechanics against what the game declares."""

from dataclasses import replace
from typing import cast

from cardprint.common.errors import InputError, did_you_mean
from cardprint.common.yaml_tree import Text
from cardprint.language.assemble import ANCHORS, Entry, require_name
from cardprint.language.expressions import check_bindings, check_condition, check_expression
from cardprint.language.limits import MAX_BLOCK_NESTING, MAX_TITLE_LENGTH
from cardprint.language.model import MOVE_KINDS, Example, Kind, Picture, Preference, Rule
from cardprint.language.scope import Declarations, Scope
from cardprint.language.sentences import Sentence, read_sentence
from cardprint.language.shorthand import scored_by
from cardprint.language.source import ExampleSource, PictureSource
from cardprint.language.statements import check_statements
from cardprint.language.told import OF_SCORING, Told, read_told
from cardprint.language.tree import NUMBER, PLAYER, PLAYERS, RANK, SUIT, TRUTH, Node, all_of, node
from cardprint.language.views import ViewChecker

DECLARING_KEYS = ("pack", "zones", "keep", "counters", "each_deal", "each_turn", "secret", "teams_of")


def _heading(text: Text) -> str:
    words = " ".join(text.split())
    if not 0 < len(words) <= MAX_TITLE_LENGTH or not words.isprintable():
        message = f"a heading needs from 1 to {MAX_TITLE_LENGTH} printable characters"
        raise InputError(text.problem(message, "Write a few words, such as 'Scoring'."))
    return words


def _require_sensible_picks(rule: Rule, by: Text | None) -> None:
    if by is not None and (rule.pick_names[:1] != (by,) or rule.bindings[0].type != PLAYER):
        hint = "Start the move with those who may make it, such as 'caller: players'. Add 'by: caller'."
        raise InputError(by.problem("'by' must name the move's first pick, which is a player", hint))
    if rule.picks_group and rule.when and rule.bindings[-1].value in rule.when.free:
        message = f"'when' cannot test '{rule.pick_names[-1]}', because some(…) allows any group"
        hint = "Give some(…) just the cards that may go, or pick from sets, runs, adding_to or choose."
        raise InputError(rule.say.source.problem(message, hint))


def _kind_of(entry: Entry) -> Kind:
    source = entry.source
    for key in (*MOVE_KINDS, *ANCHORS, "example"):
        if getattr(source, key) is not None:
            return cast(Kind, key)
    if source.as_soon_as:
        word = source.as_soon_as.strip() if isinstance(source.as_soon_as, str) else ""
        return cast(Kind, word) if word in ("stuck", "circling") else "as_soon_as"
    if source.prefer or source.avoid:
        return "tip"
    return "step" if source.do or source.so else "words"


def _follows_from(told: Told, rule: Rule, pick: Node) -> bool:
    """Whether a pick only serves to find the cards, or to set a kept value, that `told` names."""
    if "cards" in told.built_ins and pick.type not in (PLAYER, SUIT, RANK):
        return True
    assignments = [part for part in rule.action_parts if part.op == "assign"]
    return any(part.args[0].value in told.values and pick.value in part.args[1].free for part in assignments)


class RuleChecker:
    def __init__(self, entries: list[Entry], sentences: dict[str, Sentence], declared: Declarations) -> None:
        self.entries = {str(entry.id): entry for entry in entries}
        self.kinds = {name: _kind_of(entry) for name, entry in self.entries.items()}
        self.sentences = sentences
        self.declared = declared
        self.bound: dict[str, tuple[list[Node], Scope]] = {}

    def rule(self, entry: Entry) -> Rule:
        source, kind = entry.source, self.kinds[entry.id]
        self.require_sensible_keys(entry, kind)
        scope = Scope(self.declared, entry.id, self.picks(entry.id, 0), in_tip=kind == "tip")
        tests = [source.as_soon_as if kind == "as_soon_as" else None, source.when]
        conditions = [check_condition(test, scope) for test in tests if test]
        rule = Rule(
            id=str(entry.id),
            section=entry.section,
            kind=kind,
            say=self.sentences[entry.id],
            brief=self.brief(entry),
            told_in=source.told_in and self.known(source.told_in, list(self.entries), "rule"),
            ruling=" ".join(source.ruling.split()) if source.ruling else None,
            note=" ".join(source.note.split()) if source.note else None,
            run_on=bool(source.run_on),
            declares=any(getattr(source, key) for key in DECLARING_KEYS),
            heading=_heading(source.heading) if source.heading is not None else None,
            each=self.choosers(entry, source.each) if source.each else None,
            is_race=source.by is not None,
            anchor=str(getattr(source, kind)) if kind in ANCHORS else None,
            during=self.during(entry) if source.as_soon_as else (),
            bindings=tuple(self.bindings(entry.id)[0]) if kind in MOVE_KINDS else (),
            pick_names=tuple(map(str, getattr(source, kind))) if kind in MOVE_KINDS else (),
            when=all_of(conditions) if conditions else None,
            do=check_statements(source.do, scope) if source.do else None,
            so=check_expression(source.so, replace(scope, in_claim=True), TRUTH) if source.so else None,
            preferences=self.preferences(entry, scope),
            example=self.example(entry, source.example) if source.example else None,
            picture=self.picture(entry, source.picture) if source.picture else None,
            tune=str(self.known(source.tune, list(scope.links), "link")) if source.tune else None,
            unsaid=source.unsaid or {},
            tracked_by=source.tracked_by and self.known(source.tracked_by, list(self.entries), "rule"),
            no_mechanics=" ".join(source.no_mechanics.split()) if source.no_mechanics else None,
            definitions=tuple(
                str(name) for name, each in self.declared.definitions.items() if each.rule == entry.id
            ),
        )
        _require_sensible_picks(rule, source.by)
        return replace(rule, told=self.told(rule, source.told, scope)) if source.told is not None else rule

    def choosers(self, entry: Entry, players: Text) -> Node:
        return check_expression(players, Scope(self.declared, entry.id), PLAYERS)

    def brief(self, entry: Entry) -> Sentence | None:
        brief, declared = entry.source.brief, self.declared
        return read_sentence(brief, declared.format > 1, declared.own_words) if brief else None

    def told(self, rule: Rule, text: Text, scope: Scope) -> Told:
        if rule.id not in self.acting_rules():
            raise InputError(
                text.problem("this rule has no moment to be told", "Put 'told' on a step or move.")
            )
        told = read_told(text, scope.locals, self.declared.public_values())
        if told.built_ins.intersection(OF_SCORING) and not scored_by(rule):
            message = "'told' speaks of a score, and this rule scores nothing"
            raise InputError(text.problem(message, "Write score(points, total) under 'do'."))
        for name, clause in zip(rule.pick_names, rule.bindings, strict=True):
            if name not in told.picks and not _follows_from(told, rule, clause):
                hint = f"A move is told whole: add {{{name}}}."
                raise InputError(text.problem(f"'told' leaves out the pick '{name}'", hint))
        return told

    def require_sensible_keys(self, entry: Entry, kind: Kind) -> None:
        source, in_tips = entry.source, entry.section == "tips"
        acts = source.do or source.so
        misfits = [
            (source.during and not source.as_soon_as, "'during' needs 'as_soon_as'"),
            (source.when and kind in ("words", "example", "tip"), "'when' needs a move, 'do' or 'so'"),
            (source.as_soon_as and not source.do, "'as_soon_as' needs 'do'"),
            (kind in ("before", "after") and not acts, f"'{kind}' needs 'do' or 'so'"),
            (kind == "example" and acts, "an example has 'given' and 'expect', not 'do' or 'so'"),
            (kind == "tip" and source.so, "a tip cannot have 'so'"),
            ((source.prefer or source.avoid) and not in_tips, "'prefer' and 'avoid' belong under 'tips'"),
            (in_tips and kind not in ("tip", "words", "example"), "a tip needs 'prefer' or 'avoid'"),
            (source.no_mechanics and kind != "words", "this rule has mechanics, so remove 'no_mechanics'"),
            (source.each and kind not in MOVE_KINDS, "'each' goes on a move"),
            (source.by and kind not in MOVE_KINDS, "'by' goes on a move"),
            (source.heading and source.run_on, "a rule with a 'heading' cannot 'run_on'"),
            (source.brief and source.told_in, "a rule has 'brief' or 'told_in', not both"),
        ]
        for misfit, message in misfits:
            if misfit:
                raise InputError(entry.id.problem(message, f"Change the keys of the rule '{entry.id}'."))

    def known(self, name: Text, choices: list[str], what: str) -> Text:
        if name not in choices:
            raise InputError(name.problem(f"there is no {what} '{name}'", did_you_mean(name, choices)))
        return name

    def acting_rules(self) -> list[str]:
        return [name for name, kind in self.kinds.items() if kind not in ("words", "tip", "example")]

    def bindings(self, move: str) -> tuple[list[Node], Scope]:
        if move not in self.bound:
            picks = getattr(self.entries[move].source, self.kinds[move])
            for name in picks:
                require_name(name)
            self.bound[move] = check_bindings(picks, Scope(self.declared, move))
        return self.bound[move]

    def picks(self, rule: str, depth: int) -> dict[str, Node]:
        """What the player picked, in this move or in the move that this rule hangs on."""
        kind = self.kinds[rule]
        if kind in MOVE_KINDS:
            return self.bindings(rule)[1].locals
        if kind not in ANCHORS:
            return {}
        anchor = self.known(getattr(self.entries[rule].source, kind), self.acting_rules(), "rule of play")
        if depth >= MAX_BLOCK_NESTING:
            hint = "Hang it on a step or a move, and not in a circle."
            raise InputError(anchor.problem("too many rules hang on one another here", hint))
        return self.picks(anchor, depth + 1)

    def during(self, entry: Entry) -> tuple[str, ...]:
        given = entry.source.during
        if not given:
            playing = (name for name, each in self.entries.items() if each.section == "play")
            return tuple(dict.fromkeys(self.declared.phase_of[name] for name in playing))
        phases = given if isinstance(given, list) else [given]
        return tuple(str(self.known(phase, self.declared.phases, "phase")) for phase in phases)

    def preferences(self, entry: Entry, scope: Scope) -> tuple[Preference, ...]:
        moves = self.moves()
        preferences: dict[str, Preference] = {}
        for table in (entry.source.prefer, entry.source.avoid):
            for move, text in (table or {}).items():
                if self.known(move, moves, "move") in preferences:
                    raise InputError(move.problem(f"this tip scores '{move}' twice", "Keep one of them."))
                score = check_expression(text, scope.adding(self.picks(move, 0)), NUMBER)
                signed = score if table is entry.source.prefer else node("negate", NUMBER, score)
                preferences[move] = Preference(str(move), signed)
        return tuple(preferences.values())

    def example(self, entry: Entry, source: ExampleSource) -> Example:
        scope = Scope(self.declared, entry.id, in_example=True)
        phase = source.from_ and self.known(source.from_, self.declared.phases, "phase")
        until = str(self.known(source.until, self.acting_rules(), "rule of play")) if source.until else None
        return Example(
            view=ViewChecker(entry.id, scope, self.moves()).view(source, until),
            given=check_statements(source.given, scope),
            phase=str(phase or self.declared.phase_of[entry.id]),
            until=until,
            expect=check_expression(source.expect, scope, TRUTH),
            printed=source.printed,
        )

    def picture(self, entry: Entry, source: PictureSource) -> Picture:
        if entry.id not in self.acting_rules():
            hint = "Put it on a step or a move: it shows the table just after that rule takes effect."
            raise InputError(source.caption.problem("this rule has no moment for a picture to show", hint))
        # A picture in format 1 may use the name of a pick for something else.
        picks = self.picks(entry.id, 0) if source.draw or self.declared.format > 1 else {}
        scope = Scope(self.declared, entry.id, picks, in_example=True)
        when = check_expression(source.when, scope, TRUTH) if source.when else None
        view = ViewChecker(entry.id, scope, self.moves()).view(source, str(entry.id))
        return Picture(
            view=view,
            caption=read_sentence(source.caption, own=self.declared.own_words),
            when=when,
            asks_for_moves="can(" in f"{source.when} {source.mark}",
        )

    def moves(self) -> list[str]:
        return [name for name, kind in self.kinds.items() if kind in MOVE_KINDS]
