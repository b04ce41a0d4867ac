"""Which addresses the site may send a push to. A visitor supplies them, so most are refused."""

import re

# Far less than a URL may be, so that no parser can find another host in it than this one does.
_ADDRESS = re.compile(r"https://(?P<host>[a-z0-9]+([.-]+[a-z0-9]+)*(:[0-9]{1,5})?)/[!-\[\]-~]*")


class PushServices:
    """A list of hosts with commas. `*.` stands for any subdomain, and `none` is the empty list.

    A host with no port allows only HTTPS's own.
    """

    def __init__(self, listed: str) -> None:
        hosts = {host.strip().lower().removesuffix(":443") for host in listed.split(",")}
        self._hosts = hosts - {"", "none"}
        self._domains = tuple(host[1:] for host in sorted(self._hosts) if host.startswith("*."))

    def __bool__(self) -> bool:
        return bool(self._hosts)

    def allow(self, endpoint: str) -> bool:
        host = host_of(endpoint)
        return host in self._hosts or host.endswith(self._domains)

    def service_of(self, endpoint: str) -> str:
        """The host, or the `*.` entry that covers it, since those hosts fail together."""
        host = host_of(endpoint)
        return next((f"*{domain}" for domain in self._domains if host.endswith(domain)), host)


def host_of(endpoint: str) -> str:
    """With its port, if it has one. It is empty for anything but a plain HTTPS address."""
    found = _ADDRESS.fullmatch(endpoint)
    return found["host"].removesuffix(":443") if found else ""
