"""What every response tells the browser to forbid."""

import re

_HOST = re.compile(rb"[A-Za-z0-9.-]{1,253}(:[0-9]{1,5})?")
_POLICY = (
    b"default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    b"manifest-src 'self'; worker-src 'self'; base-uri 'none'; form-action 'none'; "
    b"frame-ancestors 'none'; connect-src 'self'"
)
_NO_PAGES = ("/api/", "/assets/", "/icons/")
"""Nothing here loads anything. The whole policy on each file would add 10 kB to a first visit."""


def protective_headers(path: str, host: bytes) -> tuple[tuple[bytes, bytes], ...]:
    policy = b"default-src 'none'" if path.startswith(_NO_PAGES) else _POLICY + _sockets(host)
    return (
        (b"content-security-policy", policy),
        (b"referrer-policy", b"no-referrer"),
        (b"x-content-type-options", b"nosniff"),
        (b"cache-control", b"no-store"),
    )


def _sockets(host: bytes) -> bytes:
    """Older Safari does not count the page's own sockets as 'self'."""
    return b" ws://%s wss://%s" % (host, host) if _HOST.fullmatch(host) else b""
