import asyncio
import os

import pytest

from duskmoot.server.monitoring.logs import Formatter
from duskmoot.server.monitoring.redaction import Redactor
from duskmoot.server.studio.worker import Worker, WorkerError
from duskmoot.setups import Setup


def test_a_worker_logs_where_it_failed_and_none_of_what_it_was_given(capfd, caplog):
    async def work():
        worker = Worker(niceness=0)
        try:
            await worker.call(60, print, "the seer")
            await worker.call(60, os.write, 2, b"the seer")
            for failing in (int, Setup.export):
                with pytest.raises(WorkerError):
                    await worker.call(60, failing, "the seer")
        finally:
            await worker.stop()

    asyncio.run(work())
    log = "\n".join(map(Formatter(Redactor(b"key", ()), as_json=True).format, caplog.records))
    assert "ValueError" in log
    assert "in Setup.export" in log
    assert "seer" not in log + "".join(capfd.readouterr())
