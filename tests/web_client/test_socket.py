"""The client's socket against a made-up network, in made-up time."""

from tests.web_client.running import each_in_client

# A handshake takes four round trips. From `fault_ms` on, the first connection's node is silent,
# as is the node behind the next `hanging` ones; or else the whole link stalls for `stall_ms`.
NETWORK = """
    import { socket } from "./net/socket";
    export default ({ trip_ms, fault_ms, hanging = 0, stall_ms = 0, playing = true }) => {
        const timers = new Set();
        const links = [];
        const opened_ms = [];
        let now = 0;
        const at = (time, run) => {
            const timer = { time, run };
            timers.add(timer);
            return timer;
        };
        class WebSocket {
            static OPEN = 1;
            constructor() {
                this.number = links.push(this) - 1;
                this.answer(4, () => { this.readyState = 1; this.onopen(); });
            }
            send() { this.answer(1, () => this.onmessage({ data: '{"type": "pong"}' })); }
            close() { this.readyState = 3; }
            answer(trips, run) {
                if (now >= fault_ms && !stall_ms && this.number <= hanging) return;
                const sent = now < fault_ms ? now : Math.max(now, fault_ms + stall_ms);
                at(sent + trips * trip_ms, () => this.readyState === 3 || run());
            }
        }
        Object.assign(globalThis, {
            WebSocket,
            location: { origin: "http://site" },
            document: { hidden: false },
            setTimeout: (run, wait_ms) => at(now + wait_ms, run),
            clearTimeout: (timer) => timers.delete(timer),
        });
        performance.now = () => now;

        const fresh = new socket.constructor();
        fresh.whenOpen(() => opened_ms.push(now));
        if (playing) fresh.hurry();
        fresh.restart();
        while (now < fault_ms + 30_000) {
            const [next] = [...timers].sort((one, other) => one.time - other.time);
            timers.delete(next);
            now = next.time;
            next.run();
        }
        return {
            back_after_ms: opened_ms.slice(1).map((time) => time - fault_ms),
            dialled: links.length,
            left_open: links.filter((link) => link.readyState !== 3).length,
        };
    };
"""
# The fault falls anywhere between two pings.
FAULTS_MS = range(60_000, 63_000, 100)


def outcomes(**network):
    return each_in_client(NETWORK, [{"fault_ms": at, **network} for at in FAULTS_MS])


def test_a_player_leaves_a_silent_node_within_three_seconds():
    for outcome in outcomes(trip_ms=50):
        [back_ms] = outcome["back_after_ms"]
        assert back_ms <= 3000


def test_a_spare_that_reaches_the_silent_node_too_is_closed_and_costs_a_second():
    for outcome in outcomes(trip_ms=50, hanging=1):
        [back_ms] = outcome["back_after_ms"]
        assert back_ms <= 4000
        assert (outcome["dialled"], outcome["left_open"]) == (3, 1)


def test_a_slow_link_that_stalls_is_kept():
    stalled = outcomes(trip_ms=400, stall_ms=4000) + outcomes(trip_ms=1500, stall_ms=3000)
    assert any(outcome["dialled"] > 1 for outcome in stalled)
    for outcome in stalled:
        assert (outcome["back_after_ms"], outcome["left_open"]) == ([], 1)


def test_a_link_that_is_always_slow_dials_no_spares():
    assert {outcome["dialled"] for outcome in outcomes(trip_ms=1500, stall_ms=1)} == {1}


def test_a_visitor_who_is_not_playing_dials_no_spares_and_is_back_within_ten_seconds():
    for outcome in outcomes(trip_ms=50, playing=False):
        [back_ms] = outcome["back_after_ms"]
        assert 5000 < back_ms <= 10_000


def test_retries_are_spread_out_and_never_three_seconds_apart():
    source = """
        import { socket } from "./net/socket";
        let link;
        let wait_ms;
        Object.assign(globalThis, {
            location: { origin: "http://site" },
            document: { hidden: false },
            WebSocket: class { constructor() { link = this; } close() {} },
        });
        export default (failures) => {
            const fresh = new socket.constructor();
            globalThis.setTimeout = (_, delay_ms) => { wait_ms = delay_ms; };
            for (let count = 0; count < failures; count++) {
                fresh.restart();
                link.onclose({ code: 1012 });
            }
            return wait_ms;
        };
    """
    waits_ms = each_in_client(source, [1] * 200 + [2, 3, 5, 50] * 50)
    first = waits_ms[:200]
    assert max(first) < 1000
    assert max(first) - min(first) > 500
    assert 1500 < max(waits_ms) < 2500
