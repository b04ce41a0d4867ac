import { t } from "../../i18n";
import { useTitle } from "../../shell/title";
import { Button, Empty } from "../../ui";
import { GameList } from "./GameList";

export default function ArchivePage() {
  useTitle(t("nav.archive"));
  return (
    <div class="page">
      <div class="row spread">
        <h1>{t("nav.archive")}</h1>
        <Button icon="upload" href="/import">
          {t("import.title")}
        </Button>
      </div>
      <GameList
        path="/api/games"
        filters={["player", "variant", "result", "since", "until"]}
        empty={
          <Empty title={t("archive.empty")} text={t("archive.emptyText")}>
            <Button kind="primary" href="/">
              {t("game.newGame")}
            </Button>
          </Empty>
        }
      />
    </div>
  );
}
