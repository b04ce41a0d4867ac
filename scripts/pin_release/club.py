"""The players of the pinned site, and the things that they made which are looked at again."""

from dataclasses import dataclass, field

from .recorder import Recorder, Visitor

# The increment is far above the slack that a clock's reading is given, so losing it would show.
LONG_CLOCK = {"initial": 10_800, "increment": 180}


@dataclass
class Club:
    recorder: Recorder
    ayaan: Visitor
    bile: Visitor
    regular: Visitor
    bot: Visitor
    guest: Visitor
    waiter: Visitor
    ayaans_recovery_code: str
    # The last `seq` that the players of the open timed game saw before the site stopped.
    timed_seq: int = 0
    # Ids of games, and players who are not at hand all the time, by what is special about them.
    games: dict[str, str] = field(default_factory=dict)
    others: dict[str, Visitor] = field(default_factory=dict)

    @property
    def nobody(self) -> Visitor:
        return self.recorder.visitor()
