import { useState } from "preact/hooks";
import { VARIANTS } from "../../board";
import { t } from "../../i18n";
import { sideName, timeControlName, variantName } from "../../i18n/format";
import { api } from "../../net/http";
import type { NewChallenge, Profile, SideChoice, VariantId } from "../../net/protocol.gen";
import { ensurePlayer, me } from "../../net/session";
import { Button, Segmented, Select, Switch, toast, useAction } from "../../ui";

const CLOCKS = [
  { initial: 180, increment: 2 },
  { initial: 300, increment: 3 },
  { initial: 600, increment: 5 },
  null,
];

export function Challenge({ profile, onDone }: { profile: Profile; onDone: () => void }) {
  const [run, busy] = useAction();
  const [variant, setVariant] = useState<VariantId>("shax");
  const [clock, setClock] = useState(1);
  const [side, setSide] = useState<SideChoice>("random");
  const [wantsRated, setWantsRated] = useState(true);
  const time_control = CLOCKS[clock] ?? null;
  const rateable =
    me.value?.kind === "account" && profile.kind === "account" && time_control !== null;
  const rated = rateable && wantsRated;

  async function send(): Promise<void> {
    await ensurePlayer();
    const challenge: NewChallenge = { to: profile.name, variant, time_control, rated, side };
    await api.post("/api/challenges", challenge);
    onDone();
    toast(t("profile.challenged", { name: profile.name }));
  }

  return (
    <>
      <Select
        label={t("archive.filters.variant")}
        value={variant}
        options={(Object.keys(VARIANTS) as VariantId[]).map((id) => ({
          value: id,
          label: variantName(id),
        }))}
        onChange={setVariant}
      />
      <Segmented
        label={t("profile.clock")}
        value={clock}
        options={CLOCKS.map((control, index) => ({
          value: index,
          label: timeControlName(control),
        }))}
        onChange={setClock}
      />
      <Segmented<SideChoice>
        label={t("profile.side")}
        value={side}
        options={[
          { value: "white", label: sideName("white") },
          { value: "random", label: t("profile.either") },
          { value: "black", label: sideName("black") },
        ]}
        onChange={setSide}
      />
      <Switch
        label={t("common.rated")}
        checked={rated}
        disabled={!rateable}
        onChange={setWantsRated}
      />
      {!rateable && <p class="muted small">{t("profile.unratedText")}</p>}
      <Button kind="primary" busy={busy} onClick={() => run(send)}>
        {t("profile.sendChallenge")}
      </Button>
    </>
  );
}
