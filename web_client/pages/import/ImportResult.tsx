import { useState } from "preact/hooks";
import { t } from "../../i18n";
import type { Imported } from "../../net/protocol.gen";
import { Icon, Pager } from "../../ui";
import { DeleteImports, undeleted } from "../archive/DeleteImports";
import { GameRows } from "../archive/GameRows";
import { refusalText } from "./refusals";

/** A file can hold thousands of games, and each row draws a board. */
const SHOWN_AT_ONCE = 24;

export function ImportResult({ result }: { result: Imported }) {
  const { refused } = result;
  const games = undeleted(result.games);
  const before = new Set(result.repeated);
  const repeated = games.filter(({ id }) => before.has(id)).length;
  const [gamesShown, setGamesShown] = useState(SHOWN_AT_ONCE);
  const [refusedShown, setRefusedShown] = useState(SHOWN_AT_ONCE);
  const rows = games
    .slice(0, gamesShown)
    .map((game) => ({ ...game, move_count: game.moves.length }));
  const headline = [
    games.length > repeated && t("import.done", { count: games.length - repeated }),
    repeated > 0 && t("import.repeated", { count: repeated }),
    refused.length > 0 && t("import.refused", { count: refused.length }),
  ];
  if (games.length + refused.length === 0) return null;
  return (
    <>
      <h2>{headline.filter(Boolean).join(" · ")}</h2>
      {refused.length > 0 && (
        <ul class="import-refused stack">
          {refused.slice(0, refusedShown).map((refusal) => (
            <li key={refusal.index} class="import-error">
              <Icon name="warning" />
              <p>{refusalText(refusal)}</p>
            </li>
          ))}
        </ul>
      )}
      <Pager
        hasMore={refused.length > refusedShown}
        onMore={() => setRefusedShown(refusedShown * 2)}
      />
      {rows.length > 0 && <GameRows games={rows} />}
      <Pager
        hasMore={games.length > gamesShown}
        onMore={() => setGamesShown(gamesShown + SHOWN_AT_ONCE)}
      />
      {games.length > 1 && (
        <div class="row">
          <DeleteImports ids={games.map(({ id }) => id)} />
        </div>
      )}
    </>
  );
}
