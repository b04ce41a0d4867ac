import { recentGames } from "../../device/recent-games";
import type { Ply, Replay, Snapshot } from "../../net/protocol.gen";
import { play, read, write } from "../../rules";

function pliesOf({ variant, start_position, moves }: Snapshot): Ply[] {
  let position = read(variant, start_position);
  return moves.map((move) => {
    const side = position.turn;
    position = play(position, move, false);
    const times = { elapsed_ms: null, white_ms: null, black_ms: null };
    return { move, side, position: write(position), ...times };
  });
}

/** The replay of one of the player's recent games, from this device. */
export function keptReplay(id: string): Replay | undefined {
  const kept = recentGames().find(({ game }) => game.id === id);
  return kept && { tags: {}, ...kept, plies: kept.plies ?? pliesOf(kept.game) };
}
