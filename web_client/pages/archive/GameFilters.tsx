// The filters of a list of games. They live in the address, so a search can be shared and gone back to.
import { useId, useLayoutEffect, useState } from "preact/hooks";
import { t } from "../../i18n";
import { variantOptions } from "../../i18n/format";
import type { Result } from "../../net/protocol.gen";
import { navigate, query } from "../../shell/router";
import { Button, Field, IconButton, type Option, Select } from "../../ui";
import { isBackwards } from "./days";
import { useNames } from "./useNames";

export type Filter = "player" | "opponent" | "variant" | "result" | "rated" | "since" | "until";
export type Chosen = Partial<Record<Filter, string>>;

const BY_SIDE: Result[] = ["white", "black", "draw"];
const BY_PLAYER: Result[] = ["win", "loss"];

export function chosenFilters(filters: readonly Filter[]): Chosen {
  const pairs = filters.map((name) => [name, query.value.get(name)]);
  return Object.fromEntries(pairs.filter(([, value]) => value));
}

export function change(changes: Chosen, replace = false): void {
  const address = new URL(location.href);
  for (const [name, value] of Object.entries(changes)) {
    if (value) address.searchParams.set(name, value);
    else address.searchParams.delete(name);
  }
  navigate(address.href, { replace });
}

export function clearFilters(filters: readonly Filter[]): void {
  change(Object.fromEntries(filters.map((name) => [name, ""])));
}

interface NameProps {
  label: string;
  value: string;
  onChange: (name: string) => void;
}

function NameFilter({ label, value, onChange }: NameProps) {
  const [typed, setTyped] = useState(value);
  useLayoutEffect(() => setTyped(value), [value]);
  const names = useNames(typed === value ? "" : typed);
  const list = useId();
  return (
    <form
      class="game-filters-name"
      onSubmit={(event) => {
        event.preventDefault();
        onChange(typed.trim());
      }}
    >
      <Field label={label}>
        <input
          type="search"
          list={list}
          autocomplete="off"
          value={typed}
          placeholder={t("archive.anyone")}
          maxLength={40}
          autocapitalize="none"
          spellcheck={false}
          onInput={(event) => setTyped(event.currentTarget.value)}
          onChange={(event) => onChange(event.currentTarget.value.trim())}
        />
      </Field>
      <datalist id={list}>
        {names.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      <IconButton kind="plain" type="submit" icon="search" label={t("archive.search")} />
    </form>
  );
}

interface Props {
  filters: readonly Filter[];
  /** Whether the list is one player's whatever the filters say, so that it has wins and losses. */
  personal: boolean;
}

export function GameFilters({ filters, personal }: Props) {
  const chosen = chosenFilters(filters);
  const [unfolded, setUnfolded] = useState(false);
  const folded = filters.filter((name) => name !== "player");
  const count = folded.filter((name) => chosen[name]).length;

  const select = (name: Filter, options: Option<string>[]) => (
    <Select
      key={name}
      label={t(`archive.filters.${name}`)}
      options={[{ value: "", label: t("archive.any") }, ...options]}
      value={chosen[name] ?? ""}
      onChange={(value) => change({ [name]: value })}
    />
  );

  function control(name: Filter) {
    const label = t(`archive.filters.${name}`);
    const value = chosen[name] ?? "";
    if (name === "variant") return select(name, variantOptions());
    if (name === "result") {
      const results = personal || chosen.player ? [...BY_PLAYER, ...BY_SIDE] : BY_SIDE;
      return select(
        name,
        results.map((result) => ({ value: result, label: t(`archive.results.${result}`) })),
      );
    }
    if (name === "rated")
      return select(name, [
        { value: "true", label: t("common.rated") },
        { value: "false", label: t("common.casual") },
      ]);
    if (name === "since" || name === "until")
      return (
        <Field key={name} label={label}>
          <input
            type="date"
            value={value}
            min="2000-01-01"
            max="2999-12-31"
            onChange={({ currentTarget }) => {
              // A year that is still being typed is out of range.
              if (currentTarget.validity.valid) change({ [name]: currentTarget.value });
            }}
          />
        </Field>
      );
    const rename = (typed: string) => {
      const nobodys = name === "player" && !typed && BY_PLAYER.includes(chosen.result as Result);
      change({ [name]: typed, ...(nobodys && { result: "" }) });
    };
    return <NameFilter key={name} label={label} value={value} onChange={rename} />;
  }

  return (
    <div class={unfolded ? "game-filters unfolded" : "game-filters"}>
      {filters.includes("player") && control("player")}
      <Button
        class="game-filters-toggle"
        icon="settings"
        aria-expanded={unfolded}
        onClick={() => setUnfolded(!unfolded)}
      >
        {t("archive.filter")}
        {count > 0 && <span class="badge accent">{count}</span>}
      </Button>
      <div class="game-filters-rest">{folded.map(control)}</div>
      {isBackwards(chosen.since, chosen.until) && (
        <p class="game-filters-note muted small" role="status">
          {t("archive.backwards")}
        </p>
      )}
    </div>
  );
}
