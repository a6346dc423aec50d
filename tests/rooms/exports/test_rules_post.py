"""The rules post tells a forum's players what is dealt, how they vote and how they win."""

import pytest


def rules_post(server, setup, players, **options):
    host = server.open_room(setup)
    host.ask("add-bots", count=players - 1, bot="random")
    if options:
        host.ask("set-options", options=options)
    host.ask("start")
    return host.get("/forum-texts/rules")["text"]


def test_witchhunt_gives_its_assignments_and_no_role_a_side(server):
    post = rules_post(server, "witchhunt/standard", 21)
    for dealt in ("Witch × 4", "Junior Witch × 2", "Spy × 2", "Lover × 2"):
        assert f"[*]{dealt} (" in post
    assert "[*]Priest × 1. " in post
    assert "More than half of the living" in post
    assert "The Witches win when no member of the Village is left" in post


@pytest.mark.parametrize(
    ("setup", "players", "options", "said", "unsaid"),
    [
        ("mafia/standard", 10, {}, ["Mafia × 3", "defense", "as many as all"], "Zodiac"),
        ("mafia/mountainous", 11, {"day": "majority"}, ["More than half of the"], "defends"),
        ("mafia/white-flag", 13, {}, ["only one member of the mafia"], "no member of the mafia"),
        (
            "mafia/godfather",
            11,
            {},
            ["Godfather × 1 (Mafia). Wakes"],
            "(Mafia). \n",
        ),
        ("werewolf/default", 12, {}, ["(a secondary role)", "The village wins"], "vampires win"),
        ("werewolf/evilvillage", 10, {}, ["no cultist"], "Wolfchat is half"),
        ("nightmare/standard", 12, {}, ["highest total", "The Ghouls win"], "Jesters win"),
        ("masquerade/traitors", 10, {}, ["Medic × 0–1", "The Traitors win"], "Parasites win"),
    ],
)
def test_every_ruleset_says_how_to_vote_and_win(server, setup, players, options, said, unsaid):
    post = rules_post(server, setup, players, **options)
    for words in ("[b]The vote[/b]", "!vote", "[b]Winning[/b]", "draw", *said):
        assert words in post
    assert unsaid not in post


def test_a_setups_own_victory_is_given_as_it_is_written(server):
    wins = [{"if": "living <= 3", "sides": ["mafia"]}]
    host, _ = server.seat("mafia" + " citizen" * 4, extra={"wins": wins})
    host.ask("dismiss", member=2)
    host.ask("dismiss", member=3)
    assert "Mafia, if: living <= 3" in host.get("/forum-texts/rules")["text"]
