"""The cookie that keeps a browser signed in."""

from fastapi import Request, Response

from jare_server.web.callers import COOKIE

from .sessions import SESSION_MS


def set_cookie(request: Request, response: Response, token: str | None) -> None:
    """Signs a browser in, or with None, out."""
    response.set_cookie(
        COOKIE,
        token or "",
        max_age=SESSION_MS // 1000 if token else 0,
        httponly=True,
        samesite="lax",
        secure=request.url.scheme == "https",
    )
