"""The asyncio client, against a real server."""

import asyncio

import pytest

from duskmoot import DuskmootError, RefusedError, StaleCommandError
from duskmoot.agents import client
from duskmoot.agents.client import requests
from duskmoot.protocol.bodies import Page
from tests.support.agents import hurried, relay
from tests.support.hosting import Server
from tests.support.tables import CAST, DAY_START, ballots


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("agents")) as running:
        yield running


def enter(person, address=None, **options):
    link = f"{address or person.site.url}/g/{person.code}#token={person.token}"
    return client.join_async(link, **options)


def test_one_loop_plays_every_seat_of_a_game(server):
    async def play(room):
        async with room:
            async for _ in room.follow():
                for prompt in room.prompts:
                    if prompt.awaited and not prompt.answered:
                        try:
                            await room.act(prompt, *(f.choices[0] for f in prompt.fields))
                        except RefusedError:
                            break
            return await room.describe(room.snapshot.log[-1])

    async def main():
        host = await client.open_room_async(server.url, "Host", "mafia/nightless")
        guests = await asyncio.gather(*(client.join_async(host.link, name) for name in "ABCD"))
        await host.ask(requests.Start())
        return await asyncio.gather(*map(play, [host, *guests]))

    with hurried(server):
        endings = asyncio.run(main())
    assert len(set(endings)) == 1
    assert endings[0].startswith("The game is over.")


def test_tasks_share_a_room_and_each_gets_its_own_answer(server):
    host, _ = server.seat(CAST, options=DAY_START)

    async def main():
        async with await enter(host) as room:
            vote = next(prompt for prompt in room.prompts if prompt.ability == "vote")
            asked = room.act(vote, 0), room.say("Hello."), room.act(vote, 2)
            refused, *done = await asyncio.gather(*asked, return_exceptions=True)
            assert (refused.reason, done, ballots(host)) == (
                "seat-not-offered",
                [None] * 2,
                {0: [2]},
            )
            assert await room.describe(refused.text) == "You cannot choose Host for that."
            assert [post.text for post in (await room.get("posts", Page)).posts] == ["Hello."]
            host.close_until("day 2")
            with pytest.raises(StaleCommandError):
                await room.withdraw(vote)

    asyncio.run(main())


def test_a_request_counts_once_if_its_answer_is_lost_or_its_id_is_used_again(server):
    host, losses = server.open_room(), [b'"type":"done"'] * 2

    async def main(address):
        async with await enter(host, address) as room:
            await room.ask(requests.Say("Once."), "mine")
            await room.ask(requests.Say("Once."), "mine")
            await room.ask(requests.WriteNotes("ж" * 20_000))
            assert room.snapshot.me.notes == "ж" * 20_000

    with relay(server, losses) as address:
        asyncio.run(main(address))
    assert (losses, host.posts) == ([], ["Once."])


def test_following_outlasts_a_restart_and_ends_when_the_room_is_closed_or_deleted(tmp_path):
    async def main(server, host):
        room, other, hasty = await enter(host), await enter(host), await enter(host, patience=0.1)
        ticks = room.follow(timeout=0.01)
        assert await anext(ticks) is await anext(ticks)
        await asyncio.to_thread(server.stop)
        with pytest.raises(client.UnreachableError):
            await hasty.say("Too soon.")
        await asyncio.to_thread(server.start)
        host.say("Back.")
        changes = room.follow()
        assert [post.text for post in (await anext(changes)).posts] == ["Back."]
        waiting = asyncio.ensure_future(anext(changes))
        await asyncio.sleep(0)
        await room.close()
        with pytest.raises(DuskmootError, match="closed"):
            await waiting
        await other.delete()
        with pytest.raises(RefusedError, match="no such room"):
            await anext(hasty.follow())

    with Server(tmp_path) as server:
        asyncio.run(main(server, server.open_room()))
