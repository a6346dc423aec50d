def test_a_person_makes_statements_by_tapping_and_reads_those_of_the_bots(device, server):
    host = server.open_room("mafia/quick")
    host.ask("add-bots", count=9)
    host.ask("set-options", options={"first_phase": "day"})
    host.ask("start")
    other = next(member["name"] for member in host.get()["room"]["members"] if member["bot"])
    screen = device().enter(host)
    screen.tab("Chat")
    # Bots speak at a person's pace.
    for _ in range(6):
        server.advance(10)
    screen.sees("“I suspect")

    screen.press("Claim", "Detective")
    screen.sees("Host: “My role is Detective.”")
    screen.press("Report", other)
    screen.audit()
    screen.press("Against us")
    screen.sees(f"Host: “I have a result: {other} is against us.”")
    screen.press("Defend", other)
    screen.sees(f"Host: “I trust {other}.”")
    screen.audit()
