"""Turns a section's rules into paragraphs, steps or a menu of moves, each with its pictures."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from cardprint.documents.booklet.content import Illustration, Passage
from cardprint.documents.emphasis import stressed, unstressed
from cardprint.documents.templating import Prose
from cardprint.engine.telling.scene import Scene
from cardprint.language.model import Game, Rule


def passages_of(game: Game, rules: Sequence[Rule], scenes: Mapping[str, Scene]) -> tuple[Passage, ...]:
    printed = [rule for rule in rules if not rule.example or rule.example.printed]
    is_play = not game.variant and any(rule.section == "play" for rule in printed)
    openers = [rule for rule in printed if not rule.example and not _runs_on(rule)]
    choices = _choices(game, openers) if is_play else set()
    numbers = _numbers(game, openers, choices) if is_play else {}
    passages: list[Passage] = []
    rulings: list[Passage] = []
    is_in_item = is_in_menu = False
    for rule in printed:
        picture = _picture(game, rule, scenes.get(rule.id))
        if rule.example and picture:
            if rule.heading or not passages:
                passages.append(Passage(Prose(()), title=rule.heading or ""))
        elif rule.example:  # It has failed, and only a draft prints it.
            passages.append(Passage(unstressed(rule.say.plain)))
        elif _runs_on(rule) and passages and not passages[-1].pictures:
            joined = Prose((*passages[-1].text.pieces, (" ", False), *stressed(rule).pieces))
            passages[-1] = replace(passages[-1], text=joined)
        elif _runs_on(rule) and passages:
            passages.append(Passage(stressed(rule), continues=is_in_item))
        else:
            passages += rulings
            rulings = []
            is_choice, number = rule.id in choices, numbers.get(rule.id)
            is_introduced = is_in_menu or bool(passages and str(passages[-1].text).endswith(":"))
            opens_menu = is_choice and (bool(rule.heading) or not is_introduced)
            passages.append(
                Passage(
                    stressed(rule), number, rule.heading or "", is_choice=is_choice, opens_menu=opens_menu
                )
            )
            is_in_item = is_choice or number is not None
            is_in_menu = is_choice or (is_in_menu and number is None)
        if picture:
            passages[-1] = replace(passages[-1], pictures=(*passages[-1].pictures, picture))
        if rule.ruling and game.format == 1:
            rulings.append(Passage(unstressed(rule.ruling), is_note=True))
    return (*passages, *rulings)


def notes_of(rules: Iterable[Rule]) -> list[Passage]:
    notes = dict.fromkeys(rule.note for rule in rules if rule.note)
    return [Passage(unstressed(note), is_note=True) for note in notes]


def _runs_on(rule: Rule) -> bool:
    return rule.run_on and not rule.heading


def _picture(game: Game, rule: Rule, scene: Scene | None) -> Illustration | None:
    if not scene or not (rule.example or rule.picture):
        return None
    caption = rule.picture.caption if rule.picture and not rule.example else rule.say
    name = ".".join(filter(None, ("picture", game.variant, rule.id)))
    return Illustration(name, unstressed(caption.plain), scene, bool(rule.example))


def _choices(game: Game, openers: Sequence[Rule]) -> set[str]:
    """The moves that a player chooses among, where each has a paragraph of its own."""
    choices: set[str] = set()
    printed = {rule.id for rule in openers}
    for phase in game.phases:
        moves = [rule for rule in phase.moves if rule.id in printed]
        kinds = [rule.kind for rule in moves if rule.kind != "otherwise"]
        # In company, a "may" beside a "must" is usually for another moment, as leading is beside following.
        if len(kinds) > 1 and (_is_patience(game) or len(set(kinds)) == 1):
            choices |= {rule.id for rule in moves if rule.kind != "otherwise"}
    return choices


def _numbers(game: Game, openers: Sequence[Rule], choices: set[str]) -> dict[str, int]:
    """They start again under each subheading. Round a menu there are often only remarks, which get none."""
    parts: list[list[str]] = [[]]
    for rule in openers:
        if rule.heading:
            parts.append([])
        parts[-1].append(rule.id)
    numbers: dict[str, int] = {}
    for part in parts:
        steps = [name for name in part if name not in choices]
        has_menu = len(steps) < len(part)
        are_remarks = has_menu and (_is_patience(game) or len(steps) < 3)
        if not are_remarks and len(steps) > 1:
            numbers |= {name: number for number, name in enumerate(steps, 1)}
    return numbers


def _is_patience(game: Game) -> bool:
    return game.panel.players[-1] == 1
