import { MiniBoard } from "../../board";
import { t } from "../../i18n";
import { variantName } from "../../i18n/format";
import { Dialog, Empty } from "../../ui";
import { parametersOf, readStudy } from "./address";
import { keptAddresses } from "./kept";
import { nodesIn, written } from "./tree";

function Row({ address, onOpen }: { address: string; onOpen: () => void }) {
  const study = readStudy(parametersOf(address));
  if (!study) return null;
  const count = nodesIn(written(study.root.children[0])).length;
  return (
    <a class="earlier-analysis" href={address} onClick={onOpen}>
      <div aria-hidden="true">
        <MiniBoard variant={study.variant} position={study.current.position} />
      </div>
      <p>
        <b>{variantName(study.variant)}</b>{" "}
        <span class="muted small">{t("archive.moves", { count })}</span>
      </p>
    </a>
  );
}

/** The analyses that this device keeps, besides the one on show. */
export function EarlierAnalyses({ onClose }: { onClose: () => void }) {
  const earlier = keptAddresses().slice(1);
  return (
    <Dialog title={t("analysis.earlier")} onClose={onClose}>
      {earlier.length === 0 && <Empty title={t("analysis.noEarlier")} />}
      {earlier.map((address) => (
        <Row key={address} address={address} onOpen={onClose} />
      ))}
    </Dialog>
  );
}
