import { useState } from "preact/hooks";
import { language, t, translate } from "../../i18n";
import type { Imported } from "../../net/protocol.gen";
import { Icon, Pager } from "../../ui";
import { GameRows } from "../archive/GameRows";

/** A file can hold thousands of games, and each row draws a board. */
const SHOWN_AT_ONCE = 24;

/** The server's message names the move, but is in English: others get its cause translated too. */
export function Reason({ message, cause }: { message: string; cause?: string | null }) {
  const translated = language.value !== "en" && translate(`import.causes.${cause}`);
  return (
    <p>
      {translated && <b>{translated} </b>}
      <span lang="en">{message}</span>
    </p>
  );
}

export function ImportResult({ result: { games, refused } }: { result: Imported }) {
  const [gamesShown, setGamesShown] = useState(SHOWN_AT_ONCE);
  const [refusedShown, setRefusedShown] = useState(SHOWN_AT_ONCE);
  const rows = games
    .slice(0, gamesShown)
    .map((game) => ({ ...game, move_count: game.moves.length }));
  const headline = [
    games.length > 0 && t("import.done", { count: games.length }),
    refused.length > 0 && t("import.refused", { count: refused.length }),
  ];
  return (
    <>
      <h2>{headline.filter(Boolean).join(" · ")}</h2>
      {refused.length > 0 && (
        <ul class="import-refused stack">
          {refused.slice(0, refusedShown).map((refusal) => (
            <li key={refusal.index} class="import-error">
              <Icon name="warning" />
              <Reason {...refusal} />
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
    </>
  );
}
