import pytest
from playwright.sync_api import expect

from duskmoot.rulesets import RULESETS
from tests.browser.screen import appears, close_step, words
from tests.support.hosting import wait_until

pytestmark = pytest.mark.browser

PLAYERS = 12
TABS = ("Table", "Log", "Chat")
# The page's title and markup, less what follows from where the reader sits.
PICTURE = """() => {
  const page = document.querySelector(".shell").cloneNode(true);
  for (const own of page.querySelectorAll(".seat > .unseen, .timer, .missed-night")) own.remove();
  for (const place of page.querySelectorAll(".table li")) {
    const seat = place.firstElementChild;
    seat.classList.remove("mine", "offered");
    place.replaceWith(`${seat.className} ${seat.innerHTML}`);
  }
  return `${document.title} ${page.innerHTML}`.replace(/ (id|for)="[^"]*"/g, "");
}"""


def own(view):
    return view["seats"][view["seat"]]


def seat_a_table(server, ruleset):
    """Returns an all-seeing host, the players, and the two of them whose views are least alike."""
    setups = [each for each in server.call("/setups") if each["ruleset"] == ruleset]
    size = min(PLAYERS, max(each["max_players"] for each in setups))
    setup = next(s["id"] for s in setups if s["min_players"] <= size <= s["max_players"])
    host = server.open_room(setup, part="overseer")
    people = [host.invite(f"P{number + 1}") for number in range(size)]
    if "rounds" in host.get()["room"]["options"]:
        host.ask("set-options", options={"rounds": 1})
    host.ask("start")
    seats = host.view["seats"]
    ranked = sorted(seats, key=lambda seat: len(seat["groups"]))
    insider = ranked[-1]
    outsider = next(s for s in ranked if s["identity"]["role"] != insider["identity"]["role"])
    return host, people, [people[insider["id"]], people[outsider["id"]]]


def do_secret_things(pair):
    """Each answers a prompt that they can take back, harming nobody, and writes in private."""
    for person in pair:
        snapshot = person.get()
        for channel in snapshot["channels"][1:]:
            if channel["can_write"]:
                person.say("Between us.", channel["name"])
        for prompt in snapshot["view"]["prompts"]:
            if prompt["kind"] == "team" and not prompt["final"] and len(prompt["fields"]) == 1:
                field = prompt["fields"][0]
                spared = {each.view["seat"] for each in pair}
                choices = [choice for choice in field["choices"] if choice not in spared]
                person.act(prompt["ability"], *choices[: field["fewest"]])


def assert_alike(screens, host, tabs):
    host.say(last := f"Step {host.step}.")
    ready = {"Chat": f".chat >> text={last}", "Log": ".feed", "Table": ".table"}
    for tab in tabs:
        for screen in screens:
            # Hundreds of real taps would take most of this test's time.
            screen.page.locator(".shell-tabs button", has_text=tab).dispatch_event("click")
            appears(screen.page.locator(ready[tab]))
        one, other = (screen.catch_up().page.evaluate(PICTURE).split("<") for screen in screens)
        assert one == other, (tab, host.phase)


def vote_out(host, people, seat):
    while (view := host.view)["seats"][seat]["alive"]:
        speaker, step = view["step"]["speaker"], view["step"]["number"]
        for prompt in people[speaker].view["prompts"] if speaker is not None else ():
            if prompt["ability"] == "nominate":
                people[speaker].act("nominate", seat)
        for person in people if view["polls"] and view["phase"][0] == "day" else ():
            theirs = person.view
            for prompt in theirs["prompts"] if theirs["step"] == view["step"] else ():
                if prompt["kind"] == "ballot" and seat in prompt["fields"][0]["choices"]:
                    person.act(prompt["ability"], seat, step=step)
        close_step(host, step)


def go_on_to(kind, host, pair):
    """A step of that kind of phase in which neither of the two has the floor."""
    seats = {person.view["seat"] for person in pair}
    while True:
        view = host.view
        if view["phase"][0] == kind and view["phase"][1] and view["step"]["speaker"] not in seats:
            return
        close_step(host, view["step"]["number"])


@pytest.mark.parametrize("ruleset", sorted(RULESETS))
def test_face_down_two_roles_show_one_picture_by_day_and_night_alive_and_dead(
    device, server, ruleset
):
    host, people, pair = seat_a_table(server, ruleset)
    screens = [device().enter(person, face_up=False) for person in pair]
    # Or else one of them could mark the chat as read a moment before the other.
    with screens[0].in_a_moment(), screens[1].in_a_moment():
        for alive in (True, False):
            # Each begins with the tab that has been open meanwhile.
            for kind, tabs in (("night", TABS), ("day", TABS[::-1])):
                go_on_to(kind, host, pair)
                assert [own(person.view)["alive"] for person in pair] == [alive, alive]
                do_secret_things(pair)
                assert_alike(screens, host, tabs)
            for person in pair if alive else ():
                vote_out(host, people, person.view["seat"])

    for screen in screens:
        screen.press("Show my secrets")
        expect(screen.button("Hide my secrets")).to_be_visible()
    assert screens[0].page.evaluate(PICTURE) != screens[1].page.evaluate(PICTURE)


def test_one_press_turns_the_card_and_it_stays_as_it_was_left(device, server):
    wolf, _ = server.seat("wolf seer villager villager villager", "werewolf")
    screen = device().enter(wolf, face_up=False)
    screen.lacks("Whom do you attack?")
    screen.audit()
    screen.press("Turn your card")
    screen.reload()
    screen.sees("Whom do you attack?")
    screen.press("Hide my secrets")
    screen.reload()
    screen.sees("Your card is face down")


def test_round_one_table_a_wolf_acts_with_no_arrow_count_or_companion_in_sight(device, server):
    roles = "wolf wolf seer villager villager villager villager"
    _, players = server.seat(roles, "werewolf", gathering="phones")
    players[1].act("kill", 3)
    screen = device().enter(players[0], face_up=False)
    screen.press("Show my move")
    screen.tap(3)
    wait_until(lambda: players[0].view["prompts"][0]["chosen"] == [3])
    telling = ".table-arrows > path, .seat-votes, .votes, .seat-note, .sided"
    expect(screen.page.locator(telling)).to_have_count(0)
    expect(screen.page.locator(".own-card")).to_have_text(words("Your role", whole=True))

    players[0].close_until("night 2")
    expect(screen.button("Show my move")).to_be_visible()
