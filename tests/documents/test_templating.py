import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardprint.common.errors import InputError
from cardprint.documents.markdown import (
    Fact,
    FactTable,
    Figure,
    Heading,
    Paragraph,
    TextRun,
    plain,
    read_markdown,
)
from cardprint.documents.templating import Prose, Templates, to_markdown

AWKWARD = [*"\\`*_[]()<>&|#!~-+=.:;{}%\"'^$1a♥é", " ", "\n", "&amp;", "---", "1. "]
words = st.lists(st.sampled_from(AWKWARD), min_size=1).map(lambda parts: " ".join("".join(parts).split()))

NESTED = "".join(
    "{% for " + outer + " in [(" + f"{inner}," * 99 + ")] %}"
    for inner, outer in zip(["'" + "x" * 99 + "'", *"abc"], "abcd", strict=True)
)


def in_four_loops(body):
    return "{% for a in text %}" * 4 + body + "{% endfor %}" * 4


def rendered(folder, source, **values):
    (folder / "booklet").mkdir(exist_ok=True)
    (folder / "booklet" / "notes.md").write_bytes(source if isinstance(source, bytes) else source.encode())
    return Templates(folder).render("booklet/notes.md", **values)


@given(words.filter(bool))
def test_any_text_reads_back_as_itself_wherever_it_stands(text):
    value = to_markdown(text)
    source = f"# {value}\n\n{value}\n\n3. {value}\n\n![{value}](x)\n\n| a | {value} |\n|-|-|\n"
    heading, paragraph, step, figure, panel = read_markdown(source)
    assert [plain(each.runs) for each in (heading, paragraph, step, figure, *panel.facts)] == [text] * 5
    assert step.marker == "3"


@given(words, words.filter(bool), words)
def test_a_linked_value_and_nothing_else_is_bold(before, value, after):
    (paragraph,) = read_markdown(to_markdown(Prose(((before, False), (value, True), (after, False)))))
    assert plain(paragraph.runs) == before + value + after
    assert "".join(run.text for run in paragraph.runs if run.bold) == value


def test_markdown_gives_headings_lists_figures_and_panels():
    source = "## A\n\n- *b* **c**\n\n![d](e)\n\n| F | ![](rowdy)g |\n|-|-|\n| Empty | |\n"
    assert read_markdown(source) == [
        Heading(2, (TextRun("A"),)),
        Paragraph((TextRun("b", italic=True), TextRun(" "), TextRun("c", bold=True)), "•", 1),
        Figure("e", (TextRun("d"),)),
        FactTable((Fact("F", (TextRun("g"),), Figure("rowdy", ())),)),
    ]


@pytest.mark.parametrize(
    ("source", "complaint"),
    [
        ("{{ text.__class__ }}", "unsafe"),
        ("{{ text.upper() }}", "not 'call'"),
        ("{% include '/etc/passwd' %}", "not 'include'"),
        ("{{ 'a' * 10 ** 10 }}", "not 'mul'"),
        ("{{ text|center(999999999) }}", "center"),
        ("{% for a in text %}" * 9 + "{% endfor %}" * 9, "limit of 100,000 times"),
        ("{% for a in text %}" * 4 + "x" * 999 + "{% endfor %}" * 4, "limit of 500,000 characters"),
        ("Fine\n{{ txet }}", "notes.md:2: 'txet' is undefined"),
        ("Fine\n\n{% if %}", "notes.md:3"),
        ("{{ " + "(" * 5000 + " }}", "notes.md"),
        ("x" * 60_000, "larger than the limit"),
        (b"caf\0", "is not a text file"),
        (NESTED + "{{ d }}" + "{% endfor %}" * 4, "notes.md:1: a value in it is longer than the limit"),
        (NESTED + "{{ d|upper|length }}" + "{% endfor %}" * 4, "longer than the limit"),
        (NESTED + "{{ text[d] }}" + "{% endfor %}" * 4, "longer than the limit"),
        (NESTED + "{% if d == d %}{% endif %}" + "{% endfor %}" * 4, "longer than the limit"),
        ("{{ " + "[" * 30 + "'\\\\'" + "]|upper" * 30 + " }}", "longer than the limit"),
        (in_four_loops("{% if '" + "x" * 9000 + "'|title %}{% endif %}"), "1,500,000 steps"),
        (in_four_loops("{% if text %}{% endif %}" * 200), "1,500,000 steps"),
        ("{{ '%999999999d' is odd }}", "only a number"),
        ("{{ text" + "|upper" * 3000 + " }}", "nested too deeply"),
        ("{{ text|_turning(-9) }}", "No filter"),
        (in_four_loops("WW"), "than the limit for one job"),
        (in_four_loops("![](lines)"), "than the limit for one job"),
        ("|a" * 999 + "\n" + "|-" * 999 + "\nb" * 999, "than the limit for one job"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_template_is_refused_with_its_place(tmp_path, source, complaint):
    with pytest.raises(InputError) as refusal:
        rendered(tmp_path, source, text="0123456789")
    assert complaint in str(refusal.value)


def test_a_template_saved_on_windows_reads_the_same(tmp_path):
    assert rendered(tmp_path, "\ufeff# A\r\n\r\n{{ text }}", text="b") == "# A\n\nb"


def test_a_template_saved_as_windows_1252_reads_the_same(tmp_path):
    assert rendered(tmp_path, "Café ‘snap’".encode("cp1252")) == "Café ‘snap’"


def test_the_limit_on_work_is_for_the_whole_job(tmp_path):
    source = in_four_loops("{% if text %}{% endif %}" * 20)
    assert rendered(tmp_path, source, text="0123456789") == ""
    templates = Templates(tmp_path)
    with pytest.raises(InputError, match="steps"):
        for _ in range(30):
            templates.render("booklet/notes.md", text="0123456789")


def test_a_misnamed_override_is_not_ignored(tmp_path):
    (tmp_path / "booklet").mkdir()
    (tmp_path / "booklet" / "games.md").write_text("")
    with pytest.raises(InputError, match=r"Did you mean 'booklet/game\.md'"):
        Templates(tmp_path)


def test_hidden_files_beside_an_override_are_passed_over(tmp_path):
    (tmp_path / "booklet").mkdir()
    (tmp_path / "booklet" / "notes.md").write_text("# Mine")
    (tmp_path / "booklet" / "._notes.md").write_bytes(bytes([0, 5, 22, 7]))
    assert Templates(tmp_path).render("booklet/notes.md") == "# Mine"


def test_an_override_cannot_be_a_link_to_a_file_elsewhere(tmp_path):
    (tmp_path / "secret").write_text("Private")
    (tmp_path / "mine" / "booklet").mkdir(parents=True)
    (tmp_path / "mine" / "booklet" / "notes.md").symlink_to(tmp_path / "secret")
    with pytest.raises(InputError, match="leads out of the folder"):
        Templates(tmp_path / "mine")
