"""Routes of the lobby."""

from jare_server.services.lobby import Lobby

from .routing import Api


def routes(lobby: Lobby) -> list[Api]:
    return []
