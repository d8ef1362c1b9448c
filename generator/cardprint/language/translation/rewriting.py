"""Changing the words of a checked game for print, while its links keep their values."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import groupby

from cardprint.common.replacements import Edit, Replacements
from cardprint.language.glossary import Term
from cardprint.language.model import Game, Rule
from cardprint.language.sentences import Part, Sentence

PLAIN = -1  # In place of a part's number, for new words that stand across several parts.


def edited(sentence: Sentence, edits: Iterable[Edit]) -> Sentence:
    """The edits must not overlap. New words belong to a link if the old ones touched it and no other."""
    ordered = sorted(edits, reverse=True)
    if not ordered:
        return sentence
    letters = [(letter, number) for number, part in enumerate(sentence.parts) for letter in part.words]
    for start, end, words in ordered:
        owners = {owner for _, owner in letters[start:end]}
        links = {owner for owner in owners if owner != PLAIN and sentence.parts[owner].name}
        candidates = links or owners
        owner = candidates.pop() if len(candidates) == 1 else PLAIN
        letters[start:end] = [(letter, owner) for letter in words]
    parts = []
    for owner, run in groupby(letters, lambda pair: pair[1]):
        words = "".join(letter for letter, _ in run)
        parts.append(Part(words) if owner == PLAIN else replace(sentence.parts[owner], words=words))

    def moved(place: int) -> int:
        return place + sum(len(words) - (end - start) for start, end, words in ordered if end <= place)

    phrases = (replace(each, span=(moved(each.span[0]), moved(each.span[1]))) for each in sentence.phrases)
    return Sentence(tuple(parts), sentence.source, tuple(phrases))


def with_replacements(game: Game, table: Replacements) -> Game:
    """Every printed word of the game, through one table."""

    def change(sentence: Sentence) -> Sentence:
        return edited(sentence, table.edits(sentence.plain))

    def rule_with(rule: Rule) -> Rule:
        return replace(
            rule,
            say=change(rule.say),
            brief=rule.brief and change(rule.brief),
            picture=rule.picture and replace(rule.picture, caption=change(rule.picture.caption)),
            note=rule.note and table.applied(rule.note),
            heading=rule.heading and table.applied(rule.heading),
            ruling=rule.ruling and table.applied(rule.ruling),
        )

    old = game.panel
    panel = replace(
        old,
        expect=change(old.expect),
        learning=table.applied(old.learning),
        players_text=table.applied(old.players_text),
        cards=change(old.cards),
        equipment=change(old.equipment),
        winner=change(old.winner),
        # As a skill, patience is the virtue, and not the kind of game.
        skills=tuple(skill if skill.lower() == "patience" else table.applied(skill) for skill in old.skills),
    )
    return replace(
        game,
        title=table.applied(game.title),
        panel=panel,
        rules=tuple(map(rule_with, game.rules)),
        terms=tuple(term_with(term, table) for term in game.terms),
    )


def term_with(term: Term, table: Replacements) -> Term:
    return replace(
        term,
        term=table.applied(term.term),
        also=list(map(table.applied, term.also)),
        means=table.applied(term.means),
        unless=list(map(table.applied, term.unless)),
    )
