"""Real server processes on a durable database, for the benchmarks that need them."""

import json
import os
import resource
import sys
import tempfile
from contextlib import ExitStack, contextmanager
from pathlib import Path

sys.path.append(str(Path(__file__).parents[1]))
os.environ.setdefault("DUSKMOOT_LOG_LEVEL", "error")

from tests.support.hosting import ServerProcess, database_at
from tests.support.postgres import Postgres


class Node(ServerProcess):
    def __init__(self, database, core=None):
        # All the players come from one address.
        super().__init__(database, "--limit", "all=off")
        self._core = core

    def start(self):
        """The process inherits its core, and keeps all its threads on it."""
        cores = os.sched_getaffinity(0)
        os.sched_setaffinity(0, cores if self._core is None else {self._core})
        try:
            return super().start()
        finally:
            os.sched_setaffinity(0, cores)

    __enter__ = start

    def resident_kib(self):
        pages = int(Path(f"/proc/{self.process.pid}/statm").read_text().split()[1])
        return pages * resource.getpagesize() / 1024

    def cpu_seconds(self):
        fields = Path(f"/proc/{self.process.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


class Rig:
    def __init__(self, database, nodes, postgres):
        self.database, self.nodes, self.postgres = database, nodes, postgres


@contextmanager
def running(cluster, pinned=False):
    """One node on SQLite, or two on PostgreSQL. If `pinned`, each has one core."""
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    cores = sorted(os.sched_getaffinity(0))
    with ExitStack() as stack:
        postgres = stack.enter_context(Postgres(durable=True)) if cluster else None
        place = postgres.new_database() if cluster else stack.enter_context(_folder())
        nodes = [
            stack.enter_context(Node(place, cores[n % len(cores)] if pinned else None))
            for n in range(2 if cluster else 1)
        ]
        yield Rig(database_at(place), nodes, postgres)


def _folder():
    # Not /tmp, which many systems keep in memory, where a commit costs nothing.
    return tempfile.TemporaryDirectory(prefix="duskmoot-", dir="/var/tmp")


def report(figures, as_json):
    plain = "".join(f"{name.replace('_', ' ')}: {value}\n" for name, value in figures.items())
    print(json.dumps(figures) if as_json else plain, flush=True)
