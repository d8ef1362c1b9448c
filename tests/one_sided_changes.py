"""Copies of a game with one condition added, removed or negated, in the words or the mechanics alone.

The places to change are found in the file's own text, and not by the code under test.
"""

import ast
import re
from copy import deepcopy
from dataclasses import dataclass, replace

from cardprint.common.yaml_tree import Text
from cardprint.language.assemble import assemble
from cardprint.language.lexicon import COMPARISON
from cardprint.language.model import MOVE_KINDS, Game
from cardprint.language.rulebook import Rulebook
from cardprint.language.sentences import LINK, PHRASE, read_sentence
from cardprint.language.source import SECTIONS

EXTRA = "len(discards) == len(pack)"
TEST_KEYS = ("when", "as_soon_as")
OPPOSITES = {ast.Eq: ast.NotEq, ast.Lt: ast.GtE, ast.Gt: ast.LtE, ast.In: ast.NotIn}
OPPOSITES |= {second: first for first, second in OPPOSITES.items()}
LISTS = (ast.ListComp, ast.GeneratorExp, ast.DictComp)


@dataclass(frozen=True)
class Change:
    description: str
    book: Rulebook
    reworded: Game | None = None  # The same, without checking its mechanics again, if it only gains words.


def one_sided_changes(book, variant):
    """In a variant, only its own rules are changed."""
    game = book.game(variant)
    entries, own = assemble(book.source, book.variants.get(variant))
    sources = {entry.id: replace(entry.source, use=None, follows=None, drops=None) for entry in entries}

    def with_rule(changed):
        sections = {name: [] for name in SECTIONS}
        for entry in entries:
            sections[entry.section].append(changed if entry.id == changed.id else sources[entry.id])
        source = replace(book.source, variants=[], accept=game.accept, **sections)
        return Rulebook(book.id, source, book.panel.own_cards)

    playing = [rule for rule in game.rules if rule.section != "tips" and rule.kind != "example"]
    mechanics = _Mechanics(game, {rule.id: sources[rule.id] for rule in playing})
    for rule in playing:
        if not variant or rule.id in own:
            for description, keys in (*mechanics.changes(rule), *_without_words(game, rule)):
                yield Change(f"{rule.id}: {description}", with_rule(replace(sources[rule.id], **keys)))
            for description, keys in _with_other_words(game, rule):
                changed = with_rule(replace(sources[rule.id], **keys))
                yield Change(f"{rule.id}: {description}", changed, _reworded(game, rule, keys))


def _reworded(game, rule, keys):
    sentences = {key: read_sentence(text, True, game.panel.own_words) for key, text in keys.items()}
    return replace(
        game, rules=tuple(replace(rule, **sentences) if each is rule else each for each in game.rules)
    )


def _like(text, words):
    return Text(words, text.file, text.line)


def _word_sources(rule):
    """Nothing for a rule that is only words."""
    if not (rule.acts or rule.defines or rule.declares):
        return {}
    texts = {key: each.source for key, each in (("say", rule.say), ("brief", rule.brief)) if each}
    return {key: _like(text, " ".join(text.split())) for key, text in texts.items()}


def _with_other_words(game, rule):
    for key, text in _word_sources(rule).items():
        for description, words in _rewordings(game, rule, getattr(rule, key), text):
            yield f"{description} in '{key}'", {key: _like(text, words)}


def _without_words(game, rule):
    sources = _word_sources(rule)
    for names in sorted({phrase.names for phrase in rule.say.phrases if sources and phrase.names}):
        stated = [each for name in names for each in _conditions_named(game, rule, name)]
        lost = {name for each in stated for _, name in each.own_links}
        dropped = {key: _like(text, _without_phrases(text, names, lost)) for key, text in sources.items()}
        if stated:
            yield f"drop the words for {names} from the rule", dropped
        for key in sources if rule.brief else ():
            yield f"drop the words for {names} from '{key}'", {key: dropped[key]}


def _conditions_named(game, rule, name):
    """A phrase may also just describe a pick, a definition, a guard or the kind of rule."""
    owner, name = rule.target(name)
    return [each for each in game.rule[owner].conditions if each.name == name and not each.is_guard]


def _rewordings(game, rule, sentence, text):
    yield "start with 'if'", f"If it is raining, {text}"
    for words in (", but only if it is raining", " unless it is raining", ", except on Sundays"):
        yield f"end with '{words}'", f"{text.rstrip('.,')}{words}."
    for match in re.finditer(r"(?<!\()\b(?:may|must)\b(?! not)", text):
        if text.count("[", 0, match.start()) > text.count("]", 0, match.start()):
            continue
        yield f"'{match[0]} not'", f"{text[: match.end()]} not{text[match.end() :]}"
    phrases = {phrase.words for phrase in sentence.phrases if phrase.names}
    tested = {link for each in game.rules for condition in each.conditions for link in condition.links}
    for match in PHRASE.finditer(text):
        is_phrase = LINK.sub(r"\1", match[1]) in phrases
        if is_phrase or (rule.conditions and rule.target(match[3]) in tested):
            for description, words in _around_a_tie(match, is_phrase):
                yield f"{description} {match[0]}", text[: match.start()] + words + text[match.end() :]


def _around_a_tie(match, is_phrase):
    whole, inner, names = match[0], match[1], f"({match[2]}{match[3]})"
    yield "'not' before", f"not {whole}"
    yield "'only if' before", f"only if it is raining and {whole}"
    yield "'only if' after", f"{whole} only if it is raining,"
    if not is_phrase:
        return
    yield "'not' inside", f"[not {inner}]{names}"
    yield "'only if' inside", f"[{inner}, but only if it is raining]{names}"
    if re.match(r"(?i)(if|when|until)\b", inner):
        yield "'unless' for the first word of", f"[unless {inner.partition(' ')[2]}]{names}"
        yield "'and' after", f"{whole} and it is raining,"
        yield "'and' inside", f"[{inner}{' and it is raining' * (names.count(',') + 1)}]{names}"
    positive = re.sub(r"\b(?:not|no|never) (?![^\[]*\])|(?<=can)not\b", "", inner, count=1)
    if positive != inner:
        yield "take 'not' from", f"[{positive}]{names}"


def _only_links(words, lost=()):
    """Its values stay, but for those that serve only the condition, so that they give nothing away."""
    return " ".join(["so", *(link[0] for link in LINK.finditer(words) if link[2] not in lost)])


def _without_phrases(text, names, lost):
    def without(match):
        is_dropped = not set(names).isdisjoint(match[3].replace(",", " ").split())
        return _only_links(match[1], lost) if is_dropped else match[0]

    return PHRASE.sub(without, text)


def _parsed(text, key):
    return ast.parse(text.strip() if key == "do" else f"({text.strip()}\n)")


def _texts(source):
    """Each piece of a rule's mechanics, with its key and its name there."""
    for key in (*TEST_KEYS, *MOVE_KINDS, "each", "do", "means"):
        value = getattr(source, key)
        for name, text in value.items() if isinstance(value, dict) else [(None, value)]:
            if text and text.strip() not in ("stuck", "circling"):
                yield key, name, text


class _Mechanics:
    def __init__(self, game, sources):
        self.game, self.sources = game, sources
        self.definitions = {
            name.partition("(")[0]: (rule, text)
            for rule, source in sources.items()
            for name, text in (source.means or {}).items()
        }
        self.uses = {}  # For each definition that play reads, whether as a test, as a pick's list, or not.
        for rule, source in sources.items():
            for key, _, text in _texts(source):
                if key != "means":
                    list(self.tests(rule, _parsed(text, key), _role(key)))

    def changes(self, rule):
        source = self.sources[rule.id]
        if rule.do or rule.is_move:
            yield from self.additions(rule, source)
        for key, name, text in _texts(source):
            roles = self.uses.get(name.partition("(")[0], ()) if key == "means" else [_role(key)]
            tree = _parsed(text, key)
            tests = {id(test): test for role in sorted(roles) for test in self.tests(rule.id, tree, role)}
            unsaid = set(map(id, _unsaid(rule, name, tree)))
            for test in tests.values():
                for description, new in _replacements(test, is_unsaid=id(test) in unsaid):
                    changed = _with_test(tree, test, new)
                    if changed or key in TEST_KEYS:
                        value = _with_text(getattr(source, key), name, changed and _like(text, changed))
                        yield f"{description} `{ast.unparse(test)}`", self.keys(source, key, value)

    def keys(self, source, key, value):
        if key == "as_soon_as" and not value:
            return {key: _like(source.id, "yes")}
        return {key: value}

    def additions(self, rule, source):
        links = [name for name, value in rule.say.values.items() if value.type != COMPARISON]
        extras = [EXTRA, *(f"len([{name}]) == len(pack)" for name in links), *self.piles(source)]
        for extra in extras:
            yield f"add `{extra}`", {"when": _with_extra(source.when, source.id, extra)}
        if source.do:
            body = _parsed(source.do, "do").body
            wrapped = ast.unparse(ast.If(ast.parse(EXTRA).body[0].value, body, []))
            yield "put 'do' under an 'if'", {"do": _like(source.do, wrapped)}
        picks = getattr(source, rule.kind) if rule.is_move else {}
        for name, text in picks.items():
            if not text.startswith("some("):
                filtered = _like(text, f"[each_one for each_one in ({text}) if {EXTRA}]")
                yield f"filter the pick '{name}'", {rule.kind: picks | {name: filtered}}

    def piles(self, source):
        """Those that the rule's actions name. A bare test of one looks like a guard."""
        single = {str(zone.name) for zone in self.game.zones if not zone.key and not zone.has_several}
        own = {f"{zone.name}[player]" for zone in self.game.zones if zone.key and not zone.has_several}
        parts = ast.walk(_parsed(source.do or "", "do"))
        written = {ast.unparse(part) for part in parts if isinstance(part, ast.Name | ast.Subscript)}
        return sorted(written & (single | own))

    def tests(self, rule, tree, role):
        """`role` is "test", "pick" (a list to pick from), "do", "in a test" or "in an action"."""
        if role == "test" and isinstance(tree, ast.expr):
            yield tree
        if isinstance(tree, ast.Module | ast.Expr):
            for part in ast.iter_child_nodes(tree):
                yield from self.tests(rule, part, role)
        elif isinstance(tree, ast.If) and _only_counts(tree):
            return
        elif isinstance(tree, ast.If | ast.IfExp) and role in ("test", "pick", "do"):
            yield from self.tests(rule, tree.test, "test")
            for part in ast.iter_child_nodes(tree):
                if part is not tree.test:
                    yield from self.tests(rule, part, role)
        elif role == "test" and isinstance(tree, ast.BoolOp):
            yield from self.in_filter(rule, tree.values, True)
        elif role == "test" and (inner := self.wrapped(rule, tree)):
            yield from self.tests(rule, inner, role)
        elif role == "test" and _is_quantifier(tree):
            items = tree.args[0]
            yield from self.in_filter(rule, [items.elt, *_filters(items)], True)
        elif isinstance(tree, LISTS):
            yield from self.in_filter(rule, _filters(tree), role == "pick", _inside(role))
            for part in ast.iter_child_nodes(tree):
                is_clause = isinstance(part, ast.comprehension)
                if is_clause and role == "pick":
                    yield from self.tests(rule, part.iter, role)
                else:
                    yield from self.tests(rule, part.iter if is_clause else part, _inside(role))
        else:
            self.note_definition(rule, tree, role)
            for part in ast.iter_child_nodes(tree):
                yield from self.tests(rule, part, "in a test" if role == "test" else role)

    def in_filter(self, rule, tests, decides, role=None):
        """Unless it decides a pick, a list's one test is no condition: it says which items are meant."""
        for test in tests:
            if decides or tests[1:] or isinstance(test, ast.BoolOp) or self.is_named(rule, test):
                yield from self.tests(rule, test, "test")
            else:
                test.lone = role
                yield test
                yield from self.tests(rule, test, role)

    def note_definition(self, user, tree, role):
        name = tree.func if isinstance(tree, ast.Call) else tree
        if isinstance(name, ast.Name) and name.id in self.definitions:
            rule, text = self.definitions[name.id]
            body = _parsed(text, "means").body[0].value
            if (role == "test" and not _is_yes_or_no(body)) or (
                role == "pick" and isinstance(body, ast.IfExp)
            ):
                role = "in a test"
            if role == "test" or role == "pick" or (role == "in a test" and rule == user):
                self.uses.setdefault(name.id, set()).add(role)
                list(self.tests(rule, _parsed(text, "means"), role))

    def is_named(self, rule, tree):
        if not isinstance(tree, ast.Call) or len(tree.args) != 1 or tree.func.id in self.definitions:
            return False
        stated = {
            each.target(name)
            for each in self.game.rules
            for words in each.say.phrases
            for name in words.names
        }
        own = self.game.rule[rule]
        return (rule, tree.func.id) in stated or tree.func.id in (*own.say.values, *own.unsaid)

    def wrapped(self, rule, tree):
        if isinstance(tree, ast.UnaryOp) and isinstance(tree.op, ast.Not):
            return tree.operand
        return tree.args[0] if self.is_named(rule, tree) else None


def _role(key):
    return "test" if key in TEST_KEYS else "do" if key == "do" else "pick"


def _only_counts(statement):
    """No rule can read a count, so such a test cannot change play."""
    return all(ast.unparse(action).startswith("count(") for action in statement.body + statement.orelse)


def _inside(role):
    return "in a test" if role in ("test", "pick", "in a test") else "in an action"


def _is_yes_or_no(tree):
    is_call = isinstance(tree, ast.Call) and ast.unparse(tree.func) in ("any", "all", "alike", "compare")
    return is_call or isinstance(tree, ast.BoolOp | ast.Compare | ast.UnaryOp)


def _is_quantifier(tree):
    is_call = isinstance(tree, ast.Call) and ast.unparse(tree.func) in ("any", "all")
    return is_call and isinstance(tree.args[0], ast.GeneratorExp | ast.ListComp)


def _filters(items):
    return [test for clause in items.generators for test in clause.ifs]


def _unsaid(rule, name, tree):
    """The tests that have no words, and give their reason."""
    if name in rule.unsaid:
        yield from ast.walk(tree)
    for part in ast.walk(tree):
        if _is_unsaid(rule, part):
            yield from ast.walk(part)


def _is_unsaid(rule, tree):
    if isinstance(tree, ast.BoolOp):
        return all(_is_unsaid(rule, part) for part in tree.values)
    return isinstance(tree, ast.Call) and ast.unparse(tree.func) in rule.unsaid


def _replacements(test, is_unsaid):
    extra = ast.parse(EXTRA).body[0].value
    yield "'and' to", ast.BoolOp(ast.And(), [test, extra])
    yield "'or' to", ast.BoolOp(ast.Or(), [test, extra])
    lone = getattr(test, "lone", None)
    if lone == "in an action":
        return
    if not lone:
        yield "remove", None
    if is_unsaid:
        return
    yield "negate", test.operand if isinstance(test, ast.UnaryOp) else ast.UnaryOp(ast.Not(), test)
    if isinstance(test, ast.Compare) and len(test.ops) == 1:
        yield "turn round", ast.Compare(test.left, [OPPOSITES[type(test.ops[0])]()], test.comparators)


def _with_extra(when, place, extra):
    if isinstance(when, dict):
        return when | {_like(place, "extra"): _like(place, extra)}
    return _like(place, f"({when}) and {extra}" if when else extra)


def _with_text(value, name, text):
    if name is None:
        return text
    changed = {key: text if key == name else each for key, each in value.items()}
    return {key: each for key, each in changed.items() if each} or None


def _with_test(tree, old, new):
    """The text with another test in place of one, or with none. It is None if nothing is left."""
    gone = ast.Constant("gone")
    copy = deepcopy(tree, {id(old): deepcopy(new) if new else gone})
    copy = _Tidier(gone).visit(copy)
    return ast.unparse(copy) if copy.body else None


class _Tidier(ast.NodeTransformer):
    """Closes up round a test that has gone, as a writer would."""

    def __init__(self, gone):
        self.gone = gone

    def visit(self, tree):
        tree, gone = self.generic_visit(tree), self.gone
        if isinstance(tree, ast.BoolOp):
            tree.values = [part for part in tree.values if part is not gone]
            return tree if tree.values[1:] else tree.values[0]
        if isinstance(tree, ast.comprehension):
            tree.ifs = [test for test in tree.ifs if test is not gone]
        if isinstance(tree, ast.If | ast.IfExp) and tree.test is gone:
            return tree.body
        if isinstance(tree, ast.Expr) and tree.value is gone:
            return None
        return gone if any(part is gone for part in ast.iter_child_nodes(tree)) else tree
