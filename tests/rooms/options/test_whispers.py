from tests.support.hosting import refusal
from tests.support.tables import CAST, DAY_START


def table(server, whispers="silent", **room):
    return server.seat(CAST, options={**DAY_START, "whispers": whispers}, **room)


def test_there_are_none_unless_they_are_turned_on(server):
    host, players = table(server, "off")
    assert refusal(host.ask, "whisper", seat=1, text="Psst") == "no-whispers"
    assert refusal(host.say, "/whisper P2 Psst") == "unknown-command"
    assert [channel["name"] for channel in host.get()["channels"]] == ["public"]
    assert players[1].posts == []


def test_a_silent_whisper_reaches_two_players_and_an_overseer_and_sends_others_no_frame(server):
    overseer, players = table(server, part="overseer")
    onlooker = overseer.passer_by()
    with players[2].connect() as third, onlooker.connect() as outside:
        pages = ("", "/calendar.ics", "/forum-texts/announcement")
        third.sync()
        before = [person.get(page) for person in (players[2], onlooker) for page in pages]
        players[0].ask("whisper", seat=1, text="I trust you, @P3.")
        assert (third.sync(), outside.sync()) == ([], [])
        assert [person.get(page) for person in (players[2], onlooker) for page in pages] == before
    for reader in (players[0], players[1], overseer):
        (post,) = reader.get()["posts"]
        assert (post["seat"], post["to"], post["text"]) == (0, 1, "I trust you, @P3.")
    assert players[2].get("/posts", channel="whispers")["posts"] == []
    assert players[2].get("/authors", channel="whispers") == []
    assert refusal(players[2].get, "/posts", around=post["id"]) == "no-such-post"
    assert refusal(onlooker.get, "/posts", channel="whispers") == "no-such-channel"


def test_an_announced_whisper_tells_the_table_who_but_not_what(server):
    host, players = table(server, "announced")
    host.ask("whisper", seat=3, text="Secret")
    line = players[5].get()["log"][-1]
    assert (line["fact"], [arg["seat"] for arg in line["text"]["args"].values()]) == (
        "whispered",
        [0, 3],
    )
    assert "Secret" not in str(players[5].get())


def test_a_typed_whisper_keeps_its_words_and_never_goes_astray(server):
    host, players = table(server)
    players[3].ask("rename", name="Ivy Lee")
    for typed in ("/w Ivy Lee: Hello,\nYou", "!WHISPER @ivy Hello,\nYou", "/w 4 Hello,\nYou"):
        host.say(typed)
    assert players[3].posts == ["Hello,\nYou"] * 3
    assert refusal(host.say, "/w I think so") == "whisper-to-whom"
    assert refusal(host.say, "To whom?", "whispers") == "whisper-to-whom"
    assert len(host.posts) == 3


def test_a_whisper_past_a_limit_is_refused_with_the_reason(server):
    host, players = table(server)

    def why(seat=1, text="Psst", by=host):
        return refusal(by.ask, "whisper", seat=seat, text=text)

    host.ask("dismiss", member=players[6].member)
    host.ask("mute", member=players[5].member)
    assert [why(text="x" * 1001), why(text=" "), why(0), why(6), why(-1), why(by=players[5])] == [
        "too-long",
        "empty-post",
        "seat-not-offered",
        "seat-not-offered",
        "no-such-seat",
        "muted",
    ]
    for _ in range(30):
        host.ask("whisper", seat=1, text="x" * 1000)
    assert why() == "too-many-whispers"
    host.close_until("night 1")
    assert why() == "cannot-whisper"
    host.close_until("day 2")
    host.ask("whisper", seat=1, text="Again")


def test_a_replay_shows_a_whisper_to_those_who_could_read_it(server):
    host, players = table(server)
    host.ask("whisper", seat=2, text="Psst")
    host.ask("dismiss", member=players[1].member)

    def chat(viewer):
        steps = server.call(f"/replays/{host.code}/views/{viewer}")["steps"]
        return [(remark["text"], remark["to"]) for step in steps for remark in step["chat"]]

    assert [chat(viewer) for viewer in (2, "all", 3, "public")] == [[("Psst", 2)]] * 2 + [[]] * 2
