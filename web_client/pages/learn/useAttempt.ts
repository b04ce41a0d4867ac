// The learner's work on one step.
import { useEffect, useRef, useState } from "preact/hooks";
import { millWord, parseMove, parsePosition, withMove, writePosition } from "../../board";
import { playSound } from "../../device/sound";
import { t, translate } from "../../i18n";
import type { PositionView } from "../../net/protocol.gen";
import { viewAfter } from "../../rules";
import { madeMill, moveSentence, soundFor } from "../../table";
import { announce } from "../../ui";
import { fits, type LessonId, type Step } from "./lessons";

const REPLY_AFTER_MS = 600;
const WRONG_SHOWN_MS = 1200;

interface Attempt {
  position: string;
  lastMove?: string;
  /** Empty while it is not the learner's move. */
  legal: string[];
  /** How many of the step's turns are done. */
  turn: number;
  /** Black's answer to the wrong move on the board. */
  threat?: string;
  /** Why the last try was wrong: a function, so that it follows a change of language. */
  fault?: () => string;
}

function pause(time_ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, time_ms));
}

export function useAttempt(variant: LessonId, step: Step) {
  const [attempt, setAttempt] = useState<Attempt>(() => {
    const { position, lastMove } = step;
    return { position, lastMove, legal: viewAfter(variant, position).legal, turn: 0 };
  });
  const onShow = useRef(true);

  function preview(position: string, move: string): string {
    return writePosition(variant, withMove(parsePosition(variant, position), parseMove(move)));
  }

  function change(fields: Partial<Attempt>): void {
    setAttempt((before) => ({ ...before, ...fields }));
  }

  function show(move: string, from: string, position: string): void {
    if (!onShow.current) return;
    change({ position, lastMove: move, legal: [], fault: undefined });
    playSound(soundFor(variant, move, position));
    announce(moveSentence(variant, parsePosition(variant, from).turn, move, position));
  }

  async function goOn(after: PositionView): Promise<void> {
    const reply = step.turns[attempt.turn]?.replies?.find((move) => after.legal.includes(move));
    let now = after;
    if (reply) {
      await pause(REPLY_AFTER_MS);
      now = viewAfter(variant, after.position, [reply]);
      show(reply, after.position, now.position);
    }
    const turn = attempt.turn + 1;
    change({ position: now.position, legal: step.turns[turn] ? now.legal : [], turn });
    if (now.winner && onShow.current) playSound("win");
  }

  async function putBack(move: string, after: PositionView): Promise<void> {
    const why = step.turns[attempt.turn]?.slips?.find((slip) => fits(move, slip.move))?.why;
    const threat = after.legal
      .map((answer) => answer.replace(/x.*/, ""))
      .find(
        (path) => after.turn === "black" && madeMill(variant, path, preview(after.position, path)),
      );
    function fault(): string {
      const values = { point: parseMove(threat ?? "").to ?? "", mill: millWord(variant) };
      if (why) return translate(`lesson.slips.${why}`, values) ?? "";
      return t(threat ? "lesson.punished" : "lesson.notQuite", values);
    }
    change({ threat, fault });
    await pause(WRONG_SHOWN_MS);
    setAttempt({ ...attempt, fault });
  }

  async function play(move: string): Promise<void> {
    const right = step.turns[attempt.turn]?.accept.some((listed) => fits(move, listed));
    const after = viewAfter(variant, attempt.position, [move]);
    show(move, attempt.position, preview(attempt.position, move));
    await (right ? goOn(after) : putBack(move, after));
  }

  useEffect(
    () => () => {
      onShow.current = false;
    },
    [],
  );

  return { ...attempt, play, object: (fault: () => string) => change({ fault }) };
}
