"""`jare bot`."""


def bot() -> None:
    """Put an engine online as a bot."""
