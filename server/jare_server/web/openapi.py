"""The API's description, and the page that shows it."""

from collections.abc import Sequence

from fastapi import FastAPI

from .routing import Api


def describe(app: FastAPI, apis: Sequence[Api]) -> None:
    """Adds the routes that serve the description of `apis`."""
