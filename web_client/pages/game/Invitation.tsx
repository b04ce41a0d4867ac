import { club } from "../../device/club";
import { t } from "../../i18n";
import { sideName, termsText, variantName } from "../../i18n/format";
import { api, url } from "../../net/http";
import type { Snapshot } from "../../net/protocol.gen";
import { ensurePlayer, me } from "../../net/session";
import { lazy } from "../../shell/lazy";
import { Button, canShare, copyText, playerName, shareLink, useAction } from "../../ui";
import type { GameProps } from "./seat";

const QrCode = lazy(() => import("./QrCode"));

function Invite({ game }: GameProps) {
  const link = location.origin + url`/game/${game.id}`;
  const text = t("invite.message", { variant: variantName(game.variant), club: club.name });
  return (
    <>
      <h2>{t("invite.title")}</h2>
      <div class="qr-code">
        <QrCode text={link} label={t("invite.qr")} />
      </div>
      <input
        readOnly
        value={link}
        aria-label={t("invite.link")}
        onFocus={(event) => event.currentTarget.select()}
      />
      <div class="button-pair">
        <Button kind={canShare ? "plain" : "primary"} icon="copy" onClick={() => copyText(link)}>
          {t(canShare ? "common.copy" : "invite.copy")}
        </Button>
        {canShare && (
          <Button kind="primary" icon="share" onClick={() => shareLink(link, text)}>
            {t("common.share")}
          </Button>
        )}
      </div>
    </>
  );
}

/** Opening a link never takes the seat: chat apps open links to make their previews. */
function Join({ live, game }: GameProps) {
  const [run, busy] = useAction();
  const side = game.white ? "black" : "white";

  async function join(): Promise<void> {
    await ensurePlayer();
    const joined = await api.post<Snapshot>(url`/api/games/${game.id}/join`);
    live.accept?.(joined);
  }

  return (
    <>
      <i class={`pebble ${side}`} />
      <h2>{t("invite.from", { name: playerName(game.white ?? game.black) })}</h2>
      <p class="muted">
        {termsText([game.variant], game)}
        <br />
        {t("invite.side", { side: sideName(side) })}
      </p>
      {game.rated && me.value?.kind !== "account" ? (
        <Button kind="primary" href={`/signin?next=${url`/game/${game.id}`}`}>
          {t("invite.signIn")}
        </Button>
      ) : (
        <Button kind="primary" busy={busy} onClick={() => run(join)}>
          {t("invite.join")}
        </Button>
      )}
    </>
  );
}

/** Lies on the board until the second seat is taken. */
export function Invitation(props: GameProps) {
  return (
    <div class="invitation card">
      {props.seat.playing ? <Invite {...props} /> : <Join {...props} />}
    </div>
  );
}
