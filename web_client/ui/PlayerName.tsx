import { t } from "../i18n";
import { sideName } from "../i18n/format";
import { url } from "../net/http";
import { opponentKind } from "../net/opponents";
import type { PlayerView, Snapshot } from "../net/protocol.gen";

export function playerName(player: PlayerView | null): string {
  if (!player) return t("players.empty");
  if (player.kind === "computer") return t("players.computer", { level: player.level ?? "" });
  // The server calls a record's nameless player by their side, in English.
  if (player.kind === "imported" && /^(White|Black)$/.test(player.name))
    return sideName(player.name === "White" ? "white" : "black");
  return player.kind === "deleted" ? t("players.deleted") : player.name;
}

/** "Ayaan vs Idil". */
export function versusText(game: Pick<Snapshot, "white" | "black" | "source">): string {
  if (opponentKind(game) === "self") return t("game.oneDevice");
  return t("game.versus", { white: playerName(game.white), black: playerName(game.black) });
}

function RatingChange({ change }: { change: number }) {
  const [tone, sign] = change < 0 ? ["danger", "−"] : ["accent", "+"];
  return <span class={`badge rating-change ${tone}`}>{sign + Math.abs(change)}</span>;
}

/** With `link`, an account's name leads to its profile. */
export function PlayerName({ player, link }: { player: PlayerView | null; link?: boolean }) {
  const content = (
    <>
      <b>{playerName(player)}</b>
      {player?.kind === "bot" && <span class="badge">{t("players.bot")}</span>}
      {player?.rating != null && (
        <span class="rating" title={player.provisional ? t("players.provisional") : undefined}>
          {Math.round(player.rating)}
          {player.provisional && "?"}
        </span>
      )}
      {player?.rating_change != null && <RatingChange change={player.rating_change} />}
    </>
  );
  if (link && (player?.kind === "account" || player?.kind === "bot"))
    return (
      <a class="player-name" href={url`/player/${player.name}`}>
        {content}
      </a>
    );
  return <span class="player-name">{content}</span>;
}
