"""Play: choose a game, set its table, and take a person's touches."""

import json
from dataclasses import asdict

from cardprint.common.errors import InputError, Problem
from cardprint.engine.deck import PACK_TITLES
from cardprint.engine.telling.naming import Names
from cardprint.jobs.games import list_games
from cardprint.language.catalogue import chapters
from cardprint.language.rulebook import Rulebook
from cardprint.language.tree import TEAM
from cardprint.studio.calls import Call, Json, Reply
from cardprint.studio.playing import advice
from cardprint.studio.playing.arrangement import arrangement
from cardprint.studio.playing.match import Action, Match
from cardprint.studio.playing.picking import Stage
from cardprint.studio.playing.prompt import prompt
from cardprint.studio.playing.setup import book_of, read_setup

MOST_TOUCHES = 300
_latest: dict[str, Match] = {}  # By its setup. It only saves replaying the log.


def games(call: Call) -> Reply:
    from cardprint.documents.booklet.entries import emblems  # Slow to import.

    books = {book.id: _about(book) | {"emblem": emblems().get(book.id)} for book in list_games()}
    listed = [
        {"title": chapter.title, "games": [books.pop(name) for name in chapter.games if name in books]}
        for chapter in chapters()
    ]
    listed.append({"title": "More games", "games": list(books.values())})
    return Reply({"chapters": [chapter for chapter in listed if chapter["games"]]})


def about(call: Call) -> Reply:
    return Reply(_about(book_of(call.request["game"])))


def _about(book: Rulebook) -> Json:
    panel = book.panel
    return {
        "id": book.id,
        "title": book.title,
        "also_called": book.also_called,
        "expect": panel.expect.plain,
        "age": panel.age,
        "players": list(panel.players),
        "usual_players": panel.usual_players,
        "packs": [(kind, PACK_TITLES.get(kind, "its own cards")) for kind in panel.packs],
        "variants": [(name, str(variant.title)) for name, variant in book.variants.items()],
    }


def pack_tables(call: Call) -> Reply:
    from cardprint.studio.screens import play_cards  # Slow to import.

    return play_cards.pack_tables(call)


def cards(call: Call) -> Reply:
    from cardprint.studio.screens import play_cards

    return play_cards.cards(call)


def table(call: Call) -> Reply:
    """What stays the same throughout a game."""
    program = read_setup(call.request["setup"]).program
    game, layout, names = program.game, program.layout, Names(program)
    has_teams = layout.teams < program.players
    seats = [
        {"name": names.player(seat), "team": has_teams and layout.key_name(TEAM, seat % layout.teams)}
        for seat in range(program.players)
    ]
    rules = [
        {"id": rule.id, "section": rule.section, "text": rule.say.plain, "runs_on": rule.run_on}
        for rule in game.rules
        if rule.kind != "example"
    ]
    return Reply(
        {
            "title": game.title,
            "seats": seats,
            "groups": [asdict(group) for group in arrangement(program)],
            "piles": {slot: names.pile(slot) for slot in layout.piles},
            "ranks": program.deck.ranks,
            "card_texts": [
                (look.name, "".join(words for words, _ in look.text)) for look in program.deck.looks or ()
            ],
            "rules": rules,
            "has_moves": any(rule.is_move for rule in game.rules),
        }
    )


def turn(call: Call) -> Reply:
    """Takes an `action` or some `touches`, or with neither just looks. `did` is to be added to the log."""
    request = call.request
    match, seat = _resumed(request), request.get("seat")
    action: Action | None = request.get("action")
    stage: Stage | None = None
    touches = [str(touch) for touch in request.get("touches", [])][:MOST_TOUCHES]
    if touches:
        racer = _mover(match, request.get("racer", seat))
        stage = match.picking(racer).stage(touches, bool(request.get("is_dragged")))
        action = stage.action
        if racer != seat and not action:
            own = match.picking(_mover(match, seat)).stage([])
            stage = Stage((), own.buttons, forbidden=stage.forbidden, is_refused=True)
    if action:
        _latest.clear()  # In case it is left half changed.
        match.act(action)
        _latest[_key(request)], stage = match, None
    is_animated = bool(action or request.get("is_animated"))
    return Reply(prompt(match, seat, stage, is_animated) | {"did": action})


def _mover(match: Match, seat: object) -> int:
    if match.stop != "move" or not isinstance(seat, int) or seat not in match.people:
        raise InputError(Problem("the game is not waiting for a move of yours", hint="Wait for your turn."))
    return seat


def hint(call: Call) -> Reply:
    match = _resumed(call.request)
    seat = _mover(match, call.request.get("seat"))
    move, tips = advice.hint(match, seat)
    return Reply(
        {
            "touches": match.picking(seat).touches_for(move) if move else [],
            "told": match.session.describe(move) if move else None,
            "tips": [tip.id for tip in tips],
        }
    )


def winnable(call: Call) -> Reply:
    return Reply({"seed": advice.winnable_seed(read_setup(call.request["setup"]), call.control)})


def solution(call: Call) -> Reply:
    verdict, log = advice.solution_log(read_setup(call.request["setup"]))
    return Reply({"verdict": verdict, "log": log})


def _key(request: Json) -> str:
    return json.dumps(request["setup"], sort_keys=True)


def _resumed(request: Json) -> Match:
    log, match = request.get("log", []), _latest.pop(_key(request), None)
    _latest.clear()
    if not match or match.log != log[: len(match.log)]:
        match = Match(read_setup(request["setup"]))
    for action in log[len(match.log) :]:
        match.act(action)
    _latest[_key(request)] = match
    return match


CALLS = {
    "games": games,
    "about": about,
    "pack_tables": pack_tables,
    "cards": cards,
    "table": table,
    "turn": turn,
    "hint": hint,
    "winnable": winnable,
    "solution": solution,
}
