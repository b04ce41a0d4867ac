import { VARIANTS } from "../../board";
import { t } from "../../i18n";
import { variantName } from "../../i18n/format";

const COMPARED = ["shax", "morris9"] as const;
const WORDED = ["placing", "between", "capture", "three", "blocked"] as const;

/** Shax beside Nine Men's Morris. */
export function Comparison() {
  const rows = [
    [t("rules.compare.pieces"), ...COMPARED.map((variant) => VARIANTS[variant].pieces)],
    ...WORDED.map((row) =>
      (["name", ...COMPARED] as const).map((cell) => t(`rules.compare.${row}.${cell}`)),
    ),
    [t("rules.compare.limit"), ...COMPARED.map((variant) => VARIANTS[variant].quietLimit)],
  ];
  return (
    <section class="stack" id="compare">
      <h2>{t("rules.headings.compare")}</h2>
      <table class="rules-table">
        <thead>
          <tr>
            <td />
            {COMPARED.map((variant) => (
              <th key={variant} scope="col">
                {variantName(variant)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([name, shax, morris]) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              <td>{shax}</td>
              <td>{morris}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
