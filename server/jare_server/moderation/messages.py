"""Reports, on the wire."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from jare_server.web.messages import Id

ReportReason = Literal["abuse", "cheating", "stalling", "name", "other"]


class NewReport(Struct):
    player: Id
    reason: ReportReason
    game: Id | None = None
    text: Annotated[str, Meta(max_length=1000)] = ""
