import type { ComponentChildren } from "preact";
import { Board, describePosition, NO_CHOICE, parsePosition, useChoice } from "../../board";
import { ignoreSecondTap } from "../../device/double-tap";
import { t } from "../../i18n";
import { variantName } from "../../i18n/format";
import type { PuzzleView } from "../../net/protocol.gen";
import { write } from "../../rules";
import { MoveField, MoveList, promptText, Table, useMoveFeedback } from "../../table";
import { Button, shareLink } from "../../ui";
import { Coach, type Mood } from "../learn/Coach";
import { useAttempt } from "./useAttempt";
import { missText, pointText, taskText, themeName } from "./words";

interface Props {
  puzzle: PuzzleView;
  title: string;
  onNext: () => void;
  children: ComponentChildren;
}

/** One puzzle to solve. Mount it afresh for each. */
export function PuzzleTable({ puzzle, title, onNext, children }: Props) {
  const { variant } = puzzle;
  const attempt = useAttempt(puzzle);
  const { played, miss, done, line, shown, legal } = attempt;
  const choice = useChoice();
  const position = write(attempt.position);
  const solver = parsePosition(variant, puzzle.position).turn;
  const lastMove = line[shown - 1];
  useMoveFeedback(variant, position, shown, lastMove);

  function speech(): [Mood, string] {
    if (miss) {
      const why = attempt.answered ? ` ${missText(puzzle, played, miss)}` : "";
      return ["wrong", t("puzzles.missed") + why];
    }
    if (done) {
      const verdict = attempt.revealed ? "shown" : attempt.failed ? "solvedLate" : "solved";
      return ["right", `${t(`puzzles.${verdict}`)} ${pointText(puzzle, played)}`];
    }
    if (attempt.revealed) return ["task", taskText(puzzle)];
    if (!legal.length) return ["right", t("puzzles.right")];
    // How to slide or place goes without saying, and would crowd out the task.
    const { step } = attempt.position;
    const prompt =
      step === "r1" || step === "r2"
        ? t("puzzles.removal")
        : (choice.value.to || step) && promptText(variant, position, true, choice.value);
    const used = attempt.positions.slice(0, -1).filter(({ turn }) => turn === solver).length;
    const left = used > 0 && !choice.value.to && t("puzzles.left", { count: puzzle.moves - used });
    return ["task", [taskText(puzzle), left, prompt].filter(Boolean).join(" ")];
  }

  const press = (action: () => void) => (click: MouseEvent) => {
    ignoreSecondTap(click);
    choice.value = NO_CHOICE;
    action();
  };
  const share = () => shareLink(`${location.origin}/puzzles/${puzzle.id}`, taskText(puzzle));
  const shareButton = (
    <Button icon="share" onClick={share}>
      {t("common.share")}
    </Button>
  );

  // The same two buttons change their jobs, so that the keyboard's focus is never dropped.
  function buttons() {
    const reveal = (
      <Button icon="eye" onClick={press(attempt.reveal)}>
        {t("puzzles.solution")}
      </Button>
    );
    const primary = (label: string, action: () => void) => (
      <Button kind="primary" onClick={press(action)}>
        {label}
      </Button>
    );
    if (done || attempt.revealed) return [shareButton, primary(t("puzzles.next"), onNext)];
    if (miss) return [reveal, primary(t("puzzles.again"), attempt.retry)];
    if (!choice.value.to) return [reveal, shareButton];
    return [reveal, primary(t("common.cancel"), () => undefined)];
  }

  const [mood, text] = speech();
  const [left, right] = buttons();
  const { hand } = parsePosition(variant, position);
  const facts = [
    title,
    variantName(variant),
    done && themeName(variant, puzzle.theme),
    !done && hand[solver] > 0 && t("puzzles.inHand", { count: hand[solver] }),
  ];
  return (
    <Table
      title={title}
      top={
        <div class="puzzle-head">
          <span class={`pebble ${solver}`} />
          <div>
            <h2>{t(`puzzles.play.${solver}`)}</h2>
            <p class="muted small">{facts.filter(Boolean).join(" · ")}</p>
          </div>
          <span class="badge">{t(`puzzles.difficulty.${puzzle.difficulty}`)}</span>
        </div>
      }
      board={
        <Board
          variant={variant}
          position={position}
          lastMove={lastMove}
          legal={legal}
          onMove={attempt.play}
          choice={choice}
          arrows={miss?.reply && attempt.answered ? [{ move: miss.reply, tone: "bad" }] : []}
          coordinates
        />
      }
      status={<Coach mood={mood} text={text} />}
      controls={
        <>
          {left}
          {right}
        </>
      }
    >
      {done ? (
        <MoveList
          moves={line.map((move, at) => ({ move, side: attempt.positions[at]?.turn ?? solver }))}
          current={shown}
          onSelect={attempt.look}
        />
      ) : (
        <MoveField
          legal={legal}
          onMove={attempt.play}
          choice={choice}
          describe={() => describePosition(parsePosition(variant, position))}
        />
      )}
      {children}
    </Table>
  );
}
