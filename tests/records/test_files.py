import json
from contextlib import suppress
from hashlib import sha256

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from duskmoot.engine.base.tagged import encode
from duskmoot.records import (
    RecordError,
    check_deal,
    phase_script,
    read_record,
    replay,
    write_record,
)
from duskmoot.records.files import MAX_BYTES, MAX_VALUES, UnreadableRecordError
from tests.support.records import recorded


def exported():
    return write_record(recorded(players=6))


def forged(file):
    """A file whose checksum has been made to fit."""
    return encode(file | {"sha256": sha256(encode(file["game"])).hexdigest()})


def reason_for(content):
    with pytest.raises(UnreadableRecordError) as refusal:
        read_record(content)
    return refusal.value.reason


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_opens_however_an_editor_has_saved_it(encoding):
    text = json.dumps(json.loads(exported()), indent=2).replace("\n", "\r\n")
    assert read_record(text.encode(encoding)) == recorded(players=6)


def test_a_cut_or_altered_file_is_damaged():
    assert reason_for(exported()[:-200]) == "record-damaged"
    assert reason_for(exported().replace(b'"Ada"', b'"Eve"')) == "record-damaged"


def test_a_newer_file_is_refused_as_newer_whatever_it_holds():
    assert reason_for(b'{"format": "duskmoot-game", "version": 2}') == "record-newer"


@pytest.mark.parametrize("content", [b"", b"[]", b"ruleset: mafia", b"\xff\x00\x89", b"[" * 50_000])
def test_another_kind_of_file_is_not_taken_for_a_game(content):
    assert reason_for(content) == "record-foreign"


def test_an_oversized_file_is_refused():
    assert reason_for(exported() + b" " * MAX_BYTES) == "record-too-large"
    assert reason_for(b"[" + b"[]," * MAX_VALUES + b"[]]") == "record-too-large"


def test_a_game_of_a_ruleset_that_is_not_installed_names_it():
    file = json.loads(exported())
    file["game"]["charter"]["ruleset"] = "bloodmoon"
    with pytest.raises(RecordError, match="not installed: bloodmoon"):
        read_record(forged(file))


def test_a_seat_that_does_not_exist_is_damage_even_under_a_true_checksum():
    file = json.loads(exported())
    assert read_record(forged(file))
    file["game"]["events"][-1]["fact"]["winners"] = [40]
    assert reason_for(forged(file)) == "record-damaged"


@settings(max_examples=60)
@given(st.randoms(use_true_random=False), st.sampled_from([None, -1, 0, 99, "", "x", [], {}, [-1]]))
def test_a_file_with_any_value_changed_is_refused_or_works(rng, value):
    file = json.loads(exported())
    holder, key = file, "game"
    while isinstance(inner := holder[key], dict | list) and inner and rng.random() < 0.9:
        holder, key = (
            inner,
            rng.choice(list(inner if isinstance(inner, dict) else range(len(inner)))),
        )
    holder[key] = value
    with suppress(UnreadableRecordError):
        record = read_record(forged(file))
        assert replay(record, "all").steps
        assert check_deal(record).seed == record.seed
        assert phase_script(record, record.phases[0])
