// The socket against a made-up network, in made-up time.
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Socket } from "./socket";

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("location", { origin: "http://site" });
  vi.stubGlobal("document", { hidden: false });
});
afterEach(() => vi.useRealTimers());

/**
 * A handshake takes four round trips. From the fault on, the first connection's node is silent,
 * as is the node behind the next `hanging` ones; or else the whole link stalls for `stall_ms`.
 */
interface Network {
  trip_ms: number;
  hanging?: number;
  stall_ms?: number;
  playing?: boolean;
  /** Neither playing nor watching. */
  idle?: boolean;
  /** The node repeats its pongs when asked to, as those of the first release do not. */
  repeats?: boolean;
}

function outcome(fault_ms: number, network: Network) {
  const { trip_ms, hanging = 0, stall_ms = 0, playing = true, idle, repeats } = network;
  const began_ms = performance.now();
  const now = () => performance.now() - began_ms;
  const links: Link[] = [];
  let pings = 0;

  class Link {
    static OPEN = 1;
    readyState = 0;
    number = links.push(this) - 1;
    onopen = () => {};
    onmessage = (_: { data: string }) => {};
    constructor() {
      this.answer(4, () => {
        this.readyState = Link.OPEN;
        this.onopen();
      });
    }
    repeater?: number;
    send(text: string) {
      const pong = () => this.answer(1, () => this.onmessage({ data: '{"type": "pong"}' }));
      pings += Number(now() < fault_ms);
      pong();
      clearInterval(this.repeater);
      if (repeats && JSON.parse(text).repeat) this.repeater = setInterval(pong, 2000);
    }
    close() {
      this.readyState = 3;
    }
    answer(trips: number, run: () => void) {
      const faulty = now() >= fault_ms;
      if (faulty && !stall_ms && this.number <= hanging) return;
      const held_ms = faulty ? Math.max(0, fault_ms + stall_ms - now()) : 0;
      setTimeout(() => this.readyState === 3 || run(), held_ms + trips * trip_ms);
    }
  }
  vi.stubGlobal("WebSocket", Link);

  const opened_ms: number[] = [];
  const socket = new Socket();
  socket.whenOpen(() => opened_ms.push(now()));
  if (playing) socket.hurry();
  if (!idle) socket.attend();
  socket.restart();
  vi.advanceTimersByTime(fault_ms + 30_000);
  vi.clearAllTimers();
  return {
    back_after_ms: opened_ms.slice(1).map((time) => time - fault_ms),
    dialled: links.length,
    pings,
    left_open: links.filter((link) => link.readyState !== 3).length,
  };
}

/** The fault falls anywhere between two pings. */
function outcomes(network: Network) {
  return Array.from({ length: 30 }, (_, step) => outcome(60_000 + 100 * step, network));
}

test("a player leaves a silent node within three seconds", () => {
  for (const { back_after_ms } of outcomes({ trip_ms: 50 })) {
    expect(back_after_ms).toHaveLength(1);
    expect(back_after_ms[0]).toBeLessThanOrEqual(3000);
  }
});

test("a player whose node repeats its pongs pings once a minute, and leaves it as soon", () => {
  for (const { back_after_ms, pings } of outcomes({ trip_ms: 50, repeats: true })) {
    expect(back_after_ms).toHaveLength(1);
    expect(back_after_ms[0]).toBeLessThanOrEqual(3000);
    expect(pings).toBeLessThanOrEqual(2);
  }
});

test("a page with nothing to wait for pings less often, and a hidden one less still", () => {
  const pings = (idle: boolean) => outcome(90_000, { trip_ms: 50, playing: false, idle }).pings;
  expect([pings(false), pings(true)]).toEqual([29, 10]);
  vi.stubGlobal("document", { hidden: true });
  expect([pings(false), pings(true)]).toEqual([29, 4]);
});

test("a spare that reaches the silent node too is closed, and costs a second", () => {
  for (const { back_after_ms, dialled, left_open } of outcomes({ trip_ms: 50, hanging: 1 })) {
    expect(back_after_ms).toHaveLength(1);
    expect(back_after_ms[0]).toBeLessThanOrEqual(4000);
    expect([dialled, left_open]).toEqual([3, 1]);
  }
});

test("a slow link that stalls is kept", () => {
  const stalled = [
    ...outcomes({ trip_ms: 400, stall_ms: 4000 }),
    ...outcomes({ trip_ms: 1500, stall_ms: 3000 }),
  ];
  expect(stalled.some(({ dialled }) => dialled > 1)).toBe(true);
  for (const each of stalled) expect(each).toMatchObject({ back_after_ms: [], left_open: 1 });
});

test("a link that is always slow dials no spares", () => {
  for (const { dialled } of outcomes({ trip_ms: 1500, stall_ms: 1 })) expect(dialled).toBe(1);
});

test("a visitor who is not playing dials no spares, and is back within ten seconds", () => {
  for (const { back_after_ms } of outcomes({ trip_ms: 50, playing: false })) {
    expect(back_after_ms).toHaveLength(1);
    expect(back_after_ms[0]).toBeGreaterThan(5000);
    expect(back_after_ms[0]).toBeLessThanOrEqual(10_000);
  }
});

test("retries are spread out, and never three seconds apart", () => {
  let link: Link;
  class Link {
    static OPEN = 1;
    onclose = () => {};
    constructor() {
      link = this;
    }
    close() {}
  }
  vi.stubGlobal("WebSocket", Link);

  function waitAfter(failures: number): number {
    const socket = new Socket();
    for (let count = 0; count < failures; count++) {
      socket.restart();
      link.onclose();
    }
    const lost_at_ms = performance.now();
    vi.advanceTimersToNextTimer();
    const wait_ms = performance.now() - lost_at_ms;
    vi.clearAllTimers();
    return wait_ms;
  }

  const first = Array.from({ length: 200 }, () => waitAfter(1));
  const later = Array.from({ length: 50 }, () => [2, 3, 5, 50].map(waitAfter)).flat();
  expect(Math.max(...first)).toBeLessThan(1000);
  expect(Math.max(...first) - Math.min(...first)).toBeGreaterThan(500);
  expect(Math.max(...later)).toBeGreaterThan(1500);
  expect(Math.max(...later)).toBeLessThan(2500);
});
