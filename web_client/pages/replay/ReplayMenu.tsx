import { t } from "../../i18n";
import { url, withQuery } from "../../net/http";
import type { Snapshot } from "../../net/protocol.gen";
import { copyText, Menu, Segmented, shareLink } from "../../ui";
import { PACES, type Playhead } from "./usePlayhead";

interface Props {
  game: Snapshot;
  title: string;
  position: string;
  playhead: Playhead;
  /** Where this position can be analysed, once the game is over. */
  analysis: string | null;
  onFlip: () => void;
  onPlayFrom: (() => void) | null;
  onClose: () => void;
}

export function ReplayMenu(props: Props) {
  const { game, title, position, playhead, analysis, onFlip, onPlayFrom, onClose } = props;
  const page = location.origin + url`/replay/${game.id}`;
  const move = playhead.at;
  return (
    <Menu
      onClose={onClose}
      items={[
        { icon: "flip", label: t("common.flip"), act: onFlip },
        analysis !== null && { icon: "search", label: t("replay.analyse"), href: analysis },
        onPlayFrom !== null && { icon: "play", label: t("analysis.playFrom"), act: onPlayFrom },
        { icon: "share", label: t("game.share"), act: () => shareLink(page, title) },
        {
          icon: "link",
          label: t("replay.copyMove"),
          act: () => copyText(withQuery(page, { move })),
        },
        { icon: "copy", label: t("replay.copyPosition"), act: () => copyText(position) },
        {
          icon: "download",
          label: t("game.download"),
          href: url`/api/games/${game.id}/pgn`,
          download: "",
        },
        {
          icon: "board",
          label: t("replay.picture"),
          href: url`/api/games/${game.id}/board.png?move=${move}`,
          download: `jare-${game.id}-${move}.png`,
        },
      ]}
    >
      <Segmented
        label={t("replay.pace")}
        options={PACES.map((pace) => ({
          value: pace,
          label: t(`replay.paces.${pace}`),
          disabled: pace === "real" && !playhead.timed,
        }))}
        value={playhead.pace}
        onChange={playhead.setPace}
      />
      <p class="muted small">{t("replay.keys")}</p>
    </Menu>
  );
}
