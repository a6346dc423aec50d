import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from duskmoot.documents import MAX_BYTES, DocumentError, dump, parse, parse_all, read

CLEAN = 'name: Café مافیا\nroles:\n  6: [godfather, "#Power"]\n  9:\n    - detective\n'
DATA = {"name": "Café مافیا", "roles": {"6": ["godfather", "#Power"], "9": ["detective"]}}


def refusal(content):
    with pytest.raises(DocumentError) as caught:
        parse(content, "setup.yaml")
    assert caught.value.file == "setup.yaml"
    return caught.value


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_encodings_and_line_endings_change_neither_data_nor_lines(encoding, ending):
    document = parse(CLEAN.replace("\n", ending).encode(encoding))
    assert document.plain() == DATA
    assert document.mapping()["roles"].mapping()["9"].items()[0].line == 5


def test_json_is_read_with_tabs_and_escaped_emoji():
    data = DATA | {"name": "Night \U0001f319 \\ud83c/"}
    assert parse(json.dumps(data, indent="\t")).plain() == data


def test_scalars_follow_yaml_1_2_and_remember_their_spelling():
    document = parse("[no, 007, 1.5, true, ~, '3', 2026-01-01]")
    assert document.plain() == ["no", 7, 1.5, True, None, "3", "2026-01-01"]
    assert document.items()[1].text() == "007"


def test_a_condition_needs_no_quotes_inside_braces():
    assert parse("a: {seats: not side:mafia}").plain() == {"a": {"seats": "not side:mafia"}}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_damaged_text_is_refused_with_its_line(encoding):
    error = refusal("a: 1\nb: 2\nc".encode(encoding) + b"\xe9")
    assert error.line == 3
    assert f"not valid {encoding[:6].rstrip('-').upper()};" in error.message


def test_text_is_quoted_only_where_it_would_read_back_as_something_else():
    text = "a: [off, no, '089', '1.5e3', 'tRue', '~', 7, 1.5, true, null]\n"
    assert dump(parse(text)) == text


def test_documents_are_split_and_empty_ones_skipped():
    documents = parse_all("---\na: 1\n---\n---\nb: 2\n")
    assert [(node.plain(), node.line) for node in documents] == [({"a": 1}, 2), ({"b": 2}, 5)]
    assert refusal("a: 1\n---\nb: 2").line == 3


def test_aliases_merges_and_type_tags_are_read():
    document = parse("a: &x {b: 1, c: 2}\nd: !type:Provider\n  <<: *x\n  c: 3").mapping()
    assert (document["d"].plain(), document["d"].tag) == ({"b": 1, "c": 3}, "Provider")


@pytest.mark.parametrize("again", ["6", "'6'", "06", '" 6"'])
def test_a_repeated_row_is_refused_however_it_is_spelled(again):
    error = refusal(f"roles:\n  6: [a]\n  {again}: [b]")
    assert error.line == 3
    assert "repeated" in error.message
    assert "line 2" in error.message


@pytest.mark.parametrize("rest", ["]\n9: [b]", "]", ", c]\n9: [b]\n"])
def test_an_unquoted_set_that_breaks_a_list_is_named_as_the_cause(rest):
    error = refusal(f"name: x\n6: [a, #Power{rest}")
    assert error.line == 2
    assert '"#Power"' in error.message


def test_an_unquoted_set_that_leaves_valid_yaml_is_remembered():
    document = parse("a: #One\nb: [x, #Two\n  y] #Three\nc:\n  - #Four\nd: [z, # five\n]").mapping()
    assert document["a"].comments == (("#One", 1),)
    assert document["b"].comments == (("#Two", 2),)
    assert document["c"].items()[0].comments == (("#Four", 5),)
    assert document["d"].comments == ()


LAUGHS = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 30))
STAIRS = "a0: &a0 [x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}]\n" for n in range(1, 60))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        pytest.param(b"#" * (MAX_BYTES + 1), "1 MiB", id="size"),
        pytest.param(LAUGHS, "aliases", id="doubling aliases"),
        pytest.param(f"a: &a {'x' * 9999}\nb: [{'*a, ' * 200}]", "aliases", id="long alias"),
        pytest.param(STAIRS, "nested", id="nested aliases"),
        pytest.param("[" * 500_000, "nested", id="nesting"),
        ("a: &a [*a]", "refers to itself"),
        ("a: !!python/tuple [x]", "not allowed"),
        ("name: Café".encode("cp1252"), "UTF-8"),
        ("名: x".encode("utf-16-le"), "byte order mark"),
        ("a: !Wow, a wolf", "needs quotes"),
        ("a:\n\tb: 1", "tab"),
        ('// note\n{"a": 1,\n"b": 2}', "not with //"),
        ("# nothing", "empty"),
    ],
)
def test_bad_input_is_refused_with_its_cause(content, cause):
    assert cause in refusal(content).message


def test_a_missing_file_is_a_document_error(tmp_path):
    with pytest.raises(DocumentError, match="cannot read"):
        read(tmp_path / "absent.yaml")


def test_fields_are_matched_loosely_and_slips_get_a_suggestion():
    assert list(parse("Min-Players: 6").fields(["min_players"])) == ["min_players"]
    with pytest.raises(DocumentError, match=r"line 2: .*did you mean 'roles'"):
        parse("name: x\nrolse: y").fields(["name", "roles"])


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.text("ab6 \n\t-:#[]{},&*!|>?'\"%<\\é", max_size=30))
def test_any_text_gives_documents_or_a_document_error(text):
    try:
        documents = parse_all(text)
    except DocumentError:
        return
    json.dumps([node.plain() for node in documents])
