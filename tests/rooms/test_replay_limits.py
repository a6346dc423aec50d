"""What the server exports it can import, and each refusal names its limit."""

import pytest
from msgspec.structs import replace

from duskmoot.records import files, read_record, write_record
from duskmoot.records.record import Remark
from duskmoot.rooms.model.quotas import Quotas
from tests.support.hosting import RefusedRequestError, Server
from tests.support.records import recorded
from tests.support.replays import reach_the_night, vote_out_the_mafia


def upload(server, content):
    return server.http.post(f"{server.url}/api/v1/replays", content=content).json()


def with_posts(count, text):
    chat = (Remark(0, "public", "Ann", text),) * count
    return write_record(replace(recorded(players=6), chat=chat))


def test_a_game_with_34_megabytes_of_posts_is_imported(server):
    assert upload(server, with_posts(1700, "Well, no. " * 2000))["id"].startswith("import-")


def test_the_commas_in_posts_do_not_count_as_values():
    text = '\\"' + "," * 19_997 + "\\"
    assert read_record(with_posts(80, text)).chat[-1].text == text


def test_a_refused_import_names_its_limit(server):
    too_many = upload(server, b"[" * (files.MAX_VALUES + 1))
    assert too_many["text"]["args"] == {"mebibytes": 64, "values": 1_500_000}
    too_long = upload(server, b" " * ((64 << 20) + 1))
    assert (too_long["reason"], too_long["text"]["args"]) == ("too-large", {"limit": 64 << 20})


def test_a_game_that_could_not_be_imported_is_exported_only_without_its_posts(server, monkeypatch):
    host, players = reach_the_night(server)
    vote_out_the_mafia(host, players)
    address = f"/replays/{host.code}/file"
    whole = server.http.get(f"{server.url}/api/v1{address}").content
    monkeypatch.setattr(files, "MAX_BYTES", len(whole) - 1)
    with pytest.raises(RefusedRequestError) as refused:
        server.call(address)
    assert refused.value.reason == "too-large-to-export"
    assert refused.value.body["text"]["args"].keys() == {"mebibytes", "values"}
    bare = server.http.get(f"{server.url}/api/v1{address}?chat=false").content
    assert (read_record(bare).chat, "id" in upload(server, bare)) == ((), True)


def test_imports_fill_a_quota_and_one_that_is_kept_already_still_opens(database):
    first, second = (with_posts(30, letter * 20_000) for letter in "ab")
    with Server(database, quotas=Quotas.parse(["imported-mebibytes=1"])) as server:
        kept = upload(server, first)["id"]
        refused = upload(server, second)
        assert (refused["reason"], refused["text"]["args"]) == ("imports-full", {"mebibytes": 1})
        assert upload(server, first)["id"] == kept
        server.run(server.manager.store.delete(kept))
        assert upload(server, second)["id"] != kept
