import json

from playwright.sync_api import expect

from tests.browser.clumsy.hand import SMALL_PHONE
from tests.browser.screen import words


def test_a_person_makes_statements_by_tapping_and_reads_those_of_the_bots(device, server):
    host = server.open_room("mafia/quick")
    host.ask("set-options", options={"first_phase": "day"})
    host.ask("add-bots", count=8)
    screen, sent = device(), []

    def note(frame):
        sent.extend(filter(None, [json.loads(frame).get("request")]))

    screen.page.on("websocket", lambda socket: socket.on("framesent", note))
    screen.enter(host)
    screen.choose("Level of the bots", "Expert bots")
    screen.press("Add a bot")
    assert len(host.get()["room"]["members"]) == 10
    bots = [member for member in host.get()["room"]["members"] if member["bot"]]
    assert [request["bot"] for request in sent if request["type"] == "add-bots"] == ["expert"]
    screen.choose("Level of the bots", "Average bots")
    assert {"type": "set-bots", "bot": "reasoning"} in sent
    host.ask("start")
    other = bots[0]["name"]
    screen.tab("Chat")

    screen.press("Ask", other, "Whom do you suspect?")
    screen.sees(f"Host: “{other}, whom do you suspect?”")
    server.advance(4)
    screen.sees(f"{other}: “")
    screen.press("Claim", "Detective")
    screen.sees("Host: “My role is Detective.”")
    screen.press("Report", other)
    screen.audit()
    screen.press("Against us")
    screen.sees(f"Host: “I have a result: {other} is against us.”")
    screen.press("Report", other)
    screen.unfold("Something else about last night")
    screen.press("They went nowhere")
    screen.sees(f"Host: “I followed {other} last night, who went nowhere.”")
    screen.press("Defend", other)
    screen.sees(f"Host: “I trust {other}.”")
    screen.audit()


def test_on_a_small_phone_the_newest_statement_is_in_sight_and_leads_to_the_chat(device, server):
    host, players = server.seat("werewolf werewolf seer" + " villager" * 6, "hollow")
    host.close_until("day 1")
    screen = device(SMALL_PHONE).enter(players[4])
    for accuser in (1, 2, 3):
        players[accuser].ask("declare", statement="accuse", target=0)
    said = screen.page.get_by_role("button", name="Last said:")
    expect(said).to_contain_text(words("P4: “I suspect Host.”"))
    expect(said).to_be_in_viewport(ratio=1)
    screen.click(said)
    screen.sees("P2: “I suspect Host.”")
