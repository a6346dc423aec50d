import json

import pytest
from playwright.sync_api import expect

from tests.support.hosting import wait_until
from tests.support.receivers import Receiver, Subscription
from tests.support.tables import CAST, DAY_START, reach

pytestmark = pytest.mark.browser

# Chromium subscribes with Google alone, so this one step is played. `make test-engines` has
# Firefox take it for real.
SUBSCRIBING = """{
  const made = { ...%s, toJSON() { return this; } };
  PushManager.prototype.subscribe = async ({ applicationServerKey: key }) => {
    localStorage.pushKey = key.toBase64({ alphabet: "base64url", omitPadding: true });
    return made;
  };
  PushManager.prototype.getSubscription = async () => (localStorage.pushKey ? made : null);
}"""
SHOWN = """async () => {
    const worker = await navigator.serviceWorker.ready;
    return (await worker.getNotifications()).map(({ title, body, data }) => [title, body, data]);
}"""


@pytest.fixture
def receiver(server):
    with Receiver(server) as running:
        yield running


def deliver(page, origin, message):
    """Hand the service worker one push, and wait until it has dealt with it.

    Chromium's `getNotifications` deletes a notification that is stored but not yet on the screen,
    so to poll it would now and then lose the very one that is awaited.
    """
    devtools, registrations, events = page.context.new_cdp_session(page), [], []
    devtools.on(
        "ServiceWorker.workerRegistrationUpdated",
        lambda event: registrations.extend(event["registrations"]),
    )
    devtools.on(
        "BackgroundService.backgroundServiceEventReceived",
        lambda event: events.append(event["backgroundServiceEvent"]["eventName"]),
    )
    service = {"service": "pushMessaging"}
    devtools.send("BackgroundService.setRecording", {"shouldRecord": True, **service})
    devtools.send("BackgroundService.startObserving", service)
    devtools.send("ServiceWorker.enable")
    # Playwright delivers events only while it is being asked something.
    wait_until(lambda: page.title() and registrations)
    target = {"origin": origin, "registrationId": registrations[0]["registrationId"]}
    devtools.send("ServiceWorker.deliverPushMessage", {**target, "data": message})
    wait_until(lambda: page.title() and "Push event completed" in events)


@pytest.mark.parametrize("browser", ["whole"], indirect=True)
def test_a_player_switches_push_on_leaves_and_is_told_of_the_night(device, server, receiver):
    host, players = server.seat(CAST, options=DAY_START, settings={"title": "Friday"})
    phone, made = device(permissions=["notifications"]), Subscription(receiver, "/push")
    fields = json.dumps({"endpoint": made.endpoint, "keys": made.keys})
    phone.page.add_init_script(SUBSCRIBING % fields)
    phone.enter(players[4]).press("Menu", "Your seat")
    switch = phone.field("Notify me on this device")
    phone.click(switch)
    expect(switch).to_be_checked()
    assert phone.page.evaluate("localStorage.pushKey") == server.call("/server")["push_key"]

    phone.open(server.url)
    wait_until(lambda: players[4].member not in host.get()["online"])
    reach(server, host, "night 1")
    [message] = made.messages()
    deliver(phone.page, server.url, message)
    assert phone.page.evaluate(SHOWN) == [["Friday", "Night 1 has begun.", f"/g/{host.code}"]]

    phone.enter(players[4]).press("Menu", "Your seat")
    phone.click(switch)
    expect(switch).not_to_be_checked()
    assert players[4].get()["me"]["subscribed"] is False

    phone.click(switch)
    expect(switch).to_be_checked()
    phone.page.evaluate("delete localStorage.pushKey")
    phone.open(server.url).enter(players[4]).press("Menu", "Your seat")
    expect(switch).not_to_be_checked()


def test_a_host_sets_a_webhook_and_hears_when_it_is_gone(device, server, receiver):
    host, _ = server.seat(CAST, options=DAY_START)
    desk = device().enter(host)
    desk.press("Menu", "Host’s desk")
    desk.unfold("Webhook")
    address = desk.field("Webhook address")
    save = desk.front.locator("details", has_text="Webhook").get_by_role("button", name="Save")
    address.fill("https://chat.test/hook")
    desk.click(save)
    expect(desk.front.locator("details [role=alert]")).to_contain_text("chat.test")
    expect(address).to_have_value("https://chat.test/hook")

    address.fill(f"{receiver.url}/hook")
    desk.click(save)
    desk.sees("Public announcements go to a webhook.")
    assert "Host changes" in receiver.posts()[0]
    assert receiver.url not in desk.page.evaluate("JSON.stringify(localStorage)")
    desk.press("Stop sending", "Stop sending")
    desk.sees("can also go to")
    assert receiver.posts() == []

    host.ask("set-webhook", url=f"{receiver.url}/hook")
    receiver.posts()
    desk.press("Close")
    receiver.answers = [404]
    host.ask("pause")
    desk.sees("The webhook answered with error 404")
    desk.audit()
