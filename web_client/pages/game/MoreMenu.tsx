import { useState } from "preact/hooks";
import { changeSettings, settings } from "../../device/settings";
import { t } from "../../i18n";
import { url } from "../../net/http";
import { lazy } from "../../shell/lazy";
import { Button, Dialog, type IconName, shareLink } from "../../ui";
import type { GameProps } from "./GameTable";

const Conduct = lazy(() => import("./Conduct"));

interface Props extends Omit<GameProps, "live"> {
  onFlip: () => void;
  onClose: () => void;
}

export function MoreMenu({ game, seat, onFlip, onClose }: Props) {
  const [conduct, setConduct] = useState<"block" | "report" | null>(null);
  const { rival } = seat;
  const { sound } = settings.value;

  if (conduct && rival)
    return (
      <Dialog key={conduct} title={t(`report.${conduct}`, { name: rival.name })} onClose={onClose}>
        <Conduct step={conduct} player={rival} game={game.id} onDone={onClose} />
      </Dialog>
    );

  const item = (icon: IconName, label: string, act: () => unknown) => (
    <Button
      kind="quiet"
      icon={icon}
      onClick={() => {
        act();
        onClose();
      }}
    >
      {label}
    </Button>
  );
  return (
    <Dialog title={t("game.more")} onClose={onClose}>
      <div class="menu">
        {item("flip", t("common.flip"), onFlip)}
        {item(sound ? "mute" : "sound", t(sound ? "game.soundOff" : "game.soundOn"), () =>
          changeSettings({ sound: !sound }),
        )}
        {item("share", t("game.share"), () => shareLink(location.origin + url`/game/${game.id}`))}
        {game.status === "ended" && (
          <>
            <Button kind="quiet" icon="download" href={url`/api/games/${game.id}/pgn`} download="">
              {t("game.download")}
            </Button>
            <Button kind="quiet" icon="plus" href="/">
              {t("game.newGame")}
            </Button>
          </>
        )}
        {rival && (
          <>
            <Button kind="quiet" icon="block" onClick={() => setConduct("block")}>
              {t("report.block", { name: rival.name })}
            </Button>
            <Button kind="quiet" icon="warning" onClick={() => setConduct("report")}>
              {t("report.report", { name: rival.name })}
            </Button>
          </>
        )}
      </div>
    </Dialog>
  );
}
