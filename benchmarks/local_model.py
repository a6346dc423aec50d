"""A whole arena game against a real `llama-server`, which this starts on loopback and stops.

    python benchmarks/local_model.py MODEL.gguf [--server llama-server] [--threads 1] [--out FOLDER]

With a tiny model this proves the plumbing and not the play: that a real server takes the schemas,
that the answers become moves and posts, and that the game can be replayed.
"""

import argparse
import json
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import httpx

from duskmoot.records import check_deal, load_record

STARTING_SECONDS = 120


def wait_for(url: str, server: subprocess.Popen[bytes]) -> None:
    limit = time.monotonic() + STARTING_SECONDS
    while server.poll() is None and time.monotonic() < limit:
        with suppress(httpx.TransportError):
            if httpx.get(f"{url}/health", trust_env=False).is_success:
                return
        time.sleep(0.5)
    sys.exit("llama-server did not start")


def play(url: str, out: Path, setup: str, players: int) -> None:
    small = {"model": "local", "url": f"{url}/v1", "timeout": 300, "max_tokens": 600}
    agents = {"small": small | {"parameters": {"seed": 1}}, "house": {"bot": "reasoning"}}
    file = out / "arena.json"
    arena = {"setup": setup, "players": players, "games": 1, "seed": 1, "rounds": 1}
    file.write_text(json.dumps(arena | {"agents": agents}))
    command = [Path(sys.executable).with_name("duskmoot"), "arena", file, "--out", out, "--json"]
    model = json.loads(subprocess.check_output(command))["agents"]["small"]
    record = load_record(out / "games/0001.json")
    for key in ("seats", "answers", "faults", "fallbacks", "tokens_in", "tokens_out", "seconds"):
        print(f"{key}: {model[key]}")
    print(f"posts: {len(record.chat)}, last phase: {record.phases[-1]}")
    if not (check_deal(record).passed and model["answers"] > model["invalid"]):
        sys.exit("the replay is unsound, or the model gave no valid answer")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", type=Path)
    parser.add_argument("--server", default="llama-server")
    parser.add_argument("--threads", default="1")
    parser.add_argument("--setup", default="mafia/quick")
    parser.add_argument("--players", type=int, default=5)
    parser.add_argument("--out", type=Path, help="keep the game, its prompts and its answers")
    arguments = parser.parse_args()
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = [arguments.server, "--model", arguments.model, "--threads", arguments.threads]
    command += ["--host", "127.0.0.1", "--port", str(port), "--ctx-size", "8192", "--parallel", "1"]
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with tempfile.TemporaryDirectory() as scratch, subprocess.Popen(command, **quiet) as server:
        try:
            out, url = arguments.out or Path(scratch), f"http://127.0.0.1:{port}"
            out.mkdir(parents=True, exist_ok=True)
            wait_for(url, server)
            play(url, out, arguments.setup, arguments.players)
        finally:
            server.terminate()


if __name__ == "__main__":
    main()
