from playwright.sync_api import expect


def test_talk_from_a_chat_is_marked_as_relayed(device, server):
    host = server.open_room("mafia/quick")
    host.invite("Bo").ask("say", text="Hello from the channel.", via="IRC")
    host.say("Hello from here.")
    screen = device()
    screen.enter(host)
    screen.tab("Chat")
    screen.sees("Hello from here.")
    screen.sees("via IRC")
    expect(screen.page.locator(".post-via")).to_have_count(1)
