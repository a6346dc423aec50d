"""Compressing a large answer in slices, between which the event loop serves others."""

import asyncio

from litestar.config.compression import CompressionConfig
from litestar.middleware.compression import CompressionMiddleware
from litestar.types import Message, Scope, Send

SLICE_BYTES = 256 << 10


class _Sliced(CompressionMiddleware):
    def create_compression_send_wrapper(
        self, send: Send, compression_encoding: str, scope: Scope
    ) -> Send:
        compress = super().create_compression_send_wrapper(send, compression_encoding, scope)

        async def send_in_slices(message: Message) -> None:
            if message["type"] == "http.response.body":
                body = message["body"]
                *earlier, last = range(0, len(body) or 1, SLICE_BYTES)
                for start in earlier:
                    piece = body[start : start + SLICE_BYTES]
                    await compress({"type": message["type"], "body": piece, "more_body": True})
                    await asyncio.sleep(0)
                message["body"] = body[last:]
            await compress(message)

        return send_in_slices


COMPRESSION = CompressionConfig(
    "gzip",
    minimum_size=1024,
    gzip_compress_level=6,
    exclude_opt_key="precompressed",
    middleware_class=_Sliced,
)
