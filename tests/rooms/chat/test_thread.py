import icalendar
import pytest

from duskmoot.rooms.chat import markup
from duskmoot.rulesets import RULESETS
from tests.support.hosting import instant, refusal
from tests.support.tables import CAST, DAY_START, NIGHT_START, reach, seconds_left, use

FORUM = {"forum": True, "title": "Spring [b]game[/b]"}


def numbers(page):
    return [post["number"] for post in page["posts"]], page["earlier"], page["later"]


def test_who_may_speak_follows_the_rules(server):
    host, players = server.seat(CAST, options=NIGHT_START)
    spectator = host.invite("Eve", "spectator")
    players[1].say("the seventh", "mafia")
    players[1].act("kill", 6)
    server.advance(seconds_left(host))
    for person, channel in ((players[6], "public"), (spectator, "public"), (players[1], "mafia")):
        assert refusal(person.say, "boo", channel) == "cannot-speak"
    players[2].say("good morning")
    assert players[1].posts == ["the seventh", "good morning"]
    assert players[6].posts == spectator.posts == host.passer_by().posts == ["good morning"]
    host.ask("dismiss", member=players[1].member)
    spectator.say("well played")
    assert host.passer_by().posts == ["the seventh", "good morning", "well played"]


@pytest.mark.parametrize("backlog", [False, True])
def test_a_newcomer_to_a_channel_reads_its_past_only_if_the_rules_say_so(server, backlog):
    lodge = RULESETS["mafia"].definitions.plain()["groups"]["lodge"] | {"backlog": backlog}
    cast = "citizen mafia freemason" + " citizen" * 4
    host, players = server.seat(cast, options=NIGHT_START, extra={"groups": {"lodge": lodge}})
    players[2].say("alone so far", "lodge")
    with players[4].connect() as tab:
        use(players[2], 4)
        reach(server, host, "night 1")
        players[2].say("welcome", "lodge")
        tab.sync()
    readable = ["alone so far", "welcome"] if backlog else ["welcome"]
    assert [post["text"] for post in tab.projection["posts"]] == players[4].posts == readable
    assert players[4].get()["unread"]["lodge"]["count"] == len(readable)
    assert len(players[4].get("/posts", channel="lodge", search="alone")["posts"]) == backlog


def test_a_thread_is_paged_searched_and_filtered(server):
    host = server.open_room(settings=FORUM)
    ann = host.invite("Ann")
    for number in range(1, 61):
        (ann if number % 10 == 0 else host).say(f"Post {number}" + " ÉCLAIR 100%" * (number == 7))
    assert [post["number"] for post in host.get()["posts"]] == list(range(11, 61))
    assert numbers(host.get("/posts", limit=2)) == ([59, 60], True, False)
    assert numbers(host.get("/posts", before=3, limit=5)) == ([1, 2], False, True)
    assert numbers(host.get("/posts", after=57, limit=2)) == ([58, 59], True, True)
    assert numbers(host.get("/posts", around=30, limit=4)) == ([28, 29, 30, 31], True, True)
    assert numbers(host.get("/posts", author=ann.member, before=50, limit=2))[0] == [30, 40]
    for search in ("éclair post", "%"):
        assert numbers(host.get("/posts", search=search)) == ([7], False, False)
    assert host.get("/posts", search="_")["posts"] == []
    assert refusal(host.get, "/posts", around=61) == "no-such-post"
    assert refusal(host.get, "/posts", limit=0) == "malformed"


def test_unread_marks_follow_a_member_and_never_go_back(server):
    host = server.open_room()
    ann = host.invite("Ann")
    for text in "abc":
        host.say(text)
    ann.say("mine")
    first, second, third, _ = (post["id"] for post in ann.get()["posts"])
    assert ann.get()["unread"] == {"public": {"count": 3, "first": first}}
    ann.ask("mark-read", post=second)
    ann.ask("mark-read", post=first)
    assert ann.get()["unread"] == {"public": {"count": 1, "first": third}}


def test_the_vote_count_is_known_as_of_any_post(server):
    host, players = server.seat(CAST, options=DAY_START)
    host.say("one")
    players[2].act("vote", 6)
    players[3].act("vote", 4)
    host.say("two")
    host.ask("dismiss", member=players[6].member)
    host.say("three")
    reach(server, host, "day 2")
    counts = [host.get("/votes", post=number)["polls"][0]["votes"] for number in (1, 2, 3)]
    assert counts == [{}, {"2": [6], "3": [4]}, {"3": [4]}]


def test_chat_stays_text_and_an_overlong_post_is_refused(server):
    host = server.open_room()
    host.say("<b>*hi*</b>\x00\r\nسلام")
    assert [(p["text"], p["html"]) for p in host.get()["posts"]] == [("<b>*hi*</b>\nسلام", None)]
    assert refusal(host.say, "x" * 2001) == "too-long"
    assert refusal(host.say, " \u200b\n") == "empty-post"
    host.ask("configure", settings=FORUM)
    host.say("*x*" + "x" * 2000)
    assert host.get()["posts"][1]["html"].startswith("<p><em>x</em>")
    assert refusal(host.say, "x" * 20_001) == "too-long"


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("<script>x</script>", "<p>&lt;script&gt;x&lt;/script&gt;</p>"),
        ("[a](javascript:x)", "<p>[a](javascript:x)</p>"),
        ("[a](/g/ELSE)", "<p>[a](/g/ELSE)</p>"),
        ("> as #12 says", '<blockquote><p>as <a href="#post-12">#12</a> says</p></blockquote>'),
        ("#۱۲", '<p><a href="#post-12">#۱۲</a></p>'),
        ("`#12`", "<p><code>#12</code></p>"),
        ("# Case", "<p><strong>Case</strong></p>"),
        (
            '![x](https://a.test/"i)',
            '<p>!<a href="https://a.test/%22i" rel="nofollow noopener noreferrer" '
            'target="_blank">x</a></p>',
        ),
    ],
)
def test_markdown_is_safe(text, html):
    assert markup.html(text).replace("\n", "") == html


def test_a_mention_is_a_whole_name(server):
    host = server.open_room()
    mary, mary_ann = host.invite("Mary"), host.invite("Mary Ann")
    for text in ("@mary ann?", "@Mary, look", "@Maryland"):
        host.say(text)
    assert [p["mentions"] for p in host.get()["posts"]] == [[mary_ann.member], [mary.member], []]


def test_counts_announcements_and_rules_are_copied_with_names_kept_as_text(server):
    day = {"type": "ends", "time": "21:00", "weekdays": [4]}
    settings = {**FORUM, "pace": {"day": day, "zone": "Europe/Berlin"}}
    host, players = server.seat(CAST, options=NIGHT_START, settings=settings)
    players[2].ask("rename", name="[i]*Bo*")
    players[1].act("kill", 6)
    server.advance(seconds_left(host))
    for voter, target in ((0, 1), (2, 1), (3, 2)):
        players[voter].act("vote", target)
    assert host.get("/forum-texts/votes")["text"] == (
        "[b]Vote count, Day 1[/b]\n[list]\n[*]P2 (2): Host and ［i］*Bo*\n[*]［i］*Bo* (1): P4\n"
        "[*]Not voting (3): P2, P5, and P6\n[/list]\n"
    )
    assert (
        r"- P2 (2): Host and \[i\]\*Bo\*"
        in host.get("/forum-texts/votes", format="markdown")["text"]
    )
    announcement = players[1].get("/forum-texts/announcement")["text"]
    assert "P7 is out" in announcement
    assert "Deadline: Friday" in announcement
    assert "21:00 Central European" in announcement
    assert announcement == host.passer_by().get("/forum-texts/announcement")["text"]
    rules = host.get("/forum-texts/rules")["text"]
    assert rules.startswith("[b]Spring ［b］game［/b］[/b]")
    for line in ("Days end at 21:00 (Europe/Berlin) on Friday.", "[*]Doctor (", "Host is a host"):
        assert line in rules


def test_the_calendar_has_the_deadline_and_those_that_follow_it(own_server):
    own_server.now = instant(2027, 3, 22, 12)
    pace = {
        "day": {"type": "ends", "time": "21:00", "weekdays": [4]},
        "night": {"type": "ends", "time": "21:00", "weekdays": [6]},
        "zone": "Europe/Berlin",
    }
    settings = {"title": "A; b, c", "pace": pace}
    host, _ = own_server.seat(CAST, options=DAY_START, settings=settings)
    events = icalendar.Calendar.from_ical(host.get("/calendar.ics")).walk("VEVENT")
    assert [(str(e["summary"]), f"{e['dtstart'].dt:%d %b %H:%M %Z}") for e in events[:3]] == [
        ("A; b, c: Day 1 ends", "26 Mar 20:00 UTC"),
        ("A; b, c: Night 1 ends", "28 Mar 19:00 UTC"),
        ("A; b, c: Day 2 ends", "02 Apr 19:00 UTC"),
    ]
    host.ask("pause")
    events = icalendar.Calendar.from_ical(host.get("/calendar.ics")).walk("VEVENT")
    assert [str(event["summary"]) for event in events] == ["A; b, c: the room was opened"]


def test_a_statement_is_public_and_needs_the_right_to_speak(server):
    host, players = server.seat(CAST, options=DAY_START)
    players[3].ask("declare", statement="claim", role="detective")
    host.ask("mute", member=players[3].member)
    assert refusal(players[3].ask, "declare", statement="accuse", target=1) == "muted"
    assert host.passer_by().facts.count("declared") == 1
