import pytest
from argon2 import PasswordHasher

from jare_server.services.accounts import hashing


@pytest.fixture
def real_hashing():
    """Ask for this to hash passwords at the cost that a site pays."""


@pytest.fixture(autouse=True)
def cheap_hashing(request, monkeypatch):
    """Argon2 is slow on purpose, and only a few tests are about that."""
    if "real_hashing" not in request.fixturenames:
        cheap = PasswordHasher(time_cost=1, memory_cost=8, parallelism=1)
        monkeypatch.setattr(hashing, "_ARGON2", cheap)
