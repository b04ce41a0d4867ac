// Sharing a tournament, its files, and what its organiser can do before the start.
import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { api, url } from "../../net/http";
import type { Tournament } from "../../net/protocol.gen";
import { me } from "../../net/session";
import { Button, Confirm, Menu, shareLink, useAction } from "../../ui";
import { TournamentForm } from "./TournamentForm";

interface Props {
  tournament: Tournament;
  onChange: (tournament: Tournament) => void;
  reload: () => void;
}

export function Tools({ tournament, onChange, reload }: Props) {
  const { id, name, status, organiser } = tournament;
  const [open, setOpen] = useState<"menu" | "edit" | "cancel" | null>(null);
  const [run] = useAction();
  const close = () => setOpen(null);
  const path = url`/api/tournaments/${id}`;
  const begun = status === "running" || status === "finished";
  const mayEdit = status === "scheduled" && organiser?.id === me.value?.id;
  const file = (kind: "ics" | "csv" | "pgn") => ({
    icon: "download" as const,
    label: t(`tournament.files.${kind}`),
    href: `${path}/${kind}`,
    download: `${name}.${kind}`,
  });
  return (
    <div class="button-pair">
      <Button icon="share" onClick={() => shareLink(location.href, name)}>
        {t("common.share")}
      </Button>
      <Button icon="more" onClick={() => setOpen("menu")}>
        {t("game.more")}
      </Button>
      {open === "menu" && (
        <Menu
          onClose={close}
          items={[
            file("ics"),
            begun && file("csv"),
            begun && file("pgn"),
            mayEdit && { icon: "edit", label: t("tournament.edit"), act: () => setOpen("edit") },
            mayEdit && {
              icon: "trash",
              label: t("tournament.cancel"),
              act: () => setOpen("cancel"),
            },
            { icon: "trophy", label: t("nav.tournaments"), href: "/tournaments" },
          ]}
        />
      )}
      {open === "edit" && (
        <TournamentForm
          old={tournament}
          onClose={close}
          onSaved={(saved) => {
            onChange(saved);
            close();
          }}
        />
      )}
      {open === "cancel" && (
        <Confirm
          title={t("tournament.cancel")}
          action={t("tournament.cancelAction")}
          onConfirm={() => run(() => api.delete(path).then(reload))}
          onClose={close}
        >
          {t("tournament.cancelText")}
        </Confirm>
      )}
    </div>
  );
}
