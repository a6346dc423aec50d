from tests.support.servers import _running_server, own_server, server

__all__ = ["_running_server", "own_server", "server"]
