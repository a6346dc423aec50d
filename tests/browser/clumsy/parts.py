"""A whole game in each of the three parts, from the home page to the result."""

import re

from playwright.sync_api import expect

from tests.browser.clumsy.user import until

MOST_TURNS = 1500


def player(user, server, setup):
    host = server.open_room(setup["id"], part="spectator")
    user.enter(host.code)
    user.fill(user.screen.field("Your name"), "Clumsy", user.hand.slip)
    for _ in until(lambda: not user.screen.button("Take a seat").count()):
        with user.hand.offline(chance=0.5):
            user.hand.tap(user.screen.button("Take a seat"))
        user.screen.lacks("too much like")
    user.sit_down(server)
    assert _names(host) == ["Clumsy"]
    user.chat(finish=True)
    host.ask("add-bots", count=setup["min_players"] - 1)
    host.ask("start")
    user.hand.look()
    user.chat(finish=True)
    _play(user, server, [user.chat, user.rummage])


def host(user, server, setup):
    _open_room(user, server, setup)
    user.rummage()
    for _ in until(lambda: user.person.view):
        user.open_tab("Table")
        full = len(_names(user.person)) >= setup["min_players"]
        bots = user.screen.front.get_by_role("button", name=re.compile("^Add .*bot"))
        user.act(user.screen.button("Start") if full else bots.last)
    _use_the_desk(user)
    _play(user, server, [user.chat, user.rummage, lambda: _use_the_desk(user)])


def narrator(user, server, setup):
    _open_room(user, server, setup, part="overseer", gathering="narrated")
    names = [f"Guest {chr(ord('A') + seat)}" for seat in range(setup["min_players"])]
    user.fill(user.screen.field("Who is playing?"), "\n".join(names), user.hand.slip)
    for _ in until(lambda: user.person.view):
        user.act(user.screen.button("Deal"))
    assert _names(user.person) == names, "lost text: the names"
    for _ in range(MOST_TURNS):
        cue = user.person.get("/cue")
        expect(user.page.locator(f'[data-cue="{cue["number"]}"]')).to_be_visible()
        if user.person.view["result"] and not cue["eyes_closed"]:
            return
        _narrate(user, cue)
    raise AssertionError("the game never ended")


def _names(person):
    return [each["name"] for each in person.get()["room"]["members"] if each["part"] == "player"]


def _open_room(user, server, setup, **how):
    person = server.open_room(setup["id"], **how)
    user.screen.open(f"{user.hand.line.url}/g/{person.code}#token={person.token}")
    user.sit_down(server)
    user.enter(person.code)


def _play(user, server, pastimes):
    for _ in range(MOST_TURNS):
        user.hand.look()
        if user.person.view["result"]:
            user.open_tab("Table")
            return user.check_posts()
        if user.dice.random() < 0.2:
            user.dice.choice(pastimes)()
        step = user.person.step
        user.answer()
        now = user.person.get()
        if now["view"]["result"] or now["view"]["step"]["number"] != step:
            continue
        if now["countdown"]["left"] is None:
            server.advance((now["countdown"]["ends_at"] - server.now) / 1000)
        else:
            user.open_tab("Table")
            user.act(user.screen.button("Resume"))
    raise AssertionError("the game never ended")


def _use_the_desk(user):
    """Pause, extend or remind."""
    if user.person.view["step"]:
        user.open_sheet("Host’s desk")
        user.act(user.any_of(".desk-clock button, .desk-clock + .row button"))


def _narrate(user, cue):
    """One move. Some hands always go up, so that the game comes to an end."""
    page, motions = user.page, cue.get("motions", [])
    if page.locator(".passing").count():
        user.act(page.locator(".passing button").last)
    elif page.locator(".hands").count():
        if page.locator("button.seat:not(.chosen)").count():
            user.act(user.screen.button("All of them"))
        else:
            user.act(page.locator(".narrator-bar button").last)
    elif motions and not any(motion["raised"] for motion in motions):
        named = [motion["choice"] for motion in motions if isinstance(motion["choice"], int)]
        hands = page.locator(".narration > .row:not(.narrator-bar) button")
        user.act(user.screen.seat(user.dice.choice(named)) if named else hands.first)
    elif user.dice.random() < 0.05:
        user.rummage()
        user.open_tab("Table")
    else:
        onward = page.locator(".narrator-bar button").last
        choosing = page.locator(".prompts").count() and user.dice.random() < 0.8
        if not ((choosing or onward.is_disabled()) and user.pick()):
            user.act(onward)
