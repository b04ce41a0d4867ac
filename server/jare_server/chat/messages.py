"""Chat, on the wire."""

from datetime import datetime
from typing import Annotated, Literal

from msgspec import Meta, Struct

from jare_server.web.messages import Id, Message, Request

Phrase = Literal["hello", "good_luck", "well_played", "oops", "thanks", "good_game"]


class ChatLine(Struct):
    """`phrase` is set for a quick phrase, so that each player can read it in their language."""

    id: str
    player: str
    text: str
    phrase: Phrase | None
    sent_at: datetime


class ChatLog(Struct):
    lines: list[ChatLine]


class Say(Request, tag="say"):
    """Either `text` or `phrase`."""

    game: Id
    text: Annotated[str, Meta(max_length=280)] = ""
    phrase: Phrase | None = None


class Said(Message, tag="said"):
    """To the two players only."""

    game: str
    line: ChatLine
