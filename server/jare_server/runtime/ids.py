"""Ids for games, players and the rest."""

import secrets
import string

_ALPHABET = string.ascii_letters + string.digits


def new_id() -> str:
    """71 random bits. An invitation's id is its only secret, so ids cannot be guessed."""
    return "".join(secrets.choice(_ALPHABET) for _ in range(12))
