// Every sound is synthesised: nothing to download.
import { settings } from "./settings";

/** A struck note: when it starts, its pitch and how long it rings. */
type Note = [start_s: number, pitch_hz: number, ring_s: number];

interface Cue {
  /** Knocks drop in pitch at once, like a stone set down. Chimes hold theirs. */
  knocks?: Note[];
  chimes?: Note[];
  buzz_ms?: number[];
}

function tune(step_s: number, ring_s: number, ...pitches_hz: number[]): Note[] {
  return pitches_hz.map((pitch_hz, index) => [index * step_s, pitch_hz, ring_s]);
}

const CUES = {
  move: { knocks: [[0, 420, 0.09]], buzz_ms: [8] },
  mill: { knocks: [[0, 420, 0.09]], chimes: tune(0.07, 0.3, 587, 784), buzz_ms: [20] },
  capture: { knocks: tune(0.07, 0.1, 900, 620, 340), buzz_ms: [15, 40, 30] },
  refused: { chimes: tune(0.09, 0.1, 196, 165), buzz_ms: [50] },
  notice: { chimes: tune(0.11, 0.35, 659, 880), buzz_ms: [60, 60, 60] },
  lowTime: { chimes: tune(0.14, 0.09, 988, 988, 988), buzz_ms: [80, 60, 80] },
  win: { chimes: tune(0.11, 0.5, 392, 494, 587, 784), buzz_ms: [40, 50, 120] },
  end: { chimes: tune(0.16, 0.5, 440, 392, 294), buzz_ms: [90] },
} satisfies Record<string, Cue>;

export type Sound = keyof typeof CUES;

let audio: AudioContext | undefined;
let touched = false;

/** A sound that would come later than this no longer goes with what is on screen. */
const LATEST_MS = 500;

/** Makes the context, or wakes it. After a call or a screen lock, an iPhone's is "interrupted". */
async function wake(): Promise<AudioContext> {
  audio ??= new AudioContext();
  if (audio.state !== "running") await audio.resume();
  return audio;
}

/**
 * Browsers allow sound and vibration only after a first tap or key. WebKit also wants the context
 * to be made and woken during one, so each of them does that for the sounds that come later.
 */
export function unlockSoundOnTouch(): void {
  function wakeIfWanted(): void {
    if (touched && settings.peek().sound) wake().catch(() => undefined);
  }
  function onTouch(event: Event): void {
    touched ||= event.isTrusted;
    wakeIfWanted();
  }
  for (const type of ["pointerup", "touchend", "click", "keydown"])
    addEventListener(type, onTouch, { capture: true, passive: true });
  addEventListener("visibilitychange", () => document.hidden || wakeIfWanted());
}

function strike(context: AudioContext, [start_s, pitch_hz, ring_s]: Note, knock: boolean): void {
  const at = context.currentTime + start_s;
  const tone = new OscillatorNode(context, { type: knock ? "triangle" : "sine" });
  const volume = new GainNode(context, { gain: 0 });
  tone.frequency.setValueAtTime(pitch_hz, at);
  if (knock) tone.frequency.exponentialRampToValueAtTime(pitch_hz / 3, at + ring_s);
  volume.gain.setValueAtTime(0, at);
  volume.gain.linearRampToValueAtTime(knock ? 0.4 : 0.14, at + 0.004);
  volume.gain.exponentialRampToValueAtTime(0.001, at + ring_s);
  tone.connect(volume).connect(context.destination);
  tone.start(at);
  tone.stop(at + ring_s);
}

export function playSound(sound: Sound): void {
  if (!touched) return;
  const { knocks = [], chimes = [], buzz_ms }: Cue = CUES[sound];
  if (settings.peek().vibration && buzz_ms) navigator.vibrate?.(buzz_ms);
  if (!settings.peek().sound) return;
  const asked_at_ms = performance.now();
  function ring(context: AudioContext): void {
    if (performance.now() - asked_at_ms > LATEST_MS) return;
    for (const note of knocks) strike(context, note, true);
    for (const note of chimes) strike(context, note, false);
  }
  wake().then(ring, () => undefined);
}
