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

from tests.support.hosting import SEED, ServerProcess, database_at
from tests.support.nginx import Nginx
from tests.support.postgres import Postgres


class Node(ServerProcess):
    """With `source`, it runs the `src` of another release."""

    def __init__(self, database, core=None, source=None, seed=SEED):
        environment = source and os.environ | {"PYTHONPATH": str(source)}
        # All the players come from one address.
        super().__init__(database, "--limit", "all=off", seed=seed, environment=environment)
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
    def __init__(self, database, nodes, postgres, entrances):
        self.database, self.nodes, self.postgres = database, nodes, postgres
        self.entrances = entrances
        """Where players connect: the proxy, or any of the nodes."""


@contextmanager
def running(cluster, pinned=False, *, nodes=None, proxy=False, **options):
    """One node on SQLite, or two on PostgreSQL. If `pinned`, each has one core.

    With `proxy` they stand behind the manual's nginx. `options` are a `Node`'s.
    """
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    cores = sorted(os.sched_getaffinity(0))
    with ExitStack() as stack:
        postgres = stack.enter_context(Postgres(durable=True)) if cluster else None
        place = postgres.new_database() if cluster else stack.enter_context(_folder())
        started = [
            stack.enter_context(Node(place, cores[n % len(cores)] if pinned else None, **options))
            for n in range(nodes or (2 if cluster else 1))
        ]
        entrances = [stack.enter_context(Nginx(started, tls=False))] if proxy else started
        yield Rig(database_at(place), started, postgres, entrances)


def _folder():
    # Not /tmp, which many systems keep in memory, where a commit costs nothing.
    return tempfile.TemporaryDirectory(prefix="duskmoot-", dir="/var/tmp")


def report(figures, as_json):
    plain = "".join(f"{name.replace('_', ' ')}: {value}\n" for name, value in figures.items())
    print(json.dumps(figures) if as_json else plain, flush=True)
