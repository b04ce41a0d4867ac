import { t, translate } from "../../i18n";
import { sideName, variantName } from "../../i18n/format";
import type { RefusedRecord } from "../../net/protocol.gen";

/** Why a game was refused, in the reader's language. A whole file's refusal has no `index`. */
export function refusalText(refusal: Partial<RefusedRecord> & { message: string }): string {
  const { index, move_number, side, text, rule, point, read_as, choices = [] } = refusal;
  const values = { text: text ?? "", side: side ? sideName(side) : "" };
  const reason =
    (text && translate(`import.quoting.${refusal.cause}`, values)) ||
    translate(`import.causes.${refusal.cause}`);
  // A newer server may have a cause that this page has no words for.
  if (!reason) return refusal.message;
  const place = { game: index ?? "", move: move_number ?? "" };
  const offered = choices.map(variantName).join(" / ");
  const sentences = [
    index && t(move_number ? "import.atMove" : "import.inGame", place),
    reason,
    rule && translate(`causes.${rule}`, { point: point ?? t("board.thatPoint") }),
    rule && read_as && t("import.readAs", { variant: variantName(read_as) }),
    offered && t(choices.length > 1 ? "import.chooseOne" : "import.chooseIf", { offered }),
  ];
  return sentences.filter(Boolean).join(" ");
}
