// Who is waiting for a game, and who is here.
import { t } from "../../i18n";
import { numberName, sideName, termsText, variantName } from "../../i18n/format";
import { FollowButton } from "../../lobby/FollowButton";
import { type AnySeek, acceptAny, othersSeeks } from "../../lobby/others-seeks";
import { hasBlocked } from "../../lobby/state";
import type { LobbyState, VariantId } from "../../net/protocol.gen";
import { me } from "../../net/session";
import { Button, IconButton, PlayerName, useAction } from "../../ui";
import { variant } from "./choices";
import { hasAccount } from "./fields";
import { isOutOfRange, useOwnRatings } from "./own-rating";

function SeekRow({ seek, ratingIn }: { seek: AnySeek; ratingIn?: (id: VariantId) => number }) {
  const [run, busy] = useAction();
  const { variants, side } = seek;
  const played = variants.includes(variant.value) ? variant.value : (variants[0] ?? "shax");
  const { rating, provisional, rating_range } = seek.by_variant?.[played] ?? {
    ...seek.player,
    rating_range: seek.rating_range,
  };
  const player = { ...seek.player, rating, provisional };
  const details = [termsText([played], seek)];
  if (side !== "random")
    details.push(t("lobby.youPlay", { side: sideName(side === "white" ? "black" : "white") }));
  if (rating_range) details.push(`${rating_range.min}–${rating_range.max}`);
  const label = t("lobby.seek.playWith", { name: player.name, variant: variantName(played) });
  return (
    <li>
      <div>
        <PlayerName player={player} />
        <span class="muted small">{details.join(" · ")}</span>
      </div>
      {seek.rated && !hasAccount() ? (
        <Button href="/signin?next=/">{t("nav.signIn")}</Button>
      ) : (
        <Button
          kind="primary"
          aria-label={label}
          busy={busy}
          disabled={isOutOfRange(seek, played, ratingIn)}
          onClick={() => run(() => acceptAny(seek, played))}
        >
          {t("nav.play")}
        </Button>
      )}
    </li>
  );
}

export function OpenSeeks({ lobby }: { lobby: LobbyState }) {
  const seeks = othersSeeks(lobby);
  const ratingIn = useOwnRatings(seeks);
  if (!seeks.length) return null;
  return (
    <section class="card home-panel">
      <h2>{t("lobby.seek.title")}</h2>
      <ul class="home-list">
        {seeks.map((seek) => (
          <SeekRow key={seek.id} seek={seek} ratingIn={ratingIn} />
        ))}
      </ul>
    </section>
  );
}

export function Online(props: { lobby: LobbyState; onChallenge: (name: string) => void }) {
  const { lobby, onChallenge } = props;
  const here = lobby.players.filter((player) => player.id !== me.value?.id);
  const others = here.filter((player) => !hasBlocked(player));
  const named = others.filter((player) => player.kind !== "guest");
  const guests = others.filter((player) => player.kind === "guest").map(({ name }) => name);
  const counts = { online: numberName(lobby.online), playing: numberName(lobby.playing) };
  return (
    <section class="card home-panel">
      <div class="home-heading">
        <h2>{t("lobby.online.title")}</h2>
        <span class="badge accent">{t("lobby.online.counts", counts)}</span>
      </div>
      {named.length > 0 && (
        <ul class="home-online">
          {named.map((player) => (
            <li key={player.id}>
              <PlayerName link player={player} />
              <FollowButton player={player} />
              <IconButton
                icon="bolt"
                label={t("lobby.challenge.someone", { name: player.name })}
                onClick={() => onChallenge(player.name)}
              />
            </li>
          ))}
        </ul>
      )}
      {guests.length > 0 && (
        <p class="muted">{t("lobby.online.guests", { names: guests.join(", ") })}</p>
      )}
      {!others.length && <p class="muted">{t("lobby.online.empty")}</p>}
      <Button icon="bolt" onClick={() => onChallenge("")}>
        {t("lobby.ways.challenge.title")}
      </Button>
    </section>
  );
}
