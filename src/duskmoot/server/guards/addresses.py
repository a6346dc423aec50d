"""Who counts as one client."""

from collections.abc import Iterable
from functools import lru_cache
from ipaddress import IPv4Address, IPv6Network, ip_address, ip_network

from litestar.types import Scope

from duskmoot.engine.base.errors import DuskmootError

_UNKNOWN = "unknown"


def client_of(scope: Scope) -> str:
    """Behind a trusted proxy, uvicorn has already put the forwarded address in the scope."""
    peer = scope["client"]
    return _client(peer[0][:64]) if peer else _UNKNOWN


@lru_cache(maxsize=4096)
def _client(host: str) -> str:
    try:
        address = ip_address(host)
    except ValueError:
        return _UNKNOWN
    if isinstance(address, IPv4Address):
        return str(address)
    # One subscriber is given a whole /64, and may use any address in it.
    return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))


def proxy_networks(proxies: Iterable[str]) -> list[str]:
    """Each also as a listener on `::` sees it, where IPv4 peers have IPv6 addresses."""
    networks = []
    for proxy in proxies:
        try:
            network = ip_network(proxy)
        except ValueError:
            raise DuskmootError(
                f"a trusted proxy must be like 127.0.0.1 or 10.0.0.0/8, not {proxy!r}"
            ) from None
        networks.append(str(network))
        if network.version == 4:
            networks.append(f"::ffff:{network.network_address}/{96 + network.prefixlen}")
    return networks
