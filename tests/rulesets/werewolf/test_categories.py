"""A role that no code has heard of behaves as its categories say."""

import pytest

from duskmoot.engine.base.errors import DefinitionError
from duskmoot.rulesets import RULESETS, SETUPS
from duskmoot.scripts import parse_scripts, play_script

WEREWOLF = RULESETS["werewolf"]
DIRE_WOLF = "Wolfteam, Wolf, Wolfchat, Killer, Nocturnal, Spy"
SLEEPER = "Wolfteam, Wolfchat, Innocent"
HERBALIST = "Village, Safe, Innocent, Nocturnal, Spy"
PARIAH = "Village, Cursed, Safe"
STRANGER = "Neutral"
USURPER = "Neutral, Win Stealer"
DREAMER = "Hidden"


def play(categories, others, *steps, options="{}"):
    """Seat the new role as A, `others` from B on, and villagers up to L. Returns the report."""
    cast = ["newcomer", *others.split()]
    cast += ["villager"] * (12 - len(cast))
    source = f"""
        ruleset: werewolf
        options: {options}
        define: {{roles: {{newcomer: {{categories: [{categories}]}}}}}}
        seats: {{{", ".join(map(": ".join, zip("ABCDEFGHIJKL", cast, strict=True)))}}}
        steps: [{", ".join(steps)}]
    """
    (script,) = parse_scripts(source)
    report = play_script(script).report()
    assert report["failure"] is None
    report["told"] = {name: "\n".join(lines) for name, lines in report["told"].items()}
    return report


@pytest.mark.parametrize(
    ("categories", "seer", "aura"),
    [
        (DIRE_WOLF, "wolf", "red"),
        (f"{DIRE_WOLF}, Innocent", "villager", "red"),
        (f"{DIRE_WOLF}, Innocent, Safe", "newcomer", "red"),
        (SLEEPER, "villager", "red"),
        (HERBALIST, "newcomer", "blue"),
        (PARIAH, "wolf", "blue"),
        (STRANGER, "newcomer", "grey"),
        (USURPER, "villager", "grey"),
        (DREAMER, "villager", "blue"),
    ],
)
def test_visions_put_cursed_over_safe_over_innocent_over_wolf(categories, seer, aura):
    looks = ("[B, see, A]", "[C, see, A]", "[D, see, A]")
    told = play(categories, "seer oracle augur wolf", *looks)["told"]
    assert f"A’s role: {seer}." in told["B"]
    assert ("A is a wolf" if seer == "wolf" else "A is not a wolf") in told["C"]
    assert f"A has a {aura} aura" in told["D"]


@pytest.mark.parametrize(
    ("categories", "wolfteam", "safe", "stealers"),
    [(SLEEPER, 2, 1, 0), (HERBALIST, 1, 2, 0), (USURPER, 1, 1, 1), (DREAMER, 1, 1, 0)],
)
def test_the_mystics_count_it(categories, wolfteam, safe, stealers):
    told = play(categories, "mystic wolf-mystic")["told"]
    assert f"on the Wolfteam: {wolfteam}" in told["B"]
    assert f"Safe: {safe}" in told["C"]
    assert ("Win Stealers: 1" in told["C"]) == bool(stealers)


@pytest.mark.parametrize(
    ("categories", "crow", "sorcerer"),
    [(HERBALIST, "A was awake", "A’s role: newcomer"), (PARIAH, "A slept", "A is not a Spy")],
)
def test_the_werecrow_and_the_sorcerer_read_it(categories, crow, sorcerer):
    steps = ("[B, observe, A]", "[C, observe, A]", "until: day 1")
    told = play(categories, "werecrow sorcerer", *steps)["told"]
    assert crow in told["B"]
    assert sorcerer in told["C"]


@pytest.mark.parametrize(("categories", "wolves"), [(DIRE_WOLF, "A and C"), (SLEEPER, "C")])
def test_the_minion_knows_only_wolves(categories, wolves):
    assert f"The Wolves: {wolves}." in play(categories, "minion wolf")["told"]["B"]


@pytest.mark.parametrize(("categories", "deaths"), [(DIRE_WOLF, ["B"]), (SLEEPER, [])])
def test_only_a_wolf_kills_a_visiting_harlot(categories, deaths):
    assert play(categories, "harlot wolf", "[B, visit, A]", "until: day 1")["deaths"] == deaths


@pytest.mark.parametrize(("categories", "deaths"), [(DIRE_WOLF, ["A"]), (SLEEPER, [])])
def test_any_hit_kills_a_wolf(categories, deaths):
    steps, sure = ("until: day 1", "[B, shoot, A]"), "{gunner_hit: 100, gunner_lethal: 0}"
    assert play(categories, "gunner wolf", *steps, options=sure)["deaths"] == deaths


@pytest.mark.parametrize(
    ("categories", "deaths"),
    [(DIRE_WOLF, ["A"]), (USURPER, ["A"]), (SLEEPER, ["A", "B"]), (STRANGER, ["A", "B"])],
)
def test_a_vigilante_may_kill_only_wolves_and_win_stealers(categories, deaths):
    assert play(categories, "vigilante wolf", "[B, kill, A]", "until: day 1")["deaths"] == deaths


def test_only_a_wolf_that_is_a_killer_joins_the_kill():
    assert play(DIRE_WOLF, "", "[A, kill, B]", "until: day 1")["deaths"] == ["B"]
    for categories in ("Wolfteam, Wolf, Wolfchat", "Wolfteam, Wolfchat, Killer"):
        play(categories, "wolf", "refused: [A, kill, C]")


@pytest.mark.parametrize(("categories", "seen"), [(HERBALIST, "newcomer"), (STRANGER, "wolf")])
def test_a_warlock_cannot_curse_the_innocent(categories, seen):
    steps = ("[B, curse, A]", "until: night 2", "[C, see, A]")
    assert f"A’s role: {seen}." in play(categories, "warlock seer wolf", *steps)["told"]["C"]


@pytest.mark.parametrize(
    ("categories", "dealt"),
    [
        (STRANGER, {"gunner", "cursed-villager"}),
        (PARIAH, {"gunner"}),
        ("Village, Team Switcher", {"cursed-villager"}),
        (HERBALIST, set()),
        (DIRE_WOLF, set()),
    ],
)
def test_it_is_armed_or_cursed_only_if_it_may_be(categories, dealt):
    setup = SETUPS.parse(f"""
        ruleset: werewolf
        define: {{roles: {{newcomer: {{categories: [{categories}]}}}}}}
        roles: {{6: [wolf, newcomer]}}
        secondary: {{6: [gunner(3), cursed-villager(3)]}}
    """)
    hands = [hand for seed in range(20) for hand in setup.deal(6, seed).hands]
    assert {role for hand in hands if hand.role == "newcomer" for role in hand.secondary} == dealt


@pytest.mark.parametrize(
    ("categories", "restriction", "members", "channels"),
    [
        (SLEEPER, "all", "A, B", "public, wolfchat"),
        (SLEEPER, "listeners", "A, B", "public"),
        (SLEEPER, "wolves", "B", "public"),
        (DIRE_WOLF, "wolves", "A, B", "public, wolfchat"),
        ("Wolfteam", "all", "B", "public"),
    ],
)
def test_wolfchat_takes_it_in_as_the_host_allows(categories, restriction, members, channels):
    expectation = f"expect: {{groups: {{wolfchat: [{members}]}}, speaks: {{A: [{channels}]}}}}"
    play(categories, "wolf", expectation, options=f"{{wolfchat_for: {restriction}}}")


@pytest.mark.parametrize(("cover", "wins"), [("villager", True), ("cultist", False)])
def test_a_hidden_role_is_told_the_cover_and_shares_its_fate(cover, wins):
    report = play(DREAMER, "wolf", "until: day 1", "execute: B", options=f"{{cover: {cover}}}")
    assert f"Your role: {cover}." in report["told"]["A"]
    assert "newcomer" not in report["told"]["A"]
    assert ("A" in report["winners"]) == wins


@pytest.mark.parametrize(
    ("categories", "wins"), [(HERBALIST, True), (SLEEPER, False), (STRANGER, False)]
)
def test_only_the_village_shares_the_villages_win(categories, wins):
    assert ("A" in play(categories, "wolf", "until: day 1", "execute: B")["winners"]) == wins


def test_a_new_wolf_keeps_the_game_going_and_new_wolfchat_counts_toward_parity():
    assert play(DIRE_WOLF, "wolf", "until: day 1", "execute: B")["winners"] is None
    assert play(SLEEPER, "wolf " * 5)["winners"] == list("ABCDEF")
    assert play("Wolfteam", "wolf " * 5)["winners"] is None


@pytest.mark.parametrize(
    ("categories", "fault"),
    [
        (["Village", "Wolf"], "Wolf needs Wolfteam"),
        (["Neutral", "Wolfchat"], "Wolfchat needs Wolfteam"),
        (["Village", "Win Stealer"], "Win Stealer needs Neutral"),
        (["Village", "Neutral"], "exactly one of"),
        (["Safe"], "exactly one of"),
    ],
)
def test_categories_that_do_not_go_together_are_refused_by_name(categories, fault):
    with pytest.raises(DefinitionError, match=f"newcomer.*{fault}"):
        WEREWOLF.rules(extra={"roles": {"newcomer": {"categories": categories}}})
