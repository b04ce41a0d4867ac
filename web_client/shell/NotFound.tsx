import { t } from "../i18n";
import { Button, Empty } from "../ui";
import { useTitle } from "./title";

export function NotFound() {
  useTitle(t("shell.notFound"));
  return (
    <Empty page icon="search" title={t("shell.notFound")} text={t("shell.notFoundText")}>
      <Button kind="primary" href="/">
        {t("shell.home")}
      </Button>
    </Empty>
  );
}
