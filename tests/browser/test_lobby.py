import pytest
from playwright.sync_api import expect

from tests.browser.screen import DESKTOP, words

pytestmark = pytest.mark.browser

FRIDAY = """\
name: Friday night
ruleset: mafia
default: citizen
roles:
  5: [godfather, bomber]
"""


def mix(screen):
    return screen.page.get_by_role("list", name="Starting mix").get_by_role("listitem")


def test_the_scenarios_page_derives_the_mix_and_the_cards_from_the_role_data(device, server):
    screen = device().open(f"{server.url}/scenarios")
    expect(mix(screen)).to_have_text(["Citizens 7", "Mafia 3"])
    in_play = screen.page.get_by_role("region", name="Roles in this scenario")
    godfather = in_play.locator("article", has=screen.page.get_by_role("heading", name="Godfather"))
    expect(godfather).to_contain_text(words("Wakes with the mafia"))
    expect(in_play.locator("header", has_text=words("×4"))).to_contain_text("Citizen")
    expect(screen.page.get_by_role("region", name="Extra roles")).to_contain_text("Bomber")

    screen.press("Fewer: Players", "Fewer: Players")
    expect(mix(screen)).to_have_text(["Citizens 6", "Mafia 2"])


def test_everybody_sees_the_roles_and_options_that_the_host_changes(device, server):
    host = server.open_room()
    guest = device(DESKTOP).enter(host.invite("Bo"))
    host.ask("add-bots", count=8)
    screen = device(DESKTOP).enter(host)
    screen.unfold("Customize roles")
    screen.press("More: Bomber")
    expect(mix(guest)).to_have_text(["Citizens 6", "Mafia 4"])

    screen.unfold("Options")
    screen.choose("A tied vote", "Nobody leaves")
    guest.unfold("Options")
    guest.sees("Nobody leaves")
    expect(guest.page.locator(".setup select")).to_have_count(0)


def test_a_setup_is_pasted_mended_exported_and_uploaded_again(device, server, tmp_path):
    host = server.open_room()
    host.ask("add-bots", count=6)
    screen = device(DESKTOP).enter(host)
    screen.unfold("Setup file")
    paste = screen.field("Paste a setup, in YAML or JSON")
    paste.fill(misspelt := FRIDAY.replace("bomber", "bommer"))
    screen.press("Use this setup")
    expect(screen.page.locator("form [role=alert]")).to_contain_text("bommer")
    expect(paste).to_have_value(misspelt)

    paste.fill(FRIDAY)
    screen.press("Use this setup")
    screen.sees("Mafia: Friday night")
    screen.unfold("Customize roles")
    screen.press("More: Mayor")
    expect(screen.page.locator(".mix-roles")).to_contain_text("Mayor")
    with screen.page.expect_download() as download:
        screen.click(screen.page.get_by_role("link", name="Export this lobby’s setup"))

    # As Notepad would save it again.
    file = tmp_path / "friday.yaml"
    file.write_text(download.value.path().read_text("utf-8"), "utf-16", newline="\r\n")
    other = server.open_room()
    other.ask("add-bots", count=6)
    screen.enter(other).unfold("Setup file")
    screen.page.get_by_label("Upload a file").set_input_files(file)
    for role in ("Godfather", "Bomber", "Mayor"):
        expect(screen.page.locator(".mix-roles")).to_contain_text(role)


def test_a_secret_surprise_is_not_named_during_the_game(device, server):
    host = server.open_room()
    host.ask("add-bots", count=9)
    screen = device(DESKTOP).enter(host)
    screen.click(screen.field("Surprise us"))
    screen.click(screen.field("Keep it secret until the end"))
    expect(screen.field("Keep it secret until the end")).to_be_checked()
    screen.press("Start")
    screen.sees("Your role")
    expect(screen.page).to_have_title(words("Mafia: Surprise us"))


def test_a_seat_moves_to_another_device_by_a_link_that_works_once(device, server):
    host = server.open_room()
    old, new = device().enter(host.invite("Bo")), device()
    old.press("Menu", "Your seat", "Move to another device")
    link = old.field("Move to another device").input_value()

    new.open(link).press("Take the seat")
    expect(new.seat(1)).to_contain_text("You")
    assert "#" not in new.page.url
    old.sees("Your seat is not here")
    old.open(link).press("Take the seat")
    expect(old.page.locator("form [role=alert]")).to_be_visible()


def test_a_personal_link_does_not_displace_a_seat_unasked(device, server):
    host = server.open_room()
    guest = host.invite("Bo")
    screen = device().enter(host)
    screen.open(f"{server.url}/g/{host.code}#token={guest.token}")
    screen.sees("This device already has a seat in this game.")
    screen.press("Cancel")
    expect(screen.seat(0)).to_contain_text("You")
