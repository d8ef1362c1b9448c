"""Words in; flash cards, name cards or matching pairs out."""

from dataclasses import dataclass, replace
from itertools import cycle

from cardprint.common.errors import InputError, Problem
from cardprint.common.mentions import option
from cardprint.common.yaml_tree import Text
from cardprint.packs.alphabet import with_letter_picked
from cardprint.packs.checker import Checker, first_seen
from cardprint.packs.colours import RAINBOW, side_colours
from cardprint.packs.model import LONGEST_FACT, Card, Group, Pairs
from cardprint.packs.people import are_names, are_people
from cardprint.packs.records import Term, WordsFile
from cardprint.packs.spelling import as_letter, key
from cardprint.packs.warnings import Concern

TAKEN_FOR_NAMES = (
    f"They are taken for names, and get no built-in pictures. If they are not, add {option('pictures')}."
)


@dataclass(frozen=True)
class WordOptions:
    """With `pictures` undecided, words find built-in pictures unless they are people's names."""

    pairs: Pairs
    pictures: bool | None = None
    answer_on_back: bool = False

    def __post_init__(self) -> None:
        pairs = option("pairs", self.pairs)
        hint = "Change or leave out one of them."
        if self.pairs is Pairs.PICTURE and self.pictures is False:
            raise InputError(Problem(f"{pairs} cannot go with {option('no_pictures')}", hint=hint))
        if self.pairs is Pairs.SAME and self.answer_on_back:
            raise InputError(Problem(f"{pairs} cannot go with {option('answer_on_back')}", hint=hint))

    @property
    def cards_each(self) -> int:
        return 1 if self.pairs is Pairs.NONE or self.answer_on_back else 2


class WordCards:
    def __init__(self, record: WordsFile, file: str, checker: Checker, options: WordOptions) -> None:
        self.file, self.checker, self.options = file, checker, options
        self.terms = [Term(each) if isinstance(each, Text) else each for each in record.words]
        checker.count(options.cards_each * len(self.terms), file)
        self.is_translated = any(term.translation.strip() for term in self.terms)
        if options.pictures is not None:
            self.is_register = False
        elif record.names is not None:
            self.is_register = record.names
        else:
            # A second column of names holds surnames, and not translations.
            beside = [term.translation for term in self.terms if term.translation.strip()]
            is_possible = not beside or are_names(beside, checker.catalogue)
            self.is_register = is_possible and are_people(self.terms, checker.catalogue)
        self._words: dict[str, Text] = {}
        self._translations: dict[str, Text] = {}

    @property
    def note(self) -> str:
        """For the line that says how the source was read."""
        is_noticed = self.is_register and any(not term.picture for term in self.terms)
        return TAKEN_FOR_NAMES if is_noticed else ""

    def groups(self) -> list[Group]:
        checker = self.checker
        if self.options.pairs is Pairs.TRANSLATION and not self.is_translated:
            hint = (
                f"Write lines such as 'chat - cat', or name a column: {option('columns', 'translation=2')}."
            )
            message = f"has no translations, which {option('pairs', Pairs.TRANSLATION)} needs"
            raise InputError(Problem(message, self.file, hint=hint))
        subjects = self._subjects()
        checker.catalogue = checker.catalogue.among(
            subject for term, subject in zip(self.terms, subjects, strict=True) if not term.picture.strip()
        )
        groups = []
        for term, subject, colour in zip(self.terms, subjects, cycle(RAINBOW)):
            self._check_repeats(term)
            groups.append(self._group(self._whole_card(term, subject), term, colour))
        answers = [card.answer for group in groups for card in group.cards if card.answer]
        if answers and not any(answer.picture or answer.shows_word for answer in answers):
            message = "has no pictures or translations, so there is no answer to put on the backs"
            hint = f"Add a 'translation' or a 'picture' column, or leave out {option('answer_on_back')}."
            raise InputError(Problem(message, self.file, hint=hint))
        return groups

    def _subjects(self) -> list[Text]:
        """What to find pictures for: the column in the pack's language. French 'chat' is no speech bubble."""
        catalogue = self.checker.catalogue
        columns = [term.word for term in self.terms], [term.translation or term.word for term in self.terms]
        return max(columns, key=lambda column: len(list(filter(None, map(catalogue.named, column)))))

    def _check_repeats(self, term: Term) -> None:
        """Two children may have one name, but two pairs may not."""
        if self.options.cards_each == 2:
            self.checker.is_new(term.word, self._words)
        else:
            self._warn_if_repeated(term.word, self._words, "Remove one of them, unless you want both cards.")
        if self.options.pairs is Pairs.TRANSLATION and term.translation:
            hint = "Change one of them, so that each word has only one match."
            self._warn_if_repeated(term.translation, self._translations, hint)

    def _warn_if_repeated(self, text: Text, seen: dict[str, Text], hint: str) -> None:
        first = seen.setdefault(key(text), text)
        if first is not text:
            message = f"'{text[:40]}' is given twice ({first_seen(first)})"
            self.checker.warn(Concern.REPEATED, text, message, hint)

    def _whole_card(self, term: Term, subject: Text) -> Card:
        """The word with everything that is known of it."""
        checker, options = self.checker, self.options
        name, translation = checker.text(term.word), checker.text(term.translation, LONGEST_FACT)
        if not name:
            checker.report(term.word, "a word is missing here", "Write it in, or remove the line.")
        picture = None
        has_frame = options.pairs is Pairs.PICTURE or (options.answer_on_back and not self.is_translated)
        if options.pictures is not False:
            picture = checker.card_picture(subject, term, is_person=self.is_register, has_frame=has_frame)
        card = Card(name, picture, shows_picture=bool(picture), translation=translation)
        if term.letter.strip():
            return with_letter_picked(card, as_letter(term.letter), term.word, checker) or card
        return card

    def _group(self, card: Card, term: Term, next_colour: str) -> Group:
        own_colour = self.checker.colour(term.colour)
        colour, other_colour = side_colours(own_colour)
        question = replace(card, picture=None, shows_picture=False, translation="")
        if self.options.answer_on_back:
            answer = replace(self._answer(card, term), colour=other_colour)
            return Group(card.name, colour, (replace(question, answer=answer),))
        if self.options.pairs is Pairs.NONE:
            return Group(card.name, own_colour or next_colour, (card,))
        if self.options.pairs is Pairs.SAME:
            return Group(card.name, colour, (card, card))
        return Group(card.name, colour, (question, replace(self._answer(card, term), colour=other_colour)))

    def _answer(self, card: Card, term: Term) -> Card:
        if card.translation and self.options.pairs is not Pairs.PICTURE:
            return Card(card.translation, card.picture, shows_picture=card.shows_picture)
        message = f"'{card.name}' has no translation"
        if self.options.pairs is Pairs.TRANSLATION:
            self.checker.report(term.word, message, "Write one in, or remove the row.")
        elif self.is_translated and self.options.pairs is Pairs.NONE:
            self.checker.warn(Concern.NO_TRANSLATION, term.word, message, "Write one in, or remove the row.")
        return Card(card.name, card.picture, shows_word=False)
