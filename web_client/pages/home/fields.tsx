// The choices that the ways of starting a game share.
import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { sideName, timeControlName } from "../../i18n/format";
import type { NewChallenge, TimeControl } from "../../net/protocol.gen";
import { me } from "../../net/session";
import { Segmented, Select, Switch } from "../../ui";
import {
  type DaysPerMove,
  FIRST_DAYS,
  lastClock,
  lastDays,
  POOLS,
  prefersRated,
  rememberClock,
  rememberDays,
  sameClock,
  type Way,
} from "./choices";
import { DaysField } from "./DaysField";

type SideChoice = NonNullable<NewChallenge["side"]>;

const MINUTES = [1, 2, 3, 5, 7, 10, 15, 20, 30, 45, 60, 90, 120, 180];
const INCREMENTS_S = [0, 1, 2, 3, 5, 10, 15, 20, 30, 60, 120, 180];
const PRESETS = [null, ...POOLS.map((pool) => pool.clock)];
const OTHER = -1;
const FIRST_OTHER = { initial: 900, increment: 10 };
/** The ways of starting a game that offer days for each move in place of a clock. */
const SLOW_WAYS: Way[] = ["friend", "stranger", "challenge"];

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

function PaceField(props: { days: DaysPerMove | null; set: (to: DaysPerMove | null) => void }) {
  const options = (["live", "slow"] as const).map((pace) => ({
    value: pace === "slow",
    label: t(`lobby.pace.${pace}`),
  }));
  return (
    <Segmented
      hideLabel
      label={t("lobby.pace.label")}
      options={options}
      value={props.days !== null}
      onChange={(slow) => props.set(slow ? FIRST_DAYS : null)}
    />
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

export function RatedSwitch(props: { possible?: boolean; onSwitch?: (rated: boolean) => void }) {
  const { possible = true, onSwitch } = props;
  return (
    <Switch
      label={t(possible ? "common.rated" : "lobby.ratedNeedsClock")}
      checked={possible && prefersRated.value}
      disabled={!possible}
      onChange={(rated) => {
        prefersRated.value = rated;
        onSwitch?.(rated);
      }}
    />
  );
}

/** A game's terms, and the fields that set them. */
export function useTerms(way: Way) {
  const [clock, setClock] = useState(() => lastClock(way));
  const [days, setDays] = useState(() => lastDays(way));
  const [side, setSide] = useState<SideChoice>("random");
  // A friend may have no account, so a link is rated only when that is asked for each time.
  const [ratedLink, setRatedLink] = useState(false);
  function chooseClock(chosen: TimeControl | null): void {
    rememberClock(way, chosen);
    setClock(chosen);
  }
  function chooseDays(chosen: DaysPerMove | null): void {
    rememberDays(way, chosen);
    setDays(chosen);
  }
  const timed = days !== null || clock !== null;
  const ratable = hasAccount() && (way === "stranger" || way === "challenge");
  const linkRatable = hasAccount() && way === "friend" && days !== null;
  const fields = (
    <>
      {SLOW_WAYS.includes(way) && <PaceField days={days} set={chooseDays} />}
      {days ? (
        <DaysField days={days} set={chooseDays} />
      ) : (
        <ClockField clock={clock} set={chooseClock} />
      )}
      {way !== "self" && <SideField side={side} set={setSide} />}
      {ratable && <RatedSwitch possible={timed} />}
      {linkRatable && (
        <Switch label={t("common.rated")} checked={ratedLink} onChange={setRatedLink} />
      )}
    </>
  );
  const rated = linkRatable ? ratedLink : ratable && timed && prefersRated.value;
  const terms = { time_control: days ? null : clock, days_per_move: days ?? undefined, side };
  return { terms, rated, fields };
}
