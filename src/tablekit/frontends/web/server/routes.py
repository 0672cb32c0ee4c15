"""The app's routes, and the few that only a server has."""

from functools import partial
from urllib.parse import quote

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, RedirectResponse, Response
from starlette.routing import Route
from starlette.types import ASGIApp

from tablekit.frontends.web.app import FAULT, ROUTES, App
from tablekit.frontends.web.lobby import Lobby
from tablekit.frontends.web.messages import Refused
from tablekit.frontends.web.server.carrying import answer, events, refuse
from tablekit.frontends.web.server.guards import Guard
from tablekit.frontends.web.server.lan import Invitation, qr_image
from tablekit.frontends.web.server.passes import Passes


def build_app(lobby: Lobby, home: str, invitation: Invitation | None) -> ASGIApp:
    """The whole site. `/` leads to `home`."""
    failures = dict.fromkeys((HTTPException, Refused, Exception), _failure)
    app = Starlette(routes=site_routes(lobby, home, invitation), exception_handlers=failures)
    return Guard(app, invitation.token if invitation else None, _passes(invitation))


def site_routes(lobby: Lobby, home: str, invitation: Invitation | None) -> list[Route]:
    app = App(lobby)
    # With the token, the address can be bookmarked or sent on.
    first_page = home + (f"?token={invitation.token}" if invitation else "")
    return [
        Route("/", lambda _: RedirectResponse(first_page)),
        Route("/tables/{id}/events", partial(events, app)),
        Route("/tables/{id}/links", partial(_links, lobby, invitation)),
        *(
            Route(route.path, partial(answer, app, route.limit), methods=[route.method])
            for route in ROUTES
        ),
    ]


def _passes(invitation: Invitation | None) -> Passes:
    """Without a token only this computer is let in, and it may do anything anyway."""
    return Passes(invitation.token if invitation else "")


def _links(lobby: Lobby, invitation: Invitation | None, request: Request) -> Response:
    """The ways to join a table: as one of the group, and in each of its roles."""
    if request.scope["role"]:
        raise Refused(403, "This link cannot invite others.")
    key = request.path_params["id"]
    with lobby.using(key) as live:
        roles = live.roles()
    site = f"{invitation.host}:{invitation.port}" if invitation else request.headers["host"]
    queries = {"Play": f"?token={invitation.token}" if invitation else ""} | {
        label: f"?pass={quote(_passes(invitation).issue(key, role), safe='')}"
        for role, label in roles.items()
    }
    links = {label: f"http://{site}/tables/{key}{query}" for label, query in queries.items()}
    return JSONResponse(
        [
            {"label": label, "link": link, "qr": qr_image(link) if invitation else None}
            for label, link in links.items()
        ]
    )


async def _failure(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        error = Refused(error.status_code, error.detail)
    elif not isinstance(error, Refused):
        error = Refused(500, FAULT)
    return refuse(request, error)
