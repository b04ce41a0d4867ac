// The seeks in the lobby, live and slow, as the player may take them up.
import type { LobbyState, SeekView, SlowSeek, VariantId } from "../net/protocol.gen";
import { me } from "../net/session";
import { acceptSeek } from "./seeking";
import { acceptSlowSeek, hasSlowGameWith } from "./slow-seeks";
import { hasBlocked } from "./state";

/** A live seek or a slow one. */
export type AnySeek = Omit<SlowSeek, "days_per_move" | "expires_at"> & Partial<SlowSeek & SeekView>;

/** The live ones first, since their players are waiting now. */
export function othersSeeks(lobby: LobbyState): AnySeek[] {
  const slow = (lobby.slow_seeks ?? []).filter(({ player }) => !hasSlowGameWith(player));
  return [...lobby.seeks, ...slow].filter(
    ({ player }) => player.id !== me.value?.id && !hasBlocked(player),
  );
}

export function acceptAny(seek: AnySeek, variant: VariantId): Promise<void> {
  return (seek.days_per_move ? acceptSlowSeek : acceptSeek)(seek.id, variant);
}
