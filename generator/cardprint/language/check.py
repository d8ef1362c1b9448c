"""Turn a rule file's text into a checked Game, reporting as many problems as can be told apart."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from cardprint.common.errors import InputError, Problem
from cardprint.common.yaml_tree import Text
from cardprint.language import declarations
from cardprint.language.assemble import Entry, assemble, require_name
from cardprint.language.conditions.finder import with_conditions
from cardprint.language.declared_pack import ORDINARY_CARDS, DeclaredPack, declared_pack
from cardprint.language.glossary import own_terms
from cardprint.language.lexicon import LIST_SEPARATOR, ORDINARY_CARD, read_card
from cardprint.language.limits import MAX_FILE_SIZE, MAX_GAME_SIZE
from cardprint.language.model import Game, Panel, Phase, Rule
from cardprint.language.rules import RuleChecker
from cardprint.language.scope import Declarations, Reading
from cardprint.language.sentences import Phrase, Sentence, read_sentence
from cardprint.language.source import GameSource, VariantSource
from cardprint.language.twins import Twins

Result = TypeVar("Result")


def check_game(game_id: str, source: GameSource, panel: Panel, variant: VariantSource | None) -> Game:
    entries, variant_rules = assemble(source, variant)
    said = _for_each(entries, lambda entry: read_sentence(entry.say, source.format > 1, panel.own_words))
    sentences = {str(entry.id): sentence for entry, sentence in zip(entries, said, strict=True)}
    declared = Declarations(
        format=source.format,
        own_words=panel.own_words,
        most_size=min(MAX_GAME_SIZE, MAX_FILE_SIZE // (1 + len(source.variants))),
        sources={str(entry.id): entry.source for entry in entries},
        links={name: sentence.values for name, sentence in sentences.items()},
        phrases=_phrases_by_rule(sentences),
    )
    pack = _pack(entries, panel, declared)
    _name_phases(entries, declared)
    declarations.declare_built_in_zones(declared)
    _for_each(entries, lambda entry: declarations.declare_definitions(entry, declared))
    _for_each(entries, lambda entry: declarations.declare_teams(entry, declared))
    _for_each(entries, lambda entry: declarations.declare_zones(entry, declared))
    _for_each(entries, lambda entry: declarations.declare_variables(entry, declared))
    _for_each(entries, lambda entry: declarations.declare_labels(entry, declared))
    _for_each(entries, lambda entry: declarations.declare_secrets(entry, declared))
    _for_each(entries, lambda entry: _require_company(entry, panel))
    _for_each(entries, lambda entry: _require_unshadowed(entry, declared))
    rules = with_conditions(_for_each(entries, RuleChecker(entries, sentences, declared).rule), declared)
    if panel.own_cards and not variant:
        panel.own_cards.require_texts(sentences, [rule.id for rule in rules if rule.runs])
    return Game(
        id=game_id,
        format=source.format,
        variant=str(variant.id) if variant else None,
        title=str(variant.title if variant else source.game),
        file=source.game.file,
        cards=_rule_cards((variant or source).card),
        panel=panel,
        rules=tuple(rules),
        variant_rules=tuple(variant_rules),
        zones=tuple(declared.zones.values()),
        variables=tuple(declared.variables.values()),
        pack=pack,
        counts=tuple(declared.counts),
        phases=tuple(_phase(name, rules, declared) for name in declared.phases),
        accept=source.accept | (variant.accept if variant else {}),
        used_links=frozenset(declared.readings),
        links_in_play=frozenset(
            link for link, found in declared.readings.items() if not all(each.is_aside for each in found)
        ),
        literals=tuple((rule, text) for (rule, _, _), text in declared.literals.items()),
        team_size=declared.team_size,
        terms=own_terms(source.terms),
    )


def _pack(entries: list[Entry], panel: Panel, declared: Declarations) -> DeclaredPack | None:
    sources = {entry.id: entry.source.pack for entry in entries if entry.source.pack}
    if not sources and not panel.own_cards:
        return None
    if panel.packs not in (("ordinary",), ("own",)):
        hint = "Offer only an [ordinary pack](pack) in the panel, or discard cards in the deal."
        raise InputError(next(iter(sources)).problem("'pack' cannot change the panel's packs", hint))
    if panel.own_cards and (jokers := [each.jokers for each in sources.values() if each.jokers]):
        raise InputError(jokers[0].problem("these cards have no jokers", "List one under 'own_cards'."))
    whole = panel.own_cards.cards if panel.own_cards else ORDINARY_CARDS
    pack = declared_pack({str(rule): each for rule, each in sources.items()}, declared.links, whole)
    for link in pack.links:
        declared.readings.setdefault(link, []).append(Reading(link[0], (), is_aside=False))
    declared.twins = Twins(pack)
    return pack


def _phrases_by_rule(sentences: dict[str, Sentence]) -> dict[str, dict[str, Phrase]]:
    """A sentence may state another rule's condition, under a dotted name."""
    phrases: dict[str, dict[str, Phrase]] = {rule: {} for rule in sentences}
    for rule, sentence in sentences.items():
        for phrase in sentence.phrases:
            for dotted in phrase.names:
                owner, _, name = dotted.rpartition(".")
                phrases.get(owner or rule, {}).setdefault(name, phrase)
    return phrases


def _rule_cards(text: Text | None) -> tuple[tuple[int, int], ...]:
    words = LIST_SEPARATOR.split(text.strip()) if text else []
    if text and not all(map(ORDINARY_CARD.fullmatch, words)):
        raise InputError(text.problem(f"'{text[:40]}' is not a playing card", "Write 2♦, 2D or '7♦ and 8♦'."))
    return tuple(dict.fromkeys(filter(None, map(read_card, words))))


def _for_each(entries: Iterable[Entry], work: Callable[[Entry], Result]) -> list[Result]:
    results = []
    problems: list[Problem] = []
    for entry in entries:
        try:
            results.append(work(entry))
        except InputError as error:
            problems += [_placed(problem, entry) for problem in error.problems]
    if problems:
        raise InputError(*dict.fromkeys(problems))
    return results


def _placed(problem: Problem, entry: Entry) -> Problem:
    """A fault inside a shared rule is shown where the game uses that rule."""
    use = entry.source.use
    if use and problem.file != use.file:
        hint = "Declare what it needs, as listed under 'Shared rules' in docs/rule-format.md."
        return use.problem(f"the shared rule '{use}' does not fit this game: {problem.message}", hint)
    return problem


def _name_phases(entries: list[Entry], declared: Declarations) -> None:
    section = ""
    for entry in entries:
        if entry.section not in (section, "tips"):
            section = entry.section
            declared.phases.append(section)
        if name := entry.source.phase:
            require_name(name)
            if name in (*declared.phases, "start", "deal", "play", "end"):
                hint = "Each section starts a phase of its own name. Choose another."
                raise InputError(name.problem(f"there is already a phase '{name}'", hint))
            declared.phases.append(str(name))
        if not declared.phases:
            raise InputError(entry.id.problem("the game has only tips", "Add rules under 'deal' and 'play'."))
        declared.phase_of[entry.id] = declared.phases[-1]


def _require_company(entry: Entry, panel: Panel) -> None:
    for key in ("each", "by", "each_turn"):
        if getattr(entry.source, key) and 1 in panel.players:
            message = f"'{key}' is for several players, and the panel allows one"
            raise InputError(entry.id.problem(message, "Remove it, or change the panel's 'players'."))


def _require_unshadowed(entry: Entry, declared: Declarations) -> None:
    taken = declared.links[entry.id].keys() & declared.names()
    if taken:
        message = f"the link's name '{min(taken)}' is already in use"
        raise InputError(entry.say.problem(message, "Choose another name."))


def _phase(name: str, rules: list[Rule], declared: Declarations) -> Phase:
    own = [
        rule for rule in rules if declared.phase_of[rule.id] == name and (rule.kind == "step" or rule.is_move)
    ]
    choice = next((index for index, rule in enumerate(own) if rule.is_move), len(own))
    moves = tuple(rule for rule in own if rule.is_move)
    rounds = [rule for rule in moves if rule.each]
    if rounds[1:]:
        message = f"the rule '{rounds[0].id}' has already said who chooses in this phase"
        raise InputError(rounds[1].say.source.problem(message, "Keep 'each' on just one of its moves."))
    return Phase(name, tuple(own[:choice]), moves, tuple(rule for rule in own[choice:] if not rule.is_move))
