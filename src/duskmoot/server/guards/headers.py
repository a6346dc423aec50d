"""What every response tells the browser to forbid."""

import re
from functools import lru_cache

_HOST = re.compile(rb"[A-Za-z0-9.-]{1,253}(:[0-9]{1,5})?")
_POLICY = (
    b"default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    b"manifest-src 'self'; worker-src 'self'; base-uri 'none'; form-action 'none'; "
    b"frame-ancestors 'none'; connect-src 'self'"
)


def protective_headers(host: bytes) -> tuple[tuple[bytes, bytes], ...]:
    return _headers(host if _HOST.fullmatch(host) else None)


@lru_cache(maxsize=64)
def _headers(host: bytes | None) -> tuple[tuple[bytes, bytes], ...]:
    # Older Safari does not count the page's own sockets as 'self'.
    sockets = b" ws://%s wss://%s" % (host, host) if host else b""
    return (
        (b"content-security-policy", _POLICY + sockets),
        (b"referrer-policy", b"no-referrer"),
        (b"x-content-type-options", b"nosniff"),
        (b"cache-control", b"no-store"),
    )
