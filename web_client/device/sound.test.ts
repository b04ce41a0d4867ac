import { beforeEach, expect, test, vi } from "vitest";

let contexts: WebKitContext[];
let listeners: Map<string, (event: object) => void>;
let inTouch: boolean;
let notes: number;

/** As on an iPhone, it starts only if it is woken during a touch. Other requests wait for that. */
class WebKitContext {
  state = "suspended";
  currentTime = 0;
  private waiting: (() => void)[] = [];

  constructor() {
    contexts.push(this);
  }

  resume(): Promise<void> {
    const woken = new Promise<void>((resolve) => this.waiting.push(resolve));
    if (inTouch) {
      this.state = "running";
      for (const resolve of this.waiting.splice(0)) resolve();
    }
    return woken;
  }
}

class SoundNode {
  frequency = { setValueAtTime() {}, exponentialRampToValueAtTime() {} };
  gain = { ...this.frequency, linearRampToValueAtTime() {} };
  connect = (next: unknown) => next;
  start = () => notes++;
  stop() {}
}

function touch(): void {
  inTouch = true;
  listeners.get("touchend")?.({ isTrusted: true });
  inTouch = false;
}

async function openPage(sound: boolean) {
  vi.doMock("./settings", () => ({ settings: { peek: () => ({ sound }) } }));
  const { playSound, unlockSoundOnTouch } = await import("./sound");
  unlockSoundOnTouch();
  return async () => {
    playSound("move");
    await vi.advanceTimersByTimeAsync(0);
  };
}

beforeEach(() => {
  [contexts, listeners, inTouch, notes] = [[], new Map(), false, 0];
  vi.resetModules();
  vi.useFakeTimers();
  vi.stubGlobal("AudioContext", WebKitContext);
  vi.stubGlobal("OscillatorNode", SoundNode);
  vi.stubGlobal("GainNode", SoundNode);
  vi.stubGlobal("addEventListener", listeners.set.bind(listeners));
});

test("a sound that comes long after the last touch is heard", async () => {
  const knock = await openPage(true);
  touch();
  await vi.advanceTimersByTimeAsync(60_000);
  await knock();
  expect([notes, contexts.map(({ state }) => state)]).toEqual([1, ["running"]]);
});

test("after a screen lock a touch brings sound back, without the sounds that were missed", async () => {
  const knock = await openPage(true);
  touch();
  for (const context of contexts) context.state = "interrupted";
  await knock();
  await vi.advanceTimersByTimeAsync(5000);
  touch();
  await knock();
  expect([notes, contexts.map(({ state }) => state)]).toEqual([1, ["running"]]);
});

test("with sound off, no touch starts the audio hardware", async () => {
  const knock = await openPage(false);
  touch();
  await knock();
  expect(contexts).toEqual([]);
});
