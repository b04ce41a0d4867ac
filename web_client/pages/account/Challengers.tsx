import { t } from "../../i18n";
import { api } from "../../net/http";
import type { ChallengeSetting } from "../../net/protocol.gen";
import { Failure, Loading, Segmented, useAction, useLoad } from "../../ui";

const PATH = "/api/me/challengers";
const CHOICES = ["anyone", "accounts", "nobody"] as const;

export function Challengers() {
  const { data, error, reload } = useLoad(() => api.get<ChallengeSetting>(PATH), []);
  const [run] = useAction();
  if (error) return <Failure error={error} onRetry={reload} />;
  if (!data) return <Loading />;
  return (
    <Segmented
      label={t("account.challengers.label")}
      options={CHOICES.map((value) => ({ value, label: t(`account.challengers.${value}`) }))}
      value={data.allow}
      onChange={(allow) => run(() => api.put(PATH, { allow }).finally(reload))}
    />
  );
}
