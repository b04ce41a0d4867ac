import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

export interface Option<Value> {
  value: Value;
  label: ComponentChildren;
  /** A second, smaller line. */
  note?: string;
  disabled?: boolean;
}

interface Choice<Value> {
  label: string;
  /** Keeps the label for screen readers only. */
  hideLabel?: boolean;
  options: readonly Option<Value>[];
  value: Value;
  onChange: (value: Value) => void;
}

interface FieldProps {
  label: string;
  hint?: string;
  error?: string | null;
  /** One plain input, select or textarea. */
  children: ComponentChildren;
}

export function Field({ label, hint, error, children }: FieldProps) {
  return (
    <div class={error ? "field invalid" : "field"}>
      {/* biome-ignore lint/a11y/noLabelWithoutControl: the control is the child */}
      <label>
        <span class="field-label">{label}</span>
        {children}
      </label>
      {hint && <p class="muted small">{hint}</p>}
      {error && (
        <p class="field-error" role="alert">
          {error}
        </p>
      )}
    </div>
  );
}

/** One of a few choices, all in view. */
export function Segmented<Value>({ label, hideLabel, options, value, onChange }: Choice<Value>) {
  const group = useId();
  return (
    <fieldset class="segmented">
      <legend class={hideLabel ? "sr-only" : "field-label"}>{label}</legend>
      <div>
        {options.map((option) => (
          <label key={String(option.value)}>
            <input
              type="radio"
              name={group}
              checked={option.value === value}
              disabled={option.disabled}
              onChange={() => onChange(option.value)}
            />
            <span>
              {option.label}
              {option.note && <small>{option.note}</small>}
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** One of many choices, in the system's own list. */
export function Select<Value>({ label, hideLabel, options, value, onChange }: Choice<Value>) {
  const id = useId();
  return (
    <div class="field">
      <label for={id} class={hideLabel ? "sr-only" : "field-label"}>
        {label}
      </label>
      <select
        id={id}
        value={String(value)}
        onChange={({ currentTarget }) => {
          const chosen = options[currentTarget.selectedIndex];
          if (chosen) onChange(chosen.value);
        }}
      >
        {options.map((option) => (
          <option
            key={String(option.value)}
            value={String(option.value)}
            disabled={option.disabled}
          >
            {option.label}
          </option>
        ))}
      </select>
    </div>
  );
}

interface SwitchProps {
  label: string;
  checked: boolean;
  disabled?: boolean;
  onChange: (checked: boolean) => void;
}

export function Switch({ label, checked, disabled, onChange }: SwitchProps) {
  return (
    <label class="switch">
      <span>{label}</span>
      <input
        type="checkbox"
        checked={checked}
        disabled={disabled}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}
