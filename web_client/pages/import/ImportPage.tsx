import "./import.css";
import { signal } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { clearOnSignOut } from "../../device/personal";
import { t } from "../../i18n";
import { errorText } from "../../i18n/errors";
import { variantOptions } from "../../i18n/format";
import { ApiError, api, url, withQuery } from "../../net/http";
import type { Imported, VariantId } from "../../net/protocol.gen";
import { ensurePlayer } from "../../net/session";
import { navigate } from "../../shell/router";
import { useTitle } from "../../shell/title";
import { Button, Field, Icon, Loading, Select, toast } from "../../ui";
import { ImportResult } from "./ImportResult";
import { refusalText } from "./refusals";

/** The server's limit, known here so that a slow link does not carry a file only to lose it. */
const MAX_MEGABYTES = 4;
const EXAMPLE = "1. d6 a1\n2. b6 a4\n3. f6xa4 …";

/** Outlives the page, so that Back from one of the replays finds the others. */
const lastImport = signal<Imported | null>(null);
clearOnSignOut(() => (lastImport.value = null));

/** Whether files are being dragged over the page. Dragged text is left to the text box. */
function useDrop(onDrop: (files: File[]) => void): boolean {
  const [over, setOver] = useState(false);
  const drop = useRef(onDrop);
  drop.current = onDrop;
  useLayoutEffect(() => {
    function onDrag(event: DragEvent): void {
      const { type, dataTransfer, relatedTarget } = event;
      if (!dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setOver(type === "dragover" || (type === "dragleave" && relatedTarget !== null));
      if (type === "drop") drop.current([...dataTransfer.files]);
    }
    const types = ["dragover", "dragleave", "drop"] as const;
    for (const type of types) addEventListener(type, onDrag);
    return () => {
      for (const type of types) removeEventListener(type, onDrag);
    };
  }, []);
  return over;
}

function Refusal({ error }: { error: unknown }) {
  const problem =
    error instanceof ApiError && error.problem.code === "bad_record" ? error.problem : null;
  return (
    <div class="import-error" role="alert">
      <Icon name="warning" />
      <p>{problem ? refusalText(problem) : errorText(error)}</p>
    </div>
  );
}

export default function ImportPage() {
  useTitle(t("import.title"));
  const [text, setText] = useState("");
  const [variant, setVariant] = useState<VariantId | "">("");
  const [state, setState] = useState<{ busy?: true; error?: unknown }>({});
  const picker = useRef<HTMLInputElement>(null);
  const outcome = useRef<HTMLDivElement>(null);

  const arrived = useRef(state);
  useEffect(() => {
    if (state !== arrived.current && !state.busy) outcome.current?.focus();
  }, [state]);

  /** A file goes as its bytes: the server works out the encoding, and the browser would not. */
  async function send(record: Blob): Promise<void> {
    if (state.busy) return;
    if (record.size > MAX_MEGABYTES * 2 ** 20)
      return setState({ error: t("import.tooLarge", { megabytes: MAX_MEGABYTES }) });
    setState({ busy: true });
    try {
      await ensurePlayer();
      const result = await api.post<Imported>(withQuery("/api/imports", { variant }), record);
      const only = result.games.length === 1 && !result.refused.length && result.games[0];
      lastImport.value = only && picker.current ? null : result;
      if (!only || !picker.current) return setState({});
      navigate(url`/replay/${only.id}`);
      if (result.repeated.length) toast(t("import.repeated", { count: 1 }));
    } catch (error) {
      setState({ error });
    }
  }

  function sendFiles([file, ...more]: File[]): void {
    if (more.length) setState({ error: t("import.oneFile") });
    else if (file) void send(file);
  }
  const dragging = useDrop(sendFiles);

  function onSubmit(event: Event): void {
    event.preventDefault();
    if (text.trim()) void send(new Blob([text]));
    else setState({ error: t("import.nothing") });
  }

  return (
    <div class="page narrow">
      <div class="stack">
        <h1>{t("import.title")}</h1>
        <p class="muted">{t("import.intro")}</p>
      </div>
      <form class="card stack" onSubmit={onSubmit}>
        <Select<VariantId | "">
          label={t("import.variant")}
          options={[{ value: "", label: t("import.guess") }, ...variantOptions()]}
          value={variant}
          onChange={setVariant}
        />
        <Field label={t("import.paste")}>
          <textarea
            class="import-text"
            rows={5}
            value={text}
            placeholder={EXAMPLE}
            autocapitalize="none"
            spellcheck={false}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        </Field>
        <Button kind="primary" type="submit" busy={state.busy}>
          {t("import.send")}
        </Button>
        <div class={dragging ? "import-drop over" : "import-drop"}>
          <Button icon="upload" busy={state.busy} onClick={() => picker.current?.click()}>
            {t("import.choose")}
          </Button>
          <span>{t(dragging ? "import.dropNow" : "import.drop")}</span>
          <input
            ref={picker}
            type="file"
            hidden
            onChange={({ currentTarget }) => {
              sendFiles([...(currentTarget.files ?? [])]);
              // The same file can then be chosen again, once it is mended.
              currentTarget.value = "";
            }}
          />
        </div>
        <p class="muted small">{t("import.limits", { megabytes: MAX_MEGABYTES })}</p>
      </form>
      <div ref={outcome} class="import-outcome stack" tabIndex={-1}>
        {state.busy && <Loading label={t("import.working")} />}
        {state.error !== undefined && <Refusal error={state.error} />}
        {!state.busy && state.error === undefined && lastImport.value && (
          <ImportResult result={lastImport.value} />
        )}
      </div>
    </div>
  );
}
