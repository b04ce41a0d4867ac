import { MiniBoard, VARIANT_IDS } from "../../board";
import { t } from "../../i18n";
import { variantName } from "../../i18n/format";
import type { VariantId } from "../../net/protocol.gen";
import { DIAGRAMS, GUIDES } from "./guides";

export function Cover({ variant }: { variant: VariantId }) {
  return (
    <div aria-hidden="true">
      <MiniBoard variant={variant} position={DIAGRAMS[GUIDES[variant].cover]?.position ?? ""} />
    </div>
  );
}

/** A card for each rules page. */
export function VariantLinks({ except }: { except?: VariantId }) {
  return (
    <div class="learn-variants">
      {VARIANT_IDS.filter((variant) => variant !== except).map((variant) => (
        <a key={variant} class="card" href={`/rules/${variant}`}>
          <Cover variant={variant} />
          <div>
            <h3>{variantName(variant)}</h3>
            <p class="muted small">{t(`rules.about.${variant}`)}</p>
          </div>
        </a>
      ))}
    </div>
  );
}
