import { t } from "../../i18n";
import type { GameSession } from "../../net/game-session";
import { Button } from "../../ui";
import { Question } from "./Question";

/** What a game on this device has to say, such as that it cannot be stored. */
export function DeviceNotice({ live }: { live: GameSession }) {
  const notice = live.device?.notice.value;
  if (!notice) return null;
  return (
    <Question key={notice.text} text={notice.text}>
      {notice.retry && <Button onClick={notice.retry}>{t("common.retry")}</Button>}
    </Question>
  );
}
