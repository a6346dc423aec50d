from tests.support.hosting import Person, Server, refusal

BO = {"name": "Bo", "secret": "0123456789abcdef01234567"}


def test_a_join_whose_answer_was_lost_gives_the_same_seat_to_its_sender_alone(tmp_path):
    with Server(tmp_path) as server:
        host = server.open_room()
        first = host.post("/members", BO)
        assert host.post("/members", BO) == first
        assert Person(server, **first).get()["me"]["member"] == first["member"]
        assert [member["name"] for member in host.get()["room"]["members"]] == ["Host", "Bo"]
        taken = refusal(host.invite, "Bo")
        assert refusal(host.post, "/members", BO | {"secret": "x" * 24}) == taken

        host.claim(Person(server, **first).ask("move-seat")["invitation"])
        assert refusal(host.post, "/members", BO) == taken
