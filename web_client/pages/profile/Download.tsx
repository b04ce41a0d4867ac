import type { ComponentChildren } from "preact";
import { t } from "../../i18n";
import { duration } from "../../i18n/format";
import { ApiError, noAnswer } from "../../net/http";
import type { Problem } from "../../net/protocol.gen";
import { Button, useAction } from "../../ui";

/** How long the browser gets to start saving a file, before its memory is freed. */
const SAVING_MS = 60_000;

async function fetchFile(path: string): Promise<Blob> {
  let problem: Problem;
  try {
    const response = await fetch(path);
    if (response.ok) return await response.blob();
    problem = await response.json();
  } catch {
    throw noAnswer();
  }
  const { code, retry_after_ms } = problem;
  if (code !== "rate_limited" || !retry_after_ms) throw new ApiError(problem);
  throw `${t("account.downloadLimit")} ${t("common.retryIn", { time: duration(retry_after_ms) })}`;
}

async function save(path: string, file: string): Promise<void> {
  const href = URL.createObjectURL(await fetchFile(path));
  Object.assign(document.createElement("a"), { href, download: file }).click();
  setTimeout(() => URL.revokeObjectURL(href), SAVING_MS);
}

interface Props {
  path: string;
  file: string;
  children: ComponentChildren;
}

/** Saves a file that the server may refuse, and says why if it does, which a link would not. */
export function Download({ path, file, children }: Props) {
  const [run, busy] = useAction();
  return (
    <Button icon="download" busy={busy} onClick={() => run(() => save(path, file))}>
      {children}
    </Button>
  );
}
