// A challenge to or from the player, with its answers.
import { t } from "../i18n";
import { sideName, termsText } from "../i18n/format";
import { openGame } from "../net/games";
import type { Challenge } from "../net/protocol.gen";
import { Button, useAction } from "../ui";
import { accept, dismiss, isMine } from "./challenges";
import { Notice } from "./Notice";
import { putOff } from "./put-off";

export function challengeTitle(challenge: Challenge, name = challenge.challenger.name): string {
  if (isMine(challenge)) return t("lobby.challenge.to", { name: challenge.opponent.name });
  const kind = challenge.position ? "playOn" : challenge.rematch_of ? "rematch" : "from";
  return t(`lobby.challenge.${kind}`, { name });
}

export function ChallengeNotice({ challenge }: { challenge: Challenge }) {
  const [run, busy] = useAction();
  const { side, challenger } = challenge;
  const mine = isMine(challenge);
  const own = side === "random" ? null : (side === "white") === mine ? "white" : "black";
  const text = [termsText([challenge.variant], challenge)];
  if (own) text.push(t("lobby.youPlay", { side: sideName(own) }));
  const refuse = () => run(() => dismiss(challenge));
  const later = challenge.days_per_move && (
    <Button onClick={() => putOff(challenge)}>
      {t(mine ? "common.close" : "lobby.challenge.later")}
    </Button>
  );
  if (mine)
    return (
      <Notice title={challengeTitle(challenge)} text={text.join(" · ")}>
        <Button onClick={refuse}>{t("game.withdraw")}</Button>
        {later}
      </Notice>
    );
  const { name, rating, provisional } = challenger;
  const who = rating == null ? name : `${name} (${rating}${provisional ? "?" : ""})`;
  return (
    <Notice title={challengeTitle(challenge, who)} text={text.join(" · ")} sender={challenger}>
      <Button onClick={refuse}>{t("common.decline")}</Button>
      {later}
      <Button
        kind="primary"
        busy={busy}
        onClick={() => run(() => accept(challenge).then(openGame))}
      >
        {t("common.accept")}
      </Button>
    </Notice>
  );
}
