import socket

import pytest
from typer.testing import CliRunner

from duskmoot.cli import build_app
from duskmoot.engine.errors import DuskmootError


@pytest.fixture
def taken_port():
    with socket.create_server(("127.0.0.1", 0)) as holder:
        yield str(holder.getsockname()[1])


def test_what_keeps_it_from_serving_is_an_error_with_a_reason(taken_port, tmp_path):
    for flags, reason in [
        (["--port", taken_port], f"cannot listen on port {taken_port}"),
        (["--port", "0", "--database", f"sqlite:///{tmp_path}/no/games.db"], "cannot open"),
        (["--origin", "games.test"], "--origin must be like"),
    ]:
        with pytest.raises(DuskmootError, match=reason):
            CliRunner().invoke(build_app(), ["serve", *flags], catch_exceptions=False)
