import { useState } from "preact/hooks";
import { changeSettings, settings } from "../../device/settings";
import { t } from "../../i18n";
import { ConductSheet, type ConductStep, conductButton } from "../../lobby/ConductSheet";
import { url } from "../../net/http";
import { socket } from "../../net/socket";
import { Menu, shareLink, toastError } from "../../ui";
import type { GameProps } from "./seat";

interface Props extends GameProps {
  onFlip: () => void;
  onClose: () => void;
}

export function MoreMenu({ live, game, seat, onFlip, onClose }: Props) {
  const [conduct, setConduct] = useState<ConductStep | null>(null);
  const { rival } = seat;
  const { sound } = settings.value;

  if (conduct && rival)
    return <ConductSheet step={conduct} player={rival} game={game.id} onClose={onClose} />;

  const ended = game.status === "ended";
  const about = (step: ConductStep) =>
    rival !== null && {
      ...conductButton(step, rival),
      act: () => setConduct(step),
      staysOpen: true,
    };
  return (
    <Menu
      onClose={onClose}
      items={[
        !!game.move_by &&
          !!rival &&
          !seat.toMove && {
            icon: "clock",
            label: t("game.slow.give", { name: rival.name }),
            act: () => socket.submit({ type: "give_time", game: game.id }).catch(toastError),
          },
        { icon: "flip", label: t("common.flip"), act: onFlip },
        {
          icon: sound ? "mute" : "sound",
          label: t(sound ? "game.soundOff" : "game.soundOn"),
          act: () => changeSettings({ sound: !sound }),
        },
        !live.device && {
          icon: "share",
          label: t("game.share"),
          act: () => shareLink(location.origin + url`/game/${game.id}`),
        },
        live.device !== undefined && {
          icon: "download",
          label: t("game.download"),
          act: live.device.saveRecord,
        },
        ended &&
          !live.device && {
            icon: "download",
            label: t("game.download"),
            href: url`/api/games/${game.id}/pgn`,
            download: "",
          },
        ended && { icon: "plus", label: t("game.newGame"), href: "/" },
        about("block"),
        about("report"),
      ]}
    />
  );
}
