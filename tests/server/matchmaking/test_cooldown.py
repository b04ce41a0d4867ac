from jare_server.matchmaking.cooldown import cooldown_ms, decline_wait_ms


def test_the_wait_after_quitting_doubles_to_a_limit_and_is_forgotten():
    waits = [cooldown_ms([0] * quits, 0) // 60_000 for quits in range(9)]
    assert waits == [0, 0, 0, 1, 2, 4, 8, 15, 15]
    assert cooldown_ms([0, 0, 0], 45_000) == 15_000
    assert cooldown_ms([0, 0, 3_600_000], 3_600_000) == 0


def test_the_wait_after_a_decline_doubles_up_to_an_hour():
    minutes = [decline_wait_ms([0] * count, now=0) // 60_000 for count in range(9)]
    assert minutes == [0, 1, 2, 4, 8, 16, 32, 60, 60]
    assert decline_wait_ms([0], now=60_000) == 0
