// One game's chat: the lines that the server has, and the player's own that it does not have yet.
import { batch, signal } from "@preact/signals";
import type { ChatLine, ClientMessage, Phrase } from "../../net/protocol.gen";

const LINES_KEPT = 200;
/** As many as the server takes at once. */
const UNSENT_KEPT = 10;

export type Words = { text: string; phrase?: undefined } | { text?: undefined; phrase: Phrase };

/**
 * A line is "waiting" for a link, or "sending" on one. One that was refused, or lost with its link,
 * has "failed", and only the player sends it again: a copy might still arrive.
 */
export interface UnsentLine {
  ref: string;
  words: Words;
  state: "waiting" | "sending" | "failed";
}

/** The server tidies blanks and control characters, so they are not compared. */
function isEcho(line: ChatLine, { text, phrase }: Words): boolean {
  const bare = (words = "") => words.replace(/[\s\p{C}]/gu, "");
  return phrase ? line.phrase === phrase : !line.phrase && bare(line.text) === bare(text);
}

export class Conversation {
  readonly lines = signal<ChatLine[]>([]);
  readonly unsent = signal<UnsentLine[]>([]);

  private count = 0;

  constructor(
    private readonly game: string,
    private readonly speaker: string | undefined,
    private readonly send: (message: ClientMessage) => boolean,
  ) {}

  /** False if too many lines are unsent already. */
  say(words: Words): boolean {
    if (this.unsent.peek().length >= UNSENT_KEPT) return false;
    const line: UnsentLine = { ref: `say${++this.count}`, words, state: "waiting" };
    this.unsent.value = [...this.unsent.peek(), this.written(line)];
    return true;
  }

  retry(ref: string): void {
    this.change((line) =>
      line.ref === ref && line.state === "failed" ? this.written(line) : line,
    );
  }

  /** Whether the refusal was of one of these lines. */
  refused(ref: unknown): boolean {
    this.change((line) => (line.ref === ref ? { ...line, state: "failed" } : line));
    return this.unsent.peek().some((line) => line.ref === ref);
  }

  /** What was on its way over the old link has failed, until it is heard back after all. */
  linkOpened(): void {
    this.change((line) => {
      if (line.state === "waiting") return this.written(line);
      return { ...line, state: "failed" };
    });
  }

  /** Takes lines from the server, in any order and any number of times. */
  hear(lines: ChatLine[]): void {
    const known = this.lines.peek();
    const news = lines.filter((line) => !known.some(({ id }) => id === line.id));
    let unsent = this.unsent.peek();
    for (const line of news.filter(({ player }) => player === this.speaker)) {
      const echoed = unsent.find(({ words, state }) => state !== "waiting" && isEcho(line, words));
      unsent = unsent.filter((other) => other !== echoed);
    }
    const all = [...known, ...news].sort((a, b) => Date.parse(a.sent_at) - Date.parse(b.sent_at));
    batch(() => {
      this.lines.value = all.slice(-LINES_KEPT);
      this.unsent.value = unsent;
    });
  }

  private written(line: UnsentLine): UnsentLine {
    const sent = this.send({ type: "say", game: this.game, ref: line.ref, ...line.words });
    return { ...line, state: sent ? "sending" : "waiting" };
  }

  private change(changed: (line: UnsentLine) => UnsentLine): void {
    this.unsent.value = this.unsent.peek().map(changed);
  }
}
