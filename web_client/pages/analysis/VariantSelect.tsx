import { VARIANTS } from "../../board";
import { t } from "../../i18n";
import { variantName } from "../../i18n/format";
import type { VariantId } from "../../net/protocol.gen";
import { type Option, Select } from "../../ui";

export function variantOptions(): Option<VariantId>[] {
  return (Object.keys(VARIANTS) as VariantId[]).map((id) => ({
    value: id,
    label: variantName(id),
  }));
}

interface Props {
  value: VariantId;
  hideLabel?: boolean;
  onChange: (variant: VariantId) => void;
}

export function VariantSelect(props: Props) {
  return <Select label={t("archive.filters.variant")} options={variantOptions()} {...props} />;
}
