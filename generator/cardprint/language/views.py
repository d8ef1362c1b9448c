"""Check what a picture or an example asks to have drawn."""

from cardprint.common.errors import InputError, did_you_mean
from cardprint.common.yaml_tree import Text
from cardprint.language.expressions import check_expression
from cardprint.language.model import Badge, Shown, Speech, View
from cardprint.language.ops import MOVABLE
from cardprint.language.scope import Scope
from cardprint.language.source import BadgeSource, ExampleSource, PictureSource, ShownSource
from cardprint.language.told import PLACEHOLDER, read_told
from cardprint.language.tree import CARD, NUMBER, PILES, PLAYER, RANK, SUIT, Node
from cardprint.language.typing_rules import convert

MAX_SHOWN, MAX_BADGES, MAX_SPEAKERS = 12, 6, 4
MAX_BADGE_LENGTH, MAX_SPEECH_LENGTH = 30, 80
LEGAL_MOVES, TAKER = "moves", "taker"
BADGE_TYPES = (NUMBER, SUIT, RANK, CARD, PLAYER)
CAPTION_NAMES = ("right", "wrong", "why")


class ViewChecker:
    def __init__(self, rule: Text, scope: Scope, moves: list[str]) -> None:
        self.rule, self.scope, self.moves = rule, scope, moves

    def view(self, source: PictureSource | ExampleSource, action: str | None) -> View:
        """`action` is the rule whose effect can be drawn."""
        self.require_sensible_keys(source, action)
        marks_moves = self.is_keyword(source.mark, LEGAL_MOVES)
        return View(
            rows=tuple(tuple(map(self.shown, row)) for row in source.show),
            mark=None if marks_moves else self.marked(source),
            draw=source.draw,
            moment=source.moment,
            marks_moves=marks_moves or source.draw == "choices",
            about=self.about(source.about),
            right=self.cards(source.right),
            wrong=self.cards(source.wrong),
            seats=source.seats,
            badges=None if source.badges is None else tuple(map(self.badge, source.badges)),
            says=None if source.says is None else tuple(self.speech(*each) for each in source.says.items()),
            on_card=source.on_card,
            picks=dict(self.scope.locals),
        )

    def require_sensible_keys(self, source: PictureSource | ExampleSource, action: str | None) -> None:
        is_judged = source.draw == "right_and_wrong"
        is_picture = isinstance(source, PictureSource)
        caption = source.caption if isinstance(source, PictureSource) else ""
        misfits = [
            (
                not all(source.show) or not 0 < sum(map(len, source.show)) <= MAX_SHOWN,
                f"'show' needs from 1 to {MAX_SHOWN} things, and no empty row",
                "Write rows of zones, such as show: [[pack, waste], [columns]]",
            ),
            (
                source.draw in ("move", "before_and_after") and not action,
                f"'draw: {source.draw}' has nothing to draw, because this example plays nothing",
                "Add 'until', with the rule whose effect it shows.",
            ),
            (
                is_judged and is_picture and action not in self.moves,
                "'draw: right_and_wrong' needs a move",
                "Put this picture on a rule with 'must', 'may' or 'otherwise'.",
            ),
            (
                not is_judged and (source.right or source.wrong),
                "'right' and 'wrong' choose the cards for a tick and a cross",
                "Add 'draw: right_and_wrong'.",
            ),
            (
                not is_judged and source.draw and set(PLACEHOLDER.findall(caption)) & set(CAPTION_NAMES),
                "this caption speaks of a tick and a cross, and the picture has none",
                "Write 'draw: right_and_wrong'.",
            ),
            (
                source.moment and source.draw not in (None, "position", "move"),
                f"'moment' makes no difference to 'draw: {source.draw}'",
                "Remove it.",
            ),
            (
                isinstance(source, ExampleSource) and source.on_card and not source.printed,
                "an example that is not printed cannot go on the rule card",
                "Remove 'on_card' or 'printed'.",
            ),
            (len(source.badges or ()) > MAX_BADGES, f"there is room for {MAX_BADGES} badges", "Show fewer."),
            (len(source.says or ()) > MAX_SPEAKERS, f"there is room for {MAX_SPEAKERS} bubbles", "Say less."),
        ]
        for misfit, message, hint in misfits:
            if misfit:
                raise InputError(self.rule.problem(message, hint))

    def is_keyword(self, text: Text | None, word: str) -> bool:
        """A file's own name comes first."""
        declared = self.scope.declared
        names = (
            declared.zones,
            declared.variables,
            declared.definitions,
            self.scope.links,
            self.scope.locals,
        )
        return text is not None and text.strip() == word and not any(word in each for each in names)

    def marked(self, source: PictureSource | ExampleSource) -> Node | None:
        """An example has placed the very card that it names. In real play it could be any twin."""
        cards = self.cards(source.mark)
        if not cards or isinstance(source, ExampleSource):
            return cards
        return self.scope.declared.twins.every_copy(cards)

    def cards(self, text: Text | None) -> Node | None:
        return check_expression(text, self.scope, MOVABLE) if text else None

    def about(self, given: Text | list[Text] | None) -> tuple[str, ...]:
        names = [given] if isinstance(given, str) else given or []
        for name in names:
            if name not in self.moves:
                raise InputError(name.problem(f"there is no move '{name}'", did_you_mean(name, self.moves)))
        return tuple(map(str, names))

    def shown(self, item: Text | ShownSource) -> Shown:
        item = item if isinstance(item, ShownSource) else ShownSource(item)
        value = check_expression(item.of, self.scope)
        is_kept = value.op in ("variable", "entries")
        is_counters = is_kept and self.scope.declared.variables[value.value].role == "counters"
        of = value if is_counters else convert(value, PILES)
        if not of:
            hint = "Show piles or counters. Other values go under 'badges'."
            raise InputError(item.of.problem(f"'{item.of}' is {value.type}", hint))
        return Shown(of, item.label, item.spread, item.arrange, item.face)

    def badge(self, item: Text | BadgeSource) -> Badge:
        text, label = (item.of, item.label) if isinstance(item, BadgeSource) else (item, None)
        value = check_expression(text, self.scope)
        if value.op == "need":  # A value that is not set yet is no gap here: its badge is left off.
            value = value.args[0]
        kind = value.type.item if value.op == "entries" else value.type
        if kind not in BADGE_TYPES:
            hint = "A badge shows one number, suit, rank, card or player, or a kept value for each player."
            raise InputError(text.problem(f"'{text}' is {value.type}", hint))
        if not label and value.op not in ("variable", "entries", "player", "dealer"):
            raise InputError(text.problem("this badge needs a label", f'Write {{of: "{text}", label: …}}.'))
        if label and len(label) > MAX_BADGE_LENGTH:
            raise InputError(
                text.problem(f"a badge holds {MAX_BADGE_LENGTH} characters", "Shorten its label.")
            )
        return Badge(value, label)

    def speech(self, speaker: Text, words: Text) -> Speech:
        if len(words) > MAX_SPEECH_LENGTH:
            raise InputError(words.problem(f"a bubble holds {MAX_SPEECH_LENGTH} characters", "Say less."))
        seat = None if self.is_keyword(speaker, TAKER) else check_expression(speaker, self.scope, PLAYER)
        return Speech(seat, read_told(words, self.scope.locals, self.scope.declared.public_values(), "says"))
