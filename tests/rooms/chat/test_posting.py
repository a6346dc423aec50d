"""What becomes of the text that people write into a thread."""

import pytest

from duskmoot.engine.base.text import Text
from duskmoot.rooms.chat import markup
from duskmoot.rooms.model import player_names
from duskmoot.wording import Speaker, common_catalogue
from tests.support.hosting import refusal
from tests.support.tables import CAST, DAY_START, NIGHT_START

FORUM = {"forum": True}


@pytest.mark.parametrize(
    "text",
    [
        "[a]: http://a.example/" + "x" * 9000 + "\n\n" + "[a] " * 2700,
        '[a]: http://a.example/ "' + "x" * 9000 + '"\n\n' + "[a] " * 2700,
        ">>>>>>>>>\n\n" * 1800,
        "#1 " * 6000,
        '"' * 20_000,
        "a\n" * 10_000,
        "<http://a.example/" + "\U0001f600" * 9000 + ">",
    ],
    ids=["address", "title", "quotes", "numbers", "entities", "lines", "encoded"],
)
def test_a_posts_html_is_a_small_multiple_of_it(text):
    assert len(markup.html(text)) <= 5 * len(text) + 2000


def test_a_post_that_would_swell_is_shown_whole_as_text(server):
    host = server.open_room(settings=FORUM)
    host.say("[a]: http://a.example/<b>" + "x" * 9000 + "\n\n" + "[a] " * 2700)
    (post,) = host.get()["posts"]
    assert post["html"].startswith("<p>[a]: http://a.example/&lt;b&gt;xxx")
    assert post["html"].count("[a]") == 2701


def test_a_designers_sentence_is_a_small_multiple_of_its_parts():
    speaker = Speaker(common_catalogue, wording={"died": "{role}" * 300, "role-a": "x" * 2000})
    assert speaker.say(Text("died", {"role": Text("role-a")})) == "x" * 6000 + "{role}" * 297


def test_texts_nested_in_a_forged_record_do_not_double_for_ever():
    text = Text("role-a")
    for _ in range(40):
        text = Text("died", {"role": text})
    assert len(Speaker(common_catalogue, wording={"died": "{role}{role}"}).say(text)) == 200_000


def test_what_is_kept_for_searching_is_a_small_multiple_of_a_post():
    assert max(len(player_names.folded(chr(code))) for code in range(0x2000, 0x10000)) <= 6


@pytest.mark.parametrize(
    ("text", "links"),
    [
        ("See https://a.example/x_y_z#12.", ["https://a.example/x_y_z#12"]),
        ("(http://a.example/b) and #3", ["http://a.example/b", "#post-3"]),
        ("[the rules][r]\n\n[r]: https://a.example/r", ["https://a.example/r"]),
        ("`https://a.example` ftp://a.example me@a.example mafia.ru", []),
    ],
)
def test_a_pasted_address_is_a_link(text, links):
    assert [piece.partition('"')[0] for piece in markup.html(text).split('href="')[1:]] == links


@pytest.mark.parametrize(
    "text",
    ["![a cat](https://a.example/cat.png)", "/in", "/in as a replacement", "/confirm", "/r/mafia"],
)
def test_forum_talk_is_no_command(server, text):
    for host in (server.open_room(settings=FORUM), server.seat(CAST, options=DAY_START)[0]):
        host.say(text)
        assert host.posts == [text]


def test_what_may_be_a_mistimed_move_is_posted_only_after_a_backslash(server):
    host, _ = server.seat(CAST, options=DAY_START)
    for slip in ("/in p4", "/in 3", "/murder P4"):
        assert refusal(host.say, slip) == "unknown-command"
    host.say("\\/murder P4")
    assert host.posts == ["/murder P4"]


def test_a_command_that_works_says_so_and_repeats_no_secret(server):
    host, players = server.seat(CAST, options=NIGHT_START)
    assert players[1].say("/kill 7")["remarks"] == [{"type": "text", "key": "typed-done"}]
    host.close_until("day 1")
    (echo,) = host.say("!vote p4")["remarks"]
    assert (echo["key"], echo["args"]["targets"]) == ("voted", [{"type": "seat", "seat": 3}])


@pytest.mark.parametrize("search", ['"is scum"', "“IS scum”", "«is scum» bo", '"is scum'])
def test_a_search_in_quotation_marks_finds_the_phrase(server, search):
    host = server.open_room(settings=FORUM)
    for text in ("Bo is scum.", "Scum is what Bo is."):
        host.say(text)
    assert [post["number"] for post in host.get("/posts", search=search)["posts"]] == [1]


def test_relayed_talk_is_marked_and_is_never_a_command(server):
    host = server.open_room()
    host.ask("say", text="！start", via="IRC")
    host.say("Typed here.")
    seen = [(post["text"], post["via"]) for post in host.passer_by().get()["posts"]]
    assert seen == [("！start", "IRC"), ("Typed here.", None)]
