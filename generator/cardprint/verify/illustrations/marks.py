"""Where a picture offers moves, its marks are the moves that the rules allow."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from cardprint.engine.phrases import listed
from cardprint.engine.picks import picked_cards
from cardprint.engine.program import STOPS, Program
from cardprint.engine.run import Run
from cardprint.engine.state import PHASE, Move, State
from cardprint.engine.telling.actions import next_choice, try_move
from cardprint.engine.telling.scene import Scene
from cardprint.language.model import Rule
from cardprint.verify.cards.text import sentences_in
from cardprint.verify.findings import Finding, Reporter

MARKED = re.compile(r"\b(?:marked|ringed|circled|highlighted)\b", re.IGNORECASE)
OFFERS = re.compile(r"\b(?:can|could|may)\b(?! (?:win|beat|lose|see|tell)\b)", re.IGNORECASE)
DENIES = re.compile(r"\b(?:not|cannot|no|never|nothing|wait|stays?|but|later)\b|n[’']t\b", re.IGNORECASE)
MOST_MOVES_TRIED = 200


@dataclass(frozen=True)
class _Footprint:
    """The cards that one move concerns."""

    rule: int
    played: frozenset[int]  # Those that it picks, or else those that it carries off.
    landed_on: frozenset[int]
    touched: frozenset[int]  # All these, and any other that it shifts.
    destinations: frozenset[str]


def check_marks(program: Program, rule: Rule, scene: Scene) -> Iterator[Finding]:
    view = rule.view
    assert view
    if view.marks_moves or view.draw == "right_and_wrong" or not view.mark:
        return  # The engine has chosen the marks.
    text = rule.picture.caption if rule.picture else rule.say
    piles = [pile for row in scene.rows for group in row for pile in group.piles]
    showing = {card for pile in piles for card in pile.cards if card not in pile.face_down}
    about_marks = " ".join(each for each in sentences_in(text.plain) if MARKED.search(each))
    words = about_marks or text.plain
    is_offer = OFFERS.search(words) or (rule.picture and rule.picture.asks_for_moves)
    if not scene.marked or not is_offer or DENIES.search(words):
        return
    moves = _legal_moves(program, rule, list(scene.position))
    if not moves:
        return

    def named(cards: frozenset[int]) -> str:
        return listed([f"the {program.deck.name(card)}" for card in sorted(cards)])

    idle = scene.marked.difference(*(move.touched for move in moves))
    about = {program.rule_index[name] for name in view.about} or {move.rule for move in moves}
    offered = [move for move in moves if move.played & showing and move.rule in about]
    missed = _unmarked(offered, scene.marked) & showing
    # A mark may also point out the card that makes a move possible, or one that the sentence names.
    if idle == scene.marked or (idle and about_marks and not re.search(r"\b(?:other|between)\b", words)):
        message = f"this marks {named(idle)}, which no legal move uses"
    elif about_marks and missed and not view.shows_action:
        message = f"this marks {named(scene.marked)}, but a move with {named(missed)} is just as legal"
    else:
        return
    hint = "Write 'mark: moves', or choose a moment that has only these moves."
    yield Reporter(program.game).finding("picture", rule, message, hint, text=text)


def _unmarked(moves: list[_Footprint], marks: frozenset[int]) -> frozenset[int]:
    """The cards of those moves that are like the marked ones, and have no mark."""
    marked = [move for move in moves if move.played & marks]
    unplayed = marks.difference(*(move.played for move in moves))
    if any(move.landed_on & unplayed for move in moves):
        # The marks show where a card may go.
        marked = marked or [move for move in moves if move.landed_on & marks]
        same_card = [move for move in moves if any(move.played == each.played for each in marked)]
        return frozenset().union(*(move.landed_on for move in same_card)) - marks
    alike = [
        move
        for move in moves
        if any(move.rule == each.rule or move.destinations & each.destinations for each in marked)
    ]
    return frozenset().union(*(move.played for move in alike if not move.played & marks))


def _legal_moves(program: Program, rule: Rule, state: State) -> list[_Footprint]:
    phase = next_choice(program.game, rule)
    if not phase or state[PHASE] < 0:
        return []
    state[PHASE] = phase
    try:
        moves = program.moves(state, Run(0))
        return [_footprint(program, state, move) for move in moves] if len(moves) <= MOST_MOVES_TRIED else []
    except STOPS:
        return []


def _footprint(program: Program, before: State, move: Move) -> _Footprint:
    after = try_move(program, before, move, Run(0)).after
    was, now = _places(program, before), _places(program, after)
    zone = {slot: str(program.layout.places[slot].declared.name) for slot in program.layout.piles}
    picked = set(picked_cards(program, move))
    moved = {card for card in was if was[card][0] != now[card][0]}
    played = picked or {card for card in moved if zone[was[card][0]] != zone[now[card][0]]} or moved
    beneath = (now[card][1] for card in played & moved)
    landed_on = {card for card in beneath if card is not None} - played
    # A move that picks no card may show which it uses only by how it rearranges a pile.
    shifted = moved if picked else {card for card in was if was[card] != now[card]}
    destinations = frozenset(zone[now[card][0]] for card in played & moved)
    touched = frozenset(played | landed_on | shifted)
    return _Footprint(move[0], frozenset(played), frozenset(landed_on), touched, destinations)


def _places(program: Program, state: State) -> dict[int, tuple[int, int | None]]:
    """Each card's pile, and the card beneath it."""
    return {
        card: (slot, beneath)
        for slot in program.layout.piles
        for card, beneath in zip(state[slot], [None, *state[slot]], strict=False)
    }
