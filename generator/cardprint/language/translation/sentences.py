"""Reading one translated sentence, and holding it to its original."""

import re
from collections.abc import Iterator

from cardprint.common.catalogue import PLACEHOLDER, Language
from cardprint.common.replacements import Edit
from cardprint.common.yaml_tree import Text
from cardprint.language.lexicon import OwnWords, Value, read_words, watched_words
from cardprint.language.sentences import Sentence, read_sentence
from cardprint.language.translation.lexicon import Lexicon
from cardprint.language.translation.rewriting import edited
from cardprint.language.tree import NUMBER, PACK

PLURAL_FORMS = re.compile(r"\{([^{}|]*(?:\|[^{}|]*)+)\}")


def read_translated(text: Text, original: Sentence, lexicon: Lexicon, own: OwnWords | None) -> Sentence:
    """Words with several values are given the one that the original has."""

    def read(words: str, name: str) -> Value | None:
        wanted = [link.value for link in original.links if link.name == name]
        if not wanted and name in _phrase_names(original):
            return None
        values = lexicon.values(words)
        if own and not values:  # A game's own cards keep the names that are printed on them.
            values = list(filter(None, [read_words(words, own)]))
        same = (value for value in wanted if value and any(_is_same(value, each) for each in values))
        return next(same, values[0] if values else None)

    return read_sentence(text, with_phrases=True, read=read)


def _is_same(one: Value, other: Value) -> bool:
    if one.type == other.type and one.type.item == PACK:
        return sorted(one.value) == sorted(other.value)
    return one == other


def _phrase_names(sentence: Sentence) -> set[str]:
    return {name for phrase in sentence.phrases for name in phrase.names}


def differences(sentence: Sentence, original: Sentence, lexicon: Lexicon) -> Iterator[tuple[str, str]]:
    """A message and a hint for each way in which the translation could say something else."""
    links = {(link.name, link.value): link for link in sentence.links}
    wanted = {(link.name, link.value): link for link in original.links}
    names, wanted_names = ({name for name, _ in each} for each in (links, wanted))
    unread = {name: phrase for phrase in sentence.phrases for name in phrase.names}
    for (name, value), link in wanted.items():
        english = f"[{link.words}]({name})"
        if (name, value) in links:
            continue
        if name in names:
            words = next(each.words for each in sentence.links if each.name == name)
            yield f"[{words}]({name}) has another value than {english}", "Give it the original's value."
        elif name in unread and name not in _phrase_names(original):
            hint = f"If it means the same as {english}, add it to the language's lexicon.yaml."
            yield f"[{unread[name].words}]({name}) holds no value that I know", hint
        else:
            yield f"it leaves out the link {english}", "Translate the words, and keep the link."
    for (name, value), link in links.items():
        is_reported = name in wanted_names and any(key not in links for key in wanted if key[0] == name)
        if (name, value) not in wanted and not is_reported:
            yield f"the original has no link like [{link.words}]({name})", "Take it out."
    for phrase in original.phrases:
        for name in phrase.names:
            if name not in unread:
                hint = "Translate the words, and keep the brackets round them."
                yield f"it leaves out the condition [{phrase.words}]({name})", hint
    for name in sorted(unread.keys() - _phrase_names(original) - wanted_names):
        yield f"the original has no condition like [{unread[name].words}]({name})", "Take it out."
    # A word may be marked as innocent. Figures may not, since the English may have marked a value so.
    for part in sentence.parts:
        if not part.name:
            yield from stray_values(part.words, original.plain, lexicon, figures_only=part.name == "")
    yield from other_names(sentence.plain, original.plain)


def stray_values(
    text: str, english: str, lexicon: Lexicon, *, figures_only: bool = False
) -> Iterator[tuple[str, str]]:
    known = {read_words(words) for words in (*watched_words(english), *re.findall(r"\w+", english))}
    for words in lexicon.watched(text):
        if figures_only and words.replace(" ", "").isalpha():
            continue
        if known.isdisjoint(lexicon.values(words)):
            hint = "A translation owns no values. Reword it, or write [word]() if it is not one here."
            yield f"the original has nothing that means '{words}'", hint


def other_names(text: str, english: str) -> Iterator[tuple[str, str]]:
    if set(PLACEHOLDER.findall(text)) != set(PLACEHOLDER.findall(english)):
        yield "it has other names in braces than the original", f"Keep those of “{english[:60]}”."


def with_values_of(sentence: Sentence, english: Sentence, language: Language) -> Sentence:
    """A layout that has been suited to a pack has another number, which the noun after it must follow."""
    values, edits = english.values, []
    numbers = {}  # By where each ends.
    for part, (start, end) in sentence.spans:
        value = values.get(part.name or "", part.value)
        if value and value.type == NUMBER:
            numbers[end] = value.value
            if part.name in sentence.values and sentence.values[part.name] != value:
                edits.append(Edit(start, end, str(value.value)))
    for forms in PLURAL_FORMS.finditer(sentence.plain):
        earlier = [number for end, number in numbers.items() if end <= forms.start()]
        count = earlier[-1] if earlier else 1
        edits.append(Edit(*forms.span(), language.plural_form(forms[1].split("|"), count)))
    return edited(sentence, edits)
