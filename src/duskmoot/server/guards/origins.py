"""Keeps other sites' pages from using their visitors' browsers against this server."""

from collections.abc import Mapping

_DEFAULT_PORTS = {"http": ":80", "https": ":443"}


def is_foreign(headers: Mapping[bytes, bytes], scheme: str, public: str | None) -> bool:
    """Whether a page of another site sent the request. Programs send no `Origin`."""
    if b"origin" not in headers or headers.get(b"sec-fetch-site") == b"same-origin":
        return False
    origin = _plain(headers[b"origin"].decode("latin-1"))
    if origin == "null":
        # Older browsers hide even the server's own origin under `no-referrer`. No other site can
        # send JSON without first asking leave, which this server never gives.
        return headers.get(b"content-type") != b"application/json"
    host = headers.get(b"host", b"").decode("latin-1")
    # A proxy that is not trusted may have taken TLS off without the server knowing.
    schemes = ["https"] if scheme in ("https", "wss") else ["http", "https"]
    own = [f"{each}://{host}" for each in schemes] + ([public] if public else [])
    return origin not in map(_plain, own)


def _plain(origin: str) -> str:
    origin = origin.lower()
    return origin.removesuffix(_DEFAULT_PORTS.get(origin.partition(":")[0], ""))
