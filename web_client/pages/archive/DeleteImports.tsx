import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { api } from "../../net/http";
import { Button, Confirm, IconButton, toast, useAction } from "../../ui";

/** The server's limit for one request. */
const AT_ONCE = 100;

const deleted = signal<ReadonlySet<string>>(new Set());

/** A list that was fetched earlier, without the imports that have been deleted since. */
export function undeleted<Game extends { id: string }>(games: readonly Game[]): Game[] {
  return games.filter(({ id }) => !deleted.value.has(id));
}

async function deleteAll(ids: readonly string[]): Promise<void> {
  for (let start = 0; start < ids.length; start += AT_ONCE) {
    const games = ids.slice(start, start + AT_ONCE);
    await api.post("/api/imports/delete", { games });
    deleted.value = new Set([...deleted.value, ...games]);
  }
  toast(t("import.deleted", { count: ids.length }));
}

/** A button that asks first. For one game it is only an icon, which fits in the game's row. */
export function DeleteImports({ ids }: { ids: readonly string[] }) {
  const [asking, setAsking] = useState(false);
  const [run, busy] = useAction();
  const label = t("import.delete", { count: ids.length });
  const button = { icon: "trash", busy, onClick: () => setAsking(true) } as const;
  return (
    <>
      {ids.length === 1 ? (
        <IconButton {...button} label={label} />
      ) : (
        <Button {...button}>{label}</Button>
      )}
      {asking && (
        <Confirm
          title={label}
          action={t("account.deleteAction")}
          onConfirm={() => run(() => deleteAll(ids))}
          onClose={() => setAsking(false)}
        >
          {t("import.deleteText")}
        </Confirm>
      )}
    </>
  );
}
