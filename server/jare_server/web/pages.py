"""The client's files, and its one page at every address that the client routes."""

import asyncio
import mimetypes
from collections.abc import Awaitable, Callable
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.types import Receive, Scope, Send

from jare_server.errors import Refused

# The first segment of each of the client's routes, with its title unless that is a game's. Any
# other address gets the page with a 404.
SECTIONS = {
    "": "Shax and Morris online",
    "account": "Account",
    "analysis": "Analysis board",
    "archive": "Archive",
    "explorer": "Opening explorer",
    "game": "",
    "games": "My games",
    "import": "Import games",
    "inbox": "Inbox",
    "leaderboard": "Leaderboard",
    "learn": "Learn to play",
    "moderation": "Moderation",
    "offline": "Offline game",
    "player": "Player",
    "puzzles": "Puzzles",
    "replay": "",
    "rules": "Rules",
    "signin": "Sign in",
    "tournament": "Tournament",
    "tournaments": "Tournaments",
}
_MANIFEST = "manifest.webmanifest"
_ENCODINGS = (("br", ".br"), ("gzip", ".gz"))
_TYPES = {".webmanifest": "application/manifest+json", ".js": "text/javascript"}


class Pages:
    """`head` gives the title and link-preview tags for a page, as safe HTML.

    `manifest` is given the installed app's manifest as it was built, and gives the one to serve.
    """

    def __init__(
        self,
        folder: Path,
        head: Callable[[Request], Awaitable[str]],
        manifest: Callable[[bytes], Awaitable[bytes]],
    ) -> None:
        self._folder = folder
        self._head = head
        self._manifest = manifest

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket":
            await send({"type": "websocket.close"})
        else:
            response = await self._answer(Request(scope))
            await response(scope, receive, send)

    async def _answer(self, request: Request) -> Response:
        path: str = request.scope["path"].lstrip("/")
        section = path.partition("/")[0]
        if section == "api" or request.method != "GET":
            raise HTTPException(404)
        if path == _MANIFEST and (built := await asyncio.to_thread(self._file, path, "")):
            manifest = await self._manifest(bytes(built.body))
            return Response(manifest, 200, {"Cache-Control": "no-cache"}, built.media_type)
        if section not in SECTIONS and path != "index.html":
            accepted = request.headers.get("accept-encoding", "")
            name = "docs/index.html" if path == "docs" else path
            if file := await asyncio.to_thread(self._file, name, accepted):
                return file
            if "." in path:
                raise HTTPException(404)
        try:
            page = await asyncio.to_thread((self._folder / "index.html").read_text, "utf-8")
        except FileNotFoundError:
            raise Refused("unavailable", "The client is not built: run `make install`.") from None
        return HTMLResponse(
            page.replace("<!--head-->", await self._head(request), 1),
            200 if section in SECTIONS or path == "index.html" else 404,
            {"Cache-Control": "no-cache"},
        )

    def _file(self, path: str, accepted: str) -> Response | None:
        folder = self._folder.resolve()
        try:
            file = (folder / path).resolve()
            if not file.is_relative_to(folder):
                return None
            # A file in assets/ has its content's hash in its name, so it never changes.
            hashed = path.startswith("assets/")
            headers = {
                "Cache-Control": "public, max-age=31536000, immutable" if hashed else "no-cache",
                "Vary": "Accept-Encoding",
            }
            kind = _TYPES.get(file.suffix) or mimetypes.guess_type(file.name)[0]
            for encoding, suffix in _ENCODINGS:
                if encoding in accepted and (packed := Path(f"{file}{suffix}")).is_file():
                    file, headers["Content-Encoding"] = packed, encoding
                    break
            return Response(file.read_bytes(), headers=headers, media_type=kind)
        except OSError:
            return None
