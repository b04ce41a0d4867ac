// A game on this device as PGN. It replays nothing, so a game that the server refused has one too.
import type { Side } from "../board/notation";
import { start, write } from "../rules";
import type { SavedGame } from "./saved-game";

function resultOf({ ending }: SavedGame): string {
  if (!ending) return "*";
  return ending.winner ? (ending.winner === "white" ? "1-0" : "0-1") : "1/2-1/2";
}

/** When one side moves twice running, `--` fills the other side's column. */
function moveLines({ moves }: SavedGame): string[] {
  const lines: string[] = [];
  moves.forEach(({ move, side }, at) => {
    const afterWhite = moves[at - 1]?.side === "white";
    if (afterWhite) lines.push(`${lines.pop()} ${side === "black" ? move : "--"}`);
    const number = lines.length + 1;
    if (side === "white") lines.push(`${number}. ${move}`);
    else if (!afterWhite) lines.push(at ? `${number}. -- ${move}` : `${number}... ${move}`);
  });
  return lines;
}

export function recordOf(game: SavedGame): string {
  const { computer, variant } = game;
  const name = (side: Side) =>
    computer?.side === side ? `Computer (level ${computer.level})` : "?";
  const tags = {
    Event: "Offline game",
    Site: "?",
    Date: game.started_at.slice(0, 10).replaceAll("-", "."),
    Round: "-",
    White: name("white"),
    Black: name("black"),
    Result: resultOf(game),
    Variant: variant,
    ...(game.start !== write(start(variant)) && { SetUp: "1", FEN: game.start }),
  };
  const header = Object.entries(tags).map(([tag, value]) => `[${tag} "${value}"]`);
  return [...header, "", ...moveLines(game), resultOf(game), "", ""].join("\n");
}

export function saveRecord(game: SavedGame): void {
  const href = `data:application/x-chess-pgn,${encodeURIComponent(recordOf(game))}`;
  const download = `jare-${game.variant}-${game.started_at.slice(0, 10)}.pgn`;
  Object.assign(document.createElement("a"), { href, download }).click();
}
