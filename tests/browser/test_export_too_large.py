import pytest
from playwright.sync_api import expect

from duskmoot.records import files, read_record
from tests.support.replays import reach_the_night, vote_out_the_mafia

pytestmark = pytest.mark.browser


def test_a_game_too_large_to_export_says_so_and_is_offered_without_its_chat(
    device, server, monkeypatch
):
    host, players = reach_the_night(server)
    vote_out_the_mafia(host, players)
    address = f"{server.url}/api/v1/replays/{host.code}/file"
    whole = server.http.get(address).content
    assert read_record(whole).chat
    monkeypatch.setattr(files, "MAX_BYTES", len(whole) - 1)

    screen = device().open(f"{server.url}/replay/{host.code}")
    expect(screen.button("Export the game")).to_be_visible()
    expect(screen.button("Export without the chat")).to_have_count(0)
    screen.press("Export the game")
    screen.sees("This game is too large to export")
    with screen.page.expect_download() as export:
        screen.press("Export without the chat")

    saved = export.value.path().read_bytes()
    assert export.value.suggested_filename == f"duskmoot-{host.code}.json"
    assert saved == server.http.get(f"{address}?chat=false").content
    assert read_record(saved).chat == ()
    screen.lacks("This game is too large to export")
