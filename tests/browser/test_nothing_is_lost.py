import pytest
from playwright.sync_api import expect

from tests.browser.screen import words
from tests.support.hosting import wait_until

pytestmark = pytest.mark.browser

CAST = "wolf wolf seer villager villager villager villager"


@pytest.fixture
def wolf(server):
    return server.seat(CAST, "werewolf")[0]


def box(screen):
    return screen.page.locator(".composer textarea")


def choose_channel(screen, name):
    screen.click(screen.page.get_by_role("group", name="Channels").get_by_role("button", name=name))


def test_a_private_channel_and_its_draft_outlast_tabs_a_reload_and_the_card(device, wolf):
    screen = device().enter(wolf)
    screen.tab("Chat")
    box(screen).fill("For everybody")
    choose_channel(screen, "Wolfchat")
    box(screen).fill("P3 tonight")
    screen.tab("Table")
    screen.tab("Chat")
    expect(box(screen)).to_have_value("P3 tonight")
    screen.reload()
    expect(screen.page.locator(".composer.private")).to_contain_text(words("Private: Wolfchat"))
    screen.audit()

    screen.press("Hide my secrets")
    expect(screen.button("Write to everybody")).to_be_visible()
    expect(box(screen)).to_have_count(0)
    screen.press("Turn your card", "Send")
    assert [(p["channel"], p["text"]) for p in wait_until(lambda: wolf.get()["posts"])] == [
        ("wolfchat", "P3 tonight")
    ]

    other = screen.page.context.new_page()
    other.goto(screen.page.url)
    other.get_by_role("group", name="Channels").get_by_role("button").first.click()
    expect(other.locator(".composer textarea")).to_have_value("For everybody")
    screen.reload()
    expect(screen.page.locator(".composer.private")).to_be_visible()


def test_a_post_whose_answer_was_lost_in_a_reload_arrives_once(device, wolf):
    screen, deaf = device(), []

    def relay(page):
        server = page.connect_to_server()
        server.on_message(lambda frame: deaf or page.send(frame))

    screen.page.route_web_socket("**/socket", relay)
    screen.enter(wolf).tab("Chat")
    choose_channel(screen, "Wolfchat")
    deaf.append(True)
    screen.say("Once")
    wait_until(lambda: screen.page.title() and wolf.posts)
    deaf.clear()
    screen.page.reload()
    screen.sees("Once")
    expect(box(screen)).to_have_value("")
    assert wolf.posts == ["Once"]


def test_half_an_answer_outlasts_a_reload(device, server):
    host, _ = server.seat("matchmaker wolf seer villager villager villager", "werewolf")
    screen = device().enter(host)
    screen.tap(2)
    screen.reload()
    screen.tap(3)
    expect(screen.page.locator(".prompt-seat")).to_have_text(["P3", "P4"])


def test_old_drafts_are_taken_over_and_those_of_long_unvisited_rooms_cleared(device, server, wolf):
    screen = device().open(server.url)
    stored = {
        f"draft.{wolf.code}.{wolf.member}.public": '"From the last release"',
        "room.OLDONE.until": "1",
        "room.OLDONE.1.draft.public": '"Long ago"',
    }
    store = "all => { for (const key in all) localStorage[`duskmoot.1.${key}`] = all[key] }"
    screen.page.evaluate(store, stored)
    screen.enter(wolf).tab("Chat")
    expect(box(screen)).to_have_value("From the last release")
    screen.page.wait_for_function("() => !Object.keys(localStorage).join().includes('OLDONE')")


def test_back_closes_a_sheet_and_only_then_leaves_the_room(device, server, wolf):
    screen = device().open(server.url).enter(wolf)
    sheet, room = screen.page.locator("dialog[open]"), screen.page.url
    for presses in (["Menu"], ["Menu", "Your seat"]):
        screen.press(*presses)
        expect(sheet).to_be_visible()
        screen.page.go_back()
        expect(sheet).to_have_count(0)
        expect(screen.status).to_be_visible()
        assert screen.page.url == room

    screen.press("Menu")
    screen.click(screen.front.get_by_role("link", name="Back to the start"))
    screen.sees("Host a game")
    screen.page.go_back()
    screen.press("Menu", "Close")
    expect(sheet).to_have_count(0)
    screen.page.go_back()
    screen.sees("Host a game")


def test_what_is_first_needed_in_an_outage_comes_by_itself_afterwards(device, server, wolf):
    screen = device().enter(wolf, face_up=False)
    server.stop()
    screen.sees("Reconnecting.")
    screen.press("Show my secrets", "Menu")
    expect(screen.page.locator(".icon:empty")).to_have_count(0)
    stand_ins = screen.page.locator(".own-card .icon").inner_html()
    screen.press("Your seat")
    screen.sees("Waiting for the server.")
    server.start()
    screen.sees("Move to another device")
    wait_until(lambda: screen.page.locator(".own-card .icon").inner_html() != stand_ins)


@pytest.mark.parametrize("lost", ["**/catalogues/**", "**/assets/RoomPage*.js"])
def test_a_page_whose_words_or_code_were_lost_says_so_and_recovers(device, server, wolf, lost):
    screen = device()
    for address in (lost, "**/healthz"):
        screen.page.route(address, lambda route: route.abort())
    screen.open(f"{server.url}/g/{wolf.code}")
    screen.sees("Waiting for the server.")
    screen.page.unroute_all()
    screen.sees("Night 1")


def test_an_unsaved_edit_of_the_newspaper_outlasts_a_reload_and_is_asked_about(device, server):
    cast = "warlock jester holy-father townsman townsman townsman maniac leshy"
    host, players = server.seat(cast, "nightmare", {"newspaper": "reviewed"}, part="overseer")
    host.close_until("night 1")
    players[0].act("dark-magic", 3)
    host.close_step()
    editor = device().enter(host)
    folded = editor.page.locator(".newsprint.folded")
    editor.click(folded)
    last_night = editor.page.get_by_role("heading", name="Last night")
    editor.click(editor.front.locator("section", has=last_night).get_by_role("button", name="Edit"))
    editor.field("Text").fill("A cold wind blew.")
    editor.reload()
    editor.click(folded)
    expect(editor.field("Text")).to_have_value("A cold wind blew.")
    editor.press("Publish")
    editor.sees("An edit has not been saved")
