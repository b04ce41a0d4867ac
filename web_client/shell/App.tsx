import "./shell.css";
import { useErrorBoundary, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n";
import { Notices } from "../lobby/Notices";
import { Failure } from "../ui";
import { Messages } from "../ui/toast";
import { Header } from "./Header";
import { NotFound } from "./NotFound";
import { path } from "./router";
import { findPage } from "./routes";

function CurrentPage({ pathname }: { pathname: string }) {
  const [crash] = useErrorBoundary((error) => console.error(error));
  if (crash) return <Failure page error={t("errors.internal")} onRetry={() => location.reload()} />;
  const found = findPage(pathname);
  return found ? <found.Page {...found.params} /> : <NotFound />;
}

export function App() {
  const main = useRef<HTMLElement>(null);
  const shownPath = useRef(path.value);
  // As after a real page load, the keyboard and the screen reader start from the new page.
  useLayoutEffect(() => {
    if (shownPath.current !== path.value) main.current?.focus({ preventScroll: true });
    shownPath.current = path.value;
  }, [path.value]);
  return (
    <>
      <Header notices={<Notices />} />
      <main id="main" ref={main} tabIndex={-1}>
        <CurrentPage key={path.value} pathname={path.value} />
      </main>
      <Messages />
    </>
  );
}
