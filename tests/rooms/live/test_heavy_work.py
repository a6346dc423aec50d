"""Heavy work must not make other rooms wait. Here it is held up, so nothing is timed."""

import asyncio
import gzip
import threading
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest
from litestar import get
from litestar.testing import create_test_client

from duskmoot.rooms.lobby import planning
from duskmoot.rooms.model import workload
from duskmoot.server.compression import COMPRESSION, SLICE_BYTES
from tests.support.hosting import PATIENCE, wait_until

SMALL = {"type": "uploaded", "text": planning.built_in("mafia/quick").export()}
LARGE = {"type": "uploaded", "text": SMALL["text"] + "# a remark\n" * 6000}


@pytest.fixture
def gate():
    gate = threading.Event()
    yield gate
    gate.set()


def test_other_rooms_go_on_while_large_setups_are_read_one_at_a_time(server, gate, monkeypatch):
    forum, own = server.open_room(settings={"forum": True}), server.open_room(SMALL)
    reading, settled = [], planning.settled

    def held_up(choice):
        if len(getattr(choice, "text", "")) > len(SMALL["text"]):
            reading.append(choice)
            gate.wait(2 * PATIENCE)
        return settled(choice)

    monkeypatch.setattr(planning, "settled", held_up)
    with ThreadPoolExecutor(7) as pool:
        uploads = [pool.submit(server.open_room, LARGE) for _ in range(7)]
        wait_until(lambda: reading)
        forum.say("**Hello**")
        assert forum.posts == ["**Hello**"]
        own.invite("Ann")
        assert own.get("/scenario")["ruleset"] == "mafia"
        server.open_room(SMALL)
        assert len(reading) == 1
        gate.set()
        assert len({upload.result().code for upload in uploads}) == 7


def test_owners_whose_work_was_slow_share_one_thread_until_it_is_quick_again(monkeypatch):
    async def threads():
        jobs = (workload.offload(owner, threading.current_thread) for owner in ("Ann", "Bo"))
        return len(set(await asyncio.gather(*jobs)))

    with monkeypatch.context() as patch:
        patch.setattr(workload, "SLOW_SECONDS", -1)
        assert asyncio.run(threads()) == 2
    assert [asyncio.run(threads()) for _ in range(2)] == [1, 2]


@pytest.mark.parametrize("size", [SLICE_BYTES, 2 * SLICE_BYTES, 2 * SLICE_BYTES + 1])
def test_an_answer_that_is_compressed_in_slices_arrives_whole(size):
    content = Random(size).randbytes(size)

    @get("/", media_type="application/octet-stream")
    async def answer() -> bytes:
        return content

    with (
        create_test_client(answer, compression_config=COMPRESSION, logging_config=None) as client,
        client.stream("GET", "/") as response,
    ):
        assert gzip.decompress(b"".join(response.iter_raw())) == content
