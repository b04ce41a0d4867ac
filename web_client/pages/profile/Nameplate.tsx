import type { ComponentChildren } from "preact";
import { t } from "../../i18n";
import type { PlayerView } from "../../net/protocol.gen";
import "./profile.css";

interface Props {
  player: Pick<PlayerView, "name" | "kind">;
  note: ComponentChildren;
  /** What can be done about this player. */
  children: ComponentChildren;
}

/** A page's heading: a stone with the player's initial, and their name. */
export function Nameplate({ player, note, children }: Props) {
  return (
    <div class="profile-plate">
      <div class="profile-who">
        <span class="profile-stone" aria-hidden="true">
          {[...player.name][0]?.toUpperCase()}
        </span>
        <div>
          <h1>{player.name}</h1>
          <p class="row muted small">
            {player.kind === "bot" && <span class="badge">{t("players.bot")}</span>}
            {note}
          </p>
        </div>
      </div>
      <div class="row">{children}</div>
    </div>
  );
}
