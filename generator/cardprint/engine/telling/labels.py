"""Which kept values are worth telling, and what they and the pack are called.

A file's `labels` settle it. Without them it is read from the sentences: what the players are told about has a
name there, and what only the mechanics need does not.
"""

import re
from functools import lru_cache

from cardprint.engine.phrases import AS_A_NOUN, NOT_A_PILE, TAKEN_FROM, USUAL_PACK_NAME, singular
from cardprint.language.model import NEVER_TOLD, Game, Rule, Variable
from cardprint.language.shorthand import scored_by
from cardprint.language.tree import NUMBER, PLAYER, RANK, SUIT, TEAM, Node
from cardprint.language.vocabulary import ENDINGS


@lru_cache(maxsize=64)
def value_labels(game: Game) -> dict[str, str]:
    """The label of each kept value and heap of counters that is told."""
    text = " ".join(rule.say.plain for rule in game.rules).lower()
    labels = {str(each.name): each.label or _inferred_label(game, each, text) for each in game.variables}
    return {name: label for name, label in labels.items() if label != NEVER_TOLD}


def _inferred_label(game: Game, variable: Variable, text: str) -> str:
    name, kind = variable.name.replace("_", " "), variable.start.type
    if variable.role != "keep":
        return name if variable.role == "counters" else NEVER_TOLD
    if any(variable.name in scored_by(rule) for rule in game.rules):
        return name
    either_number = re.escape(singular(name).lower()) + "s?"
    if kind == NUMBER and variable.key in (PLAYER, TEAM):
        is_told = re.search(rf"\b{either_number}\b", text) or _decides_the_winner(game, variable)
        return name if is_told else NEVER_TOLD
    is_a_noun = re.search(AS_A_NOUN.format(name=re.escape(name.lower())), text)
    if kind == SUIT and not is_a_noun:
        return "trumps" if "trump" in name.lower() else "suit"
    return name if kind in (NUMBER, SUIT, RANK) and is_a_noun else NEVER_TOLD


def _decides_the_winner(game: Game, variable: Variable) -> bool:
    endings = (part for rule in game.rules for part in rule.action_parts if part.op in ENDINGS)
    parts = (part for ending in endings for part in ending.walk())
    return any(part.op in ("variable", "entries") and part.value == variable.name for part in parts)


@lru_cache(maxsize=64)
def pack_label(game: Game) -> str:
    """What the sentences call the cards that were not dealt."""
    pack = next(zone for zone in game.zones if zone.name == "pack")
    if pack.label != pack.name:
        return pack.label
    others = {word for zone in game.zones if zone is not pack for word in (zone.label, singular(zone.label))}
    drawing = [rule for rule in game.rules if rule.section == "play" and _draws_from_pack(rule)]
    names: list[str] = [name for rule in drawing for name in re.findall(TAKEN_FROM, rule.say.plain)]
    names += [name for rule in game.rules for name in re.findall(USUAL_PACK_NAME, rule.say.plain)]
    for name in names:
        if others.isdisjoint((name, name.split()[0])) and name not in NOT_A_PILE:
            return name
    return pack.label


def _draws_from_pack(rule: Rule) -> bool:
    def is_pack(node: Node) -> bool:
        return node.op == "zone" and node.value == "pack"

    parts = rule.action_parts
    return any(part.op in ("deal", "top") and any(map(is_pack, part.args)) for part in parts)
