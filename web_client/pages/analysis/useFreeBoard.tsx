import { useState } from "preact/hooks";
import { type Arrow, Board, parsePosition, useChoice } from "../../board";
import { t } from "../../i18n";
import type { Exact, PositionView, Side, VariantId } from "../../net/protocol.gen";
import { PlayFrom } from "../../study/PlayFrom";
import { type Step, useStepKeys } from "../../study/stepping";
import { Outcome, PlayerBar, Prompt, useMoveFeedback } from "../../table";
import { Button, toast } from "../../ui";

interface Options {
  variant: VariantId;
  position: string;
  /** What the rules say of the position. Left out if it is impossible. */
  view?: PositionView;
  /** How many moves led here, and the last of them. */
  played: number;
  lastMove?: string;
  arrows?: Arrow[];
  exact?: Exact | null;
  onMove: (move: string) => void;
  onStep: (step: Step) => void;
}

/** A board on which one person moves for both sides, as in an analysis and in the explorer. */
export function useFreeBoard(options: Options) {
  const { variant, position, view, played, lastMove, arrows, exact, onMove, onStep } = options;
  const [flipped, setFlipped] = useState(false);
  const [playing, setPlaying] = useState(false);
  const choice = useChoice();
  const legal = view?.legal ?? [];
  const { turn } = parsePosition(variant, position);
  const flip = () => setFlipped(!flipped);
  const playFromHere = () => setPlaying(true);
  useStepKeys(onStep, { f: flip });
  useMoveFeedback(variant, position, played, lastMove);

  const player = (side: Side) => (
    <PlayerBar variant={variant} position={position} side={side} toMove={turn === side} />
  );
  return {
    choice,
    turn,
    flip,
    playFromHere,
    /** To spread into a `Table`. */
    tableProps: {
      top: player(flipped ? "white" : "black"),
      bottom: player(flipped ? "black" : "white"),
      board: (
        <Board
          variant={variant}
          position={position}
          legal={legal}
          onMove={onMove}
          onStray={toast}
          choice={choice}
          lastMove={view && lastMove}
          arrows={choice.value.to ? [] : arrows}
          results={exact?.moves}
          flipped={flipped}
        />
      ),
    },
    prompt: view?.reason ? (
      <Outcome variant={variant} winner={view.winner} reason={view.reason} />
    ) : (
      <Prompt variant={variant} position={position} choice={choice} active bothSides />
    ),
    playButton: (
      <Button icon="play" disabled={!legal.length} onClick={playFromHere}>
        {t("analysis.playFrom")}
      </Button>
    ),
    playSheet: playing && (
      <PlayFrom variant={variant} position={position} onClose={() => setPlaying(false)} />
    ),
  };
}
