"""The limits and timings of profiles."""

from dataclasses import dataclass


@dataclass(slots=True)
class ProfileLimits:
    # A profile that had to read this many games stores their tally, for the next reader.
    retally_games: int = 50
