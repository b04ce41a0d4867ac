"""The limits and timings of connections and requests of every kind."""

from dataclasses import dataclass

from jare_server.runtime.limiter import Rate


@dataclass(slots=True)
class WebLimits:
    requests: Rate = Rate("requests from this address", burst=10_000, per_second=300)
    max_waiting_requests: int = 20_000
    # A visitor's calls of the API beyond this many at once wait until the node has time to spare.
    prompt_calls: int = 3

    max_sockets: int = 50_000
    sockets_per_address: int = 5_000
    sockets_per_player: int = 32

    max_unanswered: int = 1_000
    messages: Rate = Rate("messages", burst=200, per_second=50)
    # A socket that goes on sending after being told to slow down is closed.
    overruns: Rate = Rate("refused messages", burst=500, per_second=5)

    ping_interval_s: float = 10
    ping_timeout_s: float = 20
    # The web client counts on this: it pings if the silence lasts 0.3 s longer.
    repeat_after_s: float = 2

    header_timeout_s: float = 20
    # How long the rest of a request is read and thrown away, once it has been answered.
    linger_s: float = 60
