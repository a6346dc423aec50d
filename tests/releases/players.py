"""People at a hosted game: what they do, and what they must still find after an upgrade."""


def answer(person):
    """Give the first choices on offer to whatever awaits them. Says whether they did anything."""
    view = person.view
    for prompt in view["prompts"]:
        if prompt["awaited"] and not prompt["answered"]:
            choices = []
            for field in prompt["fields"]:
                free = [choice for choice in field["choices"] if choice not in choices]
                choices += free[: max(1, field["fewest"])]
            person.ask(
                "act", step=view["step"]["number"], ability=prompt["ability"], choices=choices
            )
            return True
    return False


def play_until(done, server, host, people):
    """The people answer, and each step runs to its deadline."""
    for _ in range(2000):
        picture = host.get()
        if done(picture["view"]):
            return
        assert not picture["countdown"]["fault"]
        if not any(map(answer, people)):
            server.advance((picture["countdown"]["ends_at"] - server.now) / 1000)
    raise AssertionError("the game goes on for ever")


def over(view):
    return view["result"] is not None


def seen_by(person):
    """Only what no later release may change, which leaves it free to word things otherwise."""
    picture = person.get()
    view, countdown = picture["view"], picture["countdown"]
    seen = {
        "stage": picture["room"]["stage"],
        "members": [member["name"] for member in picture["room"]["members"]],
        "notes": picture["me"]["notes"],
        "posts": [
            _fields(post, "id", "channel", "name", "at", "text") for post in picture["posts"]
        ],
        "log": [_fields(line, "fact", "phase", "at", "private") for line in picture["log"]],
    }
    return seen | (_table(view, countdown) if view else {})


def _table(view, countdown):
    return {
        "phase": view["phase"],
        "deadline": countdown and countdown["ends_at"],
        "seats": [[seat["alive"], (seat["identity"] or {}).get("role")] for seat in view["seats"]],
        "prompts": [_fields(prompt, "ability", "answered", "chosen") for prompt in view["prompts"]],
        "winners": view["result"] and view["result"]["winners"],
    }


def replay_of(server, name):
    about, replay = (server.call(f"/replays/{name}{part}") for part in ("", "/views/all"))
    return {
        "names": about["names"],
        "winners": about["winners"],
        "hash_matches": about["check"]["hash_matches"],
        "lines": [line["fact"] for step in replay["steps"] for line in step["lines"]],
        "chat": [remark["text"] for step in replay["steps"] for remark in step["chat"]],
    }


def rewind(host, phase):
    point = next(point for point in host.get("/rewind-points") if point["phase"] == phase)
    host.ask("rewind", phase=phase, learned=point["learned"])


def _fields(holder, *names):
    return [holder[name] for name in names]
