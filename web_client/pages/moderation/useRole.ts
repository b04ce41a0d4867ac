import { api } from "../../net/http";
import type { Role } from "../../net/protocol.gen";
import { me } from "../../net/session";
import { type Loaded, useLoad } from "../../ui";

/** This only decides what to show. The server checks the role on each request. */
export function useRole(): Loaded<Role | undefined> {
  const player = me.value;
  return useLoad(async () => {
    if (player === undefined) return undefined;
    return player?.kind === "account" ? api.get<Role>("/api/me/role") : { moderator: false };
  }, [player]);
}
