"""Make the scene that a picture or an example asks for, from the positions before and after its action."""

import re
from collections.abc import Sequence
from dataclasses import replace

from cardprint.engine.phrases import SPREAD_OUT, SUITS_MATTER, phrase
from cardprint.engine.run import Run
from cardprint.engine.state import PHASE, State
from cardprint.engine.telling.actions import Action, next_choice
from cardprint.engine.telling.annotations import Annotator
from cardprint.engine.telling.judging import Judge
from cardprint.engine.telling.scene import Arrow, Bubble, Group, Pile, Scene, ShownBadge, group_of
from cardprint.language.model import Rule, Shown
from cardprint.language.source import Spread
from cardprint.language.tree import SUIT

MOST_ARROWS, MOST_UNASKED_ARROWS = 8, 4
MOST_UNASKED_RINGS = 8
ACE = 0  # Its rank.


def scene_of(rule: Rule, action: Action, run: Run) -> Scene | None:
    """None if it asks for legal moves or a near miss, and this position shows none."""
    return _Stage(rule, action, run).scene()


def position_read(rule: Rule, action: Action) -> State:
    """The one in which a diagram's `when`, `show` and `mark` are worked out."""
    assert rule.view
    is_before = rule.view.shows_action or (rule.view.moment or _usual_moment(rule)) == "before"
    return action.before if is_before else action.after


def _usual_moment(rule: Rule) -> str:
    return "before" if rule.example or (rule.view and rule.view.shows_action) else "after"


class _Stage:
    def __init__(self, rule: Rule, action: Action, run: Run) -> None:
        assert rule.view
        self.rule, self.view, self.action, self.run = rule, rule.view, action, run
        self.program = program = action.program
        self.annotator = Annotator(program, rule.view, run)
        self.reading = position_read(rule, action)
        viewed = program.function("view", program.rule_index[rule.id])
        marked, *self.slots = viewed(self.reading, run, action.move[1:])
        self.marked = frozenset(marked)
        self.suits_matter = any(re.search(SUITS_MATTER, each.say.plain) for each in program.game.rules)
        self.shown = {slot for slots in self.slots for slot in slots}

    def scene(self) -> Scene | None:
        view, action = self.view, self.action
        if view.draw == "right_and_wrong":
            return self.right_and_wrong()
        is_after = (view.moment or _usual_moment(self.rule)) == "after"
        scene = self.frame(action.after if is_after else action.before, action)
        if view.marks_moves:
            legal = self.judge(scene).legal()
            if not any(each.cards() for each in legal):
                return None
            scene = replace(scene, marked=self.marked.union(*(each.cards() for each in legal)))
            if view.draw == "choices":
                arrows = [arrow for each in legal for arrow in self.own_arrows(each)]
                return replace(scene, arrows=tuple(dict.fromkeys(arrows))[:MOST_ARROWS], are_choices=True)
        if view.shows_action:
            scene = self.with_move(scene, action)
        elif not view.draw and self.arrows_would_help():
            scene = replace(scene, arrows=self.plain_arrows(scene, is_after))
        if view.draw == "before_and_after":
            later = self.frame(action.after, action)
            # A badge goes with its card, and is not left on the table when the card has gone.
            pinned = {badge.label for badge in scene.badges if badge.card is not None}
            badges = tuple(each for each in later.badges if each.card is not None or each.label not in pinned)
            later = replace(later, badges=badges, bubbles=(), marked=scene.marked, seats=scene.seats)
            return replace(scene, beside=later)
        return scene

    def arrows_would_help(self) -> bool:
        """Not in a picture of the deal, or of what could be done next."""
        picture, rule = self.rule.picture, self.action.rule
        if self.view.marks_moves or (picture and (picture.asks_for_moves or self.rule.section != "play")):
            return False
        is_shuffled = bool(rule and rule.do and rule.do.holds("shuffle"))
        counts = (len(self.action.transfers()), len(self.action.arrows(self.shown)))
        return not is_shuffled and max(counts) <= MOST_UNASKED_ARROWS

    def plain_arrows(self, scene: Scene, is_after: bool) -> tuple[Arrow, ...]:
        """Unasked, there is none that could mislead: to and fro, or from a card that has stayed behind."""
        arrows = self.action.arrows(self.shown)
        routes = {(arrow.source, arrow.target) for arrow in arrows if arrow.source != arrow.target}
        if any((target, source) in routes for source, target in routes):
            return ()
        in_view = {pile.slot for pile in scene.piles if pile.showing}
        return tuple(arrow for arrow in arrows if not (is_after and arrow.source in in_view))

    def with_move(self, scene: Scene, action: Action) -> Scene:
        """An arrow does not show which cards of a spread pile go, nor those that leave the picture."""
        arrows = self.few(action.arrows(self.shown))
        squared = {pile.slot for pile in scene.piles if pile.spread == "squared"}
        plain = {card for arrow in arrows if arrow.source in squared for card in arrow.cards}
        rings = (action.cards() - plain) & _drawn(scene)
        if scene.marked or len(rings) > MOST_UNASKED_RINGS:
            rings = scene.marked
        return replace(scene, arrows=arrows, marked=rings)

    def few(self, arrows: list[Arrow]) -> tuple[Arrow, ...]:
        """Where many cards shift along, the first few stand for the rest, with any that change rows."""
        places = self.program.layout.places
        are_shifts = all(places[arrow.source].declared is places[arrow.target].declared for arrow in arrows)
        if len(arrows) <= MOST_UNASKED_ARROWS or not are_shifts or places[arrows[0].source].owner is not None:
            return tuple(arrows[:MOST_ARROWS])
        turning = [arrow for arrow in arrows if places[arrow.source].row != places[arrow.target].row]
        return tuple(dict.fromkeys(arrows[:2] + turning))[:MOST_UNASKED_ARROWS]

    def own_arrows(self, action: Action) -> list[Arrow]:
        """Those of the cards that are played, and not of others that follow from it."""
        played = action.cards()
        return [arrow for arrow in action.arrows(self.shown) if played.intersection(arrow.cards)]

    def judge(self, scene: Scene) -> Judge:
        state = list(scene.position)
        is_waiting = self.rule.picture and not self.view.shows_action  # It is taken at the next choice.
        if not is_waiting:
            state[PHASE] = next_choice(self.program.game, self.rule) or 0
        return Judge(self.program, state, self.run, self.view.about, _drawn(scene))

    def right_and_wrong(self) -> Scene | None:
        if not next_choice(self.program.game, self.rule):
            return None
        scene = self.frame(self.action.before, self.action)
        judge = self.judge(scene)
        good, bad = (
            frozenset(self.annotator.value(cards, self.reading, self.action) or () if cards else ())
            for cards in (self.view.right, self.view.wrong)
        )
        if (self.view.right and not good) or (self.view.wrong and not bad):
            return None
        if self.rule.picture:
            is_wanted = self.action.uses(good) and self.action.cards() <= judge.drawn
            rights = [self.action] if is_wanted else []
        else:
            rights = sorted(judge.legal(good), key=lambda each: each.rule is not self.action.rule)
        miss = judge.near_miss(rights[0], bad) if rights else None
        if not miss:
            return None
        right, wrong = self.judged(rights[0], True), self.judged(miss.action, False)
        names = self.annotator.names
        words = (
            ("right", names.cards(sorted(right.ticked))),
            ("wrong", names.cards(sorted(wrong.crossed))),
            ("why", miss.refusal.words.removesuffix(".")),
        )
        are_apart = right.ticked and wrong.crossed and right.ticked.isdisjoint(wrong.crossed)
        if are_apart and right.bubbles == wrong.bubbles:
            return replace(
                right, arrows=right.arrows + wrong.arrows, crossed=wrong.crossed, caption_words=words
            )
        return replace(right, is_legal=True, beside=replace(wrong, is_legal=False), caption_words=words)

    def judged(self, action: Action, is_legal: bool) -> Scene:
        """Badges and speakers may use the picks of the pictured move, which other moves lack."""
        is_same_move = self.rule.example or action.rule is self.action.rule
        scene = self.frame(action.before, action if is_same_move else self.action)
        arrows = tuple(replace(arrow, is_legal=is_legal) for arrow in self.own_arrows(action))
        if is_legal:
            return replace(scene, arrows=arrows, ticked=action.cards())
        return replace(scene, arrows=arrows, crossed=action.cards())

    def frame(self, state: State, action: Action) -> Scene:
        in_order = iter(self.slots)
        rows = tuple(
            tuple(self.group(state, shown, next(in_order)) for shown in row) for row in self.view.rows
        )
        scene = Scene(rows, self.marked, tuple(state), self.program.deck)
        badges = self.annotator.badges(state, action, {card for pile in scene.piles for card in pile.showing})
        bubbles = self.annotator.bubbles(action, self.reading)
        answered = tuple(_answering(scene, bubble, bubbles) for bubble in bubbles)
        return self.seated(replace(scene, badges=badges, bubbles=answered))

    def seated(self, scene: Scene) -> Scene:
        owners = {pile.owner for pile in scene.piles if pile.owner is not None}
        named = {bubble.seat for bubble in scene.bubbles}
        named |= {badge.seat for badge in scene.badges if badge.seat is not None}
        if self.view.seats:
            seats = tuple(range(self.program.players))
        elif (self.view.seats is None and (len(owners) > 1 or named)) or (named and self.view.says):
            seats = tuple(sorted(owners | named))
        else:
            return replace(scene, badges=tuple(map(self.without_seat, scene.badges)), bubbles=())
        has_partners = self.program.layout.teams < len(seats) == self.program.players
        return replace(scene, seats=seats, has_partners=has_partners and len(seats) % 2 == 0)

    def without_seat(self, badge: ShownBadge) -> ShownBadge:
        if badge.seat is None:
            return badge
        player = self.annotator.names.player(badge.seat)
        if badge.value:
            return ShownBadge(phrase("owned", player=player, label=badge.label.lower()), badge.value)
        return ShownBadge(badge.label, player)

    def group(self, state: State, shown: Shown, slots: tuple[int, ...]) -> Group:
        layout, names = self.program.layout, self.annotator.names
        if slots == (names.pack,):
            spread: Spread | None = "scattered" if names.pack_label in SPREAD_OUT else None
            shown = replace(shown, label=shown.label or names.pack_label, spread=shown.spread or spread)
        group = group_of(layout, state, shown, slots)
        group = replace(group, piles=tuple(map(self.sorted_fan, group.piles)))
        if slots == (names.pack,):
            return replace(group, piles=(replace(group.piles[0], name=names.pile(names.pack)),))
        if not self.suits_matter:
            return group
        are_suit_rows = len(slots) > 1 and layout.places[slots[0]].declared.key == SUIT
        if are_suit_rows and shown.arrange == "across" and group.piles[0].spread == "right":
            return replace(group, arrange="by_rank")
        return group

    def sorted_fan(self, pile: Pile) -> Pile:
        """As a player would hold it: by suit where suits matter, and with high aces above the kings."""
        if pile.spread != "fan" or pile.face_down:
            return pile
        deck = self.program.deck
        cards = sorted(pile.cards, key=deck.sorting_key)
        if not self.suits_matter:
            cards.sort(key=deck.ranks.__getitem__)
        if self.program.game.has_high_aces:
            cards.sort(key=lambda card: deck.ranks[card] == ACE)
            if self.suits_matter:
                cards.sort(key=deck.suits.__getitem__)
        return replace(pile, cards=tuple(cards))


def _answering(scene: Scene, bubble: Bubble, bubbles: Sequence[Bubble]) -> Bubble:
    """A reply shows what was asked for, crossed out, if the speaker is seen to have none."""
    asking = [each for each in bubbles if each.card is not None or each.rank is not None]
    if len(asking) != 1 or asking[0].seat == bubble.seat:
        return bubble
    card, rank = asking[0].card, asking[0].rank
    held = [each for pile in scene.piles if pile.owner == bubble.seat for each in pile.showing]
    if not held or any(each == card or scene.deck.ranks[each] == rank for each in held):
        return bubble
    return replace(bubble, card=card, rank=rank, is_refusal=True)


def _drawn(scene: Scene) -> frozenset[int]:
    """The cards that can be pointed at, face up or not."""
    return frozenset(
        card for pile in scene.piles for card in (pile.cards[-1:] if pile.spread == "squared" else pile.cards)
    )
