"""A conversation with an empty site that uses every route and socket message, and is refused.

Each release keeps its own transcript, so this script may grow with the product. It steers clear
of whatever is left to chance, such as who gets which side.
"""

from . import talk_accounts, talk_games, talk_lobby, talk_study
from .club import Club
from .recorder import Recorder


async def converse(recorder: Recorder) -> Club:
    club = await talk_accounts.sign_up(recorder)
    # The countdown to a claim runs while the rest goes on.
    deserted = await talk_games.desert(club)
    await talk_games.friendly_game(club)
    await talk_games.endings(club)
    await talk_lobby.seeks(club)
    await talk_lobby.challenges(club)
    await talk_accounts.credentials(club)
    await talk_accounts.conduct(club)
    await talk_games.against_the_computer(club)
    await talk_study.imports(club)
    await talk_study.analysis(club)
    await talk_games.claim(club, deserted)
    await talk_games.outage(club)
    await talk_study.operating(club)
    return club
