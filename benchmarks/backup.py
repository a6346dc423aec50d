"""What a backup and a restore cost, and how long they keep a live server's players waiting.

python -m benchmarks.backup [--games N] [--postgresql]
"""

import argparse
import os
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, closing
from pathlib import Path
from statistics import median

from duskmoot.store import tables
from duskmoot.store.backups import restore
from tests.support.hosting import ServerProcess, database_at
from tests.support.postgres import Postgres

SAMPLE = max(Path(__file__).parents[1].glob("tests/releases/*/games.db"))


def multiply(file: Path, games: int) -> None:
    """Fill a database with copies of a release's finished games."""
    restore(SAMPLE, f"sqlite:///{file}")
    with closing(sqlite3.connect(file)) as database, database:
        codes = [
            code for (code,) in database.execute("SELECT code FROM rooms WHERE stage = 'over'")
        ]
        for table in tables.OF_A_ROOM:
            columns = ", ".join("?" if c.name == "code" else f'"{c.name}"' for c in table.columns)
            copy = f"INSERT INTO {table.name} SELECT {columns} FROM {table.name} WHERE code = ?"
            database.executemany(copy, ((f"{n:06}", codes[n % len(codes)]) for n in range(games)))
            database.execute(f"DELETE FROM {table.name} WHERE code NOT GLOB '0*'")


def measure(label: str, player, *command: object) -> None:
    """Run a command while a player makes a durable request every 50 ms."""
    child = subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL)
    began, waits = time.monotonic(), []
    while not (ended := os.wait4(child.pid, os.WNOHANG))[0]:
        asked = time.monotonic()
        player.ask("write-notes", text=str(asked))
        waits.append(time.monotonic() - asked)
        time.sleep(0.05)
    _, child.returncode, usage = ended
    assert child.returncode == 0
    cpu, mib = usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024
    print(
        f"{label:8} {time.monotonic() - began:6.1f} s, {cpu:5.1f} s of CPU, {mib:4.0f} MiB; "
        f"a request took {1000 * median(waits):.0f} ms, and at most {1000 * max(waits):.0f} ms"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--postgresql", action="store_true")
    arguments = parser.parse_args()
    duskmoot = Path(sys.executable).with_name("duskmoot")
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        url = database_at(folder)
        if arguments.postgresql:
            url = stack.enter_context(Postgres(durable=True)).new_database()
        multiply(old := folder / "old.db", arguments.games)
        print(f"{arguments.games:,} games in {old.stat().st_size / 1e6:.0f} MB")
        player = stack.enter_context(ServerProcess(url, "--limit", "all=off")).open_room()
        measure("nothing", player, "sleep", 5)
        measure("restore", player, duskmoot, "restore", old, "--database", url)
        measure("backup", player, duskmoot, "backup", folder / "new.db", "--database", url)


if __name__ == "__main__":
    main()
