import { signal } from "@preact/signals";
import type { ComponentType, FunctionComponent } from "preact";
import { useEffect } from "preact/hooks";
import { loadWholeLanguage, t } from "../i18n";
import { Failure, Loading } from "../ui";
import { reloadIfStale } from "./release";

/** A component whose code is fetched when it is first shown. */
export function lazy<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): FunctionComponent<Props> {
  const loaded = signal<ComponentType<Props> | null>(null);
  const failed = signal(false);

  async function fetchCode(): Promise<void> {
    try {
      const [code] = await Promise.all([load(), loadWholeLanguage()]);
      loaded.value = code.default;
    } catch {
      failed.value = !(await reloadIfStale());
    }
  }

  return function Lazy(props) {
    useEffect(() => void fetchCode(), []);
    const Loaded = loaded.value;
    if (Loaded) return <Loaded {...props} />;
    if (!failed.value) return <Loading onDevice />;
    // Browsers remember a failed import, so only a reload tries it again.
    return <Failure error={t("errors.network")} onRetry={() => location.reload()} />;
  };
}
