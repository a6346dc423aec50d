import pytest
from playwright.sync_api import expect

from tests.browser.screen import DESKTOP
from tests.rooms.play.test_model_seats import offer_of, settle
from tests.support.endpoints import ScriptedEndpoint
from tests.support.hosting import Server

pytestmark = pytest.mark.browser


def test_a_host_seats_a_model_and_a_guest_is_told_where_posts_go(device, tmp_path):
    with ScriptedEndpoint() as endpoint, Server(tmp_path, models=offer_of(endpoint)) as server:
        host = server.open_room("masquerade/traitors")
        screen = device().enter(host)
        screen.press("Add a language model")
        screen.sees("Posts go to")
        screen.press("small")
        guest = device(DESKTOP).open(f"{server.url}/g/{host.code}")
        notice = guest.page.get_by_role("status").filter(has_text="A language model is playing")
        expect(notice).to_contain_text("Example AI")
        expect(guest.seat(1).get_by_label("Language model")).to_be_visible()
        screen.audit()

        host.ask("add-bots", count=4)
        host.ask("start")
        while "Hello." not in host.posts:
            settle(server, 30)
        expect(guest.page.locator(".post", has_text="Hello.").first).to_contain_text(
            "Language model"
        )
        notice.get_by_role("button", name="Close").click()
        expect(notice).to_be_hidden()
        # Before the server goes.
        screen.page.close()
        guest.page.close()
