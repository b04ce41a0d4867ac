"""The limits and timings of a club's settings and invitations."""

from dataclasses import dataclass


@dataclass(slots=True)
class ClubLimits:
    # How often a node reads the settings, and how long its first pages wait for them.
    refresh_s: float = 2.0
    patience_s: float = 1.0
    max_open_invitations: int = 200
    invitations_listed: int = 300
