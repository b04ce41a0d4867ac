import { t } from "../../i18n";
import { dateName, paceName, variantName } from "../../i18n/format";
import { opponentKind } from "../../net/opponents";
import type { Replay } from "../../net/protocol.gen";
import { endingText, resultText } from "../../table";

/** The terms on which the game was played, and how it ended. */
export function Facts({ game }: Pick<Replay, "game">) {
  const imported = opponentKind(game) === "nobody";
  const terms = [
    variantName(game.variant),
    (game.time_control || game.days_per_move) && paceName(game),
    t(imported ? "replay.importedNote" : game.rated ? "common.rated" : "common.casual"),
    game.offline && t("offline.played"),
    !imported && dateName(game.created_at),
  ];
  return (
    <div class="replay-facts">
      <p>{terms.filter(Boolean).join(" · ")}</p>
      {game.status === "ended" && (
        <p>
          <b>{resultText(game)}.</b> {endingText(game)}
        </p>
      )}
    </div>
  );
}

/** What an imported game's record said of it. */
export function Tags({ tags }: Pick<Replay, "tags">) {
  const known = Object.entries(tags).filter(([, value]) => /[^?.\s-]/.test(value));
  if (known.length === 0) return null;
  return (
    <details class="replay-tags">
      <summary>{t("replay.tags")}</summary>
      <dl>
        {known.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </details>
  );
}
