"""The `duskmoot` command, run in this process."""

import json
from contextlib import redirect_stderr, redirect_stdout
from io import BytesIO, TextIOWrapper
from subprocess import CompletedProcess
from unittest.mock import patch

import pytest

from duskmoot.cli import main


def run(*arguments, status=0):
    """The command must end with this status, and never with an exception."""
    streams = [TextIOWrapper(BytesIO(), "utf-8", write_through=True) for _ in range(2)]
    with (
        patch("sys.argv", ["duskmoot", *map(str, arguments)]),
        redirect_stdout(streams[0]),
        redirect_stderr(streams[1]),
        pytest.raises(SystemExit) as end,
    ):
        main()
    printed = [stream.buffer.getvalue().decode() for stream in streams]
    assert end.value.code == status, printed[1]
    return CompletedProcess(arguments, status, *printed)


def run_json(*arguments, status=0):
    return json.loads(run(*arguments, "--json", status=status).stdout)
