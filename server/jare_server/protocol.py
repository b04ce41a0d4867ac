"""Every type that crosses the wire, gathered from each feature's `messages.py`.

The client's types are generated from these, and tests hold the manual to them.
"""

import inspect

from msgspec import Struct

from .errors import Problem
from .features import import_each
from .games.game import Offer
from .web.messages import Message, Request

MODULES = import_each("messages")
STRUCTS: list[type[Struct]] = [Problem, Offer]
STRUCTS += [
    struct
    for module in MODULES
    for struct in vars(module).values()
    if inspect.isclass(struct)
    and issubclass(struct, Struct)
    and struct.__module__ == module.__name__
    and struct not in (Message, Request)
]

_ON_SOCKET = [struct for struct in STRUCTS if struct.__struct_config__.tag]
CLIENT_MESSAGES = [struct for struct in _ON_SOCKET if issubclass(struct, Request)]
SERVER_MESSAGES = [struct for struct in _ON_SOCKET if not issubclass(struct, Request)]
