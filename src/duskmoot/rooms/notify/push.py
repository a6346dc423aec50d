"""Web Push: a message encrypted for one browser (RFC 8291), signed by this server (RFC 8292)."""

import re
from base64 import urlsafe_b64decode, urlsafe_b64encode
from time import time

import http_ece
import httpx
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid02

from duskmoot.engine.base.errors import MalformedCommandError
from duskmoot.engine.base.tagged import encode
from duskmoot.protocol.bodies import Notification
from duskmoot.protocol.requests import Subscribe
from duskmoot.rooms.model.config import Config
from duskmoot.rooms.notify.sender import check_address
from duskmoot.store.store import Store

KEPT_SECONDS = 24 * 3600
TOKEN_SECONDS = 12 * 3600
"""Apple refuses a token that lasts over a day, and asks for no more than one an hour."""
NO_CONTACT = "mailto:duskmoot@example.com"
"""Nobody's address. Apple refuses a contact at `localhost`."""
_PUBLIC_SITE = re.compile(r"https://.+\.(?!(local|localhost|lan|internal)\b)[a-z]{2,}(:\d+)?")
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
        site = config.origin if _PUBLIC_SITE.fullmatch(config.origin or "") else None
        self._contact = config.push_contact or site or NO_CONTACT
        self._tokens: dict[str, tuple[float, dict[str, str]]] = {}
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
        headers = {"Content-Encoding": "aes128gcm", "TTL": str(KEPT_SECONDS)}
        return body, headers | self._authorization(f"{url.scheme}://{url.netloc.decode()}")

    def _authorization(self, service: str) -> dict[str, str]:
        # The service goes by the real time, whatever clock the games are played on.
        now = time()
        self._tokens = {
            audience: token
            for audience, token in self._tokens.items()
            if 0 <= now - token[0] < TOKEN_SECONDS / 2
        }
        if service not in self._tokens:
            claims = {"aud": service, "sub": self._contact, "exp": int(now) + TOKEN_SECONDS}
            self._tokens[service] = now, self._vapid.sign(claims)
        return self._tokens[service][1]


def _raw(text: str) -> bytes:
    return urlsafe_b64decode(text + "=" * (-len(text) % 4))
