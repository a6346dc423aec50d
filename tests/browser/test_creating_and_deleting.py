from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from duskmoot.rooms.model.quotas import Quotas
from duskmoot.store.rows import StoreError
from tests.support.hosting import Server, refusal

pytestmark = pytest.mark.browser

PASSWORD = "گذر 100%"
FIELD = "Password for new games"


def test_a_game_takes_the_password_to_open_and_its_host_to_delete(device, tmp_path):
    quotas = Quotas(sockets_per_address=2)
    with Server(tmp_path, creation_password=PASSWORD, quotas=quotas) as server:
        screen = device().open(f"{server.url}/scenarios")
        screen.press("Host this scenario")
        screen.field("Your name").fill("Ann")
        screen.field(FIELD).fill("a guess")
        screen.press("Open the lobby")
        screen.sees("That is not the password.")
        screen.field(FIELD).fill(PASSWORD)
        screen.press("Open the lobby")
        host = screen.person(server)

        guest = host.invite("Bo")
        host.ask("appoint", member=guest.member, rank="cohost")
        with host.connect():
            other = device().open(f"{server.url}/g/{host.code}#token={guest.token}")
            other.sees("Too many pages are open on your network.")
        other.page.evaluate("dispatchEvent(new Event('online'))")
        other.press("Menu")
        expect(other.button("Your seat")).to_be_visible()
        other.lacks("Delete this game")

        screen.press("Menu", "Delete this game")
        screen.sees("This cannot be undone.")
        screen.audit()
        with screen.in_a_moment():
            screen.press("Delete for good")
            screen.sees("The game has been deleted.")
        screen.lacks(host.code)
        other.sees("This game is gone")
        assert refusal(host.get) == "no-such-room"

        screen.open(f"{server.url}/game-night")
        expect(screen.field(FIELD)).to_have_value(PASSWORD)
        screen.open(f"{server.url}/replay")
        screen.field(FIELD).fill("forgotten")
        file = {"name": "game.json", "mimeType": "application/json", "buffer": b"{}"}
        screen.page.locator("input[type=file]").set_input_files(file)
        screen.sees("That is not the password.")
        screen.field(FIELD).fill(PASSWORD)
        with screen.page.expect_response("**/api/v1/replays") as sent:
            screen.press("Try again")
        assert sent.value.json()["reason"].startswith("record-")


def test_playing_again_asks_for_the_password_on_a_device_that_lacks_it(device, tmp_path):
    with Server(tmp_path, creation_password=PASSWORD) as server:
        server.http.headers["Duskmoot-Password"] = quote(PASSWORD)
        host, players = server.seat("citizen mafia citizen citizen citizen")
        host.ask("dismiss", member=players[1].member)
        screen = device().enter(host)
        screen.field(FIELD).fill(PASSWORD)
        screen.press("Play again with this table")
        screen.page.wait_for_url(lambda url: host.code not in url)
        assert host.get()["room"]["sequel"] in screen.page.url


def test_a_post_whose_commit_goes_unconfirmed_is_sent_again_and_arrives_once(device, server):
    host, store = server.open_room(), server.manager.store
    screen, commit = device().enter(host), store.commit

    async def unconfirmed(*change):
        store.commit = commit
        await commit(*change)
        raise StoreError("the answer was lost")

    screen.tab("Chat")
    store.commit = unconfirmed
    notice = screen.page.locator(".shell-top .notice")
    with screen.in_a_moment():
        screen.say("Once.")
        expect(notice).to_be_visible()
    expect(notice).to_have_count(0)
    assert host.posts == ["Once."]
