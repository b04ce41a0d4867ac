// A form that sends itself, and shows a refusal beside the field that caused it.
import { type ComponentChildren, createContext, type InputHTMLAttributes } from "preact";
import { useContext, useState } from "preact/hooks";
import { t, translate } from "../../i18n";
import { errorText } from "../../i18n/errors";
import { ApiError } from "../../net/http";
import { Button, Field, IconButton } from "../../ui";
import "./account.css";

type Code = ApiError["code"];

const Refusal = createContext<unknown>(null);

function wording(error: unknown): string {
  const problem = error instanceof ApiError ? error.problem : null;
  return (
    (problem && translate(`account.refusals.${problem.cause ?? problem.code}`)) || errorText(error)
  );
}

const FIELD_CODES: Record<string, Code[]> = {
  name: ["bad_name", "name_taken"],
  password: ["weak_password"],
};

function blames(error: unknown, codes: Code[] = []): boolean {
  return error instanceof ApiError && codes.includes(error.code);
}

interface FormProps {
  /** The words on the button. */
  action: string;
  kind?: "primary" | "danger";
  /** Gets each field's text, by its name. */
  onSubmit: (values: Record<string, string>) => Promise<void>;
  children: ComponentChildren;
}

export function Form({ action, kind = "primary", onSubmit, children }: FormProps) {
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<unknown>(null);

  function submit(form: HTMLFormElement): void {
    if (busy) return;
    setBusy(true);
    setError(null);
    onSubmit(Object.fromEntries(new FormData(form)) as Record<string, string>)
      .catch(setError)
      .finally(() => setBusy(false));
  }

  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        submit(event.currentTarget);
      }}
    >
      <Refusal.Provider value={error}>{children}</Refusal.Provider>
      {error !== null && !blames(error, Object.values(FIELD_CODES).flat()) && (
        <p class="field-error" role="alert">
          {wording(error)}
        </p>
      )}
      <Button kind={kind} type="submit" busy={busy}>
        {action}
      </Button>
    </form>
  );
}

interface InputProps extends Pick<InputHTMLAttributes, "autocomplete" | "maxLength"> {
  name: string;
  label: string;
  hint?: string;
  /** The refusals that are about this field. */
  blamedFor?: "name" | "password";
  masked?: boolean;
}

export function TextField({ label, hint, blamedFor, masked, ...input }: InputProps) {
  const refusal = useContext(Refusal);
  const error = blamedFor && blames(refusal, FIELD_CODES[blamedFor]) ? wording(refusal) : null;
  const shared = { required: true, spellcheck: false, "aria-invalid": Boolean(error), ...input };
  return (
    <Field label={label} hint={error ? undefined : hint} error={error}>
      {masked ? (
        <input type="password" {...shared} />
      ) : (
        <input type="text" autocapitalize="none" autocorrect="off" {...shared} />
      )}
    </Field>
  );
}

/** It can be shown instead of typed twice, which is kinder on a phone. */
export function PasswordField({
  fresh,
  ...field
}: {
  name: string;
  label: string;
  fresh?: boolean;
}) {
  const [shown, setShown] = useState(false);
  return (
    <div class="account-password">
      <TextField
        {...field}
        masked={!shown}
        autocomplete={fresh ? "new-password" : "current-password"}
        hint={fresh ? t("account.passwordHint") : undefined}
        blamedFor={fresh ? "password" : undefined}
      />
      <IconButton
        icon="eye"
        label={t("account.show")}
        aria-pressed={shown}
        onClick={() => setShown(!shown)}
      />
    </div>
  );
}
