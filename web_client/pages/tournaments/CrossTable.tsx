import { t } from "../../i18n";
import { url } from "../../net/http";
import type { LeagueGame, PlayerView, Tournament } from "../../net/protocol.gen";
import { me } from "../../net/session";
import { playerName } from "../../ui";

function Cell({ cell, own, other }: { cell?: LeagueGame; own: PlayerView; other: PlayerView }) {
  if (!cell) return <td class="blank" />;
  const points = cell.white === own.id ? cell.white_points : cell.black_points;
  const text = points ?? (cell.outcome ? "–" : cell.game ? "…" : "");
  const game = t("game.versus", { white: playerName(own), black: playerName(other) });
  if (!cell.game) return <td>{text}</td>;
  return (
    <td>
      <a href={url`/game/${cell.game}`} aria-label={`${game}: ${text}`}>
        {text}
      </a>
    </td>
  );
}

/** Each row has the points that its player took from each opponent, and leads to those games. */
export function CrossTable({ tournament }: { tournament: Tournament }) {
  const players = tournament.standings.map(({ player }) => player);
  const cells = new Map<string, LeagueGame>();
  for (const cell of tournament.pairings)
    cells.set(`${cell.white} ${cell.black}`, cell).set(`${cell.black} ${cell.white}`, cell);
  return (
    <section class="card stack tournament-wide">
      <h2>{t("tournament.crossTable")}</h2>
      <div class="cross-table">
        <table>
          <thead>
            <tr>
              <td />
              {players.map((player, index) => (
                <th key={player.id} scope="col" title={playerName(player)}>
                  {index + 1}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {players.map((own, index) => (
              <tr key={own.id} class={own.id === me.value?.id ? "own" : undefined}>
                <th scope="row">
                  <div>
                    <span class="muted">{index + 1}</span> {playerName(own)}
                  </div>
                </th>
                {players.map((other) => (
                  <Cell
                    key={other.id}
                    cell={cells.get(`${own.id} ${other.id}`)}
                    {...{ own, other }}
                  />
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p class="muted small">{t("tournament.crossTableKey")}</p>
    </section>
  );
}
