// What the moderators' panels share.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { api, type Query } from "../../net/http";
import { Button, Failure, Field, type Loaded, Loading, useLoad } from "../../ui";

interface FetchedProps<Data> {
  loaded: Loaded<Data | undefined>;
  children: (data: Data) => ComponentChildren;
}

export function Fetched<Data>({ loaded, children }: FetchedProps<Data>) {
  if (loaded.error) return <Failure error={loaded.error} onRetry={loaded.reload} />;
  return loaded.data ? children(loaded.data) : <Loading />;
}

/** One page of a list at a time, and the buttons that turn to another. */
export function usePages<Page extends { next: string | null }>(path: string, query: Query = {}) {
  const [cursors, setCursors] = useState<string[]>([]);
  const before = cursors[0];
  const loaded = useLoad(() => api.get<Page>(path, { ...query, before }), [before]);
  const next = loaded.data?.next;
  function turn(to: string[]): void {
    setCursors(to);
    scrollTo(0, 0);
  }
  const pager = (before || next) && (
    <div class="button-pair">
      <Button disabled={!before} onClick={() => turn(cursors.slice(1))}>
        {t("moderation.newer")}
      </Button>
      <Button
        disabled={!next}
        busy={loaded.loading}
        onClick={() => next && turn([next, ...cursors])}
      >
        {t("moderation.older")}
      </Button>
    </div>
  );
  return { loaded, pager };
}

export function ReasonField({ required }: { required?: boolean }) {
  return (
    <Field label={t(required ? "moderation.why" : "moderation.whyOptional")}>
      <input type="text" name="reason" maxLength={500} required={required} pattern=".*\S.*" />
    </Field>
  );
}
