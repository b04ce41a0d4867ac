"""The limits and timings of exports, and of clearing old data away."""

from dataclasses import dataclass

from jare_server.runtime.limiter import Rate


@dataclass(slots=True)
class PersonalDataLimits:
    exports: Rate = Rate("exports", burst=5, per_second=1 / 600)

    # A guest's finished games pass to an account this many in a transaction.
    adoption_batch: int = 50

    clearing_batch: int = 100

    # Between batches, so that moves never queue behind more than one.
    clearing_rest_s: float = 0.2
