import random

import pytest

from duskmoot.engine.base.chance import Dice
from duskmoot.engine.base.text import SeatName
from duskmoot.engine.game import Game
from duskmoot.engine.mechanics.ability_prompts import random_choices
from duskmoot.engine.messages.phases import Phase
from duskmoot.engine.model.state import Deal, Hand
from duskmoot.protocol.narration import Choose, Onward, RaiseHands, SendOff
from duskmoot.rooms.narrator.cues import cue_for
from duskmoot.rooms.narrator.place import Narration, Place, is_spoken
from duskmoot.rooms.narrator.taps import Narrator
from duskmoot.rulesets import RULESETS, SETUPS

NIGHT = Phase("night", 1)


class Evening:
    """A narrated game that notes all that was said aloud, and all that each player was shown."""

    def __init__(self, rules, deal, seed=1, phase=None):
        self.game = Game.start(rules, deal, seed, phase=phase)
        self.narrator = Narrator(self.game, Place(), self.game.apply)
        self.speaker = RULESETS[rules.charter.ruleset].speaker(
            "ABCDEFGHIJKLMNOPQRSTUVWXYZ" * 2, rules.charter
        )
        self.heard, self.shown = [], []
        self.narrator.begin(show_cards=True)
        while self.cue.kind in ("card", "hand-back"):
            self.tap(Onward())
        self.heard = []

    @property
    def cue(self):
        return cue_for(self.game, Narration(self.narrator.place))

    @property
    def title(self):
        return self.speaker.say(self.cue.title)

    @property
    def secrets(self):
        return [self.speaker.say(secret.text) for secret in self.cue.secrets]

    def tap(self, tap):
        cue = self.cue
        self.heard += [self.speaker.say(text) for text in cue.say]
        self.shown += [(seat, secret.text) for secret in cue.secrets for seat in secret.seats]
        if cue.title:
            self.speaker.say(cue.title)
        self.narrator.tap(tap)

    def choose(self, *choices):
        opening = self.cue.openings[0]
        self.tap(Choose(opening.seat, opening.prompts[0].ability, choices))

    def skip_to(self, title):
        while self.cue.title is None or self.title != title:
            self.tap(Onward())

    def calls(self):
        """Let the rest of the night pass with no choices, and say who was called."""
        titles = []
        while self.cue.kind == "call":
            titles.append(self.title)
            self.tap(Onward())
        return titles

    def next_night(self):
        while self.cue.kind != "call":
            self.tap(Onward())


def evening(ruleset, cast, phase=NIGHT, **options):
    hands = (
        Hand(role, assignment=a or None) for role, _, a in (h.partition("/") for h in cast.split())
    )
    return Evening(RULESETS[ruleset].rules(options), Deal(tuple(hands)), phase=phase)


TEN = "godfather dr-lecter mafia doctor detective sniper citizen citizen citizen citizen"


def test_a_plain_night_takes_one_tap_a_role_and_one_more_for_a_check():
    table = evening("mafia", TEN)
    assert (table.title, table.cue.awake) == ("the mafia", (0, 1, 2))
    table.choose(6)
    assert (table.title, table.cue.awake) == ("Dr. Lecter", (1,))
    table.choose(1)
    table.choose(7)
    table.choose(2)
    assert (table.title, table.secrets) == ("Detective", ["C is mafia."])
    table.tap(Onward())
    table.choose(2)
    assert (table.cue.kind, table.secrets) == ("rounds", [])
    assert not any("is out" in line for line in table.heard)
    table.tap(Onward())
    assert table.heard[-2:] == ["Sniper, open your eyes.", "Sniper, close your eyes."]
    morning = [table.speaker.say(line) for line in table.cue.say]
    assert morning[:4] == ["Everybody, open your eyes.", "Day 2 begins.", "C is out.", "G is out."]


def test_the_mafia_meet_in_one_call_of_the_introduction_night():
    table = evening("mafia", TEN, phase=None)
    table.next_night()
    assert table.secrets[0] == "The mafia: A, B, and C."
    assert "A’s role: Godfather." in table.secrets
    assert (table.calls(), table.secrets) == (["the mafia"], [])


def test_a_new_card_is_shown_before_its_role_is_called():
    table = evening("werewolf", "wolf seer villager villager villager villager", redeal=True)
    table.calls()
    table.next_night()
    assert table.cue.by_touch
    assert table.secrets[0].startswith("Your role")
    assert not table.cue.openings


def test_the_dead_are_called_like_the_living():
    table = evening("mafia", TEN)
    first = table.calls()
    table.tap(Onward())
    table.tap(SendOff(3))
    table.tap(SendOff(4))
    table.next_night()
    table.tap(Onward())
    table.tap(Onward())
    assert (table.title, table.cue.awake, table.cue.openings) == ("Doctor", (), ())
    assert first == ["the mafia", "Dr. Lecter", *table.calls()]


def test_a_role_that_acts_on_even_nights_is_called_on_those():
    table = evening("mafia", "mafia zodiac doctor citizen citizen citizen citizen")
    assert table.calls() == ["the mafia", "Doctor"]
    table.next_night()
    assert table.calls() == ["the mafia", "Zodiac", "Doctor"]


def test_the_commander_is_called_after_the_shot_whether_or_not_there_is_one():
    cast = "mafia sniper commander citizen citizen citizen"
    assert evening("mafia", cast).calls() == ["the mafia", "Sniper", "Commander"]
    table = evening("mafia", cast)
    table.skip_to("Sniper")
    table.choose(0)
    table.choose("cancel")
    assert table.game.living == tuple(range(6))
    assert [secret.seats for secret in table.cue.secrets] == [(1,)]


def test_two_holders_of_a_role_never_wake_together():
    table = evening("werewolf", "wolf seer seer villager villager villager")
    assert (table.cue.awake, table.cue.by_touch) == ((1,), True)
    table.tap(Onward())
    assert (table.title, table.cue.awake) == ("seer", (2,))


def test_a_check_that_a_later_choice_could_spoil_is_answered_in_a_second_round():
    rules = RULESETS["masquerade"].rules(
        extra={"waking": ["inspector", "group:traitors", "assassin"]}
    )
    hands = tuple(map(Hand, ["inspector", "assassin", "vip", "vip", "vip", "vip"]))
    table = Evening(rules, Deal(hands), phase=NIGHT)
    table.choose(1)
    assert (table.title, table.secrets) == ("the Traitors", [])
    assert table.calls() == ["the Traitors", "Assassin", "Inspector"]
    assert [seat for seat, _ in table.shown].count(0) == 1


WITCHES = (
    "judge/witch gambler/witch priest survivalist/spy fanatic/junior hunter martyr leeroy oracle"
)


def test_a_check_waits_for_a_later_role_that_could_borrow_any_power():
    cast = "holy-father warlock townsman townsman townsman"
    assert evening("nightmare", cast).calls() == ["Holy Father", "Warlock"]
    with_joker = evening("nightmare", f"{cast} joker").calls()
    assert with_joker == ["Holy Father", "Warlock", "Joker", "Holy Father"]


def test_spies_meet_the_coven_before_juniors_do():
    table = evening("witchhunt", WITCHES)
    table.calls()
    table.next_night()
    assert (table.title, table.cue.awake) == ("the Spies", (3,))
    assert table.secrets[0] == "In the Coven: A, B, and D."
    table.tap(Onward())
    assert (table.title, table.cue.awake) == ("the Juniors", (4,))
    assert table.secrets == ["In the Coven: A, B, D, and E."]
    table.skip_to("the Coven")
    assert (table.cue.awake, table.secrets) == ((0, 1, 3, 4), [])


def test_groups_that_cannot_exist_are_not_called():
    table = evening(
        "witchhunt", "judge/witch gambler/witch priest survivalist fanatic oracle leeroy"
    )
    assert table.calls() == ["the Coven", "Priest", "Judge"]


def test_a_show_of_hands_can_be_corrected():
    table = evening("mafia", TEN, Phase("day", 1))
    while not table.cue.motions:
        table.tap(Onward())
    table.tap(RaiseHands(0, (1, 2, 3)))
    table.tap(RaiseHands(5, (1, 4)))
    table.tap(RaiseHands(0, (2, 6)))
    assert {m.choice: m.raised for m in table.cue.motions if m.raised} == {0: (2, 6), 5: (1, 4)}


def any_tap(cue, coin):
    if cue.motions and coin.random() < 0.7:
        motion = coin.choice(cue.motions)
        return RaiseHands(motion.choice, motion.may_vote[coin.randrange(2) :])
    if cue.openings and coin.random() < (0.9 if cue.eyes_closed else 0.3):
        opening = coin.choice(cue.openings)
        prompt = coin.choice(opening.prompts)
        return Choose(opening.seat, prompt.ability, random_choices(prompt, Dice(coin.random())))
    return Onward()


def is_about_themself(seat, text):
    """A team is shown a member's role or arrival together, while that member looks on."""
    if text.key == "group-joined":
        return SeatName(seat) in text.args["seats"]
    return text.key in ("role-received", "role-shown") and text.args["seat"] == SeatName(seat)


@pytest.mark.parametrize("setup", SETUPS.built_ins(), ids=lambda setup: setup.id)
@pytest.mark.parametrize("seed", [1])
def test_every_player_is_shown_exactly_what_the_rules_tell_them(setup, seed):
    coin = random.Random(seed)
    players = min(setup.max_players, max(setup.min_players, coin.randint(9, 27)))
    table = Evening(setup.rules(), setup.deal(players, seed), seed)
    while table.game.result is None or table.cue.kind != "floor":
        table.tap(any_tap(table.cue, coin))
    shown = table.shown + [(seat, s.text) for s in table.cue.secrets for seat in s.seats]
    told = [
        (seat, e.fact.text())
        for e in table.game.events
        if is_spoken(e, setup.rules().charter)
        for seat in e.audience or ()
    ]

    def besides_cards(pairs):
        return sorted(repr(pair) for pair in pairs if not is_about_themself(*pair))

    assert besides_cards(shown) == besides_cards(told)
    assert not table.speaker.missing
