"""What is played during a chaos run. To add a workload, write a module here and list its class."""

from .live_games import LiveGames
from .packing import Packing
from .slow_games import SlowGames
from .tournaments import Tournaments
from .workload import Workload

WORKLOADS: dict[str, type[Workload]] = {
    "live-games": LiveGames,
    "slow-games": SlowGames,
    "tournaments": Tournaments,
    "packing": Packing,
}
