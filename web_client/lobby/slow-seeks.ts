// Seeks for slow games. The server keeps them, so they need no tab and no socket.
import { t } from "../i18n";
import { openGame } from "../net/games";
import { api, url } from "../net/http";
import type { NewSlowSeek, PostedSeek, SlowSeek, Snapshot, VariantId } from "../net/protocol.gen";
import { ensurePlayer } from "../net/session";
import { navigate } from "../shell/router";
import { toast } from "../ui";
import { ownGames, pageOf } from "./own-games";

/** Goes to the game, if someone was already waiting for it. */
export async function postSlowSeek(terms: NewSlowSeek): Promise<void> {
  await ensurePlayer();
  const { game } = await api.post<PostedSeek>("/api/seeks", terms);
  if (game) navigate(pageOf({ id: game }));
  else toast(t("lobby.slowSeek.posted"));
}

export async function acceptSlowSeek(id: string, variant: VariantId): Promise<void> {
  await ensurePlayer();
  openGame(await api.post<Snapshot>(url`/api/seeks/${id}/accept`, { variant }));
}

export function withdrawSlowSeek({ id }: SlowSeek): Promise<void> {
  return api.delete(url`/api/seeks/${id}`);
}

/** Seeks give two players only one slow game at a time. */
export function hasSlowGameWith(player: { id: string }): boolean {
  return ownGames.value.some((game) => game.days_per_move && game.opponent?.id === player.id);
}
