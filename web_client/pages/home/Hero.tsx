import { useState } from "preact/hooks";
import { MiniBoard, VARIANT_IDS } from "../../board";
import { t } from "../../i18n";
import { variantName } from "../../i18n/format";
import type { VariantId } from "../../net/protocol.gen";
import { Button, Dialog } from "../../ui";
import { variant } from "./choices";

/** A moment from a game of each. */
const PICTURES: Record<VariantId, string> = {
  shax: "WWW/.B./B.W/BW..BW/.B./WB./..B",
  "shax-traditional": "B.W/WB./.WB/W..BBB/W../.W./B.W",
  morris9: "..B/WB./.../.W..B./B../W.B/.W.",
  morris12: "W.B/WB./W../B...WB/.B./.W./B.W",
  morris6: "BBB/.W./W..W/.W./B..",
  morris3: "W.B/BW./.BW",
};

function Picture({ id }: { id: VariantId }) {
  return (
    <div class="home-picture" aria-hidden="true">
      <MiniBoard key={id} variant={id} position={`${PICTURES[id]} w 0 0 - - 0`} />
    </div>
  );
}

function VariantSheet({ onClose }: { onClose: () => void }) {
  function choose(id: VariantId): void {
    variant.value = id;
    onClose();
  }
  return (
    <Dialog wide title={t("lobby.choose")} onClose={onClose}>
      <div class="home-variants">
        {VARIANT_IDS.map((id) => (
          <Button key={id} aria-pressed={id === variant.value} onClick={() => choose(id)}>
            <Picture id={id} />
            <span>
              {variantName(id)}
              <small>{t(`lobby.about.${id}`)}</small>
            </span>
          </Button>
        ))}
      </div>
    </Dialog>
  );
}

/** Which game the whole start screen is about. */
export function Hero() {
  const [choosing, setChoosing] = useState(false);
  const id = variant.value;
  return (
    <>
      <Picture id={id} />
      <div class="home-title">
        <h1>{t("lobby.play", { variant: variantName(id) })}</h1>
        <p class="muted">{t(`lobby.about.${id}`)}</p>
      </div>
      <div class="home-links">
        <Button kind="quiet" icon="board" onClick={() => setChoosing(true)}>
          {t("lobby.change")}
        </Button>
        <Button kind="quiet" icon="book" href={`/rules/${id}`}>
          {t("lobby.howTo")}
        </Button>
      </div>
      {choosing && <VariantSheet onClose={() => setChoosing(false)} />}
    </>
  );
}
