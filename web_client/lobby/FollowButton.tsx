import { t } from "../i18n";
import { api, url } from "../net/http";
import { ensurePlayer } from "../net/session";
import { IconButton, useAction } from "../ui";
import { ownState } from "./state";

/** A star that follows a player, or stops following them. */
export function FollowButton(props: { player: { id: string; name: string }; plain?: boolean }) {
  const { id, name } = props.player;
  const [run, busy] = useAction();
  const followed = !!ownState.value?.following.some((other) => other.id === id);
  async function toggle(): Promise<void> {
    await ensurePlayer();
    const path = url`/api/me/following/${id}`;
    await (followed ? api.delete(path) : api.put(path));
  }
  return (
    <IconButton
      class="follow"
      kind={props.plain ? "plain" : "quiet"}
      icon="star"
      label={t("lobby.following.follow", { name })}
      aria-pressed={followed}
      busy={busy}
      onClick={() => run(toggle)}
    />
  );
}
