// The choices that the ways of starting a game share.
import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { sideName, timeControlName } from "../../i18n/format";
import type { NewChallenge, TimeControl } from "../../net/protocol.gen";
import { me } from "../../net/session";
import { Segmented, Select, Switch } from "../../ui";
import { lastClock, POOLS, prefersRated, rememberClock, sameClock, type Way } from "./choices";

type SideChoice = NonNullable<NewChallenge["side"]>;

const MINUTES = [1, 2, 3, 5, 7, 10, 15, 20, 30, 45, 60, 90, 120, 180];
const INCREMENTS_S = [0, 1, 2, 3, 5, 10, 15, 20, 30, 60, 120, 180];
const PRESETS = [null, ...POOLS.map((pool) => pool.clock)];
const OTHER = -1;
const FIRST_OTHER = { initial: 900, increment: 10 };

const numbers = (values: number[]) => values.map((value) => ({ value, label: value }));

function ClockField(props: { clock: TimeControl | null; set: (to: TimeControl | null) => void }) {
  const { clock, set } = props;
  const preset = PRESETS.findIndex((other) => sameClock(other, clock));
  const [other, setOther] = useState(preset === OTHER);
  const options = PRESETS.map((control, value) => ({
    value,
    label: control ? timeControlName(control) : t("lobby.clock.none"),
  }));
  function choose(index: number): void {
    setOther(index === OTHER);
    set(index === OTHER ? FIRST_OTHER : (PRESETS[index] ?? null));
  }
  return (
    <>
      <Segmented
        label={t("lobby.clock.label")}
        options={[...options, { value: OTHER, label: t("lobby.clock.other") }]}
        value={other ? OTHER : preset}
        onChange={choose}
      />
      {other && clock && (
        <div class="button-pair">
          <Select
            label={t("lobby.clock.minutes")}
            options={numbers(MINUTES)}
            value={clock.initial / 60}
            onChange={(minutes) => set({ ...clock, initial: minutes * 60 })}
          />
          <Select
            label={t("lobby.clock.increment")}
            options={numbers(INCREMENTS_S)}
            value={clock.increment ?? 0}
            onChange={(increment) => set({ ...clock, increment })}
          />
        </div>
      )}
    </>
  );
}

function SideField({ side, set }: { side: SideChoice; set: (to: SideChoice) => void }) {
  const options = (["white", "random", "black"] as const).map((value) => ({
    value,
    label: (
      <span class="side-choice">
        <i class={`pebble ${value}`} />
        {value === "random" ? t("sides.random") : sideName(value)}
      </span>
    ),
  }));
  return <Segmented label={t("lobby.side")} options={options} value={side} onChange={set} />;
}

export function hasAccount(): boolean {
  return me.value?.kind === "account";
}

export function RatedSwitch({ possible = true }: { possible?: boolean }) {
  return (
    <Switch
      label={t(possible ? "common.rated" : "lobby.ratedNeedsClock")}
      checked={possible && prefersRated.value}
      disabled={!possible}
      onChange={(rated) => (prefersRated.value = rated)}
    />
  );
}

/** A game's terms, and the fields that set them. */
export function useTerms(way: Way) {
  const [time_control, setClock] = useState(() => lastClock(way));
  const [side, setSide] = useState<SideChoice>("random");
  const ratable = hasAccount() && (way === "stranger" || way === "challenge");
  function chooseClock(clock: TimeControl | null): void {
    rememberClock(way, clock);
    setClock(clock);
  }
  const fields = (
    <>
      <ClockField clock={time_control} set={chooseClock} />
      {way !== "self" && <SideField side={side} set={setSide} />}
      {ratable && <RatedSwitch possible={time_control !== null} />}
    </>
  );
  const rated = ratable && time_control !== null && prefersRated.value;
  return { terms: { time_control, side }, rated, fields };
}
