import { t } from "../../i18n";
import { variantOptions } from "../../i18n/format";
import type { VariantId } from "../../net/protocol.gen";
import { Select } from "../../ui";

interface Props {
  value: VariantId;
  hideLabel?: boolean;
  onChange: (variant: VariantId) => void;
}

export function VariantSelect(props: Props) {
  return <Select label={t("archive.filters.variant")} options={variantOptions()} {...props} />;
}
