import json
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from duskmoot.rulesets import SETUPS
from duskmoot.setups import SetupError
from tests.support.setups import errors, lettered


def rows(text):
    return lettered(f"roles: {text}\nsets: {{S: [A], A: [B]}}")


@pytest.mark.parametrize(
    ("text", "players", "tally", "default_seats"),
    [
        ("{3: [A/B/C(2)], 4: [-A/B/C]}", 4, {"A/B/C": 1}, 3),
        ("{2: [A], 3: [A(2)]}", 3, {"A": 3}, 0),
        ("{2: [A], 3: [-A, '#S']}", 3, {"#S": 1}, 2),
        ("{2: [A], 3: ['#S', -A]}", 3, {"#S": 1}, 2),
        ("{2: [A/B], 3: [-B/A]}", 3, {}, 3),
        ("{2: [A/B], 3: [B/A]}", 3, {"A/B": 2}, 1),
        ("{2: [A], 3: [-A], 4: [A]}", 4, {"A": 1}, 3),
        ("{4: [B], 2: [A]}", 3, {"A": 1}, 2),
        ("{2: [A]}", 50, {"A": 1}, 49),
        ("{1: []}", 1, {}, 1),
        ("{2: [A, A]}", 2, {"A": 2}, 0),
        ("{2: [A/B, B/A]}", 2, {"A/B": 2}, 0),
        ("{2: [-A, A]}", 2, {}, 2),
        ("{2: [A(2)], 3: [B(2), -A]}", 3, {"A": 1, "B": 2}, 0),
        ("{2: [A], 4: [A], 6: [-A]}", 3, {"A": 1}, 2),
        ("{2: [A], 4: [A], 6: [-A]}", 5, {"A": 2}, 3),
        ("{2: [A], 4: [A], 6: [-A]}", 6, {"A": 1}, 5),
        ("{' 2 ': [' a ', '# s']}", 2, {"#S": 1, "A": 1}, 0),
    ],
)
def test_rows_add_up_without_a_warning(text, players, tally, default_seats):
    setup = rows(text)
    assert setup.tally(players).roles == tally
    assert setup.tally(players).default_seats == default_seats
    assert not setup.design.warnings


@pytest.mark.parametrize(
    ("text", "tally", "said"),
    [
        ("{3: [A/B/C], 4: [-A/B]}", {"A/B/C": 1}, "row 4, '-A/B' matches nothing"),
        ("{3: [A/B/C], 4: [-A]}", {"A/B/C": 1}, "did you mean '-A/B/C'?"),
        ("{2: [A], 3: ['-#A']}", {"A": 1}, "did you mean '-A'?"),
        ("{2: ['#S'], 3: [-A]}", {"#S": 1}, "row 3, '-A' matches nothing"),
        ("{2: [A], 3: [-A(2)], 4: [A]}", {"A": 1}, "row 3, '-A(2)' takes away more"),
        ("{2: [A], 3: [-Nobody]}", {"A": 1}, "row 3, '-Nobody' matches nothing"),
    ],
)
def test_a_subtraction_stops_at_zero_with_a_warning(text, tally, said):
    setup = rows(text)
    (warning,) = setup.design.warnings
    assert setup.tally(4).roles == tally
    assert warning.line == 1
    assert said in warning.message


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("roles: {2: [A(3)]}", "row 2 brings the tally to 3 for 2 seats"),
        ("roles: {2: [A(2)], 3: [B(2)]}", "row 3 brings the tally to 4 for 3 seats"),
        ("roles: {0: []}", "from 1 to 1,000"),
        ("roles: {1001: []}", "from 1 to 1,000"),
        ("roles: {6-8: [A]}", "expected a number of players"),
        ("roles: {}", "at least one row"),
        ("roles: [A, B]", "expected rows such as"),
        ("roles: {6: [A], ۶: [B]}", "is repeated"),
        ("min_players: 5\nroles: {6: [A]}", "the lowest row is 6"),
        ("max_players: 5\nroles: {6: [A]}", "below the minimum"),
        ("default: A(2)\nroles: {6: [A]}", "no sign or count"),
        ("default: -A\nroles: {6: [A]}", "no sign or count"),
        ("roles: {6: [A/Nobody]}", "unknown role 'Nobody'"),
        ("roles: {6: [S]}\nsets: {S: [A]}", 'calls "#S"'),
        ("roles: {6: ['#A']}", "leave out the #"),
        ("roles: {6: [“#S”]}", "straight quotes"),
        ("roles:\n  6: A, B", "square brackets"),
        ("roles: {6: [{A: 2}]}", "write a count as"),
        ("roles:\n  6:\n    - - A", "write a subtraction as"),
        ("roles: {6: [A]}\n7: [B]", "belongs under `roles:`"),
        ("version: 2\nroles: {6: [A]}", "newer version"),
    ],
)
def test_faults_are_errors_that_name_their_cause(text, said):
    ((_, message),) = errors(lettered, text)
    assert said in message


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("roles:\n  6: [A, #S]\n  7: [B]", 2),
        ("roles:\n  6: [A,\n    #S,\n    B]", 3),
        ("roles:\n  6:\n    - A\n    - #S", 4),
        ("roles:\n  6: #S\n  7: [B]", 2),
        ("default: #S\nroles: {6: [A]}", 1),
    ],
)
def test_an_unquoted_set_never_drops_roles_in_silence(text, line):
    ((found, message),) = errors(lettered, text)
    assert found == line
    assert 'write it in quotes, "#S"' in message


def test_a_minimum_above_the_lowest_row_is_only_a_warning():
    setup = lettered("min_players: 7\nroles: {6: [A]}")
    assert "the lowest row is 6" in setup.design.warnings[0].message
    assert setup.tally(7).roles == {"A": 1}


def test_there_is_no_deal_outside_the_range_unless_the_maximum_is_forced():
    setup = lettered("max_players: 10\nroles: {2: [A]}")
    for players in (1, 11):
        with pytest.raises(SetupError, match="2 to 10 players"):
            setup.deal(players, 0)
    assert len(setup.deal(11, 0, force=True).hands) == 11


def test_all_problems_are_reported_at_once_with_lines_and_suggestions():
    text = """\
ruleset: Mafia
optons: {}
options: {tie: coin}
sets:
  Power: {docter: 2}
roles:
  6: [godfater, "#Powr"]
  7: [mafia(9)]
"""
    expected = ["'options'?", "must be one of", "'doctor'?", "'godfather'?", "'Power'?", "7 seats"]
    found = errors(SETUPS.parse, text)
    assert [line for line, _ in found] == [2, 3, 5, 7, 7, 8]
    assert all(part in message for part, (_, message) in zip(expected, found, strict=True))


ENTRIES = st.builds(
    "{}{}({})".format,
    st.sampled_from(["", "-"]),
    st.sampled_from(["A", "B", "G", "A/B", "B/A", "U/V/D", "#S"]),
    st.integers(1, 2),
)
TABLES = st.dictionaries(st.integers(25, 35), st.lists(ENTRIES, max_size=3), min_size=1, max_size=4)


def outcomes(setup):
    return [(setup.tally(n), setup.deal(n, 7)) for n in range(setup.min_players, 36, 2)]


@settings(max_examples=25)
@given(TABLES, st.integers())
def test_the_order_of_rows_and_of_entries_changes_neither_tally_nor_deal(table, seed):
    rng = random.Random(seed)
    mixed = {n: rng.sample(table[n], len(table[n])) for n in rng.sample(list(table), len(table))}
    assert outcomes(rows(json.dumps(mixed))) == outcomes(rows(json.dumps(table)))


@settings(max_examples=25)
@given(TABLES, st.text(st.characters(categories="LNPS"), min_size=1, max_size=8))
def test_an_exported_setup_loads_to_the_same(table, name):
    setup = lettered(
        f"name: {json.dumps(name, ensure_ascii=False)}\n"
        f"roles: {json.dumps(table)}\nsets: {{S: [A]}}"
    )
    again = SETUPS.parse(setup.export())
    assert (again.name, outcomes(again)) == (name, outcomes(setup))
    assert again.export() == setup.export()
