"""How long other rooms wait while somebody sends large setups, or a large replay goes in and out.

A quiet room is read, written in and joined all the while, on a real server process.
"""

import argparse
import statistics
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import count

from msgspec.structs import replace
from rig import report, running

from duskmoot.records import write_record
from duskmoot.records.record import Remark
from duskmoot.rulesets import SETUPS
from tests.support.records import recorded

SMALL = SETUPS.built_in("mafia/quick").export()
HEAD = "name: Large {}\nruleset: mafia\nmin_players: 5\nmax_players: 9\ndefault: citizen\n"
SHOT = "      - {{name: shot{}, inputs: [{{seats: not ally}}], effects: [{{do: attack}}]}}\n"
ROLE = "    Gun {}:\n      side: mafia\n      about: {}\n      abilities:\n{}"


def upload_setup(node, number):
    """About 400 kB, and nearly as many roles and values as a file may have."""
    shots = "".join(map(SHOT.format, range(3)))
    roles = "".join(ROLE.format(n, "You shoot. " * 165, shots) for n in range(190))
    text = HEAD.format(number) + "roles: {5: [mafia]}\ndefine:\n  roles:\n" + roles
    node.open_room({"type": "uploaded", "text": text})


def move_replay(node, file):
    name = node.http.post(f"{node.url}/api/v1/replays", content=file).json()["id"]
    node.http.get(f"{node.url}/api/v1/replays/{name}/file").raise_for_status()


def measure(host, jobs):
    probes = {
        "read": host.get,
        "post": lambda: host.say("**Hello**"),
        "join_and_leave": lambda: host.invite("Guest").ask("leave"),
    }
    waits, began = {name: [] for name in probes}, time.perf_counter()
    with ThreadPoolExecutor(len(jobs)) as pool:
        work = [pool.submit(*job) for job in jobs]
        while not all(each.done() for each in work):
            for name, probe in probes.items():
                asked = time.perf_counter()
                probe()
                waits[name].append((time.perf_counter() - asked) * 1000)
            time.sleep(0.1)
        for each in work:
            each.result()
    figures = {"seconds": round(time.perf_counter() - began, 1)}
    for name, times in waits.items():
        figures[f"{name}_median_ms"] = round(statistics.median(times))
        figures[f"{name}_longest_ms"] = round(max(times))
    return figures


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--uploads", type=int, default=7)
    parser.add_argument("--megabytes", type=int, default=30, help="of the replay's posts")
    parser.add_argument("--json", action="store_true")
    arguments = parser.parse_args()
    chat = (Remark(0, "public", "Ann", f"{n} said so. " * 1500) for n in count(1000))
    posts = tuple(next(chat) for _ in range(arguments.megabytes * 47))
    file = write_record(replace(recorded(players=6), chat=posts))
    with running(cluster=False) as rig:
        (node,) = rig.nodes
        node.http.timeout = None
        host = node.open_room({"type": "uploaded", "text": SMALL}, settings={"forum": True})
        host.say("Welcome.")
        setups = [(upload_setup, node, n) for n in range(arguments.uploads)]
        loads = {"none": [(time.sleep, 2)], "setups": setups, "replay": [(move_replay, node, file)]}
        for load, jobs in loads.items():
            report({"load": load} | measure(host, jobs), arguments.json)


if __name__ == "__main__":
    main()
