import pytest
from hypothesis import given
from hypothesis import strategies as st

from duskmoot.engine.base.errors import DefinitionError
from duskmoot.setups.language.entries import Entry, Source, parse_entry

FOO, ALL, SET = Source(("Foo",)), Source(("Bar", "Baz", "Foo")), Source(("Traitors",), True)


@pytest.mark.parametrize(
    ("written", "source", "count"),
    [
        ("Foo", FOO, 1),
        ("Foo(2)", FOO, 2),
        ("Foo/Bar/Baz(2)", ALL, 2),
        ("-Foo/Bar/Baz", ALL, -1),
        ("#Traitors", SET, 1),
        ("#Traitors(2)", SET, 2),
        ("-#Traitors", SET, -1),
        ("-#Traitors(2)", SET, -2),
        ("Foo(1)", FOO, 1),
        ("Foo/Foo", FOO, 1),
        ("Foo(007)", FOO, 7),
        ("Foo(1000)", FOO, 1000),
        ("123", Source(("123",)), 1),
        (" - Foo / Bar /Baz ( 2 ) ", ALL, -2),
        ("- # Traitors", SET, -1),
        ("−Foo(۲)", FOO, -2),
        ("Dr. Lecter/Foo_Bar/Café", Source(("Café", "Dr. Lecter", "Foo_Bar")), 1),
        ("رویین‌تن", Source(("رویین‌تن",)), 1),
    ],
)
def test_entries_are_read(written, source, count):
    assert parse_entry(written) == Entry(source, count)


@pytest.mark.parametrize(
    "written",
    [
        *("Foo(0)", "Foo(00)", "Foo()", "Foo(1001)", "Foo(2147483648)", "Foo(9999999999999999999)"),
        *("", "#", "-", "(2)", "Foo/", "/Foo", "Foo//Bar", "#A/#B", "Foo/#B", "#A/B"),
        *("Foo(2)/Bar", "Foo(2)(3)", "Foo(-1)", "Foo(1.5)", "--Foo", "+Foo", "#-A", "Foo/-Bar"),
    ],
)
def test_malformed_entries_are_refused(written):
    with pytest.raises(DefinitionError, match="in the entry"):
        parse_entry(written)


NAMES = st.from_regex(r"[^\W_]([\w .-]{0,6}[^\W_])?", fullmatch=True)
SOURCES = st.one_of(
    st.lists(NAMES, min_size=1, max_size=4).map(lambda names: Source.among(*names)),
    NAMES.map(lambda name: Source((name,), is_set=True)),
)


@given(st.builds(Entry, SOURCES, st.integers(-1000, 1000).filter(bool)))
def test_a_printed_entry_reads_back_the_same(entry):
    assert parse_entry(str(entry)) == entry


@given(st.text("Ab1 #/()-.", max_size=12))
def test_any_text_is_refused_or_has_one_printed_form(written):
    try:
        entry = parse_entry(written)
    except DefinitionError:
        return
    assert parse_entry(str(entry)) == entry
