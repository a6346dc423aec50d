"""The protocol sheet of a judged game."""

from litestar import Response, get
from litestar.params import FromPath, FromQuery

from duskmoot.protocol.sheets import ProtocolSheet
from duskmoot.server.routes.context import Http, service_of
from duskmoot.server.routes.library import spoken


@get("/rooms/{code:str}/sheet", refuses=(409,))
async def get_sheet(request: Http, code: FromPath[str]) -> ProtocolSheet:
    """A judged game's fouls, nominations and votes.

    Once it is over, also its roles, shots and points.
    """
    return await service_of(request).room(code).sheet()


@get("/rooms/{code:str}/sheet.csv", media_type="text/csv", refuses=(409,))
async def export_sheet(
    request: Http, code: FromPath[str], language: FromQuery[str] = "en"
) -> Response[bytes]:
    """A judged game's sheet, with a row for each seat."""
    room = service_of(request).room(code)
    file = await room.sheet_csv(spoken(language))
    attachment = {"Content-Disposition": f'attachment; filename="duskmoot-{room.code}.csv"'}
    return Response(file, headers=attachment)


ROUTES = [get_sheet, export_sheet]
