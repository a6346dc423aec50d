import pytest
from playwright.sync_api import expect

from tests.browser.living_room import Narrator, at_home
from tests.browser.screen import words

pytestmark = pytest.mark.browser

NAMES = ["Ann", "Bo", "Cy", "Dara", "Ed", "Flo", "Gus", "Hana", "Ivo", "نگار"]
NAMES += [f"Guest {letter}" for letter in "ABCDEFGHIJKLMNOP"]
WITCHHUNT = {
    "witch": "gambler fanatic leeroy hunter",
    "spy": "judge gravedigger apprentice",
    "junior": "inquisitor oracle thief",
    "lover": "martyr wizard",
    None: """peeping-tom priest acolyte bishop cupid nun king survivalist dirty-old-bastard recluse
        henchman twilight-pagan vigilante benevolent-old-dame""",
}


def prepared(server, screen, setup, players):
    person = server.open_room(setup, "Narrator", part="overseer", gathering="narrated")
    person.ask("seat-names", text="\n".join(NAMES[:players]))
    screen.open(at_home(server, f"/g/{person.code}#token={person.token}"))
    screen.sees(f"{players} players are seated.")
    return person


def pass_the_cards(narrator):
    """Returns the role that each player read."""
    screen, roles = narrator.screen, []
    while narrator.cue["kind"] == "card":
        screen.sees(f"Pass this to {NAMES[len(roles)]}")
        expect(screen.page.locator(".role, .seat")).to_have_count(0)
        screen.press("Show my card")
        roles.append(screen.page.locator(".role.large h3").inner_text())
        narrator.do("Hide it and pass on")
    narrator.do("I am the narrator", "I am the narrator")
    return roles


@pytest.mark.slow
def test_ten_play_mafia_with_one_device_and_a_mis_tap_is_undone(device, server):
    screen = device().open(at_home(server))
    assert screen.page.evaluate("[isSecureContext, 'wakeLock' in navigator]") == [False, False]
    screen.click(screen.page.get_by_role("link", name="Play in one room"))
    screen.press("Narrate")
    pasted = "\n\n".join(f"{n}. {name}" for n, name in enumerate([*NAMES[:9], "ann"], 1))
    screen.field("Who is playing?").fill(pasted)
    screen.press("Deal")
    screen.sees("No. 10, “ann”: It is too much like Ann.")
    expect(screen.field("Who is playing?")).to_have_value(pasted)
    screen.audit()
    screen.field("Who is playing?").fill(", ".join(NAMES[:10]))
    person = screen.person(server)
    person.ask("set-options", options={"introductions": "none"})
    screen.press("Deal")
    screen.sees("Pass this to Ann")
    narrator = Narrator(screen, person)
    roles = pass_the_cards(narrator)
    seat = {role: roles.index(role) for role in roles}
    godfather, lecter, mafioso = seat["Godfather"], seat["Dr. Lecter"], seat["Mafia"]
    victim, bystander = [n for n, role in enumerate(roles) if role == "Citizen"][:2]

    speaker = narrator.view["step"]["speaker"]
    challenger = (speaker + 1) % 10
    expect(screen.page.get_by_role("timer")).to_contain_text("0:")
    narrator.do(challenger)
    narrator.do("Now")
    screen.sees(f"{NAMES[challenger]} has the floor for a challenge.")
    narrator.go_to(lambda cue: cue["motions"])
    narrator.do(godfather, victim, bystander, lecter, "Count 3 hands")
    screen.audit()
    narrator.vote_out(lecter)

    narrator.says(f"{NAMES[lecter]} is out.")
    narrator.says("Everybody, close your eyes.")
    narrator.do(bystander)
    narrator.do("Undo")
    narrator.says("I call the mafia.")
    narrator.taps = 0
    narrator.do(victim)
    narrator.says("Dr. Lecter, open your eyes.")
    screen.sees("Nobody wakes.")
    narrator.do("Next")
    narrator.do(bystander)
    narrator.do(mafioso)
    screen.reload()
    narrator.signals(f"{NAMES[mafioso]} is mafia.")
    screen.audit()
    narrator.do("Next")
    narrator.do(mafioso)
    narrator.do("Wake the table")
    assert narrator.taps <= 2 * 5
    narrator.says(f"{NAMES[victim]} is out.")
    assert set(range(10)) - set(narrator.living) == {lecter, victim, mafioso}

    assert narrator.finish("citizens") == ["citizens"]


@pytest.mark.slow
def test_witchhunt_is_narrated_with_angels_a_court_and_spies_before_juniors(device, server):
    screen = device()
    person = prepared(server, screen, "witchhunt/standard", 26)
    hands = [{"role": r, "assignment": a} for a, roles in WITCHHUNT.items() for r in roles.split()]
    person.ask("deal-by-hand", hands=hands)
    narrator = Narrator(screen, person)
    narrator.says("Everybody, close your eyes.")
    narrator.go_on()
    narrator.vote_out(0)

    narrator.wake("role-king")
    narrator.do(12, 13, 14, 15)
    narrator.signals("The Court:")
    narrator.wake("group-angels")
    screen.sees("Awake: Ann.")
    narrator.do(12)
    narrator.do("No choice")
    narrator.says("I call the Court.")
    narrator.do(12)
    narrator.go_to(lambda cue: not cue["eyes_closed"])
    assert 12 in narrator.living
    narrator.vote_out(1)

    # The Coven failed to kill, so it is reinforced.
    narrator.says("I call the Spies.")
    screen.sees("Awake: Ed, Flo, and Gus.")
    narrator.signals("In the Coven: Cy, Dara, Ed, Flo, and Gus.")
    narrator.go_on()
    screen.sees("Awake: Hana, Ivo, and نگار.")
    narrator.signals("In the Coven: Cy, Dara, Ed, Flo, Gus, Hana, Ivo, and نگار.")
    narrator.wake("group-court")
    narrator.do(2)
    narrator.go_to(lambda cue: not cue["eyes_closed"])
    for name in NAMES[7:10]:
        screen.unfold("Send a player off")
        narrator.do(name)
    assert narrator.finish("village") == ["village"]


def test_werewolf_is_narrated_from_real_cards_that_are_first_entered_wrongly(device, server):
    screen = device()
    person = prepared(server, screen, "werewolf/default", 6)
    screen.press("Enter real cards")
    for name, role in (("Ann", "Wolf"), ("Bo", "Wolf"), ("Cy", "Seer")):
        screen.choose(name, role)
    screen.click(screen.front.get_by_role("group", name="Ed").get_by_role("button"))
    screen.press("Start")
    screen.sees("2 entered, but the scenario allows 1.")
    screen.audit()
    screen.choose("Bo", "Villager")
    screen.press("Start")
    screen.sees("Night 1")

    narrator = Narrator(screen, person)
    narrator.do(4)
    narrator.signals("wolf")
    screen.press("Fill the screen", "Close")
    narrator.do("Next")
    narrator.do(1)
    narrator.do("Wake the table")
    narrator.says("Bo")
    assert narrator.living == [0, 2, 3, 4, 5]
    assert narrator.finish("village") == ["village"]


@pytest.mark.parametrize(
    ("ruleset", "players", "cast", "side"),
    [
        ("nightmare", 12, "seer, musketeer, warlock, townsman(9)", "townsfolk"),
        ("masquerade", 6, "inspector, medic, assassin, crewmember(3)", "crew"),
    ],
    ids=["nightmare", "masquerade"],
)
def test_a_short_game_of_each_other_ruleset_is_narrated(
    device, server, ruleset, players, cast, side
):
    screen, setup = device(), f"ruleset: {ruleset}\nroles:\n  {players}: [{cast}]"
    person = prepared(server, screen, {"type": "uploaded", "text": setup}, players)
    screen.press("Deal")
    screen.sees("Pass this to Ann")
    narrator = Narrator(screen, person)
    roles = pass_the_cards(narrator)
    checker = cast.partition(",")[0]
    seat = roles.index(checker.title())
    narrator.wake(f"role-{checker}")
    narrator.do((seat + 1) % players)
    narrator.signals(f"Signal to {NAMES[seat]}")
    assert side in narrator.finish(side)


def test_the_screen_stays_on_where_the_browser_allows_it(device, server):
    screen = device()
    screen.page.add_init_script("navigator.wakeLock.request = async kind => { window.held = kind }")
    screen.open(f"{server.url}/game-night").press("Narrate")
    screen.sees("Who is playing?")
    screen.page.wait_for_function("() => window.held === 'screen'")
    screen.lacks("cannot keep the screen on")


def test_a_setup_prints_its_night_order_and_a_card_for_every_seat(device, server):
    screen = device().open(at_home(server, "/scenarios?setup=mafia/standard&players=10"))
    screen.click(screen.page.get_by_role("link", name="Printable cards"))
    order = ["The mafia", "Dr. Lecter", "Doctor", "Detective", "Sniper"]
    expect(screen.page.locator(".night-sheet tbody th")).to_contain_text(order)
    expect(screen.page.locator(".paper-card")).to_have_count(10)
    expect(screen.page.get_by_role("heading", name=words("Citizen", whole=True))).to_have_count(4)
    screen.audit()
    assert screen.page.pdf(format="A4").count(b"/Type /Page\n") == 3

    screen.open(at_home(server, "/print?setup=witchhunt/standard&players=35"))
    expect(screen.page.locator(".paper-card")).to_have_count(70)
    overflowing = "cards => cards.filter(card => card.scrollHeight > card.clientHeight).length"
    screen.catch_up().page.evaluate("document.fonts.ready.then(() => {})")
    assert screen.page.locator(".paper-card").evaluate_all(overflowing) == 0
