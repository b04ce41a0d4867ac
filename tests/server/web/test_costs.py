"""The manual states the largest input and the cost of every route and socket message."""

import re
from pathlib import Path

from jare_server.protocol import CLIENT_MESSAGES

COSTS = Path(__file__).parents[3] / "docs" / "costs.md"


def listed_under(heading):
    """The names in the first column of that section's rows, where the other two are filled in."""
    section = COSTS.read_text().partition(f"\n## {heading}\n")[2].partition("\n## ")[0]
    firsts = re.findall(r"^\| (`[^|]+) \| [^|]+ \| [^|]+ \|$", section, re.MULTILINE)
    return set(re.findall(r"`([^`]+)`", " ".join(firsts)))


def check_listed(heading, offered):
    listed = listed_under(heading)
    rows = "\n".join(f"| `{name}` | LARGEST INPUT | COST |" for name in sorted(offered - listed))
    assert not rows, (
        f'Add these rows to the table under "## {heading}" in docs/costs.md, and fill them in with'
        f" the words that it defines. Its last section says what to do about large work.\n{rows}"
    )
    gone = sorted(listed - offered)
    assert not gone, f'Remove these from under "## {heading}" in docs/costs.md: {gone}'


async def test_every_route_has_its_cost_in_the_manual(site, clients):
    paths = (await clients.anonymous(site.url).get("/openapi.json"))["paths"]
    routes = {f"{method.upper()} {path}" for path, methods in paths.items() for method in methods}
    check_listed("Routes", routes | {"GET /openapi.json"})


def test_every_socket_message_has_its_cost_in_the_manual():
    check_listed("Socket messages", {kind.__struct_config__.tag for kind in CLIENT_MESSAGES})
