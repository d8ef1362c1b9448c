"""A pack's own rule cards."""

from collections.abc import Sequence
from dataclasses import replace

from cardprint.common.catalogue import printing_in, tr
from cardprint.documents.diagrams.pack_faces import PackFaces
from cardprint.documents.diagrams.scenes import faces_for
from cardprint.documents.pack_art.pictures import PackPictures
from cardprint.documents.pack_cards.games import Playable, playing_kind, what_matches
from cardprint.documents.rule_cards.deck import summarise
from cardprint.documents.rule_cards.face import rule_faces
from cardprint.documents.rule_cards.for_pack import for_pack
from cardprint.documents.rule_cards.layout import SummarySection, SummaryStep
from cardprint.documents.rule_cards.wording import players_words
from cardprint.measure.phrases import chances_text
from cardprint.measure.tuning import tuned_rule, tuned_value
from cardprint.packs.model import Pack
from cardprint.press.cards import Draw
from cardprint.press.options import Size
from cardprint.press.theme import Theme
from cardprint.press.type.text import Span


def pack_rule_faces(
    pack: Pack, games: Sequence[Playable], pictures: PackPictures, size: Size, theme: Theme
) -> list[tuple[str, Draw]]:
    """The name and front of each rule card."""
    faces = PackFaces(pack, faces_for(theme).back(), theme, pictures)
    fronts = []
    for playable in games:
        game = for_pack(playable.game, playing_kind(pack), what_matches(pack))
        with printing_in(game.language):
            summary = summarise(game, playable.scenes, faces, theme)
            sections = [*summary.sections, *chances(playable)]
            summary = replace(summary, players=players_words(playable.players), sections=sections)
            fronts += rule_faces(summary, size, theme)
    return fronts


def chances(playable: Playable) -> list[SummarySection]:
    """How often each layout is won with this pack."""
    sections = []
    for game, figures in playable.layouts:
        rule = tuned_rule(game)
        odds = chances_text(replace(figures, without_a_move=None))  # A card has no room for that.
        assert rule
        if tuned_value(game) < tuned_value(playable.game):
            sentence = rule.brief or rule.say
            words = [Span(part.words, "bold" if part.name else None) for part in sentence.parts]
            sections.append(
                SummarySection(tr("For a harder game"), [SummaryStep([*words, Span(" " + odds)])])
            )
        elif odds and not sections:
            sections.append(SummarySection(tr("With this pack"), [SummaryStep(odds)]))
    return sections
