import { t } from "../../i18n";
import type { VariantId } from "../../net/protocol.gen";
import { Icon } from "../../ui";
import { Passages } from "./Passages";

/** The rules alone, for a dialog over a game. Its link opens a new tab, so the game goes on. */
export default function RulesSheet({ variant }: { variant: VariantId }) {
  return (
    <>
      <Passages variant={variant} group="play" />
      <a class="button plain" href={`/rules/${variant}`} target="_blank" rel="noopener">
        <Icon name="book" />
        {t("rules.full")}
      </a>
    </>
  );
}
