import msgspec
import pytest

from duskmoot.engine.base.text import Text
from duskmoot.rulesets import RULESETS
from tests.support.hosting import RefusedRequestError, refusal

CAST = ["mafia", "doctor", "detective", "citizen", "citizen"]


def lobby(server, setup="mafia/standard", names="Ann, Bo, Cy, Di, Ed"):
    narrator = server.open_room(setup, "Narrator", part="overseer", gathering="narrated")
    narrator.ask("seat-names", text=names)
    return narrator


def dealt(server):
    narrator = lobby(server)
    narrator.ask("set-options", options={"introductions": "none"})
    narrator.ask("deal-by-hand", hands=[{"role": role} for role in CAST])
    return narrator


def tap(narrator, kind="onward", **fields):
    narrator.ask("narrate", cue=narrator.get("/cue")["number"], tap={"type": kind, **fields})


def undo(narrator):
    narrator.ask("undo", cue=narrator.get("/cue")["number"])


def projection(narrator):
    room = narrator.get()
    view = room["view"] | {"step": room["view"]["step"] and room["view"]["step"]["title"]}
    return narrator.get("/cue") | {"number": 0}, view, [line["text"] for line in room["log"]]


def whole_game(narrator):
    """Yields before each tap. The mafia shoot Di, the Detective finds Ann, and she is voted out."""
    while not narrator.view["result"]:
        cue = narrator.get("/cue")
        yield
        if cue["kind"] == "call" and cue["openings"]:
            seat = cue["openings"][0]["seat"]
            ability = cue["openings"][0]["prompts"][0]["ability"]
            tap(narrator, "choose", seat=seat, ability=ability, choices=[0 if seat else 3])
        elif (
            len(narrator.living) < 5
            and (against := cue["motions"][:1])
            and not against[0]["raised"]
        ):
            tap(narrator, "raise-hands", choice=against[0]["choice"], voters=against[0]["may_vote"])
        else:
            tap(narrator)


def test_every_tap_of_a_game_can_be_undone_even_after_a_restart(server):
    narrator = dealt(server)
    pictures = [projection(narrator) for _ in whole_game(narrator)]
    server.restart()
    for earlier in reversed(pictures):
        undo(narrator)
        assert projection(narrator) == earlier
    assert refusal(undo, narrator) == "nothing-to-undo"
    assert [projection(narrator) for _ in whole_game(narrator)] == pictures
    assert narrator.view["result"]["sides"] == ["citizens"]


def test_no_deadline_overtakes_a_narrator(server):
    narrator = dealt(server)
    step = narrator.step
    server.advance(3600)
    assert narrator.step == step


def test_a_double_tap_counts_once(server):
    narrator = dealt(server)
    narrator.ask("narrate", cue=0, tap={"type": "onward"})
    assert refusal(narrator.ask, "narrate", cue=0, tap={"type": "onward"}) == "stale"


def test_an_ordinary_request_is_a_tap_like_any_other(server):
    narrator = dealt(server)
    before = projection(narrator)[:2]
    narrator.close_step()
    undo(narrator)
    assert projection(narrator)[:2] == before


def test_only_the_narrator_gets_the_cue(server):
    narrator = dealt(server)
    guest = narrator.invite("Guest", "spectator")
    assert refusal(guest.get, "/cue") == "overseers-only"
    assert refusal(guest.ask, "undo", cue=0) == "overseers-only"


def misfits(narrator, hands):
    with pytest.raises(RefusedRequestError) as refused:
        narrator.ask("deal-by-hand", hands=hands)
    assert narrator.get()["room"]["stage"] == "lobby"
    speaker = RULESETS[narrator.get()["room"]["ruleset"]].speaker()
    return speaker.say(msgspec.convert(refused.value.body["text"], Text)).splitlines()[1:]


def test_cards_that_do_not_fit_the_setup_are_all_pointed_out(server):
    cast = ["mafia", "mafia", "sniper", "detective", "citizen"]
    assert set(misfits(lobby(server), [{"role": role} for role in cast])) == {
        "Mafia: 2 entered, but the scenario allows 1.",
        "Doctor: 0 entered, but the scenario needs 1.",
        "Citizen: 1 entered, but the scenario needs 2.",
        "Sniper: not in this scenario.",
    }


def test_assignments_must_fit_too_and_witches_meet_before_the_first_day(server):
    narrator = lobby(server, "witchhunt/standard", "A, B, C, D, E, F, G")
    roles = "priest judge gambler survivalist gravedigger apprentice dirty-old-bastard"
    hands = [{"role": role} for role in roles.split()]
    hands[1]["assignment"] = "witch"
    assert "Witch: 1 entered, but the scenario needs 2." in misfits(narrator, hands)
    hands[2]["assignment"] = "witch"
    narrator.ask("deal-by-hand", hands=hands)
    cue = narrator.get("/cue")
    assert (cue["eyes_closed"], cue["secrets"][0]["seats"]) == (True, [1, 2])


def test_a_holy_card_cannot_be_entered_for_a_witch(server):
    narrator = lobby(server, "witchhunt/standard", "A, B, C, D, E, F, G")
    roles = "priest judge gambler survivalist gravedigger apprentice dirty-old-bastard"
    hands = [{"role": role} for role in roles.split()]
    for hand, assignment in zip(hands, ("witch", "witch", "holy"), strict=False):
        hand["assignment"] = assignment
    assert misfits(narrator, hands) == ["With that role, #1 cannot also be Witch."]


def test_a_list_that_is_refused_leaves_the_seats_as_they_were(server):
    narrator = lobby(server)
    assert refusal(narrator.ask, "seat-names", text="Ann, Bo, ANN") == "bad-names"
    many = ", ".join(f"P{number}" for number in range(21))
    assert refusal(narrator.ask, "seat-names", text=many) == "too-many-names"
    assert len(narrator.get()["room"]["members"]) == 6


def test_with_phones_in_one_room_a_night_never_ends_early(server):
    host = server.open_room(gathering="phones")
    host.ask("set-options", options={"end_night_early": True})
    host.ask("choose-setup", setup={"type": "built-in", "id": "werewolf/default"})
    assert host.get()["room"]["options"]["end_night_early"] is False


def test_undoing_a_night_call_looks_the_same_whether_or_not_it_chose_anybody(server):
    narrator = dealt(server)
    taps = whole_game(narrator)
    while not (narrator.get("/cue")["kind"] == "call" and narrator.get("/cue")["openings"]):
        next(taps)
    assert narrator.phase.startswith("night")
    with narrator.passer_by().connect() as onlooker:
        seen = []
        for make_the_call in (lambda: tap(narrator), lambda: next(taps)):
            step = onlooker.projection["view"]["step"]["number"]
            make_the_call()
            undo(narrator)
            frames = [frame["type"] for frame in onlooker.sync()]
            seen.append((frames, onlooker.projection["view"]["step"]["number"] - step))
    assert seen[0] == seen[1]
