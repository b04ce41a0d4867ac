import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import type { Option } from "./fields";

interface Props<Value> {
  label: string;
  options: readonly Option<Value>[];
  value: Value;
  onChange: (value: Value) => void;
  children: ComponentChildren;
}

/** Tabs, with the chosen one's panel as the children. */
export function Tabs<Value>({ label, options, value, onChange, children }: Props<Value>) {
  const id = useId();
  const current = options.findIndex((option) => option.value === value);

  function onKeyDown(event: KeyboardEvent): void {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const index = (current + (step ?? 0) + options.length) % options.length;
    const option = options[index];
    if (!step || !option) return;
    event.stopPropagation();
    onChange(option.value);
    document.getElementById(`${id}-${index}`)?.focus();
  }

  return (
    <div class="tabs">
      <div role="tablist" aria-label={label} onKeyDown={onKeyDown}>
        {options.map((option, index) => (
          <button
            key={String(option.value)}
            type="button"
            role="tab"
            id={`${id}-${index}`}
            aria-selected={index === current}
            tabIndex={index === current ? 0 : -1}
            onClick={() => onChange(option.value)}
          >
            {option.label}
          </button>
        ))}
      </div>
      <div role="tabpanel" aria-labelledby={`${id}-${current}`}>
        {children}
      </div>
    </div>
  );
}
