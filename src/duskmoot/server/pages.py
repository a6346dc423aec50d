"""What lies outside the API: the built client, the health check and the setup files' schema."""

import asyncio
import mimetypes
from hashlib import sha256
from pathlib import Path
from typing import Any

from litestar import Response, get
from litestar.exceptions import NotFoundException

from duskmoot.server.routes.context import Http, service_of
from duskmoot.setups import json_schema

STATIC = Path(__file__).with_name("static")
_FOR_EVER = "public, max-age=31536000, immutable"
_NOT_BUILT = "This copy of Duskmoot was installed without its web client. Run `make install`."
# Some systems' own tables have these wrong, and browsers then refuse the file.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".webmanifest": "application/manifest+json"}


@get("/healthz", include_in_schema=False)
async def health(request: Http) -> str:
    await service_of(request).manager.store.load("")
    return "ok"


@get("/setup.schema.json", include_in_schema=False, sync_to_thread=True)
def setup_schema() -> dict[str, Any]:
    return json_schema()


@get(["/", "/{path:path}"], include_in_schema=False, precompressed=True)
async def client(request: Http) -> Response[bytes]:
    """A file of the client, or else its page, which finds its way by the address."""
    path = str(request.path_params.get("path", ""))
    file = _file(path)
    if file is None and (path.startswith(("/api/", "/assets/")) or Path(path).suffix):
        raise NotFoundException
    file = file or _file("index.html")
    if file is None:
        return Response(_NOT_BUILT.encode(), media_type="text/plain", status_code=503)
    media_type = _TYPES.get(file.suffix) or mimetypes.guess_type(file)[0]
    hashed = file.parent.name == "assets"
    headers = {"Cache-Control": _FOR_EVER if hashed else "no-cache", "Vary": "Accept-Encoding"}
    packed = file.with_name(f"{file.name}.gz")
    if "gzip" in request.headers.get("accept-encoding", "") and packed.is_file():
        file, headers = packed, headers | {"Content-Encoding": "gzip"}
    content = await asyncio.to_thread(file.read_bytes)
    headers["ETag"] = f'"{sha256(content).hexdigest()[:16]}"'
    if headers["ETag"] in request.headers.get("if-none-match", ""):
        return Response(b"", status_code=304, headers=headers)
    return Response(content, media_type=media_type or "application/octet-stream", headers=headers)


def _file(path: str) -> Path | None:
    try:
        file = (STATIC / path.lstrip("/")).resolve()
        return file if file.is_relative_to(STATIC.resolve()) and file.is_file() else None
    except (OSError, ValueError):
        return None


ROUTES = [health, setup_schema, client]
