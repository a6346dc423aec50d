"""Everything that crosses the wire. `python -m duskmoot.server.protocol` prints its JSON Schema.

Routes are under `/api/v1`. `*` marks those that read `Authorization: Bearer TOKEN`; a GET without
it gets what a spectator would. A refusal is a 4xx or 5xx status with a `Refusal` as its body.
Times are milliseconds since 1970 on the server's clock, and seats count from 0.

    GET  /server                                ServerInfo
    GET  /schema/openapi.json                   the HTTP routes, described in OpenAPI
    GET  /catalogues/{language}?ruleset=        Catalogues
    GET  /setups                                list of SetupSummary
    GET  /setups/{ruleset}/{name}?players=      Scenario
    POST /rooms                                 NewRoom -> Credentials
    GET  /rooms/{code}                        * Snapshot
    POST /rooms/{code}/members                  Join -> Credentials
    POST /rooms/{code}/claims                   Claim -> Credentials
    POST /rooms/{code}/requests               * Envelope -> Done
    WS   /rooms/{code}/socket                   ClientFrame -> ServerFrame
    GET  /rooms/{code}/scenario                 Scenario, as customized or as dealt
    GET  /rooms/{code}/setup.yaml               the lobby as a setup file
    GET  /rooms/{code}/qr.svg?origin=           the link to the room
    GET  /rooms/{code}/calendar.ics             its deadlines
    GET  /rooms/{code}/posts                  * Page; ?channel= &before= &after= &around=
                                                &author= &search= &limit=
    GET  /rooms/{code}/votes?post=              VoteCount, now or as of a public post
    GET  /rooms/{code}/copy/{what}              Copy of `votes`, `announcement` or `rules`;
                                                ?format=bbcode|markdown &language= &post=
    GET  /rooms/{code}/rewinds                * list of RewindPoint, for hosts
    GET  /rooms/{code}/seats/{seat}           * View of that seat, for an overseer

`replays` lists the routes of explanations and finished games, and `studio` those that check and
simulate setups.

A room's page is `/g/CODE`. Secrets travel in the fragment, which browsers never send:
`/g/CODE#token=TOKEN` is a personal link and `/g/CODE#claim=INVITATION` one that works once.
"""

PREFIX = "/api/v1"
