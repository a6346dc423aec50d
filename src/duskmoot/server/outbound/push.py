"""Web Push: a message encrypted for one browser (RFC 8291), signed by this server (RFC 8292)."""

from base64 import urlsafe_b64decode, urlsafe_b64encode

import http_ece
import httpx
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid02

from duskmoot.engine.errors import MalformedCommandError
from duskmoot.engine.variants import encode
from duskmoot.server.config import Config
from duskmoot.server.outbound.courier import check_address
from duskmoot.server.protocol.bodies import Notification
from duskmoot.server.protocol.requests import Subscribe
from duskmoot.store.store import Store

KEPT_SECONDS = 24 * 3600
_AUTH_BYTES = 16


def check(subscription: Subscribe, config: Config) -> None:
    check_address(subscription.endpoint, config)
    try:
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), _raw(subscription.keys.p256dh))
        sound = len(_raw(subscription.keys.auth)) == _AUTH_BYTES
    except ValueError:
        sound = False
    if not sound:
        raise MalformedCommandError("bad-subscription")


class PushSigner:
    """Browsers tie a subscription to the server's key, so the key lives in the database."""

    def __init__(self, store: Store, config: Config) -> None:
        fresh = ec.generate_private_key(ec.SECP256R1()).private_numbers().private_value
        stored = int.from_bytes(store.key("web-push", fresh.to_bytes(32)))
        key = ec.derive_private_key(stored, ec.SECP256R1())
        self._vapid = Vapid02(key, conf={"no-strict": True})
        self._contact = config.origin or "mailto:duskmoot@localhost"
        point = key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.public_key = urlsafe_b64encode(point).rstrip(b"=").decode()

    def seal(self, to: Subscribe, message: Notification) -> tuple[bytes, dict[str, str]]:
        """The body and the headers of the request to the browser's push service."""
        body = http_ece.encrypt(
            encode(message),
            private_key=ec.generate_private_key(ec.SECP256R1()),
            dh=_raw(to.keys.p256dh),
            auth_secret=_raw(to.keys.auth),
            version="aes128gcm",
        )
        url = httpx.URL(to.endpoint)
        claims = {"aud": f"{url.scheme}://{url.netloc.decode()}", "sub": self._contact}
        headers = {"Content-Encoding": "aes128gcm", "TTL": str(KEPT_SECONDS)}
        return body, headers | self._vapid.sign(claims)


def _raw(text: str) -> bytes:
    return urlsafe_b64decode(text + "=" * (-len(text) % 4))
