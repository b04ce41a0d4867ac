// Referees a game on this device, and plays the computer's side.
import { computed, signal } from "@preact/signals";
import { opponent } from "../board/notation";
import { askComputer } from "../computer";
import { t } from "../i18n";
import { errorText } from "../i18n/errors";
import { type GameRequest, GameRequests } from "../net/game-requests";
import type { GameSession, OnDevice } from "../net/game-session";
import type { Hint, Problem } from "../net/protocol.gen";
import { asProblem } from "../rules";
import { toast, toastError } from "../ui";
import { saveRecord } from "./record";
import {
  afterMove,
  afterTakeback,
  afterTime,
  positionOf,
  runningClock,
  type SavedGame,
} from "./saved-game";
import { startPlayingOn, startRematch } from "./starting";
import { savedGames, saveGame, storageTrouble } from "./store";
import { viewOf } from "./views";

/** The computer waits this long, so that the eye can follow its move. */
const LEAST_DELAY_MS = 400;

const lineOf = ({ variant, start, moves }: SavedGame) => ({
  variant,
  start,
  moves: moves.map(({ move }) => move),
});

export class LocalGame implements GameSession {
  readonly refusal = signal<Problem | null>(null);
  // With no server in between, nothing is ever on its way, and nobody is out of reach.
  readonly pending = signal(null);
  readonly awaited = signal(false);
  readonly absent = signal(null);
  readonly outOfTouch = signal(false);
  readonly paused = signal(false);
  readonly requests = new GameRequests(() => false);

  /** The game, and when this page learnt of it. Clocks run only while a page shows them. */
  private readonly latest;
  readonly game = computed(() => viewOf(this.latest.value.saved, this.latest.value.since_ms));
  private readonly computerFailed = signal(false);
  private following = false;
  private timer?: number;

  readonly device: OnDevice = {
    uploadedAs: computed(() => this.latest.value.saved.uploaded),
    notice: computed(() => this.notice()),
    rematch: () => startRematch(this.saved),
    playOn: () => startPlayingOn(this.saved),
    saveRecord: () => saveRecord(this.saved),
  };

  constructor(saved: SavedGame) {
    this.latest = signal({ saved, since_ms: performance.now() });
  }

  /** Starts the clocks and the computer, and gives the function that stops them. */
  follow(): () => void {
    this.following = true;
    const stop = savedGames.subscribe((games) => {
      const saved = games[this.saved.key];
      if (!saved || saved === this.saved) return;
      this.latest.value = { saved, since_ms: performance.now() };
      this.carryOn();
    });
    const keepTime = () => void (runningClock(this.saved) && this.change((game) => game));
    // A phone may close a hidden page without another word.
    const onHiding = () => document.hidden && keepTime();
    document.addEventListener("visibilitychange", onHiding);
    this.carryOn();
    return () => {
      stop();
      document.removeEventListener("visibilitychange", onHiding);
      clearTimeout(this.timer);
      this.following = false;
      keepTime();
    };
  }

  play(move: string): void {
    if (this.computerToMove()) return;
    try {
      this.change((game) => afterMove(game, move));
    } catch (error) {
      this.refusal.value = asProblem(error);
    }
  }

  request(request: GameRequest): void {
    const { computer, moves } = this.saved;
    if (request.type === "resign") {
      const winner = computer?.side ?? opponent(positionOf(this.saved).turn);
      this.end({ winner, reason: "resignation" });
    } else if (request.type === "offer" && request.kind === "takeback") {
      this.change(afterTakeback);
      const count = moves.length - this.saved.moves.length;
      if (count) toast(t("game.tookBack", { count }));
    } else if (request.type === "offer") this.offerDraw().catch(toastError);
  }

  async hint(): Promise<Hint> {
    const { seq } = this.saved;
    const move = await askComputer({ kind: "hint", ...lineOf(this.saved) }).catch(() =>
      Promise.reject(t("offline.noComputer")),
    );
    return { seq, move };
  }

  private get saved(): SavedGame {
    return this.latest.peek().saved;
  }

  private notice() {
    const { ending, moves, uploaded, refusal } = this.latest.value.saved;
    const trouble = storageTrouble.value;
    if (uploaded) return null;
    if (this.computerFailed.value)
      return { text: t("offline.noComputer"), pressing: true, retry: () => this.carryOn() };
    if (refusal)
      return { text: t("offline.refused", { reason: errorText(refusal) }), pressing: true };
    if (trouble) return { text: t(`offline.storage.${trouble}`), pressing: true };
    return ending && moves.length ? { text: t("offline.waiting"), pressing: false } : null;
  }

  private computerToMove(): boolean {
    return !this.saved.ending && positionOf(this.saved).turn === this.saved.computer?.side;
  }

  /** Charges the running clock, and then makes the change unless the flag has fallen. */
  private change(make: (game: SavedGame) => SavedGame): void {
    const { saved, since_ms } = this.latest.peek();
    if (saved.ending) return;
    const timed = afterTime(saved, performance.now() - since_ms);
    void saveGame(timed.ending ? timed : make(timed));
  }

  private end(ending: SavedGame["ending"]): void {
    this.change((game) => ({ ...game, ending }));
  }

  private async offerDraw(): Promise<void> {
    const asked = this.saved;
    const side = asked.computer?.side;
    const answer = side
      ? await askComputer({ kind: "draw", side, ...lineOf(asked) }).catch(() =>
          Promise.reject(t("offline.noComputer")),
        )
      : "accept";
    if (answer === "accept" && asked.position === this.saved.position)
      this.end({ winner: null, reason: "agreement" });
    else toast(t("game.declined.draw"));
  }

  /** Waits for whatever comes next without the player: the computer's move, or the flag. */
  private carryOn(): void {
    clearTimeout(this.timer);
    this.computerFailed.value = false;
    const side = runningClock(this.saved);
    if (this.computerToMove()) void this.moveComputer();
    else if (side)
      this.timer = setTimeout(() => this.change((game) => game), this.saved.clock?.[side]);
  }

  private async moveComputer(): Promise<void> {
    const asked = this.saved;
    const { side, level } = asked.computer as NonNullable<SavedGame["computer"]>;
    const seed = Math.floor(Math.random() * 2 ** 31);
    const [answer] = await Promise.all([
      askComputer({ kind: "move", level, seed, ...lineOf(asked) }).catch(() => null),
      new Promise((waited) => setTimeout(waited, LEAST_DELAY_MS)),
    ]);
    if (!this.following || asked !== this.saved) return;
    if (answer === null) this.computerFailed.value = true;
    else if (answer === "resign") this.end({ winner: opponent(side), reason: "resignation" });
    else this.change((game) => afterMove(game, answer));
  }
}
