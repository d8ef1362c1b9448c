"""Findings in words for someone who does not program, each with the deal that shows it."""

import re
from dataclasses import dataclass, field

from cardprint.common.capitals import capitalised
from cardprint.documents.report.decks import Decks
from cardprint.documents.report.tables import TableData
from cardprint.documents.report.words import quoted
from cardprint.engine.deck import usual_decks
from cardprint.engine.players.strategies import PLAYERS
from cardprint.engine.program import compile_game
from cardprint.engine.telling.labels import value_labels
from cardprint.language import tree
from cardprint.language.model import Game
from cardprint.verify.findings import PROVED, UNKNOWN, WITNESSED, Finding, Reporter
from cardprint.verify.moments import Moment
from cardprint.verify.retelling import Retelling, at_false_claim, at_peep, retell, tie_at
from cardprint.verify.sampling import GAMES_WATCHED_FOR_PEEPING
from cardprint.verify.verification import Row

TITLES = {
    "gap": "The rules do not say what happens",
    "translation": "A translation says something else",
    "stale-translation": "A translation is out of date",
    "conflict": "Two rules disagree",
    "counters": "The counters run out",
    "hidden": "A rule peeps at a hidden card",
    "limit": "The rules ask for too much",
    "false-claim": "A sentence is not true",
    "false-example": "An example is wrong",
    "endless": "The game can go on for ever",
    "unfinished": "Some games did not finish",
    "never-finished": "No game finished",
    "never-won": "Nobody won",
    "hardly-ever-won": "The game is hardly ever won",
    "never-takes-effect": "A rule never took effect",
    "unfair": "The seats are not equal",
    "unhelpful-tip": "A tip does not help",
    "needs-tip": "The game ends only if players follow a tip",
    "no-picture": "A picture could not be taken",
    "not-all-checked": "Not everything was checked",
    "stays-face-down": "A turned card stays face down",
    "no-difference": "A change made no difference",
    "card": "The card and the booklet disagree",
    "card-wording": "The card is hard to play from",
    "cards": "A card was lost or doubled",
    "panel": "The panel and the rules disagree",
    "mismatch": "Two sentences give different values",
    "unlinked": "A value is not tied to play",
    "unused-link": "Some linked words do nothing",
    "untied": "The words and the play may differ",
    "no-mechanics": "Nothing plays this sentence",
    "opposite": "The words may say the opposite of the play",
    "wording": "The wording may mislead",
    "pack-wording": "The words do not suit every pack",
    "picture": "A picture may mislead",
    "unlikely-example": "An example could hardly arise",
    "untracked": "Players could not keep track of this",
    "narrow-claim": "A claim is checked only in part",
    "dull": "Many deals are dull",
    "same-variant": "A variation changes nothing",
    "accept": "There is no such warning to accept",
}
EVIDENCE = {PROVED: "Proved", WITNESSED: "Seen in play", UNKNOWN: "Not known for sure"}
STOPPED = {
    "gap": "Play cannot go on from here.",
    "endless": "The same position has come round again, so this game would never end.",
    "unfinished": "Play was stopped here, at the limit. That proves nothing.",
}
STOPPED_EARLY = {
    "false-claim": "The sentence is not true here.",
    "hidden": "Now the sentence needs a card that lies hidden.",
}
PLAYING = {"sensible": ", following the tips", "random": ", choosing at random"}
LAST_STEPS = 6
# A message names a rule by its id: after one of these words, or bare in findings of these kinds.
RULE_NAMED = re.compile(r"(the (?:rule|example|move) )?'(\w+)'")
KINDS_NAMING_RULES = (
    "unfinished", "never-finished", "false-example", "card", "wording", "conflict", "needs-tip", "dull",
    "untracked", "narrow-claim", "picture", "unlikely-example",
)  # fmt: skip
WORD_FOLLOWS = ("say ", "says ", "value ", "link ", "term ", "accept ")


@dataclass(frozen=True)
class Scores:
    rows: dict[str, list[int | None]]  # By what is counted, and then by seat.
    players: int
    tied: tuple[int, ...]


@dataclass
class Fault:
    finding: Finding
    anchor: str
    chapter: int
    title: str
    setting: str
    evidence: str
    message: str
    hint: str
    quotes: list[tuple[str, str]]  # Where the words are printed, if that matters, and the words.
    scores: Scores | None = None
    last_steps: list[Moment] = field(default_factory=list)
    last_words: str = ""  # Empty if no one moment of the deal is at fault.
    deal: int | None = None


def fault_of(finding: Finding, number: int, chapter: int, game: Game) -> Fault:
    quotes = _quotes(finding, game)
    hint = finding.hint.removeprefix(f"The booklet says: “{quotes[-1][1]}” ")
    evidence = EVIDENCE.get(finding.evidence, capitalised(finding.evidence))
    return Fault(
        finding=finding,
        anchor=f"finding-{number}",
        chapter=chapter,
        title=TITLES.get(finding.kind, capitalised(finding.kind.replace("-", " "))),
        setting=f"{game.title}, {finding.players} players" if finding.players else game.title,
        evidence=evidence + PLAYING.get(finding.replay.player or "", ""),
        message=capitalised(_without_ids(finding.message, finding, game)).rstrip(".") + ".",
        hint=_without_ids(hint, finding, game),
        quotes=quotes,
    )


def _without_ids(text: str, finding: Finding, game: Game) -> str:
    def in_words(match: re.Match[str]) -> str:
        rule = game.rule.get(match[2])
        is_a_word = text[: match.start()].lower().endswith(WORD_FOLLOWS)
        if not rule or is_a_word or not (match[1] or finding.kind in KINDS_NAMING_RULES):
            return match[0]
        if finding.kind == "card" and rule.id == finding.rule:
            return "the booklet"
        return f"{match[1] or ''}{quoted(rule.say)}"

    worded = RULE_NAMED.sub(in_words, text)
    return re.sub("^this says", "the card says", worded) if finding.kind == "card" else worded


def _quotes(finding: Finding, game: Game) -> list[tuple[str, str]]:
    rule = game.rule.get(finding.rule or "")
    if rule and rule.brief and rule.brief.plain == finding.sentence != rule.say.plain:
        return [("On the card", rule.brief.plain), ("In the booklet", rule.say.plain)]
    return [("", finding.sentence)]


def add_deal(fault: Fault, game: Game, rows: list[Row], data: TableData, most_steps: int) -> None:
    """If one deal shows the fault. `rows` are the settings in which the game was played."""
    finding = fault.finding
    if finding.kind == "limit" or finding.accepted:
        return
    if finding.replay.seed is not None:
        told = _replayed(finding, game, rows, data.decks, most_steps)
    elif finding.kind == "hidden":
        told = _first_peep(finding, game, rows, data.decks, most_steps)
    else:
        return
    if not told:
        return
    if len(game.panel.packs) > 1:
        fault.setting += f", {data.decks.title(told.program.deck)}"
    fault.last_words = STOPPED.get(told.ending.outcome, "") if told.ending else STOPPED_EARLY[finding.kind]
    if fault.last_words:
        fault.last_steps = told.moments[-LAST_STEPS:]
        fault.scores = _scores(told)
    fault.deal = data.deal(told, fault.last_words, finding.sentence)


def _replayed(
    finding: Finding, game: Game, rows: list[Row], decks: Decks, most_steps: int
) -> Retelling | None:
    replay = finding.replay
    if replay.seed is None or replay.player not in PLAYERS:
        return None
    stop = at_false_claim(finding.rule) if finding.kind == "false-claim" else None
    for deck in (*(row.deck for row in rows), *usual_decks(game)):
        if Reporter(game, replay.players, deck).command("play").pack == replay.pack:
            program = compile_game(game, replay.players, decks.named(deck), traced=True)
            return retell(program, replay.seed, replay.player, most_steps, stop)
    return None


def _first_peep(
    finding: Finding, game: Game, rows: list[Row], decks: Decks, most_steps: int
) -> Retelling | None:
    """A move that peeps does not stop play, so its finding names no deal."""
    for row in rows:
        if row.variant != finding.variant or finding.players not in (None, row.players):
            continue
        program = compile_game(game, row.players, decks.named(row.deck), traced=True)
        for player, sample in row.samples.items():
            for seed in sample.seeds[:GAMES_WATCHED_FOR_PEEPING]:
                told = retell(program, seed, player, most_steps, at_peep(finding.rule))
                if not told.ending:
                    return told
    return None


def _scores(told: Retelling) -> Scores | None:
    program = told.program
    labels, seats = value_labels(program.game), range(program.players)
    rows: dict[str, list[int | None]] = {}
    for kept in program.game.variables:
        if kept.name in labels and (kept.key, kept.start.type) == (tree.PLAYER, tree.NUMBER):
            rows[capitalised(labels[kept.name])] = [
                told.state[slot] for slot in program.layout.slots[kept.name]
            ]
    stopped_at = told.ending.rule if told.ending and told.ending.gap else None
    tie = tie_at(program, stopped_at, told.state) if stopped_at else None
    if tie and tie.scores:
        compared = [tie.scores.get(seat) for seat in seats]
        # Any other row could be mistaken for the one with the tie.
        rows = {label: row for label, row in rows.items() if row == compared} or {
            "What is compared": compared
        }
    return Scores(rows, program.players, tie.seats if tie else ()) if rows or tie else None
