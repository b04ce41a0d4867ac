// Fetches the computer for every variant, for someone who expects to be without a connection.
import { keepNetworks, variantsNotKept } from "../computer/load-networks";
import { t } from "../i18n";
import { noAnswer, outOfReach } from "../net/http";
import { Button, useAction, useLoad } from "../ui";

export default function KeepComputers() {
  const { data: missing, reload } = useLoad(variantsNotKept, []);
  const [run, busy] = useAction();
  if (!missing) return null;
  if (!missing.length) return <p class="muted small">{t("offline.allKept")}</p>;

  async function keepAll(): Promise<void> {
    if (outOfReach.peek()) throw noAnswer();
    for (const variant of await variantsNotKept())
      await keepNetworks(variant).catch(() => Promise.reject(noAnswer()));
    reload();
    if ((await variantsNotKept()).length) throw t("offline.notKept");
  }
  return (
    <Button icon="download" busy={busy} onClick={() => run(keepAll)}>
      {t("offline.keepAll")}
    </Button>
  );
}
